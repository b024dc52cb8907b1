// Draws, resignation and the flag.
#include "scenario.h"

#define ROOK_ENDING "r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 0 40"

static void assert_ended(const Fixture *f, Ending ending, Result result) {
    assert_false(is_playing(f));
    assert_int_equal(ending_of(f), ending);
    assert_int_equal(result_of(f), result);
    assert_int_equal(f->output.sounds[SOUND_END], 1);
}

SCENARIO(resigning_asks_first_and_loses_whoever_is_to_move) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4");
    run(f, COMMAND_RESIGN);
    run(f, COMMAND_CLOSE);
    assert_true(is_playing(f));
    run(f, COMMAND_RESIGN);
    choose(f, "resign");
    assert_ended(f, ENDING_RESIGNATION, RESULT_BLACK_WINS);
    assert_announced(f, "resign");
    assert_null(waiting_ai(f));
    assert_refused(f, COMMAND_RESIGN);
    assert_refused(f, COMMAND_DRAW);
    assert_refused(f, COMMAND_PAUSE);
}

SCENARIO(between_friends_the_side_to_move_resigns) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4");
    run(f, COMMAND_RESIGN);
    choose(f, "resign");
    assert_ended(f, ENDING_RESIGNATION, RESULT_WHITE_WINS);
}

SCENARIO(friends_must_agree_to_a_draw) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4");
    run(f, COMMAND_DRAW);
    assert_true(is_playing(f));
    choose(f, "agree");
    assert_ended(f, ENDING_AGREEMENT, RESULT_DRAW);
}

SCENARIO(the_computer_declines_a_draw_when_winning_and_accepts_when_level_late) {
    start_app(f, (Launch){.play = "white", .fen = ROOK_ENDING});
    play_moves(f, "h3");
    computer_chooses(f, "h6", (Choice){.score = 300});
    run(f, COMMAND_DRAW);
    assert_true(is_playing(f));
    assert_status(f, "decline");
    play_moves(f, "g3");
    computer_chooses(f, "g6", (Choice){.score = 0});
    assert_true(is_playing(f));
    run(f, COMMAND_DRAW);
    assert_ended(f, ENDING_AGREEMENT, RESULT_DRAW);
}

SCENARIO(an_early_offer_is_answered_with_the_move_and_accepted_only_when_losing) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4");
    run(f, COMMAND_DRAW);
    computer_chooses(f, "e5", (Choice){.score = 0});
    assert_status(f, "decline");
    play_moves(f, "Nf3");
    computer_chooses(f, "Nc6", (Choice){.score = -400});
    play_moves(f, "Bb5");
    run(f, COMMAND_DRAW);
    assert_true(is_playing(f));
    computer_chooses(f, "a6", (Choice){.score = -400});
    assert_game(f, "1. e4 e5 2. Nf3 Nc6 3. Bb5 1/2-1/2");
}

SCENARIO(a_repetition_can_be_claimed_from_a_winning_computer) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    computer_chooses(f, "Ng8", (Choice){.score = 500});
    assert_status(f, "claim");
    run(f, COMMAND_DRAW);
    assert_ended(f, ENDING_REPETITION, RESULT_DRAW);
}

SCENARIO(the_computer_claims_fifty_moves_only_when_it_is_not_better) {
    start_app(f, (Launch){.play = "white", .fen = "r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 99 80"});
    play_moves(f, "Rc1");
    computer_chooses(f, "Rb8", (Choice){.score = 200});
    play_moves(f, "Rd1");
    assert_true(is_playing(f));
    computer_chooses(f, "Ra8", (Choice){.score = -10});
    assert_ended(f, ENDING_MOVE_COUNT, RESULT_DRAW);
}

SCENARIO(seventy_five_moves_end_the_game_unasked) {
    start_app(f, (Launch){.play = "both", .fen = "r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 148 99"});
    play_moves(f, "Rc1");
    assert_true(is_playing(f));
    play_moves(f, "Rb8");
    assert_ended(f, ENDING_MOVE_COUNT, RESULT_DRAW);
}

SCENARIO(stalemate_is_a_draw) {
    start_app(f, (Launch){.play = "white", .fen = "7k/8/8/6Q1/8/8/8/K7 w - - 0 1"});
    play_moves(f, "Qg6");
    assert_ended(f, ENDING_STALEMATE, RESULT_DRAW);
    assert_announced(f, "stalemate");
}

