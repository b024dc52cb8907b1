// Replacing files, on a POSIX system.
#include "support.h"

#include <dirent.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static int entries_in(const Path *folder) {
    DIR *listing = opendir(folder->text);
    int count = -2;
    while (readdir(listing) != NULL) {
        count++;
    }
    closedir(listing);
    return count;
}

static void assert_content(const Path *path, const char *content) {
    Text text = file_text(path->text);
    assert_string_equal(text_chars(&text), content);
    text_free(&text);
}

TEST(links_owner_and_permissions_outlast_a_save) {
    const Path folder = scratch_folder();
    const Path path = put_file(&folder, "club.pgn", str_view("the old content"));
    const Path other = path_join(folder.text, "link.pgn");
    // Only root can give a file away.
    const uid_t owner = getuid() == 0 ? 1234 : getuid();
    const gid_t group = getuid() == 0 ? 4321 : getgid();
    assert_true(chown(path.text, owner, group) == 0 && chmod(path.text, 0640) == 0);
    const char *contents[] = {"new", "much longer than the old content", "short"};
    for (int i = 0; i < COUNT_OF(contents); i++) {
        assert_true(i != 1 || link(path.text, other.text) == 0);
        assert_true(file_replace(path.text, str_view(contents[i]), NULL));
        assert_content(i == 0 ? &path : &other, contents[i]);
        struct stat status;
        assert_int_equal(stat(path.text, &status), 0);
        assert_true(status.st_uid == owner && status.st_gid == group &&
                    (status.st_mode & 0777) == 0640);
        assert_int_equal(entries_in(&folder), i == 0 ? 1 : 2);
    }
    remove_tree(folder.text);
}

TEST(a_full_disk_leaves_the_old_content) {
    const Path folder = scratch_folder();
    const Path path = put_file(&folder, "club.pgn", str_view("old"));
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, limit.rlim_max});
    const bool is_saved = file_replace(path.text, str_view("too long for it"), NULL);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_false(is_saved);
    assert_content(&path, "old");
    assert_int_equal(entries_in(&folder), 1);
    remove_tree(folder.text);
}

TEST(what_a_kill_leaves_is_cleared_and_what_is_in_use_stays) {
    const Path folder = scratch_folder();
    const Path path = put_file(&folder, "club.pgn", str_view("old"));
    const pid_t child = fork();
    if (child == 0) {
        FileDraft draft;
        FileLock *lock = NULL;
        if (file_lock(path.text, &lock) == LOCK_TAKEN &&
            file_draft_begin(&draft, path.text, NULL)) {
            fputs("half", draft.stream);
            fflush(draft.stream);
        }
        raise(SIGKILL);
    }
    waitpid(child, NULL, 0);
    put_file(&folder, ".club.pgn.18c2f00d1234.tmp", str_view("an older draft"));
    const Path foreign = put_file(&folder, ".club.pgn.notes.tmp", str_view("not Luft's"));
    assert_string_equal(file_clear_leftovers(path.text).text, "");
    assert_true(entries_in(&folder) == 2 && file_remove(foreign.text));
    FileLock *lock = NULL;
    assert_int_equal(file_lock(path.text, &lock), LOCK_TAKEN);
    folder_clear_leftovers(folder.text);
    assert_int_equal(file_lock(path.text, &(FileLock *){NULL}), LOCK_BUSY);
    file_unlock(lock);
    assert_content(&path, "old");
    remove_tree(folder.text);
}

TEST(a_linked_file_that_is_killed_in_mid_save_is_whole_or_has_a_whole_copy) {
    enum { SIZE = 200000 };
    Random random = {12};
    char *content = memory_zeroed(SIZE, 1);
    for (int round = 0; round < 60; round++) {
        const Path folder = scratch_folder();
        const Path path = put_file(&folder, "club.pgn", (StrView){content, SIZE});
        assert_int_equal(link(path.text, path_join(folder.text, "link.pgn").text), 0);
        const pid_t child = fork();
        if (child == 0) {
            for (int letter = 0;; letter++) {
                memset(content, 'a' + letter % 26, SIZE);
                file_replace(path.text, (StrView){content, SIZE}, NULL);
            }
        }
        assert_true(child > 0);
        usleep((useconds_t)random_below(&random, 8000));
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        const Path recovered = file_clear_leftovers(path.text);
        Text text = file_text(recovered.text[0] != '\0' ? recovered.text : path.text);
        assert_true(text.length == SIZE && memcmp(text.data, text.data + 1, SIZE - 1) == 0);
        assert_int_equal(entries_in(&folder), recovered.text[0] != '\0' ? 3 : 2);
        text_free(&text);
        remove_tree(folder.text);
    }
    free(content);
}

RUN_TESTS(CASE(links_owner_and_permissions_outlast_a_save),
          CASE(a_full_disk_leaves_the_old_content),
          CASE(what_a_kill_leaves_is_cleared_and_what_is_in_use_stays),
          CASE(a_linked_file_that_is_killed_in_mid_save_is_whole_or_has_a_whole_copy))
