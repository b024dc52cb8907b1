// The large network, which corrects the glance's opinion of the candidates for a given player.
#include "weights.h"

#include "base/asset.h"

#include <assert.h>
#include <math.h>

DECLARE_ASSET(human_model);

typedef struct {
    float units[JUDGE_WIDTH];
} Layer;

static void add_row(Layer *restrict sums, const Weight *restrict row, float times) {
    const float scale = times / WEIGHT_ONE;
    for (int unit = 0; unit < JUDGE_WIDTH; unit++) {
        sums->units[unit] += scale * (float)row[unit];
    }
}

static void add_fields(Layer *sums, const JudgeRow *table, const uint16_t *fields, int count) {
    for (int i = 0; i < count; i++) {
        add_row(sums, table[fields[i]], 1);
    }
}

static void add_product(Layer *sums, const JudgeRow *matrix, const float *inputs, int count) {
    for (int i = 0; i < count; i++) {
        if (inputs[i] != 0) {
            add_row(sums, matrix[i], inputs[i]);
        }
    }
}

// To a mean of 0 and a variance of 1.
static Layer normalised(const Layer *layer) {
    float mean = 0;
    for (int unit = 0; unit < JUDGE_WIDTH; unit++) {
        mean += layer->units[unit] / JUDGE_WIDTH;
    }
    Layer out;
    float variance = 1e-5F;
    for (int unit = 0; unit < JUDGE_WIDTH; unit++) {
        out.units[unit] = layer->units[unit] - mean;
        variance += out.units[unit] * out.units[unit] / JUDGE_WIDTH;
    }
    const float scale = 1 / sqrtf(variance);
    for (int unit = 0; unit < JUDGE_WIDTH; unit++) {
        out.units[unit] *= scale;
    }
    return out;
}

static void apply_block(const BlockWeights *block, Layer *layer) {
    const Layer inputs = normalised(layer);
    Layer gate = {0};
    Layer value = {0};
    add_product(&gate, block->gate, inputs.units, JUDGE_WIDTH);
    add_product(&value, block->value, inputs.units, JUDGE_WIDTH);
    for (int unit = 0; unit < JUDGE_WIDTH; unit++) {
        value.units[unit] *= fmaxf(gate.units[unit], 0);
    }
    add_product(layer, block->output, value.units, JUDGE_WIDTH);
}

static void engine_hidden_layer(const uint16_t inputs[HUMAN_MOST_PIECES], float *out) {
    const Network *network = network_embedded();
    int sums[NETWORK_HIDDEN] = {0};
    for (int i = 0; i < HUMAN_MOST_PIECES && inputs[i] < NETWORK_INPUTS; i++) {
        for (int unit = 0; unit < NETWORK_HIDDEN; unit++) {
            sums[unit] += network->input_weights[inputs[i]][unit];
        }
    }
    for (int unit = 0; unit < NETWORK_HIDDEN; unit++) {
        out[unit] =
            (float)int_clamp(sums[unit] + network->hidden_bias[unit], 0, NETWORK_HIDDEN_ONE) /
            NETWORK_HIDDEN_ONE;
    }
}

static Layer see_position(const JudgeWeights *weights, const HumanFeatures *features,
                          const float *player) {
    float hidden[2 * NETWORK_HIDDEN];
    engine_hidden_layer(features->network_inputs[0], hidden);
    engine_hidden_layer(features->network_inputs[1], hidden + NETWORK_HIDDEN);
    Layer position = {0};
    add_fields(&position, weights->position, features->position, HUMAN_POSITION_FIELDS);
    add_product(&position, weights->player, player, HUMAN_PLAYER_INPUTS);
    add_product(&position, weights->hidden_layer, hidden, 2 * NETWORK_HIDDEN);
    apply_block(&weights->position_block, &position);
    return normalised(&position);
}

// Takes each candidate through the first block, and returns what the likely ones are like.
// `moves` starts as zeros.
static Layer see_candidates(const JudgeWeights *weights, const HumanFeatures *features,
                            const float *player, const Layer *position, Layer *moves) {
    Layer gain = {0};
    Layer bias = {0};
    add_product(&gain, weights->move_gain, position->units, JUDGE_WIDTH);
    add_product(&gain, weights->player_gain, player, HUMAN_PLAYER_INPUTS);
    add_product(&bias, weights->move_bias, position->units, JUDGE_WIDTH);
    add_product(&bias, weights->player, player, HUMAN_PLAYER_INPUTS);
    Layer typical = {0};
    for (int i = 0; i < features->candidate_count; i++) {
        const HumanCandidate *candidate = &features->candidates[i];
        Layer *move = &moves[i];
        add_fields(move, weights->move, candidate->fields, HUMAN_MOVE_FIELDS);
        for (int unit = 0; unit < JUDGE_WIDTH; unit++) {
            move->units[unit] = move->units[unit] * (1 + gain.units[unit]) + bias.units[unit];
        }
        apply_block(&weights->move_blocks[0], move);
        const float chance = expf(features->glance[candidate->index]);
        for (int unit = 0; unit < JUDGE_WIDTH; unit++) {
            typical.units[unit] += chance * move->units[unit];
        }
    }
    return normalised(&typical);
}

static float position_output(const JudgeWeights *weights, const Layer *position,
                             const Layer *typical, int output) {
    float sum = 0;
    for (int unit = 0; unit < JUDGE_WIDTH; unit++) {
        sum += (position->units[unit] + typical->units[unit]) *
               (float)weights->position_output[unit][output];
    }
    return sum / WEIGHT_ONE;
}

static const JudgeWeights *embedded_weights(void) {
    assert(asset_human_model().length == sizeof(JudgeWeights));
    return (const void *)asset_human_model().data;
}

void judge_evaluate(const HumanFeatures *features, const HumanPlayer *player, Judgement *out) {
    const JudgeWeights *weights = embedded_weights();
    float inputs[HUMAN_PLAYER_INPUTS];
    human_player_inputs(player, inputs);
    Layer moves[HUMAN_MOST_CANDIDATES] = {0};
    const Layer position = see_position(weights, features, inputs);
    const Layer typical = see_candidates(weights, features, inputs, &position, moves);
    Layer comparison = {0};
    add_product(&comparison, weights->comparison, typical.units, JUDGE_WIDTH);

    *out = (Judgement){.rest = position_output(weights, &position, &typical, OUTPUT_REST)};
    for (int i = 0; i < features->candidate_count; i++) {
        for (int unit = 0; unit < JUDGE_WIDTH; unit++) {
            moves[i].units[unit] += comparison.units[unit];
        }
        for (int block = 1; block < JUDGE_BLOCKS; block++) {
            apply_block(&weights->move_blocks[block], &moves[i]);
        }
        for (int unit = 0; unit < JUDGE_WIDTH; unit++) {
            out->candidates[i] +=
                moves[i].units[unit] * (float)weights->move_output[unit] / WEIGHT_ONE;
        }
    }
}

float judge_thought(const HumanFeatures *features, const HumanPlayer *player) {
    const JudgeWeights *weights = embedded_weights();
    float inputs[HUMAN_PLAYER_INPUTS];
    human_player_inputs(player, inputs);
    Layer moves[HUMAN_MOST_CANDIDATES] = {0};
    const Layer position = see_position(weights, features, inputs);
    const Layer typical = see_candidates(weights, features, inputs, &position, moves);
    return position_output(weights, &position, &typical, OUTPUT_THOUGHT);
}
