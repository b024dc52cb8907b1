// Each worker takes the next game, reviews it with an engine of its own, and leaves the text in a
// ring of slots, from which it is written in the file's order. Results do not depend on the
// threads.
#include "cli/commands.h"

#include "ai/thinker.h"
#include "base/number.h"
#include "engine/engine.h"
#include "engine/tablebase.h"
#include "game_input.h"
#include "platform/system.h"
#include "platform/thread.h"
#include "review_json.h"
#include "rules/setup.h"
#include "services/coaching.h"
#include "terminal.h"

#include <limits.h>

enum { SLOTS = 2 * ENGINE_MAX_THREADS };

typedef struct {
    Text text;
    InputGame read;
    bool is_ready;
} Slot;

typedef struct {
    int nodes;
    const char *tablebases;
    Openings *openings;
    bool as_json;
    Monitor *reading; // Guards `input`; a slow pipe must not hold up the writing.
    GameInput input;
    Monitor *writing; // Guards the rest.
    Slot slots[SLOTS];
    int written;
} Job;

static void review_game(const Job *job, Thinker *thinker, Game *game, int number, Text *out) {
    Review *review =
        review_create(game, game_line_end(game, NODE_ROOT), INT_MAX, coaching_setup(job->openings));
    while (!review_is_done(review)) {
        AiRequest request = coaching_request(review_question(review), job->nodes, job->tablebases);
        request.game_number = (uint64_t)number;
        AiReport report;
        thinker_answer(thinker, &request, &report);
        const Answer answer = coaching_answer(&report);
        review_answer(review, &answer);
    }
    if (job->as_json) {
        text_printf(out,
                    "{\"game\": %d, \"accuracy\": {\"white\": %.1f, \"black\": %.1f}, \"moves\": [",
                    number, review_accuracy(review, WHITE), review_accuracy(review, BLACK));
        for (int i = 0; i < review_move_count(review); i++) {
            text_add(out, i > 0 ? ", " : "");
            review_json_add_move(review, i, out);
        }
        text_add(out, "]}\n");
    } else {
        review_annotate(review, game);
        pgn_write(game, out);
    }
    review_destroy(review);
}

static void deliver(Job *job, const Slot *result) {
    const int index = result->read.entry.place.number - 1;
    monitor_lock(job->writing);
    while (index >= job->written + SLOTS) {
        monitor_wait(job->writing);
    }
    job->slots[index % SLOTS] = *result;
    for (Slot *slot = &job->slots[job->written % SLOTS]; slot->is_ready;
         slot = &job->slots[++job->written % SLOTS]) {
        if (!slot->read.entry.is_good) {
            game_input_report(&job->input, &slot->read, job->as_json, &slot->text);
        }
        terminal_progress_clear();
        terminal_write(&slot->text);
        fflush(stdout);
        terminal_progress(slot->read.progress, phrase("%d reviewed", job->written + 1).text);
        text_free(&slot->text);
        slot->is_ready = false;
    }
    monitor_notify_all(job->writing);
    monitor_unlock(job->writing);
}

static void work(void *context) {
    Job *job = context;
    const Position start = position_start();
    Game *game = game_create(&start);
    Thinker *thinker = thinker_create(NULL, (UciListener){0});
    for (;;) {
        Slot result = {.is_ready = true};
        monitor_lock(job->reading);
        const bool has_game =
            ferror(stdout) == 0 && game_input_read(&job->input, game, &result.read);
        monitor_unlock(job->reading);
        if (!has_game) {
            break;
        }
        if (result.read.entry.is_good) {
            review_game(job, thinker, game, result.read.entry.place.number, &result.text);
        }
        deliver(job, &result);
    }
    thinker_destroy(thinker);
    game_destroy(game);
}

int cli_review(Invocation *call) {
    const char *nodes = NULL;
    const char *threads = NULL;
    const char *json = NULL;
    const char *tablebases = NULL;
    const char *encoding_given = NULL;
    const Option options[] = {
        {"--nodes", "N", "for each position (60000); a suspect move gets four times as many",
         &nodes},
        {"--threads", "N", "games reviewed at once (one for each core)", &threads},
        {"--syzygy", "FOLDER", "endgame tables, for exact results", &tablebases},
        {"--json", NULL, "print one JSON object for each game, not annotated PGN", &json},
        ENCODING_OPTION(encoding_given),
        {0}};
    Job job = {.nodes = REVIEW_NODES};
    int thread_count = int_min(system_core_count(), ENGINE_MAX_THREADS);
    Encoding encoding;
    Phrase tables_found;
    if (!invocation_parse(call, options) ||
        !encoding_from_name(encoding_given, &encoding, &call->error) ||
        !arguments_int("--nodes", nodes, 1, INT_MAX, &job.nodes, &call->error) ||
        !arguments_int("--threads", threads, 1, ENGINE_MAX_THREADS, &thread_count, &call->error)) {
        return call->status;
    }
    if ((tablebases != NULL && !tablebase_check(tablebases, &tables_found, &call->error)) ||
        !game_input_open(&job.input, call->operands.items[0], &encoding, &call->error)) {
        return EXIT_BAD_INPUT;
    }
    if (tablebases != NULL) {
        fprintf(stderr, "%s\n", tables_found.text);
    }
    job.tablebases = tablebases;
    job.as_json = json != NULL;
    job.openings = openings_create();
    job.reading = monitor_create();
    job.writing = monitor_create();
    terminal_progress(0, "reviewing");
    thread_run_many(thread_count, work, &job);
    openings_destroy(job.openings);
    monitor_destroy(job.reading);
    monitor_destroy(job.writing);
    return game_input_close(&job.input);
}
