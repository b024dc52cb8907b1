#include "store/database.h"
#include "support.h"

static const char *const STEPS[] = {"CREATE TABLE notes (text TEXT UNIQUE)",
                                    "ALTER TABLE notes ADD stars INTEGER DEFAULT 3",
                                    "DROP TABLE notes; nonsense"};

static void fill(Database *database, void *context) {
    database_run(database, "INSERT INTO notes (text) VALUES (?)", sql_text(context));
}

static const Schema VERSIONS[] = {{7, STEPS, 1, fill}, {7, STEPS, 2, fill}, {7, STEPS, 3, fill}};

static DatabaseFault fault_of_opening(const char *path, const Schema *schema) {
    Database *database = database_open(path, schema, "first");
    const DatabaseFault fault = database_take_fault(database, NULL);
    database_close(database);
    return fault;
}

TEST(an_upgrade_keeps_the_content_and_is_all_or_nothing) {
    const Path folder = scratch_folder();
    const Path file = path_join(folder.text, "notes.db");
    assert_int_equal(fault_of_opening(file.text, &VERSIONS[0]), DATABASE_FINE);
    assert_int_equal(fault_of_opening(file.text, &VERSIONS[2]), DATABASE_FAILED);
    assert_int_equal(fault_of_opening(file.text, &VERSIONS[0]), DATABASE_FINE);
    Database *database = database_open(file.text, &VERSIONS[1], "second");
    assert_int_equal(database_number(database, "SELECT sum(stars) FROM notes"), 3);
    database_close(database);
    assert_int_equal(fault_of_opening(file.text, &VERSIONS[0]), DATABASE_TOO_NEW);
    assert_int_equal(fault_of_opening(file.text, &(Schema){8, STEPS, 2, NULL}), DATABASE_DAMAGED);
    assert_int_equal(fault_of_opening("", &VERSIONS[0]), DATABASE_FAILED);
    remove_tree(folder.text);
}

TEST(a_fault_stops_and_undoes_its_transaction) {
    Database *database = database_open(NULL, &VERSIONS[0], "first");
    database_begin_writing(database);
    fill(database, "second");
    fill(database, "first");
    assert_int_equal(database_run(database, "DELETE FROM notes"), 0);
    assert_false(database_end(database));
    Error cause;
    assert_int_equal(database_take_fault(database, &cause), DATABASE_FAILED);
    assert_contains(cause.message, "UNIQUE");
    assert_int_equal(database_run(database, "DELETE FROM notes"), 1);
    database_close(database);
}

RUN_TESTS(CASE(an_upgrade_keeps_the_content_and_is_all_or_nothing),
          CASE(a_fault_stops_and_undoes_its_transaction))
