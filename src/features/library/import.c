// The form that says what is imported where, and what follows from the import.
#include "state.h"

#include "base/count_label.h"
#include "base/number.h"
#include "import_job.h"
#include "services/preferences.h"

// So many of a file's games are listed, unseen, to learn its encoding and whose games it has.
enum { GAMES_LOOKED_AT = 5000 };

typedef ARRAY(GameList *) Samples;

struct Importer {
    ImportForm form;
    Samples samples;  // One for each of the form's files.
    Samples imported; // Those of the last import, for the user's own games to be reviewed.
    bool has_own_games_to_find;
    ImportJob job;
    ImportReport report;
};

Importer *importer_create(void) {
    return memory_zeroed(1, sizeof(Importer));
}

static void free_samples(Samples *samples) {
    for (int i = 0; i < samples->count; i++) {
        list_destroy(samples->items[i]);
    }
    ARRAY_FREE(*samples);
}

void importer_destroy(Importer *importer) {
    import_job_release(&importer->job);
    free_samples(&importer->samples);
    free_samples(&importer->imported);
    ARRAY_FREE(importer->form.files);
    name_list_free(&importer->report.problems);
    free(importer);
}

const ImportForm *import_form(const Library *library) {
    return &library->importer->form;
}

const ImportReport *import_report(const Library *library) {
    return &library->importer->report;
}

static bool is_running(const void *context) {
    return errand_is_running(&((const Library *)context)->importer->job.errand);
}

static bool are_loading(const Samples *samples) {
    for (int i = 0; i < samples->count; i++) {
        if (list_state(samples->items[i]).is_loading) {
            return true;
        }
    }
    return false;
}

bool import_is_busy(const Library *library) {
    const Importer *importer = library->importer;
    return is_running(library) || are_loading(&importer->samples) ||
           are_loading(&importer->imported);
}

StrView import_older_sample(const Library *library) {
    const Samples *samples = &library->importer->samples;
    StrView sample = str_view("");
    for (int i = 0; i < samples->count && sample.length == 0; i++) {
        sample = list_state(samples->items[i]).older_sample;
    }
    return sample;
}

static GameList *take_sample(const Library *library, const char *path) {
    const GameFile file = user_file(library->services, path);
    return list_open_start(path, &file.encoding, GAMES_LOOKED_AT, library->services->host.waker);
}

void import_set_encoding(Library *library, const Encoding *encoding) {
    Importer *importer = library->importer;
    importer->form.encoding = *encoding;
    free_samples(&importer->samples);
    for (int i = 0; i < importer->form.files.count; i++) {
        const Path *path = &importer->form.files.items[i];
        remember_encoding(library->services, &(GameFile){*path, *encoding});
        ARRAY_PUSH(importer->samples, take_sample(library, path->text));
    }
}

void import_queue_own_games(Library *library) {
    const Importer *importer = library->importer;
    for (int i = 0; i < importer->imported.count && !is_running(library); i++) {
        own_games_queue(library->services, importer->imported.items[i]);
    }
}

static Phrase summary_of(const ImportReport *report, bool has_assumed_encoding) {
    Phrase summary = say_plural("Added {count} game to {name}.", "Added {count} games to {name}.",
                                report->added, part_count(report->added),
                                part_text("name", database_name(report->database.text).text));
    if (report->duplicates > 0) {
        summary =
            message_join(summary, say_plural("{count} duplicate was skipped.",
                                             "{count} duplicates were skipped.", report->duplicates,
                                             part_count(report->duplicates)));
    }
    if (report->unreadable > 0) {
        summary =
            message_join(summary, say_plural("{count} game could not be read.",
                                             "{count} games could not be read.", report->unreadable,
                                             part_count(report->unreadable)));
    }
    if (has_assumed_encoding) {
        summary = message_join(summary, say("Text that is not UTF-8 was read as {encoding}.",
                                            part_text("encoding", ENCODING_USUAL)));
    }
    return summary;
}

static void read_progress(Importer *importer) {
    const ImportJob *job = &importer->job;
    ImportReport *report = &importer->report;
    const int permille = atomic_load(&job->progress.permille);
    report->added = atomic_load(&job->progress.added);
    report->duplicates = atomic_load(&job->progress.duplicates);
    report->unreadable = atomic_load(&job->progress.unreadable);
    report->is_indexing = atomic_load(&job->progress.is_indexing);
    report->progress = permille / 1000.0;
    if (!report->is_indexing && permille >= 0) {
        report->progress =
            (int_max(atomic_load(&job->file) - 1, 0) + report->progress) / job->files.count;
    }
}

