#include "placard.h"

// In units.
enum { WIDEST_PLACARD = 460, TITLE_HEIGHT = 44, LABEL_MARGINS = 32 };

static int width_for(const Canvas *canvas, const Button *item) {
    return text_width(canvas, font_of(canvas, STYLE_STRONG), str_view(button_label(item))) +
           px(canvas, LABEL_MARGINS + (item->icon != ICON_NONE ? ICON_SMALL_SIZE : 0));
}

void trailing_button(Canvas *canvas, Rect *row, Button item) {
    const int width = int_min(width_for(canvas, &item), row->w / 2);
    button_row(canvas, take_right_pixels(row, width), &item, 1);
    take_right(canvas, row, GAP);
}

void trailing_page_button(Canvas *canvas, Rect *row, Button item) {
    const Rgba raised = canvas->theme.raised;
    canvas->theme.raised = canvas->theme.panel;
    trailing_button(canvas, row, item);
    canvas->theme.raised = raised;
}

void page_button(Canvas *canvas, Rect rect, Button item) {
    const Rgba raised = canvas->theme.raised;
    canvas->theme.raised = canvas->theme.panel;
    button_row(canvas, rect, &item, 1);
    canvas->theme.raised = raised;
}

static void draw_buttons(Canvas *canvas, Rect row, const Placard *placard) {
    int widest = 0;
    for (int i = 0; i < placard->button_count; i++) {
        widest = int_max(widest, width_for(canvas, &placard->buttons[i]) + px(canvas, 3 * GAP));
    }
    const int spare = int_max(row.w - widest * placard->button_count, 0);
    button_row(canvas, rect_inset(row, spare / 2, 0), placard->buttons, placard->button_count);
}

void placard_build(Canvas *canvas, Rect *page, int view_height, const Placard *placard) {
    const int margin = int_max(page->w - px(canvas, WIDEST_PLACARD), 0) / 2;
    const int button_room = placard->button_count > 0 ? 2 * GAP + button_units(canvas) : 0;
    const int height = px(canvas, ICON_LARGE_SIZE + GAP + TITLE_HEIGHT + button_room) +
                       paragraph_height(canvas, page->w - 2 * margin, str_view(placard->body));
    take_top_pixels(page, int_max(view_height - height, 0) * 2 / 5);
    Rect area = rect_inset(take_top_pixels(page, height), margin, 0);
    draw_icon(canvas, take_top(canvas, &area, ICON_LARGE_SIZE), placard->icon,
              px(canvas, ICON_LARGE_SIZE), canvas->theme.accent);
    take_top(canvas, &area, GAP);
    draw_fitted(canvas, rect_inset(take_top(canvas, &area, TITLE_HEIGHT), -margin, 0), STYLE_FIGURE,
                canvas->theme.text, ALIGN_CENTRE, str_view(placard->title));
    draw_wrapped(canvas, &area, font_of(canvas, STYLE_BODY), px(canvas, LINE_HEIGHT),
                 canvas->theme.dim, ALIGN_CENTRE, str_view(placard->body));
    if (placard->button_count > 0) {
        draw_buttons(canvas, take_bottom(canvas, &area, button_units(canvas)), placard);
    }
}
