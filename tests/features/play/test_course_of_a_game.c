// What is said, kept and allowed as a game goes on, is left, comes back and ends.
#include "on_screen.h"
#include "scenario.h"

#define NINE_PLIES "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O"

static void resign(Fixture *f) {
    run_action(f, action_confirmed(COMMAND_RESIGN));
}

static void assert_title(const Fixture *f, const char *word) {
    assert_string_equal(word_in(f->scene.status.title.text, word), word);
}

static void assert_body(const Fixture *f, const char *word) {
    assert_string_equal(word_in(f->scene.status.body.text, word), word);
}

static bool is_paused(const Fixture *f) {
    return f->views.play.live->is_paused;
}

SCENARIO(the_status_names_whose_turn_it_is_and_any_check) {
    static const char *const STEPS[][3] = {{"e4", "Black to move", "White"},
                                           {"e5", "White to move", "Black"},
                                           {"f4 d5 Bb5", "Black is in check", "b5"},
                                           {"c6 a3 Qh4", "White is in check", "h4"}};
    start_app(f, (Launch){.play = "both"});
    assert_body(f, "click");
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        play_moves(f, STEPS[i][0]);
        assert_title(f, STEPS[i][1]);
        assert_body(f, STEPS[i][2]);
    }
    run(f, COMMAND_BACK);
    assert_title(f, "back");
    assert_body(f, "a3");
}

SCENARIO(against_the_computer_the_status_speaks_to_you) {
    start_app(f, (Launch){.play = "white"});
    assert_title(f, "your move");
    run(f, COMMAND_PAUSE);
    assert_body(f, "make a move");
    play_moves(f, "e4");
    assert_title(f, "Luft is thinking");
    assert_body(f, "you");
    run(f, COMMAND_PAUSE);
    assert_null(strstr(status_of(f).text, "a move"));
    run(f, COMMAND_PAUSE);
    play_moves(f, "e5 f4 exf4");
    assert_body(f, "your pawn");
    play_moves(f, "a3 Qh4");
    assert_title(f, "your king");
}

SCENARIO(each_ending_on_the_board_has_its_own_words_and_tag) {
    static const struct {
        const char *side;
        const char *fen;
        const char *moves;
        const char *title;
        const char *body;
        const char *announced;
        const char *tag;
    } CASES[] = {
        {"white", BEFORE_FOOLS_MATE, "g4 Qh4", "Luft won by checkmate", "the queen",
         "Luft won. 0-1", "checkmate"},
        {"black", BEFORE_FOOLS_MATE, "g4 Qh4", "You won by checkmate", "your queen", "You won. 0-1",
         "checkmate"},
        {"both", "7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "Qg6", "stalemate", "Black is", "Draw. 1/2",
         "stalemate"},
        {"both", "k7/8/8/8/6q1/8/8/7K b - - 0 1", "Qg3", "stalemate", "White is", "White is",
         "stalemate"},
        {"both", "7k/8/8/8/8/8/r7/K7 w - - 0 1", "Kxa2", "impossible", "pieces", "pieces",
         "insufficient material"},
        {"both", "7k/8/8/p1p1p1p1/P1P1P1P1/8/r7/K7 w - - 0 1", "Kxa2", "impossible", "locked",
         "locked", "insufficient material"},
        {"both", "r6k/8/8/8/8/8/8/1R4K1 w - - 149 99", "Rc1", "progress", "75 moves", "75",
         "move count"},
        {"white", START_FEN, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6", "repetition", "3 times",
         "3 times", "repetition"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        if (i > 0) {
            fixture_stop(f);
        }
        start_app(f, (Launch){.play = CASES[i].side, .fen = CASES[i].fen});
        assert_string_equal(tag_of(f, "Termination"), "");
        play_moves(f, CASES[i].moves);
        assert_title(f, CASES[i].title);
        assert_body(f, CASES[i].body);
        assert_announced(f, CASES[i].announced);
        assert_false(f->output.is_problem);
        assert_string_equal(tag_of(f, "LuftEnding"), CASES[i].tag);
        assert_string_equal(tag_of(f, "Termination"), "normal");
    }
}

SCENARIO(a_resignation_and_an_agreement_name_who_and_undo_costs_no_move) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4");
    run(f, COMMAND_RESIGN);
    assert_contains(f->scene.prompt->title.text, "Black");
    assert_false(f->scene.prompt->has_default);
    resign(f);
    assert_title(f, "White won by resignation");
    assert_body(f, "Black resigned");
    assert_string_equal(tag_of(f, "LuftEnding"), "resignation");
    run(f, COMMAND_UNDO);
    assert_game(f, "1. e4 *");
    assert_shown_move(f, "e4");
    run_action(f, action_confirmed(COMMAND_DRAW));
    assert_title(f, "agreement");
    assert_body(f, "agreed");
    assert_string_equal(tag_of(f, "LuftEnding"), "agreement");
}

