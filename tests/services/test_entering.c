// Entering a game: several moves at once, and the form for its details.
#include "game/replace.h"
#include "gestures.h"
#include "pages.h"
#include "rules/movegen.h"

static void start_empty(Fixture *f) {
    start_app(f, (Launch){0});
    click_button(f, action_of(COMMAND_GO_ANALYSE));
}

static void enter(Fixture *f, const char *text) {
    run_with_text(f, COMMAND_TYPE, text);
}

static void paste(Fixture *f, const char *text) {
    text_truncate(&f->clipboard, 0);
    text_add(&f->clipboard, text);
    press_key(f, CTRL('v'));
}

SCENARIO(moves_are_read_as_people_write_them) {
    static const char *const CASES[][2] = {
        {"e4 e5 Nf3", "1. e4 e5 2. Nf3 *"},
        {"1.e4 e5 2.nf3 nc6", "1. e4 e5 2. Nf3 Nc6 *"},
        {"1 e4, e5, 2 Nf3", "1. e4 e5 2. Nf3 *"},
        {"e2e4 e7-e5 g1f3", "1. e4 e5 2. Nf3 *"},
        {"e2 e4", "1. e4 *"},
        {"23. e4 23... e5 24. d4 24. ... ed", "1. e4 e5 2. d4 exd4 *"},
        {"1. e4! e5?! += 2. ♘f3 N $36 ½-½", "1. e4 $1 e5 $6 $14 2. Nf3 $146 $36 1/2-1/2"},
        {"e4 {Best} (d4 d5 (Nf6)) c5 0-1", "1. e4 {Best} ( 1. d4 d5 ( 1... Nf6 ) ) 1... c5 0-1"},
        {"e4 a6 e5 d5 exd6 e.p. Qxd6", "1. e4 a6 2. e5 d5 3. exd6 Qxd6 *"}};
    start_empty(f);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        run(f, COMMAND_NEW_ANALYSIS);
        enter(f, CASES[i][0]);
        assert_game(f, CASES[i][1]);
        assert_false(shows_problem(f));
        run(f, COMMAND_UNDO);
        assert_game(f, "*");
    }
}

SCENARIO(a_fault_keeps_what_is_before_it_and_is_named) {
    static const char *const CASES[][4] = {
        {"1. e4 e5 2. Nf4 Nc6", "1. e4 e5 *", "Nf4", "2. Nf4 Nc6"},
        {"e4 e5 Bb4 a6", "1. e4 e5 *", "bishop", "Bb4 a6"},
        {"e4 hello e5", "1. e4 *", "not a move", "hello e5"},
        {"1. e4 e5 2. Nf3 3. d5", "1. e4 e5 2. Nf3 *", "missing", "3. d5"},
        {"1. e4 e5 3. Nf3", "1. e4 e5 *", "missing", "3. Nf3"},
        {"e4 (d4 Ke7) e5", "1. e4 *", "Ke7", "(d4 Ke7) e5"},
        {"e4 (d4", "1. e4 *", "never closed", "(d4"},
        {"e4 ) e5", "1. e4 *", "closes no", ") e5"},
        {"e4 {open", "1. e4 *", "never closed", "{open"},
        {"(e4) d4", "*", "follows no move", "(e4) d4"},
        {"e5 e4", "*", "e5", "e5 e4"},
        {"e4 1-0 e5", "1. e4 1-0", "over", "e5"},
        {"f3 e5 g4 Qh4 a3", "1. f3 e5 2. g4 Qh4# *", "over", "a3"},
        {"e4 [White \"A\"]", "1. e4 *", "Tags", "[White \"A\"]"}};
    start_empty(f);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        run(f, COMMAND_NEW_ANALYSIS);
        enter(f, CASES[i][0]);
        assert_game(f, CASES[i][1]);
        assert_true(shows_problem(f));
        assert_status(f, CASES[i][2]);
        assert_string_equal(CASES[i][0] + f->scene.typed_fault.rest, CASES[i][3]);
    }
}

