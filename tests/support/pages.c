#include "pages.h"

enum { MOST_NOTCHES = 200 };

void start_small(Fixture *f, Launch launch) {
    start_app(f, launch);
    send_event(f, (UiEvent){.kind = EVENT_RESIZE, .x = UI_LEAST_WIDTH, .y = UI_LEAST_HEIGHT});
}

const Hit *button_of(const Fixture *f, Action action) {
    const Frame *frame = ui_frame(f->ui);
    for (int i = frame->hits.count - 1; i >= 0; i--) {
        const Hit *hit = &frame->hits.items[i];
        if (hit->kind == HIT_BUTTON && action_equals(hit->action, action)) {
            return hit;
        }
    }
    return NULL;
}

bool button_is_in_view(const Fixture *f, Action action) {
    const Hit *hit = button_of(f, action);
    return hit != NULL && rect_intersection(hit->rect, hit->clip).h == hit->rect.h &&
           frame_hit_at(ui_frame(f->ui), hit->rect.x + hit->rect.w / 2,
                        hit->rect.y + hit->rect.h / 2) == hit;
}

static void turn_wheel_over(Fixture *f, Rect view, int notches) {
    send_event(f, (UiEvent){.kind = EVENT_MOTION, .x = view.x + view.w / 2, .y = view.y + 1});
    send_event(f, (UiEvent){.kind = EVENT_WHEEL, .wheel = notches});
}

void scroll_and_click(Fixture *f, Action action) {
    assert_non_null(button_of(f, action));
    for (int i = 0; i < MOST_NOTCHES && !button_is_in_view(f, action); i++) {
        const Hit *hit = button_of(f, action);
        turn_wheel_over(f, hit->clip, hit->rect.y < hit->clip.y ? 1 : -1);
    }
    assert_true(button_is_in_view(f, action));
    click_button(f, action);
}

static Rect ink_of(const Draw *draw) {
    return rect_intersection(rect_inset(draw->rect, 0, draw->rect.h / 6), draw->clip);
}

static void assert_frame_legible(const Frame *frame) {
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->kind != DRAW_TEXT || rect_contains(frame->board, draw->rect.x, draw->rect.y)) {
            continue;
        }
        const StrView text = frame_data(frame, draw);
        if (str_contains_nocase(text, str_view("…")) && !str_equals(text, "Choose…")) {
            fail_msg("\"%.*s\" is cut short", STR_ARG(text));
        }
        for (int j = 0; j < i; j++) {
            const Draw *other = &frame->draws.items[j];
            if (other->kind == DRAW_TEXT &&
                !rect_is_empty(rect_intersection(ink_of(draw), ink_of(other)))) {
                fail_msg("\"%.*s\" lies on \"%.*s\"", STR_ARG(text),
                         STR_ARG(frame_data(frame, other)));
            }
        }
    }
}

// Empty if nothing has more to show.
static Rect scrolling_view(const Frame *frame) {
    for (int i = 0; i < frame->hits.count; i++) {
        const Rect bar = frame->hits.items[i].rect;
        if (frame->hits.items[i].kind == HIT_SCROLLBAR) {
            return (Rect){bar.x - 2 * bar.w, bar.y, bar.w, bar.h};
        }
    }
    return (Rect){0};
}

void assert_legible(Fixture *f) {
    enum { STEPS = 8, NOTCHES = 6, ALL_THE_WAY = 20 };
    const Rect view = scrolling_view(ui_frame(f->ui));
    assert_frame_legible(ui_frame(f->ui));
    for (int i = 0; i < STEPS && !rect_is_empty(view); i++) {
        turn_wheel_over(f, view, -NOTCHES);
        assert_frame_legible(ui_frame(f->ui));
    }
    for (int i = 0; i < STEPS * NOTCHES && !rect_is_empty(view); i += ALL_THE_WAY) {
        turn_wheel_over(f, view, ALL_THE_WAY);
    }
}
