// The shared commands' keys, typed names and flags, and how a key or a name finds its command.
#include "scenario.h"

enum {
    A_MOVE = NEEDS_BOARD | KEEPS_SIDE_LINE,
    A_STEP = NEEDS_BOARD | KEEPS_LINE,
    A_VIEW = IS_A_GLANCE | SHOWS_BOARD,
    ANY_TIME = IS_A_GLANCE | WORKS_OVER_QUESTION
};

static const struct {
    CommandId id;
    CommandGroup group;
    const char *key;
    unsigned flags;
} ROWS[] = {{COMMAND_MOVE, GROUP_NONE, "", A_MOVE},
            {COMMAND_TYPE, GROUP_GAME, "Enter", A_MOVE},
            {COMMAND_UNDO, GROUP_GAME, "Ctrl+Z", A_MOVE | CHANGES_THE_GAME | WORKS_OVER_QUESTION},
            {COMMAND_REDO, GROUP_GAME, "Ctrl+Y", A_MOVE | CHANGES_THE_GAME},
            {COMMAND_FIRST, GROUP_MOVES, "Home", A_STEP},
            {COMMAND_BACK, GROUP_MOVES, "Left", A_STEP},
            {COMMAND_FORWARD, GROUP_MOVES, "Right", A_STEP},
            {COMMAND_LAST, GROUP_MOVES, "End", A_STEP},
            {COMMAND_NEXT_VARIATION, GROUP_MOVES, "Down", NEEDS_BOARD},
            {COMMAND_PREVIOUS_VARIATION, GROUP_MOVES, "Up", NEEDS_BOARD},
            {COMMAND_SHOW_NODE, GROUP_NONE, "", NEEDS_BOARD},
            {COMMAND_COMMENT, GROUP_MOVES, "C", NEEDS_BOARD},
            {COMMAND_GLYPH, GROUP_MOVES, "!", NEEDS_BOARD},
            {COMMAND_PROMOTE, GROUP_MOVES, "Ctrl+Up", NEEDS_BOARD},
            {COMMAND_DELETE, GROUP_MOVES, "Delete", NEEDS_BOARD | CHANGES_THE_GAME},
            {COMMAND_DRAW_SHAPE, GROUP_NONE, "", NEEDS_BOARD},
            {COMMAND_DETAILS, GROUP_FILES, "Ctrl+I", SHOWS_BOARD},
            {COMMAND_DETAIL, GROUP_NONE, "", 0},
            {COMMAND_SAVE, GROUP_FILES, "Ctrl+S", 0},
            {COMMAND_SAVE_AS, GROUP_FILES, "Ctrl+Shift+S", 0},
            {COMMAND_ADD_TO_FILE, GROUP_FILES, "", 0},
            {COMMAND_DISCARD, GROUP_NONE, "", 0},
            {COMMAND_BROWSE, GROUP_NONE, "", 0},
            {COMMAND_COPY_PGN, GROUP_FILES, "Ctrl+C", ANY_TIME},
            {COMMAND_COPY_FEN, GROUP_FILES, "Ctrl+Shift+C", ANY_TIME},
            {COMMAND_PASTE, GROUP_FILES, "Ctrl+V", 0},
            {COMMAND_FLIP, GROUP_VIEW, "F", A_VIEW},
            {COMMAND_NEXT_OVERLAY, GROUP_VIEW, "Tab", A_VIEW},
            {COMMAND_PREVIOUS_OVERLAY, GROUP_VIEW, "Shift+Tab", A_VIEW},
            {COMMAND_INSIDE, GROUP_VIEW, "I", A_VIEW},
            {COMMAND_MOVES, GROUP_VIEW, "G", SHOWS_BOARD},
            {COMMAND_MENU, GROUP_VIEW, "M", KEEPS_MENU | KEEPS_LINE | SHOWS_BOARD},
            {COMMAND_SEARCH, GROUP_VIEW, "Ctrl+K", KEEPS_MENU | KEEPS_LINE},
            {COMMAND_SETTINGS, GROUP_GO, "Ctrl+,", 0},
            {COMMAND_HELP, GROUP_GO, "?", 0},
            {COMMAND_HELP_TOPIC, GROUP_NONE, "", 0},
            {COMMAND_FULL_SCREEN, GROUP_VIEW, "F11", ANY_TIME},
            {COMMAND_CLOSE, GROUP_VIEW, "Esc",
             KEEPS_QUESTION | KEEPS_LINE | KEEPS_MENU | WORKS_OVER_QUESTION},
            {COMMAND_QUIT, GROUP_VIEW, "Ctrl+Q", ANY_TIME},
            {COMMAND_SET, GROUP_NONE, "", IS_A_GLANCE},
            {COMMAND_MUTE, GROUP_VIEW, "Ctrl+Shift+M", IS_A_GLANCE},
            {COMMAND_BLINDFOLD, GROUP_VIEW, "Ctrl+B", IS_A_GLANCE},
            {COMMAND_ZOOM_IN, GROUP_VIEW, "Ctrl+Plus", ANY_TIME | KEEPS_MENU},
            {COMMAND_ZOOM_OUT, GROUP_VIEW, "Ctrl+Minus", ANY_TIME | KEEPS_MENU},
            {COMMAND_ZOOM_RESET, GROUP_VIEW, "Ctrl+0", ANY_TIME | KEEPS_MENU},
            {COMMAND_PIECE_FOLDER, GROUP_VIEW, "", 0},
            {COMMAND_BOOK, GROUP_FILES, "", 0},
            {COMMAND_TABLEBASES, GROUP_FILES, "", 0},
            {COMMAND_PLAYER_NAME, GROUP_COACH, "", 0}};

