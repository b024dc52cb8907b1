// The built-in file chooser.
#include "pages.h"

void chooser_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    const Chooser *chooser = scene->chooser;
    const bool is_saving = chooser_saves(chooser);
    heading(canvas, &area, tr(command_info(chooser->purpose.id)->label), "");
    StrView folder = str_view(chooser->folder.text);
    while (strchr(folder.data + 1, '/') != NULL &&
           text_width(canvas, font_of(canvas, STYLE_SMALL), folder) > area.w) {
        folder = str_view(strchr(folder.data + 1, '/'));
    }
    draw_text_in(canvas, take_top(canvas, &area, 24), font_of(canvas, STYLE_SMALL),
                 canvas->theme.dim, ALIGN_LEFT, folder);
    const Rect buttons = take_bottom(canvas, &area, button_units(canvas));
    take_bottom(canvas, &area, GAP);
    field_draw(canvas, take_bottom(canvas, &area, button_units(canvas)), state->fields,
               FIELD_FOR_PATH, is_saving ? "Type a name for the file" : "Or type a name or a path");
    take_bottom(canvas, &area, GAP);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_CHOOSER, area);
    int first = 0;
    int end = 0;
    const Rect row = visible_rows(canvas, &page, 28, chooser->names.count, &first, &end);
    for (int i = first; i < end; i++) {
        const char *name = chooser->names.items[i];
        const bool is_folder = str_ends_with_nocase(str_view(name), "/");
        draw_text(canvas,
                  list_row(canvas, (Rect){row.x, row.y + i * row.h, row.w, row.h},
                           action_at(COMMAND_BROWSE, i)),
                  STYLE_BODY, is_folder ? canvas->theme.dim : canvas->theme.text, ALIGN_LEFT,
                  strcmp(name, "../") == 0 ? "‹ Up one folder" : name);
    }
    paragraph(canvas, &page, canvas->theme.verdicts[VERDICT_MISTAKE], chooser->problem.message);
    scroll_end(canvas, state->scrolls, &page);
    button(canvas, rect_cell(buttons, 0, 2, px(canvas, GAP)),
           is_saving                        ? "Save"
           : chooser->kind == CHOOSE_FOLDER ? "Use this folder"
                                            : "Open",
           action_of(COMMAND_BROWSE), BUTTON_PRIMARY);
    button(canvas, rect_cell(buttons, 1, 2, px(canvas, GAP)), "Cancel", action_of(COMMAND_CLOSE),
           BUTTON_PLAIN);
}
