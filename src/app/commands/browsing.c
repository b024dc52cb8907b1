// Stepping through a game changes only what is shown. Annotating changes the tree.
#include "handlers.h"

#include "game/comment.h"
#include "game/glyph.h"

bool has_game(const App *app) {
    return app_mode(app) == MODE_PLAY || app_mode(app) == MODE_ANALYSE;
}

bool shows_a_move(const App *app) {
    return has_game(app) && app->table.shown != NODE_ROOT;
}

bool can_go_back(const App *app) {
    return (app->demo.game != NULL || has_game(app)) && board_node(app) != NODE_ROOT;
}

// In play, the line stops at the present, although undone moves may lie beyond it.
static NodeId next_node(const App *app) {
    const bool at_present = app->demo.game == NULL && app_is_playing(app) &&
                            app->table.shown == game_cursor(app->table.game);
    return at_present ? NODE_NONE : game_node(board_game(app), board_node(app))->first_child;
}

bool can_go_forward(const App *app) {
    return (app->demo.game != NULL || has_game(app)) &&
           (next_node(app) != NODE_NONE ||
            (app_is_playing(app) && app->table.shown != game_cursor(app->table.game)));
}

bool has_variations(const App *app) {
    if (!shows_a_move(app)) {
        return false;
    }
    const GameNode *parent =
        game_node(app->table.game, game_node(app->table.game, app->table.shown)->parent);
    return parent->first_child != parent->last_child;
}

bool can_promote(const App *app) {
    return has_game(app) && !app_is_playing(app) &&
           !game_is_main_line(app->table.game, app->table.shown);
}

bool can_delete(const App *app) {
    return shows_a_move(app) &&
           !(app_is_playing(app) &&
             game_leads_to(app->table.game, app->table.shown, game_cursor(app->table.game)));
}

void run_step(App *app, Action action) {
    const Game *game = board_game(app);
    NodeId node = board_node(app);
    if (action.id == COMMAND_FIRST || action.id == COMMAND_BACK) {
        node = action.id == COMMAND_FIRST ? NODE_ROOT : game_node(game, node)->parent;
    } else if (action.id == COMMAND_FORWARD) {
        node = next_node(app) != NODE_NONE ? next_node(app) : node;
    } else {
        node = app->demo.game == NULL && app_is_playing(app) ? game_cursor(game)
                                                             : game_line_end(game, node);
    }
    if (app->demo.game != NULL) {
        game_set_cursor(app->demo.game, node);
        app->demo.next_step_ms = INT64_MAX;
    } else {
        app->table.shown = node;
    }
    announce(app, narrate(app).body.text, false);
}

void run_variation(App *app, Action action) {
    const Game *game = app->table.game;
    const GameNode *parent = game_node(game, game_node(game, app->table.shown)->parent);
    NodeId previous = parent->last_child;
    for (NodeId id = parent->first_child; id != app->table.shown;
         id = game_node(game, id)->next_sibling) {
        previous = id;
    }
    const NodeId next = game_node(game, app->table.shown)->next_sibling;
    app->table.shown = action.id == COMMAND_PREVIOUS_VARIATION ? previous
                       : next != NODE_NONE                     ? next
                                                               : parent->first_child;
}

void run_show_node(App *app, Action action) {
    if (action.argument >= 0 && action.argument < game_node_count(app->table.game)) {
        app->table.shown = action.argument;
    }
}

// The answer names its node, since the computer may move while the comment is being typed.
void run_comment(App *app, Action action) {
    static const char *const TITLES[SLOT_COUNT] = {
        "Comment on this move", "Comment before the move", "Comment after the variation"};
    Game *game = app->table.game;
    const bool is_named =
        action.argument > 0 && action.argument <= game_node_count(game) * SLOT_COUNT;
    const NodeId node = is_named ? (action.argument - 1) / SLOT_COUNT : app->table.shown;
    const CommentSlot slot =
        is_named ? (CommentSlot)((action.argument - 1) % SLOT_COUNT) : SLOT_COMMENT;
    if (action.text != NULL) {
        comment_set_prose(game_edit_comment(game, node, slot), str_view(action.text));
        return;
    }
    Text prose = {0};
    comment_prose(comment_in_slot(game_node(game, node), slot), &prose);
    prompt_for_text(app, node == NODE_ROOT ? "Comment on the game" : TITLES[slot], "",
                    text_chars(&prose), action_for(COMMAND_COMMENT, comment_argument(node, slot)));
    text_free(&prose);
}

void run_glyph(App *app, Action action) {
    (void)action;
    Text *glyphs = &game_edit_node(app->table.game, app->table.shown)->glyphs;
    glyphs_set_judgement(glyphs, (glyphs_judgement(glyphs) + 1) % (GLYPH_INACCURACY + 1));
}

void run_promote(App *app, Action action) {
    (void)action;
    table_leave_play(app);
    game_promote(app->table.game, app->table.shown);
    table_position_changed(app);
}

void run_delete(App *app, Action action) {
    Table *table = &app->table;
    const GameNode *node = game_node(table->game, table->shown);
    if (action.argument != ARGUMENT_CONFIRMED &&
        (node->first_child != NODE_NONE || node->comment.length > 0 ||
         game_is_main_line(table->game, table->shown))) {
        prompt_open(app, "Delete this move?",
                    "The moves after it, and their comments, go with it.");
        prompt_add(app, "Delete", action_for(COMMAND_DELETE, ARGUMENT_CONFIRMED));
        prompt_add(app, "Keep", action_for(COMMAND_CLOSE, 0));
        return;
    }
    const NodeId parent = node->parent;
    if (!app_is_playing(app)) {
        table_leave_play(app);
    }
    game_delete(table->game, table->shown);
    table->shown = parent;
    if (table->mode == MODE_ANALYSE) {
        table_position_changed(app);
    }
}

// The argument is from + 64 * to + 4096 * colour.
void run_draw_shape(App *app, Action action) {
    const Drawing drawing = {action.argument & 63, action.argument >> 6 & 63,
                             "GRBY"[action.argument >> 12 & 3]};
    comment_toggle_drawing(&game_edit_node(app->table.game, app->table.shown)->comment, drawing);
}
