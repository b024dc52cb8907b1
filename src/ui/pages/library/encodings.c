// The "Read as…" sheet, and the note that leads to it.
#include "../pages.h"

// In units.
enum { NOTE_HEIGHT = 26, CHOICE_LINE = 22, CHOICE_PADDING = 4 };

void encoding_note_build(Canvas *canvas, Rect *area) {
    const MessagePart encoding = part_text("encoding", ENCODING_USUAL);
    Phrase note = say("Do letters look wrong? They were read as {encoding}.", encoding);
    Rect row = take_top(canvas, area, NOTE_HEIGHT);
    row.w -=
        link_button(canvas, row, ALIGN_RIGHT, NULL, action_of(COMMAND_READ_AS)) + px(canvas, GAP);
    if (text_width(canvas, font_of(canvas, STYLE_BODY), str_view(note.text)) > row.w) {
        note = say("Letters: {encoding}", encoding);
    }
    draw_fitted(canvas, row, STYLE_BODY, canvas->theme.dim, ALIGN_LEFT, str_view(note.text));
}

// The name of the encoding goes under the label where the two do not fit side by side.
static void draw_choice(Canvas *canvas, const EncodingSheet *sheet, int index, Rect *page) {
    const Theme *theme = &canvas->theme;
    const Font small = font_of(canvas, STYLE_SMALL);
    const StrView name = str_view(ENCODING_CHOICES[index].name);
    const StrView label = str_view(tr(ENCODING_CHOICES[index].label));
    const char *preview = sheet->previews[index].text;
    const bool is_current = str_equals_nocase(name, encoding_name(&sheet->current));
    const bool is_tight = text_width(canvas, small, label) + text_width(canvas, small, name) >
                          page->w - px(canvas, ICON_USUAL_SIZE + 2 * GAP);
    const int lines = 1 + is_tight + (preview[0] != '\0');
    Rect row = list_row(canvas, take_top(canvas, page, lines * CHOICE_LINE + 2 * CHOICE_PADDING),
                        action_at(COMMAND_CHOOSE_ENCODING, index));
    row = rect_inset(row, 0, px(canvas, CHOICE_PADDING));
    draw_icon(canvas, take_left(canvas, &row, ICON_SMALL_SIZE), is_current ? ICON_DONE : ICON_NONE,
              px(canvas, ICON_SMALL_SIZE), theme->accent);
    take_left(canvas, &row, ICON_USUAL_SIZE - ICON_SMALL_SIZE);
    const Rect top = take_top(canvas, &row, CHOICE_LINE);
    draw_fitted(canvas, top, STYLE_SMALL, is_current ? theme->accent : theme->dim, ALIGN_LEFT,
                label);
    draw_text_in(canvas, is_tight ? take_top(canvas, &row, CHOICE_LINE) : top, small, theme->dim,
                 is_tight ? ALIGN_LEFT : ALIGN_RIGHT, name);
    draw_text(canvas, row, STYLE_BODY, theme->text, ALIGN_LEFT, preview);
}

void encodings_build(Canvas *canvas, const LibraryView *view, PanelState *state, Rect area) {
    const EncodingSheet *sheet = view->encoding_sheet;
    const Button buttons[] = {
        {tr("Another…"), action_of(COMMAND_CHOOSE_ENCODING), BUTTON_PLAIN, ICON_NONE},
        {tr("Cancel"), action_of(COMMAND_CLOSE), BUTTON_PLAIN, ICON_NONE}};
    heading(canvas, &area, tr("Read as"), path_name(sheet->path.text));
    paragraph(canvas, &area, canvas->theme.dim,
              sheet->has_sample
                  ? tr("Choose the line whose letters look right. The file is not changed.")
                  : tr("No text in an older encoding has turned up in this file, so the choice "
                       "changes nothing yet."));
    take_top(canvas, &area, GAP);
    const Rect footer = take_bottom(canvas, &area, button_units(canvas));
    take_bottom(canvas, &area, GAP);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_ENCODING, area);
    for (int i = 0; i < ENCODING_CHOICE_COUNT; i++) {
        draw_choice(canvas, sheet, i, &page);
    }
    scroll_end(canvas, state->scrolls, &page);
    button_row(canvas, footer, buttons, COUNT_OF(buttons));
}
