// Correcting a move that was entered wrongly, and keeping those after it.
#include "rows.h"

#include "rules/player_notation.h"

static bool can_replace(const void *context) {
    const Stage *stage = &((const Services *)context)->stage;
    return has_game_in_front(context) && stage->side_line == NULL &&
           !activity_board(stage_front(stage)).is_live &&
           keeper_shown(stage_front_document(stage)->keeper) != NODE_ROOT;
}

static Phrase numbered(const Game *game, NodeId node) {
    return line_label(game_position_before(game, node), &(Line){1, {game_node(game, node)->move}},
                      1);
}

// A lone move that was tried beside the game's is taken for its correction.
static NodeId move_to_replace(const MoveKeeper *keeper) {
    const GameNode *shown = keeper_shown_node(keeper);
    return shown->first_child == NODE_NONE
               ? game_node(keeper_game(keeper), shown->parent)->first_child
               : keeper_shown(keeper);
}

static void ask(Services *services, const MoveKeeper *keeper, const char *typed,
                const char *problem) {
    const Game *game = keeper_game(keeper);
    const NodeId old = move_to_replace(keeper);
    const Phrase tried = figurines_to_letters(
        str_view(san_label(game_position_before(game, old), keeper_shown_node(keeper)->move).text));
    if (typed == NULL) {
        typed = old != keeper_shown(keeper) ? tried.text : "";
    }
    prompt_for_text(
        services, say("Replace {move}", part_text("move", numbered(game, old).text)).text,
        message_join(phrase("%s", problem), say("Type the right move. Those after it are kept."))
            .text,
        typed, action_of(COMMAND_REPLACE_MOVE));
}

static void report(Services *services, const MoveKeeper *keeper, NodeId lost) {
    const Game *game = keeper_game(keeper);
    const Phrase done = say("The move is now {move}.",
                            part_text("move", numbered(game, keeper_shown(keeper)).text));
    if (lost == NODE_NONE) {
        notify(services, done);
        return;
    }
    notify_problem(
        services,
        message_join(done,
                     say("{move} is no longer possible, so the old line stays as a variation.",
                         part_text("move", numbered(game, lost).text))));
}

static void replace_move(void *context, Action action) {
    Services *services = context;
    MoveKeeper *keeper = stage_front_document(&services->stage)->keeper;
    const NodeId old = move_to_replace(keeper);
    const Position *before = game_position_before(keeper_game(keeper), old);
    const StrView text = str_trim(str_view(action.text));
    Error error = {0};
    Move move = MOVE_NONE;
    if (text.length == 0 || !typed_move_parse(before, text, &move, &error) || move == MOVE_NULL) {
        ask(services, keeper, action.text, error.message);
    } else if (move != game_node(keeper_game(keeper), old)->move) {
        stage_note_rewrite(&services->stage);
        report(services, keeper, keeper_replace(keeper, old, move));
    }
}

const Command CORRECTING_COMMANDS[] = {
    {COMMAND_REPLACE_MOVE, replace_move, can_replace, .label = N_("Replace this move"),
     .help = N_("Correct a wrong move, and keep those after it"), .group = GROUP_MOVES,
     .key = CTRL('u'), .flags = NEEDS_BOARD | CHANGES_THE_GAME},
    {0}};
