// Train, while no exercise is on its board.
#include "tabs.h"

#include "../../widgets/tabs.h"

enum { WIDEST_COLUMN = 680 };

static void draw_tabs(Canvas *canvas, TrainTab open, Rect row) {
    static const char *const LABELS[TRAIN_TAB_COUNT] = {N_("Today"), N_("Puzzles"), N_("Mistakes"),
                                                        N_("Openings")};
    PanelTab tabs[TRAIN_TAB_COUNT];
    for (TrainTab tab = 0; tab < TRAIN_TAB_COUNT; tab++) {
        tabs[tab] =
            (PanelTab){tr(LABELS[tab]), action_at(COMMAND_TRAIN_TAB, (int)tab), tab == open};
    }
    divider(canvas, row);
    tab_row(canvas, rect_inset(row, px(canvas, canvas->is_compact ? 12 : 20), 0), tabs,
            TRAIN_TAB_COUNT);
}

void train_build(Canvas *canvas, const Scene *scene, const Views *views, PanelState *state,
                 Rect area) {
    const TrainView *view = &views->train;
    draw_surface(canvas, area, canvas->theme.panel);
    draw_tabs(canvas, view->tab, take_top(canvas, &area, canvas->is_compact ? 42 : 52));
    area =
        rect_inset(area, px(canvas, canvas->is_compact ? 12 : 20), px(canvas, gap_units(canvas)));
    if (view->tab == TRAIN_OPENINGS) {
        openings_tab_build(canvas, views->repertoire, state, area);
        return;
    }
    queued_games_build(canvas, scene, &area);
    area = rect_inset(area, int_max(area.w - px(canvas, WIDEST_COLUMN), 0) / 2, 0);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_TRAIN + (int)view->tab, area);
    if (view->tab == TRAIN_TODAY) {
        today_tab_build(canvas, view, &page);
    } else if (view->tab == TRAIN_PUZZLES) {
        puzzles_tab_build(canvas, &views->puzzles, &page);
    } else {
        mistakes_tab_build(canvas, scene, view, &page, area.h);
    }
    scroll_end(canvas, state->scrolls, &page);
}
