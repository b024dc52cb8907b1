// Finding draws in a frame, and saying how rectangles lie to each other.
#pragma once
#include "support.h"
#include "ui/frame.h"

#define assert_same_rect(a, b) assert_string_equal(rect_text(a).text, rect_text(b).text)
#define assert_rect(rect, x, y, w, h) assert_same_rect(rect, ((Rect){x, y, w, h}))
#define assert_inside(inner, outer) assert_same_rect(rect_intersection(inner, outer), inner)
#define assert_apart(a, b) assert_true(rect_is_empty(rect_intersection(a, b)))

// Halving and scaling round, so lengths that are meant to be equal may differ a little.
#define assert_within(value, expected, slack)                                                      \
    assert_int_equal(expected_if_within(value, expected, slack), expected)
#define assert_centred_across(a, b) assert_within(middle_x(a), middle_x(b), 1)
#define assert_centred_down(a, b) assert_within(middle_y(a), middle_y(b), 1)
#define assert_centred(a, b) (assert_centred_across(a, b), assert_centred_down(a, b))

static inline Phrase rect_text(Rect rect) {
    return phrase("%dx%d at %d,%d", rect.w, rect.h, rect.x, rect.y);
}

static inline int expected_if_within(int value, int expected, int slack) {
    return abs(value - expected) <= slack ? expected : value;
}

static inline int right_of(Rect rect) {
    return rect.x + rect.w;
}

static inline int bottom_of(Rect rect) {
    return rect.y + rect.h;
}

static inline int middle_x(Rect rect) {
    return rect.x + rect.w / 2;
}

static inline int middle_y(Rect rect) {
    return rect.y + rect.h / 2;
}

static inline int count_drawn(const Frame *frame, DrawKind kind) {
    int count = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        count += frame->draws.items[i].kind == kind;
    }
    return count;
}

// Counting those of its kind from 0, at the back. The frame must have it.
static inline Draw drawn(const Frame *frame, DrawKind kind, int index) {
    for (int i = 0; i < frame->draws.count; i++) {
        if (frame->draws.items[i].kind == kind && index-- == 0) {
            return frame->draws.items[i];
        }
    }
    fail_msg("too few draws are of kind %d", kind);
    return (Draw){0};
}

static inline Draw last_drawn(const Frame *frame, DrawKind kind) {
    return drawn(frame, kind, count_drawn(frame, kind) - 1);
}

// Every text, back to front, with a bar between two.
static inline Phrase texts_drawn(const Frame *frame) {
    Phrase all = {0};
    for (int i = 0; i < count_drawn(frame, DRAW_TEXT); i++) {
        const Draw draw = drawn(frame, DRAW_TEXT, i);
        phrase_add(&all, "%s%.*s", i > 0 ? "|" : "", STR_ARG(frame_data(frame, &draw)));
    }
    return all;
}

// The topmost with exactly this text. The frame must have it.
static inline Draw drawn_text(const Frame *frame, const char *text) {
    for (int i = frame->draws.count - 1; i >= 0; i--) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->kind == DRAW_TEXT && str_equals(frame_data(frame, draw), text)) {
            return *draw;
        }
    }
    fail_msg("\"%s\" is not among %s", text, texts_drawn(frame).text);
    return (Draw){0};
}

// The topmost fill that was drawn before `draw`, under its middle.
static inline Draw surface_under(const Frame *frame, Draw draw) {
    Draw found = {0};
    for (int i = 0; i < frame->draws.count && frame->draws.items[i].hash != draw.hash; i++) {
        const Draw *other = &frame->draws.items[i];
        if (other->kind == DRAW_FILL &&
            rect_contains(other->rect, middle_x(draw.rect), middle_y(draw.rect))) {
            found = *other;
        }
    }
    return found;
}

// For comparing two frames of one run.
static inline uint64_t look_of(const Frame *frame) {
    uint64_t look = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        look = random_from_pair(look, frame->draws.items[i].hash).state;
    }
    return look;
}
