// The form for a new game. Its choices scroll, and the way to start stays in view.
#include "choices.h"

// In units.
enum { MORE_SIZE = 34, ANSWER_GAP = 6, LINK_HEIGHT = 24 };

static void draw_title(Canvas *canvas, const Scene *scene, const PlayView *view, Rect row) {
    const Rect corner = take_right(canvas, &row, MORE_SIZE);
    icon_button(canvas, rect_inset(corner, 0, (corner.h - corner.w) / 2),
                (Button){NULL, action_of(COMMAND_MENU), BUTTON_BARE, ICON_MORE});
    take_right(canvas, &row, GAP);
    if (scene->enabled[COMMAND_LEAVE_FORM]) {
        row.w -=
            link_button(canvas, row, ALIGN_RIGHT, tr("‹ Back"), action_of(COMMAND_LEAVE_FORM)) +
            px(canvas, GAP);
    }
    const bool greets = view->asks_experience && !scene->enabled[COMMAND_LEAVE_FORM];
    const StrView title = str_view(greets ? tr("Welcome to Luft") : tr("New game"));
    draw_fitted(canvas, row, canvas->is_compact ? STYLE_HEADING : STYLE_FIGURE, canvas->theme.text,
                ALIGN_LEFT, title);
}

static void draw_answers(Canvas *canvas, Rect *inside) {
    Button answers[EXPERIENCE_REGULAR - EXPERIENCE_NEW + 1];
    for (int i = 0; i < COUNT_OF(answers); i++) {
        answers[i] = (Button){.label = setting_choice(SETTING_EXPERIENCE, EXPERIENCE_NEW + i),
                              .action = action_at(COMMAND_EXPERIENCE, EXPERIENCE_NEW + i)};
    }
    const int in_a_row = form_is_wide(canvas, *inside) ? COUNT_OF(answers) : 1;
    for (int first = 0; first < COUNT_OF(answers); first += in_a_row) {
        take_top(canvas, inside, ANSWER_GAP);
        button_grid(canvas, inside, answers + first, in_a_row);
    }
}

static void draw_question(Canvas *canvas, Rect *form) {
    const int top = form->y;
    const int padding = px(canvas, canvas->is_compact ? 10 : 16);
    Rect inside = rect_inset(*form, padding, 0);
    take_top_pixels(&inside, padding - px(canvas, 2));
    prose(canvas, &inside, STYLE_STRONG, canvas->theme.text,
          tr(setting_info(SETTING_EXPERIENCE)->label));
    small_print(canvas, &inside, tr("Your answer sets the level and the help."));
    draw_answers(canvas, &inside);
    take_top(canvas, &inside, ANSWER_GAP);
    link_button(canvas, take_top(canvas, &inside, LINK_HEIGHT), ALIGN_CENTRE, tr("Skip this"),
                action_at(COMMAND_EXPERIENCE, EXPERIENCE_NOT_SAID));
    draw_outline(canvas, take_top_pixels(form, inside.y + padding / 2 - top), px(canvas, CORNER),
                 hairline(canvas), canvas->theme.accent);
}

void new_game_form_build(Canvas *canvas, const Scene *scene, const PlayView *view,
                         PanelState *state, Rect area) {
    const Button others[] = {button_for(COMMAND_RESUME), button_with_icon(ICON_OPEN, COMMAND_OPEN)};
    const int skipped = scene->enabled[COMMAND_RESUME] ? 0 : 1;
    const int count = COUNT_OF(others) - skipped;
    Rect foot =
        take_bottom_pixels(&area, button_grid_height(canvas, area.w, others + skipped, count));
    take_bottom(canvas, &area, GAP);
    const Rect play = take_bottom(canvas, &area, canvas->is_compact ? 40 : 52);
    take_bottom(canvas, &area, GAP);
    const Rect title = take_top(canvas, &area, canvas->is_compact ? MORE_SIZE : 44);
    if (scene->has_notice) {
        CardText notice = status_text(canvas, scene);
        notice.least_lines = 0;
        scrolling_card(canvas, &area, area.h / 2, notice, state->scrolls, SCROLL_STATUS);
        take_bottom(canvas, &area, GAP);
    }
    Rect form = scroll_begin(canvas, state->scrolls, SCROLL_WELCOME, area);
    if (view->asks_experience) {
        draw_question(canvas, &form);
        take_top(canvas, &form, GAP);
    }
    if (!scene->has_notice) {
        small_print(canvas, &form,
                    canvas->is_compact ? tr("Click a piece, then its square.")
                                       : scene->status.body.text);
    }
    game_choices_build(canvas, scene, view, &form);
    take_top(canvas, &form, GAP / 2);
    scroll_end(canvas, state->scrolls, &form);
    button(canvas, play, NULL, action_of(COMMAND_START), BUTTON_PRIMARY);
    button_grid(canvas, &foot, others + skipped, count);
    draw_title(canvas, scene, view, title);
}
