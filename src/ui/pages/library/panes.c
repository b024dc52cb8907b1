// What stands in place of the list: an import's form, its progress and its report, and the way to
// one's online games.
#include "parts.h"

// In units.
enum { WIDEST_PANE = 560, TITLE_HEIGHT = 44, CHOICE_HEIGHT = 36, DOT_RADIUS = 8, STEP_INDENT = 32 };

enum { MOST_NAMED_FILES = 3 };

// Returns the page between the title and the buttons, which scrolls.
static Rect begin_pane(Canvas *canvas, PanelState *state, Rect area, const char *title) {
    draw_fitted(canvas, take_top(canvas, &area, TITLE_HEIGHT),
                canvas->is_compact ? STYLE_HEADING : STYLE_FIGURE, canvas->theme.text, ALIGN_LEFT,
                str_view(title));
    take_bottom(canvas, &area, button_units(canvas) + gap_units(canvas));
    return scroll_begin(canvas, state->scrolls, SCROLL_LIBRARY_PANE, area);
}

// The buttons follow a short page at once, and stay in view under a long one.
static void end_pane(Canvas *canvas, PanelState *state, Rect area, Rect *page,
                     const Button *buttons, int count) {
    const Scroll *scroll = &state->scrolls[SCROLL_LIBRARY_PANE];
    const int spare = scroll->view.y + scroll->view.h - (page->y + scroll->offset);
    if (spare >= px(canvas, 3 * GAP + button_units(canvas))) {
        take_top(canvas, page, 3 * GAP);
        button_row(canvas, take_top(canvas, page, button_units(canvas)), buttons, count);
        scroll_end(canvas, state->scrolls, page);
    } else {
        scroll_end(canvas, state->scrolls, page);
        button_row(canvas, take_bottom(canvas, &area, button_units(canvas)), buttons, count);
    }
}

static void draw_choice(Canvas *canvas, Rect *page, const char *label, Action action,
                        bool is_chosen) {
    const Theme *theme = &canvas->theme;
    Rect row = list_row(canvas, take_top(canvas, page, CHOICE_HEIGHT), action);
    name_last_hit(canvas, "");
    const int radius = px(canvas, DOT_RADIUS);
    const Rect dot = {row.x, row.y + row.h / 2 - radius, 2 * radius, 2 * radius};
    draw_outline(canvas, dot, radius, px(canvas, 2), is_chosen ? theme->accent : theme->dim);
    if (is_chosen) {
        draw_disc(canvas, dot.x + radius, dot.y + radius, radius / 2, theme->accent);
    }
    take_left(canvas, &row, STEP_INDENT - 2);
    draw_text(canvas, row, STYLE_MOVE, theme->text, ALIGN_LEFT, label);
}

static Phrase file_names(const ImportForm *form) {
    const int named = int_min(form->files.count, MOST_NAMED_FILES);
    const int others = form->files.count - named;
    Phrase names = {0};
    for (int i = 0; i < named; i++) {
        message_list_add(&names, phrase("%s", path_name(form->files.items[i].text)),
                         others == 0 && i == named - 1);
    }
    if (others > 0) {
        message_list_add(&names, say_plural("{count} more file", "{count} more files", others),
                         true);
    }
    return names;
}

static void draw_targets(Canvas *canvas, const LibraryView *view, PanelState *state, Rect *page) {
    const ImportForm *form = view->form;
    const Databases *databases = view->databases;
    const bool is_new = form->target.text[0] == '\0';
    heading(canvas, page, tr("Put them into"), "");
    draw_choice(canvas, page, tr("A new database"), action_of(COMMAND_IMPORT_TARGET), is_new);
    if (is_new) {
        take_top(canvas, page, GAP / 2);
        Rect row = take_top(canvas, page, button_units(canvas));
        take_left(canvas, &row, STEP_INDENT);
        field_draw(canvas, row, state->fields, FIELD_FOR_NAME, tr("Its name"));
        take_top(canvas, page, GAP / 2);
    }
    for (int i = 0; i < databases->files.count; i++) {
        const DatabaseFile *file = &databases->files.items[i];
        draw_choice(canvas, page, file->name.text, action_at(COMMAND_IMPORT_TARGET, i),
                    strcmp(file->path.text, form->target.text) == 0);
    }
}

