// The Library page: which games are listed, the filter, the counts, and the work still going on.
#include "game_table.h"

#include "../../widgets/placard.h"

// In units.
enum { TITLE_GAP = 24, SOURCE_PADDING = 12, LOADING_LABEL_WIDTH = 160 };

// Off the left of `row`.
static void draw_source(Canvas *canvas, Rect *row, const char *name, CommandId id, bool is_listed) {
    const Theme *theme = &canvas->theme;
    const int padding = px(canvas, SOURCE_PADDING);
    const int wanted =
        text_width(canvas, font_of(canvas, STYLE_MOVE), str_view(name)) + 2 * padding;
    const Rect rect = {row->x, row->y, int_min(wanted, row->w), row->h};
    row->x += rect.w;
    row->w -= rect.w;
    take_left(canvas, row, GAP / 2);
    if (add_hit(canvas, HIT_BUTTON, action_of(id), rect, true) || is_listed) {
        draw_surface(canvas, rect, is_listed ? theme->hover : theme->raised);
    }
    focus_ring(canvas, rect, HIT_BUTTON, action_of(id));
    draw_text(canvas, rect_inset(rect, padding, 0), STYLE_MOVE,
              is_listed ? theme->text : theme->dim, ALIGN_LEFT, name);
}

static void draw_top_bar(Canvas *canvas, const LibraryView *view, Rect row) {
    trailing_page_button(canvas, &row, button_with_icon(ICON_OPEN, COMMAND_OPEN));
    if (!canvas->is_compact) {
        take_left(canvas, &row, GAP);
        const int used =
            draw_text(canvas, row, STYLE_FIGURE, canvas->theme.text, ALIGN_LEFT, tr("Library"));
        row = (Rect){row.x + used, row.y, row.w - used, row.h};
        take_left(canvas, &row, TITLE_GAP);
    }
    draw_source(canvas, &row, tr("My games"), COMMAND_MY_GAMES, view->lists_my_games);
    if (view->open_file != NULL) {
        draw_source(canvas, &row, path_name(view->open_file), COMMAND_LIST_FILE,
                    !view->lists_my_games);
    }
}

static Phrase counts_of(const ListState *list) {
    Phrase text = list->matches < list->games
                      ? say_plural("{matches} of {count} game", "{matches} of {count} games",
                                   list->games, part_number("matches", list->matches))
                      : say_plural("{count} game", "{count} games", list->games);
    if (list->bad_games > 0) {
        phrase_add(
            &text, " · %s",
            say_plural("{count} cannot be read", "{count} cannot be read", list->bad_games).text);
    }
    if (list->outside_lines > 0) {
        phrase_add(&text, " · %s",
                   say_plural("{count} line belongs to no game", "{count} lines belong to no game",
                              list->outside_lines)
                       .text);
    }
    if (list->was_cancelled) {
        phrase_add(&text, " · %s", tr("loading was stopped before the end"));
    }
    return text;
}

static void draw_loading(Canvas *canvas, const ListState *list, Rect *area) {
    Rect row = take_bottom(canvas, area, button_units(canvas));
    take_bottom(canvas, area, GAP);
    trailing_button(canvas, &row, button_for(COMMAND_STOP_LOADING));
    draw_fitted(canvas, take_left(canvas, &row, LOADING_LABEL_WIDTH), STYLE_BODY, canvas->theme.dim,
                ALIGN_LEFT, str_view(tr("Loading games…")));
    take_right(canvas, &row, GAP);
    progress_bar(canvas, row, list->progress, canvas->theme.accent);
}

static void draw_placard(Canvas *canvas, PanelState *state, Rect area, const Placard *placard) {
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_LIBRARY, area);
    placard_build(canvas, &page, area.h, placard);
    scroll_end(canvas, state->scrolls, &page);
}

static void draw_no_games(Canvas *canvas, const LibraryView *view, PanelState *state, Rect area) {
    const ListState list = list_state(view->list);
    const Button play = {NULL, action_of(COMMAND_NEW), BUTTON_PRIMARY, ICON_NONE};
    const Button read_as = {NULL, action_of(COMMAND_READ_AS), BUTTON_PRIMARY, ICON_NONE};
    Placard placard = {
        ICON_LIBRARY, tr("No games here"),
        tr("Luft reads games from PGN files, which chess sites and programs export."), NULL, 0};
    if (view->lists_my_games) {
        placard = (Placard){ICON_LIBRARY, tr("No games yet"),
                            tr("Every game that you play or analyse is kept here. You can also "
                               "open a file of games from a chess site or another program."),
                            &play, 1};
    } else if (list.is_not_text) {
        placard =
            (Placard){ICON_LIBRARY, tr("This file cannot be read"), list.problem, &read_as, 1};
    }
    draw_placard(canvas, state, area, &placard);
}

static void draw_games(Canvas *canvas, const LibraryView *view, PanelState *state, Rect area) {
    const ListState list = list_state(view->list);
    field_draw(canvas, take_top(canvas, &area, button_units(canvas)), state->fields,
               FIELD_FOR_FILTER, tr("Search by player, opening, event, date or result"));
    take_top(canvas, &area, GAP);
    paragraph(canvas, &area, canvas->theme.dim, counts_of(&list).text);
    paragraph(canvas, &area, canvas->theme.verdicts[VERDICT_MISTAKE], list.problem);
    if (list.encoding_is_assumed) {
        encoding_note_build(canvas, &area);
    }
    take_top(canvas, &area, GAP / 2);
    if (list.matches > 0 || list.games == 0 || list.is_loading) {
        game_table_build(canvas, view, state, area);
    } else {
        draw_placard(canvas, state, area,
                     &(Placard){ICON_ANALYSE, tr("No game matches"),
                                tr("A game must have every word that you type. Try fewer words."),
                                NULL, 0});
    }
}

void library_build(Canvas *canvas, const Scene *scene, const LibraryView *view, PanelState *state,
                   Rect area) {
    draw_top_bar(canvas, view, take_top(canvas, &area, button_units(canvas)));
    take_top(canvas, &area, canvas->is_compact ? GAP : 12);
    draw_surface(canvas, area, canvas->theme.panel);
    area = rect_inset(area, px(canvas, 2 * GAP), px(canvas, canvas->is_compact ? 10 : 2 * GAP));
    if (view->list == NULL) {
        return;
    }
    const ListState list = list_state(view->list);
    if (list.is_loading) {
        draw_loading(canvas, &list, &area);
    } else {
        queued_games_build(canvas, scene, &area);
    }
    if (list.games == 0 && !list.is_loading && !list.was_cancelled) {
        draw_no_games(canvas, view, state, area);
    } else {
        draw_games(canvas, view, state, area);
    }
}
