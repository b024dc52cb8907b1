#include "card_maker.h"

#include "platform/system.h"

enum {
    LONGEST_TURN_MS = 10,
    // Another window may put its games back, or be killed.
    LOOK_AGAIN_MS = 10 * SECOND_MS,
    // Fewer say too little about the pace.
    LEAST_TIMED_PLIES = 20
};

void card_maker_init(CardMaker *maker, Services *services) {
    *maker = (CardMaker){.services = services,
                         .worker_count = int_max(services->host.core_count - 1, 1)};
    maker->workers = memory_zeroed((size_t)maker->worker_count, sizeof *maker->workers);
    for (int i = 0; i < maker->worker_count; i++) {
        review_worker_init(&maker->workers[i], services, i > 0, &maker->pace);
    }
}

static void for_each_worker(CardMaker *maker, void (*step)(ReviewWorker *worker)) {
    for (int i = 0; i < maker->worker_count; i++) {
        step(&maker->workers[i]);
    }
}

void card_maker_release(CardMaker *maker) {
    for_each_worker(maker, review_worker_release);
    free(maker->workers);
}

void card_maker_update(CardMaker *maker) {
    for_each_worker(maker, review_worker_poll);
}

// The queued games that no worker here has.
static int games_untaken(const CardMaker *maker) {
    int games = maker->services->standing.queued_games;
    for (int i = 0; i < maker->worker_count; i++) {
        games -= !review_worker_is_free(&maker->workers[i]);
    }
    return int_max(games, 0);
}

static void hand_out_games(CardMaker *maker) {
    Services *services = maker->services;
    const int64_t until_ms = system_now_ms() + LONGEST_TURN_MS;
    bool has_begun = false;
    for (int i = 0; i < maker->worker_count; i++) {
        while (review_worker_is_free(&maker->workers[i]) && games_untaken(maker) > 0) {
            // A large file may hold thousands of games that are known already; the window comes
            // first.
            if (has_begun && system_now_ms() > until_ms) {
                services->host.waker.call(services->host.waker.context);
                return;
            }
            QueuedGame queued;
            if (!profile_next_queued(services->profile, services_wall_seconds(services), &queued)) {
                maker->waits_for_other_window = true;
                return;
            }
            review_worker_take(&maker->workers[i], queued);
            services_read_standing(services);
            has_begun = true;
        }
    }
}

// -1 until it can be told. The games that wait are taken to be as long as those seen.
static int64_t seconds_left(const CardMaker *maker) {
    const Pace *pace = &maker->pace;
    if (pace->searched_plies < LEAST_TIMED_PLIES) {
        return -1;
    }
    int64_t plies = games_untaken(maker) * pace->plies / pace->games;
    for (int i = 0; i < maker->worker_count; i++) {
        plies += review_worker_plies_left(&maker->workers[i]);
    }
    const int at_once = int_min(maker->worker_count, maker->services->standing.queued_games);
    return plies * pace->searched_ms / pace->searched_plies / at_once / SECOND_MS;
}

void card_maker_advance(CardMaker *maker) {
    Services *services = maker->services;
    const Standing *standing = &services->standing;
    if (!standing->is_known) {
        return;
    }
    services_read_standing(services);
    if (maker->revision != standing->revision) {
        maker->revision = standing->revision;
        for_each_worker(maker, review_worker_check_queue);
    }
    maker->waits_for_other_window = false;
    if (services->backlog.is_paused || standing->queued_games == 0) {
        for_each_worker(maker, review_worker_put_back);
    } else {
        for_each_worker(maker, review_worker_advance);
        services_read_standing(services);
        hand_out_games(maker);
    }
    for_each_worker(maker, review_worker_schedule);
    if (standing->queued_games == 0) {
        maker->pace = (Pace){0};
        services->backlog.is_paused = false;
    }
    services->backlog.seconds_left = seconds_left(maker);
}

int64_t card_maker_deadline(const CardMaker *maker) {
    return maker->waits_for_other_window ? maker->services->now_ms + LOOK_AGAIN_MS : INT64_MAX;
}
