#include "../pages.h"

#include "coach/habits.h"

enum { CHART_GAMES = 40 };

// One bar for each of the latest games.
static void draw_chart(Canvas *canvas, const ProgressView *view, Rect *page) {
    const int count = int_min(view->games.count, CHART_GAMES);
    const GameSummary *games = view->games.items + view->games.count - count;
    int sum = 0;
    for (int i = 0; i < count; i++) {
        sum += games[i].accuracy;
    }
    heading(canvas, page, "Accuracy",
            (count == 1 ? phrase("%d%% in one game", sum)
                        : phrase("%d%% over the last %d games", (sum + count / 2) / count, count))
                .text);
    take_top(canvas, page, GAP);
    Rect plot = take_top(canvas, page, 96);
    const Rect axis = take_left(canvas, &plot, 30);
    for (int level = 0; level <= 100; level += 50) {
        const int y = plot.y + plot.h * (100 - level) / 100;
        draw_fill(canvas, (Rect){plot.x, y, plot.w, hairline(canvas)}, 0, canvas->theme.line);
        draw_text(canvas, (Rect){axis.x, y - px(canvas, 10), axis.w, px(canvas, 20)}, STYLE_SMALL,
                  canvas->theme.dim, ALIGN_LEFT, phrase("%d", level).text);
    }
    for (int i = 0; i < count; i++) {
        Rect bar = rect_cell(plot, i, int_max(count, 12), px(canvas, 3));
        take_top_pixels(&bar, plot.h * (100 - games[i].accuracy) / 100);
        draw_fill(canvas, bar, px(canvas, 2), canvas->theme.accent);
    }
    Rect dates = take_top(canvas, page, 26);
    take_left(canvas, &dates, 30);
    if (games[0].date.year != 0) {
        draw_text(canvas, dates, STYLE_SMALL, canvas->theme.dim, ALIGN_LEFT,
                  date_format(games[0].date).text);
    }
    if (count >= 12 && games[count - 1].date.year != 0) {
        draw_text(canvas, dates, STYLE_SMALL, canvas->theme.dim, ALIGN_RIGHT,
                  date_format(games[count - 1].date).text);
    }
}

static void draw_habit(Canvas *canvas, const Habit *habit, int index, int largest_cost, Rect row) {
    const Theme *theme = &canvas->theme;
    row = habit->cards > 0 ? list_row(canvas, row, action_at(COMMAND_PRACTISE, index))
                           : rect_inset(row, px(canvas, 2), 0);
    draw_text(canvas, take_right(canvas, &row, 72), STYLE_SMALL, theme->accent, ALIGN_RIGHT,
              habit->cards > 0
                  ? phrase("%d card%s ›", habit->cards, habit->cards == 1 ? "" : "s").text
                  : "");
    if (habit->kind == HABIT_OPENING) {
        draw_text(
            canvas, take_right(canvas, &row, 84), STYLE_SMALL, theme->dim, ALIGN_RIGHT,
            phrase("+%d  =%d  −%d", habit->results[2], habit->results[1], habit->results[0]).text);
    } else {
        draw_text(canvas, take_right(canvas, &row, 40), STYLE_SMALL, theme->dim, ALIGN_RIGHT,
                  phrase("%d", habit->cost).text);
        progress_bar(canvas, take_right(canvas, &row, canvas->is_compact ? 36 : 170),
                     (double)habit->cost / int_max(largest_cost, 1),
                     theme->verdicts[VERDICT_MISTAKE]);
    }
    draw_text(canvas, row, STYLE_BODY, theme->text, ALIGN_LEFT, habit_label(habit));
}

static void draw_habits(Canvas *canvas, const ProgressView *view, Rect *page) {
    static const char *const TITLES[][2] = {
        {"What costs you most", "chances lost"}, {"When", ""}, {"Openings", "won, drawn, lost"}};
    const Habits habits = view->habits;
    int largest = 0;
    for (int i = 0; i < habits.count; i++) {
        const Habit *habit = &habits.items[i];
        if (i == 0 || habit->kind != habit[-1].kind) {
            heading(canvas, page, TITLES[habit->kind][0], TITLES[habit->kind][1]);
            largest = habit->cost;
        }
        draw_habit(canvas, habit, i, largest, take_top(canvas, page, 28));
    }
}

void habits_build(Canvas *canvas, const Scene *scene, const ProgressView *view, PanelState *state,
                  Rect area) {
    const int cards = scene->standing->counts.cards;
    const Rect footer = take_bottom(canvas, &area, button_units(canvas));
    take_bottom(canvas, &area, GAP);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_PROGRESS, area);
    heading(
        canvas, &page, "Habits",
        phrase("%d card%s, %d due", cards, cards == 1 ? "" : "s", scene->standing->counts.cards_due)
            .text);
    if (scene->standing->queued_games > 0) {
        paragraph(canvas, &page, canvas->theme.dim,
                  phrase("Still looking at %d game%s.", scene->standing->queued_games,
                         scene->standing->queued_games == 1 ? "" : "s")
                      .text);
    }
    if (view->games.count == 0) {
        paragraph(canvas, &page, canvas->theme.dim,
                  "There is nothing to practise yet. Finish a game against Luft, or open a file of "
                  "your own games. Your mistakes then come back here as cards, with what they have "
                  "in common.");
    } else {
        if (scene->standing->counts.cards_due == 0) {
            paragraph(canvas, &page, canvas->theme.dim,
                      cards > 0 ? "No card is due. Choose a row to practise its cards anyway."
                                : "None of your mistakes has had a clear answer so far.");
        }
        draw_chart(canvas, view, &page);
        draw_habits(canvas, view, &page);
        link_button(canvas, take_top(canvas, &page, 40), ALIGN_RIGHT, NULL,
                    action_of(COMMAND_FORGET));
    }
    scroll_end(canvas, state->scrolls, &page);
    if (scene->standing->counts.cards_due > 0) {
        button(canvas, footer,
               phrase("Practise the %d due", scene->standing->counts.cards_due).text,
               action_of(COMMAND_PRACTISE), BUTTON_PRIMARY);
    } else {
        button_row(canvas, footer, (Button[]){button_for(COMMAND_NEW), button_for(COMMAND_OPEN)},
                   2);
    }
}
