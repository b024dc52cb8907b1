#include "exercises/endgame.h"

#include "base/message.h"
#include "rules/fen.h"

#include <assert.h>

// From so far off, a bare king cannot trap a piece before it is guarded.
enum { SAFE_DISTANCE = 3 };

Position endgame_position(const Endgame *endgame) {
    Position position;
    const bool is_legal = fen_parse(str_view(endgame->fen), false, &position, NULL);
    assert(is_legal);
    (void)is_legal;
    return position;
}

static Setup empty_like(const Position *position) {
    Setup setup = setup_empty();
    setup.side = position_side(position);
    return setup;
}

static bool try_files(const Position *model, Random *random, Position *out) {
    const int shift = random_below(random, 9) - 4;
    Setup setup = empty_like(model);
    FOR_EACH_SQUARE (square, position_occupied(model)) {
        const int file = square_file(square) + shift;
        if (file < 1 || file > 6) {
            return false;
        }
        setup.board[square + shift] = model->board[square];
    }
    return position_from_setup(&setup, out, NULL);
}

// The bare king stands in the centre. Each other man keeps the colour of its square, for the
// bishops' sake.
static bool try_places(const Position *model, Random *random, Position *out) {
    const Color strong = position_side(model);
    const int file = 3 + random_below(random, 2);
    const Square bare = square_at(file, 3 + random_below(random, 2));
    Setup setup = empty_like(model);
    setup.board[bare] = (uint8_t)piece_make(color_other(strong), KING);
    FOR_EACH_SQUARE (from, model->colors[strong]) {
        const Square to = random_below(random, 64);
        if (setup.board[to] != PIECE_NONE || square_distance(to, bare) < SAFE_DISTANCE ||
            bitboard_has(DARK_SQUARES, to) != bitboard_has(DARK_SQUARES, from)) {
            return false;
        }
        setup.board[to] = model->board[from];
    }
    return position_from_setup(&setup, out, NULL);
}

static Position turned(const Position *model, bool is_mirrored, bool swaps_colors) {
    Setup setup = empty_like(model);
    if (swaps_colors) {
        setup.side = color_other(setup.side);
    }
    FOR_EACH_SQUARE (from, position_occupied(model)) {
        const Square to = from ^ (is_mirrored ? 7 : 0) ^ (swaps_colors ? 56 : 0);
        setup.board[to] = (uint8_t)(model->board[from] ^ swaps_colors);
    }
    Position position;
    position_from_setup(&setup, &position, NULL);
    return position;
}

Position endgame_varied_position(const Endgame *endgame, Random *random) {
    const Position model = endgame_position(endgame);
    Position position = model;
    for (bool is_found = endgame->variety == VARY_SIDES; !is_found;) {
        is_found = endgame->variety == VARY_FILES ? try_files(&model, random, &position)
                                                  : try_places(&model, random, &position);
    }
    const int turn = random_below(random, 4);
    return turned(&position, turn % 2 == 1, turn / 2 == 1);
}

Phrase endgame_goal_label(const Endgame *endgame) {
    static const char *const LABELS[] = {[GOAL_MATE] = N_("Give checkmate"),
                                         [GOAL_WIN] = N_("Play and win"),
                                         [GOAL_DRAW] = N_("Hold the draw")};
    return say(LABELS[endgame->goal]);
}
