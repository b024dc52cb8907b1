// Typing, stepping, annotating and a game's details, at their edges.
#include "scenario.h"

#include "game/glyph.h"

static void set_detail(Fixture *f, const char *tag, const char *text) {
    edit_detail(f, tag);
    reply_with(f, text);
}

SCENARIO(a_typed_text_that_is_not_played_says_why) {
    start_app(f, (Launch){.play = "white"});
    run(f, COMMAND_TYPE);
    reply_with(f, "  ");
    assert_false(shows_problem(f) || is_asking(f));
    run_with_text(f, COMMAND_TYPE, " hello ");
    assert_status(f, "“hello” is not a move");
    run_with_text(f, COMMAND_TYPE, "Nf6");
    assert_true(shows_problem(f));
    assert_null(strstr(status_of(f).text, "Try one"));
    run_with_text(f, COMMAND_TYPE, "e4");
    run_with_text(f, COMMAND_TYPE, "e5");
    assert_status(f, "not your move");
    assert_game(f, "1. e4 *");
    run_with_text(f, COMMAND_PASTE, "1. f3 e5 2. g4 Qh4# 0-1");
    run_with_text(f, COMMAND_TYPE, "a3");
    assert_status(f, "over");
    run(f, COMMAND_BACK);
    run_with_text(f, COMMAND_TYPE, "d5");
    assert_shown_move(f, "d5");
    assert_announced(f, "d5");
}

SCENARIO(in_play_steps_stop_at_the_present_and_only_undone_moves_can_be_deleted) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4 e5 Nf3");
    run(f, COMMAND_UNDO);
    assert_refused(f, COMMAND_FORWARD);
    assert_refused(f, COMMAND_DELETE);
    run(f, COMMAND_FIRST);
    run(f, COMMAND_FORWARD);
    assert_refused(f, COMMAND_DELETE);
    run(f, COMMAND_LAST);
    assert_shown_move(f, "e5");
    const NodeId undone = game_node(shown_game(f), shown_node(f))->first_child;
    show_node(f, undone);
    run(f, COMMAND_LAST);
    assert_shown_move(f, "e5");
    play_moves(f, "Bc4");
    show_node(f, undone);
    assert_refused(f, COMMAND_PROMOTE);
    run_action(f, action_confirmed(COMMAND_DELETE));
    assert_game(f, "1. e4 e5 2. Bc4 *");
    assert_true(is_playing(f));
}

SCENARIO(nothing_steps_or_annotates_under_the_editor_or_before_the_first_move) {
    start_with_game(f, "1. e4 e5 ( 1... c5 ) 2. Nf3 *");
    run(f, COMMAND_BACK);
    run(f, COMMAND_EDIT);
    const CommandId refused[] = {COMMAND_BACK,  COMMAND_FORWARD, COMMAND_NEXT_VARIATION,
                                 COMMAND_GLYPH, COMMAND_PROMOTE, COMMAND_DELETE};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_refused(f, refused[i]);
    }
    run(f, COMMAND_CLOSE);
    run(f, COMMAND_FIRST);
    assert_refused(f, COMMAND_NEXT_VARIATION);
    assert_refused(f, COMMAND_PROMOTE);
    play_moves(f, "e4");
    run(f, COMMAND_UNDO);
    assert_int_equal(shown_ply(f), 0);
    run(f, COMMAND_REDO);
    assert_shown_move(f, "e4");
}

SCENARIO(delete_asks_about_a_comment_or_a_move_of_the_main_line) {
    start_with_game(f, "1. e4 e5 ( 1... c5 {Sharp} ) *");
    const char *const moves[] = {"e5", "c5"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        assert_shown_move(f, moves[i]);
        run(f, COMMAND_DELETE);
        choose(f, "keep");
        assert_game(f, "1. e4 e5 ( 1... c5 {Sharp} ) *");
        run(f, COMMAND_NEXT_VARIATION);
    }
}

