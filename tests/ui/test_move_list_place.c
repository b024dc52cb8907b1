// The move list lays out only what is in view, and must not jump when it learns true heights.
#include "../../src/ui/moves/move_list.h"
#include "blank_canvas.h"
#include "game/comment.h"

enum { PLIES = 80, NOT_IN_VIEW = INT32_MIN };

static const Rect VIEW = {100, 200, 200, 300};

typedef struct {
    Game *game;
    MoveListState *state;
    Scroll scroll;
    MoveListInput input;
    const Frame *frame;
} List;

// Words that fill a line only in part, so that the guessed height is too low.
static void comment_on(Game *game, NodeId id, int lines) {
    Text *comment = game_edit_comment(game, id, SLOT_COMMENT);
    text_truncate(comment, 0);
    for (int i = 1; i < lines; i++) {
        text_add(comment, "aaaaaaaaaaaaaaa ");
    }
    text_printf(comment, "end-of-number-%d", id);
}

static bool has_comment(NodeId id) {
    return id % 5 == 0;
}

static void build_on(Canvas *canvas, List *list) {
    move_list_build(canvas, &list->input, list->state, &list->scroll, 0, VIEW);
    list->frame = canvas->frame;
}

static void show(List *list, NodeId id) {
    list->input.shown = id;
    build_on(blank_canvas(), list);
}

static List long_list(NodeId shown) {
    static const char *const SHUFFLE[] = {"Nf3", "Nf6", "Ng1", "Ng8"};
    const Position start = position_start();
    List list = {.game = game_create(&start), .state = move_list_create()};
    for (NodeId id = 1; id <= PLIES; id++) {
        game_play(list.game, move_of(game_position(list.game, id - 1), SHUFFLE[(id - 1) % 4]));
        if (has_comment(id)) {
            comment_on(list.game, id, 2 + id % 7);
        }
    }
    list.input = (MoveListInput){.game = list.game, .serial = 1, .shows_notes = true};
    show(&list, shown);
    return list;
}

static void finish(List *list) {
    move_list_destroy(list->state);
    game_destroy(list->game);
}

static int top_of(const List *list, NodeId id) {
    for (int i = 0; i < list->frame->hits.count; i++) {
        if (action_equals(list->frame->hits.items[i].action, action_show(id))) {
            return list->frame->hits.items[i].rect.y;
        }
    }
    return NOT_IN_VIEW;
}

static void assert_move_and_comment_in_view(const List *list, NodeId id) {
    assert_in_range(top_of(list, id), VIEW.y, bottom_of(VIEW) - 24);
    if (has_comment(id)) {
        assert_inside(drawn_text(list->frame, phrase("end-of-number-%d", id).text).rect, VIEW);
    }
}

TEST(a_move_comes_into_view_with_its_comment_from_wherever_the_list_was) {
    for (NodeId id = 1; id <= PLIES; id++) {
        List list = long_list(id * 37 % PLIES);
        show(&list, id);
        assert_move_and_comment_in_view(&list, id);
        finish(&list);
    }
}

TEST(a_step_scrolls_only_if_it_must) {
    List list = long_list(PLIES);
    for (NodeId id = PLIES - 1; id > 0; id--) {
        const int before = top_of(&list, id);
        show(&list, id);
        assert_move_and_comment_in_view(&list, id);
        if (!has_comment(id) && before >= VIEW.y + 16 && before <= bottom_of(VIEW) - 48) {
            assert_int_equal(top_of(&list, id), before);
        }
    }
    finish(&list);
}

TEST(a_comment_that_is_higher_than_the_view_leaves_its_move_near_the_top) {
    List list = long_list(0);
    comment_on(list.game, 41, 40);
    show(&list, 41);
    assert_in_range(top_of(&list, 41), VIEW.y, VIEW.y + 24);
    finish(&list);
}

// Of the moves that are in view before and after, each has gone down by `distance`.
static void assert_shifts(List *list, int scrolled, int distance) {
    int tops[PLIES + 1];
    build_on(blank_canvas(), list);
    for (NodeId id = 1; id <= PLIES; id++) {
        tops[id] = top_of(list, id);
    }
    list->scroll.offset += scrolled;
    build_on(blank_canvas(), list);
    int compared = 0;
    for (NodeId id = 1; id <= PLIES; id++) {
        if (tops[id] != NOT_IN_VIEW && top_of(list, id) != NOT_IN_VIEW) {
            assert_int_equal(top_of(list, id) - tops[id], distance);
            compared++;
        }
    }
    assert_true(compared > 0);
}

TEST(scrolling_into_moves_that_were_never_laid_out_shifts_the_rest_evenly) {
    enum { STEP = 17 };
    List list = long_list(PLIES);
    while (list.scroll.offset >= STEP) {
        assert_shifts(&list, -STEP, STEP);
    }
    finish(&list);
    list = long_list(0);
    while (top_of(&list, PLIES) == NOT_IN_VIEW) {
        assert_shifts(&list, STEP, -STEP);
    }
    finish(&list);
}

TEST(a_comment_that_grows_above_the_view_moves_nothing_in_it) {
    for (int scrolled = 0; scrolled < 200; scrolled += 13) {
        List list = long_list(51);
        assert_shifts(&list, -scrolled / 2, scrolled / 2);
        comment_on(list.game, 3, 9);
        assert_shifts(&list, 0, 0);
        finish(&list);
    }
}

static void assert_looks_like_a_new_list(List *list, float scale, bool is_compact) {
    List fresh = {.state = move_list_create(), .input = list->input};
    uint64_t looks[2];
    for (int i = 0; i < 2; i++) {
        Canvas *canvas = blank_canvas();
        canvas->scale = scale;
        canvas->is_compact = is_compact;
        build_on(canvas, i == 0 ? list : &fresh);
        looks[i] = look_of(canvas->frame);
    }
    assert_int_equal(looks[0], looks[1]);
    move_list_destroy(fresh.state);
}

TEST(nothing_of_an_earlier_layout_outlasts_a_change) {
    List list = long_list(0);
    comment_on(list.game, 2, 1);
    assert_looks_like_a_new_list(&list, 1, false);
    assert_looks_like_a_new_list(&list, 1, true);
    assert_looks_like_a_new_list(&list, 1.25F, true);
    list.input.shows_notes = false;
    assert_looks_like_a_new_list(&list, 1.25F, true);
    finish(&list);
}

TEST(a_comment_shows_before_a_variation_in_it_and_after_it) {
    List list = {.game = game_of("1. e4 {one} ({two} 1. d4 {three}) {four} e5 *"),
                 .state = move_list_create()};
    list.input = (MoveListInput){.game = list.game, .serial = 1, .shows_notes = true};
    show(&list, 1);
    assert_string_equal(texts_drawn(list.frame).text, "1.|e4|one|two|1.d4|three|four|1...|e5");
    game_promote(list.game, 2);
    show(&list, 2);
    assert_contains(texts_drawn(list.frame).text, "four");
    finish(&list);
}

RUN_TESTS(CASE(a_move_comes_into_view_with_its_comment_from_wherever_the_list_was),
          CASE(a_step_scrolls_only_if_it_must),
          CASE(a_comment_that_is_higher_than_the_view_leaves_its_move_near_the_top),
          CASE(scrolling_into_moves_that_were_never_laid_out_shifts_the_rest_evenly),
          CASE(a_comment_that_grows_above_the_view_moves_nothing_in_it),
          CASE(nothing_of_an_earlier_layout_outlasts_a_change),
          CASE(a_comment_shows_before_a_variation_in_it_and_after_it))
