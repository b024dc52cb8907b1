// It keeps SQLite's rollback journal: unlike a write-ahead log, that leaves a single file, which
// can be read in a read-only folder, on a full disk and over a network.
#include "store/database.h"

#include "base/memory.h"
#include "base/message.h"
#include "base/number.h"

#include <assert.h>
#include <sqlite3.h>

// Once a wait has been in vain, the next ones are brief, so that a window stays usable.
enum { WAIT_MS = 5000, BRIEF_WAIT_MS = 20 };

static const char OPTIONS[] =
    "PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; PRAGMA trusted_schema = OFF";

typedef struct {
    const char *sql;
    sqlite3_stmt *statement;
} Compiled;

struct Database {
    sqlite3 *connection;
    const Schema *schema;
    ARRAY(Compiled) compiled;
    DatabaseFault fault;
    Error cause;
    int wait_ms;
    int usual_wait_ms;
    bool is_writing;
    bool was_write_refused; // A lock may let reads through, so their success says nothing of it.
    int cache_kib;
    int64_t outside_version;
};

void database_fail(Database *database, DatabaseFault fault, const char *cause) {
    if (database->fault == DATABASE_FINE) {
        database->fault = fault;
        error_format(&database->cause, "%s", cause);
    }
}

DatabaseFault database_take_fault(Database *database, Error *cause) {
    const DatabaseFault fault = database->fault;
    if (fault != DATABASE_FINE && cause != NULL) {
        *cause = database->cause;
    }
    database->fault = DATABASE_FINE;
    return fault;
}

bool database_is_fine(const Database *database) {
    return database->fault == DATABASE_FINE;
}

static void set_wait(Database *database, int wait_ms) {
    database->wait_ms = wait_ms;
    sqlite3_busy_timeout(database->connection, wait_ms);
}

static bool check(Database *database, int code) {
    switch (code) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return true;
    case SQLITE_BUSY:
        set_wait(database, BRIEF_WAIT_MS);
        database_fail(database, DATABASE_BUSY, tr("Another program is using the file."));
        break;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        database_fail(database, DATABASE_DAMAGED, tr("The file is damaged."));
        break;
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        database_fail(database, DATABASE_FAILED, tr("The file or its folder cannot be written."));
        break;
    case SQLITE_FULL:
    case SQLITE_IOERR:
        database_fail(database, DATABASE_FAILED, tr("The disk is full or does not work."));
        break;
    default:
        database_fail(database, DATABASE_FAILED,
                      say("SQLite reports: {message}.",
                          part_text("message", sqlite3_errmsg(database->connection)))
                          .text);
    }
    return false;
}

static void run_script(Database *database, const char *sql) {
    if (database->fault == DATABASE_FINE) {
        check(database, sqlite3_exec(database->connection, sql, NULL, NULL, NULL));
    }
}

void database_set_cache(Database *database, int size_kib) {
    if (size_kib != database->cache_kib) {
        database->cache_kib = size_kib;
        run_script(database, phrase("PRAGMA cache_size = -%d", size_kib).text);
    }
}

static sqlite3_stmt *compile(Database *database, const char *sql) {
    for (int i = 0; i < database->compiled.count; i++) {
        if (database->compiled.items[i].sql == sql) {
            return database->compiled.items[i].statement;
        }
    }
    sqlite3_stmt *statement = NULL;
    if (check(database, sqlite3_prepare_v3(database->connection, sql, -1, SQLITE_PREPARE_PERSISTENT,
                                           &statement, NULL))) {
        ARRAY_PUSH(database->compiled, (Compiled){sql, statement});
    }
    return statement;
}

