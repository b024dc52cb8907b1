// The menu and the list of keys, both straight from the command table; and the settings.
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
    static const CommandGroup ORDER[] = {GROUP_GAME, GROUP_FILES, GROUP_VIEW, GROUP_COACH,
                                         GROUP_MOVES};
    Rect page = scroll_begin(canvas, state->scrolls, (int)scene->view->page, area);
    if (scene->view->page == PAGE_HELP) {
        heading(canvas, &page, "Everywhere", "Esc closes this");
        draw_key(canvas, &page, "F6",
                 "Move the focus; Enter presses. On the board, the arrows choose a square");
        draw_key(canvas, &page, "Q R B N", "Choose what a pawn becomes");
        draw_key(canvas, &page, "Right-drag",
                 "Draw an arrow or a circle; Shift and Ctrl change its colour");
    }
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        draw_group(canvas, scene, ORDER[i], &page);
    }
    scroll_end(canvas, state->scrolls, &page);
}

// The label goes beside the control, or above it when that needs the whole width.
static Rect labelled_row(Canvas *canvas, Rect *page, const char *label, bool is_wide) {
    take_top(canvas, page, 6);
    const bool is_stacked = is_wide && canvas->is_compact;
    if (is_stacked) {
        draw_text(canvas, take_top(canvas, page, 24), STYLE_BODY, canvas->theme.text, ALIGN_LEFT,
                  label);
    }
    Rect row = take_top(canvas, page, 32);
    const Rect control = is_stacked ? row
                                    : take_right(canvas, &row,
                                                 is_wide              ? 260
                                                 : canvas->is_compact ? 100
                                                                      : 126);
    if (!is_stacked) {
        draw_text(canvas, row, STYLE_BODY, canvas->theme.text, ALIGN_LEFT, label);
    }
    return control;
}

static void draw_stepper(Canvas *canvas, Rect *page, SettingId id, int value, Action less,
                         Action more) {
    const Rect row = labelled_row(canvas, page, setting_info(id)->label, false);
    button(canvas, rect_cell(row, 0, 3, 0), "−", less, BUTTON_PLAIN);
    draw_text(canvas, rect_cell(row, 1, 3, 0), STYLE_BODY, canvas->theme.text, ALIGN_CENTRE,
              phrase("%d", value).text);
    button(canvas, rect_cell(row, 2, 3, 0), "+", more, BUTTON_PLAIN);
}

static void draw_file_choice(Canvas *canvas, Rect *page, CommandId id, const char *path) {
    const Rect row = labelled_row(canvas, page, command_info(id)->label, true);
    button(canvas, rect_cell(row, 0, 2, px(canvas, GAP)), "Luft's own",
           action_for(id, ARGUMENT_CONFIRMED), path[0] == '\0' ? BUTTON_CHOSEN : BUTTON_PLAIN);
    button(canvas, rect_cell(row, 1, 2, px(canvas, GAP)),
           path[0] != '\0' ? path_name(path) : "Choose…", action_for(id, 0),
           path[0] != '\0' ? BUTTON_CHOSEN : BUTTON_PLAIN);
}

void settings_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    const Settings *settings = scene->settings;
    const int threads = settings->values[SETTING_THREADS];
    const int hash = settings->values[SETTING_HASH];
    const char *name = settings->texts[TEXT_PLAYER_NAME].text;
    Rect page = scroll_begin(canvas, state->scrolls, PAGE_SETTINGS, area);
    heading(canvas, &page, "Settings", "Esc closes this");
    for (SettingId id = SETTING_THEME; id <= SETTING_LINES; id++) {
        choice_row(canvas,
                   labelled_row(canvas, &page, setting_info(id)->label, setting_info(id)->high > 1),
                   settings, id);
    }
    draw_stepper(canvas, &page, SETTING_THREADS, threads, action_set(SETTING_THREADS, threads - 1),
                 action_set(SETTING_THREADS, threads + 1));
    draw_stepper(canvas, &page, SETTING_HASH, hash, action_set(SETTING_HASH, hash / 2),
                 action_set(SETTING_HASH, hash * 2));
    draw_stepper(canvas, &page, SETTING_ZOOM, settings->values[SETTING_ZOOM],
                 action_for(COMMAND_ZOOM_OUT, 0), action_for(COMMAND_ZOOM_IN, 0));
    draw_file_choice(canvas, &page, COMMAND_PIECE_FOLDER, settings->texts[TEXT_PIECE_FOLDER].text);
    draw_file_choice(canvas, &page, COMMAND_BOOK, settings->texts[TEXT_BOOK].text);
    button(canvas, labelled_row(canvas, &page, "Your name in files", true),
           name[0] != '\0' ? name : "Not set", action_for(COMMAND_PLAYER_NAME, 0), BUTTON_PLAIN);
    take_top(canvas, &page, 4);
    scroll_end(canvas, state->scrolls, &page);
}
