#include "game_saver.h"

#include "base/message.h"
#include "base/number.h"
#include "base/unicode.h"
#include "rules/setup.h"

#include <limits.h>

// For a game that was added to a file, as counting those before it would mean reading them all.
enum { UNCOUNTED = INT_MAX - 1 };

typedef enum { HOLDS_ASCII, HOLDS_UNICODE, HOLDS_OLDER } Charset;

// How the target is written so far.
typedef struct {
    TextForm form;
    const char *line_end;
    Charset charset;
} FileFormat;

static const char *first_line_end(const Text *text) {
    const char *end = strpbrk(text_chars(text), "\r\n");
    if (end == NULL || end[0] == '\n') {
        return "\n";
    }
    return end[1] == '\n' ? "\r\n" : "\r";
}

// Notes the charset of `text`, and keeps only what may be an unfinished character.
static void scan_block(Text *text, bool is_last, FileFormat *format) {
    const StrView whole = is_last ? text_view(text) : utf8_drop_last(text_view(text));
    if (!str_is_ascii(whole)) {
        format->charset = utf8_is_valid(whole) ? HOLDS_UNICODE : HOLDS_OLDER;
    }
    const size_t left = text->length - whole.length;
    memmove(text->data, text->data + whole.length, left);
    text_truncate(text, left);
}

static bool read_format(const GameFile *file, FileFormat *out, Error *error) {
    TextStream *stream = text_stream_open(file->path.text, NULL, &file->encoding, error);
    if (stream == NULL) {
        return false;
    }
    Text text = {0};
    text_add(&text, "");
    bool has_more = text_stream_next_part(stream) && text_stream_read(stream, &text);
    *out = (FileFormat){text_stream_state(stream).form, first_line_end(&text), HOLDS_ASCII};
    scan_block(&text, !has_more, out);
    while (has_more && out->form == TEXT_BYTES && out->charset != HOLDS_OLDER) {
        has_more = text_stream_read(stream, &text);
        scan_block(&text, !has_more, out);
    }
    if (out->form != TEXT_BYTES) {
        out->charset = HOLDS_UNICODE;
    }
    const char *problem = text_stream_state(stream).problem;
    const bool is_read =
        problem[0] == '\0' ||
        error_say(error, "{file}: {cause}", part_text("file", path_name(file->path.text)),
                  part_text("cause", problem));
    text_free(&text);
    text_stream_close(stream);
    return is_read;
}

static void write_piece(void *stream, StrView piece) {
    fwrite(piece.data, 1, piece.length, stream);
}

static bool convert_file(const GameFile *file, Error *error) {
    FileDraft draft;
    if (!file_draft_begin(&draft, file->path.text, error)) {
        return false;
    }
    PgnReader *reader = pgn_reader_open(file->path.text, &file->encoding, error);
    Error cause;
    const bool is_converted =
        reader != NULL && (pgn_convert_to_utf8(reader, write_piece, draft.stream, &cause) ||
                           error_say(error, "{file} cannot be converted from {encoding}: {cause}",
                                     part_text("file", path_name(file->path.text)),
                                     part_text("encoding", encoding_name(&file->encoding)),
                                     part_error("cause", &cause)));
    pgn_reader_destroy(reader);
    if (!is_converted) {
        file_draft_abandon(&draft);
    }
    return is_converted && file_draft_finish(&draft, error);
}

