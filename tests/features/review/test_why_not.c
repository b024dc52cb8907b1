// Moves played on the Review tab are questions, and leave the game alone.
#include "on_screen.h"

#define QUIET_GAME "[FEN \"" BEFORE_FOOLS_MATE "\"] 2. e4 Nc6 3. Nc3 Nf6 1/2-1/2"

static void start_reviewed(Fixture *f, const char *pgn) {
    start_with_game(f, pgn);
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    run(f, COMMAND_FIRST);
}

static void ask(Fixture *f, const char *moves) {
    for (StrView rest = str_view(moves); rest.length > 0;) {
        const StrView word = str_next_word(&rest);
        send_move(f, move_of(shown_position(f), phrase("%.*s", STR_ARG(word)).text));
    }
    fixture_settle(f);
}

static void assert_in_game_at(const Fixture *f, int ply) {
    assert_false(is_enabled(f, COMMAND_BACK_TO_GAME));
    assert_int_equal(shown_ply(f), ply);
    assert_true(shown_position(f)->key == game_position(shown_game(f), shown_node(f))->key);
}

SCENARIO(a_bad_move_gets_a_card_and_the_game_stays_as_it_was) {
    start_reviewed(f, QUIET_GAME);
    const uint64_t revision = game_revision(shown_game(f));
    assert_true(shows_words(f, "ask why not"));
    click_squares(f, "g2 g4");
    assert_true(frame_shows(f, "Why not this move?"));
    fixture_settle(f);
    assert_true(frame_shows(f, "2. g4 is a blunder"));
    assert_announced(f, "mate");
    assert_refused(f, COMMAND_TRY_AGAIN);
    click_button(f, action_of(COMMAND_BACK_TO_GAME));
    assert_in_game_at(f, 0);
    assert_true(game_revision(shown_game(f)) == revision);
}

SCENARIO(a_move_is_worded_as_if_it_had_been_played) {
    start_reviewed(f, "[FEN \"" BEFORE_FOOLS_MATE "\"] 2. g4 *");
    const Phrase played = review_move(review_of(f), 0)->explanation.cause;
    run_with_text(f, COMMAND_PASTE, QUIET_GAME);
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    run(f, COMMAND_FIRST);
    ask(f, "g4");
    assert_string_equal(f->views.review.move->explanation.cause.text, played.text);
}

SCENARIO(the_reviews_own_choice_is_called_best_without_searching_its_position_again) {
    start_reviewed(f, "[FEN \"" BEFORE_FOOLS_MATE "\"] 2. g4 *");
    send_move(f, review_move(review_of(f), 0)->best);
    assert_true(last_request(f)->snapshot.position.key == shown_position(f)->key);
    fixture_settle(f);
    assert_true(frame_shows(f, "is the best move"));
    assert_refused(f, COMMAND_SHOW_LINE);
}

SCENARIO(the_games_own_move_steps_forward) {
    start_reviewed(f, QUIET_GAME);
    click_squares(f, "e2 e4");
    assert_in_game_at(f, 1);
    assert_null(waiting_ai(f));
}

SCENARIO(a_side_line_goes_on_and_is_stepped_through_back_into_the_game) {
    start_reviewed(f, QUIET_GAME);
    ask(f, "e4 Bc5 Ne2 a6");
    assert_true(frame_shows(f, "3… a6"));
    run(f, COMMAND_UNDO);
    run(f, COMMAND_BACK);
    ask(f, "d3");
    run(f, COMMAND_UNDO);
    run(f, COMMAND_REDO);
    fixture_settle(f);
    assert_true(frame_shows(f, "3. d3"));
    run(f, COMMAND_BACK);
    run(f, COMMAND_BACK);
    assert_in_game_at(f, 1);
    ask(f, "a6");
    run(f, COMMAND_FIRST);
    assert_in_game_at(f, 0);
}

SCENARIO(show_me_and_escape_return_one_step_at_a_time) {
    start_reviewed(f, QUIET_GAME);
    run_with_text(f, COMMAND_TYPE, "g4");
    fixture_settle(f);
    const Phrase asked = shown_fen(f);
    run(f, COMMAND_SHOW_LINE);
    pass_time(f, app_next_deadline(f->app) - f->now_ms);
    assert_true(shown_position(f)->checkers != 0);
    run(f, COMMAND_CLOSE);
    assert_board(f, asked.text);
    run(f, COMMAND_HINT);
    fixture_settle(f);
    assert_status(f, "queen");
    run(f, COMMAND_CLOSE);
    assert_in_game_at(f, 0);
}

