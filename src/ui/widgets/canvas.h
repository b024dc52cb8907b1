// What panels draw with. A widget appends to the frame and never runs an action.
#pragma once
#include "../theme.h"
#include "base/message.h"
#include "base/number.h"
#include "ui/ui.h"

// Names a region across frames.
typedef struct {
    HitKind kind;
    Action action;
} HitKey;

typedef struct {
    Frame *frame;
    UiServices services;
    Theme theme;
    float scale;
    bool is_compact; // Little room: margins and rows shrink.
    Rect clip;
    int scroll; // The area being filled, or -1.
    const bool *enabled;
    int pointer_x;
    int pointer_y;
    HitKey hovered;
    HitKey focused;
    bool shows_focus;
    HitKey named; // A region under the pointer or the focus that shows no label, and its name.
    Phrase name;
} Canvas;

static inline int px(const Canvas *canvas, int units) {
    return (int)((float)units * canvas->scale + 0.5F);
}

static inline int hairline(const Canvas *canvas) {
    return int_max((int)canvas->scale, 1);
}

static inline HitKey hit_key(const Hit *hit) {
    return hit != NULL ? (HitKey){hit->kind, hit->action} : (HitKey){.kind = HIT_COVER};
}

static inline bool hit_key_equals(HitKey a, HitKey b) {
    return a.kind == b.kind && action_equals(a.action, b.action);
}

void draw_fill(Canvas *canvas, Rect rect, int radius, Rgba color);
void draw_outline(Canvas *canvas, Rect rect, int radius, int thickness, Rgba color);
void draw_polygon(Canvas *canvas, const Point *points, int count, Rgba color);
void draw_disc(Canvas *canvas, int x, int y, int radius, Rgba color);
void draw_piece(Canvas *canvas, Rect rect, Piece piece, int alpha);

// `size` pixels wide, in the middle of `rect`.
void draw_icon(Canvas *canvas, Rect rect, Icon icon, int size, Rgba color);

// A rounded surface, with a border in the high-contrast theme.
void draw_surface(Canvas *canvas, Rect rect, Rgba color);

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

// Where something `width` wide starts in `rect`.
int aligned_x(Rect rect, int width, Align align);

Font font_of(const Canvas *canvas, Style style);
Font bold_font_of(const Canvas *canvas, Style style);
int text_width(const Canvas *canvas, Font font, StrView text);

// The font, made up to a fifth smaller if the text is otherwise too wide.
Font font_to_fit(const Canvas *canvas, Font font, int width, StrView text);

// One line, centred in the rectangle's height and cut short with "…" to its width. Returns the
// width.
int draw_text_in(Canvas *canvas, Rect rect, Font font, Rgba color, Align align, StrView text);
int draw_text(Canvas *canvas, Rect rect, Style style, Rgba color, Align align, const char *text);

// The same, made a little smaller before it is cut short.
int draw_fitted(Canvas *canvas, Rect rect, Style style, Rgba color, Align align, StrView text);

// Takes one line that fits `width` off the front of `rest`, breaking at a space where it can.
StrView take_line(const Canvas *canvas, Font font, int width, StrView *rest);

// Text in as many lines as it needs, off the top of `area`. `line_height` is in pixels.
int wrapped_line_count(const Canvas *canvas, Font font, int width, StrView text);
void draw_wrapped(Canvas *canvas, Rect *area, Font font, int line_height, Rgba color, Align align,
                  StrView text);

// Adds a region. Returns whether the pointer is over it.
bool add_hit(Canvas *canvas, HitKind kind, Action action, Rect rect, bool takes_focus);

// The first region so far that has the action, or NULL.
const Hit *hit_with_action(const Canvas *canvas, Action action);

// For what takes every click and the focus: one region over the whole window replaces all so far.
void cover_hits(Canvas *canvas, Action action);

// Gives the region that was added last a name, for its tooltip to show; "" for no tooltip.
void name_last_hit(Canvas *canvas, const char *name);

// These cut a strip off `area`, `units` high or wide.
Rect take_top(const Canvas *canvas, Rect *area, int units);
Rect take_bottom(const Canvas *canvas, Rect *area, int units);
Rect take_left(const Canvas *canvas, Rect *area, int units);
Rect take_right(const Canvas *canvas, Rect *area, int units);
Rect take_top_pixels(Rect *area, int height);
Rect take_bottom_pixels(Rect *area, int height);
Rect take_left_pixels(Rect *area, int width);
Rect take_right_pixels(Rect *area, int width);
