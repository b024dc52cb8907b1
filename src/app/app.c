// Creates the features, joins their commands, and calls each in turn. It knows no chess.
#include "launch.h"

#include "collection/opening_at.h"
#include "features/share.h"
#include "services/language.h"

// They are created, updated and destroyed in this order: the exercises before the features that
// supply them, the engine's lines and the explorer before Play, which notes that they are on show,
// and last the shared upkeep, which saves what the others have changed.
enum {
    EXERCISES,
    ANALYSIS,
    EXPLORER,
    PLAY,
    REVIEW,
    GUESS,
    EDITOR,
    ENGINES,
    LIBRARY,
    LEARN,
    PUZZLES,
    TRAIN,
    PROGRESS,
    REPERTOIRE,
    SHARE,
    SHARED,
    FEATURE_COUNT
};

static const Feature *const FEATURES[FEATURE_COUNT] = {
    [ANALYSIS] = &ANALYSIS_FEATURE, [PLAY] = &PLAY_FEATURE,
    [PUZZLES] = &PUZZLES_FEATURE,   [REVIEW] = &REVIEW_FEATURE,
    [GUESS] = &GUESS_FEATURE,       [EDITOR] = &EDITOR_FEATURE,
    [ENGINES] = &ENGINES_FEATURE,   [LIBRARY] = &LIBRARY_FEATURE,
    [TRAIN] = &TRAIN_FEATURE,       [PROGRESS] = &PROGRESS_FEATURE,
    [SHARE] = &SHARE_FEATURE,       [EXPLORER] = &EXPLORER_FEATURE,
    [SHARED] = &SHARED_FEATURE,     [EXERCISES] = &EXERCISE_FEATURE,
    [LEARN] = &LEARN_FEATURE,       [REPERTOIRE] = &REPERTOIRE_FEATURE};

struct App {
    Services *services;
    void *contexts[FEATURE_COUNT];
};

App *app_create(const Host *host, int64_t now_ms) {
    App *app = memory_zeroed(1, sizeof *app);
    app->services = services_create(host, now_ms);
    for (int i = 0; i < FEATURE_COUNT; i++) {
        app->contexts[i] = FEATURES[i]->create(app->services);
        for (int list = 0; list < MOST_COMMAND_LISTS && FEATURES[i]->commands[list] != NULL;
             list++) {
            commands_add(&app->services->commands, FEATURES[i]->commands[list], app->contexts[i]);
        }
    }
    return app;
}

void app_destroy(App *app) {
    for (int i = 0; i < FEATURE_COUNT; i++) {
        FEATURES[i]->destroy(app->contexts[i]);
    }
    services_destroy(app->services);
    free(app);
}

static void settle(App *app) {
    if (language_follow(app->services)) {
        for (int i = 0; i < FEATURE_COUNT; i++) {
            if (FEATURES[i]->reword != NULL) {
                FEATURES[i]->reword(app->contexts[i]);
            }
        }
    }
    for (int i = 0; i < FEATURE_COUNT; i++) {
        if (FEATURES[i]->settle != NULL) {
            FEATURES[i]->settle(app->contexts[i]);
        }
    }
    search_queue_schedule(app->services->searches);
}

void app_update(App *app, int64_t now_ms) {
    app->services->now_ms = now_ms;
    for (int i = 0; i < FEATURE_COUNT; i++) {
        if (FEATURES[i]->update != NULL) {
            FEATURES[i]->update(app->contexts[i]);
        }
    }
    // First, so that no report is taken for a position that has just changed.
    settle(app);
    if (search_queue_poll(app->services->searches)) {
        settle(app);
    }
}

void app_launch(App *app, const Launch *launch) {
    launch_apply(app->services, app->contexts[PLAY], launch);
    app_update(app, app->services->now_ms);
}

void app_open_profile(App *app) {
    services_read_standing(app->services);
    settle(app);
}

bool app_run(App *app, Action action) {
    const bool has_run = command_run(app->services, action);
    settle(app);
    return has_run;
}

bool app_is_enabled(const App *app, CommandId id) {
    return command_is_enabled(app->services, id);
}

int64_t app_next_deadline(const App *app) {
    int64_t deadline = INT64_MAX;
    for (int i = 0; i < FEATURE_COUNT; i++) {
        if (FEATURES[i]->deadline != NULL) {
            deadline = int64_min(deadline, FEATURES[i]->deadline(app->contexts[i]));
        }
    }
    return deadline;
}

bool app_is_busy(const App *app) {
    for (int i = 0; i < FEATURE_COUNT; i++) {
        if (FEATURES[i]->is_busy != NULL && FEATURES[i]->is_busy(app->contexts[i])) {
            return true;
        }
    }
    return false;
}

void app_report(App *app, Phrase problem) {
    notify_problem(app->services, problem);
}

void app_dismiss_notice(App *app) {
    notice_clear(&app->services->narrator);
}

void app_set_hidden(App *app, bool is_hidden) {
    app->services->stage.is_hidden = is_hidden;
    settle(app);
}

