// Statistics of what has worked in this game's searches: which moves cut off, and how far the
// static evaluation was from the truth.
#pragma once
#include "worker.h"

enum { HISTORY_LIMIT = 16384, CORRECTION_LIMIT = 1024 };

static inline int16_t *history_quiet_entry(History *history, const Ply *node, Move move) {
    return &history->quiet[node->position.side][bitboard_has(node->danger, move_from(move))]
                          [bitboard_has(node->danger, move_to(move))][move & 4095];
}

static inline int16_t *history_capture_entry(History *history, const Position *position,
                                             Move move) {
    return &history->capture[position->board[move_from(move)]][move_to(move)]
                            [position_captured(position, move)];
}

static inline int history_of_quiet(History *history, const Ply *node, Move move) {
    const Piece piece = node->position.board[move_from(move)];
    const Square to = move_to(move);
    return (WEIGHT_OF_MOVE * *history_quiet_entry(history, node, move) +
            WEIGHT_OF_REPLY * (*node[-1].continuation)[piece][to] +
            WEIGHT_OF_FOLLOW_UP * (*node[-2].continuation)[piece][to] +
            WEIGHT_OF_PLAN * (*node[-4].continuation)[piece][to]) /
           64;
}

// The moves that were searched before the one that cut off.
typedef struct {
    Move quiet[32];
    Move noisy[32];
    int quiet_count;
    int noisy_count;
} TriedMoves;

void history_reward_cutoff(History *history, Ply *node, Move best, const TriedMoves *tried,
                           int depth);

// For a cutoff straight from the hash table, whose move may belong to another position.
void history_reward_hash_move(const Ply *node, Move move, int depth);

// For a node where every move failed low: the move that led here was good, and all the more if the
// evaluation did not see it.
void history_reward_parent(History *history, const Ply *node, Score best, int depth);

// A quiet move that improved the static evaluation is likely to be good elsewhere too.
void history_learn_from_eval(History *history, const Ply *node);

// For a reduced move that looked good, and was searched again at full depth.
void history_learn_from_research(const Ply *node, Move move, int depth, bool held_up);

static inline int history_correction(const Ply *node) {
    int16_t *const *entries = node->corrections;
    return (CORRECT_BY_PAWNS * *entries[0] + CORRECT_BY_ARMY * (*entries[1] + *entries[2]) +
            CORRECT_BY_REPLY * *entries[3] + CORRECT_BY_PLAN * *entries[4]) /
           960;
}

// The evaluation as similar positions turned out, fading as the fifty-move draw nears.
Score history_correct(const Ply *node, Score raw);
void history_learn_correction(const Ply *node, int error, int depth);
