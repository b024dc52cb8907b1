// Fits the evaluation network to samples.
#pragma once
#include "engine/network.h"
#include "training/sample.h"

enum { TRAINER_CHUNK = 2048 };

typedef struct NetworkTrainer NetworkTrainer;

// Starts from `network`, or from random weights if that is NULL.
NetworkTrainer *network_trainer_create(const Network *network, uint64_t seed);
void network_trainer_destroy(NetworkTrainer *trainer);

// `count` is a multiple of TRAINER_CHUNK. Returns the samples' mean loss before the step.
double network_trainer_step(NetworkTrainer *trainer, const Sample *batch, int count, float rate);

void network_trainer_quantise(const NetworkTrainer *trainer, Network *out);

// The mean squared error of the expected result (0 to 1), as the engine's own arithmetic gives it.
double network_loss(const Network *network, const Sample *samples, size_t count);
