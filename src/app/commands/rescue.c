// When "My games" cannot be written, the game on the table may exist nowhere else.
#include "handlers.h"

static bool replaces_the_game(const App *app, Action action) {
    switch (action.id) {
    case COMMAND_CHESS960:
        return action.text != NULL;
    case COMMAND_PASTE:
        return !app->is_editing;
    case COMMAND_CHOOSE_ENCODING:
        return strcmp(app->encoding_sheet.path.text, app->table.source.path.text) == 0;
    case COMMAND_NEW:
    case COMMAND_REMATCH:
    case COMMAND_PLAY_FROM_HERE:
    case COMMAND_EDIT_DONE:
    case COMMAND_OPEN_ENTRY:
    case COMMAND_OPEN_VERSION:
    case COMMAND_QUIT:
        return true;
    default:
        return false;
    }
}

bool has_unsaved_game(const App *app) {
    return app->table.has_unsaved_changes;
}

bool rescue_intervenes(App *app, Action action) {
    if (!has_unsaved_game(app) || !replaces_the_game(app, action)) {
        return false;
    }
    table_save_for_the_last_time(app);
    if (!has_unsaved_game(app)) {
        return false;
    }
    app->table.postponed = action.id;
    prompt_open_without_default(
        app, "This game is not saved",
        "It could not be written to My games, so its latest moves would be lost.");
    prompt_add(app, "Save as", action_for(COMMAND_SAVE_AS, 0));
    prompt_add(app, "Copy", action_for(COMMAND_COPY_PGN, 0));
    prompt_add(app, "Discard", (Action){COMMAND_DISCARD, action.argument, action.text});
    prompt_add(app, "Cancel", action_for(COMMAND_CLOSE, 0));
    return true;
}

// It has the argument and the text of the command that had to wait.
void run_discard(App *app, Action action) {
    const uint64_t serial = app->table.serial;
    action.id = app->table.postponed;
    app->table.has_unsaved_changes = false;
    if (app_is_enabled(app, action.id)) {
        command_run(app, action);
    }
    // The command may have failed, and left the game where it was.
    if (app->table.serial == serial && action.id != COMMAND_QUIT) {
        app->table.has_unsaved_changes = true;
    }
}
