// What the command line's words start.
#include "scenario.h"

#include "services/seats.h"

#define AFTER_D4_D5 "rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 2"

static void start_again(Fixture *f, Launch launch) {
    fixture_stop(f);
    fixture_start(f, launch);
}

static void assert_seats(const Fixture *f, const char *white, const char *black) {
    assert_string_equal(tag_of(f, "LuftWhite"), white);
    assert_string_equal(tag_of(f, "LuftBlack"), black);
}

static Phrase form_clock(const Fixture *f) {
    return clock_rules_format(settings_clock(f->scene.settings), MINUTE_MS);
}

static void start_with_settings(Fixture *f, const char *lines, Launch launch) {
    start_app(f, (Launch){0});
    put_file(&f->folder, "config/settings.txt", str_view(lines));
    start_again(f, launch);
}

#define OTHER_FORM                                                                                 \
    "level = 700\nopponent = friend\npersonality = Classic\nmatch_level = on\nclock_ms = 60000\n"

TEST(bad_words_are_bad_usage_and_a_bad_position_is_bad_input) {
    static const struct {
        Launch launch;
        int status;
    } CASES[] = {{{.play = "WHITE"}, EXIT_DONE},
                 {{.play = "Black", .level = "max", .clock = "5+3/1"}, EXIT_DONE},
                 {{.play = "bOth", .fen = START_FEN}, EXIT_DONE},
                 {{.file = "none.pgn", .encoding = "koi8-r"}, EXIT_DONE},
                 {{.play = "red"}, EXIT_BAD_USAGE},
                 {{.play = ""}, EXIT_BAD_USAGE},
                 {{.level = "399"}, EXIT_BAD_USAGE},
                 {{.clock = "soon"}, EXIT_BAD_USAGE},
                 {{.encoding = "klingon"}, EXIT_BAD_USAGE},
                 {{.file = "none.pgn", .fen = START_FEN}, EXIT_BAD_USAGE},
                 {{.fen = "8/8/8/8/8/8/8/8 w - - 0 1"}, EXIT_BAD_INPUT}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error = {0};
        assert_int_equal(launch_check(&CASES[i].launch, &error), CASES[i].status);
        assert_int_equal(error.message[0] == '\0', CASES[i].status == EXIT_DONE);
    }
}

SCENARIO(a_level_alone_fills_in_the_form_for_luft_at_that_level) {
    start_with_settings(f, OTHER_FORM, (Launch){.level = "1800"});
    assert_true(shows_welcome(f));
    assert_int_equal(setting_of(f, SETTING_LEVEL), 1800);
    assert_int_equal(setting_of(f, SETTING_OPPONENT), OPPONENT_LUFT);
    assert_int_equal(setting_of(f, SETTING_PERSONALITY), PERSONALITY_LUFT);
    assert_false(setting_of(f, SETTING_MATCH_LEVEL));
    assert_int_equal(setting_of(f, SETTING_CLOCK_BASE), MINUTE_MS);
}

SCENARIO(a_clock_alone_leaves_the_rest_of_the_form) {
    start_with_settings(f, OTHER_FORM, (Launch){.clock = "10+5/3+2"});
    assert_string_equal(form_clock(f).text, "10+5/3+2");
    assert_int_equal(setting_of(f, SETTING_LEVEL), 700);
    assert_int_equal(setting_of(f, SETTING_OPPONENT), OPPONENT_FRIEND);
    assert_true(setting_of(f, SETTING_MATCH_LEVEL));
}

SCENARIO(play_takes_nothing_but_a_missing_level_from_the_form) {
    start_with_settings(f, OTHER_FORM, (Launch){.play = "White", .level = "1800"});
    assert_seats(f, "human", "Luft 1800");
    assert_null(f->scene.board.clock);
    assert_int_equal(setting_of(f, SETTING_LEVEL), 700);
    run_with_text(f, COMMAND_RATING, "1440");
    start_again(f, (Launch){.play = "BLACK", .clock = "2"});
    assert_seats(f, "Luft 1450", "human");
    assert_int_equal(time_left_ms(f, BLACK), 2 * MINUTE_MS);
    set_setting(f, SETTING_MATCH_LEVEL, 0);
    start_again(f, (Launch){.play = "white"});
    assert_seats(f, "human", "Luft 700");
    start_again(f, (Launch){.play = "Both", .level = "900"});
    assert_seats(f, "human", "human");
}

SCENARIO(play_with_a_file_goes_on_from_the_end_of_its_first_game) {
    start_app(f, (Launch){0});
    const Path path = write_file(f, "1. d4 d5 ( 1... e6 ) *\n\n1. c4 *");
    start_again(f, (Launch){.play = "white", .file = path.text});
    assert_true(is_playing(f) && is_at(f, DESTINATION_PLAY));
    assert_board(f, AFTER_D4_D5);
    assert_string_equal(f->scene.warning, "");
    file_remove(path.text);
    start_again(f, (Launch){.play = "white", .file = path.text});
    assert_board(f, START_FEN);
    assert_contains(f->scene.warning, "club.pgn");
}

SCENARIO(a_file_or_a_position_comes_before_the_unfinished_game) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4");
    start_again(f, (Launch){.fen = BEFORE_FOOLS_MATE});
    assert_true(shows_welcome(f));
    assert_board(f, BEFORE_FOOLS_MATE);
    const Path path = write_file(f, "1. d4 *");
    start_again(f, (Launch){.file = path.text});
    fixture_settle(f);
    assert_game(f, "1. d4 *");
    run(f, COMMAND_GO_PLAY);
    assert_true(shows_welcome(f));
    start_again(f, (Launch){.level = "900"});
    assert_game(f, "1. e4 *");
}

SCENARIO(an_encoding_is_remembered_for_its_file) {
    start_app(f, (Launch){0});
    const Path path = write_file(f, "[White \"\xD2\xE0\xEB\xFC\"] 1. d4 *");
    const Launch launches[] = {{.file = path.text, .encoding = "windows-1251"},
                               {.file = path.text}};
    for (int i = 0; i < COUNT_OF(launches); i++) {
        start_again(f, launches[i]);
        fixture_settle(f);
        assert_string_equal(tag_of(f, "White"), "Таль");
        assert_false(f->scene.listed.encoding_is_assumed);
    }
    const size_t remembered = f->scene.settings->file_encodings.length;
    start_again(f, (Launch){.encoding = "koi8-r"});
    assert_int_equal(f->scene.settings->file_encodings.length, remembered);
}

SCENARIO(endgame_tables_that_have_gone_are_reported_at_the_start) {
    start_app(f, (Launch){0});
    assert_false(shows_problem(f));
    const Phrase line = phrase("tablebases = %s\n", path_join(f->folder.text, "gone").text);
    put_file(&f->folder, "config/settings.txt", str_view(line.text));
    restart_app(f);
    assert_true(shows_problem(f));
    assert_status(f, "tables");
}

RUN_TESTS(CASE(bad_words_are_bad_usage_and_a_bad_position_is_bad_input),
          CASE(a_level_alone_fills_in_the_form_for_luft_at_that_level),
          CASE(a_clock_alone_leaves_the_rest_of_the_form),
          CASE(play_takes_nothing_but_a_missing_level_from_the_form),
          CASE(play_with_a_file_goes_on_from_the_end_of_its_first_game),
          CASE(a_file_or_a_position_comes_before_the_unfinished_game),
          CASE(an_encoding_is_remembered_for_its_file),
          CASE(endgame_tables_that_have_gone_are_reported_at_the_start))
