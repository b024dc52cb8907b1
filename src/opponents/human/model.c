#include "opponents/human_model.h"

#include "weights.h"

#include <math.h>

bool human_view(Engine *engine, const Snapshot *snapshot, const MoveList *moves, int rating,
                const SearchHooks *hooks, HumanView *out) {
    const SearchHooks quiet = {.context = hooks->context, .should_stop = hooks->should_stop};
    if (!human_features(engine, snapshot, moves, HUMAN_THOROUGH, &quiet, &out->features) ||
        !engine_score_moves(engine, snapshot, moves, 3, &quiet, out->scores)) {
        return false;
    }
    out->best_score = -SCORE_MATE;
    for (int i = 0; i < moves->count; i++) {
        out->best_score = int_max(out->best_score, out->scores[i].score);
    }
    human_chances(&out->features, rating, out->chances);
    return true;
}

void human_chances(const HumanFeatures *features, int rating, double *out) {
    Judgement judgement;
    judge_evaluate(features, &(HumanPlayer){.rating = rating}, &judgement);
    for (int i = 0; i < features->move_count; i++) {
        out[i] = exp((double)features->glance[i] + judgement.rest);
    }
    for (int i = 0; i < features->candidate_count; i++) {
        const int index = features->candidates[i].index;
        out[index] = exp((double)features->glance[index] + judgement.candidates[i]);
    }
    double total = 0;
    for (int i = 0; i < features->move_count; i++) {
        total += out[i];
    }
    for (int i = 0; i < features->move_count; i++) {
        out[i] /= total;
    }
}

double human_thinking_seconds(const HumanFeatures *features, int rating) {
    // The model learnt to time only players with a clock, so it is given one in mid-game.
    const HumanPlayer player = {.rating = rating, .game_seconds = 600, .seconds_left = 400};
    return fmax(exp((double)judge_thought(features, &player)) * (player.seconds_left / 40 + 1) - 1,
                0);
}
