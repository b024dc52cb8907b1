// A reviewed game in at most three sentences: first the facts, then the words.
#pragma once
#include "coach/review.h"

typedef enum {
    BEAT_LEVEL_OPENING,
    BEAT_OPENING_EDGE, // For `side`.
    BEAT_OPENING_LEAD,
    BEAT_STOOD_TO_WIN,  // And did not.
    BEAT_TURNING_POINT, // The mistake from which the loser never came back.
    BEAT_WIN_TO_LOSS,   // The same, from a winning position.
    BEAT_DECISION,      // The same, from one that was already worse.
    BEAT_WIN_LET_SLIP,
    BEAT_BIGGEST_SWING, // In a game that no mistake decided.
    BEAT_OUTPLAYED,     // `side` got on top without one.
    BEAT_NO_MISTAKES,
    BEAT_PRAISE,
    BEAT_CHECKMATE, // Given by `side`.
    BEAT_RESIGNATION,
    BEAT_FLAG, // Of `side`, which loses.
    BEAT_FLAG_DRAW,
    BEAT_WIN, // The game does not say how.
    BEAT_STALEMATE,
    BEAT_DRAW,
    BEAT_UNFINISHED // `side` is the one that stands better.
} BeatKind;

typedef enum { OUTLOOK_LOST, OUTLOOK_WORSE, OUTLOOK_LEVEL, OUTLOOK_BETTER, OUTLOOK_WON } Outlook;

// One thing that happened.
typedef struct {
    BeatKind kind;
    Color side;
    int index;       // Of the move in the review.
    Outlook outlook; // In an ending, for `side`.
    int seconds;     // Left to a side that was mated or resigned in time trouble; otherwise 0.
} Beat;

enum { STORY_BEATS = 3 };

typedef struct {
    int count;
    Beat beats[STORY_BEATS]; // In the order of the game.
} GameStory;

// Of the game that the review was made from. Empty unless the review is done and has all its moves.
GameStory game_story(const Review *review, const Game *game);

typedef struct {
    Phrase text;
    Phrase event; // The clause in it that says what a move did; may be empty.
} BeatText;

// With a `game` the players go by its names, and with NULL by their colours.
BeatText beat_text(const Beat *beat, const Review *review, const Game *game);
Phrase game_story_text(const GameStory *story, const Review *review, const Game *game);
