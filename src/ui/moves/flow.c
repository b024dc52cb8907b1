// Lays one block of the outline out into spans.
#include "outline.h"

#include "base/message.h"
#include "game/comment.h"
#include "rules/notation.h"

enum {
    NUMBER_WIDTH = 40,
    WIDE_INDENT = 22,
    NARROW_INDENT = 8,
    WIDE_LEVELS = 3,
    USUAL_LETTER_WIDTH = 7,
    MOST_SHOWN_BYTES = 20000,
    LONGEST_WORD_BYTES = 200
};

typedef struct {
    Outline *outline;
    const FlowContext *context;
    const Block *block;
    int item;
    int left;
    int reserved; // At the end of this item's last line, for the sign of a fold that follows it.
    int x;
    int y;
} Pen;

int flow_indent(const FlowContext *context, int depth) {
    const int wide = int_min(depth, WIDE_LEVELS);
    const int start = wide * px(context->canvas, WIDE_INDENT);
    const int step = px(context->canvas, NARROW_INDENT);
    const int most_steps = int_max((context->width * 2 / 5 - start) / step, 0);
    return start + int_min(depth - wide, most_steps) * step;
}

Style flow_style(const Block *block, SpanKind kind) {
    if (block->kind == BLOCK_RESULT) {
        return STYLE_STRONG;
    }
    if (block->depth > 0 || (kind != SPAN_MOVE && kind != SPAN_NUMBER)) {
        return STYLE_BODY;
    }
    return kind == SPAN_NUMBER && block->kind == BLOCK_TEXT ? STYLE_STRONG : STYLE_MOVE;
}

static int line_height(const FlowContext *context, const Block *block) {
    const Canvas *canvas = context->canvas;
    if (block->kind == BLOCK_TEXT || context->input->is_dense) {
        return px(canvas, MOVE_TEXT_LINE);
    }
    if (canvas->is_compact) {
        return px(canvas, MOVE_TEXT_LINE + 2);
    }
    return px(canvas, context->input->shows_notes ? ROW_HEIGHT : MOVE_ROW_WITHOUT_NOTES);
}

void flow_guess_heights(Outline *outline, const FlowContext *context) {
    const int letters_per_line =
        int_max(context->width / px(context->canvas, USUAL_LETTER_WIDTH), 1);
    int top = 0;
    for (int i = 0; i < outline->blocks.count; i++) {
        Block *block = &outline->blocks.items[i];
        const int lines = block->kind == BLOCK_TEXT ? 1 + block->letters / letters_per_line : 1;
        block->top = top;
        block->height = lines * line_height(context, block);
        top += block->height;
    }
}

static Font span_font(const Pen *pen, SpanKind kind) {
    return font_of(pen->context->canvas, flow_style(pen->block, kind));
}

static int measure(const Pen *pen, SpanKind kind, StrView text) {
    return text_width(pen->context->canvas, span_font(pen, kind), text);
}

static int padding(const Pen *pen) {
    return 2 * px(pen->context->canvas, MOVE_PADDING);
}

static void add_span(Pen *pen, SpanKind kind, Rect rect, StrView text) {
    Outline *outline = pen->outline;
    ARRAY_PUSH(outline->spans, (Span){kind, pen->item, rect, outline->text.length, text.length});
    text_append(&outline->text, text);
}

static void new_line(Pen *pen) {
    pen->x = pen->left;
    pen->y += line_height(pen->context, pen->block);
}

static void make_room(Pen *pen, int width) {
    if (pen->x > pen->left && pen->x + width + pen->reserved > pen->context->width) {
        new_line(pen);
    }
}

static void put(Pen *pen, SpanKind kind, int width, StrView text) {
    add_span(pen, kind,
             (Rect){pen->x, pen->y, int_min(width, pen->context->width - pen->x),
                    line_height(pen->context, pen->block)},
             text);
    pen->x += width;
}

static void flow_words(Pen *pen, SpanKind kind, StrView rest) {
    const Canvas *canvas = pen->context->canvas;
    while (rest.length > 0) {
        StrView ahead = str_prefix(rest, LONGEST_WORD_BYTES);
        make_room(pen, measure(pen, kind, str_next_word(&ahead)) + padding(pen));
        const int room = int_max(pen->context->width - pen->x - padding(pen) - pen->reserved, 1);
        const StrView line = take_line(canvas, span_font(pen, kind), room, &rest);
        put(pen, kind, measure(pen, kind, line) + padding(pen), line);
        rest = str_trim(rest);
        if (rest.length > 0) {
            new_line(pen);
        }
    }
}

static void flow_comment(Pen *pen, const Item *item) {
    Text prose = {0};
    comment_prose(comment_in_slot(game_node(pen->context->input->game, item->node), item->slot),
                  &prose);
    const StrView shown = str_prefix(text_view(&prose), MOST_SHOWN_BYTES);
    flow_words(pen, SPAN_PROSE, shown);
    if (shown.length < prose.length) {
        flow_words(pen, SPAN_REMARK, str_view(tr("… (the rest is kept, but not shown)")));
    }
    text_free(&prose);
}

