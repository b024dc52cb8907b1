// Threads and their locks. Failing to create one aborts, except where it says otherwise.
#pragma once
#include <stdbool.h>

typedef struct Thread Thread;

// A mutex with its one condition variable.
typedef struct Monitor Monitor;

// The stack is 8 MiB on every system, which the deepest search needs.
Thread *thread_start(void (*run)(void *context), void *context);

// The same, but NULL if the system has no room for it.
Thread *thread_try_start(void (*run)(void *context), void *context);

// Waits for the thread and releases it. NULL is allowed.
void thread_join(Thread *thread);

// Runs on `count` threads at once, the caller's among them, or on as many as there is room for.
void thread_run_many(int count, void (*run)(void *context), void *context);

Monitor *monitor_create(void);
void monitor_destroy(Monitor *monitor);
void monitor_lock(Monitor *monitor);
void monitor_unlock(Monitor *monitor);

// The lock must be held. It can return early, so wait in a loop.
void monitor_wait(Monitor *monitor);
void monitor_notify_all(Monitor *monitor);

// One lock for the whole process, for a library that keeps its state in globals.
void thread_lock_process(void);
void thread_unlock_process(void);
