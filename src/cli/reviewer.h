// What `review` and `explain` share: their options, and a review that is searched on the spot.
#pragma once
#include "ai/thinker.h"
#include "base/subcommand.h"
#include "coach/review.h"

typedef struct {
    const char *nodes;
    const char *rating;
    const char *tablebases;
} ReviewerOptions;

#define NODES_OPTION(given)                                                                        \
    {                                                                                              \
        "--nodes", "N", "for each position (60000); a suspect move gets four times as many",       \
            &(given).nodes                                                                         \
    }
#define SYZYGY_OPTION(given)                                                                       \
    { "--syzygy", "FOLDER", "endgame tables, for exact results", &(given).tablebases }

// Several threads may share one.
typedef struct {
    int nodes;
    int rating; // Of both sides; 0 leaves it to each game's tags.
    const char *tablebases;
    Openings *openings;
} Reviewer;

// Returns false with the error and the status to exit with, and then needs no release.
bool reviewer_init(Reviewer *reviewer, const ReviewerOptions *given, Invocation *call);
void reviewer_release(Reviewer *reviewer);

// The finished review of the main line. Games that share a thinker need different numbers.
Review *reviewer_review(const Reviewer *reviewer, Thinker *thinker, const Game *game, int number);
