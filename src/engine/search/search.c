// Principal variation search.
#include "heuristics.h"

#include "base/memory.h"
#include "rules/movegen.h"
#include "rules/outcome.h"

// How a node's moves have turned out so far.
typedef struct {
    Score score;
    Move move; // MOVE_NONE until one raises alpha.
    int count;
    TriedMoves tried;
} Tally;

static bool hash_score_suffices(const SearchNode *node) {
    // The table does not know the fifty-move count, which matters when that is nearly up.
    return !node->is_pv && node->entry.depth >= node->depth &&
           hash_entry_decides(node->entry, node->beta) && node->ply->position.halfmove_clock < 90;
}

// A mate is left to the search, so that it keeps its own score.
static bool is_in_the_tables(const Worker *worker, const Ply *ply) {
    const Position *position = &ply->position;
    return worker->shared->table_men > 0 && ply->ply > 0 && position->halfmove_clock == 0 &&
           bitboard_count(position_occupied(position)) <= worker->shared->table_men &&
           !outcome_is_checkmate(position);
}

static void assess(Worker *worker, SearchNode *node) {
    Ply *ply = node->ply;
    if (node->in_check) {
        node->raw_eval = node->estimate = ply->eval = SCORE_NONE;
        return;
    }
    if (ply->excluded == MOVE_NONE) {
        node->raw_eval =
            node->entry.eval != SCORE_NONE ? node->entry.eval : node_evaluate(worker, ply);
        if (node->entry.eval == SCORE_NONE) {
            hash_table_store(&worker->shared->table, ply->position.key, 0,
                             (HashEntry){.eval = (int16_t)node->raw_eval, .was_pv = node->was_pv});
        }
        ply->eval = history_correct(ply, node->raw_eval);
        history_learn_from_eval(&worker->history, ply);
    }
    node->doubt = abs(history_correction(ply));
    node->estimate = hash_entry_decides(node->entry, ply->eval) ? node->entry.score : ply->eval;
    const Score earlier = ply[-2].eval != SCORE_NONE ? ply[-2].eval : ply[-4].eval;
    node->improving = earlier == SCORE_NONE || ply->eval > earlier;
    node->gaining = ply[-1].eval != SCORE_NONE && ply->eval > -ply[-1].eval;
}

// These three return SCORE_NONE when they do not settle the node.
static Score try_null_move(Worker *worker, const SearchNode *node) {
    const int depth = node->depth - null_move_reduction(node);
    worker_play(worker, node->ply, MOVE_NULL, false);
    const Score score =
        -search_node(worker, node->ply + 1, -node->beta, 1 - node->beta, depth, false);
    if (score < node->beta) {
        return SCORE_NONE;
    }
    // Deep down a zugzwang would cost too much, so the claim is checked without passing.
    if (node->depth >= 14) {
        worker->verifying_null = true;
        const Score verified =
            search_node(worker, node->ply, node->beta - 1, node->beta, depth, false);
        worker->verifying_null = false;
        if (verified < node->beta) {
            return SCORE_NONE;
        }
    }
    return score_is_mate(score) ? node->beta : score;
}

// ProbCut: a capture that clears beta by a wide margin in a shallow search would clear it in full.
static Score try_winning_captures(Worker *worker, const SearchNode *node) {
    Ply *ply = node->ply;
    const Score target = node->beta + PROBCUT_MARGIN - PROBCUT_IMPROVING * node->improving;
    if (node->depth < 5 || score_is_mate(node->beta) || score_is_mate(target) ||
        (node->entry.depth >= node->depth - 3 && node->entry.score < target)) {
        return SCORE_NONE;
    }
    Picker picker;
    picker_init(&picker, worker, ply, MOVE_NONE, true);
    for (Move move = picker_next(&picker); move != MOVE_NONE; move = picker_next(&picker)) {
        if (!node_exchange_at_least(ply, move, (target - ply->eval) / 2)) {
            continue;
        }
        worker_play(worker, ply, move, false);
        Score score = -search_quiescence(worker, ply + 1, -target, 1 - target);
        if (score >= target) {
            score = -search_node(worker, ply + 1, -target, 1 - target, node->depth - 4,
                                 !node->expects_cutoff);
        }
        if (score >= target && !worker->stopped) {
            hash_table_store(&worker->shared->table, ply->position.key, ply->ply,
                             (HashEntry){move, (int16_t)score, (int16_t)node->raw_eval,
                                         (uint8_t)(node->depth - 3), BOUND_LOWER, node->was_pv, 0});
            return score;
        }
    }
    return SCORE_NONE;
}

