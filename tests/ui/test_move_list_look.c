// The move list on a canvas of its own: its indents, guides, signs and chips.
#include "../../src/ui/moves/move_list.h"
#include "blank_canvas.h"

static const Rect VIEW = {100, 200, 400, 600};

static Canvas *list_on(Canvas *canvas, const char *pgn, NodeId shown, Rect view) {
    Game *game = game_of(pgn);
    MoveListState *state = move_list_create();
    const MoveListInput input = {.game = game,
                                 .serial = 1,
                                 .shown = shown,
                                 .shows_notes = true,
                                 .shows_result = true,
                                 .cursor = shown};
    move_list_build(canvas, &input, state, &(Scroll){0}, 0, view);
    move_list_destroy(state);
    game_destroy(game);
    return canvas;
}

static Rect text_rect(const Canvas *canvas, const char *text) {
    return drawn_text(canvas->frame, text).rect;
}

static Hit region_at(const Canvas *canvas, Rect rect) {
    const Hit *hit = frame_hit_at(canvas->frame, middle_x(rect), middle_y(rect));
    assert_non_null(hit);
    return *hit;
}

static Canvas *canvas_attending_to(Hit hit, bool by_keyboard) {
    Canvas *canvas = blank_canvas();
    if (by_keyboard) {
        canvas->focused = hit_key(&hit);
        canvas->shows_focus = true;
    } else {
        canvas->hovered = hit_key(&hit);
        canvas->pointer_x = middle_x(hit.rect);
        canvas->pointer_y = middle_y(hit.rect);
    }
    return canvas;
}

TEST(columns_follow_the_numbers_and_only_the_shown_or_pointed_move_is_lit) {
    const char *pgn = "1. e4 e5 2. Nf3 1-0";
    const Canvas *canvas = list_on(blank_canvas(), pgn, 2, VIEW);
    const Hit first = region_at(canvas, text_rect(canvas, "e4"));
    const Rect second = region_at(canvas, text_rect(canvas, "e5")).rect;
    assert_rect(first.rect, VIEW.x + 40, VIEW.y, second.w, ROW_HEIGHT);
    assert_rect(second, right_of(first.rect) + GAP, VIEW.y, right_of(VIEW) - second.x, ROW_HEIGHT);
    assert_centred_down(text_rect(canvas, "1"), second);
    assert_int_equal(drawn_text(canvas->frame, "1").color, canvas->theme.dim);
    assert_within(middle_x(text_rect(canvas, "1-0")), middle_x(VIEW), GAP / 2);
    assert_true(drawn_text(canvas->frame, "1-0").font.is_bold);
    assert_int_equal(count_drawn(canvas->frame, DRAW_FILL), 1);
    assert_int_equal(count_drawn(canvas->frame, DRAW_OUTLINE), 0);
    assert_same_rect(drawn(canvas->frame, DRAW_FILL, 0).rect, second);

    Canvas *pointed = canvas_attending_to(first, false);
    pointed->theme.has_borders = true;
    pointed->is_compact = true;
    list_on(pointed, pgn, 2, VIEW);
    assert_int_equal(drawn(pointed->frame, DRAW_FILL, 0).color & 0xFF, 130);
    assert_int_equal(drawn(pointed->frame, DRAW_FILL, 1).color, pointed->theme.hover);
    assert_int_equal(count_drawn(pointed->frame, DRAW_OUTLINE), 1);
    assert_rect(drawn(pointed->frame, DRAW_OUTLINE, 0).rect, second.x, second.y, second.w, 26);
}

TEST(a_variation_is_smaller_and_indented_behind_a_guide_for_each_level) {
    const Canvas *canvas =
        list_on(blank_canvas(), "1. e4 (1. d4 d5 (1... f5) 2. c4) e5 *", 4, VIEW);
    const Draw number = drawn_text(canvas->frame, "1.");
    const Draw main_move = drawn_text(canvas->frame, "e4");
    const Draw side_move = drawn_text(canvas->frame, "1.d4");
    assert_true(number.font.is_bold && number.color == canvas->theme.text);
    assert_true(!main_move.font.is_bold && main_move.font.size > side_move.font.size);
    assert_int_equal(number.rect.x, VIEW.x);
    assert_int_equal(side_move.rect.x, VIEW.x + 22);
    assert_int_equal(text_rect(canvas, "1...f5").x, VIEW.x + 2 * 22);
    assert_int_equal(text_rect(canvas, "2.c4").x - right_of(text_rect(canvas, "1...d5")),
                     main_move.rect.x - right_of(number.rect));
    assert_rect(drawn(canvas->frame, DRAW_FILL, 0).rect, VIEW.x + 12, VIEW.y + 24 + 4, 2, 20);
    assert_rect(drawn(canvas->frame, DRAW_FILL, 1).rect, VIEW.x + 12, VIEW.y + 48, 2, 24);
    assert_rect(drawn(canvas->frame, DRAW_FILL, 2).rect, VIEW.x + 34, VIEW.y + 48 + 4, 2, 20);
}

