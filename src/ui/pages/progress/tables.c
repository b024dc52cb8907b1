#include "tables.h"

#include "../../widgets/figures.h"
#include "charts.h"
#include "coach/report_words.h"
#include "game/labels.h"

#include <math.h>

// In units.
enum { GAMES_WIDTH = 76, BAR_HEIGHT = 18, BAR_CORNER = 3, BAR_FONT = 11, SHARE_WIDTH = 48 };
enum { WHOLE = 100 };

typedef struct {
    Rect name;
    Rect games;
    Rect results;
} Columns;

static Columns columns_of(const Canvas *canvas, Rect row) {
    const int bar = row.w * 2 / 5;
    const Rect results = {row.x + row.w - bar, row.y, bar, row.h};
    row.w -= bar + px(canvas, 2 * GAP);
    const Rect games = take_right(canvas, &row, GAMES_WIDTH);
    return (Columns){row, games, results};
}

static void draw_dim(Canvas *canvas, Rect rect, Align align, const char *text) {
    draw_fitted(canvas, rect, STYLE_SMALL, canvas->theme.dim, align, str_view(text));
}

static Phrase part_label(int half_points, int games) {
    if (half_points == HALF_POINTS_WON) {
        return say_plural("{count} won", "{count} won", games);
    }
    return half_points == HALF_POINTS_DRAWN ? say_plural("{count} drawn", "{count} drawn", games)
                                            : say_plural("{count} lost", "{count} lost", games);
}

static void draw_part(Canvas *canvas, Rect part, int half_points, int games) {
    const Theme *theme = &canvas->theme;
    const Rgba fills[] = {theme->verdicts[VERDICT_BLUNDER], theme->dim, theme->accent};
    const Font font = {px(canvas, BAR_FONT), true};
    const Phrase labels[] = {part_label(half_points, games), phrase("%d", games)};
    draw_fill(canvas, part, px(canvas, BAR_CORNER), fills[half_points]);
    for (int i = 0; i < COUNT_OF(labels); i++) {
        const StrView label = str_view(labels[i].text);
        if (text_width(canvas, font, label) + px(canvas, GAP / 2) <= part.w) {
            draw_text_in(canvas, part, font, theme->on_accent, ALIGN_CENTRE, label);
            return;
        }
    }
}

static void draw_results(Canvas *canvas, Rect cell, const ReportRow *row) {
    const int *results = row->results;
    const int games =
        results[HALF_POINTS_WON] + results[HALF_POINTS_DRAWN] + results[HALF_POINTS_LOST];
    if (games == 0) {
        draw_dim(canvas, cell, ALIGN_LEFT, report_results_words(row).text);
        return;
    }
    const Rect bar = rect_inset(cell, 0, (cell.h - px(canvas, BAR_HEIGHT)) / 2);
    int counted = 0;
    for (int result = HALF_POINTS_WON; result >= HALF_POINTS_LOST; result--) {
        const int left = bar.w * counted / games;
        counted += results[result];
        const int right = bar.w * counted / games - (counted < games ? px(canvas, 2) : 0);
        if (results[result] > 0) {
            draw_part(canvas, (Rect){bar.x + left, bar.y, int_max(right - left, 1), bar.h}, result,
                      results[result]);
        }
    }
}

static Rect take_row(Canvas *canvas, Rect *area, int index) {
    return list_row(canvas, take_top(canvas, area, TABLE_ROW_UNITS),
                    action_at(COMMAND_SUBJECT_GAMES, index));
}

void opening_table_build(Canvas *canvas, const Report *report, RowRange rows, Rect area) {
    const Columns headings =
        columns_of(canvas, rect_inset(take_top(canvas, &area, TABLE_ROW_UNITS), px(canvas, 2), 0));
    draw_dim(canvas, headings.name, ALIGN_LEFT, tr("Opening"));
    draw_dim(canvas, headings.games, ALIGN_RIGHT, tr("Games"));
    draw_dim(canvas, headings.results, ALIGN_LEFT, tr("Won · drawn · lost"));
    for (int i = rows.first; i < rows.first + rows.count; i++) {
        const ReportRow *row = &report->rows.items[i];
        Columns cells = columns_of(canvas, take_row(canvas, &area, i));
        name_last_hit(canvas, report_results_words(row).text);
        const int used = draw_text(canvas, cells.games, STYLE_BODY, canvas->theme.dim, ALIGN_RIGHT,
                                   phrase("%d", row->games).text);
        cells.name.w += cells.games.w - used - px(canvas, GAP);
        draw_fitted(canvas, cells.name, STYLE_BODY, canvas->theme.text, ALIGN_LEFT,
                    str_view(opening_label(str_view(row->subject.opening)).text));
        draw_results(canvas, cells.results, row);
    }
}

void phase_table_build(Canvas *canvas, const Report *report, RowRange rows, Rect area) {
    take_top(canvas, &area, GAP);
    for (int i = rows.first; i < rows.first + rows.count; i++) {
        const ReportRow *row = &report->rows.items[i];
        const double share = (double)row->points / report_points(report);
        const int percent = (int)lround(share * WHOLE);
        const Phrase text = percent > 0 ? percent_label(percent) : say("<1%");
        Rect cell = take_row(canvas, &area, i);
        draw_dim(canvas, take_right(canvas, &cell, SHARE_WIDTH), ALIGN_RIGHT, text.text);
        draw_fitted(canvas, rect_cell(cell, 0, 2, 0), STYLE_BODY, canvas->theme.text, ALIGN_LEFT,
                    str_view(subject_label(&row->subject).text));
        progress_bar(canvas, rect_cell(cell, 1, 2, 0), share,
                     canvas->theme.verdicts[VERDICT_MISTAKE]);
    }
}
