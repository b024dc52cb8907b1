// Each board's game may have a review, which lasts for as long as its main line stays the same.
#include "features/review.h"

#include "coach/move_time.h"
#include "services/seats.h"
#include "services/shown_line.h"
#include "why_not.h"

typedef struct {
    ReviewJob job;
    Destination destination;
    NodeId opened_at;  // The key moment that was put on the board, or the root.
    uint64_t document; // Its serial.
    unsigned yours;    // As in its ReviewSetup.
    bool keeps_place;  // It came with its game, at a chosen move, which no key moment replaces.
    bool needs_name;   // It is asked for when the board is in view.
} BoardReview;

typedef struct {
    Services *services;
    BoardReview boards[DESTINATION_COUNT];
    WhyNot why_not;
    uint64_t name_hash; // Of the player's name, to notice when it has been given.
} Reviews;

static unsigned user_sides(const Services *services, const Game *game) {
    return sides_of_user(game, &services->settings, false);
}

static void ask_for_name(Services *services, const Game *game) {
    const char *white = game_tag(game, "White");
    const char *black = game_tag(game, "Black");
    const bool is_between_named_people =
        !game_is_played_here(game) ||
        (user_sides(services, game) == BOTH_SIDES && strcmp(white, "White") != 0);
    if (services->settings.values[SETTING_ASKED_NAME] || strlen(white) < 2 || strlen(black) < 2 ||
        !is_between_named_people || prompt_is_open(&services->prompt)) {
        return;
    }
    prompt_open_without_default(services, tr("Which player are you?"),
                                tr("Luft turns your own mistakes into exercises."));
    prompt_add(services, white, action_text(COMMAND_PLAYER_NAME, white));
    prompt_add(services, black, action_text(COMMAND_PLAYER_NAME, black));
    prompt_add(services, tr("Neither"), action_text(COMMAND_PLAYER_NAME, ""));
}

// Returns false if it is not known which side was the user's.
static bool file_for_user(const BoardReview *board) {
    Services *services = board->job.services;
    const Game *game = document_game(stage_find_document(&services->stage, board->document));
    const unsigned sides = user_sides(services, game);
    if (sides == 0 || sides == BOTH_SIDES) {
        return false;
    }
    review_file_in_profile(services, board->job.review, game, sides == 1U << WHITE ? WHITE : BLACK);
    return true;
}

// Someone who has begun to step through the game is left where they are.
static void show_first_key_moment(BoardReview *board, MoveKeeper *keeper) {
    const Stage *stage = &board->job.services->stage;
    const Review *review = board->job.review;
    const NodeId last = review_move(review, review_move_count(review) - 1)->node;
    const bool is_busy = stage->side_line != NULL || line_is_shown(&stage->line) ||
                         stage->rooms[board->destination].tab != TAB_REVIEW;
    int moments[KEY_MOMENTS];
    const NodeId shown = keeper_shown(keeper);
    const bool has_stayed = shown == NODE_ROOT || shown == last || shown == board->opened_at;
    if (!is_busy && has_stayed && review_key_moments(review, moments) > 0) {
        board->opened_at = review_move(review, moments[0])->node;
        keeper_show(keeper, board->opened_at);
    }
}

static void finish(void *context) {
    BoardReview *board = context;
    Services *services = board->job.services;
    Document *document = stage_find_document(&services->stage, board->document);
    if (board->keeps_place) {
        document_annotate_unasked(document, board->job.review);
    } else {
        keeper_annotate(document->keeper, board->job.review);
        show_first_key_moment(board, document->keeper);
    }
    board->needs_name = !file_for_user(board);
}

// Of two people at one board, neither is "you".
static unsigned sides_addressed(const Services *services, const Game *game) {
    const unsigned sides = user_sides(services, game);
    return sides != BOTH_SIDES ? sides : 0;
}

// If its searches have been kept, it is done at once.
static void begin(BoardReview *board, const Game *game) {
    board->yours = sides_addressed(board->job.services, game);
    review_job_review_game(&board->job, game, review_setup_for(board->job.services, board->yours));
}

static void begin_again(BoardReview *board, const Game *game) {
    const bool was_paused = board->job.is_paused;
    begin(board, game);
    board->job.is_paused = was_paused;
}

// The player's name says whose side is "you", and so whom the words and the cards are for.
static void follow_new_name(BoardReview *board, const Game *game) {
    if (review_is_done(board->job.review)) {
        file_for_user(board);
    }
    if (board->yours != sides_addressed(board->job.services, game)) {
        begin_again(board, game);
    }
}

