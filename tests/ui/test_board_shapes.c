// Where on its square, and in what shape, each thing on and around the board is drawn.
#include "../../src/ui/board/board.h"
#include "../../src/ui/shell/layout.h"
#include "blank_canvas.h"
#include "gestures.h"

enum { SQUARE_SIZE = 100 };

static Canvas *empty_board(void) {
    Canvas *canvas = blank_canvas();
    canvas->frame->board = (Rect){200, 300, 8 * SQUARE_SIZE, 8 * SQUARE_SIZE};
    canvas->frame->bottom = WHITE;
    return canvas;
}

static void arrow_without_rim(Canvas *canvas, Square from, Square to, Rgba color, bool is_broken) {
    Frame *frame = canvas->frame;
    board_arrow(canvas, from, to, color, is_broken);
    int kept = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        if (frame->draws.items[i].color != COLOR_MARK_RIM) {
            frame->draws.items[kept++] = frame->draws.items[i];
        }
    }
    frame->draws.count = kept;
}

static Rect square_rect(const Frame *frame, const char *name) {
    return frame_square_rect(frame, square_of(name));
}

static Spot corner_of(const Frame *frame, Draw polygon, int index) {
    Point point;
    memcpy(&point, frame_data(frame, &polygon).data + (size_t)index * sizeof point, sizeof point);
    return (Spot){polygon.rect.x + (int)point.x, polygon.rect.y + (int)point.y};
}

// Each corner has its mirror image on the other side of the line from `start` along `way`.
static void assert_symmetric(const Frame *frame, Draw polygon, Spot start, Spot way) {
    const int count = (int)(polygon.data_length / sizeof(Point));
    const int slack = 2 * (abs(way.x) + abs(way.y));
    for (int i = 0; i < count; i++) {
        const Spot a = corner_of(frame, polygon, i);
        const Spot b = corner_of(frame, polygon, count - 1 - i);
        const int aside = (a.x - start.x) * way.y - (a.y - start.y) * way.x;
        assert_within((a.x - b.x) * way.x + (a.y - b.y) * way.y, 0, slack);
        assert_within((b.x - start.x) * way.y - (b.y - start.y) * way.x, -aside, slack);
        assert_true(2 * i + 1 == count || abs(aside) > slack);
    }
}

TEST(an_arrow_is_symmetric_and_points_at_the_middle_of_its_square) {
    const Square from = square_of("c3");
    FOR_EACH_SQUARE (to, ~bitboard_of(from)) {
        Canvas *canvas = empty_board();
        const Frame *frame = canvas->frame;
        arrow_without_rim(canvas, from, to, INK, to % 2 == 0);
        const Spot start = middle_of(frame_square_rect(frame, from));
        const Spot end = middle_of(frame_square_rect(frame, to));
        const Spot tip = corner_of(frame, last_drawn(frame, DRAW_POLYGON), 3);
        const Spot tail = corner_of(frame, drawn(frame, DRAW_POLYGON, 0), 0);
        assert_within(tip.x, end.x, 1);
        assert_within(tip.y, end.y, 1);
        assert_int_equal(frame_square_at(frame, tail.x, tail.y), from);
        for (int i = 0; i < frame->draws.count; i++) {
            assert_int_equal(frame->draws.items[i].color, with_alpha(INK, 215));
            assert_symmetric(frame, frame->draws.items[i], start,
                             (Spot){end.x - start.x, end.y - start.y});
        }
    }
}

TEST(a_broken_arrow_has_even_dashes_that_start_where_a_whole_one_does) {
    Canvas *canvas = empty_board();
    const Frame *frame = canvas->frame;
    arrow_without_rim(canvas, square_of("a1"), square_of("e1"), INK, false);
    assert_int_equal(frame->draws.count, 1);
    const Rect whole = frame->draws.items[0].rect;
    assert_within(whole.x, middle_x(square_rect(frame, "a1")) + SQUARE_SIZE / 4, 1);
    arrow_without_rim(empty_board(), square_of("a1"), square_of("e1"), INK, true);
    assert_int_equal(frame->draws.count, 10);
    assert_int_equal(frame->draws.items[0].rect.x, whole.x);
    for (int i = 1; i < frame->draws.count; i++) {
        const Rect dash = frame->draws.items[i - 1].rect;
        assert_within(dash.w, SQUARE_SIZE / 4 + 2, 1);
        assert_within(frame->draws.items[i].rect.x - right_of(dash), 7, 1);
    }
    const Draw head = last_drawn(frame, DRAW_POLYGON);
    assert_within(corner_of(frame, head, 3).x - corner_of(frame, head, 2).x, 42, 1);
}

