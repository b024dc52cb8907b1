// The Library page: the sources, the list with its search, and the preview.
#include "parts.h"

#include "../../widgets/popup_menu.h"

// In units. The three columns need the first width, and a preview beside the list the second.
enum { WIDTH_FOR_ALL = 1000, WIDTH_FOR_PREVIEW = 800, HEIGHT_FOR_STRIP = 720 };
enum { SOURCES_WIDTH = 180, PREVIEW_WIDTH = 288, NARROW_PREVIEW_WIDTH = 264, STRIP_HEIGHT = 216 };
enum { PROGRESS_LABEL_WIDTH = 200 };

static ListState state_of(const LibraryView *view) {
    return view->list != NULL ? list_state(view->list) : (ListState){.problem = ""};
}

static Phrase count_of(const LibraryView *view) {
    const int matches = listing_count(view->listing);
    const Phrase all = count_label(view->games);
    if (view->is_searching) {
        return say("Searching…");
    }
    return matches < view->games
               ? say_plural("{matches} of {all} game", "{matches} of {all} games", view->games,
                            part_text("matches", count_label(matches).text),
                            part_phrase("all", &all))
               : say_plural("{all} game", "{all} games", view->games, part_phrase("all", &all));
}

static void add_remark(Phrase *remarks, Phrase remark) {
    phrase_add(remarks, "%s%s", remarks->text[0] != '\0' ? " · " : "", remark.text);
}

static Phrase remarks_on(const ListState *list) {
    Phrase remarks = {0};
    if (list->bad_games > 0) {
        add_remark(&remarks, say_plural("{count} cannot be read", "{count} cannot be read",
                                        list->bad_games, part_count(list->bad_games)));
    }
    if (list->outside_lines > 0) {
        add_remark(&remarks,
                   say_plural("{count} line belongs to no game", "{count} lines belong to no game",
                              list->outside_lines, part_count(list->outside_lines)));
    }
    if (list->was_cancelled) {
        add_remark(&remarks, say("Loading was stopped before the end"));
    }
    return remarks;
}

static Rect take_footer(Canvas *canvas, Rect *area) {
    const Rect row = take_bottom(canvas, area, button_units(canvas));
    take_bottom(canvas, area, GAP);
    return row;
}

// `stop` may be COMMAND_NONE.
static void draw_work(Canvas *canvas, Rect *area, const char *label, double progress,
                      CommandId stop) {
    Rect row = take_footer(canvas, area);
    if (stop != COMMAND_NONE) {
        trailing_button(canvas, &row, button_for(stop));
    }
    draw_fitted(canvas, take_left(canvas, &row, PROGRESS_LABEL_WIDTH), STYLE_BODY,
                canvas->theme.dim, ALIGN_LEFT, str_view(label));
    take_right(canvas, &row, GAP);
    progress_bar(canvas, row, progress, canvas->theme.accent);
}

static Phrase hidden_games(const LibraryView *view) {
    const int hidden = view->games - listing_count(view->listing);
    return say_plural("The search hides {count} game.", "The search hides {count} games.", hidden,
                      part_count(hidden));
}

static void draw_footers(Canvas *canvas, const Scene *scene, const LibraryView *view, Rect *area) {
    const ListState list = state_of(view);
    if (list.is_loading) {
        draw_work(canvas, area, tr("Loading games…"), list.progress, COMMAND_STOP_LOADING);
    } else if (view->search_progress >= 0) {
        draw_work(canvas, area, tr("Preparing the search…"), view->search_progress, COMMAND_NONE);
    } else if (view->export_progress >= 0) {
        draw_work(canvas, area, tr("Exporting games…"), view->export_progress, COMMAND_STOP_EXPORT);
    } else {
        queued_games_build(canvas, scene, area);
    }
    const int matches = listing_count(view->listing);
    if (view->is_search_left_over && scene->enabled[COMMAND_CLEAR_FILTER] && !view->is_searching &&
        matches > 0 && matches < view->games) {
        Rect row = take_footer(canvas, area);
        trailing_button(canvas, &row, button_for(COMMAND_CLEAR_FILTER));
        draw_fitted(canvas, row, STYLE_BODY, canvas->theme.text, ALIGN_LEFT,
                    str_view(hidden_games(view).text));
    }
    if (view->undo_note[0] != '\0') {
        Rect row = take_footer(canvas, area);
        trailing_button(canvas, &row, button_with_icon(ICON_UNDO, COMMAND_UNDO_DELETE));
        draw_fitted(canvas, row, STYLE_BODY, canvas->theme.dim, ALIGN_LEFT,
                    str_view(view->undo_note));
    }
}

