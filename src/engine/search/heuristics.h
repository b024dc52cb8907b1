// When to search less. Each test is wrong now and then, and pays for it with the depth it buys.
#pragma once
#include "picker.h"

// What is known about the node being searched.
typedef struct {
    Ply *ply;
    Score alpha;
    Score beta;
    int depth;
    bool is_pv;
    bool was_pv; // Now or in an earlier search.
    bool in_check;
    bool expects_cutoff;
    bool improving; // The evaluation is higher than at this side's last turn.
    bool gaining;   // It is higher than before the opponent's move.
    HashEntry entry;
    Score raw_eval;
    int doubt;      // How far the correction history has moved the evaluation.
    Score estimate; // The evaluation, or the hash table's score where that knows better.
} SearchNode;

// A move about to be searched.
typedef struct {
    Move move;
    int number; // From 1.
    bool is_quiet;
    int history;
} SearchMove;

// Reductions are counted in parts of a ply.
enum { PLY_PARTS = 1024 };

// Past this score the game is decided, and margins that suit a close game no longer hold.
enum { DECIDED_SCORE = 2500 };

// 32 ln(n), rounded; integers keep the search the same on every machine.
static const uint8_t LOGARITHMS[64] = {
    0,   0,   22,  35,  44,  52,  57,  62,  67,  70,  74,  77,  80,  82,  84,  87,
    89,  91,  92,  94,  96,  97,  99,  100, 102, 103, 104, 105, 107, 108, 109, 110,
    111, 112, 113, 114, 115, 116, 116, 117, 118, 119, 120, 120, 121, 122, 123, 123,
    124, 125, 125, 126, 126, 127, 128, 128, 129, 129, 130, 130, 131, 132, 132, 133};

// With only king and pawns, having to move is often what loses, so passing proves nothing.
static inline bool has_pieces(const Position *position) {
    const Color us = position_side(position);
    return bitboard_has_several(position->colors[us] ^ position_pieces(position, us, PAWN));
}

// Reverse futility: near the leaves the opponent has too few moves to win back a large lead.
// The more the evaluation had to be corrected, the less it is trusted.
static inline bool lead_is_safe(const SearchNode *node) {
    const int margin = LEAD_PER_PLY * node->depth - LEAD_IMPROVING * node->improving -
                       LEAD_GAINING * node->gaining + LEAD_BASE +
                       node->doubt * LEAD_DOUBT_PERCENT / 100;
    return node->depth <= 9 && !node->was_pv && !score_is_mate(node->beta) &&
           !score_is_mate(node->estimate) && node->estimate - margin >= node->beta;
}

// Razoring: this far behind, only a capture could help, and the quiescence search tries those.
static inline bool is_far_behind(const SearchNode *node) {
    return node->depth <= 4 && abs(node->alpha) < DECIDED_SCORE &&
           node->estimate + RAZOR_BASE + RAZOR_PER_PLY_SQUARED * node->depth * node->depth <
               node->alpha;
}

// Null move: a side that is ahead even after passing will be ahead after its best move.
static inline bool may_pass(const SearchNode *node) {
    return node->depth >= 3 && node->expects_cutoff && node->estimate >= node->beta &&
           node->ply->eval + PASS_PER_PLY * node->depth - PASS_BASE >= node->beta &&
           node->ply[-1].move != MOVE_NULL && !score_is_mate(node->beta) &&
           has_pieces(&node->ply->position);
}

static inline int null_move_reduction(const SearchNode *node) {
    return (PASS_REDUCTION + PASS_REDUCTION_PER_PLY * node->depth) / PLY_PARTS +
           int_min((node->estimate - node->beta) / PASS_LEAD_FOR_A_PLY, 3);
}

// ProbCut at no cost: a somewhat shallower search has already cleared beta by a wide margin.
static inline bool hash_score_is_far_ahead(const SearchNode *node) {
    return (node->entry.bound & BOUND_LOWER) != 0 && node->entry.depth >= node->depth - 3 &&
           abs(node->beta) < DECIDED_SCORE && abs(node->entry.score) < DECIDED_SCORE &&
           node->entry.score >= node->beta + PROBCUT_FROM_HASH;
}

// Internal iterative reduction: with no move from the hash table the ordering is poor, and a
// shallower search supplies one for next time.
static inline bool lacks_guidance(const SearchNode *node) {
    return node->depth >= 4 && node->entry.move == MOVE_NONE &&
           (node->is_pv || node->expects_cutoff);
}

// Hindsight: the move that led here was heavily reduced, yet did not make things worse for its
// side.
static inline bool was_reduced_too_much(const SearchNode *node) {
    const Ply *parent = node->ply - 1;
    return parent->reduction >= 3 && parent->eval != SCORE_NONE &&
           node->ply->eval + parent->eval <= 0;
}

// Likewise, a reduced move that turns out to have made things much worse deserves even less.
static inline bool was_reduced_too_little(const SearchNode *node) {
    const Ply *parent = node->ply - 1;
    return parent->reduction >= 1 && node->depth >= 2 && parent->eval != SCORE_NONE &&
           node->ply->eval + parent->eval > HINDSIGHT_SWING;
}

// Late move pruning: with good ordering, a quiet move this far down the list almost never matters.
static inline bool is_too_late(const SearchNode *node, const SearchMove *move) {
    const int percent =
        LATE_MOVES_BASE_PERCENT + LATE_MOVES_DEPTH_PERCENT * node->depth * node->depth;
    return move->number > percent / (node->improving ? 100 : 200);
}

