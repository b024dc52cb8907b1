// What the pages say in the states that lie at the edge of a decision.
#include "gestures.h"

static AiReport report_of(const Fixture *f, const char *moves, Score score) {
    const Line line = line_of(&last_request(f)->snapshot.position, moves);
    return (AiReport){.is_final = true,
                      .depth = 3,
                      .choice.move = line.moves[0],
                      .line_count = 1,
                      .lines = {{.line = line, .score = score}}};
}

SCENARIO(the_speed_of_a_search_is_in_positions_thousands_or_millions) {
    static const struct {
        uint64_t nodes;
        int time_ms;
        const char *words;
    } CASES[] = {{9, 10, "9 positions so far"},
                 {10, 10, "1 thousand"},
                 {999, 0, "999 thousand"},
                 {1000, 1, "1.0 million"}};
    start_with_game(f, "1. e4 e5 2. d4 d5 *");
    run(f, COMMAND_INSIDE);
    toggle_live_search(f);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        AiReport report = report_of(f, i % 2 == 0 ? "a3" : "a6", 0);
        report.nodes = CASES[i].nodes;
        report.time_ms = CASES[i].time_ms;
        engine_reports(f, report);
        assert_true(shows_words(f, CASES[i].words));
        run(f, COMMAND_BACK);
    }
}

static int count_arrows(const Fixture *f, Rgba color) {
    const Frame *frame = ui_frame(f->ui);
    int count = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        count += draw->kind == DRAW_POLYGON && draw->color >> 8 == color >> 8;
    }
    return count;
}

SCENARIO(the_move_being_tried_and_each_moves_share_of_the_work_show) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_INSIDE);
    toggle_live_search(f);
    AiReport report = report_of(f, "e5", 50);
    report.trying = move_of(shown_position(f), "h6");
    report.nodes = 1000;
    report.busiest_count = 3;
    static const uint64_t NODES[] = {1200, 5, 4};
    for (int i = 0; i < COUNT_OF(NODES); i++) {
        report.busiest[i] = (Candidate){.line = report.lines[0].line, .nodes = NODES[i]};
    }
    engine_reports(f, report);
    assert_true(shows_words(f, "on h6: e5 100% e5 1% e5 <1%"));
    assert_true(shows_words(f, score_label(-50).text));
    assert_int_equal(count_arrows(f, COLOR_WARNING), 1);
    toggle_live_search(f);
    assert_int_equal(count_arrows(f, COLOR_WARNING), 0);
    assert_false(shows_words(f, "on h6"));
}

SCENARIO(the_opponents_search_stays_on_show_and_a_book_move_says_so) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4");
    run(f, COMMAND_INSIDE);
    assert_true(is_assisted(f));
    assert_false(frame_shows(f, "opponent's search"));
    engine_reports(f, report_of(f, "e5 Nf3", 0));
    assert_true(frame_shows(f, "opponent's search") && shows_words(f, "Nf3"));
    play_moves(f, "d4");
    computer_chooses(f, "d5", (Choice){.is_from_book = true});
    assert_true(shows_words(f, "opening book"));
    play_moves(f, "Nc3");
    AiReport glance = report_of(f, "Nf6", 0);
    glance.is_final = true;
    glance.nodes = 0;
    glance.choice.move = line_first(&glance.lines[0].line);
    engine_reports(f, glance);
    assert_true(shows_words(f, "at a glance"));
    assert_false(shows_words(f, "positions so far"));
}

SCENARIO(the_values_of_the_pieces_give_way_to_a_bitboard) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_INSIDE);
    assert_int_equal(squares_drawn(f, DRAW_TEXT, COLOR_PAPER), 0);
    toggle_piece_worth(f);
    const Position *position = shown_position(f);
    assert_int_equal(squares_drawn(f, DRAW_TEXT, COLOR_PAPER),
                     position_occupied(position) & ~position_type(position, KING));
    assert_true(frame_shows(f, "Hide the values"));
    run(f, COMMAND_NEXT_OVERLAY);
    assert_false(frame_shows(f, "Hide the values"));
    run(f, COMMAND_CLOSE);
    run(f, COMMAND_MOVES);
    assert_int_equal(squares_drawn(f, DRAW_TEXT, COLOR_PAPER), 0);
}

