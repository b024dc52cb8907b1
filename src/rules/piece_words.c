// Every noun phrase for a piece is whole, so that its article and adjective can agree with it.
#include "rules/describe.h"

#include <assert.h>

static const char *const NOUNS[][TYPE_NONE] = {
    [NAMING_BARE] = {NOUN("pawn"), NOUN("knight"), NOUN("bishop"), NOUN("rook"), NOUN("queen"),
                     NOUN("king")},
    [NAMING_A] = {NOUN("a pawn"), NOUN("a knight"), NOUN("a bishop"), NOUN("a rook"),
                  NOUN("a queen"), NOUN("a king")},
    [NAMING_THE] = {NOUN("the pawn"), NOUN("the knight"), NOUN("the bishop"), NOUN("the rook"),
                    NOUN("the queen"), NOUN("the king")},
    [NAMING_YOUR] = {NOUN("your pawn"), NOUN("your knight"), NOUN("your bishop"), NOUN("your rook"),
                     NOUN("your queen"), NOUN("your king")},
};

static const char *const NOUNS_ON_SQUARES[][TYPE_NONE] = {
    [NAMING_BARE] = {NOUN("pawn on {square}"), NOUN("knight on {square}"),
                     NOUN("bishop on {square}"), NOUN("rook on {square}"),
                     NOUN("queen on {square}"), NOUN("king on {square}")},
    [NAMING_THE] = {NOUN("the pawn on {square}"), NOUN("the knight on {square}"),
                    NOUN("the bishop on {square}"), NOUN("the rook on {square}"),
                    NOUN("the queen on {square}"), NOUN("the king on {square}")},
    [NAMING_YOUR] = {NOUN("your pawn on {square}"), NOUN("your knight on {square}"),
                     NOUN("your bishop on {square}"), NOUN("your rook on {square}"),
                     NOUN("your queen on {square}"), NOUN("your king on {square}")},
};

MessagePart part_piece_type(const char *name, Naming naming, PieceType type) {
    assert(type < TYPE_NONE);
    return (MessagePart){.name = name, .text = NOUNS[naming][type], .is_noun = true};
}

MessagePart part_piece(const char *name, Naming naming, const Position *position, Square square) {
    assert(naming != NAMING_A && position->board[square] != PIECE_NONE);
    MessagePart part = part_square(name, square);
    part.text = NOUNS_ON_SQUARES[naming][position_type_at(position, square)];
    part.is_noun = true;
    return part;
}

const char *color_label(Color color) {
    return color == WHITE ? tr("White") : tr("Black");
}

MessagePart part_color(const char *name, Color color) {
    const char *text =
        color == WHITE ? tr_in("in a sentence", "White") : tr_in("in a sentence", "Black");
    return (MessagePart){.name = name, .text = text, .is_color = true};
}

MessagePart part_player(const char *player, Color color) {
    if (player == NULL) {
        return part_color("player", color);
    }
    return (MessagePart){.name = "player", .text = player, .is_name = true};
}
