// Games and positions, to and from the clipboard.
#include "rows.h"

#include "rules/fen.h"
#include "services/open_game.h"

// The notice is not announced, as the terminal prints the text itself.
static void copy(Services *services, const char *text, Phrase notice) {
    if (services->host.copy != NULL) {
        services->host.copy(services->host.context, text);
    }
    notice_clear(&services->narrator);
    services->narrator.notice = notice;
}

static void copy_game(void *context, Action action) {
    Services *services = context;
    const Document *document = document_for(services, action);
    Text pgn = {0};
    pgn_write(document != NULL ? document_game(document) : stage_board(&services->stage).game,
              &pgn);
    copy(services, text_chars(&pgn), say("The game is copied."));
    text_free(&pgn);
}

static void copy_position(void *context, Action action) {
    (void)action;
    Services *services = context;
    const Board board = stage_board(&services->stage);
    Position position = *board_position(&board);
    Error error;
    if (board.setup != NULL && !position_from_setup(board.setup, &position, &error)) {
        notify_error(services, &error);
    } else {
        copy(services, fen_format_shredder(&position).text, say("The position is copied."));
    }
}

static void paste_position(Services *services, StrView text, Action cause) {
    Position position;
    Error error;
    if (!fen_parse(text, false, &position, &error)) {
        notify_error(services, &error);
        return;
    }
    if (command_call(services, action_position(COMMAND_PASTE_INTO_EDITOR, &position))) {
        return;
    }
    const Stage *stage = &services->stage;
    if (stage_shows_board(stage) && stage_board(stage).kind == ACTIVITY_NEW_GAME) {
        command_call(services, action_position(COMMAND_SET_UP_GAME, &position));
    } else {
        open_game(services, request_for_game(game_create(&position)), cause);
    }
}

// Several games become a file, to be listed like any other.
static void list_games(Services *services, StrView text) {
    const Path path = host_pasted_file(services->host.data_folder.text);
    Error error;
    if (folder_create(services->host.data_folder.text, &error) &&
        file_replace(path.text, text, &error)) {
        command_call(services, action_text(COMMAND_OPEN, path.text));
    } else {
        notify_error(services, &error);
    }
}

// Moves that go on from the board belong there, unless they could as well be a game of their own.
static bool goes_on_from_board(const Services *services, StrView text, bool is_a_game) {
    const Board board = stage_board(&services->stage);
    if (!takes_several_moves(services) || !typed_moves_start_in(board_position(&board), text)) {
        return false;
    }
    if (board.node == NODE_ROOT) {
        return !is_a_game && game_node(board.game, NODE_ROOT)->first_child == NODE_NONE;
    }
    return !is_a_game || char_is_digit(text.data[0]);
}

static void paste_games(Services *services, StrView text, Action cause) {
    const Position start = position_start();
    Game *game = game_create(&start);
    Game *second = game_create(&start);
    PgnReader *reader = pgn_reader_from_text(text);
    PgnEntry entry;
    if (!pgn_read(reader, game, &entry)) {
        notify_problem(services, say("What was pasted is neither a game nor a position."));
    } else if (pgn_read(reader, second, &(PgnEntry){0})) {
        list_games(services, text);
    } else if (entry.is_diagram) {
        open_diagram(services, game);
        game = NULL;
    } else if (goes_on_from_board(services, text, entry.is_good)) {
        command_call(services, with_text(action_staying(COMMAND_TYPE), cause.text));
    } else if (!entry.is_good) {
        notify_problem(services, say("Line {line} of what was pasted: {cause}",
                                     part_number("line", entry.error_line),
                                     part_text("cause", entry.error.message)));
    } else {
        open_game(services, request_for_game(game), cause);
        game = NULL;
    }
    pgn_reader_destroy(reader);
    game_destroy(game);
    game_destroy(second);
}

static void paste(void *context, Action action) {
    Services *services = context;
    Text pasted = {0};
    if (action.text == NULL && services->host.paste != NULL) {
        services->host.paste(services->host.context, &pasted);
        action.text = text_chars(&pasted);
    }
    const StrView text = str_trim(str_view(action.text));
    if (text.length == 0) {
        notify_problem(services, say("There is nothing to paste. Very large texts do not come "
                                     "through the clipboard: open them as a file."));
    } else if (fen_is_likely(text)) {
        paste_position(services, text, action);
    } else {
        paste_games(services, text, action);
    }
    text_free(&pasted);
}

const Command CLIPBOARD_COMMANDS[] = {
    {COMMAND_COPY_PGN, copy_game, .label = N_("Copy game"), .help = N_("Copy the game as PGN"),
     .group = GROUP_FILES, .key = CTRL('c'), .name = "pgn",
     .flags = IS_A_GLANCE | WORKS_OVER_QUESTION, .takes = TAKES_SAVE},
    {COMMAND_COPY_FEN, copy_position, .label = N_("Copy position"),
     .help = N_("Copy the position as FEN"), .group = GROUP_FILES, .key = CTRL(SHIFT('c')),
     .name = "fen", .flags = IS_A_GLANCE | WORKS_OVER_QUESTION},
    {COMMAND_PASTE, paste, .label = N_("Paste"), .help = N_("Paste a game or a position"),
     .group = GROUP_FILES, .key = CTRL('v')},
    {0}};
