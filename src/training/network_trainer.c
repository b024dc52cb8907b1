#include "training/network_trainer.h"

#include "base/memory.h"
#include "base/random.h"
#include "training/adam.h"

#include <math.h>

// The hidden layer is worked on in slices narrow enough for a slice of every input's weights to
// stay in the cache while a chunk of samples passes over it.
#ifdef __AVX512F__
enum { LANES = 16, SLICE_VECTORS = 8 };
#else
enum { LANES = 8, SLICE_VECTORS = 4 };
#endif
enum { SLICE = LANES * SLICE_VECTORS, SLICES = NETWORK_HIDDEN / SLICE, CHUNK = 256 };

// The hidden bias is one more input, which is always on.
enum { BIAS_INPUT = NETWORK_INPUTS, ROWS = NETWORK_INPUTS + 1 };

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(4)));
typedef int32_t LaneMask __attribute__((vector_size(LANES * sizeof(float))));
typedef Lanes Slice[SLICE_VECTORS];

typedef struct {
    Slice rows[SLICES][ROWS];
} InputLayer;

typedef struct {
    Slice weights[NETWORK_OUTPUTS][2][SLICES];
    float bias[NETWORK_OUTPUTS];
} OutputLayer;

typedef struct {
    uint16_t inputs[2][33]; // The side to move's view first.
    int count;
    int output;
    Lanes partial_sums;
    float slope; // Of the loss, by the output.
} Example;

struct NetworkTrainer {
    Adam input;
    Adam output;
    Example examples[CHUNK];
    Slice hidden[SLICES][CHUNK][2]; // Clamped to 0..1.
};

static float *input_weight(const NetworkTrainer *trainer, int input, int unit) {
    return &trainer->input
                .weights[((size_t)(unit / SLICE) * ROWS + (size_t)input) * SLICE + unit % SLICE];
}

static float *output_weight(const NetworkTrainer *trainer, int output, int unit) {
    return &trainer->output.weights[output * 2 * NETWORK_HIDDEN + unit];
}

static float *output_bias(const NetworkTrainer *trainer, int output) {
    return &((OutputLayer *)trainer->output.weights)->bias[output];
}

static void randomise(NetworkTrainer *trainer, uint64_t seed) {
    Random random = {seed};
    for (int unit = 0; unit < NETWORK_HIDDEN; unit++) {
        // Every king zone and every output starts out alike, so that rare ones begin with sense.
        for (int input = 0; input < ROWS; input++) {
            *input_weight(trainer, input, unit) = input >= 768
                                                      ? *input_weight(trainer, input % 768, unit)
                                                      : (float)(random_unit(&random) - 0.5) * 0.12F;
        }
        *input_weight(trainer, BIAS_INPUT, unit) = 0.15F;
        const float weight = (float)(random_unit(&random) - 0.5) * 0.2F;
        for (int output = 0; output < NETWORK_OUTPUTS; output++) {
            *output_weight(trainer, output, unit) = weight;
            *output_weight(trainer, output, NETWORK_HIDDEN + unit) = -weight;
        }
    }
}

NetworkTrainer *network_trainer_create(const Network *network, uint64_t seed) {
    NetworkTrainer *trainer = memory_zeroed(1, sizeof *trainer);
    adam_init(&trainer->input, sizeof(InputLayer) / sizeof(float));
    adam_init(&trainer->output, sizeof(OutputLayer) / sizeof(float));
    if (network == NULL) {
        randomise(trainer, seed);
        return trainer;
    }
    for (int unit = 0; unit < NETWORK_HIDDEN; unit++) {
        for (int input = 0; input < ROWS; input++) {
            *input_weight(trainer, input, unit) =
                (float)(input == BIAS_INPUT ? network->hidden_bias
                                            : network->input_weights[input])[unit] /
                NETWORK_HIDDEN_ONE;
        }
        for (int half = 0; half < 2 * NETWORK_OUTPUTS; half++) {
            const int16_t weight = network->output_weights[half / 2][half % 2][unit];
            *output_weight(trainer, half / 2, half % 2 * NETWORK_HIDDEN + unit) =
                (float)weight / NETWORK_OUTPUT_ONE;
        }
    }
    for (int output = 0; output < NETWORK_OUTPUTS; output++) {
        *output_bias(trainer, output) = (float)network->output_bias[output] / NETWORK_SCALE;
    }
    return trainer;
}

