// Several moves typed at once, as from a score sheet or a book. They may have numbers, glyphs,
// comments, variations and a result. Unlike a PGN reader, this keeps what comes before a fault.
#pragma once
#include "base/memory.h"
#include "game/game.h"

typedef enum { TYPED_MOVE, TYPED_GLYPH, TYPED_COMMENT, TYPED_OPEN, TYPED_CLOSE } TypedKind;

// TYPED_OPEN goes back to before the last move, and its TYPED_CLOSE returns to after it.
typedef struct {
    TypedKind kind;
    Move move;
    int glyph;
    StrView comment; // Within the text.
} TypedItem;

// Offsets into the text.
typedef struct {
    size_t rest;  // What was not taken begins here: at the fault, or at a variation that holds it.
    size_t start; // The word at fault.
    size_t end;
} TypedFault;

typedef struct {
    ARRAY(TypedItem) items;
    int move_count;
    Result result;
    bool has_fault;
    TypedFault fault;
    Error error;
} TypedMoves;

// Reads on from the node. Release the result with typed_moves_free().
TypedMoves typed_moves_read(const Game *game, NodeId node, StrView text);
void typed_moves_free(TypedMoves *typed);

// Whether the text begins with a legal move in the position, and with its number or with none.
bool typed_moves_start_in(const Position *position, StrView text);
