// Progress: what the player's reviewed games add up to.
#pragma once
#include "services/feature.h"

extern const Feature PROGRESS_FEATURE;

// COMMAND_FORGET's index.
enum { FORGET_ASK, FORGET_IMPORTED, FORGET_ALL };

// COMMAND_PROGRESS_SPAN's index.
typedef enum { SPAN_LATEST, SPAN_ALL } ProgressSpan;

typedef struct {
    const GameSummary *game;
    SubjectShare share;
} SubjectGame;

// It is kept up to date only while Progress is on show. COMMAND_SUBJECT_GAMES and
// COMMAND_PRACTISE_SUBJECT take the index of a row, and COMMAND_OPEN_SUBJECT_GAME that of a game.
typedef struct {
    Report report;
    ProgressSpan span;
    int listed_row;            // Whose games show in place of the report; -1 for none.
    ARRAY(SubjectGame) listed; // Newest first.
} ProgressView;

const ProgressView *progress_view(const void *context);

// Luft 1.0.0 kept no moves, so of its games only those played in it can be found again.
static inline bool subject_game_can_open(const SubjectGame *listed) {
    return listed->game->has_details || !listed->game->is_imported;
}
