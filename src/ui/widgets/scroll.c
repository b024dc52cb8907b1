#include "scroll.h"

enum { ENDLESS = 1 << 30 };

// In units.
enum { TRACK_GAP = 2, TRACK_WIDTH = 11, THUMB_INDENT = 4, THUMB_WIDTH = 4, LEAST_THUMB = 24 };

void scroll_clamp(Scroll *scroll) {
    scroll->offset = int_clamp(scroll->offset, 0, scroll->content - scroll->view.h);
}

Rect scroll_begin(Canvas *canvas, Scroll *scrolls, int index, Rect view) {
    view.h = int_max(view.h, 0);
    scrolls[index].view = view;
    canvas->scroll = index;
    canvas->clip = rect_inset(view, -px(canvas, GAP), 0);
    add_hit(canvas, HIT_SCROLL, action_at(COMMAND_NONE, index), view, false);
    return (Rect){view.x, view.y - scrolls[index].offset, view.w, ENDLESS};
}

static void draw_scrollbar(Canvas *canvas, const Scroll *scroll) {
    const Rect view = scroll->view;
    const Rect track = {view.x + view.w + px(canvas, TRACK_GAP), view.y, px(canvas, TRACK_WIDTH),
                        view.h};
    const int length =
        int_min(int_max((int)((int64_t)view.h * view.h / scroll->content), px(canvas, LEAST_THUMB)),
                view.h);
    const int top = (int)((int64_t)(view.h - length) * scroll->offset / (scroll->content - view.h));
    const Rect thumb = {track.x + px(canvas, THUMB_INDENT), track.y + top, px(canvas, THUMB_WIDTH),
                        length};
    const bool is_hovered =
        add_hit(canvas, HIT_SCROLLBAR, action_at(COMMAND_NONE, canvas->scroll), track, false);
    draw_fill(canvas, thumb, px(canvas, THUMB_WIDTH / 2),
              with_alpha(canvas->theme.dim, is_hovered ? 255 : 130));
}

void scroll_end(Canvas *canvas, Scroll *scrolls, const Rect *area) {
    Scroll *scroll = &scrolls[canvas->scroll];
    scroll->content = ENDLESS - area->h;
    scroll_clamp(scroll);
    canvas->clip = canvas->frame->window;
    if (scroll->content > scroll->view.h && scroll->view.h > 0) {
        draw_scrollbar(canvas, scroll);
    }
    canvas->scroll = -1;
}

void scroll_reveal(Scroll *scroll, Rect rect) {
    const int margin = int_min(rect.h / 2, (scroll->view.h - rect.h) / 2);
    scroll->offset += int_max(rect.y + rect.h + margin - scroll->view.y - scroll->view.h, 0) +
                      int_min(rect.y - margin - scroll->view.y, 0);
}

Rect visible_rows(const Canvas *canvas, Rect *page, int units, int count, int *first, int *end) {
    const int height = px(canvas, units);
    count = int_min(count, page->h / height);
    *first = int_max((canvas->clip.y - page->y) / height - 1, 0);
    *end = int_min(*first + canvas->clip.h / height + 4, count);
    const Rect all = take_top_pixels(page, height * count);
    return (Rect){all.x, all.y, all.w, height};
}
