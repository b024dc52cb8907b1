#include "commands.h"

#include "base/memory.h"
#include "base/number.h"
#include "rules/fen.h"
#include "rules/notation.h"

#include <inttypes.h>

bool uci_read_position(StrView arguments, bool chess960, Snapshot *snapshot, Error *error) {
    const StrView kind = str_next_word(&arguments);
    StrView fen = {arguments.data, 0};
    for (StrView word = str_next_word(&arguments); word.length > 0 && !str_equals(word, "moves");
         word = str_next_word(&arguments)) {
        fen.length = (size_t)(arguments.data - fen.data);
    }
    Position start = position_start();
    start.chess960 = chess960;
    if (!str_equals(kind, "startpos") && !fen_parse(fen, chess960, &start, error)) {
        return false;
    }
    snapshot_init(snapshot, &start);
    for (StrView word = str_next_word(&arguments); word.length > 0;
         word = str_next_word(&arguments)) {
        const Move move = str_equals(word, "0000") && snapshot->position.checkers == 0
                              ? MOVE_NULL
                              : uci_parse(&snapshot->position, word);
        if (move == MOVE_NONE) {
            error_format(error, "%.*s is not a legal move; the moves from there on are left out",
                         STR_ARG(word));
            break;
        }
        snapshot_play(snapshot, move);
    }
    return true;
}

static void read_number(GoCommand *go, StrView name, int64_t value, Color us) {
    SearchLimits *limits = &go->limits;
    const int small = (int)int64_max(1, int64_min(value, 1000));
    // The other side's clock stands in until ours is given.
    if (str_equals(name, us == WHITE ? "wtime" : "btime") ||
        (!limits->has_clock && str_equals(name, us == WHITE ? "btime" : "wtime"))) {
        limits->has_clock = true;
        limits->clock_ms = value;
    } else if (str_equals(name, "movetime")) {
        limits->has_move_time = true;
        limits->move_time_ms = value;
    } else if (str_equals(name, us == WHITE ? "winc" : "binc")) {
        limits->increment_ms = value;
    } else if (str_equals(name, "movestogo")) {
        limits->moves_to_go = value > 0 ? small : 0;
    } else if (str_equals(name, "depth")) {
        limits->depth = small;
    } else if (str_equals(name, "mate")) {
        limits->depth = 4 * small + 6;
    } else if (str_equals(name, "nodes")) {
        limits->nodes = (uint64_t)int64_max(value, 1);
    } else if (str_equals(name, "perft")) {
        go->perft_depth = int_min(small, 30);
    }
}

static bool takes_a_number(StrView word) {
    static const char *const NAMES[] = {"wtime",     "btime", "winc", "binc",  "movetime",
                                        "movestogo", "depth", "mate", "nodes", "perft"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (str_equals(word, NAMES[i])) {
            return true;
        }
    }
    return false;
}

// Without its limit a search would never end, so a value that is no number counts as the least.
static int64_t value_after(StrView name, StrView rest, Error *error) {
    const StrView word = str_next_word(&rest);
    double value = 0;
    if (!str_to_double(word, &value)) {
        error_format(error, "%.*s takes a number, not \"%.*s\"", STR_ARG(name), STR_ARG(word));
    }
    return (int64_t)double_clamp(value, -1e17, 1e17);
}

GoCommand uci_read_go(StrView arguments, const Position *position, Error *error) {
    GoCommand go = {0};
    bool in_move_list = false;
    for (StrView word = str_next_word(&arguments); word.length > 0;
         word = str_next_word(&arguments)) {
        const Move move = in_move_list ? uci_parse(position, word) : MOVE_NONE;
        if (move != MOVE_NONE && move_list_find(&go.limits.only, move) < 0) {
            go.limits.only.moves[go.limits.only.count++] = move;
        } else if (takes_a_number(word)) {
            read_number(&go, word, value_after(word, arguments, error), position_side(position));
        }
        in_move_list |= str_equals(word, "searchmoves");
        go.is_infinite |= str_equals(word, "infinite");
        go.is_ponder |= str_equals(word, "ponder");
    }
    return go;
}

static void write_progress(const SearchReport *report, Text *out) {
    text_printf(out, " nodes %" PRIu64 " nps %" PRIu64 " hashfull %d time %" PRId64, report->nodes,
                report->nodes * 1000 / (uint64_t)int64_max(report->time_ms, 1),
                report->hash_permille, report->time_ms);
}

void uci_write_report(const SearchReport *report, const Position *position, Text *out) {
    if (report->trying != MOVE_NONE) {
        text_printf(out, "info currmove %s", uci_format(position, report->trying).text);
        write_progress(report, out);
        text_add(out, "\n");
        return;
    }
    for (int i = 0; i < report->lines; i++) {
        const Candidate *candidate = &report->candidates[i];
        const bool is_mate = score_is_mate(candidate->score);
        text_printf(out, "info depth %d seldepth %d multipv %d score %s %d", report->depth,
                    int_max(report->deepest_ply, report->depth), i + 1, is_mate ? "mate" : "cp",
                    is_mate ? score_mate_moves(candidate->score) : candidate->score);
        write_progress(report, out);
        text_add(out, candidate->line.length > 0 ? " pv" : "");
        for (int ply = 0; ply < candidate->line.length; ply++) {
            text_printf(out, " %s", uci_format(position, candidate->line.moves[ply]).text);
        }
        text_add(out, "\n");
    }
}
