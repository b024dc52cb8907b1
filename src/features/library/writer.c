// Changes to databases, made one after another on a thread. The listed one is not read meanwhile.
#include "state.h"

#include "base/count_label.h"
#include "services/database_link.h"
#include "services/open_game.h"

typedef enum { WRITE_ADD, WRITE_REPLACE, WRITE_DELETE, WRITE_RESTORE } WriteKind;

// Why a game was not added.
typedef enum { TWIN_NONE, TWIN_SAME, TWIN_OLDER, TWIN_DUPLICATE } Twin;

typedef struct {
    WriteKind kind;
    Path database;
    FoundGames games;  // To delete or restore.
    int restored;      // How many of them came back.
    Game *game;        // To add, or to put at `place`;
    uint64_t document; // the serial of the one that it was taken from,
    Path copy;         // and that one's file in "My games", if it has one.
    PgnPlace place;    // Afterwards, where it is. Its number is 0 while it is not in this database.
    bool may_repeat;   // It is added even if the database has it.
    Twin twin;
    bool is_done;
    Error error;
} Write;

struct Writer {
    ARRAY(Write) waiting;
    Errand errand;
    Write current; // The errand's while that runs.
};

Writer *writer_create(void) {
    return memory_zeroed(1, sizeof(Writer));
}

bool writer_is_busy(const Library *library) {
    return library->writer->waiting.count > 0 || errand_is_running(&library->writer->errand);
}

static bool read_place(Collection *database, Write *write, PgnPlace *out) {
    Game *stored = collection_read(database, write->place.number, &write->error);
    if (stored != NULL) {
        *out = database_place(stored, write->place.number);
    }
    game_destroy(stored);
    return stored != NULL;
}

static bool replace_game(Collection *database, Write *write) {
    PgnPlace found;
    if (!read_place(database, write, &found)) {
        return false;
    }
    if (found.hash != write->place.hash) {
        return error_say(&write->error,
                         "It has been changed in the database since you opened it. Use Save as.");
    }
    return collection_replace(database, write->place.number, write->game, &write->error);
}

static const Game *give_once(void *context) {
    const Game **game = context;
    const Game *given = *game;
    *game = NULL;
    return given;
}

static Twin find_twin(Collection *database, const Write *write) {
    Game *stored =
        write->place.number > 0 ? collection_read(database, write->place.number, NULL) : NULL;
    if (stored == NULL) {
        return collection_holds(database, write->game) ? TWIN_DUPLICATE : TWIN_NONE;
    }
    const PgnPlace place = database_place(stored, write->place.number);
    game_destroy(stored);
    return game_is_as_stored(write->game, &place) ? TWIN_SAME : TWIN_OLDER;
}

static bool add_game(Collection *database, Write *write) {
    const Game *game = write->game;
    write->twin = write->may_repeat ? TWIN_NONE : find_twin(database, write);
    return write->twin == TWIN_SAME ||
           (write->twin == TWIN_NONE &&
            collection_add(database, give_once, &game, &write->place.number, &write->error));
}

static bool restore_games(Collection *database, Write *write) {
    const int before = collection_count(database);
    const bool is_done = collection_restore(database, &write->games, &write->error);
    write->restored = collection_count(database) - before;
    return is_done;
}

static bool change(Collection *database, Write *write) {
    switch (write->kind) {
    case WRITE_ADD:
        return add_game(database, write);
    case WRITE_REPLACE:
        return replace_game(database, write);
    case WRITE_DELETE:
        return collection_delete(database, &write->games, &write->error);
    default:
        return restore_games(database, write);
    }
}

static void work(void *context) {
    Write *write = context;
    Collection *database = collection_open(
        write->database.text,
        write->kind == WRITE_ADD ? COLLECTION_MAY_CREATE : COLLECTION_MUST_EXIST, &write->error);
    write->is_done = database != NULL && change(database, write);
    if (write->is_done && write->game != NULL) {
        read_place(database, write, &write->place);
    }
    collection_close(database);
}

static void release(Write *write) {
    game_destroy(write->game);
    ARRAY_FREE(write->games);
    *write = (Write){0};
}

// A later save of the same game must expect to find this one.
static void pass_on_place(Writer *writer) {
    const Write *done = &writer->current;
    for (int i = 0; i < writer->waiting.count && done->is_done && done->game != NULL; i++) {
        Write *later = &writer->waiting.items[i];
        if (later->game != NULL && later->document == done->document &&
            strcmp(later->database.text, done->database.text) == 0) {
            later->place = done->place;
        }
    }
}

static void take_next(Writer *writer) {
    pass_on_place(writer);
    release(&writer->current);
    writer->current = writer->waiting.items[0];
    writer->waiting.count--;
    memmove(writer->waiting.items, writer->waiting.items + 1,
            (size_t)writer->waiting.count * sizeof(Write));
}

// For a game that has left its board since it was saved.
static void update_copy(Services *services, const Write *write) {
    const Path database = path_resolve(write->database.text);
    Game *game = write->copy.text[0] != '\0' ? archive_read(write->copy.text, NULL) : NULL;
    if (game == NULL) {
        return;
    }
    Document document;
    document_init(&document, services);
    document_open(&document, &(OpenRequest){.game = game,
                                            .from = {.copy = write->copy, .database = database}});
    document_note_stored(&document, &database, &write->place, write->game);
    document_release(&document);
}

static void finish_unseen(Services *services, const Write *write) {
    if (write->is_done && write->game != NULL) {
        update_copy(services, write);
    }
}

