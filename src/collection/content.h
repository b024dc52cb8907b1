// A game as bytes, from which it comes back whole. docs/databases.md describes them.
#pragma once
#include "game/game.h"

typedef struct {
    StrView start; // A FEN, or empty for the usual position.
    bool is_chess960;
    StrView moves; // The main line.
    StrView tags;
    StrView notes; // Variations, comments and glyphs.
} Content;

// Appends to `bytes`, into which the result points.
Content content_pack(const Game *game, Text *bytes);

// NULL if it is damaged. The caller owns the game.
Game *content_unpack(const Content *content);

// Steps through a main line without building a game.
typedef struct {
    Position positions[2]; // In turn.
    int ply;
    StrView rest;
    Move next; // MOVE_NONE at the end.
    bool is_damaged;
} Replay;

void replay_start(Replay *replay, const Content *content);

// Plays `next`. Returns false at the end.
bool replay_step(Replay *replay);

static inline const Position *replay_position(const Replay *replay) {
    return &replay->positions[replay->ply % 2];
}

// Plays on until the position has that key. Returns false if it never does.
bool replay_seek(Replay *replay, uint64_t key);
