// Any arrangement of pieces, as a FEN or the editor gives it, and its check into a Position.
#pragma once
#include "base/error.h"
#include "rules/position.h"

typedef struct {
    uint8_t board[64];
    Color side;
    Bitboard castling_rooks;
    Square en_passant;
    int halfmove_clock;
    int fullmove;
    bool chess960;
} Setup;

enum { CHESS960_COUNT = 960, CHESS960_STANDARD = 518 };

Setup setup_empty(void);
Setup setup_from_position(const Position *position);
Bitboard setup_pieces(const Setup *setup, Piece piece);

// Drops castling rights and an en passant square that the board cannot have; refuses the rest.
bool position_from_setup(const Setup *setup, Position *out, Error *error);

Position position_start(void);

// By Scharnagl's numbering, from 0 to 959.
Position position_start_960(int number);
