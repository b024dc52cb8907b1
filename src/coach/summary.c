#include "coach/summary.h"

#include <math.h>

static int half_points_for(Result result, Color side) {
    if (result == RESULT_NONE) {
        return -1;
    }
    if (result == RESULT_DRAW) {
        return 1;
    }
    return result == result_win_for(side) ? 2 : 0;
}

GameSummary summary_from_review(const Review *review, const Game *game, Color side,
                                StrView opening) {
    GameSummary summary = {.date = game_date(game),
                           .is_imported = game_tag(game, "LuftWhite")[0] == '\0',
                           .accuracy = (int)lround(review_accuracy(review, side)),
                           .half_points = half_points_for(game_result(game), side)};
    str_copy(summary.opening, sizeof summary.opening, opening);
    for (int i = 0; i < review_move_count(review); i++) {
        const ReviewedMove *move = review_move(review, i);
        if (move->mover != side || move->verdict == VERDICT_GOOD) {
            continue;
        }
        const Motif motif = card_from_review(review, i).motif;
        summary.phase_costs[phase_of(review_position(review, i))] += (int)lround(move->loss);
        if (motif != MOTIF_COUNT) {
            summary.motif_costs[motif] += (int)lround(move->loss);
        }
    }
    return summary;
}
