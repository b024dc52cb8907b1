// A lesson as its player meets it: the bare board, tries and help, progress, and a teacher's files.
#include "exercise_steps.h"
#include "tidy.h"

#ifndef _WIN32
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

static int tile_named(const Fixture *f, const char *title) {
    for (int i = 0; i < f->views.learn->tiles.count; i++) {
        if (strcmp(f->views.learn->tiles.items[i].title, title) == 0) {
            return i;
        }
    }
    return -1;
}

static int done_in(const Fixture *f, const char *title) {
    return f->views.learn->tiles.items[tile_named(f, title)].done;
}

static void open_step(Fixture *f, const char *lesson, int step) {
    run(f, COMMAND_GO_LEARN);
    assert_true(tile_named(f, lesson) >= 0);
    run_action(f, f->views.learn->tiles.items[tile_named(f, lesson)].action);
    for (int i = f->views.exercise.index; i < step; i++) {
        run(f, COMMAND_NEXT_EXERCISE);
    }
    await_turn(f);
}

static void start_at(Fixture *f, const char *lesson, int step) {
    start_app(f, (Launch){0});
    open_step(f, lesson, step);
}

static const ExerciseBoard *board_of(const Fixture *f) {
    return f->views.exercise.exercise->board;
}

static void use_pointer(Fixture *f, UiEventKind kind, const char *square) {
    const Rect rect = frame_square_rect(ui_frame(f->ui), square_of(square));
    send_event(f, (UiEvent){.kind = kind, .x = rect.x + rect.w / 2, .y = rect.y + rect.h / 2});
}

SCENARIO(a_piece_on_a_bare_board_is_clicked_or_dragged_and_says_why_it_cannot_go) {
    start_at(f, "The rook", 5);
    click_squares(f, "g4");
    assert_status(f, "First click");
    click_squares(f, "b4");
    assert_int_equal(bitboard_count(board_of(f)->targets), 9);
    click_squares(f, "g4");
    assert_status(f, "d4 is in the way");
    click_squares(f, "c5");
    assert_status(f, "straight line");
    click_squares(f, "b7 b7 g7");
    assert_status(f, "1 star is left");
    use_pointer(f, EVENT_PRESS, "g7");
    use_pointer(f, EVENT_MOTION, "g4");
    use_pointer(f, EVENT_RELEASE, "g4");
    assert_exercise(f, EXERCISE_RIGHT);
    assert_false(is_enabled(f, COMMAND_HINT) || is_enabled(f, COMMAND_SHOW_EXERCISE_LINE));
    run(f, COMMAND_RETRY_EXERCISE);
    assert_int_equal(bitboard_count(board_of(f)->stars), 2);
    assert_int_equal(f->scene.board.setup->board[square_of("b4")], piece_make(WHITE, ROOK));
}

SCENARIO(a_move_into_danger_or_a_dead_end_is_shown_and_only_that_one_is_taken_back) {
    start_at(f, "The king", 2);
    click_squares(f, "d1 c2 c2 d3");
    assert_exercise(f, EXERCISE_WRONG);
    assert_status(f, "a6 could capture");
    assert_int_equal(board_of(f)->drawings[0].from, square_of("a6"));
    click_squares(f, "h1");
    assert_int_equal(f->scene.board.setup->board[square_of("c2")], piece_make(WHITE, KING));
    open_step(f, "The pawn", 3);
    click_squares(f, "b2 b4");
    assert_status(f, "no longer reach");
    for (int i = 0; i < 5; i++) {
        run(f, COMMAND_SHOW_ANSWER);
    }
    assert_exercise(f, EXERCISE_SHOWN);
}

SCENARIO(a_wrong_square_is_named_and_a_right_one_gets_a_star) {
    start_at(f, "The board", 0);
    assert_int_equal(board_of(f)->stars, 0);
    click_squares(f, "a1");
    assert_status(f, "That is a1");
    click_squares(f, "f8 f8");
    assert_int_equal(board_of(f)->stars, bitboard_of(square_of("f8")));
    run(f, COMMAND_SHOW_ANSWER);
    assert_exercise(f, EXERCISE_SHOWN);
}

