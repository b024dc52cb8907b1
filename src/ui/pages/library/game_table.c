// The games of a list as a table, with the columns that there is room for.
#include "parts.h"

#include "input/text_steps.h"

typedef enum {
    COLUMN_WHITE,
    COLUMN_WHITE_RATING,
    COLUMN_BLACK,
    COLUMN_BLACK_RATING,
    COLUMN_OUTCOME,
    COLUMN_MOVES,
    COLUMN_OPENING,
    COLUMN_EVENT,
    COLUMN_DATE,
    COLUMN_COUNT
} Column;

typedef struct {
    const char *heading;
    ListField field;
    SortColumn order;
    int least_units;
    int stretch; // Its share of the room that is left over.
    int rank;    // The highest is the first to go as the window narrows; 0 stays.
} ColumnInfo;

// clang-format off
static const ColumnInfo COLUMNS[COLUMN_COUNT] = {
    {N_("White"),   FIELD_WHITE,        SORT_WHITE,        112, 3, 0},
    {N_("Elo"),     FIELD_WHITE_RATING, SORT_WHITE_RATING,  40, 0, 4},
    {N_("Black"),   FIELD_BLACK,        SORT_BLACK,        112, 3, 0},
    {N_("Elo"),     FIELD_BLACK_RATING, SORT_BLACK_RATING,  40, 0, 4},
    {N_("Result"),  FIELD_OUTCOME,      SORT_RESULT,        40, 0, 0},
    {N_("Moves"),   FIELD_MOVES,        SORT_LENGTH,        36, 0, 6},
    {N_("Opening"), FIELD_OPENING,      SORT_OPENING,      104, 4, 2},
    {N_("Event"),   FIELD_EVENT,        SORT_EVENT,         76, 3, 3},
    {N_("Date"),    FIELD_DATE,         SORT_DATE,          76, 0, 1}};
// clang-format on

// At this rank, results in words give way to figures.
enum { WORDS_RANK = 5, HIGHEST_RANK = 6 };

// In units.
enum { COLUMN_GAP = 12, HEADINGS_HEIGHT = 30, ROW_PADDING = 6, ROW_CORNER = 6, NAME_EXTRA = 90 };
enum { ROOM_FOR_NAMES = 100 };

// In pixels, with the gap after each. A column that is left out has none.
typedef struct {
    int widths[COLUMN_COUNT];
    bool has_players;
    bool has_words;
} Table;

static int row_units(const Canvas *canvas) {
    return canvas->is_compact ? 36 : 42;
}

static int least_width(const Canvas *canvas, const Table *table, Column column) {
    int width = int_max(
        px(canvas, COLUMNS[column].least_units),
        text_width(canvas, font_of(canvas, STYLE_SMALL), str_view(tr(COLUMNS[column].heading))));
    for (ListOutcome i = 0; column == COLUMN_OUTCOME && table->has_words && i < OUTCOME_COUNT;
         i++) {
        width = int_max(width, text_width(canvas, font_of(canvas, STYLE_BODY),
                                          str_view(list_outcome_label(i))));
    }
    // Without players, their two columns are one for the names of chapters.
    const bool is_name = !table->has_players && column == COLUMN_WHITE;
    return width + px(canvas, COLUMN_GAP + (is_name ? NAME_EXTRA : 0));
}

static int total_of(const Table *table) {
    int total = 0;
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        total += table->widths[column];
    }
    return total;
}

static void share_out(Table *table, int spare) {
    int shares = 0;
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        shares += table->widths[column] > 0 ? COLUMNS[column].stretch : 0;
    }
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        if (table->widths[column] > 0) {
            table->widths[column] += spare * COLUMNS[column].stretch / shares;
        }
    }
}

// The ratings outlast the event while the list is sorted or filtered by them.
static int rank_of(const LibraryView *view, Column column) {
    const SortColumn order = view->order.column;
    const bool needs_ratings = order == SORT_RATING || order == SORT_WHITE_RATING ||
                               order == SORT_BLACK_RATING ||
                               view->filter->min_rating + view->filter->max_rating > 0;
    if (needs_ratings && column == COLUMN_EVENT) {
        return COLUMNS[COLUMN_WHITE_RATING].rank;
    }
    if (needs_ratings && (column == COLUMN_WHITE_RATING || column == COLUMN_BLACK_RATING)) {
        return COLUMNS[COLUMN_OPENING].rank - 1;
    }
    return COLUMNS[column].rank;
}

