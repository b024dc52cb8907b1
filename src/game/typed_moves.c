#include "game/typed_moves.h"

#include "base/message.h"
#include "pgn/lexer.h"
#include "rules/movegen.h"
#include "rules/player_notation.h"

enum { MOST_NUMBER = 100000 };

typedef struct {
    Position position;
    Position before; // The last move, if there is one.
    Move last;
} Place;

// The text is taken up to a checkpoint: never from inside a variation, or between a number and its
// move.
typedef struct {
    size_t at;
    int item_count;
    int move_count;
} Checkpoint;

typedef struct {
    Lexer lexer;
    Token token;
    TypedMoves *out;
    Spelling spelling;
    Place place;
    ARRAY(Place) outer; // Where the open variations return to.
    int room;           // For more moves in the game.
    bool has_ended;
    bool is_numbered;
    int number_offset; // A book's numbers need not be the board's, but they count on alike.
    int last_number;
} Reader;

// After a move that was left out the next ones may still be legal, so only the numbers can tell.
static bool take_number(Reader *reader) {
    StrView rest = reader->token.text;
    size_t digits = 0;
    while (digits < rest.length && char_is_digit(rest.data[digits])) {
        digits++;
    }
    int number = 0;
    if (!str_to_int((StrView){rest.data, digits}, 0, MOST_NUMBER, &number)) {
        return true;
    }
    const Position *position = &reader->place.position;
    const bool is_first = !reader->is_numbered && reader->out->move_count == 0;
    if (!reader->is_numbered) {
        reader->is_numbered = true;
        reader->number_offset = position->fullmove - number;
    }
    Lexer ahead = reader->lexer;
    Token next;
    lexer_next(&ahead, &next);
    const bool may_be_blacks = rest.length > digits + 1 || next.kind == TOKEN_NUMBER || is_first ||
                               number == reader->last_number;
    reader->last_number = number;
    if (number + reader->number_offset == position->fullmove &&
        (position->side == WHITE || may_be_blacks)) {
        return true;
    }
    return error_say(&reader->out->error,
                     "A move is missing, or one too many, before number {number}.",
                     part_number("number", number));
}

// The lexer gives such a word its English letter.
static bool has_figurine(const Token *token) {
    return str_contains_nocase(token->text, str_view("\xE2\x99"));
}

// Moves that were copied from elsewhere need not have the player's letters. Those letters that
// only one of the two alphabets has tell which it is.
static TypedLetters letters_of(StrView text) {
    const TypedLetters letters = typed_letters();
    const TypedLetters swapped = typed_letters_swapped(letters.text);
    Lexer lexer = {.text = text, .older = codec_create(&(Encoding){""})};
    Token token;
    int lead = 0;
    for (lexer_next(&lexer, &token); token.kind != TOKEN_END; lexer_next(&lexer, &token)) {
        if (token.kind == TOKEN_WORD && !has_figurine(&token)) {
            lead += memchr(letters.text, token.word[0], PIECE_LETTERS) != NULL;
            lead -= memchr(swapped.text, token.word[0], PIECE_LETTERS) != NULL;
        }
    }
    codec_destroy(lexer.older);
    return lead >= 0 ? letters : swapped;
}

// One move typed alone may be in any case. Among many, a slip such as "Bb4" for "Ba4" must not
// quietly become the pawn's move "b4".
static bool mistakes_pawn_for_piece(const Reader *reader, StrView word, Move move) {
    return word.length > 2 && strchr(reader->spelling.letters, word.data[0]) != NULL &&
           word.data[1] >= 'a' && word.data[1] <= 'z' &&
           position_type_at(&reader->place.position, move_from(move)) == PAWN;
}

static bool take_move(Reader *reader) {
    Place *place = &reader->place;
    Error *error = &reader->out->error;
    StrView word = str_view(reader->token.word);
    if (move_kind(place->last) == MOVE_EN_PASSANT &&
        (str_equals_nocase(word, "e.p.") || str_equals_nocase(word, "ep"))) {
        return true;
    }
    // People put commas between moves.
    word.length -= word.length > 1 && word.data[word.length - 1] == ',';
    Move move = MOVE_NONE;
    if (!typed_move_is_plausible(word) && !move_text_is_short_capture(word) &&
        !move_parse(&place->position, word, &reader->spelling, &move, NULL)) {
        return error_say(error, "“{text}” is not a move.", part_quote("text", reader->token.text));
    }
    if (reader->has_ended || movegen_count(&place->position) == 0) {
        return error_say(error, "The game is over before {move}.", part_quote("move", word));
    }
    if (reader->out->move_count >= reader->room) {
        return error_say(error, "The game has no room for more moves.");
    }
    Spelling english = {ENGLISH_LETTERS, false};
    if (!move_parse(&place->position, word,
                    has_figurine(&reader->token) ? &english : &reader->spelling, &move, error)) {
        return false;
    }
    if (mistakes_pawn_for_piece(reader, word, move)) {
        return error_say(error,
                         word.data[0] == 'B'
                             ? N_("No bishop can play {move}.")
                             : N_("{move} names a piece, but only a pawn can go there."),
                         part_quote("move", word));
    }
    *place = (Place){position_after(&place->position, move), place->position, move};
    ARRAY_PUSH(reader->out->items, (TypedItem){TYPED_MOVE, .move = move});
    reader->out->move_count++;
    return true;
}