// Futility: a quiet move does not make up this much in the plies that are left.
static inline bool is_futile(const SearchNode *node, const SearchMove *move, int reduced_depth,
                             bool checks) {
    const int hope = FUTILITY_BASE + FUTILITY_PER_PLY * reduced_depth + FUTILITY_CHECK * checks +
                     move->history * FUTILITY_HISTORY_PER_1024 / 1024;
    return !node->in_check && reduced_depth <= 8 && abs(node->alpha) < DECIDED_SCORE &&
           node->ply->eval + hope <= node->alpha;
}

// The same for a capture, counting what it takes.
static inline bool is_futile_capture(const SearchNode *node, const SearchMove *move,
                                     int reduced_depth) {
    const Position *position = &node->ply->position;
    const int prize = 2 * EXCHANGE_VALUES[position_captured(position, move->move)];
    const int hope = CAPTURE_FUTILITY_BASE + CAPTURE_FUTILITY_PER_PLY * reduced_depth + prize;
    return !node->in_check && reduced_depth <= 5 && abs(node->alpha) < DECIDED_SCORE &&
           move_kind(move->move) < MOVE_PROMOTION &&
           node->ply->eval + hope + move->history / 32 <= node->alpha;
}

// History pruning: the move has failed again and again in positions like this.
static inline bool has_bad_record(const SearchNode *node, const SearchMove *move) {
    return node->depth <= 5 && move->history < -BAD_RECORD_PER_PLY * node->depth;
}

// The move gives away more material than the remaining plies are likely to justify.
static inline bool loses_too_much(const SearchNode *node, const SearchMove *move,
                                  int reduced_depth) {
    const int allowed = move->is_quiet ? QUIET_LOSS_PER_PLY_SQUARED * reduced_depth * reduced_depth
                                       : CAPTURE_LOSS_PER_PLY * node->depth + move->history / 96;
    return !node_exchange_at_least(node->ply, move->move, -int_max(allowed, 0));
}

enum { SINGULAR_DEPTH = 6 };

// Singular extension: a hash move with a deep, good score is worth testing for being the only one.
static inline bool may_be_singular(const SearchNode *node, Move move) {
    return move == node->entry.move && node->depth >= SINGULAR_DEPTH &&
           node->ply->excluded == MOVE_NONE && (node->entry.bound & BOUND_LOWER) != 0 &&
           node->entry.depth >= node->depth - 3 && !score_is_mate(node->entry.score);
}

// Too near the leaves for that test, a hash move that rescues a poor position is taken to be
// singular.
static inline bool seems_singular(const SearchNode *node, Move move) {
    return move == node->entry.move && node->depth < SINGULAR_DEPTH && !node->in_check &&
           node->expects_cutoff && node->entry.bound == BOUND_LOWER &&
           node->ply->eval + SHALLOW_SINGULAR <= node->alpha;
}

// A score far above beta from a shallow search is mostly luck, so it is drawn towards beta.
static inline Score tempered(Score score, Score beta, int depth) {
    return score > beta && !score_is_mate(score) && !score_is_mate(beta)
               ? (score * (depth + 1) + beta) / (depth + 2)
               : score;
}

// Late move reductions: the later the move and the deeper the search, the less it deserves.
static inline int usual_reduction(const SearchNode *node, const SearchMove *move) {
    const int product =
        LOGARITHMS[int_min(node->depth, 63)] * LOGARITHMS[int_min(move->number, 63)];
    if (move->is_quiet) {
        return REDUCE_QUIET_BASE + product * REDUCE_QUIET_PERCENT / 100 -
               move->history * 100 / REDUCE_QUIET_HISTORY;
    }
    return REDUCE_CAPTURE_BASE + product * REDUCE_CAPTURE_PERCENT / 100 -
           move->history * 100 / REDUCE_CAPTURE_HISTORY;
}

// The same, adjusted by how much is at stake at this node. Called after the move is played.
static inline int late_move_reduction(const SearchNode *node, const SearchMove *move,
                                      bool hash_move_is_noisy) {
    const Ply *child = node->ply + 1;
    int parts = usual_reduction(node, move);
    parts += REDUCE_BASE - REDUCE_DOUBT_TENTHS * node->doubt / 10;
    parts += node->is_pv ? 0 : REDUCE_OFF_PV;
    parts -= node->was_pv && node->entry.depth >= node->depth ? REDUCE_DEEP_PV : 0;
    parts -= node->was_pv ? REDUCE_WAS_PV : 0;
    parts += node->expects_cutoff ? REDUCE_EXPECTED_CUTOFF : 0;
    parts += node->expects_cutoff && node->entry.move == MOVE_NONE ? REDUCE_UNGUIDED_CUTOFF : 0;
    parts += node->was_pv && node->entry.bound != BOUND_NONE && node->entry.score <= node->alpha
                 ? REDUCE_HASH_FAILED_LOW
                 : 0;
    parts += REDUCE_PER_MOVE * move->number;
    parts += node->improving ? 0 : REDUCE_NOT_IMPROVING;
    parts += hash_move_is_noisy && move->is_quiet ? REDUCE_NOISY_HASH_MOVE : 0;
    parts -= child->position.checkers != 0 ? REDUCE_CHECK : 0;
    parts += child->cutoffs > 3 ? REDUCE_MANY_CUTOFFS : 0;
    parts -= move->move == node->ply->killer ? REDUCE_KILLER : 0;
    return parts / PLY_PARTS;
}
