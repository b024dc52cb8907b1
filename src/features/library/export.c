// Writing listed games to a PGN file, on a thread. The file appears whole or not at all. The games
// are noted when the user asks, as the list may change while the desktop's dialog is open.
#include "state.h"

#include "base/count_label.h"
#include "services/preferences.h"

typedef struct {
    int file; // Among the job's names, in a folder.
    PgnPlace place;
} ExportedGame;

// While the errand runs, all but `done` belongs to its thread.
struct Exporter {
    Errand errand;
    CommandId command; // The one that has chosen the games; COMMAND_NONE while none are.
    GameFile source;
    bool is_database;
    FoundGames numbers;        // Either of a database,
    ARRAY(ExportedGame) games; // or of PGN.
    NameList names;
    int count;
    atomic_int done;
    int written;
    Path target;
    FileDraft draft;
    Text text;
    bool is_finished;
    Error error;
};

Exporter *exporter_create(void) {
    return memory_zeroed(1, sizeof(Exporter));
}

static void stop(Exporter *exporter) {
    errand_stop(&exporter->errand);
    ARRAY_FREE(exporter->numbers);
    ARRAY_FREE(exporter->games);
    name_list_free(&exporter->names);
    text_free(&exporter->text);
    *exporter = (Exporter){0};
}

void exporter_destroy(Exporter *exporter) {
    stop(exporter);
    free(exporter);
}

static bool is_running(const void *context) {
    return errand_is_running(&((const Library *)context)->exporter->errand);
}

bool export_reads(const Library *library, const char *path) {
    return is_running(library) && strcmp(library->exporter->source.path.text, path) == 0;
}

double export_progress(const Library *library) {
    const Exporter *exporter = library->exporter;
    return is_running(library) ? (double)atomic_load(&exporter->done) / exporter->count : -1;
}

static bool goes_on(const Exporter *exporter) {
    return !atomic_load(&exporter->errand.cancel) && !ferror(exporter->draft.stream);
}

static void write_game(Exporter *exporter, const Game *game) {
    text_truncate(&exporter->text, 0);
    pgn_write(game, &exporter->text);
    fwrite(exporter->text.data, 1, exporter->text.length, exporter->draft.stream);
    exporter->written++;
}

static bool copy_from_database(Exporter *exporter) {
    Collection *database =
        collection_open(exporter->source.path.text, COLLECTION_MUST_BE_FREE, &exporter->error);
    bool is_read = database != NULL;
    for (int i = 0; i < exporter->count && is_read && goes_on(exporter); i++) {
        const GameNumber number = exporter->numbers.items[i].number;
        Game *game = collection_read(database, number, &exporter->error);
        is_read = game != NULL || collection_is_damaged(database, number);
        if (game != NULL) {
            write_game(exporter, game);
        }
        game_destroy(game);
        atomic_store(&exporter->done, i + 1);
    }
    collection_close(database);
    return is_read;
}

static int compare_places(const void *a, const void *b) {
    return ((const ExportedGame *)a)->place.number - ((const ExportedGame *)b)->place.number;
}

static bool read_on_to(Exporter *exporter, PgnReader *reader, const PgnPlace *place, Game *game) {
    PgnEntry entry = {0};
    while (entry.place.number < place->number && goes_on(exporter) &&
           pgn_read(reader, game, &entry)) {
    }
    if (entry.place.hash != place->hash) {
        return error_say(&exporter->error, "{file} has changed. Open it again.",
                         part_text("file", path_name(exporter->source.path.text)));
    }
    if (entry.is_good) {
        write_game(exporter, game);
    }
    return true;
}

// A packed file can only be read from its start, so its games keep its order.
static bool copy_from_pgn(Exporter *exporter) {
    const bool is_folder = exporter->names.count > 0;
    const bool is_packed = !is_folder && game_file_is_packed(exporter->source.path.text);
    ExportedGame *games = exporter->games.items;
    if (is_packed) {
        qsort(games, (size_t)exporter->count, sizeof *games, compare_places);
    }
    const Position start = position_start();
    Game *game = game_create(&start);
    PgnReader *reader = NULL;
    bool is_read = true;
    for (int i = 0; i < exporter->count && is_read && goes_on(exporter); i++) {
        const bool reads_on = reader != NULL && !is_folder &&
                              (is_packed || games[i].place.number == games[i - 1].place.number + 1);
        if (!reads_on) {
            const Path path = is_folder ? path_join(exporter->source.path.text,
                                                    exporter->names.items[games[i].file])
                                        : exporter->source.path;
            pgn_reader_destroy(reader);
            reader = pgn_reader_open(path.text, &exporter->source.encoding, &exporter->error);
        }
        if (!reads_on && reader != NULL) {
            pgn_reader_seek(reader, &games[i].place);
        }
        is_read = reader != NULL && (games[i].place.number == 0 ||
                                     read_on_to(exporter, reader, &games[i].place, game));
        atomic_store(&exporter->done, i + 1);
    }
    pgn_reader_destroy(reader);
    game_destroy(game);
    return is_read;
}

static void work(void *context) {
    Exporter *exporter = context;
    if (!file_draft_begin(&exporter->draft, exporter->target.text, &exporter->error)) {
        return;
    }
    const bool is_read =
        exporter->is_database ? copy_from_database(exporter) : copy_from_pgn(exporter);
    if (is_read && !atomic_load(&exporter->errand.cancel)) {
        exporter->is_finished = file_draft_finish(&exporter->draft, &exporter->error);
    } else {
        file_draft_abandon(&exporter->draft);
    }
}

