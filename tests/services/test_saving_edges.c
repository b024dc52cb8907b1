// Saving, its questions and the clipboard, at their edges.
#include "scenario.h"

#include <inttypes.h>

#define OLDER_GAME "1. e4 {M\xFCller} *"

static Phrase buttons_of(const Fixture *f) {
    Phrase labels = {0};
    for (int i = 0; is_asking(f) && i < f->scene.prompt->button_count; i++) {
        phrase_add(&labels, "%s/", f->scene.prompt->buttons[i].label.text);
    }
    return labels;
}

static bool file_has(const Path *path, const char *part) {
    Text text = file_text(path->text);
    const bool has_it = strstr(text_chars(&text), part) != NULL;
    text_free(&text);
    return has_it;
}

static void start_unsaveable_game(Fixture *f) {
    start_app(f, (Launch){.play = "both"});
    put_file(&f->folder, "data/games", str_view("a file in the way"));
    play_moves(f, "e4");
}

SCENARIO(a_name_gets_a_suffix_only_if_it_has_none_and_its_folder_is_remembered) {
    start_with_game(f, "1. e4 *");
    const Path folder = path_parent(put_file(&f->folder, "v1.0/x", str_view("")).text);
    const char *const names[][2] = {{"a", "a.pgn"}, {"b.txt", "b.txt"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        run_with_text(f, COMMAND_SAVE_AS, path_join(folder.text, names[i][0]).text);
        assert_file_holds(path_join(folder.text, names[i][1]).text, "1. e4");
    }
    assert_string_equal(text_setting_of(f, TEXT_LAST_FOLDER), path_resolve(folder.text).text);
}

SCENARIO(only_an_empty_file_is_written_without_a_question) {
    start_with_game(f, "1. e4 *");
    const Path path = write_file(f, "");
    run_with_text(f, COMMAND_SAVE_AS, path.text);
    assert_false(is_asking(f));
    write_file(f, "*");
    run_with_text(f, COMMAND_SAVE_AS, path.text);
    assert_string_equal(buttons_of(f).text, "Add/Replace/Cancel/");
}

SCENARIO(only_a_game_played_here_takes_the_formats_version_to_a_users_file) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4");
    const Path own = path_join(f->folder.text, "own.pgn");
    run_with_text(f, COMMAND_SAVE_AS, own.text);
    assert_true(file_has(&own, "LuftFormat"));
    const Path other = path_join(f->folder.text, "other.pgn");
    run_with_text(f, COMMAND_PASTE, "[LuftEncoding \"koi8-r\"] 1. d4 *");
    play_moves(f, "d5");
    run_with_text(f, COMMAND_SAVE_AS, other.text);
    assert_false(file_has(&other, "Luft"));
}

SCENARIO(a_file_that_another_window_is_writing_is_left_alone) {
    start_with_game(f, "1. e4 *");
    const Path path = path_resolve(write_file(f, "1. d4 *\n").text);
    const Path data = path_join(f->folder.text, "data");
    const Path name =
        path_join(data.text, phrase("%016" PRIx64, str_hash(str_view(path.text))).text);
    FileLock *lock = NULL;
    assert_true(folder_create(data.text, NULL));
    assert_int_equal(file_lock(name.text, &lock), LOCK_TAKEN);
    run_with_text(f, COMMAND_ADD_TO_FILE, path.text);
    assert_status(f, "Another window");
    file_unlock(lock);
    run(f, COMMAND_SAVE);
    assert_true(is_enabled(f, COMMAND_BROWSE));
    run_with_text(f, COMMAND_ADD_TO_FILE, path.text);
    assert_string_equal(games_in_file(&path).text, "1. d4 * | 1. e4 *");
}

SCENARIO(only_the_open_file_can_be_read_otherwise_before_it_is_converted) {
    start_app(f, (Launch){0});
    const Path path = write_file(f, OLDER_GAME);
    const Path other = put_file(&f->folder, "other.pgn", str_view(OLDER_GAME));
    open_file(f, &path);
    run_with_text(f, COMMAND_COMMENT, "Таль");
    run(f, COMMAND_SAVE);
    assert_string_equal(buttons_of(f).text, "Convert/Read as…/Cancel/");
    assert_contains(f->scene.prompt->body.text, "First");
    assert_false(f->scene.prompt->has_default);
    run_with_text(f, COMMAND_ADD_TO_FILE, other.text);
    assert_string_equal(buttons_of(f).text, "Convert/Cancel/");
    assert_contains(f->scene.prompt->body.text, "open it first");
}

