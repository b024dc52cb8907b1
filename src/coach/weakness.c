#include "coach/weakness.h"

#include "base/message.h"

static const struct {
    const char *name;
    const char *label;
    const char *advice;
} TEXTS[WEAKNESS_COUNT] = {
    [WEAKNESS_LOOSE_PIECES] = {"loose-pieces", N_("You leave pieces where they can be taken"),
                               N_("Before you move, check what your opponent could take next.")},
    [WEAKNESS_THREATS] = {"threats", N_("You miss your opponent's threats"),
                          N_("After each of their moves, ask what it attacks and what would come "
                             "next.")},
    [WEAKNESS_FORKS_AND_PINS] = {"forks-and-pins", N_("You walk into forks and pins"),
                                 N_("Keep your pieces defended, and watch for two that one move "
                                    "could attack.")},
    [WEAKNESS_FORCING_MOVES] = {"forcing-moves", N_("You do not look far enough ahead"),
                                N_("Before you move, follow your opponent's checks and captures "
                                   "to the end.")},
    [WEAKNESS_KING_SAFETY] = {"king-safety", N_("You leave your king in danger"),
                              N_("Keep your king sheltered, and look at every check that your "
                                 "opponent has.")},
    [WEAKNESS_MISSED_CAPTURES] = {"missed-captures", N_("You miss pieces that you could take"),
                                  N_("On every move, look first at each capture that you have.")},
    [WEAKNESS_MISSED_TACTICS] = {"missed-tactics", N_("You miss chances to win pieces or pawns"),
                                 N_("Try your checks, captures and threats before you settle on a "
                                    "quiet move.")},
    [WEAKNESS_MISSED_MATES] = {"missed-mates", N_("You miss checkmates"),
                               N_("When their king has few squares, try every check that you "
                                  "have.")},
    [WEAKNESS_DRAWS] = {"draws", N_("You let your opponent escape with a draw"),
                        N_("When you are winning, leave them a move, and leave them no endless "
                           "checks.")},
    [WEAKNESS_DEVELOPMENT] = {"development", N_("You are slow to bring your pieces out"),
                              N_("Take the centre and bring out each piece once before you "
                                 "attack.")},
    [WEAKNESS_ACTIVITY] = {"activity", N_("You leave pieces on poor squares"),
                           N_("When nothing is urgent, find your worst piece and give it a better "
                              "square.")},
    [WEAKNESS_TRADES] = {"trades", N_("You misjudge trades"),
                         N_("Before a trade, ask which piece does more, and who gains from what is "
                            "left.")},
    [WEAKNESS_STRUCTURE] = {"structure", N_("You overlook weak pawns"),
                            N_("Pawns cannot go back, so ask which ones a move leaves without a "
                               "neighbour.")},
    [WEAKNESS_PASSED_PAWNS] = {"passed-pawns", N_("You underrate pawns that can promote"),
                               N_("Count the moves that each free pawn needs, then push yours or "
                                  "stop theirs.")},
    [WEAKNESS_ENDINGS] = {"endings", N_("You misplace your king in endings"),
                          N_("With few pieces left, bring your king forward and make theirs give "
                             "way.")},
    [WEAKNESS_ANY_CAPTURES] = {"captures", N_("You overlook pieces that can be taken"),
                               N_("Before you move, look at every capture: yours, and then your "
                                  "opponent's.")},
    [WEAKNESS_ANY_TACTICS] = {"tactics", N_("You overlook ways to win pieces or pawns"),
                              N_("Look at the checks, captures and threats of both sides before "
                                 "you move.")},
    [WEAKNESS_ANY_MATES] = {"mates", N_("You overlook checkmates"),
                            N_("When either king has few squares, look at every check.")}};

static Weakness by_way(Way way, Weakness allowed, Weakness missed, Weakness either) {
    return (Weakness[WAY_COUNT]){allowed, missed, either}[way];
}

// No default, so that the compiler names a new motif that has no place yet.
Weakness weakness_of(Motif motif, Way way) {
    switch (motif) {
    case MOTIF_MATE:
    case MOTIF_BACK_RANK_MATE:
        return by_way(way, WEAKNESS_KING_SAFETY, WEAKNESS_MISSED_MATES, WEAKNESS_ANY_MATES);
    case MOTIF_HANGING_PIECE:
    case MOTIF_HANGING_PAWN:
    case MOTIF_LOSING_EXCHANGE:
        return by_way(way, WEAKNESS_LOOSE_PIECES, WEAKNESS_MISSED_CAPTURES, WEAKNESS_ANY_CAPTURES);
    case MOTIF_FORK:
    case MOTIF_PIN:
    case MOTIF_SKEWER:
    case MOTIF_DISCOVERED_ATTACK:
    case MOTIF_DOUBLE_ATTACK:
        return by_way(way, WEAKNESS_FORKS_AND_PINS, WEAKNESS_MISSED_TACTICS, WEAKNESS_ANY_TACTICS);
    case MOTIF_TRAPPED_PIECE:
    case MOTIF_REMOVED_DEFENDER:
    case MOTIF_MATERIAL:
    case MOTIF_OVERLOADING:
    case MOTIF_DEFLECTION:
    case MOTIF_IN_BETWEEN_MOVE:
    case MOTIF_UNSOUND_SACRIFICE:
        return by_way(way, WEAKNESS_FORCING_MOVES, WEAKNESS_MISSED_TACTICS, WEAKNESS_ANY_TACTICS);
    case MOTIF_IGNORED_THREAT:
        return WEAKNESS_THREATS;
    case MOTIF_STALEMATE:
    case MOTIF_PERPETUAL_CHECK:
    case MOTIF_DRAW:
        return WEAKNESS_DRAWS;
    case MOTIF_DEVELOPMENT:
    case MOTIF_TEMPO:
    case MOTIF_CENTRE:
        return WEAKNESS_DEVELOPMENT;
    case MOTIF_KING_SAFETY:
        return WEAKNESS_KING_SAFETY;
    case MOTIF_ACTIVITY:
    case MOTIF_OUTPOST:
        return WEAKNESS_ACTIVITY;
    case MOTIF_STRUCTURE:
        return WEAKNESS_STRUCTURE;
    case MOTIF_BAD_TRADE:
        return WEAKNESS_TRADES;
    case MOTIF_PROMOTION:
    case MOTIF_PASSED_PAWN:
    case MOTIF_PAWN_RACE:
        return WEAKNESS_PASSED_PAWNS;
    case MOTIF_KING_ACTIVITY:
    case MOTIF_OPPOSITION:
    case MOTIF_ZUGZWANG:
        return WEAKNESS_ENDINGS;
    case MOTIF_COUNT:
        break;
    }
    return WEAKNESS_COUNT;
}

const char *weakness_name(Weakness weakness) {
    return TEXTS[weakness].name;
}

const char *weakness_label(Weakness weakness) {
    return tr(TEXTS[weakness].label);
}

const char *weakness_advice(Weakness weakness) {
    return tr(TEXTS[weakness].advice);
}
