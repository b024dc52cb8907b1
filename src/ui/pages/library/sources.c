// My games, the databases and the files, and the ways to more.
#include "parts.h"

#include "../../widgets/form.h"
#include "../../widgets/placard.h"

// In units.
enum {
    TITLE_HEIGHT = 42,
    SOURCE_HEIGHT = 38,
    RECENT_HEIGHT = 28,
    PADDING = 10,
    MARK_WIDTH = 3,
    WIDEST_PICKER = 260
};

static Phrase count_of(const LibraryView *view, const LibrarySource *source) {
    if (source->is_importing && view->report->progress >= 0) {
        return percent_label((int)(view->report->progress * 100));
    }
    return source->games >= 0 && !source->is_importing ? count_label(source->games) : (Phrase){0};
}

// A name that is cut short is whole in its tooltip.
static void draw_source(Canvas *canvas, const LibraryView *view, const LibrarySource *source,
                        Rect row) {
    const Theme *theme = &canvas->theme;
    const bool is_listed =
        source->is_listed && view->pane != PANE_IMPORT && view->pane != PANE_ONLINE;
    const Style style = source->is_recent ? STYLE_BODY : STYLE_MOVE;
    if (add_hit(canvas, HIT_BUTTON, source->action, row, true) || is_listed) {
        draw_fill(canvas, row, px(canvas, CORNER - 1), is_listed ? theme->hover : theme->raised);
    }
    if (is_listed) {
        const int height = row.h / 2;
        draw_fill(canvas,
                  (Rect){row.x, row.y + (row.h - height) / 2, px(canvas, MARK_WIDTH), height},
                  px(canvas, MARK_WIDTH), theme->accent);
    }
    focus_ring(canvas, rect_inset(row, px(canvas, 3), px(canvas, 3)), HIT_BUTTON, source->action);
    Rect inside = rect_inset(row, px(canvas, PADDING), 0);
    inside.w -= draw_text(canvas, inside, STYLE_SMALL, theme->dim, ALIGN_RIGHT,
                          count_of(view, source).text) +
                px(canvas, GAP / 2);
    const StrView name = str_view(source->name.text);
    if (text_width(canvas, font_of(canvas, style), name) > inside.w) {
        name_last_hit(canvas, source->name.text);
    }
    draw_fitted(canvas, inside, style, theme->text, ALIGN_LEFT, name);
}

static void draw_ways_to_add(Canvas *canvas, Rect *page) {
    const Button import = button_with_icon(ICON_ADD, COMMAND_IMPORT);
    const Button others[] = {button_for(COMMAND_ONLINE_GAMES), button_for(COMMAND_OPEN),
                             button_for(COMMAND_NEW_DATABASE)};
    take_top(canvas, page, 14);
    page_button(canvas, take_top(canvas, page, button_units(canvas)), import);
    take_top(canvas, page, GAP);
    for (int i = 0; i < COUNT_OF(others); i++) {
        const Rect row = take_top(canvas, page, RECENT_HEIGHT + 2);
        if (add_hit(canvas, HIT_BUTTON, others[i].action, row, true)) {
            draw_fill(canvas, row, px(canvas, CORNER - 1), canvas->theme.raised);
        }
        focus_ring(canvas, rect_inset(row, px(canvas, 3), px(canvas, 3)), HIT_BUTTON,
                   others[i].action);
        draw_caption(canvas, rect_inset(row, px(canvas, PADDING), 0), canvas->theme.accent,
                     str_view(command_label(others[i].action.id)));
    }
}

void source_column_build(Canvas *canvas, const LibraryView *view, PanelState *state, Rect area) {
    const LibrarySources *sources = view->sources;
    draw_fitted(canvas, take_top(canvas, &area, TITLE_HEIGHT), STYLE_FIGURE, canvas->theme.text,
                ALIGN_LEFT, str_view(tr("Library")));
    take_top(canvas, &area, 12);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_SOURCES, area);
    int next = 0;
    for (; next < sources->count && !sources->items[next].is_recent; next++) {
        draw_source(canvas, view, &sources->items[next], take_top(canvas, &page, SOURCE_HEIGHT));
    }
    draw_ways_to_add(canvas, &page);
    if (next < sources->count) {
        take_top(canvas, &page, 2 * GAP);
        draw_fitted(canvas,
                    rect_inset(take_top(canvas, &page, RECENT_HEIGHT), px(canvas, PADDING), 0),
                    STYLE_SMALL, canvas->theme.dim, ALIGN_LEFT, str_view(tr("Recent files")));
    }
    for (; next < sources->count; next++) {
        draw_source(canvas, view, &sources->items[next], take_top(canvas, &page, RECENT_HEIGHT));
    }
    scroll_end(canvas, state->scrolls, &page);
}

void source_bar_build(Canvas *canvas, const LibraryView *view, Rect row) {
    const Theme *theme = &canvas->theme;
    const Action action = action_menu(MENU_OF_SOURCES);
    const char *name = tr("Library");
    for (int i = 0; i < view->sources->count; i++) {
        if (view->sources->items[i].is_listed) {
            name = view->sources->items[i].name.text;
        }
    }
    trailing_page_button(canvas, &row, button_with_icon(ICON_ADD, COMMAND_IMPORT));
    row.w = int_min(row.w, px(canvas, WIDEST_PICKER));
    draw_surface(canvas, row,
                 add_hit(canvas, HIT_BUTTON, action, row, true) ? theme->hover : theme->panel);
    name_last_hit(canvas, tr("Choose a database or a file"));
    focus_ring(canvas, row, HIT_BUTTON, action);
    row = rect_inset(row, px(canvas, 12), 0);
    draw_arrowhead(canvas, take_right(canvas, &row, 2 * ARROWHEAD_WIDTH), true, theme->dim);
    draw_fitted(canvas, row, STYLE_STRONG, theme->text, ALIGN_LEFT, str_view(name));
}
