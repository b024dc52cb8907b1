#include "coach/review.h"

#include "base/memory.h"
#include "base/number.h"
#include "rules/movegen.h"
#include "short_mate.h"

// A second look can move a score by a few points, so it starts below the first mark.
static const double SUSPECT_LOSS = 4;

typedef struct {
    Finding finding;
    int effort;        // 0 until searched.
    ReviewedMove move; // Played from here.
    bool has_answer;
    Finding answer_to_doubt; // About that move.
} Stop;

struct Review {
    Game *line; // From the game's start, so a node's number is its ply.
    int first_ply;
    int count;
    int judged;
    unsigned yours;
    Stop *stops; // count + 1
};

const Position *review_position(const Review *review, int index) {
    return game_position(review->line, review->first_ply + index);
}

static Move move_played(const Review *review, int index) {
    return game_node(review->line, review->first_ply + index + 1)->move;
}

static bool played_best(const Review *review, int index) {
    return move_played(review, index) == MOVE_NULL ||
           move_played(review, index) == line_first(&review->stops[index].finding.line);
}

// The move played leads to more than the search saw: a sacrifice that it overlooked, mostly.
static bool outdoes_search(const Review *review, int index) {
    return move_played(review, index) != MOVE_NULL &&
           score_chances(-review->stops[index + 1].finding.score) -
                   score_chances(review->stops[index].finding.score) >=
               SUSPECT_LOSS;
}

// Even the engine's own choice is looked at again if the next position speaks against it.
static bool is_suspect(const Review *review, int index) {
    const Score best = review->stops[index].finding.score;
    const Score played = -review->stops[index + 1].finding.score;
    return verdict_loss(best, played) >= SUSPECT_LOSS ||
           verdict_for(best, played) != VERDICT_GOOD || outdoes_search(review, index);
}

// The search that move `index` still needs; the effort is 0 if it needs none.
static ReviewTask task_for(const Review *review, int index) {
    for (int i = index; i <= index + 1; i++) {
        if (review->stops[i].effort == 0) {
            return (ReviewTask){i, 1, false};
        }
    }
    for (int i = index + 1; i >= index; i--) {
        if (is_suspect(review, index) && review->stops[i].effort < REVIEW_SECOND_LOOK) {
            return (ReviewTask){i, REVIEW_SECOND_LOOK, false};
        }
    }
    return (ReviewTask){index, 0, false};
}

Evidence review_evidence(const Review *review, int index) {
    const Stop *stop = &review->stops[index];
    return (Evidence){&stop->finding, &review->stops[index + 1].finding,
                      stop->has_answer ? &stop->answer_to_doubt : NULL};
}

bool review_is_yours(const Review *review, Color color) {
    return (review->yours >> color & 1) != 0;
}

static void judge(Review *review, int index) {
    ReviewedMove *move = &review->stops[index].move;
    const Finding *best = &review->stops[index].finding;
    const Finding *reply = &review->stops[index + 1].finding;
    *move = (ReviewedMove){.node = move->node,
                           .mover = move->mover,
                           .played = move_played(review, index),
                           .is_judged = true,
                           .best = line_first(&best->line),
                           .score = move->mover == WHITE ? -reply->score : reply->score};
    if (played_best(review, index)) {
        return;
    }
    move->reply = reply->line;
    move->reply.length = int_min(reply->line.length, 4);
    move->loss = verdict_loss(best->score, -reply->score);
    move->verdict = verdict_for(best->score, -reply->score);
    // A long mate that is lost from sight in a position that stays won is the search's horizon.
    const bool is_horizon =
        move->loss == 0 && score_is_mate(best->score) && score_mate_moves(best->score) > 7;
    move->verdict = is_horizon ? VERDICT_GOOD : move->verdict;
    if (move->verdict != VERDICT_GOOD) {
        move->explanation =
            explain_move(review_position(review, index), move->played,
                         review_evidence(review, index), review_is_yours(review, move->mover));
        move->reply = move->explanation.punishment;
    }
}

// A new score for a position also changes what the move before it lost.
static void set_finding(Review *review, int index, Finding finding) {
    const int earlier = int_max(index - 1, 0);
    review->stops[index].finding = finding;
    review->stops[index].has_answer = review->stops[earlier].has_answer = false;
    review->judged = int_min(review->judged, earlier);
}

// The game's own move becomes the best line, so that the move which allowed it is blamed.
static void learn_from_game(Review *review, int index) {
    const Finding *reply = &review->stops[index + 1].finding;
    // A mate here can only be the mover's, and is one ply further off.
    Finding finding = {.score = -reply->score - (score_is_mate(reply->score) ? 1 : 0)};
    line_join(&finding.line, move_played(review, index), &reply->line);
    set_finding(review, index, finding);
}