static void finish(Library *library) {
    Importer *importer = library->importer;
    Services *services = library->services;
    ImportJob *job = &importer->job;
    ImportReport *report = &importer->report;
    const bool is_gone = !file_info(job->database.text).exists;
    services->databases.importing = (Path){""};
    databases_note_change(services);
    if (job->is_done) {
        report->summary = is_gone && job->problem_count == 0
                              ? say("No game was found, so no database was made.")
                              : summary_of(report, job->has_assumed_encoding);
        report->problems = job->problems;
        report->unlisted_problems = job->problem_count - job->problems.count;
        job->problems = (NameList){0};
        deletions_forget(library, job->database.text);
    }
    const bool is_listed = library_lists_database(library, job->database.text);
    importer->has_own_games_to_find = job->is_done;
    if (!job->is_done) {
        free_samples(&importer->imported);
    }
    if (is_listed && is_gone && report->problems.count == 0) {
        library_switch_to_my_games(library);
    }
    if (job->is_done && is_listed && report->problems.count > 0 && library_is_in_view(library)) {
        announce(services, report->summary.text, false);
    } else if (job->is_done) {
        notify(services, report->summary);
    } else if (job->error.message[0] != '\0') {
        notify_problem(services,
                       say("Nothing was imported. {cause}", part_error("cause", &job->error)));
    } else {
        notify(services, say("The import was stopped. Nothing was added."));
    }
    import_job_release(job);
}

void import_update(Library *library) {
    Importer *importer = library->importer;
    for (int i = 0; i < importer->samples.count; i++) {
        list_update(importer->samples.items[i]);
    }
    for (int i = 0; i < importer->imported.count; i++) {
        list_update(importer->imported.items[i]);
    }
    importer->form.has_older_text |= import_older_sample(library).length > 0;
    if (is_running(library)) {
        const bool has_ended = errand_collect(&importer->job.errand);
        read_progress(importer);
        if (has_ended) {
            finish(library);
        }
    }
    if (importer->has_own_games_to_find && !are_loading(&importer->imported)) {
        importer->has_own_games_to_find = false;
        import_queue_own_games(library);
        if (list_state(importer->imported.items[0]).games > 1) {
            own_games_offer(library->services, importer->imported.items[0]);
        }
    }
}

// "twic1500.pgn.gz" suggests "twic1500".
static Phrase name_from(const char *path) {
    StrView name = str_view(path_name(path));
    const StrView stem = str_next_field(&name, '.');
    return stem.length > 0 ? phrase("%.*s", STR_ARG(stem)) : say("Games");
}

static void open_form(Library *library, const char *first_file, bool is_for_the_listed) {
    Importer *importer = library->importer;
    ImportForm *form = &importer->form;
    const bool is_online = library->pane == PANE_ONLINE;
    free_samples(&importer->samples);
    ARRAY_FREE(form->files);
    *form = (ImportForm){.new_name = is_online ? say("Online games") : name_from(first_file),
                         .serial = services_serial(library->services),
                         .encoding = user_file(library->services, first_file).encoding};
    Path namesake;
    if (new_database_path(library, form->new_name.text, &namesake, NULL) &&
        file_info(namesake.text).exists) {
        form->target = path_resolve(namesake.text);
        form->new_name = (Phrase){0};
    }
    if (is_for_the_listed && !is_online && library->source == SOURCE_DATABASE &&
        library->search.problem.message[0] == '\0') {
        form->target = library->database;
    }
    if (library->source == SOURCE_NONE) {
        library_list_my_games(library);
    }
    library->pane = PANE_IMPORT;
}

static void add_file(Library *library, const char *file) {
    Importer *importer = library->importer;
    ImportForm *form = &importer->form;
    const Path path = path_resolve(file);
    for (int i = 0; i < form->files.count; i++) {
        if (strcmp(form->files.items[i].text, path.text) == 0) {
            return;
        }
    }
    if (form->files.count == MOST_IMPORT_FILES) {
        form->problem = say("At most {number} files are imported at a time.",
                            part_number("number", MOST_IMPORT_FILES));
        return;
    }
    // The form names one encoding for all, but a choice made for this very file stands.
    if (user_file(library->services, path.text).encoding.name[0] == '\0' &&
        encoding_form(&form->encoding) == TEXT_BYTES) {
        remember_encoding(library->services, &(GameFile){path, form->encoding});
    }
    ARRAY_PUSH(form->files, path);
    ARRAY_PUSH(importer->samples, take_sample(library, path.text));
}

// A file that is dropped on a database "stays" with it. While the form shows, further files join
// it.
static void choose_games(void *context, Action action) {
    Library *library = context;
    Services *services = library->services;
    if (action.text == NULL) {
        choose_file(services, CHOOSE_GAMES_TO_OPEN, action);
        return;
    }
    const FileInfo file = file_info(action.text);
    if (!file.exists || file.is_folder || database_has_suffix(action.text)) {
        command_call(services, action_text(COMMAND_OPEN, action.text));
        return;
    }
    if (library->pane != PANE_IMPORT || !library_is_in_view(library)) {
        open_form(library, action.text, action.argument.stays);
    }
    add_file(library, action.text);
    databases_refresh(services);
    stage_go(&services->stage, DESTINATION_LIBRARY);
}

