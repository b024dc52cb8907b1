// Past the last ply, captures are played out so that no position is judged in mid-exchange.
#include "heuristics.h"

#include "rules/movegen.h"

// Even with the captured piece for nothing, or with a fair trade, the score stays below alpha.
static bool capture_is_futile(const Ply *node, Move move, Score alpha) {
    const Score hope = node->eval + QUIESCENCE_HOPE;
    return hope + 2 * EXCHANGE_VALUES[position_captured(&node->position, move)] <= alpha ||
           (hope <= alpha && !node_exchange_at_least(node, move, 1));
}

static bool is_worth_trying(const Ply *node, Move move, int tried, Score alpha) {
    const bool recaptures = node[-1].piece != PIECE_NONE && move_to(move) == move_to(node[-1].move);
    if (node->eval != SCORE_NONE && !recaptures && move_kind(move) < MOVE_PROMOTION &&
        (tried >= 2 || capture_is_futile(node, move, alpha))) {
        return false;
    }
    return node_exchange_at_least(node, move, -QUIESCENCE_LOSS);
}

// Raises `best`, which starts as the score for standing still, and returns the move that did it.
static Move search_captures(Worker *worker, Ply *node, Move hash_move, Score alpha, Score beta,
                            Score *best) {
    const bool in_check = node->position.checkers != 0;
    const bool is_pv = beta - alpha > 1;
    node->danger = movegen_danger(&node->position);
    Picker picker;
    picker_init(&picker, worker, node,
                in_check || move_is_noisy(&node->position, hash_move) ? hash_move : MOVE_NONE,
                !in_check);
    Move best_move = MOVE_NONE;
    int tried = 0;
    alpha = int_max(alpha, *best);
    for (Move move = picker_next(&picker); move != MOVE_NONE; move = picker_next(&picker)) {
        if (*best > -SCORE_MATE_BOUND && !is_worth_trying(node, move, tried, alpha)) {
            continue;
        }
        tried++;
        worker_play(worker, node, move, !move_is_noisy(&node->position, move));
        const Score score = -search_quiescence(worker, node + 1, -beta, -alpha);
        *best = int_max(*best, score);
        if (score > alpha) {
            alpha = score;
            best_move = move;
            if (is_pv) {
                line_join(&node->line, move, &node[1].line);
            }
        }
        if (alpha >= beta || worker->stopped) {
            break;
        }
        // One way out of check shows that it is not mate.
        picker.skip_quiet |= *best > -SCORE_MATE_BOUND;
    }
    return best_move;
}

Score search_quiescence(Worker *worker, Ply *node, Score alpha, Score beta) {
    node->line.length = 0;
    if (worker->stopped || node->ply >= MAX_PLY - 1 || node_is_draw(worker, node)) {
        return 0;
    }
    const bool is_pv = beta - alpha > 1;
    HashTable *table = &worker->shared->table;
    const HashEntry entry = node_probe(worker, node);
    if (!is_pv && hash_entry_decides(entry, beta)) {
        return entry.score;
    }
    worker->root.deepest_ply = int_max(worker->root.deepest_ply, node->ply);
    HashEntry result = {.eval = SCORE_NONE, .was_pv = entry.was_pv};
    Score best = node->ply - SCORE_MATE;
    node->eval = SCORE_NONE;
    if (node->position.checkers == 0) {
        result.eval =
            (int16_t)(entry.eval != SCORE_NONE ? entry.eval : node_evaluate(worker, node));
        node->eval = history_correct(node, result.eval);
        best = hash_entry_decides(entry, node->eval) && !score_is_mate(entry.score) ? entry.score
                                                                                    : node->eval;
        if (best >= beta) {
            if (entry.eval == SCORE_NONE) {
                hash_table_store(table, node->position.key, 0, result);
            }
            return tempered(best, beta, 0);
        }
    }
    result.move = search_captures(worker, node, entry.move, alpha, beta, &best);
    best = tempered(best, beta, 0);
    if (!worker->stopped) {
        result.score = (int16_t)best;
        result.bound = best >= beta ? BOUND_LOWER : BOUND_UPPER;
        hash_table_store(table, node->position.key, node->ply, result);
    }
    return best;
}
