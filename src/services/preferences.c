#include "services/preferences.h"

static RecordTally read_settings(StrView text, void *context) {
    Settings scratch = {0};
    Settings *out = context != NULL ? context : &scratch;
    settings_free(out);
    const RecordTally tally = settings_read(text, out);
    settings_free(&scratch);
    return tally;
}

static void refresh(Services *services) {
    record_file_refresh(&services->settings_file, read_settings, &services->settings,
                        &services->narrator.warning);
}

RecordFile settings_file_in(const char *folder) {
    return (RecordFile){
        .path = path_join(folder, "settings.txt"), .kind = "settings", .version = SETTINGS_VERSION};
}

void settings_load(Services *services) {
    services->settings = settings_default();
    services->settings_file = settings_file_in(services->host.config_folder.text);
    refresh(services);
}

Settings *settings_begin(Services *services) {
    record_file_lock(&services->settings_file);
    refresh(services);
    return &services->settings;
}

void settings_commit(Services *services) {
    Text body = {0};
    Error error;
    settings_write(&services->settings, &body);
    if (!record_file_save(&services->settings_file, text_view(&body), &error)) {
        warn(services,
             say("Your settings could not be saved. {cause}", part_text("cause", error.message)));
    }
    text_free(&body);
}

void settings_change(Services *services, SettingId id, int value) {
    settings_begin(services)->values[id] = value;
    settings_commit(services);
}

void settings_change_text(Services *services, TextSettingId id, const char *text) {
    const Path value = path_from(text);
    settings_begin(services)->texts[id] = value;
    settings_commit(services);
}

GameFile user_file(const Services *services, const char *path) {
    const Path resolved = path_resolve(path);
    return (GameFile){resolved, settings_file_encoding(&services->settings, resolved.text)};
}

void remember_encoding(Services *services, const GameFile *file) {
    if (strcmp(user_file(services, file->path.text).encoding.name, file->encoding.name) != 0) {
        settings_set_file_encoding(settings_begin(services), path_resolve(file->path.text).text,
                                   &file->encoding);
        settings_commit(services);
    }
}
