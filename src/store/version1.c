#include "version1.h"

#include "card_text.h"
#include "platform/text_stream.h"
#include "rules/fen.h"
#include "rules/notation.h"

#define NO_BREAK_SPACE "\xC2\xA0"

// No number that 1.0.0 wrote is larger.
enum { MOST_GAMES = 1000000 };

static int version_in(StrView line, const char *kind) {
    int version = 0;
    if (str_equals_nocase(str_next_word(&line), "luft") &&
        str_equals_nocase(str_next_word(&line), kind)) {
        str_to_int(str_next_word(&line), 1, INT32_MAX, &version);
    }
    return version;
}

int version1_unify_lines(StrView bytes, const char *kind, Text *out) {
    TextStream *stream = text_stream_from_memory(bytes, &(Encoding){""});
    Text line = {0};
    int version = 0;
    text_stream_next_part(stream);
    while (text_stream_read_line(stream, &line)) {
        if (version == 0 && version_in(text_view(&line), kind) != 0) {
            version = version_in(text_view(&line), kind);
        } else {
            text_append(out, text_view(&line));
        }
        text_add(out, "\n");
    }
    text_free(&line);
    text_stream_close(stream);
    return version;
}

static StrView field(StrView *line) {
    return str_next_field(line, '\t');
}

static bool read_start(StrView *line, const char *kind, uint64_t *id) {
    int64_t number = 0;
    const bool is_good =
        str_equals_nocase(field(line), kind) && str_to_int64(field(line), 0, INT64_MAX, &number);
    *id = (uint64_t)number;
    return is_good;
}

// 1.0.0 wrote only English, and always began its advice with these words.
static Phrase without_advice(Phrase explanation) {
    char *advice = strstr(explanation.text, " Better was ");
    if (advice != NULL) {
        *advice = '\0';
    }
    return explanation;
}

bool version1_read_card(StrView line, Card *out) {
    *out = (Card){0};
    if (!read_start(&line, "card", &out->game_id) ||
        !fen_parse(field(&line), false, &out->position, NULL)) {
        return false;
    }
    out->previous = squares_parse(field(&line));
    out->played = uci_parse(&out->position, field(&line));
    out->best = uci_parse(&out->position, field(&line));
    out->motif = motif_named(field(&line));
    out->phase = phase_of(&out->position);
    if (out->played == MOVE_NONE || out->best == MOVE_NONE || out->motif == MOTIF_COUNT ||
        !str_to_int64(field(&line), 0, INT64_MAX / 2, &out->due_s) ||
        !str_to_int(field(&line), 0, STORED_MOST_DAYS, &out->interval_days) ||
        !str_to_int(field(&line), STORED_LEAST_EASE, STORED_MOST_EASE, &out->ease_percent)) {
        return false;
    }
    str_copy(out->opening, sizeof out->opening, field(&line));
    str_copy(out->explanation.text, sizeof out->explanation.text, line);
    out->reason = without_advice(out->explanation);
    return true;
}

static bool read_cost(StrView pair, GameSummary *game) {
    const StrView name = str_next_field(&pair, '=');
    if (phase_named(name) != PHASE_COUNT) {
        return str_to_int(pair, 0, STORED_MOST_POINTS, &game->phase_costs[phase_named(name)]);
    }
    return motif_named(name) != MOTIF_COUNT &&
           str_to_int(pair, 0, STORED_MOST_POINTS, &game->motif_costs[motif_named(name)]);
}

bool version1_read_game(StrView line, GameSummary *out) {
    *out = (GameSummary){0};
    bool is_good = read_start(&line, "game", &out->id);
    out->is_imported = str_equals(field(&line), "imported");
    date_parse(field(&line), &out->date);
    str_copy(out->opening, sizeof out->opening, field(&line));
    // A line that is cut short can still look like a game, but one without its last phase.
    is_good = is_good && str_to_int(field(&line), 0, 100, &out->accuracy) &&
              str_to_int(field(&line), -1, 2, &out->half_points) &&
              str_contains_nocase(line, str_view("endgame"));
    for (StrView pair = str_next_word(&line); is_good && pair.length > 0;
         pair = str_next_word(&line)) {
        is_good = read_cost(pair, out);
    }
    return is_good;
}

static StrView trimmed(StrView text) {
    for (text = str_trim(text); str_starts_with(text, NO_BREAK_SPACE);) {
        text = str_trim(str_skip(text, 2));
    }
    while (str_ends_with_nocase(text, NO_BREAK_SPACE)) {
        text = str_trim((StrView){text.data, text.length - 2});
    }
    return text;
}

// It may be in quotes, and have a comment after it.
static RecordResult read_number(StrView rest, int low, int high, int *out) {
    StrView before_comment = str_next_field(&rest, '#');
    StrView text = trimmed(str_next_field(&before_comment, ';'));
    if (text.length >= 2 && text.data[0] == text.data[text.length - 1] &&
        (text.data[0] == '"' || text.data[0] == '\'')) {
        text = trimmed((StrView){text.data + 1, text.length - 2});
    }
    return str_to_int(text, low, high, out) ? RECORD_READ : RECORD_BAD;
}

RecordResult version1_read_setting(StrView line, void *context) {
    Rating *rating = context;
    const StrView key = trimmed(str_next_field(&line, '='));
    if (str_equals_nocase(key, "rating")) {
        return read_number(line, RATING_LOWEST, RATING_HIGHEST, &rating->rating);
    }
    if (str_equals_nocase(key, "rated_games")) {
        return read_number(line, 0, MOST_GAMES, &rating->games);
    }
    return RECORD_READ;
}
