// The Progress page: what to work on, and the figures behind it.
#include "../../widgets/figures.h"
#include "../../widgets/placard.h"
#include "charts.h"
#include "coach/report_words.h"
#include "games.h"
#include "tile.h"

#include <math.h>

// In units: the least width of a tile beside others, and the sizes of a choice of games.
enum { NARROW_TILE = 240, PRIORITY_TILE = 280, WIDE_TILE = 390 };
enum { CHIP_HEIGHT = 30, CHIP_MARGINS = 24 };

static Rgba trend_color(const Theme *theme, TrendKind kind, TrendKind welcome) {
    if (kind != TREND_UP && kind != TREND_DOWN) {
        return theme->dim;
    }
    return kind == welcome ? theme->accent : theme->verdicts[VERDICT_MISTAKE];
}

static void add_buttons(Tile *tile, const Report *report, int index, ButtonLook look) {
    const ReportRow *row = &report->rows.items[index];
    if (row->cards > 0) {
        tile->buttons[tile->button_count++] =
            (Button){.action = action_at(COMMAND_PRACTISE_SUBJECT, index), .look = look};
    }
    if (row->games > 0) {
        tile->buttons[tile->button_count++] =
            (Button){.action = action_at(COMMAND_SUBJECT_GAMES, index)};
    }
}

static Tile priority_tile(const Theme *theme, const Report *report, int index, int rank) {
    const ReportRow *row = &report->rows.items[index];
    Tile tile = {.rank = rank,
                 .title = subject_label(&row->subject),
                 .lead = phrase("%s", weakness_advice((Weakness)row->subject.which)),
                 .note = report_rate_words(report, row),
                 .remark = report_trend_words(&row->trend),
                 .trend_color = trend_color(theme, row->trend.kind, TREND_DOWN)};
    add_buttons(&tile, report, index, rank == 1 ? BUTTON_PRIMARY : BUTTON_PLAIN);
    return tile;
}

static void draw_priorities(Canvas *canvas, const Report *report, Rect *page) {
    const RowRange range = report_rows(report, SUBJECT_WEAKNESS);
    Tile tiles[REPORT_PRIORITIES] = {
        {.title = say(report_games_missing(report) > 0 ? N_("Too few games to tell")
                                                       : N_("Nothing stands out")),
         .note = report_no_priority_words(report)}};
    for (int i = 0; i < range.count; i++) {
        tiles[i] = priority_tile(&canvas->theme, report, range.first + i, i + 1);
    }
    tile_row_build(canvas, report, tiles, int_max(range.count, 1), PRIORITY_TILE, page);
}

static Tile rating_tile(Rating rating) {
    Tile tile = {.title = say("Your rating")};
    if (!rating_is_settled(rating)) {
        tile.note = say_plural(
            "A rating measures your strength. Yours shows after {count} more game against Luft "
            "without hints or moves taken back.",
            "A rating measures your strength. Yours shows after {count} more games against Luft "
            "without hints or moves taken back.",
            rating_games_to_settle(rating));
        return tile;
    }
    tile.content = CONTENT_FIGURE;
    tile.figure = phrase("%d", rating.rating);
    tile.note = rating.games == 0 ? say("As you gave it.")
                                  : say_plural("After {count} rated game.",
                                               "After {count} rated games.", rating.games);
    tile.note = message_join(
        tile.note, say("It moves with each game against Luft that you play without help."));
    return tile;
}

static Tile exercises_tile(const ProfileCounts *counts) {
    Tile tile = {.title = say("Exercises")};
    if (counts->cards == 0) {
        tile.note = say("None of your mistakes has had a clear answer so far.");
        return tile;
    }
    tile.content = CONTENT_FIGURE;
    tile.figure = phrase("%d", counts->cards);
    tile.note = counts->cards_due == 0
                    ? say("None is due now.")
                    : say_plural("{count} is due now.", "{count} are due now.", counts->cards_due);
    tile.buttons[tile.button_count++] =
        button_for(counts->cards_due > 0 ? COMMAND_PRACTISE : COMMAND_PRACTISE_AHEAD);
    return tile;
}

