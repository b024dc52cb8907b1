// The Engine tab: its lines, each move of which can be clicked into the game.
#include "analysis.h"

#include "rules/describe.h"
#include "rules/movegen.h"
#include "rules/notation.h"

// In units.
enum { CHIP_WIDTH = 56, CHIP_CORNER = 6, ROW_MARGIN = 3, MOVE_PADDING = 7, LEAST_LIST_HEIGHT = 60 };

// In the colour of the side that stands better.
static void draw_score(Canvas *canvas, Rect chip, Score score) {
    const bool favours_white = score >= 0;
    draw_fill(canvas, chip, px(canvas, CHIP_CORNER),
              favours_white ? COLOR_WHITE_SIDE : COLOR_SHADE);
    draw_text_in(canvas, chip, (Font){font_of(canvas, STYLE_SMALL).size, true},
                 favours_white ? COLOR_SHADE : COLOR_PAPER, ALIGN_CENTRE,
                 str_view(score_label(score).text));
}

// As many of its moves as fit.
static void draw_line(Canvas *canvas, Rect row, Position position, const Line *line, int index) {
    for (int ply = 0; ply < line->length; ply++) {
        const bool is_first = ply == 0;
        const Phrase label = phrase(
            "%s%s", is_first || position.side == WHITE ? move_number_format(&position).text : "",
            san_format(&position, line->moves[ply]).text);
        const Font font = {font_of(canvas, STYLE_BODY).size, is_first};
        Rect rect = row;
        rect.w = text_width(canvas, font, str_view(label.text)) + px(canvas, MOVE_PADDING);
        if (rect.w > row.w) {
            break;
        }
        const Action action = action_play_line(index, ply);
        if (canvas->enabled[COMMAND_PLAY_LINE] &&
            add_hit(canvas, HIT_BUTTON, action, rect, is_first)) {
            draw_fill(canvas, rect, px(canvas, CHIP_CORNER), canvas->theme.hover);
        }
        focus_ring(canvas, rect_inset(rect, px(canvas, ROW_MARGIN), px(canvas, ROW_MARGIN)),
                   HIT_BUTTON, action);
        draw_text_in(canvas, rect, font, is_first ? canvas->theme.text : canvas->theme.dim,
                     ALIGN_CENTRE, str_view(label.text));
        row.x += rect.w;
        row.w -= rect.w;
        position = position_after(&position, line->moves[ply]);
    }
}

static void draw_choices(Canvas *canvas, const Settings *settings, Rect row) {
    const EngineSpec *guest = settings_engine(settings, settings->texts[TEXT_ANALYSIS_ENGINE].text);
    const int lines = settings->values[SETTING_LINES];
    row.w -= link_button(canvas, row, ALIGN_RIGHT,
                         say_plural("{count} line ›", "{count} lines ›", lines).text,
                         action_set(SETTING_LINES, lines % AI_MOST_LINES + 1)) +
             px(canvas, 2 * GAP);
    name_last_hit(canvas, tr("Change how many of the best moves are shown"));
    link_button(canvas, row, ALIGN_LEFT,
                say("{engine} ›", part_text("engine", guest != NULL ? guest->name : "Luft")).text,
                action_at(COMMAND_NEXT_ENGINE, TEXT_ANALYSIS_ENGINE));
}

static Phrase summary_of(const Scene *scene, const AiReport *report) {
    const Position *position = scene_position(scene);
    if (report->has_failed) {
        return error_phrase(&report->error);
    }
    if (movegen_count(position) == 0) {
        return position->checkers != 0 ? say("Checkmate.") : say("Stalemate.");
    }
    if (report->line_count == 0) {
        return say("Thinking…");
    }
    return describe_score(score_for_white(position, report->lines[0].score));
}

// The card keeps its height while the lines come and go.
static void draw_lines(Canvas *canvas, const Scene *scene, const AiReport *report, Rect *area) {
    const Position *position = scene_position(scene);
    const Phrase summary = summary_of(scene, report);
    const int rows = report->has_failed ? 0 : scene->settings->values[SETTING_LINES];
    const int row_height = px(canvas, canvas->is_compact ? 26 : 30);
    const int margin = px(canvas, canvas->is_compact ? GAP : 12);
    const int height = prose_height(canvas, STYLE_BODY, area->w - 2 * margin, summary.text) +
                       px(canvas, ROW_MARGIN) + rows * row_height;
    const Rect box = take_top_pixels(area, height + 2 * px(canvas, GAP));
    Rect inside = rect_inset(box, margin, px(canvas, GAP));
    draw_surface(canvas, box, canvas->theme.raised);
    prose(canvas, &inside, STYLE_BODY,
          report->has_failed ? canvas->theme.verdicts[VERDICT_MISTAKE] : canvas->theme.text,
          summary.text);
    take_top(canvas, &inside, ROW_MARGIN);
    for (int i = 0; i < int_min(report->line_count, rows); i++) {
        Rect row = rect_inset(take_top_pixels(&inside, row_height), 0, px(canvas, ROW_MARGIN));
        draw_score(canvas, take_left(canvas, &row, CHIP_WIDTH),
                   score_for_white(position, report->lines[i].score));
        take_left(canvas, &row, ROW_MARGIN);
        draw_line(canvas, row, *position, &report->lines[i].line, i);
    }
}

// It gives way to the move list in a small window.
static void draw_legend(Canvas *canvas, const AiReport *report, Rect *area) {
    const char *scores = tr("Scores count pawns; + favours White.");
    const Phrase depth = describe_depth(report->depth);
    const int height = prose_height(canvas, STYLE_SMALL, area->w, scores) +
                       prose_height(canvas, STYLE_SMALL, area->w, depth.text);
    if (area->h - height < px(canvas, LEAST_LIST_HEIGHT)) {
        return;
    }
    Rect room = take_top_pixels(area, height);
    small_print(canvas, &room, scores);
    if (report->line_count > 0) {
        small_print(canvas, &room, depth.text);
    }
    take_top(canvas, area, GAP);
}

void engine_tab_build(Canvas *canvas, const Scene *scene, const AnalysisView *view,
                      PanelState *state, Rect area) {
    const Button buttons[] = {button_for(COMMAND_PLAY_BEST), button_for(COMMAND_PLAY_FROM_HERE)};
    draw_choices(canvas, scene->settings, take_top(canvas, &area, canvas->is_compact ? 26 : 32));
    take_top(canvas, &area, GAP / 2);
    draw_lines(canvas, scene, &view->advice->lines, &area);
    take_top(canvas, &area, GAP);
    step_buttons_build(canvas, &area);
    button_rows(canvas, &area, buttons, COUNT_OF(buttons));
    take_bottom(canvas, &area, GAP);
    draw_legend(canvas, &view->advice->lines, &area);
    moves_build(canvas, scene, state, area, true);
}
