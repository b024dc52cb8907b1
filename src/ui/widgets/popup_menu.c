#include "popup_menu.h"

// In units.
enum { PADDING = 6, SIDE = 14, ICON_COLUMN = 28, KEY_GAP = 20, LEAST_WIDTH = 180, SHADOW = 3 };

static int key_width(const Canvas *canvas, Key key) {
    if (key == KEY_NONE) {
        return 0;
    }
    return text_width(canvas, font_of(canvas, STYLE_SMALL), str_view(key_name(key).text)) +
           px(canvas, KEY_GAP);
}

static int label_width(const Canvas *canvas, const MenuRow *row) {
    return text_width(canvas, font_of(canvas, STYLE_BODY), str_view(row->label));
}

// Below the anchor if there is room, and otherwise above. It ends where a button ends, and begins
// at a point.
static Rect place_menu(const Canvas *canvas, const PopupMenu *menu) {
    const Rect anchor = menu->anchor;
    const Rect bounds = menu->bounds;
    int width = px(canvas, LEAST_WIDTH);
    for (int i = 0; i < menu->count; i++) {
        width = int_max(width, 2 * px(canvas, SIDE) + px(canvas, ICON_COLUMN) +
                                   label_width(canvas, &menu->rows[i]) +
                                   key_width(canvas, menu->rows[i].key));
    }
    width = int_min(width, bounds.w);
    const int height =
        int_min(menu->count * px(canvas, ROW_HEIGHT) + 2 * px(canvas, PADDING), bounds.h);
    const int x = anchor.w > 0 ? anchor.x + anchor.w - width : anchor.x;
    int y = anchor.y + anchor.h;
    if (y + height > bounds.y + bounds.h && anchor.y - height >= bounds.y) {
        y = anchor.y - height;
    }
    return (Rect){int_clamp(x, bounds.x, bounds.x + bounds.w - width),
                  int_clamp(y, bounds.y, bounds.y + bounds.h - height), width, height};
}

// A long label takes the key's room.
static void draw_row(Canvas *canvas, Rect rect, const MenuRow *row) {
    const Theme *theme = &canvas->theme;
    const Rect lit = rect_inset(rect, -px(canvas, GAP), 0);
    if (row->is_enabled) {
        if (add_hit(canvas, HIT_BUTTON, row->action, lit, true)) {
            draw_fill(canvas, lit, px(canvas, PADDING), theme->hover);
        }
        name_last_hit(canvas, ""); // A tooltip would hide the row above.
    }
    focus_ring(canvas, rect_inset(lit, px(canvas, 3), px(canvas, 3)), HIT_BUTTON, row->action);
    const Rgba quiet = with_alpha(theme->dim, row->is_enabled ? 255 : DISABLED_ALPHA);
    Rect icon = take_left(canvas, &rect, ICON_COLUMN);
    icon.w = px(canvas, ICON_SMALL_SIZE);
    draw_icon(canvas, icon, row->icon, icon.w, quiet);
    if (label_width(canvas, row) + key_width(canvas, row->key) <= rect.w) {
        draw_text(canvas, rect, STYLE_SMALL, quiet, ALIGN_RIGHT, key_name(row->key).text);
    }
    draw_text(canvas, rect, STYLE_BODY, row->is_enabled ? theme->text : quiet, ALIGN_LEFT,
              row->label);
}

Rect popup_menu(Canvas *canvas, const PopupMenu *menu, Scroll *scrolls, int index) {
    const Rect rect = place_menu(canvas, menu);
    const int shadow = px(canvas, SHADOW);
    cover_hits(canvas, menu->dismiss);
    add_hit(canvas, HIT_COVER, action_of(COMMAND_NONE), rect, false);
    draw_fill(canvas, rect_inset(rect, -shadow, -shadow), px(canvas, CORNER + SHADOW),
              with_alpha(COLOR_SHADE, 60));
    draw_surface(canvas, rect, canvas->theme.raised);
    draw_outline(canvas, rect, px(canvas, CORNER), hairline(canvas), canvas->theme.line);
    Rect list = scroll_begin(canvas, scrolls, index,
                             rect_inset(rect, px(canvas, SIDE), px(canvas, PADDING)));
    for (int i = 0; i < menu->count; i++) {
        draw_row(canvas, take_top(canvas, &list, ROW_HEIGHT), &menu->rows[i]);
    }
    scroll_end(canvas, scrolls, &list);
    return rect;
}
