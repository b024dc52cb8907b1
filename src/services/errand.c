#include "services/errand.h"

static void run(void *context) {
    Errand *errand = context;
    errand->work(errand->context);
    atomic_store(&errand->done, true);
    errand->waker.call(errand->waker.context);
}

void errand_start(Errand *errand, void (*work)(void *context), void *context, Waker waker) {
    errand_stop(errand);
    errand->work = work;
    errand->context = context;
    errand->waker = waker;
    atomic_store(&errand->cancel, false);
    atomic_store(&errand->done, false);
    errand->thread = thread_start(run, errand);
}

bool errand_collect(Errand *errand) {
    const bool ended = errand_is_running(errand) && atomic_load(&errand->done);
    if (ended) {
        errand_stop(errand);
    }
    return ended;
}

void errand_stop(Errand *errand) {
    atomic_store(&errand->cancel, true);
    thread_join(errand->thread);
    errand->thread = NULL;
}
