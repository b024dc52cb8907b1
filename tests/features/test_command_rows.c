// The keys, words and lists by which the features' commands are reached, and where they work.
#include "scenario.h"

#define THREE_SLIPS "[FEN \"" BEFORE_FOOLS_MATE "\"] 2. g4 Nc6 3. a3 Qh4# 0-1"

TEST(each_command_keeps_its_key_its_word_and_its_list) {
    static const struct {
        CommandId id;
        CommandGroup group;
        Key key;
        const char *name;
    } ROWS[] = {
        {COMMAND_GO_PLAY, GROUP_GO, CTRL('1'), NULL},
        {COMMAND_GO_LEARN, GROUP_GO, CTRL('2'), NULL},
        {COMMAND_GO_TRAIN, GROUP_GO, CTRL('3'), NULL},
        {COMMAND_GO_ANALYSE, GROUP_GO, CTRL('4'), NULL},
        {COMMAND_GO_LIBRARY, GROUP_GO, CTRL('5'), NULL},
        {COMMAND_PROGRESS, GROUP_GO, CTRL('6'), NULL},
        {COMMAND_PROGRESS, GROUP_GO, CTRL('h'), NULL},
        {COMMAND_NEW, GROUP_GAME, CTRL('n'), "new"},
        {COMMAND_DRAW, GROUP_GAME, CTRL('d'), "draw"},
        {COMMAND_RESIGN, GROUP_GAME, CTRL('r'), "resign"},
        {COMMAND_PAUSE, GROUP_GAME, 'p', "pause"},
        {COMMAND_MOVE_NOW, GROUP_GAME, CTRL('m'), NULL},
        {COMMAND_SWITCH_SIDES, GROUP_GAME, KEY_NONE, "switch"},
        {COMMAND_REMATCH, GROUP_GAME, KEY_NONE, "rematch"},
        {COMMAND_PLAY_FROM_HERE, GROUP_GAME, KEY_NONE, NULL},
        {COMMAND_CHESS960, GROUP_GAME, KEY_NONE, NULL},
        {COMMAND_NEW_ANALYSIS, GROUP_GAME, KEY_NONE, NULL},
        {COMMAND_EDIT, GROUP_GAME, CTRL('e'), NULL},
        {COMMAND_OPEN, GROUP_FILES, CTRL('o'), NULL},
        {COMMAND_MY_GAMES, GROUP_FILES, CTRL('g'), NULL},
        {COMMAND_LIST, GROUP_FILES, CTRL('l'), NULL},
        {COMMAND_LIST_FILE, GROUP_FILES, KEY_NONE, NULL},
        {COMMAND_READ_AS, GROUP_FILES, KEY_NONE, NULL},
        {COMMAND_RATING, GROUP_COACH, KEY_NONE, NULL},
        {COMMAND_HINT, GROUP_COACH, 'h', "hint"},
        {COMMAND_THREATS, GROUP_COACH, 'x', "threats"},
        {COMMAND_LINES, GROUP_COACH, 'l', NULL},
        {COMMAND_PLAY_BEST, GROUP_COACH, ' ', NULL},
        {COMMAND_REVIEW, GROUP_COACH, 'r', "review"},
        {COMMAND_NEXT_MISTAKE, GROUP_COACH, ']', NULL},
        {COMMAND_PREVIOUS_MISTAKE, GROUP_COACH, '[', NULL},
        {COMMAND_SHOW_LINE, GROUP_COACH, 's', NULL},
        {COMMAND_TRY_AGAIN, GROUP_COACH, 't', NULL},
        {COMMAND_PRACTISE, GROUP_COACH, CTRL('p'), NULL},
        {COMMAND_NEXT_EXERCISE, GROUP_COACH, 'n', NULL},
        {COMMAND_RETRY_EXERCISE, GROUP_COACH, 't', NULL},
        {COMMAND_SHOW_ANSWER, GROUP_COACH, 'a', NULL},
        {COMMAND_ENGINES, GROUP_VIEW, KEY_NONE, NULL},
    };
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        bool enabled[COMMAND_COUNT] = {0};
        enabled[ROWS[i].id] = true;
        assert_int_equal(command_info(ROWS[i].id)->group, ROWS[i].group);
        if (ROWS[i].key != KEY_NONE) {
            assert_int_equal(command_for_key(enabled, ROWS[i].key), ROWS[i].id);
        }
        if (ROWS[i].name != NULL) {
            assert_int_equal(command_named(str_view(ROWS[i].name)), ROWS[i].id);
        }
    }
}

