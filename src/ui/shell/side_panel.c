// Which page shows, in the panel beside a board or across the window, with the tabs, warnings and
// messages around it.
#include "menus.h"

#include "../widgets/tabs.h"

enum { MORE_BUTTON_SIZE = 34, WIDEST_SHEET = 640 };

// `hidden` has a bit for each tab that is left out unless it is open. Returns how many there are.
static int list_tabs(const Scene *scene, unsigned hidden, PanelTab *out) {
    const bool is_covered = scene_shows_sheet(scene);
    const Action actions[TAB_COUNT] = {action_of(COMMAND_MOVES), action_staying(COMMAND_LINES),
                                       action_staying(COMMAND_EXPLORER), action_of(COMMAND_REVIEW),
                                       action_of(COMMAND_INSIDE)};
    int count = 0;
    for (Tab tab = 0; tab < TAB_COUNT; tab++) {
        if (!(hidden >> tab & 1) || tab == scene->tab) {
            const char *label = tab == TAB_REVIEW ? tr_in("name of a tab", "Review")
                                                  : command_label(actions[tab].id);
            out[count++] = (PanelTab){label, actions[tab], tab == scene->tab && !is_covered};
        }
    }
    return count;
}

// In Play the engine's and the explorer's tabs show only once asked for, as they unrate a game.
// Where the labels are too long for the panel, some tabs are left to their keys and to Ctrl+K.
static void draw_tab_row(Canvas *canvas, const Scene *scene, Rect row) {
    static const Tab FIRST_TO_GO[] = {TAB_INSIDE, TAB_EXPLORER, TAB_LINES};
    unsigned hidden = scene->listed.is_live ? 1U << TAB_LINES | 1U << TAB_EXPLORER : 0;
    PanelTab tabs[TAB_COUNT];
    int count = list_tabs(scene, hidden, tabs);
    for (int i = 0; i < COUNT_OF(FIRST_TO_GO) && !tab_row_fits(canvas, row.w, tabs, count); i++) {
        hidden |= 1U << FIRST_TO_GO[i];
        count = list_tabs(scene, hidden, tabs);
    }
    tab_row(canvas, row, tabs, count);
}

static void draw_tabs(Canvas *canvas, const Scene *scene, const Views *views, Rect row,
                      int padding) {
    const bool has_menu =
        scene->stage->sheet == SHEET_MENU && views->explorer.menu == EXPLORER_NO_MENU;
    divider(canvas, row);
    row = rect_inset(row, padding, 0);
    row.w += px(canvas, 4);
    const Rect corner = take_right(canvas, &row, MORE_BUTTON_SIZE);
    take_right(canvas, &row, GAP / 2);
    draw_tab_row(canvas, scene, row);
    icon_button(
        canvas, rect_inset(corner, 0, (corner.h - corner.w) / 2),
        (Button){NULL, action_of(COMMAND_MENU), has_menu ? BUTTON_PLAIN : BUTTON_BARE, ICON_MORE});
}

static void draw_warning(Canvas *canvas, const Scene *scene, Rect *area) {
    const Theme *theme = &canvas->theme;
    if (scene->warning[0] != '\0') {
        const CardText warning = {
            tr("Warning"), scene->warning, theme->verdicts[VERDICT_MISTAKE], theme->text, 0, 0};
        card(canvas, take_top_pixels(area, card_height(canvas, area->w, warning)), warning);
        take_top(canvas, area, GAP);
    }
}

// For a page that does not show the status itself.
static void draw_notice(Canvas *canvas, const Scene *scene, Rect *area) {
    const Theme *theme = &canvas->theme;
    if (scene->has_notice) {
        const CardText notice = {
            "", scene->status.body.text,
            0,  scene->status.is_problem ? theme->verdicts[VERDICT_MISTAKE] : theme->text,
            0,  0};
        card(canvas, take_bottom_pixels(area, card_height(canvas, area->w, notice)), notice);
        take_bottom(canvas, area, GAP);
    }
}

static void draw_sheet(Canvas *canvas, const Scene *scene, const Views *views, PanelState *state,
                       Rect area) {
    draw_notice(canvas, scene, &area);
    switch (scene->stage->sheet) {
    case SHEET_CHOOSER:
        chooser_build(canvas, scene, state, area);
        break;
    case SHEET_ENGINES:
        engines_sheet_build(canvas, scene, views->engines, state, area);
        break;
    case SHEET_SHARE:
        share_build(canvas, scene, state, area);
        break;
    case SHEET_DETAILS:
        details_build(canvas, scene, state, area);
        break;
    case SHEET_SYMBOLS:
        symbols_build(canvas, scene, state, area);
        break;
    case SHEET_PEOPLE:
        people_build(canvas, scene, state, area);
        break;
    case SHEET_ENCODING:
        encodings_build(canvas, &views->library, state, area);
        break;
    default:
        command_search_build(canvas, scene, views->learn, state, area);
    }
}

