// Moves, undo and redo, for whichever activity has the board.
#include "rows.h"

#include "rules/movegen.h"
#include "rules/player_notation.h"

static Board board_of(const void *context) {
    return stage_board(&((const Services *)context)->stage);
}

static Board played_board_of(const void *context) {
    return activity_board(stage_played_on(&((const Services *)context)->stage));
}

static bool can_move(const void *context) {
    return board_of(context).may_move;
}

static bool can_undo(const void *context) {
    return played_board_of(context).can_undo;
}

static bool can_redo(const void *context) {
    return played_board_of(context).can_redo;
}

// On the Review tab, a move is a question.
static void make_move(void *context, Action action) {
    const Activity *activity = stage_played_on(&((Services *)context)->stage);
    if (move_is_legal(keeper_position(activity_keeper(activity)), action.argument.move) &&
        !command_call(context, action_move(COMMAND_WHY_NOT, action.argument.move))) {
        activity->methods->on_move(activity->context, action.argument.move);
    }
}

// Returns false for one word, or for a move in words: these get the answers about one move.
static bool play_several(Services *services, Action action) {
    const Board board = board_of(services);
    const StrView text = str_view(action.text);
    TypedMoves typed = typed_moves_read(board.game, board.node, text);
    const bool is_one_word = typed.fault.end - typed.fault.start == str_trim(text).length;
    const bool is_in_words = text.length < SENTENCE_SIZE &&
                             strcmp(figurines_to_letters(text).text,
                                    move_from_words(board_position(&board), text).text) != 0;
    const bool is_for_here = typed.items.count > 0 || typed.result != RESULT_NONE ||
                             (typed.has_fault && !is_one_word && !is_in_words);
    if (is_for_here) {
        enter_moves(services, &typed, action);
    }
    typed_moves_free(&typed);
    return is_for_here;
}

static void play_typed(Services *services, Action action) {
    const StrView text = str_view(action.text);
    const Board board = board_of(services);
    const Position *position = board_position(&board);
    const Phrase notation = move_from_words(position, text);
    Move move = MOVE_NONE;
    Error error;
    if (board.is_live && board.node != game_cursor(board.game)) {
        keeper_show(activity_keeper(stage_front(&services->stage)), game_cursor(board.game));
        notify_problem(services, say("You were looking at an earlier position. This is the game "
                                     "as it stands; press Enter to play your move here."));
    } else if (!board.may_move) {
        notify_problem(services, say("It is not your move."));
    } else if (typed_move_parse(position, text, &move, &error)) {
        make_move(services, action_move(COMMAND_MOVE, move));
    } else if (takes_several_moves(services) && play_several(services, action)) {
        return;
    } else if (movegen_count(position) == 0) {
        notify_problem(services, say("The game is over."));
    } else if (!typed_move_is_plausible(str_trim(str_view(notation.text)))) {
        notify_problem(services, say("“{text}” is not a move. Try one such as e4, Nf3 or e2e4.",
                                     part_quote("text", str_trim(text))));
    } else {
        notify_error(services, &error);
    }
}

// The window has a field for this beside the board, and takes the key itself when that is on show.
static void type_move(void *context, Action action) {
    if (action.text == NULL) {
        prompt_for_text(context, tr("Type a move"), tr("Such as Nf3, e2e4 or O-O."), "",
                        action_staying(COMMAND_TYPE));
    } else if (str_trim(str_view(action.text)).length > 0) {
        play_typed(context, action);
    }
}

static void undo(void *context, Action action) {
    (void)action;
    const Activity *activity = stage_played_on(&((Services *)context)->stage);
    activity->methods->undo(activity->context);
}

static void redo(void *context, Action action) {
    (void)action;
    const Activity *activity = stage_played_on(&((Services *)context)->stage);
    activity->methods->redo(activity->context);
}

enum { ON_THE_BOARD = NEEDS_BOARD | KEEPS_SIDE_LINE };

const Command MOVING_COMMANDS[] = {
    {COMMAND_MOVE, make_move, can_move, .label = N_("Move"), .help = N_("Play a move"),
     .flags = ON_THE_BOARD, .takes = TAKES_MOVE},
    {COMMAND_TYPE, type_move, .label = N_("Type a move"),
     .help = N_("Type a move, such as Nf3 or e2e4"), .group = GROUP_GAME, .key = KEY_ENTER,
     .flags = ON_THE_BOARD, .takes = TAKES_STAY},
    {COMMAND_UNDO, undo, can_undo, .label = N_("Undo"),
     .help = N_("Take back your last move or change"), .group = GROUP_GAME, .key = CTRL('z'),
     .name = "undo", .flags = ON_THE_BOARD | CHANGES_THE_GAME | WORKS_OVER_QUESTION},
    {COMMAND_REDO, redo, can_redo, .label = N_("Redo"), .help = N_("Bring back what was undone"),
     .group = GROUP_GAME, .key = CTRL('y'), .name = "redo",
     .flags = ON_THE_BOARD | CHANGES_THE_GAME},
    {0}};
