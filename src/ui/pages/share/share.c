// The ways to share the position and the game. The board beside it is the diagram's preview.
#include "../pages.h"

#include "../../widgets/prose.h"
#include "game/diagram_request.h"

// In units.
enum { TITLE_HEIGHT = 34, PADDING = 12 };

static void draw_way(Canvas *canvas, Rect *page, Icon icon, CommandId id) {
    const Theme *theme = &canvas->theme;
    const char *label = command_label(id);
    const char *help = tr(command_info(id)->help);
    const int margin = px(canvas, canvas->is_compact ? GAP / 2 : GAP);
    const int width = page->w - 3 * px(canvas, PADDING) - px(canvas, ICON_USUAL_SIZE);
    const Rect row =
        take_top_pixels(page, prose_height(canvas, STYLE_STRONG, width, label) +
                                  prose_height(canvas, STYLE_SMALL, width, help) + 2 * margin);
    const Rgba color = canvas->enabled[id] ? theme->text : theme->dim;
    button(canvas, row, "", action_of(id), BUTTON_PLAIN);
    name_last_hit(canvas, "");
    Rect inside = rect_inset(row, px(canvas, PADDING), margin);
    draw_icon(canvas, take_left(canvas, &inside, ICON_USUAL_SIZE), icon,
              px(canvas, ICON_USUAL_SIZE), color);
    take_left(canvas, &inside, PADDING);
    prose(canvas, &inside, STYLE_STRONG, color, label);
    prose(canvas, &inside, STYLE_SMALL, theme->dim, help);
    take_top(canvas, page, canvas->is_compact ? GAP / 2 : GAP);
}

static void draw_section(Canvas *canvas, Rect *page, const char *title) {
    take_top(canvas, page, canvas->is_compact ? 0 : GAP);
    small_print(canvas, page, title);
    take_top(canvas, page, GAP / 2);
}

void share_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    Rect title = take_top(canvas, &area, TITLE_HEIGHT);
    const Rect corner = take_right(canvas, &title, TITLE_HEIGHT);
    draw_text(canvas, title, STYLE_HEADING, canvas->theme.text, ALIGN_LEFT,
              command_label(COMMAND_SHARE));
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_SHARE, area);
    draw_section(canvas, &page, tr("This position, with the arrows that you have drawn"));
    draw_way(canvas, &page, ICON_PICTURE, COMMAND_SHARE_PNG);
    draw_way(canvas, &page, ICON_EDIT, COMMAND_SHARE_SVG);
    draw_way(canvas, &page, ICON_COPY, COMMAND_COPY_FEN);
    if (scene->board.setup == NULL) {
        draw_section(canvas, &page, tr("The whole game"));
        draw_way(canvas, &page, ICON_PRINT, COMMAND_SHARE_PAGE);
        if (scene->enabled[COMMAND_ASK_FOR_DIAGRAM]) {
            const bool asks =
                node_asks_for_diagram(game_node(scene->listed.game, scene->listed.shown));
            draw_way(canvas, &page, asks ? ICON_DONE : ICON_ADD, COMMAND_ASK_FOR_DIAGRAM);
        }
        draw_way(canvas, &page, ICON_SAVE, COMMAND_SHARE_PGN);
        draw_way(canvas, &page, ICON_COPY, COMMAND_COPY_CLEAN_PGN);
    }
    scroll_end(canvas, state->scrolls, &page);
    icon_button(canvas, corner, (Button){NULL, action_of(COMMAND_CLOSE), BUTTON_BARE, ICON_CLOSE});
}
