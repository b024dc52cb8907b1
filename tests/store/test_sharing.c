// The profile's file among other processes, kills and bad disks.
#include "fixture.h"
#include "platform/system.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CARDS = 3000, GAMES_EACH = 25, NOBODY = 65534 };

// The child succeeds if `work` does and no problem is left over.
static pid_t start_child(const Home *home, bool (*work)(Profile *profile)) {
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        Profile *profile = another_window(home);
        Error problem;
        _exit(work(profile) && !profile_take_problem(profile, &problem) ? 0 : 1);
    }
    return child;
}

static void assert_child_succeeds(pid_t child) {
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static Home home_of_version_one(void) {
    Home home = home_create();
    put_old_cards(&home, CARDS);
    put_file(&home.folder, "settings.txt",
             str_view("luft settings 1\nrating = 1432\nrated_games = 17\n"));
    const Path markers = path_join(home.folder.text, "unstudied");
    assert_true(folder_create(markers.text, NULL));
    put_file(&markers, "a.pgn", str_view(""));
    return home;
}

static bool is_whole(Profile *profile) {
    const ProfileCounts counts = profile_counts(profile, NOW_S);
    CardList cards = profile_cards(profile, NOW_S, INT32_MAX);
    const int listed = cards.count;
    ARRAY_FREE(cards);
    return listed == CARDS && counts.cards_due == CARDS && counts.reviewed_games == 1 &&
           profile_rating(profile).rating == 1432 && profile_queue_length(profile) == 1;
}

static bool migrate(Profile *profile) {
    return profile_rating(profile).games == 17;
}

// The moments are fractions of the time that a whole migration takes on this machine.
TEST(a_migration_killed_at_any_moment_is_whole_afterwards) {
    Home home = home_of_version_one();
    const Path journal = path_join(home.folder.text, "profile.db-journal");
    const int64_t started_ms = system_now_ms();
    assert_child_succeeds(start_child(&home, migrate));
    const int whole_us = 1000 * (int)(system_now_ms() - started_ms + 1);
    Random random = {12};
    int interrupted = 0;
    for (int round = 0; round < 20 || (interrupted < 3 && round < 500); round++) {
        assert_true(file_remove(home.file.text));
        // The second kill meets what the first has left.
        for (int kills = 1 + round % 2; kills > 0; kills--) {
            const pid_t child = start_child(&home, migrate);
            usleep((useconds_t)random_below(&random, whole_us + whole_us / 4));
            kill(child, SIGKILL);
            waitpid(child, NULL, 0);
        }
        interrupted += file_info(journal.text).exists;
        assert_true(is_whole(home.profile));
        home_restart(&home);
    }
    assert_true(interrupted >= 3);
    home_destroy(&home);
}

static bool draw_games(Profile *profile) {
    for (int game = 0; game < GAMES_EACH; game++) {
        profile_rate_game(profile, 1432, 0.5);
    }
    return is_whole(profile);
}

TEST(processes_that_start_together_migrate_once_and_lose_no_update) {
    Home home = home_of_version_one();
    const pid_t children[] = {start_child(&home, draw_games), start_child(&home, draw_games),
                              start_child(&home, draw_games)};
    for (int i = 0; i < COUNT_OF(children); i++) {
        assert_child_succeeds(children[i]);
    }
    assert_int_equal(profile_rating(home.profile).games, 17 + COUNT_OF(children) * GAMES_EACH);
    home_destroy(&home);
}

static bool reports(Profile *profile, const char *part) {
    Error problem;
    return profile_take_problem(profile, &problem) && strstr(problem.message, part) != NULL;
}

// Root may write anywhere.
static bool drop_privileges(void) {
    return geteuid() != 0 || setuid(NOBODY) == 0;
}

static bool fill_disk(void) {
    signal(SIGXFSZ, SIG_IGN);
    return setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, 0}) == 0;
}

static bool runs_in_memory(Profile *profile) {
    return is_whole(profile) && reports(profile, "will not be kept") &&
           profile_rate_game(profile, 1432, 1) > 0 && profile_rating(profile).games == 18;
}

