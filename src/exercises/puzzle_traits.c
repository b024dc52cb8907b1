// What makes a puzzle hard, as numbers.
#include "exercises/puzzle_rating.h"

#include "base/memory.h"
#include "opponents/human_model.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "rules/outcome.h"

#include <assert.h>
#include <math.h>

static const int RATINGS[] = {900, 1500, 2100};
enum { RATING_COUNT = COUNT_OF(RATINGS) };

// One of the solver's moves, or the sum or the highest of several. A surprise is the negative
// logarithm of a chance.
typedef enum {
    SURPRISE_BY_RATING,
    SURPRISE_AT_A_GLANCE = SURPRISE_BY_RATING + RATING_COUNT,
    // Of the likeliest other move that checks or takes, once the solution is ruled out. Players who
    // know that there is a tactic look at those first.
    RIVAL_CHANCE,
    GIVES_NO_CHECK,
    TAKES_NOTHING,
    MATERIAL_OFFERED,
    GOES_BACK,
    DISTANCE,
    MEASURES
} Measure;

typedef struct {
    double values[MEASURES];
} Measures;

static double surprise(double chance) {
    return -log(fmax(chance, 1e-4));
}

static void measure_chances(Engine *engine, const Snapshot *snapshot, Move move, Measures *out) {
    const Position *position = &snapshot->position;
    MoveList moves;
    movegen_all(position, &moves);
    HumanFeatures features;
    human_features(engine, snapshot, &moves, HUMAN_THOROUGH, &(SearchHooks){0}, &features);
    bool solves[MOVES_MAX] = {0};
    bool forces[MOVES_MAX] = {0};
    double at_a_glance = 0;
    for (int i = 0; i < moves.count; i++) {
        const Position after = position_after(position, moves.moves[i]);
        solves[i] = moves.moves[i] == move || outcome_is_checkmate(&after);
        forces[i] = after.checkers != 0 || move_is_noisy(position, moves.moves[i]);
        at_a_glance += solves[i] ? exp((double)features.glance[i]) : 0;
    }
    out->values[SURPRISE_AT_A_GLANCE] = surprise(at_a_glance);
    for (int band = 0; band < RATING_COUNT; band++) {
        double chances[MOVES_MAX];
        human_chances(&features, RATINGS[band], chances);
        double found = 0;
        double rival = 0;
        for (int i = 0; i < moves.count; i++) {
            found += solves[i] ? chances[i] : 0;
            if (forces[i] && !solves[i]) {
                rival = fmax(rival, chances[i]);
            }
        }
        out->values[SURPRISE_BY_RATING + band] = surprise(found);
        out->values[RIVAL_CHANCE] += rival / fmax(1 - found, 1e-6) / RATING_COUNT;
    }
}

static Measures measure(Engine *engine, const Snapshot *snapshot, Move move) {
    const Position *position = &snapshot->position;
    const int advance = (square_rank(move_to(move)) - square_rank(move_from(move))) *
                        (position_side(position) == WHITE ? 1 : -1);
    const int across = square_file(move_to(move)) - square_file(move_from(move));
    Measures measures = {{
        [GIVES_NO_CHECK] = position_after(position, move).checkers == 0,
        [TAKES_NOTHING] = !move_is_noisy(position, move),
        [MATERIAL_OFFERED] = fmax(-exchange_value(position, move), 0) / 300,
        [GOES_BACK] = advance < 0,
        [DISTANCE] = int_max(abs(advance), abs(across)) / 4.0,
    }};
    measure_chances(engine, snapshot, move, &measures);
    return measures;
}

typedef struct {
    PuzzleTraits *traits;
    int count;
} Filling;

static void add(Filling *filling, double value) {
    filling->traits->values[filling->count++] = (float)value;
}

// The difference between a chance of 99% and one of 90% matters as much as that between small ones.
static void add_measures(Filling *filling, const Measures *measures) {
    for (int i = 0; i < MEASURES; i++) {
        const double value = measures->values[i];
        add(filling, i <= SURPRISE_AT_A_GLANCE ? (log(value + 0.01) + 1) / 1.5 : sqrt(value));
    }
}

static int count_checks(const Position *position) {
    MoveList moves;
    movegen_all(position, &moves);
    int checks = 0;
    for (int i = 0; i < moves.count; i++) {
        checks += position_after(position, moves.moves[i]).checkers != 0;
    }
    return checks;
}

static void add_whole(Filling *filling, const Puzzle *puzzle) {
    const Position first = puzzle_position(puzzle, 1);
    const Position last = puzzle_position(puzzle, puzzle->line.length);
    const Color solver = position_side(&first);
    const Move opening_move = puzzle->line.moves[1];
    const bool mates = outcome_is_checkmate(&last);
    add(filling, log(puzzle->line.length / 2.0));
    add(filling, puzzle->line.length == 2);
    add(filling, mates);
    add(filling, mates ? 0 : (position_lead(&last, solver) - position_lead(&first, solver)) / 5.0);
    add(filling, double_clamp(position_lead(&first, solver) / 5.0, -2, 2));
    add(filling, bitboard_count(position_occupied(&first)) / 8.0 - 2);
    add(filling, movegen_count(&first) / 15.0 - 2);
    add(filling, count_checks(&first) / 3.0);
    add(filling, first.checkers != 0);
    add(filling, move_to(opening_move) == move_to(puzzle->line.moves[0]));
    for (PieceType type = PAWN; type <= KING; type++) {
        add(filling, position_type_at(&first, move_from(opening_move)) == type);
    }
}

void puzzle_traits(Engine *engine, const Puzzle *puzzle, PuzzleTraits *out) {
    Measures first = {0};
    Measures later = {0};
    Measures total = {0};
    Snapshot snapshot;
    snapshot_init(&snapshot, &puzzle->start);
    engine_clear(engine);
    for (int ply = 1; ply < puzzle->line.length; ply += 2) {
        snapshot_play(&snapshot, puzzle->line.moves[ply - 1]);
        const Measures measures = measure(engine, &snapshot, puzzle->line.moves[ply]);
        Measures *highest = ply == 1 ? &first : &later;
        for (int i = 0; i < MEASURES; i++) {
            highest->values[i] = fmax(highest->values[i], measures.values[i]);
            total.values[i] += measures.values[i];
        }
        snapshot_play(&snapshot, puzzle->line.moves[ply]);
    }
    Filling filling = {out, 0};
    add_measures(&filling, &first);
    add_measures(&filling, &later);
    add_measures(&filling, &total);
    add_whole(&filling, puzzle);
    assert(filling.count == PUZZLE_TRAITS);
}
