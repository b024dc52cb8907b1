#include "game_table.h"

#include "../../widgets/placard.h"

typedef enum {
    COLUMN_WHITE,
    COLUMN_BLACK,
    COLUMN_OUTCOME,
    COLUMN_MOVES,
    COLUMN_DATE,
    COLUMN_OPENING,
    COLUMN_EVENT,
    COLUMN_COUNT
} Column;

typedef struct {
    const char *heading;
    ListField field;
    int least_units;
    int stretch; // Its share of the room that is left over.
    int rank;    // The highest is the first to go as the window narrows; 0 stays.
} ColumnInfo;

// clang-format off
static const ColumnInfo COLUMNS[COLUMN_COUNT] = {
    {N_("White"),   FIELD_WHITE,   130, 3, 0},
    {N_("Black"),   FIELD_BLACK,   130, 3, 0},
    {N_("Result"),  FIELD_OUTCOME,  60, 0, 0},
    {N_("Moves"),   FIELD_MOVES,    36, 0, 3},
    {N_("Date"),    FIELD_DATE,     80, 0, 1},
    {N_("Opening"), FIELD_OPENING, 160, 4, 2},
    {N_("Event"),   FIELD_EVENT,   120, 3, 5}};
// clang-format on

enum { RATINGS_RANK = 4, HIGHEST_RANK = 5 };

// In units.
enum { COLUMN_GAP = 16, RATING_WIDTH = 48, HEADINGS_HEIGHT = 28, DELETE_WIDTH = 36 };

// In pixels, with the gap after each. A column that is left out has none.
typedef struct {
    int widths[COLUMN_COUNT];
    bool has_players;
    bool has_ratings; // Each follows its player's name.
} Table;

static int row_units(const Canvas *canvas) {
    return canvas->is_compact ? 38 : 42;
}

static int least_width(const Canvas *canvas, Column column) {
    int width = int_max(
        px(canvas, COLUMNS[column].least_units),
        text_width(canvas, font_of(canvas, STYLE_SMALL), str_view(tr(COLUMNS[column].heading))));
    for (ListOutcome i = 0; column == COLUMN_OUTCOME && i < OUTCOME_COUNT; i++) {
        width = int_max(width, text_width(canvas, font_of(canvas, STYLE_BODY),
                                          str_view(list_outcome_label(i))));
    }
    return width + px(canvas, COLUMN_GAP);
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

static void show_ratings(const Canvas *canvas, Table *table, bool are_shown) {
    const int width = least_width(canvas, COLUMN_WHITE) + px(canvas, are_shown ? RATING_WIDTH : 0);
    table->has_ratings = are_shown;
    table->widths[COLUMN_WHITE] = width;
    table->widths[COLUMN_BLACK] = width;
}

// A column that no game fills is left out too.
static Table table_for(const Canvas *canvas, const GameList *list, int width) {
    Table table = {.has_players =
                       list_has_field(list, FIELD_WHITE) || list_has_field(list, FIELD_BLACK)};
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        if (list_has_field(list, COLUMNS[column].field)) {
            table.widths[column] = least_width(canvas, column);
        }
    }
    show_ratings(canvas, &table,
                 list_has_field(list, FIELD_WHITE_RATING) ||
                     list_has_field(list, FIELD_BLACK_RATING));
    for (int rank = HIGHEST_RANK; rank > 0 && total_of(&table) > width; rank--) {
        if (rank == RATINGS_RANK) {
            show_ratings(canvas, &table, false);
        }
        for (Column column = 0; column < COLUMN_COUNT; column++) {
            if (COLUMNS[column].rank == rank) {
                table.widths[column] = 0;
            }
        }
    }
    share_out(&table, width - total_of(&table));
    return table;
}

// The cell that reaches from one column to another.
static Rect cell_of(const Canvas *canvas, const Table *table, Rect row, Column first, Column last) {
    Rect cell = {row.x, row.y, -px(canvas, COLUMN_GAP), row.h};
    for (Column column = 0; column <= last; column++) {
        *(column < first ? &cell.x : &cell.w) += table->widths[column];
    }
    return cell;
}

static const char *heading_of(const Table *table, Column column) {
    if (column > COLUMN_BLACK || (table->has_players && !table->has_ratings)) {
        return tr(COLUMNS[column].heading);
    }
    if (!table->has_players) {
        return column == COLUMN_WHITE ? tr("Name") : "";
    }
    return column == COLUMN_WHITE ? tr("White and rating") : tr("Black and rating");
}

static void draw_headings(Canvas *canvas, const Table *table, Rect row) {
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        if (table->widths[column] > 0) {
            draw_fitted(canvas, cell_of(canvas, table, row, column, column), STYLE_SMALL,
                        canvas->theme.dim, ALIGN_LEFT, str_view(heading_of(table, column)));
        }
    }
}

