// The Train destination as a feature: its tabs, the day's plan, and which cards are practised.
#include "features/train.h"
#include "card_maker.h"
#include "mistakes.h"
#include "services/find_game.h"
#include "services/open_game.h"
#include "today.h"

enum { CARDS_AT_A_TIME = 20, REFRESH_S = 60 };

typedef struct {
    Services *services;
    CardWords words;
    CardMaker maker;
    Today today;
} Train;

static bool offer_cards(void *context, int seconds, ExercisePart *out) {
    Train *train = context;
    CardList cards = profile_cards(train->services->profile, services_wall_seconds(train->services),
                                   int_max(seconds / MISTAKE_SECONDS, 1));
    if (cards.count == 0) {
        ARRAY_FREE(cards);
        return false;
    }
    *out = mistakes_part(&train->words, cards);
    return true;
}

static void *create(Services *services) {
    Train *train = memory_zeroed(1, sizeof *train);
    train->services = services;
    train->today.services = services;
    card_words_init(&train->words, services);
    card_maker_init(&train->maker, services);
    exercise_supply(services, KIND_MISTAKES, (struct ExerciseSupply){offer_cards, train});
    return train;
}

static void destroy(void *context) {
    Train *train = context;
    card_maker_release(&train->maker);
    free(train);
}

static void update(void *context) {
    card_maker_update(&((Train *)context)->maker);
}

static bool shows_tab(const Train *train, TrainTab tab) {
    const Stage *stage = &train->services->stage;
    return stage->destination == DESTINATION_TRAIN && !stage_shows_board(stage) &&
           stage->train_tab == tab;
}

static void settle(void *context) {
    Train *train = context;
    card_maker_advance(&train->maker);
    today_settle(&train->today, shows_tab(train, TRAIN_TODAY));
}

static int64_t next_due_in_s(const Services *services) {
    return services->standing.counts.next_due_s - services_wall_seconds(services);
}

// The Mistakes tab counts down to the next card.
static int64_t countdown_deadline(const Train *train) {
    const Services *services = train->services;
    if (!shows_tab(train, TRAIN_MISTAKES) || services->standing.counts.cards == 0 ||
        services->standing.counts.cards_due > 0) {
        return INT64_MAX;
    }
    return services->now_ms + int64_min(next_due_in_s(services), REFRESH_S) * SECOND_MS;
}

static int64_t deadline(const void *context) {
    const Train *train = context;
    return int64_min(countdown_deadline(train), card_maker_deadline(&train->maker));
}

static const Card *card_in_view(const void *context) {
    return mistake_in_view(((const Train *)context)->services);
}

static bool shows_a_card(const void *context) {
    return card_in_view(context) != NULL;
}

static bool shows_a_stored_card(const void *context) {
    return shows_a_card(context) && profile_has_card(((const Train *)context)->services->profile,
                                                     &card_in_view(context)->position);
}

static bool has_cards(const void *context) {
    return ((const Train *)context)->services->standing.counts.cards > 0;
}

static bool is_making_cards(const void *context) {
    return ((const Train *)context)->services->standing.queued_games > 0;
}

static bool reviews_are_paused(const void *context) {
    return ((const Train *)context)->services->backlog.is_paused;
}

static bool can_pause_reviews(const void *context) {
    return is_making_cards(context) && !reviews_are_paused(context);
}

// The page takes the place of any run.
static void show_tab(void *context, Action action) {
    Train *train = context;
    ExerciseRun *run = exercise_run_at(train->services, DESTINATION_TRAIN);
    if (run != NULL) {
        exercise_stop(run);
    }
    train->services->stage.train_tab =
        (TrainTab)int_clamp(action.argument.index, 0, TRAIN_TAB_COUNT - 1);
    stage_go(&train->services->stage, DESTINATION_TRAIN);
}

static void start_today(void *context, Action action) {
    (void)action;
    today_start(&((Train *)context)->today);
}

static void finish_today(void *context, Action action) {
    (void)action;
    today_finish(&((Train *)context)->today);
}

// Without a card, Train says when the next is due.
static void practise_cards(Train *train, CardList cards) {
    if (cards.count > 0) {
        const ExercisePart part = mistakes_part(&train->words, cards);
        exercise_start_part(train->services, DESTINATION_TRAIN, &part);
    } else {
        ARRAY_FREE(cards);
        show_tab(train, action_at(COMMAND_TRAIN_TAB, TRAIN_MISTAKES));
    }
}

static void practise_stored(Train *train, int64_t due_by_s) {
    practise_cards(train, profile_cards(train->services->profile, due_by_s, CARDS_AT_A_TIME));
}

static void practise(void *context, Action action) {
    (void)action;
    Train *train = context;
    practise_stored(train, services_wall_seconds(train->services));
}

