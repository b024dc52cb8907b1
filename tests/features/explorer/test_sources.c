// Exploring a database, one player's games, and "My games".
#include "exploring.h"

#include <sqlite3.h>

static Path start_with_database(Fixture *f) {
    start_exploring(f);
    const Path path = make_annas_database(f);
    choose_club_database(f);
    return path;
}

static void type_name(Fixture *f, const char *name) {
    const Spot field = middle_of(region_of(f, HIT_FIELD, COMMAND_NONE));
    click_at(f, field.x, field.y);
    press_key(f, CTRL('a'));
    press_key(f, KEY_BACKSPACE);
    type_text(f, name);
    press_key(f, KEY_ENTER);
    wait_for_explorer(f);
}

static Phrase weak_lines(Fixture *f) {
    const ExplorerAnswer *answer = answer_of(f);
    Phrase lines = {0};
    for (int i = 0; i < answer->player.weak_count; i++) {
        const WeakLine *weak = &answer->player.weak_lines[i];
        phrase_add(&lines, "%s: %d%% of %d;",
                   line_format(&answer->position, &weak->line, LINE_MAX_PLIES).text,
                   weak->performance.percent, weak->performance.games);
    }
    return lines;
}

static int poor_marks(const Fixture *f) {
    const Frame *frame = ui_frame(f->ui);
    int count = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        count +=
            frame->draws.items[i].kind == DRAW_FILL && frame->draws.items[i].color == COLOR_WARNING;
    }
    return count;
}

SCENARIO(a_database_gives_moves_with_their_figures_and_merges_transpositions) {
    start_with_database(f);
    assert_explored(f, "e4 15 c4 3 d4 2 Nf3 1");
    assert_line(f, "1500");
    assert_line(f, "2024.05");
    assert_no_line(f, "Score");
    assert_refused(f, COMMAND_EXPLORE_COLOR);
    play_moves(f, "e4 e5 Nf3 Nc6");
    assert_explored(f, "d4 1");
    assert_int_equal(answer_of(f)->game_count, 6);
    play_moves(f, "h4");
    assert_explored(f, "");
    assert_true(shows_words(f, "No game in this database"));
}

SCENARIO(rare_moves_fold_away_above_the_games_until_they_are_asked_for) {
    start_exploring(f);
    const Path path = make_annas_database(f);
    Collection *collection = collection_open(path.text, COLLECTION_MUST_EXIST, NULL);
    for (int i = 0; i < 4; i++) {
        Game *game = game_of(phrase("1. %c3 1-0", "abgh"[i]).text);
        assert_true(collection_replace(collection, i + 1, game, NULL));
        game_destroy(game);
    }
    collection_close(collection);
    choose_club_database(f);
    assert_int_equal(count_buttons(f, COMMAND_PLAY_EXPLORED), 5);
    assert_true(count_buttons(f, COMMAND_OPEN_EXPLORED) > 0);
    click_line(f, "3 more moves");
    assert_int_equal(count_buttons(f, COMMAND_PLAY_EXPLORED), 8);
    click_move(f, "h3");
    run(f, COMMAND_BACK);
    wait_for_explorer(f);
    assert_line(f, "3 more moves");
}

SCENARIO(a_game_opens_at_that_move_and_the_explorer_stays) {
    start_with_database(f);
    play_moves(f, "e4 e5 Nf3 Nc6");
    wait_for_explorer(f);
    click_button(f, action_at(COMMAND_OPEN_EXPLORED, 0));
    assert_game(f, "1. Nf3 Nc6 2. e4 e5 3. d4 1-0");
    assert_int_equal(shown_ply(f), 4);
    assert_explored(f, "d4 1");
    click_button(f, action_at(COMMAND_OPEN_EXPLORED, 1));
    assert_string_equal(tag_of(f, "Date"), "2024.05.05");
}

