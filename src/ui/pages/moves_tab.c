// The Game tab, and the parts of it that other pages share.
#include "pages.h"

#include "../widgets/result_card.h"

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
                      : scene->has_notice || scene->listed.kind == ACTIVITY_CARDS ? theme->text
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
    take_bottom(canvas, area, GAP);
}

// Until the field has the focus, letters are shortcuts.
void move_field_build(Canvas *canvas, PanelState *state, Rect rect) {
    field_draw(canvas, rect, state->fields, FIELD_FOR_MOVE,
               hit_key_equals(canvas->focused, field_key(FIELD_FOR_MOVE))
                   ? tr("Type a move: Nf3, e2-e4, O-O")
                   : tr("Press Enter to type a move"));
}

MoveListInput scene_moves(const Scene *scene, bool with_notes) {
    return (MoveListInput){.game = scene->listed.game,
                           .serial = scene->listed.serial,
                           .shown = scene->listed.shown,
                           .review = scene->listed.review,
                           .shows_notes = with_notes,
                           .shows_result = with_notes && scene->listed.kind != ACTIVITY_PLAY,
                           .is_in_play = scene->listed.is_live,
                           .cursor = game_cursor(scene->listed.game)};
}

void moves_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect view,
                 bool with_notes) {
    const MoveListInput input = scene_moves(scene, with_notes);
    move_list_build(canvas, &input, state->moves, state->scrolls, SCROLL_MOVES + (int)scene->tab,
                    view);
}

static void draw_actions(Canvas *canvas, const Scene *scene, const PlayView *view, Rect *area) {
    const Button undo = button_with_icon(ICON_UNDO, COMMAND_UNDO);
    const Button redo = button_with_icon(ICON_REDO, COMMAND_REDO);
    if (view->live == NULL) {
        const Button buttons[] = {button_with_icon(ICON_COMMENT, COMMAND_COMMENT),
                                  button_with_icon(ICON_EDIT, COMMAND_GLYPH),
                                  button_with_icon(ICON_UP, COMMAND_PROMOTE),
                                  button_with_icon(ICON_DELETE, COMMAND_DELETE)};
        button_rows(canvas, area, buttons, COUNT_OF(buttons));
    } else if (view->live->ending != ENDING_NONE) {
        const Button buttons[] = {undo, button_for(COMMAND_REMATCH), button_for(COMMAND_NEW)};
        button_rows(canvas, area, buttons, COUNT_OF(buttons));
    } else if (scene->listed.your_sides == 0) {
        const Button buttons[] = {undo, redo, button_with_icon(ICON_RESUME, COMMAND_MOVE_NOW),
                                  button_with_icon(ICON_ADD, COMMAND_NEW)};
        button_rows(canvas, area, buttons, COUNT_OF(buttons));
    } else {
        Button draw = button_with_icon(ICON_DRAW, COMMAND_DRAW);
        draw.label = live_claimable(view->live) != ENDING_NONE ? tr("Claim draw") : tr("Draw");
        const Button buttons[] = {undo, redo, button_with_icon(ICON_HINT, COMMAND_HINT), draw,
                                  button_with_icon(ICON_RESIGN, COMMAND_RESIGN)};
        button_rows(canvas, area, buttons, COUNT_OF(buttons));
    }
    take_bottom(canvas, area, GAP);
}

static void draw_game_over(Canvas *canvas, const Scene *scene, const PlayView *view, Rect *area) {
    const Result result = game_result(scene->listed.game);
    const int human = seats_only_human(view->live->seats);
    ResultCard over = {ICON_CROWN, canvas->theme.accent, scene->status.title.text,
                       scene->status.body.text, status_text(canvas, scene).body_color};
    if (result == RESULT_DRAW) {
        over.icon = ICON_DRAW;
    } else if (human >= 0 && result != result_win_for((Color)human)) {
        over.icon = ICON_RESIGN;
        over.icon_color = canvas->theme.dim;
    }
    button(canvas, take_bottom(canvas, area, button_units(canvas)), tr("Review this game"),
           action_of(COMMAND_REVIEW), BUTTON_PRIMARY);
    take_bottom(canvas, area, GAP);
    result_card(canvas, area, &over);
    take_bottom(canvas, area, GAP);
}

// Returns the link's width.
static int draw_header_link(Canvas *canvas, const Scene *scene, const PlayView *view, Rect row) {
    const LiveGame *play = view->live;
    Button link = button_for(COMMAND_NEW);
    if (play != NULL && scene->listed.is_live &&
        (clock_is_used(&play->clock) || play->is_paused || scene->listed.your_sides == 0)) {
        link = button_for(COMMAND_PAUSE);
        link.label = play->is_paused ? tr("Resume") : NULL;
    } else if (scene->stage->destination == DESTINATION_ANALYSE && scene->enabled[COMMAND_LIST]) {
        link = button_for(COMMAND_LIST);
        link.label = tr("List");
    }
    return link_button(canvas, row, ALIGN_RIGHT, link.label, link.action);
}

static StrView game_heading(const Scene *scene) {
    const char *event = game_tag(scene->listed.game, "Event");
    if (scene->listed.kind != ACTIVITY_PLAY && game_chapter(scene->listed.game)[0] != '\0') {
        return str_view(game_chapter(scene->listed.game));
    }
    if (scene->listed.opening != NULL) {
        return scene->listed.opening->name;
    }
    if (scene_position(scene)->chess960) {
        return str_view(tr("Chess960"));
    }
    return str_view(scene->listed.kind != ACTIVITY_PLAY && strcmp(event, "?") != 0 ? event : "");
}

void game_build(Canvas *canvas, const Scene *scene, const PlayView *view, PanelState *state,
                Rect area) {
    const bool is_over = view->live != NULL && view->live->ending != ENDING_NONE;
    Rect header = take_top(canvas, &area, canvas->is_compact ? 26 : 32);
    if (!is_over) {
        header.w -= draw_header_link(canvas, scene, view, header) + px(canvas, 12);
    }
    draw_text_in(canvas, header, font_of(canvas, STYLE_BODY), canvas->theme.dim, ALIGN_LEFT,
                 game_heading(scene));
    if (scene->listed.encoding_is_assumed) {
        encoding_note_build(canvas, &area);
    }
    take_top(canvas, &area, canvas->is_compact ? 0 : 6);
    step_buttons_build(canvas, &area);
    draw_actions(canvas, scene, view, &area);
    if (!is_over || hit_key_equals(canvas->focused, field_key(FIELD_FOR_MOVE))) {
        move_field_build(canvas, state, take_bottom(canvas, &area, button_units(canvas)));
        take_bottom(canvas, &area, GAP);
    }
    if (is_over) {
        draw_game_over(canvas, scene, view, &area);
    } else {
        status_card_build(canvas, scene, &area);
    }
    moves_build(canvas, scene, state, area, true);
}
