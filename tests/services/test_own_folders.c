// The folder of the player's games, and the small files that windows share.
#include "expect.h"
#include "platform/system.h"
#include "services/archive.h"
#include "services/record_file.h"

#include <sys/time.h>

#define STAMP "2026-01-02-100000"

static void set_time(const Path *path, int seconds) {
    const struct timeval times[2] = {{.tv_sec = seconds}, {.tv_sec = seconds}};
    assert_int_equal(utimes(path->text, times), 0);
}

static Phrase names_in(const Path *folder) {
    NameList names;
    folder_list(folder->text, &names, NULL);
    Phrase list = {0};
    for (int i = 0; i < names.count; i++) {
        phrase_add(&list, "%s%s", i > 0 ? " " : "", names.items[i]);
    }
    name_list_free(&names);
    return list;
}

static bool save(Archive *archive, const char *stamp, bool is_unfinished) {
    Game *game = game_of("e4");
    const bool saved = archive_save(archive, game, is_unfinished, stamp, NULL);
    game_destroy(game);
    return saved;
}

static Path put_unfinished(const Archive *archive, const char *name, const char *pgn, int seconds) {
    put_file(&archive->unfinished, name, str_view(""));
    const Path path = put_file(&archive->games, name, str_view(pgn));
    set_time(&path, seconds);
    return path;
}

// The name of the game that comes back, or "".
static Phrase resume(Archive *archive, Error *problem) {
    Game *game = archive_resume(archive, problem);
    assert_int_equal(game != NULL, archive->lock != NULL);
    game_destroy(game);
    return phrase("%s", path_name(archive->file.text));
}

TEST(a_new_game_takes_the_first_name_that_is_neither_used_nor_claimed) {
    const Path folder = scratch_folder();
    Archive archive = archive_make(folder.text);
    Archive other = archive_make(folder.text);
    assert_true(save(&archive, "s", false) && save(&archive, "t", false));
    assert_file_holds(archive.file.text, "[LuftFormat \"1\"]");
    assert_true(archive_holds(&archive, archive.file.text));
    assert_true(archive_holds(&archive, path_join(folder.text, "games/../games/a").text));
    assert_false(archive_holds(&archive, path_join(folder.text, "a.pgn").text));
    assert_false(archive_adopt(&other, archive.file.text));
    assert_string_equal(other.file.text, "");
    assert_true(archive_adopt(&other, path_join(archive.games.text, "s-002.pgn").text));
    archive_release(&archive);
    assert_true(save(&archive, "s", false));
    assert_string_equal(names_in(&archive.games).text, "s-001.pgn s-003.pgn");
    assert_false(archive_has_unfinished(&archive));
    remove_tree(archive.games.text);
    assert_true(save(&archive, "s", false));
    assert_string_equal(names_in(&archive.games).text, "s-003.pgn");
    archive_release(&archive);
    archive_release(&other);
    remove_tree(folder.text);
}

TEST(only_a_windows_latest_unfinished_game_comes_back_unless_another_has_taken_the_one_before) {
    const Path folder = scratch_folder();
    Archive archive = archive_make(folder.text);
    Archive other = archive_make(folder.text);
    assert_true(save(&archive, "a", true) && save(&archive, "a", true));
    assert_true(archive_has_unfinished(&archive));
    archive_release(&archive);
    assert_true(save(&archive, "b", false));
    assert_string_equal(names_in(&archive.unfinished).text, "a-001.pgn");
    assert_true(save(&archive, "b", true));
    assert_string_equal(names_in(&archive.unfinished).text, "b-001.pgn");
    archive_release(&archive);
    assert_true(archive_adopt(&other, path_join(archive.games.text, "a-001.pgn").text));
    assert_string_equal(resume(&other, NULL).text, "b-001.pgn");
    assert_true(archive_adopt(&archive, path_join(archive.games.text, "a-001.pgn").text));
    archive_release(&archive);
    assert_true(save(&archive, "c", true));
    assert_string_equal(names_in(&archive.unfinished).text, "b-001.pgn c-001.pgn");
    assert_true(save(&archive, "c", false));
    archive_release(&other);
    assert_true(save(&other, "d", true));
    assert_string_equal(names_in(&archive.unfinished).text, "d-001.pgn");
    archive_release(&archive);
    archive_release(&other);
    remove_tree(folder.text);
}

