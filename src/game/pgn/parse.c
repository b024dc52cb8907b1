#include "parse.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "game/comment.h"
#include "lexer.h"
#include "rules/fen.h"
#include "rules/notation.h"

typedef struct {
    NodeId resume; // Where the line goes on after the variation.
    int line;
} OpenVariation;

typedef struct {
    Lexer lexer;
    Token token;
    Game *game;
    PgnEntry *entry;
    Spelling spelling;
    NodeId node;
    bool line_has_move;
    NodeId just_closed; // The first move of the variation that ended since the last move, if any.
    Text intro;         // These two wait for the first move of a line.
    Text glyphs;
    int depth;
    OpenVariation *open; // Room for GAME_MAX_DEPTH.
} Parser;

static Phrase quoted(StrView raw) {
    Text clean = {0};
    utf8_append_clean(&clean, str_prefix(raw, 60));
    const Phrase result = phrase("%s", text_chars(&clean));
    text_free(&clean);
    return result;
}

static StrView usual_spelling(StrView name) {
    static const char *const NAMES[] = {
        "Event",    "Site",     "Date",        "Round",       "White",    "Black",
        "Result",   "FEN",      "SetUp",       "Variant",     "ECO",      "Opening",
        "WhiteElo", "BlackElo", "TimeControl", "Termination", "Annotator"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (char_upper(name.data[0]) == NAMES[i][0] && str_equals_nocase(name, NAMES[i])) {
            return str_view(NAMES[i]);
        }
    }
    return name;
}

static void add_tag(Game *game, const Token *token) {
    Text value = {0};
    utf8_append_clean(&value, token->text);
    size_t kept = 0;
    for (size_t i = 0; i < value.length; i++) {
        i += value.data[i] == '\\' && (value.data[i + 1] == '\\' || value.data[i + 1] == '"');
        value.data[kept++] = value.data[i];
    }
    text_truncate(&value, kept);
    Result result = RESULT_NONE;
    const bool is_result =
        str_equals_nocase(token->name, "Result") && lexer_read_result(text_view(&value), &result);
    game_add_tag(game, usual_spelling(token->name),
                 is_result ? str_view(result_text(result)) : text_view(&value));
    text_free(&value);
}

static bool read_variant(const char *name, bool *chess960, Error *error) {
    static const char *const STANDARD[] = {"",          "standard",     "normal",        "chess",
                                           "classical", "fromposition", "standardchess", "regular",
                                           "orthodox"};
    static const char *const RANDOM[] = {
        "chess960", "960",       "fischerandom",   "fischerrandom", "fischerrandomchess",
        "frc",      "freestyle", "freestylechess", "wildfr"};
    if (name[0] == '\0') {
        return true;
    }
    char plain[32] = "";
    size_t length = 0;
    for (const char *c = name; *c != '\0' && length < sizeof plain - 1; c++) {
        if (strchr(" -_/?", *c) == NULL) {
            plain[length++] = char_lower(*c);
        }
    }
    for (int i = 0; i < COUNT_OF(RANDOM); i++) {
        *chess960 |= strcmp(plain, RANDOM[i]) == 0;
    }
    bool known = *chess960;
    for (int i = 0; i < COUNT_OF(STANDARD); i++) {
        known |= strcmp(plain, STANDARD[i]) == 0;
    }
    return known ||
           error_set(error, "Luft plays chess and Chess960, not %s", quoted(str_view(name)).text);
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
            comment_append(&game_edit_node(parser->game, NODE_ROOT)->comment, token->text);
            continue;
        }
        if (++count > GAME_MAX_TAGS) {
            return error_set(error, "the game has more than %d tags", GAME_MAX_TAGS);
        }
        add_tag(parser->game, token);
        fen_line = str_equals_nocase(token->name, "FEN") ? token->line : fen_line;
        variant_line = str_equals_nocase(token->name, "Variant") ? token->line : variant_line;
    }
    Position *start = &game_edit_node(parser->game, NODE_ROOT)->position;
    const StrView fen = str_trim(str_view(game_tag(parser->game, "FEN")));
    const bool variant_is_known =
        read_variant(game_tag(parser->game, "Variant"), &start->chess960, error);
    if (variant_is_known && (fen.length == 0 || fen_parse(fen, start->chess960, start, error))) {
        return true;
    }
    token->line = variant_is_known ? fen_line : variant_line;
    return false;
}

