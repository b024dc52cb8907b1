// Links, cards, sliders and the like. Those given `area` take their room from its top.
#pragma once
#include "buttons.h"
#include "scroll.h"

// An empty button, to draw pieces on.
void tile_button(Canvas *canvas, Rect rect, Action action, bool is_chosen);

// Around `rect`, if the keyboard has brought the focus to that region.
void focus_ring(Canvas *canvas, Rect rect, HitKind kind, Action action);

// Coloured text that acts as a button. Returns its width.
int link_button(Canvas *canvas, Rect rect, Align align, const char *label, Action action);

// A row that lights up under the pointer. Returns the part to fill.
Rect list_row(Canvas *canvas, Rect rect, Action action);

// The height of a button in units, which is less in a small window.
static inline int button_units(const Canvas *canvas) {
    return canvas->is_compact ? 34 : BUTTON_HEIGHT;
}

static inline int gap_units(const Canvas *canvas) {
    return canvas->is_compact ? GAP : 2 * GAP;
}

// Its action is the setting; the value comes from the pointer or the arrow keys.
void slider(Canvas *canvas, Rect rect, SettingId id, int value);

// From 0 to 1, for a pointer at `x` on the slider that was drawn in `rect`.
double slider_fraction_at(Rect rect, int x);
void progress_bar(Canvas *canvas, Rect rect, double fraction, Rgba color);
void divider(Canvas *canvas, Rect row);

// A title, with a remark at the right if there is one.
void heading(Canvas *canvas, Rect *area, const char *title, const char *remark);

int paragraph_height(const Canvas *canvas, int width, StrView text);
void paragraph(Canvas *canvas, Rect *area, Rgba color, const char *text);

typedef struct {
    const char *title; // Either may be empty.
    const char *body;
    Rgba title_color;
    Rgba body_color;
    int least_lines; // So that what is around it does not jump.
    int extra_units; // Left free at the bottom.
} CardText;

int card_height(const Canvas *canvas, int width, CardText text);

// Returns the room left at the bottom.
Rect card(Canvas *canvas, Rect rect, CardText text);
