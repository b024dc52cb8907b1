// Compares each level with people of its rating on the positions that they faced, which is how the
// table in src/opponents/level.c is fitted.
#include "training/commands.h"

#include "base/memory.h"
#include "base/print.h"
#include "base/random.h"
#include "opponents/opponent.h"
#include "training/human_example.h"

#include <math.h>

enum {
    OPENING_PLIES = 10,
    BAND_REACH = 100,
    JUDGE_PLIES = 7,
    SHORT_OF_TIME_SECONDS = 30,
    SPREADS = 3
};

static const int LEVELS[] = {700, 900, 1100, 1300, 1500, 1700, 1900, 2100, 2400};
enum { LEVEL_COUNT = COUNT_OF(LEVELS), SHORT_OF_TIME = LEVEL_COUNT, BAND_COUNT };

// Beside the level itself, one with a narrower spread and one with a wider show which way to go.
static const double SPREAD_FACTORS[SPREADS] = {1, 0.9, 1.1};

// A fair sample of the moves offered to it.
typedef struct {
    ARRAY(Example) examples;
    int offered;
} Band;

typedef struct {
    Band bands[BAND_COUNT];
    int size;
    Random random;
} Samples;

static void offer(Samples *samples, Band *band, const Example *example) {
    const int place = random_below(&samples->random, ++band->offered);
    if (band->examples.count < samples->size) {
        ARRAY_PUSH(band->examples, *example);
    } else if (place < samples->size) {
        band->examples.items[place] = *example;
    }
}

static void sample_game(void *context, const Game *game, uint64_t hash) {
    (void)hash;
    Samples *samples = context;
    for (NodeId id = game_node(game, NODE_ROOT)->first_child; id != NODE_NONE;
         id = game_node(game, id)->first_child) {
        Example example;
        if (!example_read(game, id, &example) || example.ply <= OPENING_PLIES) {
            continue;
        }
        if (example.player.seconds_left > 0 &&
            example.player.seconds_left < SHORT_OF_TIME_SECONDS) {
            offer(samples, &samples->bands[SHORT_OF_TIME], &example);
            continue;
        }
        example.player.seconds_left = 0;
        for (int i = 0; i < LEVEL_COUNT; i++) {
            if (abs(example.player.rating - LEVELS[i]) <= BAND_REACH) {
                offer(samples, &samples->bands[i], &example);
            }
        }
    }
}

// Sums over positions. A loss is in points of winning chances.
typedef struct {
    int matches;
    double people_loss;
    double level_losses[SPREADS];
} Totals;

static void compare(Engine *engine, const Example *example, int level, Totals *totals) {
    double chances[MOVES_MAX];
    engine_clear(engine);
    level_chances(level, example->player.seconds_left, engine, &example->snapshot, &example->moves,
                  chances);

    // The person's move comes first, and then every other that the level might play.
    MoveList judged = {1, {example->moves.moves[example->played]}};
    double judged_chances[MOVES_MAX] = {chances[example->played]};
    bool is_favourite = true;
    for (int i = 0; i < example->moves.count; i++) {
        is_favourite &= chances[i] <= chances[example->played];
        if (chances[i] > 0 && i != example->played) {
            judged_chances[judged.count] = chances[i];
            judged.moves[judged.count++] = example->moves.moves[i];
        }
    }
    MoveScore scores[MOVES_MAX];
    engine_clear(engine);
    engine_score_moves(engine, &example->snapshot, &judged, JUDGE_PLIES, NULL, scores);
    double best = 0;
    for (int i = 0; i < judged.count; i++) {
        best = fmax(best, score_chances(scores[i].score));
    }
    totals->matches += is_favourite;
    totals->people_loss += best - score_chances(scores[0].score);
    for (int spread = 0; spread < SPREADS; spread++) {
        double total = 0;
        double loss = 0;
        for (int i = 0; i < judged.count; i++) {
            const double weight = pow(judged_chances[i], 1 / SPREAD_FACTORS[spread]);
            total += weight;
            loss += weight * (best - score_chances(scores[i].score));
        }
        totals->level_losses[spread] += loss / total;
    }
}

static void report_band(Engine *engine, const Band *band, int index) {
    const int count = band->examples.count;
    Totals totals = {.people_loss = 1e-9};
    for (int i = 0; i < count; i++) {
        const Example *example = &band->examples.items[i];
        const int own_level = int_max(example->player.rating, LEVEL_LOWEST);
        compare(engine, example, index == SHORT_OF_TIME ? own_level : LEVELS[index], &totals);
    }
    const Phrase name = index == SHORT_OF_TIME ? phrase("under %d s", SHORT_OF_TIME_SECONDS)
                                               : phrase("%d", LEVELS[index]);
    print_line(stdout, "%-10s %9d %6.1f%% %13.2f %8.2f %8.2f %5.2f", name.text, count,
               100.0 * totals.matches / count, totals.people_loss / count,
               totals.level_losses[0] / totals.people_loss,
               totals.level_losses[1] / totals.people_loss,
               totals.level_losses[2] / totals.people_loss);
    fflush(stdout);
}

int train_levels(Invocation *call) {
    const char *size = NULL;
    const Option options[] = {{"--positions", "N", "for each level (3000)", &size}, {0}};
    Samples samples = {.size = 3000, .random = {1}};
    if (!invocation_parse(call, options) ||
        !arguments_int("--positions", size, 1, 100000, &samples.size, &call->error)) {
        return call->status;
    }
    if (!examples_visit_games(call->operands.items[0], sample_game, &samples, &call->error)) {
        return EXIT_BAD_INPUT;
    }
    Engine *engine = engine_create();
    print_line(stdout, "level      positions matched people's loss level/it narrower wider");
    for (int i = 0; i < BAND_COUNT; i++) {
        if (samples.bands[i].examples.count > 0) {
            report_band(engine, &samples.bands[i], i);
        }
        ARRAY_FREE(samples.bands[i].examples);
    }
    engine_destroy(engine);
    return EXIT_DONE;
}
