#include "card_maker.h"

#include "platform/system.h"
#include "services/preferences.h"
#include "services/seats.h"

enum { LONGEST_TURN_MS = 10, LEAST_PLIES = 2 };

void card_maker_drop(CardMaker *maker) {
    review_job_drop(&maker->job);
    game_destroy(maker->game);
    maker->game = NULL;
}

static void end_game(CardMaker *maker) {
    profile_dequeue(maker->services->profile, maker->queued.id);
    card_maker_drop(maker);
}

// The queue may have been emptied since, here or in another window.
static bool is_still_wanted(const CardMaker *maker) {
    return profile_is_queued(maker->services->profile, maker->queued.id);
}

static void file_cards(void *context) {
    CardMaker *maker = context;
    if (is_still_wanted(maker)) {
        review_file_in_profile(maker->services, maker->job.review, maker->game, maker->queued.side);
    }
    end_game(maker);
}

void card_maker_init(CardMaker *maker, Services *services) {
    *maker = (CardMaker){.services = services};
    review_job_init(&maker->job, services, PRIORITY_BACKGROUND, file_cards, maker);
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

static bool is_worth_reviewing(const CardMaker *maker) {
    const Game *game = maker->game;
    return game != NULL && game_node(game, game_line_end(game, NODE_ROOT))->ply >= LEAST_PLIES &&
           !profile_knows_game(maker->services->profile, game, maker->queued.side);
}

// It stands back while the same game is being reviewed on a board.
static void work(CardMaker *maker) {
    if (maker->game == NULL) {
        return;
    }
    if (review_job_has_rival(&maker->job, maker->notebook_id)) {
        review_job_drop(&maker->job);
    } else if (maker->job.review == NULL) {
        review_job_review_game(&maker->job, maker->game,
                               review_setup_for(maker->services, 1U << maker->queued.side));
    }
}

void card_maker_advance(CardMaker *maker) {
    Services *services = maker->services;
    if (!services->standing.is_known) {
        return;
    }
    services_read_standing(services);
    if (maker->game != NULL && (services->standing.queued_games == 0 || !is_still_wanted(maker))) {
        review_job_discard(&maker->job);
        card_maker_drop(maker);
    }
    const int64_t until_ms = system_now_ms() + LONGEST_TURN_MS;
    work(maker);
    while (maker->game == NULL && services->standing.queued_games > 0 &&
           profile_next_queued(services->profile, &maker->queued)) {
        maker->game = read_game(services, &maker->queued);
        if (is_worth_reviewing(maker)) {
            maker->notebook_id = notebook_id_of_game(services, maker->game);
            work(maker);
        } else {
            end_game(maker);
        }
        // A large file may hold thousands of games that are known already; the window comes first.
        if (maker->game == NULL && system_now_ms() > until_ms) {
            services->host.waker.call(services->host.waker.context);
            return;
        }
    }
}
