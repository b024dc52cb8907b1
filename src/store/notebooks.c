// The notebooks of reviews. docs/files.md describes their bytes.
#include "game_id.h"
#include "tables.h"

// A new way to hash a question or to number a move needs a new version. Others are searched again.
enum { NOTES_VERSION = 1 };

enum { HASH_BYTES = 8, SCORE_BYTES = 2, MOVE_BYTES = 2, BYTE_BITS = 8, WHOLE_PERCENT = 100 };

static void put(Text *out, uint64_t value, int bytes) {
    for (int i = 0; i < bytes; i++) {
        text_add_char(out, (char)(uint8_t)(value >> (BYTE_BITS * i)));
    }
}

static void put_note(Text *out, const Note *note) {
    const Finding *finding = &note->answer.finding;
    const LikelyMoves *likely = &note->answer.likely;
    put(out, note->question, HASH_BYTES);
    put(out, (uint64_t)finding->score + SCORE_MATE, SCORE_BYTES);
    put(out, (uint64_t)finding->line.length, 1);
    put(out, (uint64_t)likely->count, 1);
    for (int i = 0; i < finding->line.length; i++) {
        put(out, finding->line.moves[i], MOVE_BYTES);
    }
    for (int i = 0; i < likely->count; i++) {
        put(out, likely->moves[i], MOVE_BYTES);
        put(out, likely->percents[i], 1);
    }
}

typedef struct {
    StrView rest;
    bool is_spoilt;
} Reader;

// 0 if the bytes have run out or the number is greater than `most`; either spoils the reader.
static uint64_t take(Reader *reader, size_t bytes, uint64_t most) {
    if (reader->rest.length < bytes) {
        reader->is_spoilt = true;
        return 0;
    }
    uint64_t value = 0;
    for (size_t i = 0; i < bytes; i++) {
        value |= (uint64_t)(uint8_t)reader->rest.data[i] << (BYTE_BITS * i);
    }
    reader->rest = str_skip(reader->rest, bytes);
    reader->is_spoilt |= value > most;
    return value <= most ? value : 0;
}

static Note take_note(Reader *reader) {
    Note note = {.question = take(reader, HASH_BYTES, UINT64_MAX)};
    Finding *finding = &note.answer.finding;
    LikelyMoves *likely = &note.answer.likely;
    finding->score = (Score)take(reader, SCORE_BYTES, 2 * (uint64_t)SCORE_MATE) - SCORE_MATE;
    finding->line.length = (int)take(reader, 1, LINE_MAX_PLIES);
    likely->count = (int)take(reader, 1, LIKELY_MOVES_MAX);
    for (int i = 0; i < finding->line.length; i++) {
        finding->line.moves[i] = (Move)take(reader, MOVE_BYTES, UINT16_MAX);
    }
    for (int i = 0; i < likely->count; i++) {
        likely->moves[i] = (Move)take(reader, MOVE_BYTES, UINT16_MAX);
        likely->percents[i] = (uint8_t)take(reader, 1, WHOLE_PERCENT);
    }
    return note;
}

// An empty answer comes from a search that failed, which is worth another try.
static bool says_something(const Note *note) {
    return note->answer.finding.line.length > 0 || note->answer.likely.count > 0;
}

// Empty unless all of it can be read.
static Notebook notebook_from(StrView bytes) {
    Notebook notebook = {0};
    Reader reader = {.rest = bytes};
    if (take(&reader, 1, UINT8_MAX) != NOTES_VERSION) {
        return notebook;
    }
    while (reader.rest.length > 0 && !reader.is_spoilt) {
        const Note note = take_note(&reader);
        if (says_something(&note)) {
            ARRAY_PUSH(notebook.notes, note);
        }
    }
    if (reader.is_spoilt) {
        notebook_free(&notebook);
        return (Notebook){0};
    }
    return notebook;
}

static Notebook read_notebook(Database *database, uint64_t id) {
    Notebook notebook = {0};
    Rows rows =
        database_query(database, "SELECT notes FROM notebooks WHERE id = ?", sql_int((int64_t)id));
    if (rows_next(&rows)) {
        notebook = notebook_from(rows_bytes(&rows, 0));
    }
    rows_close(&rows);
    return notebook;
}

uint64_t profile_notebook_id(const Game *game, bool uses_tables) {
    return (uint64_t)main_line_id(game, uses_tables ? "tables" : "search");
}

Notebook profile_notebook(Profile *profile, uint64_t id) {
    const Notebook notebook = read_notebook(profile_read(profile), id);
    profile_end(profile);
    return notebook;
}

void profile_keep_notebook(Profile *profile, uint64_t id, const Notebook *notebook,
                           bool is_imported) {
    Database *database = profile_write(profile);
    Notebook stored = read_notebook(database, id);
    notebook_merge(&stored, notebook);
    Text bytes = {0};
    put(&bytes, NOTES_VERSION, 1);
    for (int i = 0; i < stored.notes.count; i++) {
        put_note(&bytes, &stored.notes.items[i]);
    }
    database_run(database,
                 "INSERT INTO notebooks VALUES (?1, ?2, ?3) ON CONFLICT (id)"
                 " DO UPDATE SET is_imported = is_imported AND ?2, notes = ?3",
                 sql_int((int64_t)id), sql_int(is_imported), sql_bytes(text_view(&bytes)));
    text_free(&bytes);
    notebook_free(&stored);
    profile_end(profile);
}
