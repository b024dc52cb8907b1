// One record a line, with tabs between the fields. docs/files.md describes them.
#include "coach/habits.h"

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

void practice_free(Practice *practice) {
    ARRAY_FREE(practice->cards);
    ARRAY_FREE(practice->games);
    text_free(&practice->kept);
}

uint64_t practice_game_id(const Game *game, Color side) {
    Text text = {0};
    text_printf(&text, "%d %s %s %s %s", side, game_tag(game, "White"), game_tag(game, "Black"),
                game_tag(game, "Date"), fen_format(game_position(game, NODE_ROOT)).text);
    for (NodeId id = NODE_ROOT; id != NODE_NONE; id = game_node(game, id)->first_child) {
        text_printf(&text, " %d", game_node(game, id)->move);
    }
    const uint64_t id = str_hash(text_view(&text)) >> 1;
    text_free(&text);
    return id;
}

bool practice_knows_game(const Practice *practice, uint64_t id) {
    for (int i = 0; i < practice->games.count; i++) {
        if (practice->games.items[i].id == id) {
            return true;
        }
    }
    return false;
}

void practice_change_id(Practice *practice, uint64_t old_id, uint64_t new_id) {
    for (int i = 0; i < practice->games.count; i++) {
        GameSummary *game = &practice->games.items[i];
        game->id = game->id == old_id ? new_id : game->id;
    }
    for (int i = 0; i < practice->cards.count; i++) {
        Card *card = &practice->cards.items[i];
        card->game_id = card->game_id == old_id ? new_id : card->game_id;
    }
}

Card *practice_find(const Practice *practice, const Position *position) {
    for (int i = 0; i < practice->cards.count; i++) {
        if (practice->cards.items[i].position.key == position->key) {
            return &practice->cards.items[i];
        }
    }
    return NULL;
}

void practice_insert_game(Practice *practice, const GameSummary *summary) {
    ARRAY_PUSH(practice->games, *summary);
    GameSummary *games = practice->games.items;
    for (int i = practice->games.count - 1;
         i > 0 && date_order(games[i - 1].date) > date_order(summary->date); i--) {
        games[i] = games[i - 1];
        games[i - 1] = *summary;
    }
}

int practice_add_review(Practice *practice, const Review *review, const Game *game, Color side,
                        StrView opening, int64_t now_s) {
    GameSummary summary = summary_from_review(review, game, side, opening);
    summary.id = practice_game_id(game, side);
    const int cards_before = practice->cards.count;
    for (int i = 0; i < review_move_count(review); i++) {
        if (review_move(review, i)->mover == side && card_is_deserved(review, i) &&
            practice_find(practice, review_position(review, i)) == NULL) {
            Card card = card_from_review(review, i);
            card.game_id = summary.id;
            card.due_s = now_s;
            memcpy(card.opening, summary.opening, sizeof card.opening);
            ARRAY_PUSH(practice->cards, card);
        }
    }
    if (!practice_knows_game(practice, summary.id)) {
        practice_insert_game(practice, &summary);
    }
    return practice->cards.count - cards_before;
}

void practice_remove_card(Practice *practice, const Position *position) {
    Card *card = practice_find(practice, position);
    if (card != NULL) {
        *card = practice->cards.items[--practice->cards.count];
    }
}

void practice_forget(Practice *practice, bool only_imported) {
    int kept = 0;
    for (int i = 0; i < practice->games.count; i++) {
        practice->games.items[kept] = practice->games.items[i];
        kept += only_imported && !practice->games.items[kept].is_imported;
    }
    practice->games.count = kept;
    kept = 0;
    for (int i = 0; i < practice->cards.count; i++) {
        practice->cards.items[kept] = practice->cards.items[i];
        kept += practice_knows_game(practice, practice->cards.items[kept].game_id);
    }
    practice->cards.count = kept;
}

int practice_due_count(const Practice *practice, int64_t now_s) {
    int count = 0;
    for (int i = 0; i < practice->cards.count; i++) {
        count += practice->cards.items[i].due_s <= now_s;
    }
    return count;
}

Habits habits_of(const Practice *practice) {
    Habits habits = habits_from_games(practice->games.items, practice->games.count);
    for (Habit *habit = habits.items; habit < habits.items + habits.count; habit++) {
        str_copy(habit->label, sizeof habit->label, str_view(habit_label(habit)));
        for (int card = 0; card < practice->cards.count; card++) {
            habit->cards += habit_covers(habit, &practice->cards.items[card]);
        }
    }
    return habits;
}
