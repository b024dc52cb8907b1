// Comments, marks, arrows and the order of variations. The move keeper can undo each.
#include "rows.h"

#include "game/glyph.h"

static MoveKeeper *keeper_of(const Services *services) {
    return stage_front_document(&services->stage)->keeper;
}

static bool is_live(const Services *services) {
    return activity_board(stage_front(&services->stage)).is_live;
}

// A side line hides the move that these commands would change.
static bool shows_the_game(const void *context) {
    return has_game_in_front(context) && ((const Services *)context)->stage.side_line == NULL;
}

static bool shows_a_move(const void *context) {
    return shows_the_game(context) && keeper_shown(keeper_of(context)) != NODE_ROOT;
}

static bool can_promote(const void *context) {
    return shows_a_move(context) && !is_live(context) &&
           !game_is_main_line(keeper_game(keeper_of(context)), keeper_shown(keeper_of(context)));
}

// Moves that stand in a game being played are taken back, not deleted.
static bool can_delete(const void *context) {
    if (!shows_a_move(context)) {
        return false;
    }
    const Game *game = keeper_game(keeper_of(context));
    return !is_live(context) ||
           !game_leads_to(game, keeper_shown(keeper_of(context)), game_cursor(game));
}

// The answer names its node, since the computer may move while the comment is being typed.
static void comment(void *context, Action action) {
    static const char *const TITLES[SLOT_COUNT] = {N_("Comment on this move"),
                                                   N_("Comment before the move"),
                                                   N_("Comment after the variation")};
    MoveKeeper *keeper = keeper_of(context);
    const Game *game = keeper_game(keeper);
    const NodeId node =
        action.kind == TAKES_COMMENT ? action.argument.comment.node : keeper_shown(keeper);
    const CommentSlot slot = action.argument.comment.slot;
    if (node >= game_node_count(game)) {
        return;
    }
    if (action.text != NULL) {
        keeper_set_comment(keeper, node, slot, str_view(action.text));
        return;
    }
    Text prose = {0};
    comment_prose(comment_in_slot(game_node(game, node), slot), &prose);
    prompt_for_text(context, node == NODE_ROOT ? tr("Comment on the game") : tr(TITLES[slot]), "",
                    text_chars(&prose), action_comment(node, slot));
    text_free(&prose);
}

// It takes a glyph, or 0 for none; without one it gives the next.
static void mark(void *context, Action action) {
    MoveKeeper *keeper = keeper_of(context);
    const int next = glyphs_judgement(&keeper_shown_node(keeper)->glyphs) + 1;
    const int glyph = action.kind == TAKES_INDEX ? action.argument.index : next;
    keeper_set_judgement(keeper, glyph % (GLYPH_INACCURACY + 1));
}

static void show_symbols(void *context, Action action) {
    (void)action;
    Stage *stage = &((Services *)context)->stage;
    stage_show_sheet(stage, stage->sheet == SHEET_SYMBOLS ? SHEET_NONE : SHEET_SYMBOLS);
}

static void toggle_symbol(void *context, Action action) {
    if (action.argument.index > 0 && action.argument.index <= UINT8_MAX) {
        keeper_toggle_glyph(keeper_of(context), action.argument.index);
    }
}

static bool has_symbols(const void *context) {
    return shows_a_move(context) && keeper_shown_node(keeper_of(context))->glyphs.length > 0;
}

static void clear_symbols(void *context, Action action) {
    (void)action;
    keeper_clear_glyphs(keeper_of(context));
}

static void promote(void *context, Action action) {
    (void)action;
    stage_note_rewrite(&((Services *)context)->stage);
    keeper_promote(keeper_of(context));
}

static void delete_move(void *context, Action action) {
    Services *services = context;
    MoveKeeper *keeper = keeper_of(services);
    const GameNode *node = keeper_shown_node(keeper);
    const bool is_much = node->first_child != NODE_NONE || node->comment.length > 0 ||
                         game_is_main_line(keeper_game(keeper), keeper_shown(keeper));
    if (is_much && !action.argument.is_confirmed) {
        prompt_open(services, tr("Delete this move?"),
                    tr("The moves after it, and their comments, go with it. Undo brings them "
                       "back."));
        prompt_add(services, tr("Delete"), action_confirmed(COMMAND_DELETE));
        prompt_add_refusal(services, tr("Keep"));
        return;
    }
    if (!is_live(services)) {
        stage_note_rewrite(&services->stage);
    }
    keeper_delete(keeper);
}

static void draw_shape(void *context, Action action) {
    keeper_toggle_drawing(keeper_of(context), action.argument.drawing);
}

const Command ANNOTATING_COMMANDS[] = {
    {COMMAND_COMMENT, comment, shows_the_game, .label = N_("Comment"),
     .help = N_("Write a comment on this move"), .group = GROUP_MOVES, .key = 'c',
     .name = "comment", .flags = NEEDS_BOARD, .takes = TAKES_COMMENT},
    {COMMAND_GLYPH, mark, shows_a_move, .label = N_("Mark as good or bad"),
     .help = N_("Mark this move with !, ?, !!, ??, !? or ?!, in turn"), .group = GROUP_MOVES,
     .key = '!', .flags = NEEDS_BOARD, .takes = TAKES_INDEX},
    {COMMAND_SYMBOLS, show_symbols, shows_the_game, .label = N_("Symbols"),
     .help = N_("Annotate moves with glyphs such as !, ± and N"), .group = GROUP_MOVES, .key = '$',
     .flags = NEEDS_BOARD},
    {COMMAND_TOGGLE_SYMBOL, toggle_symbol, shows_a_move, .label = N_("Symbol"),
     .help = N_("Put this symbol on the move, or take it off"), .flags = NEEDS_BOARD,
     .takes = TAKES_INDEX},
    {COMMAND_CLEAR_SYMBOLS, clear_symbols, has_symbols, .label = N_("Remove symbols"),
     .help = N_("Take all symbols off this move"), .group = GROUP_MOVES, .flags = NEEDS_BOARD},
    {COMMAND_PROMOTE, promote, can_promote, .label = N_("Move this line up"),
     .help = N_("Put this line in the place of the one that it branches from"),
     .group = GROUP_MOVES, .key = CTRL(KEY_UP), .flags = NEEDS_BOARD},
    {COMMAND_DELETE, delete_move, can_delete, .label = N_("Delete from here"),
     .help = N_("Delete this move and those after it"), .group = GROUP_MOVES, .key = KEY_DELETE,
     .flags = NEEDS_BOARD | CHANGES_THE_GAME, .takes = TAKES_CONSENT},
    {COMMAND_DRAW_SHAPE, draw_shape, shows_the_game, .label = N_("Draw an arrow"),
     .help = N_("Draw an arrow or a circle"), .flags = NEEDS_BOARD, .takes = TAKES_DRAWING},
    {0}};
