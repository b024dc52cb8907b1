// How a position ends a game.
#pragma once
#include "rules/position.h"

// In order of precedence.
typedef enum {
    STATUS_CHECKMATE,
    STATUS_STALEMATE,
    STATUS_INSUFFICIENT_MATERIAL,
    STATUS_THREEFOLD,
    STATUS_FIFTY_MOVES,
    STATUS_ONGOING
} Status;

// `occurrences` counts this position too. The last two statuses are draws that may be claimed.
Status outcome_status(const Position *position, int occurrences);

// The same, with repetition and the move count only where they end the game unasked: at the fifth
// occurrence and after 75 moves. A locked wall of pawns counts as insufficient material here.
Status outcome_forced_status(const Position *position, int occurrences);

// "checkmate", "insufficient-material" and so on.
const char *outcome_status_name(Status status);

bool outcome_is_checkmate(const Position *position);

// Whether the material on the board allows `color` to mate, given the worst possible defence.
bool outcome_has_mating_material(const Position *position, Color color);

// The same, unless a locked wall of pawns prevents it. If not, the other side's flag only draws.
bool outcome_can_mate(const Position *position, Color color);

// By material alone, which is quick enough for the search.
static inline bool outcome_is_dead(const Position *position) {
    return position_type(position, PAWN) == 0 && !outcome_has_mating_material(position, WHITE) &&
           !outcome_has_mating_material(position, BLACK);
}