SCENARIO(the_rest_stays_in_the_field_with_the_bad_move_selected) {
    start_empty(f);
    type_text(f, "\n1. e4 e5 2. Nf4 Nc6 3. Bb5\n");
    assert_line(f, "2. Nf4 Nc6 3. Bb5");
    type_text(f, "Nf3\n");
    assert_game(f, "1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
}

SCENARIO(a_tab_without_the_field_asks_for_the_rest) {
    start_empty(f);
    run(f, COMMAND_LINES);
    type_text(f, "\ne4 e9 Nf3\n");
    assert_string_equal(offered_text(f), "e9 Nf3");
    reply_with(f, "e5 Nf3");
    assert_game(f, "1. e4 e5 2. Nf3 *");
}

SCENARIO(a_paste_that_goes_on_from_the_board_is_entered_there) {
    start_with_game(f, "1. e4 e5 *");
    paste(f, "2. Nf3 Nc6\n3. Bb5");
    assert_game(f, "1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
    paste(f, "3... a6 4. Bb9 Nf6");
    assert_string_equal(offered_text(f), "4. Bb9 Nf6");
    run(f, COMMAND_CLOSE);
    paste(f, "d4 d5");
    assert_game(f, "1. d4 d5 *");
    press_key(f, KEY_ENTER);
    paste(f, "c4 e6");
    press_key(f, KEY_ENTER);
    assert_game(f, "1. d4 d5 2. c4 e6 *");
    run(f, COMMAND_NEW_ANALYSIS);
    run_with_text(f, COMMAND_PASTE, "1. e4 e5 2. Ke3");
    assert_game(f, "1. e4 e5 *");
}

SCENARIO(a_result_is_undone_with_its_moves_and_never_replaces_another) {
    start_empty(f);
    enter(f, "e4 e5 1-0");
    run(f, COMMAND_UNDO);
    run(f, COMMAND_REDO);
    assert_game(f, "1. e4 e5 1-0");
    enter(f, "Nf3 Nc6 0-1");
    assert_status(f, "result is left");
    assert_game(f, "1. e4 e5 ( 1... e5 2. Nf3 Nc6 ) 1-0");
}

SCENARIO(a_result_given_before_the_moves_does_not_turn_them_into_variations) {
    start_empty(f);
    edit_detail(f, "Result");
    play_moves(f, "e4 e5");
    enter(f, "Nf3 Nc6 1-0");
    assert_game(f, "1. e4 e5 2. Nf3 Nc6 1-0");
    play_moves(f, "a3");
    assert_game(f, "1. e4 e5 2. Nf3 Nc6 ( 2... Nc6 3. a3 ) 1-0");
}

SCENARIO(a_game_being_played_takes_one_move_at_a_time) {
    start_app(f, (Launch){.play = "white"});
    enter(f, "e4 e5 Nf3");
    assert_true(shows_problem(f));
    assert_game(f, "*");
}

SCENARIO(any_game_comes_back_from_its_typed_moves) {
    Random random = {11};
    start_empty(f);
    for (int round = 0; round < 10; round++) {
        Position position = position_start();
        Text typed = {0};
        MoveList moves;
        for (int ply = 0; ply < 150 && (movegen_all(&position, &moves), moves.count > 0); ply++) {
            const Move move = moves.moves[random_below(&random, moves.count)];
            text_printf(&typed, "%s%s ",
                        random_below(&random, 2) ? move_number_format(&position).text : "",
                        (random_below(&random, 2) ? san_format : uci_format)(&position, move).text);
            position = position_after(&position, move);
        }
        run(f, COMMAND_NEW_ANALYSIS);
        enter(f, text_chars(&typed));
        assert_false(shows_problem(f));
        assert_true(shown_position(f)->key == position.key);
        text_free(&typed);
    }
}

SCENARIO(a_result_brings_the_form_which_is_filled_in_from_top_to_bottom) {
    start_empty(f);
    type_text(f, "\ne4 e5 1-0\n");
    assert_true(shows_page_of(f, COMMAND_DETAILS));
    type_text(f, "Ann\n1650\nBob");
    press_key(f, KEY_TAB);
    type_text(f, "\nClub night\nOslo\n14 March 2026\n3");
    assert_line(f, "2026.03.14");
    press_key(f, KEY_ESCAPE);
    assert_false(shows_page_of(f, COMMAND_DETAILS));
    const char *const tags[][2] = {{"White", "Ann"},        {"WhiteElo", "1650"}, {"Black", "Bob"},
                                   {"Event", "Club night"}, {"Site", "Oslo"},     {"BlackElo", ""},
                                   {"Date", "2026.03.14"},  {"Round", "3"}};
    for (int i = 0; i < COUNT_OF(tags); i++) {
        assert_string_equal(tag_of(f, tags[i][0]), tags[i][1]);
    }
}

SCENARIO(a_value_that_cannot_be_read_is_marked_and_changes_nothing) {
    start_with_game(f, "[White \"Ann\"][WhiteElo \"1500\"][BlackElo \"-\"] 1. e4 *");
    run(f, COMMAND_DETAILS);
    assert_false(frame_shows(f, "not a rating"));
    type_text(f, "\nstrong\n");
    assert_true(frame_shows(f, "not a rating"));
    press_key(f, KEY_ESCAPE);
    assert_status(f, "strong");
    assert_string_equal(tag_of(f, "WhiteElo"), "1500");
    assert_string_equal(tag_of(f, "White"), "Ann");
}

SCENARIO(what_is_typed_goes_to_its_own_game_when_another_is_opened_or_luft_quits) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_DETAILS);
    type_text(f, "Ann");
    send_event(f, (UiEvent){.kind = EVENT_DROP_TEXT, .text = "1. d4 *"});
    assert_null(strstr(tag_of(f, "White"), "Ann"));
    run(f, COMMAND_DETAILS);
    type_text(f, "Bob");
    send_event(f, (UiEvent){.kind = EVENT_QUIT});
    assert_string_equal(tag_of(f, "White"), "Bob");
}

