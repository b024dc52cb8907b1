#include "choosers.h"

#include "base/message.h"
#include "base/number.h"
#include "opponents/human_features.h"
#include "opponents/polyglot.h"
#include "platform/system.h"
#include "rules/movegen.h"

enum { LEVELS_PER_BOOK_MOVE = 220 };

// A move takes at most this part of the clock.
enum { CLOCK_SHARE = 8 };

const char *personality_name(Personality personality) {
    static const char *const NAMES[] = {"Luft", "Classic", "Material", "ScoreSheet"};
    return NAMES[personality];
}

Phrase level_label(int level) {
    static const struct {
        int from;
        const char *name;
    } NAMES[] = {{2500, N_("Grandmaster")}, {2200, N_("Master")},
                 {2000, N_("Expert")},      {1700, N_("Strong club player")},
                 {1400, N_("Club player")}, {1100, N_("Casual player")},
                 {800, N_("Novice")},       {0, N_("Beginner")}};
    int row = 0;
    while (level < NAMES[row].from) {
        row++;
    }
    return level > LEVEL_HIGHEST ? say("Full strength")
                                 : say("{name} · {rating}", part_text("name", tr(NAMES[row].name)),
                                       part_number("rating", level));
}

Phrase level_format(int level) {
    return level > LEVEL_HIGHEST ? phrase("max") : phrase("%d", level);
}

bool level_parse(StrView text, int *out, Error *error) {
    if (str_equals_nocase(text, "max")) {
        *out = LEVEL_FULL;
        return true;
    }
    return str_to_int(text, LEVEL_LOWEST, LEVEL_HIGHEST, out) ||
           error_set(error, "the level is a number from %d to %d, or max; not \"%.*s\"",
                     LEVEL_LOWEST, LEVEL_HIGHEST, STR_ARG(text));
}

// A beginner knows the first move of an opening; a master knows ten.
static Move book_move(Turn *turn, const Openings *openings) {
    const Opponent *opponent = turn->opponent;
    const Position *position = &turn->snapshot->position;
    Random *random = opponent->variety > 0 ? &turn->random : NULL;
    if (!opponent->uses_book || position->chess960) {
        return MOVE_NONE;
    }
    const bool remembers =
        opponent->level > LEVEL_HIGHEST ||
        position->fullmove <= 1 + (opponent->level - LEVEL_LOWEST) / LEVELS_PER_BOOK_MOVE;
    Move move = MOVE_NONE;
    if (opponent->book.text[0] != '\0') {
        move = polyglot_pick(opponent->book.text, turn->snapshot, random);
    } else if (remembers) {
        move = openings_pick(openings, position, random);
    }
    if (move_list_find(&turn->moves, move) < 0) {
        return MOVE_NONE;
    }
    // A book knows nothing of the game so far, and may go round in a circle.
    Snapshot after = *turn->snapshot;
    snapshot_play(&after, move);
    return snapshot_occurrences(&after) == 1 ? move : MOVE_NONE;
}

typedef struct {
    const SearchHooks *outer;
    int64_t deadline_ms;
} Deadline;

static bool is_out_of_time(void *context) {
    const Deadline *deadline = context;
    return system_now_ms() >= deadline->deadline_ms ||
           (deadline->outer->should_stop != NULL &&
            deadline->outer->should_stop(deadline->outer->context));
}

static void pass_report(void *context, const SearchReport *report) {
    const SearchHooks *outer = ((const Deadline *)context)->outer;
    if (outer->on_report != NULL) {
        outer->on_report(outer->context, report);
    }
}

// These opponents do a fixed amount of work. Time only steps in when the clock would run out.
static int64_t time_allowed_ms(const SearchLimits *limits) {
    int64_t allowed_ms =
        limits->has_move_time ? limits->move_time_ms - limits->overhead_ms : INT32_MAX;
    if (limits->has_clock) {
        allowed_ms = int64_min(allowed_ms, (limits->clock_ms - limits->overhead_ms) / CLOCK_SHARE);
    }
    return allowed_ms;
}

static Choice choose_at_full_strength(Engine *engine, const Snapshot *snapshot,
                                      const SearchLimits *limits, const SearchHooks *hooks) {
    const SearchReport report = engine_search(engine, snapshot, limits, hooks);
    if (hooks->on_report != NULL) {
        hooks->on_report(hooks->context, &report);
    }
    const Candidate *best = &report.candidates[0];
    return (Choice){.move = best->line.moves[0],
                    .expected_reply = best->line.length > 1 ? best->line.moves[1] : MOVE_NONE,
                    .score = best->score,
                    .sees_no_hope = best->score < HOPELESS_CENTIPAWNS,
                    .certainty = 1};
}

Choice opponent_choose(const Opponent *opponent, Engine *engine, const Openings *openings,
                       const Snapshot *snapshot, const SearchLimits *limits,
                       const SearchHooks *hooks) {
    const int64_t started_ms = system_now_ms();
    const Position *position = &snapshot->position;
    Deadline deadline = {hooks, started_ms + time_allowed_ms(limits)};
    Turn turn = {
        .opponent = opponent,
        .engine = engine,
        .snapshot = snapshot,
        .moves = limits->only,
        .hooks = {&deadline, is_out_of_time, NULL, pass_report},
        .random = random_from_pair(opponent->seed + (uint64_t)position->fullmove, position->key),
        .seconds_left =
            limits->has_clock ? human_seconds_left(limits->clock_ms, limits->increment_ms) : 0};
    if (turn.moves.count == 0) {
        movegen_all(position, &turn.moves);
    }
    Choice choice = {.move = book_move(&turn, openings), .certainty = 1};
    if (turn.moves.count == 0) {
        choice.score = position->checkers != 0 ? -SCORE_MATE : 0;
    } else if (choice.move != MOVE_NONE) {
        choice.is_from_book = true;
    } else if (opponent->personality != PERSONALITY_LUFT) {
        choice = classic_choose(&turn);
    } else if (opponent->level <= LEVEL_HIGHEST) {
        choice = level_choose(&turn);
    } else {
        return choose_at_full_strength(engine, snapshot, limits, hooks);
    }
    const Candidate chosen = {{choice.move != MOVE_NONE, {choice.move}}, choice.score, turn.nodes};
    pass_report(&deadline, &(SearchReport){.depth = turn.depth,
                                           .nodes = turn.nodes,
                                           .time_ms = system_now_ms() - started_ms,
                                           .lines = 1,
                                           .candidate_count = 1,
                                           .candidates = &chosen});
    return choice;
}
