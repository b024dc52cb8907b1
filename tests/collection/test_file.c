// The file among kills, full disks, damage, strangers and other versions.
#include "../../src/collection/state.h"
#include "games.h"
#include "platform/system.h"

#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    Path folder;
    Path file;
} Place;

static Place place_with(const char *pgn) {
    Place place = {.folder = scratch_folder()};
    place.file = path_join(place.folder.text, "club.luft");
    Collection *collection = collection_open(place.file.text, COLLECTION_MAY_CREATE, NULL);
    import_text(collection, pgn);
    collection_close(collection);
    return place;
}

static void run_sql(const Path *file, const char *sql) {
    sqlite3 *connection = NULL;
    sqlite3_open(file->text, &connection);
    assert_int_equal(sqlite3_exec(connection, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(connection);
}

static void assert_refused(const Path *file, const char *cause) {
    Text before = file_text(file->text);
    for (CollectionAccess access = 0; access <= COLLECTION_MAY_CREATE; access++) {
        Error error;
        assert_null(collection_open(file->text, access, &error));
        assert_contains(error.message, path_name(file->text));
        assert_contains(error.message, cause);
    }
    Text after = file_text(file->text);
    assert_int_equal(after.length, before.length);
    assert_memory_equal(after.data, before.data, before.length);
    text_free(&before);
    text_free(&after);
}

TEST(other_files_are_refused_by_name_and_left_alone) {
    const Place place = place_with("1. e4 *");
    Text pgn = made_up_pgn(1, 20, 10);
    const StrView contents[] = {text_view(&pgn), str_view("\n"), str_view("1. e4 *")};
    for (int i = 0; i < COUNT_OF(contents); i++) {
        const Path other = put_file(&place.folder, "games.pgn", contents[i]);
        assert_refused(&other, "not a Luft database");
    }
    text_free(&pgn);
    const Path foreign = path_join(place.folder.text, "addresses.db");
    run_sql(&foreign, "CREATE TABLE games (x); PRAGMA user_version = 1");
    assert_refused(&foreign, "not a Luft database");
    run_sql(&place.file, "PRAGMA user_version = 2");
    assert_refused(&place.file, "later version");

    const Path empty = put_file(&place.folder, "empty", str_view(""));
    assert_null(collection_open(empty.text, COLLECTION_MUST_EXIST, NULL));
    assert_int_equal(file_info(empty.text).size, 0);
    assert_null(collection_open(place.folder.text, COLLECTION_MAY_CREATE, NULL));
    remove_tree(place.folder.text);
}

static int games_at_start(Collection *collection) {
    const GameFilter start = filter_after("");
    Exploration explored;
    assert_true(collection_explore(collection, &start, &explored, NULL));
    return explored.games;
}

static int sound_count(const Path *file) {
    Collection *collection = collection_open(file->text, COLLECTION_MUST_EXIST, NULL);
    assert_non_null(collection);
    assert_int_equal(database_number(collection->database,
                                     "SELECT count(*) FROM"
                                     " pragma_integrity_check WHERE integrity_check = 'ok'"),
                     1);
    const int count = collection_count(collection);
    const int64_t set_up = database_number(collection->database,
                                           "SELECT count(*) FROM contents WHERE length(start) > 0");
    assert_int_equal(games_at_start(collection) + set_up, count);
    assert_int_equal(database_number(collection->database, "SELECT count(*) FROM contents"), count);
    collection_close(collection);
    return count;
}

// The child succeeds if its import does. Its files may not outgrow `most_bytes`.
static pid_t start_import(const Path *file, const Text *pgn, rlim_t most_bytes) {
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){most_bytes, most_bytes});
        Collection *collection = collection_open(file->text, COLLECTION_MUST_EXIST, NULL);
        _exit(try_import(collection, &(Source){.text = text_view(pgn)}, 1, NULL) ? 0 : 1);
    }
    return child;
}

static bool succeeds(pid_t child) {
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status == 0;
}

