// What the board and the players' rows show in each state of a game.
#include "drawn.h"
#include "gestures.h"

// The squares at which the arrows of that colour point.
static Bitboard arrow_tips(const Fixture *f, Rgba color) {
    const Frame *frame = ui_frame(f->ui);
    Bitboard tips = 0;
    for (int i = 0; i < count_drawn(frame, DRAW_POLYGON); i++) {
        const Draw arrow = drawn(frame, DRAW_POLYGON, i);
        Point corners[7];
        if (arrow.color >> 8 == color >> 8 && arrow.data_length == sizeof corners) {
            memcpy(corners, frame_data(frame, &arrow).data, sizeof corners);
            tips |= bitboard_of(frame_square_at(frame, arrow.rect.x + (int)corners[3].x,
                                                arrow.rect.y + (int)corners[3].y));
        }
    }
    return tips;
}

static int count_fills(const Fixture *f, Rect rect, Rgba color) {
    const Frame *frame = ui_frame(f->ui);
    int count = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        count += draw->kind == DRAW_FILL && draw->color >> 8 == color >> 8 &&
                 memcmp(&draw->rect, &rect, sizeof rect) == 0;
    }
    return count;
}

static int alpha_of_piece_on(const Fixture *f, const char *square) {
    const Frame *frame = ui_frame(f->ui);
    const Rect rect = frame_square_rect(frame, square_of(square));
    for (int i = 0; i < count_drawn(frame, DRAW_PIECE); i++) {
        const Draw piece = drawn(frame, DRAW_PIECE, i);
        if (piece.rect.x == rect.x && piece.rect.y == rect.y) {
            return (int)piece.color;
        }
    }
    return 0;
}

#define DRAWINGS "{[%cal Ga1a3,Rb1b3,Bc1c3,Yd1d3] [%csl Rh5]}"

static void assert_drawings_show(const Fixture *f) {
    assert_squares(arrow_tips(f, COLOR_GOOD), "a3");
    assert_squares(arrow_tips(f, COLOR_CHECK), "b3");
    assert_squares(arrow_tips(f, COLOR_SELECTION), "c3");
    assert_squares(arrow_tips(f, COLOR_WARNING), "d3");
    assert_squares(squares_drawn(f, DRAW_OUTLINE, COLOR_CHECK), "h5");
}

SCENARIO(a_comments_arrows_and_circles_show_with_its_move_or_its_diagram_and_not_in_the_editor) {
    start_with_game(f, "1. e4 " DRAWINGS " *");
    assert_drawings_show(f);
    run(f, COMMAND_EDIT);
    assert_squares(arrow_tips(f, COLOR_GOOD), "");
    assert_squares(squares_drawn(f, DRAW_FILL, COLOR_LAST_MOVE), "");
    run(f, COMMAND_EDIT_CANCEL);
    run(f, COMMAND_BACK);
    assert_squares(arrow_tips(f, COLOR_GOOD), "");
    run_with_text(f, COMMAND_PASTE, "[FEN \"8/pp6/8/8/8/8/PP6/8 w - - 0 1\"] " DRAWINGS " *");
    assert_drawings_show(f);
}

SCENARIO(the_arrow_of_castling_ends_where_the_king_lands) {
    start_app(f, (Launch){.play = "white", .fen = "k7/p7/8/8/8/8/8/4K2R w K - 0 1"});
    run(f, COMMAND_HINT);
    computer_plays(f, "O-O");
    run(f, COMMAND_HINT);
    assert_squares(arrow_tips(f, COLOR_GOOD), "g1");
}

SCENARIO(the_move_that_the_opponent_is_trying_shows_only_inside_and_on_its_position) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4");
    run(f, COMMAND_INSIDE);
    const Line line = line_of(shown_position(f), "c5");
    engine_reports(f,
                   (AiReport){.trying = line.moves[0], .line_count = 1, .lines = {{.line = line}}});
    assert_squares(arrow_tips(f, COLOR_WARNING), "c5");
    assert_true(shows_words(f, "now on c5"));
    run(f, COMMAND_BACK);
    assert_squares(arrow_tips(f, COLOR_WARNING), "");
    assert_true(shows_words(f, "now on c5"));
    run(f, COMMAND_LAST);
    run(f, COMMAND_MOVES);
    assert_squares(arrow_tips(f, COLOR_WARNING), "");
}

SCENARIO(only_looking_back_veils_the_board_and_only_a_mate_fills_the_kings_square) {
    start_app(f, (Launch){.play = "both"});
    const Frame *frame = ui_frame(f->ui);
    play_moves(f, "f3 e5 g4");
    assert_int_equal(count_fills(f, frame->board, theme_for(f->scene.settings).squares[0]), 1);
    assert_int_equal(count_fills(f, frame->board, COLOR_CAPTURE_TRAY), 0);
    run(f, COMMAND_BACK);
    assert_int_equal(count_fills(f, frame->board, COLOR_CAPTURE_TRAY), 1);
    assert_true(drawn_text(frame, "Looking back").rect.y > bottom_of(frame->board));
    assert_int_equal(count_buttons(f, COMMAND_LAST), 2);
    run(f, COMMAND_LAST);
    play_moves(f, "Qh4");
    const Spot king = on_square(f, "e1");
    const Draw under = surface_under(frame, (Draw){.rect = {king.x, king.y, 0, 0}});
    assert_true(under.color >> 8 == COLOR_CHECK >> 8 && under.radius == 0);
}

