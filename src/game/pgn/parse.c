#include "parse.h"

#include "base/memory.h"
#include "base/message.h"
#include "game/comment.h"
#include "rules/notation.h"
#include "tags.h"

typedef struct {
    NodeId resume; // Where the line goes on after the variation.
    int line;
} OpenVariation;

typedef struct {
    ParseContext *context;
    Lexer lexer;
    Token token;
    Game *game;
    PgnEntry *entry;
    Spelling spelling;
    NodeId node;
    bool line_has_move;
    NodeId just_closed; // The first move of the variation that ended since the last move, if any.
    Original intro;     // These two wait for the first move of a line.
    Text glyphs;
    int depth;
    OpenVariation *open; // Room for GAME_MAX_DEPTH.
} Parser;

// What is noted has to be a whole comment wherever it is written again.
static void note_source(const Parser *parser, Original *original) {
    const Token *token = &parser->token;
    const Lexer *lexer = &parser->lexer;
    const StrView after = str_skip(lexer->text, lexer->at);
    Text source = {0};
    if (token->kind == TOKEN_RESULT) {
        text_printf(&source, "{%.*s}", STR_ARG(token->text));
    } else {
        text_append(&source, (StrView){lexer->text.data + token->start, lexer->at - token->start});
    }
    if (text_chars(&source)[0] == ';') {
        text_add(&source, str_starts_with(after, "\r") ? "\r\n" : "\n");
    }
    original_extend(original, token->text, text_view(&source));
    text_free(&source);
}

static void append_comment(Parser *parser, Text *comment, Original *original) {
    const Token *token = &parser->token;
    Text text = {0};
    parse_text(parser->context, token->text, parser->entry, &text);
    comment_append(comment, text_view(&text));
    text_free(&text);
    if (original != NULL) {
        note_source(parser, original);
    }
}

static void add_comment(Parser *parser, NodeId id, CommentSlot slot) {
    PgnOriginals *originals = parser->context->originals;
    append_comment(parser, game_edit_comment(parser->game, id, slot),
                   originals != NULL ? originals_of_comment(originals, id, slot) : NULL);
}

// Its moves cannot be played, but its text can still be read.
static void gather_diagram_text(Parser *parser) {
    for (; parser->token.kind != TOKEN_END; lexer_next(&parser->lexer, &parser->token)) {
        if (parser->token.kind == TOKEN_COMMENT) {
            add_comment(parser, NODE_ROOT, SLOT_COMMENT);
        }
    }
}

static bool parse_tags(Parser *parser) {
    Error *error = &parser->entry->error;
    Token *token = &parser->token;
    int fen_line = 0;
    int variant_line = 0;
    int count = 0;
    for (lexer_next(&parser->lexer, token);
         token->kind == TOKEN_TAG || token->kind == TOKEN_COMMENT;
         lexer_next(&parser->lexer, token)) {
        if (token->kind == TOKEN_COMMENT) {
            add_comment(parser, NODE_ROOT, SLOT_COMMENT);
            continue;
        }
        if (++count > GAME_MAX_TAGS) {
            return error_from_phrase(error, say_plural("the game has more than {count} tag",
                                                       "the game has more than {count} tags",
                                                       GAME_MAX_TAGS));
        }
        parse_tag(parser->context, token, parser->game, parser->entry);
        if (str_equals_nocase(token->name, "FEN")) {
            fen_line = token->line;
        } else if (str_equals_nocase(token->name, "Variant")) {
            variant_line = token->line;
        }
    }
    const StartResult result = parse_start(parser->game, parser->entry);
    if (parser->entry->is_diagram) {
        gather_diagram_text(parser);
    }
    if (result != START_KNOWN) {
        *token = (Token){.line = result == START_BAD_FEN ? fen_line : variant_line};
    }
    return result == START_KNOWN;
}

// Gives whatever waited for a move to the current node.
static void settle(Parser *parser) {
    Original *intro = &parser->intro;
    if (intro->source.length == 0 && parser->glyphs.length == 0) {
        return;
    }
    const CommentSlot slot = parser->line_has_move ? SLOT_INTRO : SLOT_COMMENT;
    comment_append(game_edit_comment(parser->game, parser->node, slot), text_view(&intro->text));
    if (parser->context->originals != NULL && intro->source.length > 0) {
        original_extend(originals_of_comment(parser->context->originals, parser->node, slot),
                        text_view(&intro->content), text_view(&intro->source));
    }
    text_append(&game_edit_node(parser->game, parser->node)->glyphs, text_view(&parser->glyphs));
    original_free(intro);
    text_truncate(&parser->glyphs, 0);
}

