#include "training/sample_pool.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "platform/file.h"

// Neighbours in a file are alike, so short runs from all over the files are mixed: 256 MiB of them.
enum { RUN_SAMPLES = 2048, POOL_RUNS = 4096, SHUFFLE_AHEAD = 16 };

typedef struct {
    const char *path;
    int64_t first;
    int count;
} Run;

struct SamplePool {
    const char *const *paths;
    int path_count;
    int held_out;
    Random random;
    ARRAY(Run) unread;
    Sample *samples;
    int left;
};

SamplePool *sample_pool_create(const char *const *paths, int path_count, int held_out,
                               uint64_t seed) {
    SamplePool *pool = memory_zeroed(1, sizeof *pool);
    *pool = (SamplePool){paths, path_count, held_out, {seed}, {0}, NULL, 0};
    return pool;
}

void sample_pool_destroy(SamplePool *pool) {
    ARRAY_FREE(pool->unread);
    free(pool->samples);
    free(pool);
}

static bool begin_pass(SamplePool *pool, Error *error) {
    for (int i = 0; i < pool->path_count; i++) {
        int64_t count = 0;
        if (!samples_count(pool->paths[i], &count, error)) {
            return false;
        }
        for (int64_t first = i == 0 ? pool->held_out : 0; first < count; first += RUN_SAMPLES) {
            ARRAY_PUSH(pool->unread,
                       (Run){pool->paths[i], first, (int)int64_min(count - first, RUN_SAMPLES)});
        }
    }
    const size_t room = (size_t)int_clamp(pool->unread.count, 1, POOL_RUNS) * RUN_SAMPLES;
    pool->samples = memory_resize(pool->samples, room * sizeof(Sample));
    return pool->unread.count > 0 || error_set(error, "there are too few positions");
}

// The places to swap with are drawn some turns ahead, so that memory has time to fetch them.
static void shuffle(Sample *samples, int count, Random *random) {
    int places[SHUFFLE_AHEAD] = {0};
    for (int i = -SHUFFLE_AHEAD; i < count; i++) {
        int *place = &places[(i + SHUFFLE_AHEAD) % SHUFFLE_AHEAD];
        if (i >= 0) {
            const Sample sample = samples[i];
            samples[i] = samples[*place];
            samples[*place] = sample;
        }
        *place = random_below(random, int_min(i + SHUFFLE_AHEAD + 1, count));
        __builtin_prefetch(&samples[*place]);
    }
}

static bool refill(SamplePool *pool, Error *error) {
    if (pool->unread.count == 0 && !begin_pass(pool, error)) {
        return false;
    }
    for (int i = 0; i < POOL_RUNS && pool->unread.count > 0; i++) {
        Run *run = &pool->unread.items[random_below(&pool->random, pool->unread.count)];
        if (!samples_read(run->path, run->first, run->count, pool->samples + pool->left, error)) {
            return false;
        }
        pool->left += run->count;
        *run = pool->unread.items[--pool->unread.count];
    }
    shuffle(pool->samples, pool->left, &pool->random);
    return true;
}

bool sample_pool_deal(SamplePool *pool, Sample *out, int count, Error *error) {
    for (int i = 0; i < count; i++) {
        if (pool->left == 0 && !refill(pool, error)) {
            return false;
        }
        out[i] = pool->samples[--pool->left];
    }
    return true;
}
