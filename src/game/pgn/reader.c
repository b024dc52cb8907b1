// Holds a window of the file that is large enough for the game being read.
#include "reader.h"

#include "base/memory.h"
#include "base/message.h"
#include "base/unicode.h"
#include "parse.h"
#include "rules/setup.h"
#include "split.h"

// A game may be followed by this much before it has to be seen to end.
enum { LOOKAHEAD = 1 << 16 };

struct PgnReader {
    TextStream *stream;
    bool at_end; // Of the part.
    Text window;
    size_t used;
    PgnPlace next; // `start` and `line` are those of window[used].
    ParseContext context;
    int outside_lines;
    int first_outside_line;
    int first_older_line;
    void (*see)(void *context, StrView piece, int line);
    void *watcher;
};

PgnReader *pgn_reader_from_stream(TextStream *stream, const Encoding *older) {
    PgnReader *reader = memory_zeroed(1, sizeof *reader);
    // Once UTF-16 is converted, all of it is valid UTF-8.
    const Encoding bytes = encoding_form(older) == TEXT_BYTES ? *older : (Encoding){""};
    *reader = (PgnReader){.stream = stream,
                          .next = {.number = 1, .line = 1},
                          .context = {.start = position_start(), .older = codec_create(&bytes)}};
    return reader;
}

static PgnReader *start_reading(TextStream *stream, const Encoding *older) {
    if (stream == NULL) {
        return NULL;
    }
    PgnReader *reader = pgn_reader_from_stream(stream, older);
    reader->at_end = !text_stream_next_part(stream);
    return reader;
}

PgnReader *pgn_reader_open(const char *path, const Encoding *older, Error *error) {
    static const char *const SUFFIXES[] = {".pgn", NULL};
    return start_reading(text_stream_open(path, SUFFIXES, older, error), older);
}

PgnReader *pgn_reader_from_bytes(StrView bytes, const Encoding *older) {
    return start_reading(text_stream_from_memory(bytes, older), older);
}

PgnReader *pgn_reader_from_text(StrView text) {
    return pgn_reader_from_bytes(text, &(Encoding){""});
}

void pgn_reader_destroy(PgnReader *reader) {
    if (reader != NULL) {
        text_stream_close(reader->stream);
        codec_destroy(reader->context.older);
        text_free(&reader->context.older_sample);
        text_free(&reader->window);
        free(reader);
    }
}

Codec *reader_codec(const PgnReader *reader) {
    return reader->context.older;
}

void reader_watch(PgnReader *reader, void (*see)(void *context, StrView piece, int line),
                  void *context) {
    reader->see = see;
    reader->watcher = context;
}

static bool start_next_part(PgnReader *reader) {
    if (!text_stream_next_part(reader->stream)) {
        return false;
    }
    reader->next =
        (PgnPlace){.number = reader->next.number, .part = reader->next.part + 1, .line = 1};
    text_truncate(&reader->window, 0);
    reader->used = 0;
    reader->at_end = false;
    return true;
}

void pgn_reader_seek(PgnReader *reader, const PgnPlace *place) {
    while (!reader->at_end && reader->next.part < place->part) {
        reader->at_end = !start_next_part(reader);
    }
    if (!reader->at_end) {
        text_stream_skip(reader->stream, place->start, place->form);
    }
    reader->next =
        (PgnPlace){place->number, place->part, place->line, place->start, .form = place->form};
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
        reader->at_end = !text_stream_read(reader->stream, &reader->window);
    } while (!reader->at_end && reader->window.length < 2 * kept &&
             reader->window.length <= GAME_MAX_BYTES + LOOKAHEAD);
    reader->next.form = text_stream_state(reader->stream).form;
}

static Lexer lexer_at_next(const PgnReader *reader) {
    return (Lexer){.text = str_skip(text_view(&reader->window), reader->used),
                   .line = reader->next.line,
                   .older = reader->context.older};
}

// Each character counts at its first byte, as the text may end inside one.
static int64_t size_in_utf16(StrView text) {
    int64_t size = 0;
    for (size_t i = 0; i < text.length; i++) {
        const uint8_t byte = (uint8_t)text.data[i];
        const bool starts_character = (byte & 0xC0) != 0x80;
        const bool needs_two_units = byte >= 0xF0;
        if (starts_character) {
            size += needs_two_units ? 4 : 2;
        }
    }
    return size;
}

