#include "coach/verdict.h"

#include "base/number.h"
#include "game/glyph.h"

#include <math.h>

// In centipawns.
enum { DECISIVE_LEAD = 700, OVERWHELMING_LEAD = 1000 };

// Of winning chances.
enum { POINTS_PER_VERDICT = 5 };

double verdict_loss(Score best, Score played) {
    return fmax(score_chances(best) - score_chances(played), 0);
}

// A mate matters less when the game was decided without it.
static Verdict mate_verdict(Score lead) {
    if (lead >= OVERWHELMING_LEAD) {
        return VERDICT_INACCURACY;
    }
    return lead >= DECISIVE_LEAD ? VERDICT_MISTAKE : VERDICT_BLUNDER;
}

Verdict verdict_for(Score best, Score played) {
    if (played <= -SCORE_MATE_BOUND && best > -SCORE_MATE_BOUND) {
        return mate_verdict(-best);
    }
    if (best >= SCORE_MATE_BOUND && played < SCORE_MATE_BOUND) {
        return mate_verdict(played);
    }
    return (Verdict)int_min((int)(verdict_loss(best, played) / POINTS_PER_VERDICT),
                            VERDICT_BLUNDER);
}

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[] = {"good", "inaccuracy", "mistake", "blunder"};
    return NAMES[verdict];
}

int verdict_glyph(Verdict verdict) {
    static const int GLYPHS[] = {0, GLYPH_INACCURACY, GLYPH_MISTAKE, GLYPH_BLUNDER};
    return GLYPHS[verdict];
}

double accuracy_of_move(double loss) {
    return double_clamp(103.1668 * exp(-0.043544 * loss) - 2.1669, 0, 100);
}

// The standard deviation of the chances in a window that ends just after the move.
static double swing_near(const double *chances, int moves, int move) {
    const int size = int_clamp(moves / 10, 2, 8);
    const double *window = chances + int_max(move + 2 - size, 0);
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < size; i++) {
        sum += window[i];
        squares += window[i] * window[i];
    }
    return double_clamp(sqrt(fmax(squares / size - sum * sum / size / size, 0)), 0.5, 12);
}

double accuracy_of_game(const double *chances, const double *losses, int moves, int first) {
    double count = 0;
    double reciprocals = 0;
    double weights = 0;
    double weighted = 0;
    for (int move = first; move < moves; move += 2) {
        const double accuracy = accuracy_of_move(losses[move]);
        const double weight = swing_near(chances, moves, move);
        count++;
        reciprocals += 1 / fmax(accuracy, 1);
        weights += weight;
        weighted += weight * accuracy;
    }
    return first < moves ? (count / reciprocals + weighted / weights) / 2 : 100;
}