static uint64_t name_hash(const Services *services) {
    return str_hash(str_view(services->settings.texts[TEXT_PLAYER_NAME].text));
}

static void *create(Services *services) {
    Reviews *reviews = memory_zeroed(1, sizeof *reviews);
    reviews->services = services;
    reviews->name_hash = name_hash(services);
    for (int i = 0; i < DESTINATION_COUNT; i++) {
        review_job_init(&reviews->boards[i].job, services, PRIORITY_AWAITED, finish,
                        &reviews->boards[i]);
        reviews->boards[i].destination = (Destination)i;
    }
    why_not_init(&reviews->why_not, services);
    return reviews;
}

static void destroy(void *context) {
    Reviews *reviews = context;
    for (int i = 0; i < DESTINATION_COUNT; i++) {
        review_job_drop(&reviews->boards[i].job);
    }
    why_not_release(&reviews->why_not);
    free(reviews);
}

static bool still_fits(const BoardReview *board, const Activity *owner) {
    const Review *review = board->job.review;
    const Document *document = owner->document;
    return document_serial(document) == board->document && !activity_board(owner).is_live &&
           review_move(review, review_move_count(review) - 1)->node ==
               game_line_end(document_game(document), NODE_ROOT);
}

// NULL unless the game in front has a review.
static const Review *review_in_front(const Reviews *reviews) {
    const Stage *stage = &reviews->services->stage;
    return stage_front_document(stage) != NULL ? reviews->boards[stage->last_board].job.review
                                               : NULL;
}

static bool takes_questions(const void *context) {
    const Stage *stage = &((const Reviews *)context)->services->stage;
    return review_in_front(context) != NULL && stage->rooms[stage->last_board].tab == TAB_REVIEW;
}

static void settle(void *context) {
    Reviews *reviews = context;
    const Services *services = reviews->services;
    const bool has_new_name = reviews->name_hash != name_hash(services);
    reviews->name_hash = name_hash(services);
    for (int i = 0; i < DESTINATION_COUNT; i++) {
        BoardReview *board = &reviews->boards[i];
        if (board->job.review == NULL) {
            continue;
        }
        const Activity *owner = services->stage.rooms[i].owner;
        if (!still_fits(board, owner)) {
            review_job_drop(&board->job);
        } else if (has_new_name) {
            follow_new_name(board, document_game(owner->document));
        }
        if (board->needs_name && board->job.review != NULL && owner == services->stage.in_view) {
            board->needs_name = false;
            ask_for_name(reviews->services, document_game(owner->document));
        }
    }
    why_not_follow(&reviews->why_not, takes_questions(reviews) ? review_in_front(reviews) : NULL);
}

// Its searches are kept, so a review that is done is done again at once.
static void reword(void *context) {
    Reviews *reviews = context;
    for (int i = 0; i < DESTINATION_COUNT; i++) {
        BoardReview *board = &reviews->boards[i];
        const Activity *owner = reviews->services->stage.rooms[i].owner;
        if (board->job.review != NULL && still_fits(board, owner)) {
            begin_again(board, document_game(owner->document));
        }
    }
}

static MoveKeeper *keeper_in_front(const Reviews *reviews) {
    return activity_keeper(stage_front(&reviews->services->stage));
}

// The move on the board, in the game's review or in one of its own.
typedef struct {
    const Review *review;
    int index;
    const ReviewedMove *move; // NULL if it has not been judged.
} MoveOnShow;

static MoveOnShow move_on_show(const Reviews *reviews) {
    MoveOnShow shown = {.review = why_not_review(&reviews->why_not)};
    if (shown.review == NULL && review_in_front(reviews) != NULL) {
        shown.review = review_in_front(reviews);
        shown.index = review_index_of(shown.review, keeper_shown(keeper_in_front(reviews)));
    }
    if (shown.review != NULL && shown.index >= 0 &&
        review_move(shown.review, shown.index)->is_judged) {
        shown.move = review_move(shown.review, shown.index);
    }
    return shown;
}

// The same that the profile makes cards of: one for each position, where there is a clear answer.
static bool makes_a_card(const Reviews *reviews, int index) {
    const Review *review = review_in_front(reviews);
    const unsigned sides = user_sides(reviews->services, keeper_game(keeper_in_front(reviews)));
    if (!review_is_mistake_by(review, index, sides) || !card_is_deserved(review, index)) {
        return false;
    }
    for (int earlier = index - 2; earlier >= 0; earlier -= 2) {
        if (review_position(review, earlier)->key == review_position(review, index)->key &&
            card_is_deserved(review, earlier)) {
            return false;
        }
    }
    return true;
}

