// Nearly all of the work is adding rows: of weights on the way forward, and of slopes on the way
// back. Both are done in 16-bit integers, which halves the traffic with memory. Going forward they
// are the engine's own integers, so the training allows for their rounding.
#include "training/network_trainer.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "platform/system.h"
#include "training/adam.h"

#include <math.h>

// The hidden layer is worked on in slices narrow enough for a slice of every input's weights to
// stay in the cache while a chunk of samples passes over it.
#ifdef __AVX512BW__
enum { LANES = 32 };
#else
enum { LANES = 16 };
#endif
enum { SLICE_VECTORS = 4, SLICE = LANES * SLICE_VECTORS, SLICES = NETWORK_HIDDEN / SLICE };
_Static_assert(NETWORK_HIDDEN % SLICE == 0, "the hidden layer is a whole number of slices");

// The hidden bias is one more input, which is always on.
enum { BIAS_INPUT = NETWORK_INPUTS, ROWS = NETWORK_INPUTS + 1 };

// A unit's slopes are scaled so that their largest total is about this, well within 16 bits.
enum { USUAL_PEAK = 5000 };

typedef int16_t Lanes __attribute__((vector_size(LANES * sizeof(int16_t))));

typedef union {
    Lanes vectors[SLICE_VECTORS];
    int16_t units[SLICE];
} Slice;

typedef struct {
    float weights[NETWORK_OUTPUTS][2][NETWORK_HIDDEN];
    float bias[NETWORK_OUTPUTS];
} OutputLayer;

typedef struct {
    uint16_t inputs[2][33]; // The side to move's view first.
    int count;
    int output;
    float value; // Of the output.
    float slope; // Of the loss, by the output.
} Example;

struct NetworkTrainer {
    Slice rows[SLICES][ROWS];       // The input weights, rounded.
    Slice row_slopes[SLICES][ROWS]; // Added up over a batch.
    Slice hidden[SLICES][TRAINER_CHUNK][2];
    Example examples[TRAINER_CHUNK];
    int chosen[TRAINER_CHUNK]; // The examples to go back through.
    int chosen_count;
    float peaks[NETWORK_HIDDEN]; // Each unit's largest total of slopes, lately.
    Adam input;                  // In the order of `rows`.
    Adam output;
    Random random;
};

static float *input_weight(const NetworkTrainer *trainer, int input, int unit) {
    return &trainer->input
                .weights[((size_t)(unit / SLICE) * ROWS + (size_t)input) * SLICE + unit % SLICE];
}

static OutputLayer *output_layer(const NetworkTrainer *trainer) {
    return (OutputLayer *)trainer->output.weights;
}

static inline int16_t rounded(float value) {
    return (int16_t)(int)(value + copysignf(0.5F, value));
}

static void round_rows(NetworkTrainer *trainer) {
    const float *weights = trainer->input.weights;
    for (int row = 0; row < SLICES * ROWS; row++, weights += SLICE) {
        for (int i = 0; i < SLICE; i++) {
            trainer->rows[row / ROWS][row % ROWS].units[i] =
                rounded(weights[i] * NETWORK_HIDDEN_ONE);
        }
    }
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
            output_layer(trainer)->weights[output][0][unit] = weight;
            output_layer(trainer)->weights[output][1][unit] = -weight;
        }
    }
}

static void copy_weights(NetworkTrainer *trainer, const Network *network) {
    for (int unit = 0; unit < NETWORK_HIDDEN; unit++) {
        for (int input = 0; input < ROWS; input++) {
            *input_weight(trainer, input, unit) =
                (float)(input == BIAS_INPUT ? network->hidden_bias
                                            : network->input_weights[input])[unit] /
                NETWORK_HIDDEN_ONE;
        }
        for (int output = 0; output < NETWORK_OUTPUTS; output++) {
            for (int half = 0; half < 2; half++) {
                output_layer(trainer)->weights[output][half][unit] =
                    (float)network->output_weights[output][half][unit] / NETWORK_OUTPUT_ONE;
            }
        }
    }
    for (int output = 0; output < NETWORK_OUTPUTS; output++) {
        output_layer(trainer)->bias[output] = (float)network->output_bias[output] / NETWORK_SCALE;
    }
}

