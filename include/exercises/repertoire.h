// What one colour plays in the opening: positions, and the moves between them. A position is there
// once, however many lines reach it.
#pragma once
#include "base/key_map.h"
#include "base/memory.h"
#include "game/game.h"

// These index a Repertoire's arrays. The usual start is always place 0.
typedef int PlaceId;
typedef int StepId;
enum { PLACE_NONE = -1, PLACE_START = 0, STEP_NONE = -1 };

enum { REPERTOIRE_MOST_STEPS = 50000, REPERTOIRE_MOST_PLIES = 60 };

// A move of either side.
typedef struct {
    Move move;
    PlaceId from;
    PlaceId to;
    StepId next;   // From the same place.
    Text comment;  // Prose and drawings.
    int glyph;     // That judges the move, or 0.
    int64_t due_s; // 0 until it has been rehearsed.
    int interval_days;
    int ease_percent;
} RepertoireStep;

typedef struct {
    Position position;
    StepId first_step;
    bool is_start; // Lines begin here, as they do in a chapter with a FEN.
    Text comment;  // Of a start.
    // Set by repertoire_arrange().
    StepId arrival; // The last of the shortest line to here; STEP_NONE at a start.
    int rank;       // In `order`; -1 if no line leads here any more.
} RepertoirePlace;

typedef struct {
    Color side;
    ARRAY(RepertoirePlace) places;
    ARRAY(RepertoireStep) steps;
    KeyMap by_key;
    // Each place comes after the one that it is reached from. Those past `played_count` lie behind
    // a warning.
    ARRAY(PlaceId) order;
    int played_count;
} Repertoire;

Repertoire *repertoire_create(Color side);
void repertoire_destroy(Repertoire *repertoire);

#define FOR_EACH_STEP(name, repertoire, place)                                                     \
    for (StepId name = (repertoire)->places.items[place].first_step; (name) != STEP_NONE;          \
         (name) = (repertoire)->steps.items[name].next)

static inline const RepertoirePlace *repertoire_place(const Repertoire *repertoire, PlaceId id) {
    return &repertoire->places.items[id];
}

static inline const RepertoireStep *repertoire_step(const Repertoire *repertoire, StepId id) {
    return &repertoire->steps.items[id];
}

// Changing it. Call repertoire_arrange() afterwards, before anything is asked of it.

// Both find what is there already, or add it. The move must be legal.
PlaceId repertoire_put_place(Repertoire *repertoire, const Position *position);
StepId repertoire_put_step(Repertoire *repertoire, PlaceId from, Move move);

// What only this step leads to goes with it.
void repertoire_remove_step(Repertoire *repertoire, StepId id);
void repertoire_arrange(Repertoire *repertoire);

typedef struct {
    int added;    // Moves that were not there.
    int too_deep; // Lines cut short at REPERTOIRE_MOST_PLIES.
    int unfit;    // Games that are Chess960, and so left out.
    bool is_full; // It stopped at REPERTOIRE_MOST_STEPS.
} RepertoireIntake;

// These add to `intake`. Comments are joined to those that a move has. The first takes every
// variation, but no line that was taken back in play, and none past a null move.
void repertoire_add_game(Repertoire *repertoire, const Game *game, RepertoireIntake *intake);

// Only the moves up to `last`, none of which stays a warning.
void repertoire_add_line(Repertoire *repertoire, const Game *game, NodeId last,
                         RepertoireIntake *intake);

// Asking.

// PLACE_NONE and STEP_NONE unless a line has it.
PlaceId repertoire_find(const Repertoire *repertoire, const Position *position);
StepId repertoire_find_step(const Repertoire *repertoire, const Position *position, Move move);

bool repertoire_is_own_turn(const Repertoire *repertoire, PlaceId place);

// The player's move with ? or ?? says what not to play. It is kept, but is none of their moves.
bool repertoire_is_warning(const Repertoire *repertoire, StepId id);

// Whether a line without a warning reaches the place, which may be PLACE_NONE, and goes on from it.
bool repertoire_goes_on(const Repertoire *repertoire, PlaceId place);

// All that lines have, of both sides.
int repertoire_step_count(const Repertoire *repertoire);

// The caller owns these games. The first is the shortest line to the place, with its cursor at the
// end. The second has all that follows a start; a line that transposes ends where it does.
Game *repertoire_line_to(const Repertoire *repertoire, PlaceId place);
Game *repertoire_game_from(const Repertoire *repertoire, PlaceId start);

// Appends one game for each start.
void repertoire_write_pgn(const Repertoire *repertoire, Text *out);

typedef enum {
    DEPARTURE_NEVER_IN,  // The game has no position from which the repertoire goes on.
    DEPARTURE_GAME_ENDS, // While it was still in the repertoire.
    DEPARTURE_LINE_ENDS, // The repertoire ended first.
    DEPARTURE_BY_PLAYER, // These two are moves that left it for good.
    DEPARTURE_BY_OPPONENT
} DepartureKind;

typedef struct {
    DepartureKind kind;
    NodeId node; // The move that left, or else the last that was in it.
    Move known;  // The first move that the repertoire has in place of one that left.
} Departure;

// Of the main line. A game that leaves and transposes back has not left.
Departure repertoire_departure(const Repertoire *repertoire, const Game *game);

static inline bool departure_is_a_move(Departure departure) {
    return departure.kind == DEPARTURE_BY_PLAYER || departure.kind == DEPARTURE_BY_OPPONENT;
}
