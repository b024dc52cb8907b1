#include "coach/inquiry.h"

#include "rules/movegen.h"

// Ratings are asked about in these steps, so that a kept answer still serves after a game or two.
enum { RATING_STEP = 100 };

static Question question_after(const Inquiry *inquiry, const Line *line) {
    Question question = {.snapshot = inquiry->snapshot};
    for (int i = 0; i < line->length; i++) {
        snapshot_play(&question.snapshot, line->moves[i]);
    }
    return question;
}

static Finding search(const Inquiry *inquiry, Question *question, int percent) {
    const Position *position = &question->snapshot.position;
    const int moves = movegen_count(position);
    if (moves == 0) {
        return (Finding){.score = position->checkers != 0 ? -SCORE_MATE : 0};
    }
    if (moves == 1 && question->without != MOVE_NONE) {
        return (Finding){0};
    }
    question->percent = percent;
    return notebook_ask(inquiry->notebook, question).finding;
}

Finding inquiry_search_after(const Inquiry *inquiry, const Line *line, int percent) {
    return inquiry_search_without(inquiry, line, MOVE_NONE, percent);
}

Finding inquiry_search_position(const Inquiry *inquiry, const Position *position, int percent) {
    Question question = {0};
    snapshot_init(&question.snapshot, position);
    return search(inquiry, &question, percent);
}

Finding inquiry_search_without(const Inquiry *inquiry, const Line *line, Move without,
                               int percent) {
    Question question = question_after(inquiry, line);
    question.without = without;
    return search(inquiry, &question, percent);
}

LikelyMoves inquiry_likely_moves(const Inquiry *inquiry, const Line *line) {
    Question question = question_after(inquiry, line);
    if (movegen_count(&question.snapshot.position) == 0) {
        return (LikelyMoves){0};
    }
    question.kind = QUESTION_LIKELY_MOVES;
    question.rating = (inquiry->audience.rating + RATING_STEP / 2) / RATING_STEP * RATING_STEP;
    return notebook_ask(inquiry->notebook, &question).likely;
}
