// Chooses what a game's story tells. game_story_text.c has the words.
#include "coach/game_story.h"

#include "coach/move_time.h"
#include "game/clock.h"
#include "rules/outcome.h"
#include "rules/setup.h"

#include <math.h>

// A side's winning chances: about 0.7 and 1.5 pawns ahead.
enum { EVEN = 50, EDGE = 56, AHEAD = 63, CERTAIN = 100 };

// Points of winning chances. A mate can be marked although it loses fewer.
enum { LEAST_SWING = 10 };

enum { OPENING_PLIES = 20, NO_MOVE = -1 };

// For `side`, before move `index`.
static double chances_of(const Review *review, int index, Color side) {
    const double white = review_chances(review, index);
    return side == WHITE ? white : CERTAIN - white;
}

static Outlook outlook_of(const Review *review, int index, Color side) {
    const double chances = chances_of(review, index, side);
    if (chances >= AHEAD) {
        return chances >= WON_CHANCES ? OUTLOOK_WON : OUTLOOK_BETTER;
    }
    if (chances <= CERTAIN - AHEAD) {
        return chances <= CERTAIN - WON_CHANCES ? OUTLOOK_LOST : OUTLOOK_WORSE;
    }
    return OUTLOOK_LEVEL;
}

static Color leader_at(const Review *review, int index) {
    return review_chances(review, index) >= EVEN ? WHITE : BLACK;
}

// The last position in which `side` stood at least so well, or NO_MOVE.
static int last_with(const Review *review, Color side, Outlook outlook) {
    int index = review_move_count(review);
    while (index >= 0 && outlook_of(review, index, side) < outlook) {
        index--;
    }
    return index;
}

static bool is_swing(const Review *review, int index) {
    const ReviewedMove *move = review_move(review, index);
    return move->verdict >= VERDICT_MISTAKE && move->loss >= LEAST_SWING &&
           outlook_of(review, index, move->mover) != OUTLOOK_LOST;
}

// From `first` on, by the sides in `sides`; NO_MOVE if there is none.
static int biggest_swing(const Review *review, int first, unsigned sides) {
    int biggest = NO_MOVE;
    for (int i = first; i < review_move_count(review); i++) {
        if (is_swing(review, i) && review_is_mistake_by(review, i, sides) &&
            (biggest == NO_MOVE ||
             review_move(review, i)->loss > review_move(review, biggest)->loss)) {
            biggest = i;
        }
    }
    return biggest;
}

static Beat beat_of_move(BeatKind kind, const Review *review, int index) {
    return (Beat){.kind = kind, .side = review_move(review, index)->mover, .index = index};
}

static BeatKind decision_kind(const Review *review, int index, Color loser) {
    if (outlook_of(review, index, loser) == OUTLOOK_WON) {
        return BEAT_WIN_TO_LOSS;
    }
    return chances_of(review, index, color_other(loser)) >= EDGE ? BEAT_DECISION
                                                                 : BEAT_TURNING_POINT;
}

// For a game that ends with `loser` behind.
static bool find_decision(const Review *review, Color loser, Beat *out) {
    const int level = last_with(review, loser, OUTLOOK_LEVEL);
    if (level == NO_MOVE) {
        return false;
    }
    const bool fell_at_once = is_swing(review, level) && review_move(review, level)->mover == loser;
    const int index = fell_at_once ? level : biggest_swing(review, level, 1U << loser);
    if (index != NO_MOVE) {
        *out = beat_of_move(decision_kind(review, index, loser), review, index);
    } else {
        *out = (Beat){.kind = BEAT_OUTPLAYED, .side = color_other(loser), .index = level};
    }
    return true;
}

// The mistake that ended the last winning position of a side that did not win.
static bool find_slip(const Review *review, Color side, Beat *out) {
    const int index = last_with(review, side, OUTLOOK_WON);
    if (index == NO_MOVE || index == review_move_count(review) || !is_swing(review, index) ||
        review_move(review, index)->mover != side ||
        outlook_of(review, index + 1, side) > OUTLOOK_LEVEL) {
        return false;
    }
    *out = beat_of_move(BEAT_WIN_LET_SLIP, review, index);
    return true;
}

