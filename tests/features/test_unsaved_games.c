// Every way in which a feature replaces a board's game asks first, if that game is in no file.
#include "scenario.h"

// A file stands where the folder of "My games" should be.
static void start_unable_to_save(Fixture *f, Launch launch) {
    start_app(f, launch);
    put_file(&f->folder, "data/games", str_view(""));
}

static void assert_asks_and_keeps(Fixture *f, Action action, Destination board, const char *moves) {
    run_action(f, action);
    assert_true(is_asking(f) && !f->scene.prompt->has_field);
    assert_false(f->scene.has_notice);
    assert_string_equal(movetext_of(document_game(stage_document_at(f->scene.stage, board))).text,
                        moves);
    run(f, COMMAND_CLOSE);
}

SCENARIO(every_way_to_another_game_asks_about_the_one_in_play) {
    const Action ways[] = {action_of(COMMAND_NEW), action_of(COMMAND_REMATCH),
                           action_of(COMMAND_PLAY_FROM_HERE), action_text(COMMAND_CHESS960, "1")};
    start_unable_to_save(f, (Launch){.play = "both"});
    play_moves(f, "e4");
    for (int i = 0; i < COUNT_OF(ways); i++) {
        assert_asks_and_keeps(f, ways[i], DESTINATION_PLAY, "1. e4 *");
    }
    run(f, COMMAND_EDIT);
    assert_asks_and_keeps(f, action_at(COMMAND_EDIT_DONE, DONE_TO_PLAY), DESTINATION_PLAY,
                          "1. e4 *");
    assert_true(shows_editor(f));
}

SCENARIO(every_way_to_another_analysis_asks_and_stays_where_it_is) {
    start_unable_to_save(f, (Launch){0});
    run(f, COMMAND_GO_ANALYSE);
    play_moves(f, "e4");
    assert_asks_and_keeps(f, action_of(COMMAND_NEW_ANALYSIS), DESTINATION_ANALYSE, "1. e4 *");
    run(f, COMMAND_GO_PLAY);
    run(f, COMMAND_LINES);
    computer_plays(f, "d4");
    assert_asks_and_keeps(f, action_of(COMMAND_PLAY_BEST), DESTINATION_ANALYSE, "1. e4 *");
    assert_true(shows_welcome(f));
    const Action from_the_editor[] = {action_of(COMMAND_LINES),
                                      action_at(COMMAND_EDIT_DONE, DONE_TO_ANALYSE)};
    run(f, COMMAND_EDIT);
    for (int i = 0; i < COUNT_OF(from_the_editor); i++) {
        assert_asks_and_keeps(f, from_the_editor[i], DESTINATION_ANALYSE, "1. e4 *");
        assert_true(shows_editor(f) && f->scene.tab == TAB_MOVES);
    }
}

SCENARIO(a_faulty_game_and_another_encoding_wait_for_the_answer) {
    start_unable_to_save(f, (Launch){0});
    const Path path = write_file(f, "1. e4 {\xE9} *\n\n1. d4 Ke3 *\n");
    open_file(f, &path);
    open_entry(f, 0);
    play_moves(f, "c4");
    const Phrase changed = moves_text(f);
    run(f, COMMAND_LIST);
    assert_asks_and_keeps(f, action_at(COMMAND_OPEN_ENTRY, 1), DESTINATION_ANALYSE, changed.text);
    run(f, COMMAND_READ_AS);
    assert_asks_and_keeps(f, action_at(COMMAND_CHOOSE_ENCODING, 1), DESTINATION_ANALYSE,
                          changed.text);
    assert_string_equal(text_chars(&f->scene.settings->file_encodings), "");
}

SCENARIO(back_finds_a_game_that_is_only_in_your_own_file) {
    start_unable_to_save(f, (Launch){.play = "both"});
    play_moves(f, "e4");
    run_with_text(f, COMMAND_SAVE_AS, path_join(f->folder.text, "mine.pgn").text);
    run(f, COMMAND_NEW);
    run(f, COMMAND_LEAVE_FORM);
    assert_game(f, "1. e4 *");
}

RUN_TESTS(CASE(every_way_to_another_game_asks_about_the_one_in_play),
          CASE(every_way_to_another_analysis_asks_and_stays_where_it_is),
          CASE(a_faulty_game_and_another_encoding_wait_for_the_answer),
          CASE(back_finds_a_game_that_is_only_in_your_own_file))
