// Coming to the form and leaving it, and what carries over into the game.
#include "scenario.h"

#define BLACK_TO_MOVE "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"

SCENARIO(the_board_stays_as_it_was_turned_when_a_move_starts_the_game) {
    start_app(f, (Launch){0});
    run(f, COMMAND_FLIP);
    set_setting(f, SETTING_ODDS, ODDS_KNIGHT);
    assert_int_equal(bottom_side(f), BLACK);
    play_moves(f, "e4");
    assert_int_equal(bottom_side(f), BLACK);
    run(f, COMMAND_NEW);
    assert_int_equal(bottom_side(f), WHITE);
    set_setting(f, SETTING_SIDE, SIDE_BLACK);
    set_setting(f, SETTING_SIDE, SIDE_RANDOM);
    assert_int_equal(bottom_side(f), WHITE);
}

SCENARIO(whoever_moves_for_black_beside_the_form_plays_black) {
    start_app(f, (Launch){.fen = BLACK_TO_MOVE});
    assert_status(f, "click");
    play_moves(f, "e5");
    assert_string_equal(tag_of(f, "LuftBlack"), "human");
    assert_non_null(waiting_ai(f));
}

SCENARIO(between_friends_the_chosen_side_gets_the_odds_whoever_moves_first) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_OPPONENT, OPPONENT_FRIEND);
    set_setting(f, SETTING_SIDE, SIDE_BLACK);
    set_setting(f, SETTING_ODDS, ODDS_QUEEN);
    play_moves(f, "e4");
    assert_string_equal(tag_of(f, "LuftOdds"), "Q");
}

SCENARIO(a_move_without_an_engine_to_play_meets_luft) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_OPPONENT, OPPONENT_ENGINE);
    set_setting(f, SETTING_LEVEL, 1200);
    play_moves(f, "e4");
    assert_string_equal(tag_of(f, "LuftBlack"), "Luft 1200");
}

SCENARIO(back_returns_to_the_board_that_the_form_was_first_asked_from) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_NEW);
    run_with_text(f, COMMAND_CHESS960, " 959 ");
    assert_status(f, "959");
    assert_contains(shown_fen(f).text, "rkrnnqbb");
    run(f, COMMAND_CLOSE);
    assert_true(is_at(f, DESTINATION_ANALYSE));
    assert_refused(f, COMMAND_START);
    run(f, COMMAND_GO_PLAY);
    assert_refused(f, COMMAND_LEAVE_FORM);
}

SCENARIO(back_puts_the_game_on_its_board_again_even_after_a_second_form) {
    start_app(f, (Launch){.play = "black"});
    play_moves(f, "e4 e5");
    run(f, COMMAND_GO_ANALYSE);
    run(f, COMMAND_NEW);
    run(f, COMMAND_NEW);
    run(f, COMMAND_LEAVE_FORM);
    assert_true(is_at(f, DESTINATION_ANALYSE));
    run(f, COMMAND_GO_PLAY);
    assert_game(f, "1. e4 e5 *");
    assert_int_equal(bottom_side(f), BLACK);
}

SCENARIO(back_leads_to_the_board_that_has_the_game_by_now) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "f3 e5 g4 Qh4");
    run(f, COMMAND_NEW);
    assert_refused(f, COMMAND_RESUME);
    run(f, COMMAND_MY_GAMES);
    fixture_settle(f);
    open_entry(f, 0);
    run(f, COMMAND_GO_PLAY);
    run(f, COMMAND_LEAVE_FORM);
    assert_true(is_at(f, DESTINATION_ANALYSE));
    run(f, COMMAND_GO_PLAY);
    assert_true(shows_welcome(f));
    assert_refused(f, COMMAND_LEAVE_FORM);
}

SCENARIO(the_form_forgets_a_game_that_has_gone_while_it_was_out_of_view) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "f3 e5 g4 Qh4");
    run(f, COMMAND_NEW);
    run(f, COMMAND_GO_ANALYSE);
    assert_true(file_remove(only_game(f).text));
    run(f, COMMAND_GO_PLAY);
    assert_refused(f, COMMAND_LEAVE_FORM);
}

SCENARIO(a_rematch_keeps_inside_on_show_and_no_other_tab) {
    start_app(f, (Launch){.play = "both", .fen = BEFORE_FOOLS_MATE});
    run(f, COMMAND_INSIDE);
    run(f, COMMAND_REMATCH);
    assert_true(shows_page_of(f, COMMAND_INSIDE));
    assert_board(f, BEFORE_FOOLS_MATE);
    run(f, COMMAND_LINES);
    run(f, COMMAND_REMATCH);
    assert_true(shows_page_of(f, COMMAND_MOVES));
    run_with_text(f, COMMAND_PASTE, "[LuftWhite \"human\"][LuftBlack \"Luft 900\"] 1. e4 1-0");
    run(f, COMMAND_INSIDE);
    run(f, COMMAND_REMATCH);
    assert_true(is_at(f, DESTINATION_PLAY));
    assert_string_equal(tag_of(f, "LuftWhite"), "Luft 900");
    run(f, COMMAND_EDIT);
    assert_refused(f, COMMAND_REMATCH);
    assert_refused(f, COMMAND_PLAY_FROM_HERE);
}