static void draw_form(Canvas *canvas, const LibraryView *view, PanelState *state, Rect area) {
    const Theme *theme = &canvas->theme;
    const ImportForm *form = view->form;
    const Button buttons[] = {{NULL, action_of(COMMAND_START_IMPORT), BUTTON_PRIMARY, ICON_NONE},
                              button_for(COMMAND_LEAVE_PANE)};
    Rect page = begin_pane(canvas, state, area, tr("Import games"));
    paragraph(canvas, &page, theme->verdicts[VERDICT_MISTAKE], form->problem.text);
    paragraph(canvas, &page, theme->text, file_names(form).text);
    link_button(canvas, take_top(canvas, &page, ROW_HEIGHT), ALIGN_LEFT, tr("Add another file…"),
                action_of(COMMAND_IMPORT));
    if (form->has_older_text || form->encoding.name[0] != '\0') {
        paragraph(canvas, &page, theme->dim,
                  say("Text that is not UTF-8 will be read as {encoding}. Check that its letters "
                      "look right.",
                      part_text("encoding", encoding_name(&form->encoding)))
                      .text);
        link_button(canvas, take_top(canvas, &page, ROW_HEIGHT), ALIGN_LEFT, NULL,
                    action_of(COMMAND_READ_AS));
    }
    draw_targets(canvas, view, state, &page);
    take_top(canvas, &page, GAP);
    small_print(
        canvas, &page,
        tr("Luft skips games that are already in the database. Your files stay as they are."));
    end_pane(canvas, state, area, &page, buttons, COUNT_OF(buttons));
}

static void draw_count(Canvas *canvas, Rect *page, const char *label, int count) {
    const Rect row = take_top(canvas, page, ROW_HEIGHT);
    divider(canvas, row);
    draw_text(canvas, row, STYLE_BODY, canvas->theme.dim, ALIGN_LEFT, label);
    draw_text(canvas, row, STYLE_STRONG, canvas->theme.text, ALIGN_RIGHT, count_label(count).text);
}

static void draw_progress(Canvas *canvas, const ImportReport *report, PanelState *state,
                          Rect area) {
    const Button cancel = button_for(COMMAND_STOP_IMPORT);
    Rect page = begin_pane(canvas, state, area, tr("Importing games"));
    paragraph(canvas, &page, canvas->theme.dim,
              report->is_indexing ? tr("Step 2 of 2: making their positions searchable")
                                  : tr("Step 1 of 2: reading the games"));
    progress_bar(canvas, take_top(canvas, &page, ROW_HEIGHT), report->progress,
                 canvas->theme.accent);
    draw_count(canvas, &page, tr("Added"), report->added);
    draw_count(canvas, &page, tr("Duplicates"), report->duplicates);
    draw_count(canvas, &page, tr("Unreadable"), report->unreadable);
    take_top(canvas, &page, 2 * GAP);
    small_print(canvas, &page, tr("You can use the rest of Luft meanwhile."));
    end_pane(canvas, state, area, &page, &cancel, 1);
}

