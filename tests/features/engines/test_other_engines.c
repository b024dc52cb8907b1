// Adding other engines, setting their options, and using them.
#include "scenario.h"

#define FIRST "fake_engine"

enum { SKILL_ROW, PONDER_ROW };

static void add_engine(Fixture *f) {
    run_with_text(f, COMMAND_ADD_ENGINE, getenv("FAKE_ENGINE"));
    fixture_wait(f);
}

static void start_with_an_engine(Fixture *f) {
    start_app(f, (Launch){0});
    add_engine(f);
}

// As the engine would get them in a new game after a restart.
static Phrase options_in_play(Fixture *f) {
    restart_app(f);
    run(f, COMMAND_NEW);
    set_setting(f, SETTING_OPPONENT, OPPONENT_ENGINE);
    play_moves(f, "e4");
    assert_string_equal(waiting_ai(f)->spec.name, FIRST);
    const Phrase options = phrase("%s", waiting_ai(f)->spec.options);
    run(f, COMMAND_NEW);
    return options;
}

SCENARIO(only_a_program_can_be_added_and_no_game_starts_without_one) {
    start_app(f, (Launch){0});
    run(f, COMMAND_ADD_ENGINE);
    run_with_text(f, COMMAND_BROWSE, "missing");
    assert_true(shows_problem(f));
    assert_int_equal(engine_count(f), 0);
    assert_refused(f, COMMAND_REMOVE_ENGINE);
    assert_refused(f, COMMAND_ENGINE_OPTION);
    set_setting(f, SETTING_OPPONENT, OPPONENT_ENGINE);
    run(f, COMMAND_START);
    assert_true(shows_problem(f) && shows_welcome(f));
}

SCENARIO(options_are_set_kept_and_given_back_to_the_engine) {
    start_with_an_engine(f);
    assert_string_equal(engine_problem(f), "");
    assert_int_equal(engine_option_count(f), 2); // Without the button and MultiPV.
    edit_engine_option(f, SKILL_ROW);
    assert_string_equal(offered_text(f), "3");
    reply_with(f, " 7 ");
    edit_engine_option(f, PONDER_ROW);
    assert_string_equal(options_in_play(f).text, "Skill Level=7\nPonder=true\n");
    open_engine_options(f, 0);
    fixture_wait(f);
    edit_engine_option(f, SKILL_ROW);
    assert_string_equal(offered_text(f), "7");
    reply_with(f, "");
    edit_engine_option(f, PONDER_ROW);
    assert_string_equal(options_in_play(f).text, "Ponder=false\n");
}

SCENARIO(the_sheet_lists_engines_and_words_a_switch) {
    start_with_an_engine(f);
    assert_true(frame_shows(f, "3Skill LevelOffPonder"));
    click_button(f, action_at(COMMAND_ENGINE_OPTION, PONDER_ROW));
    assert_true(frame_shows(f, "OnPonder"));
    click_button(f, action_of(COMMAND_ENGINES));
    assert_true(frame_shows(f, FIRST));
    click_button(f, action_at(COMMAND_ENGINE_OPTIONS, 0));
    fixture_wait(f);
    click_button(f, action_of(COMMAND_REMOVE_ENGINE));
    assert_true(frame_shows(f, "An engine is a program"));
}

SCENARIO(a_value_that_does_not_fit_is_refused) {
    start_with_an_engine(f);
    char value[sizeof(EngineSpec)] = {0};
    memset(value, '1', sizeof value - 1);
    edit_engine_option(f, SKILL_ROW);
    reply_with(f, value);
    assert_true(shows_problem(f));
    assert_string_equal(options_in_play(f).text, "");
}

SCENARIO(remove_takes_only_the_engine_whose_options_are_open) {
    start_with_an_engine(f);
    add_engine(f);
    const Phrase second = phrase("%s", text_setting_of(f, TEXT_OPPONENT_ENGINE));
    assert_string_not_equal(second.text, FIRST);
    run(f, COMMAND_ENGINES);
    assert_true(shows_page_of(f, COMMAND_ENGINES));
    assert_refused(f, COMMAND_REMOVE_ENGINE);
    next_engine(f, TEXT_OPPONENT_ENGINE);
    assert_string_equal(text_setting_of(f, TEXT_OPPONENT_ENGINE), FIRST);
    open_engine_options(f, 0);
    run(f, COMMAND_REMOVE_ENGINE);
    restart_app(f);
    assert_int_equal(engine_count(f), 1);
    assert_string_equal(text_setting_of(f, TEXT_OPPONENT_ENGINE), second.text);
}

SCENARIO(another_engine_gives_the_lines_but_not_the_hints) {
    start_with_an_engine(f);
    run(f, COMMAND_LINES);
    assert_string_equal(waiting_ai(f)->spec.name, "");
    next_engine(f, TEXT_ANALYSIS_ENGINE);
    assert_string_equal(waiting_ai(f)->spec.name, FIRST);
    run(f, COMMAND_HINT);
    assert_string_equal(waiting_ai(f)->spec.name, "");
    computer_plays(f, "e4");
    next_engine(f, TEXT_ANALYSIS_ENGINE);
    assert_string_equal(waiting_ai(f)->spec.name, "");
}

SCENARIO(luft_can_stand_in_against_an_engine_while_you_watch) {
    start_with_an_engine(f);
    set_setting(f, SETTING_OPPONENT, OPPONENT_ENGINE);
    next_engine(f, TEXT_STAND_IN);
    run(f, COMMAND_START);
    assert_string_equal(waiting_ai(f)->spec.name, "");
    assert_int_equal(last_request(f)->opponent.level, LEVEL_FULL);
    computer_plays(f, "e4");
    assert_string_equal(waiting_ai(f)->spec.name, FIRST);
    computer_plays(f, "e5");
    assert_refused(f, COMMAND_RESIGN);
    run(f, COMMAND_UNDO);
    assert_shown_move(f, "e4");
    assert_null(waiting_ai(f));
    next_engine(f, TEXT_STAND_IN);
    assert_string_equal(text_setting_of(f, TEXT_STAND_IN), FIRST);
    next_engine(f, TEXT_STAND_IN);
    assert_string_equal(text_setting_of(f, TEXT_STAND_IN), "");
}

SCENARIO(an_engine_that_was_missing_plays_once_it_has_been_added) {
    start_with_game(f, "[LuftWhite \"human\"][LuftBlack \"engine " FIRST "\"] 1. e4 1-0");
    run(f, COMMAND_REMATCH);
    engine_fails(f, "It is not among your engines.");
    add_engine(f);
    run(f, COMMAND_PAUSE);
    assert_contains(waiting_ai(f)->spec.program.text, FIRST);
}

RUN_TESTS(CASE(only_a_program_can_be_added_and_no_game_starts_without_one),
          CASE(options_are_set_kept_and_given_back_to_the_engine),
          CASE(the_sheet_lists_engines_and_words_a_switch),
          CASE(a_value_that_does_not_fit_is_refused),
          CASE(remove_takes_only_the_engine_whose_options_are_open),
          CASE(another_engine_gives_the_lines_but_not_the_hints),
          CASE(luft_can_stand_in_against_an_engine_while_you_watch),
          CASE(an_engine_that_was_missing_plays_once_it_has_been_added))
