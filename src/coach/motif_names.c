#include "motif_family.h"

static const struct {
    const char *name;
    MotifFamily family;
} MOTIFS[MOTIF_COUNT] = {
    [MOTIF_MATE] = {"mate", FAMILY_NAMED_TACTIC},
    [MOTIF_BACK_RANK_MATE] = {"back-rank-mate", FAMILY_NAMED_TACTIC},
    [MOTIF_HANGING_PIECE] = {"hanging-piece", FAMILY_NAMED_TACTIC},
    [MOTIF_FORK] = {"fork", FAMILY_NAMED_TACTIC},
    [MOTIF_PIN] = {"pin", FAMILY_NAMED_TACTIC},
    [MOTIF_SKEWER] = {"skewer", FAMILY_NAMED_TACTIC},
    [MOTIF_DISCOVERED_ATTACK] = {"discovered-attack", FAMILY_NAMED_TACTIC},
    [MOTIF_TRAPPED_PIECE] = {"trapped-piece", FAMILY_NAMED_TACTIC},
    [MOTIF_REMOVED_DEFENDER] = {"removed-defender", FAMILY_NAMED_TACTIC},
    [MOTIF_PROMOTION] = {"promotion", FAMILY_NAMED_TACTIC},
    [MOTIF_LOSING_EXCHANGE] = {"losing-exchange", FAMILY_NAMED_TACTIC},
    [MOTIF_HANGING_PAWN] = {"hanging-pawn", FAMILY_NAMED_TACTIC},
    [MOTIF_MATERIAL] = {"material", FAMILY_OTHER_GAIN},
    [MOTIF_DOUBLE_ATTACK] = {"double-attack", FAMILY_NAMED_TACTIC},
    [MOTIF_IGNORED_THREAT] = {"ignored-threat", FAMILY_NAMED_TACTIC},
    [MOTIF_OVERLOADING] = {"overloading", FAMILY_NAMED_TACTIC},
    [MOTIF_DEFLECTION] = {"deflection", FAMILY_NAMED_TACTIC},
    [MOTIF_IN_BETWEEN_MOVE] = {"in-between-move", FAMILY_NAMED_TACTIC},
    [MOTIF_UNSOUND_SACRIFICE] = {"unsound-sacrifice", FAMILY_NAMED_TACTIC},
    [MOTIF_STALEMATE] = {"stalemate", FAMILY_DRAW},
    [MOTIF_PERPETUAL_CHECK] = {"perpetual-check", FAMILY_DRAW},
    [MOTIF_DRAW] = {"draw", FAMILY_DRAW},
    [MOTIF_DEVELOPMENT] = {"development", FAMILY_MIDDLEGAME_THEME},
    [MOTIF_TEMPO] = {"tempo", FAMILY_MIDDLEGAME_THEME},
    [MOTIF_CENTRE] = {"centre", FAMILY_MIDDLEGAME_THEME},
    [MOTIF_KING_SAFETY] = {"king-safety", FAMILY_MIDDLEGAME_THEME},
    [MOTIF_ACTIVITY] = {"activity", FAMILY_MIDDLEGAME_THEME},
    [MOTIF_OUTPOST] = {"outpost", FAMILY_MIDDLEGAME_THEME},
    [MOTIF_STRUCTURE] = {"structure", FAMILY_MIDDLEGAME_THEME},
    [MOTIF_BAD_TRADE] = {"bad-trade", FAMILY_ENDING_THEME},
    [MOTIF_PASSED_PAWN] = {"passed-pawn", FAMILY_ENDING_THEME},
    [MOTIF_PAWN_RACE] = {"pawn-race", FAMILY_ENDING_THEME},
    [MOTIF_KING_ACTIVITY] = {"king-activity", FAMILY_ENDING_THEME},
    [MOTIF_OPPOSITION] = {"opposition", FAMILY_ENDING_THEME},
    [MOTIF_ZUGZWANG] = {"zugzwang", FAMILY_ENDING_THEME},
};

const char *motif_name(Motif motif) {
    return MOTIFS[motif].name;
}

MotifFamily motif_family(Motif motif) {
    return MOTIFS[motif].family;
}
