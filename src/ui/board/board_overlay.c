// The overlays that put a figure on each square: a bitboard, or what each piece is worth.
#include "base/count_label.h"
#include "board.h"

static void draw_bits(Canvas *canvas, Bitboard bits) {
    FOR_EACH_SQUARE (square, ALL_SQUARES) {
        const Rect rect = frame_square_rect(canvas->frame, square);
        const bool is_set = bitboard_has(bits, square);
        const Font font = {int_max(rect.w / 5, 10), true};
        draw_fill(canvas, rect, 0,
                  is_set ? with_alpha(COLOR_SELECTION, 105) : with_alpha(COLOR_SHADE, 112));
        draw_text_in(canvas,
                     (Rect){rect.x, rect.y + rect.h / 40, rect.w - rect.w / 14, font.size * 3 / 2},
                     font, is_set ? COLOR_SHADE : COLOR_WHITE_SIDE, ALIGN_RIGHT,
                     str_view(is_set ? "1" : "0"));
    }
}

static void draw_worth(Canvas *canvas, const Position *position) {
    FOR_EACH_SQUARE (square, position_occupied(position) & ~position_type(position, KING)) {
        const Rect rect = frame_square_rect(canvas->frame, square);
        const Font font = {int_max(rect.w * 17 / 100, 9), true};
        const Phrase text = decimal_label(network_piece_worth(position, square) / 100.0, 1);
        const int width = text_width(canvas, font, str_view(text.text)) + font.size * 2 / 3;
        const Rect label = {rect.x + rect.w - width - 1, rect.y + 1, width, font.size * 4 / 3};
        draw_fill(canvas, label, font.size / 3, with_alpha(COLOR_SHADE, 215));
        draw_text_in(canvas, label, font, COLOR_PAPER, ALIGN_CENTRE, str_view(text.text));
    }
}

void board_overlay_build(Canvas *canvas, const Scene *scene, const Views *views, Square selected) {
    const Stage *stage = scene->stage;
    if (stage->overlay != OVERLAY_NONE) {
        draw_bits(canvas, overlay_bits(stage->overlay, scene_position(scene), selected));
    } else if (scene->tab == TAB_INSIDE && views->analysis.shows_worth) {
        draw_worth(canvas, scene_position(scene));
    }
}
