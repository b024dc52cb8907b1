// The moves that were played in the position, and those that the model expects.
#include "explorer.h"

#include "game/labels.h"
#include "rules/player_notation.h"

typedef enum {
    COLUMN_MOVE,
    COLUMN_GAMES,
    COLUMN_RESULTS,
    COLUMN_SCORE,
    COLUMN_RATING,
    COLUMN_LAST,
    COLUMN_COUNT
} Column;

static const char *const HEADINGS[COLUMN_COUNT] = {N_("Move"),  N_("Games"),  N_("Results"),
                                                   N_("Score"), N_("Rating"), N_("Last")};

// In units.
enum { COLUMN_GAP = 10, LEAST_MOVE = 48, LEAST_GAMES = 44, LEAST_BAR = 96 };
enum { SCORE_HEIGHT = 20, SCORE_CORNER = 4, SCORE_PADDING = 5, MARK_RADIUS = 3 };

enum { COMMON_MOVES = 5 };

// In pixels. A column that is left out has none.
typedef struct {
    int widths[COLUMN_COUNT];
} Table;

static Phrase cell_text(const Position *position, const MoveTally *tally, Column column) {
    switch (column) {
    case COLUMN_MOVE:
        return phrase("%s", san_label(position, tally->move).text);
    case COLUMN_GAMES:
        return count_label(tally->games);
    case COLUMN_RATING:
        return tally->rated_games > 0 ? phrase("%d", move_tally_mean_rating(tally)) : (Phrase){0};
    case COLUMN_LAST:
        return date_label((Date){tally->last_date / 10000, tally->last_date / 100 % 100, 0});
    default:
        return (Phrase){0};
    }
}

static bool is_main_column(Column column) {
    return column == COLUMN_MOVE || column == COLUMN_GAMES;
}

static Font cell_font(const Canvas *canvas, Column column) {
    const Style style = is_main_column(column) ? STYLE_BODY : STYLE_SMALL;
    return (Font){font_of(canvas, style).size, column == COLUMN_MOVE};
}

static int small_width(const Canvas *canvas, const char *text) {
    return text_width(canvas, font_of(canvas, STYLE_SMALL), str_view(text));
}

int explorer_score_width(const Canvas *canvas) {
    return text_width(canvas, bold_font_of(canvas, STYLE_SMALL),
                      str_view(percent_label(100).text)) +
           px(canvas, SCORE_PADDING);
}

void explorer_score_build(Canvas *canvas, Rect cell, Performance performance, bool is_poor) {
    const Theme *theme = &canvas->theme;
    const int width = explorer_score_width(canvas);
    const int height = px(canvas, SCORE_HEIGHT);
    const Rect pill = {cell.x + cell.w - width, cell.y + (cell.h - height) / 2, width, height};
    if (is_poor) {
        draw_fill(canvas, pill, px(canvas, SCORE_CORNER), COLOR_WARNING);
    }
    if (performance.games > 0) {
        draw_text_in(canvas, pill, bold_font_of(canvas, STYLE_SMALL),
                     is_poor ? COLOR_SHADE : theme->text, ALIGN_CENTRE,
                     str_view(percent_label(performance.percent).text));
    }
}

// 0 if no move has anything to show in it.
static int column_width(const Canvas *canvas, const ExplorerAnswer *answer, Column column) {
    int width = 0;
    for (int i = 0; i < answer->exploration.count; i++) {
        const Phrase text = cell_text(&answer->position, &answer->exploration.moves[i], column);
        width = int_max(width, text_width(canvas, cell_font(canvas, column), str_view(text.text)));
    }
    if (column == COLUMN_SCORE && answer->source.color != EITHER_COLOR) {
        width = explorer_score_width(canvas);
    } else if (is_main_column(column)) {
        width = int_max(width, px(canvas, column == COLUMN_MOVE ? LEAST_MOVE : LEAST_GAMES));
    }
    return width > 0 ? int_max(width, small_width(canvas, tr(HEADINGS[column]))) : 0;
}

// The bar takes what is left. To leave it enough, the last columns go.
static Table table_for(const Canvas *canvas, const ExplorerAnswer *answer, int width) {
    const int gap = px(canvas, COLUMN_GAP);
    Table table;
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        table.widths[column] = column_width(canvas, answer, column);
        width -= table.widths[column] > 0 ? table.widths[column] + gap : 0;
    }
    for (Column column = COLUMN_LAST; column >= COLUMN_RATING; column--) {
        if (width < px(canvas, LEAST_BAR) && table.widths[column] > 0) {
            width += table.widths[column] + gap;
            table.widths[column] = 0;
        }
    }
    table.widths[COLUMN_RESULTS] = int_max(width, 0);
    return table;
}

static Rect cell_of(const Canvas *canvas, const Table *table, Rect row, Column column) {
    for (Column before = 0; before < column; before++) {
        row.x += table->widths[before] > 0 ? table->widths[before] + px(canvas, COLUMN_GAP) : 0;
    }
    row.w = table->widths[column];
    return row;
}

static Align align_of(Column column) {
    return column == COLUMN_MOVE ? ALIGN_LEFT : ALIGN_RIGHT;
}

static void draw_headings(Canvas *canvas, const Table *table, Rect row) {
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        const Rect cell = cell_of(canvas, table, row, column);
        const char *heading = tr(HEADINGS[column]);
        if (column == COLUMN_RESULTS && small_width(canvas, tr("White · draw · Black")) <= cell.w) {
            heading = tr("White · draw · Black");
        }
        if (small_width(canvas, heading) <= cell.w) {
            draw_text(canvas, cell, STYLE_SMALL, canvas->theme.dim,
                      column == COLUMN_RESULTS ? ALIGN_CENTRE : align_of(column), heading);
        }
    }
}

