// What is marked on the board and named around it, and when it is not.
#include "gestures.h"

#define assert_tinted(f, color, names) assert_squares(squares_drawn(f, DRAW_FILL, color), names)
#define assert_outlined(f, color, names)                                                           \
    assert_squares(squares_drawn(f, DRAW_OUTLINE, color), names)

static int count_draws(const Fixture *f, DrawKind kind, Rgba color) {
    const Frame *frame = ui_frame(f->ui);
    int count = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        count += draw->kind == kind && draw->color >> 8 == color >> 8;
    }
    return count;
}

static Bitboard squares_with(const Fixture *f, Icon icon) {
    const Frame *frame = ui_frame(f->ui);
    Bitboard squares = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        const Spot middle = middle_of(frame->draws.items[i].rect);
        const Square square = frame_square_at(frame, middle.x, middle.y);
        if (frame->draws.items[i].icon == icon && square != SQUARE_NONE) {
            squares |= bitboard_of(square);
        }
    }
    return squares;
}

// The texts and pieces in the row above the board or below it.
static Phrase row_beside_board(const Fixture *f, bool is_above) {
    const Frame *frame = ui_frame(f->ui);
    const Rect board = frame->board;
    const Rect row = {board.x, is_above ? board.y - 60 : board.y + board.h, board.w, 60};
    Phrase seen = {0};
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        const Spot middle = middle_of(draw->rect);
        if (rect_contains(row, middle.x, middle.y) && draw->kind == DRAW_PIECE) {
            phrase_add(&seen, "%c", piece_letter(draw->piece));
        } else if (rect_contains(row, middle.x, middle.y) && draw->kind == DRAW_TEXT) {
            phrase_add(&seen, draw->data_length > 1 ? "%.*s|" : "%.*s",
                       STR_ARG(frame_data(frame, draw)));
        }
    }
    return seen;
}

#define assert_rows(f, above, below)                                                               \
    do {                                                                                           \
        assert_string_equal(row_beside_board(f, true).text, above);                                \
        assert_string_equal(row_beside_board(f, false).text, below);                               \
    } while (0)

SCENARIO(the_last_move_a_check_and_the_targets_show_but_blindfold_only_the_move) {
    start_app(f, (Launch){.play = "both", .fen = "5k2/8/8/8/8/8/6b1/4K2R w K - 0 1"});
    click_squares(f, "h1");
    assert_tinted(f, COLOR_SHADE, "f1 g1 h2 h3 h4 h5 h6 h7 h8");
    click_squares(f, "h8 f8");
    pass_time(f, 1000);
    assert_tinted(f, COLOR_LAST_MOVE, "h1 h8");
    assert_outlined(f, theme_for(f->scene.settings).ink, "");
    assert_tinted(f, COLOR_CHECK, "f8");
    assert_tinted(f, COLOR_SHADE, "e7 f7 g7");
    run(f, COMMAND_BLINDFOLD);
    assert_tinted(f, COLOR_LAST_MOVE, "h1 h8");
    assert_tinted(f, COLOR_CHECK, "");
    assert_tinted(f, COLOR_SHADE, "");
    assert_int_equal(pieces_at(f, on_square(f, "e1")), 0);
    set_setting(f, SETTING_THEME, setting_info(SETTING_THEME)->high);
    assert_outlined(f, theme_for(f->scene.settings).ink, "h1 h8");
    run(f, COMMAND_EDIT);
    assert_int_equal(pieces_at(f, on_square(f, "e1")), 1);
    assert_tinted(f, COLOR_LAST_MOVE, "");
}

SCENARIO(a_capture_has_a_ring_and_en_passant_marks_its_victim) {
    start_app(f, (Launch){.play = "both", .fen = "4k3/8/5n2/3pP3/8/8/8/4K3 w - d6 0 2"});
    click_squares(f, "e5");
    assert_outlined(f, COLOR_SHADE, "d6 f6");
    assert_tinted(f, COLOR_CHECK, "d5");
}

SCENARIO(castling_lights_where_the_king_lands_and_a_premove_has_no_targets) {
    start_app(f, (Launch){.play = "white", .fen = "k7/p7/8/8/8/8/8/4K2R w K - 0 1"});
    click_squares(f, "e1 h1 g1");
    assert_tinted(f, COLOR_LAST_MOVE, "e1 g1");
    assert_selected(f, "g1");
    assert_tinted(f, COLOR_SHADE, "");
}