// What each flag does is tested in services/test_stage_alone.c and with the keyboard.
TEST(each_shared_command_has_its_group_its_key_and_its_flags) {
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        const Command *row = command_info(ROWS[i].id);
        assert_string_equal(
            phrase("%s: %d %s %x", row->label, row->group, key_name(row->key).text, row->flags)
                .text,
            phrase("%s: %d %s %x", row->label, ROWS[i].group, ROWS[i].key, ROWS[i].flags).text);
    }
    assert_null(command_info(COMMAND_OPEN_IN_PLAY));
}

TEST(the_other_keys_and_the_groups_have_names) {
    assert_string_equal(key_name(' ').text, "Space");
    assert_string_equal(key_name(KEY_PAGE_UP).text, "Page Up");
    assert_string_equal(key_name(KEY_PAGE_DOWN).text, "Page Down");
    assert_string_equal(key_name(KEY_BACKSPACE).text, "Backspace");
    assert_string_equal(key_name(KEY_F6).text, "F6");
    Phrase groups = {0};
    for (CommandGroup group = GROUP_GO; group < GROUP_COUNT; group++) {
        phrase_add(&groups, "%s/", command_group_name(group));
    }
    assert_string_equal(groups.text, "Go to/Game/Moves/Files/Coach/View/");
}

TEST(a_typed_name_finds_its_command_in_any_case) {
    static const struct {
        const char *name;
        CommandId id;
    } CASES[] = {{"undo", COMMAND_UNDO},    {"REDO", COMMAND_REDO},    {"comment", COMMAND_COMMENT},
                 {"save", COMMAND_SAVE_AS}, {"pgn", COMMAND_COPY_PGN}, {"fen", COMMAND_COPY_FEN},
                 {"flip", COMMAND_FLIP},    {"help", COMMAND_HELP},    {"Quit", COMMAND_QUIT},
                 {"qui", COMMAND_NONE},     {"", COMMAND_NONE}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(command_named(str_view(CASES[i].name)), CASES[i].id);
    }
}

TEST(either_key_finds_a_command_while_it_is_enabled) {
    for (CommandId id = 0; id < COMMAND_COUNT; id++) {
        const Command *row = command_info(id);
        for (int i = 0; row != NULL && i < 2; i++) {
            const Key key = i == 0 ? row->key : row->other_key;
            bool enabled[COMMAND_COUNT] = {0};
            assert_int_equal(command_for_key(enabled, key), COMMAND_NONE);
            enabled[id] = true;
            assert_int_equal(command_for_key(enabled, key), key != KEY_NONE ? id : COMMAND_NONE);
        }
    }
}

TEST(actions_that_differ_in_any_part_but_their_text_are_not_equal) {
    const Action actions[] = {action_of(COMMAND_SAVE),
                              action_of(COMMAND_HELP),
                              action_at(COMMAND_HELP, 0),
                              action_at(COMMAND_HELP, 1),
                              action_squares(COMMAND_PREMOVE, 0, 0),
                              action_squares(COMMAND_PREMOVE, 0, 1),
                              action_squares(COMMAND_PREMOVE, 1, 0),
                              action_clock(0, 0),
                              action_clock(0, 1),
                              action_clock(1, 0),
                              action_comment(0, SLOT_COMMENT),
                              action_comment(0, SLOT_COUNT - 1),
                              action_comment(1, SLOT_COMMENT),
                              action_draw((Drawing){0, 0, 'G'}),
                              action_draw((Drawing){0, 0, 'R'}),
                              action_draw((Drawing){0, 1, 'G'}),
                              action_draw((Drawing){1, 0, 'G'}),
                              action_play_line(0, 0),
                              action_play_line(0, 1),
                              action_play_line(1, 0),
                              action_save(COMMAND_SAVE, (SaveOptions){0}),
                              action_save(COMMAND_SAVE, (SaveOptions){.document = 1}),
                              action_save(COMMAND_SAVE, (SaveOptions){.choice = SAVE_APPEND}),
                              action_save(COMMAND_SAVE, (SaveOptions){.may_convert = true}),
                              action_save(COMMAND_SAVE, (SaveOptions){.is_read_rightly = true})};
    for (int a = 0; a < COUNT_OF(actions); a++) {
        for (int b = 0; b < COUNT_OF(actions); b++) {
            assert_int_equal(action_equals(actions[a], with_text(actions[b], "text")), a == b);
        }
    }
}

RUN_TESTS(CASE(each_shared_command_has_its_group_its_key_and_its_flags),
          CASE(the_other_keys_and_the_groups_have_names),
          CASE(a_typed_name_finds_its_command_in_any_case),
          CASE(either_key_finds_a_command_while_it_is_enabled),
          CASE(actions_that_differ_in_any_part_but_their_text_are_not_equal))
