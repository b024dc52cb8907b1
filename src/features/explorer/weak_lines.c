#include "weak_lines.h"

#include <math.h>

enum {
    LEAST_GAMES = 5,
    POOR_PERCENT = 40,
    // With more games, a score is also poor if it is this far below the player's usual one.
    MANY_GAMES = 10,
    POOR_MARGIN = 15,
    EVEN_PERCENT = 50,
    MOST_PLIES = 10,
    // The search ends at either of these. The second keeps it short for a name that many share.
    MOST_POSITIONS = 60,
    MOST_GAMES_READ = 50000
};

Performance performance_of(const MoveTally *tally, Color color) {
    const int games = tally->games - tally->results[RESULT_NONE];
    const int64_t half_points =
        2 * (int64_t)tally->results[result_win_for(color)] + tally->results[RESULT_DRAW];
    return (Performance){games, games > 0 ? (int)((50 * half_points + games / 2) / games) : 0};
}

bool performance_is_poor(Performance performance, Performance usual) {
    const int expected = usual.games > 0 ? usual.percent : EVEN_PERCENT;
    if (performance.games >= MANY_GAMES && performance.percent <= expected - POOR_MARGIN) {
        return true;
    }
    return performance.games >= LEAST_GAMES &&
           performance.percent <= int_min(POOR_PERCENT, expected);
}

static Performance performance_over(const Exploration *played, Color color) {
    MoveTally sum = {0};
    for (int i = 0; i < played->count; i++) {
        sum.games += played->moves[i].games;
        for (Result result = RESULT_NONE; result <= RESULT_DRAW; result++) {
            sum.results[result] += played->moves[i].results[result];
        }
    }
    return performance_of(&sum, color);
}

// A line that was played often enough to be judged.
typedef struct {
    WeakLine scored;
    Position position; // At its end.
    bool is_followed;
} Branch;

typedef ARRAY(Branch) Branches;

static bool has_position(const Branches *branches, const Position *position) {
    for (int i = 0; i < branches->count; i++) {
        if (branches->items[i].position.key == position->key) {
            return true;
        }
    }
    return false;
}

// `stem` is a copy, as the branches move when they grow.
static void add_branches(Branches *branches, Branch stem, const Exploration *played, Color color) {
    for (int i = 0; i < played->count; i++) {
        const MoveTally *tally = &played->moves[i];
        if (tally->move == MOVE_NULL || performance_of(tally, color).games < LEAST_GAMES) {
            continue;
        }
        Branch branch = {{stem.scored.line, performance_of(tally, color)},
                         position_after(&stem.position, tally->move),
                         stem.scored.line.length + 1 == MOST_PLIES};
        branch.scored.line.moves[branch.scored.line.length++] = tally->move;
        if (!has_position(branches, &branch.position)) {
            ARRAY_PUSH(*branches, branch);
        }
    }
}

// NULL once all have been followed.
static Branch *most_played_open_branch(const Branches *branches) {
    Branch *best = NULL;
    for (int i = 0; i < branches->count; i++) {
        Branch *branch = &branches->items[i];
        if (!branch->is_followed &&
            (best == NULL || branch->scored.performance.games > best->scored.performance.games)) {
            best = branch;
        }
    }
    return best;
}

// The points dropped, against what chance alone would drop in as many games.
static double shortfall_of(Performance performance, Performance usual) {
    return (int_max(usual.percent, EVEN_PERCENT) - performance.percent) * sqrt(performance.games);
}

static bool one_begins_the_other(const Line *a, const Line *b) {
    return memcmp(a->moves, b->moves, (size_t)int_min(a->length, b->length) * sizeof(Move)) == 0;
}

// Of two that are equally weak, the shorter was found first.
static const WeakLine *weakest_new_line(const Branches *branches, const PlayerRecord *record) {
    const WeakLine *worst = NULL;
    for (int i = 0; i < branches->count; i++) {
        const WeakLine *line = &branches->items[i].scored;
        bool counts = performance_is_poor(line->performance, record->usual);
        for (int k = 0; k < record->weak_count; k++) {
            counts = counts && !one_begins_the_other(&line->line, &record->weak_lines[k].line);
        }
        if (counts && (worst == NULL || shortfall_of(line->performance, record->usual) >
                                            shortfall_of(worst->performance, record->usual))) {
            worst = line;
        }
    }
    return worst;
}

bool record_of_player(Collection *collection, const GameFilter *filter, Color color,
                      const Exploration *played, PlayerRecord *out, Error *error) {
    GameFilter elsewhere = *filter;
    Exploration found;
    elsewhere.position = position_start();
    if (!collection_explore(collection, &elsewhere, &found, error)) {
        return false;
    }
    out->usual = performance_over(&found, color);
    out->here = performance_over(played, color);

    Branches branches = {0};
    add_branches(&branches, (Branch){.position = filter->position}, played, color);
    bool done = true;
    for (int i = 0, read = 0; done && i < MOST_POSITIONS && read < MOST_GAMES_READ; i++) {
        Branch *stem = most_played_open_branch(&branches);
        if (stem == NULL) {
            break;
        }
        stem->is_followed = true;
        read += stem->scored.performance.games;
        elsewhere.position = stem->position;
        done = collection_explore(collection, &elsewhere, &found, error);
        if (done) {
            add_branches(&branches, *stem, &found, color);
        }
    }
    while (out->weak_count < MOST_WEAK_LINES) {
        const WeakLine *worst = weakest_new_line(&branches, out);
        if (worst == NULL) {
            break;
        }
        out->weak_lines[out->weak_count++] = *worst;
    }
    ARRAY_FREE(branches);
    return done;
}