TEST(an_arrow_to_its_own_square_is_a_circle) {
    Canvas *canvas = empty_board();
    arrow_without_rim(canvas, square_of("c3"), square_of("c3"), INK, false);
    const Draw circle = drawn(canvas->frame, DRAW_OUTLINE, 0);
    assert_int_equal(canvas->frame->draws.count, 1);
    assert_same_rect(circle.rect, rect_inset(square_rect(canvas->frame, "c3"), 3, 3));
    assert_int_equal(2 * circle.radius, circle.rect.w);
}

TEST(a_badge_overhangs_the_top_right_corner_of_its_square_but_not_the_board) {
    enum { SIZE = 2 * SQUARE_SIZE / 5, OVERHANG = SIZE / 4 };
    FOR_EACH_SQUARE (square, ALL_SQUARES) {
        Canvas *canvas = empty_board();
        const Rect under = frame_square_rect(canvas->frame, square);
        const Rect badge = board_badge(canvas, square, INK);
        assert_rect(badge, right_of(under) - SIZE + (square_file(square) < 7 ? OVERHANG : 0),
                    under.y - (square_rank(square) < 7 ? OVERHANG : 0), SIZE, SIZE);
        assert_same_rect(drawn(canvas->frame, DRAW_FILL, 0).rect, badge);
    }
}

// The topmost of that kind and colour whose middle is in `place`. The frame must have it.
static Draw drawn_in(const Frame *frame, Rect place, DrawKind kind, Rgba color) {
    for (int i = frame->draws.count - 1; i >= 0; i--) {
        const Draw draw = frame->draws.items[i];
        if (draw.kind == kind && draw.color >> 8 == color >> 8 &&
            rect_contains(place, middle_x(draw.rect), middle_y(draw.rect))) {
            return draw;
        }
    }
    fail_msg("%s has no draw of kind %d in %08x", rect_text(place).text, kind, color);
    return (Draw){0};
}

static Draw drawn_on(const Fixture *f, const char *square, DrawKind kind, Rgba color) {
    return drawn_in(ui_frame(f->ui), square_rect(ui_frame(f->ui), square), kind, color);
}

SCENARIO(coordinates_sit_in_opposite_corners_in_a_colour_that_shows) {
    start_app(f, (Launch){.play = "both"});
    const Frame *frame = ui_frame(f->ui);
    for (int number = 0; number <= setting_info(SETTING_THEME)->high; number++) {
        set_setting(f, SETTING_THEME, number);
        const Theme theme = theme_for(f->scene.settings);
        const Rect file = drawn_on(f, "b1", DRAW_TEXT, theme.ink).rect;
        const Rect rank = drawn_on(f, "a2", DRAW_TEXT, theme.ink).rect;
        const Rect b1 = square_rect(frame, "b1");
        assert_int_equal(bottom_of(file), bottom_of(b1));
        assert_int_equal(rank.y, square_rect(frame, "a2").y);
        assert_int_equal(right_of(b1) - right_of(file), rank.x - frame->board.x);
        assert_int_equal(drawn_text(frame, "c").color,
                         theme.has_borders ? theme.ink : theme.squares[0]);
        assert_int_equal(squares_drawn(f, DRAW_FILL, theme.squares[1]), DARK_SQUARES);
        assert_int_equal(theme.squares[0] == COLOR_PAPER, theme.has_borders);
        assert_same_rect(drawn_in(frame, frame->board, DRAW_OUTLINE, theme.board_edge).rect,
                         rect_inset(frame->board, -1, -1));
    }
}

SCENARIO(dots_rings_and_the_glow_of_a_check_are_centred_and_the_pointed_target_is_shaded) {
    start_app(f, (Launch){.play = "both", .fen = "4k3/8/8/8/8/8/3p4/4K3 w - - 0 1"});
    click_squares(f, "e1");
    const Frame *frame = ui_frame(f->ui);
    const Rgba ink = theme_for(f->scene.settings).ink;
    assert_centred(drawn_on(f, "f1", DRAW_FILL, COLOR_SHADE).rect, square_rect(frame, "f1"));
    assert_centred(drawn_on(f, "d2", DRAW_OUTLINE, COLOR_SHADE).rect, square_rect(frame, "d2"));
    assert_same_rect(drawn_on(f, "e1", DRAW_OUTLINE, COLOR_SELECTION).rect,
                     square_rect(frame, "e1"));
    const Draw glow = drawn_on(f, "e1", DRAW_FILL, COLOR_CHECK);
    assert_centred(glow.rect, square_rect(frame, "e1"));
    assert_true(glow.radius == glow.rect.w / 2 && glow.rect.w < frame->board.w / 8);
    assert_squares(squares_drawn(f, DRAW_FILL, ink), "");
    point_at(f, EVENT_MOTION, on_square(f, "f2"));
    assert_squares(squares_drawn(f, DRAW_FILL, ink), "f2");
}