static Score try_shortcuts(Worker *worker, const SearchNode *node) {
    if (hash_score_is_far_ahead(node)) {
        return node->beta + PROBCUT_FROM_HASH;
    }
    if (lead_is_safe(node)) {
        return (node->estimate + node->beta) / 2;
    }
    if (is_far_behind(node)) {
        const Score score = search_quiescence(worker, node->ply, node->alpha, node->beta);
        if (score <= node->alpha) {
            return score;
        }
    }
    return !worker->verifying_null && may_pass(node) ? try_null_move(worker, node) : SCORE_NONE;
}

static bool should_skip(const SearchNode *node, const SearchMove *move, Picker *picker) {
    const int reduced_depth = int_max(node->depth - 1 - usual_reduction(node, move) / PLY_PARTS, 0);
    if (move->is_quiet) {
        if (is_too_late(node, move) ||
            is_futile(node, move, reduced_depth, picker_gives_check(picker, move->move))) {
            picker->skip_quiet = true;
            return true;
        }
        if (has_bad_record(node, move)) {
            return true;
        }
    } else if (is_futile_capture(node, move, reduced_depth)) {
        return true;
    }
    return picker->stage > STAGE_GOOD_NOISY && loses_too_much(node, move, reduced_depth);
}

// Searches the other moves against a bar just below the hash move's score. If none reaches it, the
// hash move is extended. If one even beats beta, the node has two refutations and `cutoff` is set.
static int singular_extension(Worker *worker, const SearchNode *node, const SearchMove *move,
                              Score *cutoff) {
    const int percent =
        SINGULAR_PER_PLY_PERCENT + (node->was_pv && !node->is_pv ? SINGULAR_WAS_PV_PERCENT : 0);
    const Score bar = node->entry.score - node->depth * percent / 100;
    node->ply->excluded = move->move;
    const Score others =
        search_node(worker, node->ply, bar - 1, bar, (node->depth - 1) / 2, node->expects_cutoff);
    node->ply->excluded = MOVE_NONE;
    if (others < bar) {
        return 1 + (!node->is_pv && others < bar - SINGULAR_DOUBLE) +
               (!node->is_pv && move->is_quiet && others < bar - SINGULAR_TRIPLE);
    }
    if (others >= node->beta && !score_is_mate(others)) {
        *cutoff = others;
    }
    return node->entry.score >= node->beta || node->expects_cutoff ? -2 : 0;
}

// After the first move the aim is only to show, as cheaply as possible, that each is worse.
static Score search_move(Worker *worker, const SearchNode *node, const SearchMove *move, int depth,
                         Score best) {
    Ply *ply = node->ply;
    const Score alpha = node->alpha;
    Score score = alpha + 1;
    worker_play(worker, ply, move->move, move->is_quiet);
    if (node->depth >= 2 && move->number > 1 + (ply->ply == 0)) {
        const bool hash_move_is_noisy =
            node->entry.move != MOVE_NONE && move_is_noisy(&ply->position, node->entry.move);
        const int reduced = int_clamp(depth - late_move_reduction(node, move, hash_move_is_noisy),
                                      1, depth + node->is_pv);
        ply->reduction = depth - reduced;
        score = -search_node(worker, ply + 1, -alpha - 1, -alpha, reduced, true);
        ply->reduction = 0;
        if (score > alpha && reduced < depth) {
            depth +=
                (score > best + DEEPER_RESEARCH + 2 * depth) - (score < best + SHALLOWER_RESEARCH);
            if (reduced < depth) {
                score =
                    -search_node(worker, ply + 1, -alpha - 1, -alpha, depth, !node->expects_cutoff);
            }
            if (move->is_quiet && (score >= node->beta || score <= alpha)) {
                history_learn_from_research(ply, move->move, depth, score > alpha);
            }
        }
    } else if (!node->is_pv || move->number > 1) {
        score = -search_node(worker, ply + 1, -alpha - 1, -alpha, depth, !node->expects_cutoff);
    }
    if (node->is_pv && score > alpha) {
        score = -search_node(worker, ply + 1, -node->beta, -alpha, depth, false);
    }
    return score;
}

