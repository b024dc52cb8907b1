#include "charts.h"

#include "../../widgets/placard.h"

#include <math.h>

// In units.
enum { AXIS_WIDTH = 44, LABEL_HEIGHT = 22, DOT_RADIUS = 3, BAR_HEIGHT = 6, SHARE_WIDTH = 48 };
enum { WHOLE = 100, GRID_STEP = 25 };

static void draw_segment(Canvas *canvas, Point from, Point to) {
    const float length = fmaxf(hypotf(to.x - from.x, to.y - from.y), 1);
    const float dx = (to.y - from.y) / length * canvas->scale;
    const float dy = (from.x - to.x) / length * canvas->scale;
    const Point corners[] = {{from.x + dx, from.y + dy},
                             {to.x + dx, to.y + dy},
                             {to.x - dx, to.y - dy},
                             {from.x - dx, from.y - dy}};
    draw_polygon(canvas, corners, COUNT_OF(corners), canvas->theme.accent);
}

static int level_y(Rect plot, int percent) {
    return plot.y + plot.h * (WHOLE - percent) / WHOLE;
}

static Phrase percentage(int percent) {
    // xgettext:no-c-format
    return say("{percent}%", part_number("percent", percent));
}

static void draw_grid(Canvas *canvas, Rect axis, Rect plot) {
    const int height = px(canvas, LABEL_HEIGHT);
    for (int percent = 0; percent <= WHOLE; percent += GRID_STEP) {
        const int y = level_y(plot, percent);
        draw_fill(canvas, (Rect){plot.x, y, plot.w, hairline(canvas)}, 0,
                  with_alpha(canvas->theme.line, 140));
        if (percent % (2 * GRID_STEP) == 0) {
            draw_fitted(canvas, (Rect){axis.x, y - height / 2, axis.w, height}, STYLE_SMALL,
                        canvas->theme.dim, ALIGN_LEFT, str_view(percentage(percent).text));
        }
    }
}

static void draw_date(Canvas *canvas, Rect row, Date date, Align align) {
    if (date.year != 0) {
        const Phrase text = date.day != 0 ? date_format(date) : phrase("%d", date.year);
        draw_text(canvas, row, STYLE_SMALL, canvas->theme.dim, align, text.text);
    }
}

void accuracy_chart_build(Canvas *canvas, const GameSummary *games, int count, Rect area) {
    const Rect axis = take_left(canvas, &area, AXIS_WIDTH);
    const Rect dates = take_bottom(canvas, &area, LABEL_HEIGHT);
    Rect plot = rect_inset(area, 0, px(canvas, GAP));
    draw_grid(canvas, axis, plot);
    plot = rect_inset(plot, px(canvas, GAP), 0);
    Point before = {0};
    for (int i = 0; i < count; i++) {
        const int x = plot.x + plot.w * i / int_max(count - 1, 1);
        const int y = level_y(plot, games[i].accuracy);
        const Point point = {(float)x, (float)y};
        if (i > 0) {
            draw_segment(canvas, before, point);
        }
        draw_disc(canvas, x, y, px(canvas, DOT_RADIUS), canvas->theme.accent);
        before = point;
    }
    draw_date(canvas, dates, games[0].date, ALIGN_LEFT);
    if (count > 1) {
        draw_date(canvas, dates, games[count - 1].date, ALIGN_RIGHT);
    }
}

int habit_count(const Habits *habits, HabitKind kind) {
    int count = 0;
    for (int i = 0; i < habits->count; i++) {
        count += habits->items[i].kind == kind;
    }
    return count;
}

// Every mistake is made in some phase, but not every one has a motif.
static int total_cost(const Habits *habits) {
    int total = 0;
    for (int i = 0; i < habits->count; i++) {
        total += habits->items[i].kind == HABIT_PHASE ? habits->items[i].cost : 0;
    }
    return total;
}

static void draw_share(Canvas *canvas, Rect row, int cost, int total) {
    const double share = (double)cost / int_max(total, cost);
    const int percent = (int)lround(share * WHOLE);
    // xgettext:no-c-format
    const Phrase text = percent > 0 ? percentage(percent) : say("<1%");
    draw_fitted(canvas, take_right(canvas, &row, SHARE_WIDTH), STYLE_SMALL, canvas->theme.dim,
                ALIGN_RIGHT, str_view(text.text));
    progress_bar(canvas, row, share, canvas->theme.verdicts[VERDICT_MISTAKE]);
}

static void draw_results(Canvas *canvas, Rect row, const Habit *habit) {
    enum { LOST, DRAWN, WON };
    const Theme *theme = &canvas->theme;
    const int *results = habit->results;
    const int games = results[WON] + results[DRAWN] + results[LOST];
    const Phrase text =
        games == 0 ? say_plural("{count} unfinished game", "{count} unfinished games", habit->games)
                   : say("won {won}, drawn {drawn}, lost {lost}", part_number("won", results[WON]),
                         part_number("drawn", results[DRAWN]), part_number("lost", results[LOST]));
    const int height = px(canvas, BAR_HEIGHT);
    const Rect track = {row.x, row.y + (row.h - height) / 2, row.w / 2 - px(canvas, GAP), height};
    draw_fitted(canvas, rect_cell(row, 1, 2, 0), STYLE_SMALL, theme->dim, ALIGN_RIGHT,
                str_view(text.text));
    const Rgba colors[] = {
        [LOST] = theme->verdicts[VERDICT_BLUNDER], [DRAWN] = theme->dim, [WON] = theme->accent};
    for (int result = WON, counted = 0; result >= LOST && counted < games;
         counted += results[result--]) {
        if (results[result] > 0) {
            const Rect bar = {track.x + track.w * counted / games, track.y,
                              int_max(track.w * results[result] / games - px(canvas, 2), 1),
                              height};
            draw_fill(canvas, bar, height, colors[result]);
        }
    }
}

static void draw_habit(Canvas *canvas, const Habits *habits, int index, Rect row) {
    const Habit *habit = &habits->items[index];
    row = habit->cards > 0 ? list_row(canvas, row, action_at(COMMAND_PRACTISE, index))
                           : rect_inset(row, px(canvas, 2), 0);
    row = rect_inset(row, 0, px(canvas, 3));
    Rect top = take_top(canvas, &row, LABEL_HEIGHT);
    if (habit->cards > 0) {
        name_last_hit(canvas, ""); // The key in the command's tooltip does not choose a row.
        draw_icon(canvas, take_right(canvas, &top, 14), ICON_NEXT, px(canvas, 14),
                  canvas->theme.accent);
        const Phrase exercises = say_plural("{count} exercise", "{count} exercises", habit->cards);
        top.w -=
            draw_text(canvas, top, STYLE_SMALL, canvas->theme.accent, ALIGN_RIGHT, exercises.text) +
            px(canvas, GAP);
    }
    draw_fitted(canvas, top, STYLE_BODY, canvas->theme.text, ALIGN_LEFT,
                str_view(habit_label(habit)));
    if (habit->kind == HABIT_OPENING) {
        draw_results(canvas, row, habit);
    } else {
        draw_share(canvas, row, habit->cost, total_cost(habits));
    }
}

void habit_rows_build(Canvas *canvas, const Habits *habits, HabitKind kind, Rect area) {
    for (int i = 0; i < habits->count; i++) {
        if (habits->items[i].kind == kind) {
            draw_habit(canvas, habits, i, take_top(canvas, &area, HABIT_ROW_UNITS));
        }
    }
}
