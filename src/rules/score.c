#include "rules/score.h"

#include "base/count_label.h"
#include "base/number.h"

#include <math.h>
#include <stdio.h>

double score_chances(Score score) {
    return 100 / (1 + exp(-0.00368208 * int_clamp(score, -1000, 1000)));
}

ScoreText score_format(Score score) {
    ScoreText out;
    if (score_is_mate(score)) {
        snprintf(out.text, sizeof out.text, "#%d", score_mate_moves(score));
    } else {
        const char *sign = score > 0 ? "+" : "-";
        snprintf(out.text, sizeof out.text, "%s%d.%02d", score != 0 ? sign : "", abs(score) / 100,
                 abs(score) % 100);
    }
    return out;
}

ScoreText score_label(Score score) {
    if (abs(score) == SCORE_TABLE_WIN) {
        return score > 0 ? (ScoreText){"1-0"} : (ScoreText){"0-1"};
    }
    ScoreText label = score_format(score);
    char *point = strchr(label.text, '.');
    if (point != NULL) {
        *point = decimal_mark();
    }
    return label;
}
