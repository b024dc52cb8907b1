// The format of lesson files, their faults, and the moves on a bare board.
#include "support.h"

#include "exercises/lesson.h"

#define HEAD "luft-lessons: 1\n"
#define LESSON HEAD "lesson: A\nstep: One\n"
#define ASKS LESSON "board: start\nask: Go.\n"
#define GOOD "lesson: Good\nstep: One\nboard: start\ntell: Hello.\n"

static Course course_of(const char *text) {
    Course course = {0};
    course_read(&course, "club.lessons", str_view(text));
    return course;
}

TEST(a_file_from_any_editor_is_read_whole) {
    Course course = course_of("\xEF\xBB\xBF# A note\r\nluft-lessons: 1\r\n\r\nsection: Club\r\n"
                              "Lesson: Café {x} 100%s\r\npicture: 4/1R2/4/4 red:b3d3\r\n"
                              "step: One\r\ngoal: play 1. e4 e5 2. Nf3, d4\r\nask: First:\r\n"
                              "\tthen\r\n  more.\r\nboard: start\r\nif a3 h3: Slow.\r\n"
                              "step: Two\r\nafter: Nc6\r\ntell: So.\r\narrows: e4 blue:f3e5");
    assert_int_equal(course.problems.count, 0);
    const Lesson *lesson = &course.lessons.items[0];
    assert_string_equal(lesson->id, "club.lessons/Café {x} 100%s");
    assert_string_equal(lesson->section, "Club");
    assert_int_equal(lesson->picture.board[square_of("b3")], piece_make(WHITE, ROOK));
    assert_int_equal(lesson->picture.arrows[0].color, 'R');
    const LessonStep *steps = lesson->steps.items;
    assert_string_equal(steps[0].ask, "First: then more.");
    assert_int_equal(steps[0].lines.count, 2);
    assert_int_equal(steps[0].wrong_moves.count, 2);
    const Position second = step_asked_position(&steps[1]);
    assert_contains(fen_format(&second).text, "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/");
    assert_int_equal(steps[1].drawing_count, 2);
    course_free(&course);
}

