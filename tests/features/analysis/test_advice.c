// Hints, threats and the engine's lines.
#include "scenario.h"

static Candidate candidate_of(const Fixture *f, const char *moves) {
    return (Candidate){.line = line_of(shown_position(f), moves)};
}

static void report_lines(Fixture *f, const char *best, const char *second) {
    engine_reports(f, (AiReport){.depth = 9,
                                 .line_count = 2,
                                 .lines = {candidate_of(f, best), candidate_of(f, second)}});
}

SCENARIO(a_hint_names_the_piece_and_then_the_move_from_one_search) {
    start_app(f, (Launch){.play = "white"});
    run(f, COMMAND_HINT);
    computer_plays(f, "Nf3");
    assert_status(f, "g1");
    assert_null(strstr(status_of(f).text, "f3"));
    run(f, COMMAND_HINT);
    assert_status(f, "f3");
    assert_announced(f, "f3");
    assert_null(waiting_ai(f));
    assert_game(f, "*");
    play_moves(f, "e4");
    assert_refused(f, COMMAND_HINT);
    assert_refused(f, COMMAND_THREATS);
    play_moves(f, "e5");
    run(f, COMMAND_HINT);
    computer_plays(f, "Bc4");
    assert_status(f, "f1");
}

SCENARIO(a_hint_gives_its_reason_and_notation_only_to_those_who_read_it) {
    start_with_game(f, "[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"] *");
    for (int rating = NOTATION_FROM_RATING - 1; rating <= NOTATION_FROM_RATING; rating++) {
        run_with_text(f, COMMAND_RATING, phrase("%d", rating).text);
        run(f, COMMAND_CLOSE);
        run(f, COMMAND_HINT);
        fixture_settle(f);
        assert_null(strstr(status_of(f).text, "mate"));
        run(f, COMMAND_HINT);
        assert_status(f, "mate");
        assert_status(f, "rook on a1 goes to a8");
        assert_int_equal(strstr(status_of(f).text, "Ra8") != NULL, rating == NOTATION_FROM_RATING);
    }
}

SCENARIO(a_hint_in_words_tells_of_castling_and_promotion) {
    const char *const cases[][2] = {{"O-O", "castles"}, {"a8=N", "becomes a knight"}};
    start_with_game(f, "[FEN \"8/P7/4k3/8/8/8/8/4K2R w K - 0 1\"] *");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        run(f, COMMAND_HINT);
        computer_plays(f, cases[i][0]);
        run(f, COMMAND_HINT);
        assert_status(f, cases[i][1]);
        run(f, COMMAND_CLOSE);
    }
}

SCENARIO(there_is_no_advice_after_mate) {
    start_with_game(f, "1. f3 e5 2. g4 Qh4# 0-1");
    assert_refused(f, COMMAND_HINT);
    assert_refused(f, COMMAND_THREATS);
    run(f, COMMAND_LINES);
    assert_null(waiting_ai(f));
}

SCENARIO(a_threat_is_what_the_other_side_would_play_next) {
    start_with_game(f, "1. e4 e5 2. Bc4 Nc6 3. Qh5 *");
    run(f, COMMAND_THREATS);
    assert_int_equal(position_side(&last_request(f)->snapshot.position), WHITE);
    fixture_settle(f);
    assert_int_equal(move_to(threat_of(f)), square_of("f7"));
    assert_status(f, "mate");
    run(f, COMMAND_THREATS);
    assert_int_equal(threat_of(f), MOVE_NONE);
    assert_null(waiting_ai(f));
}

SCENARIO(threats_show_only_your_own_hanging_pieces_until_they_are_closed) {
    start_with_game(f, "1. e4 e5 2. Nf3 Nf6 *");
    run(f, COMMAND_THREATS);
    fixture_settle(f);
    assert_true(hanging_pieces(f) == bitboard_of(square_of("e4")));
    assert_status(f, "e4");
    run(f, COMMAND_CLOSE);
    assert_true(hanging_pieces(f) == 0);
}

SCENARIO(a_check_is_the_threat_and_needs_no_search) {
    start_with_game(f, "1. e4 d6 2. Bb5+ *");
    run(f, COMMAND_THREATS);
    assert_null(waiting_ai(f));
    assert_status(f, "b5");
}

SCENARIO(lines_follow_the_position_on_show_and_the_settings) {
    start_with_game(f, "1. e4 e5 *");
    set_setting(f, SETTING_THREADS, 2);
    run(f, COMMAND_LINES);
    assert_true(last_request(f)->wants_progress);
    assert_int_equal(last_request(f)->threads, 2);
    set_setting(f, SETTING_LINES, 4);
    assert_int_equal(last_request(f)->limits.lines, 4);
    report_lines(f, "Nf3", "Bc4");
    assert_int_equal(line_count(f), 2);
    run(f, COMMAND_BACK);
    assert_int_equal(line_count(f), 0);
    assert_true(last_request(f)->snapshot.position.key == shown_position(f)->key);
    run(f, COMMAND_LINES);
    assert_null(waiting_ai(f));
}

SCENARIO(play_best_makes_the_first_move_of_the_first_line) {
    start_app(f, (Launch){0});
    run(f, COMMAND_LINES);
    assert_refused(f, COMMAND_PLAY_BEST);
    assert_refused(f, COMMAND_PLAY_LINE);
    report_lines(f, "d4 d5", "e4 e5");
    run(f, COMMAND_PLAY_BEST);
    assert_game(f, "1. d4 *");
    assert_false(is_playing(f));
    assert_refused(f, COMMAND_PLAY_BEST);
}

SCENARIO(a_line_is_played_as_far_as_the_chosen_move) {
    start_with_game(f, "1. e4 e5 *");
    run(f, COMMAND_LINES);
    report_lines(f, "Nf3 Nc6", "Bc4 Nf6 d3 c6");
    play_line(f, 1, 3);
    assert_game(f, "1. e4 e5 2. Bc4 Nf6 3. d3 {0.00/9 Luft} *");
}

SCENARIO(in_a_game_only_the_first_move_of_a_line_is_played) {
    start_app(f, (Launch){.play = "both"});
    run(f, COMMAND_LINES);
    report_lines(f, "d4 d5 c4", "e4");
    play_line(f, 0, 3);
    assert_game(f, "1. d4 *");
}

SCENARIO(a_hint_interrupts_the_lines_which_then_come_back) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_LINES);
    run(f, COMMAND_HINT);
    assert_false(last_request(f)->wants_progress);
    computer_plays(f, "Nf6");
    assert_status(f, "g8");
    assert_true(last_request(f)->wants_progress);
}

RUN_TESTS(CASE(a_hint_names_the_piece_and_then_the_move_from_one_search),
          CASE(a_hint_gives_its_reason_and_notation_only_to_those_who_read_it),
          CASE(a_hint_in_words_tells_of_castling_and_promotion),
          CASE(there_is_no_advice_after_mate),
          CASE(a_threat_is_what_the_other_side_would_play_next),
          CASE(threats_show_only_your_own_hanging_pieces_until_they_are_closed),
          CASE(a_check_is_the_threat_and_needs_no_search),
          CASE(lines_follow_the_position_on_show_and_the_settings),
          CASE(play_best_makes_the_first_move_of_the_first_line),
          CASE(a_line_is_played_as_far_as_the_chosen_move),
          CASE(in_a_game_only_the_first_move_of_a_line_is_played),
          CASE(a_hint_interrupts_the_lines_which_then_come_back))