static void show_ply(Fixture *f, int ply) {
    show_node(f, game_main_line_at(shown_game(f), ply));
}

SCENARIO(a_wrong_move_is_replaced_and_the_rest_is_kept) {
    start_with_game(
        f, "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. d3 Nf6 5. O-O h6 6. c3! {Plan} (6. a4) O-O 1-0");
    const Phrase before = moves_text(f);
    show_ply(f, 10);
    press_key(f, CTRL('u'));
    reply_with(f, "a4");
    assert_true(is_asking(f));
    reply_with(f, "a6");
    assert_game(f, "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. d3 Nf6 5. O-O a6 6. c3 $1 {Plan} ( 6. a4 ) "
                   "6... O-O 1-0");
    assert_shown_move(f, "a6");
    run(f, COMMAND_UNDO);
    assert_game(f, before.text);
    run(f, COMMAND_FIRST);
    assert_refused(f, COMMAND_REPLACE_MOVE);
}

SCENARIO(a_move_tried_on_the_board_replaces_the_games_and_later_ones_go_by_their_notation) {
    start_with_game(f, "1. Nf3 d5 2. Ng5 e5 *");
    run(f, COMMAND_FIRST);
    play_moves(f, "Nh3");
    run(f, COMMAND_REPLACE_MOVE);
    assert_string_equal(offered_text(f), "Nh3");
    reply_with(f, "Nh3");
    assert_game(f, "1. Nh3 d5 2. Ng5 e5 *");
}

SCENARIO(moves_that_no_longer_fit_stay_in_a_variation) {
    start_with_game(f, "1. e4 e5 2. Bc4 (2. d4) Nc6 *");
    show_ply(f, 1);
    run_with_text(f, COMMAND_REPLACE_MOVE, "c3");
    assert_game(f, "1. c3 ( 1. e4 e5 2. Bc4 ( 2. d4 ) 2... Nc6 ) 1... e5 *");
    assert_status(f, "2. Bc4 is no longer possible");
}

TEST(any_replacement_keeps_the_games_length_or_its_old_line) {
    enum { PLIES = 30 };
    Random random = {9};
    const Position start = position_start();
    for (int round = 0; round < 100; round++) {
        Game *game = game_create(&start);
        MoveList moves;
        NodeId end = NODE_ROOT;
        for (movegen_all(&start, &moves); end < PLIES && moves.count > 0;
             movegen_all(game_position(game, end), &moves)) {
            end = game_add(game, end, moves.moves[random_below(&random, moves.count)]);
        }
        const NodeId old = 1 + random_below(&random, end);
        movegen_all(game_position_before(game, old), &moves);
        const Replacement done =
            game_replace_move(game, old, moves.moves[random_below(&random, moves.count)]);
        const NodeId last = game_line_end(game, NODE_ROOT);
        const bool is_whole = done.first_lost == NODE_NONE;
        assert_true(game_is_main_line(game, done.node));
        assert_int_equal(game_node(game, last)->ply, is_whole ? end : done.first_lost - 1);
        assert_int_equal(game_attached_ancestor(game, end) == end, !is_whole);
        for (NodeId id = last; id != NODE_ROOT; id = game_node(game, id)->parent) {
            assert_true(move_is_legal(game_position_before(game, id), game_node(game, id)->move));
        }
        game_destroy(game);
    }
}

RUN_TESTS(CASE(moves_are_read_as_people_write_them),
          CASE(a_fault_keeps_what_is_before_it_and_is_named),
          CASE(the_rest_stays_in_the_field_with_the_bad_move_selected),
          CASE(a_tab_without_the_field_asks_for_the_rest),
          CASE(a_paste_that_goes_on_from_the_board_is_entered_there),
          CASE(a_result_is_undone_with_its_moves_and_never_replaces_another),
          CASE(a_result_given_before_the_moves_does_not_turn_them_into_variations),
          CASE(a_game_being_played_takes_one_move_at_a_time),
          CASE(any_game_comes_back_from_its_typed_moves),
          CASE(a_result_brings_the_form_which_is_filled_in_from_top_to_bottom),
          CASE(a_value_that_cannot_be_read_is_marked_and_changes_nothing),
          CASE(what_is_typed_goes_to_its_own_game_when_another_is_opened_or_luft_quits),
          CASE(a_wrong_move_is_replaced_and_the_rest_is_kept),
          CASE(a_move_tried_on_the_board_replaces_the_games_and_later_ones_go_by_their_notation),
          CASE(moves_that_no_longer_fit_stay_in_a_variation),
          CASE(any_replacement_keeps_the_games_length_or_its_old_line))