void writer_destroy(Writer *writer, Services *services) {
    const bool was_running = errand_is_running(&writer->errand);
    errand_stop(&writer->errand);
    if (was_running) {
        finish_unseen(services, &writer->current);
    }
    while (writer->waiting.count > 0) {
        take_next(writer);
        work(&writer->current);
        finish_unseen(services, &writer->current);
    }
    release(&writer->current);
    ARRAY_FREE(writer->waiting);
    free(writer);
}

static void enqueue(Library *library, Write write) {
    ARRAY_PUSH(library->writer->waiting, write);
    if (library_lists_database(library, write.database.text)) {
        search_again(library, true);
    }
}

void writer_save(Library *library, const Document *document, const Path *database,
                 SaveChoice choice) {
    const bool is_there = strcmp(document->database.text, database->text) == 0;
    enqueue(library, (Write){choice == SAVE_REPLACE ? WRITE_REPLACE : WRITE_ADD, *database,
                             .game = game_for_database(document_game(document)),
                             .document = document_serial(document), .copy = document->archive.file,
                             .place = is_there ? document->place : (PgnPlace){0},
                             .may_repeat = choice == SAVE_APPEND});
}

void writer_delete(Library *library, const char *database, FoundGames games) {
    enqueue(library, (Write){WRITE_DELETE, path_from(database), .games = games});
}

void writer_restore(Library *library, const char *database, FoundGames games) {
    enqueue(library, (Write){WRITE_RESTORE, path_from(database), .games = games});
}

void writer_settle(Library *library) {
    Writer *writer = library->writer;
    if (writer->waiting.count > 0 && !errand_is_running(&writer->errand)) {
        const char *path = writer->waiting.items[0].database.text;
        const bool is_searched = library_lists_database(library, path) &&
                                 errand_is_running(&library->search.finder.errand);
        if (!is_searched && !export_reads(library, path)) {
            take_next(writer);
            errand_start(&writer->errand, work, &writer->current, library->services->host.waker);
        }
    }
    library->listing.is_being_written = writer_is_busy(library);
}

static void finish_saving(Library *library, const Write *write) {
    Services *services = library->services;
    Stage *stage = &services->stage;
    Document *document = stage_find_document(stage, write->document);
    const Destination reopened = stage_find_copy(stage, write->copy.text);
    const Path path = path_resolve(write->database.text);
    if (document == NULL && reopened != DESTINATION_COUNT) {
        document = stage_document_at(stage, reopened);
    }
    if (document != NULL) {
        document_note_stored(document, &path, &write->place, write->game);
    } else {
        update_copy(services, write);
    }
    if (library->source == SOURCE_MY_GAMES && library_is_in_view(library)) {
        library_reload(library);
    }
    if (write->kind == WRITE_ADD) {
        recent_files_add(services, path.text);
    }
    if (write->kind == WRITE_ADD && library_lists_database(library, path.text)) {
        search_reveal(library, write->place.number);
    }
    const Phrase name = database_name(path.text);
    notify(services, write->twin == TWIN_SAME
                         ? say("This game is in {name} already.", part_phrase("name", &name))
                         : say("Saved to {file}.", part_phrase("file", &name)));
}

static void ask_about_twin(Library *library, const Write *write) {
    Services *services = library->services;
    const Phrase title = say("This game is in {name} already",
                             part_text("name", database_name(write->database.text).text));
    SaveOptions options = {.document = write->document};
    prompt_open_without_default(
        services, title.text,
        write->twin == TWIN_OLDER
            ? tr("You have changed it since. Replace the stored game, or keep both?")
            : tr("A game there has the same players, date, round, result and moves."));
    if (write->twin == TWIN_OLDER) {
        prompt_add(services, tr("Replace"), action_save(COMMAND_SAVE_TO_DATABASE, options));
    }
    options.choice = SAVE_APPEND;
    prompt_add(services, tr("Keep both"),
               with_text(action_save(COMMAND_SAVE_TO_DATABASE, options), write->database.text));
    prompt_add_refusal(services, tr("Cancel"));
}

static void finish_deleting(Library *library, Write *write) {
    deletions_add(
        library,
        (Deletion){.note = say_plural("{count} game was deleted.", "{count} games were deleted.",
                                      write->games.count, part_count(write->games.count)),
                   .database = write->database,
                   .games = write->games});
    write->games = (FoundGames){0};
}

static void finish_restoring(Library *library, const Write *write) {
    const int lost = write->games.count - write->restored;
    if (library_lists_database(library, write->database.text)) {
        library->listing.wanted_key = (uint64_t)write->games.items[0].number;
    }
    if (lost > 0) {
        notify_problem(library->services,
                       say_plural("{count} game could not be brought back. It was damaged, or "
                                  "there has been an import since.",
                                  "{count} games could not be brought back. They were damaged, or "
                                  "there has been an import since.",
                                  lost, part_count(lost)));
    }
}

static void report_failure(Library *library, Write *write) {
    const MessagePart cause = part_error("cause", &write->error);
    Phrase problem = say("The game was not saved. {cause}", cause);
    if (write->kind == WRITE_DELETE) {
        problem = say("Nothing was deleted. {cause}", cause);
    } else if (write->kind == WRITE_RESTORE) {
        problem = say("The games could not be brought back. {cause}", cause);
        finish_deleting(library, write);
    }
    notify_problem(library->services, problem);
}

void writer_update(Library *library) {
    Write *write = &library->writer->current;
    if (!errand_collect(&library->writer->errand)) {
        return;
    }
    if (!write->is_done && write->twin != TWIN_NONE) {
        ask_about_twin(library, write);
    } else if (!write->is_done) {
        report_failure(library, write);
    } else if (write->game != NULL) {
        finish_saving(library, write);
    } else if (write->kind == WRITE_DELETE) {
        finish_deleting(library, write);
    } else {
        finish_restoring(library, write);
    }
    databases_note_change(library->services);
}
