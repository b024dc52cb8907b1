#include "coach/motif.h"

#include "base/message.h"

static const char *const NAMES[MOTIF_COUNT][2] = {{"mate", N_("Mate")},
                                                  {"back-rank-mate", N_("Back-rank mate")},
                                                  {"hanging-piece", N_("Hanging piece")},
                                                  {"fork", N_("Fork")},
                                                  {"pin", N_("Pin")},
                                                  {"skewer", N_("Skewer")},
                                                  {"discovered-attack", N_("Discovered attack")},
                                                  {"trapped-piece", N_("Trapped piece")},
                                                  {"removed-defender", N_("Removed defender")},
                                                  {"promotion", N_("Promotion")},
                                                  {"losing-exchange", N_("Losing exchange")},
                                                  {"hanging-pawn", N_("Hanging pawn")},
                                                  {"material", N_("Combination")},
                                                  {"double-attack", N_("Double attack")},
                                                  {"ignored-threat", N_("Ignored threat")},
                                                  {"overloading", N_("Overloading")},
                                                  {"deflection", N_("Deflection")},
                                                  {"in-between-move", N_("In-between move")},
                                                  {"unsound-sacrifice", N_("Unsound sacrifice")},
                                                  {"stalemate", N_("Stalemate")},
                                                  {"perpetual-check", N_("Perpetual check")},
                                                  {"draw", N_("Win turned into a draw")},
                                                  {"development", N_("Development")},
                                                  {"tempo", N_("Tempo")},
                                                  {"centre", N_("Centre")},
                                                  {"king-safety", N_("King safety")},
                                                  {"activity", N_("Piece activity")},
                                                  {"outpost", N_("Outpost")},
                                                  {"structure", N_("Pawn structure")},
                                                  {"bad-trade", N_("Bad trade")},
                                                  {"passed-pawn", N_("Passed pawn")},
                                                  {"pawn-race", N_("Pawn race")},
                                                  {"king-activity", N_("King activity")},
                                                  {"opposition", N_("Opposition")},
                                                  {"zugzwang", N_("Zugzwang")}};

const char *motif_name(Motif motif) {
    return NAMES[motif][0];
}

const char *motif_label(Motif motif) {
    return tr(NAMES[motif][1]);
}
