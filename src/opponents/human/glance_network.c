// The small network that sees every move and picks out the candidates.
#include "weights.h"

#include "base/asset.h"

#include <assert.h>
#include <math.h>

DECLARE_ASSET(human_glance);

static void add_rows(const Weight (*table)[GLANCE_WIDTH], const uint16_t *rows, int count,
                     int32_t *restrict sums) {
    for (int i = 0; i < count; i++) {
        for (int unit = 0; unit < GLANCE_WIDTH; unit++) {
            sums[unit] += table[rows[i]][unit];
        }
    }
}

void glance_evaluate(const HumanGlance *glance, int move_count, float *out) {
    assert(asset_human_glance().length == sizeof(GlanceWeights));
    const GlanceWeights *weights = (const void *)asset_human_glance().data;
    int32_t position[GLANCE_WIDTH] = {0};
    add_rows(weights->position, glance->position, HUMAN_GLANCE_POSITION_FIELDS, position);
    float most = -INFINITY;
    for (int i = 0; i < move_count; i++) {
        int32_t sums[GLANCE_WIDTH];
        memcpy(sums, position, sizeof sums);
        add_rows(weights->move, glance->moves[i], HUMAN_GLANCE_MOVE_FIELDS, sums);
        int64_t appeal = 0;
        for (int unit = 0; unit < GLANCE_WIDTH; unit++) {
            appeal += (int64_t)int_max(sums[unit], 0) * weights->output[unit];
        }
        out[i] = (float)appeal / ((float)WEIGHT_ONE * WEIGHT_ONE);
        most = fmaxf(most, out[i]);
    }
    float total = 0;
    for (int i = 0; i < move_count; i++) {
        total += expf(out[i] - most);
    }
    const float offset = most + logf(total);
    for (int i = 0; i < move_count; i++) {
        out[i] -= offset;
    }
}
