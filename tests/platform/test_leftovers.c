// What a save that fails or is killed leaves behind, and how that is cleared.
#include "expect.h"
#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void assert_content(const Path *path, const char *content) {
    Text text = file_text(path->text);
    assert_text_was(&text, content);
}

TEST(only_drafts_and_locks_count_as_leftovers) {
    const struct {
        const char *name;
        bool is_of_the_file;
        bool is_of_the_folder;
    } cases[] = {{".a.pgn.01234567.tmp", true, true},   {".a.pgn.89abcdef.tmp", true, true},
                 {".a.pgn.lock", true, true},           {".a.pgn.0123456.tmp", false, true},
                 {".a.pgn.01234567x.tmp", false, true}, {".a.pgn.old.lock", false, true},
                 {".b.pgn.01234567.tmp", false, true},  {".b.pgn.lock", false, true},
                 {"a.pgn.01234567.tmp", false, false},  {".a.pgn.swp", false, false},
                 {".b.pgn.whole", false, false}};
    const Path folder = scratch_folder();
    const Path path = put_file(&folder, "a.pgn", str_view(""));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Path other = put_file(&folder, cases[i].name, str_view(""));
        file_clear_leftovers(path.text);
        assert_int_equal(!file_info(other.text).exists, cases[i].is_of_the_file);
        put_file(&folder, cases[i].name, str_view(""));
        folder_clear_leftovers(folder.text);
        assert_int_equal(!file_info(other.text).exists, cases[i].is_of_the_folder);
    }
    remove_tree(folder.text);
}

TEST(a_safe_copy_gets_a_free_name_once_nobody_uses_it) {
    const Path folder = scratch_folder();
    const Path path = put_file(&folder, "a.pgn", str_view(""));
    const Path link = path_join(folder.text, "link.pgn");
    assert_int_equal(symlink("a.pgn", link.text), 0);
    const char *names[] = {"recovered-a.pgn", "recovered-2-a.pgn", "recovered-3-a.pgn"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const int writer =
            open(put_file(&folder, ".a.pgn.whole", str_view(names[i])).text, O_RDONLY);
        assert_int_equal(flock(writer, LOCK_EX), 0);
        assert_string_equal(file_clear_leftovers(path.text).text, "");
        close(writer);
        const Path recovered = file_clear_leftovers(link.text);
        assert_string_equal(path_name(recovered.text), names[i]);
        assert_content(&recovered, names[i]);
    }
    remove_tree(folder.text);
}

TEST(a_save_follows_a_symbolic_link_and_replaces_only_a_plain_file) {
    const Path folder = scratch_folder();
    const Path path = put_file(&folder, "a.pgn", str_view("old"));
    const Path link = path_join(folder.text, "link.pgn");
    const Path pipe = path_join(folder.text, "pipe");
    assert_true(symlink("a.pgn", link.text) == 0 && mkfifo(pipe.text, 0600) == 0);
    assert_true(file_replace(link.text, str_view("new"), NULL));
    assert_content(&path, "new");

    const struct {
        Path path;
        int cause;
    } refused[] = {{pipe, EPERM}, {folder, EISDIR}, {path_join(folder.text, "no/b.pgn"), ENOENT}};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        Error error;
        assert_false(file_replace(refused[i].path.text, str_view("x"), &error));
        assert_contains(error.message, refused[i].path.text);
        assert_contains(error.message, strerror(refused[i].cause));
    }
    remove_tree(folder.text);
}

TEST(a_reader_keeps_the_old_content_and_an_abandoned_draft_changes_nothing) {
    const Path folder = scratch_folder();
    const Path path = put_file(&folder, phrase("%0250d", 1).text, str_view("old"));
    FileDraft draft;
    assert_true(file_draft_begin(&draft, path.text, NULL));
    fputs("half", draft.stream);
    file_draft_abandon(&draft);
    assert_null(draft.stream);
    FILE *reader = file_open(path.text, "rb", NULL);
    assert_true(fcntl(fileno(reader), F_GETFD) & FD_CLOEXEC);
    assert_true(file_replace(path.text, str_view("new"), NULL));
    Text line = {0};
    assert_true(file_read_line(reader, &line));
    assert_text_was(&line, "old");
    fclose(reader);
    assert_true(file_remove(path.text) && rmdir(folder.text) == 0);
}