SCENARIO(a_mark_is_given_directly_and_undo_and_redo_say_what_they_did) {
    start_with_game(f, "1. e4 *");
    run_action(f, action_at(COMMAND_GLYPH, GLYPH_INACCURACY));
    assert_game(f, "1. e4 $6 *");
    run_action(f, action_at(COMMAND_GLYPH, 0));
    assert_game(f, "1. e4 *");
    run(f, COMMAND_UNDO);
    assert_announced(f, "undone");
    run(f, COMMAND_REDO);
    assert_announced(f, "back");
}

SCENARIO(a_comments_question_says_where_it_goes_and_one_for_no_move_is_dropped) {
    static const char *const WORDS[SLOT_COUNT] = {"this move", "before", "after"};
    start_with_game(f, "1. e4 *");
    for (CommentSlot slot = 0; slot < SLOT_COUNT; slot++) {
        run_action(f, action_comment(shown_node(f), slot));
        assert_contains(f->scene.prompt->title.text, WORDS[slot]);
    }
    run_action(f, action_comment(NODE_ROOT, SLOT_COMMENT));
    assert_contains(f->scene.prompt->title.text, "game");
    run_action(f, action_comment(game_node_count(shown_game(f)), SLOT_COMMENT));
    assert_false(is_asking(f));
}

SCENARIO(a_detail_is_tidied_or_asked_for_again) {
    static const struct {
        const char *tag;
        const char *typed;
        const char *stored;
        const char *refusal;
    } CASES[] = {{"WhiteElo", " 4000 ", "4000", NULL},
                 {"WhiteElo", "4001", "4000", "rating"},
                 {"WhiteElo", "", "", NULL},
                 {"BlackElo", "0", "0", NULL},
                 {"BlackElo", "-1", "0", "rating"},
                 {"Date", "14 March 2026", "2026.03.14", NULL},
                 {"Date", "3/4/2026", "2026.03.14", "year first"},
                 {"Date", "soon", "2026.03.14", "not a date"},
                 {"Event", "14 March 2026", "14 March 2026", NULL},
                 {"White", " Ann ", "Ann", NULL},
                 {"Black", "Bob", "Bob", NULL},
                 {"Round", "last", "last", NULL}};
    start_with_game(f, "[Site \"?\"][Date \"????.??.??\"] 1. e4 *");
    edit_detail(f, "Date");
    assert_string_equal(offered_text(f), "");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        set_detail(f, CASES[i].tag, CASES[i].typed);
        assert_string_equal(tag_of(f, CASES[i].tag), CASES[i].stored);
        assert_int_equal(is_asking(f), CASES[i].refusal != NULL);
        if (is_asking(f)) {
            assert_contains(f->scene.prompt->title.text, CASES[i].refusal);
            assert_string_equal(offered_text(f), CASES[i].typed);
        }
    }
    set_detail(f, "Date", "");
    assert_false(is_asking(f));
    assert_null(strstr(tag_of(f, "Date"), "2026"));
}

SCENARIO(the_results_come_in_turn_and_drop_the_reason_for_the_old_one) {
    start_with_game(f, "[Termination \"time forfeit\"][LuftEnding \"time\"] 1. e4 1-0");
    const char *const results[] = {"0-1", "1/2-1/2", "*", "1-0"};
    for (int i = 0; i < COUNT_OF(results); i++) {
        edit_detail(f, "Result");
        assert_string_equal(tag_of(f, "Result"), results[i]);
    }
    assert_string_equal(tag_of(f, "Termination"), "");
    assert_string_equal(tag_of(f, "LuftEnding"), "");
    assert_false(is_assisted(f));
}

SCENARIO(a_result_given_by_hand_ends_a_game_between_people_and_is_never_rated) {
    start_app(f, (Launch){.play = "both"});
    set_detail(f, "White", "Ann");
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    play_moves(f, "e4");
    assert_int_equal(f->scene.listed.your_sides, 1U << WHITE | 1U << BLACK);
    edit_detail(f, "Result");
    assert_string_equal(tag_of(f, "Result"), "1-0");
    assert_true(is_assisted(f) && !is_playing(f));
    assert_int_equal(f->scene.listed.your_sides, 1U << WHITE);
}

