#include "services/archive.h"

#include "base/message.h"
#include "platform/system.h"
#include "services/game_file.h"

#include <inttypes.h>

Archive archive_make(const char *data_folder) {
    return (Archive){.games = path_join(data_folder, "games"),
                     .unfinished = path_join(data_folder, "unfinished"),
                     .deleted = path_join(data_folder, "deleted")};
}

void archive_release(Archive *archive) {
    file_unlock(archive->lock);
    archive->lock = NULL;
    archive->file = (Path){""};
}

bool archive_holds(const Archive *archive, const char *path) {
    return strcmp(path_resolve(path_parent(path).text).text,
                  path_resolve(archive->games.text).text) == 0;
}

// In a folder that cannot be written there is no lock to take, and no saving to guard.
bool archive_adopt(Archive *archive, const char *path) {
    archive_release(archive);
    if (file_lock(path, &archive->lock) == LOCK_BUSY) {
        return false;
    }
    archive->file = path_from(path);
    return true;
}

static bool name_new_file(Archive *archive, const char *stamp, Error *error) {
    if (!folder_create(archive->games.text, error)) {
        return false;
    }
    for (int copy = 1;; copy++) {
        const Path path = path_join(archive->games.text, phrase("%s-%03d.pgn", stamp, copy).text);
        // Checked again under the lock, since another window may have finished in between.
        if (!file_info(path.text).exists && archive_adopt(archive, path.text) &&
            !file_info(path.text).exists) {
            return true;
        }
    }
}

static bool mark(const Path *marker, Error *error) {
    if (file_info(marker->text).exists) {
        return true;
    }
    FILE *file = folder_create(path_parent(marker->text).text, error)
                     ? file_open(marker->text, "wb", error)
                     : NULL;
    return file != NULL && fclose(file) == 0;
}

Phrase archive_origin(const PgnPlace *place) {
    return phrase("-%016" PRIx64, place->hash);
}

bool archive_current_origin(const Archive *archive, uint64_t *hash) {
    enum { STAMP_LENGTH = sizeof "2026-01-02-100000-" - 1, HASH_DIGITS = 16, HEXADECIMAL = 16 };
    const char *name = path_name(archive->file.text);
    if (strlen(name) <= STAMP_LENGTH) {
        return false;
    }
    char *end = NULL;
    *hash = strtoull(name + STAMP_LENGTH, &end, HEXADECIMAL);
    return end == name + STAMP_LENGTH + HASH_DIGITS;
}

// The game of the last marker stays in the archive, but no longer comes back by itself.
static void take_marker(Archive *archive, const Path *marker) {
    const Path last_game = path_join(archive->games.text, path_name(archive->marker.text));
    FileLock *lock = NULL;
    if (archive->marker.text[0] != '\0' && file_lock(last_game.text, &lock) == LOCK_TAKEN) {
        file_remove(archive->marker.text);
    }
    file_unlock(lock);
    archive->marker = *marker;
}

bool archive_save(Archive *archive, Game *game, bool is_unfinished, const char *stamp,
                  Error *error) {
    if (archive->file.text[0] == '\0' ? !name_new_file(archive, stamp, error)
                                      : !folder_create(archive->games.text, error)) {
        return false;
    }
    const Path marker = path_join(archive->unfinished.text, path_name(archive->file.text));
    game_set_tag(game, "LuftFormat", phrase("%d", GAME_FORMAT_VERSION).text);
    Text text = {0};
    // The marker comes first: one without a game is harmless, a game without one would be
    // overlooked.
    const bool marked = !is_unfinished || mark(&marker, error);
    pgn_write(game, &text);
    const bool saved = game_file_is_readable(text_view(&text), &(Encoding){""}, error) &&
                       file_replace(archive->file.text, text_view(&text), error) && marked;
    text_free(&text);
    if (saved && is_unfinished && strcmp(archive->marker.text, marker.text) != 0) {
        take_marker(archive, &marker);
    } else if (saved && !is_unfinished) {
        file_remove(marker.text);
    }
    return saved;
}

