// Ctrl+K: every command, found by any words of its label or its help; and Learn's tiles likewise.
#include "menus.h"

#include "base/typed_words.h"
#include "base/unicode.h"

enum { ROW_UNITS = 48 };

// Best first.
typedef enum { FIT_STARTS_LABEL, FIT_IN_LABEL, FIT_IN_HELP, FIT_NONE } Fit;

typedef struct {
    const char *label; // Both are translated.
    const char *help;
    Key key;
    Action action;
} Match;

typedef struct {
    ARRAY(Match) rows;
    int enabled_count; // Those come first.
} Results;

// Both are folded.
typedef struct {
    Text typed;
    Text usual; // With Luft's word for each that has several, as "tablas" for "empate".
} Query;

static Query query_of(StrView typed) {
    Query query = {0};
    utf8_append_folded(&query.typed, str_trim(typed));
    typed = str_prefix(typed, SENTENCE_SIZE);
    for (StrView word = str_next_word(&typed); word.length > 0; word = str_next_word(&typed)) {
        const Phrase english = phrase("%.*s", STR_ARG(typed_word_in_english(word)));
        text_add(&query.usual, query.usual.length > 0 ? " " : "");
        utf8_append_folded(&query.usual, typed_word_label(english.text));
    }
    return query;
}

static bool has_every_word(StrView text, StrView words) {
    for (StrView word = str_next_word(&words); word.length > 0; word = str_next_word(&words)) {
        if (!str_contains_nocase(text, word)) {
            return false;
        }
    }
    return true;
}

static Fit fit_of_words(const char *label, const char *help, const Text *query) {
    Text folded = {0};
    utf8_append_folded(&folded, str_view(label));
    Fit fit = FIT_STARTS_LABEL;
    if (!str_starts_with(text_view(&folded), text_chars(query))) {
        fit = FIT_IN_LABEL;
    }
    if (!has_every_word(text_view(&folded), text_view(query))) {
        text_add(&folded, " ");
        utf8_append_folded(&folded, str_view(help));
        fit = has_every_word(text_view(&folded), text_view(query)) ? FIT_IN_HELP : FIT_NONE;
    }
    text_free(&folded);
    return fit;
}

static Fit fit_of(const char *label, const char *help, const Query *query) {
    return (Fit)int_min((int)fit_of_words(label, help, &query->typed),
                        (int)fit_of_words(label, help, &query->usual));
}

static Fit fit_of_command(const Command *command, const Query *query) {
    if (command == NULL || command->group == GROUP_NONE || command->id == COMMAND_SEARCH ||
        command->id == COMMAND_CLOSE) {
        return FIT_NONE;
    }
    return fit_of(tr(command->label), tr(command->help), query);
}

static void add_commands(Results *results, const Scene *scene, const Fit *fits, Fit fit,
                         bool are_enabled) {
    for (CommandId id = 0; id < COMMAND_COUNT; id++) {
        if (fits[id] == fit && scene->enabled[id] == are_enabled) {
            const Command *command = command_info(id);
            ARRAY_PUSH(results->rows,
                       (Match){tr(command->label), tr(command->help), command->key, action_of(id)});
        }
    }
}

// They are too many to list before anything is typed.
static void add_tiles(Results *results, const LearnView *learn, const Query *query, Fit fit) {
    for (int i = 0; i < learn->tiles.count && query->typed.length > 0; i++) {
        const LearnTile *tile = &learn->tiles.items[i];
        if (fit_of(tile->title, tile->section, query) == fit) {
            ARRAY_PUSH(results->rows, (Match){tile->title, tile->section, 0, tile->action});
        }
    }
}

// A tile comes before a command only if its title starts with the words. The caller frees the rows.
static Results search(const Scene *scene, const LearnView *learn, const PanelState *state) {
    Query query = query_of(text_view(&state->fields[FIELD_FOR_COMMAND].text));
    Fit fits[COMMAND_COUNT];
    for (CommandId id = 0; id < COMMAND_COUNT; id++) {
        fits[id] = fit_of_command(command_info(id), &query);
    }
    Results results = {0};
    add_commands(&results, scene, fits, FIT_STARTS_LABEL, true);
    add_tiles(&results, learn, &query, FIT_STARTS_LABEL);
    add_commands(&results, scene, fits, FIT_IN_LABEL, true);
    add_commands(&results, scene, fits, FIT_IN_HELP, true);
    add_tiles(&results, learn, &query, FIT_IN_LABEL);
    add_tiles(&results, learn, &query, FIT_IN_HELP);
    results.enabled_count = results.rows.count;
    for (Fit fit = FIT_STARTS_LABEL; fit < FIT_NONE; fit++) {
        add_commands(&results, scene, fits, fit, false);
    }
    text_free(&query.typed);
    text_free(&query.usual);
    return results;
}

