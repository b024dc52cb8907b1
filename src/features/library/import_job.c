#include "import_job.h"

#include "features/library.h"

static void note_problem(ImportJob *job, const char *problem) {
    if (job->problem_count++ < MOST_IMPORT_PROBLEMS) {
        ARRAY_PUSH(job->problems, str_duplicate(str_view(problem)));
    }
}

static const GameFile *current_file(const ImportJob *job) {
    return &job->files.items[atomic_load(&job->file) - 1];
}

static void finish_file(ImportJob *job) {
    const PgnReaderState state = pgn_reader_state(job->reader);
    const GameFile *file = current_file(job);
    if (state.stream.problem[0] != '\0') {
        note_problem(job, say("{file}: {cause}.", part_text("file", path_name(file->path.text)),
                              part_text("cause", state.stream.problem))
                              .text);
    }
    job->has_assumed_encoding |= state.first_older_line > 0 && file->encoding.name[0] == '\0';
    pgn_reader_destroy(job->reader);
    job->reader = NULL;
}

static PgnReader *next_file(void *context) {
    ImportJob *job = context;
    if (job->reader != NULL) {
        finish_file(job);
    }
    while (job->reader == NULL && atomic_load(&job->file) < job->files.count) {
        atomic_fetch_add(&job->file, 1);
        Error error;
        job->reader =
            pgn_reader_open(current_file(job)->path.text, &current_file(job)->encoding, &error);
        if (job->reader == NULL) {
            note_problem(job, error.message);
        }
    }
    return job->reader;
}

static void report_game(void *context, const PgnEntry *entry, const char *part_name) {
    ImportJob *job = context;
    const Phrase file = phrase("%s%s%s", path_name(current_file(job)->path.text),
                               part_name[0] != '\0' ? "/" : "", part_name);
    note_problem(job, pgn_entry_problem(entry, file.text).text);
}

static void work(void *context) {
    ImportJob *job = context;
    const char *path = job->database.text;
    const bool is_new = !file_info(path).exists;
    Collection *database = collection_open(path, COLLECTION_MAY_CREATE, &job->error);
    if (database == NULL) {
        return;
    }
    const ImportPlan plan = {.next_file = next_file,
                             .report = report_game,
                             .context = job,
                             .progress = &job->progress,
                             .threads = job->threads};
    collection_watch(database, &job->errand.cancel);
    job->is_done = collection_import(database, &plan, &job->error);
    collection_close(database);
    pgn_reader_destroy(job->reader);
    job->reader = NULL;
    if (is_new && (!job->is_done || atomic_load(&job->progress.added) == 0)) {
        file_remove(path);
    }
}

void import_job_start(ImportJob *job, Waker waker) {
    errand_start(&job->errand, work, job, waker);
}

void import_job_release(ImportJob *job) {
    errand_stop(&job->errand);
    ARRAY_FREE(job->files);
    name_list_free(&job->problems);
    *job = (ImportJob){0};
}
