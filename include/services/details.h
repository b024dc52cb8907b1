// The tags of a game that the user can edit.
#pragma once
#include "base/message.h"
#include "game/game.h"

typedef enum { DETAIL_TEXT, DETAIL_RATING, DETAIL_DATE, DETAIL_RESULT } DetailKind;

typedef struct {
    const char *tag;
    const char *label;
    DetailKind kind;
} Detail;

// COMMAND_DETAIL's argument is an index of this. All but the last are typed.
enum { TYPED_DETAIL_COUNT = 8 };
static const Detail DETAILS[] = {
    {"White", N_("White"), DETAIL_TEXT},     {"WhiteElo", N_("White's rating"), DETAIL_RATING},
    {"Black", N_("Black"), DETAIL_TEXT},     {"BlackElo", N_("Black's rating"), DETAIL_RATING},
    {"Event", N_("Event"), DETAIL_TEXT},     {"Site", N_("Place"), DETAIL_TEXT},
    {"Date", N_("Date"), DETAIL_DATE},       {"Round", N_("Round"), DETAIL_TEXT},
    {"Result", N_("Result"), DETAIL_RESULT},
};

// "" if the game does not say.
const char *detail_value(const Game *game, const Detail *detail);

// Why the text will not do, or NULL.
const char *detail_refusal(const Detail *detail, StrView text);