SCENARIO(preparing_against_a_player_shows_their_replies_and_weak_lines_after_one_click) {
    start_exploring(f);
    const Path path = make_annas_database(f);
    play_moves(f, "a3");
    run(f, COMMAND_GO_LIBRARY);
    prepare_against(f, &path, "Anna", BLACK);
    assert_true(is_at(f, DESTINATION_ANALYSE));
    assert_game(f, "*");
    assert_int_equal(bottom_side(f), WHITE);
    assert_explored(f, "e4 15 d4 2");
    click_move(f, "e4");
    assert_explored(f, "e5 8 c5 7");
    assert_true(shows_words(f, "Anna scores 50% as Black in 15 games."));
    assert_line(f, "75%");
    assert_line(f, "21%");
    assert_string_equal(weak_lines(f).text, "1... c5 2. c3 d5: 0% of 5;");
    assert_int_equal(poor_marks(f), 2);
    assert_int_equal(count_buttons(f, COMMAND_SHOW_NODE), 1);
    assert_int_equal(answer_of(f)->games[0].summary.date.day, 15);
    click_button(f, action_at(COMMAND_PLAY_WEAK_LINE, 0));
    assert_game(f, "1. e4 c5 2. c3 d5 *");

    prepare_against(f, &path, "Anna", WHITE);
    assert_int_equal(bottom_side(f), BLACK);
    assert_explored(f, "c4 3");
    assert_int_equal(poor_marks(f), 0);
}

SCENARIO(a_typed_name_matches_in_part_and_takes_the_far_side) {
    start_with_database(f);
    type_name(f, " aNN");
    assert_false(is_typing(f));
    assert_explored(f, "e4 15 d4 2 Nf3 1");
    assert_true(shows_words(f, "Several players match."));
    click_button(f, action_at(COMMAND_EXPLORE_COLOR, WHITE));
    assert_explored(f, "c4 3");
    assert_int_equal(bottom_side(f), BLACK);
    assert_true(shows_words(f, "Anna scores 100% as White"));
    type_name(f, "' OR 1=1 --");
    assert_explored(f, "");
    assert_true(shows_words(f, "No game with"));
    type_name(f, "");
    assert_explored(f, "e4 15 c4 3 d4 2 Nf3 1");
}

static void lose_a_game(Fixture *f, int side, const char *moves) {
    run(f, COMMAND_NEW);
    set_setting(f, SETTING_SIDE, side);
    run(f, COMMAND_START);
    play_moves(f, moves);
    assert_false(is_playing(f));
}

SCENARIO(my_games_are_the_finished_ones_by_colour_under_any_name) {
    start_app(f, (Launch){.play = "white"});
    set_window_size(f, 1280, 800);
    play_moves(f, "f3 e5 g4 Qh4");
    run_with_text(f, COMMAND_PLAYER_NAME, "Bob");
    lose_a_game(f, SIDE_WHITE, "g4 e5 f3 Qh4");
    lose_a_game(f, SIDE_BLACK, "e4 f6 d4 g5 Qh5");
    run(f, COMMAND_GO_ANALYSE);
    play_moves(f, "a3 a6");
    run(f, COMMAND_FIRST);
    run(f, COMMAND_EXPLORER);
    click_button(f, action_of(COMMAND_EXPLORE_MY_GAMES));
    assert_explored(f, "f3 1 e4 1 g4 1");
    click_button(f, action_at(COMMAND_EXPLORE_COLOR, WHITE));
    assert_explored(f, "f3 1 g4 1");
    assert_true(shows_words(f, "As White you score 0%"));
    click_button(f, action_at(COMMAND_EXPLORE_COLOR, BLACK));
    assert_explored(f, "e4 1");
    assert_int_equal(bottom_side(f), BLACK);
    click_button(f, action_at(COMMAND_EXPLORE_COLOR, BLACK));
    assert_explored(f, "f3 1 e4 1 g4 1");
    click_move(f, "f3");
    click_button(f, action_at(COMMAND_OPEN_EXPLORED, 0));
    assert_string_equal(tag_of(f, "White"), "You");
    assert_shown_move(f, "f3");
    prepare_against(f, &(Path){""}, "Luft", WHITE);
    assert_explored(f, "e4 1");
}

