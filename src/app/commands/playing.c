#include "handlers.h"

#include "rules/movegen.h"
#include "rules/notation.h"

static bool shows_the_present(const App *app) {
    return app->demo.game == NULL && app->table.shown == game_cursor(app->table.game);
}

bool is_welcome(const App *app) {
    return app_mode(app) == MODE_WELCOME;
}

bool can_resume(const App *app) {
    return is_welcome(app) && app->table.can_resume;
}

bool can_go_back_to_game(const App *app) {
    const Bookmark *left = &app->table.left;
    return is_welcome(app) && (left->copy.text[0] != '\0' || left->source.text[0] != '\0');
}

bool can_move(const App *app) {
    if (app_mode(app) == MODE_PUZZLE) {
        return app->puzzle.state == PUZZLE_ASKING;
    }
    if (app_is_playing(app)) {
        return shows_the_present(app) && play_human_may_move(&app->table.play);
    }
    return app_mode(app) != MODE_EDIT && app->demo.game == NULL;
}

bool is_computers_turn(const App *app) {
    return app_is_playing(app) && app->table.play.computer.is_asked;
}

bool can_switch_sides(const App *app) {
    return app_is_playing(app) && seats_only_human(app->table.play.seats) >= 0;
}

bool can_premove(const App *app) {
    return can_switch_sides(app) && shows_the_present(app) &&
           !play_human_may_move(&app->table.play);
}

bool can_give_up(const App *app) {
    return app_is_playing(app) && table_your_sides(app) != 0;
}

bool can_undo(const App *app) {
    if (app_mode(app) == MODE_PLAY) {
        return play_can_undo(&app->table.play);
    }
    return app_mode(app) == MODE_PUZZLE
               ? can_try_again(app)
               : app_mode(app) == MODE_ANALYSE && app->table.shown != NODE_ROOT;
}

bool can_redo(const App *app) {
    const NodeId from = app_is_playing(app) ? game_cursor(app->table.game) : app->table.shown;
    return (app_is_playing(app) || app_mode(app) == MODE_ANALYSE) &&
           game_node(app->table.game, from)->first_child != NODE_NONE;
}

bool can_rematch(const App *app) {
    GamePlan plan;
    return has_game(app) && plan_from_tags(app->table.game, &plan);
}

bool can_play_from_here(const App *app) {
    return app_mode(app) != MODE_EDIT && !is_welcome(app) && movegen_count(board_position(app)) > 0;
}

void run_new(App *app, Action action) {
    (void)action;
    const Position start = position_start();
    table_welcome(app, &start);
}

void run_start(App *app, Action action) {
    (void)action;
    const Settings *settings = &app->settings;
    if (settings->values[SETTING_OPPONENT] == OPPONENT_ENGINE &&
        settings_engine(settings, settings->texts[TEXT_OPPONENT_ENGINE].text) == NULL) {
        notify(app, true, "Add an engine first, or choose another opponent.");
        return;
    }
    const GamePlan plan = plan_from_settings(app);
    table_start(app, &plan);
}

void run_resume(App *app, Action action) {
    (void)action;
    if (!table_resume(app)) {
        app->table.can_resume = false;
        notify(app, true, "That game is open in another window.");
    }
}

void run_go_back(App *app, Action action) {
    (void)action;
    Error error;
    if (!table_reopen(app, app->table.left, &error)) {
        app->table.left = (Bookmark){0};
        notify(app, true, "That game could not be read again: %s", error.message);
    }
}

// Whoever moves a piece on the welcome board plays that colour.
static void start_by_moving(App *app) {
    GamePlan plan = plan_from_settings(app);
    const Color mover = position_side(board_position(app));
    const Color bottom = app->view.bottom;
    if (plan.seats[mover].kind != SEAT_HUMAN) {
        plan.seats[color_other(mover)] = plan.seats[mover];
        plan.seats[mover] = (Seat){.kind = SEAT_HUMAN};
    }
    table_start(app, &plan);
    app->view.bottom = bottom;
}

void run_move(App *app, Action action) {
    const Move move = (Move)action.argument;
    if (!move_is_legal(board_position(app), move)) {
        return;
    }
    if (app_mode(app) == MODE_PUZZLE) {
        puzzle_try(&app->puzzle, move);
        announce_move(app, app->puzzle.game, game_cursor(app->puzzle.game));
        puzzle_settle(app);
        return;
    }
    if (is_welcome(app)) {
        start_by_moving(app);
    }
    // Moving on after the end explores the game instead of changing its result.
    if (!app_is_playing(app)) {
        table_leave_play(app);
    }
    table_play(app, move);
}

// The window has a field for this in the game panel, and takes the key itself when that is on show.
void run_type(App *app, Action action) {
    if (action.text == NULL) {
        prompt_for_text(app, "Type a move", "Such as Nf3, e2e4 or O-O.", "", action);
        return;
    }
    if (app_is_playing(app)) {
        app->table.shown = game_cursor(app->table.game);
    }
    Move move = MOVE_NONE;
    Error error;
    if (str_trim(str_view(action.text)).length == 0) {
        return;
    }
    if (!can_move(app)) {
        notify(app, true, "It is not your move.");
    } else if (app_mode(app) == MODE_PLAY && movegen_count(board_position(app)) == 0) {
        notify(app, true, "The game is over.");
    } else if (move_parse(
                   board_position(app),
                   str_view(move_from_words(board_position(app), str_view(action.text)).text),
                   &(Spelling){ENGLISH_LETTERS, false}, &move, &error)) {
        run_move(app, action_for(COMMAND_MOVE, move));
    } else {
        notify(app, true, "%s%s", error.message,
               str_ends_with_nocase(str_view(error.message), ".")
                   ? ""
                   : ". Try one such as e4, Nf3 or e2e4.");
    }
}

