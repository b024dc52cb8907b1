// Saving to the user's files, and the clipboard.
#include "scenario.h"

#define OTHERS "1. d4 *\n\n1. c4 *\n"
#define assert_saved(path, games) assert_string_equal(games_in_file(&(path)).text, games)

// Leaves open the question of what to do with the file's games.
static Path save_over_others(Fixture *f) {
    start_with_game(f, "1. e4 *");
    const Path path = write_file(f, OTHERS);
    run_with_text(f, COMMAND_SAVE_AS, path.text);
    assert_saved(path, "1. d4 * | 1. c4 *");
    return path;
}

SCENARIO(save_as_add_keeps_the_other_games_and_save_then_updates_only_this_one) {
    const Path path = save_over_others(f);
    choose(f, "add");
    assert_file_holds(path.text, OTHERS);
    assert_saved(path, "1. d4 * | 1. c4 * | 1. e4 *");
    play_moves(f, "e5");
    run(f, COMMAND_SAVE);
    assert_saved(path, "1. d4 * | 1. c4 * | 1. e4 e5 *");
}

SCENARIO(save_as_replace_leaves_only_this_game) {
    const Path path = save_over_others(f);
    choose(f, "replace");
    assert_saved(path, "1. e4 *");
}

SCENARIO(save_as_cancel_writes_nothing_and_add_to_a_file_does_not_ask) {
    const Path path = save_over_others(f);
    choose(f, "cancel");
    assert_saved(path, "1. d4 * | 1. c4 *");
    run_with_text(f, COMMAND_ADD_TO_FILE, path.text);
    assert_saved(path, "1. d4 * | 1. c4 * | 1. e4 *");
}

SCENARIO(the_first_save_asks_for_a_name_and_adds_the_suffix) {
    start_app(f, (Launch){0});
    assert_refused(f, COMMAND_SAVE);
    assert_refused(f, COMMAND_SAVE_AS);
    assert_refused(f, COMMAND_ADD_TO_FILE);
    play_moves(f, "e4 e5");
    run(f, COMMAND_SAVE);
    run_with_text(f, COMMAND_BROWSE, "mine");
    const Path path = path_join(f->folder.text, "mine.pgn");
    assert_saved(path, "1. e4 e5 *");
    assert_announced(f, "mine.pgn");
    assert_true(is_playing(f));
    assert_refused(f, COMMAND_DISCARD);
}

SCENARIO(a_save_that_fails_says_so) {
    start_with_game(f, "1. e4 *");
    const Path path = write_file(f, OTHERS);
    run_with_text(f, COMMAND_SAVE_AS, path_join(path.text, "inside.pgn").text);
    assert_true(shows_problem(f) && f->output.is_problem);
    assert_saved(path, "1. d4 * | 1. c4 *");
}

SCENARIO(copy_takes_the_whole_game_or_the_position_on_show) {
    start_with_game(f, "[White \"Ann\"] 1. f3 e5 2. e4 {Safe} *");
    run(f, COMMAND_BACK);
    run(f, COMMAND_COPY_FEN);
    assert_copied(f, BEFORE_FOOLS_MATE);
    run(f, COMMAND_COPY_PGN);
    run(f, COMMAND_NEW);
    run(f, COMMAND_PASTE);
    assert_game(f, "1. f3 e5 2. e4 {Safe} *");
    assert_string_equal(tag_of(f, "White"), "Ann");
}

SCENARIO(a_pasted_position_waits_on_the_welcome_board_or_replaces_the_game) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PASTE, " " BEFORE_FOOLS_MATE "\n");
    assert_true(shows_welcome(f));
    assert_board(f, BEFORE_FOOLS_MATE);
    play_moves(f, "e4");
    run_with_text(f, COMMAND_PASTE, START_FEN);
    assert_false(shows_welcome(f) || is_playing(f));
    assert_board(f, START_FEN);
    assert_file_holds(only_game(f).text, "2. e4");
}

SCENARIO(what_cannot_be_pasted_leaves_the_game) {
    start_with_game(f, "1. e4 *");
    const char *texts[] = {"", "hello", "8/8/8/8/8/8/8/8 w - - 0 1", "1. d4 d5 2. Ke3 *"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        run_with_text(f, COMMAND_PASTE, texts[i]);
        assert_true(shows_problem(f));
        assert_game(f, "1. e4 *");
    }
}

SCENARIO(several_pasted_games_are_listed_but_have_no_file_to_save_to) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PASTE, OTHERS);
    fixture_settle(f);
    assert_int_equal(listed_game_count(f), 2);
    open_entry(f, 1);
    assert_game(f, "1. c4 *");
    run(f, COMMAND_SAVE);
    assert_true(is_enabled(f, COMMAND_BROWSE));
}

RUN_TESTS(CASE(save_as_add_keeps_the_other_games_and_save_then_updates_only_this_one),
          CASE(save_as_replace_leaves_only_this_game),
          CASE(save_as_cancel_writes_nothing_and_add_to_a_file_does_not_ask),
          CASE(the_first_save_asks_for_a_name_and_adds_the_suffix), CASE(a_save_that_fails_says_so),
          CASE(copy_takes_the_whole_game_or_the_position_on_show),
          CASE(a_pasted_position_waits_on_the_welcome_board_or_replaces_the_game),
          CASE(what_cannot_be_pasted_leaves_the_game),
          CASE(several_pasted_games_are_listed_but_have_no_file_to_save_to))
