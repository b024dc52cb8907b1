#include "training/commands.h"

#include "base/random.h"
#include "platform/file.h"
#include "platform/system.h"
#include "rules/fen.h"
#include "training/adam.h"
#include "training/generate.h"
#include "training/network_trainer.h"

#include <limits.h>

#define DEFAULT_TEACHER "/usr/games/stockfish"

// The embedded network if `path` is NULL.
static bool load_network(const char *path, Network *out, Error *error) {
    Text bytes = {0};
    if (path == NULL) {
        *out = *network_embedded();
    }
    const bool loaded = path == NULL || (file_read(path, 2 * sizeof *out, &bytes, error) &&
                                         (network_load(text_view(&bytes), out, error) ||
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
    Network network;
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
    const bool done = plan.teacher != NULL && load_network(network_path, &network, error) &&
                      generate_shard(&plan, error);
    teacher_destroy(plan.teacher);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

typedef struct {
    Sample *samples;
    size_t count;
    size_t bytes;
} Dataset;

static bool load_shard(const char *path, Dataset *data, Error *error) {
    FILE *file = file_open(path, "rb", error);
    if (file == NULL) {
        return false;
    }
    const size_t first = data->count;
    data->count +=
        fread(data->samples + first, sizeof(Sample), data->bytes / sizeof(Sample) - first, file);
    fclose(file);
    for (size_t i = first; i < data->count; i++) {
        if (!sample_is_valid(&data->samples[i])) {
            return error_set(error, "%s: position %zu is damaged", path, i - first + 1);
        }
    }
    return true;
}

static bool load_dataset(const Operands *paths, Dataset *data, Error *error) {
    data->bytes = sizeof(Sample);
    for (int i = 0; i < paths->count; i++) {
        data->bytes += (size_t)file_info(paths->items[i]).size;
    }
    data->samples = system_pages_allocate(data->bytes);
    if (data->samples == NULL) {
        return error_set(error, "the data does not fit in memory");
    }
    for (int i = 0; i < paths->count; i++) {
        if (!load_shard(paths->items[i], data, error)) {
            return false;
        }
    }
    return data->count >= 100 || error_set(error, "there are too few positions");
}

// Every pass visits each sample once, in a new order: the stride is a prime larger than any count.
static void fill_batch(const Dataset *data, size_t count, uint64_t seed, uint64_t first,
                       Sample *batch) {
    static const uint64_t PRIMES[] = {4294967291, 4294967279, 4294967231,
                                      4294967197, 3267000013, 2860486313};
    for (uint64_t n = first; n < first + TRAINER_BATCH; n++) {
        const uint64_t pass = n / count;
        const uint64_t offset = random_from_pair(seed, pass).state % count;
        batch[n - first] =
            data->samples[(n % count * PRIMES[pass % COUNT_OF(PRIMES)] + offset) % count];
    }
}

// The last games are kept out of training, to validate on.
static bool fit(NetworkTrainer *trainer, const Dataset *data, uint64_t seed, int millions,
                float rate, const char *path, Error *error) {
    const size_t held_out = data->count / 50 < 200000 ? data->count / 50 : 200000;
    const int steps = (int)((int64_t)millions * 1000000 / TRAINER_BATCH);
    const int interval = steps / 20 + 1;
    const int64_t started_ms = system_now_ms();
    Sample batch[TRAINER_BATCH];
    Network network;
    double loss = 0;
    for (int step = 0; step < steps; step++) {
        fill_batch(data, data->count - held_out, seed, (uint64_t)step * TRAINER_BATCH, batch);
        const double batch_loss =
            network_trainer_step(trainer, batch, adam_schedule(rate, (double)step / steps));
        loss = step == 0 ? batch_loss : 0.99 * loss + 0.01 * batch_loss;
        if ((steps - 1 - step) % interval == 0) {
            network_trainer_quantise(trainer, &network);
            fprintf(stderr, "step %d of %d, %.0f s: training loss %.6f, validation loss %.6f\n",
                    step + 1, steps, (double)(system_now_ms() - started_ms) / 1000, loss,
                    network_loss(&network, data->samples + data->count - held_out, held_out));
            if (!file_replace(path, (StrView){(const char *)&network, sizeof network}, error)) {
                return false;
            }
        }
    }
    return true;
}

int train_network(Invocation *call) {
    const char *out = "network.bin", *from = NULL, *millions = NULL, *rate = NULL, *seed = NULL;
    const Option options[] = {
        {"--out", "FILE", "where to write the network (network.bin)", &out},
        {"--from", "FILE", "continue from this network", &from},
        {"--millions", "N", "positions to learn from, in millions (100)", &millions},
        {"--rate", "N", "the highest learning rate, in millionths (2000)", &rate},
        {"--seed", "N", "for the first weights and the order (1)", &seed},
        {0}};
    int million_count = 100, rate_millionths = 2000, seed_value = 1;
    Error *error = &call->error;
    if (!invocation_parse(call, options) ||
        !arguments_int("--millions", millions, 1, 1000000, &million_count, error) ||
        !arguments_int("--rate", rate, 1, 100000, &rate_millionths, error) ||
        !arguments_int("--seed", seed, 0, INT_MAX, &seed_value, error)) {
        return call->status;
    }
    Network start;
    Dataset data = {0};
    bool done = load_network(from, &start, error) && load_dataset(&call->operands, &data, error);
    if (done) {
        NetworkTrainer *trainer =
            network_trainer_create(from != NULL ? &start : NULL, (uint64_t)seed_value);
        done = fit(trainer, &data, (uint64_t)seed_value, million_count,
                   (float)rate_millionths * 1e-6F, out, error);
        network_trainer_destroy(trainer);
    }
    system_pages_free(data.samples, data.bytes);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

int train_validate(Invocation *call) {
    const char *path = NULL;
    const Option options[] = {
        {"--network", "FILE", "the network to judge (the embedded one)", &path}, {0}};
    if (!invocation_parse(call, options)) {
        return call->status;
    }
    Network network;
    Dataset data = {0};
    const bool done = load_network(path, &network, &call->error) &&
                      load_dataset(&call->operands, &data, &call->error);
    if (done) {
        printf("%zu positions, loss %.6f\n", data.count,
               network_loss(&network, data.samples, data.count));
    }
    system_pages_free(data.samples, data.bytes);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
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
