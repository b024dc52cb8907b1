// The Openings tab's lists, under the choice between them.
#include "openings.h"

#include "../../widgets/prose.h"
#include "../../widgets/tabs.h"
#include "game/labels.h"

// In units.
enum { LIST_ROW = 48, COMPACT_LIST_ROW = 42, DOT_WIDTH = 18, DOT_RADIUS = 4, ROW_MARGIN = 4 };
enum { LEAST_WIDE_ROW = 480 };

static void draw_tabs(Canvas *canvas, const RepertoireView *view, Rect row) {
    const char *const labels[OPENING_LIST_COUNT] = {tr("Moves"), tr("Gaps"), tr("Games"),
                                                    tr("Names")};
    PanelTab tabs[OPENING_LIST_COUNT];
    for (OpeningList list = 0; list < OPENING_LIST_COUNT; list++) {
        tabs[list] = (PanelTab){labels[list], action_at(COMMAND_REPERTOIRE_LIST, (int)list),
                                list == view->list};
    }
    divider(canvas, row);
    tab_row(canvas, row, tabs, OPENING_LIST_COUNT);
}

static void draw_line(Canvas *canvas, const RepertoireView *view, Rect *page) {
    const Theme *theme = &canvas->theme;
    Text moves = {0};
    write_moves_to_cursor(view->line, &moves);
    if (view->opening != NULL) {
        prose(canvas, page, STYLE_STRONG, theme->text, opening_label(view->opening->name).text);
    }
    prose(canvas, page, STYLE_BODY, theme->text, text_chars(&moves));
    prose(canvas, page, STYLE_BODY, theme->dim, text_chars(&view->comment));
    take_top(canvas, page, moves.length + view->comment.length > 0 ? GAP : 0);
    text_free(&moves);
}

// A command can set the search too, so the field follows it while nobody is typing there.
static void draw_search(Canvas *canvas, const RepertoireView *view, PanelState *state, Rect *area) {
    Field *field = &state->fields[FIELD_FOR_OPENING];
    if (!hit_key_equals(canvas->focused, field_key(FIELD_FOR_OPENING)) &&
        !str_equals(text_view(&field->text), view->search.text)) {
        field_set(field, str_view(view->search.text));
    }
    field_draw_with_icon(canvas, take_top(canvas, area, button_units(canvas)), state->fields,
                         FIELD_FOR_OPENING, tr("Find an opening"), ICON_ANALYSE);
    take_top(canvas, area, GAP);
}

static void draw_row(Canvas *canvas, const OpeningRow *row, int index, Rect rect) {
    const Theme *theme = &canvas->theme;
    rect = rect_inset(list_row(canvas, rect, action_at(COMMAND_REPERTOIRE_ROW, index)), 0,
                      px(canvas, ROW_MARGIN));
    name_last_hit(canvas, "");
    const Rect dot = take_left(canvas, &rect, DOT_WIDTH);
    if (row->look == ROW_INSIDE || row->look == ROW_FAULT) {
        draw_disc(canvas, dot.x + px(canvas, DOT_RADIUS + 1), dot.y + dot.h / 2,
                  px(canvas, DOT_RADIUS), row->look == ROW_INSIDE ? theme->accent : COLOR_WARNING);
    }
    // In a narrow list the figure leaves the title its whole line.
    const bool has_detail = row->detail[0] != '\0';
    const bool is_narrow = has_detail && rect.w < px(canvas, LEAST_WIDE_ROW);
    const Rect whole = rect;
    Rect title = has_detail ? take_top_pixels(&rect, rect.h / 2) : rect;
    const int figure = draw_text(canvas, is_narrow ? rect : whole, STYLE_SMALL, theme->dim,
                                 ALIGN_RIGHT, row->figure) +
                       px(canvas, GAP);
    rect.w -= figure;
    title.w -= is_narrow ? 0 : figure;
    draw_fitted(canvas, title, row->look == ROW_OUTSIDE ? STYLE_BODY : STYLE_STRONG, theme->text,
                ALIGN_LEFT, str_view(row->title));
    if (has_detail) {
        draw_text(canvas, rect, STYLE_SMALL, theme->dim, ALIGN_LEFT, row->detail);
    }
}

void opening_lists_build(Canvas *canvas, const RepertoireView *view, PanelState *state, Rect area) {
    draw_tabs(canvas, view, take_top(canvas, &area, canvas->is_compact ? 32 : BUTTON_HEIGHT));
    take_top(canvas, &area, GAP);
    if (state->opening_list != view->subject) {
        state->opening_list = view->subject;
        state->scrolls[SCROLL_OPENING_LIST].offset = 0;
    }
    if (view->list == LIST_OF_NAMES) {
        draw_search(canvas, view, state, &area);
    }
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_OPENING_LIST, area);
    if (view->list == LIST_OF_MOVES) {
        draw_line(canvas, view, &page);
    } else if (view->list == LIST_OF_NAMES && view->rows.count > 0) {
        small_print(canvas, &page,
                    say_plural("{count} opening", "{count} openings", view->rows.count).text);
    }
    small_print(canvas, &page, view->note.text);
    take_top(canvas, &page, GAP / 2);
    int first = 0;
    int end = 0;
    const Rect top = visible_rows(canvas, &page, canvas->is_compact ? COMPACT_LIST_ROW : LIST_ROW,
                                  view->rows.count, &first, &end);
    for (int i = first; i < end; i++) {
        draw_row(canvas, &view->rows.items[i], i, (Rect){top.x, top.y + i * top.h, top.w, top.h});
    }
    scroll_end(canvas, state->scrolls, &page);
}
