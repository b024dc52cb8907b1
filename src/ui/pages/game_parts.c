// What several pages show of a game: the step buttons, the status, the move field and the moves.
#include "pages.h"

#include "rules/player_notation.h"

// In units.
enum { FIELD_MARGINS = 32 };

// Autoplay lies in the middle, where a game allows it. While it runs, its speed takes the place of
// the flip.
void step_buttons_build(Canvas *canvas, Rect *area) {
    const bool is_playing = canvas->enabled[COMMAND_STOP_AUTOPLAY];
    Button steps[5] = {button_with_icon(ICON_FIRST, COMMAND_FIRST),
                       button_with_icon(ICON_BACK, COMMAND_BACK)};
    int count = 2;
    if (is_playing) {
        steps[count++] =
            (Button){NULL, action_of(COMMAND_STOP_AUTOPLAY), BUTTON_PRIMARY, ICON_PAUSE};
    } else if (canvas->enabled[COMMAND_AUTOPLAY]) {
        steps[count++] = button_with_icon(ICON_RESUME, COMMAND_AUTOPLAY);
    }
    steps[count++] = button_with_icon(ICON_NEXT, COMMAND_FORWARD);
    steps[count++] = button_with_icon(ICON_LAST, COMMAND_LAST);
    Rect row = take_bottom(canvas, area, canvas->is_compact ? 30 : BUTTON_HEIGHT);
    icon_button(canvas, take_left(canvas, &row, canvas->is_compact ? 38 : 48),
                is_playing ? button_with_icon(ICON_CLOCK, COMMAND_AUTOPLAY_SPEED)
                           : button_with_icon(ICON_FLIP, COMMAND_FLIP));
    take_left(canvas, &row, GAP);
    for (int i = 0; i < count; i++) {
        icon_button(canvas, rect_cell(row, i, count, px(canvas, GAP)), steps[i]);
    }
    take_bottom(canvas, area, GAP);
}

CardText status_text(const Canvas *canvas, const Scene *scene) {
    const Theme *theme = &canvas->theme;
    CardText text = {.title = scene->status.title.text,
                     .body = scene->status.body.text,
                     .title_color = theme->text,
                     .body_color = theme->dim,
                     .least_lines = canvas->is_compact ? 2 : 1};
    if (scene->status.is_problem) {
        text.body_color = theme->verdicts[VERDICT_MISTAKE];
    } else if (scene->has_notice || scene->listed.kind == ACTIVITY_EXERCISE) {
        text.body_color = theme->text;
    }
    return text;
}

void status_card_build(Canvas *canvas, const Scene *scene, Rect *area) {
    const CardText text = status_text(canvas, scene);
    card(canvas, take_bottom_pixels(area, card_height(canvas, area->w, text)), text);
    take_bottom(canvas, area, GAP);
}

// Until the field has the focus, letters are shortcuts.
void move_field_build(Canvas *canvas, PanelState *state, Rect rect) {
    const char *invitation = hit_key_equals(canvas->focused, field_key(FIELD_FOR_MOVE))
                                 ? tr("Type a move: Nf3, e2-e4, O-O")
                                 : tr("Press Enter to type a move");
    const int width = text_width(canvas, font_of(canvas, STYLE_BODY), str_view(invitation));
    field_draw(canvas, rect, state->fields, FIELD_FOR_MOVE,
               width + px(canvas, FIELD_MARGINS) <= rect.w ? invitation : tr("Type a move"));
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

void write_moves_to_cursor(const Game *game, Text *out) {
    Game *line = game_line_to(game, game_cursor(game));
    for (NodeId id = NODE_ROOT + 1; id < game_node_count(line); id++) {
        const Position *before = game_position_before(line, id);
        const Move move = game_node(line, id)->move;
        const bool is_first = id == NODE_ROOT + 1;
        text_printf(out, "%s%s", is_first ? "" : " ",
                    is_first || before->side == WHITE
                        ? line_label(before, &(Line){1, {move}}, 1).text
                        : san_label(before, move).text);
    }
    game_destroy(line);
}
