// The undo stack, alone and behind Ctrl+Z and Ctrl+Y.
#include "scenario.h"

#include "game/glyph.h"

enum { SEEDS = 60, EDITS_IN_A_RUN = 40, MOST_EDITS = 200 };

#define WITH_VARIATIONS "1. e4 {Best by test} e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 Nc6"
#define NO_MOVES "[Event \"Empty\"] *"

typedef struct {
    Text pgn;
    NodeId shown;
} State;

static State state_of(const MoveKeeper *keeper) {
    State state = {.shown = keeper_shown(keeper)};
    pgn_write(keeper_game(keeper), &state.pgn);
    return state;
}

static void assert_state(const MoveKeeper *keeper, const State *expected) {
    State actual = state_of(keeper);
    assert_string_equal(text_chars(&actual.pgn), text_chars(&expected->pgn));
    assert_int_equal(actual.shown, expected->shown);
    text_free(&actual.pgn);
}

static MoveKeeper *keeper_for(const char *pgn) {
    return keeper_create(game_of(pgn), 1);
}

static void try_move(MoveKeeper *keeper, const char *move) {
    keeper_try_move(keeper, move_of(keeper_position(keeper), move));
}

static void write_comment(MoveKeeper *keeper, const char *text) {
    keeper_set_comment(keeper, keeper_shown(keeper), SLOT_COMMENT, str_view(text));
}

static int undo_all(MoveKeeper *keeper) {
    int steps = 0;
    for (; keeper_can_undo_edit(keeper); steps++) {
        keeper_undo_edit(keeper);
    }
    return steps;
}

static int pick(Random *random, int count) {
    return (int)(random_next(random) % (uint64_t)count);
}

// Returns whether that was a step of undo. Following a move that the game has already is none.
static bool try_random_move(MoveKeeper *keeper, Random *random) {
    const int nodes = game_node_count(keeper_game(keeper));
    const Move move = random_legal_move(keeper_position(keeper), random);
    if (move != MOVE_NONE) {
        keeper_try_move(keeper, move);
    }
    return game_node_count(keeper_game(keeper)) > nodes;
}

static bool edit_at_random(MoveKeeper *keeper, Random *random, int step) {
    const bool had_edits = keeper_can_undo_edit(keeper);
    const int kind = pick(random, 8);
    if (kind == 0) {
        write_comment(keeper, phrase("Note %d", step).text);
        return true;
    }
    if (kind == 1 && had_edits) {
        keeper_toggle_drawing(keeper, (Drawing){.from = pick(random, 64), .to = 0, .color = 'G'});
        return true;
    }
    if (kind > 4 || keeper_shown(keeper) == NODE_ROOT) {
        return try_random_move(keeper, random);
    }
    if (kind == 2) {
        keeper_delete(keeper);
    } else if (kind == 3) {
        keeper_promote(keeper);
    } else {
        keeper_set_judgement(keeper, pick(random, GLYPH_INACCURACY + 1));
    }
    return true;
}

// Undo shows the node that was edited. Redo shows the one that was on show at the undo, which is
// where the next edit was made.
static void check_a_run(const char *pgn, uint64_t seed) {
    Random random = random_from_pair(seed, 0);
    MoveKeeper *keeper = keeper_for(pgn);
    State states[EDITS_IN_A_RUN + 1];
    int count = 0;
    while (count < EDITS_IN_A_RUN) {
        keeper_show(keeper, pick(&random, game_node_count(keeper_game(keeper))));
        states[count] = state_of(keeper);
        if (edit_at_random(keeper, &random, count)) {
            count++;
        } else {
            text_free(&states[count].pgn);
        }
    }
    states[count] = state_of(keeper);
    for (int i = count - 1; i >= 0; i--) {
        keeper_undo_edit(keeper);
        assert_state(keeper, &states[i]);
    }
    assert_false(keeper_can_undo_edit(keeper));
    for (int i = 1; i <= count; i++) {
        keeper_redo_edit(keeper);
        assert_state(keeper, &states[i]);
    }
    assert_false(keeper_can_redo_edit(keeper));
    for (int i = 0; i <= count; i++) {
        text_free(&states[i].pgn);
    }
    keeper_destroy(keeper);
}