SCENARIO(a_try_at_checkmate_is_told_the_way_out_and_any_mate_counts) {
    static const char *const TRIES[][2] = {
        {"Qa1", "not in check"}, {"Qf7+", "escape to h8"}, {"Qe7", "not in check"}};
    start_at(f, "Checkmate", 1);
    for (int i = 0; i < COUNT_OF(TRIES); i++) {
        try_move(f, TRIES[i][0]);
        assert_status(f, TRIES[i][1]);
        run(f, COMMAND_RETRY_EXERCISE);
    }
    try_move(f, "Qg7#");
    assert_exercise(f, EXERCISE_RIGHT);
    open_step(f, "Checkmate", 4);
    try_move(f, "Bxh7+");
    assert_true(is_enabled(f, COMMAND_SHOW_EXERCISE_LINE));
    run(f, COMMAND_RETRY_EXERCISE);
    try_move(f, "Qxf7+");
    assert_status(f, "can capture on f7");
    open_step(f, "Stalemate", 2);
    try_move(f, "Qg6");
    assert_status(f, "That is stalemate");
}

SCENARIO(a_tactic_accepts_a_move_that_is_as_good_and_explains_one_that_is_not) {
    start_at(f, "Trapped pieces", 0);
    try_move(f, "a3");
    assert_exercise(f, EXERCISE_WRONG);
    assert_status(f, "Attack the bishop");
    open_step(f, "Fork", 0);
    try_move(f, "Ne7");
    assert_status(f, "your knight");
    open_step(f, "Pin", 2);
    try_move(f, "f4");
    try_move(f, "Kf2");
    for (int i = 0; i < 4 && f->views.exercise.state == EXERCISE_ASKING; i++) {
        try_move(f, "fxe5");
    }
    assert_exercise(f, EXERCISE_RIGHT);
    assert_status(f, "works as well");
}

SCENARIO(a_lesson_goes_on_where_it_was_left_and_a_skipped_step_is_not_done) {
    start_at(f, "The rook", 1);
    click_squares(f, "e4");
    press_key(f, CTRL('1'));
    press_key(f, CTRL('2'));
    assert_exercise(f, EXERCISE_RIGHT);
    press_key(f, CTRL('2'));
    assert_int_equal(done_in(f, "The rook"), 2);
    assert_line(f, "Continue: The rook");
    run(f, COMMAND_CONTINUE_LEARNING);
    assert_line(f, "Step 3 of 6");
    run(f, COMMAND_PREVIOUS_STEP);
    run(f, COMMAND_PREVIOUS_STEP);
    assert_exercise(f, EXERCISE_TOLD);
    assert_refused(f, COMMAND_PREVIOUS_STEP);
    open_step(f, "The rook", 5);
    click_squares(f, "b4 b7 b7 g7 g7 g4");
    run(f, COMMAND_NEXT_EXERCISE);
    assert_int_equal(done_in(f, "The rook"), 3);
    assert_line(f, "Continue: The bishop");
}

