// The list of games. Only the rows in view are drawn, so length costs nothing.
#include "../pages.h"

static Phrase player(const ListEntry *entry, Color color) {
    const StrView rating =
        list_field(entry, color == WHITE ? FIELD_WHITE_RATING : FIELD_BLACK_RATING);
    Phrase name = player_name(list_field(entry, color == WHITE ? FIELD_WHITE : FIELD_BLACK), color);
    if (str_to_int(rating, 1, 9999, &(int){0})) {
        phrase_add(&name, " %.*s", STR_ARG(rating));
    }
    return name;
}

// The names come before the ratings, where there is not room for both.
static Phrase pairing(const Canvas *canvas, const ListEntry *entry, int width) {
    const StrView chapter = list_field(entry, FIELD_CHAPTER);
    if (chapter.length > 0) {
        return phrase("%.*s", STR_ARG(chapter));
    }
    const Phrase full = phrase("%s – %s", player(entry, WHITE).text, player(entry, BLACK).text);
    return text_width(canvas, font_of(canvas, STYLE_MOVE), str_view(full.text)) <= width
               ? full
               : phrase("%s – %s", player_name(list_field(entry, FIELD_WHITE), WHITE).text,
                        player_name(list_field(entry, FIELD_BLACK), BLACK).text);
}

static Phrase outcome(const ListEntry *entry) {
    const StrView result = list_field(entry, FIELD_RESULT);
    if (list_field(entry, FIELD_PROBLEM).length > 0) {
        return phrase("unreadable");
    }
    if (str_equals(result, "*")) {
        return phrase("%s", list_field(entry, FIELD_CHAPTER).length > 0 ? "" : "unfinished");
    }
    return str_equals(result, "1/2-1/2") ? phrase("½–½")
                                         : phrase("%.*s", STR_ARG(str_prefix(result, 8)));
}

static void draw_game(Canvas *canvas, const ListEntry *entry, Rect row) {
    const Theme *theme = &canvas->theme;
    const StrView problem = list_field(entry, FIELD_PROBLEM);
    const bool is_chapter = list_field(entry, FIELD_CHAPTER).length > 0;
    row = rect_inset(row, 0, px(canvas, 4));
    Rect top = take_top(canvas, &row, 22);
    top.w -= draw_text(canvas, top, STYLE_BODY, theme->dim, ALIGN_RIGHT, outcome(entry).text) +
             px(canvas, GAP);
    draw_text(canvas, top, STYLE_MOVE, theme->text, ALIGN_LEFT, pairing(canvas, entry, top.w).text);
    Phrase detail = entry->is_diagram
                        ? phrase("Diagram")
                        : phrase("%d move%s", entry->moves, entry->moves == 1 ? "" : "s");
    static const ListField DETAILS[] = {FIELD_DATE, FIELD_OPENING, FIELD_EVENT};
    for (int i = 0; i < COUNT_OF(DETAILS); i++) {
        const StrView text = list_field(entry, DETAILS[i]);
        if (text.length > 0 && text.data[0] != '?' && !(is_chapter && DETAILS[i] == FIELD_EVENT)) {
            phrase_add(&detail, " · %.*s", STR_ARG(text));
        }
    }
    draw_text_in(canvas, row, font_of(canvas, STYLE_SMALL),
                 problem.length > 0 ? theme->verdicts[VERDICT_MISTAKE] : theme->dim, ALIGN_LEFT,
                 problem.length > 0 ? problem : str_view(detail.text));
}

static Phrase count_text(const ListState *library) {
    Phrase text =
        library->matches < library->games ? phrase("%d of ", library->matches) : (Phrase){0};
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

void library_build(Canvas *canvas, const Scene *scene, const LibraryView *view, PanelState *state,
                   Rect area) {
    if (view->list == NULL) {
        return;
    }
    const ListState library = list_state(view->list);
    const bool is_mine = view->lists_my_games;
    heading(canvas, &area, is_mine ? "My games" : path_name(library.path),
            count_text(&library).text);
    if (library.encoding_is_assumed) {
        encoding_note_build(canvas, &area);
    }
    if (library.problem[0] != '\0') {
        paragraph(canvas, &area, canvas->theme.verdicts[VERDICT_MISTAKE], library.problem);
        take_top(canvas, &area, GAP);
    }
    if (library.is_not_text && library.games == 0) {
        button(canvas, take_top(canvas, &area, button_units(canvas)), NULL,
               action_of(COMMAND_READ_AS), BUTTON_PRIMARY);
        return;
    }
    field_draw(canvas, take_top(canvas, &area, button_units(canvas)), state->fields,
               FIELD_FOR_FILTER, "Filter by name, opening, date or result");
    take_top(canvas, &area, GAP);
    if (library.is_loading || scene->standing->queued_games > 0) {
        Rect row = take_bottom(canvas, &area, ROW_HEIGHT);
        button(canvas, take_right(canvas, &row, 80), NULL,
               action_of(library.is_loading ? COMMAND_STOP_LOADING : COMMAND_STOP_STUDY),
               BUTTON_PLAIN);
        take_right(canvas, &row, 12);
        if (library.is_loading) {
            progress_bar(canvas, row, library.progress, canvas->theme.accent);
        } else {
            draw_text(canvas, row, STYLE_BODY, canvas->theme.dim, ALIGN_LEFT,
                      phrase("Making cards: %d to go", scene->standing->queued_games).text);
        }
        take_bottom(canvas, &area, GAP);
    }
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_LIBRARY, area);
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
        const int index = list_match(view->list, i);
        Rect line = {row.x, row.y + i * row.h, row.w, row.h};
        if (is_mine) {
            const Rect cross = rect_inset(take_right(canvas, &line, 28), 0, px(canvas, 11));
            const bool is_hovered =
                add_hit(canvas, HIT_BUTTON, action_at(COMMAND_DELETE_ENTRY, index), cross, false);
            draw_text(canvas, cross, STYLE_HEADING,
                      is_hovered ? canvas->theme.text : with_alpha(canvas->theme.dim, 170),
                      ALIGN_RIGHT, "×");
        }
        draw_game(canvas, list_entry(view->list, index),
                  list_row(canvas, line, action_at(COMMAND_OPEN_ENTRY, index)));
    }
    scroll_end(canvas, state->scrolls, &page);
}
