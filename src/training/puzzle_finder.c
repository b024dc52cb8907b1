#include "training/puzzle_finder.h"

#include "base/memory.h"
#include "coach/motif.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "rules/outcome.h"

enum {
    LONGEST_SOLUTION = 9,
    LEAST_GAIN = 2,
    // The next best move has at most this, and at most half the best one's score.
    RIVAL_CENTIPAWNS = 330,
};

static Move mate_in_one(const Position *position) {
    MoveList moves;
    movegen_all(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        const Position after = position_after(position, moves.moves[i]);
        if (outcome_is_checkmate(&after)) {
            return moves.moves[i];
        }
    }
    return MOVE_NONE;
}

typedef enum { WINS_NO_WAY, WINS_ONE_WAY, WINS_SEVERAL_WAYS } Ways;

// Any mate in one solves a puzzle, so that needs no lead.
static Ways find_best(Engine *engine, const Snapshot *snapshot, int nodes, Candidate *out) {
    const Move mate = mate_in_one(&snapshot->position);
    if (mate != MOVE_NONE) {
        *out = (Candidate){.line = {1, {mate}}, .score = SCORE_MATE - 1};
        return WINS_ONE_WAY;
    }
    SearchLimits limits = search_limits_around((uint64_t)nodes);
    limits.lines = 2;
    const SearchReport report = engine_search(engine, snapshot, &limits, NULL);
    if (report.candidate_count == 0 || report.candidates[0].score < PUZZLE_WINNING_CENTIPAWNS) {
        return WINS_NO_WAY;
    }
    *out = report.candidates[0];
    const Score rival = report.candidate_count > 1 ? report.candidates[1].score : -SCORE_MATE;
    const bool is_clear = out->score - rival >= PUZZLE_WINNING_CENTIPAWNS &&
                          rival <= int_min(RIVAL_CENTIPAWNS, out->score / 2);
    return is_clear ? WINS_ONE_WAY : WINS_SEVERAL_WAYS;
}

static Line joined(const Line *first, const Line *rest) {
    Line line = *first;
    for (int i = 0; i < rest->length && line.length < LINE_MAX_PLIES; i++) {
        line.moves[line.length++] = rest->moves[i];
    }
    return line;
}

// Follows the best line, searching afresh for each of the solver's moves, until its point is made.
static bool find_solution(Engine *engine, const Position *before, Move blunder, int nodes,
                          Line *solution, Proof *proof) {
    Snapshot snapshot;
    snapshot_init(&snapshot, before);
    snapshot_play(&snapshot, blunder);
    *solution = (Line){0};
    while (solution->length < LONGEST_SOLUTION && snapshot_occurrences(&snapshot) == 1) {
        Candidate best;
        const Ways ways = find_best(engine, &snapshot, nodes, &best);
        if (ways != WINS_ONE_WAY) {
            // A combination is also over when only collecting is left, in one way or another.
            solution->length--;
            return ways == WINS_SEVERAL_WAYS && solution->length > 1 && !proof->mates &&
                   !score_is_mate(best.score);
        }
        const Line whole = joined(solution, &best.line);
        proof_replay(proof, before, blunder, &whole);
        solution->moves[solution->length++] = best.line.moves[0];
        if (score_is_mate(best.score) ? !proof->mates : proof->gain < LEAST_GAIN) {
            return false;
        }
        // Taking back is left to the defender, as the solver moves last.
        if (proof->line.length <= solution->length + 1) {
            return proof->line.length >= solution->length;
        }
        solution->moves[solution->length++] = best.line.moves[1];
        snapshot_play(&snapshot, best.line.moves[0]);
        snapshot_play(&snapshot, best.line.moves[1]);
    }
    return false;
}

static void add_theme(Text *themes, bool applies, const char *name) {
    if (applies) {
        text_printf(themes, "%s%s", themes->length > 0 ? " " : "", name);
    }
}

static void add_motifs(const Proof *proof, int plies, Text *themes) {
    static const char *const NAMES[MOTIF_COUNT] = {
        [MOTIF_MATE] = "mate",
        [MOTIF_BACK_RANK_MATE] = "backRankMate",
        [MOTIF_HANGING_PIECE] = "hangingPiece",
        [MOTIF_FORK] = "fork",
        [MOTIF_PIN] = "pin",
        [MOTIF_SKEWER] = "skewer",
        [MOTIF_DISCOVERED_ATTACK] = "discoveredAttack",
        [MOTIF_TRAPPED_PIECE] = "trappedPiece",
        [MOTIF_REMOVED_DEFENDER] = "capturingDefender",
        [MOTIF_PROMOTION] = "promotion",
        [MOTIF_DOUBLE_ATTACK] = "doubleAttack",
        [MOTIF_OVERLOADING] = "overloading",
        [MOTIF_DEFLECTION] = "deflection",
        [MOTIF_IN_BETWEEN_MOVE] = "intermezzo",
    };
    const Sightings sightings = motifs_find(proof);
    for (const Sighting *seen = sightings.items; seen < sightings.items + sightings.count; seen++) {
        // The coach also calls a defender removed that is lured away.
        const bool is_lured = seen->motif == MOTIF_REMOVED_DEFENDER &&
                              seen->first != move_to(proof->line.moves[seen->ply]);
        add_theme(themes, NAMES[seen->motif] != NULL && seen->ply < plies && !is_lured,
                  NAMES[seen->motif]);
    }
}

static const char *phase_of(const Position *position) {
    enum { ENDGAME_PIECES = 6, OPENING_MOVES = 12 };
    const Bitboard pieces = position_occupied(position) & ~position_type(position, PAWN) &
                            ~position_type(position, KING);
    if (bitboard_count(pieces) <= ENDGAME_PIECES) {
        return "endgame";
    }
    return position->fullmove <= OPENING_MOVES ? "opening" : "middlegame";
}

static void name_themes(const Proof *proof, const Line *solution, Puzzle *out) {
    enum { SACRIFICE_CENTIPAWNS = 150 };
    bool sacrifices = false;
    bool is_quiet = false;
    for (int ply = 0; ply + 1 < solution->length; ply += 2) {
        const Position *position = &proof->positions[ply];
        const Move move = solution->moves[ply];
        const bool is_taken = move_to(solution->moves[ply + 1]) == move_to(move);
        sacrifices |= is_taken && !exchange_at_least(position, move, -SACRIFICE_CENTIPAWNS);
        is_quiet |= position->checkers == 0 && position[1].checkers == 0 &&
                    !move_is_noisy(position, move) &&
                    (exchange_hanging(&position[1], position_side(&position[1])) &
                     ~exchange_hanging(position, position_side(&position[1]))) == 0;
    }
    Text themes = {0};
    add_theme(&themes, proof->mates, phrase("mateIn%d", solution->length / 2 + 1).text);
    add_motifs(proof, solution->length, &themes);
    add_theme(&themes, sacrifices, "sacrifice");
    add_theme(&themes, is_quiet, "quietMove");
    add_theme(&themes, true, phase_of(&out->start));
    str_copy(out->themes, sizeof out->themes, text_view(&themes));
    text_free(&themes);
}

bool puzzle_find(Engine *engine, const Position *before, Move blunder, int nodes, Puzzle *out) {
    const Position after = position_after(before, blunder);
    Line solution;
    Proof proof;
    if (movegen_count(&after) < 2 ||
        !find_solution(engine, before, blunder, nodes, &solution, &proof)) {
        return false;
    }
    *out = (Puzzle){.start = *before};
    line_join(&out->line, blunder, &solution);
    name_themes(&proof, &solution, out);
    return true;
}