SCENARIO(a_resignation_before_your_first_turn_can_be_taken_back) {
    start_app(f, (Launch){.play = "black"});
    run(f, COMMAND_PAUSE);
    resign(f);
    assert_false(is_paused(f));
    assert_title(f, "Luft won");
    assert_body(f, "You resigned");
    run(f, COMMAND_UNDO);
    assert_true(is_playing(f) && f->views.play.is_computers_turn);
}

SCENARIO(a_flag_names_who_ran_out_of_time) {
    static const char *const CASES[][4] = {
        {"white", START_FEN, "Luft won on time", "You ran out of time."},
        {"black", START_FEN, "You won on time", "Luft ran out of time."},
        {"white", "k7/8/8/8/8/8/8/K6R w - - 0 1", "Draw on time", "You ran out of time, but"},
        {"black", "k7/8/8/8/8/8/8/K6R w - - 0 1", "Draw on time", "Luft ran out of time, but"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        if (i > 0) {
            fixture_stop(f);
        }
        start_app(f, (Launch){.play = CASES[i][0], .fen = CASES[i][1], .clock = "1+0"});
        play_moves(f, strcmp(CASES[i][1], START_FEN) == 0 ? "e4 e5" : "Rh2 Kb8");
        pass_time(f, MINUTE_MS);
        assert_title(f, CASES[i][2]);
        assert_body(f, CASES[i][3]);
        assert_string_equal(tag_of(f, "LuftEnding"), "time");
    }
}

SCENARIO(the_end_clears_a_message_but_leaves_a_question_that_still_makes_sense) {
    start_app(f, (Launch){.play = "white", .clock = "1+0"});
    play_moves(f, "e4 e5");
    run(f, COMMAND_RATING);
    app_report(f->app, phrase("Old news"));
    pass_time(f, MINUTE_MS);
    assert_false(is_playing(f) || f->scene.has_notice);
    assert_true(is_asking(f));
}

SCENARIO(looking_back_after_the_end_shows_the_move_and_no_clock) {
    start_app(f, (Launch){.play = "both", .clock = "1+0"});
    play_moves(f, "f3 e5 g4");
    run(f, COMMAND_BACK);
    assert_non_null(f->scene.board.clock);
    assert_false(f->scene.board.may_move);
    run(f, COMMAND_LAST);
    play_moves(f, "Qh4");
    assert_non_null(f->scene.board.clock);
    run(f, COMMAND_BACK);
    assert_null(f->scene.board.clock);
    assert_body(f, "g4");
    play_moves(f, "a6");
    assert_null(f->views.play.live);
    assert_int_equal(result_of(f), RESULT_BLACK_WINS);
    run(f, COMMAND_UNDO);
    run(f, COMMAND_REDO);
    assert_contains(moves_text(f).text, "a6");
}

SCENARIO(undo_and_redo_take_an_edit_before_a_move) {
    start_app(f, (Launch){.play = "black"});
    assert_null(f->scene.board.clock);
    assert_string_equal(tag_of(f, "LuftClocks"), "");
    play_moves(f, "e4");
    run_with_text(f, COMMAND_COMMENT, "Hm");
    run(f, COMMAND_UNDO);
    assert_game(f, "1. e4 *");
    run(f, COMMAND_REDO);
    assert_contains(moves_text(f).text, "Hm");
    assert_false(is_assisted(f));
}

SCENARIO(redo_stops_at_your_next_turn_or_where_the_moves_end) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 e5 Nf3");
    run(f, COMMAND_UNDO);
    run(f, COMMAND_UNDO);
    run(f, COMMAND_REDO);
    assert_shown_move(f, "e5");
    run(f, COMMAND_REDO);
    assert_shown_move(f, "Nf3");
    assert_non_null(waiting_ai(f));
}

