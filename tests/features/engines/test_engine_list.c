// Finding engines, stepping through them, and what follows a change of their options.
#include "scenario.h"

#include <sys/stat.h>

enum { STYLE_ROW, PONDER_ROW, OPTION_COUNT };

static const char SCRIPT[] =
    "#!/bin/sh\n"
    "while read -r word rest; do case $word in\n"
    "uci) echo 'option name Style type combo default Calm var Calm var Wild'\n"
    "     echo 'option name Ponder type check default true'\n"
    "     echo 'option name UCI_Chess960 type check default false'\n"
    "     echo uciok;;\n"
    "isready) echo readyok;;\n"
    "quit) exit;;\n"
    "esac; done\n";

static Path install(const Fixture *f, const char *name) {
    const Path path = put_file(&f->folder, name, str_view(SCRIPT));
    assert_int_equal(chmod(path.text, S_IRWXU), 0);
    return path;
}

static void add_engine(Fixture *f, const char *name) {
    run_with_text(f, COMMAND_ADD_ENGINE, install(f, name).text);
    fixture_wait(f);
}

static void start_with_three(Fixture *f) {
    start_app(f, (Launch){0});
    add_engine(f, "a");
    add_engine(f, "b");
    add_engine(f, "c");
}

static Phrase steps_of(Fixture *f, TextSettingId role, int count) {
    Phrase steps = {0};
    for (int i = 0; i < count; i++) {
        next_engine(f, role);
        phrase_add(&steps, "%s,", text_setting_of(f, role));
    }
    return steps;
}

SCENARIO(each_role_steps_through_the_engines_in_its_own_circle) {
    start_app(f, (Launch){0});
    assert_string_equal(steps_of(f, TEXT_OPPONENT_ENGINE, 1).text, ",");
    add_engine(f, "a");
    assert_string_equal(steps_of(f, TEXT_OPPONENT_ENGINE, 1).text, "a,");
    add_engine(f, "b");
    assert_string_equal(steps_of(f, TEXT_OPPONENT_ENGINE, 3).text, "a,b,a,");
    assert_string_equal(steps_of(f, TEXT_ANALYSIS_ENGINE, 3).text, "a,b,,");
    assert_string_equal(steps_of(f, TEXT_STAND_IN, 4).text, "Luft,a,b,,");
    next_engine(f, TEXT_PLAYER_NAME);
    assert_string_equal(text_setting_of(f, TEXT_OPPONENT_ENGINE), "b");
}

SCENARIO(an_added_engine_is_kept_as_the_opponent_and_shows_its_options) {
    start_with_three(f);
    assert_true(shows_page_of(f, COMMAND_ENGINES));
    assert_string_equal(f->views.engines->name, "c");
    assert_int_equal(engine_option_count(f), OPTION_COUNT);
    assert_false(f->views.engines->is_loading);
    restart_app(f);
    assert_string_equal(text_setting_of(f, TEXT_OPPONENT_ENGINE), "c");
    assert_true(app_run(f->app, action_at(COMMAND_ENGINE_OPTIONS, 1)));
    fixture_look(f);
    assert_true(f->views.engines->is_loading);
    assert_string_equal(f->views.engines->name, "b");
}

SCENARIO(a_program_that_has_gone_has_a_problem_in_place_of_options) {
    start_with_three(f);
    assert_true(file_remove(path_join(f->folder.text, "a").text));
    open_engine_options(f, 0);
    fixture_wait(f);
    assert_string_not_equal(engine_problem(f), "");
    assert_int_equal(engine_option_count(f), 0);
}

SCENARIO(a_row_that_is_not_there_does_nothing) {
    start_with_three(f);
    open_engine_options(f, -1);
    open_engine_options(f, 3);
    assert_string_equal(f->views.engines->name, "c");
    edit_engine_option(f, -1);
    edit_engine_option(f, OPTION_COUNT);
    assert_false(is_asking(f));
}

SCENARIO(removing_the_opponent_keeps_the_others_in_order_and_falls_back_to_the_first) {
    start_with_three(f);
    steps_of(f, TEXT_OPPONENT_ENGINE, 1);
    open_engine_options(f, 0);
    run(f, COMMAND_REMOVE_ENGINE);
    assert_string_equal(f->views.engines->name, "");
    restart_app(f);
    assert_string_equal(text_setting_of(f, TEXT_OPPONENT_ENGINE), "b");
    assert_string_equal(steps_of(f, TEXT_ANALYSIS_ENGINE, 3).text, "b,c,,");
}

SCENARIO(an_engine_that_another_window_has_removed_is_left_alone) {
    start_with_three(f);
    Fixture other = {.folder = f->folder, .wall_s = f->wall_s};
    start_app(&other, (Launch){0});
    open_engine_options(&other, 2);
    run(&other, COMMAND_REMOVE_ENGINE);
    edit_engine_option(f, PONDER_ROW);
    assert_false(shows_problem(f));
    open_engine_options(f, 1);
    open_engine_options(&other, 1);
    run(&other, COMMAND_REMOVE_ENGINE);
    run(f, COMMAND_REMOVE_ENGINE);
    assert_int_equal(engine_count(f), 1);
    fixture_stop(&other);
}

