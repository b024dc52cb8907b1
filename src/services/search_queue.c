// Invariant: an engine is searching exactly while `current` names a customer.
#include "services/search_queue.h"

enum { NOBODY = -1 };

struct SearchQueue {
    const Host *host;
    ARRAY(SearchCustomer) customers;
    Ai *own;
    Ai *guest; // Another engine.
    EngineSpec guest_spec;
    Ai *working;
    int current;
    uint64_t subject;
    bool wants_progress;
    bool holds_background;
};

SearchQueue *search_queue_create(const Host *host) {
    SearchQueue *queue = memory_zeroed(1, sizeof *queue);
    queue->host = host;
    queue->current = NOBODY;
    return queue;
}

void search_queue_destroy(SearchQueue *queue) {
    ai_destroy(queue->own);
    ai_destroy(queue->guest);
    ARRAY_FREE(queue->customers);
    free(queue);
}

void search_queue_add(SearchQueue *queue, SearchCustomer customer) {
    ARRAY_PUSH(queue->customers, customer);
}

static void stop(SearchQueue *queue) {
    if (queue->working != NULL) {
        ai_cancel(queue->working);
    }
    queue->working = NULL;
    queue->current = NOBODY;
}

void search_queue_dismiss_guest(SearchQueue *queue) {
    if (queue->working == queue->guest) {
        stop(queue);
    }
    ai_destroy(queue->guest);
    queue->guest = NULL;
}

void search_queue_dismiss_own(SearchQueue *queue) {
    if (queue->working == queue->own) {
        stop(queue);
    }
    ai_destroy(queue->own);
    queue->own = NULL;
}

static bool start_alike(const EngineSpec *a, const EngineSpec *b) {
    return strcmp(a->name, b->name) == 0 && strcmp(a->program.text, b->program.text) == 0 &&
           strcmp(a->arguments, b->arguments) == 0 && strcmp(a->options, b->options) == 0;
}

// Another engine gets its options only as it starts.
static Ai *engine_for(SearchQueue *queue, const EngineSpec *spec) {
    if (spec != NULL && !start_alike(spec, &queue->guest_spec)) {
        search_queue_dismiss_guest(queue);
        queue->guest_spec = *spec;
    }
    Ai **ai = spec != NULL ? &queue->guest : &queue->own;
    if (*ai == NULL) {
        *ai = host_create_ai(queue->host, spec);
    }
    return *ai;
}

// Among equals, the one that joined first.
static int most_urgent(const SearchQueue *queue) {
    int best = NOBODY;
    for (int i = 0; i < queue->customers.count; i++) {
        const SearchCustomer *customer = &queue->customers.items[i];
        const bool is_held = queue->holds_background && customer->priority == PRIORITY_BACKGROUND;
        const bool comes_first =
            best == NOBODY || customer->priority < queue->customers.items[best].priority;
        if (!is_held && comes_first && customer->subject(customer->context) != 0) {
            best = i;
        }
    }
    return best;
}

void search_queue_schedule(SearchQueue *queue) {
    const int next = most_urgent(queue);
    if (next == NOBODY) {
        stop(queue);
        return;
    }
    const SearchCustomer *customer = &queue->customers.items[next];
    const uint64_t subject = customer->subject(customer->context);
    if (next == queue->current && subject == queue->subject) {
        return;
    }
    stop(queue);
    AiRequest request;
    queue->working = engine_for(queue, customer->next_request(customer->context, &request));
    queue->current = next;
    queue->subject = subject;
    queue->wants_progress = request.wants_progress;
    ai_start(queue->working, &request);
}

bool search_queue_poll(SearchQueue *queue) {
    AiReport report;
    if (queue->current == NOBODY || !ai_poll(queue->working, &report)) {
        return false;
    }
    const SearchCustomer *customer = &queue->customers.items[queue->current];
    if (report.is_final) {
        stop(queue);
    }
    if (report.is_final || queue->wants_progress) {
        customer->on_report(customer->context, &report);
    }
    return true;
}

void search_queue_hold_background(SearchQueue *queue, bool is_held) {
    queue->holds_background = is_held;
}

bool search_queue_holds_background(const SearchQueue *queue) {
    return queue->holds_background;
}

bool search_queue_is_busy(const SearchQueue *queue) {
    if (queue->current == NOBODY) {
        return false;
    }
    const SearchPriority priority = queue->customers.items[queue->current].priority;
    return priority != PRIORITY_ON_SHOW && priority != PRIORITY_BACKGROUND;
}