#ifndef _WIN32
SCENARIO(a_kill_loses_no_step) {
    f->folder = scratch_folder();
    const pid_t child = fork();
    if (child == 0) {
        start_at(f, "Check", 0);
        try_move(f, "Re3+");
        run(f, COMMAND_NEXT_EXERCISE);
        try_move(f, "h3");
        raise(SIGKILL);
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    start_app(f, (Launch){0});
    run(f, COMMAND_GO_LEARN);
    assert_int_equal(done_in(f, "Check"), 1);
    run(f, COMMAND_CONTINUE_LEARNING);
    assert_line(f, "With a bishop");
}
#else
TEST(a_kill_loses_no_step) {
    skip();
}
#endif

SCENARIO(a_teachers_lessons_join_their_section_and_a_fault_shows_on_the_page) {
    start_app(f, (Launch){0});
    run(f, COMMAND_GO_LEARN);
    run(f, COMMAND_OWN_LESSONS);
    assert_true(tile_named(f, "An example") > 0);
    assert_int_equal(f->views.learn->problems.length, 0);
    const Path folder = path_join(f->scene.host->data_folder.text, "lessons");
    put_file(&folder, "notes.txt", str_view("no lesson"));
    put_file(&folder, "club.lessons",
             str_view("luft-lessons: 1\nsection: Tactics\nlesson: Bad\nstep: A\nboard: start\n"
                      "ask: Go.\ngoal: play e5\nlesson: {Mine} %s\nstep: {B} %s\nboard: start\n"
                      "ask: {Go} %s.\ngoal: play e4\n"));
    run(f, COMMAND_GO_LEARN);
    assert_true(frame_shows(f, "club.lessons:7: “e5” cannot be played"));
    assert_int_equal(tile_named(f, "{Mine} %s"), tile_named(f, "Back rank") + 1);
    open_step(f, "{Mine} %s", 0);
    assert_status(f, "{Go} %s.");
    remove_tree(folder.text);
    run(f, COMMAND_HINT);
    assert_status(f, "pawn on e2");
    try_move(f, "d4");
    assert_status(f, "not the one asked for");
    run(f, COMMAND_SHOW_ANSWER);
    run(f, COMMAND_NEXT_EXERCISE);
    assert_int_equal(tile_named(f, "{Mine} %s"), -1);
    run_action(f, action_at(COMMAND_LESSON, 9999));
    assert_false(f->scene.shows_board);
}

static void assert_tidy_at_any_size(Fixture *f) {
    static const int SIZES[][2] = {{UI_LEAST_WIDTH, UI_LEAST_HEIGHT}, {800, 1200}, {1280, 800}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        set_window_size(f, SIZES[i][0], SIZES[i][1]);
        assert_tidy(f);
    }
}

SCENARIO(the_page_and_a_lesson_are_tidy_and_the_teaching_stays_beside_a_hint) {
    start_at(f, "The rook", 2);
    assert_tidy_at_any_size(f);
    run(f, COMMAND_HINT);
    assert_true(shows_words(f, "This is a rook.") && shows_words(f, "Dots then show"));
    assert_status(f, "and then the star");
    set_window_size(f, UI_LEAST_WIDTH, UI_LEAST_HEIGHT);
    assert_true(shows_words(f, "This is a rook.") && shows_words(f, "Dots then show"));
    set_window_size(f, 1280, 800);
    press_key(f, KEY_ESCAPE);
    assert_line(f, "How the pieces move");
    assert_tidy_at_any_size(f);
}

static void run_if_enabled(Fixture *f, CommandId id) {
    if (is_enabled(f, id)) {
        run(f, id);
    }
}

SCENARIO(no_order_of_clicks_and_commands_leaves_a_step_without_its_answer) {
    static const CommandId COMMANDS[] = {COMMAND_HINT,
                                         COMMAND_SHOW_ANSWER,
                                         COMMAND_RETRY_EXERCISE,
                                         COMMAND_UNDO,
                                         COMMAND_NEXT_EXERCISE,
                                         COMMAND_PREVIOUS_STEP,
                                         COMMAND_SHOW_EXERCISE_LINE,
                                         COMMAND_FLIP,
                                         COMMAND_BACK,
                                         COMMAND_FIRST,
                                         COMMAND_LAST,
                                         COMMAND_INSIDE,
                                         COMMAND_NEXT_OVERLAY,
                                         COMMAND_MOVES,
                                         COMMAND_COPY_FEN,
                                         COMMAND_COPY_PGN};
    Random random = {15};
    start_app(f, (Launch){0});
    for (int lesson = 0; lesson < 24; lesson++) {
        run_action(f, action_at(COMMAND_LESSON, lesson));
        for (int i = 0; i < 40 && f->views.exercise.plan != NULL; i++) {
            run_if_enabled(f, COMMANDS[random_below(&random, COUNT_OF(COMMANDS))]);
            if (f->scene.shows_board) {
                click_squares(f, square_name(random_below(&random, 64)));
            }
            pass_time(f, random_below(&random, SECOND_MS));
        }
        for (int i = 0; i < 30 && f->views.exercise.plan != NULL &&
                        !exercise_state_is_over(f->views.exercise.state);
             i++) {
            run_if_enabled(f, COMMAND_SHOW_ANSWER);
            await_turn(f);
        }
        assert_true(f->views.exercise.plan == NULL ||
                    exercise_state_is_over(f->views.exercise.state));
    }
}

SCENARIO(a_step_that_counts_the_moves_stops_a_longer_way_at_once) {
    start_at(f, "The pawn", 0);
    click_squares(f, "e3 e5");
    assert_status(f, "one square straight");
    open_step(f, "The pawn", 1);
    click_squares(f, "d2 d5");
    assert_status(f, "one or two squares");
    click_squares(f, "d3");
    assert_status(f, "more than 1 move");
    run(f, COMMAND_RETRY_EXERCISE);
    click_squares(f, "d2 d4");
    assert_exercise(f, EXERCISE_RIGHT);
    run(f, COMMAND_STOP_PRACTICE);
    open_step(f, "The rook", 3);
    click_squares(f, "b2 b8");
    assert_status(f, "more than 2 moves");
    run(f, COMMAND_SHOW_ANSWER);
    assert_status(f, "That was the next move");
    run(f, COMMAND_SHOW_ANSWER);
    assert_exercise(f, EXERCISE_SHOWN);
}

SCENARIO(a_try_that_allows_mate_is_shown_the_mate) {
    start_at(f, "Keep your king safe", 1);
    try_move(f, "a6");
    assert_status(f, "queen on h5 can give checkmate on f7");
    assert_int_equal(f->views.exercise.arrow, move_of(shown_position(f), "Qxf7#"));
}

SCENARIO(enter_goes_on_from_the_page_and_asks_for_no_move_on_a_bare_board) {
    start_app(f, (Launch){0});
    run(f, COMMAND_GO_LEARN);
    for (int i = 0; i < 3; i++) {
        press_key(f, KEY_ENTER);
    }
    assert_line(f, "Step 2 of 6");
    assert_false(is_asking(f));
}

SCENARIO(the_first_game_follows_its_lesson_however_little_of_that_was_left) {
    start_at(f, "Your first game", 7);
    run(f, COMMAND_NEXT_EXERCISE);
    assert_true(shows_welcome(f) && is_at(f, DESTINATION_PLAY));
    assert_status(f, "game of your own");
}

SCENARIO(a_tile_starts_its_own_lesson_though_the_files_have_changed) {
    start_app(f, (Launch){0});
    run(f, COMMAND_OWN_LESSONS);
    run(f, COMMAND_GO_LEARN);
    const Path folder = path_join(f->scene.host->data_folder.text, "lessons");
    put_file(&folder, "club.lessons",
             str_view("luft-lessons: 1\nsection: How the pieces move\nlesson: Mine\nstep: A\n"
                      "board: start\ntell: Hello.\n"));
    run_action(f, f->views.learn->tiles.items[tile_named(f, "Check")].action);
    assert_string_equal(f->views.exercise.plan->title.text, "Check");
    run(f, COMMAND_STOP_PRACTICE);
    remove_tree(folder.text);
    run_action(f, f->views.learn->tiles.items[tile_named(f, "Mine")].action);
    assert_status(f, "no longer there");
    assert_int_equal(tile_named(f, "Mine"), -1);
}

// Empty unless it is drawn.
static Rect tile_rect(const Fixture *f, int tile) {
    const Frame *frame = ui_frame(f->ui);
    for (int i = 0; i < frame->hits.count; i++) {
        if (action_equals(frame->hits.items[i].action, f->views.learn->tiles.items[tile].action)) {
            return frame->hits.items[i].rect;
        }
    }
    return (Rect){0};
}

SCENARIO(no_window_leaves_a_sections_last_tile_alone) {
    start_app(f, (Launch){0});
    run(f, COMMAND_GO_LEARN);
    for (int width = UI_LEAST_WIDTH; width <= 1400; width += 40) {
        for (int height = 600; height <= 1200; height += 200) {
            set_window_size(f, width, height);
            assert_true(tile_rect(f, 5).w > 0);
            assert_int_equal(tile_rect(f, 4).y, tile_rect(f, 5).y);
        }
    }
    const LearnTile *tiles = f->views.learn->tiles.items;
    for (int i = 1; i < f->views.learn->tiles.count; i++) {
        assert_true(i % 6 == 0 || strcmp(tiles[i].section, tiles[i - 1].section) == 0);
    }
}

SCENARIO(the_page_begins_where_the_player_is) {
    start_app(f, (Launch){0});
    run_action(f, action_at(COMMAND_EXPERIENCE, EXPERIENCE_KNOWS_RULES));
    run(f, COMMAND_GO_LEARN);
    assert_line(f, "Start: Reading moves");
    run_with_text(f, COMMAND_RATING, "1900");
    assert_line(f, "Start: Philidor");
    const Rect tile = tile_rect(f, f->views.learn->next);
    assert_true(tile.h > 0 && tile.y > 0 && tile.y + tile.h < ui_frame(f->ui)->window.h);
}

SCENARIO(the_click_that_takes_a_try_back_also_selects_its_piece) {
    start_at(f, "The rook", 3);
    click_squares(f, "b2 b8 b8");
    assert_exercise(f, EXERCISE_ASKING);
    assert_int_equal(board_of(f)->selected, square_of("b2"));
    click_squares(f, "b7 b2 b6 b6 g6");
    assert_exercise(f, EXERCISE_RIGHT);
    click_squares(f, "g6");
    assert_exercise(f, EXERCISE_RIGHT);
}

SCENARIO(typing_and_analysis_are_offered_only_after_the_rules) {
    start_at(f, "Check", 0);
    assert_false(shows_words(f, "type a move") || shows_words(f, "Analyse this"));
    open_step(f, "Fork", 0);
    assert_true(shows_words(f, "type a move") && shows_words(f, "Analyse this"));
}

static void see_through(Fixture *f, const char *lesson) {
    open_step(f, lesson, 0);
    for (int i = 0; i < 100 && f->views.exercise.plan != NULL; i++) {
        run(f, is_enabled(f, COMMAND_SHOW_ANSWER) ? COMMAND_SHOW_ANSWER : COMMAND_NEXT_EXERCISE);
    }
}

static int level_after_two_lessons(Fixture *f) {
    see_through(f, "The rook");
    assert_false(shows_words(f, "gently"));
    see_through(f, "The bishop");
    assert_true(is_at(f, DESTINATION_LEARN));
    return f->scene.settings->values[SETTING_LEVEL];
}

SCENARIO(whoever_skips_the_question_and_learns_the_pieces_is_taken_for_new) {
    start_app(f, (Launch){0});
    run_action(f, action_at(COMMAND_EXPERIENCE, EXPERIENCE_NOT_SAID));
    assert_int_equal(level_after_two_lessons(f), LEVEL_LOWEST);
    assert_status(f, "gently");
}

SCENARIO(lessons_leave_a_chosen_level_alone) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_LEVEL, 1500);
    assert_int_equal(level_after_two_lessons(f), 1500);
}

