// The text beside a board that is no legal position, such as a study's pawn skeleton.
#include "../../widgets/prose.h"
#include "../pages.h"

#include "game/comment.h"

static void draw_text_of(Canvas *canvas, const Game *diagram, Rect *page) {
    const char *title = game_chapter(diagram);
    take_top(canvas, page, GAP);
    prose(canvas, page, STYLE_STRONG, canvas->theme.text, title[0] != '\0' ? title : tr("Diagram"));
    take_top(canvas, page, GAP);
    Text comment = {0};
    comment_prose(&game_node(diagram, NODE_ROOT)->comment, &comment);
    paragraph(canvas, page, canvas->theme.text, text_chars(&comment));
    text_free(&comment);
}

void diagram_build(Canvas *canvas, const Scene *scene, const EditorView *view, PanelState *state,
                   Rect area) {
    const Button buttons[] = {
        {tr("Edit the position"), action_of(COMMAND_EDIT), BUTTON_PLAIN, ICON_EDIT},
        {tr("Close"), action_of(COMMAND_EDIT_CANCEL), BUTTON_PLAIN, ICON_NONE},
        button_for(COMMAND_LIST)};
    const bool is_from_a_list = scene->enabled[COMMAND_LIST];
    button_rows(canvas, &area, buttons, COUNT_OF(buttons) - (is_from_a_list ? 0 : 1));
    take_bottom(canvas, &area, GAP);
    status_card_build(canvas, scene, &area);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_COVER, area);
    draw_text_of(canvas, view->diagram, &page);
    scroll_end(canvas, state->scrolls, &page);
}
