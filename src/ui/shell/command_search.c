// Ctrl+K: every command, found by any words of its label or its help.
#include "menus.h"

#include "base/unicode.h"

enum { ROW_UNITS = 48, DISABLED_ALPHA = 130 };

// Best first.
typedef enum { FIT_STARTS_LABEL, FIT_IN_LABEL, FIT_IN_HELP, FIT_NONE } Fit;

typedef struct {
    const Command *commands[COMMAND_COUNT];
    int count;
    int enabled_count; // Those come first.
} Results;

static bool has_every_word(StrView text, StrView words) {
    for (StrView word = str_next_word(&words); word.length > 0; word = str_next_word(&words)) {
        if (!str_contains_nocase(text, word)) {
            return false;
        }
    }
    return true;
}

static Fit fit_of(const Command *command, const Text *query) {
    if (command == NULL || command->group == GROUP_NONE || command->id == COMMAND_SEARCH ||
        command->id == COMMAND_CLOSE) {
        return FIT_NONE;
    }
    Text folded = {0};
    utf8_append_folded(&folded, str_view(tr(command->label)));
    Fit fit = FIT_STARTS_LABEL;
    if (!str_starts_with(text_view(&folded), text_chars(query))) {
        fit = FIT_IN_LABEL;
    }
    if (!has_every_word(text_view(&folded), text_view(query))) {
        text_add(&folded, " ");
        utf8_append_folded(&folded, str_view(tr(command->help)));
        fit = has_every_word(text_view(&folded), text_view(query)) ? FIT_IN_HELP : FIT_NONE;
    }
    text_free(&folded);
    return fit;
}

static void add_results(Results *results, const Scene *scene, const Fit *fits, bool are_enabled) {
    for (Fit fit = FIT_STARTS_LABEL; fit < FIT_NONE; fit++) {
        for (CommandId id = 0; id < COMMAND_COUNT; id++) {
            if (fits[id] == fit && scene->enabled[id] == are_enabled) {
                results->commands[results->count++] = command_info(id);
            }
        }
    }
}

static Results search(const Scene *scene, const PanelState *state) {
    Text query = {0};
    utf8_append_folded(&query, str_trim(text_view(&state->fields[FIELD_FOR_COMMAND].text)));
    Fit fits[COMMAND_COUNT];
    for (CommandId id = 0; id < COMMAND_COUNT; id++) {
        fits[id] = fit_of(command_info(id), &query);
    }
    text_free(&query);
    Results results = {0};
    add_results(&results, scene, fits, true);
    results.enabled_count = results.count;
    add_results(&results, scene, fits, false);
    return results;
}

// The game may have moved on, and left fewer commands enabled.
static int highlighted(const Results *results, const PanelState *state) {
    return int_min(state->menu.highlight, results->enabled_count - 1);
}

void command_search_step(const Scene *scene, PanelState *state, int step) {
    const Results results = search(scene, state);
    const int count = results.enabled_count;
    if (count > 0) {
        state->menu.highlight = (highlighted(&results, state) + step + count) % count;
        state->menu.reveals_highlight = true;
    }
}

Action command_search_choice(const Scene *scene, const PanelState *state) {
    const Results results = search(scene, state);
    const int index = highlighted(&results, state);
    return action_of(index >= 0 ? results.commands[index]->id : COMMAND_NONE);
}

static void draw_result(Canvas *canvas, const Command *command, Rect row, bool is_highlighted) {
    const Theme *theme = &canvas->theme;
    const bool is_enabled = canvas->enabled[command->id];
    const Rgba quiet = with_alpha(theme->dim, is_enabled ? 255 : DISABLED_ALPHA);
    const bool is_hovered =
        is_enabled && add_hit(canvas, HIT_BUTTON, action_of(command->id), row, false);
    if (is_enabled) {
        name_last_hit(canvas, "");
    }
    if (is_highlighted || is_hovered) {
        draw_surface(canvas, row, is_highlighted ? theme->hover : theme->raised);
    }
    row = rect_inset(row, px(canvas, GAP), px(canvas, 3));
    Rect top = take_top(canvas, &row, LINE_HEIGHT);
    top.w -= draw_text(canvas, top, STYLE_SMALL, quiet, ALIGN_RIGHT, key_name(command->key).text) +
             px(canvas, GAP);
    const StrView label = str_view(tr(command->label));
    const StrView help = str_view(tr(command->help));
    draw_text_in(canvas, top, font_to_fit(canvas, font_of(canvas, STYLE_BODY), top.w, label),
                 is_enabled ? theme->text : quiet, ALIGN_LEFT, label);
    // In a narrow panel the label has to do alone.
    const Font font = font_to_fit(canvas, font_of(canvas, STYLE_SMALL), row.w, help);
    if (text_width(canvas, font, help) <= row.w) {
        draw_text_in(canvas, row, font, quiet, ALIGN_LEFT, help);
    }
}

void command_search_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    const Results results = search(scene, state);
    Rect top = take_top(canvas, &area, button_units(canvas));
    icon_button(canvas, take_right(canvas, &top, button_units(canvas)),
                (Button){NULL, action_of(COMMAND_CLOSE), BUTTON_BARE, ICON_CLOSE});
    take_right(canvas, &top, GAP / 2);
    field_draw(canvas, top, state->fields, FIELD_FOR_COMMAND, tr("Find a command"));
    take_top(canvas, &area, GAP);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_SEARCH, area);
    if (results.count == 0) {
        paragraph(canvas, &page, canvas->theme.dim, tr("No command matches. Try another word."));
    }
    int first = 0;
    int end = 0;
    const Rect row = visible_rows(canvas, &page, ROW_UNITS, results.count, &first, &end);
    const int chosen = highlighted(&results, state);
    for (int i = first; i < end; i++) {
        draw_result(canvas, results.commands[i], (Rect){row.x, row.y + i * row.h, row.w, row.h},
                    i == chosen);
    }
    scroll_end(canvas, state->scrolls, &page);
    if (state->menu.reveals_highlight) {
        scroll_reveal(&state->scrolls[SCROLL_SEARCH],
                      (Rect){row.x, row.y + int_max(chosen, 0) * row.h, row.w, row.h});
        scroll_clamp(&state->scrolls[SCROLL_SEARCH]);
        state->menu.reveals_highlight = false;
    }
}