SCENARIO(an_assumed_reading_is_asked_about_before_it_goes_into_another_encoding) {
    start_app(f, (Launch){0});
    const Path path = write_file(f, OLDER_GAME);
    const Path other = put_file(&f->folder, "other.pgn", str_view("{é} 1. a3 *"));
    open_file(f, &path);
    assert_true(f->scene.listed.encoding_is_assumed && !f->scene.listed.is_from_list);
    run_with_text(f, COMMAND_ADD_TO_FILE, other.text);
    assert_string_equal(buttons_of(f).text, "Yes, add it/Read as…/Cancel/");
    assert_false(f->scene.prompt->has_default);
}

SCENARIO(after_a_conversion_the_list_still_opens_the_other_games) {
    start_app(f, (Launch){0});
    const Path path = write_file(f, OLDER_GAME "\n\n1. d4 *");
    fixture_stop(f);
    fixture_start(f, (Launch){.file = path.text, .encoding = "koi8-r"});
    fixture_settle(f);
    open_entry(f, 1);
    assert_true(f->scene.listed.is_from_list);
    run_with_text(f, COMMAND_COMMENT, "日本");
    run(f, COMMAND_SAVE);
    choose(f, "Convert");
    run(f, COMMAND_LIST);
    fixture_settle(f);
    open_entry(f, 0);
    assert_game(f, "1. e4 {MЭller} *");
}

SCENARIO(the_list_of_a_file_follows_each_way_of_saving_to_it) {
    start_app(f, (Launch){0});
    const Path path = write_file(f, "1. d4 *\n\n1. c4 *\n");
    open_file(f, &path);
    open_entry(f, 0);
    const Action saves[] = {
        action_of(COMMAND_SAVE), action_text(COMMAND_ADD_TO_FILE, path.text),
        with_text(action_save(COMMAND_SAVE_AS, (SaveOptions){.choice = SAVE_REPLACE}), path.text)};
    const int counts[] = {2, 3, 1};
    for (int i = 0; i < COUNT_OF(saves); i++) {
        run_action(f, saves[i]);
        fixture_settle(f);
        assert_int_equal(listed_game_count(f), counts[i]);
    }
}

SCENARIO(an_unsaved_game_is_called_this_one_only_while_it_is_in_view) {
    start_unsaveable_game(f);
    const CommandId places[] = {COMMAND_GO_PLAY, COMMAND_SETTINGS, COMMAND_GO_ANALYSE};
    for (int i = 0; i < COUNT_OF(places); i++) {
        run(f, places[i]);
        run(f, COMMAND_QUIT);
        assert_contains(f->scene.prompt->title.text, i == 0 ? "This game" : "another board");
        assert_string_equal(buttons_of(f).text, "Save as/Copy/Discard/Cancel/");
    }
}

SCENARIO(a_game_on_another_board_is_saved_from_the_question_and_then_not_asked_about) {
    start_app(f, (Launch){0});
    put_file(&f->folder, "data/games", str_view("a file in the way"));
    run(f, COMMAND_GO_ANALYSE);
    play_moves(f, "d4");
    run(f, COMMAND_GO_PLAY);
    run(f, COMMAND_QUIT);
    choose(f, "Save as");
    run_with_text(f, COMMAND_BROWSE, "kept");
    assert_file_holds(path_join(f->folder.text, "kept.pgn").text, "1. d4");
    assert_refused(f, COMMAND_DISCARD);
    assert_refused(f, COMMAND_SAVE_AS);
    run(f, COMMAND_QUIT);
    assert_true(wants_quit(f));
}

SCENARIO(an_open_question_neither_gives_up_a_game_nor_makes_saving_possible) {
    start_unsaveable_game(f);
    run(f, COMMAND_EDIT);
    run(f, COMMAND_PLAYER_NAME);
    assert_refused(f, COMMAND_SAVE_AS);
    run(f, COMMAND_QUIT);
    run(f, COMMAND_QUIT);
    assert_false(wants_quit(f));
}

SCENARIO(save_says_so_if_its_game_has_gone) {
    start_with_game(f, "1. e4 *");
    run_action(f, action_save(COMMAND_SAVE, (SaveOptions){.document = UINT64_MAX}));
    assert_status(f, "Nothing was saved");
}

SCENARIO(saving_clears_what_a_killed_window_left_beside_the_file) {
    start_with_game(f, "1. e4 *");
    const Path leftover = put_file(&f->folder, ".club.pgn.18c2f00d1234.tmp", str_view("1. d4"));
    run_with_text(f, COMMAND_SAVE_AS, write_file(f, "").text);
    assert_false(file_info(leftover.text).exists);
}

SCENARIO(copying_replaces_a_problem_with_a_notice_that_is_not_announced) {
    start_with_game(f, "1. e4 *");
    const CommandId copies[] = {COMMAND_COPY_PGN, COMMAND_COPY_FEN};
    for (int i = 0; i < COUNT_OF(copies); i++) {
        run(f, COMMAND_TYPE);
        reply_with(f, "hello");
        run(f, copies[i]);
        assert_status(f, i == 0 ? "game is copied" : "position is copied");
        assert_false(shows_problem(f));
        assert_announced(f, "hello");
    }
}

