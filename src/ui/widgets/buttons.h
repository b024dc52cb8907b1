// Buttons, alone and in rows. One whose command is not enabled is dimmed and inert.
#pragma once
#include "canvas.h"

// Translated.
const char *command_label(CommandId id);

typedef enum { BUTTON_PLAIN, BUTTON_PRIMARY, BUTTON_CHOSEN, BUTTON_BARE } ButtonLook;

typedef struct {
    const char *label; // NULL for the command's own.
    Action action;
    ButtonLook look;
    Icon icon; // Before the label, where there is room.
} Button;

static inline Button button_for(CommandId id) {
    return (Button){.action = action_of(id)};
}

static inline Button button_with_icon(Icon icon, CommandId id) {
    return (Button){.action = action_of(id), .icon = icon};
}

const char *button_label(const Button *item);

void button(Canvas *canvas, Rect rect, const char *label, Action action, ButtonLook look);

// The icon alone. A label, if it has one, goes into its tooltip.
void icon_button(Canvas *canvas, Rect rect, Button item);

// The buttons are equally wide if every label fits that way, and otherwise as their labels need.
// Short of room they lose their icons, and then their text shrinks.
void button_row(Canvas *canvas, Rect row, const Button *buttons, int count);

// The same off the bottom of `area`, in two rows if the labels do not fit in one.
void button_rows(Canvas *canvas, Rect *area, const Button *buttons, int count);
