// The menu and the list of keys, both straight from the command table.
#include "panels.h"

static void draw_entry(Canvas *canvas, Rect row, const char *label, const char *key,
                       bool is_enabled) {
    row.w -=
        draw_text(canvas, row, STYLE_SMALL, canvas->theme.dim, ALIGN_RIGHT, key) + px(canvas, 6);
    draw_text(canvas, row, STYLE_BODY,
              is_enabled ? canvas->theme.text : with_alpha(canvas->theme.dim, 140), ALIGN_LEFT,
              label);
}

static void draw_key(Canvas *canvas, Rect *page, const char *key, const char *help) {
    Rect text = *page;
    const Rect left = take_left(canvas, &text, canvas->is_compact ? 96 : 112);
    draw_text_in(canvas, (Rect){left.x, left.y, left.w, px(canvas, LINE_HEIGHT)},
                 (Font){px(canvas, 13), true}, canvas->theme.text, ALIGN_LEFT, str_view(key));
    paragraph(canvas, &text, canvas->theme.dim, help);
    take_top_pixels(page, text.y - page->y + px(canvas, 3));
}

static void draw_group(Canvas *canvas, const Scene *scene, CommandGroup group, Rect *page) {
    const int columns = canvas->is_compact ? 1 : 2;
    Rect row = {0};
    int placed = 0;
    heading(canvas, page, command_group_name(group), "");
    for (CommandId id = 1; id < COMMAND_COUNT; id++) {
        const CommandInfo *info = command_info(id);
        const bool is_in_menu =
            id != COMMAND_NEW && id != COMMAND_SETTINGS && id != COMMAND_HELP &&
            id != COMMAND_MENU && id != COMMAND_CLOSE && id != COMMAND_PAGE && id != COMMAND_TYPE &&
            (id < COMMAND_FIRST || id > COMMAND_PREVIOUS_VARIATION) && id != COMMAND_NEXT_CARD &&
            id != COMMAND_SHOW_ANSWER && id != COMMAND_PLAY_BEST && id != COMMAND_PREVIOUS_OVERLAY;
        if (info->group != group) {
            continue;
        }
        if (scene->view->page == PAGE_HELP && info->key != KEY_NONE) {
            draw_key(canvas, page, key_name(info->key).text, info->help);
        } else if (scene->view->page == PAGE_MENU && is_in_menu) {
            row = placed % columns == 0 ? take_top(canvas, page, 28) : row;
            draw_entry(canvas,
                       list_row(canvas, rect_cell(row, placed++ % columns, columns, px(canvas, 20)),
                                action_for(id, 0)),
                       info->label, key_name(info->key).text, scene->enabled[id]);
        }
    }
    take_top(canvas, page, 4);
}

void menu_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    static const CommandGroup ORDER[] = {GROUP_GAME, GROUP_FILES, GROUP_COACH, GROUP_VIEW,
                                         GROUP_MOVES};
    Rect page = scroll_begin(canvas, state->scrolls, (int)scene->view->page, area);
    if (scene->view->page == PAGE_MENU) {
        take_top(canvas, &page, 4);
        button_row(canvas, take_top(canvas, &page, button_units(canvas)),
                   (Button[]){button_for(COMMAND_NEW), button_for(COMMAND_SETTINGS),
                              button_for(COMMAND_HELP)},
                   3);
        take_top(canvas, &page, 4);
    } else {
        heading(canvas, &page, "Everywhere", "Esc closes this");
        draw_key(canvas, &page, "F6", "Move the focus through the panel; Enter presses");
        draw_key(canvas, &page, "Shift+F6",
                 "Move it back, first to the board, where the arrows choose a square");
        draw_key(canvas, &page, "Q R B N", "Choose what a pawn becomes");
        draw_key(canvas, &page, "Right-drag",
                 "Draw an arrow or a circle; Shift and Ctrl change its colour");
    }
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        draw_group(canvas, scene, ORDER[i], &page);
    }
    scroll_end(canvas, state->scrolls, &page);
}