NetworkTrainer *network_trainer_create(const Network *network, uint64_t seed) {
    NetworkTrainer *trainer = system_pages_allocate(sizeof *trainer);
    if (trainer == NULL) {
        abort();
    }
    adam_init(&trainer->input, (size_t)ROWS * NETWORK_HIDDEN);
    adam_init(&trainer->output, sizeof(OutputLayer) / sizeof(float));
    if (network == NULL) {
        randomise(trainer, seed);
    } else {
        copy_weights(trainer, network);
    }
    round_rows(trainer);
    trainer->random.state = ~seed;
    for (int unit = 0; unit < NETWORK_HIDDEN; unit++) {
        trainer->peaks[unit] = 5;
    }
    return trainer;
}

void network_trainer_destroy(NetworkTrainer *trainer) {
    adam_free(&trainer->input);
    adam_free(&trainer->output);
    system_pages_free(trainer, sizeof *trainer);
}

void network_trainer_quantise(const NetworkTrainer *trainer, Network *out) {
    memset(out, 0, sizeof *out);
    str_copy(out->magic, sizeof out->magic, str_view(NETWORK_MAGIC));
    const OutputLayer *layer = output_layer(trainer);
    for (int unit = 0; unit < NETWORK_HIDDEN; unit++) {
        for (int input = 0; input < ROWS; input++) {
            (input == BIAS_INPUT ? out->hidden_bias : out->input_weights[input])[unit] =
                trainer->rows[unit / SLICE][input].units[unit % SLICE];
        }
        for (int half = 0; half < 2 * NETWORK_OUTPUTS; half++) {
            out->output_weights[half / 2][half % 2][unit] =
                rounded(layer->weights[half / 2][half % 2][unit] * NETWORK_OUTPUT_ONE);
        }
    }
    for (int output = 0; output < NETWORK_OUTPUTS; output++) {
        out->output_bias[output] = rounded(layer->bias[output] * NETWORK_SCALE);
    }
}

static void describe(const Sample *sample, Example *example) {
    Piece pieces[32];
    Square squares[32];
    Square places[16] = {0}; // By piece, which is exact for the kings.
    int count = 0;
    FOR_EACH_SQUARE (square, sample->occupied) {
        pieces[count] = sample_piece(sample, count);
        places[pieces[count]] = square;
        squares[count++] = square;
    }
    for (int half = 0; half < 2; half++) {
        const Color color = (Color)(sample->side ^ half);
        const Viewpoint view = network_viewpoint(color, places[piece_make(color, KING)]);
        for (int i = 0; i < count; i++) {
            example->inputs[half][i] = (uint16_t)network_input(view, pieces[i], squares[i]);
        }
        example->inputs[half][count] = BIAS_INPUT;
    }
    example->count = count + 1;
    example->output = network_output(count);
    example->value = 0;
}

static inline Lanes clamped(Lanes sums) {
    const Lanes is_high = sums > NETWORK_HIDDEN_ONE;
    return (sums & (sums > 0) & ~is_high) | (is_high & NETWORK_HIDDEN_ONE);
}

static void forward_slice(NetworkTrainer *trainer, int slice) {
    const Slice *rows = trainer->rows[slice];
    for (int n = 0; n < TRAINER_CHUNK; n++) {
        Example *example = &trainer->examples[n];
        Lanes sums[2][SLICE_VECTORS] = {0};
        for (int i = 0; i < example->count; i++) {
            for (int v = 0; v < SLICE_VECTORS; v++) {
                sums[0][v] += rows[example->inputs[0][i]].vectors[v];
                sums[1][v] += rows[example->inputs[1][i]].vectors[v];
            }
        }
        Slice *hidden = trainer->hidden[slice][n];
        for (int v = 0; v < SLICE_VECTORS; v++) {
            hidden[0].vectors[v] = clamped(sums[0][v]);
            hidden[1].vectors[v] = clamped(sums[1][v]);
        }
        const float *ours = &output_layer(trainer)->weights[example->output][0][slice * SLICE];
        const float *theirs = &output_layer(trainer)->weights[example->output][1][slice * SLICE];
        float total = 0;
        for (int i = 0; i < SLICE; i++) {
            const float our_value = hidden[0].units[i];
            const float their_value = hidden[1].units[i];
            total += our_value * our_value * ours[i] + their_value * their_value * theirs[i];
        }
        example->value += total / (NETWORK_HIDDEN_ONE * NETWORK_HIDDEN_ONE);
    }
}

