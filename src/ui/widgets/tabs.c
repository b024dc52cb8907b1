#include "tabs.h"

#include "widgets.h"

// In units.
enum { LEAST_TAB_GAP = 8, WIDEST_TAB_GAP = 24, SMALLEST_TEXT = 10, UNDERLINE = 3 };

// As if it were open, so that opening a tab moves no other.
static int tab_width(const Canvas *canvas, const PanelTab *tab, int size) {
    return text_width(canvas, (Font){size, true}, str_view(tab->label));
}

static int total_width(const Canvas *canvas, const PanelTab *tabs, int count, int size) {
    int total = 0;
    for (int i = 0; i < count; i++) {
        total += tab_width(canvas, &tabs[i], size);
    }
    return total;
}

// Its region takes in half of the gap on each side, but ends at `limit`.
static void draw_tab(Canvas *canvas, Rect rect, const PanelTab *tab, int size, int gap, int limit) {
    const Theme *theme = &canvas->theme;
    Rect region = rect_inset(rect, -gap / 2, 0);
    region.w = int_min(region.w, limit - region.x);
    const bool is_hovered = add_hit(canvas, HIT_BUTTON, tab->action, region, true);
    draw_text_in(canvas, rect, (Font){size, tab->is_open},
                 tab->is_open || is_hovered ? theme->text : theme->dim, ALIGN_CENTRE,
                 str_view(tab->label));
    focus_ring(canvas, rect_inset(rect, -px(canvas, 3), px(canvas, 10)), HIT_BUTTON, tab->action);
    if (tab->is_open) {
        draw_fill(canvas, take_bottom(canvas, &rect, UNDERLINE), px(canvas, 1), theme->accent);
    }
}

bool tab_row_fits(const Canvas *canvas, int width, const PanelTab *tabs, int count) {
    return total_width(canvas, tabs, count, px(canvas, SMALLEST_TEXT)) <=
           width - (count - 1) * px(canvas, LEAST_TAB_GAP);
}

void tab_row(Canvas *canvas, Rect row, const PanelTab *tabs, int count) {
    const int room = row.w - (count - 1) * px(canvas, LEAST_TAB_GAP);
    int size = font_of(canvas, canvas->is_compact ? STYLE_BODY : STYLE_MOVE).size;
    while (size > px(canvas, SMALLEST_TEXT) && total_width(canvas, tabs, count, size) > room) {
        size--;
    }
    const int total = total_width(canvas, tabs, count, size);
    const int gap = int_clamp((row.w - total) / int_max(count - 1, 1), px(canvas, LEAST_TAB_GAP),
                              px(canvas, WIDEST_TAB_GAP));
    const int limit = row.x + row.w + px(canvas, LEAST_TAB_GAP) / 2;
    for (int i = 0; i < count; i++) {
        row.w = tab_width(canvas, &tabs[i], size);
        if (total > room) {
            row.w = row.w * room / int_max(total, 1);
        }
        draw_tab(canvas, row, &tabs[i], size, gap, limit);
        row.x += row.w + gap;
    }
}
