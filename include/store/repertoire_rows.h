// The player's two repertoires in the profile, a row for each move.
#pragma once
#include "store/profile.h"

typedef struct {
    Position position;
    Move move; // MOVE_NONE says that lines begin in this position.
    int rank;  // Among the position's moves.
    int glyph;
    const char *comment; // Borrowed.
    int64_t due_s;       // 0 until it has been rehearsed.
    int interval_days;
    int ease_percent;
} RepertoireRow;

typedef ARRAY(RepertoireRow) RepertoireRows;

// By rank. A row that is no legal move is passed over. `take` must not use the profile. Returns
// false if they could not all be read.
bool profile_read_repertoire(Profile *profile, Color side,
                             void (*take)(void *context, const RepertoireRow *row), void *context);

// All or nothing. A row that is there already keeps its schedule.
bool profile_change_repertoire(Profile *profile, Color side, const RepertoireRows *removed,
                               const RepertoireRows *put);

// Schedules the mover's move as a card would be.
void profile_answer_repertoire(Profile *profile, const Position *position, Move move, bool is_known,
                               int64_t now_s);

// Is another number after each of those changes by any window, and after no other.
int64_t profile_repertoire_edition(Profile *profile);

// A game that the profile has the moves of; see profile_read_game().
typedef struct {
    uint64_t id;
    Date date;
    char opponent[64];
} OwnGame;

typedef ARRAY(OwnGame) OwnGames;

// The latest in which the player had that side, newest first. The caller frees the list.
OwnGames profile_own_games(Profile *profile, Color side, int most);