// On the main line the number stands apart, in bold; in a variation it is part of the move.
static void flow_move(Pen *pen, const Item *item) {
    const MoveListInput *input = pen->context->input;
    const bool is_main_line = pen->block->depth == 0;
    Phrase number = {0};
    if (item->has_number) {
        number = move_number_format(game_position_before(input->game, item->node));
    }
    const Phrase label = phrase("%s%s", is_main_line ? "" : number.text,
                                move_label(input, item->node, is_main_line).text);
    const int width = measure(pen, SPAN_MOVE, str_view(label.text)) + padding(pen);
    if (is_main_line && item->has_number) {
        const int number_width = measure(pen, SPAN_NUMBER, str_view(number.text)) + padding(pen);
        make_room(pen, number_width + width);
        put(pen, SPAN_NUMBER, number_width, str_view(number.text));
    } else {
        make_room(pen, width);
    }
    put(pen, SPAN_MOVE, width, str_view(label.text));
}

static Phrase fold_label(const Game *game, const Item *item) {
    if (item->kind == ITEM_FOLD_TAKEN_BACK) {
        return say_plural("{count} line taken back", "{count} lines taken back", item->lines);
    }
    if (item->is_open) {
        return (Phrase){0};
    }
    if (item->kind == ITEM_FOLD_LINES) {
        return say_plural("{count} line", "{count} lines", item->lines);
    }
    const int moves =
        game_node(game, game_line_end(game, item->node))->ply - game_node(game, item->node)->ply;
    return say_plural("{count} more move", "{count} more moves", moves);
}

static void flow_fold(Pen *pen, const Item *item) {
    const Phrase label = fold_label(pen->context->input->game, item);
    int width = px(pen->context->canvas, FOLD_SIGN_WIDTH);
    if (label.text[0] != '\0') {
        width += measure(pen, SPAN_FOLD, str_view(label.text)) + padding(pen);
    }
    make_room(pen, width);
    put(pen, SPAN_FOLD, width, str_view(label.text));
}

static void flow_cell(Pen *pen, const Item *item) {
    const Canvas *canvas = pen->context->canvas;
    const MoveListInput *input = pen->context->input;
    const Position *before = game_position_before(input->game, item->node);
    Rect cells = {0, 0, pen->context->width, line_height(pen->context, pen->block)};
    const Rect number = take_left(canvas, &cells, NUMBER_WIDTH);
    if (item->has_number) {
        // A number of four digits reaches into the first cell's padding.
        add_span(pen, SPAN_NUMBER, (Rect){0, 0, number.w + px(canvas, CELL_PADDING), number.h},
                 str_view(phrase("%d%s", before->fullmove, before->side == BLACK ? "…" : "").text));
    }
    add_span(pen, SPAN_MOVE, rect_cell(cells, before->side, 2, px(canvas, GAP)),
             str_view(move_label(input, item->node, true).text));
}

static void flow_item(Pen *pen, const Item *item) {
    if (pen->block->kind == BLOCK_COLUMNS) {
        flow_cell(pen, item);
    } else if (item->kind == ITEM_MOVE) {
        flow_move(pen, item);
    } else if (item->kind == ITEM_COMMENT) {
        flow_comment(pen, item);
    } else if (item->kind == ITEM_RESULT) {
        put(pen, SPAN_REMARK, pen->context->width,
            str_view(result_sign(game_result(pen->context->input->game))));
    } else {
        flow_fold(pen, item);
    }
}

int flow_block(Outline *outline, const FlowContext *context, int index) {
    Block *block = &outline->blocks.items[index];
    if (block->is_laid_out) {
        return 0;
    }
    // The padding hangs out, so that the letters line up with what is above the list.
    const int left = flow_indent(context, block->depth) - px(context->canvas, MOVE_PADDING);
    Pen pen = {.outline = outline, .context = context, .block = block, .left = left, .x = left};
    block->first_span = outline->spans.count;
    for (pen.item = block->first_item; pen.item < block->end_item; pen.item++) {
        const ItemKind next =
            pen.item + 1 < block->end_item ? outline->items.items[pen.item + 1].kind : ITEM_MOVE;
        const bool precedes_fold = next == ITEM_FOLD_LINES || next == ITEM_FOLD_MOVES;
        pen.reserved = precedes_fold ? px(context->canvas, FOLD_SIGN_WIDTH) : 0;
        flow_item(&pen, &outline->items.items[pen.item]);
    }
    block->end_span = outline->spans.count;
    block->is_laid_out = true;

    const int growth = pen.y + line_height(context, block) - block->height;
    block->height += growth;
    for (int i = index + 1; i < outline->blocks.count && growth != 0; i++) {
        outline->blocks.items[i].top += growth;
    }
    return growth;
}