// A column that no game fills is left out too. My games always say in words how it went for you.
static Table table_for(const Canvas *canvas, const LibraryView *view, int width) {
    const Listing *listing = view->listing;
    Table table = {.has_words = true,
                   .has_players = listing_has_field(listing, FIELD_WHITE) ||
                                  listing_has_field(listing, FIELD_BLACK)};
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        if (listing_has_field(listing, COLUMNS[column].field) || column == COLUMN_WHITE ||
            column == COLUMN_BLACK) {
            table.widths[column] = least_width(canvas, &table, column);
        }
    }
    for (int rank = HIGHEST_RANK; rank > 0; rank--) {
        // What matters least must also leave the players' names some room to grow.
        const int spare = rank >= WORDS_RANK && table.has_players ? px(canvas, ROOM_FOR_NAMES) : 0;
        if (total_of(&table) + spare <= width) {
            break;
        }
        if (rank == WORDS_RANK && view->source != SOURCE_MY_GAMES &&
            table.widths[COLUMN_OUTCOME] > 0) {
            table.has_words = false;
            table.widths[COLUMN_OUTCOME] = least_width(canvas, &table, COLUMN_OUTCOME);
        }
        for (Column column = 0; column < COLUMN_COUNT; column++) {
            if (rank_of(view, column) == rank) {
                table.widths[column] = 0;
            }
        }
    }
    share_out(&table, width - total_of(&table));
    return table;
}

// The cell that reaches from one column to another.
static Rect cell_of(const Canvas *canvas, const Table *table, Rect row, Column first, Column last) {
    Rect cell = {row.x + px(canvas, ROW_PADDING), row.y, -px(canvas, COLUMN_GAP), row.h};
    for (Column column = 0; column <= last; column++) {
        if (column < first) {
            cell.x += table->widths[column];
        } else {
            cell.w += table->widths[column];
        }
    }
    return cell;
}

static void draw_heading(Canvas *canvas, GameOrder order, Column column, Rect cell) {
    const Theme *theme = &canvas->theme;
    const Action action = action_at(COMMAND_SORT, (int)COLUMNS[column].order);
    const bool is_sorted = order.column == COLUMNS[column].order;
    const Rect region = rect_inset(cell, -px(canvas, GAP / 2), 0);
    const bool is_hovered = add_hit(canvas, HIT_BUTTON, action, region, true);
    const Rgba at_rest = is_sorted ? theme->text : theme->dim;
    const Rgba color = is_hovered ? theme->accent : at_rest;
    focus_ring(canvas, rect_inset(region, px(canvas, 2), px(canvas, 4)), HIT_BUTTON, action);
    cell.x += draw_fitted(canvas, cell, STYLE_SMALL, color, ALIGN_LEFT,
                          str_view(tr(COLUMNS[column].heading)));
    if (is_sorted) {
        draw_arrowhead(canvas, take_left(canvas, &cell, COLUMN_GAP + 1), order.is_descending,
                       color);
    }
}

static void draw_headings(Canvas *canvas, const Table *table, GameOrder order, Rect row) {
    divider(canvas, row);
    Column column = 0;
    if (!table->has_players) {
        column = COLUMN_OUTCOME;
        draw_text(canvas, cell_of(canvas, table, row, COLUMN_WHITE, COLUMN_BLACK), STYLE_SMALL,
                  canvas->theme.dim, ALIGN_LEFT, tr("Name"));
    }
    for (; column < COLUMN_COUNT; column++) {
        if (table->widths[column] > 0) {
            draw_heading(canvas, order, column, cell_of(canvas, table, row, column, column));
        }
    }
}

// What cannot be read has no result.
static StrView result_figures(const ListEntry *entry) {
    const StrView result = list_field(entry, FIELD_RESULT);
    if (entry->is_diagram || list_field(entry, FIELD_PROBLEM).length > 0) {
        return str_view("");
    }
    return str_equals(result, result_text(RESULT_DRAW)) ? str_view(result_sign(RESULT_DRAW))
                                                        : result;
}

// "Kowalski, Adam", or as the room allows "Kowalski, A." or "Kowalski".
static Phrase fitted_name(const Canvas *canvas, Font font, int width, StrView name) {
    StrView rest = name;
    const StrView surname = str_next_field(&rest, ',');
    rest = str_trim(rest);
    const StrView initial = {rest.data, grapheme_after(rest, 0)};
    const Phrase brief = phrase("%.*s, %.*s.", STR_ARG(surname), STR_ARG(initial));
    if (initial.length == 0 || text_width(canvas, font, name) <= width) {
        return phrase("%.*s", STR_ARG(name));
    }
    return text_width(canvas, font, str_view(brief.text)) <= width
               ? brief
               : phrase("%.*s", STR_ARG(surname));
}

static void draw_cell(Canvas *canvas, const Table *table, const ListEntry *entry, Column column,
                      Rect cell) {
    const Theme *theme = &canvas->theme;
    const Font font = font_of(canvas, STYLE_BODY);
    const StrView text = list_field(entry, COLUMNS[column].field);
    const bool is_player = column == COLUMN_WHITE || column == COLUMN_BLACK;
    if (is_player && text.length == 0) {
        draw_fitted(canvas, cell, STYLE_BODY, theme->dim, ALIGN_LEFT, str_view(tr("Unknown")));
    } else if (is_player) {
        draw_text_in(canvas, cell, font, theme->text, ALIGN_LEFT,
                     str_view(fitted_name(canvas, font, cell.w, text).text));
    } else if (column == COLUMN_OUTCOME) {
        draw_fitted(canvas, cell, STYLE_BODY, theme->text, ALIGN_LEFT,
                    table->has_words ? text : result_figures(entry));
    } else if (column == COLUMN_DATE) {
        draw_fitted(canvas, cell, STYLE_BODY, theme->dim, ALIGN_LEFT,
                    str_view(listed_date(entry).text));
    } else {
        draw_text_in(canvas, cell, font, theme->dim, ALIGN_LEFT,
                     column == COLUMN_OPENING ? shortened_at(canvas, font, cell.w, text, ':')
                                              : text);
    }
}