SCENARIO(a_matched_rematch_follows_the_rating_with_either_colour) {
    start_app(f, (Launch){.play = "white", .level = "900"});
    run_with_text(f, COMMAND_RATING, "1500");
    run(f, COMMAND_REMATCH);
    assert_string_equal(tag_of(f, "WhiteElo"), "1500");
    run_with_text(f, COMMAND_RATING, "1700");
    run(f, COMMAND_REMATCH);
    assert_string_equal(tag_of(f, "BlackElo"), "1700");
}

static void ask_the_engine_elsewhere(Fixture *f, const char *position) {
    run_with_text(f, COMMAND_PASTE, position);
    run(f, COMMAND_LINES);
    run(f, COMMAND_MOVES);
    run(f, COMMAND_GO_PLAY);
}

SCENARIO(help_on_another_board_counts_only_for_the_games_position_after_the_start) {
    start_app(f, (Launch){.play = "both"});
    ask_the_engine_elsewhere(f, START_FEN);
    play_moves(f, "e4");
    ask_the_engine_elsewhere(f, "1. d4 *");
    assert_false(is_assisted(f));
    ask_the_engine_elsewhere(f, "1. e4 *");
    assert_true(is_assisted(f));
}

SCENARIO(help_with_a_game_that_is_put_away_counts_when_it_comes_back) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4");
    run(f, COMMAND_NEW);
    ask_the_engine_elsewhere(f, "1. d4 *");
    run(f, COMMAND_RESUME);
    assert_false(is_assisted(f));
    run(f, COMMAND_NEW);
    ask_the_engine_elsewhere(f, "1. e4 *");
    ask_the_engine_elsewhere(f, "1. d4 *");
    run(f, COMMAND_RESUME);
    assert_true(is_assisted(f));
}

SCENARIO(help_with_one_game_does_not_count_for_the_next) {
    start_app(f, (Launch){0});
    play_moves(f, "e4");
    run(f, COMMAND_NEW);
    ask_the_engine_elsewhere(f, "1. e4 *");
    f->wall_s++;
    play_moves(f, "d4");
    run(f, COMMAND_NEW);
    run(f, COMMAND_LEAVE_FORM);
    assert_game(f, "1. d4 *");
    assert_false(is_assisted(f));
}

SCENARIO(help_with_one_game_does_not_count_for_an_older_one) {
    start_app(f, (Launch){0});
    play_moves(f, "d4");
    const Path older = only_game(f);
    run(f, COMMAND_NEW);
    play_moves(f, "e4");
    run(f, COMMAND_NEW);
    ask_the_engine_elsewhere(f, "1. e4 *");
    open_file(f, &older);
    assert_true(is_playing(f) && !is_assisted(f));
}

SCENARIO(a_mate_whose_result_was_erased_is_not_rated_again) {
    start_app(f, (Launch){0});
    const Path path =
        put_file(&f->folder, "data/games/2027-01-01.pgn",
                 str_view("[LuftFormat \"1\"][LuftWhite \"human\"][LuftBlack \"Luft 900\"]"
                          "[LuftEnding \"checkmate\"] 1. f3 e5 2. g4 Qh4# *\n"));
    open_file(f, &path);
    assert_int_equal(ending_of(f), ENDING_CHECKMATE);
    assert_int_equal(rated_game_count(f), 0);
}

SCENARIO(a_stated_rating_or_a_studied_game_answers_the_first_question) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    assert_true(f->views.play.asks_experience);
    const Path path = write_file(f, "[White \"Ann\"] 1. e4 e5 *\n\n1. d4 *\n");
    open_file(f, &path);
    assert_false(f->views.play.asks_experience);
    run_action(f, action_at(COMMAND_FORGET, FORGET_ALL));
    assert_true(f->views.play.asks_experience);
    run_with_text(f, COMMAND_RATING, phrase("%d", RATING_LOWEST).text);
    assert_int_equal(rating_of(f), RATING_LOWEST);
    assert_false(f->views.play.asks_experience);
}

SCENARIO(each_answer_about_experience_is_kept_with_its_level) {
    static const int CASES[][3] = {{EXPERIENCE_NEW, EXPERIENCE_NEW, LEVEL_LOWEST},
                                   {EXPERIENCE_KNOWS_RULES, EXPERIENCE_KNOWS_RULES, 800},
                                   {EXPERIENCE_UNASKED, EXPERIENCE_NOT_SAID, 800},
                                   {EXPERIENCE_REGULAR, EXPERIENCE_REGULAR, 1400}};
    start_app(f, (Launch){0});
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        run_action(f, action_at(COMMAND_EXPERIENCE, CASES[i][0]));
        restart_app(f);
        assert_int_equal(setting_of(f, SETTING_EXPERIENCE), CASES[i][1]);
        assert_int_equal(setting_of(f, SETTING_LEVEL), CASES[i][2]);
    }
}

