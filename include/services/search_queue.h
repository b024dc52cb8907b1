// One engine for everything but the opponent's moves. After every change it asks its customers
// what they want, and the most urgent takes over; the others come back later. It knows none of
// them.
#pragma once
#include "services/host.h"

typedef struct SearchQueue SearchQueue;

// Most urgent first.
typedef enum {
    PRIORITY_BLOCKING, // The board waits for it.
    PRIORITY_ASKED,    // A short answer to a question.
    PRIORITY_ON_SHOW,  // It goes on for as long as it is looked at.
    PRIORITY_AWAITED,  // Long work with a progress bar.
    PRIORITY_BACKGROUND
} SearchPriority;

typedef struct {
    SearchPriority priority;
    // 0 if it wants no search. When the number changes, the running search is of no more use.
    uint64_t (*subject)(const void *context);
    // Returns the engine to ask, or NULL for Luft's own.
    const EngineSpec *(*next_request)(void *context, AiRequest *out);
    // Unfinished reports come only if the request wants progress.
    void (*on_report)(void *context, const AiReport *report);
    void *context;
} SearchCustomer;

// Borrows `host`.
SearchQueue *search_queue_create(const Host *host);
void search_queue_destroy(SearchQueue *queue);
void search_queue_add(SearchQueue *queue, SearchCustomer customer);

void search_queue_schedule(SearchQueue *queue);

// Call it straight after scheduling. Returns whether a report came.
bool search_queue_poll(SearchQueue *queue);

// While the opponent thinks, background work would take time from it.
void search_queue_hold_background(SearchQueue *queue, bool is_held);
bool search_queue_holds_background(const SearchQueue *queue);

// Frees the thread and the memory of Luft's own engine, until it is next needed.
void search_queue_dismiss_own(SearchQueue *queue);

// Ends the program of another engine, whose options may have changed.
void search_queue_dismiss_guest(SearchQueue *queue);

// Whether the user is waiting for what is being searched.
bool search_queue_is_busy(const SearchQueue *queue);
