#include "lexer.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "game/glyph.h"
#include "game/pgn.h"
#include "rules/player_notation.h"

static bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

// Zero past the end.
static char peek(Lexer *lexer, size_t at) {
    lexer->ran_out |= at >= lexer->text.length;
    return (char)(at < lexer->text.length ? lexer->text.data[at] : '\0');
}

static StrView between(const Lexer *lexer, size_t start, size_t end) {
    return (StrView){lexer->text.data + start, end - start};
}

void lexer_advance(Lexer *lexer, size_t at) {
    for (; lexer->at < at; lexer->at++) {
        const char c = lexer->text.data[lexer->at];
        lexer->line += c == '\n' || (c == '\r' && peek(lexer, lexer->at + 1) != '\n');
    }
}

static size_t line_end(Lexer *lexer, size_t at) {
    while (!is_line_end(peek(lexer, at)) && at < lexer->text.length) {
        at++;
    }
    return at;
}

void lexer_skip_line(Lexer *lexer) {
    lexer->at = line_end(lexer, lexer->at);
}

// The character at `*at`, which it moves past. Signs among the moves, such as "½", may be in the
// older encoding too.
static inline uint32_t take_char(Lexer *lexer, size_t *at) {
    const uint8_t byte = (uint8_t)lexer->text.data[*at];
    if (byte < 0x80) {
        ++*at;
        return byte;
    }
    peek(lexer, *at + 3);
    StrView rest = str_skip(lexer->text, *at);
    const uint32_t code = utf8_next(&rest);
    const size_t length = lexer->text.length - rest.length - *at;
    *at += length;
    return length > 1 ? code : codec_character(lexer->older, byte);
}

static inline bool is_blank(uint32_t code) {
    enum { DOS_END_OF_FILE = 0x1A };
    return unicode_is_blank(code) || code == DOS_END_OF_FILE;
}

// Forums wrap a game in [pgn] and [/pgn]. Returns the length of such a mark at the lexer, or 0.
static size_t forum_mark(Lexer *lexer) {
    const size_t length = peek(lexer, lexer->at + 1) == '/' ? 6 : 5;
    const bool is_mark =
        peek(lexer, lexer->at + length - 1) == ']' &&
        str_equals_nocase(between(lexer, lexer->at + length - 4, lexer->at + length - 1), "pgn");
    return is_mark ? length : 0;
}

static void skip_blanks(Lexer *lexer) {
    bool at_line_start = lexer->at == 0;
    while (peek(lexer, lexer->at), lexer->at < lexer->text.length) {
        size_t next = lexer->at;
        const uint32_t code = take_char(lexer, &next);
        if (code == '%' && at_line_start) {
            next = line_end(lexer, next);
        } else if (code == '[' && forum_mark(lexer) > 0) {
            next = lexer->at + forum_mark(lexer);
        } else if (!is_blank(code)) {
            return;
        }
        at_line_start = code == '\n' || code == '\r' || (at_line_start && code == 0xFEFF);
        lexer_advance(lexer, next);
    }
}

static inline size_t skip_spaces(Lexer *lexer, size_t at) {
    for (size_t next = at; !is_line_end(peek(lexer, at)) && at < lexer->text.length &&
                           is_blank(take_char(lexer, &next));) {
        at = next;
    }
    return at;
}

static bool is_quote(uint32_t code) {
    return code == '"' || code == 0x201C || code == 0x201D;
}

// A value ends at the first quote that is followed by "]", since many writers escape nothing. An
// escaped quote counts only if there is no other: "C:\games\"]. So does a curly one after a
// straight one.
static void read_tag(Lexer *lexer, Token *token) {
    size_t at = skip_spaces(lexer, lexer->at + 1);
    const size_t name_start = at;
    while (char_is_letter(peek(lexer, at)) || char_is_digit(peek(lexer, at)) ||
           peek(lexer, at) == '_' || peek(lexer, at) == '-') {
        at++;
    }
    token->name = between(lexer, name_start, at);
    at = skip_spaces(lexer, at);
    token->kind = TOKEN_BAD_TAG;
    if (token->name.length > 0 && at < lexer->text.length && is_quote(take_char(lexer, &at))) {
        const size_t value_start = at;
        const bool opens_straight = lexer->text.data[at - 1] == '"';
        bool escaped = false;
        while (!is_line_end(peek(lexer, at)) && at < lexer->text.length) {
            const size_t here = at;
            const uint32_t code = take_char(lexer, &at);
            if (is_quote(code) && peek(lexer, skip_spaces(lexer, at)) == ']') {
                token->kind = TOKEN_TAG;
                token->text = between(lexer, value_start, here);
                lexer->at = skip_spaces(lexer, at) + 1;
                if (!escaped && (code == '"' || !opens_straight)) {
                    return;
                }
            }
            escaped = !escaped && code == '\\';
        }
    }
    if (token->kind == TOKEN_BAD_TAG) {
        lexer_skip_line(lexer);
        token->text = between(lexer, token->start, lexer->at);
    }
}

