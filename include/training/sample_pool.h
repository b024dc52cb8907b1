// Deals samples from data files in random order, holding only a part of them in memory.
#pragma once
#include "base/error.h"
#include "training/sample.h"

typedef struct SamplePool SamplePool;

// The first `held_out` samples of the first file are never dealt. `paths` must outlast the pool.
SamplePool *sample_pool_create(const char *const *paths, int path_count, int held_out,
                               uint64_t seed);
void sample_pool_destroy(SamplePool *pool);

// Each sample comes once before any comes again. Every such pass takes the files as they are then,
// so they may still be growing.
bool sample_pool_deal(SamplePool *pool, Sample *out, int count, Error *error);