static void practise_ahead(void *context, Action action) {
    (void)action;
    practise_stored(context, INT64_MAX);
}

static void go_to_train(void *context, Action action) {
    (void)action;
    stage_go(&((Train *)context)->services->stage, DESTINATION_TRAIN);
}

static void practise_given(void *context, Action action) {
    CardList cards = {0};
    for (int i = 0; i < action.argument.cards->count; i++) {
        ARRAY_PUSH(cards, action.argument.cards->cards[i]);
    }
    practise_cards(context, cards);
}

static void open_cards_game(void *context, Action action) {
    Services *services = ((Train *)context)->services;
    const Card *card = card_in_view(context);
    OpenRequest request = request_for_reviewed_game(services, card->game_id);
    if (request.game == NULL) {
        notify_problem(services, say("This game is no longer in My games."));
        return;
    }
    NodeId node = NODE_ROOT;
    while (game_position(request.game, node)->key != card->position.key &&
           game_node(request.game, node)->first_child != NODE_NONE) {
        node = game_node(request.game, node)->first_child;
    }
    request.from.ply = game_node(request.game, node)->ply;
    stage_note_help(&services->stage);
    open_game_at(services, DESTINATION_ANALYSE, request, action);
}

static void remove_card(void *context, Action action) {
    Train *train = context;
    Services *services = train->services;
    if (action.argument.is_confirmed) {
        profile_remove_card(services->profile, &card_in_view(train)->position);
        exercise_next(exercise_run_in_view(services));
        return;
    }
    prompt_open_without_default(services, tr("Remove this exercise?"),
                                tr("It comes back only if you review its game again."));
    prompt_add(services, tr("Remove"), action_confirmed(COMMAND_REMOVE_CARD));
    prompt_add_refusal(services, tr("Keep"));
}

static void stop_making_cards(void *context, Action action) {
    (void)action;
    profile_clear_queue(((Train *)context)->services->profile, false);
}

static void pause_or_resume_reviews(void *context, Action action) {
    ((Train *)context)->services->backlog.is_paused = action.id == COMMAND_PAUSE_REVIEWS;
}

static const Command COMMANDS[] = {
    {COMMAND_GO_TRAIN, go_to_train, .label = N_("Train"),
     .help = N_("Puzzles, your own mistakes and your openings"), .group = GROUP_GO,
     .key = CTRL('3')},
    {COMMAND_TRAIN_TAB, show_tab, .label = N_("Kind of training"),
     .help = N_("Show this kind of training"), .takes = TAKES_INDEX},
    {COMMAND_TODAY, start_today, .label = N_("Today's training"),
     .help = N_("About ten minutes, chosen from what is due and what you need"),
     .group = GROUP_COACH},
    {COMMAND_TODAY_DONE, finish_today, .takes = TAKES_NOTHING},
    {COMMAND_PRACTISE, practise, .label = N_("Practise"),
     .help = N_("Practise your own past mistakes"), .group = GROUP_COACH, .key = CTRL('p')},
    {COMMAND_PRACTISE_AHEAD, practise_ahead, has_cards, .label = N_("Practise anyway"),
     .help = N_("Practise the exercises that are due next")},
    {COMMAND_OPEN_CARDS_GAME, open_cards_game, shows_a_card, .label = N_("See the game"),
     .help = N_("Open the game in which you met this position")},
    {COMMAND_REMOVE_CARD, remove_card, shows_a_stored_card, .label = N_("Remove this exercise"),
     .help = N_("Never show this position again"), .takes = TAKES_CONSENT},
    {COMMAND_STOP_MAKING_CARDS, stop_making_cards, is_making_cards, .label = N_("Stop"),
     .help = N_("Stop making exercises from these games")},
    {COMMAND_PAUSE_REVIEWS, pause_or_resume_reviews, can_pause_reviews,
     .label = N_("Pause the reviews"),
     .help = N_("Let the games that wait for their review rest for now")},
    {COMMAND_RESUME_REVIEWS, pause_or_resume_reviews, reviews_are_paused,
     .label = N_("Resume the reviews"),
     .help = N_("Go on with the games that wait for their review")},
    {COMMAND_PRACTISE_CARDS, practise_given, .takes = TAKES_CARDS},
    {0}};

const Feature TRAIN_FEATURE = {.create = create,
                               .destroy = destroy,
                               .commands = {COMMANDS},
                               .update = update,
                               .settle = settle,
                               .deadline = deadline};

TrainView train_view(const void *context) {
    const Train *train = context;
    return (TrainView){.tab = train->services->stage.train_tab,
                       .plan = &train->today.preview,
                       .streak = train->today.streak,
                       .is_begun = train->today.is_begun,
                       .card = card_in_view(context),
                       .next_due_in_s = next_due_in_s(train->services)};
}
