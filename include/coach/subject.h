// Something that Progress tells of, which has its own games and its own cards.
#pragma once
#include "coach/weakness.h"

typedef enum {
    SUBJECT_WEAKNESS,
    SUBJECT_PHASE,
    SUBJECT_OPENING,
    SUBJECT_WASTED_WINS,
    SUBJECT_TIME_TROUBLE
} SubjectKind;

// In place of a Color, for a game from Luft 1.0.0.
enum { SIDE_UNKNOWN = 2, SIDE_KINDS };

typedef struct {
    SubjectKind kind;
    int which;        // The weakness, the phase, or the side that the opening was played with.
    bool merges_ways; // Of a weakness: allowed and missed count alike, so that any game can tell.
    char opening[64];
} ReportSubject;

// What one game has of a subject.
typedef struct {
    bool is_met;
    int count;  // Of slips. Luft 1.0.0 did not count them, so its games have one at most.
    int points; // That they cost.
    int ply;    // Where to open the game.
    int slip;   // The index of the costliest, or -1.
} SubjectShare;

int summary_side(const GameSummary *game);

bool subject_covers(const ReportSubject *subject, const GameSummary *game, const Slip *slip);
SubjectShare subject_in_game(const ReportSubject *subject, const GameSummary *game);

// In the player's language.
Phrase subject_label(const ReportSubject *subject);
