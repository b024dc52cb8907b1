// Which games of a database are wanted. A zeroed filter takes all, and each part narrows it.
#pragma once
#include "base/memory.h"
#include "game/date.h"

enum { FILTER_TEXT_SIZE = 256 };

// How many pawns, knights, bishops, rooks and queens each side has.
typedef struct {
    uint8_t counts[2][KING];
} Material;

Material material_of(const Position *position);

// "KRP v KR", "RPvR", "R+2P vs R", "KBN-K" and the like, all in the player's letters or all in
// the English ones. A text that could be either is read as moves are shown.
bool material_parse(StrView text, Material *out, Error *error);

// "KRP v KR", in the player's letters.
Phrase material_format(const Material *material);

typedef enum { AS_EITHER, AS_WHITE, AS_BLACK } PlayerSide;

// Texts match any part of a name, whatever its case and accents.
typedef struct {
    char words[FILTER_TEXT_SIZE]; // Each must be in a player's name, the event or the opening.
    char player[FILTER_TEXT_SIZE];
    bool is_whole_name; // `player` is all of the name.
    PlayerSide side;    // That player's.
    char event[FILTER_TEXT_SIZE];
    char opening[FILTER_TEXT_SIZE]; // Of the name or code in GameHeader.
    int min_rating;                 // The player's if there is one, and otherwise both players'.
    int max_rating;
    Date since; // Both count as within the range, whole. A game without a date is outside it.
    Date until;
    unsigned results; // A bit for each Result.
    bool has_position;
    bool has_material;
    Position position; // On the main line, however it arose.
    Material material; // On the main line, with either colour, for two plies or at the end.
} GameFilter;
