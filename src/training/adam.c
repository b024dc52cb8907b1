#include "training/adam.h"

#include "platform/system.h"

#include <math.h>
#include <stdlib.h>

static size_t padded(size_t count) {
    return (count + 15) / 16 * 16;
}

void adam_init(Adam *adam, size_t count) {
    const size_t stride = padded(count);
    float *block = system_pages_allocate(4 * stride * sizeof(float));
    if (block == NULL) {
        abort();
    }
    *adam = (Adam){block, block + stride, block + 2 * stride, block + 3 * stride, count, 0};
}

void adam_free(Adam *adam) {
    system_pages_free(adam->weights, 4 * padded(adam->count) * sizeof(float));
}

void adam_step(Adam *adam, float rate, float decay, float limit) {
    float *restrict weights = adam->weights;
    float *restrict gradients = adam->gradients;
    float *restrict means = adam->means;
    float *restrict squares = adam->squares;
    adam->steps++;
    const float step =
        rate * sqrtf(1 - powf(0.999F, (float)adam->steps)) / (1 - powf(0.9F, (float)adam->steps));
    for (size_t i = 0; i < adam->count; i++) {
        // The tiny constant keeps unused weights' averages from decaying into slow subnormals.
        const float gradient = gradients[i] + 1e-15F;
        means[i] = 0.9F * means[i] + 0.1F * gradient;
        squares[i] = 0.999F * squares[i] + 0.001F * gradient * gradient;
        const float moved =
            weights[i] * (1 - rate * decay) - step * means[i] / (sqrtf(squares[i]) + 1e-6F);
        weights[i] = fminf(fmaxf(moved, -limit), limit);
        gradients[i] = 0;
    }
}

float adam_schedule(float peak_rate, double progress) {
    return peak_rate * (float)fmin(0.01 + 100 * progress, 1.003 - progress);
}