// The game may have moved on, and left fewer commands enabled.
static int highlighted(const Results *results, const PanelState *state) {
    return int_min(state->menu.highlight, results->enabled_count - 1);
}

void command_search_step(const Scene *scene, const LearnView *learn, PanelState *state, int step) {
    Results results = search(scene, learn, state);
    const int count = results.enabled_count;
    if (count > 0) {
        state->menu.highlight = (highlighted(&results, state) + step + count) % count;
        state->menu.reveals_highlight = true;
    }
    ARRAY_FREE(results.rows);
}

Action command_search_choice(const Scene *scene, const LearnView *learn, const PanelState *state) {
    Results results = search(scene, learn, state);
    const int index = highlighted(&results, state);
    const Action choice = index >= 0 ? results.rows.items[index].action : action_of(COMMAND_NONE);
    ARRAY_FREE(results.rows);
    return choice;
}

static void draw_result(Canvas *canvas, const Match *result, Rect row, bool is_highlighted) {
    const Theme *theme = &canvas->theme;
    const bool is_enabled = canvas->enabled[result->action.id];
    const Rgba quiet = with_alpha(theme->dim, is_enabled ? 255 : DISABLED_ALPHA);
    const bool is_hovered = is_enabled && add_hit(canvas, HIT_BUTTON, result->action, row, false);
    if (is_enabled) {
        name_last_hit(canvas, "");
    }
    if (is_highlighted || is_hovered) {
        draw_surface(canvas, row, is_highlighted ? theme->hover : theme->raised);
    }
    row = rect_inset(row, px(canvas, GAP), px(canvas, 3));
    Rect top = take_top(canvas, &row, LINE_HEIGHT);
    top.w -= draw_text(canvas, top, STYLE_SMALL, quiet, ALIGN_RIGHT, key_name(result->key).text) +
             px(canvas, GAP);
    const StrView label = str_view(result->label);
    const StrView help = str_view(result->help);
    draw_fitted(canvas, top, STYLE_BODY, is_enabled ? theme->text : quiet, ALIGN_LEFT, label);
    // In a narrow panel the label has to do alone.
    const Font font = font_to_fit(canvas, font_of(canvas, STYLE_SMALL), row.w, help);
    if (text_width(canvas, font, help) <= row.w) {
        draw_text_in(canvas, row, font, quiet, ALIGN_LEFT, help);
    }
}

void command_search_build(Canvas *canvas, const Scene *scene, const LearnView *learn,
                          PanelState *state, Rect area) {
    Results results = search(scene, learn, state);
    Rect top = take_top(canvas, &area, button_units(canvas));
    icon_button(canvas, take_right(canvas, &top, button_units(canvas)),
                (Button){NULL, action_of(COMMAND_CLOSE), BUTTON_BARE, ICON_CLOSE});
    take_right(canvas, &top, GAP / 2);
    field_draw(canvas, top, state->fields, FIELD_FOR_COMMAND, tr("Find a command"));
    take_top(canvas, &area, GAP);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_SEARCH, area);
    if (results.rows.count == 0) {
        paragraph(canvas, &page, canvas->theme.dim, tr("No command matches. Try another word."));
    }
    int first = 0;
    int end = 0;
    const Rect row = visible_rows(canvas, &page, ROW_UNITS, results.rows.count, &first, &end);
    const int chosen = highlighted(&results, state);
    for (int i = first; i < end; i++) {
        draw_result(canvas, &results.rows.items[i], (Rect){row.x, row.y + i * row.h, row.w, row.h},
                    i == chosen);
    }
    ARRAY_FREE(results.rows);
    scroll_end(canvas, state->scrolls, &page);
    if (state->menu.reveals_highlight) {
        scroll_reveal(&state->scrolls[SCROLL_SEARCH],
                      (Rect){row.x, row.y + int_max(chosen, 0) * row.h, row.w, row.h});
        scroll_clamp(&state->scrolls[SCROLL_SEARCH]);
        state->menu.reveals_highlight = false;
    }
}
