// The form for a new game, in the smallest window and with the mouse alone.
#include "pages.h"

static void start_form(Fixture *f) {
    start_small(f, (Launch){0});
    assert_legible(f);
    scroll_and_click(f, action_at(COMMAND_EXPERIENCE, EXPERIENCE_NOT_SAID));
}

static bool has_slider(const Fixture *f) {
    const Frame *frame = ui_frame(f->ui);
    for (int i = 0; i < frame->hits.count; i++) {
        if (frame->hits.items[i].kind == HIT_SLIDER) {
            return true;
        }
    }
    return false;
}

SCENARIO(clicks_choose_the_side_the_clock_and_the_odds) {
    start_form(f);
    scroll_and_click(f, action_set(SETTING_SIDE, SIDE_BLACK));
    scroll_and_click(f, action_clock(3, 2));
    assert_true(frame_shows(f, "3 minutes each, plus 2 seconds"));
    assert_false(frame_shows(f, "3+2"));
    scroll_and_click(f, action_set(SETTING_ODDS, ODDS_KNIGHT));
    assert_legible(f);
    scroll_and_click(f, action_of(COMMAND_START));
    assert_string_equal(tag_of(f, "TimeControl"), "180+2");
    assert_string_equal(tag_of(f, "LuftOdds"), "N");
    assert_string_equal(tag_of(f, "LuftBlack"), "human");
}

// The chosen one of a row of buttons is the bold one.
static bool is_chosen(const Fixture *f, const char *label) {
    const Frame *frame = ui_frame(f->ui);
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->kind == DRAW_TEXT && str_equals(frame_data(frame, draw), label)) {
            return draw->font.is_bold;
        }
    }
    fail_msg("\"%s\" does not show", label);
    return false;
}

SCENARIO(a_clock_with_a_delay_or_two_times_is_no_preset_and_is_put_in_words) {
    const char *const clocks[][2] = {{"10d5", "waits 5 seconds"}, {"10/3", "Black has 3"}};
    start_form(f);
    for (int i = 0; i < COUNT_OF(clocks); i++) {
        scroll_and_click(f, action_clock(10, 0));
        assert_true(is_chosen(f, "10 min") && !is_chosen(f, "Other"));
        scroll_and_click(f, action_of(COMMAND_CLOCK));
        reply_with(f, clocks[i][0]);
        assert_true(is_chosen(f, "Other") && !is_chosen(f, "10 min"));
        send_event(f, (UiEvent){.kind = EVENT_RESIZE, .x = 1280, .y = 800});
        assert_true(frame_shows(f, clocks[i][1]));
    }
}

SCENARIO(every_classic_opponent_shows_the_way_back_to_the_levels) {
    start_form(f);
    set_setting(f, SETTING_LEVEL, 1700);
    for (int style = PERSONALITY_CLASSIC; style < PERSONALITY_COUNT; style++) {
        scroll_and_click(f, action_set(SETTING_PERSONALITY, PERSONALITY_CLASSIC));
        scroll_and_click(f, action_set(SETTING_PERSONALITY, style));
        assert_int_equal(setting_of(f, SETTING_PERSONALITY), style);
        assert_true(frame_shows(f, "Back to levels") && !has_slider(f));
        assert_legible(f);
        scroll_and_click(f, action_set(SETTING_PERSONALITY, PERSONALITY_LUFT));
        assert_true(has_slider(f) && frame_shows(f, "1700"));
    }
}

SCENARIO(a_rating_is_offered_as_the_level_only_once_it_is_settled) {
    start_form(f);
    assert_true(frame_shows(f, "Match my level"));
    run_with_text(f, COMMAND_RATING, "1234");
    scroll_and_click(f, action_set(SETTING_MATCH_LEVEL, 0));
    assert_true(frame_shows(f, "Match my rating, 1234"));
    scroll_and_click(f, action_set(SETTING_MATCH_LEVEL, 1));
    assert_true(frame_shows(f, "1250"));
    assert_legible(f);
}

SCENARIO(other_opponents_have_no_level_and_a_missing_engine_is_said_in_view) {
    start_form(f);
    scroll_and_click(f, action_set(SETTING_OPPONENT, OPPONENT_FRIEND));
    assert_true(frame_shows(f, "take turns") && !has_slider(f));
    scroll_and_click(f, action_set(SETTING_OPPONENT, OPPONENT_ENGINE));
    assert_true(button_is_in_view(f, action_of(COMMAND_ADD_ENGINE)));
    scroll_and_click(f, action_of(COMMAND_START));
    assert_true(frame_shows(f, "Add an engine first"));
    scroll_and_click(f, action_at(COMMAND_NEXT_ENGINE, TEXT_STAND_IN));
    assert_true(frame_shows(f, "Watch Luft"));
    assert_legible(f);
}

SCENARIO(the_ways_back_to_a_game_and_to_a_file_stay_in_view) {
    const CommandId ways[] = {COMMAND_RESUME, COMMAND_LEAVE_FORM};
    start_form(f);
    assert_false(frame_shows(f, "Continue") || frame_shows(f, "Back"));
    play_moves(f, "e4 e5");
    for (int i = 0; i < COUNT_OF(ways); i++) {
        scroll_and_click(f, action_of(COMMAND_NEW));
        assert_legible(f);
        assert_true(button_is_in_view(f, action_of(COMMAND_OPEN)));
        assert_true(button_is_in_view(f, action_of(COMMAND_MENU)));
        assert_true(button_is_in_view(f, action_of(ways[i])));
        click_button(f, action_of(ways[i]));
        assert_game(f, "1. e4 e5 *");
    }
}

SCENARIO(under_the_board_of_a_tall_window_the_choices_need_no_scrolling) {
    start_app(f, (Launch){0});
    send_event(f, (UiEvent){.kind = EVENT_RESIZE, .x = 800, .y = 1200});
    assert_legible(f);
    scroll_and_click(f, action_at(COMMAND_EXPERIENCE, EXPERIENCE_NOT_SAID));
    assert_true(button_is_in_view(f, action_set(SETTING_MATCH_LEVEL, 1)));
    assert_true(button_is_in_view(f, action_set(SETTING_ODDS, ODDS_QUEEN)));
    assert_legible(f);
}

SCENARIO(an_empty_clock_is_asked_for_again_without_a_complaint) {
    start_app(f, (Launch){0});
    ask_for_custom_clock(f);
    reply_with(f, " ");
    assert_true(is_asking(f));
    assert_false(frame_shows(f, "not a clock"));
}

SCENARIO(what_is_no_clock_is_told_so_once) {
    start_form(f);
    scroll_and_click(f, action_of(COMMAND_CLOCK));
    reply_with(f, "soon");
    assert_string_equal(f->scene.prompt->title.text, "That is not a clock");
    assert_null(strstr(f->scene.prompt->body.text, "not a clock"));
}

RUN_TESTS(CASE(what_is_no_clock_is_told_so_once),
          CASE(under_the_board_of_a_tall_window_the_choices_need_no_scrolling),
          CASE(clicks_choose_the_side_the_clock_and_the_odds),
          CASE(a_clock_with_a_delay_or_two_times_is_no_preset_and_is_put_in_words),
          CASE(every_classic_opponent_shows_the_way_back_to_the_levels),
          CASE(a_rating_is_offered_as_the_level_only_once_it_is_settled),
          CASE(other_opponents_have_no_level_and_a_missing_engine_is_said_in_view),
          CASE(the_ways_back_to_a_game_and_to_a_file_stay_in_view),
          CASE(an_empty_clock_is_asked_for_again_without_a_complaint))