SCENARIO(a_flag_against_a_bare_king_is_a_draw) {
    start_app(f, (Launch){.play = "white", .clock = "1+0", .fen = "7k/8/8/8/8/8/8/KQ6 w - - 0 1"});
    play_moves(f, "Qb2 Kg8");
    pass_time(f, MINUTE_MS - 1);
    assert_true(is_playing(f));
    pass_time(f, 1);
    assert_ended(f, ENDING_TIME, RESULT_DRAW);
}

SCENARIO(the_computers_flag_loses_and_closes_the_question_of_resigning) {
    start_app(f, (Launch){.play = "white", .clock = "1+0"});
    play_moves(f, "e4 e5 Nf3");
    run(f, COMMAND_RESIGN);
    pass_time(f, MINUTE_MS);
    assert_ended(f, ENDING_TIME, RESULT_WHITE_WINS);
    assert_string_equal(tag_of(f, "Termination"), "time forfeit");
    assert_false(is_asking(f));
}

// Each of the user's moves is answered by the same pawn move for Black.
static void push_pawns(Fixture *f, const char *files, bool sees_no_hope) {
    for (const char *file = files; *file != '\0'; file++) {
        play_moves(f, phrase("%c3", *file).text);
        computer_chooses(f, phrase("%c6", *file).text, (Choice){.sees_no_hope = sees_no_hope});
    }
}

SCENARIO(the_computer_resigns_after_three_hopeless_moves_in_a_row) {
    start_app(f, (Launch){.play = "white"});
    set_setting(f, SETTING_MAY_RESIGN, 1);
    push_pawns(f, "ab", true);
    push_pawns(f, "c", false);
    push_pawns(f, "de", true);
    assert_true(is_playing(f));
    push_pawns(f, "f", true);
    assert_ended(f, ENDING_RESIGNATION, RESULT_WHITE_WINS);
    assert_shown_move(f, "f3");
}

SCENARIO(the_computer_plays_on_unless_it_may_resign) {
    start_app(f, (Launch){.play = "white"});
    set_setting(f, SETTING_MAY_RESIGN, 0);
    push_pawns(f, "abcd", true);
    assert_true(is_playing(f));
}

SCENARIO(classic_resigns_at_once) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_PERSONALITY, PERSONALITY_CLASSIC);
    push_pawns(f, "a", true);
    assert_game(f, "1. a3 1-0");
}

SCENARIO(the_opponent_gives_its_memory_back_at_the_end_and_can_still_play_on) {
    start_app(f, (Launch){.play = "white", .fen = BEFORE_FOOLS_MATE});
    play_moves(f, "g4");
    assert_non_null(f->views.play.live->computer.players[BLACK]);
    play_moves(f, "Qh4");
    assert_null(f->views.play.live->computer.players[BLACK]);
    run(f, COMMAND_UNDO);
    play_moves(f, "e4 Nc6");
    assert_shown_move(f, "Nc6");
}

SCENARIO(the_result_is_not_the_title_of_an_earlier_move) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 e5");
    run_action(f, action_confirmed(COMMAND_RESIGN));
    run(f, COMMAND_BACK);
    assert_status(f, "Looking back");
    assert_false(frame_shows(f, "resignation"));
    run(f, COMMAND_LAST);
    assert_status(f, "resignation");
}

RUN_TESTS(CASE(the_opponent_gives_its_memory_back_at_the_end_and_can_still_play_on),
          CASE(resigning_asks_first_and_loses_whoever_is_to_move),
          CASE(between_friends_the_side_to_move_resigns), CASE(friends_must_agree_to_a_draw),
          CASE(the_computer_declines_a_draw_when_winning_and_accepts_when_level_late),
          CASE(an_early_offer_is_answered_with_the_move_and_accepted_only_when_losing),
          CASE(a_repetition_can_be_claimed_from_a_winning_computer),
          CASE(the_computer_claims_fifty_moves_only_when_it_is_not_better),
          CASE(seventy_five_moves_end_the_game_unasked), CASE(stalemate_is_a_draw),
          CASE(a_flag_against_a_bare_king_is_a_draw),
          CASE(the_computers_flag_loses_and_closes_the_question_of_resigning),
          CASE(the_computer_resigns_after_three_hopeless_moves_in_a_row),
          CASE(the_computer_plays_on_unless_it_may_resign), CASE(classic_resigns_at_once),
          CASE(the_result_is_not_the_title_of_an_earlier_move))