TEST(each_fault_is_named_with_its_line_and_costs_only_its_lesson) {
    static const char *const CASES[][2] = {
        {HEAD "step: One\ntell: x\n", ":2: A “lesson” must come"},
        {HEAD "lesson: A\n", ":2: This lesson has no step"},
        {HEAD "lesson:\nstep: x\n", ":2: Write this line as “lesson: …”"},
        {HEAD "lesson: A\ntell: x\n", ":3: “tell” belongs in a step"},
        {HEAD "lesson: A\nthen: tea\n", ":3: The only “then”"},
        {HEAD "lesson: A\npicture: 4/4/5/4\nstep: x\nboard: start\ntell: x\n", ":3: A picture is"},
        {HEAD "lesson: A\npicture: 4/4/4/4 a1e1\nstep: x\nboard: start\ntell: x\n", ":3: An arrow"},
        {HEAD GOOD, ":6: Another lesson"},
        {LESSON "tell: x\n", ":3: The first step needs"},
        {LESSON "tell: x\n y\nand more\n", ":6: “and” is not a key"},
        {LESSON "tell: caf\xE9\n", ":4: This line is not UTF-8"},
        {LESSON "tell: x\nid: y\n", ":5: “id” belongs before"},
        {LESSON "tell: x\ntell: y\n", ":5: There is a “tell” already"},
        {LESSON "tell: x\nboard: 8/8\n", ":5: "},
        {LESSON "tell: x\nboard: start\nafter: e5\n", ":6: “e5” cannot be played"},
        {LESSON "tell: x\nboard: start\narrows: e2e9\n", ":6: “e2e9” is no arrow"},
        {LESSON "tell: x\nboard: start\nif e4: y\n", ":6: An “if” needs"},
        {ASKS, ":3: A step needs both"},
        {ASKS "goal: win\n", ":6: “win” is not a goal"},
        {ASKS "goal: check\n", ":6: No move reaches"},
        {ASKS "goal: any-move e4\n", ":6: Nothing may follow"},
        {ASKS "goal: play e4 e5\n", ":6: A line of moves must"},
        {ASKS "goal: find\n", ":6: A line of moves must"},
        {ASKS "goal: play e4\nmoves: 1\n", ":7: Only a goal with stars"},
        {ASKS "goal: stars e4\nmoves: 0\n", ":7: “moves” is a number"},
        {ASKS "goal: stars e5\nmoves: 1\n", ":6: The stars cannot"},
        {ASKS "goal: click\n", ":6: This goal needs one square"},
        {ASKS "goal: click i9\n", ":6: “i9” is not a square"},
        {ASKS "goal: play e4\nif e4: y\n", ":7: “e4” reaches the goal"},
        {LESSON "board: 8/8/8/8/8/8/8/B7\nask: x\ngoal: stars a2\n", ":6: The stars cannot"},
        {LESSON "board: 8/8/8/8/8/8/8/R7\nask: x\ngoal: play Ra2\n", ":4: White has no king"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Course course = course_of(phrase("%s" GOOD, CASES[i][0]).text);
        assert_int_equal(course.problems.count, 1);
        assert_contains(course.problems.items[0], phrase("club.lessons%s", CASES[i][1]).text);
        assert_int_equal(course.lessons.count, 1);
        assert_string_equal(course.lessons.items[0].title, "Good");
        course_free(&course);
    }
}

TEST(a_file_without_its_version_or_from_a_later_one_is_refused) {
    static const char *const CASES[][2] = {{"", ":1: A file of lessons"},
                                           {"\n" GOOD, ":2: A file of lessons"},
                                           {"luft-lessons: 2\n" GOOD, ":1: These lessons need"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Course course = course_of(CASES[i][0]);
        assert_int_equal(course.lessons.count, 0);
        assert_contains(course.problems.items[0], CASES[i][1]);
        course_free(&course);
    }
}

TEST(a_lesson_may_not_have_more_steps_than_can_be_stored) {
    Text text = {0};
    text_add(&text, HEAD GOOD);
    for (int steps = 1; steps <= LESSON_MOST_STEPS + 1; steps++) {
        Course course = course_of(text_chars(&text));
        assert_int_equal(course.lessons.count, steps <= LESSON_MOST_STEPS);
        course_free(&course);
        text_add(&text, "step: More\ntell: x\n");
    }
    text_free(&text);
}

TEST(a_damaged_file_gives_lessons_or_faults_and_nothing_worse) {
    static const char BYTES[] = "\n :,/#a18kK\0\xFF";
    Random random = {15};
    for (int round = 0; round < 300; round++) {
        Text text = {0};
        text_append(&text, course_example());
        for (int i = 0; i < 3; i++) {
            text.data[random_below(&random, (int)text.length)] =
                BYTES[random_below(&random, COUNT_OF(BYTES))];
        }
        Course course = {0};
        course_read(&course, "x", text_view(&text));
        assert_true(course.lessons.count + course.problems.count > 0);
        course_free(&course);
        text_free(&text);
    }
}

// Where no king is near, the rules of chess and those of a bare board agree.
TEST(pieces_move_on_a_bare_board_as_in_a_game) {
    Random random = {3};
    Position position = position_start();
    for (int ply = 0; ply < 400; ply++) {
        const StarHunt hunt = {.setup = setup_from_position(&position)};
        const Bitboard kings = position_type(&position, KING);
        const bool is_plain = position.checkers == 0 && position.en_passant == SQUARE_NONE;
        FOR_EACH_SQUARE (from, is_plain ? ~kings & ~position.pinned : 0) {
            assert_int_equal(hunt_targets(&hunt, from), move_targets(&position, from));
        }
        const Move move = random_legal_move(&position, &random);
        position = move != MOVE_NONE ? position_after(&position, move) : position_start();
    }
}

RUN_TESTS(CASE(a_file_from_any_editor_is_read_whole),
          CASE(each_fault_is_named_with_its_line_and_costs_only_its_lesson),
          CASE(a_file_without_its_version_or_from_a_later_one_is_refused),
          CASE(a_lesson_may_not_have_more_steps_than_can_be_stored),
          CASE(a_damaged_file_gives_lessons_or_faults_and_nothing_worse),
          CASE(pieces_move_on_a_bare_board_as_in_a_game))
