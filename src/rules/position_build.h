// What setup.c needs to assemble a Position.
#pragma once
#include "rules/position.h"

void position_put(Position *position, Piece piece, Square square);

// Completes a position that has its pieces, side and castling rooks.
void position_seal(Position *position, Square en_passant);
