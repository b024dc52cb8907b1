// MinGW has pthreads too, so this file serves both systems.
#include "platform/thread.h"

#include "base/memory.h"

#include <pthread.h>

struct Thread {
    pthread_t handle;
    void (*run)(void *context);
    void *context;
};

struct Monitor {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
};

static void must_succeed(int status) {
    if (status != 0) {
        abort();
    }
}

static void *thread_main(void *argument) {
    const Thread *thread = argument;
    thread->run(thread->context);
    return NULL;
}

Thread *thread_try_start(void (*run)(void *context), void *context) {
    Thread *thread = memory_zeroed(1, sizeof *thread);
    thread->run = run;
    thread->context = context;
    pthread_attr_t attributes;
    must_succeed(pthread_attr_init(&attributes));
    must_succeed(pthread_attr_setstacksize(&attributes, (size_t)8 << 20));
    if (pthread_create(&thread->handle, &attributes, thread_main, thread) != 0) {
        free(thread);
        thread = NULL;
    }
    pthread_attr_destroy(&attributes);
    return thread;
}

Thread *thread_start(void (*run)(void *context), void *context) {
    Thread *thread = thread_try_start(run, context);
    must_succeed(thread == NULL);
    return thread;
}

void thread_join(Thread *thread) {
    if (thread != NULL) {
        pthread_join(thread->handle, NULL);
        free(thread);
    }
}

void thread_run_many(int count, void (*run)(void *context), void *context) {
    Thread *thread = count > 1 ? thread_try_start(run, context) : NULL;
    if (thread == NULL) {
        run(context);
    } else {
        thread_run_many(count - 1, run, context);
        thread_join(thread);
    }
}

Monitor *monitor_create(void) {
    Monitor *monitor = memory_zeroed(1, sizeof *monitor);
    must_succeed(pthread_mutex_init(&monitor->mutex, NULL));
    must_succeed(pthread_cond_init(&monitor->condition, NULL));
    return monitor;
}

void monitor_destroy(Monitor *monitor) {
    pthread_cond_destroy(&monitor->condition);
    pthread_mutex_destroy(&monitor->mutex);
    free(monitor);
}

void monitor_lock(Monitor *monitor) {
    pthread_mutex_lock(&monitor->mutex);
}

void monitor_unlock(Monitor *monitor) {
    pthread_mutex_unlock(&monitor->mutex);
}

void monitor_wait(Monitor *monitor) {
    pthread_cond_wait(&monitor->condition, &monitor->mutex);
}

void monitor_notify_all(Monitor *monitor) {
    pthread_cond_broadcast(&monitor->condition);
}

static pthread_mutex_t process_mutex = PTHREAD_MUTEX_INITIALIZER;

void thread_lock_process(void) {
    must_succeed(pthread_mutex_lock(&process_mutex));
}

void thread_unlock_process(void) {
    must_succeed(pthread_mutex_unlock(&process_mutex));
}