static void draw_player(Canvas *canvas, Rect cell, StrView name, StrView rating) {
    const Theme *theme = &canvas->theme;
    const Font font = font_of(canvas, STYLE_BODY);
    if (name.length == 0) {
        draw_text(canvas, cell, STYLE_BODY, theme->dim, ALIGN_LEFT, tr("Unknown"));
        return;
    }
    Rect after = take_right(canvas, &cell, rating.length > 0 ? RATING_WIDTH : 0);
    after.x =
        cell.x + draw_text_in(canvas, cell, font, theme->text, ALIGN_LEFT, name) + px(canvas, GAP);
    draw_text_in(canvas, after, font, theme->dim, ALIGN_LEFT, rating);
}

// Short of room, an opening goes by the name of its family: "Sicilian Defense: Najdorf".
static void draw_opening(Canvas *canvas, Rect cell, StrView name) {
    if (text_width(canvas, font_of(canvas, STYLE_BODY), name) > cell.w) {
        name = str_next_field(&name, ':');
    }
    draw_fitted(canvas, cell, STYLE_BODY, canvas->theme.dim, ALIGN_LEFT, name);
}

static StrView without_unknown_parts(StrView date) {
    static const char UNKNOWN[] = ".??";
    while (str_ends_with_nocase(date, UNKNOWN)) {
        date.length -= strlen(UNKNOWN);
    }
    return date;
}

static void draw_cell(Canvas *canvas, const Table *table, const ListEntry *entry, Column column,
                      Rect cell) {
    const Theme *theme = &canvas->theme;
    const Font font = font_of(canvas, STYLE_BODY);
    const StrView text = list_field(entry, COLUMNS[column].field);
    if (column == COLUMN_OPENING) {
        draw_opening(canvas, cell, text);
    } else if (column == COLUMN_DATE) {
        draw_fitted(canvas, cell, STYLE_BODY, theme->dim, ALIGN_LEFT, without_unknown_parts(text));
    } else if (column == COLUMN_WHITE || column == COLUMN_BLACK) {
        const ListField rating = column == COLUMN_WHITE ? FIELD_WHITE_RATING : FIELD_BLACK_RATING;
        draw_player(canvas, cell, text,
                    table->has_ratings ? list_field(entry, rating) : str_view(""));
    } else {
        draw_text_in(canvas, cell, font, column == COLUMN_OUTCOME ? theme->text : theme->dim,
                     ALIGN_LEFT, text);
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

static void draw_game(Canvas *canvas, const Table *table, const GameList *list, int index,
                      Rect row) {
    const ListEntry *entry = list_entry(list, index);
    const StrView problem = list_field(entry, FIELD_PROBLEM);
    if (problem.length > 0) {
        row = rect_inset(row, 0, px(canvas, 2));
        draw_problem(canvas, take_bottom_pixels(&row, row.h / 2), problem);
    }
    Column column = 0;
    if (!list_names_a_player(entry)) {
        column = COLUMN_OUTCOME;
        draw_text(canvas, cell_of(canvas, table, row, COLUMN_WHITE, COLUMN_BLACK), STYLE_BODY,
                  canvas->theme.text, ALIGN_LEFT, list_title(list, index).text);
    }
    for (; column < COLUMN_COUNT; column++) {
        if (table->widths[column] > 0) {
            draw_cell(canvas, table, entry, column, cell_of(canvas, table, row, column, column));
        }
    }
}

// The keyboard has the Delete key, so the arrows go from game to game.
static void draw_delete(Canvas *canvas, Rect rect, int index) {
    const Theme *theme = &canvas->theme;
    const bool is_hovered =
        add_hit(canvas, HIT_BUTTON, action_at(COMMAND_DELETE_ENTRY, index), rect, false);
    draw_icon(canvas, rect, ICON_DELETE, px(canvas, ICON_SMALL_SIZE),
              is_hovered ? theme->verdicts[VERDICT_BLUNDER] : with_alpha(theme->dim, 170));
}

void game_table_build(Canvas *canvas, const LibraryView *view, PanelState *state, Rect area) {
    const int delete_units = view->lists_my_games ? DELETE_WIDTH : 0;
    Rect headings = take_top(canvas, &area, HEADINGS_HEIGHT);
    divider(canvas, headings);
    take_right(canvas, &headings, delete_units);
    headings = rect_inset(headings, px(canvas, 2), 0);
    const Table table = table_for(canvas, view->list, headings.w);
    draw_headings(canvas, &table, headings);

    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_LIBRARY, area);
    int first = 0;
    int end = 0;
    const Rect top = visible_rows(canvas, &page, row_units(canvas), list_state(view->list).matches,
                                  &first, &end);
    for (int i = first; i < end; i++) {
        const int index = list_match(view->list, i);
        Rect row = {top.x, top.y + i * top.h, top.w, top.h};
        draw_fill(canvas, (Rect){row.x, row.y + row.h - hairline(canvas), row.w, hairline(canvas)},
                  0, with_alpha(canvas->theme.line, 120));
        const Rect corner = take_right(canvas, &row, delete_units);
        draw_game(canvas, &table, view->list, index,
                  list_row(canvas, row, action_at(COMMAND_OPEN_ENTRY, index)));
        if (view->lists_my_games) {
            draw_delete(canvas, corner, index);
        }
    }
    scroll_end(canvas, state->scrolls, &page);
}
