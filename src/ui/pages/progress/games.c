#include "games.h"

#include "../../widgets/placard.h"
#include "charts.h"
#include "coach/report_words.h"
#include "game/labels.h"

// In units.
enum { GAME_ROW = 54, RESULT_WIDTH = 96, MOVE_WIDTH = 132, DATE_WIDTH = 92, ARROW_WIDTH = 14 };

static Phrase introduction(const Report *report, const ReportRow *row) {
    switch (row->subject.kind) {
    case SUBJECT_WEAKNESS:
        return message_join(phrase("%s", weakness_advice((Weakness)row->subject.which)),
                            report_rate_words(report, row));
    case SUBJECT_PHASE:
        return say("Each game opens at your costliest move in this stage.");
    case SUBJECT_OPENING:
        return say("Each game opens at your costliest move in the opening, if there was one.");
    case SUBJECT_WASTED_WINS:
        return message_join(report_wins_words(report), say("Each opens where the win went."));
    default:
        return report_clock_words(report);
    }
}

static Phrase players_of(const GameSummary *game) {
    if (!game->has_details) {
        return say("Reviewed by an earlier Luft");
    }
    const GameDetails *details = &game->details;
    if (details->opponent[0] == '\0' || strcmp(details->opponent, "?") == 0) {
        return phrase("%s", report_side_label((int)details->side));
    }
    return say(details->side == WHITE ? N_("As White against {opponent}")
                                      : N_("As Black against {opponent}"),
               part_text("opponent", details->opponent));
}

static void draw_result(Canvas *canvas, Rect cell, int half_points) {
    const char *const labels[] = {tr("Unfinished"), tr_in("your result", "Lost"),
                                  tr_in("your result", "Drawn"), tr_in("your result", "Won")};
    draw_fitted(canvas, cell, STYLE_BODY,
                half_points == HALF_POINTS_WON ? canvas->theme.accent : canvas->theme.dim,
                ALIGN_LEFT, str_view(labels[half_points - NO_RESULT]));
}

static void draw_move(Canvas *canvas, Rect cell, const SubjectGame *listed) {
    const GameDetails *details = &listed->game->details;
    if (listed->share.slip >= 0) {
        const Slip *slip = &details->slips[listed->share.slip];
        draw_fitted(canvas, cell, STYLE_STRONG, canvas->theme.verdicts[slip->verdict], ALIGN_LEFT,
                    str_view(slip_format(slip, details->side).text));
    }
}

static void draw_game(Canvas *canvas, const SubjectGame *listed, int index, Rect row) {
    const Theme *theme = &canvas->theme;
    const GameSummary *game = listed->game;
    const bool can_open = subject_game_can_open(listed);
    row = can_open ? list_row(canvas, row, action_at(COMMAND_OPEN_SUBJECT_GAME, index))
                   : rect_inset(row, px(canvas, 2), 0);
    row = rect_inset(row, px(canvas, GAP / 2), px(canvas, 6));
    draw_icon(canvas, take_right(canvas, &row, ARROW_WIDTH), can_open ? ICON_NEXT : ICON_NONE,
              px(canvas, ARROW_WIDTH), theme->dim);
    draw_text(canvas, take_right(canvas, &row, DATE_WIDTH), STYLE_SMALL, theme->dim, ALIGN_LEFT,
              date_label(game->date).text);
    draw_result(canvas, take_right(canvas, &row, RESULT_WIDTH), game->half_points);
    draw_move(canvas, take_right(canvas, &row, MOVE_WIDTH), listed);
    take_right(canvas, &row, GAP);
    Rect players = row;
    if (game->opening[0] != '\0') {
        players = take_top_pixels(&row, row.h / 2);
        draw_text(canvas, row, STYLE_SMALL, theme->dim, ALIGN_LEFT,
                  opening_label(str_view(game->opening)).text);
    }
    draw_fitted(canvas, players, STYLE_BODY, theme->text, ALIGN_LEFT,
                str_view(players_of(game).text));
}

static void draw_games(Canvas *canvas, const ProgressView *view, Rect *page) {
    const int margin = px(canvas, GAP);
    const int height = px(canvas, GAME_ROW);
    draw_surface(canvas,
                 (Rect){page->x, page->y, page->w, view->listed.count * height + 2 * margin},
                 canvas->theme.panel);
    take_top_pixels(page, margin);
    int first = 0;
    int end = 0;
    const Rect top = rect_inset(
        visible_rows(canvas, page, GAME_ROW, view->listed.count, &first, &end), 2 * margin, 0);
    for (int i = first; i < end; i++) {
        draw_game(canvas, &view->listed.items[i], i,
                  (Rect){top.x, top.y + i * height, top.w, height});
    }
    take_top_pixels(page, margin);
}

void subject_games_build(Canvas *canvas, const ProgressView *view, PanelState *state, Rect area) {
    const ReportRow *row = &view->report.rows.items[view->listed_row];
    Rect top = take_top(canvas, &area, PAGE_TITLE_UNITS);
    top = rect_inset(top, 0, (top.h - px(canvas, button_units(canvas))) / 2);
    icon_button(canvas, take_left(canvas, &top, button_units(canvas)),
                (Button){NULL, action_of(COMMAND_LEAVE_SUBJECT), BUTTON_BARE, ICON_BACK});
    take_left(canvas, &top, GAP / 2);
    if (row->cards > 0) {
        trailing_button(canvas, &top,
                        (Button){NULL, action_at(COMMAND_PRACTISE_SUBJECT, view->listed_row),
                                 BUTTON_PRIMARY, ICON_NONE});
    }
    draw_fitted(canvas, top, canvas->is_compact ? STYLE_HEADING : STYLE_FIGURE, canvas->theme.text,
                ALIGN_LEFT, str_view(subject_label(&row->subject).text));
    take_top(canvas, &area, GAP / 2);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_SUBJECT_GAMES, area);
    paragraph(canvas, &page, canvas->theme.dim, introduction(&view->report, row).text);
    take_top(canvas, &page, gap_units(canvas));
    draw_games(canvas, view, &page);
    scroll_end(canvas, state->scrolls, &page);
}
