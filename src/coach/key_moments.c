// The order in which a review's marked moves are shown: the reader's own come first.
#include "coach/review.h"

static bool is_marked(const Review *review, int index) {
    return index >= 0 && index < review_judged_count(review) &&
           review_move(review, index)->verdict != VERDICT_GOOD;
}

static bool is_own(const Review *review, int index) {
    return review_audience(review, review_move(review, index)->mover).is_yours;
}

// Lower for a move that is visited sooner.
static int place_of(const Review *review, int index) {
    return is_own(review, index) ? index : index + review_move_count(review);
}

// A move that was told before, or that is beyond the player, teaches less than any other.
static int worth_of(const Review *review, int index) {
    const Explanation *why = &review_move(review, index)->explanation;
    return 2 * is_own(review, index) + !(why->is_repeated || why->is_beyond_player);
}

static bool matters_more(const Review *review, int index, int other) {
    if (worth_of(review, index) != worth_of(review, other)) {
        return worth_of(review, index) > worth_of(review, other);
    }
    const double more = review_move(review, index)->loss - review_move(review, other)->loss;
    return more > 0 || (more == 0 && index < other);
}

static bool is_key_moment(const Review *review, int index) {
    int above = 0;
    for (int i = 0; i < review_judged_count(review) && above < KEY_MOMENTS; i++) {
        above += is_marked(review, i) && matters_more(review, i, index);
    }
    return above < KEY_MOMENTS;
}

int review_key_moments(const Review *review, int out[KEY_MOMENTS]) {
    int count = 0;
    for (int i = 0; i < review_judged_count(review); i++) {
        if (!is_marked(review, i) || !is_key_moment(review, i)) {
            continue;
        }
        int slot = count++;
        for (; slot > 0 && place_of(review, out[slot - 1]) > place_of(review, i); slot--) {
            out[slot] = out[slot - 1];
        }
        out[slot] = i;
    }
    return count;
}

static bool has_own_marks(const Review *review) {
    for (int i = 0; i < review_judged_count(review); i++) {
        if (is_marked(review, i) && is_own(review, i)) {
            return true;
        }
    }
    return false;
}

int review_next_mark(const Review *review, int from, int step) {
    const bool is_on_tour = is_marked(review, from);
    const bool only_own = !is_on_tour && has_own_marks(review);
    const int circle = (is_on_tour ? 2 : 1) * review_move_count(review);
    const int here = is_on_tour ? place_of(review, from) : from;
    int next = -1;
    int nearest = circle;
    for (int i = 0; i < review_judged_count(review); i++) {
        const int place = is_on_tour ? place_of(review, i) : i;
        const int between = ((step * (place - here) - 1) % circle + circle) % circle;
        if (is_marked(review, i) && (!only_own || is_own(review, i)) && between < nearest) {
            next = i;
            nearest = between;
        }
    }
    return next;
}
