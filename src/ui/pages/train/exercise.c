// The panel beside an exercise.
#include "../pages.h"

#include "../../widgets/placard.h"

static bool is_answered(const TrainView *view) {
    return view->state == CARD_RIGHT || view->state == CARD_SHOWN;
}

static void draw_header(Canvas *canvas, const TrainView *view, Rect *area) {
    const Phrase place = say("Exercise {number} of {total}", part_number("number", view->index + 1),
                             part_number("total", view->count));
    Rect row = take_top(canvas, area, ROW_HEIGHT);
    row.w -= link_button(canvas, row, ALIGN_RIGHT, NULL, action_of(COMMAND_STOP_PRACTICE)) +
             px(canvas, GAP);
    draw_fitted(canvas, row, STYLE_STRONG, canvas->theme.text, ALIGN_LEFT, str_view(place.text));
    progress_bar(canvas, take_top(canvas, area, 2 * GAP),
                 (double)(view->index + is_answered(view)) / view->count, canvas->theme.accent);
    take_top(canvas, area, GAP);
}

static void draw_status(Canvas *canvas, const Scene *scene, const TrainView *view, Rect *page) {
    CardText text = status_text(canvas, scene);
    text.least_lines = 2;
    if (view->state == CARD_RIGHT) {
        text.title_color = canvas->theme.accent;
    }
    card(canvas, take_top_pixels(page, card_height(canvas, page->w, text)), text);
    take_top(canvas, page, gap_units(canvas));
}

static void draw_option(Canvas *canvas, Rect *page, Icon icon, const char *label, CommandId id) {
    Rect row = list_row(canvas, take_top(canvas, page, button_units(canvas)), action_of(id));
    name_last_hit(canvas, label);
    draw_icon(canvas, take_left(canvas, &row, ICON_USUAL_SIZE), icon, px(canvas, ICON_SMALL_SIZE),
              canvas->theme.dim);
    take_left(canvas, &row, GAP);
    draw_fitted(canvas, row, STYLE_BODY, canvas->theme.text, ALIGN_LEFT, str_view(label));
}

// Off the bottom of `area`.
static void draw_actions(Canvas *canvas, const TrainView *view, PanelState *state, Rect *area) {
    Button next = button_for(COMMAND_NEXT_CARD);
    Button retry = button_with_icon(ICON_UNDO, COMMAND_RETRY_CARD);
    if (is_answered(view)) {
        next.look = BUTTON_PRIMARY;
        next.label = view->index + 1 == view->count ? tr("Finish") : NULL;
        button_rows(canvas, area, (Button[]){retry, next}, 2);
        take_bottom(canvas, area, GAP);
        return;
    }
    next.label = tr("Skip");
    const Button helps[] = {button_with_icon(ICON_HINT, COMMAND_HINT),
                            button_for(COMMAND_SHOW_ANSWER), next};
    button_rows(canvas, area, helps, COUNT_OF(helps));
    take_bottom(canvas, area, GAP);
    const Rect row = take_bottom(canvas, area, button_units(canvas));
    take_bottom(canvas, area, GAP);
    if (view->state == CARD_WRONG) {
        retry.look = BUTTON_PRIMARY;
        const Button buttons[] = {retry, button_for(COMMAND_SHOW_PUNISHMENT)};
        button_row(canvas, row, buttons, canvas->enabled[COMMAND_SHOW_PUNISHMENT] ? 2 : 1);
    } else {
        move_field_build(canvas, state, row);
    }
}

void exercise_build(Canvas *canvas, const Scene *scene, const TrainView *view, PanelState *state,
                    Rect area) {
    draw_header(canvas, view, &area);
    draw_actions(canvas, view, state, &area);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_TRAIN, area);
    draw_status(canvas, scene, view, &page);
    draw_option(canvas, &page, ICON_ANALYSE, tr("Analyse this position"), COMMAND_LINES);
    if (scene->enabled[COMMAND_REMOVE_CARD]) {
        draw_option(canvas, &page, ICON_DELETE, tr("Remove this exercise"), COMMAND_REMOVE_CARD);
    }
    scroll_end(canvas, state->scrolls, &page);
}
