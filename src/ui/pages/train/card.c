// Practice, which stands in for the Game tab.
#include "../pages.h"

void puzzle_build(Canvas *canvas, const Scene *scene, const TrainView *view, PanelState *state,
                  Rect area) {

    const bool is_done = view->state == CARD_RIGHT || view->state == CARD_SHOWN;
    const bool is_last = view->index + 1 == view->count;
    const int row = button_units(canvas);
    heading(canvas, &area, "Practice", phrase("%d of %d", view->index + 1, view->count).text);
    progress_bar(canvas, take_top(canvas, &area, 12), (double)(view->index + is_done) / view->count,
                 canvas->theme.accent);
    take_top(canvas, &area, gap_units(canvas));
    CardText text = status_text(canvas, scene);
    text.title_color = view->state == CARD_RIGHT ? canvas->theme.accent : text.title_color;
    text.least_lines = 3;
    card(canvas, take_top_pixels(&area, card_height(canvas, area.w, text)), text);
    take_top(canvas, &area, gap_units(canvas));
    const Rect main = take_top(canvas, &area, row);
    if (is_done) {
        button(canvas, main, is_last ? "Finish" : NULL, action_of(COMMAND_NEXT_CARD),
               BUTTON_PRIMARY);
    } else if (view->state == CARD_WRONG) {
        button(canvas, main, NULL, action_of(COMMAND_RETRY_CARD), BUTTON_PRIMARY);
    } else {
        move_field_build(canvas, state, main);
    }
    button_row(canvas, take_bottom(canvas, &area, row),
               (Button[]){button_for(COMMAND_HINT),
                          {"Answer", action_of(COMMAND_SHOW_ANSWER), BUTTON_PLAIN, ICON_NONE},
                          {"Stop", action_of(COMMAND_STOP_PRACTICE), BUTTON_PLAIN, ICON_NONE}},
               3);
    if (scene->enabled[COMMAND_REMOVE_CARD]) {
        link_button(canvas, take_bottom(canvas, &area, row), ALIGN_RIGHT, NULL,
                    action_of(COMMAND_REMOVE_CARD));
    }
}
