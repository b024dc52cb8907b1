// Keeps the outline up to date, and the view at the right place in it.
#include "base/catalogue.h"
#include "outline.h"
#include "rules/player_notation.h"

// All that the outline and its layout depend on, apart from the folds.
typedef struct {
    uint64_t revision;
    const Review *review;
    int judged;
    int last_ply;
    bool shows_notes;
    bool shows_result;
    bool is_dense;
    bool is_compact;
    int width;
    float scale;
    const Catalogue *catalogue;
    NotationStyle notation;
} Basis;

// What was last scrolled into view, and in which list.
typedef struct {
    NodeId node;
    int height;
    const Scroll *scroll;
} Followed;

struct MoveListState {
    Outline outline;
    uint64_t serial;
    Basis basis;
    bool is_current; // False once a fold has changed.
    Followed followed;
};

MoveListState *move_list_create(void) {
    return memory_zeroed(1, sizeof(MoveListState));
}

void move_list_destroy(MoveListState *state) {
    outline_free(&state->outline);
    free(state);
}

static Basis basis_of(const FlowContext *context) {
    const MoveListInput *input = context->input;
    return (Basis){.revision = game_revision(input->game),
                   .review = input->review,
                   .judged = input->review != NULL ? review_judged_count(input->review) : 0,
                   .last_ply = outline_last_ply(input),
                   .shows_notes = input->shows_notes,
                   .shows_result = input->shows_result,
                   .is_dense = input->is_dense,
                   .is_compact = context->canvas->is_compact,
                   .width = context->width,
                   .scale = context->canvas->scale,
                   .catalogue = catalogue_in_use(),
                   .notation = notation_in_use()};
}

static bool basis_equals(const Basis *a, const Basis *b) {
    return a->revision == b->revision && a->review == b->review && a->judged == b->judged &&
           a->last_ply == b->last_ply && a->shows_notes == b->shows_notes &&
           a->shows_result == b->shows_result && a->is_dense == b->is_dense &&
           a->is_compact == b->is_compact && a->width == b->width && a->scale == b->scale &&
           a->catalogue == b->catalogue && a->notation == b->notation;
}

static int block_bottom(const Outline *outline, int index) {
    return outline->blocks.items[index].top + outline->blocks.items[index].height;
}

static int total_height(const Outline *outline) {
    return outline->blocks.count > 0 ? block_bottom(outline, outline->blocks.count - 1) : 0;
}

