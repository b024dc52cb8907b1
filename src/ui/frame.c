#include "ui/frame.h"

#include "base/number.h"
#include "base/random.h"

Rect rect_intersection(Rect a, Rect b) {
    const int x = int_max(a.x, b.x);
    const int y = int_max(a.y, b.y);
    return (Rect){x, y, int_max(int_min(a.x + a.w, b.x + b.w) - x, 0),
                  int_max(int_min(a.y + a.h, b.y + b.h) - y, 0)};
}

Rect rect_union(Rect a, Rect b) {
    if (rect_is_empty(a) || rect_is_empty(b)) {
        return rect_is_empty(a) ? b : a;
    }
    const int x = int_min(a.x, b.x);
    const int y = int_min(a.y, b.y);
    return (Rect){x, y, int_max(a.x + a.w, b.x + b.w) - x, int_max(a.y + a.h, b.y + b.h) - y};
}

Rect rect_cell(Rect row, int index, int count, int gap) {
    const int left = (row.w + gap) * index / count;
    return (Rect){row.x + left, row.y, (row.w + gap) * (index + 1) / count - gap - left, row.h};
}

void frame_free(Frame *frame) {
    ARRAY_FREE(frame->draws);
    ARRAY_FREE(frame->hits);
    text_free(&frame->data);
}

void frame_clear(Frame *frame) {
    frame->draws.count = frame->hits.count = 0;
    text_truncate(&frame->data, 0);
}

void frame_copy(Frame *to, const Frame *from) {
    frame_clear(to);
    to->window = from->window;
    to->board = from->board;
    to->largest_icon = from->largest_icon;
    to->bottom = from->bottom;
    to->title = from->title;
    for (int i = 0; i < from->draws.count; i++) {
        ARRAY_PUSH(to->draws, from->draws.items[i]);
    }
    text_append(&to->data, text_view(&from->data));
}

static uint64_t mix(uint64_t hash, int first, int second) {
    return random_next(&(Random){hash ^ ((uint64_t)(uint32_t)first << 32 | (uint32_t)second)});
}

void frame_add(Frame *frame, Draw draw, StrView data) {
    draw.clip = rect_intersection(draw.rect, draw.clip);
    if (rect_is_empty(draw.clip)) {
        return;
    }
    draw.data_start = frame->data.length;
    draw.data_length = data.length;
    text_append(&frame->data, data);
    draw.shape =
        mix(mix(mix(str_hash(data), draw.rect.w, draw.rect.h), draw.radius, draw.thickness),
            (int)draw.icon << 16 | (int)draw.kind << 8 | draw.piece,
            2 * draw.font.size + draw.font.is_bold);
    draw.hash = mix(mix(mix(mix(draw.shape, draw.rect.x, draw.rect.y), draw.clip.x, draw.clip.y),
                        draw.clip.w, draw.clip.h),
                    (int)draw.color, 0);
    ARRAY_PUSH(frame->draws, draw);
}

// Pairs up equal draws in order. Whatever is left without a partner has changed, and that includes
// a draw that has only changed its depth.
Rect frame_difference(const Frame *a, const Frame *b) {
    if (a->window.w != b->window.w || a->window.h != b->window.h) {
        return b->window;
    }
    Rect changed = {0};
    int next = 0;
    for (int i = 0; i < a->draws.count; i++) {
        int partner = next;
        while (partner < b->draws.count && b->draws.items[partner].hash != a->draws.items[i].hash) {
            partner++;
        }
        if (partner == b->draws.count) {
            changed = rect_union(changed, a->draws.items[i].clip);
        } else {
            while (next < partner) {
                changed = rect_union(changed, b->draws.items[next++].clip);
            }
            next++;
        }
    }
    while (next < b->draws.count) {
        changed = rect_union(changed, b->draws.items[next++].clip);
    }
    return changed;
}

const Hit *frame_hit_at(const Frame *frame, int x, int y) {
    for (int i = frame->hits.count - 1; i >= 0; i--) {
        if (rect_contains(rect_intersection(frame->hits.items[i].rect, frame->hits.items[i].clip),
                          x, y)) {
            return &frame->hits.items[i];
        }
    }
    return NULL;
}

Rect frame_square_rect(const Frame *frame, Square square) {
    const Square seen = square ^ (frame->bottom == WHITE ? 56 : 7);
    const int size = frame->board.w / 8;
    return (Rect){frame->board.x + square_file(seen) * size,
                  frame->board.y + square_rank(seen) * size, size, size};
}

Square frame_square_at(const Frame *frame, int x, int y) {
    if (!rect_contains(frame->board, x, y)) {
        return SQUARE_NONE;
    }
    return square_at((x - frame->board.x) * 8 / frame->board.w,
                     (y - frame->board.y) * 8 / frame->board.h) ^
           (frame->bottom == WHITE ? 56 : 7);
}