static void start_at_a_mistake(Fixture *f) {
    start_with_game(f, THREE_SLIPS);
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
}

SCENARIO(away_from_the_board_a_command_either_waits_for_it_or_brings_it_back) {
    const CommandId waiting[] = {COMMAND_HINT, COMMAND_THREATS, COMMAND_SHOW_LINE,
                                 COMMAND_TRY_AGAIN};
    const CommandId bringing[] = {COMMAND_NEXT_MISTAKE, COMMAND_PREVIOUS_MISTAKE, COMMAND_REVIEW,
                                  COMMAND_LINES,        COMMAND_INSIDE_TOGGLE,    COMMAND_EDIT};
    start_at_a_mistake(f);
    for (int i = 0; i < COUNT_OF(waiting); i++) {
        assert_true(is_enabled(f, waiting[i]));
        run(f, COMMAND_PROGRESS);
        assert_refused(f, waiting[i]);
        run(f, COMMAND_GO_ANALYSE);
    }
    for (int i = 0; i < COUNT_OF(bringing); i++) {
        run(f, COMMAND_PROGRESS);
        run(f, bringing[i]);
        assert_true(is_at(f, DESTINATION_ANALYSE));
    }
}

SCENARIO(a_line_on_show_outlasts_a_glance_and_can_be_played_from) {
    start_at_a_mistake(f);
    run(f, COMMAND_NEXT_MISTAKE);
    const Phrase in_the_game = shown_fen(f);
    run(f, COMMAND_SHOW_LINE);
    const Phrase in_the_line = shown_fen(f);
    assert_string_not_equal(in_the_line.text, in_the_game.text);
    toggle_piece_worth(f);
    assert_board(f, in_the_line.text);
    run(f, COMMAND_PLAY_FROM_HERE);
    assert_true(shows_welcome(f));
    assert_board(f, in_the_line.text);
}

SCENARIO(an_exercise_and_the_editor_take_commands_only_while_they_are_in_view) {
    const CommandId on_a_card[] = {COMMAND_NEXT_EXERCISE, COMMAND_RETRY_EXERCISE,
                                   COMMAND_SHOW_ANSWER, COMMAND_STOP_PRACTICE};
    start_at_a_mistake(f);
    assert_refused(f, COMMAND_PRACTISE_AHEAD);
    run(f, COMMAND_TRY_AGAIN);
    assert_refused(f, COMMAND_REVIEW);
    play_moves(f, "g4");
    for (int i = 0; i < COUNT_OF(on_a_card); i++) {
        assert_true(is_enabled(f, on_a_card[i]));
        run(f, COMMAND_GO_ANALYSE);
        assert_refused(f, on_a_card[i]);
        run(f, COMMAND_GO_TRAIN);
    }
    run(f, COMMAND_EDIT);
    assert_true(is_at(f, DESTINATION_ANALYSE) && shows_editor(f));
    assert_refused(f, COMMAND_NEXT_MISTAKE);
    run(f, COMMAND_PROGRESS);
    assert_refused(f, COMMAND_EDIT_RUB_OUT);
    assert_refused(f, COMMAND_EDIT_DONE);
}

RUN_TESTS(CASE(each_command_keeps_its_key_its_word_and_its_list),
          CASE(away_from_the_board_a_command_either_waits_for_it_or_brings_it_back),
          CASE(a_line_on_show_outlasts_a_glance_and_can_be_played_from),
          CASE(an_exercise_and_the_editor_take_commands_only_while_they_are_in_view))