// Whether the brace at `at` is only the second byte of a character. `start` is where the comment
// begins, or just after the last such brace in it.
static bool is_second_byte(Lexer *lexer, size_t start, size_t at) {
    const bool is_older = start > lexer->at + 1 || !utf8_is_valid(between(lexer, start, at));
    return is_older && codec_ends_with_second_byte(lexer->older, between(lexer, start, at + 1));
}

// A comment may quote a game, tags and all. But if another comment opens, or the text ends, before
// this one closes, then those tags were the next game and this comment was never closed.
static void read_comment(Lexer *lexer, Token *token) {
    size_t next_game = 0;
    size_t at = lexer->at + 1;
    for (size_t run = at; peek(lexer, at), at < lexer->text.length; at++) {
        const char c = lexer->text.data[at];
        if (c == '}' &&
            ((uint8_t)lexer->text.data[at - 1] < 0x80 || !is_second_byte(lexer, run, at))) {
            break;
        }
        if (c == '}') {
            run = at + 1;
        }
        if (c == '{' && next_game != 0) {
            break;
        }
        if (c == '[' && next_game == 0 && is_line_end(lexer->text.data[at - 1])) {
            Lexer probe = {.text = lexer->text, .at = at, .older = lexer->older};
            Token tag = {.start = at};
            read_tag(&probe, &tag);
            next_game = tag.kind == TOKEN_TAG ? at : 0;
        }
    }
    const bool closed = peek(lexer, at) == '}';
    token->kind = closed ? TOKEN_COMMENT : TOKEN_OPEN_COMMENT;
    token->text = between(lexer, lexer->at + 1, at);
    const size_t open_end = next_game != 0 ? next_game : at;
    lexer_advance(lexer, closed ? at + 1 : open_end);
}

static const char *ascii_for(uint32_t code) {
    static const char *const LETTERS[TYPE_NONE] = {"", "N", "B", "R", "Q", "K"};
    const PieceType figurine = figurine_type(code);
    if (figurine != TYPE_NONE) {
        return LETTERS[figurine];
    }
    if (unicode_is_dash(code)) {
        return "-";
    }
    switch (code) {
    case 0xBD:
        return "1/2";
    case 0xD7:
        return "x";
    case 0x2026:
        return "...";
    case 0x2020:
        return "+";
    case 0x2021:
        return "#";
    case 0xB1:
        return "+/-";
    case 0xFE0E:
    case 0xFE0F:
        return "";
    default:
        return NULL;
    }
}

// "e8(Q)" is a promotion, not a variation.
static bool starts_bracketed_promotion(Lexer *lexer, size_t at) {
    return at > lexer->at && (peek(lexer, at - 1) == '8' || peek(lexer, at - 1) == '1') &&
           char_is_letter(peek(lexer, at + 1)) && peek(lexer, at + 2) == ')';
}

static inline bool ends_word(uint32_t code) {
    return is_blank(code) || code == '(' || code == ')' || code == '{' || code == ';' ||
           code == '$' || code == '\\' || code == '[' || code == '*';
}

