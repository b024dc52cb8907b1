// Training data: Luft plays itself quickly, and the teacher labels walks away from the games.
#pragma once
#include "engine/network.h"
#include "training/teacher.h"

typedef struct {
    const char *path;
    uint64_t seed; // Shards with different seeds are independent.
    int games;
    int nodes; // For each move.
    int walks; // Tried from each move.
    const Network *network;
    Teacher *teacher;
} ShardPlan;

// Continues the file if it exists. However often it is interrupted, the bytes come out the same.
bool generate_shard(const ShardPlan *plan, Error *error);
