// The exact terms of the computer's turn: its request, its pause, its draws, and the coach's stop.
#include "scenario.h"

#define ROOKS "r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - "
#define FULL_BOARD "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - "
#define QUEEN_UP "rnb1kbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"

TEST(a_draw_is_accepted_when_losing_or_when_level_and_late) {
    static const struct {
        const char *fen;
        Score score;
        bool has_score;
        bool accepts;
    } CASES[] = {
        {FULL_BOARD "0 1", -150, true, true},
        {FULL_BOARD "0 1", -149, true, false},
        {FULL_BOARD "0 1", -150, false, false},
        {FULL_BOARD "29 29", 0, true, false},
        {FULL_BOARD "0 30", 25, true, true},
        {FULL_BOARD "0 30", 26, true, false},
        {FULL_BOARD "0 30", 0, false, false},
        {FULL_BOARD "30 20", 25, true, true},
        {"3qk3/pppp4/8/8/8/8/PPPPP3/3QK3 w - - 0 1", 0, true, true},
        {"3qk3/ppppp3/8/8/8/8/PPPP4/3QK3 w - - 0 1", 0, true, false},
        {"4k3/8/8/8/8/8/8/3QK3 w - - 0 1", 500, false, true},
        {"3qk3/8/8/8/8/8/8/4K3 w - - 0 1", 500, false, false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        LiveGame live = {.game = game_create(&position)};
        live.computer.scores[BLACK] = CASES[i].score;
        live.computer.has_score[BLACK] = CASES[i].has_score;
        assert_int_equal(live_accepts_draw(&live, BLACK), CASES[i].accepts);
        game_destroy(live.game);
    }
}

SCENARIO(an_offer_before_the_computer_has_a_score_waits_for_its_next_move) {
    start_app(f, (Launch){.play = "white", .fen = ROOKS "0 40"});
    play_moves(f, "h3");
    computer_chooses(f, "h6", (Choice){.is_from_book = true});
    run(f, COMMAND_DRAW);
    assert_true(is_playing(f));
    assert_status(f, "offered");
    play_moves(f, "g3");
    computer_chooses(f, "g6", (Choice){0});
    assert_int_equal(ending_of(f), ENDING_AGREEMENT);
}

SCENARIO(an_offer_on_the_computers_turn_is_answered_by_the_search_under_way) {
    start_app(f, (Launch){.play = "white", .fen = ROOKS "0 40"});
    play_moves(f, "h3 h6 g3");
    run(f, COMMAND_DRAW);
    assert_status(f, "offered");
    computer_chooses(f, "g6", (Choice){.score = 300});
    assert_status(f, "Luft declines");
    assert_shown_move(f, "g6");
}

SCENARIO(undo_withdraws_an_offer_and_the_score_that_it_was_judged_by) {
    start_app(f, (Launch){.play = "white", .fen = ROOKS "0 40"});
    play_moves(f, "h3");
    run(f, COMMAND_DRAW);
    run(f, COMMAND_UNDO);
    play_moves(f, "g3 g6");
    assert_true(is_playing(f));
    run(f, COMMAND_UNDO);
    run(f, COMMAND_DRAW);
    assert_true(is_playing(f));
}

SCENARIO(the_computer_claims_a_draw_at_a_level_score_but_not_without_one) {
    start_app(f, (Launch){.play = "white", .fen = ROOKS "99 80"});
    play_moves(f, "Rc1");
    computer_chooses(f, "Rb8", (Choice){.score = 1});
    assert_status(f, "fifty");
    play_moves(f, "Rd1");
    computer_chooses(f, "Rc8", (Choice){.is_from_book = true});
    play_moves(f, "Re1");
    const Move move = move_of(shown_position(f), "Rd8");
    engine_reports(f, (AiReport){.is_final = true, .choice.move = move});
    play_moves(f, "Rf1");
    assert_true(is_playing(f));
    computer_chooses(f, "Ra8", (Choice){.score = 0});
    assert_int_equal(ending_of(f), ENDING_MOVE_COUNT);
    assert_status(f, "53 moves");
}

SCENARIO(undo_gives_the_computer_new_hope_and_classic_needs_a_reason_to_resign) {
    const Choice hopeless = {.sees_no_hope = true};
    start_app(f, (Launch){.play = "white"});
    set_setting(f, SETTING_MAY_RESIGN, 1);
    for (int i = 0; i < 3; i++) {
        play_moves(f, "e4");
        computer_chooses(f, "e5", hopeless);
        assert_true(is_playing(f));
        run(f, COMMAND_UNDO);
    }
    run(f, COMMAND_NEW);
    set_setting(f, SETTING_PERSONALITY, PERSONALITY_CLASSIC);
    play_moves(f, "e4 e5");
    assert_game(f, "1. e4 e5 *");
}

SCENARIO(full_strength_is_luft_above_the_highest_level_and_only_luft_has_a_book) {
    static const struct {
        Personality personality;
        int level;
        bool is_full;
    } CASES[] = {{PERSONALITY_LUFT, LEVEL_HIGHEST, false},
                 {PERSONALITY_LUFT, LEVEL_FULL, true},
                 {PERSONALITY_CLASSIC, LEVEL_FULL, false}};
    start_app(f, (Launch){0});
    set_setting(f, SETTING_THREADS, 2);
    set_setting(f, SETTING_HASH, 64);
    uint64_t last_game = 0;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        set_setting(f, SETTING_PERSONALITY, (int)CASES[i].personality);
        set_setting(f, SETTING_LEVEL, CASES[i].level);
        play_moves(f, "e4");
        const AiRequest *request = last_request(f);
        assert_int_equal(request->threads, CASES[i].is_full ? 2 : 1);
        assert_int_equal(request->hash_mib, CASES[i].is_full ? 64 : 2);
        assert_int_equal(request->limits.has_move_time, CASES[i].is_full);
        assert_int_equal(request->limits.move_time_ms, SECOND_MS);
        assert_false(request->limits.has_clock);
        assert_int_equal(request->opponent.personality, CASES[i].personality);
        assert_int_equal(request->opponent.variety, VARIETY_FULL);
        assert_int_equal(request->opponent.uses_book, CASES[i].personality == PERSONALITY_LUFT);
        assert_true(request->game_number != last_game);
        assert_true(request->opponent.seed == request->game_number);
        last_game = request->game_number;
        run(f, COMMAND_NEW);
    }
}

