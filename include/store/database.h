// An SQLite file that several processes share. One thread only.
//
// The first fault sticks: later statements do nothing and give no rows, and a transaction is rolled
// back. So a caller runs its statements without checking each, and takes the fault at the end.
#pragma once
#include "base/text.h"

typedef struct Database Database;

typedef enum {
    DATABASE_FINE,
    DATABASE_BUSY,    // Another process has held it for too long.
    DATABASE_DAMAGED, // Or it is some other kind of file.
    DATABASE_TOO_NEW,
    DATABASE_FAILED // Read-only, a full disk and the like.
} DatabaseFault;

typedef struct {
    int32_t application_id;
    const char *const *steps; // steps[n] is the SQL that turns version n into version n + 1.
    int version;
    // Gives a new database its first content, in the transaction that creates it. May be NULL.
    void (*fill)(Database *database, void *context);
} Schema;

// Creates or upgrades the file as needed, all or nothing. A NULL path means a database in memory.
// Never NULL: look for a fault. `schema` must outlive it.
Database *database_open(const char *path, const Schema *schema, void *context);

// The same for a window that must not stand still: it hardly waits for another's write to end.
Database *database_open_impatient(const char *path, const Schema *schema);

// Whether another process keeps the file locked. It hardly waits.
bool database_is_locked(const char *path);

// In a file that nothing else can see, and that ends with it.
Database *database_open_temporary(const Schema *schema);
void database_close(Database *database);

// Clears the fault. `cause` may be NULL.
DatabaseFault database_take_fault(Database *database, Error *cause);
void database_fail(Database *database, DatabaseFault fault, const char *cause);
bool database_is_fine(const Database *database);

// The system caches the file too, so a small cache costs little speed.
enum { DATABASE_USUAL_CACHE_KIB = 256 };
void database_set_cache(Database *database, int size_kib);

// Whether its path now names another file, or none.
bool database_has_moved(Database *database);

// Changes with every write by any process. It never waits for one that is under way.
uint64_t database_revision(Database *database);

// The instructions that SQLite has run so far: a measure of work that needs no clock.
int64_t database_work(const Database *database);

// A writing transaction keeps other writers out from its start, so what it reads stays true.
void database_begin_writing(Database *database);
void database_begin_reading(Database *database);
// Commits, or after a fault rolls back and returns false.
bool database_end(Database *database);

// The value of a statement's parameter. Text is copied.
typedef struct {
    enum { SQL_END, SQL_NULL, SQL_INTEGER, SQL_TEXT, SQL_BYTES } kind;
    int64_t integer; // Or the number of bytes.
    const char *text;
} SqlValue;

static inline SqlValue sql_int(int64_t integer) {
    return (SqlValue){.kind = SQL_INTEGER, .integer = integer};
}

// NULL gives SQL's NULL.
static inline SqlValue sql_text(const char *text) {
    return (SqlValue){.kind = text != NULL ? SQL_TEXT : SQL_NULL, .text = text};
}

static inline SqlValue sql_bytes(StrView bytes) {
    return (SqlValue){.kind = SQL_BYTES, .integer = (int64_t)bytes.length, .text = bytes.data};
}

typedef struct {
    Database *database;
    struct sqlite3_stmt *statement;
} Rows;

// Each takes one statement and then its parameters. The statement must be a string literal, so no
// user's text can become SQL. It is compiled once.
//
//     Rows rows = database_query(database, "SELECT name FROM games WHERE year = ?", sql_int(1972));
//     while (rows_next(&rows)) { ... rows_text(&rows, 0) ... }
#define database_query(database, ...) SQL_QUERY(database, __VA_ARGS__, (SqlValue){0})
// Gives the number of rows that it changed.
#define database_run(...) rows_run(database_query(__VA_ARGS__))
// Gives the first column of the first row, or 0.
#define database_number(...) rows_number(database_query(__VA_ARGS__))

#define SQL_QUERY(database, sql, ...)                                                              \
    database_start(database, "" sql, (const SqlValue[]){__VA_ARGS__})
Rows database_start(Database *database, const char *sql, const SqlValue *values);
int rows_run(Rows rows);
int64_t rows_number(Rows rows);

// Other processes cannot write until this has returned false or rows_close() is called.
bool rows_next(Rows *rows);
void rows_close(Rows *rows);

int64_t rows_int(const Rows *rows, int column);
// Another program may have written anything, and arithmetic with it must not overflow.
int rows_within(const Rows *rows, int column, int low, int high);
// The same from 0 to a billion.
int rows_count(const Rows *rows, int column);
// Valid until the next row. NULL reads as empty.
StrView rows_text(const Rows *rows, int column);
StrView rows_bytes(const Rows *rows, int column);
