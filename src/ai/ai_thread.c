// A search runs for as long as `wanted` holds its number. No stop flag is ever reset, so a cancel
// that comes before the search has begun cannot be lost.
#include "ai/thinker.h"

#include "platform/system.h"
#include "platform/thread.h"

#include <stdatomic.h>

enum { PROGRESS_INTERVAL_MS = 100 };

typedef struct {
    Ai ai;
    Waker waker;
    Thinker *thinker;
    Thread *thread;
    RequestId issued; // Main thread only.
    _Atomic RequestId wanted;
    _Atomic RequestId hurried;
    atomic_bool wants_progress;
    atomic_bool closing;

    Monitor *monitor; // Guards the next three.
    RequestId queued;
    AiRequest request;
    AiReport mailbox;

    RequestId running; // AI thread only, like the next two.
    int64_t published_ms;
    AiReport published;
} AiThread;

static bool is_closing(void *context) {
    return atomic_load(&((AiThread *)context)->closing);
}

static bool should_stop(void *context) {
    AiThread *self = context;
    return atomic_load(&self->wanted) != self->running ||
           atomic_load(&self->hurried) == self->running;
}

static void publish(AiThread *self, const AiReport *report) {
    monitor_lock(self->monitor);
    self->mailbox = *report;
    self->mailbox.id = self->running;
    monitor_unlock(self->monitor);
    if (atomic_load(&self->wanted) == self->running) {
        self->waker.call(self->waker.context);
    }
}

static void on_progress(void *context, const AiReport *report) {
    AiThread *self = context;
    const bool is_news = report->nodes != self->published.nodes ||
                         report->depth != self->published.depth ||
                         report->line_count != self->published.line_count;
    if (is_news && report->line_count > 0 && atomic_load(&self->wants_progress) &&
        system_now_ms() - self->published_ms >= PROGRESS_INTERVAL_MS) {
        self->published_ms = system_now_ms();
        self->published = *report;
        publish(self, report);
    }
}

static bool take_request(AiThread *self, AiRequest *out) {
    monitor_lock(self->monitor);
    while (self->queued == REQUEST_NONE && !is_closing(self)) {
        monitor_wait(self->monitor);
    }
    *out = self->request;
    self->running = self->queued;
    self->queued = REQUEST_NONE;
    monitor_unlock(self->monitor);
    return !is_closing(self);
}

static void serve(void *context) {
    AiThread *self = context;
    AiRequest request;
    while (take_request(self, &request)) {
        if (atomic_load(&self->wanted) == self->running) {
            AiReport report;
            self->published = (AiReport){0};
            thinker_answer(self->thinker, &request, &report);
            publish(self, &report);
        }
    }
    // A child process has to end on the thread that started it.
    thinker_destroy(self->thinker);
}

static RequestId start(Ai *ai, const AiRequest *request) {
    AiThread *self = (AiThread *)ai;
    atomic_store(&self->wanted, ++self->issued);
    atomic_store(&self->wants_progress, request->wants_progress);
    monitor_lock(self->monitor);
    self->queued = self->issued;
    self->request = *request;
    monitor_notify_all(self->monitor);
    monitor_unlock(self->monitor);
    if (self->thread == NULL) {
        self->thread = thread_start(serve, self);
    }
    return self->issued;
}

static void cancel(Ai *ai) {
    atomic_store(&((AiThread *)ai)->wanted, REQUEST_NONE);
}

static void hurry(Ai *ai) {
    atomic_store(&((AiThread *)ai)->hurried, ((AiThread *)ai)->issued);
}

static void watch(Ai *ai, bool wants_progress) {
    atomic_store(&((AiThread *)ai)->wants_progress, wants_progress);
}

static bool poll(Ai *ai, AiReport *out) {
    AiThread *self = (AiThread *)ai;
    monitor_lock(self->monitor);
    const bool is_wanted =
        self->mailbox.id != REQUEST_NONE && self->mailbox.id == atomic_load(&self->wanted);
    if (is_wanted) {
        *out = self->mailbox;
    }
    self->mailbox.id = REQUEST_NONE;
    monitor_unlock(self->monitor);
    return is_wanted;
}

static void destroy(Ai *ai) {
    AiThread *self = (AiThread *)ai;
    cancel(ai);
    monitor_lock(self->monitor);
    atomic_store(&self->closing, true);
    monitor_notify_all(self->monitor);
    monitor_unlock(self->monitor);
    if (self->thread != NULL) {
        thread_join(self->thread);
    } else {
        thinker_destroy(self->thinker);
    }
    monitor_destroy(self->monitor);
    free(self);
}

Ai *ai_create(const EngineSpec *spec, Waker waker) {
    AiThread *self = memory_zeroed(1, sizeof *self);
    self->ai = (Ai){start, cancel, hurry, watch, poll, destroy};
    self->waker = waker;
    self->monitor = monitor_create();
    self->thinker = thinker_create(spec, (UciListener){.context = self,
                                                       .should_stop = should_stop,
                                                       .should_abandon = is_closing,
                                                       .on_report = on_progress});
    return &self->ai;
}