static void consume(PgnReader *reader, const Lexer *lexer) {
    const StrView piece = {lexer->text.data, lexer->at};
    if (reader->see != NULL) {
        reader->see(reader->watcher, piece, reader->next.line);
    }
    reader->next.start +=
        reader->next.form == TEXT_BYTES ? (int64_t)piece.length : size_in_utf16(piece);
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
            (token.kind != TOKEN_END || reader->at_end || token.start > LOOKAHEAD)) {
            lexer_advance(&lexer, token.start);
            consume(reader, &lexer);
            continue;
        }
        const bool is_outside = split_skip_outside_line(&lexer);
        const bool has_result = !is_outside && split_skip_game(&lexer);
        const bool is_whole = !lexer.ran_out || reader->at_end;
        if (is_whole && is_outside) {
            if (reader->outside_lines++ == 0) {
                reader->first_outside_line = token.line;
            }
            consume(reader, &lexer);
        } else if (is_whole) {
            *extent = lexer;
            const bool is_cut = lexer.ran_out && !has_result &&
                                text_stream_state(reader->stream).problem[0] != '\0';
            if (token.kind == TOKEN_END || is_cut) {
                return FOUND_NOTHING;
            }
            return lexer.at > GAME_MAX_BYTES ? FOUND_OVERSIZED : FOUND_GAME;
        } else if (lexer.text.length > GAME_MAX_BYTES + LOOKAHEAD) {
            return FOUND_OVERSIZED;
        } else {
            read_more(reader);
        }
    }
}

// `later` may be NULL.
static bool read_game(PgnReader *reader, Game *game, PgnEntry *out, Text *later) {
    Lexer extent = {0};
    Found found = find_game(reader, &extent);
    while (found == FOUND_NOTHING && start_next_part(reader)) {
        extent = (Lexer){0};
        found = find_game(reader, &extent);
    }
    if (found == FOUND_NOTHING) {
        return false;
    }
    *out = (PgnEntry){.place = reader->next, .error_line = reader->next.line};
    if (found == FOUND_GAME) {
        const StrView text = {extent.text.data, extent.at};
        out->place.hash = str_hash(text);
        if (later != NULL && utf8_is_valid(text)) {
            text_append(later, text);
        } else {
            pgn_parse(text, &reader->context, game, out);
        }
    } else {
        game_reset(game, &reader->context.start);
        error_from_phrase(&out->error, say("the game is longer than {size} MiB",
                                           part_number("size", GAME_MAX_BYTES >> 20)));
    }
    if (extent.at > 0) {
        consume(reader, &extent);
    } else {
        skip_oversized_game(reader);
    }
    out->place.end = reader->next.start;
    reader->next.number++;
    if (out->place.has_older_text && reader->first_older_line == 0) {
        reader->first_older_line = out->place.line;
    }
    return true;
}

bool pgn_read(PgnReader *reader, Game *game, PgnEntry *out) {
    return read_game(reader, game, out, NULL);
}

bool pgn_read_later(PgnReader *reader, Game *game, PgnEntry *out, Text *text) {
    return read_game(reader, game, out, text);
}

void pgn_finish_reading(StrView text, Game *game, PgnEntry *entry) {
    ParseContext context = {.start = position_start(), .older = codec_create(&(Encoding){""})};
    pgn_parse(text, &context, game, entry);
    codec_destroy(context.older);
}

PgnOriginals *pgn_read_originals(PgnReader *reader, PgnEntry *entry) {
    PgnOriginals *originals = reader->context.originals = originals_create();
    Game *game = game_create(&reader->context.start);
    *entry = (PgnEntry){0};
    if (pgn_read(reader, game, entry) && entry->is_good) {
        originals_seal(originals, game);
    } else {
        pgn_originals_destroy(originals);
        originals = NULL;
    }
    game_destroy(game);
    reader->context.originals = NULL;
    return originals;
}

PgnReaderState pgn_reader_state(const PgnReader *reader) {
    return (PgnReaderState){text_stream_state(reader->stream), reader->outside_lines,
                            reader->first_outside_line, reader->first_older_line,
                            text_view(&reader->context.older_sample)};
}

Phrase pgn_entry_problem(const PgnEntry *entry, const char *file_name) {
    return say("{file}:{line}: game {game}: {problem}", part_text("file", file_name),
               part_number("line", entry->error_line), part_number("game", entry->place.number),
               part_error("problem", &entry->error));
}