SCENARIO(a_premove_shows_promotes_to_a_queen_and_does_not_outlast_an_undo) {
    start_app(f, (Launch){.play = "white", .fen = "8/P6p/7k/8/8/8/8/K7 w - - 0 1"});
    const Action promote =
        action_move(COMMAND_PREMOVE, move_make(square_of("a7"), square_of("a8"), MOVE_NORMAL));
    play_moves(f, "Kb1");
    run_action(f, promote);
    assert_int_equal(f->scene.board.premove, promote.argument.move);
    run(f, COMMAND_BACK);
    assert_refused(f, COMMAND_PREMOVE);
    run(f, COMMAND_UNDO);
    play_moves(f, "Kb2 Kg6");
    assert_shown_move(f, "Kg6");
    play_moves(f, "Kb3");
    run_action(f, promote);
    play_moves(f, "Kg5");
    assert_shown_move(f, "a8=Q");
    assert_int_equal(f->scene.board.premove, MOVE_NONE);
}

SCENARIO(the_clocks_start_with_the_third_move_even_if_that_is_made_in_a_pause) {
    start_app(f, (Launch){.play = "both", .clock = "1+2"});
    play_moves(f, "e4");
    pass_time(f, 5000);
    play_moves(f, "e5");
    assert_string_equal(tag_of(f, "LuftClocks"), "60000 60000");
    run(f, COMMAND_PAUSE);
    play_moves(f, "Nf3");
    assert_string_equal(tag_of(f, "LuftClocks"), "62000 60000");
    pass_time(f, 7000);
    assert_int_equal(time_left_ms(f, BLACK), 53000);
    run(f, COMMAND_UNDO);
    assert_string_equal(tag_of(f, "LuftClocks"), "60000 60000");
}

