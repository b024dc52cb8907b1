#include "history.h"

#include "rules/movegen.h"

// Moves towards the limit by less the nearer it is, so that old results fade and nothing overflows.
static void nudge(int16_t *entry, int bonus, int limit) {
    *entry = (int16_t)(*entry + bonus - *entry * abs(bonus) / limit);
}

static int bonus_for(int depth) {
    return int_clamp(BONUS_PER_PLY * depth + BONUS_BASE, 0, BONUS_MOST);
}

static int penalty_for(int depth) {
    return int_clamp(PENALTY_PER_PLY * depth + PENALTY_BASE, 0, PENALTY_MOST);
}

static void nudge_continuations(const Ply *node, Move move, int bonus) {
    static const int PLIES_BACK[] = {1, 2, 4};
    for (int i = 0; i < 3; i++) {
        const Ply *earlier = node - PLIES_BACK[i];
        if (earlier->piece != PIECE_NONE) {
            nudge(&(*earlier->continuation)[node->position.board[move_from(move)]][move_to(move)],
                  bonus, HISTORY_LIMIT);
        }
    }
}

static void nudge_quiet(History *history, const Ply *node, Move move, int bonus) {
    nudge(history_quiet_entry(history, node, move), bonus, HISTORY_LIMIT);
    nudge_continuations(node, move, bonus);
}

void history_learn_from_research(const Ply *node, Move move, int depth, bool held_up) {
    nudge_continuations(node, move,
                        held_up ? bonus_for(depth) * REPLY_BONUS_PERCENT / 100
                                : -penalty_for(depth) * REPLY_PENALTY_PERCENT / 100);
}

void history_reward_hash_move(const Ply *node, Move move, int depth) {
    const Position *position = &node->position;
    if (move != MOVE_NONE && !move_is_noisy(position, move) && move_is_legal(position, move)) {
        nudge_continuations(node, move, bonus_for(depth) * HASH_CUTOFF_BONUS_PERCENT / 100);
    }
}

void history_reward_cutoff(History *history, Ply *node, Move best, const TriedMoves *tried,
                           int depth) {
    const int bonus = bonus_for(depth);
    const int penalty = penalty_for(depth);
    if (move_is_noisy(&node->position, best)) {
        nudge(history_capture_entry(history, &node->position, best), bonus, HISTORY_LIMIT);
    } else {
        node->killer = best;
        nudge_quiet(history, node, best, bonus);
        for (int i = 0; i < tried->quiet_count; i++) {
            nudge_quiet(history, node, tried->quiet[i],
                        -int_max(penalty - PENALTY_PER_MOVE * i, 0));
        }
    }
    for (int i = 0; i < tried->noisy_count; i++) {
        nudge(history_capture_entry(history, &node->position, tried->noisy[i]), -penalty,
              HISTORY_LIMIT);
    }
}

static bool came_by_quiet_move(const Ply *node) {
    return node[-1].piece != PIECE_NONE && node[-1].move_is_quiet;
}

void history_reward_parent(History *history, const Ply *node, Score best, int depth) {
    if (came_by_quiet_move(node)) {
        const bool is_surprise = node->eval != SCORE_NONE && best <= node->eval - PARENT_SURPRISE;
        const int percent = PARENT_BONUS_PERCENT + (is_surprise ? PARENT_SURPRISE_PERCENT : 0);
        nudge_quiet(history, node - 1, node[-1].move, bonus_for(depth) * percent / 100);
    }
}

void history_learn_from_eval(History *history, const Ply *node) {
    if (came_by_quiet_move(node) && node[-1].eval != SCORE_NONE) {
        const int gain = -node->eval - node[-1].eval;
        nudge(history_quiet_entry(history, node - 1, node[-1].move),
              int_clamp(gain * EVAL_BONUS_TENTHS / 10 + EVAL_BONUS_BASE, -EVAL_BONUS_LEAST,
                        EVAL_BONUS_MOST),
              HISTORY_LIMIT);
    }
}

Score history_correct(const Ply *node, Score raw) {
    const int faded =
        raw * (EVAL_FADE_PLIES - int_min(node->position.halfmove_clock, 100)) / EVAL_FADE_PLIES;
    return int_clamp(faded + history_correction(node), 1 - SCORE_MATE_BOUND, SCORE_MATE_BOUND - 1);
}

void history_learn_correction(const Ply *node, int error, int depth) {
    int16_t *const *entries = node->corrections;
    const int bonus = int_clamp(error * depth * CORRECTION_RATE / 128, -CORRECTION_LIMIT / 4,
                                CORRECTION_LIMIT / 4);
    for (int i = 0; i < CORRECTIONS; i++) {
        nudge(entries[i], bonus, CORRECTION_LIMIT);
    }
}