SCENARIO(a_game_that_ends_in_view_is_counted) {
    start_app(f, (Launch){.play = "white"});
    run(f, COMMAND_EXPLORER);
    run(f, COMMAND_EXPLORE_MY_GAMES);
    play_moves(f, "f3 e5 g4");
    assert_explored(f, "");
    play_moves(f, "Qh4");
    run(f, COMMAND_FIRST);
    assert_explored(f, "f3 1");
}

SCENARIO(a_file_that_is_no_database_is_refused_by_name_and_left_alone) {
    start_exploring(f);
    const Path path = put_file(&f->folder, "notes.luft", str_view("my notes on the Sicilian"));
    prepare_against(f, &path, "Anna", BLACK);
    assert_contains(answer_of(f)->error.message, "notes.luft");
    assert_file_holds(path.text, "my notes");
    run_action(f, action_at(COMMAND_OPEN_EXPLORED, 0));
    assert_game(f, "*");
    run_action(f, action_at(COMMAND_EXPLORE_BAND, BAND_ALL));
    assert_true(answer_of(f)->exploration.games > 0);
}

SCENARIO(a_database_is_read_afresh_when_the_tab_comes_back) {
    const Path path = start_with_database(f);
    run(f, COMMAND_MOVES);
    assert_true(file_remove(path.text));
    run(f, COMMAND_EXPLORER);
    assert_contains(answer_of(f)->error.message, "Club");
}

SCENARIO(a_database_that_is_being_imported_into_waits_for_that) {
    const Path path = start_with_database(f);
    Databases *databases = (Databases *)f->views.explorer.databases;
    databases->importing = path_resolve(path.text);
    assert_contains(answer_of(f)->error.message, "import");
    databases->importing = (Path){0};
    assert_explored(f, "e4 15 c4 3 d4 2 Nf3 1");
}

// app_run() takes in no answer, so whatever the thread's speed, the last one is still on show.
SCENARIO(a_late_answer_stays_for_a_moment_but_takes_no_click) {
    start_with_database(f);
    const Action stale = explored_move(f, "d4");
    app_run(f->app, action_move(COMMAND_MOVE, move_of(shown_position(f), "e4")));
    app_run(f->app, action_of(COMMAND_BACK));
    Views views;
    app_views(f->app, &views);
    assert_false(views.explorer.is_current);
    assert_int_equal(views.explorer.answer->exploration.games, 21);
    assert_true(app_is_busy(f->app));
    assert_in_range(app_next_deadline(f->app), f->now_ms + 1, f->now_ms + 1000);
    app_run(f->app, stale);
    app_run(f->app, action_at(COMMAND_OPEN_EXPLORED, 0));
    // This can take in only the cancelled question, so the wait goes on.
    f->now_ms += 1000;
    app_update(f->app, f->now_ms);
    app_views(f->app, &views);
    assert_true(views.explorer.is_slow);
    assert_null(views.explorer.answer);
    assert_explored(f, "e4 15 c4 3 d4 2 Nf3 1");
    assert_game(f, "1. e4 *");
    pass_time(f, 1000);
    assert_true(app_next_deadline(f->app) == INT64_MAX);
}

static int games_through(const Fixture *f, const char *black) {
    int games = 0;
    for (int i = 0; i < COUNT_OF(ANNAS_GAMES); i++) {
        Game *game = game_of(ANNAS_GAMES[i].moves);
        for (NodeId id = NODE_ROOT; id < game_node_count(game); id++) {
            if (game_position(game, id)->key == shown_position(f)->key &&
                strstr(ANNAS_GAMES[i].black, black) != NULL) {
                games += ANNAS_GAMES[i].copies;
            }
        }
        game_destroy(game);
    }
    return games;
}