// NULL if the move is not among those that this pass over the root may choose.
static Candidate *find_candidate(Root *root, Move move) {
    for (int i = root->first; i < root->count; i++) {
        if (root->moves[i].line.moves[0] == move) {
            return &root->moves[i];
        }
    }
    return NULL;
}

// A new best move goes to the front, so the list is in order whenever the search stops.
static void promote_candidate(Root *root, Candidate *candidate, Score score, bool is_exact,
                              const Line *rest) {
    Candidate best = *candidate;
    best.score = score;
    // A move that beats the window comes without a line, and the search may stop before it gets
    // one.
    if (rest->length > 0 || is_exact) {
        line_join(&best.line, best.line.moves[0], rest);
    }
    Candidate *front = &root->moves[root->first];
    memmove(front + 1, front, (size_t)(candidate - front) * sizeof *front);
    *front = best;
}

static void count_result(SearchNode *node, const SearchMove *move, Score score, Tally *tally) {
    tally->score = int_max(tally->score, score);
    if (score > node->alpha) {
        tally->move = move->move;
        node->alpha = score;
        if (node->is_pv) {
            line_join(&node->ply->line, move->move, &node->ply[1].line);
        }
    } else if (move->is_quiet && tally->tried.quiet_count < COUNT_OF(tally->tried.quiet)) {
        tally->tried.quiet[tally->tried.quiet_count++] = move->move;
    } else if (!move->is_quiet && tally->tried.noisy_count < COUNT_OF(tally->tried.noisy)) {
        tally->tried.noisy[tally->tried.noisy_count++] = move->move;
    }
}

// Returns SCORE_NONE, unless the node was settled without a best move.
static Score search_moves(Worker *worker, SearchNode *node, Tally *tally) {
    Ply *ply = node->ply;
    const bool is_root = ply->ply == 0;
    const bool may_prune = !is_root && has_pieces(&ply->position);
    Picker picker;
    picker_init(&picker, worker, ply, node->entry.move, false);
    for (Move next = picker_next(&picker); next != MOVE_NONE; next = picker_next(&picker)) {
        Candidate *candidate = is_root ? find_candidate(&worker->root, next) : NULL;
        if (next == ply->excluded || (is_root && candidate == NULL)) {
            continue;
        }
        SearchMove move = {next, ++tally->count, !move_is_noisy(&ply->position, next), 0};
        move.history = move.is_quiet
                           ? history_of_quiet(&worker->history, ply, next)
                           : *history_capture_entry(&worker->history, &ply->position, next);
        if (may_prune && tally->score > -SCORE_MATE_BOUND && should_skip(node, &move, &picker)) {
            continue;
        }
        int depth = node->depth - 1;
        if (!is_root && ply->ply < 2 * worker->root.depth && may_be_singular(node, next)) {
            Score cutoff = SCORE_NONE;
            depth += singular_extension(worker, node, &move, &cutoff);
            if (cutoff != SCORE_NONE) {
                return cutoff;
            }
        } else if (ply->ply < 2 * worker->root.depth && seems_singular(node, next)) {
            depth++;
        }
        const uint64_t nodes_before = worker_nodes(worker);
        const Score score = search_move(worker, node, &move, depth, tally->score);
        if (worker->stopped) {
            return 0;
        }
        if (candidate != NULL) {
            candidate->nodes += worker_nodes(worker) - nodes_before;
            if (score > node->alpha) {
                promote_candidate(&worker->root, candidate, score, score < node->beta,
                                  &ply[1].line);
            }
        }
        count_result(node, &move, score, tally);
        if (node->alpha >= node->beta) {
            break;
        }
    }
    return SCORE_NONE;
}

