// Rectangles, and what a frame says has changed or lies under a point.
#include "support.h"
#include "ui/frame.h"

#define assert_rect(rect, expected) assert_string_equal(text_of(rect).text, expected)

static const Rect WINDOW = {0, 0, 500, 400};

static Phrase text_of(Rect rect) {
    return phrase("%d %d %d %d", rect.x, rect.y, rect.w, rect.h);
}

TEST(rectangles_meet_join_and_divide) {
    const Rect a = {10, 20, 30, 40};
    const Rect b = {25, 5, 50, 20};
    assert_rect(rect_intersection(a, b), "25 20 15 5");
    assert_rect(rect_intersection(b, a), "25 20 15 5");
    assert_rect(rect_intersection(a, ((Rect){90, 90, 5, 5})), "90 90 0 0");
    assert_rect(rect_union(a, b), "10 5 65 55");
    assert_rect(rect_union(b, a), "10 5 65 55");
    assert_rect(rect_union(a, ((Rect){0, 0, 0, 9})), "10 20 30 40");
    assert_rect(rect_union(((Rect){0, 0, 9, 0}), a), "10 20 30 40");
    assert_rect(rect_inset(a, 2, 3), "12 23 26 34");
    assert_rect(rect_cell(a, 0, 3, 2), "10 20 8 40");
    assert_rect(rect_cell(a, 1, 3, 2), "20 20 9 40");
    assert_rect(rect_cell(a, 2, 3, 2), "31 20 9 40");
    assert_true(rect_contains(a, 10, 20) && rect_contains(a, 39, 59));
    assert_false(rect_contains(a, 9, 20) || rect_contains(a, 10, 19));
    assert_false(rect_contains(a, 40, 59) || rect_contains(a, 39, 60));
}

static bool differ(Draw first, const char *first_data, Draw second, const char *second_data) {
    Frame frames[2] = {0};
    frame_add(&frames[0], first, str_view(first_data));
    frame_add(&frames[1], second, str_view(second_data));
    const bool has_changed = !rect_is_empty(frame_difference(&frames[0], &frames[1]));
    frame_free(&frames[0]);
    frame_free(&frames[1]);
    return has_changed;
}

TEST(a_change_to_any_part_of_a_draw_is_repainted) {
    const Draw usual = {.rect = {0, 0, 100, 100}, .clip = {10, 10, 20, 20}, .font = {12, false}};
    Draw changed[16];
    for (int i = 0; i < COUNT_OF(changed); i++) {
        changed[i] = usual;
    }
    changed[0].kind = DRAW_TEXT;
    changed[1].rect.x++;
    changed[2].rect.y++;
    changed[3].rect.w++;
    changed[4].rect.h++;
    changed[5].clip.x++;
    changed[6].clip.y++;
    changed[7].clip.w++;
    changed[8].clip.h++;
    changed[9].color++;
    changed[10].radius++;
    changed[11].thickness++;
    changed[12].font.size++;
    changed[13].font.is_bold = true;
    changed[14].piece++;
    changed[15].icon = ICON_ADD;
    for (int i = 0; i < COUNT_OF(changed); i++) {
        assert_true(differ(usual, "a", changed[i], "a"));
        for (int other = 0; other < i; other++) {
            assert_true(differ(changed[other], "a", changed[i], "a"));
        }
    }
    assert_true(differ(usual, "a", usual, "b"));
    assert_false(differ(usual, "a", usual, "a"));
}

// Each digit is a square of ten pixels at ten times that distance from the left.
static Frame frame_of(const char *digits) {
    Frame frame = {.window = WINDOW};
    for (; *digits != '\0'; digits++) {
        frame_add(&frame, (Draw){.rect = {10 * (*digits - '0'), 0, 10, 10}, .clip = WINDOW},
                  (StrView){digits, 1});
    }
    return frame;
}

