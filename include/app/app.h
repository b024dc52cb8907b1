// The whole application, without a window: driven by actions and the time. Main thread only.
#pragma once
#include "app/scene.h"
#include "base/arguments.h"

typedef struct App App;

// Reads the settings. Follow it with app_launch().
App *app_create(const Host *host, int64_t now_ms);

// Saves, and stops every thread.
void app_destroy(App *app);

// The command line's words; any may be NULL.
typedef struct {
    const char *file;
    const char *fen;
    const char *play;
    const char *level;
    const char *clock;
    const char *encoding; // Of the file.
} Launch;

// Returns an exit status, and says what is wrong unless that is EXIT_DONE. It touches no file.
int launch_check(const Launch *launch, Error *error);

// `launch` must have passed the check.
void app_launch(App *app, const Launch *launch);

// Call it once the first frame is up. Until then the profile stays closed, unless a command needs
// it.
void app_open_profile(App *app);

// Does nothing, and returns false, if the command is not enabled.
bool app_run(App *app, Action action);
bool app_is_enabled(const App *app, CommandId id);

// Call it before each batch of actions, when woken, and at the deadline (INT64_MAX for none).
void app_update(App *app, int64_t now_ms);
int64_t app_next_deadline(const App *app);

// Whether an answer that the user is waiting for is still to come.
bool app_is_busy(const App *app);

// Shows a message until the next action.
void app_report(App *app, Phrase problem);
void app_dismiss_notice(App *app);

// Analysis rests while the window cannot be seen.
void app_set_hidden(App *app, bool is_hidden);
void app_scene(const App *app, Scene *out);
void app_views(const App *app, Views *out);

// The row of a command that users can run, or NULL for one that only features do.
const Command *command_info(CommandId id);

// Of the commands with that key, the first that is enabled; otherwise COMMAND_NONE.
CommandId command_for_key(const bool enabled[COMMAND_COUNT], Key key);
CommandId command_named(StrView name);
