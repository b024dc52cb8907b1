// Reading PGN into a temporary Collection.
#include "collection/collection.h"
#include "rules/setup.h"
#include "services/databases.h"

typedef struct {
    PgnIndex *index;
    const atomic_bool *cancel;
    atomic_int *permille;
    PgnReader *reader;
    int files_left; // A folder's are read from the first, so that later games get higher numbers.
    Game *game;
} Reading;

static bool is_of_a_folder(const PgnIndex *index) {
    return index->names.count > 0;
}

static Path path_of(const PgnIndex *index, int file) {
    return is_of_a_folder(index) ? path_join(index->source.path.text, index->names.items[file])
                                 : index->source.path;
}

static int current_file(const Reading *reading) {
    return is_of_a_folder(reading->index) ? reading->index->names.count - reading->files_left - 1
                                          : 0;
}

// A file that cannot be opened has no games.
static bool open_next_file(Reading *reading) {
    const PgnIndex *index = reading->index;
    pgn_reader_destroy(reading->reader);
    reading->reader = NULL;
    while (reading->reader == NULL && reading->files_left > 0) {
        reading->files_left--;
        const Path path = path_of(index, current_file(reading));
        if (!is_of_a_folder(index) || str_ends_with_nocase(str_view(path.text), ".pgn")) {
            reading->reader = pgn_reader_open(path.text, &index->source.encoding, NULL);
        }
    }
    return reading->reader != NULL;
}

static void note_progress(const Reading *reading) {
    const PgnIndex *index = reading->index;
    const double done = is_of_a_folder(index) ? (double)current_file(reading) / index->names.count
                                              : pgn_reader_state(reading->reader).stream.progress;
    if (reading->permille != NULL) {
        atomic_store(reading->permille, (int)(done * 1000));
    }
}

static const Game *next_game(void *context) {
    Reading *reading = context;
    while (reading->cancel == NULL || !atomic_load(reading->cancel)) {
        PgnEntry entry;
        if (reading->reader == NULL || !pgn_read(reading->reader, reading->game, &entry)) {
            if (!open_next_file(reading)) {
                break;
            }
        } else if (entry.is_good) {
            ARRAY_PUSH(reading->index->games, (IndexedGame){current_file(reading), entry.place});
            note_progress(reading);
            return reading->game;
        }
    }
    return NULL;
}

bool pgn_index_build(PgnIndex *out, const GameFile *source, const atomic_bool *cancel,
                     atomic_int *permille, Error *error) {
    *out = (PgnIndex){.source = *source, .collection = collection_open_temporary(error)};
    const Position start = position_start();
    Reading reading = {out, cancel, permille, .files_left = 1, .game = game_create(&start)};
    if (file_info(source->path.text).is_folder) {
        folder_list(source->path.text, &out->names, NULL);
        reading.files_left = out->names.count;
    }
    bool is_built = out->collection != NULL;
    if (is_built) {
        collection_watch(out->collection, cancel);
        is_built = collection_add(out->collection, next_game, &reading, NULL, error);
        collection_watch(out->collection, NULL);
    }
    if (cancel != NULL && atomic_load(cancel)) {
        is_built = error_set(error, "%s", "");
    }
    pgn_reader_destroy(reading.reader);
    game_destroy(reading.game);
    if (!is_built) {
        pgn_index_free(out);
    }
    return is_built;
}

bool my_games_index(PgnIndex *out, const char *data_folder, const atomic_bool *cancel,
                    Error *error) {
    const GameFile folder = {.path = archive_make(data_folder).games};
    return pgn_index_build(out, &folder, cancel, NULL, error);
}

void pgn_index_free(PgnIndex *index) {
    collection_close(index->collection);
    name_list_free(&index->names);
    ARRAY_FREE(index->games);
    *index = (PgnIndex){0};
}
