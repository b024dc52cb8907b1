// The move list is made in three steps. The outline puts what is unfolded into blocks of bounded
// size, and measures nothing. A block is laid out into spans when it first comes near the view.
// Each frame then draws the spans that are in view.
#pragma once
#include "move_list.h"

typedef enum {
    ITEM_MOVE,
    ITEM_COMMENT,
    ITEM_FOLD_MOVES, // The rest of a long variation.
    ITEM_FOLD_LINES, // The lines that branch off after a node.
    ITEM_FOLD_TAKEN_BACK,
    ITEM_RESULT
} ItemKind;

typedef struct {
    ItemKind kind;
    NodeId node; // For a fold, the one that the folded moves follow; NODE_ROOT for the whole game.
    CommentSlot slot;
    bool has_number;
    bool is_open;
    int lines; // In a fold of lines.
} Item;

typedef enum { BLOCK_TEXT, BLOCK_COLUMNS, BLOCK_RESULT } BlockKind;

typedef struct {
    BlockKind kind;
    int depth; // 0 on the main line.
    bool starts_variation;
    int first_item;
    int end_item;
    int letters; // Roughly, to guess its height.
    int top;     // Pixels from the top of the list.
    int height;  // A guess until it is laid out.
    bool is_laid_out;
    int first_span;
    int end_span;
} Block;

typedef enum { SPAN_NUMBER, SPAN_MOVE, SPAN_PROSE, SPAN_FOLD, SPAN_REMARK } SpanKind;

// A text on one line.
typedef struct {
    SpanKind kind;
    int item;
    Rect rect; // From the list's left and the block's top.
    size_t text_start;
    size_t text_length;
} Span;

typedef enum { FOLD_BY_DEFAULT, FOLD_OPEN, FOLD_CLOSED } FoldState;

typedef struct {
    FoldState fold; // Of what follows the node.
    int block;      // That lists the move, or NO_BLOCK.
} NodeView;

enum { NO_BLOCK = -1, FOLD_ARGUMENT_TAKEN_BACK = -1 };

typedef struct {
    ARRAY(NodeView) nodes;
    bool shows_taken_back;
    ARRAY(Item) items;
    ARRAY(Block) blocks;
    ARRAY(Span) spans;
    Text text;
} Outline;

// Sizes in units.
enum { MOVE_PADDING = 3, CELL_PADDING = 8, FOLD_SIGN_WIDTH = 16 };

// outline.c
void outline_build(Outline *outline, const MoveListInput *input);
void outline_free(Outline *outline);

// Opens the folds that hide the move on show. Returns whether the outline must be built again.
bool outline_unfold_to_shown(Outline *outline, const MoveListInput *input);

// The main line is listed up to this ply.
int outline_last_ply(const MoveListInput *input);

// flow.c
typedef struct {
    const Canvas *canvas;
    const MoveListInput *input;
    int width;
} FlowContext;

void flow_guess_heights(Outline *outline, const FlowContext *context);

// Makes the block's spans and moves the later blocks. Returns by how much its height changed.
int flow_block(Outline *outline, const FlowContext *context, int index);

// Where the text of that depth starts. From some depth on it stays the same.
int flow_indent(const FlowContext *context, int depth);
Style flow_style(const Block *block, SpanKind kind);

// label.c. The review counts only for moves of the main line.
Phrase move_label(const MoveListInput *input, NodeId id, bool is_main_line);
Rgba move_color(const Theme *theme, const MoveListInput *input, NodeId id, bool is_main_line);

// draw.c. Draws the blocks from `first` to the end of the clip; `list` is where block 0 starts.
void blocks_draw(Canvas *canvas, const Outline *outline, const MoveListInput *input, int first,
                 Rect list);

// choices.c. At a branch, takes the choices for the next move off the bottom of `view`.
void choices_build(Canvas *canvas, const MoveListInput *input, Rect *view);
