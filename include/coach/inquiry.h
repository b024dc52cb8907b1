// One move that the coach looks into, and the searches that it can ask for on the way.
#pragma once
#include "coach/notebook.h"

enum {
    USUAL_RATING = 1500,        // For a player whose rating is not known.
    NOTATION_FROM_RATING = 1300 // Weaker players are told of pieces and squares.
};

// Whom the words are for.
typedef struct {
    int rating;        // Of the player who made the move.
    bool is_yours;     // That player is "you".
    int reader_rating; // 0 unless the words are for someone else, such as the opponent.
} Audience;

static inline bool audience_reads_notation(Audience audience) {
    return (audience.reader_rating != 0 ? audience.reader_rating : audience.rating) >=
           NOTATION_FROM_RATING;
}

typedef struct {
    Notebook *notebook;
    Snapshot snapshot; // Before the move.
    Move played;
    Finding best;  // Before the move.
    Finding reply; // After it.
    Audience audience;
} Inquiry;

// `percent` is as in a Question, and each `line` starts before the move; it may hold a MOVE_NULL.
// Where the game is over, these give its score and no line. Otherwise an empty line means that
// nothing is known.
Finding inquiry_search_after(const Inquiry *inquiry, const Line *line, int percent);
Finding inquiry_search_position(const Inquiry *inquiry, const Position *position, int percent);

// The best line that starts with another move. It is empty if there is no other.
Finding inquiry_search_without(const Inquiry *inquiry, const Line *line, Move without, int percent);

// What players of the audience's rating would play after the line.
LikelyMoves inquiry_likely_moves(const Inquiry *inquiry, const Line *line);
