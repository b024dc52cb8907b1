// Mark Glickman's Glicko-2 ratings.
#pragma once

typedef struct {
    double rating;
    double deviation;
    double volatility;
} Glicko;

typedef struct {
    double rating; // These two are the opponent's.
    double deviation;
    double score; // From 0 to 1.
} GlickoResult;

// After one rating period with at least one result.
Glicko glicko_after(Glicko before, const GlickoResult *results, int count);