static Phrase origin_of(const Document *document) {
    if (document == NULL || game_file_has_packed_name(document->source.path.text)) {
        return (Phrase){0};
    }
    return document->database.text[0] != '\0' ? database_name(document->database.text)
                                              : phrase("%s", path_name(document->source.path.text));
}

static ListedGame listed_game(const Services *services) {
    const Stage *stage = &services->stage;
    const Board owned = activity_board(stage->rooms[stage->last_board].owner);
    const Document *document = stage_document(stage);
    return (ListedGame){.game = owned.game,
                        .shown = owned.node,
                        .serial = owned.serial,
                        .kind = activity_board(stage_front(stage)).kind,
                        .is_live = owned.is_live,
                        .your_sides = sides_of_user(owned.game, &services->settings, owned.is_live),
                        .opening = opening_at(services->openings, owned.game, owned.node),
                        .encoding_is_assumed =
                            document != NULL && document_assumes_encoding(document),
                        .is_from_list = document != NULL && document->is_from_list,
                        .saved_file = document != NULL ? document->archive.file.text : "",
                        .origin = origin_of(document),
                        .is_ahead = document != NULL && document->is_ahead};
}

static const char *warning_of(const Services *services) {
    const Document *document = stage_document(&services->stage);
    if (document != NULL && document->warning.text[0] != '\0') {
        return document->warning.text;
    }
    return services->narrator.warning.message;
}

void app_scene(const App *app, Scene *out) {
    const Services *services = app->services;
    const char *tablebases = services->settings.texts[TEXT_TABLEBASES].text;
    *out = (Scene){
        .now_ms = services->now_ms,
        .stage = &services->stage,
        .tab = stage_tab(&services->stage),
        .shows_board = stage_shows_board(&services->stage),
        .board = stage_board(&services->stage),
        .listed = listed_game(services),
        .status = narrate(services),
        .has_notice = services->narrator.notice.text[0] != '\0',
        .typed_fault = services->narrator.typed_fault,
        .warning = warning_of(services),
        .prompt = prompt_is_open(&services->prompt) ? &services->prompt : NULL,
        .chooser = &services->chooser,
        .settings = &services->settings,
        .tablebases_are_refused =
            tablebases[0] != '\0' && strcmp(tablebases, services->refused_tablebases.text) == 0,
        .host = &services->host,
        .people = &services->people,
        .standing = &services->standing,
        .backlog = &services->backlog,
    };
    out->listed.review = review_view(app->contexts[REVIEW]).review;
    for (CommandId id = 0; id < COMMAND_COUNT; id++) {
        out->enabled[id] = command_is_enabled(services, id);
    }
}

void app_views(const App *app, Views *out) {
    *out = (Views){
        .play = play_view(app->contexts[PLAY]),
        .analysis = analysis_view(app->contexts[ANALYSIS]),
        .explorer = explorer_view(app->contexts[EXPLORER]),
        .review = review_view(app->contexts[REVIEW]),
        .editor = editor_view(app->contexts[EDITOR]),
        .guess = guess_view(app->contexts[GUESS]),
        .engines = engines_view(app->contexts[ENGINES]),
        .library = library_view(app->contexts[LIBRARY]),
        .repertoire = repertoire_view(app->contexts[REPERTOIRE]),
        .exercise = exercise_view(app->contexts[EXERCISES]),
        .learn = learn_view(app->contexts[LEARN]),
        .puzzles = puzzles_view(app->contexts[PUZZLES]),
        .train = train_view(app->contexts[TRAIN]),
        .progress = progress_view(app->contexts[PROGRESS]),
    };
}

typedef bool RowTest(const Command *row, const void *wanted);

// Among the rows that users can run.
static const Command *find_row(RowTest *matches, const void *wanted) {
    for (int i = 0; i < FEATURE_COUNT; i++) {
        for (int list = 0; list < MOST_COMMAND_LISTS && FEATURES[i]->commands[list] != NULL;
             list++) {
            for (const Command *row = FEATURES[i]->commands[list]; row->id != COMMAND_NONE; row++) {
                if (row->label != NULL && matches(row, wanted)) {
                    return row;
                }
            }
        }
    }
    return NULL;
}

static bool has_id(const Command *row, const void *wanted) {
    return row->id == *(const CommandId *)wanted;
}

const Command *command_info(CommandId id) {
    return find_row(has_id, &id);
}

typedef struct {
    const bool *enabled;
    Key key;
} KeyPress;

static bool takes_key(const Command *row, const void *wanted) {
    const KeyPress *press = wanted;
    return press->enabled[row->id] && (row->key == press->key || row->other_key == press->key);
}

CommandId command_for_key(const bool enabled[COMMAND_COUNT], Key key) {
    const Command *row = key != KEY_NONE ? find_row(takes_key, &(KeyPress){enabled, key}) : NULL;
    return row != NULL ? row->id : COMMAND_NONE;
}

static bool has_name(const Command *row, const void *wanted) {
    return row->name != NULL && str_equals_nocase(*(const StrView *)wanted, row->name);
}

CommandId command_named(StrView name) {
    const Command *row = find_row(has_name, &name);
    return row != NULL ? row->id : COMMAND_NONE;
}