SCENARIO(the_search_finds_lessons_and_endgames_by_name) {
    start_app(f, (Launch){0});
    press_key(f, CTRL('k'));
    assert_false(frame_shows(f, "The rook"));
    type_text(f, "lucena\n");
    assert_string_equal(f->views.exercise.exercise->topic, "Lucena");
    press_key(f, CTRL('k'));
    assert_refused(f, COMMAND_CONTINUE_LEARNING);
    type_text(f, "passant");
    click_line(f, "En passant");
    assert_string_equal(f->views.exercise.plan->title.text, "En passant");
    assert_int_equal(f->views.learn->tiles.count, 0);
}

SCENARIO(the_lesson_on_notation_follows_a_change_of_language_and_notation) {
    f->languages = "en";
    start_at(f, "Reading moves", 0);
    run_action(f, action_set(SETTING_LANGUAGE, 3));
    assert_contains(f->views.exercise.exercise->title.text, "Cf3");
    assert_contains(f->views.exercise.exercise->teaching, "R es rey");
    run_action(f, action_set(SETTING_NOTATION, NOTATION_ENGLISH));
    assert_contains(f->views.exercise.exercise->title.text, "Nf3");
    assert_contains(f->views.exercise.exercise->teaching, "K es rey; Q, dama; R, torre");
    run_action(f, action_set(SETTING_NOTATION, NOTATION_FIGURINES));
    run(f, COMMAND_HINT);
    assert_status(f, "♘ es un caballo");
    use_language(NULL);
}