// Opening the game tells the whole cause, so one that does not fit can wait.
static void draw_problem(Canvas *canvas, Rect line, StrView problem) {
    const Font font = font_of(canvas, STYLE_SMALL);
    if (text_width(canvas, font, problem) > line.w) {
        problem = str_view(tr("Open it to see what is wrong."));
    }
    draw_text_in(canvas, line, font, canvas->theme.verdicts[VERDICT_MISTAKE], ALIGN_LEFT, problem);
}

static void draw_game(Canvas *canvas, const Table *table, Listing *listing, int index, Rect row) {
    const ListEntry *entry = listing_entry(listing, index);
    if (entry == NULL) {
        return;
    }
    const StrView problem = list_field(entry, FIELD_PROBLEM);
    if (problem.length > 0) {
        row = rect_inset(row, 0, px(canvas, 1));
        draw_problem(canvas,
                     rect_inset(take_bottom_pixels(&row, row.h / 2), px(canvas, ROW_PADDING), 0),
                     problem);
    }
    Column column = 0;
    if (!list_names_a_player(entry)) {
        column = COLUMN_OUTCOME;
        draw_text(canvas, cell_of(canvas, table, row, COLUMN_WHITE, COLUMN_BLACK_RATING),
                  STYLE_BODY, canvas->theme.text, ALIGN_LEFT, listing_title(listing, index).text);
    }
    for (; column < COLUMN_COUNT; column++) {
        if (table->widths[column] > 0) {
            draw_cell(canvas, table, entry, column, cell_of(canvas, table, row, column, column));
        }
    }
}

// Only one row takes the focus, so that Tab passes the list in one step.
static void draw_row_face(Canvas *canvas, const Listing *listing, int index, bool takes_focus,
                          Rect row) {
    const Theme *theme = &canvas->theme;
    const Action action = action_at(COMMAND_SELECT_ROW, index);
    const bool is_selected = listing_is_selected(listing, index);
    const bool is_hovered = add_hit(canvas, HIT_BUTTON, action, row, takes_focus);
    name_last_hit(canvas, "");
    if (is_selected || is_hovered) {
        draw_fill(canvas, rect_inset(row, 0, hairline(canvas)), px(canvas, ROW_CORNER),
                  is_selected ? theme->hover : theme->raised);
    } else {
        draw_fill(canvas, (Rect){row.x, row.y + row.h - hairline(canvas), row.w, hairline(canvas)},
                  0, with_alpha(theme->line, 120));
    }
    if (is_selected && theme->has_borders) {
        draw_outline(canvas, row, px(canvas, ROW_CORNER), hairline(canvas), theme->accent);
    }
    focus_ring(canvas, rect_inset(row, px(canvas, 3), px(canvas, 3)), HIT_BUTTON, action);
}

// By no more than it must, so that a row stays under the pointer between two clicks.
static void follow_cursor(const Listing *listing, PanelState *state, int view_height) {
    Scroll *scroll = &state->scrolls[SCROLL_LIBRARY];
    const int height = state->table.row_height;
    if (state->table.cursor_serial != listing_cursor_serial(listing)) {
        const int top =
            (int)int64_min((int64_t)int_max(listing_cursor(listing), 0) * height, INT32_MAX / 2);
        scroll->offset = int_min(int_max(scroll->offset, top + height - view_height), top);
        state->table.cursor_serial = listing_cursor_serial(listing);
    }
}

void game_table_build(Canvas *canvas, const LibraryView *view, PanelState *state, Rect area) {
    Listing *listing = view->listing;
    const Table table =
        table_for(canvas, view, area.w + px(canvas, COLUMN_GAP) - 2 * px(canvas, ROW_PADDING));
    draw_headings(canvas, &table, view->order, take_top(canvas, &area, HEADINGS_HEIGHT));
    state->table.row_height = px(canvas, row_units(canvas));
    follow_cursor(listing, state, area.h);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_LIBRARY, area);
    int first = 0;
    int end = 0;
    const Rect top =
        visible_rows(canvas, &page, row_units(canvas), listing_count(listing), &first, &end);
    const int stop = int_clamp(listing_cursor(listing), first, end - 1);
    for (int i = first; i < end; i++) {
        const Rect row = {top.x, top.y + i * top.h, top.w, top.h};
        draw_row_face(canvas, listing, i, i == stop, row);
        draw_game(canvas, &table, listing, i, row);
    }
    scroll_end(canvas, state->scrolls, &page);
}