SCENARIO(an_engine_line_is_numbered_and_each_move_plays_up_to_itself) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_LINES);
    assert_false(shows_words(f, "ahead"));
    engine_reports(f, report_of(f, "e5 Nf3 Nc6", 30));
    assert_true(shows_words(f, phrase("%s 1...e5 2.Nf3 Nc6", score_label(-30).text).text));
    assert_true(shows_words(f, "ahead"));
    click_line(f, "2.Nf3");
    assert_game(f, "1. e4 e5 2. Nf3 {-0.30/3 Luft} *");
    set_setting(f, SETTING_LINES, AI_MOST_LINES - 1);
    click_button(f, action_set(SETTING_LINES, AI_MOST_LINES));
    click_button(f, action_set(SETTING_LINES, 1));
    assert_int_equal(setting_of(f, SETTING_LINES), 1);
}

SCENARIO(the_details_put_each_result_and_an_unknown_date_in_words) {
    static const char *const CASES[][2] = {
        {"1-0", "White won"}, {"0-1", "Black won"}, {"1/2-1/2", "Drawn"}, {"*", "Unfinished"}};
    start_app(f, (Launch){0});
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        run_with_text(f, COMMAND_PASTE, phrase("[Date \"????.??.??\"] 1. e4 %s", CASES[i][0]).text);
        run(f, COMMAND_DETAILS);
        assert_line(f, CASES[i][1]);
        assert_false(frame_shows(f, "?"));
        run(f, COMMAND_CLOSE);
    }
}

SCENARIO(the_heading_is_the_chapter_the_opening_the_variant_or_the_event) {
    static const char *const CASES[][3] = {
        {"[Event \"Cup\"][ChapterName \"Ideas\"] 1. e4 c5 *", "Ideas", "Cup"},
        {"[White \"A\"][Event \"Cup\"] 1. e4 c5 *", "Sicilian", "Cup"},
        {"[White \"A\"][Event \"Cup\"][FEN \"k7/8/8/8/8/8/8/1RK5 w - - 0 1\"] 1. Rb2 *", "Cup",
         "Chess960"},
        {"[White \"A\"][Event \"Cup\"][Variant \"Chess960\"][FEN \"1rk5/8/8/8/8/8/8/1RK5 w Bb - 0 "
         "1\"] 1. Rb2 *",
         "Chess960", "Cup"},
        {"[Event \"?\"] 1. e4 c5 *", "Sicilian", "?"}};
    start_app(f, (Launch){0});
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        run_with_text(f, COMMAND_PASTE, CASES[i][0]);
        assert_false(shows_problem(f));
        assert_contains(text_chars(&ui_frame(f->ui)->data), CASES[i][1]);
        assert_false(frame_shows(f, CASES[i][2]));
    }
}

static bool shows_icon_in_panel(const Fixture *f, Icon icon) {
    const Frame *frame = ui_frame(f->ui);
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->icon == icon && draw->rect.x > frame->board.x + frame->board.w) {
            return true;
        }
    }
    return false;
}

