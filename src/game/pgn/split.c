#include "split.h"

#include "rules/notation.h"

// Looks at the token after any comments, without consuming anything.
static TokenKind kind_after_comments(Lexer *lexer) {
    Lexer probe = *lexer;
    Token token;
    do {
        lexer_next(&probe, &token);
    } while (token.kind == TOKEN_COMMENT);
    lexer->ran_out |= probe.ran_out;
    return token.kind;
}

// A game's first line has a numbered move, or nothing but moves. A title has neither.
static bool line_holds_moves(Lexer *probe, Token token) {
    const int line = token.line;
    bool any_move = false;
    bool any_other = false;
    for (TokenKind before = TOKEN_END; token.kind != TOKEN_END && token.line == line;
         lexer_next(probe, &token)) {
        const bool is_move =
            token.kind == TOKEN_WORD && move_text_is_plausible(str_view(token.word));
        if (token.kind == TOKEN_TAG || (is_move && (before == TOKEN_NUMBER || any_move))) {
            return true;
        }
        any_move |= is_move;
        any_other |= token.kind == TOKEN_WORD && !is_move;
        before = token.kind;
    }
    return any_move && !any_other;
}

bool split_skip_outside_line(Lexer *lexer) {
    Lexer probe = *lexer;
    Token token;
    lexer_next(&probe, &token);
    bool outside = false;
    if (token.kind == TOKEN_COMMENT && lexer->text.data[token.start] == '{') {
        outside = kind_after_comments(&probe) == TOKEN_END;
        if (outside) {
            *lexer = probe;
        }
    } else if (token.kind != TOKEN_END && token.kind != TOKEN_TAG &&
               token.kind != TOKEN_OPEN_COMMENT) {
        // A lone "1." may have its move on the next line, and a broken tag still starts a game.
        Lexer rest = probe;
        Token next;
        lexer_next(&rest, &next);
        const bool opens_game = (token.starts_game && next.kind == TOKEN_WORD &&
                                 move_text_is_plausible(str_view(next.word))) ||
                                (token.kind == TOKEN_BAD_TAG &&
                                 memchr(token.text.data, '"', token.text.length) != NULL);
        outside = !opens_game && !line_holds_moves(&probe, token);
        probe.ran_out |= rest.ran_out;
        if (outside) {
            lexer_advance(lexer, token.start);
            lexer_skip_line(lexer);
        }
    }
    lexer->ran_out |= probe.ran_out;
    return outside;
}

enum { MOST_NAMES = 64 };

typedef struct {
    StrView names[MOST_NAMES]; // The first tags'.
    int tag_count;
    int words; // Exact only up to two.
    int depth;
    bool has_movetext;
    bool has_result;
} Extent;

// A game may have tags and nothing else; the next one shows itself by naming a tag again.
static bool tag_starts_next_game(const Extent *extent, const Token *tag) {
    if (extent->has_movetext) {
        return true;
    }
    const bool is_event = str_equals_nocase(tag->name, "Event");
    if (extent->tag_count == 0 || (tag->line_breaks < 2 && !is_event)) {
        return false;
    }
    for (int i = 0; i < int_min(extent->tag_count, MOST_NAMES); i++) {
        if (extent->names[i].length == tag->name.length &&
            str_contains_nocase(extent->names[i], tag->name)) {
            return true;
        }
    }
    return is_event && tag->line_breaks >= 2;
}

static bool starts_next_game(const Extent *extent, const Token *token) {
    if (extent->has_result) {
        return token->kind != TOKEN_COMMENT || token->line_breaks > 0;
    }
    if (token->kind == TOKEN_TAG || (token->kind == TOKEN_BAD_TAG && token->line_breaks >= 2)) {
        return tag_starts_next_game(extent, token);
    }
    return token->kind == TOKEN_END || (token->starts_game && token->line_breaks >= 2 &&
                                        extent->words >= 2 && extent->depth == 0);
}

bool split_skip_game(Lexer *lexer) {
    Extent extent = {0};
    for (;;) {
        while (extent.has_movetext && !extent.has_result &&
               lexer_take_plain_move(lexer).length > 0) {
            if (++extent.words >= 2) {
                lexer_skip_plain_words(lexer);
            }
        }
        Lexer next = *lexer;
        Token token;
        lexer_next(&next, &token);
        lexer->ran_out = next.ran_out;
        if (starts_next_game(&extent, &token)) {
            return extent.has_result;
        }
        *lexer = next;
        if (token.kind == TOKEN_OPEN_COMMENT) {
            return extent.has_result;
        }
        if (token.kind == TOKEN_TAG) {
            extent.names[int_min(extent.tag_count, MOST_NAMES - 1)] = token.name;
            extent.tag_count++;
        }
        extent.has_movetext |=
            token.kind != TOKEN_TAG && token.kind != TOKEN_BAD_TAG && token.kind != TOKEN_COMMENT;
        extent.words += token.kind == TOKEN_WORD;
        if (token.kind == TOKEN_OPEN) {
            extent.depth++;
        } else if (token.kind == TOKEN_CLOSE && extent.depth > 0) {
            extent.depth--;
        }
        // Annotators end a quoted game with its result, inside the variation.
        extent.has_result |= token.kind == TOKEN_RESULT &&
                             (extent.depth == 0 || kind_after_comments(lexer) != TOKEN_CLOSE);
    }
}
