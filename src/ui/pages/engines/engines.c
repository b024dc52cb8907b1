// Other engines, and one engine's options.
#include "../../widgets/prose.h"
#include "../pages.h"

// In units.
enum { OPTION_ROW = 30, ENGINE_ROW = 48, TEXT_ROW = 20 };

// A switch is worded; any other value is the engine's own text.
static StrView value_label(const UciOption *option, StrView value) {
    if (!str_equals(str_view(option->type), "check")) {
        return value;
    }
    return str_view(str_equals(value, "true") ? tr("On") : tr("Off"));
}

// A value that the user has chosen stands out.
static void draw_option(Canvas *canvas, const EngineSpec *spec, const UciOption *option, Rect row) {
    const StrView chosen = engine_spec_option(spec, str_view(option->name));
    const bool is_changed = chosen.data != NULL;
    const StrView value =
        value_label(option, is_changed ? chosen : str_view(option->default_value));
    const Rect right = {row.x + row.w / 2, row.y, row.w - row.w / 2, row.h};
    row.w -=
        draw_text_in(canvas, right, (Font){font_of(canvas, STYLE_SMALL).size, is_changed},
                     is_changed ? canvas->theme.accent : canvas->theme.dim, ALIGN_RIGHT, value) +
        px(canvas, GAP);
    draw_text(canvas, row, STYLE_BODY, canvas->theme.text, ALIGN_LEFT, option->name);
}

static const char *options_note(const EngineSheet *sheet) {
    if (sheet->is_loading) {
        return tr("Asking for its options…");
    }
    if (sheet->options.count == 0) {
        return tr("It has no options.");
    }
    return tr("Click an option to change it. An opponent takes the change from its next game on.");
}

static void draw_options(Canvas *canvas, const EngineSheet *sheet, const EngineSpec *spec,
                         Rect *page) {
    heading(canvas, page, spec->name, "");
    if (sheet->problem.message[0] != '\0') {
        paragraph(canvas, page, canvas->theme.verdicts[VERDICT_MISTAKE], sheet->problem.message);
        return;
    }
    small_print(canvas, page, options_note(sheet));
    take_top(canvas, page, GAP);
    for (int i = 0; i < sheet->options.count; i++) {
        const Rect row = list_row(canvas, take_top(canvas, page, OPTION_ROW),
                                  action_at(COMMAND_ENGINE_OPTION, i));
        draw_option(canvas, spec, &sheet->options.items[i], row);
    }
}

static void draw_engine(Canvas *canvas, const EngineSpec *spec, Rect row) {
    draw_icon(canvas, take_right(canvas, &row, ICON_USUAL_SIZE), ICON_NEXT,
              px(canvas, ICON_SMALL_SIZE), canvas->theme.dim);
    take_top(canvas, &row, (ENGINE_ROW - 2 * TEXT_ROW) / 2);
    draw_text(canvas, take_top(canvas, &row, TEXT_ROW), STYLE_BODY, canvas->theme.text, ALIGN_LEFT,
              spec->name);
    draw_text(canvas, take_top(canvas, &row, TEXT_ROW), STYLE_SMALL, canvas->theme.dim, ALIGN_LEFT,
              spec->program.text);
}

static void draw_list(Canvas *canvas, const EngineList *engines, Rect *page) {
    heading(canvas, page, tr("Other engines"), "");
    paragraph(canvas, page, canvas->theme.dim,
              engines->count > 0
                  ? tr("Choose one as your opponent in a new game, or to analyse on the Engine "
                       "tab. Click one here for its options.")
                  : tr("An engine is a program that plays chess. Luft has its own, and found no "
                       "other on this computer. You can add any that uses the UCI protocol, such "
                       "as Stockfish."));
    take_top(canvas, page, GAP);
    for (int i = 0; i < engines->count; i++) {
        const Rect row = list_row(canvas, take_top(canvas, page, ENGINE_ROW),
                                  action_at(COMMAND_ENGINE_OPTIONS, i));
        draw_engine(canvas, &engines->items[i], row);
    }
}

void engines_sheet_build(Canvas *canvas, const Scene *scene, const EngineSheet *view,
                         PanelState *state, Rect area) {
    const EngineSpec *edited = settings_engine(scene->settings, view->name);
    const Button for_one[] = {
        {tr("All engines"), action_of(COMMAND_ENGINES), BUTTON_PLAIN, ICON_BACK},
        button_with_icon(ICON_DELETE, COMMAND_REMOVE_ENGINE)};
    const Button for_all[] = {button_with_icon(ICON_ADD, COMMAND_ADD_ENGINE),
                              button_for(COMMAND_CLOSE)};
    button_rows(canvas, &area, edited != NULL ? for_one : for_all, COUNT_OF(for_all));
    take_bottom(canvas, &area, GAP);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_ENGINES, area);
    if (edited != NULL) {
        draw_options(canvas, view, edited, &page);
    } else {
        draw_list(canvas, &scene->settings->engines, &page);
    }
    scroll_end(canvas, state->scrolls, &page);
}
