// Practice, which stands in for the Game tab.
#include "panels.h"

void puzzle_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    const Puzzle *puzzle = scene->puzzle;
    const bool is_done = puzzle->state == PUZZLE_RIGHT || puzzle->state == PUZZLE_SHOWN;
    const bool is_last = puzzle->index + 1 == puzzle->cards.count;
    const int row = button_units(canvas);
    heading(canvas, &area, "Practice",
            phrase("%d of %d", puzzle->index + 1, puzzle->cards.count).text);
    progress_bar(canvas, take_top(canvas, &area, 12),
                 (double)(puzzle->index + is_done) / puzzle->cards.count, canvas->theme.accent);
    take_top(canvas, &area, gap_units(canvas));
    CardText text = status_text(canvas, scene);
    text.title_color = puzzle->state == PUZZLE_RIGHT ? canvas->theme.accent : text.title_color;
    text.least_lines = 3;
    card(canvas, take_top_pixels(&area, card_height(canvas, area.w, text)), text);
    take_top(canvas, &area, gap_units(canvas));
    const Rect main = take_top(canvas, &area, row);
    if (is_done) {
        button(canvas, main, is_last ? "Finish" : NULL, action_for(COMMAND_NEXT_CARD, 0),
               BUTTON_PRIMARY);
    } else if (puzzle->state == PUZZLE_WRONG) {
        button(canvas, main, NULL, action_for(COMMAND_TRY_AGAIN, 0), BUTTON_PRIMARY);
    } else {
        move_field_build(canvas, state, main);
    }
    button_row(canvas, take_bottom(canvas, &area, row),
               (Button[]){button_for(COMMAND_HINT),
                          {"Answer", action_for(COMMAND_SHOW_ANSWER, 0), BUTTON_PLAIN, ICON_NONE},
                          {"Stop", action_for(COMMAND_LEAVE, 0), BUTTON_PLAIN, ICON_NONE}},
               3);
    if (scene->enabled[COMMAND_REMOVE_CARD]) {
        link_button(canvas, take_bottom(canvas, &area, row), ALIGN_RIGHT, NULL,
                    action_for(COMMAND_REMOVE_CARD, 0));
    }
}
