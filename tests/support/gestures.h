// The pointer's steps one at a time, and what the frame then shows on the board.
#pragma once
#include "../../src/ui/theme.h"
#include "on_screen.h"

#define assert_squares(squares, names) assert_string_equal(names_of(squares).text, names)
#define assert_selected(f, name) assert_squares(squares_drawn(f, DRAW_FILL, COLOR_SELECTION), name)

typedef struct {
    int x;
    int y;
} Spot;

static inline Spot middle_of(Rect rect) {
    return (Spot){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline Spot on_square(const Fixture *f, const char *name) {
    return middle_of(frame_square_rect(ui_frame(f->ui), square_of(name)));
}

static inline void point_at(Fixture *f, UiEventKind kind, Spot spot) {
    send_event(f, (UiEvent){.kind = kind, .x = spot.x, .y = spot.y});
}

static inline void drag_between(Fixture *f, Spot from, Spot to) {
    point_at(f, EVENT_PRESS, from);
    point_at(f, EVENT_MOTION, to);
    point_at(f, EVENT_RELEASE, to);
}

// The topmost of its kind, which the frame must have.
static inline Rect region_of(const Fixture *f, HitKind kind, CommandId id) {
    const Frame *frame = ui_frame(f->ui);
    for (int i = frame->hits.count - 1; i >= 0; i--) {
        if (frame->hits.items[i].kind == kind && frame->hits.items[i].action.id == id) {
            return frame->hits.items[i].rect;
        }
    }
    fail_msg("there is no region of kind %d for command %d", kind, id);
    return (Rect){0};
}

static inline bool is_typing(const Fixture *f) {
    return !rect_is_empty(ui_caret_rect(f->ui));
}

// Those that have such a draw within them, however transparent.
static inline Bitboard squares_drawn(const Fixture *f, DrawKind kind, Rgba color) {
    const Frame *frame = ui_frame(f->ui);
    Bitboard squares = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        const Square square = frame_square_at(frame, draw->rect.x, draw->rect.y);
        if (draw->kind == kind && draw->color >> 8 == color >> 8 && square != SQUARE_NONE &&
            draw->rect.w <= frame->board.w / 8) {
            squares |= bitboard_of(square);
        }
    }
    return squares;
}

// From a1 to h8, rank by rank.
static inline Phrase names_of(Bitboard squares) {
    Phrase names = {0};
    FOR_EACH_SQUARE (square, squares) {
        phrase_add(&names, "%s%s", names.text[0] != '\0' ? " " : "", square_name(square));
    }
    return names;
}

// How many pieces have their middle exactly there.
static inline int pieces_at(const Fixture *f, Spot spot) {
    const Frame *frame = ui_frame(f->ui);
    int count = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        const Spot middle = middle_of(frame->draws.items[i].rect);
        count +=
            frame->draws.items[i].kind == DRAW_PIECE && middle.x == spot.x && middle.y == spot.y;
    }
    return count;
}
