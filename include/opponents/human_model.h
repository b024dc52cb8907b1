// A small network that says how likely a person of some rating is to choose each move.
#pragma once
#include "engine/engine.h"

enum { HUMAN_FEATURES = 2560, HUMAN_FIRST = 96, HUMAN_SECOND = 32, HUMAN_MOST_ACTIVE = 63 };

// The features that are on. The rest are off.
typedef struct {
    uint16_t count;
    uint16_t on[HUMAN_MOST_ACTIVE];
} FeatureSet;

// A position as the model sees it, after a glance by the engine.
typedef struct {
    FeatureSet position;
    FeatureSet moves[MOVES_MAX];
    MoveScore scores[MOVES_MAX]; // By a search of three plies.
    Score best_score;
} HumanView;

// Returns false if `hooks` stopped it.
bool human_view(Engine *engine, const Snapshot *snapshot, const MoveList *moves, int rating,
                const SearchHooks *hooks, HumanView *out);

// Also the file format: little-endian floats.
typedef struct {
    float first[HUMAN_FEATURES][HUMAN_FIRST];
    float second[HUMAN_FIRST][HUMAN_SECOND];
    float second_bias[HUMAN_SECOND];
    float output[HUMAN_SECOND];
} HumanModel;

typedef struct {
    float first[HUMAN_FIRST];
    float second[HUMAN_SECOND];
} HumanActivity;

const HumanModel *human_model_embedded(void);

static inline void human_model_add(const HumanModel *restrict model, const FeatureSet *features,
                                   float *restrict sums) {
    for (int i = 0; i < features->count; i++) {
        for (int unit = 0; unit < HUMAN_FIRST; unit++) {
            sums[unit] += model->first[features->on[i]][unit];
        }
    }
}

// A move's chance is proportional to e to the power of this. `position_sums` is the position's
// features added up. Inline, so that the trainer compiles it for its own instruction set.
static inline float human_model_appeal(const HumanModel *restrict model, const float *position_sums,
                                       const FeatureSet *move, HumanActivity *restrict out) {
    memcpy(out->first, position_sums, sizeof out->first);
    human_model_add(model, move, out->first);
    float second[HUMAN_SECOND];
    memcpy(second, model->second_bias, sizeof second);
    for (int i = 0; i < HUMAN_FIRST; i++) {
        out->first[i] = out->first[i] > 0 ? out->first[i] : 0;
    }
    for (int i = 0; i < HUMAN_FIRST; i++) {
        for (int unit = 0; unit < HUMAN_SECOND; unit++) {
            second[unit] += out->first[i] * model->second[i][unit];
        }
    }
    float appeal = 0;
    for (int unit = 0; unit < HUMAN_SECOND; unit++) {
        out->second[unit] = second[unit] > 0 ? second[unit] : 0;
        appeal += out->second[unit] * model->output[unit];
    }
    return appeal;
}
