// Haste and time trouble, from a game's clock times.
#include "coach/move_time.h"
#include "support.h"

// Of White's second move.
static MoveTime time_of(const char *control, const char *first, const char *second) {
    Game *game = game_of(
        phrase("[TimeControl \"%s\"] 1. e4 {%s} e5 2. Nf3 {%s} *", control, first, second).text);
    const MoveTime time = move_time(game, game_line_end(game, NODE_ROOT));
    game_destroy(game);
    return time;
}

static MoveTime by_clock(const char *control, const char *before, const char *after) {
    return time_of(control, phrase("[%%clk %s]", before).text, phrase("[%%clk %s]", after).text);
}

TEST(haste_is_a_few_seconds_with_plenty_left) {
    assert_int_equal(by_clock("180", "0:02:00", "0:01:58").pace, PACE_HASTY);
    assert_int_equal(by_clock("180", "0:02:00", "0:01:57").pace, PACE_USUAL);
    assert_int_equal(by_clock("180", "0:01:00", "0:00:59").pace, PACE_USUAL);
    assert_int_equal(by_clock("1800", "0:20:00", "0:19:55").pace, PACE_HASTY);
    assert_int_equal(by_clock("1800", "0:20:00", "0:19:54").pace, PACE_USUAL);
    assert_int_equal(by_clock("1800", "0:07:00", "0:06:59").pace, PACE_USUAL);
    const Phrase remark = move_time_remark(by_clock("180", "0:02:00", "0:01:58"));
    assert_contains(remark.text, "2 seconds");
    assert_contains(remark.text, "1:58");
}

TEST(the_increment_is_neither_spent_nor_left) {
    const MoveTime time = by_clock("600+10", "0:05:00", "0:05:00");
    assert_int_equal(time.spent_ms, 10000);
    assert_int_equal(time.left_ms, 290000);
    assert_string_equal(move_time_remark(time).text, "");
}

TEST(time_trouble_is_the_last_tenth_and_at_most_a_minute) {
    assert_int_equal(by_clock("180", "0:00:30", "0:00:18").pace, PACE_USUAL);
    assert_contains(move_time_remark(by_clock("180", "0:00:30", "0:00:17")).text, "17 seconds");
    assert_int_equal(by_clock("5400", "0:02:00", "0:01:00").pace, PACE_USUAL);
    assert_int_equal(by_clock("5400", "0:02:00", "0:00:59").pace, PACE_TIME_TROUBLE);
    assert_contains(move_time_remark(by_clock("-", "0:00:03", "0:00:00.2")).text, "1 second ");
}

TEST(elapsed_times_add_up_to_a_clock) {
    const MoveTime time = time_of("180+2", "[%emt 0:00:30]", "[%emt 0:00:01]");
    assert_int_equal(time.left_ms, 151000);
    assert_int_equal(time.pace, PACE_HASTY);
    assert_int_equal(time_of("180+2", "", "[%emt 0:00:01]").pace, PACE_USUAL);
}

TEST(nothing_is_said_of_times_that_are_missing_or_make_no_sense) {
    assert_int_equal(time_of("180", "", "").pace, PACE_USUAL);
    assert_int_equal(time_of("180", "", "[%clk 0:02:59]").spent_ms, -1);
    assert_int_equal(by_clock("?", "0:02:00", "0:01:59").pace, PACE_USUAL);
    assert_int_equal(by_clock("180", "0:02:00", "0:02:15").pace, PACE_USUAL);
    assert_int_equal(by_clock("180", "0:02:00", "soon").pace, PACE_USUAL);
}

RUN_TESTS(CASE(haste_is_a_few_seconds_with_plenty_left),
          CASE(the_increment_is_neither_spent_nor_left),
          CASE(time_trouble_is_the_last_tenth_and_at_most_a_minute),
          CASE(elapsed_times_add_up_to_a_clock),
          CASE(nothing_is_said_of_times_that_are_missing_or_make_no_sense))