TEST(at_any_width_every_word_is_whole_and_inside_and_none_lies_on_another) {
    const char *pgn = "1. e4 {Best by test, as they say} e5 2. Nf3 (2. f4 exf4 3. Nf3 g5 (3... d6 "
                      "{Solid enough} 4. d4) 4. h4) Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 *";
    for (int width = 150; width < 400; width += 3) {
        const Rect view = {VIEW.x, VIEW.y, width, 2000};
        const Frame *frame = list_on(blank_canvas(), pgn, 1, view)->frame;
        assert_null(strstr(texts_drawn(frame).text, "…"));
        assert_contains(texts_drawn(frame).text, "Be7");
        for (int i = 1; i < count_drawn(frame, DRAW_TEXT); i++) {
            const Draw before = drawn(frame, DRAW_TEXT, i - 1);
            const Rect rect = drawn(frame, DRAW_TEXT, i).rect;
            const bool is_same_line = abs(middle_y(rect) - middle_y(before.rect)) <= 1;
            assert_inside(rect, view);
            assert_true(is_same_line ? rect.x > right_of(before.rect) : rect.y > before.rect.y);
            assert_true(is_same_line || !str_ends_with_nocase(frame_data(frame, &before), "."));
        }
    }
}

TEST(a_comment_is_one_stop_for_the_focus_and_brightens_as_a_whole) {
    const char *pgn = "1. e4 {aaaaaaaaaaaaaaa bbbbbbbbbbbbbbb} *";
    const Rect view = {VIEW.x, VIEW.y, 180, VIEW.h};
    const Canvas *canvas = list_on(blank_canvas(), pgn, 1, view);
    const Hit first = region_at(canvas, text_rect(canvas, "aaaaaaaaaaaaaaa"));
    const Hit second = region_at(canvas, text_rect(canvas, "bbbbbbbbbbbbbbb"));
    assert_true(first.takes_focus && !second.takes_focus);
    assert_int_equal(drawn_text(canvas->frame, "bbbbbbbbbbbbbbb").color, canvas->theme.dim);
    canvas = list_on(canvas_attending_to(first, false), pgn, 1, view);
    assert_int_equal(drawn_text(canvas->frame, "bbbbbbbbbbbbbbb").color, canvas->theme.text);
    canvas = list_on(canvas_attending_to(first, true), pgn, 1, view);
    assert_centred(drawn(canvas->frame, DRAW_OUTLINE, 0).rect, rect_union(first.rect, second.rect));
}

#define FOUR_FIRST_MOVES "1. e4 (1. d4) (1. c4) (1. f4) *"

TEST(chips_wrap_at_the_foot_of_the_list_and_the_first_is_marked) {
    enum { CHIP = 4 * 7 + 24, APART = 6, HEIGHT = 28 };
    for (int in_a_row = 2; in_a_row <= 4; in_a_row++) {
        for (int spare = 0; spare < CHIP + APART; spare += CHIP + APART - 1) {
            const Rect view = {VIEW.x, VIEW.y, in_a_row * (CHIP + APART) - APART + spare, VIEW.h};
            const Canvas *canvas = list_on(blank_canvas(), FOUR_FIRST_MOVES, NODE_ROOT, view);
            const int top = bottom_of(view) - HEIGHT - (in_a_row < 4 ? HEIGHT + APART : 0);
            for (int i = 0; i < 4; i++) {
                const Draw chip = drawn(canvas->frame, DRAW_OUTLINE, i);
                assert_rect(chip.rect, view.x + i % in_a_row * (CHIP + APART),
                            top + i / in_a_row * (HEIGHT + APART), CHIP, HEIGHT);
                assert_int_equal(chip.color, i == 0 ? canvas->theme.accent : canvas->theme.line);
                assert_centred(drawn(canvas->frame, DRAW_TEXT, i).rect, chip.rect);
            }
            assert_int_equal(bottom_of(hit_rect(canvas, 4)), top - APART);
        }
    }
}