SCENARIO(a_question_that_is_asked_again_says_that_the_answer_was_wrong) {
    start_app(f, (Launch){0});
    ask_for_custom_clock(f);
    assert_null(strstr(f->scene.prompt->title.text, "not"));
    reply_with(f, "x");
    assert_contains(f->scene.prompt->title.text, "not");
    answer(f, "5 min");
    assert_string_equal(clock_rules_format(settings_clock(f->scene.settings), MINUTE_MS).text,
                        "5+0");
    run(f, COMMAND_CHESS960);
    assert_null(strstr(f->scene.prompt->title.text, "not"));
    reply_with(f, "-1");
    assert_contains(f->scene.prompt->title.text, "not");
}

SCENARIO(a_game_that_another_window_is_playing_opens_only_to_be_looked_at) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4");
    Fixture other = {.folder = f->folder, .wall_s = f->wall_s};
    start_app(&other, (Launch){0});
    const Path path = only_game(f);
    open_file(&other, &path);
    assert_game(&other, "1. e4 *");
    assert_false(is_playing(&other));
    fixture_stop(&other);
}

// Of another window, in its first frame.
static PlayView view_before_the_profile(const Fixture *f) {
    App *app = app_create(f->scene.host, 0);
    app_launch(app, &(Launch){0});
    Views views;
    app_views(app, &views);
    app_destroy(app);
    return views.play;
}

SCENARIO(before_the_profile_is_open_only_a_folder_of_games_answers_the_first_question) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_RATING, "2000");
    assert_true(view_before_the_profile(f).asks_experience);
    assert_int_equal(view_before_the_profile(f).level, RATING_FIRST);
    play_moves(f, "e4");
    assert_false(view_before_the_profile(f).asks_experience);
}

SCENARIO(back_from_the_form_finds_a_finished_game_as_it_was) {
    start_app(f, (Launch){.play = "white", .level = "1000", .clock = "5+0"});
    play_moves(f, "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 O-O Nf6");
    pass_time(f, 7 * SECOND_MS);
    run_action(f, action_confirmed(COMMAND_RESIGN));
    run(f, COMMAND_FLIP);
    const Phrase status = status_of(f);
    const int64_t left_ms = time_left_ms(f, WHITE);
    run(f, COMMAND_NEW);
    press_key(f, KEY_ESCAPE);
    assert_int_equal(ending_of(f), ENDING_RESIGNATION);
    assert_string_equal(status_of(f).text, status.text);
    assert_int_equal(time_left_ms(f, WHITE), left_ms);
    assert_int_equal(bottom_side(f), BLACK);
    assert_int_equal(rated_game_count(f), 1);
    run(f, COMMAND_UNDO);
    assert_true(is_playing(f));
}

RUN_TESTS(CASE(the_board_stays_as_it_was_turned_when_a_move_starts_the_game),
          CASE(whoever_moves_for_black_beside_the_form_plays_black),
          CASE(between_friends_the_chosen_side_gets_the_odds_whoever_moves_first),
          CASE(a_move_without_an_engine_to_play_meets_luft),
          CASE(back_returns_to_the_board_that_the_form_was_first_asked_from),
          CASE(back_puts_the_game_on_its_board_again_even_after_a_second_form),
          CASE(back_leads_to_the_board_that_has_the_game_by_now),
          CASE(the_form_forgets_a_game_that_has_gone_while_it_was_out_of_view),
          CASE(a_rematch_keeps_inside_on_show_and_no_other_tab),
          CASE(a_matched_rematch_follows_the_rating_with_either_colour),
          CASE(help_on_another_board_counts_only_for_the_games_position_after_the_start),
          CASE(help_with_a_game_that_is_put_away_counts_when_it_comes_back),
          CASE(help_with_one_game_does_not_count_for_the_next),
          CASE(help_with_one_game_does_not_count_for_an_older_one),
          CASE(a_mate_whose_result_was_erased_is_not_rated_again),
          CASE(a_stated_rating_or_a_studied_game_answers_the_first_question),
          CASE(each_answer_about_experience_is_kept_with_its_level),
          CASE(a_question_that_is_asked_again_says_that_the_answer_was_wrong),
          CASE(a_game_that_another_window_is_playing_opens_only_to_be_looked_at),
          CASE(before_the_profile_is_open_only_a_folder_of_games_answers_the_first_question),
          CASE(back_from_the_form_finds_a_finished_game_as_it_was))
