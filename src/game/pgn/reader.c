// Holds a window of the file that is large enough for the game being read.
#include "parse.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "rules/setup.h"
#include "split.h"

enum { BLOCK = 1 << 16 };

struct PgnReader {
    FILE *file;
    StrView unread; // Without a file.
    int64_t bytes_left;
    bool knows_encoding;
    bool at_end;
    uint32_t high_surrogate;
    Text window; // UTF-16 is converted; other bytes are as in the file.
    size_t used;
    PgnPlace next; // `start` and `line` are those of window[used].
    Position start;
    int outside_lines;
    int first_outside_line;
};

static PgnReader *create(FILE *file, StrView text) {
    PgnReader *reader = memory_zeroed(1, sizeof *reader);
    *reader = (PgnReader){.file = file,
                          .unread = text,
                          .start = position_start(),
                          .bytes_left = INT64_MAX,
                          .next = {.number = 1, .line = 1}};
    return reader;
}

PgnReader *pgn_reader_from_file(FILE *file) {
    return create(file, str_view(""));
}

PgnReader *pgn_reader_from_text(StrView text) {
    return create(NULL, text);
}

PgnReader *pgn_reader_from_place(FILE *file, const PgnPlace *place) {
    PgnReader *reader = pgn_reader_from_file(file);
    reader->next = *place;
    reader->bytes_left = place->end - place->start;
    reader->knows_encoding = true;
    return reader;
}

void pgn_reader_destroy(PgnReader *reader) {
    if (reader != NULL) {
        text_free(&reader->window);
        free(reader);
    }
}

// By the byte order mark, or by the zero that accompanies an ASCII letter.
static PgnEncoding detect_encoding(const uint8_t *bytes, size_t length) {
    if (length < 2) {
        return PGN_BYTES;
    }
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] != 0 && bytes[1] == 0)) {
        return PGN_UTF16_LITTLE;
    }
    return (bytes[0] == 0xFE && bytes[1] == 0xFF) || (bytes[0] == 0 && bytes[1] != 0)
               ? PGN_UTF16_BIG
               : PGN_BYTES;
}

// A surrogate without its partner becomes one replacement character, so offsets stay exact.
static void append_utf16(PgnReader *reader, uint32_t unit) {
    const bool is_low = unit >= 0xDC00 && unit <= 0xDFFF;
    const uint32_t high = reader->high_surrogate;
    reader->high_surrogate = unit >= 0xD800 && unit < 0xDC00 ? unit : 0;
    if (high != 0) {
        utf8_append(&reader->window,
                    is_low ? 0x10000 + ((high - 0xD800) << 10) + (unit - 0xDC00) : 0xFFFD);
    }
    if (reader->high_surrogate == 0 && !(is_low && high != 0)) {
        utf8_append(&reader->window, is_low ? 0xFFFD : unit);
    }
}

static void read_block(PgnReader *reader) {
    uint8_t bytes[BLOCK];
    size_t length = reader->bytes_left < BLOCK ? (size_t)reader->bytes_left : BLOCK;
    if (reader->file != NULL) {
        length = fread(bytes, 1, length, reader->file);
    } else {
        length = length < reader->unread.length ? length : reader->unread.length;
        memcpy(bytes, reader->unread.data, length);
        reader->unread = str_skip(reader->unread, length);
    }
    reader->bytes_left -= (int64_t)length;
    reader->at_end = length < BLOCK;
    if (!reader->knows_encoding) {
        reader->next.encoding = detect_encoding(bytes, length);
    }
    reader->knows_encoding = true;
    if (reader->next.encoding == PGN_BYTES) {
        text_append(&reader->window, (StrView){(const char *)bytes, length});
    } else {
        const size_t low = reader->next.encoding == PGN_UTF16_BIG;
        for (size_t i = 0; i + 1 < length; i += 2) {
            append_utf16(reader, bytes[i + low] | (uint32_t)bytes[i + 1 - low] << 8);
        }
    }
}

// Doubles what is unread, so that a long game is scanned only a few times over.
static void read_more(PgnReader *reader) {
    const size_t kept = reader->window.length - reader->used;
    if (reader->used > 0) {
        memmove(reader->window.data, reader->window.data + reader->used, kept);
        text_truncate(&reader->window, kept);
        reader->used = 0;
    }
    do {
        read_block(reader);
    } while (!reader->at_end && reader->window.length < 2 * kept &&
             reader->window.length <= GAME_MAX_BYTES + BLOCK);
}

