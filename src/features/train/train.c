// The Train destination as a feature: which cards are practised, and the commands on them.
#include "card_maker.h"
#include "card_run.h"

enum { CARDS_AT_A_TIME = 20, REFRESH_S = 60 };

typedef struct {
    Services *services;
    CardRun run;
    CardMaker maker;
} Train;

static void *create(Services *services) {
    Train *train = memory_zeroed(1, sizeof *train);
    train->services = services;
    card_run_init(&train->run, services);
    card_maker_init(&train->maker, services);
    return train;
}

static void destroy(void *context) {
    Train *train = context;
    card_run_release(&train->run);
    card_maker_release(&train->maker);
    free(train);
}

static void update(void *context) {
    card_maker_update(&((Train *)context)->maker);
}

static void settle(void *context) {
    card_maker_advance(&((Train *)context)->maker);
}

static int64_t next_due_in_s(const Services *services) {
    return services->standing.counts.next_due_s - services_wall_seconds(services);
}

// The resting page counts down to the next card.
static int64_t countdown_deadline(const Services *services) {
    const Stage *stage = &services->stage;
    if (stage->destination != DESTINATION_TRAIN || stage_shows_board(stage) ||
        services->standing.counts.cards == 0 || services->standing.counts.cards_due > 0) {
        return INT64_MAX;
    }
    return services->now_ms + int64_min(next_due_in_s(services), REFRESH_S) * SECOND_MS;
}

static int64_t deadline(const void *context) {
    const Train *train = context;
    return int64_min(countdown_deadline(train->services), card_maker_deadline(&train->maker));
}

static CardRun *run_of(void *context) {
    return &((Train *)context)->run;
}

static bool shows_a_card(const void *context) {
    const Train *train = context;
    return train->services->stage.in_view == &train->run.activity;
}

static bool can_retry(const void *context) {
    return shows_a_card(context) && ((const Train *)context)->run.state != CARD_ASKING;
}

static bool can_reveal(const void *context) {
    const CardState state = ((const Train *)context)->run.state;
    return shows_a_card(context) && state != CARD_RIGHT && state != CARD_SHOWN;
}

static bool has_punishment(const void *context) {
    return shows_a_card(context) && ((const Train *)context)->run.punishment.length > 0;
}

static bool shows_a_stored_card(const void *context) {
    const Train *train = context;
    return shows_a_card(train) &&
           profile_has_card(train->services->profile, &card_run_card(&train->run)->position);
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

// Without a card, Train says when the next is due.
static void practise_stored(Train *train, int64_t due_by_s) {
    CardList cards = profile_cards(train->services->profile, due_by_s, CARDS_AT_A_TIME);
    if (cards.count > 0) {
        card_run_start(&train->run, cards);
    } else {
        ARRAY_FREE(cards);
        stage_go(&train->services->stage, DESTINATION_TRAIN);
    }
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
    Train *train = context;
    if (train->run.cards.count > 0) {
        stage_go(&train->services->stage, DESTINATION_TRAIN);
    } else {
        practise(train, action);
    }
}

static void practise_given(void *context, Action action) {
    CardList cards = {0};
    for (int i = 0; i < action.argument.cards->count; i++) {
        ARRAY_PUSH(cards, action.argument.cards->cards[i]);
    }
    card_run_start(run_of(context), cards);
}

static void next_card(void *context, Action action) {
    (void)action;
    card_run_next(run_of(context));
}

static void retry(void *context, Action action) {
    (void)action;
    card_run_retry(run_of(context));
}

static void reveal(void *context, Action action) {
    (void)action;
    card_run_reveal(run_of(context));
}

static void show_punishment(void *context, Action action) {
    (void)action;
    card_run_show_punishment(run_of(context));
}

static void stop_practice(void *context, Action action) {
    (void)action;
    card_run_stop(run_of(context));
}

static void remove_card(void *context, Action action) {
    Train *train = context;
    Services *services = train->services;
    if (action.argument.is_confirmed) {
        profile_remove_card(services->profile, &card_run_card(&train->run)->position);
        card_run_next(&train->run);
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
     .help = N_("Exercises made from your own mistakes"), .group = GROUP_GO, .key = CTRL('3')},
    {COMMAND_PRACTISE, practise, .label = N_("Practise"),
     .help = N_("Practise your own past mistakes"), .group = GROUP_COACH, .key = CTRL('p')},
    {COMMAND_PRACTISE_AHEAD, practise_ahead, has_cards, .label = N_("Practise anyway"),
     .help = N_("Practise the exercises that are due next")},
    {COMMAND_NEXT_CARD, next_card, shows_a_card, .label = N_("Next"),
     .help = N_("Go on to the next exercise"), .group = GROUP_COACH, .key = 'n'},
    {COMMAND_RETRY_CARD, retry, can_retry, .label = N_("Try again"),
     .help = N_("Start this exercise again"), .group = GROUP_COACH, .key = 't'},
    {COMMAND_SHOW_ANSWER, reveal, can_reveal, .label = N_("Show the answer"),
     .help = N_("Give up on this exercise"), .group = GROUP_COACH, .key = 'a'},
    {COMMAND_SHOW_PUNISHMENT, show_punishment, has_punishment, .label = N_("Show me"),
     .help = N_("Play out on the board why your try was wrong"), .group = GROUP_COACH, .key = 's'},
    {COMMAND_REMOVE_CARD, remove_card, shows_a_stored_card, .label = N_("Remove this exercise"),
     .help = N_("Never show this position again"), .takes = TAKES_CONSENT},
    {COMMAND_STOP_PRACTICE, stop_practice, shows_a_card, .label = N_("Stop"),
     .help = N_("Stop practising for now")},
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
    const CardRun *run = &((const Train *)context)->run;
    return (TrainView){.card = run->cards.count > 0 ? card_run_card(run) : NULL,
                       .state = run->state,
                       .arrow = run->arrow,
                       .index = run->index,
                       .count = run->cards.count,
                       .solved = run->solved,
                       .next_due_in_s = next_due_in_s(run->services)};
}
