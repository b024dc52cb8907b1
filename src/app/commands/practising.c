#include "handlers.h"

#include "coach/habits.h"

enum { CARDS_AT_A_TIME = 20 };

bool is_puzzle(const App *app) {
    return app_mode(app) == MODE_PUZZLE;
}

bool can_show_answer(const App *app) {
    return is_puzzle(app) && app->puzzle.state != PUZZLE_RIGHT && app->puzzle.state != PUZZLE_SHOWN;
}

bool can_try_again(const App *app) {
    return is_puzzle(app) ? app->puzzle.state != PUZZLE_ASKING : shows_a_mistake(app);
}

bool is_studying(const App *app) {
    return app->study.review != NULL;
}

bool shows_a_stored_card(const App *app) {
    return is_puzzle(app) &&
           practice_find(&app->practice, &puzzle_card(&app->puzzle)->position) != NULL;
}

bool has_habits(const App *app) {
    return app->practice.games.count > 0;
}

bool has_own_mistakes(const App *app) {
    return has_review(app) && review_mistake_count(app->table.review, table_your_sides(app)) > 0;
}

static void show_card(App *app, int index) {
    analyst_drop(app, JOB_CHECK);
    puzzle_show_card(&app->puzzle, index);
    app->board_serial = ++app->serial;
    app->view.bottom = position_side(&puzzle_card(&app->puzzle)->position);
    announce(app, app->puzzle.message.text, false);
}

// Takes over the cards.
static void start_puzzles(App *app, Puzzle puzzle) {
    table_make_way(app);
    app->puzzle = puzzle;
    app->view.page = PAGE_GAME;
    app->view.overlay = OVERLAY_NONE;
    show_card(app, 0);
}

static void score_card(App *app, bool solved) {
    Puzzle *puzzle = &app->puzzle;
    if (puzzle->is_scored) {
        return;
    }
    puzzle->is_scored = true;
    puzzle->solved += solved;
    practice_begin(app);
    Card *card = practice_find(&app->practice, &puzzle_card(puzzle)->position);
    if (card != NULL) {
        card_schedule(card, solved, app_wall_seconds(app));
    }
    practice_commit(app);
}

// Acts on the state that a try has left the puzzle in.
void puzzle_settle(App *app) {
    Puzzle *puzzle = &app->puzzle;
    if (puzzle->state == PUZZLE_CHECKING) {
        analyst_check_move(app, puzzle->game, game_cursor(puzzle->game));
        return;
    }
    score_card(app, puzzle->state == PUZZLE_RIGHT);
    announce(app, puzzle->message.text, false);
    if (puzzle->punishment.length > 0) {
        demo_start(app, game_position(puzzle->game, game_cursor(puzzle->game)),
                   &puzzle->punishment);
    }
}

void run_try_again(App *app, Action action) {
    (void)action;
    if (is_puzzle(app)) {
        analyst_drop(app, JOB_CHECK);
        puzzle_retry(&app->puzzle);
        return;
    }
    Puzzle puzzle = {0};
    ARRAY_PUSH(
        puzzle.cards,
        card_from_review(app->table.review, review_index_of(app->table.review, app->table.shown)));
    start_puzzles(app, puzzle);
}

static int compare_due(const void *a, const void *b) {
    const int64_t difference = ((const Card *)a)->due_s - ((const Card *)b)->due_s;
    return (difference > 0) - (difference < 0);
}

// The argument is 0 for the cards that are due, or one more than a row of the habits.
void run_practise(App *app, Action action) {
    const Habits habits = habits_of(&app->practice);
    const Habit *habit = action.argument > 0 && action.argument <= habits.count
                             ? &habits.items[action.argument - 1]
                             : NULL;
    Puzzle puzzle = {0};
    for (int i = 0; i < app->practice.cards.count; i++) {
        const Card *card = &app->practice.cards.items[i];
        if (habit != NULL ? habit_covers(habit, card) : card->due_s <= app_wall_seconds(app)) {
            ARRAY_PUSH(puzzle.cards, *card);
        }
    }
    if (puzzle.cards.count == 0) {
        show_page(app, PAGE_HABITS);
        return;
    }
    qsort(puzzle.cards.items, (size_t)puzzle.cards.count, sizeof(Card), compare_due);
    puzzle.cards.count =
        puzzle.cards.count < CARDS_AT_A_TIME ? puzzle.cards.count : CARDS_AT_A_TIME;
    start_puzzles(app, puzzle);
}