// Converting moves the games, but keeps their order.
static bool find_by_number(const GameFile *file, PgnPlace *place, Error *error) {
    PgnReader *reader = pgn_reader_open(file->path.text, &file->encoding, error);
    const Position start = position_start();
    Game *scratch = game_create(&start);
    PgnEntry entry = {0};
    while (reader != NULL && entry.place.number < place->number &&
           pgn_read(reader, scratch, &entry)) {
    }
    const bool found = entry.place.number == place->number;
    if (found) {
        *place = entry.place;
    }
    game_destroy(scratch);
    pgn_reader_destroy(reader);
    return found || error_say(error, "The game is no longer in {file}. Use Save as.",
                              part_text("file", path_name(file->path.text)));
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

// Replaces the bytes from `start` to `end` of a file of `size` bytes.
static bool splice(const char *path, int64_t start, int64_t end, int64_t size, StrView bytes,
                   Error *error) {
    FILE *old = size > 0 ? file_open(path, "rb", error) : NULL;
    FileDraft draft;
    bool done = (size == 0 || old != NULL) && file_draft_begin(&draft, path, error);
    if (done) {
        done = copy_range(old, 0, start, draft.stream);
        fwrite(bytes.data, 1, bytes.length, draft.stream);
        done = (done && copy_range(old, end, size, draft.stream)) ||
               error_say(error, "{file} could not be read.", part_text("file", path));
        if (!done) {
            file_draft_abandon(&draft);
        }
    }
    if (old != NULL) {
        fclose(old);
    }
    return done && file_draft_finish(&draft, error);
}

static void append_in_form(Text *out, StrView text, TextForm form) {
    if (form == TEXT_BYTES) {
        text_append(out, text);
        return;
    }
    const Encoding utf16 = encoding_of_utf16(form);
    Codec *codec = codec_create(&utf16);
    codec_encode(codec, text, out);
    codec_destroy(codec);
}

static bool put_in_file(GameSave *save, StrView pgn, const FileFormat *format, Error *error) {
    const char *path = save->target.path.text;
    const int64_t size = save->mode == WRITE_WHOLE_FILE ? 0 : file_info(path).size;
    const bool is_new = save->mode != WRITE_IN_PLACE;
    PgnPlace place = save->place;
    if (is_new) {
        place =
            (PgnPlace){.number = size > 0 ? UNCOUNTED : 1, .line = 1, .start = size, .end = size};
    }
    const Phrase gap = phrase("%s%s", format->line_end, format->line_end);
    Text bytes = {0};
    append_in_form(&bytes, str_view(is_new && size > 0 ? gap.text : ""), format->form);
    const int64_t lead = (int64_t)bytes.length;
    append_in_form(&bytes, pgn, format->form);
    const int64_t length = (int64_t)bytes.length;
    append_in_form(&bytes, str_view(is_new ? gap.text : ""), format->form);
    const bool done = splice(path, place.start, place.end, size, text_view(&bytes), error);
    text_free(&bytes);
    if (done) {
        save->place = (PgnPlace){.number = place.number,
                                 .line = place.line,
                                 .start = place.start + lead,
                                 .end = place.start + length,
                                 .hash = str_hash(pgn),
                                 .form = format->form,
                                 .has_older_text = !utf8_is_valid(pgn)};
    }
    return done;
}

// Decides whether the game is written in an older encoding, and whether its original bytes fit in.
static PgnStyle choose_style(GameSave *save, Charset charset, PgnOriginals *originals) {
    const bool was_older = originals != NULL && save->place.has_older_text;
    const bool is_chosen = save->target.encoding.name[0] != '\0' &&
                           encoding_form(&save->target.encoding) == TEXT_BYTES;
    PgnStyle style = {.writes_older = charset == HOLDS_OLDER, .omitted_tags = save->omitted_tags};
    if (charset == HOLDS_ASCII && !save->may_convert) {
        style.writes_older = was_older || is_chosen;
        if (was_older) {
            save->target.encoding = save->source.encoding;
        }
    }
    const bool is_alike = str_equals_nocase(str_view(encoding_name(&save->source.encoding)),
                                            encoding_name(&save->target.encoding));
    if (save->mode == WRITE_IN_PLACE ||
        (was_older == style.writes_older && (!was_older || is_alike))) {
        style.originals = originals;
    }
    style.older = codec_create(&save->target.encoding);
    return style;
}

static SaveResult write_game(GameSave *save, const Game *game, const FileFormat *format,
                             PgnOriginals *originals, Error *error) {
    PgnStyle style = choose_style(save, format->charset, originals);
    style.line_end = format->line_end;
    Text pgn = {0};
    SaveResult result = SAVE_NEEDS_CONVERSION;
    const bool is_assumed = game_file_assumes_encoding(&save->source, &save->place);
    if (originals != NULL && style.originals == NULL && is_assumed && !save->is_read_rightly) {
        result = SAVE_RESTS_ON_ASSUMPTION;
    } else if (pgn_write_styled(game, &style, &pgn, &save->misfit)) {
        const Encoding *encoding = style.writes_older ? &save->target.encoding : &(Encoding){""};
        const bool done = game_file_is_readable(text_view(&pgn), encoding, error) &&
                          put_in_file(save, str_trim(text_view(&pgn)), format, error);
        result = done ? SAVE_DONE : SAVE_FAILED;
    }
    text_free(&pgn);
    codec_destroy(style.older);
    return result;
}

static bool convert_target(GameSave *save, PgnOriginals **originals, Error *error) {
    save->has_converted = convert_file(&save->target, error);
    if (!save->has_converted || save->mode != WRITE_IN_PLACE) {
        return save->has_converted;
    }
    const bool found = find_by_number(&save->target, &save->place, error);
    pgn_originals_destroy(*originals);
    *originals = found ? game_file_originals(&save->target, &save->place) : NULL;
    return found;
}

SaveResult game_save(GameSave *save, const Game *game, Error *error) {
    const char *path = save->target.path.text;
    if (game_file_is_packed(path)) {
        error_from_phrase(error, say("Luft does not write packed files such as {file}.",
                                     part_text("file", path_name(path))));
        return SAVE_FAILED;
    }
    FileFormat format = {TEXT_BYTES, "\n", HOLDS_ASCII};
    if (save->mode == WRITE_WHOLE_FILE) {
        save->target.encoding = (Encoding){""};
    } else if (!read_format(&save->target, &format, error)) {
        return SAVE_FAILED;
    }
    const bool converts = save->may_convert && format.charset == HOLDS_OLDER;
    PgnOriginals *originals = NULL;
    if (save->source.path.text[0] != '\0') {
        if (converts && save->place.number == UNCOUNTED) {
            game_file_locate(&save->source, &save->place);
        }
        originals = game_file_originals(&save->source, &save->place);
    }
    bool is_ready =
        originals != NULL || save->mode != WRITE_IN_PLACE ||
        error_say(error, "Another program has changed this game in {file}. Use Save as.",
                  part_text("file", path_name(path)));
    if (is_ready && converts) {
        is_ready = convert_target(save, &originals, error);
        format.charset = HOLDS_UNICODE;
    }
    const SaveResult result =
        is_ready ? write_game(save, game, &format, originals, error) : SAVE_FAILED;
    pgn_originals_destroy(originals);
    return result;
}