SCENARIO(however_questions_overtake_each_other_the_last_is_the_one_answered) {
    start_with_database(f);
    play_moves(f, "e4 e5 Nf3 Nc6 d4");
    const Action steps[] = {action_of(COMMAND_BACK),
                            action_of(COMMAND_FORWARD),
                            action_of(COMMAND_FIRST),
                            action_of(COMMAND_LAST),
                            action_of(COMMAND_EXPLORER),
                            action_of(COMMAND_EXPLORE_MY_GAMES),
                            action_at(COMMAND_EXPLORE_BAND, BAND_UNDER_1000),
                            action_at(COMMAND_EXPLORE_DATABASE, 0),
                            action_text(COMMAND_EXPLORE_NAME, "Bob"),
                            action_text(COMMAND_EXPLORE_NAME, "Anna")};
    Random random = {14};
    for (int round = 0; round < 60; round++) {
        for (int i = random_below(&random, 8); i > 0; i--) {
            app_run(f->app, steps[random_below(&random, COUNT_OF(steps))]);
            if (random_below(&random, 2) == 0) {
                app_update(f->app, f->now_ms);
            }
        }
        app_run(f->app, action_staying(COMMAND_EXPLORER));
        run_action(f, action_at(COMMAND_EXPLORE_DATABASE, 0));
        assert_int_equal(answer_of(f)->exploration.games,
                         games_through(f, f->views.explorer.source->player));
    }
}

TEST(a_score_is_poor_only_with_enough_games_and_never_above_the_usual_one) {
    const MoveTally tally = {.games = 5, .results = {1, 1, 2, 1}};
    assert_int_equal(performance_of(&tally, WHITE).games, 4);
    assert_int_equal(performance_of(&tally, WHITE).percent, 38);
    assert_int_equal(performance_of(&tally, BLACK).percent, 63);
    const Performance even = {100, 50};
    assert_false(performance_is_poor((Performance){4, 0}, even));
    assert_true(performance_is_poor((Performance){5, 40}, even));
    assert_false(performance_is_poor((Performance){50, 41}, even));
    assert_false(performance_is_poor((Performance){20, 35}, (Performance){100, 30}));
    assert_true(performance_is_poor((Performance){10, 50}, (Performance){100, 65}));
    assert_false(performance_is_poor((Performance){9, 50}, (Performance){100, 65}));
    assert_true(performance_is_poor((Performance){5, 20}, (Performance){0}));
}

typedef struct {
    sqlite3 *connection;
    atomic_bool is_released;
} OtherProgram;

// It lets go in the end, so a window that waited would get its game.
static void hold_for_a_while(void *context) {
    OtherProgram *other = context;
    for (int waits = 0; waits < 300 && !atomic_load(&other->is_released); waits++) {
        system_sleep_ms(10);
    }
    sqlite3_close(other->connection);
}

SCENARIO(the_window_does_not_wait_for_a_database_that_another_program_holds) {
    const Path path = start_with_database(f);
    OtherProgram other = {0};
    sqlite3_open(path.text, &other.connection);
    assert_int_equal(sqlite3_exec(other.connection, "BEGIN EXCLUSIVE", NULL, NULL, NULL),
                     SQLITE_OK);
    Thread *thread = thread_start(hold_for_a_while, &other);
    run_action(f, action_at(COMMAND_OPEN_EXPLORED, 0));
    atomic_store(&other.is_released, true);
    thread_join(thread);
    assert_status(f, "Another program");
    run_action(f, action_at(COMMAND_OPEN_EXPLORED, 0));
    assert_string_equal(tag_of(f, "Black"), "Anna Bob");
}

static const ExplorerSource *source_after_restart(Fixture *f) {
    restart_app(f);
    run(f, COMMAND_GO_ANALYSE);
    run(f, COMMAND_EXPLORER);
    return &answer_of(f)->source;
}

