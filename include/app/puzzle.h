// Practice: a run of positions in which the player once went wrong.
#pragma once
#include "coach/practice.h"

typedef enum {
    PUZZLE_ASKING,
    PUZZLE_CHECKING,
    PUZZLE_RIGHT,
    PUZZLE_WRONG,
    PUZZLE_SHOWN
} PuzzleState;

typedef struct {
    ARRAY(Card) cards;
    int index;
    Game *game; // From the card's position, with the tries.
    PuzzleState state;
    bool is_scored; // Only the first try counts.
    int solved;
    Phrase message;
    Line punishment; // Of a wrong try.
} Puzzle;

// `cards` must not be empty.
void puzzle_show_card(Puzzle *puzzle, int index);
void puzzle_release(Puzzle *puzzle);

static inline const Card *puzzle_card(const Puzzle *puzzle) {
    return &puzzle->cards.items[puzzle->index];
}

// The known answer is right at once. Any other move waits for puzzle_judge().
void puzzle_try(Puzzle *puzzle, Move move);
void puzzle_judge(Puzzle *puzzle, const ReviewedMove *move);
void puzzle_retry(Puzzle *puzzle);
void puzzle_reveal(Puzzle *puzzle);
