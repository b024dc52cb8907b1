// A round of guessing, as the feature's files share it.
#pragma once
#include "features/guess.h"

typedef enum {
    ROUND_ASKING,  // The player is to guess.
    ROUND_JUDGING, // The guess is on the board, and the engine compares it with the game's move.
    ROUND_PAUSING, // The game's next move is not for guessing, and comes at `next_ms`.
    ROUND_FINISHED
} RoundState;

// The board has a game of its own, which holds only the moves shown so far: so nothing can give the
// others away. A round outlasts its board, and can be taken up again.
typedef struct {
    Services *services;
    Activity activity;
    uint64_t document; // The serial of the game being guessed.
    Game *line;        // That game's main line, in which a node's number is its ply.
    int first_ply;
    int ply; // How many of its moves have been shown.
    Color side;
    RoundState state;
    int64_t next_ms;
    int hints; // For the move being guessed.
    ARRAY(Guess) guesses;
} Round;

// words.c
Narration round_status(const Round *round);
Phrase guess_in_words(const Game *line, const Guess *guess);