TEST(a_killed_import_adds_all_or_nothing) {
    enum { GAMES = 1000, KILLS = 20 };
    Text pgn = made_up_pgn(2, GAMES, 30);
    Random random = {7};
    int64_t whole_ms = 0;
    for (int round = 0; round <= KILLS; round++) {
        const Place place = place_with("1. e4 *");
        const int64_t started_ms = system_now_ms();
        const pid_t child = start_import(&place.file, &pgn, RLIM_INFINITY);
        if (round > 0) {
            system_sleep_ms(random_below(&random, (int)whole_ms + 1));
            kill(child, SIGKILL);
        }
        const bool is_done = succeeds(child);
        whole_ms = round == 0 ? system_now_ms() - started_ms : whole_ms;
        const int count = sound_count(&place.file);
        assert_true(count == GAMES + 1 || (count == 1 && !is_done && round > 0));
        remove_tree(place.folder.text);
    }
    text_free(&pgn);
}

TEST(a_full_disk_leaves_it_as_it_was) {
    Text pgn = made_up_pgn(2, 1000, 30);
    const Place place = place_with("1. e4 *");
    for (rlim_t kib = 4; kib <= 128; kib *= 2) {
        assert_false(succeeds(start_import(&place.file, &pgn, kib << 10)));
        assert_int_equal(sound_count(&place.file), 1);
    }
    assert_true(succeeds(start_import(&place.file, &pgn, RLIM_INFINITY)));
    assert_int_equal(sound_count(&place.file), 1001);
    remove_tree(place.folder.text);
    text_free(&pgn);
}

TEST(one_window_sees_what_another_has_written) {
    const Place place = place_with("[White \"Ann\"] 1. e4 * [White \"Ann\"] 1. d4 *");
    Collection *one = collection_open(place.file.text, COLLECTION_MUST_EXIST, NULL);
    Collection *other = collection_open(place.file.text, COLLECTION_MUST_EXIST, NULL);
    const GameFilter ann = {.player = "ann"};
    assert_string_equal(found_in(one, &ann, (GameOrder){0}).text, "1 2");
    const uint64_t revision = collection_revision(one);
    assert_true(collection_delete(other, &(FoundGames){&(FoundGame){1, 0}, 1, 1}, NULL));
    assert_int_not_equal(collection_revision(one), revision);
    assert_string_equal(found_in(one, &ann, (GameOrder){0}).text, "2");
    Game *game = game_of("1. c4 *");
    Error error;
    assert_false(collection_replace(one, 1, game, &error));
    assert_contains(error.message, "no longer");
    game_destroy(game);
    collection_close(one);
    collection_close(other);
    remove_tree(place.folder.text);
}

static int64_t work_of_exploring(int games) {
    Text pgn = made_up_pgn(4, games, 8);
    Collection *collection = collection_of(text_chars(&pgn));
    const int64_t before = database_work(collection->database);
    static const char *const LINES[] = {"", "e4", "Nf3", "a4"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        const GameFilter filter = filter_after(LINES[i]);
        Exploration explored;
        assert_true(collection_explore(collection, &filter, &explored, NULL));
    }
    const int64_t work = database_work(collection->database) - before;
    collection_close(collection);
    text_free(&pgn);
    return work;
}

TEST(popular_positions_cost_no_more_among_more_games) {
    assert_in_range(work_of_exploring(4000), 1, 2 * work_of_exploring(400));
}

static Place copy_of_sample(Text *bytes) {
    Place place = {.folder = scratch_folder()};
    place.file = put_file(&place.folder, "club.luft", text_view(bytes));
    return place;
}

// The sample has 100 short games, of which the fifth is deleted and the first has been replaced.
TEST(format_one_opens_whole) {
    Text bytes = file_text(SOURCE_FOLDER "/tests/formats/database-1.luft");
    const Place place = copy_of_sample(&bytes);
    assert_int_equal(sound_count(&place.file), 99);
    Collection *collection = collection_open(place.file.text, COLLECTION_MUST_EXIST, NULL);
    const GameFilter filter = filter_after("e4 e5 Nf3 Nc6 Bb5 Nf6 O-O");
    assert_string_equal(found_in(collection, &filter, (GameOrder){0}).text, "1@7");
    assert_true(collection_restore(collection, &(FoundGames){&(FoundGame){5, 0}, 1, 1}, NULL));
    Text written = {0};
    for (GameNumber number = 1; number <= 100; number++) {
        Game *game = collection_read(collection, number, NULL);
        assert_non_null(game);
        pgn_write(game, &written);
        game_destroy(game);
    }
    Text wanted = file_text(SOURCE_FOLDER "/tests/formats/database-1.pgn");
    assert_string_equal(text_chars(&written), text_chars(&wanted));
    assert_int_equal(import_text(collection, text_chars(&wanted)), 0);
    collection_close(collection);
    text_free(&bytes);
    text_free(&written);
    text_free(&wanted);
    remove_tree(place.folder.text);
}

