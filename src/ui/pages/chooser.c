// The built-in file chooser.
#include "pages.h"

// A long path loses folders from its front, as its end tells most.
static void draw_folder(Canvas *canvas, Rect row, const char *folder) {
    const Font font = font_of(canvas, STYLE_SMALL);
    Phrase shown = phrase("%s", folder);
    const char *rest = folder;
    while (text_width(canvas, font, str_view(shown.text)) > row.w &&
           (rest = strchr(rest + 1, PATH_SEPARATOR)) != NULL) {
        shown = phrase("…%s", rest);
    }
    draw_text_in(canvas, row, font, canvas->theme.dim, ALIGN_LEFT, str_view(shown.text));
}

static bool leads_up(const char *name) {
    return strcmp(name, "../") == 0;
}

static void draw_name(Canvas *canvas, Rect row, const char *name) {
    StrView label = str_view(name);
    Icon icon = ICON_NONE;
    if (leads_up(name)) {
        label = str_view(tr("Up one folder"));
        icon = ICON_UP;
    } else if (str_ends_with_nocase(label, "/")) {
        label.length--;
        icon = ICON_OPEN;
    }
    draw_icon(canvas, take_left(canvas, &row, ICON_USUAL_SIZE), icon, px(canvas, ICON_SMALL_SIZE),
              canvas->theme.dim);
    take_left(canvas, &row, GAP);
    draw_text_in(canvas, row, font_of(canvas, STYLE_BODY), canvas->theme.text, ALIGN_LEFT, label);
}

static void draw_names(Canvas *canvas, const Chooser *chooser, PanelState *state, Rect area) {
    const NameList *names = &chooser->names;
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_CHOOSER, area);
    int first = 0;
    int end = 0;
    const Rect top = visible_rows(canvas, &page, ROW_HEIGHT, names->count, &first, &end);
    for (int i = first; i < end; i++) {
        const Rect row = {top.x, top.y + i * top.h, top.w, top.h};
        draw_name(canvas, list_row(canvas, row, action_at(COMMAND_BROWSE, i)), names->items[i]);
    }
    const bool is_empty = names->count == 0 || leads_up(names->items[names->count - 1]);
    take_top(canvas, &page, GAP);
    if (chooser->problem.message[0] != '\0') {
        paragraph(canvas, &page, canvas->theme.verdicts[VERDICT_MISTAKE], chooser->problem.message);
    } else if (is_empty && chooser->kind == CHOOSE_GAMES_TO_OPEN) {
        paragraph(canvas, &page, canvas->theme.dim, tr("This folder has no files of games."));
    }
    scroll_end(canvas, state->scrolls, &page);
}

static const char *confirming_label(const Chooser *chooser) {
    if (chooser_saves(chooser)) {
        return tr("Save");
    }
    return chooser->kind == CHOOSE_FOLDER ? tr("Use this folder") : tr("Open");
}

void chooser_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    const Chooser *chooser = scene->chooser;
    const Button buttons[] = {
        {confirming_label(chooser), action_of(COMMAND_BROWSE), BUTTON_PRIMARY, ICON_NONE},
        {tr("Cancel"), action_of(COMMAND_CLOSE), BUTTON_PLAIN, ICON_NONE}};
    heading(canvas, &area, command_label(chooser->purpose.id), "");
    const Rect folder = take_top(canvas, &area, ROW_HEIGHT);
    draw_folder(canvas, folder, chooser->folder.text);
    divider(canvas, folder);
    take_top(canvas, &area, GAP / 2);
    const Rect footer = take_bottom(canvas, &area, button_units(canvas));
    take_bottom(canvas, &area, GAP);
    field_draw(canvas, take_bottom(canvas, &area, button_units(canvas)), state->fields,
               FIELD_FOR_PATH,
               chooser_saves(chooser) ? tr("Type a name for the file") : tr("Or type a path"));
    take_bottom(canvas, &area, GAP);
    draw_names(canvas, chooser, state, area);
    button_row(canvas, footer, buttons, COUNT_OF(buttons));
}
