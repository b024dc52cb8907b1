// "⋯", the menu of a move, and the search for commands.
#include "scenario.h"

static const char GAME[] = "1. e4 e5 ( 1... c5 2. Nf3 ) 2. Bc4 *";

static void right_click_move(Fixture *f, NodeId node) {
    const Frame *frame = ui_frame(f->ui);
    for (int i = 0; i < frame->hits.count; i++) {
        const Hit hit = frame->hits.items[i];
        if (action_equals(hit.action, action_show(node))) {
            UiEvent event = {.kind = EVENT_PRESS,
                             .x = hit.rect.x + 2,
                             .y = hit.rect.y + 2,
                             .is_right_button = true};
            send_event(f, event);
            event.kind = EVENT_RELEASE;
            send_event(f, event);
            return;
        }
    }
    fail_msg("move %d is not in the list", node);
}

static NodeId sicilian(const Fixture *f) {
    const Game *game = shown_game(f);
    return game_node(game, game_main_line_at(game, 2))->next_sibling;
}

static void find_command(Fixture *f, const char *keys) {
    press_key(f, CTRL('k'));
    type_text(f, keys);
}

SCENARIO(the_menu_suits_the_board_and_never_covers_it) {
    start_app(f, (Launch){0});
    click_button(f, action_of(COMMAND_MENU));
    assert_true(frame_shows(f, "Set up a position") && !frame_shows(f, "Save as"));
    press_key(f, KEY_ESCAPE);
    click_squares(f, "e2 e4");
    click_button(f, action_of(COMMAND_MENU));
    assert_true(frame_shows(f, "Switch sides") && !frame_shows(f, "Play from here"));
    const Frame *frame = ui_frame(f->ui);
    for (int i = 0; i < frame->hits.count; i++) {
        assert_true(frame->hits.items[i].kind == HIT_COVER ||
                    rect_is_empty(rect_intersection(frame->hits.items[i].rect, frame->board)));
    }
    click_button(f, action_of(COMMAND_COPY_PGN));
    assert_contains(text_chars(&f->clipboard), "1. e4");
    assert_false(frame_shows(f, "Switch sides"));
    press_key(f, CTRL('4'));
    click_button(f, action_of(COMMAND_MENU));
    assert_true(frame_shows(f, "Play from here") && !frame_shows(f, "Switch sides"));
}

SCENARIO(a_click_beside_a_menu_closes_it_and_does_nothing_else) {
    start_app(f, (Launch){.play = "both"});
    click_button(f, action_of(COMMAND_MENU));
    click_squares(f, "e2 e4");
    assert_game(f, "*");
    click_squares(f, "e2 e4");
    assert_game(f, "1. e4 *");
}

SCENARIO(a_moves_menu_promotes_deletes_and_comments_that_move) {
    start_with_game(f, GAME);
    const NodeId node = sicilian(f);
    right_click_move(f, node);
    assert_shown_move(f, "c5");
    click_button(f, action_comment(node, SLOT_INTRO));
    reply_with(f, "Sharper:");
    assert_game(f, "1. e4 e5 ( {Sharper:} 1... c5 2. Nf3 ) 2. Bc4 *");
    press_key(f, CTRL('z'));
    right_click_move(f, node);
    click_button(f, action_of(COMMAND_PROMOTE));
    assert_game(f, "1. e4 c5 ( 1... e5 2. Bc4 ) 2. Nf3 *");
    right_click_move(f, game_node(shown_game(f), node)->first_child);
    assert_false(frame_shows(f, "before the move"));
    click_button(f, action_of(COMMAND_DELETE));
    choose(f, "delete");
    assert_game(f, "1. e4 c5 ( 1... e5 2. Bc4 ) *");
    click_button(f, action_of(COMMAND_MENU));
    assert_false(frame_shows(f, "Inaccuracy"));
}

SCENARIO(a_moves_menu_closes_when_the_reply_takes_that_move_off_the_board) {
    start_app(f, (Launch){.play = "white"});
    click_squares(f, "e2 e4");
    right_click_move(f, 1);
    assert_true(frame_shows(f, "Inaccuracy"));
    computer_plays(f, "e5");
    assert_false(frame_shows(f, "Inaccuracy"));
}

