#include "coach/review.h"

#include "base/memory.h"
#include "base/number.h"
#include "coach/practice.h"
#include "oversight.h"
#include "rules/movegen.h"
#include "short_mate.h"

// A second look can move a score by a few points, so it starts below the first mark.
static const double SUSPECT_LOSS = 4;

// An established move that loses this much is a known mistake, and is marked.
static const double BOOK_BLUNDER_LOSS = 15;

enum { LOWEST_RATING = 100, OVERSIGHT_PLIES = 6, REPLY_PLIES = 4, LONGEST_SURE_MATE = 7 };

typedef struct {
    Finding finding;
    int effort;        // Times the usual nodes; 0 until searched.
    ReviewedMove move; // Played from here.
} ReviewedPosition;

struct Review {
    Game *line; // From the game's start, so a node's number is its ply.
    int first_ply;
    int count;
    int scored; // The moves whose two positions need no more searching.
    int judged;
    ReviewSetup setup;
    Notebook notebook;
    ReviewedPosition *positions; // count + 1
};

const Position *review_position(const Review *review, int index) {
    return game_position(review->line, review->first_ply + index);
}

static Move move_played(const Review *review, int index) {
    return game_node(review->line, review->first_ply + index + 1)->move;
}

static bool played_best(const Review *review, int index) {
    return move_played(review, index) == MOVE_NULL ||
           move_played(review, index) == line_first(&review->positions[index].finding.line);
}

// The move played leads to more than the search saw: a sacrifice that it overlooked, mostly.
static bool outdoes_search(const Review *review, int index) {
    return move_played(review, index) != MOVE_NULL &&
           score_chances(-review->positions[index + 1].finding.score) -
                   score_chances(review->positions[index].finding.score) >=
               SUSPECT_LOSS;
}

// Even the engine's own choice is looked at again if the next position speaks against it.
static bool is_suspect(const Review *review, int index) {
    const Score best = review->positions[index].finding.score;
    const Score played = -review->positions[index + 1].finding.score;
    return verdict_loss(best, played) >= SUSPECT_LOSS ||
           verdict_for(best, played) != VERDICT_GOOD || outdoes_search(review, index);
}

Audience review_audience(const Review *review, Color color) {
    const ReviewSetup *setup = &review->setup;
    const bool is_for_opponent = setup->yours == 1U << color_other(color);
    return (Audience){setup->ratings[color], (setup->yours >> color & 1) != 0,
                      is_for_opponent ? setup->ratings[color_other(color)] : 0};
}

static Inquiry inquiry_into(Review *review, int index) {
    Inquiry inquiry = {.notebook = &review->notebook,
                       .played = move_played(review, index),
                       .best = review->positions[index].finding,
                       .reply = review->positions[index + 1].finding,
                       .audience = review_audience(review, review->positions[index].move.mover)};
    game_snapshot(review->line, review->first_ply + index, &inquiry.snapshot);
    return inquiry;
}

static bool is_established(const Review *review, int index) {
    const ReviewSetup *setup = &review->setup;
    return setup->is_established != NULL &&
           review->positions[index].move.loss < BOOK_BLUNDER_LOSS &&
           setup->is_established(setup->book, review_position(review, index + 1));
}

// An oversight counts as the same across a few of the player's moves, as some may have been forced.
static void point_back_if_told(Review *review, int index, const Inquiry *inquiry) {
    Explanation *why = &review->positions[index].move.explanation;
    int first = index;
    bool has_card = false;
    for (int i = index - 2; i >= int_max(first - OVERSIGHT_PLIES, 0); i -= 2) {
        if (oversight_is_same(&review->positions[i].move.explanation, why)) {
            first = i;
            has_card = has_card || card_is_deserved(review, i);
        }
    }
    if (first < index) {
        review->positions[index].move.inherits_card = !has_card;
        oversight_point_back(why, inquiry, review_position(review, first)->fullmove);
    }
}

static void judge(Review *review, int index) {
    ReviewedMove *move = &review->positions[index].move;
    const Finding *best = &review->positions[index].finding;
    const Finding *reply = &review->positions[index + 1].finding;
    *move = (ReviewedMove){.node = move->node,
                           .mover = move->mover,
                           .played = move_played(review, index),
                           .best = line_first(&best->line),
                           .score = move->mover == WHITE ? -reply->score : reply->score};
    if (played_best(review, index)) {
        return;
    }
    move->reply = reply->line;
    move->reply.length = int_min(reply->line.length, REPLY_PLIES);
    move->loss = verdict_loss(best->score, -reply->score);
    move->verdict = verdict_for(best->score, -reply->score);
    // A long mate that is lost from sight in a position that stays won is the search's horizon.
    const bool is_horizon = move->loss == 0 && score_is_mate(best->score) &&
                            score_mate_moves(best->score) > LONGEST_SURE_MATE;
    const bool is_excused = is_horizon || is_established(review, index);
    if (is_excused) {
        move->verdict = VERDICT_GOOD;
    }
    const bool is_costly = review->setup.is_strict && best->score + reply->score >= REVIEW_COSTLY;
    if (move->verdict != VERDICT_GOOD || (is_costly && !is_excused)) {
        const Inquiry inquiry = inquiry_into(review, index);
        move->explanation = explain_move(&inquiry);
        move->reply = move->explanation.punishment;
        point_back_if_told(review, index, &inquiry);
    }
}