// Adds to the slopes of the output weights, and gives those of the hidden layer's sums.
static inline Slice slopes_of_sums(const Slice *hidden, float slope, const float *restrict weights,
                                   const float *restrict scales, float *restrict weight_slopes) {
    Slice slopes;
    for (int i = 0; i < SLICE; i++) {
        const float value = (float)hidden->units[i] * (1.0F / NETWORK_HIDDEN_ONE);
        const float scaled = value * slope;
        weight_slopes[i] += scaled * value;
        slopes.units[i] = rounded(scaled * weights[i] * scales[i]);
    }
    for (int v = 0; v < SLICE_VECTORS; v++) {
        slopes.vectors[v] &= hidden->vectors[v] < NETWORK_HIDDEN_ONE;
    }
    return slopes;
}

static void backward_slice(NetworkTrainer *trainer, int slice) {
    const int first = slice * SLICE;
    OutputLayer *output_slopes = (OutputLayer *)trainer->output.gradients;
    Slice *rows = trainer->row_slopes[slice];
    float scales[SLICE];
    for (int i = 0; i < SLICE; i++) {
        scales[i] = 2 * USUAL_PEAK / trainer->peaks[first + i];
    }
    for (int turn = 0; turn < 2 * trainer->chosen_count; turn++) {
        const int n = trainer->chosen[turn / 2];
        const int half = turn % 2;
        const Example *example = &trainer->examples[n];
        const Slice *coming =
            &trainer->hidden[slice][trainer->chosen[(turn / 2 + 4) % TRAINER_CHUNK]][half];
        for (int v = 0; v < SLICE_VECTORS; v++) {
            __builtin_prefetch(&coming->vectors[v]);
        }
        const int count = example->count;
        const Slice slopes =
            slopes_of_sums(&trainer->hidden[slice][n][half], example->slope,
                           &output_layer(trainer)->weights[example->output][half][first], scales,
                           &output_slopes->weights[example->output][half][first]);
        for (int i = 0; i < count; i++) {
            Lanes *row = rows[example->inputs[half][i]].vectors;
            for (int v = 0; v < SLICE_VECTORS; v++) {
                row[v] += slopes.vectors[v];
            }
        }
    }
}

// Turns a batch's whole-number slopes into the optimiser's, and sets the scales for the next.
static void collect_slopes(NetworkTrainer *trainer, int slice) {
    float *restrict peaks = &trainer->peaks[slice * SLICE];
    float largest[SLICE] = {0};
    for (int row = 0; row < ROWS; row++) {
        float *restrict gradients = &trainer->input.gradients[(size_t)(slice * ROWS + row) * SLICE];
        int16_t *restrict slopes = trainer->row_slopes[slice][row].units;
        for (int i = 0; i < SLICE; i++) {
            gradients[i] = (float)slopes[i] * peaks[i] * (1.0F / USUAL_PEAK);
            largest[i] = fmaxf(largest[i], fabsf(gradients[i]));
            slopes[i] = 0;
        }
    }
    for (int i = 0; i < SLICE; i++) {
        peaks[i] = fmaxf(fmaxf(largest[i], 0.9F * peaks[i] + 0.1F * largest[i]), 0.002F);
    }
}

static float expected_result(float output) {
    return 1 / (1 + expf(-output));
}

