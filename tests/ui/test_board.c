// What the board shows, read from the frame.
#include "../../src/ui/theme.h"
#include "ui_fixture.h"

#include <math.h>

static Square square_under(const Frame *frame, const Draw *draw) {
    return frame_square_at(frame, draw->rect.x + draw->rect.w / 2, draw->rect.y + draw->rect.h / 2);
}

static Bitboard squares_with_icon(const Fixture *f, Icon icon) {
    const Frame *frame = ui_frame(f->ui);
    Bitboard squares = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->icon == icon && square_under(frame, draw) != SQUARE_NONE) {
            squares |= bitboard_of(square_under(frame, draw));
        }
    }
    return squares;
}

static Bitboard squares_named(const char *names) {
    Bitboard squares = 0;
    StrView rest = str_view(names);
    for (StrView word = str_next_word(&rest); word.length > 0; word = str_next_word(&rest)) {
        squares |= bitboard_of(square_of(word.data));
    }
    return squares;
}

#define assert_icons(f, icon, names)                                                               \
    assert_int_equal(squares_with_icon(&(f), icon), squares_named(names))

// The topmost draw of that kind that lies within the square, or NULL.
static const Draw *draw_on(const Fixture *f, DrawKind kind, const char *name) {
    const Frame *frame = ui_frame(f->ui);
    for (int i = frame->draws.count - 1; i >= 0; i--) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->kind == kind && draw->rect.w <= frame->board.w / 8 &&
            square_under(frame, draw) == square_of(name)) {
            return draw;
        }
    }
    return NULL;
}

static int count_draws(const Fixture *f, DrawKind kind, Rgba color) {
    const Frame *frame = ui_frame(f->ui);
    int count = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        count +=
            frame->draws.items[i].kind == kind && frame->draws.items[i].color >> 8 == color >> 8;
    }
    return count;
}

TEST(checkmate_looks_unlike_check) {
    Fixture f = {0};
    fixture_start(
        &f, (Launch){.play = "both",
                     .fen = "rn1qkbnr/ppp2p1p/3p2p1/4N3/2B1P3/2N5/PPPP1PPP/R1BbK2R w KQkq - 0 6"});
    click_squares(&f, "c4 f7");
    assert_icons(f, ICON_MATE, "");
    assert_icons(f, ICON_CROSS, "");
    assert_int_equal(count_draws(&f, DRAW_POLYGON, COLOR_CHECK), 0);
    click_squares(&f, "e8 e7 c3 d5");
    assert_icons(f, ICON_MATE, "e7");
    assert_icons(f, ICON_CROWN, "e1");
    assert_icons(f, ICON_CROSS, "e8 d7 f7 e6 f6");
    assert_int_equal(count_draws(&f, DRAW_POLYGON, COLOR_CHECK), 1);
    run_action(&f, action_of(COMMAND_BLINDFOLD));
    assert_icons(f, ICON_MATE, "");
    fixture_finish(&f);
}

TEST(stalemate_shows_the_covered_squares_and_half_a_point_each) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both", .fen = "7k/8/8/6Q1/8/8/8/K7 w - - 0 1"});
    click_squares(&f, "g5 g6");
    assert_icons(f, ICON_DRAW, "a1 h8");
    assert_icons(f, ICON_CROSS, "g8 g7 h7");
    assert_icons(f, ICON_CROWN, "");
    fixture_finish(&f);
}

TEST(a_resignation_shows_only_at_the_last_position) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "white"});
    click_squares(&f, "e2 e4");
    run_action(&f, action_confirmed(COMMAND_RESIGN));
    assert_icons(f, ICON_CROWN, "e8");
    assert_icons(f, ICON_RESIGN, "e1");
    assert_icons(f, ICON_CROSS, "");
    run_action(&f, action_of(COMMAND_BACK));
    assert_icons(f, ICON_CROWN, "");
    assert_int_equal(count_draws(&f, DRAW_OUTLINE, COLOR_LOOKING_BACK), 0);
    fixture_finish(&f);
}

TEST(en_passant_has_the_ring_of_a_capture) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both", .fen = "4k3/8/8/3pP3/4N3/8/8/4K3 w - d6 0 2"});
    click_squares(&f, "e5");
    assert_non_null(draw_on(&f, DRAW_OUTLINE, "d6"));
    assert_null(draw_on(&f, DRAW_OUTLINE, "e6"));
    click_squares(&f, "e4");
    assert_null(draw_on(&f, DRAW_OUTLINE, "d6"));
    fixture_finish(&f);
}