SCENARIO(coming_back_resumes_unless_it_was_paused_or_your_clock_would_run) {
    static const struct {
        const char *clock;
        const char *moves;
        bool was_paused;
        bool is_paused;
    } CASES[] = {{NULL, "e4 e5", false, false},
                 {NULL, "e4", true, true},
                 {"1+0", "e4 e5", false, true},
                 {"1+0", "e4 e5 Nf3", false, false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        if (i > 0) {
            fixture_stop(f);
        }
        start_app(f, (Launch){.play = "white", .clock = CASES[i].clock});
        play_moves(f, CASES[i].moves);
        if (CASES[i].was_paused) {
            run(f, COMMAND_PAUSE);
        }
        run(f, COMMAND_GO_ANALYSE);
        assert_null(f->views.play.live);
        assert_refused(f, COMMAND_PAUSE);
        assert_refused(f, COMMAND_SWITCH_SIDES);
        run(f, COMMAND_GO_PLAY);
        assert_int_equal(is_paused(f), CASES[i].is_paused);
    }
}

SCENARIO(a_restart_pauses_a_clock_only_once_it_has_started_and_keeps_the_exact_times) {
    start_app(f, (Launch){.play = "both", .clock = "1+0"});
    play_moves(f, "e4");
    restart_app(f);
    assert_false(is_paused(f));
    play_moves(f, "e5");
    restart_app(f);
    assert_true(is_paused(f));
    play_moves(f, "Nf3");
    pass_time(f, 1234);
    restart_app(f);
    assert_int_equal(time_left_ms(f, BLACK), MINUTE_MS - 1234);
    run(f, COMMAND_UNDO);
    restart_app(f);
    assert_shown_move(f, "e5");
}

TEST(only_an_unfinished_game_of_this_version_is_restored) {
#define SEATS(white, black) "[LuftWhite \"" white "\"][LuftBlack \"" black "\"]"
    static const struct {
        const char *pgn;
        bool is_restored;
        bool is_paused;
        int ply;
    } CASES[] = {
        {SEATS("human", "Luft 900") "[LuftFormat \"1\"] 1. e4 e5 *", true, false, 2},
        {SEATS("Luft 900", "human") "[LuftFormat \"1\"][LuftPly \"0\"] 1. e4 *", true, false, 0},
        {SEATS("Luft 900", "Luft 900") "[LuftFormat \"1\"] 1. e4 *", true, true, 1},
        {SEATS("human", "human") "[LuftFormat \"1\"] 1. e4 1-0", false, false, 0},
        {SEATS("human", "human") "[LuftFormat \"2\"] 1. e4 *", false, false, 0},
        {SEATS("human", "human") "[LuftFormat \"0\"] 1. e4 *", false, false, 0},
        {"[LuftFormat \"1\"] 1. e4 *", false, false, 0},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        LiveGame live = {.keeper = keeper_create(game_of(CASES[i].pgn), 1)};
        live.game = keeper_record(live.keeper);
        assert_int_equal(live_restore(&live), CASES[i].is_restored);
        assert_int_equal(live.is_paused, CASES[i].is_paused);
        assert_int_equal(keeper_shown_node(live.keeper)->ply, CASES[i].ply);
        keeper_destroy(live.keeper);
    }
}

TEST(odds_are_written_as_the_givers_piece_and_read_back) {
    static const char *const LETTERS[][2] = {{"", ""}, {"N", "n"}, {"R", "r"}, {"Q", "q"}};
    for (Odds odds = ODDS_NONE; odds <= ODDS_QUEEN; odds++) {
        for (Color giver = WHITE; giver <= BLACK; giver++) {
            Game *game = game_of("1. e4 *");
            plan_write_odds(&(GamePlan){.odds = odds, .odds_giver = giver}, game);
            assert_string_equal(game_tag(game, "LuftOdds"), LETTERS[odds][giver]);
            GamePlan plan;
            assert_false(plan_from_tags(game, &plan));
            assert_int_equal(plan.odds, odds);
            assert_true(odds == ODDS_NONE || plan.odds_giver == giver);
            game_destroy(game);
        }
    }
}

SCENARIO(ten_plies_against_the_highest_level_are_rated_and_nine_are_not) {
    start_app(f, (Launch){.play = "white", .level = "2800"});
    play_moves(f, NINE_PLIES);
    resign(f);
    assert_int_equal(rated_game_count(f), 0);
    run(f, COMMAND_REMATCH);
    play_moves(f, NINE_PLIES " Be7");
    resign(f);
    assert_int_equal(rated_game_count(f), 1);
}

SCENARIO(a_draw_with_your_equal_and_an_ending_taken_back_tell_of_no_change) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_RATING, "1500");
    play_moves(f, "e4 e5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6");
    assert_int_equal(rated_game_count(f), 1);
    assert_int_equal(rating_of(f), 1500);
    assert_null(strstr(status_of(f).text, "rating"));
    run(f, COMMAND_REMATCH);
    play_moves(f, "f3 e5 g4 Qh4");
    assert_status(f, "rating");
    assert_null(strstr(f->output.announcement.text, "king"));
    run(f, COMMAND_UNDO);
    assert_shown_move(f, "g4");
    play_moves(f, "Qh4");
    assert_null(strstr(status_of(f).text, "rating"));
}