// Only a change that is larger than chance shows.
static void add_change(Tile *tile, const Theme *theme, const GameFigures *games,
                       TrendKind welcome) {
    const Trend trend = trend_of(games);
    if (trend.kind == TREND_UP || trend.kind == TREND_DOWN) {
        tile->change = phrase("%s%s", trend.kind == TREND_UP ? "+" : "−",
                              rate_format(fabs(trend.after - trend.before)).text);
        tile->trend_color = trend_color(theme, trend.kind, welcome);
    }
}

// A chart of one game would be a dot.
static bool is_worth_a_chart(const GameFigures *games) {
    return games->count > 1;
}

static Tile accuracy_tile(const Theme *theme, const GameFigures *games) {
    Tile tile = {.title = say("Accuracy"),
                 .figure = percent_label((int)lround(figures_mean(games->items, games->count))),
                 .note = say("How close you come to the best moves."),
                 .content = is_worth_a_chart(games) ? CONTENT_ACCURACY : CONTENT_FIGURE};
    add_change(&tile, theme, games, TREND_UP);
    return tile;
}

static Tile blunders_tile(const Theme *theme, const GameFigures *games) {
    Tile tile = {.title = say("Blunders in a game"),
                 .figure = rate_format(figures_mean(games->items, games->count)),
                 .note = say("Moves that give much of the game away."),
                 .content = is_worth_a_chart(games) ? CONTENT_BLUNDERS : CONTENT_FIGURE};
    add_change(&tile, theme, games, TREND_DOWN);
    return tile;
}

static void draw_figures(Canvas *canvas, const Scene *scene, const Report *report, Rect *page) {
    const Tile tiles[] = {rating_tile(scene->standing->rating),
                          accuracy_tile(&canvas->theme, &report->accuracy),
                          blunders_tile(&canvas->theme, &report->blunders)};
    const int count = COUNT_OF(tiles) - (report->blunders.count == 0);
    tile_row_build(canvas, report, tiles, count, NARROW_TILE, page);
}

static Tile openings_tile(const Report *report, int side) {
    Tile tile = {.title = phrase("%s", report_side_label(side)),
                 .rows = report_openings(report, side)};
    if (tile.rows.count > 0) {
        tile.content = CONTENT_OPENINGS;
    } else {
        tile.note = say("No game with a named opening yet.");
    }
    return tile;
}

static void draw_openings(Canvas *canvas, const Report *report, Rect *page) {
    const Tile sides[] = {openings_tile(report, WHITE), openings_tile(report, BLACK)};
    const Tile earlier = openings_tile(report, SIDE_UNKNOWN);
    if (report->detailed_games > 0) {
        tile_row_build(canvas, report, sides, COUNT_OF(sides), WIDE_TILE, page);
    }
    if (earlier.rows.count > 0) {
        tile_row_build(canvas, report, &earlier, 1, WIDE_TILE, page);
    }
}

static Tile subject_tile(const Report *report, SubjectKind kind, Phrase note) {
    Tile tile = {.title = subject_label(&report_row(report, kind)->subject), .note = note};
    add_buttons(&tile, report, report_rows(report, kind).first, BUTTON_PLAIN);
    return tile;
}

static Tile phases_tile(const Report *report) {
    const RowRange rows = report_rows(report, SUBJECT_PHASE);
    return (Tile){.title = say("When it goes wrong"),
                  .note =
                      say(rows.count > 0
                              ? N_("Each stage's share of the winning chances that you gave away.")
                              : N_("You have given nothing away so far.")),
                  .content = CONTENT_PHASES,
                  .rows = rows};
}

static void draw_report(Canvas *canvas, const Scene *scene, const Report *report, Rect *page) {
    draw_priorities(canvas, report, page);
    draw_figures(canvas, scene, report, page);
    draw_openings(canvas, report, page);
    const Tile subjects[] = {
        subject_tile(report, SUBJECT_WASTED_WINS, report_wins_words(report)),
        subject_tile(report, SUBJECT_TIME_TROUBLE, report_clock_words(report))};
    tile_row_build(canvas, report, subjects, COUNT_OF(subjects), WIDE_TILE, page);
    const Tile rest[] = {phases_tile(report), exercises_tile(&scene->standing->counts)};
    tile_row_build(canvas, report, rest, COUNT_OF(rest), WIDE_TILE, page);
    link_button(canvas, take_top(canvas, page, ROW_HEIGHT), ALIGN_RIGHT, NULL,
                action_of(COMMAND_FORGET));
}

