// What someone who is new to chess needs to be told.
#include "scenario.h"

// After 1. e4 d5, with one queen off the board.
#define QUEEN_UP "rnb1kbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
#define QUEEN_DOWN "rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 0 2"

static bool is_stopped(const char *fen, const char *squares) {
    Fixture f = {0};
    start_app(&f, (Launch){.play = "white", .fen = fen});
    f.most_nodes = 20000;
    set_setting(&f, SETTING_COACH, 1);
    click_squares(&f, squares);
    while (f.views.play.live->is_held && !is_asking(&f)) {
        assert_true(fixture_think(&f));
    }
    const bool is_asked = is_asking(&f);
    if (is_asked) {
        assert_contains(f.scene.prompt->body.text, "bishop");
    }
    fixture_finish(&f);
    return is_asked;
}

TEST(the_coach_stops_a_lost_piece_however_the_game_stands) {
    assert_true(is_stopped(QUEEN_UP, "f1 a6"));
    assert_true(is_stopped(QUEEN_DOWN, "f1 a6"));
    assert_false(is_stopped(QUEEN_UP, "e4 d5"));
    assert_false(is_stopped(QUEEN_UP, "d2 d3"));
    assert_false(is_stopped(QUEEN_DOWN, "d2 d3"));
}

SCENARIO(a_hint_is_also_given_in_words_and_marks_its_squares) {
    start_app(f, (Launch){.play = "both"});
    run(f, COMMAND_HINT);
    computer_plays(f, "Nf3");
    run(f, COMMAND_HINT);
    assert_status(f, "The knight on g1 goes to f3");
    assert_true(f->scene.status.body.marks ==
                (bitboard_of(square_of("g1")) | bitboard_of(square_of("f3"))));
}

SCENARIO(the_promotion_picker_says_what_it_is_for) {
    start_app(f, (Launch){.play = "both", .fen = "7k/P7/8/8/8/8/8/K7 w - - 0 1"});
    click_squares(f, "a7 a8");
    assert_true(frame_shows(f, "should become"));
    click_squares(f, "a8");
    assert_false(frame_shows(f, "should become"));
}

SCENARIO(a_stuck_piece_says_why_until_the_next_click) {
    start_app(f, (Launch){.play = "both"});
    click_squares(f, "a1");
    assert_true(shows_problem(f));
    assert_status(f, "rook");
    click_squares(f, "e2");
    assert_false(shows_problem(f));
}

SCENARIO(more_clocks_can_be_had_without_typing) {
    start_app(f, (Launch){0});
    ask_for_custom_clock(f);
    answer(f, "30 min");
    run(f, COMMAND_START);
    assert_int_equal(time_left_ms(f, BLACK), 30 * MINUTE_MS);
}

SCENARIO(switching_sides_says_so) {
    start_app(f, (Launch){.play = "white"});
    run(f, COMMAND_SWITCH_SIDES);
    assert_status(f, "now play Black");
}

RUN_TESTS(CASE(the_coach_stops_a_lost_piece_however_the_game_stands),
          CASE(a_hint_is_also_given_in_words_and_marks_its_squares),
          CASE(the_promotion_picker_says_what_it_is_for),
          CASE(a_stuck_piece_says_why_until_the_next_click),
          CASE(more_clocks_can_be_had_without_typing), CASE(switching_sides_says_so))
