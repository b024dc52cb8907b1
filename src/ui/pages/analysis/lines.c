// The Engine tab: who analyses, its lines, and the game.
#include "analysis.h"

// In units.
enum { LEAST_LIST_HEIGHT = 60 };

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

// It gives way to the move list in a small window.
static void draw_legend(Canvas *canvas, const BestLines *lines, Rect *area) {
    const char *scores = tr("Scores count pawns; + favours White.");
    const Phrase depth = describe_depth(lines->depths[0]);
    const int height = prose_height(canvas, STYLE_SMALL, area->w, scores) +
                       prose_height(canvas, STYLE_SMALL, area->w, depth.text);
    if (area->h - height < px(canvas, LEAST_LIST_HEIGHT)) {
        return;
    }
    Rect room = take_top_pixels(area, height);
    small_print(canvas, &room, scores);
    if (lines->count > 0) {
        small_print(canvas, &room, depth.text);
    }
    take_top(canvas, area, GAP);
}

void engine_tab_build(Canvas *canvas, const Scene *scene, const AnalysisView *view,
                      PanelState *state, Rect area) {
    const Button buttons[] = {
        button_for(COMMAND_PLAY_BEST),
        button_for(scene->listed.is_live ? COMMAND_PLAY_FROM_HERE : COMMAND_INSERT_LINE)};
    draw_choices(canvas, scene->settings, take_top(canvas, &area, canvas->is_compact ? 26 : 32));
    take_top(canvas, &area, GAP / 2);
    step_buttons_build(canvas, &area);
    button_rows(canvas, &area, buttons, COUNT_OF(buttons));
    take_bottom(canvas, &area, GAP);
    // The game keeps about half of the room, unless a line has been opened.
    engine_box_build(canvas, scene, view, &area, view->open_line >= 0 ? area.h : area.h * 11 / 20);
    take_top(canvas, &area, GAP);
    draw_legend(canvas, view->lines, &area);
    moves_build(canvas, scene, state, area, true);
}
