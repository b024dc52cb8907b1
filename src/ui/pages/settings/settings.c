#include "../pages.h"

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
    Rect middle = row;
    const int units = canvas->is_compact ? 28 : 38;
    button(canvas, take_left(canvas, &middle, units), "−", less, BUTTON_PLAIN);
    button(canvas, take_right(canvas, &middle, units), "+", more, BUTTON_PLAIN);
    draw_text(canvas, middle, STYLE_BODY, canvas->theme.text, ALIGN_CENTRE,
              phrase("%d", value).text);
}

static void draw_file_choice(Canvas *canvas, Rect *page, CommandId id, const char *path) {
    const Rect row = labelled_row(canvas, page, command_info(id)->label, true);
    button(canvas, rect_cell(row, 0, 2, px(canvas, GAP)),
           id == COMMAND_TABLEBASES ? "None" : "Luft's own", action_confirmed(id),
           path[0] == '\0' ? BUTTON_CHOSEN : BUTTON_PLAIN);
    button(canvas, rect_cell(row, 1, 2, px(canvas, GAP)),
           path[0] != '\0' ? path_name(path) : "Choose…", action_of(id),
           path[0] != '\0' ? BUTTON_CHOSEN : BUTTON_PLAIN);
}

void settings_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    const Settings *settings = scene->settings;
    const int threads = settings->values[SETTING_THREADS];
    const int hash = settings->values[SETTING_HASH];
    const char *name = settings->texts[TEXT_PLAYER_NAME].text;
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_SETTINGS, area);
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
                 action_of(COMMAND_ZOOM_OUT), action_of(COMMAND_ZOOM_IN));
    const Rating rating = scene->standing->rating;
    button(canvas, labelled_row(canvas, &page, tr("Your rating"), true),
           rating_is_settled(rating) ? phrase("%d", rating.rating).text : tr("Not known yet"),
           action_of(COMMAND_RATING), BUTTON_PLAIN);
    draw_file_choice(canvas, &page, COMMAND_PIECE_FOLDER, settings->texts[TEXT_PIECE_FOLDER].text);
    draw_file_choice(canvas, &page, COMMAND_BOOK, settings->texts[TEXT_BOOK].text);
    draw_file_choice(canvas, &page, COMMAND_TABLEBASES, settings->texts[TEXT_TABLEBASES].text);
    button(canvas, labelled_row(canvas, &page, "Your name in files", true),
           name[0] != '\0' ? name : "Not set", action_of(COMMAND_PLAYER_NAME), BUTTON_PLAIN);
    take_top(canvas, &page, 4);
    scroll_end(canvas, state->scrolls, &page);
}