SCENARIO(a_hint_is_a_ring_first_and_then_an_arrow) {
    start_app(f, (Launch){.play = "white"});
    run(f, COMMAND_HINT);
    assert_outlined(f, COLOR_GOOD, "");
    computer_plays(f, "Nf3");
    assert_outlined(f, COLOR_GOOD, "g1");
    assert_int_equal(count_draws(f, DRAW_POLYGON, COLOR_GOOD), 0);
    run(f, COMMAND_HINT);
    assert_int_equal(count_draws(f, DRAW_POLYGON, COLOR_GOOD), 1);
}

SCENARIO(a_threat_is_a_broken_arrow_and_a_loose_piece_is_framed) {
    start_app(f, (Launch){.play = "white", .fen = "k2r4/8/8/8/8/8/3N3P/7K w - - 0 1"});
    run(f, COMMAND_THREATS);
    fixture_settle(f);
    assert_outlined(f, COLOR_CHECK, "d2");
    assert_true(count_draws(f, DRAW_POLYGON, COLOR_CHECK) > 1);
}

// How much of the bar beside the board is White's, in percent; negative if that is at the top.
static int white_share(const Fixture *f) {
    const Frame *frame = ui_frame(f->ui);
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->color == COLOR_PAPER && draw->rect.h == frame->board.h) {
            return (draw->clip.y == draw->rect.y ? -100 : 100) * draw->clip.h / draw->rect.h;
        }
    }
    return 0;
}

SCENARIO(the_engines_arrow_and_bar_show_only_with_its_tab) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_LINES);
    assert_int_equal(white_share(f), 0);
    computer_chooses(f, "e5", (Choice){.score = -400});
    assert_int_equal(count_draws(f, DRAW_POLYGON, COLOR_SELECTION), 1);
    const int share = white_share(f);
    assert_in_range(share, 60, 99);
    run(f, COMMAND_FLIP);
    assert_int_equal(white_share(f), -share);
    run(f, COMMAND_MOVES);
    assert_int_equal(white_share(f), 0);
    assert_int_equal(count_draws(f, DRAW_POLYGON, COLOR_SELECTION), 0);
}

SCENARIO(the_review_marks_a_blunder_and_a_click_leaves_its_line) {
    start_with_game(f, "1. f3 e5 2. g4 Qh4# 0-1");
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    show_node(f, 4);
    assert_int_equal(count_draws(f, DRAW_POLYGON, COLOR_GOOD), 0);
    show_node(f, 3);
    assert_int_equal(count_draws(f, DRAW_POLYGON, COLOR_GOOD), 1);
    assert_true(count_draws(f, DRAW_POLYGON, COLOR_CHECK) > 1);
    assert_line(f, "??");
    run(f, COMMAND_SHOW_LINE);
    assert_int_equal(count_draws(f, DRAW_POLYGON, COLOR_GOOD), 0);
    click_squares(f, "a5");
    assert_true(f->scene.board.kind != ACTIVITY_LINE && shown_node(f) == 3);
    run(f, COMMAND_MOVES);
    assert_int_equal(count_draws(f, DRAW_POLYGON, COLOR_GOOD), 0);
    assert_int_equal(white_share(f), 0);
}

SCENARIO(a_result_is_shown_at_the_end_of_the_main_line_only) {
    start_with_game(f, "1. e4 e5 (1... c5) 1-0");
    assert_squares(squares_with(f, ICON_CROWN), "e1");
    assert_squares(squares_with(f, ICON_RESIGN), "");
    run(f, COMMAND_NEXT_OVERLAY);
    assert_squares(squares_with(f, ICON_CROWN), "");
    run(f, COMMAND_CLOSE);
    run(f, COMMAND_NEXT_VARIATION);
    assert_squares(squares_with(f, ICON_CROWN), "");
    run(f, COMMAND_BACK);
    assert_squares(squares_with(f, ICON_CROWN), "");
}

SCENARIO(the_clocks_count_down_and_the_flag_falls_on_the_king) {
    start_app(f, (Launch){.play = "both", .clock = "1d2"});
    play_moves(f, "e4 e5 d4");
    pass_time(f, 999);
    assert_rows(f, "1:00Waits 2 s|Black|", "1:00White|");
    pass_time(f, 1);
    assert_contains(row_beside_board(f, true).text, "Waits 1 s");
    pass_time(f, 1000);
    assert_rows(f, "1:00Black|", "1:00White|");
    const Rgba alarm = theme_for(f->scene.settings).verdicts[VERDICT_BLUNDER];
    pass_time(f, 50000);
    assert_int_equal(count_draws(f, DRAW_FILL, alarm), 0);
    pass_time(f, 1);
    assert_int_equal(count_draws(f, DRAW_FILL, alarm), 1);
    pass_time(f, 10000);
    assert_squares(squares_with(f, ICON_CLOCK), "e8");
    assert_squares(squares_with(f, ICON_CROWN), "e1");
}