void network_trainer_destroy(NetworkTrainer *trainer) {
    adam_free(&trainer->input);
    adam_free(&trainer->output);
    free(trainer);
}

void network_trainer_quantise(const NetworkTrainer *trainer, Network *out) {
    memset(out, 0, sizeof *out);
    str_copy(out->magic, sizeof out->magic, str_view(NETWORK_MAGIC));
    for (int unit = 0; unit < NETWORK_HIDDEN; unit++) {
        for (int input = 0; input < ROWS; input++) {
            (input == BIAS_INPUT ? out->hidden_bias : out->input_weights[input])[unit] =
                (int16_t)lrintf(*input_weight(trainer, input, unit) * NETWORK_HIDDEN_ONE);
        }
        for (int half = 0; half < 2 * NETWORK_OUTPUTS; half++) {
            const float weight =
                *output_weight(trainer, half / 2, half % 2 * NETWORK_HIDDEN + unit);
            out->output_weights[half / 2][half % 2][unit] =
                (int16_t)lrintf(weight * NETWORK_OUTPUT_ONE);
        }
    }
    for (int output = 0; output < NETWORK_OUTPUTS; output++) {
        out->output_bias[output] = (int32_t)lrintf(*output_bias(trainer, output) * NETWORK_SCALE);
    }
}

static void describe(const Sample *sample, Example *example) {
    Piece pieces[32];
    Square squares[32];
    Square kings[2] = {0};
    int count = 0;
    FOR_EACH_SQUARE (square, sample->occupied) {
        pieces[count] = sample_piece(sample, count);
        kings[piece_color(pieces[count])] =
            piece_type(pieces[count]) == KING ? square : kings[piece_color(pieces[count])];
        squares[count++] = square;
    }
    for (int half = 0; half < 2; half++) {
        const Color color = (Color)(sample->side ^ half);
        const Viewpoint view = network_viewpoint(color, kings[color]);
        for (int i = 0; i < count; i++) {
            example->inputs[half][i] = (uint16_t)network_input(view, pieces[i], squares[i]);
        }
        example->inputs[half][count] = BIAS_INPUT;
    }
    example->count = count + 1;
    example->output = network_output(count);
    example->partial_sums = (Lanes){0};
}

static void forward_slice(NetworkTrainer *trainer, int slice) {
    const InputLayer *input = (const InputLayer *)trainer->input.weights;
    const OutputLayer *output = (const OutputLayer *)trainer->output.weights;
    const Lanes ones = (Lanes){0} + 1;
    for (int n = 0; n < CHUNK; n++) {
        Example *example = &trainer->examples[n];
        Slice sums[2] = {0};
        for (int i = 0; i < example->count; i++) {
            for (int v = 0; v < SLICE_VECTORS; v++) {
                sums[0][v] += input->rows[slice][example->inputs[0][i]][v];
                sums[1][v] += input->rows[slice][example->inputs[1][i]][v];
            }
        }
        Lanes total = example->partial_sums;
        for (int half = 0; half < 2; half++) {
            for (int v = 0; v < SLICE_VECTORS; v++) {
                const Lanes sum = sums[half][v];
                const Lanes value = (Lanes)(((LaneMask)sum & (sum > 0) & (sum < 1)) |
                                            ((LaneMask)ones & (sum >= 1)));
                trainer->hidden[slice][n][half][v] = value;
                total += value * value * output->weights[example->output][half][slice][v];
            }
        }
        example->partial_sums = total;
    }
}