SCENARIO(a_mark_is_set_from_the_menu_and_taken_off_the_same_way) {
    start_with_game(f, "1. e4 *");
    right_click_move(f, 1);
    click_button(f, action_at(COMMAND_GLYPH, 4));
    assert_game(f, "1. e4 $4 *");
    right_click_move(f, 1);
    click_button(f, action_at(COMMAND_GLYPH, 0));
    assert_game(f, "1. e4 *");
}

SCENARIO(the_search_puts_labels_before_help_and_runs_the_highlighted) {
    start_with_game(f, GAME);
    find_command(f, "POSITION copy\n");
    assert_copied(f, shown_fen(f).text);
    find_command(f, "round\n");
    assert_int_equal(bottom_side(f), BLACK);
    // "Copy game" starts with the word; "Copy position" is next of three, and Up twice wraps round
    // to it.
    const Key keys[] = {KEY_DOWN, KEY_UP};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        text_truncate(&f->clipboard, 0);
        find_command(f, "copy");
        for (int press = 0; press <= i; press++) {
            press_key(f, keys[i]);
        }
        press_key(f, KEY_ENTER);
        assert_copied(f, shown_fen(f).text);
    }
    find_command(f, "cop");
    press_key(f, KEY_DOWN);
    type_text(f, "y\n");
    assert_contains(text_chars(&f->clipboard), "Bc4");
    find_command(f, "move\n");
    assert_shown_move(f, "e5");
}

SCENARIO(the_search_lists_what_cannot_be_run_and_says_when_nothing_matches) {
    start_with_game(f, GAME);
    find_command(f, "resign\n");
    assert_true(frame_shows(f, "Give up this game") && !is_asking(f));
    type_text(f, "zzz");
    assert_true(frame_shows(f, "No command matches"));
    press_key(f, CTRL('z'));
    press_key(f, KEY_ESCAPE);
    assert_false(frame_shows(f, "Find a command"));
    assert_shown_move(f, "Bc4");
}

SCENARIO(every_listed_command_is_found_by_its_help_from_any_page) {
    start_app(f, (Launch){0});
    run(f, COMMAND_SETTINGS);
    for (CommandId id = 1; id < COMMAND_COUNT; id++) {
        const Command *command = command_info(id);
        if (command != NULL && command->group != GROUP_NONE && id != COMMAND_SEARCH &&
            id != COMMAND_CLOSE) {
            press_key(f, CTRL('k'));
            send_event(f, (UiEvent){.kind = EVENT_TEXT, .text = command->help});
            assert_true(frame_shows(f, tr(command->label)));
            press_key(f, KEY_ESCAPE);
        }
    }
    assert_true(is_at(f, DESTINATION_SETTINGS));
}

SCENARIO(the_highlight_is_scrolled_into_view) {
    start_app(f, (Launch){0});
    press_key(f, CTRL('k'));
    assert_false(frame_shows(f, "Leave Luft"));
    press_key(f, KEY_UP);
    assert_true(frame_shows(f, "Leave Luft"));
    press_key(f, KEY_ENTER);
    assert_true(wants_quit(f));
}

RUN_TESTS(CASE(the_menu_suits_the_board_and_never_covers_it),
          CASE(a_click_beside_a_menu_closes_it_and_does_nothing_else),
          CASE(a_moves_menu_promotes_deletes_and_comments_that_move),
          CASE(a_moves_menu_closes_when_the_reply_takes_that_move_off_the_board),
          CASE(a_mark_is_set_from_the_menu_and_taken_off_the_same_way),
          CASE(the_search_puts_labels_before_help_and_runs_the_highlighted),
          CASE(the_search_lists_what_cannot_be_run_and_says_when_nothing_matches),
          CASE(every_listed_command_is_found_by_its_help_from_any_page),
          CASE(the_highlight_is_scrolled_into_view))