SCENARIO(the_chosen_source_is_there_again_after_a_restart) {
    const Path path = start_with_database(f);
    assert_int_equal(source_after_restart(f)->kind, FROM_DATABASE);
    assert_explored(f, "e4 15 c4 3 d4 2 Nf3 1");
    fixture_stop(f);
    assert_true(file_remove(path.text));
    fixture_start(f, (Launch){0});
    assert_int_equal(source_after_restart(f)->kind, FROM_COUNTS);
    run_action(f, action_at(COMMAND_EXPLORE_BAND, BAND_FROM_2200));
    assert_int_equal(source_after_restart(f)->band, BAND_FROM_2200);
    run(f, COMMAND_EXPLORE_MY_GAMES);
    assert_int_equal(source_after_restart(f)->kind, FROM_MY_GAMES);
    restart_app(f);
    make_annas_database(f);
    prepare_against(f, &path, "Anna", BLACK);
    assert_explored(f, "e4 15 d4 2");
}

SCENARIO(another_players_game_that_was_changed_is_not_one_of_mine) {
    start_with_database(f);
    click_button(f, action_at(COMMAND_OPEN_EXPLORED, 0));
    run_with_text(f, COMMAND_COMMENT, "Theirs");
    run(f, COMMAND_NEW_ANALYSIS);
    run_with_text(f, COMMAND_TYPE, "1. b3 b6 1-0");
    run(f, COMMAND_FIRST);
    run_action(f, action_staying(COMMAND_EXPLORER));
    run(f, COMMAND_EXPLORE_MY_GAMES);
    assert_explored(f, "b3 1");
    click_button(f, action_at(COMMAND_OPEN_EXPLORED, 0));
    assert_game(f, "1. b3 b6 1-0");
    prepare_against(f, &(Path){""}, "Bob", WHITE);
    assert_explored(f, "Nf3 1");
}

SCENARIO(the_source_follows_a_database_that_is_renamed_or_removed) {
    const Path path = start_with_database(f);
    run_with_text(f, COMMAND_OPEN, path.text);
    fixture_wait(f);
    run_with_text(f, COMMAND_RENAME_DATABASE, "Season");
    run(f, COMMAND_GO_ANALYSE);
    assert_explored(f, "e4 15 c4 3 d4 2 Nf3 1");
    restart_app(f);
    run(f, COMMAND_EXPLORER);
    assert_explored(f, "e4 15 c4 3 d4 2 Nf3 1");
    run_action(f, action_at(COMMAND_SHOW_DATABASE, 0));
    fixture_wait(f);
    run(f, COMMAND_REMOVE_DATABASE);
    run(f, COMMAND_EXPLORER);
    assert_int_equal(answer_of(f)->source.kind, FROM_COUNTS);
}

SCENARIO(next_game_goes_through_the_games_as_they_were_listed) {
    start_with_database(f);
    play_moves(f, "e4 e5 Nf3 Nc6");
    wait_for_explorer(f);
    assert_int_equal(f->views.explorer.open_game, -1);
    click_button(f, action_at(COMMAND_OPEN_EXPLORED, 0));
    assert_line(f, "1 of 6");
    press_key(f, CTRL(KEY_PAGE_UP));
    assert_status(f, "first game");
    run_with_text(f, COMMAND_COMMENT, "Mine");
    run(f, COMMAND_LAST);
    press_key(f, CTRL(KEY_PAGE_DOWN));
    assert_string_equal(tag_of(f, "Date"), "2024.05.05");
    assert_int_equal(shown_ply(f), 4);
    assert_line(f, "2 of 6");
    wait_for_explorer(f);
    assert_int_equal(f->views.explorer.open_game, 1);
    click_button(f, action_of(COMMAND_PREVIOUS_GAME));
    assert_contains(moves_text(f).text, "Mine");
    run(f, COMMAND_NEW_ANALYSIS);
    assert_refused(f, COMMAND_NEXT_GAME);
}

