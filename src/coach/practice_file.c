// One record a line, with tabs between the fields. docs/files.md describes them.
#include "coach/practice.h"

#include "rules/fen.h"
#include "rules/notation.h"

#include <inttypes.h>

static void write_card(const Card *card, Text *out) {
    text_printf(out, "card\t%" PRIu64 "\t%s\t%s\t%s\t%s\t%s\t%" PRId64 "\t%d\t%d\t%s\t%s\n",
                card->game_id, fen_format_shredder(&card->position).text,
                uci_format(&card->position, card->previous).text,
                uci_format(&card->position, card->played).text,
                uci_format(&card->position, card->best).text, motif_name(card->motif), card->due_s,
                card->interval_days, card->ease_percent, card->opening, card->explanation.text);
}

static void write_summary(const GameSummary *game, Text *out) {
    text_printf(out, "game\t%" PRIu64 "\t%s\t%s\t%s\t%d\t%d\t", game->id,
                game->is_imported ? "imported" : "played", date_format(game->date).text,
                game->opening, game->accuracy, game->half_points);
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        text_printf(out, "%s%s=%d", phase > 0 ? " " : "", phase_name(phase),
                    game->phase_costs[phase]);
    }
    for (Motif motif = 0; motif < MOTIF_COUNT; motif++) {
        if (game->motif_costs[motif] > 0) {
            text_printf(out, " %s=%d", motif_name(motif), game->motif_costs[motif]);
        }
    }
    text_add(out, "\n");
}

void practice_write(const Practice *practice, Text *out) {
    for (int i = 0; i < practice->cards.count; i++) {
        write_card(&practice->cards.items[i], out);
    }
    for (int i = 0; i < practice->games.count; i++) {
        write_summary(&practice->games.items[i], out);
    }
    text_append(out, text_view(&practice->kept));
}

static StrView field(StrView *line) {
    return str_next_field(line, '\t');
}

static Motif motif_named(StrView name) {
    Motif motif = 0;
    while (motif < MOTIF_COUNT && !str_equals(name, motif_name(motif))) {
        motif++;
    }
    return motif;
}

static bool read_id(StrView text, uint64_t *out) {
    int64_t id = 0;
    const bool good = str_to_int64(text, 0, INT64_MAX, &id);
    *out = (uint64_t)id;
    return good;
}

static Move read_squares(StrView text) {
    const Square from =
        text.length == 4 ? square_from_chars(text.data[0], text.data[1]) : SQUARE_NONE;
    const Square to =
        text.length == 4 ? square_from_chars(text.data[2], text.data[3]) : SQUARE_NONE;
    return from != SQUARE_NONE && to != SQUARE_NONE ? move_make(from, to, MOVE_NORMAL) : MOVE_NONE;
}

static bool read_card(StrView line, Practice *out) {
    Card card = {0};
    if (!read_id(field(&line), &card.game_id) ||
        !fen_parse(field(&line), false, &card.position, NULL)) {
        return false;
    }
    card.previous = read_squares(field(&line));
    card.played = uci_parse(&card.position, field(&line));
    card.best = uci_parse(&card.position, field(&line));
    card.motif = motif_named(field(&line));
    card.phase = phase_of(&card.position);
    if (card.played == MOVE_NONE || card.best == MOVE_NONE || card.motif == MOTIF_COUNT ||
        !str_to_int64(field(&line), 0, INT64_MAX / 2, &card.due_s) ||
        !str_to_int(field(&line), 0, 100000, &card.interval_days) ||
        !str_to_int(field(&line), 100, 1000, &card.ease_percent)) {
        return false;
    }
    str_copy(card.opening, sizeof card.opening, field(&line));
    str_copy(card.explanation.text, sizeof card.explanation.text, line);
    ARRAY_PUSH(out->cards, card);
    return true;
}

static bool read_cost(StrView pair, GameSummary *game) {
    const StrView name = str_next_field(&pair, '=');
    int *cost = motif_named(name) != MOTIF_COUNT ? &game->motif_costs[motif_named(name)] : NULL;
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        cost = str_equals(name, phase_name(phase)) ? &game->phase_costs[phase] : cost;
    }
    return cost != NULL && str_to_int(pair, 0, 10000000, cost);
}

static bool read_summary(StrView line, Practice *out) {
    GameSummary game = {0};
    bool good = read_id(field(&line), &game.id);
    game.is_imported = str_equals(field(&line), "imported");
    date_parse(field(&line), &game.date);
    str_copy(game.opening, sizeof game.opening, field(&line));
    good = good && str_to_int(field(&line), 0, 100, &game.accuracy) &&
           str_to_int(field(&line), -1, 2, &game.half_points);
    // A line that is cut short can still look like a game, but one without its phases.
    good = good && str_contains_nocase(line, str_view(phase_name(PHASE_COUNT - 1)));
    for (StrView pair = str_next_word(&line); good && pair.length > 0;
         pair = str_next_word(&line)) {
        good = read_cost(pair, &game);
    }
    if (good) {
        practice_insert_game(out, &game);
    }
    return good;
}

static RecordResult read_record(StrView line, void *out) {
    const StrView kind = field(&line);
    const bool is_read = str_equals_nocase(kind, "card")
                             ? read_card(line, out)
                             : str_equals_nocase(kind, "game") && read_summary(line, out);
    return is_read ? RECORD_READ : RECORD_BAD;
}

RecordTally practice_read(StrView text, Practice *out) {
    *out = (Practice){0};
    return records_read(text, read_record, out, &out->kept);
}
