#include "game_file.h"

#include "base/number.h"
#include "base/unicode.h"
#include "platform/file.h"
#include "rules/setup.h"

// Consumes the reader. With `keeps_part`, a bad game comes back as far as it could be read.
static Game *read_one(PgnReader *reader, bool keeps_part, PgnEntry *entry, Error *error) {
    const Position start = position_start();
    Game *game = game_create(&start);
    *entry = (PgnEntry){0};
    const bool good =
        pgn_read(reader, game, entry)
            ? entry->is_good || (keeps_part && game_node_count(game) > 1) ||
                  error_set(error, "line %d: %s", entry->error_line, entry->error.message)
            : error_set(error, "it holds no game");
    pgn_reader_destroy(reader);
    if (!good) {
        game_destroy(game);
    }
    return good ? game : NULL;
}

Game *game_file_parse(StrView text, Error *error) {
    PgnEntry entry;
    return read_one(pgn_reader_from_text(text), false, &entry, error);
}

bool game_file_text(const Game *game, Text *out, Error *error) {
    pgn_write(game, out);
    // Only a game this long can break a limit.
    if (out->length <= GAME_MAX_MOVES / 20) {
        return true;
    }
    Game *copy = game_file_parse(text_view(out), error);
    const bool readable = copy != NULL;
    game_destroy(copy);
    return readable;
}

Game *game_file_read(const char *path, const PgnPlace *place, bool keeps_part, Error *error) {
    FILE *file = file_open(path, "rb", error);
    if (file == NULL) {
        return NULL;
    }
    PgnEntry entry;
    file_seek(file, place->start);
    Game *game = read_one(pgn_reader_from_place(file, place), keeps_part, &entry, error);
    fclose(file);
    if (entry.place.hash != place->hash) {
        error_format(error, "%s has changed. Open it again.", path_name(path));
        game_destroy(game);
        return NULL;
    }
    if (game == NULL) {
        error_format(error, "%s", pgn_entry_problem(&entry, path_name(path)).text);
    }
    return game;
}

bool game_file_is_whole(const char *path, const PgnPlace *place) {
    return place->number == 1 && file_info(path).size - place->end <= 8;
}

// Other games may have grown or shrunk since the file was opened, so the game is found by its text.
static bool locate(FILE *file, WriteMode mode, PgnPlace *place) {
    const Position start = position_start();
    Game *scratch = game_create(&start);
    PgnReader *reader = pgn_reader_from_file(file);
    const PgnPlace wanted = *place;
    bool found = false;
    *place = (PgnPlace){0};
    for (PgnEntry entry;
         !(found && place->number >= wanted.number) && pgn_read(reader, scratch, &entry);) {
        if (mode == WRITE_AT_END || entry.place.hash == wanted.hash) {
            *place = entry.place;
            found = mode == WRITE_IN_PLACE;
        }
    }
    pgn_reader_destroy(reader);
    game_destroy(scratch);
    return found || mode == WRITE_AT_END;
}

typedef struct {
    PgnEncoding encoding;
    bool has_carriage_returns;
    bool is_windows_1252;
} Habits;

static Habits habits_of_file(FILE *file, PgnEncoding encoding) {
    char sample[1 << 16];
    file_seek(file, 0);
    StrView rest = {sample, fread(sample, 1, sizeof sample, file)};
    Habits habits = {encoding, memchr(sample, '\r', rest.length) != NULL, false};
    while (rest.length > 4) {
        const size_t before = rest.length;
        habits.is_windows_1252 |= utf8_next(&rest) >= 0x80 && before - rest.length == 1;
    }
    return habits;
}

// -1 if Windows-1252 lacks the character.
static int single_byte_for(uint32_t code) {
    for (int byte = code < 0x80 ? (int)code : 0x80; byte < 0x100; byte++) {
        const char c = (char)byte;
        if (utf8_next(&(StrView){&c, 1}) == code) {
            return byte;
        }
    }
    return -1;
}

static void encode_char(uint32_t code, Habits habits, Text *out) {
    if (habits.encoding != PGN_BYTES && code > 0xFFFF) {
        encode_char(0xD800 + ((code - 0x10000) >> 10), habits, out);
        encode_char(0xDC00 + (code & 0x3FF), habits, out);
    } else if (habits.encoding != PGN_BYTES) {
        text_add_char(out, (char)(habits.encoding == PGN_UTF16_BIG ? code >> 8 : code));
        text_add_char(out, (char)(habits.encoding == PGN_UTF16_BIG ? code : code >> 8));
    } else if (habits.is_windows_1252) {
        text_add_char(out, (char)single_byte_for(code));
    } else {
        utf8_append(out, code);
    }
}

