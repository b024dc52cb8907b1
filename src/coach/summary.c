#include "coach/summary.h"

#include "coach/move_time.h"
#include "rules/player_notation.h"

#include <math.h>

bool slip_from_move(const ReviewedMove *move, const Position *before, Slip *out) {
    const Explanation *why = &move->explanation;
    if (move->verdict == VERDICT_GOOD || why->is_repeated || why->is_beyond_player) {
        return false;
    }
    *out = (Slip){.move_number = before->fullmove,
                  .verdict = move->verdict,
                  .points = (int)lround(move->loss),
                  .motif = explanation_has_reason(why) ? why->reason : MOTIF_COUNT,
                  .way = why->is_mainly_missed ? WAY_MISSED : WAY_ALLOWED,
                  .phase = phase_of(before)};
    str_copy(out->san, sizeof out->san, str_view(san_format(before, move->played).text));
    return true;
}

Phrase slip_format(const Slip *slip, Color side) {
    static const char *const MARKS[] = {"", "?!", "?", "??"};
    return phrase("%d%s %s%s", slip->move_number, side == WHITE ? "." : "...",
                  san_label_in(notation_in_use(), slip->san).text, MARKS[slip->verdict]);
}

static int half_points_for(Result result, Color side) {
    if (result == RESULT_NONE) {
        return NO_RESULT;
    }
    if (result == RESULT_DRAW) {
        return HALF_POINTS_DRAWN;
    }
    return result == result_win_for(side) ? HALF_POINTS_WON : HALF_POINTS_LOST;
}

static Pressure pressure_of(MoveTime time) {
    if (time.left_ms < 0) {
        return PRESSURE_UNKNOWN;
    }
    return time.pace == PACE_TIME_TROUBLE ? PRESSURE_HIGH : PRESSURE_NONE;
}

static void count_pressure(GameDetails *details, Pressure pressure, int ply) {
    details->calm_moves += pressure == PRESSURE_NONE;
    details->hurried_moves += pressure == PRESSURE_HIGH;
    if (pressure == PRESSURE_HIGH && details->hurried_ply == 0) {
        details->hurried_ply = ply;
    }
}

// A win that the player never saw, and that lasted for one move only, is no won position.
static bool keeps_a_win(const Review *review, int index) {
    return score_chances(review_finding(review, index)->score) >= WON_CHANCES &&
           score_chances(-review_finding(review, index + 1)->score) >= WON_CHANCES;
}

static void add_slip(GameDetails *details, const Slip *slip) {
    Slip *slips = details->slips;
    if (details->slip_count == SUMMARY_MOST_SLIPS) {
        int least = 0;
        for (int i = 1; i < details->slip_count; i++) {
            if (slips[i].points < slips[least].points) {
                least = i;
            }
        }
        if (slip->points <= slips[least].points) {
            return;
        }
        details->slip_count--;
        memmove(&slips[least], &slips[least + 1],
                (size_t)(details->slip_count - least) * sizeof *slips);
    }
    slips[details->slip_count++] = *slip;
}

static void mark_thrown_win(GameDetails *details) {
    for (int i = 0; i < details->slip_count; i++) {
        Slip *slip = &details->slips[i];
        if (slip->ply > details->won_ply && slip->verdict >= VERDICT_MISTAKE) {
            slip->throws_win = true;
            return;
        }
    }
}

static void add_moves(GameSummary *summary, const Review *review, const Game *game) {
    GameDetails *details = &summary->details;
    for (int i = 0; i < review_move_count(review); i++) {
        const ReviewedMove *move = review_move(review, i);
        if (move->mover != details->side) {
            continue;
        }
        const int ply = game_node(game, move->node)->ply;
        const Pressure pressure = pressure_of(move_time(game, move->node));
        count_pressure(details, pressure, ply);
        details->blunders += move->verdict == VERDICT_BLUNDER;
        if (keeps_a_win(review, i)) {
            details->won_ply = ply;
        }
        Slip slip;
        if (slip_from_move(move, review_position(review, i), &slip)) {
            slip.ply = ply;
            slip.pressure = pressure;
            summary->phase_costs[slip.phase] += slip.points;
            add_slip(details, &slip);
        }
    }
}

GameSummary summary_from_review(const Review *review, const Game *game, Color side,
                                StrView opening) {
    GameSummary summary = {.date = game_date(game),
                           .is_imported = !game_is_played_here(game),
                           .accuracy = (int)lround(review_accuracy(review, side)),
                           .half_points = half_points_for(game_result(game), side),
                           .has_details = true,
                           .details.side = side};
    str_copy(summary.opening, sizeof summary.opening, opening);
    str_copy(summary.details.opponent, sizeof summary.details.opponent,
             str_view(game_tag(game, color_name(color_other(side)))));
    summary.details.is_lost_on_time =
        summary.half_points == HALF_POINTS_LOST && game_ended_on_time(game);
    add_moves(&summary, review, game);
    if (summary_wastes_a_win(&summary)) {
        mark_thrown_win(&summary.details);
    }
    return summary;
}

bool summary_had_a_win(const GameSummary *game) {
    return game->details.won_ply > 0 && game->half_points != NO_RESULT;
}

bool summary_wastes_a_win(const GameSummary *game) {
    return summary_had_a_win(game) && game->half_points != HALF_POINTS_WON;
}