static bool has_won(const Game *game, Color side) {
    return game_result(game) == result_win_for(side);
}

// The reader's side if there is one.
static Color first_side(const Review *review) {
    return review_audience(review, BLACK).is_yours ? BLACK : WHITE;
}

static bool find_turn(const Review *review, const Game *game, Beat *out) {
    const int end = review_move_count(review);
    const Color leader = leader_at(review, end);
    const bool lead_counts = has_won(game, leader) || game_result(game) == RESULT_NONE;
    if (lead_counts && outlook_of(review, end, leader) > OUTLOOK_LEVEL) {
        return find_decision(review, color_other(leader), out);
    }
    const Color sides[] = {first_side(review), color_other(first_side(review))};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        if (!has_won(game, sides[i]) && find_slip(review, sides[i], out)) {
            return true;
        }
    }
    // A reader who did not win learns more from their own mistake than from a larger one.
    const bool wants_own = review_audience(review, sides[0]).is_yours && !has_won(game, sides[0]);
    const int own = wants_own ? biggest_swing(review, 0, 1U << sides[0]) : NO_MOVE;
    const int index = own != NO_MOVE ? own : biggest_swing(review, 0, 0);
    if (index != NO_MOVE) {
        *out = beat_of_move(BEAT_BIGGEST_SWING, review, index);
        return true;
    }
    *out = (Beat){.kind = BEAT_NO_MISTAKES, .index = end - 1};
    return review_mistake_count(review, 0) == 0;
}

// The loser's last winning position, if it was theirs to move in.
static bool find_lost_win(const Review *review, const Game *game, Beat *out) {
    const Color loser = has_won(game, WHITE) ? BLACK : WHITE;
    const int index = last_with(review, loser, OUTLOOK_WON);
    *out = (Beat){.kind = BEAT_STOOD_TO_WIN, .side = loser, .index = index};
    return has_won(game, color_other(loser)) && index != NO_MOVE &&
           index < review_move_count(review) && review_move(review, index)->mover == loser;
}

// The reader's own first such move, or without a reader anybody's.
static bool find_praise(const Review *review, Beat *out) {
    const bool has_reader = review_audience(review, first_side(review)).is_yours;
    for (int i = 0; i < review_move_count(review); i++) {
        const ReviewedMove *move = review_move(review, i);
        if (move->praise.kind != PRAISE_NONE &&
            (!has_reader || review_audience(review, move->mover).is_yours)) {
            *out = beat_of_move(BEAT_PRAISE, review, i);
            return true;
        }
    }
    return false;
}

static bool find_opening(const Review *review, Beat *out) {
    const Position usual = position_start();
    if (review_move_count(review) <= OPENING_PLIES ||
        review_position(review, 0)->key != usual.key) {
        return false;
    }
    // The position before counts too, so that one slip at the very end does not speak for all.
    const Color side = leader_at(review, OPENING_PLIES);
    const double now = chances_of(review, OPENING_PLIES, side);
    const double least = fmin(now, chances_of(review, OPENING_PLIES - 1, side));
    *out = (Beat){.kind = BEAT_LEVEL_OPENING, .side = side, .index = OPENING_PLIES - 1};
    if (least >= EDGE) {
        out->kind = now >= AHEAD ? BEAT_OPENING_LEAD : BEAT_OPENING_EDGE;
        return true;
    }
    return now < AHEAD;
}

static bool termination_has(const Game *game, const char *words) {
    return str_contains_nocase(str_view(game_tag(game, "Termination")), str_view(words));
}

