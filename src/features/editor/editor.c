// The editor covers a board without replacing its game.
#include "features/editor.h"

#include "rules/fen.h"
#include "services/open_game.h"
#include "services/seats.h"

typedef struct {
    Services *services;
    Activity activity;
    bool is_open;
    Destination covers;
    Setup setup;
    Piece brush;
    Game *diagram;
} Editor;

static void describe(const void *context, Board *board) {
    const Editor *editor = context;
    board->kind = editor->diagram != NULL ? ACTIVITY_DIAGRAM : ACTIVITY_EDITOR;
    board->setup = &editor->setup;
    if (editor->diagram != NULL) {
        board->setup_comment = &game_node(editor->diagram, NODE_ROOT)->comment;
    }
}

static Narration status(const void *context) {
    const Editor *editor = context;
    Position position;
    Error error;
    if (position_from_setup(&editor->setup, &position, &error)) {
        return (Narration){say("Ready"),
                           say("Choose a piece, then click squares. Drag a piece to move it."),
                           false};
    }
    if (editor->diagram != NULL) {
        return (Narration){
            say("A diagram"),
            message_join(error_phrase(&error), say("So no moves can be played here.")), false};
    }
    return (Narration){say("Not possible yet"), error_phrase(&error), true};
}

static void drop_diagram(Editor *editor) {
    game_destroy(editor->diagram);
    editor->diagram = NULL;
}

static void on_close(void *context) {
    Editor *editor = context;
    drop_diagram(editor);
    editor->is_open = false;
}

static void uncover(Editor *editor) {
    if (editor->is_open) {
        stage_set_cover(&editor->services->stage, editor->covers, NULL);
    }
}

static bool escape(void *context) {
    uncover(context);
    return true;
}

static const ActivityMethods METHODS = {
    .board = describe, .status = status, .close = on_close, .escape = escape};

static void *create(Services *services) {
    Editor *editor = memory_zeroed(1, sizeof *editor);
    const Position start = position_start();
    editor->services = services;
    editor->activity =
        (Activity){.methods = &METHODS,
                   .context = editor,
                   .keeper = keeper_create(game_create(&start), services_serial(services))};
    return editor;
}

static void destroy(void *context) {
    Editor *editor = context;
    drop_diagram(editor);
    keeper_destroy(editor->activity.keeper);
    free(editor);
}

static void cover(Editor *editor, Destination destination, Setup setup, Color bottom) {
    Stage *stage = &editor->services->stage;
    uncover(editor);
    editor->is_open = true;
    editor->covers = destination;
    editor->setup = setup;
    editor->brush = piece_make(WHITE, PAWN);
    editor->activity.bottom = bottom;
    stage_set_cover(stage, destination, &editor->activity);
    stage_go(stage, destination);
    stage_show_tab(stage, TAB_MOVES);
}

static bool is_in_view(const void *context) {
    const Editor *editor = context;
    return editor->services->stage.in_view == &editor->activity;
}

static bool is_editing(const void *context) {
    return is_in_view(context) && ((const Editor *)context)->diagram == NULL;
}

static bool is_valid(const void *context) {
    Position position;
    return is_in_view(context) &&
           position_from_setup(&((const Editor *)context)->setup, &position, NULL);
}

// From a board that keeps no game, it opens in Analyse.
static void edit(void *context, Action action) {
    (void)action;
    Editor *editor = context;
    Stage *stage = &editor->services->stage;
    const Board board = stage_board(stage);
    if (is_in_view(editor)) {
        drop_diagram(editor);
        stage_show_tab(stage, TAB_MOVES);
        return;
    }
    cover(editor, stage_document(stage) != NULL ? stage->last_board : DESTINATION_ANALYSE,
          setup_from_position(board_position(&board)), board.bottom);
}

static void show_diagram(void *context, Action action) {
    Editor *editor = context;
    Game *diagram = action.argument.game->game;
    Setup setup = setup_empty();
    fen_parse_setup(str_view(game_tag(diagram, "FEN")), false, &setup, NULL);
    cover(editor, DESTINATION_ANALYSE, setup, side_at_bottom(diagram, &editor->services->settings));
    editor->diagram = diagram;
}

static void paste(void *context, Action action) {
    Editor *editor = context;
    drop_diagram(editor);
    editor->setup = setup_from_position(action.argument.position);
}

static void choose_brush(void *context, Action action) {
    ((Editor *)context)->brush = action.argument.index;
}

