// The table is in the order of ratings: a row's id is its rating and then its place in the file. So
// the puzzles near a rating lie together.
#include "exercises/puzzle_pool.h"

#include "base/message.h"
#include "platform/file.h"
#include "store/database.h"

enum {
    APPLICATION_ID = 0x4C75507A, // "LuPz" in ASCII.
    RATING_SHIFT = 32,
    IMPORT_CACHE_KIB = 64 * 1024,
    NEIGHBOURS = 24, // On each side of a point.
    ATTEMPTS = 6,
    FIRST_SPREAD = 75,
};

static const char *const STEPS[] = {
    "CREATE TABLE puzzles (id INTEGER PRIMARY KEY, themes INTEGER NOT NULL, row TEXT NOT NULL);"
    "CREATE TABLE totals (puzzles INTEGER NOT NULL);"};

static const Schema SCHEMA = {APPLICATION_ID, STEPS, COUNT_OF(STEPS), NULL};

typedef struct {
    Database *database; // NULL if there is none.
    int size;
} Stock;

// The built-in puzzles are never stored, so that a later version's reach everyone.
struct PuzzlePool {
    Stock imported;
    Stock built_in;
};

typedef struct {
    Database *database;
    int count;
    Text row;
} Filler;

// Counting up within each rating keeps an import's writes to a few pages.
static void insert(Filler *filler, const Puzzle *puzzle) {
    int64_t themes = 0;
    for (PuzzleTheme theme = 0; theme < THEME_COUNT; theme++) {
        themes |= (int64_t)puzzle_is_of(puzzle, theme) << theme;
    }
    text_truncate(&filler->row, 0);
    puzzle_write(puzzle, &filler->row);
    database_run(filler->database, "INSERT INTO puzzles VALUES (?, ?, ?)",
                 sql_int((int64_t)puzzle->rating << RATING_SHIFT | filler->count++),
                 sql_int(themes), sql_text(text_chars(&filler->row)));
}

static Filler begin(Database *database) {
    database_begin_writing(database);
    return (Filler){.database = database};
}

static bool finish(Filler *filler) {
    text_free(&filler->row);
    database_run(filler->database, "INSERT INTO totals VALUES (?)", sql_int(filler->count));
    return database_end(filler->database);
}

static Stock open_built_in(void) {
    Filler filler = begin(database_open(NULL, &SCHEMA, NULL));
    PuzzleReader *reader = puzzle_reader_of_built_in();
    Puzzle puzzle;
    while (puzzle_read(reader, &puzzle, NULL) == PUZZLE_READ) {
        insert(&filler, &puzzle);
    }
    puzzle_reader_close(reader);
    finish(&filler);
    return (Stock){filler.database, filler.count};
}

static Stock open_imported(const char *path, Error *problem) {
    Database *database = database_open(path, &SCHEMA, NULL);
    const int size = (int)database_number(database, "SELECT puzzles FROM totals");
    Error cause = {0};
    if (database_take_fault(database, &cause) == DATABASE_FINE && size > 0) {
        return (Stock){database, size};
    }
    (void)error_say(problem, "The puzzles in {path} cannot be read, so Luft uses its own. {cause}",
                    part_text("path", path), part_error("cause", &cause));
    database_close(database);
    return (Stock){0};
}

PuzzlePool *puzzle_pool_open(const char *path, Error *problem) {
    PuzzlePool *pool = memory_zeroed(1, sizeof *pool);
    *problem = (Error){0};
    pool->built_in = open_built_in();
    if (file_info(path).exists) {
        pool->imported = open_imported(path, problem);
    }
    return pool;
}

void puzzle_pool_close(PuzzlePool *pool) {
    if (pool != NULL) {
        database_close(pool->imported.database);
        database_close(pool->built_in.database);
        free(pool);
    }
}

typedef struct {
    Puzzle puzzle;
    int distance; // INT32_MAX while there is none.
    bool is_new;
} Pick;

// The nearest new one of the rows, which lead away from `rating`, may take the pick's place.
static void consider(Rows rows, const PuzzleWish *wish, int rating, Pick *pick) {
    Puzzle puzzle;
    while (rows_next(&rows)) {
        if (!puzzle_from_row(rows_text(&rows, 0), &puzzle)) {
            continue;
        }
        const bool is_new = wish->is_new(wish->context, &puzzle);
        const int distance = abs(puzzle.rating - rating);
        if (is_new != pick->is_new ? is_new : distance < pick->distance) {
            *pick = (Pick){puzzle, distance, is_new};
        }
        if (is_new) {
            break;
        }
    }
    rows_close(&rows);
}