// Fills `word` and returns where the word ends. A word too long to be anything is left as "?...".
static size_t fold_word(Lexer *lexer, Token *token) {
    size_t length = 0;
    size_t at = lexer->at;
    while (peek(lexer, at), at < lexer->text.length) {
        size_t next = at;
        const uint32_t code = take_char(lexer, &next);
        if (code == '(' && starts_bracketed_promotion(lexer, at)) {
            next += 2;
        } else if (at > lexer->at && ends_word(code)) {
            break;
        }
        const char *ascii = code >= 0x80 ? ascii_for(code) : NULL;
        if (code == 0) {
            ascii = "\x7F"; // A zero would end the word early.
        }
        const StrView part = ascii != NULL ? str_view(ascii) : between(lexer, at, next);
        for (size_t i = 0; i < part.length; i++, length++) {
            if (length < sizeof token->word - 1) {
                token->word[length] = part.data[i];
            }
        }
        at = next;
    }
    str_copy(token->word, sizeof token->word,
             length < sizeof token->word ? (StrView){token->word, length} : str_view("?..."));
    return at;
}

static bool word_is_result(const char *word, Result *out) {
    static const struct {
        const char *text;
        Result result;
    } RESULTS[] = {{"*", RESULT_NONE},         {"1-0", RESULT_WHITE_WINS},
                   {"1:0", RESULT_WHITE_WINS}, {"0-1", RESULT_BLACK_WINS},
                   {"0:1", RESULT_BLACK_WINS}, {"1/2-1/2", RESULT_DRAW},
                   {"1/2:1/2", RESULT_DRAW},   {"1/2", RESULT_DRAW},
                   {"0.5-0.5", RESULT_DRAW},   {"=-=", RESULT_DRAW}};
    for (int i = 0; i < COUNT_OF(RESULTS) && !char_is_letter(word[0]); i++) {
        if (word[0] == RESULTS[i].text[0] && strcmp(word, RESULTS[i].text) == 0) {
            *out = RESULTS[i].result;
            return true;
        }
    }
    return false;
}

bool pgn_parse_result(StrView text, Result *out) {
    Lexer lexer = {.text = str_trim(text)};
    Token token;
    // Only text that is not UTF-8 needs the codec, which this lexer lacks.
    return utf8_is_valid(text) && fold_word(&lexer, &token) == lexer.text.length &&
           word_is_result(token.word, out);
}

// Digits and dots, or either alone. "0-0" and "0.5-0.5" are not move numbers.
static bool read_number(Lexer *lexer, Token *token) {
    size_t at = lexer->at;
    const bool is_move_zero = peek(lexer, at + 1) == '.' && !char_is_digit(peek(lexer, at + 2));
    if (peek(lexer, at) == '0' && !char_is_digit(peek(lexer, at + 1)) && !is_move_zero) {
        return false;
    }
    while (char_is_digit(peek(lexer, at))) {
        at++;
    }
    const size_t digits_end = at;
    uint32_t code = ' ';
    for (size_t next = at;
         at < lexer->text.length && ((code = take_char(lexer, &next)) == '.' || code == 0x2026);) {
        at = next;
    }
    if (at == lexer->at || (at == digits_end && !ends_word(code))) {
        return false;
    }
    token->kind = TOKEN_NUMBER;
    token->starts_game = str_equals(between(lexer, lexer->at, at), "1.");
    lexer->at = at;
    return true;
}

static void take_signs(Token *token) {
    StrView word = str_view(token->word);
    while (word.length > 0 && token->glyph_count < COUNT_OF(token->glyphs)) {
        const char last = word.data[word.length - 1];
        int glyph = 0;
        const size_t length =
            char_is_digit(last) || char_is_letter(last) ? 0 : glyph_at_end(word, &glyph);
        if (length == 0) {
            break;
        }
        memmove(token->glyphs + 1, token->glyphs, (size_t)token->glyph_count++);
        token->glyphs[0] = (uint8_t)glyph;
        word.length -= length;
    }
    token->word[word.length] = '\0';
    token->kind = word.length == 0 ? TOKEN_GLYPH : TOKEN_WORD;
}

// -1 unless the word is one of the two letters that annotators use as glyphs.
static int glyph_of_letter(StrView word) {
    enum { NOVELTY = 146, DIAGRAM = 201 };
    if (str_equals(word, "N")) {
        return NOVELTY;
    }
    return str_equals(word, "D") ? DIAGRAM : -1;
}

static void read_word(Lexer *lexer, Token *token) {
    lexer->at = fold_word(lexer, token);
    const StrView word = str_view(token->word);
    int glyph = glyph_of_letter(word);
    if (word_is_result(token->word, &token->result)) {
        token->kind = TOKEN_RESULT;
    } else if (glyph >= 0 ||
               (word.data[0] == '$' && str_to_int(str_skip(word, 1), 0, 255, &glyph))) {
        token->kind = TOKEN_GLYPH;
        token->glyphs[token->glyph_count++] = (uint8_t)glyph;
    } else {
        take_signs(token);
    }
}

