// The panel beside the board: its tabs, warnings and messages, and whichever page is open.
#include "panels.h"

static int draw_tab(Canvas *canvas, Rect row, Align align, const char *label, Action action,
                    bool is_open) {
    const Font font = {px(canvas, canvas->is_compact ? 14 : 15), is_open};
    const int width = text_width(canvas, (Font){font.size, true}, str_view(label));
    const Rect rect = {align == ALIGN_LEFT ? row.x : row.x + row.w - width, row.y, width, row.h};
    const bool is_hovered =
        add_hit(canvas, HIT_BUTTON, action, rect_inset(rect, -px(canvas, 5), 0), true);
    draw_text_in(canvas, (Rect){rect.x, rect.y + px(canvas, 3), rect.w, rect.h}, font,
                 is_open || is_hovered ? canvas->theme.text : canvas->theme.dim, ALIGN_CENTRE,
                 str_view(label));
    if (is_open) {
        draw_fill(canvas, (Rect){rect.x, rect.y + rect.h - px(canvas, 4), rect.w, px(canvas, 3)},
                  px(canvas, 2), canvas->theme.accent);
    }
    focus_ring(canvas, rect_inset(rect, -px(canvas, 3), px(canvas, 10)), HIT_BUTTON, action);
    return width;
}

static void draw_tabs(Canvas *canvas, const Scene *scene, Rect row, int padding) {
    const Action tabs[] = {action_for(COMMAND_PAGE, 0),
                           action_for(COMMAND_LINES, ARGUMENT_CONFIRMED),
                           action_for(COMMAND_REVIEW, 0), action_for(COMMAND_INSIDE, 0)};
    const Page page = scene->view->page;
    divider(canvas, row);
    row = rect_inset(row, padding, 0);
    draw_tab(canvas, row, ALIGN_RIGHT, "Menu", action_for(COMMAND_MENU, 0), page > PAGE_INSIDE);
    const int gap = int_clamp((row.w - px(canvas, 236)) / 5, px(canvas, 6), px(canvas, 26));
    for (Page tab = PAGE_GAME; tab <= PAGE_INSIDE; tab++) {
        row.x += draw_tab(canvas, row, ALIGN_LEFT, command_info(tabs[tab].id)->label, tabs[tab],
                          page == tab) +
                 gap;
    }
}

static PageBuilder *builder_for(const Scene *scene) {
    static PageBuilder *const PAGES[PAGE_COUNT] = {
        game_build,    analysis_build, review_build,   inside_build,  menu_build,
        menu_build,    settings_build, library_build,  chooser_build, habits_build,
        engines_build, details_build,  encodings_build};
    const Page page = scene->view->page;
    if (scene->mode == MODE_EDIT && page <= PAGE_INSIDE) {
        return scene->editor->diagram != NULL ? diagram_build : editor_build;
    }
    if (scene->mode == MODE_PUZZLE && page < PAGE_INSIDE) {
        return puzzle_build;
    }
    return scene->mode == MODE_WELCOME && page == PAGE_GAME ? welcome_build : PAGES[page];
}

void side_panel_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect panel) {
    const Theme *theme = &canvas->theme;
    PageBuilder *build = builder_for(scene);
    const int padding = px(canvas, canvas->is_compact ? 14 : build == welcome_build ? 32 : 24);
    draw_surface(canvas, panel, theme->panel);
    if (build != welcome_build) {
        draw_tabs(canvas, scene, take_top(canvas, &panel, canvas->is_compact ? 42 : 52), padding);
    }
    Rect area = rect_inset(panel, padding, 0);
    take_top(canvas, &area, canvas->is_compact ? 8 : 12);
    take_bottom(canvas, &area, canvas->is_compact ? 12 : 24);
    if (scene->warning[0] != '\0') {
        const CardText warning = {
            "Warning", scene->warning, theme->verdicts[VERDICT_MISTAKE], theme->text, 0, 0};
        card(canvas, take_top_pixels(&area, card_height(canvas, area.w, warning)), warning);
        take_top(canvas, &area, GAP);
    }
    // These pages show the status themselves.
    if (scene->has_notice && build != game_build && build != puzzle_build &&
        build != editor_build && build != diagram_build && build != welcome_build) {
        const CardText notice = {
            "", scene->status.body.text,
            0,  scene->status.is_problem ? theme->verdicts[VERDICT_MISTAKE] : theme->text,
            0,  0};
        card(canvas, take_bottom_pixels(&area, card_height(canvas, area.w, notice)), notice);
        take_bottom(canvas, &area, GAP);
    }
    build(canvas, scene, state, area);
}