SCENARIO(a_walk_through_listed_moves_leaves_nothing_in_my_games) {
    start_with_database(f);
    click_move(f, "e4");
    click_squares(f, "c7 c5");
    click_move(f, "c3");
    assert_string_equal(f->scene.listed.saved_file, "");
    click_squares(f, "h7 h5");
    assert_file_holds(only_game(f).text, "1. e4 c5 2. c3 h5");

    run(f, COMMAND_NEW_ANALYSIS);
    run(f, COMMAND_EXPLORER);
    click_move(f, "d4");
    assert_string_equal(f->scene.listed.saved_file, "");
    run_with_text(f, COMMAND_COMMENT, "Mine");
    click_move(f, "d5");
    assert_file_holds(f->scene.listed.saved_file, "d5");
}

SCENARIO(the_players_who_match_are_named_and_one_can_be_picked) {
    start_with_database(f);
    type_name(f, "ann");
    assert_int_equal(count_buttons(f, COMMAND_EXPLORE_MATCH), 2);
    assert_string_equal(answer_of(f)->player.matches[0], "Anna");
    assert_string_equal(answer_of(f)->player.matches[1], "Anna Bob");
    click_button(f, action_at(COMMAND_EXPLORE_MATCH, 0));
    assert_explored(f, "e4 15 d4 2");
    assert_int_equal(count_buttons(f, COMMAND_EXPLORE_MATCH), 0);
}

SCENARIO(a_players_games_show_without_scrolling_and_no_line_of_an_open_one_is_cut) {
    start_exploring(f);
    const Path path = make_annas_database(f);
    prepare_against(f, &path, "Anna", BLACK);
    click_move(f, "e4");
    assert_true(count_buttons(f, COMMAND_OPEN_EXPLORED) >= 8);
    click_button(f, action_at(COMMAND_OPEN_EXPLORED, 0));
    run(f, COMMAND_LAST);
    run_with_text(
        f, COMMAND_COMMENT,
        "One two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
        "sixteen seventeen eighteen nineteen twenty, and then the same again from the start");
    for (int step = 0; step < 2; step++) {
        const Frame *frame = ui_frame(f->ui);
        for (int i = 0; i < frame->hits.count; i++) {
            const CommandId id = frame->hits.items[i].action.id;
            assert_true((id != COMMAND_SHOW_NODE && id != COMMAND_COMMENT) ||
                        frame->hits.items[i].rect.h == 24);
        }
        run(f, COMMAND_BACK);
    }
}

RUN_TESTS(CASE(a_database_gives_moves_with_their_figures_and_merges_transpositions),
          CASE(rare_moves_fold_away_above_the_games_until_they_are_asked_for),
          CASE(a_game_opens_at_that_move_and_the_explorer_stays),
          CASE(preparing_against_a_player_shows_their_replies_and_weak_lines_after_one_click),
          CASE(a_typed_name_matches_in_part_and_takes_the_far_side),
          CASE(my_games_are_the_finished_ones_by_colour_under_any_name),
          CASE(a_game_that_ends_in_view_is_counted),
          CASE(a_file_that_is_no_database_is_refused_by_name_and_left_alone),
          CASE(a_database_is_read_afresh_when_the_tab_comes_back),
          CASE(a_database_that_is_being_imported_into_waits_for_that),
          CASE(a_late_answer_stays_for_a_moment_but_takes_no_click),
          CASE(however_questions_overtake_each_other_the_last_is_the_one_answered),
          CASE(a_score_is_poor_only_with_enough_games_and_never_above_the_usual_one),
          CASE(the_window_does_not_wait_for_a_database_that_another_program_holds),
          CASE(the_chosen_source_is_there_again_after_a_restart),
          CASE(another_players_game_that_was_changed_is_not_one_of_mine),
          CASE(the_source_follows_a_database_that_is_renamed_or_removed),
          CASE(next_game_goes_through_the_games_as_they_were_listed),
          CASE(a_walk_through_listed_moves_leaves_nothing_in_my_games),
          CASE(the_players_who_match_are_named_and_one_can_be_picked),
          CASE(a_players_games_show_without_scrolling_and_no_line_of_an_open_one_is_cut))
