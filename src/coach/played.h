// Plain facts about the move that an inquiry looks into. None of them asks for a search.
#pragma once
#include "coach/inquiry.h"
#include "coach/verdict.h"

// In points of winning chances.
static inline double played_loss(const Inquiry *inquiry) {
    return verdict_loss(inquiry->best.score, -inquiry->reply.score);
}

// Or a blunder.
static inline bool played_is_mistake(const Inquiry *inquiry) {
    return verdict_for(inquiry->best.score, -inquiry->reply.score) >= VERDICT_MISTAKE;
}

// The points that the opponent's move before it took on the square; 0 if it took nothing there.
static inline int points_just_lost_on(const Inquiry *inquiry, Square square) {
    const Snapshot *game = &inquiry->snapshot;
    const Move last = snapshot_move_ago(game, 1);
    if (last == MOVE_NONE || move_to(last) != square) {
        return 0;
    }
    Position earlier = game->start;
    for (int i = 0; i < game->count - 1; i++) {
        earlier = position_after(&earlier, game->moves[i]);
    }
    return piece_points(position_captured(&earlier, last));
}
