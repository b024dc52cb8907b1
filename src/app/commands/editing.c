// The position editor.
#include "handlers.h"

#include "rules/fen.h"

bool is_editing(const App *app) {
    return app->is_editing && app->editor.diagram == NULL;
}

bool is_covered(const App *app) {
    return app->is_editing || is_puzzle(app);
}

bool is_valid_setup(const App *app) {
    Position position;
    return app->is_editing && position_from_setup(&app->editor.setup, &position, NULL);
}

void run_edit(App *app, Action action) {
    (void)action;
    if (!app->is_editing) {
        app->editor =
            (Editor){setup_from_position(board_position(app)), piece_make(WHITE, PAWN), NULL};
        table_make_way(app);
    }
    drop_diagram(&app->editor);
    app->is_editing = true;
    show_page(app, PAGE_GAME);
}

void drop_diagram(Editor *editor) {
    game_destroy(editor->diagram);
    editor->diagram = NULL;
}

void show_diagram(App *app, Game *diagram) {
    table_make_way(app);
    app->editor = (Editor){.brush = piece_make(WHITE, PAWN), .diagram = diagram};
    fen_parse_setup(str_view(game_tag(diagram, "FEN")), false, &app->editor.setup, NULL);
    app->is_editing = true;
    app->view.bottom = bottom_for(diagram, WHITE);
    show_page(app, PAGE_GAME);
}

void run_edit_brush(App *app, Action action) {
    app->editor.brush = action.argument;
}

// The argument is from + 64 * to. One square takes the brush, or loses the same piece; two move a
// piece.
void run_edit_square(App *app, Action action) {
    Setup *setup = &app->editor.setup;
    const Square from = action.argument & 63;
    const Square to = action.argument >> 6 & 63;
    const Piece piece =
        from != to ? setup->board[from]
        : setup->board[to] == app->editor.brush || action.argument >= ARGUMENT_RUB_OUT
            ? PIECE_NONE
            : app->editor.brush;
    if (piece_type(piece) == KING) {
        FOR_EACH_SQUARE (other, setup_pieces(setup, piece)) {
            setup->board[other] = PIECE_NONE;
        }
    }
    setup->board[from] = PIECE_NONE;
    setup->board[to] = (uint8_t)piece;
    setup->en_passant = SQUARE_NONE;
    setup->halfmove_clock = 0;
}

void run_edit_side(App *app, Action action) {
    app->editor.setup.side = action.argument == BLACK ? BLACK : WHITE;
}

// The argument is the rook's square.
void run_edit_castling(App *app, Action action) {
    app->editor.setup.castling_rooks ^= bitboard_of(action.argument);
}

// The argument is 1 for the usual start, 0 for an empty board.
void run_edit_reset(App *app, Action action) {
    const Position start = position_start();
    app->editor.setup = action.argument == 1 ? setup_from_position(&start) : setup_empty();
}

// The argument is 1 to analyse, 0 to play.
void run_edit_done(App *app, Action action) {
    Position position;
    if (!position_from_setup(&app->editor.setup, &position, NULL)) {
        return;
    }
    if (action.argument == 1) {
        table_open(app, game_create(&position), NULL, NULL);
        show_page(app, PAGE_ANALYSIS);
    } else {
        table_welcome(app, &position);
    }
}

void run_leave(App *app, Action action) {
    (void)action;
    uncover_table(app);
    show_page(app, app->table.mode == MODE_WELCOME ? PAGE_GAME : app->view.tab);
}