SCENARIO(only_a_pawn_captures_on_the_en_passant_square) {
    start_app(f, (Launch){.play = "both", .fen = "4k3/8/8/1N1pP3/8/8/8/4K3 w - d6 0 2"});
    click_squares(f, "b5");
    assert_squares(squares_drawn(f, DRAW_OUTLINE, COLOR_SHADE), "");
    assert_squares(squares_drawn(f, DRAW_FILL, COLOR_CHECK), "");
}

SCENARIO(the_picker_shows_each_piece_with_its_key_on_a_tile_of_its_own) {
    static const char *const SQUARES[] = {"b8", "b7", "b6", "b5"};
    start_app(f, (Launch){.play = "both", .fen = "7k/1P6/8/8/8/8/8/4K3 w - - 0 1"});
    click_squares(f, "b7 b8");
    point_at(f, EVENT_MOTION, on_square(f, "b7"));
    const Frame *frame = ui_frame(f->ui);
    assert_same_rect(drawn_in(frame, frame->board, DRAW_FILL, COLOR_SHADE).rect, frame->board);
    for (int i = 0; i < PROMOTION_CHOICES; i++) {
        const Rect square = square_rect(frame, SQUARES[i]);
        const Draw piece = drawn_on(f, SQUARES[i], DRAW_PIECE, 0);
        const Draw key = drawn_on(f, SQUARES[i], DRAW_TEXT, COLOR_SHADE);
        const Draw tile = surface_under(frame, key);
        assert_int_equal(piece.piece, piece_make(WHITE, promotion_choice_type(i)));
        assert_int_equal(frame_data(frame, &key).data[0], piece_letter(piece.piece));
        assert_int_equal(tile.color, i == 1 ? COLOR_LAST_MOVE : COLOR_WHITE_SIDE);
        assert_centred(tile.rect, square);
        assert_true(key.rect.x > tile.rect.x && key.rect.y == tile.rect.y);
    }
}

SCENARIO(a_cross_fills_an_empty_square_and_takes_a_corner_of_a_guarded_one) {
    start_with_game(f, "[FEN \"7k/8/5KQ1/8/8/8/8/8 w - - 0 1\"]\n\n1. Qg7# 1-0");
    const Frame *frame = ui_frame(f->ui);
    const Rect large = drawn_on(f, "g8", DRAW_ICON, COLOR_NO_ESCAPE).rect;
    const Rect small = drawn_on(f, "g7", DRAW_ICON, COLOR_NO_ESCAPE).rect;
    const Rect guarded = square_rect(frame, "g7");
    assert_centred(large, square_rect(frame, "g8"));
    assert_true(small.w < large.w && small.y == guarded.y && right_of(small) == right_of(guarded));
    assert_int_equal(drawn_on(f, "h8", DRAW_ICON, COLOR_SHADE).icon, ICON_MATE);
    assert_same_rect(drawn_on(f, "h8", DRAW_POLYGON, COLOR_CHECK).clip,
                     last_drawn(frame, DRAW_POLYGON).rect);
}

SCENARIO(a_pieces_worth_is_a_tag_in_the_top_right_corner_of_its_square) {
    start_app(f, (Launch){.play = "both", .fen = "7k/8/8/8/3R4/8/8/4K3 w - - 0 1"});
    run(f, COMMAND_INSIDE);
    toggle_piece_worth(f);
    const Rect square = square_rect(ui_frame(f->ui), "d4");
    const Rect tag = drawn_on(f, "d4", DRAW_FILL, COLOR_SHADE).rect;
    const Rect figure = drawn_on(f, "d4", DRAW_TEXT, COLOR_PAPER).rect;
    assert_true(right_of(tag) == right_of(square) - 1 && tag.y == square.y + 1);
    assert_centred(figure, tag);
    assert_true(figure.w < tag.w);
    run(f, COMMAND_MOVES);
    assert_squares(squares_drawn(f, DRAW_FILL, COLOR_SHADE), "");
}

