// Train's Openings tab: a position with what can be done there, and beside it one of four lists.
#include "openings.h"

#include "../../widgets/form.h"
#include "../../widgets/placard.h"
#include "../../widgets/small_board.h"
#include "rules/movegen.h"

// In units.
enum { USUAL_COLUMN = 400, LEAST_BOARD = 144, SIDES_WIDTH = 200, COMPACT_SIDES_WIDTH = 150 };
enum { LEAST_BOARD_FOR_COORDINATES = 280 }; // On a smaller one they would lie on the pieces.
enum { LEAST_WIDTH_FOR_SUMMARY = 820, ROOM_UNDER_BOARD = 240, COMPACT_ROOM_UNDER_BOARD = 150 };

static Phrase summary(const RepertoireView *view) {
    const RepertoireCounts *counts = &view->counts;
    if (counts->moves == 0) {
        return say("No moves yet");
    }
    Phrase words = say_plural("{count} move to know", "{count} moves to know", counts->moves);
    if (counts->due > 0) {
        phrase_add(&words, " · %s", say_plural("{count} due", "{count} due", counts->due).text);
    }
    if (counts->unseen > 0) {
        phrase_add(&words, " · %s", say_plural("{count} new", "{count} new", counts->unseen).text);
    }
    if (counts->due + counts->unseen == 0) {
        phrase_add(&words, " · %s", tr("none due"));
    }
    return words;
}

// A narrow header has icons for the files.
static void draw_file_button(Canvas *canvas, Rect *row, bool is_wide, Button item) {
    if (is_wide) {
        trailing_button(canvas, row, item);
    } else {
        item.label = NULL;
        icon_button(canvas, take_right(canvas, row, button_units(canvas)), item);
        take_right(canvas, row, GAP);
    }
}

static void draw_header(Canvas *canvas, const RepertoireView *view, Rect row) {
    const bool is_wide = row.w >= px(canvas, LEAST_WIDTH_FOR_SUMMARY);
    const bool has_work = view->counts.due + view->counts.unseen > 0;
    Button sides[2];
    for (Color side = WHITE; side <= BLACK; side++) {
        sides[side] = (Button){side_label(side), action_at(COMMAND_REPERTOIRE, (int)side),
                               side == view->side ? BUTTON_CHOSEN : BUTTON_PLAIN, ICON_NONE};
    }
    button_row(canvas, take_left(canvas, &row, is_wide ? SIDES_WIDTH : COMPACT_SIDES_WIDTH), sides,
               COUNT_OF(sides));
    take_left(canvas, &row, gap_units(canvas));
    trailing_button(canvas, &row,
                    (Button){NULL, action_of(COMMAND_REHEARSE),
                             has_work ? BUTTON_PRIMARY : BUTTON_PLAIN, ICON_NONE});
    draw_file_button(
        canvas, &row, is_wide,
        (Button){tr("Export"), action_of(COMMAND_EXPORT_REPERTOIRE), BUTTON_PLAIN, ICON_SAVE});
    draw_file_button(
        canvas, &row, is_wide,
        (Button){tr("Import"), action_of(COMMAND_IMPORT_REPERTOIRE), BUTTON_PLAIN, ICON_OPEN});
    draw_caption(canvas, row, canvas->theme.dim, str_view(summary(view).text));
}

static const OpeningRow *row_of(const RepertoireView *view, HitKey key) {
    return key.action.id == COMMAND_REPERTOIRE_ROW && key.action.argument.index < view->rows.count
               ? &view->rows.items[key.action.argument.index]
               : NULL;
}

static void draw_selection(Canvas *canvas, const RepertoireView *view, const Frame *shape) {
    enum { SELECTED_ALPHA = 110, TARGET_ALPHA = 150, DOTS_IN_A_SQUARE = 7 };
    const Position *position = game_position(view->line, game_cursor(view->line));
    draw_fill(canvas, frame_square_rect(shape, view->selected), 0,
              with_alpha(COLOR_SELECTION, SELECTED_ALPHA));
    FOR_EACH_SQUARE (target, move_targets(position, view->selected)) {
        const Rect cell = frame_square_rect(shape, target);
        if (position->board[target] != PIECE_NONE) {
            draw_fill(canvas, cell, 0, with_alpha(COLOR_SHADE, TARGET_ALPHA / 2));
        } else {
            draw_disc(canvas, cell.x + cell.w / 2, cell.y + cell.h / 2, cell.w / DOTS_IN_A_SQUARE,
                      with_alpha(COLOR_SHADE, TARGET_ALPHA));
        }
    }
}