SCENARIO(on_a_clock_each_side_has_its_own_bonus_and_a_delay_counts_as_one) {
    start_app(f, (Launch){.play = "white", .level = "max", .clock = "5+2/3d7"});
    play_moves(f, "e4");
    assert_false(last_request(f)->limits.has_clock);
    play_moves(f, "e5 Nf3");
    const AiRequest *request = last_request(f);
    assert_false(request->limits.has_move_time);
    assert_int_equal(request->limits.increment_ms, 7000);
    assert_int_equal(request->other_increment_ms, 2000);
    assert_true(request->limits.overhead_ms > 0);
}

static void start_with_pauses(Fixture *f, const char *clock) {
    start_app(f, (Launch){0});
    fixture_stop(f);
    f->computer_pauses = true;
    start_app(f, (Launch){.play = "white", .clock = clock});
}

static void assert_moves_after(Fixture *f, int64_t pause_ms) {
    const int ply = shown_ply(f);
    pass_time(f, pause_ms - 1);
    assert_int_equal(shown_ply(f), ply);
    pass_time(f, 1);
    assert_int_equal(shown_ply(f), ply + 1);
}

SCENARIO(the_pause_counts_from_the_request_and_is_longer_over_a_hard_choice) {
    start_with_pauses(f, NULL);
    pass_time(f, 5000);
    play_moves(f, "e4");
    pass_time(f, 100);
    computer_chooses(f, "e5", (Choice){.certainty = 1});
    assert_moves_after(f, 250);
    play_moves(f, "Nf3");
    computer_chooses(f, "Nc6", (Choice){.certainty = 0});
    assert_in_range(app_next_deadline(f->app) - f->now_ms, 850, 2350);
    run(f, COMMAND_MOVE_NOW);
    assert_shown_move(f, "Nc6");
    pass_time(f, SECOND_MS);
    assert_true(app_next_deadline(f->app) == INT64_MAX);
}

SCENARIO(the_pause_shrinks_with_the_clock_and_is_gone_in_the_last_seconds) {
    start_with_pauses(f, "1+0");
    play_moves(f, "e4 e5");
    pass_time(f, 3000);
    play_moves(f, "Nf3");
    pass_time(f, 51000);
    play_moves(f, "Nc6 Bb5 a6");
    assert_moves_after(f, 100);
    play_moves(f, "Ba4");
    pass_time(f, 5900);
    play_moves(f, "Nf6 O-O Be7");
    assert_shown_move(f, "Be7");
}