// A strict review is waited for between two moves of a game, and looks only for faults.
static void praise(Review *review, int index) {
    ReviewedMove *move = &review->positions[index].move;
    if (move->played == move->best && !review->setup.is_strict && !is_established(review, index)) {
        const Inquiry inquiry = inquiry_into(review, index);
        move->praise = praise_move(&inquiry);
    }
}

static void forget_judgement(ReviewedMove *move) {
    *move = (ReviewedMove){.node = move->node, .mover = move->mover};
}

// A new score for a position also changes what the move before it lost.
static void set_finding(Review *review, int index, Finding finding) {
    const int earlier = int_max(index - 1, 0);
    review->positions[index].finding = finding;
    review->scored = int_min(review->scored, earlier);
    while (review->judged > earlier) {
        forget_judgement(&review->positions[--review->judged].move);
    }
}

// The game's own move becomes the best line, so that the move which allowed it is blamed.
static void learn_from_game(Review *review, int index) {
    const Finding *reply = &review->positions[index + 1].finding;
    // A mate here can only be the mover's, and is one ply further off.
    Finding finding = {.score = -reply->score - (score_is_mate(reply->score) ? 1 : 0)};
    line_join(&finding.line, move_played(review, index), &reply->line);
    set_finding(review, index, finding);
}

static void search_position(Review *review, int index, int effort) {
    Question question = {.percent = 100 * effort};
    game_snapshot(review->line, review->first_ply + index, &question.snapshot);
    const Finding found = notebook_ask(&review->notebook, &question).finding;
    if (review->notebook.is_waiting) {
        return;
    }
    const Line mate = short_mate_find(review_position(review, index));
    const Finding by_checks = {SCORE_MATE - mate.length, mate};
    set_finding(review, index,
                mate.length > 0 && by_checks.score > found.score ? by_checks : found);
    review->positions[index].effort = effort;
}

static void score_next_move(Review *review) {
    const int index = review->scored;
    const ReviewedPosition *positions = review->positions;
    if (positions[index].effort == 0 || positions[index + 1].effort == 0) {
        search_position(review, index + (positions[index].effort != 0), 1);
    } else if (is_suspect(review, index) && positions[index + 1].effort < REVIEW_SECOND_LOOK) {
        search_position(review, index + 1, REVIEW_SECOND_LOOK);
    } else if (is_suspect(review, index) && positions[index].effort < REVIEW_SECOND_LOOK) {
        search_position(review, index, REVIEW_SECOND_LOOK);
    } else if (outdoes_search(review, index)) {
        learn_from_game(review, index);
    } else {
        review->scored++;
    }
}

static void judge_next_move(Review *review) {
    ReviewedMove *move = &review->positions[review->judged].move;
    judge(review, review->judged);
    praise(review, review->judged);
    if (review->notebook.is_waiting) {
        forget_judgement(move);
    } else {
        move->is_judged = true;
        review->judged++;
    }
}

// A move is judged once the next one is scored too, which may still change its score.
static void advance(Review *review) {
    while (!review_is_done(review) && !review->notebook.is_waiting) {
        if (review->scored == review->count || review->scored > review->judged + 1) {
            judge_next_move(review);
        } else {
            score_next_move(review);
        }
    }
}

static int rating_in_tags(const Game *game, Color color, int otherwise) {
    int rating = 0;
    const char *tag = game_tag(game, color == WHITE ? "WhiteElo" : "BlackElo");
    return str_to_int(str_view(tag), LOWEST_RATING, GAME_MAX_RATING, &rating) ? rating : otherwise;
}

static void set_up(Review *review, const Game *game, ReviewSetup setup) {
    for (Color color = WHITE; color <= BLACK; color++) {
        if (setup.ratings[color] == 0) {
            setup.ratings[color] = rating_in_tags(
                game, color, setup.untagged_rating > 0 ? setup.untagged_rating : USUAL_RATING);
        }
    }
    for (int i = 0; setup.kept != NULL && i < setup.kept->notes.count; i++) {
        ARRAY_PUSH(review->notebook.notes, setup.kept->notes.items[i]);
    }
    setup.kept = NULL;
    review->setup = setup;
}

