// Fits the network that is embedded as assets/puzzle_rater.bin to puzzles that people have rated.
#include "training/commands.h"

#include "base/memory.h"
#include "base/print.h"
#include "base/random.h"
#include "exercises/puzzle_rating.h"
#include "platform/file.h"
#include "training/adam.h"

#include <math.h>

enum { BAND_WIDTH = 200, BANDS = PUZZLE_HIGHEST_RATING / BAND_WIDTH + 1, BATCH = 64, EPOCHS = 80 };

typedef struct {
    PuzzleTraits traits;
    float target;
} Rated;

typedef ARRAY(Rated) RatedList;

// A fair sample of the puzzles offered to it.
typedef struct {
    ARRAY(Puzzle) puzzles;
    int offered;
} Band;

// As many from each band, as a file that is mostly easy would pull every estimate down.
static bool sample_bands(const char *path, int size, Random *random, Band *bands, Error *error) {
    PuzzleReader *reader = puzzle_reader_open(path, error);
    if (reader == NULL) {
        return false;
    }
    Puzzle puzzle;
    for (PuzzleResult result; (result = puzzle_read(reader, &puzzle, NULL)) != PUZZLE_END;) {
        if (result == PUZZLE_READ) {
            Band *band = &bands[puzzle.rating / BAND_WIDTH];
            const int place = random_below(random, ++band->offered);
            if (band->puzzles.count < size) {
                ARRAY_PUSH(band->puzzles, puzzle);
            } else if (place < size) {
                band->puzzles.items[place] = puzzle;
            }
        }
    }
    puzzle_reader_close(reader);
    return true;
}

static void describe_and_free(Band *bands, RatedList *out) {
    Engine *engine = engine_create();
    for (Band *band = bands; band < bands + BANDS; band++) {
        for (int i = 0; i < band->puzzles.count; i++) {
            const Puzzle *puzzle = &band->puzzles.items[i];
            Rated rated = {.target = (float)(puzzle->rating - RATER_MIDDLE) / RATER_STEP};
            puzzle_traits(engine, puzzle, &rated.traits);
            ARRAY_PUSH(*out, rated);
        }
        ARRAY_FREE(band->puzzles);
    }
    engine_destroy(engine);
}

// Returns how far off the estimate was.
static float learn(const Rater *rater, const Rated *rated, Rater *gradients) {
    float units[RATER_UNITS];
    const float miss = rater_output(rater, &rated->traits, units) - rated->target;
    gradients->bias += miss;
    for (int unit = 0; unit < RATER_UNITS; unit++) {
        const float slope = miss * rater->outputs[unit] * (1 - units[unit] * units[unit]);
        gradients->outputs[unit] += miss * units[unit];
        gradients->biases[unit] += slope;
        for (int i = 0; i < PUZZLE_TRAITS; i++) {
            gradients->inputs[unit][i] += slope * rated->traits.values[i];
        }
    }
    return fabsf(miss);
}

// Returns the mean error over the last epoch, in rating points.
static double fit(const RatedList *list, Random *random, Rater *out) {
    Adam adam;
    adam_init(&adam, sizeof(Rater) / sizeof(float));
    for (size_t i = 0; i < adam.count; i++) {
        adam.weights[i] = (float)(random_unit(random) - 0.5) / 4;
    }
    const int epoch_steps = list->count / BATCH + 1;
    double missed = 0;
    for (int step = 0; step < EPOCHS * epoch_steps; step++) {
        missed = step % epoch_steps == 0 ? 0 : missed;
        for (int i = 0; i < BATCH; i++) {
            missed +=
                learn((const Rater *)adam.weights, &list->items[random_below(random, list->count)],
                      (Rater *)adam.gradients);
        }
        adam_step(&adam, adam_schedule(0.005F, (double)step / (EPOCHS * epoch_steps)), 0.1F, 8);
    }
    memcpy(out, adam.weights, sizeof *out);
    adam_free(&adam);
    return missed * RATER_STEP / (epoch_steps * BATCH);
}

int train_puzzle_rating(Invocation *call) {
    const char *given_size = NULL;
    const Option options[] = {{"--each", "N", "puzzles from each 200 points (1500)", &given_size},
                              {0}};
    int size = 1500;
    if (!invocation_parse(call, options)) {
        return call->status;
    }
    if (!arguments_int("--each", given_size, 1, 1000000, &size, &call->error)) {
        return EXIT_BAD_USAGE;
    }
    const char *path = call->operands.items[1];
    Random random = {1};
    Band bands[BANDS] = {0};
    if (!sample_bands(path, size, &random, bands, &call->error)) {
        return EXIT_BAD_INPUT;
    }
    RatedList list = {0};
    describe_and_free(bands, &list);
    if (list.count == 0) {
        error_format(&call->error, "%s: there is no puzzle in this file", path);
        return EXIT_BAD_INPUT;
    }
    Rater rater;
    const double missed = fit(&list, &random, &rater);
    print_line(stdout, "%d puzzles; mean error on them %.0f", list.count, missed);
    ARRAY_FREE(list);
    const StrView bytes = {(const char *)&rater, sizeof rater};
    return file_replace(call->operands.items[0], bytes, &call->error) ? EXIT_DONE : EXIT_BAD_INPUT;
}