static void draw_report(Canvas *canvas, const ImportReport *report, PanelState *state, Rect area) {
    const Button done = {tr("Done"), action_of(COMMAND_LEAVE_PANE), BUTTON_PRIMARY, ICON_NONE};
    Rect page = begin_pane(canvas, state, area, tr("Import finished"));
    paragraph(canvas, &page, canvas->theme.text, report->summary.text);
    take_top(canvas, &page, GAP);
    heading(canvas, &page, tr("What could not be read"), "");
    for (int i = 0; i < report->problems.count; i++) {
        paragraph(canvas, &page, canvas->theme.verdicts[VERDICT_MISTAKE],
                  report->problems.items[i]);
        take_top(canvas, &page, GAP / 2);
    }
    if (report->unlisted_problems > 0) {
        paragraph(canvas, &page, canvas->theme.dim,
                  say_plural("There is {count} more.", "There are {count} more.",
                             report->unlisted_problems, part_count(report->unlisted_problems))
                      .text);
    }
    end_pane(canvas, state, area, &page, &done, 1);
}

// Returns the room beside its number, off the top of which its content is to be taken.
static Rect begin_step(Canvas *canvas, Rect *page, int number) {
    take_top(canvas, page, gap_units(canvas));
    Rect rest = *page;
    Rect mark = take_left(canvas, &rest, STEP_INDENT);
    mark.h = px(canvas, LINE_HEIGHT);
    draw_text(canvas, mark, STYLE_STRONG, canvas->theme.accent, ALIGN_LEFT,
              phrase("%d", number).text);
    return rest;
}

static void draw_online(Canvas *canvas, PanelState *state, Rect area) {
    const Theme *theme = &canvas->theme;
    const Button sites[] = {
        {"Lichess", action_at(COMMAND_OPEN_SITE, SITE_LICHESS), BUTTON_PLAIN, ICON_SHARE},
        {"Chess.com", action_at(COMMAND_OPEN_SITE, SITE_CHESS_COM), BUTTON_PLAIN, ICON_SHARE}};
    const Button buttons[] = {
        {tr("Import the file…"), action_of(COMMAND_IMPORT), BUTTON_PRIMARY, ICON_NONE},
        button_for(COMMAND_LEAVE_PANE)};
    Rect page = begin_pane(canvas, state, area, tr("Get my online games"));
    paragraph(canvas, &page, theme->dim,
              tr("Luft never uses the network. Your browser fetches the games, and Luft imports "
                 "the file. An opponent's games come the same way."));
    Rect step = begin_step(canvas, &page, 1);
    paragraph(canvas, &step, theme->text, tr("Type the user name, and open its site's page."));
    take_top(canvas, &step, GAP);
    field_draw(canvas, take_top(canvas, &step, button_units(canvas)), state->fields, FIELD_FOR_NAME,
               tr("User name"));
    take_top(canvas, &step, GAP);
    button_row(canvas, take_top(canvas, &step, button_units(canvas)), sites, COUNT_OF(sites));
    take_top_pixels(&page, step.y - page.y);
    step = begin_step(canvas, &page, 2);
    paragraph(canvas, &step, theme->text,
              tr("Download the games as PGN. Lichess gives them all at once. On Chess.com, tick "
                 "the games of a page and download those."));
    take_top_pixels(&page, step.y - page.y);
    step = begin_step(canvas, &page, 3);
    paragraph(canvas, &step, theme->text,
              tr("Drop the file on this window, or import it below. When you do this again, only "
                 "new games are added."));
    take_top_pixels(&page, step.y - page.y);
    end_pane(canvas, state, area, &page, buttons, COUNT_OF(buttons));
}

void library_pane_build(Canvas *canvas, const LibraryView *view, PanelState *state, Rect area) {
    area = rect_inset(area, int_max(area.w - px(canvas, WIDEST_PANE), 0) / 2, 0);
    take_top(canvas, &area, canvas->is_compact ? 0 : 3 * GAP);
    if (view->pane == PANE_IMPORT) {
        draw_form(canvas, view, state, area);
    } else if (view->pane == PANE_IMPORTING) {
        draw_progress(canvas, view->report, state, area);
    } else if (view->pane == PANE_REPORT) {
        draw_report(canvas, view->report, state, area);
    } else {
        draw_online(canvas, state, area);
    }
}
