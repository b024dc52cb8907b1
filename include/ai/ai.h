// A computer player or analyst on a thread of its own: Luft's engine, or another over UCI.
// Every function here belongs to the main thread, and only ai_destroy() waits.
#pragma once
#include "ai/engine_spec.h"
#include "opponents/opponent.h"

// Never reused, so a reply to an undone move cannot pass for a reply to the same position later.
typedef uint64_t RequestId;
enum { REQUEST_NONE = 0, AI_MOST_LINES = 5 };

typedef struct {
    Snapshot snapshot;
    SearchLimits limits;
    int64_t other_clock_ms;
    int64_t other_increment_ms;
    Opponent opponent; // For Luft's own engine.
    Path tablebases; // Likewise. It stands in for the one in `limits`, which would not outlive the
                     // request.
    int threads;
    int hash_mib;
    uint64_t game_number; // A new one clears what the engine has learnt.
    bool wants_progress;
    // If not 0, Luft reports what people of this rating would play, in place of a search.
    int human_rating;
} AiRequest;

// Each report is complete in itself, so a newer one can replace it unread.
typedef struct {
    RequestId id;
    bool is_final;
    bool has_failed;
    Error error;
    Choice choice; // Once final.
    int depth;
    uint64_t nodes;
    int64_t time_ms;
    Move trying;
    int line_count;
    Candidate lines[AI_MOST_LINES]; // Best first; scores are for the side to move.
    int busiest_count;
    Candidate busiest[AI_MOST_LINES]; // The moves that took the most nodes.
    MoveList moves;                   // For a request with a human rating: all the legal ones,
    uint8_t percents[MOVES_MAX];      // and how often people play each.
} AiReport;

typedef struct Ai Ai;

// Tests put a scripted player behind the same table.
struct Ai {
    RequestId (*start)(Ai *ai, const AiRequest *request);
    void (*cancel)(Ai *ai);
    void (*hurry)(Ai *ai);
    void (*watch)(Ai *ai, bool wants_progress);
    bool (*poll)(Ai *ai, AiReport *out);
    void (*destroy)(Ai *ai);
};

// Called from any thread when there is something to poll.
typedef struct {
    void (*call)(void *context);
    void *context;
} Waker;

// Luft's own engine if `spec` is NULL. Nothing is started or allocated until the first request.
Ai *ai_create(const EngineSpec *spec, Waker waker);

// Cancels any earlier request.
static inline RequestId ai_start(Ai *ai, const AiRequest *request) {
    return ai->start(ai, request);
}

static inline void ai_cancel(Ai *ai) {
    ai->cancel(ai);
}

// Ends the search now, and lets its result count.
static inline void ai_hurry(Ai *ai) {
    ai->hurry(ai);
}

// Turns progress reports on or off for the running request. They come at most ten times a second.
static inline void ai_watch(Ai *ai, bool wants_progress) {
    ai->watch(ai, wants_progress);
}

// The newest unread report, if it belongs to the request that is still wanted.
static inline bool ai_poll(Ai *ai, AiReport *out) {
    return ai->poll(ai, out);
}

static inline void ai_destroy(Ai *ai) {
    if (ai != NULL) {
        ai->destroy(ai);
    }
}

// The request that gives Luft's best judgement of a position, without limits.
AiRequest ai_request_for(const Snapshot *snapshot);
