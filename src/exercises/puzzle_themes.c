#include "exercises/puzzle_pool.h"

#include "base/message.h"

static const struct {
    const char *name; // In a file.
    const char *label;
} THEMES[THEME_COUNT] = {
    [THEME_ANY] = {"", N_("All themes")},
    [THEME_MATE_IN_ONE] = {"mateIn1", N_("Mate in one")},
    [THEME_MATE_IN_TWO] = {"mateIn2", N_("Mate in two")},
    [THEME_MATE] = {"mate", N_("Any mate")},
    [THEME_BACK_RANK] = {"backRankMate", N_("Back-rank mate")},
    [THEME_HANGING_PIECE] = {"hangingPiece", N_("Hanging piece")},
    [THEME_FORK] = {"fork", N_("Fork")},
    [THEME_PIN] = {"pin", N_("Pin")},
    [THEME_SKEWER] = {"skewer", N_("Skewer")},
    [THEME_DISCOVERED_ATTACK] = {"discoveredAttack", N_("Discovered attack")},
    [THEME_TRAPPED_PIECE] = {"trappedPiece", N_("Trapped piece")},
    [THEME_REMOVED_DEFENDER] = {"capturingDefender", N_("Removed defender")},
    [THEME_DEFLECTION] = {"deflection", N_("Deflection")},
    [THEME_IN_BETWEEN_MOVE] = {"intermezzo", N_("In-between move")},
    [THEME_SACRIFICE] = {"sacrifice", N_("Sacrifice")},
    [THEME_PROMOTION] = {"promotion", N_("Promotion")},
    [THEME_OPENING] = {"opening", N_("In the opening")},
    [THEME_ENDGAME] = {"endgame", N_("In the endgame")},
};

const char *puzzle_theme_label(PuzzleTheme theme) {
    return tr(THEMES[theme].label);
}

bool puzzle_is_of(const Puzzle *puzzle, PuzzleTheme theme) {
    return theme == THEME_ANY || puzzle_has_theme(puzzle, THEMES[theme].name);
}

PuzzleTheme puzzle_theme_against(Weakness weakness, Random *random) {
    enum { CHOICES = 3 };
    static const PuzzleTheme CURES[WEAKNESS_COUNT][CHOICES] = {
        [WEAKNESS_LOOSE_PIECES] = {THEME_HANGING_PIECE, THEME_HANGING_PIECE, THEME_FORK},
        [WEAKNESS_THREATS] = {THEME_HANGING_PIECE, THEME_MATE_IN_ONE, THEME_FORK},
        [WEAKNESS_FORKS_AND_PINS] = {THEME_FORK, THEME_PIN, THEME_SKEWER},
        [WEAKNESS_FORCING_MOVES] = {THEME_REMOVED_DEFENDER, THEME_DEFLECTION, THEME_SACRIFICE},
        [WEAKNESS_KING_SAFETY] = {THEME_MATE, THEME_MATE_IN_TWO, THEME_BACK_RANK},
        [WEAKNESS_MISSED_CAPTURES] = {THEME_HANGING_PIECE, THEME_HANGING_PIECE, THEME_PIN},
        [WEAKNESS_MISSED_TACTICS] = {THEME_FORK, THEME_PIN, THEME_DISCOVERED_ATTACK},
        [WEAKNESS_MISSED_MATES] = {THEME_MATE, THEME_MATE_IN_ONE, THEME_MATE_IN_TWO},
        [WEAKNESS_DEVELOPMENT] = {THEME_OPENING, THEME_OPENING, THEME_OPENING},
        [WEAKNESS_PASSED_PAWNS] = {THEME_PROMOTION, THEME_PROMOTION, THEME_ENDGAME},
        [WEAKNESS_ENDINGS] = {THEME_ENDGAME, THEME_ENDGAME, THEME_PROMOTION},
        [WEAKNESS_ANY_CAPTURES] = {THEME_HANGING_PIECE, THEME_HANGING_PIECE, THEME_FORK},
        [WEAKNESS_ANY_TACTICS] = {THEME_FORK, THEME_PIN, THEME_DISCOVERED_ATTACK},
        [WEAKNESS_ANY_MATES] = {THEME_MATE, THEME_MATE_IN_ONE, THEME_MATE_IN_TWO},
    };
    return CURES[weakness][random_below(random, CHOICES)];
}