SCENARIO(an_answer_that_is_waiting_is_dropped_by_a_pause) {
    start_with_pauses(f, NULL);
    play_moves(f, "e4 e5");
    run(f, COMMAND_PAUSE);
    assert_false(app_is_busy(f->app));
    run(f, COMMAND_PAUSE);
    assert_true(app_is_busy(f->app) && f->views.play.is_computers_turn);
    pass_time(f, 5000);
    assert_game(f, "1. e4 *");
}

SCENARIO(progress_is_asked_for_only_while_inside_shows_and_is_no_move) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4");
    assert_false(last_request(f)->wants_progress);
    run(f, COMMAND_INSIDE);
    assert_true(last_request(f)->wants_progress);
    engine_reports(f, (AiReport){.choice.move = move_of(shown_position(f), "e5")});
    assert_game(f, "1. e4 *");
    assert_true(f->views.play.live->computer.searched.key == shown_position(f)->key);
}

SCENARIO(the_same_engine_plays_on_after_a_switch_of_sides) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4");
    const ScriptedAi *ai = waiting_ai(f);
    run_action(
        f, action_move(COMMAND_PREMOVE, move_make(square_of("g8"), square_of("f6"), MOVE_NORMAL)));
    run(f, COMMAND_SWITCH_SIDES);
    assert_null(waiting_ai(f));
    play_moves(f, "e5");
    assert_ptr_equal(waiting_ai(f), ai);
    play_moves(f, "Nf3");
    assert_game(f, "1. e4 e5 2. Nf3 *");
    run(f, COMMAND_SWITCH_SIDES);
    assert_status(f, "White");
}

static void start_coached(Fixture *f, const char *side, const char *fen) {
    start_app(f, (Launch){.play = side, .fen = fen});
    set_setting(f, SETTING_COACH, 1);
}

SCENARIO(the_coach_holds_only_your_move_against_the_computer_and_never_the_last) {
    start_coached(f, "both", START_FEN);
    play_moves(f, "e4");
    assert_refused(f, COMMAND_PLAY_ON);
    fixture_stop(f);
    start_coached(f, "black", BEFORE_FOOLS_MATE);
    play_moves(f, "g4");
    assert_refused(f, COMMAND_PLAY_ON);
    play_moves(f, "Nc6");
    assert_status(f, "coach");
    assert_refused(f, COMMAND_MOVE_NOW);
    run(f, COMMAND_UNDO);
    assert_null(waiting_ai(f));
    play_moves(f, "Qh4");
    assert_int_equal(ending_of(f), ENDING_CHECKMATE);
}

SCENARIO(the_coachs_stop_counts_as_help_and_closing_it_plays_on) {
    start_coached(f, "white", QUEEN_UP);
    play_moves(f, "Ba6");
    fixture_settle(f);
    assert_true(is_assisted(f));
    assert_contains(f->scene.prompt->title.text, "Ba6");
    assert_true(f->scene.prompt->body.marks != 0);
    run(f, COMMAND_CLOSE);
    assert_true(f->views.play.is_computers_turn);
}

SCENARIO(the_coach_waits_for_a_comment_and_then_takes_back_the_move_rather_than_the_comment) {
    start_coached(f, "white", BEFORE_FOOLS_MATE);
    play_moves(f, "g4");
    run(f, COMMAND_COMMENT);
    fixture_settle(f);
    reply_with(f, "Bold");
    choose(f, "take it back");
    assert_board(f, BEFORE_FOOLS_MATE);
}

SCENARIO(whatever_interrupts_the_coach_releases_the_move) {
    start_coached(f, "white", BEFORE_FOOLS_MATE);
    play_moves(f, "g4");
    run(f, COMMAND_GO_ANALYSE);
    assert_null(waiting_ai(f));
    run(f, COMMAND_GO_PLAY);
    assert_true(f->views.play.is_computers_turn);
    run(f, COMMAND_UNDO);
    play_moves(f, "g4");
    run(f, COMMAND_SWITCH_SIDES);
    assert_null(waiting_ai(f));
    run(f, COMMAND_SWITCH_SIDES);
    run(f, COMMAND_UNDO);
    play_moves(f, "g4");
    run(f, COMMAND_NEW);
    assert_null(waiting_ai(f));
}