SCENARIO(nothing_edits_the_move_that_a_side_line_hides) {
    start_reviewed(f, QUIET_GAME);
    ask(f, "e4 a6");
    assert_refused(f, COMMAND_DELETE);
    assert_refused(f, COMMAND_COMMENT);
    assert_refused(f, COMMAND_GLYPH);
    assert_false(is_enabled(f, COMMAND_DRAW_SHAPE));
}

SCENARIO(another_tab_or_destination_closes_the_side_line_and_its_search) {
    const CommandId exits[] = {COMMAND_MOVES, COMMAND_INSIDE, COMMAND_GO_PLAY, COMMAND_REVIEW};
    start_reviewed(f, QUIET_GAME);
    for (int i = 0; i < COUNT_OF(exits); i++) {
        click_squares(f, "g2 g4");
        run(f, exits[i]);
        run(f, COMMAND_GO_ANALYSE);
        assert_in_game_at(f, 0);
        run(f, COMMAND_REVIEW);
        assert_null(waiting_ai(f));
    }
}

SCENARIO(a_variation_of_the_game_is_asked_about_too) {
    start_reviewed(f, "[FEN \"" BEFORE_FOOLS_MATE "\"] 2. e4 (2. g4 Nc6) 2... Nc6 *");
    run(f, COMMAND_FORWARD);
    run(f, COMMAND_NEXT_VARIATION);
    run(f, COMMAND_FORWARD);
    fixture_settle(f);
    assert_true(frame_shows(f, "2… Nc6 is a blunder"));
    run(f, COMMAND_BACK_TO_GAME);
    assert_in_game_at(f, 0);
}

SCENARIO(undo_takes_back_a_question_and_not_the_end_of_a_game_just_played) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "f3 e5 g4 Qh4");
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    ask(f, "a6");
    run(f, COMMAND_UNDO);
    assert_in_game_at(f, 3);
    assert_int_equal(ending_of(f), ENDING_CHECKMATE);
}

SCENARIO(a_piece_of_the_side_that_moved_tries_another_move_in_its_place) {
    static const char *const TRIES[][2] = {
        {"b1 c3", "2. Nc3"}, {"g2 g3", "2. g3"}, {"g4 g3", "2. g3"}, {"d8 h4", "2… Qh4#"}};
    start_reviewed(f, "[FEN \"" BEFORE_FOOLS_MATE "\"] 2. g4 Nc6 *");
    for (int i = 0; i < COUNT_OF(TRIES); i++) {
        run(f, COMMAND_FORWARD);
        click_squares(f, TRIES[i][0]);
        fixture_settle(f);
        assert_true(f->views.review.is_off_game);
        assert_true(frame_shows(f, TRIES[i][1]));
        run(f, COMMAND_FIRST);
    }
}

SCENARIO(the_other_side_can_still_take_a_piece_of_the_side_that_moved) {
    start_reviewed(f, "1. e4 e5 2. d4 d6 *");
    show_node(f, review_move(review_of(f), 2)->node);
    click_squares(f, "e5 d4");
    fixture_settle(f);
    assert_true(frame_shows(f, "2… exd4"));
}

SCENARIO(escape_from_an_alternative_returns_to_the_move_that_it_replaced) {
    start_reviewed(f, QUIET_GAME);
    run(f, COMMAND_FORWARD);
    click_squares(f, "d2 d4");
    run(f, COMMAND_CLOSE);
    assert_in_game_at(f, 1);
}

RUN_TESTS(CASE(escape_from_an_alternative_returns_to_the_move_that_it_replaced),
          CASE(a_piece_of_the_side_that_moved_tries_another_move_in_its_place),
          CASE(the_other_side_can_still_take_a_piece_of_the_side_that_moved),
          CASE(a_bad_move_gets_a_card_and_the_game_stays_as_it_was),
          CASE(a_move_is_worded_as_if_it_had_been_played),
          CASE(the_reviews_own_choice_is_called_best_without_searching_its_position_again),
          CASE(the_games_own_move_steps_forward),
          CASE(a_side_line_goes_on_and_is_stepped_through_back_into_the_game),
          CASE(show_me_and_escape_return_one_step_at_a_time),
          CASE(nothing_edits_the_move_that_a_side_line_hides),
          CASE(another_tab_or_destination_closes_the_side_line_and_its_search),
          CASE(a_variation_of_the_game_is_asked_about_too),
          CASE(undo_takes_back_a_question_and_not_the_end_of_a_game_just_played))