static bool only_reads(Profile *profile) {
    QueuedGame game;
    if (!is_whole(profile) || !profile_next_queued(profile, NOW_S, &game)) {
        return false;
    }
    profile_dequeue(profile, game.id);
    return profile_rate_game(profile, 1432, 1) == 0 && reports(profile, "could not be saved") &&
           !profile_next_queued(profile, NOW_S, &game) && profile_queue_length(profile) == 0;
}

static bool starts_on_a_full_disk(Profile *profile) {
    return fill_disk() && runs_in_memory(profile);
}

static bool goes_on_on_a_full_disk(Profile *profile) {
    return fill_disk() && only_reads(profile);
}

TEST(on_a_full_disk_everything_stays_visible) {
    Home home = home_of_version_one();
    assert_child_succeeds(start_child(&home, starts_on_a_full_disk));
    assert_child_succeeds(start_child(&home, migrate));
    assert_child_succeeds(start_child(&home, goes_on_on_a_full_disk));
    assert_true(is_whole(home.profile));
    home_destroy(&home);
}

static bool starts_read_only(Profile *profile) {
    return drop_privileges() && runs_in_memory(profile);
}

static bool goes_on_read_only(Profile *profile) {
    return drop_privileges() && only_reads(profile);
}

static void set_mode(const Home *home, const char *name, mode_t mode) {
    assert_int_equal(chmod(path_join(home->folder.text, name).text, mode), 0);
}

// In /tmp, as the folders above the build's may be closed to other users.
TEST(in_a_read_only_folder_everything_stays_visible) {
    const Path start = path_resolve(".");
    assert_int_equal(chdir("/tmp"), 0);
    Home home = home_of_version_one();
    set_mode(&home, "practice.txt", 0444);
    set_mode(&home, "settings.txt", 0444);
    set_mode(&home, "unstudied", 0755);
    set_mode(&home, ".", 0555);
    assert_child_succeeds(start_child(&home, starts_read_only));
    set_mode(&home, ".", 0755);
    assert_child_succeeds(start_child(&home, migrate));
    set_mode(&home, "profile.db", 0444);
    set_mode(&home, ".", 0555);
    assert_child_succeeds(start_child(&home, goes_on_read_only));
    set_mode(&home, ".", 0755);
    home_destroy(&home);
    assert_int_equal(chdir(start.text), 0);
}

static bool cannot_list_the_markers(Profile *profile) {
    return drop_privileges() && migrate(profile) && reports(profile, "unstudied");
}

static bool cannot_set_aside(Profile *profile) {
    return drop_privileges() && migrate(profile) && reports(profile, "will not be kept");
}

TEST(a_closed_folder_postpones_the_copy_and_a_damaged_file_that_cannot_move_stays) {
    const Path start = path_resolve(".");
    assert_int_equal(chdir("/tmp"), 0);
    Home home = home_of_version_one();
    set_mode(&home, "practice.txt", 0444);
    set_mode(&home, "settings.txt", 0444);
    set_mode(&home, "unstudied", 0);
    set_mode(&home, ".", 0777);
    assert_child_succeeds(start_child(&home, cannot_list_the_markers));
    set_mode(&home, "unstudied", 0755);
    assert_true(file_remove(home.file.text));
    put_file(&home.folder, "profile.db", str_view("These are not the bytes of any database."));
    set_mode(&home, "profile.db", 0444);
    set_mode(&home, ".", 0555);
    assert_child_succeeds(start_child(&home, cannot_set_aside));
    set_mode(&home, ".", 0755);
    assert_file_holds(home.file.text, "not the bytes");
    home_destroy(&home);
    assert_int_equal(chdir(start.text), 0);
}

static uint64_t hash_of_file(const Path *path) {
    Text bytes = file_text(path->text);
    const uint64_t hash = str_hash(text_view(&bytes));
    text_free(&bytes);
    return hash;
}

