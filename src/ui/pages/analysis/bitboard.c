// The bitboard that lies over the board, as a number.
#include "analysis.h"

#include "rules/describe.h"

#include <inttypes.h>

// Kept free, so that nothing jumps as the pointer crosses the board.
enum { POINTER_LINES = 2 };

static void draw_number(Canvas *canvas, Bitboard bits, Rect box) {
    const Style style = canvas->is_compact ? STYLE_STRONG : STYLE_HEADING;
    Rect inside = rect_inset(box, px(canvas, canvas->is_compact ? 10 : 16), 0);
    draw_surface(canvas, box, canvas->theme.background);
    // Drawn apart, or the font would turn the x between digits into a multiplication sign.
    const int prefix = draw_text(canvas, inside, style, canvas->theme.bits, ALIGN_LEFT, "0x");
    take_left_pixels(&inside, prefix);
    draw_text(canvas, inside, style, canvas->theme.bits, ALIGN_LEFT,
              phrase("%016" PRIX64, bits).text);
}

static Phrase describe_pointer(const Canvas *canvas, Bitboard bits, bool needs_piece) {
    const Square square = frame_square_at(canvas->frame, canvas->pointer_x, canvas->pointer_y);
    if (square != SQUARE_NONE) {
        return say("{square} is bit {bit}, which is {value}. The pointer is at pixel {x}, {y}.",
                   part_square("square", square), part_number("bit", square),
                   part_number("value", bitboard_has(bits, square)),
                   part_number("x", canvas->pointer_x), part_number("y", canvas->pointer_y));
    }
    if (needs_piece) {
        return say("Click a piece to see its moves.");
    }
    return say("Point at a square. Bit 0 is a1, bit 63 is h8.");
}

static void draw_steps(Canvas *canvas, Rect row) {
    const Button buttons[] = {
        {tr_in("bitboard", "Previous"), action_of(COMMAND_PREVIOUS_OVERLAY), BUTTON_PLAIN,
         ICON_BACK},
        {tr_in("bitboard", "Next"), action_of(COMMAND_NEXT_OVERLAY), BUTTON_PLAIN, ICON_NEXT},
        button_with_icon(ICON_CLOSE, COMMAND_CLOSE)};
    button_row(canvas, row, buttons, COUNT_OF(buttons));
}

void bitboard_section_build(Canvas *canvas, const Scene *scene, Square selected, Rect *area) {
    const int overlay = scene->stage->overlay;
    if (overlay == OVERLAY_NONE) {
        linked_heading(canvas, area, tr("Bitboards"), tr("Show them (Tab)"),
                       action_of(COMMAND_NEXT_OVERLAY));
        small_print(canvas, area,
                    tr("Luft keeps the board in numbers that have one bit for each square."));
        return;
    }
    const Bitboard bits = overlay_bits(overlay, scene_position(scene), selected);
    take_top(canvas, area, GAP / 2);
    draw_steps(canvas, take_top(canvas, area, ROW_HEIGHT));
    take_top(canvas, area, GAP);
    prose(canvas, area, canvas->is_compact ? STYLE_STRONG : STYLE_HEADING, canvas->theme.text,
          overlay_name(overlay));
    take_top(canvas, area, GAP / 2);
    draw_number(canvas, bits, take_top(canvas, area, canvas->is_compact ? 40 : 52));
    take_top(canvas, area, GAP / 2);
    small_print(
        canvas, area,
        say_plural("{count} bit is set.", "{count} bits are set.", bitboard_count(bits)).text);
    const int least_y = area->y + POINTER_LINES * prose_line_height(canvas, STYLE_SMALL);
    small_print(
        canvas, area,
        describe_pointer(canvas, bits, overlay == OVERLAY_MOVES && selected == SQUARE_NONE).text);
    take_top_pixels(area, int_max(least_y - area->y, 0));
}
