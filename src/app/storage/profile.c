// Keeps the settings and the practice cards in step with their files.
#include "../state.h"

static RecordTally read_settings(StrView text, void *context) {
    Settings scratch = {0};
    Settings *out = context != NULL ? context : &scratch;
    settings_free(out);
    const RecordTally tally = settings_read(text, out);
    settings_free(&scratch);
    return tally;
}

static RecordTally read_practice(StrView text, void *context) {
    Practice scratch = {0};
    Practice *out = context != NULL ? context : &scratch;
    practice_free(out);
    const RecordTally tally = practice_read(text, out);
    practice_free(&scratch);
    return tally;
}

void profile_load(App *app) {
    Storage *storage = &app->storage;
    app->settings = settings_default();
    storage->settings_store =
        (Store){.path = path_join(app->host.config_folder.text, "settings.txt"),
                .kind = "settings",
                .version = SETTINGS_VERSION};
    storage->practice_store = (Store){.path = path_join(app->host.data_folder.text, "practice.txt"),
                                      .kind = "practice",
                                      .version = PRACTICE_VERSION};
    store_refresh(&storage->settings_store, read_settings, &app->settings, &storage->store_warning);
    store_refresh(&storage->practice_store, read_practice, &app->practice, &storage->store_warning);
}

static void commit(App *app, Store *store, Text *body) {
    Error error;
    if (!store_save(store, text_view(body), &error)) {
        error_format(&app->storage.store_warning, "Your %s could not be saved. %s", store->kind,
                     error.message);
    }
    text_free(body);
}

void settings_begin(App *app) {
    store_lock(&app->storage.settings_store);
    store_refresh(&app->storage.settings_store, read_settings, &app->settings,
                  &app->storage.store_warning);
}

void settings_commit(App *app) {
    Text body = {0};
    settings_write(&app->settings, &body);
    commit(app, &app->storage.settings_store, &body);
}

void settings_change(App *app, SettingId id, int value) {
    settings_begin(app);
    app->settings.values[id] = value;
    settings_commit(app);
}

void settings_change_text(App *app, TextSettingId id, const char *text) {
    const Path value = path_from(text);
    settings_begin(app);
    app->settings.texts[id] = value;
    settings_commit(app);
}

GameFile user_file(const App *app, const char *path) {
    const Path resolved = path_resolve(path);
    return (GameFile){resolved, settings_file_encoding(&app->settings, resolved.text)};
}

void remember_encoding(App *app, const GameFile *file) {
    if (strcmp(user_file(app, file->path.text).encoding.name, file->encoding.name) != 0) {
        settings_begin(app);
        settings_set_file_encoding(&app->settings, path_resolve(file->path.text).text,
                                   &file->encoding);
        settings_commit(app);
    }
}

void practice_begin(App *app) {
    store_lock(&app->storage.practice_store);
    store_refresh(&app->storage.practice_store, read_practice, &app->practice,
                  &app->storage.store_warning);
}

void practice_commit(App *app) {
    Text body = {0};
    practice_write(&app->practice, &body);
    commit(app, &app->storage.practice_store, &body);
}