TEST(a_save_that_fails_says_so_and_leaves_the_markers) {
    const Path folder = scratch_folder();
    Archive archive = archive_make(folder.text);
    put_file(&folder, "games", str_view(""));
    assert_false(save(&archive, "a", false));
    assert_string_equal(archive.file.text, "");
    file_remove(archive.games.text);
    put_file(&folder, "unfinished", str_view(""));
    assert_false(save(&archive, "a", true));
    assert_file_holds(archive.file.text, "1. e4 *");
    file_remove(archive.unfinished.text);
    assert_true(save(&archive, "a", true));

    Game *game = game_of("d4");
    for (int i = 0; i < GAME_MAX_TAGS; i++) {
        game_add_tag(game, str_view("A"), str_view(""));
    }
    assert_false(archive_save(&archive, game, false, "a", NULL));
    assert_file_holds(archive.file.text, "1. e4 *");
    archive_release(&archive);
    assert_false(archive_save(&archive, game, true, "b", NULL));
    assert_contains(names_in(&archive.unfinished).text, "a-001.pgn");
    game_destroy(game);
    archive_release(&archive);
    remove_tree(folder.text);
}

TEST(a_copy_is_known_by_the_whole_hash_in_its_name) {
    Archive archive = archive_make("data");
    uint64_t hash = 0;
    const Phrase origin = archive_origin(&(PgnPlace){.hash = 0x0ABCDEF012345678});
    archive.file = path_from(phrase("games/" STAMP "%s-001.pgn", origin.text).text);
    assert_true(archive_current_origin(&archive, &hash));
    assert_int_equal(hash, 0x0ABCDEF012345678);
    const char *others[] = {"", "a.pgn", STAMP "-001.pgn", STAMP "-123456789abcdef-001.pgn",
                            STAMP "-0123456789abcdef0-001.pgn"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        archive.file = path_from(others[i]);
        assert_false(archive_current_origin(&archive, &hash));
    }
}

TEST(the_newest_copy_is_found_and_of_two_as_new_the_later_name) {
    const Path folder = scratch_folder();
    const Archive archive = archive_make(folder.text);
    assert_string_equal(archive_find(&archive, "-x").text, "");
    put_unfinished(&archive, "a-x.pgn", "", 20);
    const Path newest = put_unfinished(&archive, "b-x.PGN", "", 20);
    put_unfinished(&archive, "c-x.pgn", "", 10);
    put_unfinished(&archive, "d-x.pgn.damaged", "", 30);
    put_unfinished(&archive, "e-y.pgn", "", 30);
    assert_string_equal(archive_find(&archive, "-x").text, newest.text);
    remove_tree(folder.text);
}

TEST(deleting_keeps_every_copy_and_dropping_none_unless_another_window_has_the_game) {
    const Path folder = scratch_folder();
    const Archive archive = archive_make(folder.text);
    Archive other = archive_make(folder.text);
    for (int i = 0; i < 3; i++) {
        assert_true(archive_delete(&archive, put_unfinished(&archive, "a", "", 1).text, NULL));
    }
    assert_string_equal(names_in(&archive.deleted).text, "2-a 3-a a");
    const Path path = put_unfinished(&archive, "b", "", 1);
    assert_true(archive_adopt(&other, path.text));
    Error error;
    assert_false(archive_delete(&archive, path.text, &error));
    assert_contains(error.message, "another window");
    archive_drop(&archive, path.text);
    archive_release(&other);
    remove_tree(archive.deleted.text);
    put_file(&folder, "deleted", str_view(""));
    assert_false(archive_delete(&archive, path.text, NULL));
    assert_string_equal(names_in(&archive.games).text, "b");
    assert_string_equal(names_in(&archive.unfinished).text, "b");
    archive_drop(&archive, path.text);
    assert_string_equal(names_in(&archive.games).text, "");
    assert_string_equal(names_in(&archive.unfinished).text, "");
    assert_true(archive_adopt(&other, path.text));
    archive_release(&other);
    remove_tree(folder.text);
}

