// The tactical ideas in a line that wins. An idea counts only if the line cashes it in.
#pragma once
#include "coach/proof.h"

// Stored by name, never by number.
typedef enum {
    MOTIF_MATE,
    MOTIF_BACK_RANK_MATE,
    MOTIF_HANGING_PIECE,
    MOTIF_FORK,
    MOTIF_PIN,
    MOTIF_SKEWER,
    MOTIF_DISCOVERED_ATTACK,
    MOTIF_TRAPPED_PIECE,
    MOTIF_REMOVED_DEFENDER,
    MOTIF_PROMOTION,
    MOTIF_LOSING_EXCHANGE,
    MOTIF_HANGING_PAWN,
    MOTIF_MATERIAL, // Wins material in a way that has none of the other names.
    MOTIF_DOUBLE_ATTACK,
    MOTIF_IGNORED_THREAT,
    MOTIF_OVERLOADING,
    MOTIF_DEFLECTION,
    MOTIF_IN_BETWEEN_MOVE,
    MOTIF_UNSOUND_SACRIFICE,
    // Ways for a win to become a draw.
    MOTIF_STALEMATE,
    MOTIF_PERPETUAL_CHECK,
    MOTIF_DRAW,
    // Positional themes.
    MOTIF_DEVELOPMENT,
    MOTIF_TEMPO,
    MOTIF_CENTRE,
    MOTIF_KING_SAFETY,
    MOTIF_ACTIVITY,
    MOTIF_OUTPOST,
    MOTIF_STRUCTURE,
    MOTIF_BAD_TRADE,
    MOTIF_PASSED_PAWN,
    MOTIF_PAWN_RACE,
    MOTIF_KING_ACTIVITY,
    MOTIF_OPPOSITION,
    MOTIF_ZUGZWANG,
    MOTIF_COUNT
} Motif;

// Where in the line a motif appears. The squares are those after the move at `ply`, except for what
// that move captures.
typedef struct {
    Motif motif;
    int ply;
    Square
        first; // The piece that is forked, pinned, skewered, uncovered against, trapped or taken.
    Square second; // The other forked piece, the piece behind, the attacker uncovered, or the one
                   // left unguarded.
} Sighting;

typedef struct {
    int count;
    Sighting items[MOTIF_COUNT]; // Most telling first.
} Sightings;

// Empty unless the proof wins, and otherwise never.
Sightings motifs_find(const Proof *proof);

// For JSON and the profile: "back-rank-mate".
const char *motif_name(Motif motif);