SCENARIO(the_tags_name_the_occasion_and_the_opening_as_far_as_it_has_been_played) {
    start_app(f, (Launch){.play = "both"});
    assert_string_equal(tag_of(f, "Event"), "Casual game");
    assert_string_equal(tag_of(f, "Site"), "Luft");
    assert_contains(tag_of(f, "Date"), "2027.01.1");
    play_moves(f, "e4 c5");
    assert_contains(tag_of(f, "Opening"), "Sicilian");
    run(f, COMMAND_UNDO);
    run(f, COMMAND_UNDO);
    assert_string_equal(tag_of(f, "Opening"), "");
    assert_string_equal(tag_of(f, "ECO"), "");
}

SCENARIO(the_computers_move_clears_a_message_and_if_it_ends_the_game_the_premove) {
    start_app(f, (Launch){.play = "white", .fen = "r6k/8/8/8/8/8/8/1R4K1 w - - 146 99"});
    play_moves(f, "Rc1");
    app_report(f->app, phrase("Old news"));
    computer_chooses(f, "Rb8", (Choice){.score = 1});
    assert_false(f->scene.has_notice);
    play_moves(f, "Rd1");
    run_action(
        f, action_move(COMMAND_PREMOVE, move_make(square_of("d1"), square_of("d2"), MOVE_NORMAL)));
    computer_chooses(f, "Ra8", (Choice){.score = 1});
    assert_shown_move(f, "Ra8");
}

SCENARIO(redo_brings_back_the_clocks_as_they_stood) {
    start_app(f, (Launch){.play = "both", .clock = "1+0"});
    play_moves(f, "e4 e5");
    pass_time(f, 7000);
    play_moves(f, "Nf3");
    run(f, COMMAND_UNDO);
    run(f, COMMAND_REDO);
    assert_int_equal(time_left_ms(f, WHITE), 53000);
}

SCENARIO(a_game_says_that_it_is_rated_until_help_is_used) {
    start_app(f, (Launch){.play = "white", .level = "1000"});
    play_moves(f, "e4 e5");
    assert_line(f, "White · rated");
    run(f, COMMAND_INSIDE);
    assert_line(f, "White · unrated, with help");
}

SCENARIO(a_game_that_could_never_be_rated_says_nothing_of_it) {
    start_app(f, (Launch){.play = "white", .level = "1000", .fen = BEFORE_FOOLS_MATE});
    assert_false(frame_shows(f, "rated"));
}

RUN_TESTS(CASE(the_status_names_whose_turn_it_is_and_any_check),
          CASE(against_the_computer_the_status_speaks_to_you),
          CASE(each_ending_on_the_board_has_its_own_words_and_tag),
          CASE(a_resignation_and_an_agreement_name_who_and_undo_costs_no_move),
          CASE(a_resignation_before_your_first_turn_can_be_taken_back),
          CASE(a_flag_names_who_ran_out_of_time),
          CASE(the_end_clears_a_message_but_leaves_a_question_that_still_makes_sense),
          CASE(looking_back_after_the_end_shows_the_move_and_no_clock),
          CASE(undo_and_redo_take_an_edit_before_a_move),
          CASE(redo_stops_at_your_next_turn_or_where_the_moves_end),
          CASE(a_premove_shows_promotes_to_a_queen_and_does_not_outlast_an_undo),
          CASE(the_clocks_start_with_the_third_move_even_if_that_is_made_in_a_pause),
          CASE(coming_back_resumes_unless_it_was_paused_or_your_clock_would_run),
          CASE(a_restart_pauses_a_clock_only_once_it_has_started_and_keeps_the_exact_times),
          CASE(only_an_unfinished_game_of_this_version_is_restored),
          CASE(odds_are_written_as_the_givers_piece_and_read_back),
          CASE(ten_plies_against_the_highest_level_are_rated_and_nine_are_not),
          CASE(a_draw_with_your_equal_and_an_ending_taken_back_tell_of_no_change),
          CASE(the_tags_name_the_occasion_and_the_opening_as_far_as_it_has_been_played),
          CASE(the_computers_move_clears_a_message_and_if_it_ends_the_game_the_premove),
          CASE(redo_brings_back_the_clocks_as_they_stood),
          CASE(a_game_says_that_it_is_rated_until_help_is_used),
          CASE(a_game_that_could_never_be_rated_says_nothing_of_it))
