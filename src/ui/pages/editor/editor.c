// The form beside a position that is being set up.
#include "../../widgets/prose.h"
#include "../pages.h"

enum { PIECE_TYPES = KING + 1, PIECES = 2 * PIECE_TYPES, ROOKS_IN_A_ROW = 4, KINGS_FILE = 4 };

// In units.
enum { TILE_GAP = 6, NARROWEST_TILE = 44, TALLEST_TILE = 64 };

// The panel under a board is wide and low, so there both colours share a row.
static void draw_palette(Canvas *canvas, const EditorView *view, Rect *form) {
    const int gap = px(canvas, TILE_GAP);
    const bool is_wide = rect_cell(*form, 0, PIECES, gap).w >= px(canvas, NARROWEST_TILE);
    const int columns = is_wide ? PIECES : PIECE_TYPES;
    const int height = int_min(rect_cell(*form, 0, columns, gap).w, px(canvas, TALLEST_TILE));
    Rect row = {0};
    for (int i = 0; i < PIECES; i++) {
        if (i % columns == 0) {
            row = take_top_pixels(form, height);
            take_top_pixels(form, gap);
        }
        const Piece piece = piece_make((Color)(i / PIECE_TYPES), (PieceType)(i % PIECE_TYPES));
        const Rect tile = rect_cell(row, i % columns, columns, gap);
        tile_button(canvas, tile, action_at(COMMAND_EDIT_BRUSH, piece), view->brush == piece);
        draw_piece(canvas, rect_inset(tile, gap / 2, gap / 2), piece, 255);
    }
}

static Button choice(const char *label, Action action, bool is_chosen) {
    return (Button){label, action, is_chosen ? BUTTON_CHOSEN : BUTTON_PLAIN, ICON_NONE};
}

static void draw_pair(Canvas *canvas, Rect *form, Button left, Button right) {
    button_row(canvas, take_top(canvas, form, button_units(canvas)), (Button[]){left, right}, 2);
    take_top(canvas, form, TILE_GAP);
}

static void draw_tools(Canvas *canvas, const EditorView *view, Rect *form) {
    Button eraser =
        choice(tr("Rub out"), action_at(COMMAND_EDIT_BRUSH, PIECE_NONE), view->brush == PIECE_NONE);
    eraser.icon = ICON_DELETE;
    draw_pair(canvas, form, eraser, button_with_icon(ICON_FLIP, COMMAND_FLIP));
    draw_pair(canvas, form,
              choice(tr("Empty board"), action_at(COMMAND_EDIT_RESET, RESET_TO_EMPTY), false),
              choice(tr("Usual start"), action_at(COMMAND_EDIT_RESET, RESET_TO_START), false));
    const Color side = view->setup->side;
    draw_pair(canvas, form,
              choice(tr("White to move"), action_at(COMMAND_EDIT_SIDE, WHITE), side == WHITE),
              choice(tr("Black to move"), action_at(COMMAND_EDIT_SIDE, BLACK), side == BLACK));
}

// Those that stand at home with their king.
static Bitboard rooks_at_home(const Setup *setup, Color color) {
    Bitboard kings = setup_pieces(setup, piece_make(color, KING)) & bitboard_rank(color, 0);
    Bitboard rooks = setup_pieces(setup, piece_make(color, ROOK)) & bitboard_rank(color, 0);
    if (!setup->chess960) {
        kings &= bitboard_file(KINGS_FILE);
        rooks &= FILE_A_SQUARES | FILE_H_SQUARES;
    }
    return kings != 0 ? rooks : 0;
}

static void draw_castling(Canvas *canvas, const Setup *setup, Rect *form) {
    const Bitboard rooks = rooks_at_home(setup, WHITE) | rooks_at_home(setup, BLACK);
    if (rooks == 0) {
        return;
    }
    small_print(canvas, form, tr("Rooks that may still castle"));
    Rect row = {0};
    int column = 0;
    FOR_EACH_SQUARE (rook, rooks) {
        if (column == 0) {
            take_top(canvas, form, GAP / 2);
            row = take_top(canvas, form, button_units(canvas));
        }
        const bool may = bitboard_has(setup->castling_rooks, rook);
        Button item = choice(square_name(rook), action_at(COMMAND_EDIT_CASTLING, rook), may);
        item.icon = may ? ICON_DONE : ICON_NONE;
        button_row(canvas, rect_cell(row, column, ROOKS_IN_A_ROW, px(canvas, GAP)), &item, 1);
        column = (column + 1) % ROOKS_IN_A_ROW;
    }
}

void editor_build(Canvas *canvas, const Scene *scene, const EditorView *view, PanelState *state,
                  Rect area) {
    const Button ways_out[] = {
        {tr("Play"), action_at(COMMAND_EDIT_DONE, DONE_TO_PLAY), BUTTON_PRIMARY, ICON_NONE},
        {tr("Analyse"), action_at(COMMAND_EDIT_DONE, DONE_TO_ANALYSE), BUTTON_PLAIN, ICON_NONE},
        button_for(COMMAND_EDIT_CANCEL)};
    button_rows(canvas, &area, ways_out, COUNT_OF(ways_out));
    take_bottom(canvas, &area, GAP);
    status_card_build(canvas, scene, &area);
    Rect form = scroll_begin(canvas, state->scrolls, SCROLL_COVER, area);
    linked_heading(canvas, &form, tr("Set up a position"), tr("Paste"), action_of(COMMAND_PASTE));
    draw_palette(canvas, view, &form);
    draw_tools(canvas, view, &form);
    draw_castling(canvas, view->setup, &form);
    take_top(canvas, &form, GAP / 2);
    scroll_end(canvas, state->scrolls, &form);
}