static bool can_import_open_file(const void *context) {
    const Library *library = context;
    return library->file != NULL && !list_state(library->file).is_folder &&
           list_state(library->file).games > 0;
}

static void choose_open_file(void *context, Action action) {
    const Path path = path_from(list_state(((Library *)context)->file).path);
    choose_games(context, with_text(action, path.text));
}

static bool shows_form(const void *context) {
    return library_is_in_view(context) && ((const Library *)context)->pane == PANE_IMPORT;
}

// It takes one of the databases; without one, it means a new one.
static void choose_target(void *context, Action action) {
    Library *library = context;
    const Databases *databases = &library->services->databases;
    const int index = action.argument.index;
    const bool is_listed =
        action.kind == TAKES_INDEX && index >= 0 && index < databases->files.count;
    library->importer->form.target = is_listed ? databases->files.items[index].path : (Path){""};
    library->importer->form.problem = (Phrase){0};
}

static bool find_target(const Library *library, const char *name, Path *out, Error *error) {
    *out = library->importer->form.target;
    if (is_running(library)) {
        return error_say(error, "Wait for the other import to end.");
    }
    if (writer_is_busy(library) || export_reads(library, out->text)) {
        return error_say(error, "The database is in use. Try again in a moment.");
    }
    if (out->text[0] != '\0') {
        return true;
    }
    const Path folder = databases_folder(library->services->host.shared_folder.text);
    if (!folder_create(folder.text, error) || !new_database_path(library, name, out, error)) {
        return false;
    }
    return !file_info(out->text).exists ||
           error_say(error, "There is a database called {name} already.",
                     part_text("name", database_name(out->text).text));
}

// Its text is the name for a new database.
static void start(void *context, Action action) {
    Library *library = context;
    Services *services = library->services;
    Importer *importer = library->importer;
    ImportJob *job = &importer->job;
    Path target;
    Error error;
    if (!find_target(library, action.text != NULL ? action.text : importer->form.new_name.text,
                     &target, &error)) {
        importer->form.problem = error_phrase(&error);
        announce(services, error.message, true);
        return;
    }
    job->database = target;
    job->threads = int_max(services->host.core_count, 1);
    for (int i = 0; i < importer->form.files.count; i++) {
        ARRAY_PUSH(job->files, user_file(services, importer->form.files.items[i].text));
    }
    free_samples(&importer->imported);
    importer->imported = importer->samples;
    importer->samples = (Samples){0};
    importer->has_own_games_to_find = false;
    name_list_free(&importer->report.problems);
    importer->report = (ImportReport){.database = target};
    services->databases.importing = target;
    databases_note_change(services);
    search_clear(library);
    library_list_database(library, target.text);
    import_job_start(job, services->host.waker);
}

// Undoing what has been written takes a moment too.
static void cancel(void *context, Action action) {
    (void)action;
    atomic_store(&((Library *)context)->importer->job.errand.cancel, true);
}

static bool can_leave(const void *context) {
    const LibraryPane pane = library_pane(context);
    return library_is_in_view(context) && pane != PANE_GAMES && pane != PANE_IMPORTING;
}

static void leave_pane(void *context, Action action) {
    (void)action;
    Library *library = context;
    Importer *importer = library->importer;
    if (library_pane(library) == PANE_REPORT) {
        name_list_free(&importer->report.problems);
        if (!file_info(library->database.text).exists) {
            library_switch_to_my_games(library);
        }
    }
    free_samples(&importer->samples);
    library->pane = PANE_GAMES;
}

const Command IMPORT_COMMANDS[] = {
    {COMMAND_IMPORT, choose_games, .label = N_("Import"),
     .help = N_("Put the games of a PGN file into a database"), .group = GROUP_FILES,
     .takes = TAKES_STAY},
    {COMMAND_IMPORT_OPEN_FILE, choose_open_file, can_import_open_file,
     .label = N_("Import the open file"), .help = N_("Put this file's games into a database"),
     .group = GROUP_FILES},
    {COMMAND_IMPORT_TARGET, choose_target, shows_form, .label = N_("Database"),
     .help = N_("Put the games here"), .takes = TAKES_INDEX},
    {COMMAND_START_IMPORT, start, shows_form, .label = N_("Import"),
     .help = N_("Put the games into the database")},
    {COMMAND_STOP_IMPORT, cancel, is_running, .label = N_("Cancel"),
     .help = N_("Stop, and leave the database as it was")},
    {COMMAND_LEAVE_PANE, leave_pane, can_leave, .label = N_("Cancel"),
     .help = N_("Go back to the list")},
    {0}};
