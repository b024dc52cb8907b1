// Statements, locks and faults of a shared database.
#include "expect.h"
#include "fixture.h"
#include "store/database.h"

static const char *const STEPS[] = {"CREATE TABLE notes (text TEXT)", "nonsense"};
static const Schema NOTES = {7, STEPS, 1, NULL};

static bool other_can_run(const Home *home, const char *sql) {
    sqlite3 *other = connect_and_run(home, "");
    const bool has_run = sqlite3_exec(other, sql, NULL, NULL, NULL) == SQLITE_OK;
    sqlite3_close(other);
    return has_run;
}

static void assert_fault(Database *database, DatabaseFault fault, const char *word) {
    Error cause = {0};
    assert_int_equal(database_take_fault(database, &cause), fault);
    assert_contains(cause.message, word);
}

TEST(values_go_in_and_come_out_whole) {
    Database *database = database_open(NULL, &NOTES, NULL);
    char text[] = "before";
    Rows rows = database_query(database, "SELECT ?1, ?2, ?3, ?3 IS NULL", sql_int(INT64_MIN),
                               sql_text(text), sql_text(NULL));
    text[0] = 'X';
    assert_true(rows_next(&rows));
    assert_true(rows_int(&rows, 0) == INT64_MIN);
    assert_view_equal(rows_text(&rows, 1), "before");
    assert_view_equal(rows_text(&rows, 2), "");
    assert_int_equal(rows_int(&rows, 3), 1);
    assert_false(rows_next(&rows));
    assert_false(rows_next(&rows));
    assert_int_equal(database_number(database, "SELECT 5 FROM notes"), 0);
    assert_int_equal(database_run(database, "INSERT INTO notes VALUES ('a'), ('b')"), 2);
    database_close(database);
}

TEST(the_first_fault_is_the_one_told_and_ends_every_query) {
    Database *database = database_open(NULL, &NOTES, NULL);
    database_run(database, "INSERT INTO notes VALUES ('a'), ('b')");
    Rows rows = database_query(database, "SELECT text FROM notes");
    assert_true(rows_next(&rows));
    database_fail(database, DATABASE_BUSY, "first");
    database_fail(database, DATABASE_FAILED, "second");
    assert_false(rows_next(&rows));
    assert_int_equal(database_run(database, "DELETE FROM notes"), 0);
    assert_fault(database, DATABASE_BUSY, "first");
    Error cause = {0};
    assert_int_equal(database_take_fault(database, &cause), DATABASE_FINE);
    assert_string_equal(cause.message, "");
    for (int attempt = 0; attempt < 2; attempt++) {
        assert_int_equal(database_number(database, "SELECT 1 FROM nowhere"), 0);
        assert_fault(database, DATABASE_FAILED, "nowhere");
    }
    database_close(database);
}

TEST(a_full_or_unwritable_file_is_named_as_such) {
    Home home = home_create();
    Database *database =
        database_open(path_join(home.folder.text, "absent/notes.db").text, &NOTES, NULL);
    assert_fault(database, DATABASE_FAILED, "cannot be written");
    database_close(database);
    database = database_open(NULL, &NOTES, NULL);
    database_run(database, "PRAGMA max_page_count = 2");
    database_run(database, "INSERT INTO notes VALUES (zeroblob(99999))");
    assert_fault(database, DATABASE_FAILED, "does not work");
    database_run(database, "PRAGMA query_only = ON");
    database_run(database, "INSERT INTO notes VALUES ('a')");
    assert_fault(database, DATABASE_FAILED, "cannot be written");
    database_close(database);
    home_destroy(&home);
}

TEST(a_file_is_used_only_if_it_is_ours_or_empty) {
    static const struct {
        int owner;
        int version;
        DatabaseFault fault;
    } CASES[] = {{0, 0, DATABASE_FINE},     {7, 0, DATABASE_FINE},    {7, 1, DATABASE_FINE},
                 {7, 2, DATABASE_TOO_NEW},  {8, 1, DATABASE_DAMAGED}, {8, 2, DATABASE_DAMAGED},
                 {7, -1, DATABASE_DAMAGED}, {0, 1, DATABASE_DAMAGED}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Home home = home_create();
        run_sql(&home, phrase("PRAGMA application_id = %d; PRAGMA user_version = %d",
                              CASES[i].owner, CASES[i].version)
                           .text);
        Database *database = database_open(home.file.text, &NOTES, NULL);
        assert_int_equal(database_take_fault(database, NULL), CASES[i].fault);
        database_close(database);
        home_destroy(&home);
    }
    Home home = home_create();
    run_sql(&home, "PRAGMA application_id = 7; CREATE TABLE others (x)");
    Database *database = database_open(home.file.text, &NOTES, NULL);
    assert_fault(database, DATABASE_DAMAGED, "damaged");
    database_close(database);
    home_destroy(&home);
}

static void count_call(Database *database, void *calls) {
    (void)database;
    ++*(int *)calls;
}