static void take_glyphs(Parser *parser) {
    if (parser->token.glyph_count > 0) {
        text_append(
            parser->line_has_move ? &game_edit_node(parser->game, parser->node)->glyphs
                                  : &parser->glyphs,
            (StrView){(const char *)parser->token.glyphs, (size_t)parser->token.glyph_count});
    }
}

static void take_comment(Parser *parser) {
    if (parser->just_closed != NODE_NONE) {
        add_comment(parser, parser->just_closed, SLOT_AFTERWORD);
    } else if (parser->line_has_move || parser->depth == 0) {
        add_comment(parser, parser->node, SLOT_COMMENT);
    } else {
        append_comment(parser, &parser->intro.text, &parser->intro);
    }
}

// A result that PGN lacks, such as "0-0" when both players forfeit, is known by its tag.
static bool is_unusual_result(const Parser *parser) {
    if (!str_equals(parser->token.text, game_tag(parser->game, "Result"))) {
        return false;
    }
    Lexer rest = parser->lexer;
    Token next;
    do {
        lexer_next(&rest, &next);
    } while (next.kind == TOKEN_COMMENT);
    return next.kind == TOKEN_END;
}

static bool take_word(Parser *parser) {
    Error *error = &parser->entry->error;
    StrView word = str_view(parser->token.word);
    const GameNode *node = game_node(parser->game, parser->node);
    if (move_kind(node->move) == MOVE_EN_PASSANT &&
        (str_equals_nocase(word, "e.p.") || str_equals_nocase(word, "ep") ||
         str_equals_nocase(word, "e.p.+"))) {
        return true;
    }
    if (game_node_count(parser->game) > GAME_MAX_MOVES) {
        return error_from_phrase(error, say_plural("the game has more than {count} move",
                                                   "the game has more than {count} moves",
                                                   GAME_MAX_MOVES));
    }
    if (!char_is_letter(word.data[0]) && is_unusual_result(parser)) {
        return true;
    }
    Move move = MOVE_NULL;
    word.length -= word.length > 2 && str_ends_with_nocase(word, "ep") ? 2 : 0;
    if (str_equals(word, "--") || str_equals_nocase(word, "Z0") || str_equals(word, "@@@@")) {
        if (node->position.checkers != 0) {
            return error_say(error, "a side that is in check cannot pass with {move}",
                             part_quote("move", word));
        }
    } else if (!move_parse(&node->position, word, &parser->spelling, &move, error)) {
        if (move_text_is_plausible(word) || move_text_is_short_capture(word)) {
            return false;
        }
        const Phrase written = parse_quote(parser->context, parser->token.text);
        return error_say(error, "{move} is not a move", part_phrase("move", &written));
    }
    parser->node = game_add(parser->game, parser->node, move);
    parser->line_has_move = true;
    parser->just_closed = NODE_NONE;
    settle(parser);
    return true;
}

static bool open_variation(Parser *parser) {
    if (parser->depth == GAME_MAX_DEPTH) {
        return error_say(&parser->entry->error, "variations are nested more than {limit} deep",
                         part_number("limit", GAME_MAX_DEPTH));
    }
    if (!parser->line_has_move) {
        return error_say(&parser->entry->error, "this variation follows no move");
    }
    const NodeId parent = game_node(parser->game, parser->node)->parent;
    parser->open[parser->depth++] = (OpenVariation){parser->node, parser->token.line};
    parser->node = parent;
    parser->just_closed = NODE_NONE;
    parser->line_has_move = false;
    return true;
}

static bool close_variation(Parser *parser) {
    if (parser->depth == 0) {
        return error_say(&parser->entry->error, "this \")\" closes no variation");
    }
    const OpenVariation *closed = &parser->open[--parser->depth];
    parser->node = closed->resume;
    // An alternative to a variation's own first move is written after that whole variation, so a
    // comment that follows it stays with its move instead.
    const GameNode *parent =
        game_node(parser->game, game_node(parser->game, closed->resume)->parent);
    const bool has_own_place =
        parent->first_child == closed->resume && parent->last_child != closed->resume;
    parser->just_closed = has_own_place ? parent->last_child : NODE_NONE;
    parser->line_has_move = false;
    settle(parser);
    parser->line_has_move = true;
    return true;
}