// The row that has the pointer or the focus shows its position. But a move only lights its squares,
// as each click brings another under the pointer.
static void draw_board(Canvas *canvas, const RepertoireView *view, Rect square) {
    const GameNode *node = game_node(view->line, game_cursor(view->line));
    const OpeningRow *row = row_of(view, canvas->hovered);
    if (row == NULL && canvas->shows_focus) {
        row = row_of(view, canvas->focused);
    }
    const bool shows_row = row != NULL && (view->list != LIST_OF_MOVES || row->move == MOVE_NONE);
    const Move last = row != NULL ? row->last_move : node->move;
    small_board(canvas, square, shows_row ? row->pieces : node->position.board, view->side, last);
    const Frame shape = {.board = square, .bottom = view->side};
    if (view->selected != SQUARE_NONE && !shows_row) {
        draw_selection(canvas, view, &shape);
    }
    if (square.w >= px(canvas, LEAST_BOARD_FOR_COORDINATES)) {
        board_coordinates(canvas, square, view->side, squares_of_move(last));
    }
    FOR_EACH_SQUARE (each, ALL_SQUARES) {
        add_hit(canvas, HIT_SQUARE, action_at(COMMAND_REPERTOIRE_SQUARE, each),
                frame_square_rect(&shape, each), false);
        name_last_hit(canvas, "");
    }
}

static void draw_tools(Canvas *canvas, Rect row) {
    const Button tools[] = {button_with_icon(ICON_FIRST, COMMAND_REPERTOIRE_START),
                            button_with_icon(ICON_BACK, COMMAND_REPERTOIRE_BACK),
                            button_with_icon(ICON_NEXT, COMMAND_REPERTOIRE_FORWARD),
                            button_with_icon(ICON_COMMENT, COMMAND_COMMENT_IN_REPERTOIRE),
                            button_with_icon(ICON_DELETE, COMMAND_REMOVE_FROM_REPERTOIRE),
                            button_with_icon(ICON_UNDO, COMMAND_UNDO_IN_REPERTOIRE)};
    for (int i = 0; i < COUNT_OF(tools); i++) {
        const int gap = px(canvas, canvas->is_compact ? GAP / 2 : GAP);
        icon_button(canvas, rect_cell(row, i, COUNT_OF(tools), gap), tools[i]);
    }
}

static void draw_position(Canvas *canvas, const RepertoireView *view, PanelState *state,
                          int board_size, Rect area) {
    const Button add = {NULL, action_of(COMMAND_ADD_TO_REPERTOIRE), BUTTON_PRIMARY, ICON_ADD};
    const Button first =
        view->has_line ? button_with_icon(ICON_TRAIN, COMMAND_REHEARSE_FROM_HERE) : add;
    const Button others[] = {
        button_with_icon(ICON_PLAY, COMMAND_PLAY_OPENING),
        {tr("Open on the board"), action_of(COMMAND_OPEN_REPERTOIRE), BUTTON_PLAIN, ICON_ANALYSE}};
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_OPENING, area);
    draw_board(canvas, view,
               rect_inset(take_top_pixels(&page, board_size), (page.w - board_size) / 2, 0));
    take_top(canvas, &page, GAP);
    draw_tools(canvas, take_top(canvas, &page, canvas->is_compact ? 30 : BUTTON_HEIGHT));
    take_top(canvas, &page, GAP);
    button_row(canvas, take_top(canvas, &page, button_units(canvas)), &first, 1);
    take_top(canvas, &page, GAP);
    button_grid(canvas, &page, others, COUNT_OF(others));
    scroll_end(canvas, state->scrolls, &page);
}

void openings_tab_build(Canvas *canvas, const RepertoireView *view, PanelState *state, Rect area) {
    draw_header(canvas, view, take_top(canvas, &area, button_units(canvas)));
    take_top(canvas, &area, gap_units(canvas));
    const int widest = area.w * 2 / 5 / 8 * 8;
    // By the window's height, so that a message under the page does not change it.
    const int room = canvas->frame->window.h - area.y -
                     px(canvas, canvas->is_compact ? COMPACT_ROOM_UNDER_BOARD : ROOM_UNDER_BOARD);
    const int board_size = int_min(int_max(room, px(canvas, LEAST_BOARD)), widest) / 8 * 8;
    const int width = int_max(board_size, int_min(widest, px(canvas, USUAL_COLUMN) / 8 * 8));
    draw_position(canvas, view, state, board_size, (Rect){area.x, area.y, width, area.h});
    const int taken = width + px(canvas, canvas->is_compact ? 2 * GAP : 3 * GAP);
    opening_lists_build(canvas, view, state,
                        (Rect){area.x + taken, area.y, area.w - taken, area.h});
}