SCENARIO(the_result_card_has_a_crown_unless_the_only_player_lost_or_it_is_a_draw) {
    start_app(f, (Launch){.play = "black", .fen = BEFORE_FOOLS_MATE});
    play_moves(f, "g4 Qh4");
    assert_true(shows_icon_in_panel(f, ICON_CROWN));
    run(f, COMMAND_UNDO);
    run_action(f, action_confirmed(COMMAND_RESIGN));
    assert_true(shows_icon_in_panel(f, ICON_RESIGN) && !shows_icon_in_panel(f, ICON_CROWN));
    fixture_stop(f);
    start_app(f, (Launch){.play = "both", .fen = "7k/8/8/6Q1/8/8/8/K7 w - - 0 1"});
    play_moves(f, "Qg6");
    assert_true(shows_icon_in_panel(f, ICON_DRAW));
    run(f, COMMAND_UNDO);
    run_action(f, action_confirmed(COMMAND_RESIGN));
    assert_true(shows_icon_in_panel(f, ICON_CROWN));
}

SCENARIO(the_chooser_names_its_button_and_calls_only_a_folder_without_games_empty) {
    start_with_game(f, "1. e4 *");
    assert_true(folder_create(path_join(f->folder.text, "empty").text, NULL));
    write_file(f, "1. d4 *");
    run(f, COMMAND_OPEN);
    assert_line(f, "Open");
    assert_false(shows_words(f, "no files"));
    run(f, COMMAND_CLOSE);
    run(f, COMMAND_PIECE_FOLDER);
    assert_line(f, "Use this folder");
    click_line(f, "empty");
    assert_false(shows_words(f, "no files"));
    run(f, COMMAND_CLOSE);
    run(f, COMMAND_SAVE_AS);
    press_key(f, KEY_BACKSPACE);
    assert_true(shows_words(f, "a name for"));
}

SCENARIO(a_folder_opens_at_its_top_and_a_typed_path_is_then_forgotten) {
    start_app(f, (Launch){0});
    const Path outer = path_join(f->folder.text, "outer");
    const Path inner = path_join(outer.text, "inner");
    assert_true(folder_create(inner.text, NULL));
    for (int i = 10; i < 50; i++) {
        put_file(&outer, phrase("%d.pgn", i).text, str_view("*"));
        put_file(&inner, phrase("%d.pgn", i).text, str_view("*"));
    }
    run(f, COMMAND_OPEN);
    click_line(f, "outer");
    press_key(f, KEY_PAGE_DOWN);
    assert_no_line(f, "10.pgn");
    const Spot field = middle_of(region_of(f, HIT_FIELD, COMMAND_NONE));
    click_at(f, field.x, field.y);
    type_text(f, "inner\n");
    assert_line(f, "10.pgn");
    assert_no_line(f, "inner");
}

SCENARIO(one_players_name_or_rating_is_enough_for_its_column) {
    static const char *const CASES[][2] = {{"[Black \"Ng\"]", "Black"},
                                           {"[White \"Ek\"]", "White"},
                                           {"[Black \"Ng\"][BlackElo \"1620\"]", "1620"},
                                           {"[White \"Ek\"][WhiteElo \"1510\"]", "1510"}};
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Path path = put_file(&f->folder, phrase("%d.pgn", i).text,
                                   str_view(phrase("%s 1. e4 *\n\n1. d4 *\n", CASES[i][0]).text));
        open_file(f, &path);
        assert_line(f, CASES[i][1]);
    }
}

SCENARIO(a_narrowing_table_loses_moves_words_ratings_and_event_in_that_order) {
    static const char *const ORDER[] = {"Moves", "Unfinished", "1510", "Cup"};
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "");
    const Path path = write_file(f, "[White \"Ek\"][WhiteElo \"1510\"][Date \"2024.03.05\"]"
                                    "[BlackElo \"1620\"]"
                                    "[Event \"Cup\"] 1. e4 c5 *\n\n1. d4 *\n");
    open_file(f, &path);
    int lost = 0;
    for (int width = 1900; width >= 1100 && lost < COUNT_OF(ORDER); width -= 8) {
        set_window_size(f, width, 800);
        lost += !shows_line(f, ORDER[lost]);
        for (int i = 0; i < COUNT_OF(ORDER); i++) {
            assert_int_equal(shows_line(f, ORDER[i]), i >= lost);
        }
        assert_line(f, "2024.03.05");
    }
    assert_int_equal(lost, COUNT_OF(ORDER));
}