void run_premove(App *app, Action action) {
    app->table.play.premove = (Move)action.argument;
}

void run_undo(App *app, Action action) {
    if (app_mode(app) == MODE_PUZZLE) {
        run_try_again(app, action);
    } else if (app_mode(app) == MODE_ANALYSE) {
        app->table.shown = game_node(app->table.game, app->table.shown)->parent;
    } else {
        play_undo(&app->table.play);
        table_position_changed(app);
    }
}

void run_redo(App *app, Action action) {
    (void)action;
    if (app_mode(app) == MODE_ANALYSE) {
        app->table.shown = game_node(app->table.game, app->table.shown)->first_child;
    } else {
        play_redo(&app->table.play);
        table_position_changed(app);
    }
}

static void end_game(App *app, Ending ending, Result result) {
    play_end(&app->table.play, ending, result, app->now_ms);
    table_position_changed(app);
}

void run_draw(App *app, Action action) {
    Play *play = &app->table.play;
    const int human = seats_only_human(play->seats);
    const Color other = color_other(human >= 0 ? (Color)human : play_turn(play));
    if (play_claimable(play) != ENDING_NONE) {
        end_game(app, play_claimable(play), RESULT_DRAW);
    } else if (human < 0 && action.argument != ARGUMENT_CONFIRMED) {
        prompt_open(app, "A draw is offered", "Do both players agree?");
        prompt_add(app, "Agree", action_for(COMMAND_DRAW, ARGUMENT_CONFIRMED));
        prompt_add(app, "Play on", action_for(COMMAND_CLOSE, 0));
    } else if (human >= 0 && play_turn(play) == other) {
        play->computer.draw_is_offered = true;
        notify(app, false, "You offered a draw.");
    } else if (human < 0 || play_accepts_draw(play, other)) {
        end_game(app, ENDING_AGREEMENT, RESULT_DRAW);
    } else if (!play->computer.has_score[other]) {
        play->computer.draw_is_offered = true;
        notify(app, false, "You offered a draw. Make your move, and %s will answer.",
               seat_name(play->seats, other).text);
    } else {
        notify(app, false, "%s declines the draw and plays on.",
               seat_name(play->seats, other).text);
    }
}

void run_resign(App *app, Action action) {
    const Play *play = &app->table.play;
    const int human = seats_only_human(play->seats);
    const Color loser = human >= 0 ? (Color)human : play_turn(play);
    if (action.argument == ARGUMENT_CONFIRMED) {
        end_game(app, ENDING_RESIGNATION, result_win_for(color_other(loser)));
    } else {
        prompt_open_without_default(app,
                                    human >= 0 ? "Resign this game?"
                                               : phrase("Resign for %s?", color_name(loser)).text,
                                    "");
        prompt_add(app, "Resign", action_for(COMMAND_RESIGN, ARGUMENT_CONFIRMED));
        prompt_add(app, "Play on", action_for(COMMAND_CLOSE, 0));
    }
}

void run_pause(App *app, Action action) {
    (void)action;
    app->table.play.is_paused = !app->table.play.is_paused;
    app->table.play.is_held = false;
    table_position_changed(app);
}

void run_move_now(App *app, Action action) {
    (void)action;
    play_hurry(&app->table.play);
}

void run_rematch(App *app, Action action) {
    (void)action;
    GamePlan old;
    plan_from_tags(app->table.game, &old);
    GamePlan plan = {{old.seats[BLACK], old.seats[WHITE]}, old.control};
    for (Color color = WHITE; color <= BLACK && app->settings.values[SETTING_MATCH_LEVEL];
         color++) {
        plan.seats[color].level = settings_level(&app->settings);
    }
    table_start(app, &plan);
}

void run_switch_sides(App *app, Action action) {
    (void)action;
    play_switch_sides(&app->table.play);
    table_position_changed(app);
    app->view.bottom = (Color)seats_only_human(app->table.play.seats);
}

void run_play_from_here(App *app, Action action) {
    (void)action;
    const Position start = *board_position(app);
    table_welcome(app, &start);
}

void run_chess960(App *app, Action action) {
    const StrView text = str_trim(str_view(action.text));
    int number = random_below(&app->random, CHESS960_COUNT);
    const bool is_bad = text.length > 0 && !str_to_int(text, 0, CHESS960_COUNT - 1, &number);
    if (action.text == NULL || is_bad) {
        prompt_for_text(app, is_bad ? "That is not one of the 960 positions" : "Chess960",
                        "Give a number from 0 to 959, or leave it empty for a random one.", "",
                        action_for(COMMAND_CHESS960, 0));
        return;
    }
    const Position start = position_start_960(number);
    table_welcome(app, &start);
    notify(app, false, "Chess960 position %d. To castle, move the king onto the rook.", number);
}

// The argument is minutes * 100 + increment, or -1 to ask.
void run_clock(App *app, Action action) {
    TimeControl control = {(int64_t)(action.argument / 100) * MINUTE_MS,
                           (int64_t)(action.argument % 100) * SECOND_MS, 0};
    Error error = {
        .message =
            "Give the minutes for each side and the seconds added for each move, such as 5+3."};
    if (action.argument < 0 &&
        (action.text == NULL ||
         !time_control_parse(str_view(action.text), MINUTE_MS, &control, &error))) {
        prompt_for_text(app, "Custom clock", error.message, str_view(action.text).data,
                        action_for(COMMAND_CLOCK, -1));
        return;
    }
    settings_begin(app);
    app->settings.values[SETTING_CLOCK_BASE] = (int)control.base_ms;
    app->settings.values[SETTING_CLOCK_INCREMENT] = (int)control.increment_ms;
    settings_commit(app);
}
