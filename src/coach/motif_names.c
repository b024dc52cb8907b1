#include "motif_family.h"

#include "base/message.h"

static const struct {
    const char *name;
    const char *label;
    MotifFamily family;
} MOTIFS[MOTIF_COUNT] = {
    [MOTIF_MATE] = {"mate", N_("Mate"), FAMILY_NAMED_TACTIC},
    [MOTIF_BACK_RANK_MATE] = {"back-rank-mate", N_("Back-rank mate"), FAMILY_NAMED_TACTIC},
    [MOTIF_HANGING_PIECE] = {"hanging-piece", N_("Hanging piece"), FAMILY_NAMED_TACTIC},
    [MOTIF_FORK] = {"fork", N_("Fork"), FAMILY_NAMED_TACTIC},
    [MOTIF_PIN] = {"pin", N_("Pin"), FAMILY_NAMED_TACTIC},
    [MOTIF_SKEWER] = {"skewer", N_("Skewer"), FAMILY_NAMED_TACTIC},
    [MOTIF_DISCOVERED_ATTACK] = {"discovered-attack", N_("Discovered attack"), FAMILY_NAMED_TACTIC},
    [MOTIF_TRAPPED_PIECE] = {"trapped-piece", N_("Trapped piece"), FAMILY_NAMED_TACTIC},
    [MOTIF_REMOVED_DEFENDER] = {"removed-defender", N_("Removed defender"), FAMILY_NAMED_TACTIC},
    [MOTIF_PROMOTION] = {"promotion", N_("Promotion"), FAMILY_NAMED_TACTIC},
    [MOTIF_LOSING_EXCHANGE] = {"losing-exchange", N_("Losing exchange"), FAMILY_NAMED_TACTIC},
    [MOTIF_HANGING_PAWN] = {"hanging-pawn", N_("Hanging pawn"), FAMILY_NAMED_TACTIC},
    [MOTIF_MATERIAL] = {"material", N_("Combination"), FAMILY_OTHER_GAIN},
    [MOTIF_DOUBLE_ATTACK] = {"double-attack", N_("Double attack"), FAMILY_NAMED_TACTIC},
    [MOTIF_IGNORED_THREAT] = {"ignored-threat", N_("Ignored threat"), FAMILY_NAMED_TACTIC},
    [MOTIF_OVERLOADING] = {"overloading", N_("Overloading"), FAMILY_NAMED_TACTIC},
    [MOTIF_DEFLECTION] = {"deflection", N_("Deflection"), FAMILY_NAMED_TACTIC},
    [MOTIF_IN_BETWEEN_MOVE] = {"in-between-move", N_("In-between move"), FAMILY_NAMED_TACTIC},
    [MOTIF_UNSOUND_SACRIFICE] = {"unsound-sacrifice", N_("Unsound sacrifice"), FAMILY_NAMED_TACTIC},
    [MOTIF_STALEMATE] = {"stalemate", N_("Stalemate"), FAMILY_DRAW},
    [MOTIF_PERPETUAL_CHECK] = {"perpetual-check", N_("Perpetual check"), FAMILY_DRAW},
    [MOTIF_DRAW] = {"draw", N_("Win turned into a draw"), FAMILY_DRAW},
    [MOTIF_DEVELOPMENT] = {"development", N_("Development"), FAMILY_MIDDLEGAME_THEME},
    [MOTIF_TEMPO] = {"tempo", N_("Tempo"), FAMILY_MIDDLEGAME_THEME},
    [MOTIF_CENTRE] = {"centre", N_("Centre"), FAMILY_MIDDLEGAME_THEME},
    [MOTIF_KING_SAFETY] = {"king-safety", N_("King safety"), FAMILY_MIDDLEGAME_THEME},
    [MOTIF_ACTIVITY] = {"activity", N_("Piece activity"), FAMILY_MIDDLEGAME_THEME},
    [MOTIF_OUTPOST] = {"outpost", N_("Outpost"), FAMILY_MIDDLEGAME_THEME},
    [MOTIF_STRUCTURE] = {"structure", N_("Pawn structure"), FAMILY_MIDDLEGAME_THEME},
    [MOTIF_BAD_TRADE] = {"bad-trade", N_("Bad trade"), FAMILY_ENDING_THEME},
    [MOTIF_PASSED_PAWN] = {"passed-pawn", N_("Passed pawn"), FAMILY_ENDING_THEME},
    [MOTIF_PAWN_RACE] = {"pawn-race", N_("Pawn race"), FAMILY_ENDING_THEME},
    [MOTIF_KING_ACTIVITY] = {"king-activity", N_("King activity"), FAMILY_ENDING_THEME},
    [MOTIF_OPPOSITION] = {"opposition", N_("Opposition"), FAMILY_ENDING_THEME},
    [MOTIF_ZUGZWANG] = {"zugzwang", N_("Zugzwang"), FAMILY_ENDING_THEME},
};

const char *motif_name(Motif motif) {
    return MOTIFS[motif].name;
}

const char *motif_label(Motif motif) {
    return tr(MOTIFS[motif].label);
}

MotifFamily motif_family(Motif motif) {
    return MOTIFS[motif].family;
}