static int bind_value(sqlite3_stmt *statement, int number, const SqlValue *value) {
    if (value->kind == SQL_INTEGER) {
        return sqlite3_bind_int64(statement, number, value->integer);
    }
    // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLITE_TRANSIENT is such a cast.
    const sqlite3_destructor_type copied = SQLITE_TRANSIENT;
    if (value->kind == SQL_BYTES) {
        return sqlite3_bind_blob64(statement, number, value->text, (uint64_t)value->integer,
                                   copied);
    }
    return sqlite3_bind_text(statement, number, value->text, -1, copied);
}

Rows database_start(Database *database, const char *sql, const SqlValue *values) {
    sqlite3_stmt *statement = database->fault == DATABASE_FINE ? compile(database, sql) : NULL;
    if (statement != NULL) {
        assert(!sqlite3_stmt_busy(statement));
        int count = 0;
        for (; values[count].kind != SQL_END; count++) {
            check(database, bind_value(statement, count + 1, &values[count]));
        }
        assert(count == sqlite3_bind_parameter_count(statement));
    }
    return (Rows){database, statement};
}

void rows_close(Rows *rows) {
    sqlite3_reset(rows->statement);
    rows->statement = NULL;
}

bool rows_next(Rows *rows) {
    if (rows->statement != NULL && rows->database->fault == DATABASE_FINE) {
        const int code = sqlite3_step(rows->statement);
        if (code == SQLITE_ROW) {
            return true;
        }
        check(rows->database, code);
    }
    rows_close(rows);
    return false;
}

int64_t rows_int(const Rows *rows, int column) {
    return sqlite3_column_int64(rows->statement, column);
}

int rows_within(const Rows *rows, int column, int low, int high) {
    return (int)int64_max(low, int64_min(rows_int(rows, column), high));
}

int rows_count(const Rows *rows, int column) {
    return rows_within(rows, column, 0, 1000000000);
}

StrView rows_text(const Rows *rows, int column) {
    return str_view((const char *)sqlite3_column_text(rows->statement, column));
}

StrView rows_bytes(const Rows *rows, int column) {
    const char *bytes = sqlite3_column_blob(rows->statement, column);
    return (StrView){bytes != NULL ? bytes : "",
                     (size_t)sqlite3_column_bytes(rows->statement, column)};
}

int rows_run(Rows rows) {
    rows_next(&rows);
    rows_close(&rows);
    return rows.database->fault == DATABASE_FINE ? sqlite3_changes(rows.database->connection) : 0;
}

int64_t rows_number(Rows rows) {
    const int64_t number = rows_next(&rows) ? rows_int(&rows, 0) : 0;
    rows_close(&rows);
    return number;
}

// 0 for a file that is still empty.
static int checked_version(Database *database) {
    const int64_t version = database_number(database, "PRAGMA user_version");
    const int64_t owner = database_number(database, "PRAGMA application_id");
    const bool is_ours = version > 0 && owner == database->schema->application_id;
    if (is_ours && version > database->schema->version) {
        database_fail(database, DATABASE_TOO_NEW, tr("The file is from a later version of Luft."));
    } else if (!is_ours &&
               (version != 0 || database_number(database, "SELECT count(*) FROM sqlite_master"))) {
        check(database, SQLITE_NOTADB);
    }
    return database->fault == DATABASE_FINE ? (int)version : 0;
}

void database_begin_reading(Database *database) {
    database_run(database, "BEGIN");
}

// A later version may have upgraded the file since it was opened.
void database_begin_writing(Database *database) {
    database->is_writing = true;
    if (database->was_write_refused) {
        set_wait(database, BRIEF_WAIT_MS);
    }
    database_run(database, "BEGIN IMMEDIATE");
    checked_version(database);
}

bool database_end(Database *database) {
    database_run(database, "COMMIT");
    if (database->is_writing) {
        database->is_writing = false;
        database->was_write_refused = database->fault == DATABASE_BUSY;
    }
    if (database->fault == DATABASE_FINE) {
        set_wait(database, database->usual_wait_ms);
    } else if (database->connection != NULL && !sqlite3_get_autocommit(database->connection)) {
        sqlite3_exec(database->connection, "ROLLBACK", NULL, NULL, NULL);
    }
    return database->fault == DATABASE_FINE;
}

