// Draws the spans that are in view, and makes them clickable.
#include "outline.h"

enum { MOVE_CORNER = 6, HOVER_ALPHA = 130, GUIDE_GAP = 4, SIGN_RADIUS = 4 };

typedef struct {
    Canvas *canvas;
    const Outline *outline;
    const MoveListInput *input;
    const Block *block;
    int last_comment; // The item of the last line of prose.
    Rect focused_lines;
    Action focused_action;
} Painter;

static void draw_span_text(const Painter *painter, const Span *span, Rect rect, Rgba color) {
    const StrView text = {text_chars(&painter->outline->text) + span->text_start,
                          span->text_length};
    if (text.length > 0) {
        draw_text_in(painter->canvas, rect,
                     font_of(painter->canvas, flow_style(painter->block, span->kind)), color,
                     painter->block->kind == BLOCK_RESULT ? ALIGN_CENTRE : ALIGN_LEFT, text);
    }
}

static Rect inside_padding(const Painter *painter, Rect rect) {
    return rect_inset(rect, px(painter->canvas, MOVE_PADDING), 0);
}

static void draw_move(const Painter *painter, const Span *span, NodeId id, Rect rect) {
    Canvas *canvas = painter->canvas;
    const Theme *theme = &canvas->theme;
    const bool is_shown = id == painter->input->shown;
    const bool is_hovered = add_hit(canvas, HIT_BUTTON, action_show(id), rect, false);
    if (is_shown || is_hovered) {
        draw_fill(canvas, rect, px(canvas, MOVE_CORNER),
                  with_alpha(theme->has_borders ? theme->hover : theme->line,
                             is_shown ? 255 : HOVER_ALPHA));
    }
    if (is_shown && theme->has_borders) {
        draw_outline(canvas, rect, px(canvas, MOVE_CORNER), hairline(canvas), theme->text);
    }
    const int padding = painter->block->kind == BLOCK_COLUMNS ? CELL_PADDING : MOVE_PADDING;
    draw_span_text(painter, span, rect_inset(rect, px(canvas, padding), 0),
                   move_color(theme, painter->input, id, painter->block->depth == 0));
}

// A comment's first line in view takes the focus for all of it.
static void draw_prose(Painter *painter, const Span *span, const Item *item, Rect rect) {
    Canvas *canvas = painter->canvas;
    const Action action = action_comment(item->node, item->slot);
    const HitKey key = {HIT_BUTTON, action};
    add_hit(canvas, HIT_BUTTON, action, rect, span->item != painter->last_comment);
    painter->last_comment = span->item;
    if (hit_key_equals(canvas->focused, key)) {
        painter->focused_lines = rect_union(painter->focused_lines, rect);
        painter->focused_action = action;
    }
    draw_span_text(painter, span, inside_padding(painter, rect),
                   hit_key_equals(canvas->hovered, key) ? canvas->theme.text : canvas->theme.dim);
}

// A triangle that points right, or down once the fold is open.
static void draw_fold_sign(Canvas *canvas, Rect rect, bool is_open, Rgba color) {
    static const Point CLOSED[] = {{-0.7F, -1}, {0.9F, 0}, {-0.7F, 1}};
    const float radius = SIGN_RADIUS * canvas->scale;
    Point points[COUNT_OF(CLOSED)];
    for (int i = 0; i < COUNT_OF(CLOSED); i++) {
        const Point corner = is_open ? (Point){CLOSED[i].y, CLOSED[i].x} : CLOSED[i];
        points[i] = (Point){(float)rect.x + (float)rect.w / 2 + corner.x * radius,
                            (float)rect.y + (float)rect.h / 2 + corner.y * radius};
    }
    draw_polygon(canvas, points, COUNT_OF(CLOSED), color);
}

static void draw_fold(const Painter *painter, const Span *span, const Item *item, Rect rect) {
    Canvas *canvas = painter->canvas;
    const Action action = action_at(
        COMMAND_NONE, item->kind == ITEM_FOLD_TAKEN_BACK ? FOLD_ARGUMENT_TAKEN_BACK : item->node);
    const bool is_hovered = add_hit(canvas, HIT_FOLD, action, rect, true);
    const Rgba color = is_hovered ? canvas->theme.text : canvas->theme.dim;
    focus_ring(canvas, inside_padding(painter, rect), HIT_FOLD, action);
    draw_fold_sign(canvas, take_left(canvas, &rect, FOLD_SIGN_WIDTH), item->is_open, color);
    draw_span_text(painter, span, rect, color);
}

static void draw_span(Painter *painter, const Span *span, Rect rect) {
    const Theme *theme = &painter->canvas->theme;
    const Item *item = &painter->outline->items.items[span->item];
    if (span->kind == SPAN_MOVE) {
        draw_move(painter, span, item->node, rect);
    } else if (span->kind == SPAN_PROSE) {
        draw_prose(painter, span, item, rect);
    } else if (span->kind == SPAN_FOLD) {
        draw_fold(painter, span, item, rect);
    } else {
        const bool is_bright = span->kind == SPAN_NUMBER && painter->block->kind == BLOCK_TEXT;
        draw_span_text(painter, span, inside_padding(painter, rect),
                       is_bright ? theme->text : theme->dim);
    }
}

// One line for each level. The innermost has a gap where a variation begins.
static void draw_guides(const Painter *painter, Rect rect) {
    Canvas *canvas = painter->canvas;
    const Block *block = painter->block;
    const FlowContext context = {canvas, painter->input, rect.w};
    const int innermost = flow_indent(&context, block->depth);
    for (int level = 1, indent = 0; indent < innermost; level++) {
        indent = flow_indent(&context, level);
        Rect guide = {rect.x + indent - px(canvas, GAP + 2), rect.y, px(canvas, 2), rect.h};
        if (indent == innermost && block->starts_variation) {
            take_top(canvas, &guide, GUIDE_GAP);
        }
        draw_fill(canvas, rect_intersection(guide, canvas->clip), 0, canvas->theme.line);
    }
}

void blocks_draw(Canvas *canvas, const Outline *outline, const MoveListInput *input, int first,
                 Rect list) {
    Painter painter = {.canvas = canvas, .outline = outline, .input = input, .last_comment = -1};
    const int bottom = canvas->clip.y + canvas->clip.h;
    for (int i = first; i < outline->blocks.count && list.y + outline->blocks.items[i].top < bottom;
         i++) {
        const Block *block = &outline->blocks.items[i];
        painter.block = block;
        draw_guides(&painter, (Rect){list.x, list.y + block->top, list.w, block->height});
        for (int k = block->first_span; k < block->end_span; k++) {
            Rect rect = outline->spans.items[k].rect;
            rect.x += list.x;
            rect.y += list.y + block->top;
            // Half of a result could be read as another.
            const Rect visible = rect_intersection(rect, canvas->clip);
            if (!rect_is_empty(visible) &&
                (block->kind != BLOCK_RESULT || visible.h >= rect.h * 3 / 4)) {
                draw_span(&painter, &outline->spans.items[k], rect);
            }
        }
    }
    if (!rect_is_empty(painter.focused_lines)) {
        focus_ring(canvas, rect_inset(painter.focused_lines, 0, px(canvas, MOVE_PADDING)),
                   HIT_BUTTON, painter.focused_action);
    }
}
