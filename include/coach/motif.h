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

// "back-rank-mate", and "Back-rank mate".
const char *motif_name(Motif motif);
const char *motif_label(Motif motif);
