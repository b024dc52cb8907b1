// A search at work: how far it sees, its best line, and where its effort goes.
#include "analysis.h"

#include "../../widgets/figures.h"
#include "base/count_label.h"
#include "rules/describe.h"
#include "rules/movegen.h"
#include "rules/player_notation.h"

#include <math.h>

enum { BUSIEST_MOVES = 4, LINE_PLIES = 12 };

// In units.
enum { EFFORT_ROW = 24, MOVE_COLUMN = 72, SHARE_COLUMN = 64, LEAST_BAR = 6 };

static Phrase describe_speed(const AiReport *report) {
    const int64_t thousands = (int64_t)report->nodes / int64_max(report->time_ms, 1);
    if (thousands == 0) {
        return say_plural("{count} position so far.", "{count} positions so far.",
                          (int64_t)report->nodes);
    }
    if (thousands >= 1000) {
        return say("{amount} million positions a second.",
                   part_text("amount", decimal_label((double)thousands / 1000, 1).text));
    }
    return say_plural("{count} thousand positions a second.",
                      "{count} thousand positions a second.", thousands);
}

static void draw_effort(Canvas *canvas, const Position *position, const Candidate *candidate,
                        double share, Rgba color, Rect row) {
    const long percent = lround(100 * share);
    draw_text(canvas, take_left(canvas, &row, MOVE_COLUMN), STYLE_BODY, canvas->theme.text,
              ALIGN_LEFT, san_label(position, line_first(&candidate->line)).text);
    draw_text(canvas, take_right(canvas, &row, SHARE_COLUMN), STYLE_SMALL, canvas->theme.dim,
              ALIGN_RIGHT, percent > 0 ? percent_label((int)percent).text : tr("<1%"));
    Rect bar = rect_inset(row, 0, px(canvas, 6));
    bar.w = int_max((int)(bar.w * share), px(canvas, LEAST_BAR));
    draw_fill(canvas, bar, px(canvas, 4), color);
}

// The busiest moves in turn. The last row goes to the move that was chosen, if that has none.
static Candidate effort_in_row(const AiReport *report, int row, int rows) {
    const Move chosen = report->choice.move;
    int place = 0;
    while (place < report->busiest_count && line_first(&report->busiest[place].line) != chosen) {
        place++;
    }
    if (chosen == MOVE_NONE || row < rows - 1 || place < rows) {
        return report->busiest[row];
    }
    return place < report->busiest_count ? report->busiest[place]
                                         : (Candidate){.line = {1, {chosen}}};
}

static void draw_efforts(Canvas *canvas, const AiReport *report, const Position *position,
                         Rect *area) {
    Rect rows = take_top_pixels(area, BUSIEST_MOVES * px(canvas, EFFORT_ROW));
    const int count = int_min(report->busiest_count, BUSIEST_MOVES);
    for (int i = 0; i < count; i++) {
        const Candidate candidate = effort_in_row(report, i, count);
        const double share = fmin((double)candidate.nodes / fmax((double)report->nodes, 1), 1);
        draw_effort(canvas, position, &candidate, share,
                    i == 0 ? canvas->theme.accent : canvas->theme.line,
                    take_top(canvas, &rows, EFFORT_ROW));
    }
}

// As many whole moves as fit in one row.
static void draw_best_line(Canvas *canvas, const Position *position, const Candidate *best,
                           Rect row) {
    const Phrase text = phrase("%s  %s", score_label(score_for_white(position, best->score)).text,
                               line_label(position, &best->line, LINE_PLIES).text);
    const Font font = font_of(canvas, STYLE_BODY);
    StrView rest = str_view(text.text);
    draw_text_in(canvas, row, font, canvas->theme.text, ALIGN_LEFT,
                 take_line(canvas, font, row.w - px(canvas, GAP), &rest));
}

static void draw_report(Canvas *canvas, const AiReport *report, const Position *position,
                        bool is_running, Rect *area) {
    if (report->choice.is_from_book) {
        small_print(canvas, area, tr("That move came from the opening book."));
        return;
    }
    if (report->line_count == 0) {
        small_print(canvas, area, tr("It shows here while the computer thinks."));
        return;
    }
    if (report->nodes == 0 && movegen_count(position) == 1) {
        small_print(canvas, area, tr("There was only one legal move, so it needed no search."));
        return;
    }
    draw_best_line(canvas, position, &report->lines[0], take_top(canvas, area, EFFORT_ROW));
    if (report->nodes == 0 && report->choice.move != MOVE_NONE) {
        small_print(canvas, area, tr("It chose that move at a glance, without a deeper search."));
        return;
    }
    small_print(canvas, area, describe_depth(report->depth).text);
    small_print(canvas, area, describe_speed(report).text);
    if (is_running && report->trying != MOVE_NONE) {
        small_print(canvas, area,
                    say("Its work on each move, now on {move}:",
                        part_text("move", san_label(position, report->trying).text))
                        .text);
    } else {
        small_print(canvas, area, tr("Its work on each move:"));
    }
    draw_efforts(canvas, report, position, area);
}

// The opponent's search while it thinks, and its last one afterwards, unless the position itself
// is being searched.
void search_section_build(Canvas *canvas, const Scene *scene, const AnalysisView *view,
                          const LiveGame *live, Rect *area) {
    const bool is_opponents = live != NULL && (live->computer.is_asked || !view->searches_inside);
    const AiReport *report = is_opponents ? &live->computer.report : &view->advice->lines;
    const char *title = is_opponents && report->line_count > 0 ? tr("The opponent's search")
                                                               : tr_in("of an engine", "Search");
    linked_heading(canvas, area, title,
                   view->searches_inside ? tr("Stop") : tr("Search this position"),
                   action_at(COMMAND_INSIDE_TOGGLE, INSIDE_SEARCH));
    draw_report(canvas, report, is_opponents ? &live->computer.searched : scene_position(scene),
                is_opponents || view->searches_inside, area);
}
