#include "../pages.h"

#include "rules/describe.h"

static void draw_palette(Canvas *canvas, const EditorView *view, Rect *form) {
    const int gap = px(canvas, 6);
    for (Color color = WHITE; color <= BLACK; color++) {
        const Rect row = take_top_pixels(form, int_min((form->w - 5 * gap) / 6, px(canvas, 64)));
        for (PieceType type = PAWN; type <= KING; type++) {
            const Piece piece = piece_make(color, type);
            const Rect tile = rect_cell(row, (int)type, 6, gap);
            tile_button(canvas, tile, action_at(COMMAND_EDIT_BRUSH, piece), view->brush == piece);
            draw_piece(canvas, rect_inset(tile, gap / 2, gap / 2), piece, 255);
        }
        take_top_pixels(form, gap);
    }
}

// One button for each rook that stands at home with its king.
static void draw_castling(Canvas *canvas, const Setup *setup, Rect *form) {
    Bitboard rooks = 0;
    for (Color color = WHITE; color <= BLACK; color++) {
        const Bitboard home = bitboard_rank(color, 0);
        const Bitboard king = setup_pieces(setup, piece_make(color, KING)) & home &
                              (setup->chess960 ? ALL_SQUARES : bitboard_file(4));
        rooks |= king != 0 ? setup_pieces(setup, piece_make(color, ROOK)) & home &
                                 (setup->chess960 ? ALL_SQUARES : FILE_A_SQUARES | FILE_H_SQUARES)
                           : 0;
    }
    if (rooks == 0) {
        return;
    }
    draw_text(canvas, take_top(canvas, form, 30), STYLE_BODY, canvas->theme.dim, ALIGN_LEFT,
              "May castle with the rook on");
    const Rect row = take_top(canvas, form, button_units(canvas));
    int index = 0;
    FOR_EACH_SQUARE (rook, rooks) {
        const bool may = bitboard_has(setup->castling_rooks, rook);
        button(canvas, rect_cell(row, index++, int_max(bitboard_count(rooks), 4), px(canvas, GAP)),
               phrase("%s%s", may ? "✓ " : "", square_name(rook)).text,
               action_at(COMMAND_EDIT_CASTLING, rook), may ? BUTTON_CHOSEN : BUTTON_PLAIN);
    }
}

void editor_build(Canvas *canvas, const Scene *scene, const EditorView *view, PanelState *state,
                  Rect area) {

    const int gap = px(canvas, GAP);
    const Rect done = take_bottom(canvas, &area, button_units(canvas));
    take_bottom(canvas, &area, gap_units(canvas));
    status_card_build(canvas, scene, &area);
    Rect form = scroll_begin(canvas, state->scrolls, SCROLL_COVER, area);
    heading(canvas, &form, "Set up a position", "Ctrl+V pastes a FEN");
    draw_palette(canvas, view, &form);
    Rect row = take_top(canvas, &form, button_units(canvas));
    button_row(canvas, row,
               (Button[]){{"Rub out", action_at(COMMAND_EDIT_BRUSH, PIECE_NONE),
                           view->brush == PIECE_NONE ? BUTTON_CHOSEN : BUTTON_PLAIN, ICON_NONE},
                          {"Empty board", action_at(COMMAND_EDIT_RESET, RESET_TO_EMPTY),
                           BUTTON_PLAIN, ICON_NONE},
                          {"Usual start", action_at(COMMAND_EDIT_RESET, RESET_TO_START),
                           BUTTON_PLAIN, ICON_NONE}},
               3);
    take_top(canvas, &form, gap_units(canvas));
    row = take_top(canvas, &form, button_units(canvas));
    for (Color color = WHITE; color <= BLACK; color++) {
        button(canvas, rect_cell(row, (int)color, 2, gap),
               phrase("%s to move", color_name(color)).text,
               action_at(COMMAND_EDIT_SIDE, (int)color),
               view->setup->side == color ? BUTTON_CHOSEN : BUTTON_PLAIN);
    }
    draw_castling(canvas, view->setup, &form);
    take_top(canvas, &form, 4);
    scroll_end(canvas, state->scrolls, &form);
    button_row(
        canvas, done,
        (Button[]){
            {"Play", action_at(COMMAND_EDIT_DONE, DONE_TO_PLAY), BUTTON_PRIMARY, ICON_NONE},
            {"Analyse", action_at(COMMAND_EDIT_DONE, DONE_TO_ANALYSE), BUTTON_PLAIN, ICON_NONE},
            {"Cancel", action_of(COMMAND_EDIT_CANCEL), BUTTON_PLAIN, ICON_NONE}},
        3);
}