TEST(windows_take_the_unfinished_games_from_the_latest_on) {
    const Path folder = scratch_folder();
    Archive windows[4];
    windows[0] = archive_make(folder.text);
    put_file(&windows[0].unfinished, "gone", str_view(""));
    assert_false(archive_has_unfinished(&windows[0]));
    put_unfinished(&windows[0], "a", "e4 *", 20);
    put_unfinished(&windows[0], "b", "e4 1-0\n\n", 20);
    put_unfinished(&windows[0], "c", "e4 *", 10);
    const char *taken[COUNT_OF(windows)] = {"b", "a", "c", ""};
    Error problem = {0};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        windows[i] = archive_make(folder.text);
        assert_string_equal(resume(&windows[i], &problem).text, taken[i]);
    }
    assert_string_equal(problem.message, "");
    for (int i = 0; i < COUNT_OF(windows); i++) {
        archive_release(&windows[i]);
    }
    remove_tree(folder.text);
}

TEST(a_damaged_game_is_set_aside_and_one_that_cannot_be_opened_is_left) {
    const Path folder = scratch_folder();
    Archive archive = archive_make(folder.text);
    const Path cut = put_unfinished(&archive, "cut", "1. e4 e5", 20);
    Error problem;
    assert_null(archive_read(cut.text, &problem));
    assert_contains(problem.message, "missing");
    put_unfinished(&archive, "good", "e4 *", 10);
    assert_string_equal(resume(&archive, &problem).text, "good");
    assert_contains(problem.message, ".damaged");
    assert_string_equal(names_in(&archive.unfinished).text, "good");
    assert_true(save(&archive, "", false));

    put_file(&archive.unfinished, "folder", str_view(""));
    assert_true(folder_create(path_join(archive.games.text, "folder").text, NULL));
    assert_string_equal(resume(&archive, &problem).text, "");
    assert_contains(problem.message, "games/folder.");
    assert_true(save(&archive, "new", true));
    assert_string_equal(names_in(&archive.unfinished).text, "folder new-001.pgn");
    archive_release(&archive);
    remove_tree(folder.text);
}

static RecordResult read_record(StrView line, void *context) {
    (void)context;
    return str_equals(line, "ok") ? RECORD_READ : RECORD_BAD;
}

static RecordTally read_records(StrView text, void *seen) {
    if (seen != NULL) {
        text_append(seen, text);
    }
    Text kept = {0};
    const RecordTally tally = records_read(text, read_record, NULL, &kept);
    text_free(&kept);
    return tally;
}

static RecordFile notes_in(const Path *folder) {
    return (RecordFile){
        .path = path_join(folder->text, "own/notes"), .kind = "notes", .version = 2};
}

TEST(a_record_file_is_read_by_its_first_version_line) {
    const struct {
        const char *content;
        const char *seen;
        const char *message;
        bool may_be_replaced;
    } cases[] = {{"luft notes 2\r\nok\rok", "\nok\nok\n", "", true},
                 {"# a\nLUFT Notes 1", "# a\n\n", "", true},
                 {"ok", "ok\n", "", true},
                 {"luft notes 3\nok", "", "later version", false},
                 {"luft notes 1000000", "", "later version", false},
                 {"luft notes 1000001", "", ".damaged", true},
                 {"luft other 3", "", ".damaged", true},
                 {"other notes 3", "", ".damaged", true},
                 {"luft notes 2\nluft notes 3", "\nluft notes 3\n", "Line 2", true},
                 {"ok\nx\ny\nz", "ok\nx\ny\nz\n", "2 more lines", true},
                 {"ok\nx\ny", "ok\nx\ny\n", "1 more line", true}};
    const Path folder = scratch_folder();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        RecordFile file = notes_in(&folder);
        put_file(&folder, "own/notes", str_view(cases[i].content));
        Text seen = {0};
        Error error = {0};
        assert_int_equal(record_file_refresh(&file, read_records, &seen, &error),
                         cases[i].message[0] == '\0');
        assert_text_was(&seen, cases[i].seen);
        assert_contains(error.message, cases[i].message);
        assert_int_equal(strstr(error.message, " more line") != NULL,
                         strstr(cases[i].message, " more line") != NULL);
        assert_int_equal(record_file_save(&file, str_view("new"), NULL), cases[i].may_be_replaced);
        assert_file_holds(file.path.text,
                          cases[i].may_be_replaced ? "luft notes 2\nnew" : cases[i].content);
    }
    remove_tree(folder.text);
}