static int card_count(const Reviews *reviews) {
    const Review *review = review_in_front(reviews);
    int count = 0;
    for (int i = 0; review != NULL && i < review_judged_count(review); i++) {
        count += review_move(review, i)->verdict >= VERDICT_MISTAKE && makes_a_card(reviews, i);
    }
    return count;
}

static int mistake_count(const Reviews *reviews) {
    const Review *review = review_in_front(reviews);
    if (review == NULL) {
        return 0;
    }
    return review_mistake_count(
        review, user_sides(reviews->services, keeper_game(keeper_in_front(reviews))));
}

static bool has_review(const void *context) {
    return review_in_front(context) != NULL;
}

static bool is_reviewing(const void *context) {
    const Reviews *reviews = context;
    return review_job_is_running(&reviews->boards[reviews->services->stage.last_board].job);
}

static bool shows_a_mistake(const void *context) {
    const ReviewedMove *move = move_on_show(context).move;
    return move != NULL && move->verdict != VERDICT_GOOD;
}

static bool is_off_game(const void *context) {
    return why_not_review(&((const Reviews *)context)->why_not) != NULL;
}

static bool can_try_again(const void *context) {
    return shows_a_mistake(context) && !is_off_game(context);
}

static bool has_cards(const void *context) {
    return card_count(context) > 0;
}

static bool has_tabs(const void *context) {
    return stage_front(&((const Reviews *)context)->services->stage)->document != NULL;
}

static void start_review(void *context, Action action) {
    Reviews *reviews = context;
    Stage *stage = &reviews->services->stage;
    BoardReview *board = &reviews->boards[stage->last_board];
    const Document *document = stage_document(stage);
    const Game *game = document_game(document);
    stage_show_tab(stage, TAB_REVIEW);
    const bool has_one = board->job.review != NULL && board->document == document_serial(document);
    // One that was stopped starts afresh from the notes, to which the background may have added.
    if ((has_one && !board->job.is_paused) || stage_board(stage).is_live ||
        game_node(game, NODE_ROOT)->first_child == NODE_NONE) {
        return;
    }
    board->opened_at = NODE_ROOT;
    board->keeps_place = action.id == COMMAND_REVIEW_IN_PLACE;
    board->document = document_serial(document);
    board->needs_name = false;
    begin(board, game);
}

static void stop_review(void *context, Action action) {
    (void)action;
    Reviews *reviews = context;
    reviews->boards[reviews->services->stage.last_board].job.is_paused = true;
}

static void jump_to_mistake(void *context, Action action) {
    Reviews *reviews = context;
    const Review *review = review_in_front(reviews);
    const int step = action.id == COMMAND_NEXT_MISTAKE ? 1 : -1;
    const int here = keeper_shown_node(keeper_in_front(reviews))->ply - 1;
    const int next = review_next_mark(review, here, step);
    if (next >= 0) {
        keeper_show(keeper_in_front(reviews), review_move(review, next)->node);
        stage_show_tab(&reviews->services->stage, TAB_REVIEW);
        announce(reviews->services, review_move(review, next)->explanation.text.text, false);
    }
}

static void show_line(void *context, Action action) {
    (void)action;
    Reviews *reviews = context;
    const MoveOnShow shown = move_on_show(reviews);
    const Explanation *why = &review_move(shown.review, shown.index)->explanation;
    const Position *before = review_position(shown.review, shown.index);
    if (why->is_mainly_missed || why->punishment.length == 0) {
        line_start(reviews->services, before, &why->better);
    } else {
        line_start(reviews->services, review_position(shown.review, shown.index + 1),
                   &why->punishment);
    }
}

static void ask_why_not(void *context, Action action) {
    why_not_play(&((Reviews *)context)->why_not, action.argument.move);
}

static void return_to_game(void *context, Action action) {
    (void)action;
    why_not_return(&((Reviews *)context)->why_not);
}

static void practise(Services *services, const Card *cards, int count) {
    command_call(services, (Action){.id = COMMAND_PRACTISE_CARDS,
                                    .kind = TAKES_CARDS,
                                    .argument.cards = &(CardSet){cards, count}});
}