static void judge_what_is_ready(Review *review) {
    while (review->judged < review->count && task_for(review, review->judged).effort == 0) {
        if (outdoes_search(review, review->judged)) {
            learn_from_game(review, review->judged);
            continue;
        }
        judge(review, review->judged);
        if (review->stops[review->judged].move.explanation.doubt.length > 0) {
            return;
        }
        review->judged++;
    }
}

Review *review_create(const Game *game, NodeId last, int moves, unsigned yours) {
    const int plies = game_node(game, last)->ply;
    Review *review = memory_zeroed(1, sizeof *review);
    review->count = int_min(moves, plies);
    review->first_ply = plies - review->count;
    review->yours = yours;
    review->stops = memory_zeroed((size_t)review->count + 1, sizeof(Stop));
    review->line = game_create(game_position(game, NODE_ROOT));
    NodeId *path = memory_zeroed((size_t)plies, sizeof *path);
    for (int ply = plies - 1; ply >= 0; ply--, last = game_node(game, last)->parent) {
        path[ply] = last;
    }
    for (int ply = 0; ply < plies; ply++) {
        game_play(review->line, game_node(game, path[ply])->move);
        if (ply >= review->first_ply) {
            review->stops[ply - review->first_ply].move = (ReviewedMove){
                .node = path[ply], .mover = position_side(game_position(review->line, ply))};
        }
    }
    free(path);
    const Position *end = review_position(review, review->count);
    if (movegen_count(end) == 0) {
        review->stops[review->count] = (Stop){.finding.score = end->checkers != 0 ? -SCORE_MATE : 0,
                                              .effort = REVIEW_SECOND_LOOK};
    }
    return review;
}

void review_destroy(Review *review) {
    if (review != NULL) {
        game_destroy(review->line);
        free(review->stops);
        free(review);
    }
}

bool review_next(const Review *review, ReviewTask *task, Snapshot *snapshot) {
    if (review_is_done(review)) {
        return false;
    }
    *task = task_for(review, review->judged);
    game_snapshot(review->line, review->first_ply + task->index, snapshot);
    if (task->effort == 0) {
        const Line *doubt = &review->stops[task->index].move.explanation.doubt;
        *task = (ReviewTask){task->index, 1, true};
        for (int i = 0; i < doubt->length; i++) {
            snapshot_play(snapshot, doubt->moves[i]);
        }
    }
    return true;
}

void review_submit(Review *review, ReviewTask task, const Finding *finding) {
    Stop *stop = &review->stops[task.index];
    if (task.is_doubt) {
        stop->answer_to_doubt = *finding;
        stop->has_answer = true;
        judge_what_is_ready(review);
        return;
    }
    if (task.effort <= stop->effort) {
        return;
    }
    const Line mate = short_mate_find(review_position(review, task.index));
    set_finding(review, task.index,
                mate.length > 0 && SCORE_MATE - mate.length > finding->score
                    ? (Finding){SCORE_MATE - mate.length, mate}
                    : *finding);
    stop->effort = task.effort;
    judge_what_is_ready(review);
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
    return &review->stops[index].move;
}

const Finding *review_finding(const Review *review, int index) {
    return &review->stops[index].finding;
}

double review_chances(const Review *review, int index) {
    const Score score = review->stops[index].finding.score;
    return score_chances(review_position(review, index)->side == WHITE ? score : -score);
}

int review_index_of(const Review *review, NodeId node) {
    for (int i = 0; i < review->count; i++) {
        if (review->stops[i].move.node == node) {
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
        losses[i] = review->stops[i].move.loss;
    }
    const double accuracy = accuracy_of_game(chances, losses, review->judged,
                                             review_position(review, 0)->side != color);
    free(chances);
    return accuracy;
}

int review_count(const Review *review, Color color, Verdict verdict) {
    int count = 0;
    for (int i = 0; i < review->judged; i++) {
        count += review->stops[i].move.mover == color && review->stops[i].move.verdict == verdict;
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

int review_key_moments(const Review *review, int out[3]) {
    int count = 0;
    for (int i = 0; i < review->judged; i++) {
        if (review->stops[i].move.verdict == VERDICT_GOOD) {
            continue;
        }
        int least = 0;
        for (int k = 1; k < count; k++) {
            least =
                review->stops[out[k]].move.loss < review->stops[out[least]].move.loss ? k : least;
        }
        if (count == 3 && review->stops[i].move.loss > review->stops[out[least]].move.loss) {
            memmove(out + least, out + least + 1, (size_t)(--count - least) * sizeof *out);
        }
        if (count < 3) {
            out[count++] = i;
        }
    }
    return count;
}
