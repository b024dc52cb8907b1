// The Moves tab.
#include "pages.h"

#include "../widgets/form.h"
#include "../widgets/result_card.h"
#include "game/labels.h"

// In units.
enum { HEADER_HEIGHT = 30, LEAST_LIST_HEIGHT = 2 * ROW_HEIGHT };

static bool has_ended(const PlayView *view) {
    return view->live != NULL && view->live->ending != ENDING_NONE;
}

static void draw_buttons(Canvas *canvas, Rect *area, const Button *buttons, int count) {
    Rect grid = take_bottom_pixels(area, button_grid_height(canvas, area->w, buttons, count));
    button_grid(canvas, &grid, buttons, count);
}

static void draw_actions(Canvas *canvas, const Scene *scene, const PlayView *view, Rect *area) {
    const Button undo = button_with_icon(ICON_UNDO, COMMAND_UNDO);
    const Button redo = button_with_icon(ICON_REDO, COMMAND_REDO);
    if (view->live == NULL) {
        const Button buttons[] = {
            undo,
            button_with_icon(ICON_COMMENT, COMMAND_COMMENT),
            button_with_icon(ICON_DELETE, COMMAND_DELETE),
            button_with_icon(ICON_EDIT, COMMAND_SYMBOLS),
            {tr("Move line up"), action_of(COMMAND_PROMOTE), BUTTON_PLAIN, ICON_UP},
            button_with_icon(ICON_SHARE, COMMAND_SHARE)};
        draw_buttons(canvas, area, buttons, COUNT_OF(buttons));
    } else if (has_ended(view)) {
        const Button buttons[] = {undo, button_for(COMMAND_REMATCH), button_for(COMMAND_NEW)};
        draw_buttons(canvas, area, buttons, COUNT_OF(buttons));
    } else if (scene->listed.your_sides == 0) {
        const Button buttons[] = {undo, redo, button_with_icon(ICON_RESUME, COMMAND_MOVE_NOW),
                                  button_with_icon(ICON_ADD, COMMAND_NEW)};
        draw_buttons(canvas, area, buttons, COUNT_OF(buttons));
    } else {
        Button draw = button_with_icon(ICON_DRAW, COMMAND_DRAW);
        draw.label = live_claimable(view->live) != ENDING_NONE ? tr("Claim draw") : tr("Draw");
        const Button buttons[] = {undo, redo, button_with_icon(ICON_HINT, COMMAND_HINT), draw,
                                  button_with_icon(ICON_RESIGN, COMMAND_RESIGN)};
        draw_buttons(canvas, area, buttons, COUNT_OF(buttons));
    }
    take_bottom(canvas, area, GAP);
}

static void draw_result(Canvas *canvas, const Scene *scene, const PlayView *view, Rect *area) {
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
    result_card(canvas, area, &over);
}

// However long it is, it leaves the buttons below it and a few moves above it in view.
static void draw_status(Canvas *canvas, const Scene *scene, const PlayView *view, PanelState *state,
                        Rect *area) {
    const CardText text = status_text(canvas, scene);
    const int most = int_max(area->h - px(canvas, LEAST_LIST_HEIGHT), area->h / 2);
    if (has_ended(view) && keeper_shows_the_present(view->live->keeper) &&
        card_height(canvas, area->w, text) <= most) {
        draw_result(canvas, scene, view, area);
    } else {
        scrolling_card(canvas, area, most, text, state->scrolls, SCROLL_STATUS);
    }
    take_bottom(canvas, area, GAP);
}

static Button header_link(const Scene *scene, const PlayView *view) {
    const LiveGame *live = view->live;
    if (live != NULL && scene->listed.is_live &&
        (clock_is_used(&live->clock) || live->is_paused || scene->listed.your_sides == 0)) {
        return (Button){.label = live->is_paused ? tr("Resume") : NULL,
                        .action = action_of(COMMAND_PAUSE)};
    }
    if (scene->stage->destination != DESTINATION_ANALYSE) {
        return button_for(COMMAND_NEW);
    }
    if (scene->listed.is_from_list && scene->enabled[COMMAND_LIST]) {
        return (Button){.label = tr("‹ List"), .action = action_of(COMMAND_LIST)};
    }
    return button_for(COMMAND_NEW_ANALYSIS);
}

static Phrase game_heading(const Scene *scene) {
    const char *event = game_tag_label(scene->listed.game, "Event");
    if (scene->listed.kind != ACTIVITY_PLAY && game_chapter(scene->listed.game)[0] != '\0') {
        return phrase("%s", game_chapter(scene->listed.game));
    }
    // A free board has its opening above it.
    if (scene->listed.opening != NULL && !scene_is_free_board(scene)) {
        return opening_label(scene->listed.opening->name);
    }
    if (scene_position(scene)->chess960) {
        return say("Chess960");
    }
    return phrase("%s",
                  scene->listed.kind != ACTIVITY_PLAY && strcmp(event, "?") != 0 ? event : "");
}

static void draw_header(Canvas *canvas, const Scene *scene, const PlayView *view, Rect *area) {
    Rect row = take_top(canvas, area, HEADER_HEIGHT);
    if (!has_ended(view)) {
        const Button link = header_link(scene, view);
        row.w -= link_button(canvas, row, ALIGN_RIGHT, link.label, link.action) + px(canvas, 12);
    }
    draw_caption(canvas, row, canvas->theme.dim, str_view(game_heading(scene).text));
    if (scene->listed.encoding_is_assumed) {
        encoding_note_build(canvas, area);
    }
    take_top(canvas, area, canvas->is_compact ? 0 : GAP);
}

void moves_tab_build(Canvas *canvas, const Scene *scene, const PlayView *view, PanelState *state,
                     Rect area) {
    draw_header(canvas, scene, view, &area);
    step_buttons_build(canvas, &area);
    draw_actions(canvas, scene, view, &area);
    if (!has_ended(view) || hit_key_equals(canvas->focused, field_key(FIELD_FOR_MOVE))) {
        move_field_build(canvas, state, take_bottom(canvas, &area, button_units(canvas)));
        take_bottom(canvas, &area, GAP);
    }
    if (has_ended(view)) {
        button(canvas, take_bottom(canvas, &area, button_units(canvas)), tr("Review this game"),
               action_of(COMMAND_REVIEW), BUTTON_PRIMARY);
        take_bottom(canvas, &area, GAP);
    }
    draw_status(canvas, scene, view, state, &area);
    moves_build(canvas, scene, state, area, true);
}