TEST(a_record_file_is_read_and_written_only_when_it_has_changed) {
    const Path folder = scratch_folder();
    RecordFile file = notes_in(&folder);
    RecordFile other = notes_in(&folder);
    Text seen = {0};
    assert_true(record_file_save(&file, str_view("ok\n"), NULL));
    assert_true(record_file_refresh(&file, read_records, &seen, NULL));
    assert_text_was(&seen, "");
    assert_true(record_file_refresh(&other, read_records, &seen, NULL));
    assert_true(record_file_refresh(&other, read_records, &seen, NULL));
    assert_text_was(&seen, "\nok\n");
    set_time(&file.path, 0);
    assert_true(record_file_save(&file, str_view("ok\n"), NULL));
    assert_int_equal(file_info(file.path.text).modified_ns, 0);
    remove_tree(folder.text);
}

TEST(a_record_file_is_protected_only_while_it_cannot_be_read) {
    const Path folder = scratch_folder();
    RecordFile file = notes_in(&folder);
    Text seen = {0};
    assert_true(record_file_save(&file, str_view("ok\n"), NULL));
    for (int comes_back = 1; comes_back >= 0; comes_back--) {
        assert_true(file_remove(file.path.text) && folder_create(file.path.text, NULL));
        assert_false(record_file_refresh(&file, read_records, &seen, NULL));
        assert_true(file_remove(file.path.text));
        assert_false(record_file_save(&file, str_view("new"), NULL));
        if (comes_back) {
            put_file(&folder, "own/notes", str_view("luft notes 2\nok\n"));
        }
        assert_true(record_file_refresh(&file, read_records, &seen, NULL));
        assert_text_was(&seen, comes_back ? "\nok\n" : "");
        assert_true(record_file_save(&file, str_view("new"), NULL));
        assert_file_holds(file.path.text, "new");
    }
    remove_tree(folder.text);
}

TEST(a_record_file_is_locked_until_it_is_saved_and_another_window_waits_a_while) {
    const Path folder = scratch_folder();
    RecordFile file = notes_in(&folder);
    RecordFile other = notes_in(&folder);
    record_file_lock(&file);
    const int64_t start_ms = system_now_ms();
    record_file_lock(&other);
    assert_true(other.lock == NULL && system_now_ms() - start_ms >= 250);
    assert_true(record_file_save(&file, str_view("ok\n"), NULL));
    assert_null(file.lock);
    record_file_lock(&other);
    assert_non_null(other.lock);
    assert_true(record_file_save(&other, str_view("ok\n"), NULL));
    remove_tree(folder.text);
}

RUN_TESTS(
    CASE(a_new_game_takes_the_first_name_that_is_neither_used_nor_claimed),
    CASE(only_a_windows_latest_unfinished_game_comes_back_unless_another_has_taken_the_one_before),
    CASE(a_save_that_fails_says_so_and_leaves_the_markers),
    CASE(a_copy_is_known_by_the_whole_hash_in_its_name),
    CASE(the_newest_copy_is_found_and_of_two_as_new_the_later_name),
    CASE(deleting_keeps_every_copy_and_dropping_none_unless_another_window_has_the_game),
    CASE(windows_take_the_unfinished_games_from_the_latest_on),
    CASE(a_damaged_game_is_set_aside_and_one_that_cannot_be_opened_is_left),
    CASE(a_record_file_is_read_by_its_first_version_line),
    CASE(a_record_file_is_read_and_written_only_when_it_has_changed),
    CASE(a_record_file_is_protected_only_while_it_cannot_be_read),
    CASE(a_record_file_is_locked_until_it_is_saved_and_another_window_waits_a_while))