// The version is read again under the lock, as another process may have been first.
static void upgrade(Database *database, void *context) {
    const Schema *schema = database->schema;
    database_begin_writing(database);
    const int found = checked_version(database);
    for (int version = found; version < schema->version; version++) {
        run_script(database, schema->steps[version]);
        run_script(database, phrase("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                    (int)schema->application_id, version + 1)
                                 .text);
    }
    if (found == 0 && schema->fill != NULL && database->fault == DATABASE_FINE) {
        schema->fill(database, context);
    }
    database_end(database);
}

// A NULL name is one that cannot be opened.
static Database *open_named(const char *name, const Schema *schema, void *context, int wait_ms) {
    Database *database = memory_zeroed(1, sizeof *database);
    database->schema = schema;
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    const int code =
        name != NULL ? sqlite3_open_v2(name, &database->connection, flags, NULL) : SQLITE_CANTOPEN;
    if (!check(database, code)) {
        return database;
    }
    database->usual_wait_ms = wait_ms;
    set_wait(database, wait_ms);
    run_script(database, OPTIONS);
    database_set_cache(database, DATABASE_USUAL_CACHE_KIB);
    database_begin_reading(database);
    const int version = checked_version(database);
    if (database_end(database) && version < schema->version) {
        upgrade(database, context);
    }
    return database;
}

// SQLite takes an empty path for a temporary file, which would lose everything without a word.
Database *database_open(const char *path, const Schema *schema, void *context) {
    if (path == NULL) {
        return open_named(":memory:", schema, context, WAIT_MS);
    }
    return open_named(path[0] != '\0' ? path : NULL, schema, context, WAIT_MS);
}

Database *database_open_impatient(const char *path, const Schema *schema) {
    return open_named(path[0] != '\0' ? path : NULL, schema, NULL, BRIEF_WAIT_MS);
}

bool database_is_locked(const char *path) {
    sqlite3 *connection = NULL;
    int code = sqlite3_open_v2(path, &connection, SQLITE_OPEN_READWRITE, NULL);
    if (code == SQLITE_OK) {
        sqlite3_busy_timeout(connection, BRIEF_WAIT_MS);
        code = sqlite3_exec(connection, "BEGIN EXCLUSIVE; ROLLBACK", NULL, NULL, NULL);
    }
    sqlite3_close(connection);
    return code == SQLITE_BUSY;
}

Database *database_open_temporary(const Schema *schema) {
    return open_named("", schema, NULL, WAIT_MS);
}

void database_close(Database *database) {
    if (database == NULL) {
        return;
    }
    for (int i = 0; i < database->compiled.count; i++) {
        sqlite3_finalize(database->compiled.items[i].statement);
    }
    ARRAY_FREE(database->compiled);
    sqlite3_close(database->connection);
    free(database);
}

bool database_has_moved(Database *database) {
    int has_moved = 0;
    sqlite3_file_control(database->connection, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
    return has_moved != 0;
}

uint64_t database_revision(Database *database) {
    assert(database->fault == DATABASE_FINE);
    const int wait_ms = database->wait_ms;
    set_wait(database, 0);
    const int64_t version = database_number(database, "PRAGMA data_version");
    if (database_take_fault(database, NULL) == DATABASE_FINE) {
        database->outside_version = version;
    }
    set_wait(database, wait_ms);
    return (uint64_t)database->outside_version +
           (uint64_t)sqlite3_total_changes(database->connection);
}

int64_t database_work(const Database *database) {
    int64_t steps = 0;
    for (int i = 0; i < database->compiled.count; i++) {
        steps += sqlite3_stmt_status(database->compiled.items[i].statement,
                                     SQLITE_STMTSTATUS_VM_STEP, 0);
    }
    return steps;
}
