// Who sits at the board in a game that was played in Luft, as its tags say.
#pragma once
#include "game/game.h"
#include "opponents/opponent.h"
#include "services/settings.h"

typedef enum { SEAT_HUMAN, SEAT_LUFT, SEAT_ENGINE } SeatKind;

typedef struct {
    SeatKind kind;
    Personality personality;
    int level;
    char engine[64];
} Seat;

enum { BOTH_SIDES = 1U << WHITE | 1U << BLACK };

// Returns false if the game was not played in Luft.
bool seats_from_tags(const Game *game, Seat seats[2]);

// Names and ratings are the user's to edit, so they change only when someone else takes a seat.
void seats_write_tags(const Seat seats[2], const char *player_name, Game *game);

// "Luft", "Classic", "stockfish"; for a person, "You" against the computer, otherwise the colour.
Phrase seat_name(const Seat seats[2], Color color);

// The same for a sentence: NULL where two people play, and go by their colours.
const char *seat_own_name(const Seat seats[2], Color color);

// The side of the only person playing, or -1.
int seats_only_human(const Seat seats[2]);

// Bit 1 << colour for each side that is the user's, by its seat or by its name.
unsigned sides_of_user(const Game *game, const Settings *settings, bool is_live);

// The side to show at the bottom: the one that a study's chapter asks for, or else the user's.
Color side_at_bottom(const Game *game, const Settings *settings);

// Undo, hints and the like make a game count for no rating.
void game_mark_assisted(Game *game);
bool game_is_assisted(const Game *game);