static bool open_variation(Reader *reader) {
    if (reader->place.last == MOVE_NONE) {
        return error_say(&reader->out->error, "This variation follows no move.");
    }
    if (reader->outer.count == GAME_MAX_DEPTH) {
        return error_say(&reader->out->error, "Variations are nested too deep.");
    }
    ARRAY_PUSH(reader->outer, reader->place);
    reader->place = (Place){.position = reader->place.before};
    reader->last_number = reader->place.position.fullmove - reader->number_offset;
    ARRAY_PUSH(reader->out->items, (TypedItem){.kind = TYPED_OPEN});
    return true;
}

static bool close_variation(Reader *reader) {
    if (reader->outer.count == 0) {
        return error_say(&reader->out->error, "This “)” closes no variation.");
    }
    reader->place = reader->outer.items[--reader->outer.count];
    reader->last_number = reader->place.position.fullmove - reader->number_offset;
    ARRAY_PUSH(reader->out->items, (TypedItem){.kind = TYPED_CLOSE});
    return true;
}

static bool take_token(Reader *reader) {
    const Token *token = &reader->token;
    TypedMoves *out = reader->out;
    switch (token->kind) {
    case TOKEN_NUMBER:
        return take_number(reader);
    case TOKEN_OPEN:
        return open_variation(reader);
    case TOKEN_CLOSE:
        return close_variation(reader);
    case TOKEN_COMMENT:
        ARRAY_PUSH(out->items, (TypedItem){TYPED_COMMENT, .comment = token->text});
        return true;
    case TOKEN_OPEN_COMMENT:
        return error_say(&out->error, "This comment is never closed.");
    case TOKEN_RESULT:
        if (reader->outer.count == 0) {
            out->result = token->result;
            reader->has_ended = true;
        }
        return true;
    case TOKEN_WORD:
    case TOKEN_GLYPH:
        if (token->kind == TOKEN_WORD && !take_move(reader)) {
            return false;
        }
        for (int i = 0; i < token->glyph_count && reader->place.last != MOVE_NONE; i++) {
            ARRAY_PUSH(out->items, (TypedItem){TYPED_GLYPH, .glyph = token->glyphs[i]});
        }
        return true;
    default:
        return error_say(&out->error, "Tags cannot be typed among the moves. Paste the whole game "
                                      "onto the board instead.");
    }
}

static void read_tokens(Reader *reader) {
    TypedMoves *out = reader->out;
    const Token *token = &reader->token;
    Checkpoint checkpoint = {0};
    bool follows_number = false;
    for (;;) {
        lexer_next(&reader->lexer, &reader->token);
        if (reader->outer.count == 0 && !follows_number) {
            checkpoint = (Checkpoint){token->start, out->items.count, out->move_count};
        }
        if (token->kind == TOKEN_END) {
            out->has_fault = reader->outer.count > 0 &&
                             !error_say(&out->error, "This variation is never closed.");
            break;
        }
        follows_number = token->kind == TOKEN_NUMBER;
        if (!take_token(reader)) {
            out->has_fault = true;
            break;
        }
    }
    if (out->has_fault) {
        out->fault = (TypedFault){checkpoint.at, token->start, reader->lexer.at};
        out->items.count = checkpoint.item_count;
        out->move_count = checkpoint.move_count;
    }
}

TypedMoves typed_moves_read(const Game *game, NodeId node, StrView text) {
    TypedMoves typed = {0};
    const TypedLetters letters = letters_of(text);
    Reader reader = {.lexer = {.text = text, .older = codec_create(&(Encoding){""})},
                     .out = &typed,
                     .spelling = {letters.text, false},
                     .place = {.position = *game_position(game, node)},
                     .room = GAME_MAX_MOVES - game_node_count(game)};
    if (node != NODE_ROOT) {
        reader.place.before = *game_position_before(game, node);
        reader.place.last = game_node(game, node)->move;
    }
    read_tokens(&reader);
    codec_destroy(reader.lexer.older);
    ARRAY_FREE(reader.outer);
    return typed;
}

void typed_moves_free(TypedMoves *typed) {
    ARRAY_FREE(typed->items);
}

bool typed_moves_start_in(const Position *position, StrView text) {
    Lexer lexer = {.text = text, .older = codec_create(&(Encoding){""})};
    Token token;
    bool fits = true;
    for (lexer_next(&lexer, &token); token.kind == TOKEN_NUMBER; lexer_next(&lexer, &token)) {
        int number = 0;
        if (str_to_int(str_next_field(&token.text, '.'), 0, MOST_NUMBER, &number)) {
            fits &= number == position->fullmove;
        }
    }
    codec_destroy(lexer.older);
    const TypedLetters letters = letters_of(text);
    return fits && token.kind == TOKEN_WORD &&
           move_parse(position, str_view(token.word),
                      &(Spelling){has_figurine(&token) ? ENGLISH_LETTERS : letters.text, false},
                      &(Move){0}, NULL);
}
