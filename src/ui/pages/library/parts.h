// The parts of the Library page.
#pragma once
#include "../../widgets/figures.h"
#include "../../widgets/placard.h"
#include "../../widgets/prose.h"
#include "../pages.h"
#include "game/labels.h"

// sources.c: a column for a wide window, and a bar for any other.
void source_column_build(Canvas *canvas, const LibraryView *view, PanelState *state, Rect area);
void source_bar_build(Canvas *canvas, const LibraryView *view, Rect row);

// chips.c: off the top of `area`.
void filter_chips_build(Canvas *canvas, const GameFilter *filter, Rect *area);

// game_table.c: the headings, and under them the rows that are in view; so a long list costs
// nothing.
void game_table_build(Canvas *canvas, const LibraryView *view, PanelState *state, Rect area);

// preview.c: beside the list, below it, or as a row of buttons alone.
void preview_column_build(Canvas *canvas, const LibraryView *view, Rect area);
void preview_strip_build(Canvas *canvas, const LibraryView *view, Rect area);
void preview_bar_build(Canvas *canvas, const LibraryView *view, Rect row);

// panes.c: whatever stands in place of the list.
void library_pane_build(Canvas *canvas, const LibraryView *view, PanelState *state, Rect area);

static inline Action action_menu(int kind) {
    return action_at(COMMAND_LIBRARY_MENU, kind);
}

// Short of room, "Carlsen, Magnus" is "Carlsen", and "Sicilian Defence: Najdorf" its family.
static inline StrView shortened_at(const Canvas *canvas, Font font, int width, StrView text,
                                   char mark) {
    return text_width(canvas, font, text) > width ? str_next_field(&text, mark) : text;
}

// A date that is not clear stays as the file has it.
static inline Phrase listed_date(const ListEntry *entry) {
    const StrView text = list_field(entry, FIELD_DATE);
    Date date;
    return date_parse(text, &date) == DATE_READ ? date_label(date) : phrase("%.*s", STR_ARG(text));
}