static void draw_own_mark(Canvas *canvas, int left, Rect row) {
    const int radius = px(canvas, MARK_RADIUS);
    draw_disc(canvas, left + radius, row.y + row.h / 2, radius, canvas->theme.accent);
}

static void draw_move(Canvas *canvas, const ExplorerAnswer *answer, const Table *table,
                      const MoveTally *tally, bool is_own, Rect row) {
    const Theme *theme = &canvas->theme;
    row = list_row(canvas, row, action_move(COMMAND_PLAY_EXPLORED, tally->move));
    name_last_hit(canvas, say("White {white}, drawn {draws}, Black {black}",
                              part_number("white", tally->results[RESULT_WHITE_WINS]),
                              part_number("draws", tally->results[RESULT_DRAW]),
                              part_number("black", tally->results[RESULT_BLACK_WINS]))
                              .text);
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        const Rect cell = cell_of(canvas, table, row, column);
        if (cell.w == 0) {
            continue;
        }
        if (column == COLUMN_RESULTS) {
            results_bar(canvas, cell, tally);
        } else if (column == COLUMN_SCORE) {
            const Performance score = performance_of(tally, (Color)answer->source.color);
            explorer_score_build(canvas, cell, score,
                                 performance_is_poor(score, answer->player.usual));
        } else {
            const int width =
                draw_text_in(canvas, cell, cell_font(canvas, column),
                             column == COLUMN_MOVE ? theme->text : theme->dim, align_of(column),
                             str_view(cell_text(&answer->position, tally, column).text));
            if (is_own && column == COLUMN_MOVE) {
                draw_own_mark(canvas, cell.x + width + px(canvas, GAP / 2), cell);
            }
        }
    }
}

// The rare moves fold away, so that the lists under them can be seen.
static int moves_to_show(const ExplorerAnswer *answer, bool shows_all) {
    const int count = answer->exploration.count;
    const int common = answer->player.weak_count > 1 ? COMMON_MOVES - 1 : COMMON_MOVES;
    return shows_all || answer->game_count == 0 || count <= common + 1 ? count : common;
}

void explorer_moves_build(Canvas *canvas, const ExplorerAnswer *answer, bool shows_all,
                          const MoveList *own, Rect *area) {
    const Exploration *played = &answer->exploration;
    if (played->count == 0) {
        return;
    }
    const Rect headings =
        rect_inset(take_top(canvas, area, explorer_row_units(canvas)), px(canvas, 2), 0);
    const Table table = table_for(canvas, answer, headings.w);
    draw_headings(canvas, &table, headings);
    const int shown = moves_to_show(answer, shows_all);
    int first = 0;
    int end = 0;
    Rect row = visible_rows(canvas, area, explorer_row_units(canvas), shown, &first, &end);
    for (int i = first; i < end; i++) {
        draw_move(canvas, answer, &table, &played->moves[i],
                  move_list_find(own, played->moves[i].move) >= 0,
                  (Rect){row.x, row.y + i * row.h, row.w, row.h});
    }
    if (shown < played->count) {
        row = list_row(canvas, take_top(canvas, area, explorer_row_units(canvas)),
                       action_of(COMMAND_UNFOLD_EXPLORED));
        draw_text(
            canvas, row, STYLE_SMALL, canvas->theme.accent, ALIGN_LEFT,
            say_plural("{count} more move", "{count} more moves", played->count - shown).text);
    }
}

// It names them, as the table may lack some.
void explorer_own_moves_build(Canvas *canvas, const Position *position, const MoveList *own,
                              Rect *area) {
    Phrase moves = {0};
    for (int i = 0; i < own->count; i++) {
        message_list_add(&moves, phrase("%s", san_label(position, own->moves[i]).text),
                         i + 1 == own->count);
    }
    if (own->count > 0) {
        Rect row = take_bottom(canvas, area, explorer_row_units(canvas));
        draw_own_mark(canvas, row.x + px(canvas, 2), row);
        take_left(canvas, &row, 2 * GAP);
        draw_text(canvas, row, STYLE_SMALL, canvas->theme.dim, ALIGN_LEFT,
                  say("In your repertoire: {moves}", part_phrase("moves", &moves)).text);
    }
}

// It looks unlike the counts, so that nobody takes it for games.
void explorer_estimate_build(Canvas *canvas, const ExplorerAnswer *answer, Rect *area) {
    const Theme *theme = &canvas->theme;
    const Estimate *estimate = &answer->estimate;
    if (estimate->count == 0) {
        return;
    }
    take_top(canvas, area, GAP / 2);
    heading(canvas, area, tr("Estimate"), "");
    small_print(canvas, area,
                say("Not from games: what Luft expects players rated {rating} to play.",
                    part_number("rating", estimate->rating))
                    .text);
    take_top(canvas, area, GAP / 2);
    for (int i = 0; i < estimate->count; i++) {
        Rect row = list_row(canvas, take_top(canvas, area, explorer_row_units(canvas)),
                            action_at(COMMAND_PLAY_EXPECTED, i));
        draw_text_in(canvas, take_left(canvas, &row, LEAST_MOVE + 3 * GAP),
                     cell_font(canvas, COLUMN_MOVE), theme->text, ALIGN_LEFT,
                     str_view(san_label(&answer->position, estimate->moves[i]).text));
        draw_text(canvas, row, STYLE_BODY, theme->dim, ALIGN_RIGHT,
                  percent_label(estimate->percents[i]).text);
        row.w -= explorer_score_width(canvas) + px(canvas, COLUMN_GAP);
        progress_bar(canvas, row, estimate->percents[i] / 100.0, theme->bits);
    }
}
