// A question. It lies over the side panel, never the board, and takes every click.
#include "panels.h"

void prompt_build(Canvas *canvas, const Prompt *prompt, const PanelState *state, Rect panel) {
    const Theme *theme = &canvas->theme;
    const int row = button_units(canvas);
    const CardText text = {prompt->title.text,
                           prompt->body.text,
                           theme->text,
                           theme->text,
                           0,
                           (row + GAP) * (1 + prompt->has_field) + 4};
    canvas->frame->hits.count = 0;
    add_hit(canvas, HIT_COVER, action_for(COMMAND_NONE, 0), canvas->frame->window, false);
    draw_fill(canvas, panel, px(canvas, CORNER), with_alpha(theme->background, 200));
    Rect rect = rect_inset(panel, px(canvas, canvas->is_compact ? 8 : 24), 0);
    rect.h = card_height(canvas, rect.w, text);
    rect.y += (panel.h - rect.h) / 2;
    Theme inside = *theme;
    canvas->theme.raised = theme->panel;
    Rect rest = card(canvas, rect, text);
    canvas->theme = inside;
    draw_outline(canvas, rect, px(canvas, CORNER), hairline(canvas), theme->dim);
    take_bottom(canvas, &rest, 2);
    const Rect buttons = take_bottom(canvas, &rest, row);
    take_bottom(canvas, &rest, GAP);
    if (prompt->has_field) {
        field_draw(canvas, take_bottom(canvas, &rest, row), state->fields, FIELD_FOR_PROMPT, "");
    }
    Button answers[COUNT_OF(prompt->buttons)];
    for (int i = 0; i < prompt->button_count; i++) {
        answers[i] = (Button){prompt->buttons[i].label.text, action_for(COMMAND_NONE, i),
                              i == 0 && prompt->has_default ? BUTTON_PRIMARY : BUTTON_PLAIN};
    }
    button_row(canvas, buttons, answers, prompt->button_count);
}