SCENARIO(the_end_of_a_lesson_is_not_told_in_a_waiting_puzzle) {
    start_app(f, (Launch){0});
    run(f, COMMAND_PUZZLES);
    await_turn(f);
    const Phrase task = status_of(f);
    press_key(f, KEY_CTRL | 'k');
    type_text(f, "fork\n");
    for (int left = f->views.exercise.count; left > 0; left--) {
        run(f, COMMAND_NEXT_EXERCISE);
    }
    assert_true(is_at(f, DESTINATION_LEARN) && shows_words(f, "come to the end"));
    run(f, COMMAND_GO_TRAIN);
    assert_string_equal(status_of(f).text, task.text);
}

RUN_TESTS(CASE(the_lesson_on_notation_follows_a_change_of_language_and_notation),
          CASE(the_click_that_takes_a_try_back_also_selects_its_piece),
          CASE(typing_and_analysis_are_offered_only_after_the_rules),
          CASE(whoever_skips_the_question_and_learns_the_pieces_is_taken_for_new),
          CASE(lessons_leave_a_chosen_level_alone),
          CASE(the_search_finds_lessons_and_endgames_by_name),
          CASE(a_step_that_counts_the_moves_stops_a_longer_way_at_once),
          CASE(a_try_that_allows_mate_is_shown_the_mate),
          CASE(enter_goes_on_from_the_page_and_asks_for_no_move_on_a_bare_board),
          CASE(the_first_game_follows_its_lesson_however_little_of_that_was_left),
          CASE(a_tile_starts_its_own_lesson_though_the_files_have_changed),
          CASE(no_window_leaves_a_sections_last_tile_alone),
          CASE(the_page_begins_where_the_player_is),
          CASE(no_order_of_clicks_and_commands_leaves_a_step_without_its_answer),
          CASE(a_piece_on_a_bare_board_is_clicked_or_dragged_and_says_why_it_cannot_go),
          CASE(a_move_into_danger_or_a_dead_end_is_shown_and_only_that_one_is_taken_back),
          CASE(a_wrong_square_is_named_and_a_right_one_gets_a_star),
          CASE(a_try_at_checkmate_is_told_the_way_out_and_any_mate_counts),
          CASE(a_tactic_accepts_a_move_that_is_as_good_and_explains_one_that_is_not),
          CASE(a_lesson_goes_on_where_it_was_left_and_a_skipped_step_is_not_done),
          CASE(a_kill_loses_no_step),
          CASE(a_teachers_lessons_join_their_section_and_a_fault_shows_on_the_page),
          CASE(the_page_and_a_lesson_are_tidy_and_the_teaching_stays_beside_a_hint),
          CASE(the_end_of_a_lesson_is_not_told_in_a_waiting_puzzle))
