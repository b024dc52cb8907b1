// The Game tab, and what stands in for it during practice and in the editor.
#include "panels.h"

void step_buttons_build(Canvas *canvas, Rect *area) {
    static const char *const SIGNS[] = {"«", "‹", "›", "»"};
    const Rect row = take_bottom(canvas, area, canvas->is_compact ? 28 : 34);
    for (int i = 0; i < 4; i++) {
        button(canvas, rect_cell(row, i, 4, px(canvas, GAP)), SIGNS[i],
               action_for((CommandId)(COMMAND_FIRST + i), 0), BUTTON_PLAIN);
    }
    take_bottom(canvas, area, GAP);
}

static CardText status_text(const Canvas *canvas, const Scene *scene) {
    const Theme *theme = &canvas->theme;
    const Rgba body = scene->status.is_problem ? theme->verdicts[VERDICT_MISTAKE]
                      : scene->has_notice || scene->mode == MODE_PUZZLE ? theme->text
                                                                        : theme->dim;
    return (CardText){scene->status.title.text,
                      scene->status.body.text,
                      theme->text,
                      body,
                      canvas->is_compact ? 2 : 1,
                      0};
}

void status_card_build(Canvas *canvas, const Scene *scene, Rect *area) {
    const CardText text = status_text(canvas, scene);
    card(canvas, take_bottom_pixels(area, card_height(canvas, area->w, text)), text);
    take_bottom(canvas, area, gap_units(canvas));
}

static void draw_play_buttons(Canvas *canvas, const Scene *scene, Rect row) {
    const Play *play = scene->play;
    const int gap = px(canvas, GAP);
    if (play->ending != ENDING_NONE) {
        const CommandId commands[] = {COMMAND_UNDO, COMMAND_REMATCH, COMMAND_NEW, COMMAND_REVIEW};
        for (int i = 0; i < 4; i++) {
            button(canvas, rect_cell(row, i, 4, gap), NULL, action_for(commands[i], 0),
                   i == 3 ? BUTTON_PRIMARY : BUTTON_PLAIN);
        }
    } else if (scene->your_sides == 0) {
        button_row(canvas, row,
                   (CommandId[]){COMMAND_UNDO, COMMAND_REDO, COMMAND_MOVE_NOW, COMMAND_NEW}, 4);
    } else {
        const CommandId commands[] = {COMMAND_UNDO, COMMAND_REDO, COMMAND_HINT, COMMAND_DRAW,
                                      COMMAND_RESIGN};
        const char *draw = play_claimable(play) != ENDING_NONE
                               ? (canvas->is_compact ? "Claim" : "Claim draw")
                           : canvas->is_compact ? "Draw"
                                                : NULL;
        for (int i = 0; i < 5; i++) {
            button(canvas, rect_cell(row, i, 5, gap), commands[i] == COMMAND_DRAW ? draw : NULL,
                   action_for(commands[i], 0), BUTTON_PLAIN);
        }
    }
}

static void draw_header(Canvas *canvas, const Scene *scene, Rect row) {
    const Play *play = scene->play;
    const bool may_pause =
        scene->enabled[COMMAND_PAUSE] &&
        (play->clock.control.base_ms > 0 || play->is_paused || scene->your_sides == 0);
    const Action action =
        action_for(may_pause                                               ? COMMAND_PAUSE
                   : scene->mode == MODE_ANALYSE && scene->library != NULL ? COMMAND_LIST
                                                                           : COMMAND_NEW,
                   0);
    row.w -= link_button(canvas, row, ALIGN_RIGHT,
                         may_pause && play->is_paused ? "Resume"
                         : action.id == COMMAND_LIST  ? "List"
                                                      : NULL,
                         action) +
             px(canvas, 12);
    const Opening *opening = scene->opening;
    const char *event = game_tag(scene->game, "Event");
    draw_text(canvas, row, STYLE_BODY, canvas->theme.dim, ALIGN_LEFT,
              opening != NULL
                  ? phrase("%.*s · %.*s", STR_ARG(opening->eco), STR_ARG(opening->name)).text
              : scene_position(scene)->chess960         ? "Chess960"
              : play == NULL && strcmp(event, "?") != 0 ? event
                                                        : "");
}

void game_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    const Rect buttons = take_bottom(canvas, &area, button_units(canvas));
    take_bottom(canvas, &area, gap_units(canvas));
    const Rect field = take_bottom(canvas, &area, button_units(canvas));
    take_bottom(canvas, &area, gap_units(canvas));
    draw_header(canvas, scene, take_top(canvas, &area, canvas->is_compact ? 26 : 32));
    take_top(canvas, &area, canvas->is_compact ? 0 : 6);
    status_card_build(canvas, scene, &area);
    step_buttons_build(canvas, &area);
    move_list_build(canvas, scene, state, area, true);
    field_draw(canvas, field, state->fields, FIELD_FOR_MOVE, "Type a move: Nf3, e2-e4, O-O");
    if (scene->play != NULL) {
        draw_play_buttons(canvas, scene, buttons);
    } else {
        button_row(canvas, buttons,
                   (CommandId[]){COMMAND_COMMENT, COMMAND_GLYPH, COMMAND_PROMOTE, COMMAND_DELETE},
                   4);
    }
}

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
        field_draw(canvas, main, state->fields, FIELD_FOR_MOVE, "Move a piece, or type a move");
    }
    const Rect buttons = take_bottom(canvas, &area, row);
    const CommandId commands[] = {COMMAND_HINT, COMMAND_SHOW_ANSWER, COMMAND_LEAVE};
    const char *const labels[] = {NULL, "Answer", "Stop"};
    for (int i = 0; i < 3; i++) {
        button(canvas, rect_cell(buttons, i, 3, px(canvas, GAP)), labels[i],
               action_for(commands[i], 0), BUTTON_PLAIN);
    }
}