SCENARIO(a_set_bit_is_dark_on_blue_and_a_clear_one_light_on_dark) {
    start_app(f, (Launch){.play = "both"});
    run(f, COMMAND_NEXT_OVERLAY);
    const Frame *frame = ui_frame(f->ui);
    const Bitboard bits = overlay_bits(shown_overlay(f), shown_position(f), SQUARE_NONE);
    FOR_EACH_SQUARE (square, ALL_SQUARES) {
        const Rect rect = frame_square_rect(frame, square);
        const Rgba color = bitboard_has(bits, square) ? COLOR_SHADE : COLOR_WHITE_SIDE;
        const Rect digit = drawn_in(frame, rect, DRAW_TEXT, color).rect;
        assert_in_range(right_of(rect) - right_of(digit), 1, rect.w / 8);
        assert_in_range(digit.y - rect.y, 1, rect.w / 8);
    }
}

// The draws whose middle is in the row, from the back.
static int draws_in_row(const Frame *frame, Rect row, DrawKind kind, Draw *out) {
    int count = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw draw = frame->draws.items[i];
        if (draw.kind == kind && rect_contains(row, middle_x(draw.rect), middle_y(draw.rect))) {
            assert_inside(draw.rect, row);
            assert_within(middle_y(draw.rect), middle_y(row), 2);
            out[count++] = draw;
        }
    }
    return count;
}

enum { MOST_IN_A_ROW = 32 };

static Rect row_of_player(const Fixture *f, bool is_below) {
    const Rect window = ui_frame(f->ui)->window;
    return layout_for(window.w, window.h, 1, 100).bars[is_below];
}

SCENARIO(a_players_row_reads_name_rating_captures_and_lead_with_gaps_between) {
    start_with_game(f, "[White \"Ann\"]\n[WhiteElo \"1510\"]\n\n"
                       "1. e4 d5 2. exd5 Qxd5 3. Nc3 a6 4. Nxd5 e6 5. Nxc7+ *");
    const Frame *frame = ui_frame(f->ui);
    const Rect row = row_of_player(f, true);
    Draw texts[MOST_IN_A_ROW] = {0};
    Draw pieces[MOST_IN_A_ROW] = {0};
    assert_int_equal(draws_in_row(frame, row, DRAW_TEXT, texts), 3);
    assert_int_equal(draws_in_row(frame, row, DRAW_PIECE, pieces), 3);
    const Rect tray = drawn_in(frame, row, DRAW_FILL, COLOR_CAPTURE_TRAY).rect;
    assert_int_equal(texts[0].rect.x, row.x);
    assert_int_equal(texts[1].rect.x - right_of(texts[0].rect), 10);
    assert_int_equal(tray.x - right_of(texts[1].rect), 12);
    assert_same_rect(rect_union(pieces[0].rect, pieces[2].rect), rect_inset(tray, 3, 2));
    assert_int_equal(pieces[1].rect.x - pieces[0].rect.x, pieces[0].rect.w * 3 / 4);
    assert_int_equal(texts[2].rect.x - right_of(tray), 6);
    assert_int_equal(drawn_in(frame, row_of_player(f, false), DRAW_FILL, COLOR_PIECE_TILE).rect.w,
                     pieces[0].rect.w + 6);
}

SCENARIO(a_clock_ends_its_row_and_is_lit_while_it_runs_with_its_digits_centred) {
    start_app(f, (Launch){.play = "both", .clock = "60d5"});
    play_moves(f, "e4 e5");
    const Frame *frame = ui_frame(f->ui);
    const Theme theme = theme_for(f->scene.settings);
    const Rect row = row_of_player(f, true);
    const Rect clock = drawn_in(frame, row, DRAW_FILL, theme.text).rect;
    Draw texts[MOST_IN_A_ROW] = {0};
    const int count = draws_in_row(frame, clock, DRAW_TEXT, texts);
    assert_int_equal(count, strlen("1:00:00"));
    assert_rect(clock, right_of(row) - 120, row.y, 120, row.h);
    assert_centred(rect_union(texts[0].rect, texts[count - 1].rect), clock);
    assert_int_equal(texts[3].rect.x, right_of(texts[2].rect));
    assert_int_equal(texts[2].rect.x - right_of(texts[0].rect), texts[0].rect.w / 2);
    assert_int_equal(texts[0].color, theme.background);
    assert_int_equal(right_of(drawn_text(frame, "Waits 5 s").rect), clock.x - GAP);
    const Rect waiting = drawn_in(frame, row_of_player(f, false), DRAW_FILL, theme.panel).rect;
    assert_int_equal(drawn_in(frame, waiting, DRAW_TEXT, theme.dim).font.size, texts[0].font.size);

    run(f, COMMAND_BACK);
    const Rect pill = drawn_in(frame, row, DRAW_FILL, COLOR_LOOKING_BACK).rect;
    const Rect label = drawn_text(frame, "Looking back").rect;
    const Rect icon = drawn_in(frame, pill, DRAW_ICON, COLOR_SHADE).rect;
    assert_int_equal(right_of(pill), drawn_text(frame, "Waits 5 s").rect.x - GAP);
    assert_int_equal(label.x - pill.x, right_of(pill) - right_of(icon));
    assert_int_equal(icon.x - right_of(label), ICON_USUAL_SIZE - ICON_SMALL_SIZE);
    assert_int_equal(frame_hit_at(frame, label.x, middle_y(label))->action.id, COMMAND_LAST);
    pass_time(f, 6000);
    assert_int_equal(drawn_in(frame, row, DRAW_FILL, theme.text).rect.w, 104);
}