static Lexer lexer_at_next(const PgnReader *reader) {
    return (Lexer){str_skip(text_view(&reader->window), reader->used), 0, reader->next.line, false};
}

static void consume(PgnReader *reader, const Lexer *lexer) {
    int64_t bytes = (int64_t)lexer->at;
    if (reader->next.encoding != PGN_BYTES) {
        bytes = 0;
        for (size_t i = 0; i < lexer->at; i++) {
            const uint8_t byte = (uint8_t)lexer->text.data[i];
            bytes += byte >= 0xF0 ? 4 : (byte & 0xC0) != 0x80 ? 2 : 0;
        }
    }
    reader->next.start += bytes;
    reader->next.line = lexer->line;
    reader->used += lexer->at;
}

// The part of an oversized game that fits no window ends at the next tag after a blank line.
static void skip_oversized_game(PgnReader *reader) {
    int line_ends = 0;
    bool past_tags = false;
    for (;;) {
        Lexer lexer = lexer_at_next(reader);
        while (lexer.at + !reader->at_end < lexer.text.length) {
            const char c = lexer.text.data[lexer.at];
            if (c == '[' && past_tags &&
                (line_ends >= 2 ||
                 (line_ends == 1 && str_starts_with(str_skip(lexer.text, lexer.at), "[Event ")))) {
                break;
            }
            past_tags |= line_ends > 0 && c != '[' && !char_is_space(c);
            const int line = lexer.line;
            lexer_advance(&lexer, lexer.at + 1);
            line_ends = char_is_space(c) ? line_ends + lexer.line - line : 0;
        }
        consume(reader, &lexer);
        if (reader->at_end || lexer.at + 1 < lexer.text.length) {
            return;
        }
        read_more(reader);
    }
}

typedef enum { FOUND_GAME, FOUND_OVERSIZED, FOUND_NOTHING } Found;

// Leaves the reader at the game's first token, and `extent` just past its last.
static Found find_game(PgnReader *reader, Lexer *extent) {
    for (;;) {
        Lexer lexer = lexer_at_next(reader);
        Lexer first = lexer;
        Token token;
        lexer_next(&first, &token);
        if (token.start > 0 &&
            (token.kind != TOKEN_END || reader->at_end || token.start > GAME_MAX_BYTES)) {
            lexer_advance(&lexer, token.start);
            consume(reader, &lexer);
            continue;
        }
        const bool is_outside = split_skip_outside_line(&lexer);
        if (!is_outside) {
            split_skip_game(&lexer);
        }
        const bool is_whole = !lexer.ran_out || reader->at_end;
        if (is_whole && is_outside) {
            reader->first_outside_line =
                reader->outside_lines++ == 0 ? token.line : reader->first_outside_line;
            consume(reader, &lexer);
        } else if (is_whole) {
            *extent = lexer;
            return token.kind == TOKEN_END     ? FOUND_NOTHING
                   : lexer.at > GAME_MAX_BYTES ? FOUND_OVERSIZED
                                               : FOUND_GAME;
        } else if (lexer.text.length > GAME_MAX_BYTES + BLOCK) {
            return FOUND_OVERSIZED;
        } else {
            read_more(reader);
        }
    }
}

bool pgn_read(PgnReader *reader, Game *game, PgnEntry *out) {
    Lexer extent = {0};
    const Found found = find_game(reader, &extent);
    if (found == FOUND_NOTHING) {
        return false;
    }
    *out = (PgnEntry){.place = reader->next, .error_line = reader->next.line};
    if (found == FOUND_GAME) {
        const StrView text = {extent.text.data, extent.at};
        out->place.hash = str_hash(text);
        pgn_parse(text, &reader->start, game, out);
    } else {
        game_reset(game, &reader->start);
        error_format(&out->error, "the game is longer than %d MiB", GAME_MAX_BYTES >> 20);
    }
    if (extent.at > 0) {
        consume(reader, &extent);
    } else {
        skip_oversized_game(reader);
    }
    out->place.end = reader->next.start;
    reader->next.number++;
    return true;
}

int pgn_reader_outside_lines(const PgnReader *reader, int *first_line) {
    *first_line = reader->first_outside_line;
    return reader->outside_lines;
}

Phrase pgn_entry_problem(const PgnEntry *entry, const char *file_name) {
    const size_t length = strlen(file_name);
    const char *shown =
        length > 160 ? file_name + str_prefix(str_view(file_name), length - 150).length : file_name;
    return phrase("%s%s:%d: game %d: %s", shown != file_name ? "..." : "", shown, entry->error_line,
                  entry->place.number, entry->error.message);
}
