#include "services/review_job.h"

#include "services/coaching.h"
#include "services/opening_at.h"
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
    return NULL;
}

static void on_report(void *context, const AiReport *report) {
    ReviewJob *job = context;
    const Answer answer = coaching_answer(report);
    review_answer(job->review, &answer);
    if (review_is_done(job->review)) {
        job->on_done(job->context);
    }
}

void review_job_init(ReviewJob *job, Services *services, SearchPriority priority,
                     void (*on_done)(void *context), void *context) {
    *job = (ReviewJob){.services = services, .on_done = on_done, .context = context};
    search_queue_add(services->searches,
                     (SearchCustomer){priority, subject, next_request, on_report, job});
}

void review_job_start(ReviewJob *job, Review *review) {
    review_job_drop(job);
    job->review = review;
    job->serial = services_serial(job->services);
}

Audience audience_of_user(const Services *services) {
    return (Audience){services->standing.rating.rating, true};
}

ReviewSetup review_setup_for(const Services *services, unsigned yours) {
    ReviewSetup setup = coaching_setup(services->openings);
    setup.yours = yours;
    for (Color color = WHITE; color <= BLACK; color++) {
        setup.ratings[color] = yours != 0 ? audience_of_user(services).rating : 0;
    }
    return setup;
}

void review_job_check_move(ReviewJob *job, const Game *game, NodeId node) {
    ReviewSetup setup = review_setup_for(job->services, BOTH_SIDES);
    setup.is_strict = true;
    review_job_start(job, review_create(game, node, 1, setup));
}

void review_job_drop(ReviewJob *job) {
    review_destroy(job->review);
    job->review = NULL;
    job->is_paused = false;
}

void review_file_in_profile(Services *services, const Review *review, const Game *game,
                            Color side) {
    const Opening *opening = opening_at(services->openings, game, game_line_end(game, NODE_ROOT));
    StrView name = opening != NULL ? opening->name : str_view("");
    profile_add_review(services->profile, review, game, side, str_next_field(&name, ':'),
                       services_wall_seconds(services));
}