SCENARIO(the_gauge_is_white_from_whites_side_and_has_a_line_across_its_middle) {
    start_with_game(f, "1. e4 e5 *");
    run(f, COMMAND_LINES);
    computer_chooses(f, "Nf3", (Choice){.score = 300});
    const Frame *frame = ui_frame(f->ui);
    const Rect gauge = layout_for(1280, 800, 1, 100).gauge;
    const Rect white = drawn_in(frame, gauge, DRAW_FILL, COLOR_PAPER).clip;
    assert_same_rect(drawn_in(frame, gauge, DRAW_FILL, COLOR_BLACK_SIDE).clip, gauge);
    assert_true(bottom_of(white) == bottom_of(gauge) && white.y < middle_y(gauge));
    assert_rect(drawn_in(frame, gauge, DRAW_FILL, COLOR_PIECE_TILE).clip, gauge.x, middle_y(gauge),
                gauge.w, 1);
}

SCENARIO(a_coordinate_on_a_lit_or_chosen_square_is_dark) {
    start_app(f, (Launch){.play = "both"});
    const Frame *frame = ui_frame(f->ui);
    assert_int_not_equal(drawn_text(frame, "g").color, COLOR_SHADE);
    click_squares(f, "g1");
    assert_int_equal(drawn_text(frame, "g").color, COLOR_SHADE);
    click_squares(f, "f3");
    assert_int_equal(drawn_text(frame, "g").color, COLOR_SHADE);
    assert_int_not_equal(drawn_text(frame, "c").color, COLOR_SHADE);
}

TEST(an_arrow_and_a_circle_lie_on_a_dark_rim) {
    for (Square to = square_of("c3"); to <= square_of("h3"); to++) {
        Canvas *canvas = empty_board();
        board_arrow(canvas, square_of("c3"), to, INK, false);
        const Draw *draws = canvas->frame->draws.items;
        assert_int_equal(draws[0].color, COLOR_MARK_RIM);
        assert_inside(rect_inset(draws[1].rect, -1, -1), draws[0].rect);
    }
}

RUN_TESTS(CASE(an_arrow_is_symmetric_and_points_at_the_middle_of_its_square),
          CASE(a_broken_arrow_has_even_dashes_that_start_where_a_whole_one_does),
          CASE(an_arrow_to_its_own_square_is_a_circle),
          CASE(a_badge_overhangs_the_top_right_corner_of_its_square_but_not_the_board),
          CASE(coordinates_sit_in_opposite_corners_in_a_colour_that_shows),
          CASE(dots_rings_and_the_glow_of_a_check_are_centred_and_the_pointed_target_is_shaded),
          CASE(only_a_pawn_captures_on_the_en_passant_square),
          CASE(the_picker_shows_each_piece_with_its_key_on_a_tile_of_its_own),
          CASE(a_cross_fills_an_empty_square_and_takes_a_corner_of_a_guarded_one),
          CASE(a_pieces_worth_is_a_tag_in_the_top_right_corner_of_its_square),
          CASE(a_set_bit_is_dark_on_blue_and_a_clear_one_light_on_dark),
          CASE(a_players_row_reads_name_rating_captures_and_lead_with_gaps_between),
          CASE(a_clock_ends_its_row_and_is_lit_while_it_runs_with_its_digits_centred),
          CASE(the_gauge_is_white_from_whites_side_and_has_a_line_across_its_middle),
          CASE(a_coordinate_on_a_lit_or_chosen_square_is_dark),
          CASE(an_arrow_and_a_circle_lie_on_a_dark_rim))
