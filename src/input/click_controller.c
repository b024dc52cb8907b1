#include "input/click_controller.h"

#include "rules/movegen.h"

void click_controller_clear(ClickController *controller) {
    *controller = (ClickController){
        .selected = SQUARE_NONE, .promoting = SQUARE_NONE, .is_premove = controller->is_premove};
}

Square promotion_choice_square(Square target, int index) {
    return target + (square_rank(target) == 0 ? 8 : -8) * index;
}

PieceType promotion_choice_type(int index) {
    static const PieceType TYPES[PROMOTION_CHOICES] = {QUEEN, KNIGHT, ROOK, BISHOP};
    return TYPES[index];
}

PieceType promotion_choice_at(Square target, Square square) {
    for (int i = 0; i < PROMOTION_CHOICES; i++) {
        if (square == promotion_choice_square(target, i)) {
            return promotion_choice_type(i);
        }
    }
    return TYPE_NONE;
}

void click_controller_keep_selection(ClickController *controller) {
    controller->was_selected = false;
}

static Click finish(ClickController *controller, ClickKind kind, Move move) {
    click_controller_clear(controller);
    return (Click){kind, move};
}

static bool could_ever_move(const Position *position, Square from, Square to) {
    const Color us = position_side(position);
    Bitboard reach = attacks_of(position->board[from], from, 0);
    if (position_type_at(position, from) == PAWN) {
        const Bitboard step = bitboard_forward(us, bitboard_of(from));
        reach |= step | bitboard_forward(us, step & bitboard_rank(us, 2));
    }
    return bitboard_has(reach, to) || move_between(position, from, to, QUEEN) != MOVE_NONE;
}

static Click aim_at(ClickController *controller, const Position *position, Square to) {
    const Move squares = move_make(controller->selected, to, MOVE_NORMAL);
    if (controller->is_premove) {
        return finish(controller,
                      could_ever_move(position, controller->selected, to) ? CLICK_MOVE
                                                                          : CLICK_CLEARED,
                      squares);
    }
    const Move move = move_between(position, controller->selected, to, QUEEN);
    if (move == MOVE_NONE) {
        return finish(controller, CLICK_REFUSED, squares);
    }
    if (move_promotion(move) == TYPE_NONE) {
        return finish(controller, CLICK_MOVE, move);
    }
    controller->promoting = to;
    controller->is_held = false;
    return (Click){CLICK_NEEDS_PROMOTION, move};
}

Click click_controller_promote(ClickController *controller, const Position *position,
                               PieceType type) {
    const Move move =
        controller->promoting != SQUARE_NONE
            ? move_between(position, controller->selected, controller->promoting, type)
            : MOVE_NONE;
    return finish(controller, move != MOVE_NONE ? CLICK_MOVE : CLICK_CLEARED, move);
}

Click click_controller_press(ClickController *controller, const Position *position, Square square) {
    if (controller->promoting != SQUARE_NONE) {
        return click_controller_promote(controller, position,
                                        promotion_choice_at(controller->promoting, square));
    }
    const bool has_selection = controller->selected != SQUARE_NONE;
    if (square == SQUARE_NONE) {
        return finish(controller, has_selection ? CLICK_CLEARED : CLICK_NOTHING, MOVE_NONE);
    }
    const bool is_own = bitboard_has(position->colors[position->side], square);
    if (has_selection &&
        (!is_own || move_between(position, controller->selected, square, QUEEN) != MOVE_NONE)) {
        return aim_at(controller, position, square);
    }
    if (!is_own) {
        return (Click){CLICK_NOTHING, MOVE_NONE};
    }
    controller->was_selected = controller->selected == square;
    controller->selected = square;
    controller->is_held = true;
    return (Click){CLICK_SELECTED, MOVE_NONE};
}

Click click_controller_release(ClickController *controller, const Position *position,
                               Square square) {
    if (!controller->is_held) {
        return (Click){CLICK_NOTHING, MOVE_NONE};
    }
    controller->is_held = false;
    if (square == SQUARE_NONE || (square == controller->selected && controller->was_selected)) {
        return finish(controller, CLICK_CLEARED, MOVE_NONE);
    }
    return square == controller->selected ? (Click){CLICK_NOTHING, MOVE_NONE}
                                          : aim_at(controller, position, square);
}