// Every search of the coach's finds these lines, with these scores for White.
static void coach_finds(Fixture *f, const char *best, Score before, const char *reply,
                        Score after) {
    while (f->views.play.live->is_held && !is_asking(f)) {
        const Position *position = &last_request(f)->snapshot.position;
        const bool is_before = position_side(position) == WHITE;
        // The coach learns nothing from its further questions.
        const bool is_main = last_request(f)->human_rating == 0 &&
                             last_request(f)->limits.soft_nodes % (REVIEW_NODES * 3 / 4) == 1;
        const char *line = is_before ? best : reply;
        const Candidate found = {.line = line_of(position, is_main ? line : ""),
                                 .score = is_before ? before : -after};
        engine_reports(f, (AiReport){.is_final = true,
                                     .choice.move = line_first(&found.line),
                                     .line_count = 1,
                                     .lines = {found}});
    }
}

SCENARIO(the_coach_stops_a_blunder_or_a_proven_loss_of_a_pawn_and_a_half) {
    static const struct {
        const char *move;
        const char *best;
        Score before;
        const char *reply;
        Score after;
        bool stops;
    } CASES[] = {
        {"Ba6", "d3", 750, "Nxa6 d3", 600, true},
        {"Ba6", "d3", 750, "Nxa6 d3", 601, false},
        {"Ba6", "d3", -700, "Nxa6 d3", -850, true},
        {"Ba6", "d3", -(SCORE_MATE - 400), "Nxa6 d3", -(SCORE_MATE - 2), false},
        {"Ba6", "Ba6", 750, "Nxa6 d3", 550, false},
        {"d3", "Nc3", 750, "e6 a3", 550, false},
        {"d3", "exd5 a6 a3", 750, "e6 a3", 550, false},
        {"d3", "Nc3", 0, "e6 a3", -300, true},
    };
    start_coached(f, "white", QUEEN_UP);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        play_moves(f, CASES[i].move);
        coach_finds(f, CASES[i].best, CASES[i].before, CASES[i].reply, CASES[i].after);
        if (is_asking(f) != CASES[i].stops) {
            fail_msg("case %d", i);
        }
        assert_true(!is_asking(f) || f->scene.prompt->body.text[0] != '\0');
        run(f, COMMAND_UNDO);
    }
}

SCENARIO(resigning_sends_the_coach_away) {
    start_coached(f, "white", START_FEN);
    play_moves(f, "e4");
    assert_true(f->views.play.live->is_held);
    run_action(f, action_confirmed(COMMAND_RESIGN));
    assert_null(waiting_ai(f));
}

RUN_TESTS(CASE(a_draw_is_accepted_when_losing_or_when_level_and_late),
          CASE(an_offer_before_the_computer_has_a_score_waits_for_its_next_move),
          CASE(an_offer_on_the_computers_turn_is_answered_by_the_search_under_way),
          CASE(undo_withdraws_an_offer_and_the_score_that_it_was_judged_by),
          CASE(the_computer_claims_a_draw_at_a_level_score_but_not_without_one),
          CASE(undo_gives_the_computer_new_hope_and_classic_needs_a_reason_to_resign),
          CASE(full_strength_is_luft_above_the_highest_level_and_only_luft_has_a_book),
          CASE(on_a_clock_each_side_has_its_own_bonus_and_a_delay_counts_as_one),
          CASE(the_pause_counts_from_the_request_and_is_longer_over_a_hard_choice),
          CASE(the_pause_shrinks_with_the_clock_and_is_gone_in_the_last_seconds),
          CASE(an_answer_that_is_waiting_is_dropped_by_a_pause),
          CASE(progress_is_asked_for_only_while_inside_shows_and_is_no_move),
          CASE(the_same_engine_plays_on_after_a_switch_of_sides),
          CASE(the_coach_holds_only_your_move_against_the_computer_and_never_the_last),
          CASE(the_coachs_stop_counts_as_help_and_closing_it_plays_on),
          CASE(the_coach_waits_for_a_comment_and_then_takes_back_the_move_rather_than_the_comment),
          CASE(whatever_interrupts_the_coach_releases_the_move),
          CASE(the_coach_stops_a_blunder_or_a_proven_loss_of_a_pawn_and_a_half),
          CASE(resigning_sends_the_coach_away))
