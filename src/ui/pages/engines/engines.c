// Other engines, and one engine's options.
#include "../pages.h"

static void draw_pair(Canvas *canvas, Rect row, const char *name, StrView value, bool is_changed) {
    const Rect right = {row.x + row.w / 2, row.y, row.w - row.w / 2, row.h};
    row.w -=
        draw_text_in(canvas, right, (Font){px(canvas, 13), is_changed},
                     is_changed ? canvas->theme.accent : canvas->theme.dim, ALIGN_RIGHT, value) +
        px(canvas, GAP);
    draw_text(canvas, row, STYLE_BODY, canvas->theme.text, ALIGN_LEFT, name);
}

static void draw_options(Canvas *canvas, const EngineSheet *sheet, const EngineSpec *spec,
                         Rect *page) {
    heading(canvas, page, spec->name,
            sheet->is_loading ? "Asking for its options…" : "Changes apply from the next game");
    paragraph(canvas, page, canvas->theme.verdicts[VERDICT_MISTAKE], sheet->problem.message);
    for (int i = 0; i < sheet->options.count; i++) {
        const UciOption *option = &sheet->options.items[i];
        const StrView chosen = engine_spec_option(spec, str_view(option->name));
        draw_pair(canvas,
                  list_row(canvas, take_top(canvas, page, 28), action_at(COMMAND_ENGINE_OPTION, i)),
                  option->name, chosen.data != NULL ? chosen : str_view(option->default_value),
                  chosen.data != NULL);
    }
}

void engines_build(Canvas *canvas, const Scene *scene, const EngineSheet *view, PanelState *state,
                   Rect area) {
    const EngineList *engines = &scene->settings->engines;
    const EngineSpec *edited = settings_engine(scene->settings, view->name);
    const Rect footer = take_bottom(canvas, &area, button_units(canvas));
    take_bottom(canvas, &area, GAP);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_ENGINES, area);
    if (edited != NULL) {
        draw_options(canvas, view, edited, &page);
    } else {
        heading(canvas, &page, "Engines", "");
        paragraph(canvas, &page, canvas->theme.dim,
                  engines->count > 0
                      ? "Play or watch one from New game, and analyse with one from the Analysis "
                        "tab. Click one for its options."
                      : "No other engine is installed. Any program that speaks UCI can be added.");
        take_top(canvas, &page, GAP);
        for (int i = 0; i < engines->count; i++) {
            draw_pair(canvas,
                      list_row(canvas, take_top(canvas, &page, ROW_HEIGHT),
                               action_at(COMMAND_ENGINE_OPTIONS, i)),
                      engines->items[i].name, str_view(engines->items[i].program.text), false);
        }
    }
    scroll_end(canvas, state->scrolls, &page);
    button_row(canvas, footer,
               (Button[]){button_for(edited != NULL ? COMMAND_ENGINES : COMMAND_ADD_ENGINE),
                          button_for(edited != NULL ? COMMAND_REMOVE_ENGINE : COMMAND_CLOSE)},
               2);
}
