// The three classic opponents: one fixed-depth alpha-beta search, and three ways to count.
//
// A score is always for the side to move, so the score of a move is minus the score of the position
// that it leads to. Alpha is what that side is sure of already. Beta is what the opponent can hold
// it to by choosing differently earlier: once a move reaches beta, the opponent will not come here,
// and the remaining moves need no look.
#include "choosers.h"

#include "opponents/sheet.h"
#include "rules/movegen.h"
#include "rules/outcome.h"

enum { RESIGN_BELOW = -2500, NODES_BETWEEN_CHECKS = 4096 };

// Bonuses blur the distance to a mate, so one is reported as a very large lead instead.
enum { MATING_LEAD = 30000 };

typedef struct {
    int plies;
    Score (*for_white)(const Position *position);
    int (*bonus)(Move move);
} Style;

static Score material(const Position *position) {
    static const int VALUES[] = {100, 270, 300, 500, 900};
    Score sum = 0;
    for (PieceType type = PAWN; type < KING; type++) {
        sum += VALUES[type] * (bitboard_count(position_pieces(position, WHITE, type)) -
                               bitboard_count(position_pieces(position, BLACK, type)));
    }
    return sum;
}

static Score score_sheet(const Position *position) {
    const Sheet sheet = sheet_compute(position);
    return (Score)(sheet_score(&sheet) * 100);
}

static int centre_bonus(Move move) {
    const int x = square_file(move_landing(move));
    const int y = 7 - square_rank(move_landing(move));
    return 8 - abs(4 - x) - abs(4 - y);
}

static int no_bonus(Move move) {
    (void)move;
    return 0;
}

static const Style STYLES[] = {
    [PERSONALITY_CLASSIC] = {5, material, centre_bonus},
    [PERSONALITY_MATERIAL] = {3, material, no_bonus},
    [PERSONALITY_SHEET] = {3, score_sheet, no_bonus},
};

typedef struct {
    const Style *style;
    Turn *turn;
    bool stopped;
    Move best;
} Search;

// The sooner a good move is tried, the more is cut off. Taking a big piece with a small one often
// is.
static int promise(const Search *search, const Position *position, Move move) {
    const int prize = piece_points(position_captured(position, move));
    return search->style->bonus(move) +
           (prize > 0 ? 200 * prize - 10 * piece_points(position_type_at(position, move_from(move)))
                      : 0);
}

static Move take_most_promising(const Search *search, const Position *position, MoveList *list) {
    int best = 0;
    int most = promise(search, position, list->moves[0]);
    for (int i = 1; i < list->count; i++) {
        const int value = promise(search, position, list->moves[i]);
        if (value > most) {
            best = i;
            most = value;
        }
    }
    const Move move = list->moves[best];
    list->moves[best] = list->moves[--list->count];
    return move;
}

static Score alpha_beta(Search *search, const Position *position, int ply, Score alpha,
                        Score beta) {
    Turn *turn = search->turn;
    search->stopped |=
        ++turn->nodes % NODES_BETWEEN_CHECKS == 0 && turn->hooks.should_stop(turn->hooks.context);
    if (movegen_count(position) == 0) {
        return position->checkers != 0 ? ply - SCORE_MATE : 0;
    }
    if (ply == search->style->plies) {
        return position->side == WHITE ? search->style->for_white(position)
                                       : -search->style->for_white(position);
    }
    MoveList list;
    if (ply == 0) {
        list = turn->moves;
    } else {
        movegen_all(position, &list);
    }
    while (list.count > 0 && alpha < beta && !search->stopped) {
        const Move move = take_most_promising(search, position, &list);
        const Position next = position_after(position, move);
        const int bonus = search->style->bonus(move);
        const Score score = bonus - alpha_beta(search, &next, ply + 1, bonus - beta, bonus - alpha);
        if (score > alpha && !search->stopped) {
            alpha = score;
            if (ply == 0) {
                search->best = move;
            }
        }
    }
    return alpha;
}

Choice classic_choose(Turn *turn) {
    // Shuffled, so that equal moves take turns and games differ.
    for (int i = turn->opponent->variety > 0 ? turn->moves.count - 1 : 0; i > 0; i--) {
        const int other = random_below(&turn->random, i + 1);
        const Move move = turn->moves.moves[i];
        turn->moves.moves[i] = turn->moves.moves[other];
        turn->moves.moves[other] = move;
    }
    Search search = {&STYLES[turn->opponent->personality], turn, false, turn->moves.moves[0]};
    Score score =
        alpha_beta(&search, &turn->snapshot->position, 0, -2 * SCORE_MATE, 2 * SCORE_MATE);
    const bool resigns = turn->opponent->personality == PERSONALITY_CLASSIC &&
                         score < RESIGN_BELOW && !search.stopped;
    if (search.stopped) {
        score = 0;
    } else if (score_is_mate(score)) {
        score = score > 0 ? MATING_LEAD : -MATING_LEAD;
    }
    turn->depth = search.style->plies;
    return (Choice){.move = search.best, .score = score, .sees_no_hope = resigns, .certainty = 0.7};
}
