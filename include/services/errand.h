// A piece of slow work on a thread of its own. A zeroed Errand is idle.
#pragma once
#include "ai/ai.h"
#include "platform/thread.h"

#include <stdatomic.h>

typedef struct {
    Thread *thread;
    void (*work)(void *context);
    void *context;
    Waker waker;
    atomic_bool cancel; // The work should look at this now and then.
    atomic_bool done;
} Errand;

void errand_start(Errand *errand, void (*work)(void *context), void *context, Waker waker);

static inline bool errand_is_running(const Errand *errand) {
    return errand->thread != NULL;
}

// True once, when the work has ended; what it wrote can then be read.
bool errand_collect(Errand *errand);

// Cancels the work and waits for it.
void errand_stop(Errand *errand);