// 0 unless the side's last move was played in time trouble.
static int last_seconds(const Review *review, const Game *game, Color side) {
    const int last = review_move_count(review) - 1;
    const int index = review_move(review, last)->mover == side ? last : last - 1;
    if (index < 0) {
        return 0;
    }
    const NodeId node = review_move(review, index)->node;
    const MoveTime time = move_time(game, node);
    const int64_t shown_ms = int64_max(time.left_ms, clock_noted_ms(game, node, side));
    return time.pace == PACE_TIME_TROUBLE ? whole_seconds(shown_ms) : 0;
}

static Beat decisive_ending(const Review *review, const Game *game) {
    const Color loser = has_won(game, WHITE) ? BLACK : WHITE;
    if (game_ended_on_time(game)) {
        return (Beat){.kind = BEAT_FLAG, .side = loser};
    }
    if (termination_has(game, "normal") || termination_has(game, "resign")) {
        return (Beat){
            .kind = BEAT_RESIGNATION, .side = loser, .seconds = last_seconds(review, game, loser)};
    }
    return (Beat){.kind = BEAT_WIN, .side = color_other(loser)};
}

static Beat how_it_ended(const Review *review, const Game *game) {
    const int end = review_move_count(review);
    const Position *last = review_position(review, end);
    const Color to_move = position_side(last);
    const Status status = outcome_status(last, 1);
    if (status == STATUS_CHECKMATE) {
        return (Beat){.kind = BEAT_CHECKMATE,
                      .side = color_other(to_move),
                      .seconds = last_seconds(review, game, to_move)};
    }
    if (status == STATUS_STALEMATE) {
        return (Beat){.kind = BEAT_STALEMATE};
    }
    if (game_result(game) == RESULT_NONE) {
        return (Beat){.kind = BEAT_UNFINISHED, .side = leader_at(review, end)};
    }
    if (game_result(game) != RESULT_DRAW) {
        return decisive_ending(review, game);
    }
    return game_ended_on_time(game) ? (Beat){.kind = BEAT_FLAG_DRAW, .side = to_move}
                                    : (Beat){.kind = BEAT_DRAW, .side = leader_at(review, end)};
}

static Beat find_ending(const Review *review, const Game *game) {
    const int end = review_move_count(review);
    Beat ending = how_it_ended(review, game);
    ending.index = end - 1;
    ending.outlook = outlook_of(review, end, ending.side);
    // The search sees a win where the rules have already ended the game.
    const NodeId last = review_move(review, end - 1)->node;
    if (ending.kind == BEAT_DRAW &&
        outcome_status(review_position(review, end), game_occurrences(game, last)) !=
            STATUS_ONGOING) {
        ending.outlook = OUTLOOK_LEVEL;
    }
    return ending;
}

// Before any beat about the same move that is there already.
static void add_beat(GameStory *story, Beat beat) {
    if (story->count == STORY_BEATS) {
        return;
    }
    int place = story->count++;
    for (; place > 0 && story->beats[place - 1].index >= beat.index; place--) {
        story->beats[place] = story->beats[place - 1];
    }
    story->beats[place] = beat;
}

static bool is_whole(const Review *review, const Game *game) {
    const int count = review_move_count(review);
    return count > 0 && review_is_done(review) &&
           game_node(game, review_move(review, count - 1)->node)->ply == count;
}

// The beats are added in order of importance.
GameStory game_story(const Review *review, const Game *game) {
    GameStory story = {0};
    if (!is_whole(review, game)) {
        return story;
    }
    add_beat(&story, find_ending(review, game));
    Beat turn = {0};
    const bool has_turn = find_turn(review, game, &turn);
    if (has_turn) {
        add_beat(&story, turn);
    }
    Beat beat;
    if (find_praise(review, &beat)) {
        add_beat(&story, beat);
    }
    if (find_lost_win(review, game, &beat) && !(has_turn && beat.index == turn.index)) {
        add_beat(&story, beat);
    }
    const bool turned_early = has_turn && turn.index < OPENING_PLIES;
    if (!turned_early && find_opening(review, &beat)) {
        add_beat(&story, beat);
    }
    return story;
}