Path archive_find(const Archive *archive, const char *origin) {
    Path found = {""};
    int64_t newest_ns = INT64_MIN;
    NameList names;
    folder_list(archive->games.text, &names, NULL);
    for (int i = 0; i < names.count; i++) {
        if (strstr(names.items[i], origin) == NULL ||
            !str_ends_with_nocase(str_view(names.items[i]), ".pgn")) {
            continue;
        }
        const Path path = path_join(archive->games.text, names.items[i]);
        if (file_info(path.text).modified_ns >= newest_ns) {
            newest_ns = file_info(path.text).modified_ns;
            found = path;
        }
    }
    name_list_free(&names);
    return found;
}

Path archive_deleted_path(const Archive *archive, const char *path) {
    const char *name = path_name(path);
    Path target = path_join(archive->deleted.text, name);
    for (int copy = 2; file_info(target.text).exists; copy++) {
        target = path_join(archive->deleted.text, phrase("%d-%s", copy, name).text);
    }
    return target;
}

bool archive_delete(const Archive *archive, const char *path, Error *error) {
    FileLock *lock = NULL;
    if (file_lock(path, &lock) == LOCK_BUSY) {
        return error_say(error, "That game is open in another window.");
    }
    const char *name = path_name(path);
    const Path target = archive_deleted_path(archive, path);
    const bool moved =
        folder_create(archive->deleted.text, error) && file_rename(path, target.text, error);
    if (moved) {
        file_remove(path_join(archive->unfinished.text, name).text);
    }
    file_unlock(lock);
    return moved;
}

void archive_drop(const Archive *archive, const char *path) {
    FileLock *lock = NULL;
    if (file_lock(path, &lock) == LOCK_TAKEN) {
        file_remove(path);
        file_remove(path_join(archive->unfinished.text, path_name(path)).text);
    }
    file_unlock(lock);
}

// Blanks its name in the list, so that the next call gives the one before it.
static Path take_latest_unfinished(const Archive *archive, NameList *names) {
    Path latest = {""};
    int chosen = -1;
    int64_t latest_ns = INT64_MIN;
    for (int i = 0; i < names->count; i++) {
        const Path path = path_join(archive->games.text, names->items[i]);
        const FileInfo info = file_info(path.text);
        if (names->items[i][0] != '\0' && info.exists && info.modified_ns >= latest_ns) {
            latest = path;
            latest_ns = info.modified_ns;
            chosen = i;
        }
    }
    if (chosen >= 0) {
        names->items[chosen][0] = '\0';
    }
    return latest;
}

bool archive_has_unfinished(const Archive *archive) {
    NameList names;
    folder_list(archive->unfinished.text, &names, NULL);
    const bool any = take_latest_unfinished(archive, &names).text[0] != '\0';
    name_list_free(&names);
    return any;
}

// Luft ends every game with a result, so a file without one has been cut short.
static Game *read_whole_game(const char *path, bool *is_damaged, Error *error) {
    Text text = {0};
    Game *game = NULL;
    if (file_read(path, ARCHIVE_MAX_BYTES, &text, error)) {
        game = game_file_parse(text_view(&text), error);
        if (game != NULL &&
            !str_ends_with_nocase(str_trim(text_view(&text)), result_text(game_result(game)))) {
            error_from_phrase(error, say("its end is missing"));
            game_destroy(game);
            game = NULL;
        }
        *is_damaged = game == NULL;
    }
    text_free(&text);
    return game;
}

Game *archive_read(const char *path, Error *error) {
    return read_whole_game(path, &(bool){false}, error);
}

Game *archive_resume(Archive *archive, Error *problem) {
    NameList names;
    folder_list(archive->unfinished.text, &names, NULL);
    Game *game = NULL;
    for (Path path;
         game == NULL && (path = take_latest_unfinished(archive, &names)).text[0] != '\0';) {
        if (!archive_adopt(archive, path.text)) {
            continue;
        }
        Error cause;
        bool is_damaged = false;
        archive->marker = path_join(archive->unfinished.text, path_name(path.text));
        game = read_whole_game(path.text, &is_damaged, &cause);
        if (game == NULL) {
            Path aside;
            const bool moved = is_damaged && file_set_aside(path.text, &aside, NULL);
            error_from_phrase(
                problem, say("Your last game could not be read ({cause}). It is kept as {file}.",
                             part_error("cause", &cause),
                             part_text("file", moved ? aside.text : path.text)));
            if (moved) {
                file_remove(archive->marker.text);
            }
            archive->marker = (Path){""};
            archive_release(archive);
        }
    }
    name_list_free(&names);
    return game;
}