TEST(only_what_has_come_gone_or_changed_its_depth_is_repainted) {
    static const char *const CASES[][3] = {
        {"123", "123", "0 0 0 0"},     {"123", "13", "20 0 10 10"},  {"13", "123", "20 0 10 10"},
        {"12", "1234", "30 0 20 10"},  {"1234", "12", "30 0 20 10"}, {"14", "1234", "20 0 20 10"},
        {"123", "213", "20 0 10 10"},  {"11", "1", "10 0 10 10"},    {"", "5", "50 0 10 10"},
        {"1234", "1264", "30 0 40 10"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Frame before = frame_of(CASES[i][0]);
        Frame after = frame_of(CASES[i][1]);
        assert_rect(frame_difference(&before, &after), CASES[i][2]);
        after.window.w++;
        assert_rect(frame_difference(&before, &after), "0 0 501 400");
        after.window = (Rect){0, 0, WINDOW.w, WINDOW.h - 1};
        assert_rect(frame_difference(&before, &after), "0 0 500 399");
        frame_free(&before);
        frame_free(&after);
    }
}

TEST(a_copy_has_all_that_is_painted_and_nothing_of_its_past) {
    Frame from = frame_of("12");
    Frame to = frame_of("789");
    ARRAY_PUSH(to.hits, (Hit){0});
    frame_add(&from, (Draw){.rect = {600, 0, 9, 9}, .clip = WINDOW}, str_view("hidden"));
    from.window.w++;
    from.board = (Rect){1, 2, 80, 80};
    from.largest_icon = 48;
    from.bottom = BLACK;
    from.title = phrase("Title");
    frame_copy(&to, &from);
    assert_true(rect_is_empty(frame_difference(&from, &to)));
    assert_int_equal(to.draws.count, 2);
    assert_int_equal(to.hits.count, 0);
    assert_string_equal(text_chars(&to.data), "12");
    assert_true(str_equals(frame_data(&to, &to.draws.items[1]), "2"));
    assert_rect(to.board, "1 2 80 80");
    assert_true(to.largest_icon == 48 && to.bottom == BLACK);
    assert_string_equal(to.title.text, "Title");
    frame_free(&from);
    frame_free(&to);
}

TEST(the_topmost_region_that_shows_at_a_point_takes_it) {
    Frame frame = {0};
    ARRAY_PUSH(frame.hits, ((Hit){.rect = {0, 0, 50, 50}, .clip = WINDOW}));
    ARRAY_PUSH(frame.hits, ((Hit){.rect = {0, 0, 50, 50}, .clip = {0, 0, 20, 400}}));
    assert_ptr_equal(frame_hit_at(&frame, 19, 0), &frame.hits.items[1]);
    assert_ptr_equal(frame_hit_at(&frame, 20, 0), &frame.hits.items[0]);
    assert_null(frame_hit_at(&frame, 0, 50));
    frame_free(&frame);
}

TEST(squares_lie_where_either_player_expects_them) {
    Frame frame = {.board = {100, 50, 80, 80}, .bottom = WHITE};
    assert_rect(frame_square_rect(&frame, square_of("b1")), "110 120 10 10");
    assert_int_equal(frame_square_at(&frame, 100, 50), square_of("a8"));
    assert_int_equal(frame_square_at(&frame, 179, 129), square_of("h1"));
    assert_int_equal(frame_square_at(&frame, 180, 129), SQUARE_NONE);
    frame.bottom = BLACK;
    assert_rect(frame_square_rect(&frame, square_of("b1")), "160 50 10 10");
    assert_int_equal(frame_square_at(&frame, 109, 60), square_of("h2"));
}

RUN_TESTS(CASE(rectangles_meet_join_and_divide), CASE(a_change_to_any_part_of_a_draw_is_repainted),
          CASE(only_what_has_come_gone_or_changed_its_depth_is_repainted),
          CASE(a_copy_has_all_that_is_painted_and_nothing_of_its_past),
          CASE(the_topmost_region_that_shows_at_a_point_takes_it),
          CASE(squares_lie_where_either_player_expects_them))