TEST(any_run_of_edits_is_undone_and_redone_exactly) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        check_a_run(WITH_VARIATIONS " *", seed);
        check_a_run(WITH_VARIATIONS " 1-0", seed);
    }
}

TEST(a_new_edit_ends_redo_and_a_played_move_ends_both) {
    MoveKeeper *keeper = keeper_for(NO_MOVES);
    write_comment(keeper, "One");
    keeper_undo_edit(keeper);
    write_comment(keeper, "Two");
    assert_false(keeper_can_redo_edit(keeper));
    write_comment(keeper, "Three");
    keeper_undo_edit(keeper);
    keeper_play(keeper, move_of(keeper_position(keeper), "e4"));
    assert_false(keeper_can_undo_edit(keeper) || keeper_can_redo_edit(keeper));
    assert_true(keeper_shows_the_present(keeper));
    assert_string_equal(movetext_of(keeper_game(keeper)).text, "{Two} 1. e4 *");
    keeper_destroy(keeper);
}

TEST(what_changes_nothing_and_a_first_arrow_are_no_steps_of_undo) {
    MoveKeeper *keeper = keeper_for(WITH_VARIATIONS " *");
    try_move(keeper, "e4");
    write_comment(keeper, "Best by test");
    keeper_toggle_drawing(keeper, (Drawing){.from = 0, .to = 8, .color = 'G'});
    assert_false(keeper_can_undo_edit(keeper));
    keeper_destroy(keeper);
}

TEST(undo_leaves_the_tags_alone_and_a_deleted_move_cannot_be_shown) {
    MoveKeeper *keeper = keeper_for("1. e4 e5 *");
    const NodeId last = game_line_end(keeper_game(keeper), NODE_ROOT);
    try_move(keeper, "e4");
    keeper_delete(keeper);
    keeper_show(keeper, last);
    keeper_show(keeper, game_node_count(keeper_game(keeper)));
    assert_int_equal(keeper_shown(keeper), NODE_ROOT);
    game_set_tag(keeper_record(keeper), "White", "Anna");
    keeper_undo_edit(keeper);
    assert_string_equal(game_tag(keeper_game(keeper), "White"), "Anna");
    keeper_show(keeper, last);
    assert_int_equal(keeper_shown(keeper), last);
    keeper_destroy(keeper);
}

TEST(moves_tried_after_the_result_stay_out_of_the_game) {
    MoveKeeper *keeper = keeper_for("1. e4 e5 1-0");
    const NodeId last = game_line_end(keeper_game(keeper), NODE_ROOT);
    const char *const tries[] = {"Nf3", "Bc4", "Nf3"};
    for (int i = 0; i < COUNT_OF(tries); i++) {
        keeper_show(keeper, last);
        try_move(keeper, tries[i]);
    }
    assert_string_equal(movetext_of(keeper_game(keeper)).text,
                        "1. e4 e5 ( 1... e5 2. Nf3 ( 2. Bc4 ) ) 1-0");
    assert_int_equal(undo_all(keeper), 2);
    keeper_destroy(keeper);
}

TEST(only_the_newest_edits_are_remembered) {
    MoveKeeper *keeper = keeper_for(NO_MOVES);
    for (int i = 1; i <= MOST_EDITS + 7; i++) {
        write_comment(keeper, phrase("%d", i).text);
    }
    assert_int_equal(undo_all(keeper), MOST_EDITS);
    assert_string_equal(movetext_of(keeper_game(keeper)).text, "{7} *");
    keeper_destroy(keeper);
}

static int steps_remembered_with(int nodes) {
    Game *game = game_of(NO_MOVES);
    const Move move = move_of(game_position(game, NODE_ROOT), "e4");
    NodeId node = game_add(game, NODE_ROOT, move);
    Random random = random_from_pair(1, 1);
    while (game_node_count(game) < nodes) {
        const Move next = random_legal_move(game_position(game, node), &random);
        const bool starts_over = next == MOVE_NONE || game_node(game, node)->ply >= 200;
        node = starts_over ? game_add(game, NODE_ROOT, move) : game_add(game, node, next);
    }
    MoveKeeper *keeper = keeper_create(game, 1);
    for (int i = 0; i < 6; i++) {
        write_comment(keeper, phrase("%d", i).text);
    }
    const int steps = undo_all(keeper);
    keeper_destroy(keeper);
    return steps;
}

