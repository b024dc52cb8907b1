#include "cli/match_score.h"

#include <math.h>

static const double SMOOTHING_PAIRS = 0.1;
static const double DEVIATIONS_FOR_95_PERCENT = 1.96;

typedef struct {
    double count;
    double mean;
    double variance;
} Moments;

// `prior` is added to every kind of pair.
static Moments moments_of(const MatchScore *score, double prior) {
    Moments moments = {0};
    double squares = 0;
    for (int i = 0; i < 5; i++) {
        const double pairs = score->pairs[i] + prior;
        moments.count += pairs;
        moments.mean += pairs * i / 4;
        squares += pairs * i * i / 16;
    }
    if (moments.count == 0) {
        return (Moments){1, 0.5, 0.25};
    }
    moments.mean /= moments.count;
    moments.variance = fmax(squares / moments.count - moments.mean * moments.mean, 0);
    return moments;
}

static double elo_of(double score) {
    if (score <= 0) {
        return -INFINITY;
    }
    return score >= 1 ? INFINITY : 400 * log10(score / (1 - score));
}

static double score_of(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}

// The spread comes from a slightly smoothed tally, or a few like results would look certain.
MatchEstimate match_estimate(const MatchScore *score) {
    const Moments moments = moments_of(score, 0);
    const double margin = DEVIATIONS_FOR_95_PERCENT *
                          sqrt(moments_of(score, SMOOTHING_PAIRS).variance / moments.count);
    return (MatchEstimate){moments.mean, elo_of(moments.mean), elo_of(moments.mean - margin),
                           elo_of(moments.mean + margin)};
}

double match_likelihood_ratio(const MatchScore *score, double elo0, double elo1) {
    const Moments moments = moments_of(score, SMOOTHING_PAIRS);
    return moments.count * (score_of(elo1) - score_of(elo0)) *
           (2 * moments.mean - score_of(elo0) - score_of(elo1)) / (2 * moments.variance);
}
