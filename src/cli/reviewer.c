#include "reviewer.h"

#include "engine/tablebase.h"
#include "services/coaching.h"
#include "store/profile.h"

#include <limits.h>
#include <stdio.h>

bool reviewer_init(Reviewer *reviewer, const ReviewerOptions *given, Invocation *call) {
    *reviewer = (Reviewer){.nodes = REVIEW_NODES, .tablebases = given->tablebases};
    if (!arguments_int("--nodes", given->nodes, 1, INT_MAX, &reviewer->nodes, &call->error) ||
        !arguments_int("--rating", given->rating, RATING_LOWEST, RATING_HIGHEST, &reviewer->rating,
                       &call->error)) {
        call->status = EXIT_BAD_USAGE;
        return false;
    }
    if (given->tablebases != NULL) {
        Phrase found;
        if (!tablebase_check(given->tablebases, &found, &call->error)) {
            call->status = EXIT_BAD_INPUT;
            return false;
        }
        fprintf(stderr, "%s\n", found.text);
    }
    reviewer->openings = openings_create();
    return true;
}

void reviewer_release(Reviewer *reviewer) {
    openings_destroy(reviewer->openings);
}

Review *reviewer_review(const Reviewer *reviewer, Thinker *thinker, const Game *game, int number) {
    ReviewSetup setup = coaching_setup(reviewer->openings);
    setup.ratings[WHITE] = reviewer->rating;
    setup.ratings[BLACK] = reviewer->rating;
    Review *review = review_create(game, game_line_end(game, NODE_ROOT), INT_MAX, setup);
    while (!review_is_done(review)) {
        AiRequest request =
            coaching_request(review_question(review), reviewer->nodes, reviewer->tablebases);
        request.game_number = (uint64_t)number;
        AiReport report;
        thinker_answer(thinker, &request, &report);
        const Answer answer = coaching_answer(&report);
        review_answer(review, &answer);
    }
    return review;
}