void lexer_next(Lexer *lexer, Token *token) {
    const int line_before = lexer->line;
    skip_blanks(lexer);
    *token =
        (Token){.start = lexer->at, .line = lexer->line, .line_breaks = lexer->line - line_before};
    // Some exports put a backslash before each glyph.
    lexer->at += peek(lexer, lexer->at) == '\\' && peek(lexer, lexer->at + 1) == '$';
    const char c = peek(lexer, lexer->at);
    if (lexer->at == lexer->text.length) {
        token->kind = TOKEN_END;
    } else if (c == '[' && peek(lexer, lexer->at + 1) != '%' && peek(lexer, lexer->at + 1) != '#') {
        read_tag(lexer, token);
    } else if (c == '{') {
        read_comment(lexer, token);
    } else if (c == '(' && peek(lexer, lexer->at + 1) == '=' && peek(lexer, lexer->at + 2) == ')') {
        // A score sheet's mark for a draw offer. PGN has no sign for it, so it is kept as a
        // comment.
        lexer->at += 3;
        token->kind = TOKEN_COMMENT;
        token->text = between(lexer, token->start, lexer->at);
    } else if (c == ';') {
        lexer_skip_line(lexer);
        token->kind = TOKEN_COMMENT;
        token->text = between(lexer, token->start + 1, lexer->at);
    } else {
        if (c == '(' || c == ')') {
            token->kind = c == '(' ? TOKEN_OPEN : TOKEN_CLOSE;
            lexer->at++;
        } else if (char_is_letter(c) || !read_number(lexer, token)) {
            read_word(lexer, token);
        }
        token->text = between(lexer, token->start, lexer->at);
    }
}

static inline bool is_plain(char c) {
    return char_is_letter(c) || char_is_digit(c);
}

StrView lexer_take_plain_move(Lexer *lexer) {
    enum { LONGEST = 8, MARGIN = 4 }; // It reads less than MARGIN past `limit`.
    const StrView none = {"", 0};
    const char *at = lexer->text.data + lexer->at;
    if (lexer->at + MARGIN + 1 > lexer->text.length || (*at != ' ' && *at != '\n')) {
        return none;
    }
    const char *limit = lexer->text.data + lexer->text.length - MARGIN;
    const bool breaks_line = *at++ == '\n';
    if (char_is_digit(*at) && *at != '0') {
        while (char_is_digit(*at) && at < limit) {
            at++;
        }
        if (*at++ != '.') {
            return none;
        }
        at += *at == ' ';
    }
    const char *start = at;
    while (is_plain(*at) && at < limit) {
        at++;
    }
    if (at - start == 1 && memcmp(start, "O-O", 3) == 0) {
        at += 2;
    } else if (at - start < 2 || at - start > LONGEST || !char_is_letter(*start) ||
               !char_is_digit(at[-1]) || at[-1] == '0') {
        return none;
    }
    const StrView move = {start, (size_t)(at - start)};
    at += *at == '+' || *at == '#';
    if (*at != ' ' && *at != '\n' && *at != '\r') {
        return none;
    }
    lexer->line += breaks_line;
    lexer->at = (size_t)(at - lexer->text.data);
    return move;
}

void lexer_skip_plain_words(Lexer *lexer) {
    // Digits, letters, spaces and ".+#", a bit for each ASCII character. Every result has another
    // sign.
    static const uint64_t PLAIN[4] = {0x03FF480900000000, 0x07FFFFFE07FFFFFE};
    const char *text = lexer->text.data;
    size_t at = lexer->at;
    for (; at < lexer->text.length; at++) {
        const uint8_t byte = (uint8_t)text[at];
        if ((PLAIN[byte >> 6] >> (byte & 63) & 1) == 0 &&
            !(byte == '-' && at > lexer->at && text[at - 1] == 'O')) {
            break;
        }
    }
    while (at > lexer->at &&
           (at == lexer->text.length || (text[at] != ' ' && !is_line_end(text[at])))) {
        at--;
    }
    lexer->at = at;
}
