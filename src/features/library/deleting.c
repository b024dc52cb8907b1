// Deleting games, and bringing them back.
#include "state.h"

#include "base/count_label.h"

static void release(Deletion *deletion) {
    ARRAY_FREE(deletion->games);
    ARRAY_FREE(deletion->files);
}

void deletions_add(Library *library, Deletion deletion) {
    ARRAY_PUSH(library->deletions, deletion);
    announce(library->services, deletion.note.text, false);
}

void deletions_forget(Library *library, const char *database) {
    int kept = 0;
    for (int i = 0; i < library->deletions.count; i++) {
        Deletion *deletion = &library->deletions.items[i];
        if (database == NULL || strcmp(deletion->database.text, database) == 0) {
            release(deletion);
        } else {
            library->deletions.items[kept++] = *deletion;
        }
    }
    library->deletions.count = kept;
    if (kept == 0) {
        ARRAY_FREE(library->deletions);
    }
}

const Deletion *deletions_latest(const Library *library) {
    for (int i = library->deletions.count - 1; i >= 0; i--) {
        const Deletion *deletion = &library->deletions.items[i];
        if (deletion->files.count > 0 ? library->source == SOURCE_MY_GAMES
                                      : library_lists_database(library, deletion->database.text)) {
            return deletion;
        }
    }
    return NULL;
}

static void clear_its_board(Services *services, const char *path) {
    const Destination board = stage_find_copy(&services->stage, path);
    if (board != DESTINATION_COUNT) {
        // Whatever could not be saved of it goes too.
        stage_document_at(&services->stage, board)->is_given_up = true;
        command_call(services,
                     action_of(board == DESTINATION_PLAY ? COMMAND_NEW : COMMAND_NEW_ANALYSIS));
    }
}

// Their paths, one a line.
static void delete_files(Library *library, StrView paths) {
    Services *services = library->services;
    Deletion deletion = {0};
    Error problem = {0};
    while (paths.length > 0) {
        MovedFile file;
        str_copy(file.from.text, sizeof file.from.text, str_next_field(&paths, '\n'));
        clear_its_board(services, file.from.text);
        file.to = archive_deleted_path(&library->archive, file.from.text);
        if (archive_delete(&library->archive, file.from.text, &problem)) {
            ARRAY_PUSH(deletion.files, file);
        }
    }
    library_reload(library);
    stage_go(&services->stage, DESTINATION_LIBRARY);
    if (deletion.files.count > 0) {
        deletion.note = say_plural("{count} game was deleted.", "{count} games were deleted.",
                                   deletion.files.count, part_count(deletion.files.count));
        deletions_add(library, deletion);
    }
    if (problem.message[0] != '\0') {
        notify_error(services, &problem);
    }
}

static void ask_about_one(Library *library, int index) {
    const Path path = list_path_of(library->mine, index);
    const ListEntry *entry = list_entry(library->mine, index);
    const Phrase title = list_title(library->mine, index);
    const bool is_alone = entry->place.number == 0 || game_file_is_whole(path.text, &entry->place);
    prompt_open_without_default(library->services,
                                is_alone ? tr("Delete this game?")
                                         : tr("Delete this file, and every game in it?"),
                                say("{name} goes to the folder of deleted games.",
                                    part_text("name", is_alone ? title.text : path_name(path.text)))
                                    .text);
}

static void ask_about_my_games(Library *library, const FoundGames *games) {
    Services *services = library->services;
    Text paths = {0};
    bool shares_files = false;
    for (int i = 0; i < games->count; i++) {
        const int index = games->items[i].number - 1;
        const Phrase line = phrase("%s\n", list_path_of(library->mine, index).text);
        const bool shares_its_file = list_shares_file(library->mine, index);
        shares_files |= shares_its_file;
        if (!shares_its_file || strstr(text_chars(&paths), line.text) == NULL) {
            text_add(&paths, line.text);
        }
    }
    if (games->count == 1) {
        ask_about_one(library, games->items[0].number - 1);
    } else {
        prompt_open_without_default(
            services,
            say_plural("Delete {count} game?", "Delete {count} games?", games->count,
                       part_count(games->count))
                .text,
            shares_files ? tr("Their files go to the folder of deleted games, with every other "
                              "game that they hold.")
                         : tr("They go to the folder of deleted games."));
    }
    prompt_add(services, tr("Delete"), action_text(COMMAND_DELETE_ENTRY, text_chars(&paths)));
    prompt_add_refusal(services, tr("Keep"));
    text_free(&paths);
}

// It takes a game's index, or else means the selection. The answer to the question about My games
// has their files as its text.
static void delete_entries(void *context, Action action) {
    Library *library = context;
    if (action.text != NULL) {
        delete_files(library, str_view(action.text));
        return;
    }
    const int index = action.argument.index;
    const bool is_mine = library->source == SOURCE_MY_GAMES;
    FoundGames games = {0};
    if (action.kind != TAKES_INDEX) {
        games = listing_games(&library->listing, true);
    } else if (index >= 0 && (!is_mine || index < list_state(library->mine).games)) {
        ARRAY_PUSH(games, (FoundGame){.number = index + 1});
    }
    if (games.count > 0 && !is_mine) {
        writer_delete(library, library->database.text, games);
        return;
    }
    if (games.count > 0) {
        ask_about_my_games(library, &games);
    }
    ARRAY_FREE(games);
}

// Until the last change shows, the selection is of games that may have gone.
static bool can_delete(const void *context) {
    const Library *library = context;
    return library->source == SOURCE_MY_GAMES ||
           (library->source == SOURCE_DATABASE && library_shows_rows(library) &&
            !search_is_pending(library));
}

static void move_back(Library *library, const Deletion *deletion) {
    for (int i = 0; i < deletion->files.count; i++) {
        const MovedFile *file = &deletion->files.items[i];
        Error error;
        if (file_info(file->from.text).exists) {
            notify_problem(library->services,
                           say("Another file has taken its name. It stays in {file}.",
                               part_text("file", file->to.text)));
        } else if (!file_rename(file->to.text, file->from.text, &error)) {
            notify_error(library->services, &error);
        }
    }
    databases_note_change(library->services);
    if (library->source == SOURCE_MY_GAMES) {
        library_reload(library);
    }
}

static void undo(void *context, Action action) {
    (void)action;
    Library *library = context;
    const int index = (int)(deletions_latest(library) - library->deletions.items);
    Deletion deletion = library->deletions.items[index];
    library->deletions.count--;
    memmove(&library->deletions.items[index], &library->deletions.items[index + 1],
            (size_t)(library->deletions.count - index) * sizeof deletion);
    if (deletion.games.count > 0) {
        writer_restore(library, deletion.database.text, deletion.games);
    } else {
        move_back(library, &deletion);
        release(&deletion);
    }
}

static bool can_undo(const void *context) {
    const Library *library = context;
    const Deletion *deletion = deletions_latest(library);
    return library_is_in_view(library) && deletion != NULL && !writer_is_busy(library) &&
           !library_is_importing(library, deletion->database.text);
}

const Command DELETING_COMMANDS[] = {
    {COMMAND_DELETE_ENTRY, delete_entries, can_delete, .label = N_("Delete"),
     .help = N_("Delete the selected games"), .takes = TAKES_INDEX},
    {COMMAND_UNDO_DELETE, undo, can_undo, .label = N_IN("a change, not a move", "Undo"),
     .help = N_("Bring back what was deleted from the Library"), .group = GROUP_FILES,
     .key = CTRL('z'), .flags = CHANGES_THE_GAME},
    {0}};
