#include "handlers.h"

#include "rules/fen.h"

static void copy(App *app, const char *text, const char *what) {
    if (app->host.copy != NULL) {
        app->host.copy(app->host.context, text);
    }
    app->notice = (Narration){.body = phrase("The %s is copied.", what)};
}

void run_copy_pgn(App *app, Action action) {
    (void)action;
    Text pgn = {0};
    pgn_write(app->table.game, &pgn);
    copy(app, text_chars(&pgn), "game");
    text_free(&pgn);
}

void run_copy_fen(App *app, Action action) {
    (void)action;
    Position position = *board_position(app);
    Error error;
    if (app->is_editing && !position_from_setup(&app->editor.setup, &position, &error)) {
        notify(app, true, "%s", error.message);
    } else {
        copy(app, fen_format_shredder(&position).text, "position");
    }
}

static void paste_position(App *app, StrView text) {
    Position position;
    Error error;
    if (!fen_parse(text, false, &position, &error)) {
        notify(app, true, "%s", error.message);
    } else if (app->is_editing) {
        drop_diagram(&app->editor);
        app->editor.setup = setup_from_position(&position);
    } else if (is_welcome(app)) {
        table_welcome(app, &position);
    } else {
        table_open(app, game_create(&position), NULL, NULL);
    }
}

// Several games become a file, to be listed like any other.
static void paste_games(App *app, StrView text) {
    const Position start = position_start();
    Game *game = game_create(&start);
    Game *second = game_create(&start);
    PgnReader *reader = pgn_reader_from_text(text);
    PgnEntry entry;
    Error error;
    const Path path = host_pasted_file(app->host.data_folder.text);
    if (!pgn_read(reader, game, &entry)) {
        notify(app, true, "What was pasted is neither a game nor a position.");
    } else if (pgn_read(reader, second, &(PgnEntry){0})) {
        if (folder_create(app->host.data_folder.text, &error) &&
            file_replace(path.text, text, &error)) {
            run_open(app, (Action){COMMAND_OPEN, 0, path.text});
        } else {
            notify(app, true, "%s", error.message);
        }
    } else if (entry.is_diagram) {
        show_diagram(app, game);
        game = NULL;
    } else if (!entry.is_good) {
        notify(app, true, "Line %d of what was pasted: %s", entry.error_line, entry.error.message);
    } else {
        table_open(app, game, NULL, NULL);
        game = NULL;
    }
    pgn_reader_destroy(reader);
    game_destroy(game);
    game_destroy(second);
}

void run_paste(App *app, Action action) {
    Text pasted = {0};
    if (action.text == NULL && app->host.paste != NULL) {
        app->host.paste(app->host.context, &pasted);
    }
    const StrView text = str_trim(action.text != NULL ? str_view(action.text) : text_view(&pasted));
    if (text.length == 0) {
        notify(app, true,
               "There is nothing to paste. Very large texts do not come through the clipboard: "
               "open them as a file.");
    } else if (fen_is_likely(text)) {
        paste_position(app, text);
    } else {
        paste_games(app, text);
    }
    text_free(&pasted);
}
