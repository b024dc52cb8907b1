#include "services/review_job.h"

#include "collection/opening_at.h"
#include "services/coaching.h"
#include "services/seats.h"

bool review_job_is_running(const ReviewJob *job) {
    return job->review != NULL && !review_is_done(job->review) && !job->is_paused;
}

static uint64_t subject(const void *context) {
    const ReviewJob *job = context;
    return review_job_is_running(job) ? job->serial : 0;
}

static const EngineSpec *next_request(void *context, AiRequest *out) {
    ReviewJob *job = context;
    *out = coaching_request(review_question(job->review), REVIEW_NODES,
                            job->services->settings.texts[TEXT_TABLEBASES].text);
    out->game_number = job->serial;
    job->asked_ms = job->services->now_ms;
    return NULL;
}

static void keep_notes(ReviewJob *job) {
    if (job->review == NULL || job->kept.id == 0) {
        return;
    }
    const Notebook *notebook = review_notebook(job->review);
    if (notebook->notes.count > job->kept.count) {
        job->kept.count = notebook->notes.count;
        profile_keep_notebook(job->services->profile, job->kept.id, notebook,
                              job->kept.is_imported);
    }
}

static void finish_if_done(ReviewJob *job) {
    if (review_is_done(job->review)) {
        keep_notes(job);
        job->on_done(job->context);
    }
}

static void on_report(void *context, const AiReport *report) {
    ReviewJob *job = context;
    job->searched_ms += job->services->now_ms - job->asked_ms;
    const Answer answer = coaching_answer(report);
    review_answer(job->review, &answer);
    finish_if_done(job);
}

void review_job_init(ReviewJob *job, Services *services, SearchPriority priority,
                     void (*on_done)(void *context), void *context) {
    review_job_init_in(services->searches, job, services, priority, on_done, context);
}

void review_job_init_in(SearchQueue *queue, ReviewJob *job, Services *services,
                        SearchPriority priority, void (*on_done)(void *context), void *context) {
    *job = (ReviewJob){.services = services,
                       .on_done = on_done,
                       .context = context,
                       .next = services->review_jobs};
    services->review_jobs = job;
    search_queue_add(queue, (SearchCustomer){priority, subject, next_request, on_report, job});
}

void review_job_start(ReviewJob *job, Review *review) {
    review_job_drop(job);
    job->review = review;
    job->serial = services_serial(job->services);
}

uint64_t notebook_id_of_game(const Services *services, const Game *game) {
    return profile_notebook_id(game, services->settings.texts[TEXT_TABLEBASES].text[0] != '\0');
}

static void add_unkept_notes(const Services *services, uint64_t id, Notebook *notebook) {
    for (const ReviewJob *job = services->review_jobs; job != NULL; job = job->next) {
        if (id != 0 && job->kept.id == id) {
            notebook_merge(notebook, review_notebook(job->review));
        }
    }
}

Notebook review_notes(Services *services, uint64_t notebook_id) {
    Notebook notebook = profile_notebook(services->profile, notebook_id);
    add_unkept_notes(services, notebook_id, &notebook);
    return notebook;
}

void review_job_review_game(ReviewJob *job, const Game *game, ReviewSetup setup) {
    KeptNotes kept = {.id = notebook_id_of_game(job->services, game),
                      .is_imported = !game_is_played_here(game)};
    Notebook notebook = profile_notebook(job->services->profile, kept.id);
    kept.count = notebook.notes.count;
    add_unkept_notes(job->services, kept.id, &notebook);
    setup.notebook_id = kept.id;
    setup.kept = &notebook;
    review_job_start(job, review_create(game, game_line_end(game, NODE_ROOT), INT32_MAX, setup));
    notebook_free(&notebook);
    job->kept = kept;
    finish_if_done(job);
}

bool review_job_has_rival(const ReviewJob *job, uint64_t notebook_id) {
    for (const ReviewJob *other = job->services->review_jobs; other != NULL; other = other->next) {
        if (other != job && other->kept.id == notebook_id && review_job_is_running(other)) {
            return true;
        }
    }
    return false;
}

Audience audience_of_user(const Services *services) {
    return (Audience){.rating = services->standing.rating.rating, .is_yours = true};
}

ReviewSetup review_setup_for(const Services *services, unsigned yours) {
    ReviewSetup setup = coaching_setup(services->openings);
    setup.yours = yours;
    setup.untagged_rating = yours != 0 ? audience_of_user(services).rating : 0;
    for (Color color = WHITE; color <= BLACK; color++) {
        if ((yours >> color & 1) != 0 && rating_is_settled(services->standing.rating)) {
            setup.ratings[color] = audience_of_user(services).rating;
        }
    }
    return setup;
}

void review_job_check_move(ReviewJob *job, const Game *game, NodeId node) {
    ReviewSetup setup = review_setup_for(job->services, BOTH_SIDES);
    setup.is_strict = true;
    review_job_start(job, review_create(game, node, 1, setup));
}

void review_job_drop(ReviewJob *job) {
    keep_notes(job);
    review_job_discard(job);
}

void review_job_discard(ReviewJob *job) {
    review_destroy(job->review);
    job->review = NULL;
    job->kept = (KeptNotes){0};
    job->searched_ms = 0;
    job->is_paused = false;
}

void review_file_in_profile(Services *services, const Review *review, const Game *game,
                            Color side) {
    const Opening *opening = opening_at(services->openings, game, game_line_end(game, NODE_ROOT));
    StrView name = opening != NULL ? opening->name : str_view("");
    profile_add_review(services->profile, review, game, side, str_next_field(&name, ':'),
                       services_wall_seconds(services));
}