// A side has one king, so a second takes the place of the first.
static void put(Setup *setup, Square square, Piece piece) {
    if (piece_type(piece) == KING) {
        FOR_EACH_SQUARE (other, setup_pieces(setup, piece)) {
            setup->board[other] = PIECE_NONE;
        }
    }
    setup->board[square] = (uint8_t)piece;
    setup->en_passant = SQUARE_NONE;
    setup->halfmove_clock = 0;
}

// One square takes the brush, or loses the same piece; two move a piece.
static void edit_squares(void *context, Action action) {
    Editor *editor = context;
    Setup *setup = &editor->setup;
    const Square from = action.argument.squares.from;
    const Square to = action.argument.squares.to;
    const Piece piece = setup->board[from];
    if (from != to) {
        setup->board[from] = PIECE_NONE;
        put(setup, to, piece);
    } else {
        put(setup, to, piece == editor->brush ? PIECE_NONE : editor->brush);
    }
}

static void rub_out(void *context, Action action) {
    put(&((Editor *)context)->setup, action.argument.index, PIECE_NONE);
}

static void choose_side(void *context, Action action) {
    ((Editor *)context)->setup.side = action.argument.index == BLACK ? BLACK : WHITE;
}

// It takes the rook's square.
static void toggle_castling(void *context, Action action) {
    ((Editor *)context)->setup.castling_rooks ^= bitboard_of(action.argument.index);
}

static void reset(void *context, Action action) {
    const Position start = position_start();
    ((Editor *)context)->setup =
        action.argument.index == RESET_TO_START ? setup_from_position(&start) : setup_empty();
}

static void finish(void *context, Action action) {
    Editor *editor = context;
    Services *services = editor->services;
    Stage *stage = &services->stage;
    Position position;
    position_from_setup(&editor->setup, &position, NULL);
    if (action.argument.index == DONE_TO_ANALYSE) {
        if (open_game(services, request_for_game(game_create(&position)), action)) {
            uncover(editor);
            stage_show_tab(stage, TAB_LINES);
        }
    } else if (rescue_allows(services, stage_document_at(stage, DESTINATION_PLAY), action)) {
        command_call(services, action_position(COMMAND_SET_UP_GAME, &position));
        uncover(editor);
    }
}

static void cancel(void *context, Action action) {
    (void)action;
    uncover(context);
}

static const Command COMMANDS[] = {
    {COMMAND_EDIT, edit, .label = N_("Set up a position"), .help = N_("Place the pieces yourself"),
     .group = GROUP_GAME, .key = CTRL('e'), .flags = SHOWS_BOARD},
    {COMMAND_EDIT_BRUSH, choose_brush, is_editing, .label = N_("Piece"),
     .help = N_("Choose this piece, then click squares"), .takes = TAKES_INDEX},
    {COMMAND_EDIT_SQUARE, edit_squares, is_editing, .label = N_("Place"),
     .help = N_("Place or remove a piece"), .takes = TAKES_SQUARES},
    {COMMAND_EDIT_RUB_OUT, rub_out, is_editing, .label = N_("Rub out"),
     .help = N_("Remove a piece"), .takes = TAKES_INDEX},
    {COMMAND_EDIT_SIDE, choose_side, is_editing, .label = N_("To move"),
     .help = N_("Choose who moves first"), .takes = TAKES_INDEX},
    {COMMAND_EDIT_CASTLING, toggle_castling, is_editing, .label = N_("Castling"),
     .help = N_("Allow or forbid castling with this rook"), .takes = TAKES_INDEX},
    {COMMAND_EDIT_RESET, reset, is_editing, .label = N_("Reset"),
     .help = N_("Replace the whole position"), .takes = TAKES_INDEX},
    {COMMAND_EDIT_DONE, finish, is_valid, .label = N_("Done"), .help = N_("Use this position"),
     .takes = TAKES_INDEX},
    {COMMAND_EDIT_CANCEL, cancel, is_in_view, .label = N_("Cancel"),
     .help = N_("Go back to the game")},
    {COMMAND_SHOW_DIAGRAM, show_diagram, .takes = TAKES_GAME},
    {COMMAND_PASTE_INTO_EDITOR, paste, is_in_view, .takes = TAKES_POSITION},
    {0}};

const Feature EDITOR_FEATURE = {.create = create, .destroy = destroy, .commands = {COMMANDS}};

EditorView editor_view(const void *context) {
    const Editor *editor = context;
    return (EditorView){&editor->setup, editor->brush, editor->diagram};
}
