#include "services/databases.h"

#include "collection/collection.h"
#include "services/preferences.h"

enum { MOST_RECENT_FILES = 8 };

static const char SUFFIX[] = COLLECTION_SUFFIX;

bool database_has_suffix(const char *path) {
    return str_ends_with_nocase(str_view(path), SUFFIX);
}

Phrase database_name(const char *path) {
    StrView name = str_view(path_name(path));
    if (database_has_suffix(path) && name.length > strlen(SUFFIX)) {
        name.length -= strlen(SUFFIX);
    }
    return phrase("%.*s", STR_ARG(name));
}

static void add_file(Databases *databases, const Path *given, bool is_in_folder, Text *state) {
    const Path path = path_resolve(given->text);
    const FileInfo info = file_info(path.text);
    if (!database_has_suffix(given->text) || !info.exists || info.is_folder) {
        return;
    }
    for (int i = 0; i < databases->files.count; i++) {
        if (strcmp(databases->files.items[i].path.text, path.text) == 0) {
            return;
        }
    }
    ARRAY_PUSH(databases->files, (DatabaseFile){database_name(given->text), path, is_in_folder});
    text_printf(state, "%s %lld %lld\n", path.text, (long long)info.size,
                (long long)info.modified_ns);
}

void databases_refresh(Services *services) {
    Databases *databases = &services->databases;
    const Path folder = databases_folder(services->host.shared_folder.text);
    Text state = {0};
    NameList names;
    databases->files.count = 0;
    folder_list(folder.text, &names, NULL);
    for (int i = 0; i < names.count; i++) {
        const Path path = path_join(folder.text, names.items[i]);
        add_file(databases, &path, true, &state);
    }
    for (StrView rest = text_view(&services->settings.recent_files); rest.length > 0;) {
        Path path;
        str_copy(path.text, sizeof path.text, str_next_field(&rest, '\n'));
        add_file(databases, &path, false, &state);
    }
    const uint64_t fingerprint = str_hash(text_view(&state));
    databases->revision += fingerprint != databases->fingerprint;
    databases->fingerprint = fingerprint;
    name_list_free(&names);
    text_free(&state);
}

void databases_note_change(Services *services) {
    databases_refresh(services);
    services->databases.revision++;
}

void databases_note_move(Services *services, const Path *from, const Path *to) {
    services->databases.last_move.serial++;
    services->databases.last_move.from = *from;
    services->databases.last_move.to = *to;
}

static void change_recent_files(Services *services, const char *path, bool puts_first) {
    if (strpbrk(path, "\r\n") != NULL) {
        return;
    }
    Settings *settings = settings_begin(services);
    Text kept = {0};
    if (puts_first) {
        text_printf(&kept, "%s\n", path);
    }
    StrView rest = text_view(&settings->recent_files);
    for (int count = puts_first; rest.length > 0 && count < MOST_RECENT_FILES;) {
        const StrView line = str_next_field(&rest, '\n');
        if (!str_equals(line, path)) {
            text_printf(&kept, "%.*s\n", STR_ARG(line));
            count++;
        }
    }
    text_free(&settings->recent_files);
    settings->recent_files = kept;
    settings_commit(services);
    databases_refresh(services);
}

void recent_files_add(Services *services, const char *path) {
    change_recent_files(services, path_resolve(path).text, true);
}

void recent_files_remove(Services *services, const char *path) {
    change_recent_files(services, path, false);
}

bool database_is_in_folder(const Services *services, const char *path) {
    const Path folder = databases_folder(services->host.shared_folder.text);
    return strcmp(path_parent(path).text, path_resolve(folder.text).text) == 0;
}

PgnPlace database_place(const Game *game, int number) {
    Text pgn = {0};
    pgn_write(game, &pgn);
    const PgnPlace place = {.number = number, .hash = str_hash(text_view(&pgn))};
    text_free(&pgn);
    return place;
}

OpenRequest request_for_database(Game *game, const char *path, int number, int ply) {
    const PgnPlace place = database_place(game, number);
    return (OpenRequest){.game = game,
                         .from = {.database = path_resolve(path), .place = place, .ply = ply}};
}

int64_t my_games_revision(const char *data_folder) {
    return file_info(archive_make(data_folder).games.text).modified_ns;
}