static void look_around(const Stock *stock, const PuzzleWish *wish, int rating, Random *random,
                        Pick *pick) {
    if (stock->size == 0) {
        return;
    }
    const SqlValue point =
        sql_int((int64_t)rating << RATING_SHIFT | random_below(random, stock->size));
    const SqlValue theme = sql_int((int64_t)1 << wish->theme);
    consider(database_query(stock->database,
                            "SELECT row FROM puzzles WHERE id >= ? AND themes & ?"
                            " ORDER BY id LIMIT ?",
                            point, theme, sql_int(NEIGHBOURS)),
             wish, rating, pick);
    consider(database_query(stock->database,
                            "SELECT row FROM puzzles WHERE id < ? AND themes & ?"
                            " ORDER BY id DESC LIMIT ?",
                            point, theme, sql_int(NEIGHBOURS)),
             wish, rating, pick);
    database_take_fault(stock->database, NULL);
}

bool puzzle_pool_pick(PuzzlePool *pool, const PuzzleWish *wish, Random *random, Puzzle *out) {
    Pick pick = {.distance = INT32_MAX};
    for (int attempt = 0; attempt < ATTEMPTS && !pick.is_new; attempt++) {
        const int spread = FIRST_SPREAD * (attempt + 1);
        const int rating = int_max(wish->rating - spread + random_below(random, 2 * spread + 1), 0);
        look_around(&pool->imported, wish, rating, random, &pick);
        look_around(&pool->built_in, wish, rating, random, &pick);
    }
    *out = pick.puzzle;
    return pick.distance != INT32_MAX;
}

static void insert_all(Filler *filler, PuzzleReader *reader, const char *name,
                       const atomic_bool *cancel, PuzzleImport *out) {
    enum { ROWS_BETWEEN_REPORTS = 1024 };
    Puzzle puzzle;
    Error error;
    PuzzleResult result;
    for (int rows = 0; !*cancel && database_is_fine(filler->database) &&
                       (result = puzzle_read(reader, &puzzle, &error)) != PUZZLE_END;
         rows++) {
        if (result == PUZZLE_READ) {
            insert(filler, &puzzle);
            out->added++;
        } else if (out->bad_rows++ == 0) {
            error_format(&out->first_bad_row, "%s:%d: %s", name, puzzle_reader_line(reader),
                         error.message);
        }
        if (rows % ROWS_BETWEEN_REPORTS == 0) {
            out->permille = (int)(1000 * puzzle_reader_state(reader).progress);
        }
    }
    error_format(&out->problem, "%s", puzzle_reader_state(reader).problem);
}

static void remove_draft(const Path *draft) {
    file_remove(draft->text);
    file_remove(phrase("%s-journal", draft->text).text);
}

static bool write_draft(const Path *draft, PuzzleReader *reader, const char *name,
                        const atomic_bool *cancel, PuzzleImport *out) {
    Database *database = database_open(draft->text, &SCHEMA, NULL);
    database_set_cache(database, IMPORT_CACHE_KIB);
    Filler filler = begin(database);
    insert_all(&filler, reader, name, cancel, out);
    const bool is_written = finish(&filler);
    if (!is_written) {
        database_take_fault(database, &out->problem);
    }
    database_close(database);
    return is_written && !*cancel && out->added > 0;
}

// A file that breaks off is better than none, but not than an earlier import.
static bool may_replace(const char *path, Error *problem) {
    if (problem->message[0] == '\0' || !file_info(path).exists) {
        return true;
    }
    const Error cause = *problem;
    return error_say(problem, "The earlier ones stay, as the file breaks off: {cause}",
                     part_error("cause", &cause));
}

bool puzzle_pool_import(const char *path, const char *source, const atomic_bool *cancel,
                        PuzzleImport *out) {
    FileLock *lock = NULL;
    if (!folder_create(path_parent(path).text, &out->problem)) {
        return false;
    }
    if (file_lock(path, &lock) == LOCK_BUSY) {
        return error_say(&out->problem, "Another window is importing puzzles.");
    }
    const Path draft = path_from(phrase("%s.new", path).text);
    remove_draft(&draft);
    PuzzleReader *reader = puzzle_reader_open(source, &out->problem);
    const bool is_done =
        reader != NULL && write_draft(&draft, reader, path_name(source), cancel, out) &&
        may_replace(path, &out->problem) && file_rename(draft.text, path, &out->problem);
    remove_draft(&draft);
    puzzle_reader_close(reader);
    file_unlock(lock);
    return is_done;
}
