// The panel beside the board: its tabs, warnings and messages, and whichever page is open.
#include "../panels/panels.h"

#include "../widgets/tabs.h"

enum { MORE_BUTTON_SIZE = 34 };

static void draw_tabs(Canvas *canvas, const Scene *scene, Rect row, int padding) {
    const Page page = scene->view->page;
    const PanelTab tabs[] = {
        {tr("Game"), action_for(COMMAND_PAGE, 0), page == PAGE_GAME},
        {tr("Analysis"), action_for(COMMAND_LINES, ARGUMENT_CONFIRMED), page == PAGE_ANALYSIS},
        {tr("Review"), action_for(COMMAND_REVIEW, 0), page == PAGE_REVIEW},
        {tr("Inside"), action_for(COMMAND_INSIDE, 0), page == PAGE_INSIDE}};
    divider(canvas, row);
    row = rect_inset(row, padding, 0);
    row.w += px(canvas, 4);
    const Rect corner = take_right(canvas, &row, MORE_BUTTON_SIZE);
    take_right(canvas, &row, GAP / 2);
    tab_row(canvas, row, tabs, COUNT_OF(tabs));
    icon_button(canvas, rect_inset(corner, 0, (corner.h - corner.w) / 2),
                (Button){NULL, action_for(COMMAND_MENU, 0),
                         page == PAGE_MENU ? BUTTON_PLAIN : BUTTON_BARE, ICON_MORE});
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
    const int padding = px(canvas, canvas->is_compact ? 12 : 20);
    draw_surface(canvas, panel, theme->panel);
    if (build != welcome_build) {
        draw_tabs(canvas, scene, take_top(canvas, &panel, canvas->is_compact ? 42 : 52), padding);
    }
    Rect area = rect_inset(panel, padding, 0);
    take_top(canvas, &area, canvas->is_compact ? 8 : 12);
    take_bottom(canvas, &area, canvas->is_compact ? 12 : 20);
    if (scene->warning[0] != '\0') {
        const CardText warning = {
            tr("Warning"), scene->warning, theme->verdicts[VERDICT_MISTAKE], theme->text, 0, 0};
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
