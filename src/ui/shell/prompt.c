// A question. It lies over the side panel, never the board, and takes every click.
#include "../pages/pages.h"

#include "base/message.h"

enum { COMMENT_ROWS = 6, COMPACT_COMMENT_ROWS = 3, VEIL_ALPHA = 235, WIDEST_UNITS = 460 };

bool prompt_asks_for_comment(const Prompt *prompt) {
    const CommandId id = prompt->buttons[0].action.id;
    return id == COMMAND_COMMENT || id == COMMAND_COMMENT_IN_REPERTOIRE;
}

// A comment is added to; any other value is typed over.
void prompt_fill_field(const Prompt *prompt, Field *field) {
    if (prompt_asks_for_comment(prompt)) {
        field_set_paragraphs(field, text_view(&prompt->initial));
    } else {
        field_set(field, text_view(&prompt->initial));
        field_select_all(field);
    }
}

static int field_height_units(const Canvas *canvas, const Field *field) {
    if (!field->view.wraps) {
        return button_units(canvas);
    }
    return field_units(canvas->is_compact ? COMPACT_COMMENT_ROWS : COMMENT_ROWS);
}

static Phrase note_under(const Field *field) {
    if (field->was_refused) {
        return field_refusal();
    }
    return field->view.wraps ? say("Enter saves. Shift+Enter starts a new line.") : (Phrase){0};
}

// Four labels do not fit side by side.
static int rows_of_answers(const Prompt *prompt) {
    return prompt->button_count > 3 ? 2 : 1;
}

static void draw_buttons(Canvas *canvas, const Prompt *prompt, Rect area) {
    Button answers[COUNT_OF(prompt->buttons)];
    for (int i = 0; i < prompt->button_count; i++) {
        answers[i] =
            (Button){.label = prompt->buttons[i].label.text,
                     .action = action_at(COMMAND_NONE, i),
                     .look = i == 0 && prompt->has_default ? BUTTON_PRIMARY : BUTTON_PLAIN};
    }
    const int per_row = prompt->button_count / rows_of_answers(prompt);
    for (int first = 0; first < prompt->button_count; first += per_row) {
        button_row(canvas, take_top(canvas, &area, button_units(canvas)), answers + first, per_row);
        take_top(canvas, &area, GAP);
    }
}

// Returns the room left at the bottom of the card.
static Rect draw_card(Canvas *canvas, const Prompt *prompt, Rect rect, Rect panel,
                      int extra_units) {
    const Theme theme = canvas->theme;
    const CardText text = {prompt->title.text, prompt->body.text, theme.text, theme.text, 0,
                           extra_units};
    rect.h = card_height(canvas, rect.w, text);
    rect.y += (panel.h - rect.h) / 2;
    canvas->theme.raised = theme.panel;
    const Rect rest = card(canvas, rect, text);
    canvas->theme = theme;
    draw_outline(canvas, rect, px(canvas, CORNER), hairline(canvas), theme.dim);
    return rest;
}

void prompt_build(Canvas *canvas, const Prompt *prompt, PanelState *state, Rect panel) {
    const Theme *theme = &canvas->theme;
    const Field *field = &state->fields[FIELD_FOR_PROMPT];
    const int margin =
        int_max(px(canvas, canvas->is_compact ? 8 : 24), (panel.w - px(canvas, WIDEST_UNITS)) / 2);
    const Rect rect = rect_inset(panel, margin, 0);
    const int text_room = rect.w - 2 * px(canvas, canvas->is_compact ? 12 : 16);
    const Phrase note = prompt->has_field ? note_under(field) : (Phrase){0};
    const int note_lines =
        wrapped_line_count(canvas, font_of(canvas, STYLE_BODY), text_room, str_view(note.text));
    const int note_units = note_lines > 0 ? note_lines * LINE_HEIGHT + GAP / 2 : 0;
    const int typing_units =
        prompt->has_field ? field_height_units(canvas, field) + note_units + GAP : 0;
    const int buttons_units = rows_of_answers(prompt) * (button_units(canvas) + GAP) - GAP;

    cover_hits(canvas, action_of(COMMAND_NONE));
    draw_fill(canvas, panel, px(canvas, CORNER), with_alpha(theme->background, VEIL_ALPHA));
    Rect rest = draw_card(canvas, prompt, rect, panel, typing_units + buttons_units + GAP + 4);
    take_bottom(canvas, &rest, 2);
    const Rect buttons = take_bottom(canvas, &rest, buttons_units);
    take_bottom(canvas, &rest, GAP);
    if (prompt->has_field) {
        Rect under = take_bottom(canvas, &rest, note_units);
        take_top(canvas, &under, GAP / 2);
        paragraph(canvas, &under,
                  field->was_refused ? theme->verdicts[VERDICT_MISTAKE] : theme->dim, note.text);
        field_draw(canvas, take_bottom(canvas, &rest, field_height_units(canvas, field)),
                   state->fields, FIELD_FOR_PROMPT, "");
    }
    draw_buttons(canvas, prompt, buttons);
}
