#include "accumulator.h"

void accumulators_init(AccumulatorStack *stack, const Network *network,
                       const NnueKernels *kernels) {
    stack->network = network;
    stack->kernels = kernels;
    for (int i = 0; i < 4 * NETWORK_KING_ZONES; i++) {
        ViewCache *cache = &stack->caches[i & 1][i >> 1 & 1][i >> 2];
        memcpy(cache->sums, network->hidden_bias, sizeof cache->sums);
        memset(cache->pieces, 0, sizeof cache->pieces);
    }
}

static const int16_t *row(const AccumulatorStack *stack, Viewpoint view, Piece piece,
                          Square square) {
    return stack->network->input_weights[network_input(view, piece, square)];
}

static void rebuild(AccumulatorStack *stack, Accumulator *level, Viewpoint view) {
    ViewCache *cache = &stack->caches[view.color][view.flip & 1][view.zone];
    const int16_t *added[32];
    const int16_t *removed[32];
    int added_count = 0;
    int removed_count = 0;
    for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
        const Bitboard now = level->position->pieces[piece];
        FOR_EACH_SQUARE (square, now & ~cache->pieces[piece]) {
            added[added_count++] = row(stack, view, piece, square);
        }
        FOR_EACH_SQUARE (square, cache->pieces[piece] & ~now) {
            removed[removed_count++] = row(stack, view, piece, square);
        }
        cache->pieces[piece] = now;
    }
    stack->kernels->update(cache->sums, cache->sums, added, added_count, removed, removed_count);
    memcpy(level->sums[view.color], cache->sums, sizeof cache->sums);
    level->views[view.color] = view;
    level->ready[view.color] = true;
}

static void advance(const AccumulatorStack *stack, Accumulator *level, Viewpoint view) {
    const Position *before = level[-1].position;
    const Move move = level->move;
    const int16_t *added[2];
    const int16_t *removed[2];
    int added_count = 0;
    int removed_count = 0;
    if (move != MOVE_NULL) {
        const Square landing = move_landing(move);
        const Square victim = move_victim_square(move); // The rook, when castling.
        removed[removed_count++] =
            row(stack, view, before->board[move_from(move)], move_from(move));
        added[added_count++] = row(stack, view, level->position->board[landing], landing);
        if (before->board[victim] != PIECE_NONE) {
            removed[removed_count++] = row(stack, view, before->board[victim], victim);
        }
        if (move_kind(move) == MOVE_CASTLE) {
            added[added_count++] = row(stack, view, before->board[victim], move_rook_landing(move));
        }
    }
    stack->kernels->update(level->sums[view.color], level[-1].sums[view.color], added, added_count,
                           removed, removed_count);
    level->views[view.color] = view;
    level->ready[view.color] = true;
}

static bool has_viewpoint(const Position *position, Viewpoint view) {
    const Viewpoint other = network_viewpoint(view.color, position_king(position, view.color));
    return other.flip == view.flip && other.zone == view.zone;
}

static void make_ready(AccumulatorStack *stack, int ply, Color color) {
    Accumulator *levels = stack->levels;
    const Square king = position_king(levels[ply].position, color);
    const Viewpoint view = network_viewpoint(color, king);
    int first = ply;
    while (!levels[first].ready[color]) {
        if (first > 0 && (position_king(levels[first - 1].position, color) == king ||
                          has_viewpoint(levels[first - 1].position, view))) {
            first--;
        } else {
            rebuild(stack, &levels[first], view);
        }
    }
    while (first < ply) {
        advance(stack, &levels[++first], view);
    }
}

// Nearly every move follows a level that is ready, and leaves both viewpoints as they were.
static bool advance_both(const AccumulatorStack *stack, Accumulator *level) {
    static const _Alignas(64) int16_t NOTHING[NETWORK_HIDDEN];
    const Move move = level->move;
    if (!level[-1].ready[WHITE] || !level[-1].ready[BLACK] || move == MOVE_NULL ||
        move_kind(move) != MOVE_NORMAL) {
        return false;
    }
    const Position *before = level[-1].position;
    const Piece piece = before->board[move_from(move)];
    const Piece victim = before->board[move_to(move)];
    if (piece_type(piece) == KING &&
        !has_viewpoint(level->position, level[-1].views[piece_color(piece)])) {
        return false;
    }
    MoveRows rows;
    for (Color color = WHITE; color <= BLACK; color++) {
        const Viewpoint view = level->views[color] = level[-1].views[color];
        const int16_t *const taken[] = {NOTHING,
                                        row(stack, view, victim % PIECE_COUNT, move_to(move))};
        rows.arrived[color] = row(stack, view, piece, move_to(move));
        rows.left[color] = row(stack, view, piece, move_from(move));
        rows.taken[color] = taken[victim != PIECE_NONE];
        level->ready[color] = true;
    }
    stack->kernels->play((int16_t *)level->sums, (const int16_t *)level[-1].sums, &rows);
    return true;
}

void accumulators_prepare(AccumulatorStack *stack, int ply) {
    if (ply == 0 || !advance_both(stack, &stack->levels[ply])) {
        make_ready(stack, ply, WHITE);
        make_ready(stack, ply, BLACK);
    }
}

int accumulators_evaluate(AccumulatorStack *stack, int ply, int piece_count) {
    const Accumulator *level = &stack->levels[ply];
    if (!level->ready[WHITE] || !level->ready[BLACK]) {
        accumulators_prepare(stack, ply);
    }
    const Color us = position_side(level->position);
    return nnue_finish(stack->network, stack->kernels, level->sums[us],
                       level->sums[color_other(us)], piece_count);
}
