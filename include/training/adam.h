// The Adam optimiser, with weight decay and a limit on each weight.
#pragma once
#include <stddef.h>

typedef struct {
    float *weights;
    float *gradients;
    float *means;
    float *squares;
    size_t count;
    int steps;
} Adam;

// All zero, and aligned to 64 bytes.
void adam_init(Adam *adam, size_t count);
void adam_free(Adam *adam);

// Applies the gradients and clears them.
void adam_step(Adam *adam, float rate, float decay, float limit);

// Rises over the first hundredth of training, then falls in a straight line to nearly nothing.
float adam_schedule(float peak_rate, double progress);