static Review *prepare(const Game *game, NodeId last, int moves, ReviewSetup setup) {
    const int plies = game_node(game, last)->ply;
    Review *review = memory_zeroed(1, sizeof *review);
    review->count = int_min(moves, plies);
    review->first_ply = plies - review->count;
    set_up(review, game, setup);
    review->positions = memory_zeroed((size_t)review->count + 1, sizeof(ReviewedPosition));
    review->line = game_line_to(game, last);
    for (int i = review->count - 1; i >= 0; i--, last = game_node(game, last)->parent) {
        review->positions[i].move =
            (ReviewedMove){.node = last, .mover = position_side(review_position(review, i))};
    }
    const Position *end = review_position(review, review->count);
    if (movegen_count(end) == 0) {
        review->positions[review->count] = (ReviewedPosition){
            .finding.score = end->checkers != 0 ? -SCORE_MATE : 0, .effort = REVIEW_SECOND_LOOK};
    }
    return review;
}

Review *review_create(const Game *game, NodeId last, int moves, ReviewSetup setup) {
    Review *review = prepare(game, last, moves, setup);
    advance(review);
    return review;
}

Review *review_create_beside(const Review *whole, const Game *game, NodeId node) {
    Review *review = prepare(game, node, 1, whole->setup);
    const int index = review->first_ply - whole->first_ply;
    if (index >= 0 && index <= whole->count &&
        review_position(whole, index)->key == review_position(review, 0)->key) {
        review->positions[0].finding = whole->positions[index].finding;
        review->positions[0].effort = whole->positions[index].effort;
    }
    advance(review);
    return review;
}

void review_destroy(Review *review) {
    if (review != NULL) {
        game_destroy(review->line);
        notebook_free(&review->notebook);
        free(review->positions);
        free(review);
    }
}

const Question *review_question(const Review *review) {
    return review->notebook.is_waiting ? &review->notebook.question : NULL;
}

void review_answer(Review *review, const Answer *answer) {
    notebook_add(&review->notebook, answer);
    advance(review);
}

const Notebook *review_notebook(const Review *review) {
    return &review->notebook;
}

uint64_t review_notebook_id(const Review *review) {
    return review->setup.notebook_id;
}

void review_snapshot(const Review *review, int index, Snapshot *out) {
    game_snapshot(review->line, review->first_ply + index, out);
}

int review_move_count(const Review *review) {
    return review->count;
}

int review_judged_count(const Review *review) {
    return review->judged;
}

bool review_is_done(const Review *review) {
    return review->judged == review->count;
}

const ReviewedMove *review_move(const Review *review, int index) {
    return &review->positions[index].move;
}

const Finding *review_finding(const Review *review, int index) {
    return &review->positions[index].finding;
}

double review_chances(const Review *review, int index) {
    const Score score = review->positions[index].finding.score;
    return score_chances(review_position(review, index)->side == WHITE ? score : -score);
}

int review_index_of(const Review *review, NodeId node) {
    for (int i = 0; i < review->count; i++) {
        if (review->positions[i].move.node == node) {
            return i;
        }
    }
    return -1;
}

double review_accuracy(const Review *review, Color color) {
    double *chances = memory_zeroed(2 * (size_t)review->judged + 1, sizeof *chances);
    double *losses = chances + review->judged + 1;
    for (int i = 0; i <= review->judged; i++) {
        chances[i] = review_chances(review, i);
    }
    for (int i = 0; i < review->judged; i++) {
        losses[i] = review->positions[i].move.loss;
    }
    const double accuracy = accuracy_of_game(chances, losses, review->judged,
                                             review_position(review, 0)->side != color);
    free(chances);
    return accuracy;
}

int review_count(const Review *review, Color color, Verdict verdict) {
    int count = 0;
    for (int i = 0; i < review->judged; i++) {
        count += review->positions[i].move.mover == color &&
                 review->positions[i].move.verdict == verdict;
    }
    return count;
}

int review_praise_count(const Review *review, Color color) {
    int count = 0;
    for (int i = 0; i < review->judged; i++) {
        const ReviewedMove *move = review_move(review, i);
        count += move->mover == color && move->praise.kind != PRAISE_NONE;
    }
    return count;
}

bool review_is_mistake_by(const Review *review, int index, unsigned sides) {
    const ReviewedMove *move = review_move(review, index);
    return move->verdict >= VERDICT_MISTAKE && (sides == 0 || (sides >> move->mover & 1) != 0);
}

int review_mistake_count(const Review *review, unsigned sides) {
    int count = 0;
    for (int i = 0; i < review->judged; i++) {
        count += review_is_mistake_by(review, i, sides);
    }
    return count;
}