// A game that Windows-1252 cannot hold is written as UTF-8, rather than lose a letter.
static void encode(StrView text, Habits habits, Text *out) {
    for (StrView rest = text; rest.length > 0 && habits.is_windows_1252;) {
        habits.is_windows_1252 = single_byte_for(utf8_next(&rest)) >= 0;
    }
    while (text.length > 0) {
        const uint32_t code = utf8_next(&text);
        if (code == '\n' && habits.has_carriage_returns) {
            encode_char('\r', habits, out);
        }
        encode_char(code, habits, out);
    }
}

static bool copy_range(FILE *from, int64_t start, int64_t end, FILE *to) {
    char block[1 << 16];
    bool good = start >= end || file_seek(from, start);
    for (size_t length = 0; good && start < end; start += (int64_t)length) {
        length = (size_t)int64_min(end - start, sizeof block);
        good = fread(block, 1, length, from) == length;
        fwrite(block, 1, length, to);
    }
    return good;
}

// The hash that a reader will give the game.
static uint64_t hash_as_read(StrView encoded, PgnEncoding encoding) {
    PgnEntry entry;
    if (encoding == PGN_BYTES) {
        return str_hash(encoded);
    }
    game_destroy(read_one(pgn_reader_from_text(encoded), false, &entry, NULL));
    return entry.place.hash;
}

// Closes `old`, which is NULL for a new file.
static bool splice(const char *path, FILE *old, StrView pgn, WriteMode mode, PgnPlace *place,
                   Error *error) {
    const int64_t size = old != NULL ? file_info(path).size : 0;
    const Habits habits = old != NULL ? habits_of_file(old, place->encoding) : (Habits){0};
    Text gap = {0};
    Text body = {0};
    encode(str_view(mode == WRITE_IN_PLACE ? "" : "\n\n"), habits, &gap);
    encode(str_trim(pgn), habits, &body);
    if (mode != WRITE_IN_PLACE) {
        *place = (PgnPlace){place->number + 1, 1, size, size, 0, habits.encoding};
    }
    const size_t lead = size > 0 ? gap.length : 0;
    FileDraft draft;
    bool done = file_draft_begin(&draft, path, error);
    if (done) {
        done = copy_range(old, 0, place->start, draft.stream);
        fwrite(text_chars(&gap), 1, lead, draft.stream);
        fwrite(text_chars(&body), 1, body.length, draft.stream);
        fwrite(text_chars(&gap), 1, gap.length, draft.stream);
        done = (done && copy_range(old, place->end, size, draft.stream)) ||
               error_set(error, "%s could not be read", path);
        if (!done) {
            file_draft_abandon(&draft);
        }
    }
    if (old != NULL) {
        fclose(old);
    }
    place->start += (int64_t)lead;
    place->end = place->start + (int64_t)body.length;
    place->hash = hash_as_read(text_view(&body), habits.encoding);
    text_free(&gap);
    text_free(&body);
    return done && file_draft_finish(&draft, error);
}

bool game_file_write(const char *path, const Game *game, WriteMode mode, PgnPlace *place,
                     Error *error) {
    FileLock *lock = NULL;
    if (file_lock(path, &lock) == LOCK_BUSY) {
        return error_set(error, "another window is writing %s", path_name(path));
    }
    Text pgn = {0};
    PgnPlace where = mode == WRITE_IN_PLACE ? *place : (PgnPlace){0};
    bool done = game_file_text(game, &pgn, error);
    FILE *old = done && mode != WRITE_WHOLE_FILE ? file_open(path, "rb", error) : NULL;
    done &= old != NULL || mode == WRITE_WHOLE_FILE;
    Game *in_place =
        old != NULL && mode == WRITE_IN_PLACE ? game_file_read(path, place, false, NULL) : NULL;
    const bool has_not_moved = in_place != NULL;
    game_destroy(in_place);
    if (old != NULL && !has_not_moved && !locate(old, mode, &where)) {
        fclose(old);
        done = error_set(error, "another program has changed this game in %s; use Save as",
                         path_name(path));
    }
    done = done && splice(path, old, text_view(&pgn), mode, &where, error);
    *place = done ? where : *place;
    text_free(&pgn);
    file_unlock(lock);
    return done;
}
