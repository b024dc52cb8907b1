// The tags of a game that the user can edit.
#pragma once
#include "base/message.h"

typedef enum { DETAIL_TEXT, DETAIL_RATING, DETAIL_DATE, DETAIL_RESULT } DetailKind;

typedef struct {
    const char *tag;
    const char *label;
    DetailKind kind;
} Detail;

// COMMAND_DETAIL's argument is an index of this.
static const Detail DETAILS[] = {
    {"White", N_("White"), DETAIL_TEXT},     {"WhiteElo", N_("White's rating"), DETAIL_RATING},
    {"Black", N_("Black"), DETAIL_TEXT},     {"BlackElo", N_("Black's rating"), DETAIL_RATING},
    {"Event", N_("Event"), DETAIL_TEXT},     {"Site", N_("Place"), DETAIL_TEXT},
    {"Date", N_("Date"), DETAIL_DATE},       {"Round", N_("Round"), DETAIL_TEXT},
    {"Result", N_("Result"), DETAIL_RESULT},
};
