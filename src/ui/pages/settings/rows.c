#include "rows.h"

// In units.
enum {
    ROW_GAP = 10,
    LABEL_HEIGHT = 26,
    NOTE_GAP = 3,
    SWITCH_WIDTH = 42,
    SWITCH_HEIGHT = 24,
    KNOB_MARGIN = 3,
    STEPPER_WIDTH = 120,
    VALUE_WIDTH = 160
};

static void draw_note(Canvas *canvas, Rect *group, const char *note) {
    if (note != NULL) {
        take_top(canvas, group, NOTE_GAP);
        small_print(canvas, group, note);
    }
}

// Returns the room for a control at its right.
static Rect draw_label(Canvas *canvas, Rect *group, const char *label, int control_units) {
    take_top(canvas, group, ROW_GAP);
    Rect row = take_top(canvas, group, control_units > 0 ? ROW_HEIGHT : LABEL_HEIGHT);
    const Rect control = take_right(canvas, &row, control_units);
    take_right(canvas, &row, GAP);
    draw_caption(canvas, row, canvas->theme.text, str_view(label));
    return control;
}

void switch_row(Canvas *canvas, Rect *group, const Settings *settings, SettingId id,
                const char *note) {
    const Theme *theme = &canvas->theme;
    const bool is_on = settings->values[id];
    const Action action = action_set(id, !is_on);
    const Rect room = draw_label(canvas, group, tr(setting_info(id)->label), SWITCH_WIDTH);
    const Rect track = rect_inset(room, 0, (room.h - px(canvas, SWITCH_HEIGHT)) / 2);
    const int radius = track.h / 2;
    const bool is_hovered =
        add_hit(canvas, HIT_BUTTON, action, (Rect){group->x, room.y, group->w, room.h}, true);
    name_last_hit(canvas, "");
    if (is_on) {
        draw_fill(canvas, track, radius, with_alpha(theme->accent, is_hovered ? 220 : 255));
    } else {
        draw_fill(canvas, track, radius, is_hovered ? theme->hover : theme->raised);
        draw_outline(canvas, track, radius, hairline(canvas), theme->dim);
    }
    draw_disc(canvas, track.x + (is_on ? track.w - radius : radius), track.y + radius,
              radius - px(canvas, KNOB_MARGIN), is_on ? theme->on_accent : theme->dim);
    focus_ring(canvas, track, HIT_BUTTON, action);
    draw_note(canvas, group, note);
}

void choices_row(Canvas *canvas, Rect *group, const Settings *settings, SettingId id,
                 const char *note) {
    draw_label(canvas, group, tr(setting_info(id)->label), 0);
    choice_grid(canvas, group, settings, id, setting_info(id)->low);
    draw_note(canvas, group, note);
}

void notation_row(Canvas *canvas, Rect *group, const Settings *settings, const char *note) {
    MoveText samples[NOTATION_FIGURINES + 1];
    Button buttons[COUNT_OF(samples)];
    int count = 0;
    const NotationStyle chosen = (NotationStyle)settings->values[SETTING_NOTATION];
    for (NotationStyle style = NOTATION_LOCAL; style <= NOTATION_FIGURINES; style++) {
        samples[style] = san_label_in(style, "Nf3");
        const bool is_chosen = strcmp(samples[style].text, san_label_in(chosen, "Nf3").text) == 0;
        if (style == NOTATION_LOCAL ||
            strcmp(samples[style].text, samples[NOTATION_LOCAL].text) != 0) {
            buttons[count++] = (Button){.label = samples[style].text,
                                        .action = action_set(SETTING_NOTATION, (int)style),
                                        .look = is_chosen ? BUTTON_CHOSEN : BUTTON_PLAIN};
        }
    }
    draw_label(canvas, group, tr(setting_info(SETTING_NOTATION)->label), 0);
    button_grid(canvas, group, buttons, count);
    draw_note(canvas, group, note);
}

void stepper_row(Canvas *canvas, Rect *group, const Settings *settings, SettingId id, Action less,
                 Action more, const char *note) {
    Rect room = draw_label(canvas, group, tr(setting_info(id)->label), STEPPER_WIDTH);
    button(canvas, take_left(canvas, &room, ROW_HEIGHT), "−", less, BUTTON_PLAIN);
    button(canvas, take_right(canvas, &room, ROW_HEIGHT), "+", more, BUTTON_PLAIN);
    draw_text(canvas, room, STYLE_BODY, canvas->theme.text, ALIGN_CENTRE,
              phrase("%d", settings->values[id]).text);
    draw_note(canvas, group, note);
}

void value_row(Canvas *canvas, Rect *group, CommandId id, const char *value, const char *note) {
    const Rect room = draw_label(canvas, group, command_label(id), VALUE_WIDTH);
    button(canvas, room, value, action_of(id), BUTTON_PLAIN);
    draw_note(canvas, group, note);
}

void path_row(Canvas *canvas, Rect *group, CommandId id, const char *usual, const char *path,
              const char *note) {
    Button buttons[] = {{usual, action_reset(id), BUTTON_CHOSEN, ICON_NONE},
                        {tr("Choose…"), action_of(id), BUTTON_PLAIN, ICON_NONE}};
    if (path[0] != '\0') {
        buttons[0].look = BUTTON_PLAIN;
        buttons[1].look = BUTTON_CHOSEN;
        buttons[1].label = path_name(path);
    }
    draw_label(canvas, group, command_label(id), 0);
    button_grid(canvas, group, buttons, COUNT_OF(buttons));
    draw_note(canvas, group, note);
}
