#include "uci_text.h"

#include "base/number.h"
#include "base/unicode.h"
#include "rules/fen.h"
#include "rules/notation.h"

#include <inttypes.h>

void uci_text_request(const AiRequest *request, Text *out) {
    const Snapshot *snapshot = &request->snapshot;
    // Engines do not take null moves, so the history starts after the last one.
    Position start = snapshot->start;
    Position position = start;
    int first = 0;
    for (int i = 0; i < snapshot->count; i++) {
        position = position_after(&position, snapshot->moves[i]);
        if (snapshot->moves[i] == MOVE_NULL) {
            start = position;
            first = i + 1;
        }
    }
    text_printf(out, "position fen %s%s", fen_format_shredder(&start).text,
                first < snapshot->count ? " moves" : "");
    for (int i = first; i < snapshot->count; i++) {
        text_printf(out, " %s", uci_format(&start, snapshot->moves[i]).text);
    }
    const SearchLimits *limits = &request->limits;
    text_add(out, "\ngo");
    const size_t bare = out->length;
    if (limits->has_clock) {
        const Color side = position_side(&position);
        int64_t times[2];
        int64_t increments[2];
        times[side] = int64_max(limits->clock_ms - limits->overhead_ms, 1);
        times[color_other(side)] = int64_max(request->other_clock_ms, 1);
        increments[side] = limits->increment_ms;
        increments[color_other(side)] = request->other_increment_ms;
        text_printf(out, " wtime %" PRId64 " btime %" PRId64 " winc %" PRId64 " binc %" PRId64,
                    times[WHITE], times[BLACK], increments[WHITE], increments[BLACK]);
    }
    if (limits->has_move_time) {
        text_printf(out, " movetime %" PRId64, limits->move_time_ms);
    }
    if (limits->nodes > 0) {
        text_printf(out, " nodes %" PRIu64, limits->nodes);
    }
    if (limits->depth > 0) {
        text_printf(out, " depth %d", limits->depth);
    }
    text_add(out, out->length == bare ? " infinite\n" : "\n");
}

static void add_word(char *field, size_t size, const char *gap, StrView word) {
    Text text = {0};
    text_printf(&text, "%s%s", field, field[0] != '\0' ? gap : "");
    utf8_append_clean(&text, word);
    str_copy(field, size, text_view(&text));
    text_free(&text);
}

bool uci_text_read_option(StrView rest, UciOption *out) {
    *out = (UciOption){0};
    char *field = NULL;
    size_t size = 0;
    const char *gap = " ";
    for (StrView word = str_next_word(&rest); word.length > 0; word = str_next_word(&rest)) {
        if (field == NULL && str_equals(word, "name")) {
            field = out->name;
            size = sizeof out->name;
        } else if (str_equals(word, "type")) {
            field = out->type;
            size = sizeof out->type;
        } else if (field != out->name && str_equals(word, "default")) {
            field = out->default_value;
            size = sizeof out->default_value;
        } else if (field != out->name && (str_equals(word, "min") || str_equals(word, "max") ||
                                          str_equals(word, "var"))) {
            field = out->choices;
            size = sizeof out->choices;
            gap = str_equals(word, "var") ? ", " : " to ";
        } else if (field != NULL) {
            add_word(field, size, gap, word);
            gap = " ";
        }
    }
    return out->name[0] != '\0' && out->type[0] != '\0';
}

static Line read_line(StrView rest, Position position) {
    Line line = {0};
    Move move = MOVE_NONE;
    while (line.length < LINE_MAX_PLIES &&
           (move = uci_parse(&position, str_next_word(&rest))) != MOVE_NONE) {
        line.moves[line.length++] = move;
        position = position_after(&position, move);
    }
    return line;
}

static void take_number(StrView name, int64_t value, Score *score, int *rank, AiReport *report) {
    // So that no score passes for a mate, and every mate counts as one.
    enum { LARGEST = 30000, LONGEST_MATE = 400 };
    const int number = (int)int64_max(-LARGEST, int64_min(value, LARGEST));
    if (str_equals(name, "cp")) {
        *score = number;
    } else if (str_equals(name, "mate")) {
        *score = score_from_mate_moves(int_clamp(number, -LONGEST_MATE, LONGEST_MATE));
    } else if (str_equals(name, "multipv")) {
        *rank = number;
    } else if (str_equals(name, "depth")) {
        report->depth = number;
    } else if (str_equals(name, "nodes")) {
        report->nodes = (uint64_t)int64_max(value, 0);
    }
}

void uci_text_read_info(StrView rest, const Position *position, AiReport *report) {
    Candidate found = {.score = SCORE_NONE};
    int rank = 1;
    bool is_bound = false;
    StrView name = {"", 0};
    for (StrView word = str_next_word(&rest); word.length > 0 && !str_equals(word, "string");
         name = word, word = str_next_word(&rest)) {
        int64_t value = 0;
        is_bound |= str_equals(word, "lowerbound") || str_equals(word, "upperbound");
        if (str_equals(word, "pv")) {
            found.line = read_line(rest, *position);
        } else if (str_equals(name, "currmove")) {
            report->trying = uci_parse(position, word);
        } else if (str_to_int64(word, -INT64_MAX, INT64_MAX, &value)) {
            take_number(name, value, &found.score, &rank, report);
        }
    }
    // A mere bound is better than nothing, but must not replace a real score.
    if ((is_bound && rank <= report->line_count) || found.score == SCORE_NONE ||
        found.line.length == 0 || rank < 1 ||
        rank > int_min(report->line_count + 1, AI_MOST_LINES)) {
        return;
    }
    // A move that has risen changes places with the one it passed, rather than show twice.
    for (int later = rank; later < report->line_count; later++) {
        if (line_first(&report->lines[later].line) == line_first(&found.line)) {
            report->lines[later] = report->lines[rank - 1];
        }
    }
    report->lines[rank - 1] = found;
    report->line_count = int_max(report->line_count, rank);
}