// Going back costs more than going forward, and a small error teaches little. So an example with a
// small slope is chosen only now and then, and counts for that much more when it is.
static void choose_examples(NetworkTrainer *trainer) {
    float sure = 0;
    for (int n = 0; n < TRAINER_CHUNK; n++) {
        sure += fabsf(trainer->examples[n].slope) * (1.8F / TRAINER_CHUNK);
    }
    trainer->chosen_count = 0;
    for (int n = 0; n < TRAINER_CHUNK; n++) {
        float *slope = &trainer->examples[n].slope;
        trainer->chosen[trainer->chosen_count] = n;
        trainer->chosen_count += fabsf(*slope) > sure * (float)random_unit(&trainer->random);
        *slope = copysignf(fmaxf(fabsf(*slope), sure), *slope);
    }
}

static double learn_chunk(NetworkTrainer *trainer, const Sample *samples) {
    for (int n = 0; n < TRAINER_CHUNK; n++) {
        describe(&samples[n], &trainer->examples[n]);
    }
    for (int slice = 0; slice < SLICES; slice++) {
        forward_slice(trainer, slice);
    }
    double loss = 0;
    for (int n = 0; n < TRAINER_CHUNK; n++) {
        Example *example = &trainer->examples[n];
        const float output = example->value + output_layer(trainer)->bias[example->output];
        const float label = (float)samples[n].score / NETWORK_SCALE;
        const float predicted = expected_result(output);
        const float miss = predicted - expected_result(label);
        // The second, faint term keeps won positions in order, where the first no longer tells.
        example->slope =
            miss * predicted * (1 - predicted) + 0.0006F * fminf(fmaxf(output - label, -1), 1);
        ((OutputLayer *)trainer->output.gradients)->bias[example->output] += example->slope;
        loss += miss * miss;
    }
    choose_examples(trainer);
    for (int slice = SLICES - 1; slice >= 0; slice--) {
        backward_slice(trainer, slice);
    }
    return loss;
}

enum { SORT_KEYS = NETWORK_KING_ZONES * NETWORK_KING_ZONES * 33 };

// Neighbours with their kings in the same zones share rows in the cache, and equally many pieces
// make the inner loops predictable.
static int sort_key(const Sample *sample) {
    Square places[16] = {0};
    int men = 0;
    FOR_EACH_SQUARE (square, sample->occupied) {
        places[sample_piece(sample, men++)] = square;
    }
    const int white = network_viewpoint(WHITE, places[piece_make(WHITE, KING)]).zone;
    const int black = network_viewpoint(BLACK, places[piece_make(BLACK, KING)]).zone;
    return (int_min(white, black) * NETWORK_KING_ZONES + int_max(white, black)) * 33 + men;
}

static Sample *sort_batch(const Sample *batch, int count) {
    int starts[SORT_KEYS + 1] = {0};
    int *keys = memory_resize(NULL, (size_t)count * sizeof *keys);
    Sample *sorted = memory_resize(NULL, (size_t)count * sizeof *sorted);
    for (int n = 0; n < count; n++) {
        keys[n] = sort_key(&batch[n]);
        starts[keys[n] + 1]++;
    }
    for (int key = 1; key <= SORT_KEYS; key++) {
        starts[key] += starts[key - 1];
    }
    for (int n = 0; n < count; n++) {
        sorted[starts[keys[n]]++] = batch[n];
    }
    free(keys);
    return sorted;
}

double network_trainer_step(NetworkTrainer *trainer, const Sample *batch, int count, float rate) {
    Sample *sorted = sort_batch(batch, count);
    double loss = 0;
    for (int first = 0; first < count; first += TRAINER_CHUNK) {
        loss += learn_chunk(trainer, sorted + first);
    }
    free(sorted);
    for (int slice = 0; slice < SLICES; slice++) {
        collect_slopes(trainer, slice);
    }
    // The limits keep the quantised sums within 16 bits.
    adam_step(&trainer->input, rate, 0.01F, 3.8F);
    adam_step(&trainer->output, rate, 0.01F, 0.99F);
    round_rows(trainer);
    return loss / count;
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
