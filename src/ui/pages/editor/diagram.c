// The text beside a board that is no legal position, such as a study's pawn skeleton.
#include "../pages.h"

#include "game/comment.h"

void diagram_build(Canvas *canvas, const Scene *scene, const EditorView *view, PanelState *state,
                   Rect area) {
    const Game *diagram = view->diagram;
    const Rect buttons = take_bottom(canvas, &area, button_units(canvas));
    take_bottom(canvas, &area, gap_units(canvas));
    status_card_build(canvas, scene, &area);
    const char *title = game_chapter(diagram);
    heading(canvas, &area, title[0] != '\0' ? title : "Diagram", "");
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_COVER, area);
    Text prose = {0};
    comment_prose(&game_node(diagram, NODE_ROOT)->comment, &prose);
    paragraph(canvas, &page, canvas->theme.text, text_chars(&prose));
    text_free(&prose);
    scroll_end(canvas, state->scrolls, &page);
    button_row(canvas, buttons,
               (Button[]){button_for(COMMAND_LIST),
                          {"Edit the position", action_of(COMMAND_EDIT), BUTTON_PLAIN, ICON_NONE}},
               2);
}