static int running_copies_of(const Fixture *f, const char *name) {
    int count = 0;
    for (int i = 0; i < COUNT_OF(f->ais); i++) {
        count += f->ais[i] != NULL && strcmp(f->ais[i]->spec.name, name) == 0;
    }
    return count;
}

static void finish_the_lines(Fixture *f) {
    run_action(f, action_staying(COMMAND_LINES));
    computer_plays(f, "e4");
    assert_null(waiting_ai(f));
}

SCENARIO(the_lines_start_afresh_with_new_options_or_another_engine) {
    start_app(f, (Launch){0});
    add_engine(f, "a");
    next_engine(f, TEXT_ANALYSIS_ENGINE);
    finish_the_lines(f);
    edit_engine_option(f, STYLE_ROW);
    assert_contains(f->scene.prompt->body.text, "Wild");
    run(f, COMMAND_CLOSE);
    edit_engine_option(f, PONDER_ROW);
    assert_string_equal(waiting_ai(f)->spec.options, "Ponder=false\nThreads=1\nHash=32\n");
    finish_the_lines(f);
    next_engine(f, TEXT_ANALYSIS_ENGINE);
    assert_int_equal(running_copies_of(f, "a"), 0);
    next_engine(f, TEXT_ANALYSIS_ENGINE);
    finish_the_lines(f);
    run(f, COMMAND_REMOVE_ENGINE);
    assert_int_equal(running_copies_of(f, "a"), 0);
}

SCENARIO(a_game_runs_the_listed_program_at_full_strength_and_ends_it_afterwards) {
    start_with_three(f);
    set_setting(f, SETTING_OPPONENT, OPPONENT_ENGINE);
    next_engine(f, TEXT_STAND_IN);
    play_moves(f, "e4");
    assert_string_equal(tag_of(f, "LuftWhite"), "human");
    restart_app(f);
    assert_string_equal(path_name(waiting_ai(f)->spec.program.text), "c");
    assert_true(last_request(f)->limits.has_move_time);
    play_moves(f, "e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7");
    run_action(f, action_confirmed(COMMAND_RESIGN));
    assert_int_equal(rated_game_count(f), 0);
    run(f, COMMAND_NEW);
    assert_int_equal(running_copies_of(f, "c"), 0);
}

SCENARIO(an_engine_that_only_a_games_tags_name_has_no_program) {
    start_with_game(f, "[LuftWhite \"human\"][LuftBlack \"engine stranger\"] 1. e4 1-0");
    run(f, COMMAND_REMATCH);
    assert_string_equal(waiting_ai(f)->spec.name, "stranger");
    assert_string_equal(waiting_ai(f)->spec.program.text, "");
}

SCENARIO(an_installed_engine_is_found_where_the_host_allows_it_until_it_is_removed) {
    start_app(f, (Launch){0});
    install(f, "fruit");
    char *usual = str_duplicate(str_view(getenv("PATH")));
    assert_int_equal(setenv("PATH", f->folder.text, 1), 0);
    run(f, COMMAND_ENGINES);
    assert_int_equal(engine_count(f), 0);
    ((Host *)f->scene.host)->finds_engines = true;
    next_engine(f, TEXT_ANALYSIS_ENGINE);
    // The system's folders of games are searched too, so it need not be the first.
    const EngineSpec *first = f->scene.settings->engines.items;
    const EngineSpec *fruit = settings_engine(f->scene.settings, "fruit");
    assert_non_null(fruit);
    assert_string_equal(text_setting_of(f, TEXT_ANALYSIS_ENGINE), first->name);
    assert_string_equal(text_setting_of(f, TEXT_OPPONENT_ENGINE), first->name);
    open_engine_options(f, (int)(fruit - first));
    run(f, COMMAND_REMOVE_ENGINE);
    assert_null(settings_engine(f->scene.settings, "fruit"));
    assert_int_equal(setenv("PATH", usual, 1), 0);
    free(usual);
}

SCENARIO(finished_lines_give_way_to_those_of_the_next_engine) {
    start_with_three(f);
    next_engine(f, TEXT_ANALYSIS_ENGINE);
    finish_the_lines(f);
    next_engine(f, TEXT_ANALYSIS_ENGINE);
    assert_int_equal(line_count(f), 0);
}

RUN_TESTS(CASE(each_role_steps_through_the_engines_in_its_own_circle),
          CASE(an_added_engine_is_kept_as_the_opponent_and_shows_its_options),
          CASE(a_program_that_has_gone_has_a_problem_in_place_of_options),
          CASE(a_row_that_is_not_there_does_nothing),
          CASE(removing_the_opponent_keeps_the_others_in_order_and_falls_back_to_the_first),
          CASE(an_engine_that_another_window_has_removed_is_left_alone),
          CASE(the_lines_start_afresh_with_new_options_or_another_engine),
          CASE(a_game_runs_the_listed_program_at_full_strength_and_ends_it_afterwards),
          CASE(an_engine_that_only_a_games_tags_name_has_no_program),
          CASE(an_installed_engine_is_found_where_the_host_allows_it_until_it_is_removed),
          CASE(finished_lines_give_way_to_those_of_the_next_engine))