SCENARIO(each_player_has_a_name_a_rating_and_what_they_have_taken) {
    start_with_game(f, "[White \"Ann\"]\n[WhiteElo \"1510\"]\n[BlackElo \"-\"]\n\n"
                       "1. e4 d5 2. exd5 Qxd5 3. Nc3 a6 4. Nxd5 *");
    assert_rows(f, "Black|P", "Ann|1510|pq+9|");
    run(f, COMMAND_BACK);
    run(f, COMMAND_FLIP);
    assert_rows(f, "Ann|1510|p", "Black|P");
    run(f, COMMAND_BLINDFOLD);
    assert_rows(f, "Ann|1510|", "Black|");
    run(f, COMMAND_EDIT);
    assert_rows(f, "", "");
}

SCENARIO(only_a_board_on_which_nobody_is_named_says_whose_move_it_is) {
    static const char *const CASES[][2] = {
        {"1. e4 *", "Black to move|"},
        {"1. e4 e5 *", "White to move|"},
        {"1. f3 e5 2. g4 Qh4# *", "Checkmate|"},
        {"[FEN \"7k/8/8/6Q1/8/8/8/K7 w - - 0 1\"]\n\n1. Qg6 *", "Stalemate|+9|"},
        {"[Black \"Bob\"]\n\n1. e4 *", "White|"}};
    start_app(f, (Launch){0});
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        run_with_text(f, COMMAND_PASTE, CASES[i][0]);
        assert_string_equal(row_beside_board(f, false).text, CASES[i][1]);
    }
}

static Phrase texts_on(const Fixture *f, const char *name) {
    const Frame *frame = ui_frame(f->ui);
    Phrase texts = {0};
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->kind == DRAW_TEXT &&
            frame_square_at(frame, draw->rect.x, draw->rect.y) == square_of(name)) {
            phrase_add(&texts, "%.*s", STR_ARG(frame_data(frame, draw)));
        }
    }
    return texts;
}

SCENARIO(coordinates_run_along_the_near_edges_and_bits_lie_on_their_squares) {
    start_app(f, (Launch){.play = "both"});
    assert_string_equal(texts_on(f, "a1").text, "a1");
    assert_string_equal(texts_on(f, "h1").text, "h");
    assert_string_equal(texts_on(f, "a8").text, "8");
    run(f, COMMAND_FLIP);
    assert_string_equal(texts_on(f, "h8").text, "h8");
    assert_string_equal(texts_on(f, "a1").text, "");
    run(f, COMMAND_NEXT_OVERLAY);
    const Bitboard bits = overlay_bits(shown_overlay(f), shown_position(f), SQUARE_NONE);
    assert_int_equal(squares_drawn(f, DRAW_FILL, COLOR_SELECTION), bits);
    assert_string_equal(texts_on(f, "d2").text, bitboard_has(bits, square_of("d2")) ? "1" : "0");
    assert_string_equal(texts_on(f, "d4").text, "0");
}

RUN_TESTS(CASE(the_last_move_a_check_and_the_targets_show_but_blindfold_only_the_move),
          CASE(a_capture_has_a_ring_and_en_passant_marks_its_victim),
          CASE(castling_lights_where_the_king_lands_and_a_premove_has_no_targets),
          CASE(a_hint_is_a_ring_first_and_then_an_arrow),
          CASE(a_threat_is_a_broken_arrow_and_a_loose_piece_is_framed),
          CASE(the_engines_arrow_and_bar_show_only_with_its_tab),
          CASE(the_review_marks_a_blunder_and_a_click_leaves_its_line),
          CASE(a_result_is_shown_at_the_end_of_the_main_line_only),
          CASE(the_clocks_count_down_and_the_flag_falls_on_the_king),
          CASE(each_player_has_a_name_a_rating_and_what_they_have_taken),
          CASE(only_a_board_on_which_nobody_is_named_says_whose_move_it_is),
          CASE(coordinates_run_along_the_near_edges_and_bits_lie_on_their_squares))