// The first block that reaches below `y`; the count of blocks if none does.
static int block_at(const Outline *outline, int y) {
    int low = 0;
    int high = outline->blocks.count;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (block_bottom(outline, middle) > y) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

static int block_starting_with(const Outline *outline, const Item *wanted) {
    for (int i = 0; i < outline->blocks.count; i++) {
        const Item *item = &outline->items.items[outline->blocks.items[i].first_item];
        if (item->kind == wanted->kind && item->node == wanted->node &&
            item->slot == wanted->slot) {
            return i;
        }
    }
    return NO_BLOCK;
}

// The block at the top of the view stays where it is, although the heights above it change.
static void rebuild(Outline *outline, const FlowContext *context, Scroll *scroll) {
    const int old_index = block_at(outline, scroll->offset);
    const bool has_anchor = old_index < outline->blocks.count;
    Item anchor = {0};
    int hidden = 0;
    if (has_anchor) {
        anchor = outline->items.items[outline->blocks.items[old_index].first_item];
        hidden = scroll->offset - outline->blocks.items[old_index].top;
    }
    outline_build(outline, context->input);
    flow_guess_heights(outline, context);
    const int index = has_anchor ? block_starting_with(outline, &anchor) : NO_BLOCK;
    if (index != NO_BLOCK) {
        flow_block(outline, context, index);
        scroll->offset = outline->blocks.items[index].top + hidden;
    }
}

// Lays out the blocks in view. One that enters from above grows upwards, so that nothing jumps.
static void lay_out_view(Outline *outline, const FlowContext *context, Scroll *scroll) {
    for (bool is_settled = false; !is_settled;) {
        scroll->content = total_height(outline);
        scroll_clamp(scroll);
        is_settled = true;
        for (int i = block_at(outline, scroll->offset);
             i < outline->blocks.count && is_settled &&
             outline->blocks.items[i].top < scroll->offset + scroll->view.h;
             i++) {
            const int growth = flow_block(outline, context, i);
            if (outline->blocks.items[i].top < scroll->offset) {
                scroll->offset += growth;
            }
            is_settled = growth == 0;
        }
    }
}

// The move on show and as much of its comment as fits, from the top of the list.
static Rect shown_place(const Outline *outline, NodeId shown, int index, int view_height) {
    Rect place = {0};
    int bottom = 0;
    for (int i = index; i < int_min(index + 2, outline->blocks.count); i++) {
        const Block *block = &outline->blocks.items[i];
        for (int k = block->first_span; k < block->end_span; k++) {
            const Span *span = &outline->spans.items[k];
            const Item *item = &outline->items.items[span->item];
            if (item->node == shown && span->kind == SPAN_MOVE) {
                place = (Rect){0, block->top + span->rect.y, span->rect.w, span->rect.h};
            } else if (item->node == shown && span->kind == SPAN_PROSE &&
                       item->slot == SLOT_COMMENT) {
                bottom = block->top + span->rect.y + span->rect.h;
            }
        }
    }
    place.h = int_max(place.h, int_min(bottom - place.y, view_height - place.h));
    return place;
}

static void reveal_shown(Outline *outline, const FlowContext *context, Scroll *scroll) {
    const NodeId shown = context->input->shown;
    const int index = outline->nodes.items[shown].block;
    if (shown == NODE_ROOT) {
        scroll->offset = 0;
    }
    if (index == NO_BLOCK) {
        return;
    }
    // All that can share the view with the move gets its true height first.
    for (int i = int_min(index + 1, outline->blocks.count - 1);
         i >= 0 && block_bottom(outline, i) > outline->blocks.items[index].top - scroll->view.h;
         i--) {
        const int growth = flow_block(outline, context, i);
        if (outline->blocks.items[i].top < scroll->offset) {
            scroll->offset += growth;
        }
    }
    Rect place = shown_place(outline, shown, index, scroll->view.h);
    place.y += scroll->view.y - scroll->offset;
    scroll_reveal(scroll, place);
    // A view of whole rows cuts none of them.
    const bool is_dense = context->input->is_dense;
    const int row = px(context->canvas, is_dense ? MOVE_TEXT_LINE : MOVE_ROW_WITHOUT_NOTES);
    if ((is_dense || !context->input->shows_notes) && scroll->view.h % row == 0) {
        scroll->offset = (scroll->offset + row / 2) / row * row;
    }
}

static void update(MoveListState *state, const FlowContext *context, Scroll *scroll) {
    const MoveListInput *input = context->input;
    Outline *outline = &state->outline;
    if (input->serial != state->serial) {
        outline_free(outline);
        *state = (MoveListState){.serial = input->serial};
    }
    const Basis basis = basis_of(context);
    bool must_follow = state->followed.node != input->shown || state->followed.scroll != scroll ||
                       state->followed.height != scroll->view.h ||
                       basis.width != state->basis.width;
    if (!state->is_current || !basis_equals(&basis, &state->basis)) {
        outline->shows_taken_back &= basis.last_ply == state->basis.last_ply;
        rebuild(outline, context, scroll);
    }
    if (outline_unfold_to_shown(outline, input)) {
        rebuild(outline, context, scroll);
        must_follow = true;
    }
    if (must_follow) {
        reveal_shown(outline, context, scroll);
    }
    lay_out_view(outline, context, scroll);
    state->basis = basis;
    state->is_current = true;
    state->followed = (Followed){input->shown, scroll->view.h, scroll};
}

void move_list_build(Canvas *canvas, const MoveListInput *input, MoveListState *state,
                     Scroll *scrolls, int index, Rect view) {
    if (!input->is_dense) {
        choices_build(canvas, input, &view);
    }
    view.h = int_max(view.h, 0);
    Scroll *scroll = &scrolls[index];
    scroll->view = view;
    update(state, &(FlowContext){canvas, input, view.w}, scroll);

    const Outline *outline = &state->outline;
    Rect area = scroll_begin(canvas, scrolls, index, view);
    blocks_draw(canvas, outline, input, block_at(outline, scroll->offset),
                take_top_pixels(&area, total_height(outline)));
    scroll_end(canvas, scrolls, &area);
}

static const Item *find_fold(const Outline *outline, NodeId node) {
    for (int i = 0; i < outline->items.count; i++) {
        const Item *item = &outline->items.items[i];
        if (item->node == node &&
            (item->kind == ITEM_FOLD_MOVES || item->kind == ITEM_FOLD_LINES)) {
            return item;
        }
    }
    return NULL;
}

NodeId move_list_toggle(MoveListState *state, const MoveListInput *input, int argument) {
    const Game *game = input->game;
    Outline *outline = &state->outline;
    const Item *fold = find_fold(outline, argument);
    if (input->serial != state->serial || (fold == NULL && argument != FOLD_ARGUMENT_TAKEN_BACK)) {
        return NODE_NONE;
    }
    if (fold != NULL) {
        outline->nodes.items[argument].fold = fold->is_open ? FOLD_CLOSED : FOLD_OPEN;
    } else {
        outline->shows_taken_back = !outline->shows_taken_back;
    }
    state->is_current = false;

    // A trial outline says what is hidden now; the real one still holds the place of the view.
    Outline trial = {.shows_taken_back = outline->shows_taken_back};
    for (int i = 0; i < outline->nodes.count; i++) {
        ARRAY_PUSH(trial.nodes, (NodeView){outline->nodes.items[i].fold, NO_BLOCK});
    }
    outline_build(&trial, input);
    NodeId listed = input->shown;
    while (listed != NODE_ROOT && trial.nodes.items[listed].block == NO_BLOCK) {
        listed = game_node(game, listed)->parent;
    }
    outline_free(&trial);
    return listed != input->shown ? listed : NODE_NONE;
}