static void learn(Worker *worker, const SearchNode *node, const Tally *tally) {
    Ply *ply = node->ply;
    const Bound bound = tally->score >= node->beta ? BOUND_LOWER
                        : tally->move != MOVE_NONE ? BOUND_EXACT
                                                   : BOUND_UPPER;
    if (bound == BOUND_LOWER) {
        ply->cutoffs++;
        history_reward_cutoff(&worker->history, ply, tally->move, &tally->tried,
                              node->depth + (tally->score > node->beta + BONUS_CLEAR_CUTOFF));
    } else if (bound == BOUND_UPPER && (node->is_pv || node->expects_cutoff)) {
        history_reward_parent(&worker->history, ply, tally->score, node->depth);
    }
    if (ply->excluded != MOVE_NONE || (ply->ply == 0 && worker->root.first > 0)) {
        return;
    }
    hash_table_store(&worker->shared->table, ply->position.key, ply->ply,
                     (HashEntry){tally->move, (int16_t)tally->score, (int16_t)node->raw_eval,
                                 (uint8_t)node->depth, bound & 3, node->was_pv, 0});
    // What a capture gains is no error of the evaluation, and a bound speaks in one direction only.
    const bool is_informative =
        (bound & (tally->score > ply->eval ? BOUND_LOWER : BOUND_UPPER)) != 0;
    if (!node->in_check && is_informative &&
        (tally->move == MOVE_NONE || !move_is_noisy(&ply->position, tally->move))) {
        history_learn_correction(ply, tally->score - ply->eval, node->depth);
    }
}

// Everything that can settle a node before its moves are searched in earnest; else SCORE_NONE.
static Score open_node(Worker *worker, SearchNode *node) {
    Ply *ply = node->ply;
    if (ply->ply > 0) {
        if (worker->stopped || ply->ply >= MAX_PLY - 1 || node_is_draw(worker, ply)) {
            return 0;
        }
        if (node->alpha < 0 && node_can_repeat(ply)) {
            node->alpha = 0;
        }
        // No line from here can be better than a shorter mate found elsewhere.
        node->alpha = int_max(node->alpha, ply->ply - SCORE_MATE);
        node->beta = int_min(node->beta, SCORE_MATE - ply->ply - 1);
        if (node->alpha >= node->beta) {
            return node->alpha;
        }
    }
    if (ply->excluded == MOVE_NONE) {
        node->entry = node_probe(worker, ply);
        if (hash_score_suffices(node)) {
            if (node->entry.score >= node->beta) {
                history_reward_hash_move(ply, node->entry.move, node->depth);
            }
            return node->entry.score;
        }
        const Score known = is_in_the_tables(worker, ply) ? node_look_up(ply) : SCORE_NONE;
        if (known != SCORE_NONE) {
            return known;
        }
        hash_table_prefetch_after(&worker->shared->table, &ply->position, node->entry.move);
    }
    if (ply->ply == 0) {
        node->entry.move = worker->root.moves[worker->root.first].line.moves[0];
    }
    node->was_pv = node->is_pv || node->entry.was_pv;
    assess(worker, node);
    ply[1].killer = MOVE_NONE;
    ply[2].cutoffs = 0;
    const bool may_cut = !node->is_pv && !node->in_check && ply->excluded == MOVE_NONE;
    node->depth += may_cut && was_reduced_too_much(node);
    node->depth -= may_cut && was_reduced_too_little(node);
    const Score score = may_cut ? try_shortcuts(worker, node) : SCORE_NONE;
    if (score != SCORE_NONE) {
        return score;
    }
    ply->danger = movegen_danger(&ply->position);
    node->depth -= ply->excluded == MOVE_NONE && lacks_guidance(node);
    return may_cut ? try_winning_captures(worker, node) : SCORE_NONE;
}

Score search_node(Worker *worker, Ply *ply, Score alpha, Score beta, int depth,
                  bool expects_cutoff) {
    if (depth <= 0) {
        return search_quiescence(worker, ply, alpha, beta);
    }
    SearchNode node = {.ply = ply,
                       .alpha = alpha,
                       .beta = beta,
                       .depth = int_min(depth, MAX_PLY - 1),
                       .is_pv = beta - alpha > 1,
                       .in_check = ply->position.checkers != 0,
                       .expects_cutoff = expects_cutoff};
    ply->line.length = 0;
    Score score = open_node(worker, &node);
    if (score != SCORE_NONE) {
        return score;
    }
    Tally tally;
    tally.score = -SCORE_INFINITE;
    tally.move = MOVE_NONE;
    tally.count = tally.tried.quiet_count = tally.tried.noisy_count = 0;
    score = search_moves(worker, &node, &tally);
    if (score != SCORE_NONE) {
        return score;
    }
    if (tally.count == 0) {
        return ply->excluded != MOVE_NONE ? alpha : node.in_check ? ply->ply - SCORE_MATE : 0;
    }
    tally.score = ply->ply > 0 ? tempered(tally.score, node.beta, node.depth) : tally.score;
    learn(worker, &node, &tally);
    return tally.score;
}