TEST(a_chip_lights_up_and_takes_a_ring_and_a_low_list_has_none) {
    const Hit chip =
        list_on(blank_canvas(), FOUR_FIRST_MOVES, NODE_ROOT, VIEW)->frame->hits.items[0];
    const Canvas *canvas =
        list_on(canvas_attending_to(chip, false), FOUR_FIRST_MOVES, NODE_ROOT, VIEW);
    assert_same_rect(drawn(canvas->frame, DRAW_FILL, 0).rect, chip.rect);
    assert_true(drawn(canvas->frame, DRAW_FILL, 1).rect.y < chip.rect.y);
    canvas = list_on(canvas_attending_to(chip, true), FOUR_FIRST_MOVES, NODE_ROOT, VIEW);
    assert_int_equal(count_drawn(canvas->frame, DRAW_OUTLINE), 5);
    for (int height = 101; height <= 102; height++) {
        canvas =
            list_on(blank_canvas(), FOUR_FIRST_MOVES, NODE_ROOT, (Rect){100, 200, 400, height});
        assert_int_equal(count_drawn(canvas->frame, DRAW_OUTLINE), height == 102 ? 4 : 0);
    }
}

TEST(a_folds_sign_points_right_while_closed_and_down_while_open) {
    const char *pgn =
        "1. e4 (1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. e3 O-O 6. Nf3 h6 7. Bh4 b6 "
        "8. cxd5 Nxd5 9. Bxe7 Qxe7 10. Nxd5 exd5) *";
    for (int is_open = 0; is_open <= 1; is_open++) {
        const NodeId shown = is_open ? 21 : 1;
        const Canvas *canvas = list_on(blank_canvas(), pgn, shown, VIEW);
        const Draw sign = last_drawn(canvas->frame, DRAW_POLYGON);
        const Hit fold = region_at(canvas, sign.rect);
        Point corners[3];
        memcpy(corners, frame_data(canvas->frame, &sign).data, sizeof corners);
        assert_int_equal(fold.kind, HIT_FOLD);
        assert_inside(sign.rect, rect_inset(fold.rect, 2, 2));
        assert_centred_down(sign.rect, fold.rect);
        assert_true(sign.rect.w >= 7 && sign.rect.h >= 7 && sign.color == canvas->theme.dim);
        assert_true(is_open ? corners[0].y == corners[2].y : corners[0].x == corners[2].x);
        canvas = list_on(canvas_attending_to(fold, false), pgn, shown, VIEW);
        assert_int_equal(last_drawn(canvas->frame, DRAW_POLYGON).color, canvas->theme.text);
        canvas = list_on(canvas_attending_to(fold, true), pgn, shown, VIEW);
        assert_centred(last_drawn(canvas->frame, DRAW_OUTLINE).rect, fold.rect);
    }
}

TEST(a_word_of_a_comment_goes_to_the_next_line_whole) {
    for (int width = 120; width < 200; width++) {
        const Canvas *canvas = list_on(blank_canvas(), "1. e4 {aaaaaaaaaaaaaaa bb} *", 1,
                                       (Rect){VIEW.x, VIEW.y, width, VIEW.h});
        assert_contains(texts_drawn(canvas->frame).text, "|aaaaaaaaaaaaaaa");
    }
}

TEST(the_sign_of_a_fold_never_has_a_line_to_itself) {
    const char *pgn = "1. e4 e5 2. Nf3 {A few words of comment} (2. f4) Nc6 3. Bb5 a6 (3... Nf6) *";
    for (int width = 150; width < 400; width++) {
        const Frame *frame =
            list_on(blank_canvas(), pgn, 1, (Rect){VIEW.x, VIEW.y, width, 2000})->frame;
        for (int i = 0; i < frame->hits.count; i++) {
            assert_true(frame->hits.items[i].kind != HIT_FOLD ||
                        frame->hits.items[i].rect.x > VIEW.x);
        }
    }
}

TEST(the_result_is_whole_or_out_of_sight) {
    const Rect half = {VIEW.x, VIEW.y, VIEW.w, ROW_HEIGHT * 3 / 2};
    assert_null(
        strstr(texts_drawn(list_on(blank_canvas(), "1. e4 e5 1-0", 0, half)->frame).text, "1-0"));
    assert_contains(texts_drawn(list_on(blank_canvas(), "1. e4 e5 1-0", 0, VIEW)->frame).text,
                    "1-0");
}

RUN_TESTS(CASE(columns_follow_the_numbers_and_only_the_shown_or_pointed_move_is_lit),
          CASE(a_variation_is_smaller_and_indented_behind_a_guide_for_each_level),
          CASE(at_any_width_every_word_is_whole_and_inside_and_none_lies_on_another),
          CASE(a_comment_is_one_stop_for_the_focus_and_brightens_as_a_whole),
          CASE(chips_wrap_at_the_foot_of_the_list_and_the_first_is_marked),
          CASE(a_chip_lights_up_and_takes_a_ring_and_a_low_list_has_none),
          CASE(a_folds_sign_points_right_while_closed_and_down_while_open),
          CASE(a_word_of_a_comment_goes_to_the_next_line_whole),
          CASE(the_sign_of_a_fold_never_has_a_line_to_itself),
          CASE(the_result_is_whole_or_out_of_sight))