SCENARIO(a_lifted_piece_leaves_a_faint_copy_and_a_sliding_one_slows_down) {
    start_app(f, (Launch){.play = "both", .fen = "7k/8/8/8/8/8/R7/4K3 w - - 0 1"});
    const Spot from = on_square(f, "a2");
    const Spot to = on_square(f, "e2");
    point_at(f, EVENT_PRESS, from);
    point_at(f, EVENT_MOTION, (Spot){from.x + 30, from.y});
    assert_true(alpha_of_piece_on(f, "a2") == 70 && alpha_of_piece_on(f, "e1") == 255);
    point_at(f, EVENT_RELEASE, from);
    click_squares(f, "e2");
    assert_int_equal(pieces_at(f, from), 1);
    pass_time(f, 75);
    assert_int_equal(pieces_at(f, (Spot){to.x - (to.x - from.x) / 4, to.y}), 1);
}

SCENARIO(the_keyboards_square_is_framed_until_the_pointer_takes_over) {
    start_app(f, (Launch){.play = "both"});
    press_key(f, SHIFT(KEY_F6));
    assert_squares(squares_drawn(f, DRAW_OUTLINE, COLOR_PAPER), "e2");
    assert_squares(squares_drawn(f, DRAW_OUTLINE, COLOR_SHADE), "e2");
    press_key(f, KEY_DOWN);
    assert_squares(squares_drawn(f, DRAW_OUTLINE, COLOR_PAPER), "e1");
    click_squares(f, "a5");
    assert_squares(squares_drawn(f, DRAW_OUTLINE, COLOR_PAPER), "");
}

SCENARIO(you_are_called_you_and_only_luft_has_its_level_beside_it) {
    start_app(f, (Launch){.play = "black", .level = "1000"});
    const Frame *frame = ui_frame(f->ui);
    assert_true(shows_words(f, "Luft Novice · 1000 You Black"));
    run_with_text(f, COMMAND_PLAYER_NAME, "Anna");
    play_moves(f, "e4 e5");
    assert_true(drawn_text(frame, "You").rect.y > bottom_of(frame->board));
    set_setting(f, SETTING_PERSONALITY, PERSONALITY_CLASSIC);
    run(f, COMMAND_NEW);
    run(f, COMMAND_START);
    assert_line(f, "Classic");
    assert_false(shows_words(f, " · "));
}

SCENARIO(many_captures_close_up_to_stay_in_their_row) {
    start_with_game(
        f, "[White \"Maximiliane Beispiel\"] [FEN \"7k/pppppp2/8/8/8/8/K7/6R1 w - - 0 1\"] "
           "1. Rf1 Kg8 2. Rxf7 Kh8 3. Rxe7 Kg8 4. Rxd7 Kh8 5. Rxc7 Kg8 6. Rxb7 Kh8 *");
    set_window_size(f, UI_LEAST_WIDTH, UI_LEAST_HEIGHT);
    const Frame *frame = ui_frame(f->ui);
    const Rect lead = drawn_text(frame, "+4").rect;
    assert_true(right_of(lead) <= right_of(frame->board));
    assert_true(right_of(drawn(frame, DRAW_PIECE, 4).rect) < lead.x);
}

SCENARIO(a_drawn_game_has_a_badge_on_each_king) {
    start_with_game(f, "1. e4 e5 1/2-1/2");
    const Frame *frame = ui_frame(f->ui);
    Bitboard badged = 0;
    for (int i = 0; i < count_drawn(frame, DRAW_ICON); i++) {
        const Draw icon = drawn(frame, DRAW_ICON, i);
        const Square square = frame_square_at(frame, icon.rect.x, bottom_of(icon.rect));
        if (icon.icon == ICON_DRAW && square != SQUARE_NONE) {
            badged |= bitboard_of(square);
        }
    }
    assert_squares(badged, "e1 e8");
}

RUN_TESTS(
    CASE(a_comments_arrows_and_circles_show_with_its_move_or_its_diagram_and_not_in_the_editor),
    CASE(the_arrow_of_castling_ends_where_the_king_lands),
    CASE(the_move_that_the_opponent_is_trying_shows_only_inside_and_on_its_position),
    CASE(only_looking_back_veils_the_board_and_only_a_mate_fills_the_kings_square),
    CASE(a_lifted_piece_leaves_a_faint_copy_and_a_sliding_one_slows_down),
    CASE(the_keyboards_square_is_framed_until_the_pointer_takes_over),
    CASE(you_are_called_you_and_only_luft_has_its_level_beside_it),
    CASE(many_captures_close_up_to_stay_in_their_row), CASE(a_drawn_game_has_a_badge_on_each_king))
