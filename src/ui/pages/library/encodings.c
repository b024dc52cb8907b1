// The "Read as…" page, and the line that leads to it.
#include "../pages.h"

void encoding_note_build(Canvas *canvas, Rect *area) {
    Rect row = take_top(canvas, area, 26);
    row.w -=
        link_button(canvas, row, ALIGN_RIGHT, NULL, action_of(COMMAND_READ_AS)) + px(canvas, GAP);
    const char *note = "Not UTF-8, so read as " ENCODING_USUAL;
    const bool fits = text_width(canvas, font_of(canvas, STYLE_SMALL), str_view(note)) <= row.w;
    draw_text(canvas, row, STYLE_SMALL, canvas->theme.dim, ALIGN_LEFT,
              fits ? note : "Read as " ENCODING_USUAL);
}

static void draw_choice(Canvas *canvas, const EncodingSheet *sheet, int index, Rect *page) {
    const Theme *theme = &canvas->theme;
    const EncodingChoice *choice = &ENCODING_CHOICES[index];
    const char *preview = sheet->previews[index].text;
    const bool is_current =
        str_equals_nocase(str_view(choice->name), encoding_name(&sheet->current));
    Rect row = list_row(canvas, take_top(canvas, page, preview[0] != '\0' ? 50 : 30),
                        action_at(COMMAND_CHOOSE_ENCODING, index));
    row = rect_inset(row, 0, px(canvas, 4));
    Rect top = take_top(canvas, &row, 22);
    top.w -= draw_text(canvas, top, STYLE_SMALL, theme->dim, ALIGN_RIGHT, choice->name) +
             px(canvas, GAP);
    draw_text(canvas, top, STYLE_SMALL, is_current ? theme->accent : theme->dim, ALIGN_LEFT,
              phrase("%s%s", is_current ? "✓ " : "", choice->label).text);
    draw_text(canvas, row, STYLE_BODY, theme->text, ALIGN_LEFT, preview);
}

void encodings_build(Canvas *canvas, const Scene *scene, const LibraryView *view, PanelState *state,
                     Rect area) {
    const EncodingSheet *sheet = view->encoding_sheet;
    (void)scene;
    heading(canvas, &area, "Read as", path_name(sheet->path.text));
    paragraph(canvas, &area, canvas->theme.dim,
              sheet->has_sample ? "Choose the line that looks right. The file is not changed."
                                : "No text in an older encoding has turned up in this file, so the "
                                  "choice changes nothing yet.");
    take_top(canvas, &area, GAP);
    const Rect buttons = take_bottom(canvas, &area, button_units(canvas));
    take_bottom(canvas, &area, GAP);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_ENCODING, area);
    for (int i = 0; i < ENCODING_CHOICE_COUNT; i++) {
        draw_choice(canvas, sheet, i, &page);
    }
    scroll_end(canvas, state->scrolls, &page);
    button_row(canvas, buttons,
               (Button[]){{"Another…", action_of(COMMAND_CHOOSE_ENCODING), BUTTON_PLAIN, ICON_NONE},
                          {"Cancel", action_of(COMMAND_CLOSE), BUTTON_PLAIN, ICON_NONE}},
               2);
}
