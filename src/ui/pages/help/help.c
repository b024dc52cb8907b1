// The menu and the list of keys, both straight from the command table.
#include "../pages.h"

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

static void draw_group(Canvas *canvas, const Scene *scene, CommandGroup group, bool lists_keys,
                       Rect *page) {
    heading(canvas, page, command_group_name(group), "");
    for (CommandId id = 1; id < COMMAND_COUNT; id++) {
        const Command *info = command_info(id);
        if (info == NULL || info->group != group) {
            continue;
        }
        if (!lists_keys) {
            draw_entry(canvas, list_row(canvas, take_top(canvas, page, 28), action_of(id)),
                       tr(info->label), key_name(info->key).text, scene->enabled[id]);
        } else if (info->key != KEY_NONE) {
            draw_key(canvas, page, key_name(info->key).text, tr(info->help));
        }
    }
    take_top(canvas, page, 4);
}

void menu_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_MENU, area);
    for (CommandGroup group = GROUP_GO; group < GROUP_COUNT; group++) {
        draw_group(canvas, scene, group, false, &page);
    }
    scroll_end(canvas, state->scrolls, &page);
}

void help_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_HELP, area);
    heading(canvas, &page, "Everywhere", "Esc closes this");
    draw_key(canvas, &page, "F6", "Move the focus through the panel; Enter presses");
    draw_key(canvas, &page, "Shift+F6",
             "Move it back, first to the board, where the arrows choose a square");
    draw_key(canvas, &page, "Q R B N", "Choose what a pawn becomes");
    draw_key(canvas, &page, "Right-drag",
             "Draw an arrow or a circle; Shift and Ctrl change its colour");
    for (CommandGroup group = GROUP_GO; group < GROUP_COUNT; group++) {
        draw_group(canvas, scene, group, true, &page);
    }
    scroll_end(canvas, state->scrolls, &page);
}
