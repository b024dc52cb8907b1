#include "features/progress.h"

#include "services/preferences.h"

typedef struct {
    Services *services;
    ProgressView view;
    bool is_read;
    uint64_t revision; // Of the profile, when it was.
} Progress;

static void *create(Services *services) {
    Progress *progress = memory_zeroed(1, sizeof *progress);
    progress->services = services;
    return progress;
}

static void destroy(void *context) {
    ARRAY_FREE(((Progress *)context)->view.games);
    free(context);
}

static void settle(void *context) {
    Progress *progress = context;
    Profile *profile = progress->services->profile;
    if (progress->services->stage.destination != DESTINATION_PROGRESS ||
        (progress->is_read && progress->revision == profile_revision(profile))) {
        return;
    }
    progress->is_read = true;
    progress->revision = profile_revision(profile);
    ARRAY_FREE(progress->view.games);
    progress->view.games = profile_games(profile);
    progress->view.habits = profile_habits(profile);
}

static void go_to_progress(void *context, Action action) {
    (void)action;
    stage_go(&((Progress *)context)->services->stage, DESTINATION_PROGRESS);
}

static bool has_games(const void *context) {
    return ((const Progress *)context)->services->standing.counts.reviewed_games > 0;
}

static void forget(void *context, Action action) {
    Services *services = ((Progress *)context)->services;
    if (action.argument.index == FORGET_ASK) {
        prompt_open_without_default(
            services, tr("Forget which games?"),
            tr("Their exercises and your progress on them go too, and Luft asks again which name "
               "in files is yours. The games themselves are not deleted."));
        prompt_add(services, tr("From files"), action_at(COMMAND_FORGET, FORGET_IMPORTED));
        prompt_add(services, tr("All"), action_at(COMMAND_FORGET, FORGET_ALL));
        prompt_add_refusal(services, tr("Cancel"));
        return;
    }
    const bool only_imported = action.argument.index == FORGET_IMPORTED;
    profile_clear_queue(services->profile, only_imported);
    profile_forget(services->profile, only_imported);
    Settings *settings = settings_begin(services);
    settings->values[SETTING_ASKED_NAME] = 0;
    settings->texts[TEXT_PLAYER_NAME] = (Path){""};
    settings_commit(services);
}

static const Command COMMANDS[] = {
    {COMMAND_PROGRESS, go_to_progress, .label = N_("Progress"),
     .help = N_("See which habits cost you most in your games"), .group = GROUP_GO,
     .key = CTRL('6'), .other_key = CTRL('h')},
    {COMMAND_FORGET, forget, has_games, .label = N_("Forget games"),
     .help = N_("Take games, and their exercises, out of your progress"), .takes = TAKES_INDEX},
    {0}};

const Feature PROGRESS_FEATURE = {
    .create = create, .destroy = destroy, .commands = {COMMANDS}, .settle = settle};

const ProgressView *progress_view(const void *context) {
    return &((const Progress *)context)->view;
}
