// The tags of a game that the user can edit.
#pragma once

typedef enum { DETAIL_TEXT, DETAIL_RATING, DETAIL_DATE, DETAIL_RESULT } DetailKind;

typedef struct {
    const char *tag;
    const char *label;
    DetailKind kind;
} Detail;

// COMMAND_DETAIL's argument is an index of this.
static const Detail DETAILS[] = {
    {"White", "White", DETAIL_TEXT},     {"WhiteElo", "White's rating", DETAIL_RATING},
    {"Black", "Black", DETAIL_TEXT},     {"BlackElo", "Black's rating", DETAIL_RATING},
    {"Event", "Event", DETAIL_TEXT},     {"Site", "Place", DETAIL_TEXT},
    {"Date", "Date", DETAIL_DATE},       {"Round", "Round", DETAIL_TEXT},
    {"Result", "Result", DETAIL_RESULT},
};