// A draft of `size` bytes that is on the disk already, for a file with two links.
static FileDraft draft_for_linked_file(const Path *folder, int size) {
    const Path path = put_file(folder, "a.pgn", str_view("old"));
    assert_int_equal(link(path.text, path_join(folder->text, "b.pgn").text), 0);
    FileDraft draft;
    assert_true(file_draft_begin(&draft, path.text, NULL));
    assert_true(fprintf(draft.stream, "%*s", size, "new") == size && fflush(draft.stream) == 0);
    return draft;
}

TEST(a_linked_file_keeps_its_old_content_unless_all_of_the_new_fits) {
    enum { SIZE = 70000 };
    system_start(&(int){0}, &(char **){NULL});
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    for (int room = SIZE - 1; room <= SIZE; room++) {
        const Path folder = scratch_folder();
        FileDraft draft = draft_for_linked_file(&folder, SIZE);
        Error error = {0};
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)room, limit.rlim_max});
        const bool is_saved = file_draft_finish(&draft, &error);
        setrlimit(RLIMIT_FSIZE, &limit);
        assert_int_equal(is_saved, room == SIZE);
        assert_contains(error.message, is_saved ? "" : strerror(EFBIG));
        Text text = file_text(path_join(folder.text, "b.pgn").text);
        assert_int_equal(text.length, is_saved ? SIZE : 3);
        assert_string_equal(text.data + text.length - 3, is_saved ? "new" : "old");
        text_free(&text);
        assert_false(file_info(draft.temporary.text).exists);
        assert_string_equal(file_clear_leftovers(draft.target.text).text, "");
        remove_tree(folder.text);
    }
}

TEST(a_linked_file_that_vanishes_in_mid_save_is_reported) {
    const Path folder = scratch_folder();
    FileDraft draft = draft_for_linked_file(&folder, 3);
    Error error;
    assert_true(file_remove(draft.target.text));
    assert_false(file_draft_finish(&draft, &error));
    assert_contains(error.message, strerror(ENOENT));
    remove_tree(folder.text);
}

TEST(a_folder_is_made_with_its_parents_but_never_over_a_file) {
    const Path folder = scratch_folder();
    const Path file = put_file(&folder, "file", str_view(""));
    Error error;
    assert_true(folder_create(path_join(folder.text, "a/b/").text, NULL));
    assert_true(file_info(path_join(folder.text, "a/b").text).is_folder);
    assert_false(folder_create(file.text, &error));
    assert_false(folder_create(path_join(file.text, "a").text, &error));
    assert_contains(error.message, phrase("%s: %s", file.text, strerror(EEXIST)).text);
    assert_false(file_rename(file.text, path_join(folder.text, "no/target").text, &error));
    assert_contains(error.message, "no/target");
    unsetenv("HOME");
    assert_string_not_equal(folder_of_user(FOLDER_HOME).text, "");
    remove_tree(folder.text);
}

TEST(a_limit_at_the_end_of_a_block_is_still_kept) {
    enum { BLOCK = 16384 };
    const Path folder = scratch_folder();
    Text text = {0};
    text_printf(&text, "%*s", BLOCK + 1, "");
    const Path path = put_file(&folder, "large", text_view(&text));
    assert_false(file_read(path.text, BLOCK, &text, NULL));
    text_free(&text);
    text_add(&text, "kept");
    assert_true(file_read(path.text, BLOCK + 1, &text, NULL));
    assert_int_equal(text.length, 4 + BLOCK + 1);
    text_free(&text);
    remove_tree(folder.text);
}

RUN_TESTS(CASE(only_drafts_and_locks_count_as_leftovers),
          CASE(a_safe_copy_gets_a_free_name_once_nobody_uses_it),
          CASE(a_save_follows_a_symbolic_link_and_replaces_only_a_plain_file),
          CASE(a_reader_keeps_the_old_content_and_an_abandoned_draft_changes_nothing),
          CASE(a_linked_file_keeps_its_old_content_unless_all_of_the_new_fits),
          CASE(a_linked_file_that_vanishes_in_mid_save_is_reported),
          CASE(a_folder_is_made_with_its_parents_but_never_over_a_file),
          CASE(a_limit_at_the_end_of_a_block_is_still_kept))