// Gives whatever waited for a move to the current node.
static void settle(Parser *parser) {
    if (parser->intro.length == 0 && parser->glyphs.length == 0) {
        return;
    }
    GameNode *node = game_edit_node(parser->game, parser->node);
    comment_append(parser->line_has_move ? &node->intro : &node->comment,
                   text_view(&parser->intro));
    text_append(&node->glyphs, text_view(&parser->glyphs));
    text_truncate(&parser->intro, 0);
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

static void take_comment(Parser *parser, StrView text) {
    if (parser->just_closed != NODE_NONE) {
        comment_append(&game_edit_node(parser->game, parser->just_closed)->afterword, text);
        return;
    }
    comment_append(parser->line_has_move || parser->depth == 0
                       ? &game_edit_node(parser->game, parser->node)->comment
                       : &parser->intro,
                   text);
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
        return error_set(error, "the game has more than %d moves", GAME_MAX_MOVES);
    }
    if (!char_is_letter(word.data[0]) && is_unusual_result(parser)) {
        return true;
    }
    Move move = MOVE_NULL;
    word.length -= word.length > 2 && str_ends_with_nocase(word, "ep") ? 2 : 0;
    if (str_equals(word, "--") || str_equals_nocase(word, "Z0") || str_equals(word, "@@@@")) {
        if (node->position.checkers != 0) {
            return error_set(error, "a side that is in check cannot pass with %.*s", STR_ARG(word));
        }
    } else if (!move_parse(&node->position, word, &parser->spelling, &move, error)) {
        const Phrase written = quoted(parser->token.text);
        return move_text_is_plausible(word) || move_text_is_short_capture(word)
                   ? false
                   : error_set(error, "%s is not a move", written.text);
    }
    parser->node = game_add(parser->game, parser->node, move);
    parser->line_has_move = true;
    parser->just_closed = NODE_NONE;
    settle(parser);
    return true;
}

static bool open_variation(Parser *parser) {
    if (parser->depth == GAME_MAX_DEPTH) {
        return error_set(&parser->entry->error, "variations are nested more than %d deep",
                         GAME_MAX_DEPTH);
    }
    if (!parser->line_has_move) {
        return error_set(&parser->entry->error, "this variation follows no move");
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
        return error_set(&parser->entry->error, "this \")\" closes no variation");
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
        take_comment(parser, str_view(result != RESULT_NONE ? result_text(result) : ""));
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
        take_comment(parser, token->text);
        break;
    case TOKEN_RESULT:
        take_result(parser);
        break;
    case TOKEN_OPEN:
        return open_variation(parser);
    case TOKEN_CLOSE:
        return close_variation(parser);
    case TOKEN_OPEN_COMMENT:
        return error_set(&parser->entry->error, "this comment is never closed");
    case TOKEN_TAG:
    case TOKEN_BAD_TAG:
        return error_set(&parser->entry->error,
                         "%s is not a tag; a tag looks like [Event \"Club\"]",
                         quoted(token->text).text);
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
    return parser->depth == 0 || error_set(&parser->entry->error, "this variation is never closed");
}

// Returns how far it got.
static size_t parse_in_language(StrView text, const Position *start, const char *letters,
                                Game *game, PgnEntry *entry) {
    game_reset(game, start);
    OpenVariation open[GAME_MAX_DEPTH];
    Parser parser = {.open = open,
                     .lexer = {text, 0, entry->place.line, false},
                     .game = game,
                     .just_closed = NODE_NONE,
                     .entry = entry,
                     .spelling = {letters, false}};
    entry->is_good = parse_tags(&parser) && parse_moves(&parser);
    entry->error_line = entry->is_good ? 0 : parser.token.line;
    text_free(&parser.intro);
    text_free(&parser.glyphs);
    return parser.token.kind == TOKEN_WORD ? parser.token.start : SIZE_MAX;
}

void pgn_parse(StrView text, const Position *start, Game *game, PgnEntry *entry) {
    // English, German, French, Spanish and Italian, Dutch.
    static const char *const LANGUAGES[] = {ENGLISH_LETTERS, "SLTDK", "CFTDR", "CATDR", "PLTDK"};
    size_t reached = parse_in_language(text, start, LANGUAGES[0], game, entry);
    int best = 0;
    for (int i = 1; i < COUNT_OF(LANGUAGES) && reached != SIZE_MAX; i++) {
        PgnEntry other = *entry;
        const size_t other_reached = parse_in_language(text, start, LANGUAGES[i], game, &other);
        if (other_reached > reached) {
            reached = other_reached;
            *entry = other;
            best = i;
        }
    }
    // The game must hold the moves of the attempt that is reported, not of the last one.
    if (reached != SIZE_MAX) {
        parse_in_language(text, start, LANGUAGES[best], game, entry);
    }
}
