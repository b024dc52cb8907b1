// A question. It lies over the side panel, never the board, and takes every click.
#include "panels.h"

void prompt_build(Canvas *canvas, const Prompt *prompt, const PanelState *state, Rect panel) {
    const Theme *theme = &canvas->theme;
    const int row = button_units(canvas);
    // Four labels do not fit side by side.
    const int rows = prompt->button_count > 3 ? 2 : 1;
    const CardText text = {prompt->title.text,
                           prompt->body.text,
                           theme->text,
                           theme->text,
                           0,
                           (row + GAP) * (rows + prompt->has_field) + 4};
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
    Rect buttons = take_bottom(canvas, &rest, rows * (row + GAP) - GAP);
    take_bottom(canvas, &rest, GAP);
    if (prompt->has_field) {
        field_draw(canvas, take_bottom(canvas, &rest, row), state->fields, FIELD_FOR_PROMPT, "");
    }
    Button answers[COUNT_OF(prompt->buttons)];
    for (int i = 0; i < prompt->button_count; i++) {
        answers[i] =
            (Button){prompt->buttons[i].label.text, action_for(COMMAND_NONE, i),
                     i == 0 && prompt->has_default ? BUTTON_PRIMARY : BUTTON_PLAIN, ICON_NONE};
    }
    const int per_row = prompt->button_count / rows;
    for (int i = 0; i < rows; i++) {
        button_row(canvas, take_top(canvas, &buttons, row), answers + i * per_row, per_row);
        take_top(canvas, &buttons, GAP);
    }
}
