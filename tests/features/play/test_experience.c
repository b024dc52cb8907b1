// The first start's question, and the rating that a player states.
#include "scenario.h"

#define QUESTION "How well do you know chess?"

static void answer_with(Fixture *f, Experience experience) {
    click_button(f, action_at(COMMAND_EXPERIENCE, (int)experience));
}

static int level_after_a_move(Fixture *f) {
    click_squares(f, "e2 e4");
    // The coach looks first, if it is on.
    while (f->views.play.live->is_held) {
        assert_true(fixture_think(f));
    }
    return last_request(f)->opponent.level;
}

SCENARIO(a_newcomer_gets_the_lowest_level_and_the_coach) {
    start_app(f, (Launch){0});
    assert_true(frame_shows(f, QUESTION));
    answer_with(f, EXPERIENCE_NEW);
    assert_false(frame_shows(f, QUESTION) || is_asking(f));
    assert_true(is_at(f, DESTINATION_LEARN) && frame_shows(f, "Start: The rook"));
    assert_status(f, "gently");
    assert_true(setting_of(f, SETTING_COACH));
    restart_app(f);
    assert_false(frame_shows(f, QUESTION));
    assert_int_equal(rating_of(f), LEVEL_LOWEST);
    assert_true(frame_shows(f, "Matches your level"));
    assert_int_equal(level_after_a_move(f), LEVEL_LOWEST);
}

SCENARIO(someone_who_knows_the_rules_starts_higher_with_the_coach) {
    start_app(f, (Launch){0});
    answer_with(f, EXPERIENCE_KNOWS_RULES);
    assert_true(setting_of(f, SETTING_COACH));
    assert_int_equal(rating_of(f), 800);
    assert_false(frame_shows(f, "your rating"));
    assert_int_equal(level_after_a_move(f), 800);
}

SCENARIO(a_regular_player_is_asked_for_a_rating_which_then_shows) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_COACH, 1);
    answer_with(f, EXPERIENCE_REGULAR);
    assert_string_equal(offered_text(f), "");
    reply_with(f, " 1838 ");
    assert_false(setting_of(f, SETTING_COACH));
    assert_true(frame_shows(f, "Matches your rating, 1838"));
    assert_int_equal(level_after_a_move(f), 1850);
}

SCENARIO(a_regular_player_without_a_rating_meets_a_club_player) {
    start_app(f, (Launch){0});
    answer_with(f, EXPERIENCE_REGULAR);
    reply_with(f, "");
    assert_false(is_asking(f) || frame_shows(f, QUESTION) || frame_shows(f, "your rating"));
    assert_int_equal(level_after_a_move(f), 1400);
}

SCENARIO(skipping_the_question_changes_nothing_else) {
    start_app(f, (Launch){0});
    const int level = f->views.play.level;
    answer_with(f, EXPERIENCE_NOT_SAID);
    restart_app(f);
    assert_false(frame_shows(f, QUESTION));
    assert_false(setting_of(f, SETTING_COACH) || setting_of(f, SETTING_MATCH_LEVEL));
    assert_int_equal(rating_of(f), RATING_FIRST);
    assert_int_equal(level_after_a_move(f), level);
}

SCENARIO(the_question_outlasts_a_restart_and_never_stands_in_the_way) {
    start_app(f, (Launch){0});
    restart_app(f);
    send_event(f, (UiEvent){.kind = EVENT_RESIZE, .x = 640, .y = 480});
    assert_true(frame_shows(f, QUESTION) && frame_shows(f, "I play regularly"));
    click_button(f, action_of(COMMAND_START));
    assert_true(is_playing(f));
    restart_app(f);
    assert_true(shows_welcome(f));
    assert_true(frame_shows(f, QUESTION));
}

SCENARIO(a_move_passes_over_the_question) {
    start_app(f, (Launch){0});
    click_squares(f, "e2 e4");
    assert_game(f, "1. e4 *");
    assert_false(frame_shows(f, QUESTION));
    run(f, COMMAND_NEW);
    assert_true(frame_shows(f, QUESTION));
}

SCENARIO(someone_with_games_is_not_asked) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "f3 e5 g4 Qh4");
    restart_app(f);
    assert_int_equal(setting_of(f, SETTING_EXPERIENCE), EXPERIENCE_UNASKED);
    assert_true(shows_welcome(f));
    assert_false(frame_shows(f, QUESTION));
}

SCENARIO(a_rating_is_asked_for_until_it_is_one) {
    start_app(f, (Launch){0});
    run(f, COMMAND_RATING);
    const Phrase bad[] = {phrase("strong"), phrase("1500.5"), phrase("-1500"),
                          phrase("%d", RATING_LOWEST - 1), phrase("%d", RATING_HIGHEST + 1)};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        reply_with(f, bad[i].text);
        assert_string_equal(offered_text(f), bad[i].text);
        assert_int_equal(rating_of(f), RATING_FIRST);
    }
    assert_false(setting_of(f, SETTING_MATCH_LEVEL));
    reply_with(f, phrase("%d", RATING_HIGHEST).text);
    restart_app(f);
    assert_int_equal(f->views.play.level, LEVEL_HIGHEST);
    run(f, COMMAND_RATING);
    assert_string_equal(offered_text(f), phrase("%d", RATING_HIGHEST).text);
    reply_with(f, "");
    assert_int_equal(rating_of(f), RATING_HIGHEST);
}

RUN_TESTS(CASE(a_newcomer_gets_the_lowest_level_and_the_coach),
          CASE(someone_who_knows_the_rules_starts_higher_with_the_coach),
          CASE(a_regular_player_is_asked_for_a_rating_which_then_shows),
          CASE(a_regular_player_without_a_rating_meets_a_club_player),
          CASE(skipping_the_question_changes_nothing_else),
          CASE(the_question_outlasts_a_restart_and_never_stands_in_the_way),
          CASE(a_move_passes_over_the_question), CASE(someone_with_games_is_not_asked),
          CASE(a_rating_is_asked_for_until_it_is_one))