TEST(a_file_from_a_later_version_is_left_alone) {
    Home home = home_create();
    profile_rate_game(home.profile, 1000, 1);
    run_sql(&home, "PRAGMA user_version = 1000");
    const uint64_t before = hash_of_file(&home.file);
    // First in a window that was open during the upgrade, then in a new one.
    for (int window = 0; window < 2; window++) {
        const uint64_t revision = profile_revision(home.profile);
        profile_rate_game(home.profile, 1000, 1);
        assert_int_not_equal(profile_revision(home.profile), revision);
        assert_problem(home.profile, "later version");
        assert_int_equal(add_blunder(home.profile, "", ""), 1);
        home_restart(&home);
    }
    assert_int_equal(hash_of_file(&home.file), before);
    home_destroy(&home);
}

static void assert_set_aside(Home *home) {
    const uint64_t damaged = hash_of_file(&home->file);
    const Path aside = path_join(home->folder.text, "profile.db.damaged");
    CardList cards = profile_cards(home->profile, NOW_S, INT32_MAX);
    ARRAY_FREE(cards);
    assert_problem(home->profile, "profile.db.damaged");
    assert_int_equal(hash_of_file(&aside), damaged);
    assert_true(is_whole(home->profile));
    assert_true(file_remove(aside.text));
    home_restart(home);
}

TEST(a_damaged_file_is_set_aside_and_version_one_comes_back) {
    Home home = home_of_version_one();
    run_sql(&home, "CREATE TABLE of_another_program (x)");
    assert_set_aside(&home);
    put_file(&home.folder, "profile.db", str_view("These are not the bytes of any database."));
    assert_set_aside(&home);
    assert_int_equal(truncate(home.file.text, file_info(home.file.text).size / 2), 0);
    assert_set_aside(&home);

    // Damage in the middle shows only when those cards are read.
    Text bytes = file_text(home.file.text);
    memset(bytes.data + bytes.length / 2, 0, bytes.length / 4);
    put_file(&home.folder, "profile.db", text_view(&bytes));
    text_free(&bytes);
    assert_int_equal(profile_rating(home.profile).games, 17);
    assert_no_problem(home.profile);
    assert_set_aside(&home);
    home_destroy(&home);
}

TEST(a_window_follows_when_another_has_begun_a_new_file) {
    Home home = home_create();
    profile_rate_game(home.profile, 1000, 1);
    const uint64_t before = profile_revision(home.profile);
    assert_true(file_remove(home.file.text));
    Profile *other = another_window(&home);
    profile_set_rating(other, 1800);
    assert_int_not_equal(profile_revision(home.profile), before);
    assert_int_equal(profile_rating(home.profile).rating, 1800);
    profile_destroy(other);
    home_destroy(&home);
}

TEST(a_file_that_stays_locked_is_reported_and_used_again_once_free) {
    Home home = home_create();
    profile_set_rating(home.profile, 1800);
    const uint64_t before = profile_revision(home.profile);
    Profile *late = another_window(&home);
    sqlite3 *holder = connect_and_run(&home, "BEGIN EXCLUSIVE");
    assert_int_equal(profile_revision(home.profile), before);
    assert_no_problem(home.profile);
    assert_int_equal(profile_rating(home.profile).rating, RATING_FIRST);
    assert_problem(home.profile, "could not be read. Another program");
    assert_int_equal(profile_rating(late).rating, RATING_FIRST);
    assert_problem(late, "Another program");
    profile_set_rating(late, 1000);
    profile_forget(late, true);
    assert_int_equal(profile_rating(late).rating, 1000);
    assert_no_problem(late);
    sqlite3_close(holder);
    assert_int_equal(profile_rate_game(late, 1800, 1), 32);
    assert_int_equal(profile_rating(home.profile).rating, 1832);
    profile_destroy(late);
    home_destroy(&home);
}

RUN_TESTS(CASE(a_migration_killed_at_any_moment_is_whole_afterwards),
          CASE(processes_that_start_together_migrate_once_and_lose_no_update),
          CASE(on_a_full_disk_everything_stays_visible),
          CASE(in_a_read_only_folder_everything_stays_visible),
          CASE(a_closed_folder_postpones_the_copy_and_a_damaged_file_that_cannot_move_stays),
          CASE(a_file_from_a_later_version_is_left_alone),
          CASE(a_damaged_file_is_set_aside_and_version_one_comes_back),
          CASE(a_window_follows_when_another_has_begun_a_new_file),
          CASE(a_file_that_stays_locked_is_reported_and_used_again_once_free))