SCENARIO(a_finished_game_is_no_longer_played_once_its_main_line_is_edited) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "f3 e5 g4 Qh4");
    assert_int_equal(f->scene.listed.kind, ACTIVITY_PLAY);
    run_action(f, action_confirmed(COMMAND_DELETE));
    assert_int_equal(f->scene.listed.kind, ACTIVITY_ANALYSIS);
}

SCENARIO(the_opening_is_that_of_the_move_on_show_or_the_last_one_named) {
    start_with_game(f, "1. e4 c5 2. h4 h5 3. Rh3 *");
    assert_true(str_starts_with(f->scene.listed.opening->name, "Sicilian"));
    run(f, COMMAND_FIRST);
    assert_null(f->scene.listed.opening);
}

SCENARIO(a_review_asks_luft_for_the_same_search_wherever_it_runs) {
    start_app(f, (Launch){0});
    put_file(&f->folder, "config/settings.txt", str_view("tablebases = tables\nhash = 64\n"));
    restart_app(f);
    uint64_t earlier = 0;
    for (int i = 0; i < 2; i++) {
        run_with_text(f, COMMAND_PASTE, "1. f3 e5 2. g4 a6 *");
        run(f, COMMAND_REVIEW);
        const AiRequest *request = last_request(f);
        const SearchLimits limits = search_limits_around(REVIEW_NODES);
        assert_int_equal(request->limits.soft_nodes, limits.soft_nodes);
        assert_int_equal(request->hash_mib, review_hash_mib(REVIEW_NODES));
        assert_string_equal(request->tablebases.text, "tables");
        assert_true(request->game_number > earlier);
        earlier = request->game_number;
    }
    f->most_nodes = 500;
    uint64_t most = 0;
    do {
        if (waiting_ai(f) != NULL && last_request(f)->limits.soft_nodes > most) {
            most = last_request(f)->limits.soft_nodes;
        }
    } while (fixture_think(f));
    assert_int_equal(most,
                     search_limits_around((uint64_t)REVIEW_NODES * REVIEW_SECOND_LOOK).soft_nodes);
}

SCENARIO(a_reviewed_game_is_filed_under_its_openings_family) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    run_with_text(f, COMMAND_PASTE,
                  "[Black \"Ann\"] 1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 1-0");
    assert_true(str_contains_nocase(f->scene.listed.opening->name, str_view(":")));
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    const GameSummary game = studied_game(f, 0);
    assert_contains(game.opening, "Sicilian");
    assert_null(strchr(game.opening, ':'));
}

SCENARIO(a_finished_game_is_no_longer_played_once_another_line_is_promoted) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4");
    const NodeId undone = shown_node(f);
    run(f, COMMAND_UNDO);
    play_moves(f, "f3 e5 g4 Qh4");
    show_node(f, undone);
    assert_int_equal(f->scene.listed.kind, ACTIVITY_PLAY);
    run(f, COMMAND_PROMOTE);
    assert_int_equal(f->scene.listed.kind, ACTIVITY_ANALYSIS);
}

RUN_TESTS(CASE(a_typed_text_that_is_not_played_says_why),
          CASE(in_play_steps_stop_at_the_present_and_only_undone_moves_can_be_deleted),
          CASE(nothing_steps_or_annotates_under_the_editor_or_before_the_first_move),
          CASE(delete_asks_about_a_comment_or_a_move_of_the_main_line),
          CASE(a_mark_is_given_directly_and_undo_and_redo_say_what_they_did),
          CASE(a_comments_question_says_where_it_goes_and_one_for_no_move_is_dropped),
          CASE(a_detail_is_tidied_or_asked_for_again),
          CASE(the_results_come_in_turn_and_drop_the_reason_for_the_old_one),
          CASE(a_result_given_by_hand_ends_a_game_between_people_and_is_never_rated),
          CASE(a_finished_game_is_no_longer_played_once_its_main_line_is_edited),
          CASE(the_opening_is_that_of_the_move_on_show_or_the_last_one_named),
          CASE(a_review_asks_luft_for_the_same_search_wherever_it_runs),
          CASE(a_reviewed_game_is_filed_under_its_openings_family),
          CASE(a_finished_game_is_no_longer_played_once_another_line_is_promoted))
