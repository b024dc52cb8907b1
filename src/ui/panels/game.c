// The Game tab, and the parts of it that other pages share.
#include "panels.h"

void step_buttons_build(Canvas *canvas, Rect *area) {
    const Button steps[] = {
        button_with_icon(ICON_FIRST, COMMAND_FIRST), button_with_icon(ICON_BACK, COMMAND_BACK),
        button_with_icon(ICON_NEXT, COMMAND_FORWARD), button_with_icon(ICON_LAST, COMMAND_LAST)};
    Rect row = take_bottom(canvas, area, canvas->is_compact ? 30 : BUTTON_HEIGHT);
    icon_button(canvas, take_left(canvas, &row, canvas->is_compact ? 38 : 48),
                button_with_icon(ICON_FLIP, COMMAND_FLIP));
    take_left(canvas, &row, GAP);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        icon_button(canvas, rect_cell(row, i, COUNT_OF(steps), px(canvas, GAP)), steps[i]);
    }
    take_bottom(canvas, area, GAP);
}

CardText status_text(const Canvas *canvas, const Scene *scene) {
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

// Until the field has the focus, letters are shortcuts.
void move_field_build(Canvas *canvas, const PanelState *state, Rect rect) {
    field_draw(canvas, rect, state->fields, FIELD_FOR_MOVE,
               hit_key_equals(canvas->focused, field_key(FIELD_FOR_MOVE))
                   ? "Type a move: Nf3, e2-e4, O-O"
                   : "Press Enter to type a move");
}

static void draw_play_buttons(Canvas *canvas, const Scene *scene, Rect row) {
    const Play *play = scene->play;
    if (play->ending != ENDING_NONE) {
        button_row(canvas, row,
                   (Button[]){button_for(COMMAND_UNDO),
                              button_for(COMMAND_REMATCH),
                              button_for(COMMAND_NEW),
                              {NULL, action_for(COMMAND_REVIEW, 0), BUTTON_PRIMARY, ICON_NONE}},
                   4);
    } else if (scene->your_sides == 0) {
        button_row(canvas, row,
                   (Button[]){button_for(COMMAND_UNDO), button_for(COMMAND_REDO),
                              button_for(COMMAND_MOVE_NOW), button_for(COMMAND_NEW)},
                   4);
    } else {
        const char *draw = play_claimable(play) != ENDING_NONE
                               ? (canvas->is_compact ? "Claim" : "Claim draw")
                           : canvas->is_compact ? "Draw"
                                                : NULL;
        button_row(canvas, row,
                   (Button[]){button_for(COMMAND_UNDO),
                              button_for(COMMAND_REDO),
                              button_for(COMMAND_HINT),
                              {draw, action_for(COMMAND_DRAW, 0), BUTTON_PLAIN, ICON_NONE},
                              button_for(COMMAND_RESIGN)},
                   5);
    }
}

static void draw_header(Canvas *canvas, const Scene *scene, Rect row) {
    const Play *play = scene->play;
    const bool may_pause = scene->is_playing && (clock_is_used(&play->clock) || play->is_paused ||
                                                 scene->your_sides == 0);
    const bool has_list = scene->mode == MODE_ANALYSE && scene->library != NULL &&
                          library_state(scene->library).games > 1;
    const CommandId id = may_pause ? COMMAND_PAUSE : has_list ? COMMAND_LIST : COMMAND_NEW;
    // Once a game is over, New game is among the buttons.
    if (play == NULL || scene->is_playing) {
        row.w -= link_button(canvas, row, ALIGN_RIGHT,
                             may_pause && play->is_paused ? "Resume"
                             : id == COMMAND_LIST         ? "List"
                                                          : NULL,
                             action_for(id, 0)) +
                 px(canvas, 12);
    }
    const char *chapter = play == NULL ? game_chapter(scene->game) : "";
    const Opening *opening = chapter[0] == '\0' ? scene->opening : NULL;
    const char *event = chapter[0] != '\0' ? chapter : game_tag(scene->game, "Event");
    Phrase text =
        opening != NULL
            ? phrase("%.*s · %.*s", STR_ARG(opening->eco), STR_ARG(opening->name))
            : phrase("%s", scene_position(scene)->chess960 && chapter[0] == '\0' ? "Chess960"
                           : play == NULL && strcmp(event, "?") != 0             ? event
                                                                                 : "");
    char *variation = opening != NULL ? strchr(text.text, ':') : NULL;
    if (variation != NULL &&
        text_width(canvas, font_of(canvas, STYLE_BODY), str_view(text.text)) > row.w) {
        *variation = '\0';
    }
    draw_text(canvas, row, STYLE_BODY, canvas->theme.dim, ALIGN_LEFT, text.text);
}

void game_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    const Rect buttons = take_bottom(canvas, &area, button_units(canvas));
    take_bottom(canvas, &area, gap_units(canvas));
    const Rect field = take_bottom(canvas, &area, button_units(canvas));
    take_bottom(canvas, &area, gap_units(canvas));
    draw_header(canvas, scene, take_top(canvas, &area, canvas->is_compact ? 26 : 32));
    if (scene->encoding_is_assumed) {
        encoding_note_build(canvas, &area);
    }
    take_top(canvas, &area, canvas->is_compact ? 0 : 6);
    status_card_build(canvas, scene, &area);
    step_buttons_build(canvas, &area);
    move_list_build(canvas, scene, state, area, true);
    move_field_build(canvas, state, field);
    if (scene->play != NULL) {
        draw_play_buttons(canvas, scene, buttons);
    } else {
        button_row(canvas, buttons,
                   (Button[]){button_for(COMMAND_COMMENT), button_for(COMMAND_GLYPH),
                              button_for(COMMAND_PROMOTE), button_for(COMMAND_DELETE)},
                   4);
    }
}
