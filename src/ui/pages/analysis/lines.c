// The Analysis tab: the engine's lines, each move of which can be clicked into the game.
#include "../pages.h"

#include "rules/movegen.h"
#include "rules/notation.h"

static void draw_line(Canvas *canvas, Rect row, const Position *start, const Candidate *candidate,
                      int index) {
    const Score score = start->side == WHITE ? candidate->score : -candidate->score;
    const Rect chip = rect_inset(take_left(canvas, &row, 58), 0, px(canvas, 3));
    draw_fill(canvas, chip, px(canvas, 6), score >= 0 ? COLOR_WHITE_SIDE : COLOR_BLACK_SIDE);
    draw_text_in(canvas, chip, (Font){px(canvas, 13), true}, score >= 0 ? COLOR_SHADE : COLOR_PAPER,
                 ALIGN_CENTRE, str_view(score_label(score).text));
    take_left(canvas, &row, 6);
    Position position = *start;
    for (int ply = 0; ply < candidate->line.length; ply++) {
        const Move move = candidate->line.moves[ply];
        const Phrase label = phrase(
            "%s%s", ply == 0 || position.side == WHITE ? move_number_format(&position).text : "",
            san_format(&position, move).text);
        const Font font = {font_of(canvas, STYLE_BODY).size, ply == 0};
        const Rect rect = {row.x, row.y + px(canvas, 3),
                           text_width(canvas, font, str_view(label.text)) + px(canvas, 7),
                           row.h - px(canvas, 6)};
        if (rect.w > row.w) {
            break;
        }
        const Action action = action_play_line(index, ply);
        if (canvas->enabled[COMMAND_PLAY_LINE] &&
            add_hit(canvas, HIT_BUTTON, action, rect, ply == 0)) {
            draw_fill(canvas, rect, px(canvas, 6), canvas->theme.raised);
        }
        focus_ring(canvas, rect_inset(rect, px(canvas, 3), px(canvas, 3)), HIT_BUTTON, action);
        draw_text_in(canvas, rect, font, ply == 0 ? canvas->theme.text : canvas->theme.dim,
                     ALIGN_CENTRE, str_view(label.text));
        row.x += rect.w;
        row.w -= rect.w;
        position = position_after(&position, move);
    }
}

void analysis_build(Canvas *canvas, const Scene *scene, const AnalysisView *view, PanelState *state,
                    Rect area) {
    const AiReport *report = &view->advice->lines;
    const Position *position = scene_position(scene);
    const EngineSpec *guest =
        settings_engine(scene->settings, scene->settings->texts[TEXT_ANALYSIS_ENGINE].text);
    const int lines = scene->settings->values[SETTING_LINES];
    const int row_units = canvas->is_compact ? 28 : ROW_HEIGHT;
    Rect header = take_top(canvas, &area, ROW_HEIGHT);
    const int name =
        link_button(canvas, (Rect){header.x, header.y, header.w / 2, header.h}, ALIGN_LEFT,
                    phrase("%s ›", guest != NULL ? guest->name : "Luft").text,
                    action_at(COMMAND_NEXT_ENGINE, TEXT_ANALYSIS_ENGINE));
    header.w -= link_button(canvas, header, ALIGN_RIGHT,
                            phrase("%d line%s ›", lines, lines > 1 ? "s" : "").text,
                            action_set(SETTING_LINES, lines % AI_MOST_LINES + 1)) +
                name + px(canvas, 20);
    header.x += name + px(canvas, 12);
    if (report->line_count > 0) {
        draw_text(canvas, header, STYLE_SMALL, canvas->theme.dim, ALIGN_LEFT,
                  phrase("depth %d", report->depth).text);
    }
    Rect rows = take_top_pixels(&area, lines * px(canvas, row_units));
    for (int i = 0; i < int_min(report->line_count, lines); i++) {
        draw_line(canvas, take_top(canvas, &rows, row_units), position, &report->lines[i], i);
    }
    if (report->has_failed || movegen_count(position) == 0) {
        paragraph(canvas, &rows,
                  canvas->theme.verdicts[report->has_failed ? VERDICT_MISTAKE : VERDICT_GOOD],
                  report->has_failed ? report->error.message : scene->status.title.text);
    }
    take_top_pixels(&area, int_max(-rows.h, 0));
    divider(canvas, take_top(canvas, &area, GAP));
    take_top(canvas, &area, GAP);
    const Rect buttons = take_bottom(canvas, &area, button_units(canvas));
    take_bottom(canvas, &area, gap_units(canvas));
    step_buttons_build(canvas, &area);
    moves_build(canvas, scene, state, area, true);
    button_row(canvas, buttons,
               (Button[]){button_for(COMMAND_PLAY_BEST), button_for(COMMAND_PLAY_FROM_HERE)}, 2);
}
