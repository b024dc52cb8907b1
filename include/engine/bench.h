// A fixed set of searches. Its node count is the engine's signature; its speed is the benchmark.
#pragma once
#include "engine/engine.h"

enum { BENCH_DEPTH = 13 };

// Searches every position from a cleared state, and returns the nodes.
uint64_t bench_run(Engine *engine, int depth);
