// The Explorer tab with nothing imported.
#include "exploring.h"

#define ODD_POSITION "r3k2r/pp1n1ppp/2p1pn2/8/1b1P4/2NB1N2/PPP2PPP/R3K2R w KQkq - 0 1"

static int counted_games(const Fixture *f, RatingBand band) {
    Exploration found;
    move_counts_find(shown_position(f), band, &found);
    return found.games;
}

static int arrow_count(const Fixture *f) {
    const Frame *frame = ui_frame(f->ui);
    int count = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        count += draw->kind == DRAW_POLYGON && draw->color >> 8 == COLOR_SELECTION >> 8;
    }
    return count;
}

SCENARIO(it_follows_the_board_and_a_click_plays_a_move) {
    start_exploring(f);
    assert_int_equal(answer_of(f)->exploration.moves[0].move, move_of(shown_position(f), "e4"));
    assert_line(f, "White · draw · Black");
    click_move(f, "e4");
    click_squares(f, "c7 c5");
    assert_game(f, "1. e4 c5 *");
    assert_int_equal(count_buttons(f, COMMAND_SHOW_NODE), 2);
    assert_int_equal(count_buttons(f, COMMAND_SHARE), 1);
    // The counts need no thread, so they are there in the same frame as the move.
    assert_true(f->views.explorer.is_current);
    assert_int_equal(answer_of(f)->exploration.moves[0].move, move_of(shown_position(f), "Nf3"));
    assert_int_equal(answer_of(f)->estimate.count, 0);
    run(f, COMMAND_BACK);
    assert_line(f, "e5");
}

SCENARIO(the_move_under_the_pointer_has_an_arrow) {
    start_exploring(f);
    assert_int_equal(arrow_count(f), 0);
    const Rect chip = region_of(f, HIT_BUTTON, COMMAND_EXPLORE_MY_GAMES);
    point_at(f, EVENT_MOTION, (Spot){chip.x, chip.y + 3 * chip.h});
    assert_int_equal(arrow_count(f), 1);
    point_at(f, EVENT_MOTION, on_square(f, "e4"));
    assert_int_equal(arrow_count(f), 0);
}

SCENARIO(the_band_is_the_users_own_until_another_is_chosen) {
    start_exploring(f);
    run(f, COMMAND_EXPLORER);
    assert_int_equal(f->scene.tab, TAB_MOVES);
    run_with_text(f, COMMAND_RATING, "1900");
    press_key(f, 'w');
    assert_line(f, "Players at 1800–2200");
    assert_int_equal(answer_of(f)->exploration.games, counted_games(f, BAND_FROM_1800));
    click_line(f, "Players at 1800–2200");
    click_line(f, "Players under 1000");
    assert_no_line(f, "All ratings");
    assert_int_equal(answer_of(f)->exploration.games, counted_games(f, BAND_UNDER_1000));
    run(f, COMMAND_MOVES);
    run(f, COMMAND_EXPLORER);
    assert_line(f, "Players under 1000");
}

SCENARIO(escape_closes_its_menu_and_the_three_dots_then_open_theirs) {
    start_exploring(f);
    click_line(f, "Database");
    assert_line(f, "Import in the Library");
    press_key(f, KEY_ESCAPE);
    run(f, COMMAND_MENU);
    assert_no_line(f, "Import in the Library");
    assert_true(count_buttons(f, COMMAND_COPY_FEN) > 0);
}

SCENARIO(where_the_counts_run_out_an_estimate_is_labelled_as_one) {
    start_exploring(f);
    run_with_text(f, COMMAND_PASTE, "[FEN \"" ODD_POSITION "\"] 1. O-O Bxc3 *");
    run(f, COMMAND_EXPLORER);
    run_action(f, action_at(COMMAND_EXPLORE_BAND, BAND_FROM_1800));
    const Estimate estimate = answer_of(f)->estimate;
    assert_int_equal(answer_of(f)->exploration.games, 0);
    assert_int_equal(estimate.rating, 2000);
    assert_int_equal(estimate.moves[0], move_of(shown_position(f), "bxc3"));
    assert_in_range(estimate.percents[0], 80, 100);
    assert_line(f, "Estimate");
    assert_true(shows_words(f, "Not from games"));
    click_button(f, action_at(COMMAND_PLAY_EXPECTED, 0));
    assert_shown_move(f, "bxc3");
    assert_true(answer_of(f)->estimate.count > 1);
}

SCENARIO(after_checkmate_nothing_is_expected) {
    start_exploring(f);
    play_moves(f, "a3 e5 h3 Bc5 a4 Qh4 a5 Qxf2");
    assert_int_equal(answer_of(f)->estimate.count, 0);
    assert_line(f, "The game is over.");
}

SCENARIO(in_a_live_game_it_is_help_and_its_tab_waits_to_be_asked_for) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 e5");
    assert_no_line(f, "Explorer");
    assert_false(is_assisted(f));
    run(f, COMMAND_EXPLORER);
    assert_true(is_assisted(f));
    click_move(f, "Nf3");
    click_move(f, "Nc6");
    assert_game(f, "1. e4 e5 2. Nf3 *");
    assert_status(f, "not your move");
}

SCENARIO(on_the_free_board_it_is_help_only_in_the_live_games_position) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6");
    const Phrase fen = shown_fen(f);
    run(f, COMMAND_GO_ANALYSE);
    run(f, COMMAND_EXPLORER);
    play_moves(f, "d4");
    run(f, COMMAND_GO_PLAY);
    assert_false(is_assisted(f));
    run(f, COMMAND_GO_ANALYSE);
    run_with_text(f, COMMAND_PASTE, phrase("[FEN \"%s\"] 8. c3 *", fen.text).text);
    run(f, COMMAND_FIRST);
    run(f, COMMAND_EXPLORER);
    run(f, COMMAND_GO_PLAY);
    assert_true(is_assisted(f));
}

SCENARIO(from_a_board_without_a_game_it_goes_to_analyse_but_closes_no_editor) {
    start_app(f, (Launch){0});
    run(f, COMMAND_EXPLORER);
    assert_true(is_at(f, DESTINATION_ANALYSE));
    assert_true(answer_of(f)->exploration.games > 0);
    run(f, COMMAND_EDIT);
    assert_refused(f, COMMAND_EXPLORER);
    assert_refused(f, COMMAND_PLAY_EXPLORED);
    assert_true(shows_editor(f));
}

RUN_TESTS(CASE(it_follows_the_board_and_a_click_plays_a_move),
          CASE(the_move_under_the_pointer_has_an_arrow),
          CASE(the_band_is_the_users_own_until_another_is_chosen),
          CASE(escape_closes_its_menu_and_the_three_dots_then_open_theirs),
          CASE(where_the_counts_run_out_an_estimate_is_labelled_as_one),
          CASE(after_checkmate_nothing_is_expected),
          CASE(in_a_live_game_it_is_help_and_its_tab_waits_to_be_asked_for),
          CASE(on_the_free_board_it_is_help_only_in_the_live_games_position),
          CASE(from_a_board_without_a_game_it_goes_to_analyse_but_closes_no_editor))