static void note_places(Exporter *exporter, const GameList *list) {
    for (int i = 0; i < exporter->count; i++) {
        const ListEntry *entry = list_entry(list, exporter->numbers.items[i].number - 1);
        ARRAY_PUSH(exporter->games, (ExportedGame){exporter->names.count, entry->place});
        if (list_state(list).is_folder) {
            ARRAY_PUSH(exporter->names, str_duplicate(list_field(entry, FIELD_FILE)));
        }
    }
}

static void note_games(Library *library, CommandId command) {
    Exporter *exporter = library->exporter;
    const GameList *list = library_list(library);
    stop(exporter);
    exporter->command = command;
    exporter->source = library->search.finder.source;
    exporter->is_database = list == NULL;
    exporter->numbers = listing_games(&library->listing, command == COMMAND_EXPORT_SELECTION);
    exporter->count = exporter->numbers.count;
    if (list != NULL) {
        note_places(exporter, list);
    }
}

static void start(Library *library, const Path *target) {
    Exporter *exporter = library->exporter;
    exporter->target = *target;
    library->services->databases.is_exporting = true;
    errand_start(&exporter->errand, work, exporter, library->services->host.waker);
}

static void report(Library *library) {
    Exporter *exporter = library->exporter;
    Services *services = library->services;
    const int left_out = exporter->count - exporter->written;
    Phrase done = say_plural(
        "Exported {count} game to {file}.", "Exported {count} games to {file}.", exporter->written,
        part_count(exporter->written), part_text("file", path_name(exporter->target.text)));
    if (left_out > 0) {
        done = message_join(done, say_plural("{count} that cannot be read was left out.",
                                             "{count} that cannot be read were left out.", left_out,
                                             part_count(left_out)));
    }
    if (exporter->is_finished) {
        notify(services, done);
        library_reload_file(library, path_resolve(exporter->target.text).text);
    } else if (exporter->error.message[0] != '\0') {
        notify_problem(services,
                       say("Nothing was exported. {cause}", part_error("cause", &exporter->error)));
    }
    services->databases.is_exporting = false;
    stop(exporter);
}

void export_update(Library *library) {
    if (errand_collect(&library->exporter->errand)) {
        report(library);
    }
}

static bool awaits_a_name(const Library *library) {
    return library->exporter->command != COMMAND_NONE && !is_running(library);
}

// Forgets the games when the user has backed out.
void export_settle(Library *library) {
    const Services *services = library->services;
    if (awaits_a_name(library) && !chooser_is_open(services) &&
        !prompt_is_open(&services->prompt)) {
        stop(library->exporter);
    }
}

static bool lists_games_for(const Library *library, CommandId command) {
    const GameList *list = library_list(library);
    return library_shows_rows(library) && !search_is_pending(library) && !writer_is_busy(library) &&
           (list == NULL || !list_state(list).is_loading) &&
           (command == COMMAND_EXPORT || listing_selected_count(&library->listing) > 0);
}

static bool can_be_written(const Exporter *exporter, const Path *target, Error *error) {
    const MessagePart file = part_text("file", path_name(target->text));
    if (database_has_suffix(target->text) || game_file_is_packed(target->text)) {
        return error_say(error, "Games are exported as plain PGN, so {file} cannot hold them.",
                         file);
    }
    return strcmp(path_resolve(target->text).text, exporter->source.path.text) != 0 ||
           error_say(error, "The games come from {file}. Choose another name.", file);
}

// It takes the consent to replace a file.
static void export_games(void *context, Action action) {
    Library *library = context;
    Services *services = library->services;
    if (errand_is_running(&services->chooser.dialog)) {
        notify_problem(services, say("Finish with the open file dialog first."));
        return;
    }
    if (library->exporter->command != action.id ||
        (action.text == NULL && lists_games_for(library, action.id))) {
        note_games(library, action.id);
    }
    if (action.text == NULL) {
        choose_new_file(services, phrase("%s.pgn", tr_in("name of a file", "games")).text, action);
        return;
    }
    const Path target = game_file_with_suffix(action.text);
    Error error;
    if (!can_be_written(library->exporter, &target, &error)) {
        notify_error(services, &error);
    } else if (file_info(target.text).size > 0 && !action.argument.is_confirmed) {
        prompt_open_without_default(
            services, say("{file} exists", part_text("file", path_name(target.text))).text,
            tr("Replace everything in it with these games?"));
        prompt_add(services, tr("Replace"), with_text(action_confirmed(action.id), target.text));
        prompt_add_refusal(services, tr("Cancel"));
    } else {
        settings_change_text(services, TEXT_LAST_FOLDER,
                             path_resolve(path_parent(target.text).text).text);
        start(library, &target);
    }
}

// Once begun, an export goes on wherever the user has gone since.
static bool can_export(const Library *library, CommandId command) {
    return !is_running(library) &&
           (library->exporter->command == command || lists_games_for(library, command));
}

static bool can_export_list(const void *context) {
    return can_export(context, COMMAND_EXPORT);
}

static bool can_export_selection(const void *context) {
    return can_export(context, COMMAND_EXPORT_SELECTION);
}

static void cancel(void *context, Action action) {
    (void)action;
    Exporter *exporter = ((Library *)context)->exporter;
    errand_stop(&exporter->errand);
    exporter->error = (Error){0};
    report(context);
}

const Command EXPORT_COMMANDS[] = {
    {COMMAND_EXPORT, export_games, can_export_list, .label = N_("Export the listed games"),
     .help = N_("Write every game that matches to a PGN file"), .group = GROUP_FILES,
     .takes = TAKES_CONSENT},
    {COMMAND_EXPORT_SELECTION, export_games, can_export_selection,
     .label = N_("Export the selection"), .help = N_("Write the selected games to a PGN file"),
     .group = GROUP_FILES, .takes = TAKES_CONSENT},
    {COMMAND_STOP_EXPORT, cancel, is_running, .label = N_("Cancel"), .help = N_("Stop exporting")},
    {0}};