static void backward_slice(NetworkTrainer *trainer, int slice) {
    InputLayer *input_slopes = (InputLayer *)trainer->input.gradients;
    OutputLayer *output_slopes = (OutputLayer *)trainer->output.gradients;
    const OutputLayer *output = (const OutputLayer *)trainer->output.weights;
    for (int n = 0; n < 2 * CHUNK; n++) {
        const Example *example = &trainer->examples[n / 2];
        const int half = n % 2;
        const int count = example->count;
        Slice slopes;
        for (int v = 0; v < SLICE_VECTORS; v++) {
            const Lanes value = trainer->hidden[slice][n / 2][half][v];
            const Lanes scaled = value * example->slope;
            output_slopes->weights[example->output][half][slice][v] += scaled * value;
            slopes[v] =
                (Lanes)((LaneMask)(2 * scaled * output->weights[example->output][half][slice][v]) &
                        (value < 1));
        }
        for (int i = 0; i < count; i++) {
            Lanes *row = input_slopes->rows[slice][example->inputs[half][i]];
            for (int v = 0; v < SLICE_VECTORS; v++) {
                row[v] += slopes[v];
            }
        }
    }
}

static float expected_result(float output) {
    return 1 / (1 + expf(-output));
}

static double learn_chunk(NetworkTrainer *trainer, const Sample *samples) {
    for (int n = 0; n < CHUNK; n++) {
        describe(&samples[n], &trainer->examples[n]);
    }
    for (int slice = 0; slice < SLICES; slice++) {
        forward_slice(trainer, slice);
    }
    double loss = 0;
    for (int n = 0; n < CHUNK; n++) {
        Example *example = &trainer->examples[n];
        float output = *output_bias(trainer, example->output);
        for (int lane = 0; lane < LANES; lane++) {
            output += example->partial_sums[lane];
        }
        const float label = (float)samples[n].score / NETWORK_SCALE;
        const float predicted = expected_result(output);
        const float miss = predicted - expected_result(label);
        // The second, faint term keeps won positions in order, where the first no longer tells.
        example->slope =
            miss * predicted * (1 - predicted) + 0.0006F * fminf(fmaxf(output - label, -1), 1);
        ((OutputLayer *)trainer->output.gradients)->bias[example->output] += example->slope;
        loss += miss * miss;
    }
    for (int slice = 0; slice < SLICES; slice++) {
        backward_slice(trainer, slice);
    }
    return loss;
}

// Neighbours with equally many pieces make the inner loops predictable.
static void sort_by_piece_count(Sample *batch) {
    int starts[34] = {0};
    Sample *copy = memory_resize(NULL, TRAINER_BATCH * sizeof *copy);
    memcpy(copy, batch, TRAINER_BATCH * sizeof *copy);
    for (int n = 0; n < TRAINER_BATCH; n++) {
        starts[bitboard_count(copy[n].occupied) + 1]++;
    }
    for (int count = 1; count < 34; count++) {
        starts[count] += starts[count - 1];
    }
    for (int n = 0; n < TRAINER_BATCH; n++) {
        batch[starts[bitboard_count(copy[n].occupied)]++] = copy[n];
    }
    free(copy);
}

double network_trainer_step(NetworkTrainer *trainer, Sample *batch, float rate) {
    sort_by_piece_count(batch);
    double loss = 0;
    for (int first = 0; first < TRAINER_BATCH; first += CHUNK) {
        loss += learn_chunk(trainer, batch + first);
    }
    // The limits keep the quantised sums within 16 bits.
    adam_step(&trainer->input, rate, 0.01F, 3.8F);
    adam_step(&trainer->output, rate, 0.01F, 0.99F);
    return loss / TRAINER_BATCH;
}

double network_loss(const Network *network, const Sample *samples, size_t count) {
    double loss = 0;
    for (size_t n = 0; n < count; n++) {
        Bitboard pieces[PIECE_COUNT];
        sample_unpack(&samples[n], pieces);
        const float output =
            (float)network_evaluate(network, pieces, (Color)samples[n].side) / NETWORK_SCALE;
        const float miss =
            expected_result(output) - expected_result((float)samples[n].score / NETWORK_SCALE);
        loss += miss * miss;
    }
    return loss / (double)count;
}