static void draw_placard(Canvas *canvas, PanelState *state, Rect area, const Placard *placard) {
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_LIBRARY, area);
    placard_build(canvas, &page, area.h, placard);
    scroll_end(canvas, state->scrolls, &page);
}

static void draw_no_games(Canvas *canvas, const LibraryView *view, PanelState *state, Rect area) {
    const ListState list = state_of(view);
    Button buttons[] = {{NULL, action_of(COMMAND_IMPORT), BUTTON_PRIMARY, ICON_NONE},
                        button_for(COMMAND_REMOVE_DATABASE)};
    Placard placard = {
        ICON_LIBRARY, tr("No games here"),
        tr("Luft reads games from PGN files, which chess sites and programs export."), buttons, 0};
    if (view->source == SOURCE_MY_GAMES) {
        buttons[0].action = action_of(COMMAND_NEW);
        buttons[1] = button_for(COMMAND_ONLINE_GAMES);
        placard = (Placard){ICON_LIBRARY, tr("No games yet"),
                            tr("Every game that you play or analyse is kept here. You can also "
                               "import games from a chess site or another program."),
                            buttons, 2};
    } else if (list.is_not_text) {
        buttons[0].action = action_of(COMMAND_READ_AS);
        placard = (Placard){ICON_LIBRARY, tr("This file cannot be read"), list.problem, buttons, 1};
    } else if (view->problem[0] != '\0') {
        buttons[0] =
            (Button){tr("Try again"), action_of(COMMAND_SHOW_DATABASE), BUTTON_PRIMARY, ICON_NONE};
        placard =
            (Placard){ICON_LIBRARY, tr("This database cannot be read"), view->problem, buttons, 2};
    } else if (view->source == SOURCE_DATABASE) {
        buttons[0].action = action_staying(COMMAND_IMPORT);
        placard = (Placard){
            ICON_LIBRARY, tr("No games here"),
            tr("Import a PGN file, or enter a game in Analyse and add it from the menu there."),
            buttons, 2};
    }
    draw_placard(canvas, state, area, &placard);
}

// The count stands at the end of the field, for as long as the words leave room.
static void draw_search(Canvas *canvas, const LibraryView *view, PanelState *state, Rect row) {
    const Field *field = &state->fields[FIELD_FOR_FILTER];
    const char *hint = tr("Player, event or opening");
    const Phrase count = count_of(view);
    const Rect corner = take_right(canvas, &row, button_units(canvas));
    take_right(canvas, &row, GAP);
    field_draw_with_icon(canvas, row, state->fields, FIELD_FOR_FILTER, hint, ICON_ANALYSE);
    const int used = text_width(canvas, font_of(canvas, STYLE_BODY),
                                field->text.length > 0 ? text_view(&field->text) : str_view(hint)) +
                     text_width(canvas, font_of(canvas, STYLE_SMALL), str_view(count.text));
    if (used + px(canvas, 2 * GAP) <= field->view.rect.w) {
        draw_text(canvas, field->view.rect, STYLE_SMALL, canvas->theme.dim, ALIGN_RIGHT,
                  count.text);
    }
    icon_button(
        canvas, corner,
        (Button){tr("More for this list"), action_menu(MENU_OF_LIST), BUTTON_PLAIN, ICON_MORE});
}

static void draw_games(Canvas *canvas, const LibraryView *view, PanelState *state, Rect area) {
    const ListState list = state_of(view);
    const Phrase remarks = remarks_on(&list);
    const Button clear = button_for(COMMAND_CLEAR_FILTER);
    draw_search(canvas, view, state, take_top(canvas, &area, button_units(canvas)));
    take_top(canvas, &area, canvas->is_compact ? GAP : 12);
    filter_chips_build(canvas, view->filter, &area);
    take_top(canvas, &area, canvas->is_compact ? GAP / 2 : GAP);
    paragraph(canvas, &area, canvas->theme.dim, remarks.text);
    paragraph(canvas, &area, canvas->theme.verdicts[VERDICT_MISTAKE], list.problem);
    paragraph(canvas, &area, canvas->theme.verdicts[VERDICT_MISTAKE], view->problem);
    if (list.encoding_is_assumed) {
        encoding_note_build(canvas, &area);
    }
    if (listing_count(view->listing) > 0) {
        game_table_build(canvas, view, state, area);
    } else if (view->games > 0 && !list.is_loading && !view->is_searching) {
        draw_placard(
            canvas, state, area,
            &(Placard){ICON_ANALYSE, tr("No game matches"),
                       message_join(
                           hidden_games(view),
                           say("A game must have every word that you type, and pass every filter."))
                           .text,
                       &clear, 1});
    }
}

