// The statistics of a match. Games come in pairs from one opening, so the pair is the sample.
#pragma once

typedef struct {
    int pairs[5]; // By the first engine's half points in the pair.
    int games[3]; // Lost, drawn, won.
    int forfeits[2];
} MatchScore;

typedef struct {
    double score;   // From 0 to 1.
    double elo;     // Infinite at a score of 0 or 1, as the bounds may be.
    double elo_low; // The 95% interval.
    double elo_high;
} MatchEstimate;

MatchEstimate match_estimate(const MatchScore *score);

// The log-likelihood ratio of "the difference is elo1" to "it is elo0". With 5% error rates, a
// sequential test ends when it leaves -SPRT_BOUND to SPRT_BOUND.
double match_likelihood_ratio(const MatchScore *score, double elo0, double elo1);
#define SPRT_BOUND 2.944