TEST(a_database_whose_tables_failed_is_not_filled) {
    int calls = 0;
    database_close(database_open(NULL, &(Schema){7, STEPS, 2, count_call}, &calls));
    assert_int_equal(calls, 0);
    database_close(database_open(NULL, &(Schema){7, STEPS, 1, count_call}, &calls));
    assert_int_equal(calls, 1);
}

TEST(a_writer_keeps_others_out_from_its_start_and_a_reader_from_its_first_row) {
    Home home = home_create();
    Database *database = database_open(home.file.text, &NOTES, NULL);
    const char *insert = "INSERT INTO notes VALUES ('a')";
    database_begin_writing(database);
    assert_false(other_can_run(&home, "BEGIN IMMEDIATE"));
    assert_true(other_can_run(&home, "SELECT * FROM notes"));
    assert_true(database_end(database));
    database_begin_reading(database);
    assert_true(other_can_run(&home, insert));
    assert_int_equal(database_number(database, "SELECT count(*) FROM notes"), 1);
    assert_false(other_can_run(&home, insert));
    assert_true(database_end(database));
    database_run(database, "SELECT * FROM notes");
    assert_true(other_can_run(&home, insert));
    database_close(database);

    sqlite3 *writer = connect_and_run(&home, "BEGIN IMMEDIATE");
    database = database_open(home.file.text, &NOTES, NULL);
    assert_int_equal(database_take_fault(database, NULL), DATABASE_FINE);
    sqlite3_close(writer);
    database_close(database);
    home_destroy(&home);
}

static int64_t wait_ms_of(Database *database) {
    return database_number(database, "PRAGMA busy_timeout");
}

TEST(after_a_wait_in_vain_waits_are_brief_until_the_file_is_free) {
    Home home = home_create();
    Database *database = database_open(home.file.text, &NOTES, NULL);
    const uint64_t revision = database_revision(database);
    sqlite3 *holder = connect_and_run(&home, "BEGIN EXCLUSIVE");
    assert_int_equal(database_revision(database), revision);
    assert_int_equal(wait_ms_of(database), 5000);
    database_run(database, "PRAGMA busy_timeout = 1");
    database_begin_writing(database);
    assert_false(database_end(database));
    assert_fault(database, DATABASE_BUSY, "Another program");
    database_revision(database);
    assert_int_equal(wait_ms_of(database), 20);
    sqlite3_close(holder);
    database_begin_writing(database);
    assert_true(database_end(database));
    assert_int_equal(wait_ms_of(database), 5000);
    database_close(database);
    home_destroy(&home);
}

TEST(work_adds_up_over_all_statements_and_asking_does_not_clear_it) {
    Database *database = database_open(NULL, &NOTES, NULL);
    const int64_t opening = database_work(database);
    assert_int_equal(database_work(database), opening);
    database_number(database, "SELECT 1");
    const int64_t after_one = database_work(database);
    assert_true(after_one > opening);
    database_begin_reading(database);
    assert_true(database_work(database) > after_one);
    database_close(database);
}

TEST(a_file_is_not_trusted_and_takes_little_memory_and_no_other_file) {
    Database *database = database_open(NULL, &NOTES, NULL);
    assert_int_equal(database_number(database, "PRAGMA trusted_schema"), 0);
    assert_true(database_number(database, "PRAGMA cache_size") == -256);
    assert_int_equal(database_number(database, "PRAGMA temp_store"), 2);
    database_close(database);
}

TEST(under_a_lock_that_lets_reads_through_only_the_first_write_waits_long) {
    Home home = home_create();
    Database *database = database_open(home.file.text, &NOTES, NULL);
    sqlite3 *holder = connect_and_run(&home, "BEGIN IMMEDIATE");
    database_run(database, "PRAGMA busy_timeout = 1");
    database_begin_writing(database);
    assert_false(database_end(database));
    assert_fault(database, DATABASE_BUSY, "Another program");
    database_begin_reading(database);
    assert_true(database_end(database));
    sqlite3_close(holder);
    const int waits_ms[] = {20, 5000};
    for (int i = 0; i < COUNT_OF(waits_ms); i++) {
        database_begin_writing(database);
        assert_int_equal(wait_ms_of(database), waits_ms[i]);
        assert_true(database_end(database));
    }
    database_close(database);
    home_destroy(&home);
}

RUN_TESTS(CASE(values_go_in_and_come_out_whole),
          CASE(the_first_fault_is_the_one_told_and_ends_every_query),
          CASE(a_full_or_unwritable_file_is_named_as_such),
          CASE(a_file_is_used_only_if_it_is_ours_or_empty),
          CASE(a_database_whose_tables_failed_is_not_filled),
          CASE(a_writer_keeps_others_out_from_its_start_and_a_reader_from_its_first_row),
          CASE(after_a_wait_in_vain_waits_are_brief_until_the_file_is_free),
          CASE(work_adds_up_over_all_statements_and_asking_does_not_clear_it),
          CASE(a_file_is_not_trusted_and_takes_little_memory_and_no_other_file),
          CASE(under_a_lock_that_lets_reads_through_only_the_first_write_waits_long))
