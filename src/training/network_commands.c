#include "training/commands.h"

#include "base/number.h"
#include "platform/file.h"
#include "platform/system.h"
#include "rules/fen.h"
#include "training/adam.h"
#include "training/generate.h"
#include "training/network_trainer.h"
#include "training/sample_pool.h"

#include <inttypes.h>
#include <limits.h>

#define DEFAULT_TEACHER "/usr/games/stockfish"

enum { BATCH = 16 * TRAINER_CHUNK, MOST_HELD_OUT = 400000, REPORTS = 40 };

// A network is too large for the stack, and a command works on one at a time.
static Network network;

// The embedded one if `path` is NULL.
static bool load_network(const char *path, Error *error) {
    Text bytes = {0};
    if (path == NULL) {
        network = *network_embedded();
    }
    const bool loaded = path == NULL || (file_read(path, 2 * sizeof network, &bytes, error) &&
                                         (network_load(text_view(&bytes), &network, error) ||
                                          error_set(error, "%s: %s", path, error->message)));
    text_free(&bytes);
    return loaded;
}

int train_generate(Invocation *call) {
    const char *seed = NULL, *games = NULL, *nodes = NULL, *samples = NULL, *network_path = NULL;
    const char *teacher = DEFAULT_TEACHER;
    const Option options[] = {
        {"--seed", "N", "a different one for each shard (1)", &seed},
        {"--games", "N", "games in the finished shard (10000)", &games},
        {"--nodes", "N", "nodes for each move (100)", &nodes},
        {"--samples", "N", "walks to try from each move (3)", &samples},
        {"--network", "FILE", "the network that plays (the embedded one)", &network_path},
        {"--teacher", "FILE", "Stockfish 15.1 or 17.1 (" DEFAULT_TEACHER ")", &teacher},
        {0}};
    ShardPlan plan = {.games = 10000, .nodes = 100, .walks = 3, .network = &network};
    int seed_value = 1;
    Error *error = &call->error;
    if (!invocation_parse(call, options) ||
        !arguments_int("--seed", seed, 0, INT_MAX, &seed_value, error) ||
        !arguments_int("--games", games, 1, INT_MAX, &plan.games, error) ||
        !arguments_int("--nodes", nodes, 1, INT_MAX, &plan.nodes, error) ||
        !arguments_int("--samples", samples, 1, 1000, &plan.walks, error)) {
        return call->status;
    }
    plan.path = call->operands.items[0];
    plan.seed = (uint64_t)seed_value;
    plan.teacher = teacher_create(teacher, error);
    const bool done =
        plan.teacher != NULL && load_network(network_path, error) && generate_shard(&plan, error);
    teacher_destroy(plan.teacher);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

// Adds up the loss on the first `count` samples of a file.
static bool add_loss(const char *path, int64_t count, double *total, Error *error) {
    static Sample samples[BATCH];
    for (int64_t first = 0; first < count; first += BATCH) {
        const int some = (int)int64_min(count - first, BATCH);
        if (!samples_read(path, first, some, samples, error)) {
            return false;
        }
        *total += some * network_loss(&network, samples, (size_t)some);
    }
    return true;
}

typedef struct {
    const Operands *shards;
    const char *out;
    int held_out; // The first games of the first shard are kept to validate on.
    int millions;
    int rate_millionths;
    int memory_mib;
    int seed;
} TrainingPlan;

static bool fit(NetworkTrainer *trainer, SamplePool *pool, const TrainingPlan *plan, Error *error) {
    static Sample batch[BATCH];
    const int steps = (int)((int64_t)plan->millions * 1000000 / BATCH);
    const int64_t started_ms = system_now_ms();
    double loss = 0;
    for (int step = 0; step < steps; step++) {
        if (!sample_pool_deal(pool, batch, BATCH, error)) {
            return false;
        }
        const float rate =
            adam_schedule((float)plan->rate_millionths * 1e-6F, (double)step / steps);
        const double batch_loss = network_trainer_step(trainer, batch, BATCH, rate);
        loss += (batch_loss - loss) / int_min(step + 1, 100);
        if ((steps - 1 - step) % (steps / REPORTS + 1) != 0) {
            continue;
        }
        network_trainer_quantise(trainer, &network);
        double held_out_loss = 0;
        if (!add_loss(plan->shards->items[0], plan->held_out, &held_out_loss, error) ||
            !file_replace(plan->out, (StrView){(const char *)&network, sizeof network}, error)) {
            return false;
        }
        fprintf(stderr, "step %d of %d, %.0f s: training loss %.6f, validation loss %.6f\n",
                step + 1, steps, (double)(system_now_ms() - started_ms) / 1000, loss,
                held_out_loss / plan->held_out);
    }
    return true;
}

int train_network(Invocation *call) {
    const char *out = "network.bin", *from = NULL, *millions = NULL, *rate = NULL, *seed = NULL;
    const char *memory = NULL;
    const Option options[] = {
        {"--out", "FILE", "where to write the network (network.bin)", &out},
        {"--from", "FILE", "continue from this network", &from},
        {"--millions", "N", "positions to learn from, in millions (100)", &millions},
        {"--rate", "N", "the highest learning rate, in millionths (2000)", &rate},
        {"--memory", "MIB", "for shuffling positions, best all of them (4096)", &memory},
        {"--seed", "N", "for the first weights and the order (1)", &seed},
        {0}};
    TrainingPlan plan = {&call->operands, .millions = 100, .rate_millionths = 2000,
                         .memory_mib = 4096, .seed = 1};
    Error *error = &call->error;
    if (!invocation_parse(call, options) ||
        !arguments_int("--millions", millions, 1, 1000000, &plan.millions, error) ||
        !arguments_int("--rate", rate, 1, 100000, &plan.rate_millionths, error) ||
        !arguments_int("--memory", memory, 1, POOL_MOST_MIB, &plan.memory_mib, error) ||
        !arguments_int("--seed", seed, 0, INT_MAX, &plan.seed, error)) {
        return call->status;
    }
    int64_t count = 0;
    if (!load_network(from, error) || !samples_count(plan.shards->items[0], &count, error) ||
        !(count >= 100 || error_set(error, "there are too few positions"))) {
        return EXIT_BAD_INPUT;
    }
    plan.out = out;
    plan.held_out = (int)int64_min(count / 50, MOST_HELD_OUT);
    const uint64_t order = (uint64_t)plan.seed;
    SamplePool *pool = sample_pool_create(plan.shards->items, plan.shards->count, plan.held_out,
                                          plan.memory_mib, order, error);
    if (pool == NULL) {
        return EXIT_BAD_INPUT;
    }
    NetworkTrainer *trainer = network_trainer_create(from != NULL ? &network : NULL, order);
    const bool done = fit(trainer, pool, &plan, error);
    sample_pool_destroy(pool);
    network_trainer_destroy(trainer);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

int train_validate(Invocation *call) {
    const char *path = NULL;
    const Option options[] = {
        {"--network", "FILE", "the network to judge (the embedded one)", &path}, {0}};
    if (!invocation_parse(call, options)) {
        return call->status;
    }
    Error *error = &call->error;
    int64_t positions = 0;
    double loss = 0;
    bool done = load_network(path, error);
    for (int i = 0; i < call->operands.count && done; i++) {
        int64_t count = 0;
        done = samples_count(call->operands.items[i], &count, error) &&
               add_loss(call->operands.items[i], count, &loss, error);
        positions += count;
    }
    if (!done || !(positions >= 100 || error_set(error, "there are too few positions"))) {
        return EXIT_BAD_INPUT;
    }
    printf("%" PRId64 " positions, loss %.6f\n", positions, loss / (double)positions);
    return EXIT_DONE;
}

int train_label(Invocation *call) {
    const char *path = DEFAULT_TEACHER;
    const Option options[] = {
        {"--teacher", "FILE", "Stockfish 15.1 or 17.1 (" DEFAULT_TEACHER ")", &path}, {0}};
    if (!invocation_parse(call, options)) {
        return call->status;
    }
    Position position;
    Teacher *teacher = fen_parse(str_view(call->operands.items[0]), false, &position, &call->error)
                           ? teacher_create(path, &call->error)
                           : NULL;
    if (teacher == NULL) {
        return EXIT_BAD_INPUT;
    }
    printf("%+.2f\n", (position.side == WHITE ? 1 : -1) * teacher_pawns(teacher, &position));
    teacher_destroy(teacher);
    return EXIT_DONE;
}
