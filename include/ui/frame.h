// One picture of the window as plain data: what to draw, back to front, and what can be clicked.
// All lengths are pixels.
#pragma once
#include "base/memory.h"
#include "rules/piece.h"
#include "services/commands.h"
#include "ui/icon.h"

typedef struct {
    int x;
    int y;
    int w;
    int h;
} Rect;

typedef struct {
    float x;
    float y;
} Point;

typedef uint32_t Rgba; // 0xRRGGBBAA

typedef struct {
    int size;
    bool is_bold;
} Font;

typedef enum { DRAW_FILL, DRAW_OUTLINE, DRAW_POLYGON, DRAW_TEXT, DRAW_PIECE, DRAW_ICON } DrawKind;

typedef struct {
    DrawKind kind;
    Rect rect; // Nothing is drawn outside it. Text starts at its left and is centred in its height.
    Rect clip;
    Rgba color; // For a piece, only the alpha counts.
    int radius;
    int thickness;
    Font font;
    Piece piece;
    Icon icon;
    size_t data_start; // In the frame's `data`: text, or Points relative to the rectangle.
    size_t data_length;
    uint64_t shape; // A hash of all but its place and colour.
    uint64_t hash;  // A hash of everything.
} Draw;

typedef enum {
    HIT_BUTTON,
    HIT_FOLD,   // In the move list.
    HIT_SQUARE, // Of a page's own board. It acts on the press, and again where a drag ends.
    HIT_SLIDER,
    HIT_FIELD,
    HIT_BOARD,
    HIT_SCROLL,
    HIT_SCROLLBAR,
    HIT_COVER
} HitKind;

typedef struct {
    HitKind kind;
    Action action; // Its text is not kept.
    Rect rect;
    Rect clip;
    bool takes_focus;
    int scroll; // The scrolling area that it is in, or -1.
} Hit;

typedef struct {
    Rect window;
    Rect board;
    int largest_icon; // Icons are smooth up to this size. It changes only with the layout.
    Color bottom;
    Phrase title;
    ARRAY(Draw) draws;
    ARRAY(Hit) hits; // Later ones lie on top.
    Text data;
} Frame;

void frame_free(Frame *frame);
void frame_clear(Frame *frame);
void frame_copy(Frame *to, const Frame *from);

// Fills in the hashes, and leaves out what the clip hides.
void frame_add(Frame *frame, Draw draw, StrView data);

static inline StrView frame_data(const Frame *frame, const Draw *draw) {
    return (StrView){text_chars(&frame->data) + draw->data_start, draw->data_length};
}

// The smallest rectangle outside which the two look the same.
Rect frame_difference(const Frame *a, const Frame *b);

// The topmost region at the point, or NULL.
const Hit *frame_hit_at(const Frame *frame, int x, int y);

static inline bool rect_is_empty(Rect rect) {
    return rect.w <= 0 || rect.h <= 0;
}

static inline bool rect_contains(Rect rect, int x, int y) {
    return x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;
}

static inline Rect rect_inset(Rect rect, int dx, int dy) {
    return (Rect){rect.x + dx, rect.y + dy, rect.w - 2 * dx, rect.h - 2 * dy};
}

Rect rect_intersection(Rect a, Rect b);
Rect rect_union(Rect a, Rect b);

// One of `count` equal columns.
Rect rect_cell(Rect row, int index, int count, int gap);

Rect frame_square_rect(const Frame *frame, Square square);

// SQUARE_NONE off the board.
Square frame_square_at(const Frame *frame, int x, int y);
