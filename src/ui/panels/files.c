// The list of games and the file chooser. Only the rows in view are drawn, so length costs nothing.
#include "panels.h"

// Takes `count` rows off `page`, and gives the range near the view and where row 0 is. A row beyond
// each edge is included, for the keyboard focus to step onto.
static Rect visible_rows(const Canvas *canvas, Rect *page, int units, int count, int *first,
                         int *end) {
    const int height = px(canvas, units);
    count = int_min(count, page->h / height);
    *first = int_max((canvas->clip.y - page->y) / height - 1, 0);
    *end = int_min(*first + canvas->clip.h / height + 4, count);
    const Rect all = take_top_pixels(page, height * count);
    return (Rect){all.x, all.y, all.w, height};
}

static Phrase player(const LibraryEntry *entry, LibraryField field) {
    const StrView name = library_field(entry, field);
    return name.length > 0 && !str_equals(name, "?") ? phrase("%.*s", STR_ARG(name))
                                                     : phrase("%s", color_name((Color)field));
}

static void draw_game(Canvas *canvas, const LibraryEntry *entry, Rect row) {
    const Theme *theme = &canvas->theme;
    const StrView problem = library_field(entry, FIELD_PROBLEM);
    const StrView result = library_field(entry, FIELD_RESULT);
    row = rect_inset(row, 0, px(canvas, 4));
    Rect top = take_top(canvas, &row, 22);
    top.w -=
        draw_text(canvas, top, STYLE_BODY, theme->dim, ALIGN_RIGHT,
                  problem.length > 0              ? "unreadable"
                  : str_equals(result, "1/2-1/2") ? "½–½"
                  : str_equals(result, "*")       ? "unfinished"
                                            : phrase("%.*s", STR_ARG(str_prefix(result, 8))).text) +
        px(canvas, GAP);
    draw_text(
        canvas, top, STYLE_MOVE, theme->text, ALIGN_LEFT,
        phrase("%s – %s", player(entry, FIELD_WHITE).text, player(entry, FIELD_BLACK).text).text);
    Phrase detail = phrase("%d move%s", entry->moves, entry->moves == 1 ? "" : "s");
    static const LibraryField DETAILS[] = {FIELD_DATE, FIELD_OPENING, FIELD_EVENT};
    for (int i = 0; i < COUNT_OF(DETAILS); i++) {
        const StrView text = library_field(entry, DETAILS[i]);
        if (text.length > 0 && text.data[0] != '?') {
            phrase_add(&detail, " · %.*s", STR_ARG(text));
        }
    }
    draw_text_in(canvas, row, font_of(canvas, STYLE_SMALL),
                 problem.length > 0 ? theme->verdicts[VERDICT_MISTAKE] : theme->dim, ALIGN_LEFT,
                 problem.length > 0 ? problem : str_view(detail.text));
}

static Phrase count_text(const LibraryState *library) {
    Phrase text =
        library->matches < library->games ? phrase("%d of ", library->matches) : (Phrase){""};
    phrase_add(&text, "%d game%s", library->games, library->games == 1 ? "" : "s");
    if (library->bad_games > 0) {
        phrase_add(&text, " · %d unreadable", library->bad_games);
    }
    if (library->outside_lines > 0) {
        phrase_add(&text, " · %d other line%s", library->outside_lines,
                   library->outside_lines == 1 ? "" : "s");
    }
    if (library->was_cancelled) {
        phrase_add(&text, " · stopped");
    }
    return text;
}

void library_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    if (scene->library == NULL) {
        return;
    }
    const LibraryState library = library_state(scene->library);
    const bool is_mine = library.is_folder && strcmp(path_name(library.path), "games") == 0;
    heading(canvas, &area, is_mine ? "My games" : path_name(library.path),
            count_text(&library).text);
    field_draw(canvas, take_top(canvas, &area, button_units(canvas)), state->fields,
               FIELD_FOR_FILTER, "Filter by name, opening, date or result");
    take_top(canvas, &area, GAP);
    if (library.is_loading || scene->games_to_study > 0) {
        Rect row = take_bottom(canvas, &area, ROW_HEIGHT);
        button(canvas, take_right(canvas, &row, 80), NULL,
               action_for(library.is_loading ? COMMAND_STOP_LOADING : COMMAND_STOP_STUDY, 0),
               BUTTON_PLAIN);
        take_right(canvas, &row, 12);
        if (library.is_loading) {
            progress_bar(canvas, row, library.progress, canvas->theme.accent);
        } else {
            draw_text(canvas, row, STYLE_BODY, canvas->theme.dim, ALIGN_LEFT,
                      phrase("Making cards: %d to go", scene->games_to_study).text);
        }
        take_bottom(canvas, &area, GAP);
    }
    Rect page = scroll_begin(canvas, state->scrolls, PAGE_LIBRARY, area);
    if (library.matches == 0 && !library.is_loading) {
        paragraph(canvas, &page, canvas->theme.dim,
                  library.games > 0 ? "No game matches."
                  : is_mine         ? "Every game that you play is kept here."
                                    : "There is no game here.");
    }
    int first = 0;
    int end = 0;
    const Rect row = visible_rows(canvas, &page, 50, library.matches, &first, &end);
    for (int i = first; i < end; i++) {
        const int index = library_match(scene->library, i);
        draw_game(canvas, library_entry(scene->library, index),
                  list_row(canvas, (Rect){row.x, row.y + i * row.h, row.w, row.h},
                           action_for(COMMAND_OPEN_ENTRY, index)));
    }
    scroll_end(canvas, state->scrolls, &page);
}

void chooser_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    const Chooser *chooser = scene->chooser;
    const bool is_saving = chooser->purpose == COMMAND_SAVE_AS;
    heading(canvas, &area, command_info(chooser->purpose)->label, "");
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
    Rect page = scroll_begin(canvas, state->scrolls, PAGE_CHOOSER, area);
    int first = 0;
    int end = 0;
    const Rect row = visible_rows(canvas, &page, 28, chooser->names.count, &first, &end);
    for (int i = first; i < end; i++) {
        const char *name = chooser->names.items[i];
        const bool is_folder = str_ends_with_nocase(str_view(name), "/");
        draw_text(canvas,
                  list_row(canvas, (Rect){row.x, row.y + i * row.h, row.w, row.h},
                           action_for(COMMAND_BROWSE, i)),
                  STYLE_BODY, is_folder ? canvas->theme.dim : canvas->theme.text, ALIGN_LEFT,
                  strcmp(name, "../") == 0 ? "‹ Up one folder" : name);
    }
    paragraph(canvas, &page, canvas->theme.verdicts[VERDICT_MISTAKE], chooser->problem.message);
    scroll_end(canvas, state->scrolls, &page);
    button(canvas, rect_cell(buttons, 0, 2, px(canvas, GAP)),
           is_saving                                  ? "Save"
           : chooser->purpose == COMMAND_PIECE_FOLDER ? "Use this folder"
                                                      : "Open",
           action_for(COMMAND_BROWSE, -1), BUTTON_PRIMARY);
    button(canvas, rect_cell(buttons, 1, 2, px(canvas, GAP)), "Cancel",
           action_for(COMMAND_CLOSE, 0), BUTTON_PLAIN);
}