SCENARIO(a_click_on_the_board_tries_an_exercise_again_only_after_a_wrong_move) {
    start_with_game(f, "[FEN \"" BEFORE_FOOLS_MATE "\"] 2. g4 Qh4# 0-1");
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    run(f, COMMAND_PRACTISE_GAME);
    assert_true(shows_words(f, "went to g4"));
    type_text(f, "g4\n");
    fixture_settle(f);
    assert_true(try_is_wrong(f) && !shows_words(f, "went to g4"));
    click_squares(f, "a5");
    assert_int_equal(f->views.exercise.state, EXERCISE_ASKING);
    run(f, COMMAND_SHOW_ANSWER);
    assert_line(f, "Finish");
    click_squares(f, "a5");
    assert_int_equal(f->views.exercise.state, EXERCISE_SHOWN);
}

SCENARIO(a_click_on_an_opponents_piece_while_looking_back_only_returns) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 e5");
    run(f, COMMAND_FIRST);
    click_squares(f, "d7");
    assert_int_equal(shown_ply(f), 2);
    assert_selected(f, "");
}

static void reply_after_weighing(Fixture *f, const char *move, const char *weighed,
                                 uint64_t nodes) {
    const Position position = last_request(f)->snapshot.position;
    const Move chosen = move_of(&position, move);
    AiReport report = {.is_final = true,
                       .choice.move = chosen,
                       .nodes = nodes,
                       .line_count = 1,
                       .lines = {{.line = {1, {chosen}}}}};
    for (StrView rest = str_view(weighed); rest.length > 0;) {
        const StrView word = str_next_word(&rest);
        const Move other = move_of(&position, phrase("%.*s", STR_ARG(word)).text);
        report.busiest[report.busiest_count++] =
            (Candidate){.line = {1, {other}}, .nodes = nodes / 5};
    }
    engine_reports(f, report);
    pass_time(f, MINUTE_MS);
}

SCENARIO(the_opponents_search_lists_its_move_and_explains_a_forced_one) {
    start_app(f, (Launch){.play = "white"});
    run(f, COMMAND_INSIDE);
    play_moves(f, "e4");
    reply_after_weighing(f, "f6", "e5 c5 e6 c6", 1000);
    assert_true(shows_words(f, "e6 20% f6 <1%"));
    play_moves(f, "Qh5");
    reply_after_weighing(f, "g6", "g6", 0);
    assert_true(shows_words(f, "only one legal move"));
    assert_no_line(f, "<1%");
}

RUN_TESTS(CASE(the_speed_of_a_search_is_in_positions_thousands_or_millions),
          CASE(the_move_being_tried_and_each_moves_share_of_the_work_show),
          CASE(the_opponents_search_stays_on_show_and_a_book_move_says_so),
          CASE(the_values_of_the_pieces_give_way_to_a_bitboard),
          CASE(an_engine_line_is_numbered_and_each_move_plays_up_to_itself),
          CASE(the_details_put_each_result_and_an_unknown_date_in_words),
          CASE(the_heading_is_the_chapter_the_opening_the_variant_or_the_event),
          CASE(the_result_card_has_a_crown_unless_the_only_player_lost_or_it_is_a_draw),
          CASE(the_chooser_names_its_button_and_calls_only_a_folder_without_games_empty),
          CASE(a_folder_opens_at_its_top_and_a_typed_path_is_then_forgotten),
          CASE(one_players_name_or_rating_is_enough_for_its_column),
          CASE(a_narrowing_table_loses_moves_words_ratings_and_event_in_that_order),
          CASE(a_click_on_the_board_tries_an_exercise_again_only_after_a_wrong_move),
          CASE(a_click_on_an_opponents_piece_while_looking_back_only_returns),
          CASE(the_opponents_search_lists_its_move_and_explains_a_forced_one))