void run_practise_game(App *app, Action action) {
    (void)action;
    const Review *review = app->table.review;
    Puzzle puzzle = {0};
    for (int i = 0; i < review_judged_count(review); i++) {
        if (review_is_mistake_by(review, i, table_your_sides(app))) {
            ARRAY_PUSH(puzzle.cards, card_from_review(review, i));
        }
    }
    start_puzzles(app, puzzle);
}

void run_next_card(App *app, Action action) {
    const Puzzle *puzzle = &app->puzzle;
    if (puzzle->index + 1 < puzzle->cards.count) {
        show_card(app, puzzle->index + 1);
        return;
    }
    const Phrase summary = phrase("Practice done: %d of %d right at the first try.", puzzle->solved,
                                  puzzle->cards.count);
    run_leave(app, action);
    notify(app, false, "%s", summary.text);
}

void run_show_answer(App *app, Action action) {
    (void)action;
    analyst_drop(app, JOB_CHECK);
    puzzle_reveal(&app->puzzle);
    puzzle_settle(app);
}

void run_remove_card(App *app, Action action) {
    if (action.argument != ARGUMENT_CONFIRMED) {
        prompt_open_without_default(app, "Remove this card?",
                                    "It comes back only if you review its game again.");
        prompt_add(app, "Remove", action_for(COMMAND_REMOVE_CARD, ARGUMENT_CONFIRMED));
        prompt_add(app, "Keep", action_for(COMMAND_CLOSE, 0));
        return;
    }
    practice_begin(app);
    practice_remove_card(&app->practice, &puzzle_card(&app->puzzle)->position);
    practice_commit(app);
    run_next_card(app, action);
}

void run_forget(App *app, Action action) {
    enum { ASK, IMPORTED, ALL };
    if (action.argument == ASK) {
        prompt_open_without_default(
            app, "Forget which games?",
            "Their cards and your progress on them go too, and Luft asks again which name in files "
            "is yours. The games themselves are not deleted.");
        prompt_add(app, "From files", action_for(COMMAND_FORGET, IMPORTED));
        prompt_add(app, "All", action_for(COMMAND_FORGET, ALL));
        prompt_add(app, "Cancel", action_for(COMMAND_CLOSE, 0));
        return;
    }
    analyst_drop(app, JOB_STUDY);
    if (action.argument == IMPORTED) {
        study_clear(&app->study);
        study_resume(app);
    } else {
        study_give_up(app);
    }
    practice_begin(app);
    practice_forget(&app->practice, action.argument == IMPORTED);
    practice_commit(app);
    settings_begin(app);
    app->settings.values[SETTING_ASKED_NAME] = 0;
    app->settings.texts[TEXT_PLAYER_NAME] = (Path){""};
    settings_commit(app);
}

void run_habits(App *app, Action action) {
    (void)action;
    show_page(app, PAGE_HABITS);
}

void run_player_name(App *app, Action action) {
    if (action.text == NULL) {
        prompt_for_text(
            app, "Your name",
            "As it is written in your game files. Your mistakes in them become practice cards.",
            app->settings.texts[TEXT_PLAYER_NAME].text, action);
        return;
    }
    settings_begin(app);
    app->settings.values[SETTING_ASKED_NAME] = 1;
    str_copy(app->settings.texts[TEXT_PLAYER_NAME].text, 100, str_trim(str_view(action.text)));
    settings_commit(app);
    if (has_library(app)) {
        study_add_library(app);
    }
    if (has_review(app) && review_is_done(app->table.review)) {
        review_finish(app);
    }
}

void run_stop_study(App *app, Action action) {
    (void)action;
    analyst_drop(app, JOB_STUDY);
    study_give_up(app);
}
