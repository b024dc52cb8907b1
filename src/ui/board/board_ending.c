// How a game ended, drawn over the pieces: a badge on each king, and why one of them cannot move.
#include "board.h"

#include "rules/outcome.h"

// As percentages of a square, and of a badge.
enum { CROSS_SIZE = 56, SMALL_CROSS_SIZE = 34, BADGE_ICON_SIZE = 70 };

static void badge_king(Canvas *canvas, const Position *position, Color color, Icon icon,
                       Rgba fill) {
    const Rect rect = board_badge(canvas, position_king(position, color), fill);
    draw_icon(canvas, rect, icon, rect.w * BADGE_ICON_SIZE / 100, COLOR_SHADE);
}

// The side to move has no legal move, so every square beside its king that it does not fill itself
// is covered. A guarded piece there keeps its place, with a small cross in the corner.
static void cross_out_escapes(Canvas *canvas, const Position *position) {
    const Color side = position_side(position);
    FOR_EACH_SQUARE (square,
                     attacks_king(position_king(position, side)) & ~position->colors[side]) {
        Rect rect = frame_square_rect(canvas->frame, square);
        int size = rect.w * CROSS_SIZE / 100;
        if (position->board[square] != PIECE_NONE) {
            size = rect.w * SMALL_CROSS_SIZE / 100;
            rect = (Rect){rect.x + rect.w - size, rect.y, size, size};
        }
        draw_icon(canvas, rect, ICON_CROSS, size, COLOR_NO_ESCAPE);
    }
}

// RESULT_NONE unless the game's last position is on the board.
static Result recorded_result(const Scene *scene, const Views *views) {
    const Game *game = scene->board.game;
    const NodeId node = scene->board.node;
    if (game != scene->listed.game) {
        return RESULT_NONE;
    }
    const bool is_last =
        views->play.live != NULL
            ? node == game_cursor(game)
            : game_node(game, node)->first_child == NODE_NONE && game_is_main_line(game, node);
    return is_last ? game_result(game) : RESULT_NONE;
}

static void draw_result(Canvas *canvas, const Position *position, Result result) {
    if (result == RESULT_DRAW) {
        badge_king(canvas, position, WHITE, ICON_DRAW, COLOR_WHITE_SIDE);
        badge_king(canvas, position, BLACK, ICON_DRAW, COLOR_WHITE_SIDE);
    } else if (result != RESULT_NONE) {
        badge_king(canvas, position, result == RESULT_WHITE_WINS ? WHITE : BLACK, ICON_CROWN,
                   COLOR_WINNER);
    }
}

static void draw_checkmate(Canvas *canvas, const Position *position) {
    const Color loser = position_side(position);
    FOR_EACH_SQUARE (checker, position->checkers) {
        board_arrow(canvas, checker, position_king(position, loser), COLOR_CHECK, false);
    }
    cross_out_escapes(canvas, position);
    badge_king(canvas, position, loser, ICON_MATE, COLOR_CHECK);
    draw_result(canvas, position, result_win_for(color_other(loser)));
}

void board_ending_build(Canvas *canvas, const Scene *scene, const Views *views) {
    const Position *position = scene_position(scene);
    const Status status = outcome_status(position, 1);
    if (status == STATUS_CHECKMATE) {
        draw_checkmate(canvas, position);
        return;
    }
    if (status == STATUS_STALEMATE) {
        cross_out_escapes(canvas, position);
        draw_result(canvas, position, RESULT_DRAW);
        return;
    }
    const Result result = recorded_result(scene, views);
    draw_result(canvas, position, result);
    if (views->play.live != NULL && (result == RESULT_WHITE_WINS || result == RESULT_BLACK_WINS)) {
        badge_king(canvas, position, result == RESULT_WHITE_WINS ? BLACK : WHITE,
                   views->play.live->ending == ENDING_TIME ? ICON_CLOCK : ICON_RESIGN, COLOR_CHECK);
    }
}
