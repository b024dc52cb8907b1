// A small picture that stands for a lesson or an endgame: a square part of a board, with arrows.
#pragma once
#include "game/comment.h"
#include "rules/position.h"

enum { THUMBNAIL_LEAST_SIZE = 4, THUMBNAIL_MOST_ARROWS = 6 };

typedef struct {
    uint8_t board[64];
    Color bottom;
    Square corner; // Of the part, the square nearest to a1.
    int size;      // In squares.
    Drawing arrows[THUMBNAIL_MOST_ARROWS];
    int arrow_count;
} Thumbnail;

// The smallest part of the board that has all of `shown`, seen from White's side.
Thumbnail thumbnail_of(const uint8_t board[64], Bitboard shown);