// Returns how many of the calls failed.
static int use_all_of(Collection *collection) {
    Error error;
    int failures = 0;
    FoundGames games = {0};
    GameFilter filter = filter_after("e4");
    Exploration explored;
    failures += !collection_explore(collection, &filter, &explored, &error);
    str_copy(filter.words, sizeof filter.words, str_view("a"));
    failures += !collection_explore(collection, &filter, &explored, &error);
    failures += !collection_find(collection, &(GameFilter){0}, (GameOrder){.column = SORT_WHITE},
                                 &games, &error);
    for (int i = 0; i < games.count; i++) {
        GameHeader summary;
        failures += !collection_summarise(collection, games.items[i].number, &summary, &error);
        Game *game = collection_read(collection, games.items[i].number, &error);
        failures += game == NULL;
        game_destroy(game);
    }
    ARRAY_FREE(games);
    assert_true(failures == 0 || strstr(error.message, "club.luft: ") != NULL);
    return failures;
}

TEST(damage_gives_errors_that_name_the_file) {
    enum { ROUNDS = 60, HEADER_BYTES = 100 };
    Random random = {11};
    int failures = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Text bytes = file_text(SOURCE_FOLDER "/tests/formats/database-1.luft");
        for (int i = 0; i < 20; i++) {
            bytes.data[HEADER_BYTES + random_below(&random, (int)bytes.length - HEADER_BYTES)] =
                (char)random_next(&random);
        }
        const Place place = copy_of_sample(&bytes);
        Collection *collection = collection_open(place.file.text, COLLECTION_MUST_EXIST, NULL);
        failures += collection != NULL ? use_all_of(collection) : 0;
        collection_close(collection);
        text_free(&bytes);
        remove_tree(place.folder.text);
    }
    assert_true(failures >= ROUNDS / 2);
}

static void overwrite_bytes(const Path *file, StrView old, const char *new) {
    Text bytes = file_text(file->text);
    int found = 0;
    for (size_t i = 0; i + old.length <= bytes.length; i++) {
        if (memcmp(bytes.data + i, old.data, old.length) == 0) {
            memcpy(bytes.data + i, new, old.length);
            found++;
        }
    }
    assert_true(found > 0 && file_replace(file->text, text_view(&bytes), NULL));
    text_free(&bytes);
}

// Row 103 of `games` begins with its id, the size of its header and two NULLs, and becomes row 5.
TEST(rows_out_of_order_are_damage) {
    Text pgn = made_up_pgn(5, 100, 8);
    const Place place = place_with(text_chars(&pgn));
    Collection *collection = collection_open(place.file.text, COLLECTION_MUST_EXIST, NULL);
    import_text(collection, "1. a3 * 1. a4 * 1. b3 *");
    collection_close(collection);
    overwrite_bytes(&place.file, (StrView){"\x67\x0C\0\0", 4}, "\x05\x0C\0\0");
    collection = collection_open(place.file.text, COLLECTION_MUST_EXIST, NULL);
    Error error;
    assert_false(try_import(collection, &(Source){.text = str_view("1. b4 *")}, 1, &error));
    assert_contains(error.message, "damaged");
    collection_close(collection);
    text_free(&pgn);
    remove_tree(place.folder.text);
}

