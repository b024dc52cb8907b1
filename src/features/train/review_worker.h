// Reviews one of the profile's queued games at a time, and files it.
#pragma once
#include "services/review_job.h"

// What the workers have done, for telling how long the rest will take.
typedef struct {
    int games;     // Taken up.
    int64_t plies; // In those games.
    int64_t searched_plies;
    int64_t searched_ms;
} Pace;

typedef struct {
    Game *game;
    int64_t id; // In the queue.
    Color side;
    uint64_t notebook_id;
    int64_t claimed_s;
    int judged; // The moves that need no more searching.
} Task;

typedef struct {
    Services *services;
    SearchQueue *searches; // The shared one, or one of its own.
    ReviewJob job;
    Task task; // Its game is NULL while there is none.
    Pace *pace;
} ReviewWorker;

// Neither `worker` nor `pace` may move.
void review_worker_init(ReviewWorker *worker, Services *services, bool has_own_engine, Pace *pace);
void review_worker_release(ReviewWorker *worker);

static inline bool review_worker_is_free(const ReviewWorker *worker) {
    return worker->task.game == NULL;
}

// Claims the game, or takes it off the queue if it needs no review. The worker may be free again
// at once.
void review_worker_take(ReviewWorker *worker, QueuedGame queued);

// Leaves its game in the queue for anyone, with what has been searched so far.
void review_worker_put_back(ReviewWorker *worker);

// Gives up a game that is no longer in the queue.
void review_worker_check_queue(ReviewWorker *worker);

// Holds on to its claim, and stands back while the same game is being reviewed on a board.
void review_worker_advance(ReviewWorker *worker);

// These two run an engine of its own, which exists only while it has a game.
void review_worker_schedule(ReviewWorker *worker);
void review_worker_poll(ReviewWorker *worker);

int review_worker_plies_left(const ReviewWorker *worker);
