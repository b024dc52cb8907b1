// Deals samples from data files in random order. They need not all fit in memory.
#pragma once
#include "base/error.h"
#include "training/sample.h"

enum { POOL_MOST_MIB = 60000 };

typedef struct SamplePool SamplePool;

// The first `held_out` samples of the first file are never dealt. `paths` must outlast the pool.
// The more memory the better: positions of one game that come close together are learnt by heart.
SamplePool *sample_pool_create(const char *const *paths, int path_count, int held_out,
                               int memory_mib, uint64_t seed, Error *error);
void sample_pool_destroy(SamplePool *pool);

// Each sample comes once before any comes again. Every such pass takes the files as they are then,
// so they may still be growing.
bool sample_pool_deal(SamplePool *pool, Sample *out, int count, Error *error);
