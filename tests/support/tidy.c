#include "tidy.h"

#include "../../src/ui/shell/layout.h"
#include "../../src/ui/theme.h"
#include "drawn.h"

// In pixels, in the smallest window.
enum { LEAST_GAP = 3 };

static bool meet(Rect a, Rect b) {
    return !rect_is_empty(rect_intersection(a, b));
}

static bool holds(Rect outer, Rect inner) {
    const Rect both = rect_intersection(outer, inner);
    return both.w == inner.w && both.h == inner.h;
}

static void require(const Frame *frame, bool is_kept, const char *fault, Rect a, Rect b) {
    if (!is_kept) {
        fail_msg("%s: %s and %s, in a window of %s with %s", fault, rect_text(a).text,
                 rect_text(b).text, rect_text(frame->window).text, texts_drawn(frame).text);
    }
}

static bool is_surface(const Draw *draw, const Layout *layout) {
    return draw->kind == DRAW_FILL && draw->radius == (int)(CORNER * layout->scale + 0.5F) &&
           holds(layout->page, draw->clip);
}

// A text's rectangle has room above and under its letters, which neighbours may share. Empty for
// what is neither text nor icon, or belongs to the board.
static Rect ink_of(const Frame *frame, const Draw *draw) {
    if (draw->kind == DRAW_TEXT && !holds(frame->board, draw->rect)) {
        return rect_intersection(rect_inset(draw->rect, 0, draw->font.size / 6), draw->clip);
    }
    return draw->kind == DRAW_ICON && !holds(frame->board, draw->rect) ? draw->clip : (Rect){0};
}

static void check_gaps(const Frame *frame, const Layout *layout, Rect block) {
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        const Rect ink = ink_of(frame, draw);
        if (is_surface(draw, layout) && !holds(block, draw->clip) && !holds(draw->clip, block)) {
            require(frame, !meet(rect_inset(block, -LEAST_GAP, -LEAST_GAP), draw->clip), "no gap",
                    block, draw->clip);
        }
        require(frame, !meet(block, ink) || holds(block, ink), "across an edge", block, ink);
    }
}

static void check_ink(const Frame *frame, const Layout *layout, int index) {
    const Draw *draw = &frame->draws.items[index];
    const Rect ink = ink_of(frame, draw);
    if (rect_is_empty(ink) || !holds(layout->page, ink)) {
        return;
    }
    const Draw under = surface_under(frame, *draw);
    require(frame, (draw->color & 0xFF) > 0 && draw->color != under.color, "invisible", ink,
            under.rect);
    require(frame, draw->clip.w == draw->rect.w, "cut at its side", ink, draw->rect);
    for (int i = 0; i < index; i++) {
        const Draw *other = &frame->draws.items[i];
        const int gap = other->kind != draw->kind ? LEAST_GAP - 1 : 0;
        if (draw->data_length == 1 && other->data_length == 1) {
            continue; // A clock's colon has half a cell.
        }
        require(frame, !meet(rect_inset(ink, -gap, 0), ink_of(frame, other)), "they touch", ink,
                other->rect);
    }
}

static bool is_whole_button(const Hit *hit) {
    return hit->kind == HIT_BUTTON && rect_intersection(hit->rect, hit->clip).h == hit->rect.h;
}

static void check_button(const Frame *frame, const Layout *layout, const Hit *hit) {
    bool shows_something = false;
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        shows_something |= draw->kind >= DRAW_TEXT &&
                           rect_contains(hit->rect, middle_x(draw->rect), middle_y(draw->rect));
    }
    require(frame, shows_something, "an empty button", hit->rect, hit->clip);
    require(frame, frame_hit_at(frame, middle_x(hit->rect), middle_y(hit->rect)) == hit,
            "a covered button", hit->rect, hit->clip);
    require(frame, hit->scroll < 0 || holds(layout->page, hit->rect), "a view was left open",
            hit->rect, hit->clip);
}

static void check_margins(const Frame *frame, const Layout *layout) {
    Rect all = {0};
    for (int i = 0; i < frame->hits.count; i++) {
        if (frame->hits.items[i].kind == HIT_SCROLL) {
            all = rect_union(all, frame->hits.items[i].rect);
        }
    }
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        if (is_surface(draw, layout) && holds(rect_inset(layout->panel, 1, 1), draw->clip)) {
            all = rect_union(all, draw->clip);
        }
    }
    require(frame, rect_is_empty(all) || abs(middle_x(all) - middle_x(layout->panel)) <= 1,
            "unequal margins", all, layout->panel);
}

void assert_tidy(const Fixture *f) {
    const Frame *frame = ui_frame(f->ui);
    const Layout layout =
        layout_for(frame->window.w, frame->window.h, 1, setting_of(f, SETTING_ZOOM));
    for (int i = 0; i < frame->draws.count; i++) {
        if (is_surface(&frame->draws.items[i], &layout)) {
            check_gaps(frame, &layout, frame->draws.items[i].clip);
        }
        check_ink(frame, &layout, i);
    }
    for (int i = 0; i < frame->hits.count; i++) {
        const Hit *hit = &frame->hits.items[i];
        if (hit->kind == HIT_SCROLL) {
            check_gaps(frame, &layout, hit->rect);
        } else if (is_whole_button(hit)) {
            check_button(frame, &layout, hit);
        }
    }
    if (f->scene.shows_board) {
        check_margins(frame, &layout);
    }
}

// These stay as they are while they are the chosen one of their kind.
static bool may_be_chosen(CommandId id) {
    return id == COMMAND_SHOW_NODE || id == COMMAND_MOVES || id == COMMAND_LINES ||
           id == COMMAND_REVIEW || id == COMMAND_INSIDE || id == COMMAND_MY_GAMES ||
           id == COMMAND_LIST_FILE || id == COMMAND_SHOW_DATABASE || id == COMMAND_SELECT_ROW;
}

void assert_buttons_answer_the_pointer(Fixture *f) {
    const Frame *frame = ui_frame(f->ui);
    const uint64_t at_rest = look_of(frame);
    bool was_tried[COMMAND_COUNT] = {false};
    bool answers[COMMAND_COUNT] = {false};
    for (int i = 0; i < frame->hits.count; i++) {
        const Hit hit = frame->hits.items[i];
        const bool is_on_the_rail = hit.rect.x == 0;
        if (is_whole_button(&hit) && !answers[hit.action.id] && !is_on_the_rail) {
            send_event(f,
                       (UiEvent){EVENT_MOTION, .x = middle_x(hit.rect), .y = middle_y(hit.rect)});
            answers[hit.action.id] = look_of(frame) != at_rest;
            was_tried[hit.action.id] = true;
        }
    }
    send_event(f, (UiEvent){EVENT_MOTION, .x = -1, .y = -1});
    for (CommandId id = 0; id < COMMAND_COUNT; id++) {
        if (was_tried[id] && !answers[id] && !may_be_chosen(id)) {
            fail_msg("\"%s\" looks the same under the pointer", command_info(id)->label);
        }
    }
}