TEST(a_huge_tree_has_fewer_steps_but_always_one) {
    assert_int_equal(steps_remembered_with(50000), 4);
    assert_int_equal(steps_remembered_with(200001), 1);
}

// The edit has just been made.
static void assert_keys_undo_it(Fixture *f, const char *before, const char *after) {
    assert_game(f, after);
    press_key(f, CTRL('z'));
    assert_game(f, before);
    press_key(f, CTRL('y'));
    assert_game(f, after);
}

SCENARIO(in_analyse_the_keys_undo_and_redo_each_kind_of_edit) {
    start_with_game(f, "1. e4 e5 *");
    run(f, COMMAND_BACK);
    play_moves(f, "c5");
    assert_keys_undo_it(f, "1. e4 e5 *", "1. e4 e5 ( 1... c5 ) *");
    run(f, COMMAND_PROMOTE);
    assert_keys_undo_it(f, "1. e4 e5 ( 1... c5 ) *", "1. e4 c5 ( 1... e5 ) *");
    run_with_text(f, COMMAND_COMMENT, "Sharp");
    assert_keys_undo_it(f, "1. e4 c5 ( 1... e5 ) *", "1. e4 c5 {Sharp} ( 1... e5 ) *");
    run_action(f, action_confirmed(COMMAND_DELETE));
    assert_keys_undo_it(f, "1. e4 c5 {Sharp} ( 1... e5 ) *", "1. e4 e5 *");
    press_key(f, CTRL('z'));
    assert_shown_move(f, "c5");
    assert_file_holds(only_game(f).text, "Sharp");
}

SCENARIO(in_play_a_comment_is_undone_before_any_move_is_taken_back) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 e5");
    run_with_text(f, COMMAND_COMMENT, "Solid");
    assert_keys_undo_it(f, "1. e4 e5 *", "1. e4 e5 {Solid} *");
    press_key(f, CTRL('z'));
    assert_shown_move(f, "e5");
    assert_false(is_assisted(f));
    press_key(f, CTRL('z'));
    assert_board(f, START_FEN);
    assert_true(is_assisted(f));
}

SCENARIO(in_play_the_keys_undo_deleting_and_promoting_after_the_end) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "f3 e5 g4 Qh4");
    run(f, COMMAND_BACK);
    play_moves(f, "d5");
    const Phrase tried = moves_text(f);
    run(f, COMMAND_PROMOTE);
    const Phrase promoted = moves_text(f);
    assert_contains(promoted.text, "d5 ( 2... Qh4# )");
    assert_keys_undo_it(f, tried.text, promoted.text);
    press_key(f, CTRL('z'));
    run(f, COMMAND_DELETE);
    assert_keys_undo_it(f, tried.text, "1. f3 e5 2. g4 Qh4# 0-1");
    assert_true(is_at(f, DESTINATION_PLAY));
}

RUN_TESTS(CASE(any_run_of_edits_is_undone_and_redone_exactly),
          CASE(a_new_edit_ends_redo_and_a_played_move_ends_both),
          CASE(what_changes_nothing_and_a_first_arrow_are_no_steps_of_undo),
          CASE(undo_leaves_the_tags_alone_and_a_deleted_move_cannot_be_shown),
          CASE(moves_tried_after_the_result_stay_out_of_the_game),
          CASE(only_the_newest_edits_are_remembered),
          CASE(a_huge_tree_has_fewer_steps_but_always_one),
          CASE(in_analyse_the_keys_undo_and_redo_each_kind_of_edit),
          CASE(in_play_a_comment_is_undone_before_any_move_is_taken_back),
          CASE(in_play_the_keys_undo_deleting_and_promoting_after_the_end))
