// Turns a whole file into UTF-8, value by value, and leaves its layout as it is.
#include "game/pgn_rewrite.h"

#include "base/message.h"
#include "base/unicode.h"
#include "lexer.h"
#include "reader.h"
#include "rules/setup.h"

typedef struct {
    Codec *older;
    void (*write)(void *context, StrView piece);
    void *context;
    Text converted;
    int lossy_line; // The first with a byte that the older encoding lacks, or 0.
} Conversion;

static void convert_value(Conversion *conversion, StrView bytes, int line) {
    const size_t start = conversion->converted.length;
    const bool was_older = codec_read_value(conversion->older, bytes, &conversion->converted);
    for (StrView rest = str_skip(text_view(&conversion->converted), start);
         was_older && rest.length > 0;) {
        if (utf8_next(&rest) == UNICODE_REPLACEMENT && conversion->lossy_line == 0) {
            conversion->lossy_line = line;
        }
    }
}

static void convert_piece(void *context, StrView piece, int line) {
    Conversion *conversion = context;
    if (utf8_is_valid(piece)) {
        conversion->write(conversion->context, piece);
        return;
    }
    Lexer lexer = {.text = piece, .line = line, .older = conversion->older};
    text_truncate(&conversion->converted, 0);
    for (Token token = {.kind = TOKEN_WORD}; token.kind != TOKEN_END;) {
        const size_t gap = lexer.at;
        lexer_next(&lexer, &token);
        convert_value(conversion, (StrView){piece.data + gap, token.start - gap}, token.line);
        convert_value(conversion, (StrView){piece.data + token.start, lexer.at - token.start},
                      token.line);
    }
    conversion->write(conversion->context, text_view(&conversion->converted));
}

bool pgn_convert_to_utf8(PgnReader *reader, void (*write)(void *context, StrView piece),
                         void *context, Error *error) {
    Conversion conversion = {.older = reader_codec(reader), .write = write, .context = context};
    reader_watch(reader, convert_piece, &conversion);
    const Position start = position_start();
    Game *game = game_create(&start);
    bool done = true;
    for (PgnEntry entry; done && pgn_read(reader, game, &entry);) {
        done = entry.place.end - entry.place.start <= GAME_MAX_BYTES ||
               error_say(error, "line {line}: {problem}", part_number("line", entry.error_line),
                         part_error("problem", &entry.error));
    }
    game_destroy(game);
    text_free(&conversion.converted);
    reader_watch(reader, NULL, NULL);
    const char *problem = pgn_reader_state(reader).stream.problem;
    return done && (problem[0] == '\0' || error_set(error, "%s", problem)) &&
           (conversion.lossy_line == 0 ||
            error_say(error, "line {line} has a byte that this encoding lacks",
                      part_number("line", conversion.lossy_line)));
}
