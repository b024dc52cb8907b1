#include "commands/rows.h"

bool rescue_allows(Services *services, Document *document, Action action) {
    document_save_now(document);
    if (!document->has_unsaved_changes || document->is_given_up) {
        return true;
    }
    const SaveOptions that_game = {.document = document_serial(document)};
    const bool is_in_view =
        stage_shows_board(&services->stage) && document == stage_document(&services->stage);
    services->is_saving = true;
    services->rescue = (Rescue){document, with_text(action, NULL)};
    prompt_open_without_default(
        services,
        is_in_view ? tr("This game is not saved") : tr("A game on another board is not saved"),
        tr("It could not be written to My games, so its latest moves would be lost."));
    prompt_add(services, tr("Save as"), action_save(COMMAND_SAVE_AS, that_game));
    prompt_add(services, tr("Copy"), action_save(COMMAND_COPY_PGN, that_game));
    prompt_add(services, tr("Discard"), action_text(COMMAND_DISCARD, action.text));
    prompt_add_refusal(services, tr("Cancel"));
    return false;
}

bool rescue_allows_leaving(Services *services, Action action) {
    for (Destination destination = 0; destination < DESTINATION_COUNT; destination++) {
        Document *document = stage_document_at(&services->stage, destination);
        if (document != NULL && !rescue_allows(services, document, action)) {
            return false;
        }
    }
    return true;
}

static bool has_waiting_action(const void *context) {
    const Document *document = ((const Services *)context)->rescue.document;
    return document != NULL && document->has_unsaved_changes;
}

// It has the text of the command that had to wait.
static void discard(void *context, Action action) {
    Services *services = context;
    services->rescue.document->is_given_up = true;
    command_call(services, with_text(services->rescue.action, action.text));
}

// Returns false, having asked, if quitting would undo work that is going on behind the window.
static bool nothing_is_under_way(Services *services) {
    const bool is_importing = services->databases.importing.text[0] != '\0';
    if (!is_importing && !services->databases.is_exporting) {
        return true;
    }
    if (is_importing) {
        prompt_open_without_default(services, tr("Games are still being imported"),
                                    tr("If you quit now, none of them will be added."));
    } else {
        prompt_open_without_default(services, tr("Games are still being exported"),
                                    tr("If you quit now, the file will not be written."));
    }
    prompt_add(services, tr("Stop and quit"), action_confirmed(COMMAND_QUIT));
    prompt_add_refusal(services, is_importing ? tr("Keep importing") : tr("Keep exporting"));
    return false;
}

// It takes the consent to stop that work.
static void quit(void *context, Action action) {
    Services *services = context;
    if (!action.argument.is_confirmed && !nothing_is_under_way(services)) {
        return;
    }
    if (rescue_allows_leaving(services, action)) {
        services->stage.wants_quit = true;
    }
}

const Command RESCUE_COMMANDS[] = {
    {COMMAND_DISCARD, discard, has_waiting_action, .label = N_("Discard"),
     .help = N_("Go on, and lose what is not saved")},
    {COMMAND_QUIT, quit, .label = N_("Quit"), .help = N_("Leave Luft; the game is kept"),
     .group = GROUP_VIEW, .key = CTRL('q'), .name = "quit",
     .flags = IS_A_GLANCE | WORKS_OVER_QUESTION, .takes = TAKES_CONSENT},
    {0}};
