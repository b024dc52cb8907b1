#include "db.h"

#include "../game_input.h"
#include "../terminal.h"
#include "collection/import.h"
#include "platform/file.h"
#include "platform/system.h"

enum { FIRST_PGN = 2, MOST_THREADS = 256, REDRAW_MS = 100 };

typedef struct {
    const Operands *operands;
    int next_operand;
    Encoding encoding;
    GameInput input; // Its reader is NULL between files.
    ImportProgress progress;
    int good_before; // In the files before this one.
    int status;
    atomic_bool cancel;
    int64_t drawn_ms;
} Importing;

static int good_games(Importing *importing) {
    return atomic_load(&importing->progress.added) + atomic_load(&importing->progress.duplicates);
}

static PgnReader *next_file(void *context) {
    Importing *importing = context;
    GameInput *input = &importing->input;
    if (input->reader != NULL) {
        input->good = good_games(importing) - importing->good_before;
        importing->good_before += input->good;
        importing->status |= game_input_close(input);
        input->reader = NULL;
    }
    while (input->reader == NULL && importing->next_operand < importing->operands->count) {
        Error error;
        if (!game_input_open(input, importing->operands->items[importing->next_operand++],
                             &importing->encoding, &error)) {
            print_line(stderr, "%s", error.message);
            importing->status = EXIT_BAD_INPUT;
        }
    }
    return input->reader;
}

static void report(void *context, const PgnEntry *entry, const char *part_name) {
    Importing *importing = context;
    importing->input.bad++;
    game_input_report(&importing->input,
                      &(InputGame){.entry = *entry, .part_name = phrase("%s", part_name)}, false,
                      NULL);
}

static void advance(void *context) {
    Importing *importing = context;
    ImportProgress *progress = &importing->progress;
    atomic_store(&importing->cancel, system_is_interrupted());
    if (system_now_ms() - importing->drawn_ms >= REDRAW_MS) {
        importing->drawn_ms = system_now_ms();
        terminal_progress(atomic_load(&progress->permille) / 1000.0,
                          phrase("%s%d games",
                                 atomic_load(&progress->is_indexing) ? "indexing " : "",
                                 atomic_load(&progress->added))
                              .text);
    }
}

static void print_counts(ImportProgress *progress, bool as_json) {
    printf(as_json ? "{\"added\": %d, \"duplicates\": %d, \"unreadable\": %d}\n"
                   : "%d added, %d already there, %d unreadable\n",
           atomic_load(&progress->added), atomic_load(&progress->duplicates),
           atomic_load(&progress->unreadable));
}

// A mistyped name is better met before an hour's work than after it.
static bool all_exist(const Operands *operands, Error *error) {
    for (int i = FIRST_PGN; i < operands->count; i++) {
        const char *path = operands->items[i];
        if (strcmp(path, "-") != 0 && !file_info(path).exists) {
            return error_set(error, "%s: there is no such file", path);
        }
    }
    return true;
}

int db_import(Invocation *call, const char *encoding, const char *threads, bool as_json) {
    Importing importing = {
        .operands = &call->operands, .next_operand = FIRST_PGN, .drawn_ms = system_now_ms()};
    ImportPlan plan = {next_file,          report, advance, &importing, &importing.progress,
                       system_core_count()};
    if (call->operands.count == FIRST_PGN) {
        error_format(&call->error, "import needs a PGN file");
        return EXIT_BAD_USAGE;
    }
    if (!encoding_from_name(encoding, &importing.encoding, &call->error) ||
        !arguments_int("--threads", threads, 1, MOST_THREADS, &plan.threads, &call->error)) {
        return EXIT_BAD_USAGE;
    }
    const char *path = call->operands.items[0];
    Collection *collection = all_exist(&call->operands, &call->error)
                                 ? collection_open(path, COLLECTION_MAY_CREATE, &call->error)
                                 : NULL;
    if (collection == NULL) {
        return EXIT_BAD_INPUT;
    }
    system_catch_interrupt();
    collection_watch(collection, &importing.cancel);
    const bool is_done = collection_import(collection, &plan, &call->error);
    collection_close(collection);
    pgn_reader_destroy(importing.input.reader);
    terminal_progress_clear();
    if (!is_done) {
        error_format(&call->error, "%s Nothing was added.",
                     call->error.message[0] != '\0' ? call->error.message : "Interrupted.");
        return EXIT_BAD_INPUT;
    }
    print_counts(&importing.progress, as_json);
    return importing.status;
}
