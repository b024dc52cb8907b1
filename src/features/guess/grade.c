// What a guess is worth.
#include "features/guess.h"

#include "coach/verdict.h"

// Winning chances hardly change once a game is decided, so centipawns have a say too.
enum { EQUAL_CHANCES = 2, EQUAL_CENTIPAWNS = 80, PLAYABLE_CENTIPAWNS = 200 };

Grade grade_for(Score game_move, Score guess) {
    if (verdict_for(guess, game_move) != VERDICT_GOOD) {
        return GRADE_BETTER;
    }
    const bool both_mate = score_is_mate(game_move) && score_is_mate(guess);
    if (verdict_for(game_move, guess) != VERDICT_GOOD ||
        (!both_mate && game_move - guess > PLAYABLE_CENTIPAWNS)) {
        return GRADE_WORSE;
    }
    // Of two mates, only one that is as quick is as good.
    const int margin = both_mate ? 0 : EQUAL_CENTIPAWNS;
    const bool is_equal =
        verdict_loss(game_move, guess) <= EQUAL_CHANCES && game_move - guess <= margin;
    return is_equal ? GRADE_AS_GOOD : GRADE_PLAYABLE;
}

// The first hint shows the piece, and the second the move.
int grade_points(Grade grade, int hints) {
    static const int POINTS[GRADE_COUNT] = {[GRADE_SAME] = FULL_POINTS,
                                            [GRADE_BETTER] = FULL_POINTS,
                                            [GRADE_AS_GOOD] = 8,
                                            [GRADE_PLAYABLE] = 4};
    return hints < 2 ? POINTS[grade] / (hints + 1) : 0;
}

const char *grade_label(Grade grade) {
    static const char *const LABELS[GRADE_COUNT] = {N_("Found"),     N_("Better"), N_("As good"),
                                                    N_("Playable"),  N_("Weaker"), N_("Skipped"),
                                                    N_("Not judged")};
    return tr(LABELS[grade]);
}

GuessScore guess_score(const Guess *guesses, int count) {
    GuessScore score = {0};
    for (int i = 0; i < count; i++) {
        score.points += guesses[i].points;
        score.most_points += guesses[i].grade != GRADE_UNJUDGED ? FULL_POINTS : 0;
        score.grades[guesses[i].grade]++;
    }
    return score;
}