// Relative luminance, as the web's accessibility guidelines define it, of `over` laid on `under`.
static double luminance(Rgba over, Rgba under) {
    static const double WEIGHTS[] = {0.0722, 0.7152, 0.2126};
    const double alpha = (over & 255) / 255.0;
    double sum = 0;
    for (int i = 0; i < COUNT_OF(WEIGHTS); i++) {
        const int shift = 8 * (i + 1);
        const double value =
            ((over >> shift & 255) * alpha + (under >> shift & 255) * (1 - alpha)) / 255;
        sum += WEIGHTS[i] * pow((value + 0.055) / 1.055, 2.4);
    }
    return sum;
}

static double dot_contrast(const Fixture *f, const char *name, Rgba square) {
    const Draw *dot = draw_on(f, DRAW_FILL, name);
    assert_true(dot != NULL && dot->radius > 0);
    return (luminance(square, square) + 0.05) / (luminance(dot->color, square) + 0.05);
}

TEST(move_dots_stand_out_on_every_board_in_every_theme) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    click_squares(&f, "e2");
    send_event(&f, (UiEvent){.kind = EVENT_MOTION, .x = -1, .y = -1});
    for (int theme = 0; theme <= setting_info(SETTING_THEME)->high; theme++) {
        for (int board = 0; board <= setting_info(SETTING_BOARD)->high; board++) {
            run_action(&f, action_set(SETTING_THEME, theme));
            run_action(&f, action_set(SETTING_BOARD, board));
            assert_true(dot_contrast(&f, "e4", theme_for(f.scene.settings).squares[0]) >= 3);
            assert_true(dot_contrast(&f, "e3", theme_for(f.scene.settings).squares[1]) >= 3);
        }
    }
    fixture_finish(&f);
}

TEST(looking_back_in_a_live_game_frames_the_board) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    click_squares(&f, "e2 e4");
    assert_int_equal(count_draws(&f, DRAW_OUTLINE, COLOR_LOOKING_BACK), 0);
    run_action(&f, action_of(COMMAND_BACK));
    assert_int_equal(count_draws(&f, DRAW_OUTLINE, COLOR_LOOKING_BACK), 1);
    const Frame *frame = ui_frame(f.ui);
    click_at(&f, frame->board.x + frame->board.w - 40, frame->board.y + frame->board.h + 28);
    assert_int_equal(count_draws(&f, DRAW_OUTLINE, COLOR_LOOKING_BACK), 0);
    fixture_finish(&f);
}

TEST(a_square_that_a_message_names_is_marked_unless_it_is_lit_as_the_last_move) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    click_squares(&f, "e2 e4 d7 d5 e4 e5 f7 f5");
    assert_null(draw_on(&f, DRAW_OUTLINE, "f5"));
    click_squares(&f, "e5 f6");
    assert_contains(f.scene.status.body.text, "f5");
    assert_non_null(draw_on(&f, DRAW_OUTLINE, "f5"));
    fixture_finish(&f);
}

TEST(black_pieces_stand_out_on_the_buttons_that_show_them) {
    const Rgba TILES[] = {COLOR_CHOICE_TILE, COLOR_CHOSEN_TILE};
    for (int i = 0; i < COUNT_OF(TILES); i++) {
        const double piece = luminance(COLOR_BLACK_SIDE, TILES[i]);
        assert_true((luminance(TILES[i], TILES[i]) + 0.05) / (piece + 0.05) >= 4);
    }
}

RUN_TESTS(CASE(checkmate_looks_unlike_check),
          CASE(stalemate_shows_the_covered_squares_and_half_a_point_each),
          CASE(a_resignation_shows_only_at_the_last_position),
          CASE(en_passant_has_the_ring_of_a_capture),
          CASE(move_dots_stand_out_on_every_board_in_every_theme),
          CASE(looking_back_in_a_live_game_frames_the_board),
          CASE(a_square_that_a_message_names_is_marked_unless_it_is_lit_as_the_last_move),
          CASE(black_pieces_stand_out_on_the_buttons_that_show_them))
