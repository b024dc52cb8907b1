// Feeds a Review from the search queue until it is done.
#pragma once
#include "services/services.h"

typedef struct {
    Services *services;
    Review *review; // NULL while there is none.

    uint64_t serial;
    bool is_paused;
    void (*on_done)(void *context);
    void *context;
} ReviewJob;

Audience audience_of_user(const Services *services);

// For a game in which the user has the sides `yours`, as in a ReviewSetup.
ReviewSetup review_setup_for(const Services *services, unsigned yours);

// Joins the queue for good, so `job` must not move.
void review_job_init(ReviewJob *job, Services *services, SearchPriority priority,
                     void (*on_done)(void *context), void *context);

// Takes over `review`, in place of any other.
void review_job_start(ReviewJob *job, Review *review);

// Of the one move that leads to the node, worded for whoever made it.
void review_job_check_move(ReviewJob *job, const Game *game, NodeId node);
void review_job_drop(ReviewJob *job);
bool review_job_is_running(const ReviewJob *job);

// Makes cards of the mistakes that `side` made in a game whose review is done.
void review_file_in_profile(Services *services, const Review *review, const Game *game, Color side);

// Cards that one feature hands to another.
struct CardSet {
    const Card *cards;
    int count;
};