TEST(control_characters_in_a_file_are_read_as_spaces) {
    const Place place = place_with("[Site \"a_QQ\"] 1. e4 {a_QQ} *");
    overwrite_bytes(&place.file, str_view("a_QQ"), "a\033[J");
    Collection *collection = collection_open(place.file.text, COLLECTION_MUST_EXIST, NULL);
    Game *game = collection_read(collection, 1, NULL);
    assert_string_equal(game_tag(game, "Site"), "a [J");
    assert_string_equal(text_chars(&game_node(game, 1)->comment), "a [J");
    game_destroy(game);
    collection_close(collection);
    remove_tree(place.folder.text);
}

TEST(tallies_that_do_not_add_up_are_damage) {
    static const char *const CHANGES[] = {
        "games = 'x'", "games = 1 << 40",         "white = games + 1",
        "draws = -1",  "rated_games = games + 1", "rating_sum = 1 << 62"};
    Text pgn = made_up_pgn(6, 100, 4);
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        const Place place = place_with(text_chars(&pgn));
        run_sql(&place.file, phrase("UPDATE tallies SET %s", CHANGES[i]).text);
        Collection *collection = collection_open(place.file.text, COLLECTION_MUST_EXIST, NULL);
        const GameFilter filter = filter_after("");
        Exploration explored;
        Error error;
        assert_false(collection_explore(collection, &filter, &explored, &error));
        assert_contains(error.message, "damaged");
        collection_close(collection);
        remove_tree(place.folder.text);
    }
    text_free(&pgn);
}

TEST(a_damaged_game_can_be_deleted_and_imported_again) {
    static const char *const DAMAGE[] = {"UPDATE contents SET moves = x'ffffff' WHERE id = 2",
                                         "UPDATE contents SET tags = x'ff' WHERE id = 2",
                                         "DELETE FROM contents WHERE id = 2"};
    Text pgn = {0};
    for (int i = 0; i < 70; i++) {
        text_printf(&pgn, "[White \"P%d\"] 1. e4 e5 1-0\n\n", i);
    }
    const FoundGames second = {&(FoundGame){2, 0}, 1, 1};
    const GameFilter start = {.has_position = true, .position = position_start()};
    for (int i = 0; i < COUNT_OF(DAMAGE); i++) {
        const Place place = place_with(text_chars(&pgn));
        run_sql(&place.file, DAMAGE[i]);
        Collection *collection = collection_open(place.file.text, COLLECTION_MUST_EXIST, NULL);
        assert_true(collection_is_damaged(collection, 2));
        assert_false(collection_is_damaged(collection, 1) || collection_is_damaged(collection, 99));
        assert_true(collection_delete(collection, &second, NULL));
        assert_true(collection_restore(collection, &second, NULL));
        Exploration found;
        assert_true(collection_explore(collection, &start, &found, NULL));
        assert_int_equal(found.games, 69);
        import_text(collection, text_chars(&pgn));
        assert_int_equal(collection_count(collection), 70);
        collection_close(collection);
    }
    text_free(&pgn);
}

TEST(a_name_that_is_not_utf8_does_not_spoil_its_game) {
    Collection *collection = collection_of("1. e4 *");
    Game *game = game_of("1. d4 *");
    game_set_tag(game, "Black", "B\xE4r");
    assert_true(collection_replace(collection, 1, game, NULL));
    Game *stored = collection_read(collection, 1, NULL);
    assert_non_null(stored);
    assert_string_equal(game_tag(stored, "Black"), "B\uFFFDr");
    game_destroy(stored);
    game_destroy(game);
    collection_close(collection);
}

RUN_TESTS(CASE(other_files_are_refused_by_name_and_left_alone),
          CASE(a_killed_import_adds_all_or_nothing), CASE(a_full_disk_leaves_it_as_it_was),
          CASE(one_window_sees_what_another_has_written),
          CASE(popular_positions_cost_no_more_among_more_games), CASE(format_one_opens_whole),
          CASE(damage_gives_errors_that_name_the_file), CASE(rows_out_of_order_are_damage),
          CASE(control_characters_in_a_file_are_read_as_spaces),
          CASE(tallies_that_do_not_add_up_are_damage),
          CASE(a_damaged_game_can_be_deleted_and_imported_again),
          CASE(a_name_that_is_not_utf8_does_not_spoil_its_game))
