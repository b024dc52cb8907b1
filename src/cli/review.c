// Each worker takes the next game, reviews it with an engine of its own, and leaves the text in a
// ring of slots, from which it is written in the file's order. Results do not depend on the
// threads.
#include "cli/commands.h"

#include "base/number.h"
#include "coach/game_story.h"
#include "engine/engine.h"
#include "game_input.h"
#include "platform/system.h"
#include "platform/thread.h"
#include "review_json.h"
#include "reviewer.h"
#include "rules/setup.h"
#include "terminal.h"

#include <stdlib.h>

enum { SLOTS = 2 * ENGINE_MAX_THREADS };

typedef struct {
    Text text;
    InputGame read;
    bool is_ready;
} Slot;

typedef struct {
    Reviewer reviewer;
    bool as_json;
    Monitor *reading; // Guards `input`; a slow pipe must not hold up the writing.
    GameInput input;
    Monitor *writing; // Guards the rest.
    Slot *slots;      // SLOTS of them.
    int written;
} Job;

static void review_game(const Job *job, Thinker *thinker, Game *game, int number, Text *out) {
    Review *review = reviewer_review(&job->reviewer, thinker, game, number);
    if (job->as_json) {
        text_printf(out,
                    "{\"game\": %d, \"accuracy\": {\"white\": %.1f, \"black\": %.1f}, \"moves\": [",
                    number, review_accuracy(review, WHITE), review_accuracy(review, BLACK));
        for (int i = 0; i < review_move_count(review); i++) {
            text_add(out, i > 0 ? ", " : "");
            review_json_add_move(review, i, out);
        }
        const GameStory story = game_story(review, game);
        text_add(out, "], \"story\": ");
        text_add_json(out, str_view(game_story_text(&story, review, game).text));
        text_add(out, "}\n");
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
    Thinker *thinker = NULL;
    for (;;) {
        Slot result = {.is_ready = true};
        monitor_lock(job->reading);
        const bool has_game =
            ferror(stdout) == 0 && game_input_read(&job->input, game, &result.read);
        monitor_unlock(job->reading);
        if (!has_game) {
            break;
        }
        if (thinker == NULL) {
            thinker = thinker_create(NULL, (UciListener){0});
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
    const char *threads = NULL;
    const char *json = NULL;
    const char *encoding_given = NULL;
    ReviewerOptions given = {0};
    const Option options[] = {
        NODES_OPTION(given),
        {"--threads", "N", "games reviewed at once (one for each core)", &threads},
        {"--rating", "N", "of both players (their Elo tags, or else 1500)", &given.rating},
        SYZYGY_OPTION(given),
        {"--json", NULL, "print one JSON object for each game, not annotated PGN", &json},
        ENCODING_OPTION(encoding_given),
        {0}};
    Job job = {0};
    int thread_count = int_min(system_core_count(), ENGINE_MAX_THREADS);
    Encoding encoding;
    if (!invocation_parse(call, options) ||
        !encoding_from_name(encoding_given, &encoding, &call->error) ||
        !arguments_int("--threads", threads, 1, ENGINE_MAX_THREADS, &thread_count, &call->error) ||
        !reviewer_init(&job.reviewer, &given, call)) {
        return call->status;
    }
    if (!game_input_open(&job.input, call->operands.items[0], &encoding, &call->error)) {
        reviewer_release(&job.reviewer);
        return EXIT_BAD_INPUT;
    }
    job.as_json = json != NULL;
    job.slots = memory_zeroed(SLOTS, sizeof *job.slots);
    job.reading = monitor_create();
    job.writing = monitor_create();
    terminal_progress(0, "reviewing");
    thread_run_many(thread_count, work, &job);
    reviewer_release(&job.reviewer);
    monitor_destroy(job.reading);
    monitor_destroy(job.writing);
    free(job.slots);
    return game_input_close(&job.input);
}
