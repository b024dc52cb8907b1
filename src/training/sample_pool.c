#include "training/sample_pool.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "platform/system.h"

enum { RUN_SAMPLES = 2048, SHUFFLE_AHEAD = 32 };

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
    int room_runs;
    int left;
};

static size_t room_bytes(int runs) {
    return (size_t)runs * RUN_SAMPLES * sizeof(Sample);
}

SamplePool *sample_pool_create(const char *const *paths, int path_count, int held_out,
                               int memory_mib, uint64_t seed, Error *error) {
    const int runs = (int)(((size_t)memory_mib << 20) / room_bytes(1));
    Sample *samples = system_pages_allocate(room_bytes(runs));
    if (samples == NULL) {
        error_format(error, "there is no room for %d MiB of positions", memory_mib);
        return NULL;
    }
    SamplePool *pool = memory_zeroed(1, sizeof *pool);
    *pool = (SamplePool){paths, path_count, held_out, {seed}, {0}, samples, runs, 0};
    return pool;
}

void sample_pool_destroy(SamplePool *pool) {
    ARRAY_FREE(pool->unread);
    system_pages_free(pool->samples, room_bytes(pool->room_runs));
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

// A pass that does not fit is taken in equal parts, each of short runs from all over the files.
static bool refill(SamplePool *pool, Error *error) {
    if (pool->unread.count == 0 && !begin_pass(pool, error)) {
        return false;
    }
    const int refills = (pool->unread.count - 1) / pool->room_runs + 1;
    for (int runs = pool->unread.count / refills; runs > 0; runs--) {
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
