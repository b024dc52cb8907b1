#include "coach_answers.h"

#include "ai/thinker.h"
#include "services/coaching.h"
#include "support.h"

int position_asked(const Review *review) {
    const Question *question = review_question(review);
    const Position *asked = &question->snapshot.position;
    const bool is_usual = question->percent == 100 || question->percent == 100 * REVIEW_SECOND_LOOK;
    for (int i = 0; is_usual && question->without == MOVE_NONE && i <= review_move_count(review);
         i++) {
        const Position *position = review_position(review, i);
        if (position->key == asked->key && position->fullmove == asked->fullmove) {
            return i;
        }
    }
    return -1;
}

void answer_with(Review *review, Scripted found) {
    const Position *position = &review_question(review)->snapshot.position;
    review_answer(review, &(Answer){.finding = {found.score, line_of(position, found.line)}});
}

Review *review_scripted(const Game *game, int moves, ReviewSetup setup, const Scripted *script) {
    Review *review = review_create(game, game_line_end(game, NODE_ROOT), moves, setup);
    while (!review_is_done(review)) {
        const int index = position_asked(review);
        answer_with(review, index >= 0 ? script[index] : (Scripted){0, ""});
    }
    return review;
}

Explanation explain_scripted(const Position *before, Move played, Finding best, Finding reply,
                             Audience audience) {
    Notebook notebook = {0};
    Inquiry inquiry = {.notebook = &notebook,
                       .played = played,
                       .best = best,
                       .reply = reply,
                       .audience = audience};
    snapshot_init(&inquiry.snapshot, before);
    Explanation why = explain_move(&inquiry);
    while (notebook.is_waiting) {
        notebook_add(&notebook, &(Answer){0});
        why = explain_move(&inquiry);
    }
    notebook_free(&notebook);
    return why;
}

Review *review_by_engine(const Game *game, int moves, ReviewSetup setup, int nodes) {
    Thinker *thinker = thinker_create(NULL, (UciListener){0});
    Review *review = review_create(game, game_line_end(game, NODE_ROOT), moves, setup);
    while (!review_is_done(review)) {
        const AiRequest request = coaching_request(review_question(review), nodes, NULL);
        AiReport report;
        thinker_answer(thinker, &request, &report);
        const Answer answer = coaching_answer(&report);
        review_answer(review, &answer);
    }
    thinker_destroy(thinker);
    return review;
}

ReviewedMove explain_by_engine(const char *fen, const char *move, int rating) {
    const Position before = position_of(fen);
    Game *game = game_create(&before);
    game_play(game, move_of(&before, move));
    Openings *openings = openings_create();
    ReviewSetup setup = coaching_setup(openings);
    setup.yours = 1U << before.side;
    setup.ratings[before.side] = rating;
    Review *review = review_by_engine(game, 1, setup, REVIEW_NODES);
    const ReviewedMove reviewed = *review_move(review, 0);
    review_destroy(review);
    openings_destroy(openings);
    game_destroy(game);
    return reviewed;
}

Explanation explain_card(const Card *card) {
    Notebook notebook = {0};
    Explanation why = card_explain(card, &notebook);
    while (notebook.is_waiting) {
        notebook_add(&notebook, &(Answer){0});
        why = card_explain(card, &notebook);
    }
    notebook_free(&notebook);
    return why;
}