static void draw_no_games(Canvas *canvas, const Scene *scene, const Report *report, Rect *page,
                          int height) {
    const Button buttons[] = {{NULL, action_of(COMMAND_NEW), BUTTON_PRIMARY, ICON_NONE},
                              button_with_icon(ICON_OPEN, COMMAND_OPEN)};
    const Tile rating = rating_tile(scene->standing->rating);
    const int top = page->y;
    tile_row_build(canvas, report, &rating, 1, WIDE_TILE, page);
    placard_build(
        canvas, page, height - (page->y - top),
        &(Placard){ICON_PROGRESS, tr("No games to learn from yet"),
                   tr("Finish a game against Luft, or open a file of your own games. This "
                      "page then shows how well you play, and what to work on."),
                   buttons, COUNT_OF(buttons)});
}

// Off the right of `row`.
static void draw_span(Canvas *canvas, Rect *row, const char *label, ProgressSpan span,
                      bool is_chosen) {
    const Theme *theme = &canvas->theme;
    const Action action = action_at(COMMAND_PROGRESS_SPAN, (int)span);
    const int height = px(canvas, CHIP_HEIGHT);
    const int width = text_width(canvas, font_of(canvas, STYLE_SMALL), str_view(label)) +
                      px(canvas, CHIP_MARGINS);
    const Rect chip = {row->x + row->w - width, row->y + (row->h - height) / 2, width, height};
    row->w -= width + px(canvas, GAP);
    if (add_hit(canvas, HIT_BUTTON, action, chip, true) || is_chosen) {
        draw_fill(canvas, chip, height / 2,
                  is_chosen ? with_alpha(theme->accent, 40) : theme->panel);
    }
    draw_outline(canvas, chip, height / 2, hairline(canvas) * (is_chosen ? 2 : 1),
                 is_chosen ? theme->accent : theme->line);
    draw_text(canvas, chip, STYLE_SMALL, theme->text, ALIGN_CENTRE, label);
    focus_ring(canvas, chip, HIT_BUTTON, action);
}

static void draw_heading(Canvas *canvas, const Scene *scene, const ProgressView *view, Rect row) {
    const int games = view->report.games.count;
    if (scene->standing->counts.reviewed_games > REPORT_USUAL_GAMES) {
        const Phrase latest =
            say_plural("Last {count} game", "Last {count} games", REPORT_USUAL_GAMES);
        draw_span(canvas, &row, tr("All"), SPAN_ALL, view->span == SPAN_ALL);
        draw_span(canvas, &row, latest.text, SPAN_LATEST, view->span == SPAN_LATEST);
    } else if (games > 0) {
        row.w -= draw_text(canvas, row, STYLE_SMALL, canvas->theme.dim, ALIGN_RIGHT,
                           say_plural("From {count} game", "From {count} games", games).text);
    }
    draw_fitted(canvas, row, STYLE_FIGURE, canvas->theme.text, ALIGN_LEFT,
                str_view(games > 0 ? tr("What to work on") : tr("Progress")));
}

static void draw_queue(Canvas *canvas, const Scene *scene, Rect *area) {
    Rect strip = take_bottom(canvas, area, button_units(canvas) + 2 * GAP);
    take_bottom(canvas, area, GAP);
    draw_surface(canvas, strip, canvas->theme.panel);
    strip = rect_inset(strip, px(canvas, 2 * GAP), px(canvas, GAP));
    queued_games_build(canvas, scene, &strip);
}

void progress_build(Canvas *canvas, const Scene *scene, const ProgressView *view, PanelState *state,
                    Rect area) {
    area = rect_inset(area, px(canvas, GAP), 0);
    if (view->listed.count > 0) {
        subject_games_build(canvas, view, state, area);
        return;
    }
    state->scrolls[SCROLL_SUBJECT_GAMES].offset = 0;
    draw_heading(canvas, scene, view, take_top(canvas, &area, PAGE_TITLE_UNITS));
    take_top(canvas, &area, canvas->is_compact ? 0 : GAP);
    if (scene->standing->queued_games > 0) {
        draw_queue(canvas, scene, &area);
    }
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_PROGRESS, area);
    if (view->report.games.count > 0) {
        draw_report(canvas, scene, &view->report, &page);
    } else {
        draw_no_games(canvas, scene, &view->report, &page, area.h);
    }
    scroll_end(canvas, state->scrolls, &page);
}
