// What a board says about its position: the title, the bitboards and the move keeper's limits.
#include "support.h"

#include "services/free_board.h"

static MoveKeeper *keeper_after(const char *pgn, const char *moves) {
    MoveKeeper *keeper = keeper_create(game_of(pgn), 1);
    for (StrView rest = str_view(moves); rest.length > 0;) {
        const StrView word = str_next_word(&rest);
        keeper_try_move(keeper,
                        move_of(keeper_position(keeper), phrase("%.*s", STR_ARG(word)).text));
    }
    return keeper;
}

static Bitboard squares_of(const char *names) {
    Bitboard squares = 0;
    for (StrView rest = str_view(names); rest.length > 0;) {
        squares |= (Bitboard)1 << square_of(str_next_word(&rest).data);
    }
    return squares;
}

static void assert_undo_and_redo(const MoveKeeper *keeper, bool can_undo, bool can_redo) {
    Board board = {0};
    free_board_describe(keeper, &board);
    assert_int_equal(board.can_undo, can_undo);
    assert_int_equal(board.can_redo, can_redo);
}

TEST(the_result_is_the_title_only_at_the_end_of_the_main_line) {
    static const char *const CASES[][3] = {
        {"1. e4 e5 1-0", "e4 e5", "White won"},
        {"1. e4 e5 0-1", "e4 e5", "Black won"},
        {"1. e4 e5 1/2-1/2", "e4 e5", "Draw"},
        {"1. e4 e5 *", "e4 e5", "White to move"},
        {"1. e4 e5 1-0", "e4", "Black to move"},
        {"1. e4 e5 ( 1... c5 ) 1-0", "e4 c5", "White to move"},
        {"1. e4 *", "e4 f5 Qh5", "Black is in check"},
        {"1. e4 *", "f4 e5 a3 Qh4", "White is in check"},
        {"1. e4 1-0", "f3 e5 g4 Qh4", "Checkmate"},
        {"[FEN \"7k/8/6K1/8/8/8/8/5Q2 w - - 0 1\"] *", "Qf7", "Stalemate"},
        {"[FEN \"7k/8/8/8/8/8/r7/K7 w - - 0 1\"] *", "Kxa2", "impossible"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        MoveKeeper *keeper = keeper_after(CASES[i][0], CASES[i][1]);
        assert_contains(free_board_status(keeper).title.text, CASES[i][2]);
        keeper_destroy(keeper);
    }
}

TEST(the_body_names_the_mover_or_says_how_to_begin) {
    static const char *const CASES[][3] = {{"1. e4 *", "e4", "White"},
                                           {"1. e4 *", "e4 c5", "Black"},
                                           {"1. e4 *", "", "arrows"},
                                           {"[Event \"a\"] *", "", "both sides"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        MoveKeeper *keeper = keeper_after(CASES[i][0], CASES[i][1]);
        assert_contains(free_board_status(keeper).body.text, CASES[i][2]);
        assert_string_equal(move_by_color(keeper_game(keeper), NODE_ROOT).text, "");
        keeper_destroy(keeper);
    }
}

TEST(undo_and_redo_are_offered_once_the_game_has_been_touched) {
    MoveKeeper *keeper = keeper_after("1. e4 *", "");
    assert_undo_and_redo(keeper, false, false);
    keeper_show(keeper, keeper_shown_node(keeper)->first_child);
    assert_undo_and_redo(keeper, false, false);
    keeper_delete(keeper);
    assert_undo_and_redo(keeper, true, false);
    keeper_undo_edit(keeper);
    assert_undo_and_redo(keeper, true, true);
    keeper_destroy(keeper);
}

TEST(a_result_without_moves_takes_moves_like_any_start) {
    MoveKeeper *keeper = keeper_after("[Event \"Forfeit\"] 1-0", "e4");
    assert_contains(movetext_of(keeper_game(keeper)).text, "1. e4");
    keeper_destroy(keeper);
}

TEST(a_move_after_the_result_passes_over_other_variations) {
    MoveKeeper *keeper = keeper_after("1. e4 e5 ( 1... c5 ) ( 1... e6 ) 1-0", "e4 e5 Nf3");
    assert_string_equal(movetext_of(keeper_game(keeper)).text,
                        "1. e4 e5 ( 1... c5 ) ( 1... e6 ) ( 1... e5 2. Nf3 ) 1-0");
    keeper_destroy(keeper);
}

TEST(an_arrow_ends_redo_and_moving_the_present_ends_undo) {
    MoveKeeper *keeper = keeper_after("1. e4 e5 *", "d4");
    keeper_undo_edit(keeper);
    keeper_toggle_drawing(keeper, (Drawing){.from = 0, .to = 8, .color = 'G'});
    assert_false(keeper_can_redo_edit(keeper));
    keeper_set_judgement(keeper, 0);
    const NodeId first = keeper_shown_node(keeper)->first_child;
    keeper_go_to(keeper, first);
    assert_false(keeper_can_undo_edit(keeper));
    assert_int_equal(keeper_shown(keeper), first);
    keeper_show(keeper, NODE_ROOT);
    assert_false(keeper_shows_the_present(keeper));
    keeper_set_comment(keeper, first, SLOT_COMMENT, str_view("Last"));
    keeper_end_at_present(keeper);
    assert_false(keeper_can_undo_edit(keeper));
    assert_true(keeper_shows_the_present(keeper));
    assert_int_equal(game_line_end(keeper_game(keeper), NODE_ROOT), keeper_shown(keeper));
    keeper_destroy(keeper);
}

TEST(undoing_an_edit_brings_back_the_present_that_it_removed) {
    MoveKeeper *keeper = keeper_after("1. e4 e5 *", "e4");
    const NodeId last = game_line_end(keeper_game(keeper), NODE_ROOT);
    keeper_go_to(keeper, last);
    keeper_delete(keeper);
    keeper_undo_edit(keeper);
    assert_int_equal(game_cursor(keeper_game(keeper)), last);
    keeper_destroy(keeper);
}

TEST(each_piece_has_its_bitboard_under_its_name) {
    static const char *const CASES[OVERLAY_OCCUPIED][2] = {
        {"White pawns", "a2"}, {"White knights", "b1"}, {"White bishops", "c1"},
        {"White rooks", "a1"}, {"White queens", "d1"},  {"White king", "e1"},
        {"Black pawns", "a7"}, {"Black knights", "b8"}, {"Black bishops", "c8"},
        {"Black rooks", "a8"}, {"Black queens", "d8"},  {"Black king", "e8"}};
    const Position position = position_of("rnbqk3/p7/8/8/8/8/P7/RNBQK3 w - - 0 1");
    for (int overlay = 0; overlay < OVERLAY_OCCUPIED; overlay++) {
        assert_string_equal(overlay_name(overlay), CASES[overlay][0]);
        assert_int_equal(overlay_bits(overlay, &position, SQUARE_NONE),
                         squares_of(CASES[overlay][1]));
    }
}

TEST(the_other_bitboards_show_attacks_checks_pins_and_moves) {
    static const struct {
        int overlay;
        const char *word;
        const char *squares;
    } CASES[] = {
        {OVERLAY_OCCUPIED, "Occupied", "a1 b2 c3 b3 h8 h7 h6"},
        {OVERLAY_WHITE_ATTACKS, "White", "a2 b1 b2 a3 c3 h7 h5 h4 h3 h2 h1 g6 f6 e6 d6 c6 b6 a6"},
        {OVERLAY_BLACK_ATTACKS, "Black", "g8 g7 h7 g6 a1 a5 c1 c5 d2 d4 b2 b4 e1 e5 f6 h8"},
        {OVERLAY_CHECKERS, "Checking", "b3"},
        {OVERLAY_PINNED, "Pinned", "b2 h7"},
        {OVERLAY_MOVES, "Moves", "a2 b1"}};
    const Position position = position_of("7k/7p/7R/8/8/1nb5/1P6/K7 w - - 0 1");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(overlay_name(CASES[i].overlay), CASES[i].word);
        assert_int_equal(overlay_bits(CASES[i].overlay, &position, square_of("a1")),
                         squares_of(CASES[i].squares));
    }
    assert_int_equal(overlay_bits(OVERLAY_MOVES, &position, SQUARE_NONE), 0);
    assert_int_equal(overlay_bits(OVERLAY_NONE, &position, square_of("a1")), 0);
}

RUN_TESTS(CASE(the_result_is_the_title_only_at_the_end_of_the_main_line),
          CASE(the_body_names_the_mover_or_says_how_to_begin),
          CASE(undo_and_redo_are_offered_once_the_game_has_been_touched),
          CASE(a_result_without_moves_takes_moves_like_any_start),
          CASE(a_move_after_the_result_passes_over_other_variations),
          CASE(an_arrow_ends_redo_and_moving_the_present_ends_undo),
          CASE(undoing_an_edit_brings_back_the_present_that_it_removed),
          CASE(each_piece_has_its_bitboard_under_its_name),
          CASE(the_other_bitboards_show_attacks_checks_pins_and_moves))
