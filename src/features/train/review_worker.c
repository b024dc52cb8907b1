#include "review_worker.h"

#include "services/preferences.h"
#include "services/seats.h"

enum { LEAST_PLIES = 2 };

static int plies_in(const Game *game) {
    return game_node(game, game_line_end(game, NODE_ROOT))->ply;
}

int review_worker_plies_left(const ReviewWorker *worker) {
    return review_worker_is_free(worker) ? 0 : plies_in(worker->task.game) - worker->task.judged;
}

static void note_pace(ReviewWorker *worker) {
    const int judged = review_judged_count(worker->job.review);
    // Moves that were judged from kept notes took no search.
    if (worker->job.searched_ms > 0) {
        worker->pace->searched_plies += judged - worker->task.judged;
        worker->pace->searched_ms += worker->job.searched_ms;
        worker->job.searched_ms = 0;
    }
    worker->task.judged = judged;
}

static void end_task(ReviewWorker *worker) {
    review_job_discard(&worker->job);
    game_destroy(worker->task.game);
    worker->task = (Task){0};
}

static void file_cards(void *context) {
    ReviewWorker *worker = context;
    Services *services = worker->services;
    const Task *task = &worker->task;
    note_pace(worker);
    // The queue may have been emptied since, here or in another window.
    if (profile_is_queued(services->profile, task->id)) {
        review_file_in_profile(services, worker->job.review, task->game, task->side);
        profile_dequeue(services->profile, task->id);
    }
    end_task(worker);
}

static bool owns_engine(const ReviewWorker *worker) {
    return worker->searches != worker->services->searches;
}

void review_worker_init(ReviewWorker *worker, Services *services, bool has_own_engine, Pace *pace) {
    *worker = (ReviewWorker){.services = services,
                             .searches = has_own_engine ? search_queue_create(&services->host)
                                                        : services->searches,
                             .pace = pace};
    review_job_init_in(worker->searches, &worker->job, services, PRIORITY_BACKGROUND, file_cards,
                       worker);
}

void review_worker_release(ReviewWorker *worker) {
    review_worker_put_back(worker);
    if (owns_engine(worker)) {
        search_queue_destroy(worker->searches);
    }
}

// NULL if the game has gone, or has been taken up again since it ended.
static Game *read_game(const Services *services, QueuedGame *queued) {
    if (!queued->is_my_game) {
        const GameFile file = user_file(services, queued->path.text);
        return game_file_read(&file, &queued->place, false, NULL);
    }
    Game *game = archive_read(queued->path.text, NULL);
    Seat seats[2];
    if (game == NULL || game_result(game) == RESULT_NONE || !seats_from_tags(game, seats) ||
        seats_only_human(seats) < 0) {
        game_destroy(game);
        return NULL;
    }
    queued->side = (Color)seats_only_human(seats);
    return game;
}

static bool claim(ReviewWorker *worker) {
    worker->task.claimed_s = services_wall_seconds(worker->services);
    return profile_claim_queued(worker->services->profile, worker->task.id, worker->task.claimed_s);
}

void review_worker_take(ReviewWorker *worker, QueuedGame queued) {
    Services *services = worker->services;
    Game *game = read_game(services, &queued);
    worker->task = (Task){.game = game, .id = queued.id, .side = queued.side};
    if (game == NULL || plies_in(game) < LEAST_PLIES ||
        profile_knows_game(services->profile, game, queued.side)) {
        profile_dequeue(services->profile, queued.id);
        end_task(worker);
    } else if (claim(worker)) {
        worker->task.notebook_id = notebook_id_of_game(services, game);
        worker->pace->games++;
        worker->pace->plies += plies_in(game);
        review_worker_advance(worker);
    } else {
        end_task(worker);
    }
}

void review_worker_put_back(ReviewWorker *worker) {
    review_worker_check_queue(worker);
    if (!review_worker_is_free(worker)) {
        review_job_drop(&worker->job);
        profile_unclaim_queued(worker->services->profile, worker->task.id);
        end_task(worker);
    }
}

void review_worker_check_queue(ReviewWorker *worker) {
    if (!review_worker_is_free(worker) &&
        !profile_is_queued(worker->services->profile, worker->task.id)) {
        end_task(worker);
    }
}

void review_worker_advance(ReviewWorker *worker) {
    if (review_worker_is_free(worker)) {
        return;
    }
    const Task *task = &worker->task;
    const int64_t claim_age_s = llabs(services_wall_seconds(worker->services) - task->claimed_s);
    if (claim_age_s >= QUEUE_CLAIM_S / 2 && !claim(worker)) {
        review_worker_put_back(worker);
    } else if (review_job_has_rival(&worker->job, task->notebook_id)) {
        review_job_drop(&worker->job);
    } else if (worker->job.review == NULL) {
        review_job_review_game(&worker->job, task->game,
                               review_setup_for(worker->services, 1U << task->side));
    }
    if (worker->job.review != NULL) {
        note_pace(worker);
    }
}

void review_worker_schedule(ReviewWorker *worker) {
    if (!owns_engine(worker)) {
        return;
    }
    search_queue_hold_background(worker->searches,
                                 search_queue_holds_background(worker->services->searches));
    search_queue_schedule(worker->searches);
    if (review_worker_is_free(worker)) {
        search_queue_dismiss_own(worker->searches);
    }
}

void review_worker_poll(ReviewWorker *worker) {
    if (owns_engine(worker)) {
        search_queue_poll(worker->searches);
    }
}