static void take_result(Parser *parser) {
    const Result result = parser->token.result;
    if (parser->depth > 0) {
        // Annotators end a quoted game with its result, which only a comment can hold.
        parser->token.text = str_view(result != RESULT_NONE ? result_text(result) : "");
        take_comment(parser);
    } else if (game_result(parser->game) == RESULT_NONE && result != RESULT_NONE) {
        game_set_tag(parser->game, "Result", result_text(result));
    }
}

static bool take_token(Parser *parser) {
    const Token *token = &parser->token;
    switch (token->kind) {
    case TOKEN_WORD:
        if (!take_word(parser)) {
            return false;
        }
        break;
    case TOKEN_COMMENT:
        take_comment(parser);
        break;
    case TOKEN_RESULT:
        take_result(parser);
        break;
    case TOKEN_OPEN:
        return open_variation(parser);
    case TOKEN_CLOSE:
        return close_variation(parser);
    case TOKEN_OPEN_COMMENT:
        return error_say(&parser->entry->error, "this comment is never closed");
    case TOKEN_TAG:
    case TOKEN_BAD_TAG:
        return error_say(&parser->entry->error,
                         "{text} is not a tag; a tag looks like [Event \"Club\"]",
                         part_text("text", parse_quote(parser->context, token->text).text));
    default:
        break;
    }
    take_glyphs(parser);
    return true;
}

// Stops before a move that fails, so that the general path meets it and explains.
static void take_plain_moves(Parser *parser) {
    while (parser->line_has_move && game_node_count(parser->game) <= GAME_MAX_MOVES) {
        const Lexer before = parser->lexer;
        const StrView word = lexer_take_plain_move(&parser->lexer);
        Move move = MOVE_NONE;
        if (word.length == 0 || !move_parse(game_position(parser->game, parser->node), word,
                                            &parser->spelling, &move, NULL)) {
            parser->lexer = before;
            return;
        }
        parser->node = game_add(parser->game, parser->node, move);
        parser->just_closed = NODE_NONE;
    }
}

static bool parse_moves(Parser *parser) {
    for (; parser->token.kind != TOKEN_END; lexer_next(&parser->lexer, &parser->token)) {
        if (!take_token(parser)) {
            return false;
        }
        take_plain_moves(parser);
    }
    settle(parser);
    if (parser->depth > 0) {
        parser->token.line = parser->open[parser->depth - 1].line;
    }
    return parser->depth == 0 || error_say(&parser->entry->error, "this variation is never closed");
}

// Returns how far it got.
static size_t parse_in_language(StrView text, ParseContext *context, const char *letters,
                                Game *game, PgnEntry *entry) {
    game_reset(game, &context->start);
    OpenVariation open[GAME_MAX_DEPTH];
    Parser parser = {.open = open,
                     .context = context,
                     .lexer = {.text = text, .line = entry->place.line, .older = context->older},
                     .game = game,
                     .just_closed = NODE_NONE,
                     .entry = entry,
                     .spelling = {letters, false}};
    if (context->originals != NULL) {
        originals_clear(context->originals);
        originals_note_escapes(context->originals, parser.lexer);
    }
    entry->is_good = parse_tags(&parser) && parse_moves(&parser);
    entry->error_line = entry->is_good ? 0 : parser.token.line;
    original_free(&parser.intro);
    text_free(&parser.glyphs);
    return parser.token.kind == TOKEN_WORD ? parser.token.start : SIZE_MAX;
}

void pgn_parse(StrView text, ParseContext *context, Game *game, PgnEntry *entry) {
    // English, German, French, Spanish and Italian, Dutch.
    static const char *const LANGUAGES[] = {ENGLISH_LETTERS, "SLTDK", "CFTDR", "CATDR", "PLTDK"};
    size_t reached = parse_in_language(text, context, LANGUAGES[0], game, entry);
    int best = 0;
    for (int i = 1; i < COUNT_OF(LANGUAGES) && reached != SIZE_MAX; i++) {
        PgnEntry other = *entry;
        const size_t other_reached = parse_in_language(text, context, LANGUAGES[i], game, &other);
        if (other_reached > reached) {
            reached = other_reached;
            *entry = other;
            best = i;
        }
    }
    // The game must hold the moves of the attempt that is reported, not of the last one.
    if (reached != SIZE_MAX) {
        parse_in_language(text, context, LANGUAGES[best], game, entry);
    }
}