static void try_again(void *context, Action action) {
    (void)action;
    const Card card = card_from_review(review_in_front(context), move_on_show(context).index);
    practise(((Reviews *)context)->services, &card, 1);
}

static void practise_game(void *context, Action action) {
    (void)action;
    Reviews *reviews = context;
    const Review *review = review_in_front(reviews);
    CardList cards = {0};
    for (int i = 0; i < review_judged_count(review); i++) {
        if (makes_a_card(reviews, i)) {
            ARRAY_PUSH(cards, card_from_review(review, i));
        }
    }
    practise(reviews->services, cards.items, cards.count);
    ARRAY_FREE(cards);
}

static const Command COMMANDS[] = {
    {COMMAND_REVIEW, start_review, has_tabs, .label = N_("Review"),
     .help = N_("Find and explain the mistakes in this game"), .group = GROUP_COACH, .key = 'r',
     .name = "review", .flags = SHOWS_BOARD, .takes = TAKES_STAY},
    {COMMAND_REVIEW_IN_PLACE, start_review, .is_enabled = has_tabs},
    {COMMAND_STOP_REVIEW, stop_review, is_reviewing, .label = N_("Stop the review"),
     .help = N_("Stop here; you can finish it later")},
    {COMMAND_NEXT_MISTAKE, jump_to_mistake, has_review, .label = N_("Next mistake"),
     .help = N_("Jump to the next mistake"), .group = GROUP_COACH, .key = ']',
     .flags = SHOWS_BOARD},
    {COMMAND_PREVIOUS_MISTAKE, jump_to_mistake, has_review, .label = N_("Previous mistake"),
     .help = N_("Jump to the previous mistake"), .group = GROUP_COACH, .key = '[',
     .flags = SHOWS_BOARD},
    {COMMAND_SHOW_LINE, show_line, shows_a_mistake, .label = N_("Show me"),
     .help = N_("Play out on the board why the move was bad"), .group = GROUP_COACH, .key = 's',
     .flags = NEEDS_BOARD | KEEPS_SIDE_LINE},
    {COMMAND_WHY_NOT, ask_why_not, takes_questions, .takes = TAKES_MOVE},
    {COMMAND_BACK_TO_GAME, return_to_game, is_off_game, .label = N_("Back to the game"),
     .help = N_("Leave the moves that you have tried"), .flags = NEEDS_BOARD | KEEPS_SIDE_LINE},
    {COMMAND_TRY_AGAIN, try_again, can_try_again, .label = N_("Try again"),
     .help = N_("Look for a better move than this mistake"), .group = GROUP_COACH, .key = 't',
     .flags = NEEDS_BOARD},
    {COMMAND_PRACTISE_GAME, practise_game, has_cards, .label = N_("Practise these"),
     .help = N_("Try each of this game's mistakes again")},
    {0}};

const Feature REVIEW_FEATURE = {.create = create,
                                .destroy = destroy,
                                .commands = {COMMANDS},
                                .settle = settle,
                                .reword = reword};

// Only for a mistake, and not for one by the user's opponent.
static Phrase clock_remark(const Review *review, const Game *game, const ReviewedMove *move) {
    if (move == NULL || move->verdict == VERDICT_GOOD ||
        review_audience(review, color_other(move->mover)).is_yours) {
        return (Phrase){0};
    }
    return move_time_remark(move_time(game, move->node));
}

ReviewView review_view_at(const ReviewView *view, int index) {
    ReviewView other = *view;
    other.move = review_move(view->review, index);
    other.before = review_position(view->review, index);
    other.clock_remark = clock_remark(view->review, view->game, other.move);
    other.is_off_game = false;
    return other;
}

ReviewView review_view(const void *context) {
    const Reviews *reviews = context;
    const Review *review = review_in_front(reviews);
    const MoveOnShow shown = move_on_show(reviews);
    return (ReviewView){
        .review = review,
        .game = keeper_game(keeper_in_front(reviews)),
        .move = shown.move,
        .before = shown.move != NULL ? review_position(shown.review, shown.index) : NULL,
        .clock_remark = clock_remark(review, keeper_game(keeper_in_front(reviews)),
                                     is_off_game(reviews) ? NULL : shown.move),
        .is_off_game = is_off_game(reviews),
        .is_stopped = reviews->boards[reviews->services->stage.last_board].job.is_paused,
        .mistakes = mistake_count(reviews),
        .cards = card_count(reviews)};
}