SCENARIO(the_editor_gives_and_takes_positions_but_only_legal_ones) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_EDIT);
    run_with_text(f, COMMAND_PASTE, BEFORE_FOOLS_MATE);
    assert_true(shows_editor(f));
    run(f, COMMAND_COPY_FEN);
    assert_contains(text_chars(&f->clipboard), "/5P2/");
    empty_the_board(f);
    run(f, COMMAND_COPY_FEN);
    assert_true(shows_problem(f));
    assert_contains(text_chars(&f->clipboard), "/5P2/");
    run(f, COMMAND_COPY_PGN);
    assert_contains(text_chars(&f->clipboard), "1. e4");
}

SCENARIO(a_position_pasted_on_a_page_goes_to_analyse_and_a_diagram_is_only_shown) {
    start_app(f, (Launch){0});
    run(f, COMMAND_SETTINGS);
    run_with_text(f, COMMAND_PASTE, BEFORE_FOOLS_MATE);
    assert_true(is_at(f, DESTINATION_ANALYSE));
    assert_board(f, BEFORE_FOOLS_MATE);
    run_with_text(f, COMMAND_PASTE, "[FEN \"8/8/8/8/3N4/8/8/8 w - - 0 1\"] *");
    assert_int_equal(f->scene.board.kind, ACTIVITY_DIAGRAM);
}

SCENARIO(each_paste_that_fails_says_why) {
    static const char *const CASES[][2] = {{" \n", "nothing"},
                                           {"hello", "neither"},
                                           {"1. d4 d5\n2. Ke3 *", "Line 2"},
                                           {"1. d4 *\n\n1. c4 *", "pasted.pgn"}};
    start_app(f, (Launch){0});
    put_file(&f->folder, "data/pasted.pgn/in the way", str_view(""));
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        run_with_text(f, COMMAND_PASTE, CASES[i][0]);
        assert_true(shows_problem(f));
        assert_status(f, CASES[i][1]);
    }
}

SCENARIO(of_my_games_only_one_left_unfinished_in_play_opens_there) {
    static const struct {
        const char *pgn;
        Destination destination;
    } CASES[] = {{"[LuftWhite \"human\"][LuftBlack \"human\"] 1. e4 *", DESTINATION_PLAY},
                 {"[LuftWhite \"human\"][LuftBlack \"human\"] 1. e4 1-0", DESTINATION_ANALYSE},
                 {"1. e4 *", DESTINATION_ANALYSE}};
    start_app(f, (Launch){0});
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Phrase pgn = phrase("[LuftFormat \"1\"]%s", CASES[i].pgn);
        const Path path =
            put_file(&f->folder, phrase("data/games/%d.pgn", i).text, str_view(pgn.text));
        open_file(f, &path);
        assert_true(is_at(f, CASES[i].destination));
        assert_string_equal(path_name(f->scene.listed.saved_file), path_name(path.text));
        run(f, COMMAND_INSIDE);
        run_with_text(f, COMMAND_PASTE, pgn.text);
        assert_true(is_at(f, DESTINATION_ANALYSE) && shows_page_of(f, COMMAND_MOVES));
    }
}

RUN_TESTS(CASE(a_name_gets_a_suffix_only_if_it_has_none_and_its_folder_is_remembered),
          CASE(only_an_empty_file_is_written_without_a_question),
          CASE(only_a_game_played_here_takes_the_formats_version_to_a_users_file),
          CASE(a_file_that_another_window_is_writing_is_left_alone),
          CASE(only_the_open_file_can_be_read_otherwise_before_it_is_converted),
          CASE(an_assumed_reading_is_asked_about_before_it_goes_into_another_encoding),
          CASE(after_a_conversion_the_list_still_opens_the_other_games),
          CASE(the_list_of_a_file_follows_each_way_of_saving_to_it),
          CASE(an_unsaved_game_is_called_this_one_only_while_it_is_in_view),
          CASE(a_game_on_another_board_is_saved_from_the_question_and_then_not_asked_about),
          CASE(an_open_question_neither_gives_up_a_game_nor_makes_saving_possible),
          CASE(save_says_so_if_its_game_has_gone),
          CASE(saving_clears_what_a_killed_window_left_beside_the_file),
          CASE(copying_replaces_a_problem_with_a_notice_that_is_not_announced),
          CASE(the_editor_gives_and_takes_positions_but_only_legal_ones),
          CASE(a_position_pasted_on_a_page_goes_to_analyse_and_a_diagram_is_only_shown),
          CASE(each_paste_that_fails_says_why),
          CASE(of_my_games_only_one_left_unfinished_in_play_opens_there))