static bool has_list(const LibraryView *view) {
    const ListState list = state_of(view);
    if (view->source == SOURCE_DATABASE && view->problem[0] != '\0') {
        return false;
    }
    return view->games > 0 || view->is_searching || list.is_loading || list.was_cancelled;
}

static void draw_middle(Canvas *canvas, const Scene *scene, const LibraryView *view,
                        PanelState *state, Rect area, bool has_bar) {
    draw_surface(canvas, area, canvas->theme.panel);
    area = rect_inset(area, px(canvas, 2 * GAP), px(canvas, canvas->is_compact ? 10 : 2 * GAP));
    if (view->pane != PANE_GAMES) {
        library_pane_build(canvas, view, state, area);
        return;
    }
    const Rect bar =
        has_bar && listing_count(view->listing) > 0 ? take_footer(canvas, &area) : (Rect){0};
    draw_footers(canvas, scene, view, &area);
    if (has_list(view)) {
        draw_games(canvas, view, state, area);
    } else {
        draw_no_games(canvas, view, state, area);
    }
    if (!rect_is_empty(bar)) {
        preview_bar_build(canvas, view, bar);
    }
}

void library_build(Canvas *canvas, const Scene *scene, const LibraryView *view, PanelState *state,
                   Rect area) {
    const int gap = gap_units(canvas);
    const int width = area.w;
    if (width >= px(canvas, WIDTH_FOR_ALL)) {
        source_column_build(canvas, view, state, take_left(canvas, &area, SOURCES_WIDTH));
        take_left(canvas, &area, 2 * GAP);
    } else {
        source_bar_build(canvas, view, take_top(canvas, &area, button_units(canvas)));
        take_top(canvas, &area, GAP);
    }
    const bool has_preview = view->pane == PANE_GAMES && has_list(view);
    const bool is_tall = area.h > width && area.h >= px(canvas, HEIGHT_FOR_STRIP);
    if (has_preview && is_tall) {
        const Rect strip = take_bottom(canvas, &area, STRIP_HEIGHT);
        take_bottom(canvas, &area, gap);
        draw_middle(canvas, scene, view, state, area, false);
        preview_strip_build(canvas, view, strip);
    } else if (has_preview && width >= px(canvas, WIDTH_FOR_PREVIEW)) {
        const Rect column =
            take_right(canvas, &area, canvas->is_compact ? NARROW_PREVIEW_WIDTH : PREVIEW_WIDTH);
        take_right(canvas, &area, gap);
        draw_middle(canvas, scene, view, state, area, false);
        preview_column_build(canvas, view, column);
    } else {
        draw_middle(canvas, scene, view, state, area, has_preview);
    }
}

// At the right click that asked for it, or else under its button.
static Rect anchor_of(const Canvas *canvas, const LibraryMenu *menu, const PanelState *state,
                      Rect page) {
    if (state->menu.point.x > 0) {
        return state->menu.point;
    }
    const Hit *opener = hit_with_action(canvas, menu->opener);
    if (opener == NULL) {
        return (Rect){page.x + page.w / 3, page.y, 0, 0};
    }
    Rect anchor = rect_inset(opener->rect, 0, -px(canvas, GAP / 2));
    const int kind = menu->opener.argument.index;
    if (kind != MENU_OF_LIST && kind != MENU_OF_GAME && !menu->is_over_board) {
        anchor.w = 0; // So the menu starts at the button's left.
    }
    return anchor;
}

void library_menu_build(Canvas *canvas, const Scene *scene, const LibraryView *view,
                        PanelState *state, Rect page) {
    const LibraryMenu *offer = view->menu;
    MenuRow *rows = memory_zeroed((size_t)offer->choices.count + 1, sizeof *rows);
    for (int i = 0; i < offer->choices.count; i++) {
        const MenuChoice *choice = &offer->choices.items[i];
        rows[i] =
            (MenuRow){choice->is_ticked ? ICON_DONE : ICON_NONE, choice->label.text,
                      choice->shows_key ? command_info(choice->action.id)->key : KEY_NONE,
                      scene->enabled[choice->action.id], action_at(COMMAND_LIBRARY_CHOICE, i)};
    }
    const PopupMenu menu = {rows, offer->choices.count, anchor_of(canvas, offer, state, page), page,
                            action_of(COMMAND_CLOSE)};
    popup_menu(canvas, &menu, state->scrolls, SCROLL_MENU);
    free(rows);
}