static void draw_activity(Canvas *canvas, const Scene *scene, const Views *views, PanelState *state,
                          Rect area) {
    switch (scene->listed.kind) {
    case ACTIVITY_NEW_GAME:
        new_game_form_build(canvas, scene, &views->play, state, area);
        break;
    case ACTIVITY_EXERCISE:
        exercise_build(canvas, scene, &views->exercise, state, area);
        break;
    case ACTIVITY_GUESS:
        guess_build(canvas, scene, &views->guess, state, area);
        break;
    case ACTIVITY_EDITOR:
        editor_build(canvas, scene, &views->editor, state, area);
        break;
    case ACTIVITY_DIAGRAM:
        diagram_build(canvas, scene, &views->editor, state, area);
        break;
    default:
        moves_tab_build(canvas, scene, &views->play, state, area);
    }
}

static void draw_tab(Canvas *canvas, const Scene *scene, const Views *views, PanelState *state,
                     Rect area) {
    if (scene->tab == TAB_MOVES || scene->board.setup != NULL) {
        draw_activity(canvas, scene, views, state, area);
        return;
    }
    draw_notice(canvas, scene, &area);
    if (scene->tab == TAB_LINES) {
        engine_tab_build(canvas, scene, &views->analysis, state, area);
    } else if (scene->tab == TAB_EXPLORER) {
        engine_strip_build(canvas, scene, &views->analysis, &area);
        explorer_tab_build(canvas, scene, &views->explorer, &views->repertoire->on_board, state,
                           area);
    } else if (scene->tab == TAB_REVIEW) {
        review_tab_build(canvas, scene, &views->review, state, area);
    } else {
        inside_tab_build(canvas, scene, &views->analysis, &views->play, state, area);
    }
}

static int padding_of(const Canvas *canvas) {
    return px(canvas, canvas->is_compact ? 12 : 20);
}

static Rect inside_of(const Canvas *canvas, Rect panel) {
    Rect area = rect_inset(panel, padding_of(canvas), 0);
    take_top(canvas, &area, canvas->is_compact ? 8 : 12);
    take_bottom(canvas, &area, canvas->is_compact ? 12 : 20);
    return area;
}

void side_panel_build(Canvas *canvas, const Scene *scene, const Views *views, PanelState *state,
                      Rect panel) {
    const ActivityKind kind = scene->listed.kind;
    const bool has_tabs = kind == ACTIVITY_PLAY || kind == ACTIVITY_ANALYSIS ||
                          (scene->tab != TAB_MOVES && scene->board.setup == NULL);
    draw_surface(canvas, panel, canvas->theme.panel);
    if (has_tabs) {
        draw_tabs(canvas, scene, views, take_top(canvas, &panel, canvas->is_compact ? 42 : 52),
                  padding_of(canvas));
    }
    Rect area = inside_of(canvas, panel);
    draw_warning(canvas, scene, &area);
    if (scene_shows_sheet(scene)) {
        draw_sheet(canvas, scene, views, state, area);
    } else {
        draw_tab(canvas, scene, views, state, area);
    }
}

void full_page_build(Canvas *canvas, const Scene *scene, const Views *views, PanelState *state,
                     Rect page) {
    if (scene_shows_sheet(scene)) {
        page = rect_inset(page, int_max(page.w - px(canvas, WIDEST_SHEET), 0) / 2, 0);
        draw_surface(canvas, page, canvas->theme.panel);
        draw_sheet(canvas, scene, views, state, inside_of(canvas, page));
        return;
    }
    draw_warning(canvas, scene, &page);
    draw_notice(canvas, scene, &page);
    switch (scene->stage->destination) {
    case DESTINATION_LEARN:
        learn_build(canvas, views->learn, state, page);
        break;
    case DESTINATION_LIBRARY:
        library_build(canvas, scene, &views->library, state, page);
        break;
    case DESTINATION_PROGRESS:
        progress_build(canvas, scene, views->progress, state, page);
        break;
    case DESTINATION_SETTINGS:
        settings_build(canvas, scene, state, page);
        break;
    case DESTINATION_HELP:
        help_build(canvas, scene, state, page);
        break;
    default:
        train_build(canvas, scene, views, state, page);
    }
}
