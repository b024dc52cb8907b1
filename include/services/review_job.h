// Feeds a Review from the search queue until it is done.
#pragma once
#include "services/services.h"

// Where the notes of a whole game's review are kept.
typedef struct {
    uint64_t id; // 0 if they are not.
    int count;   // That the profile has.
    bool is_imported;
} KeptNotes;

typedef struct ReviewJob {
    Services *services;
    Review *review; // NULL while there is none.
    uint64_t serial;
    bool is_paused;
    KeptNotes kept;
    int64_t asked_ms;    // When its latest search began.
    int64_t searched_ms; // For this review; its owner may set it back to 0.
    void (*on_done)(void *context);
    void *context;
    struct ReviewJob *next;
} ReviewJob;

Audience audience_of_user(const Services *services);

// For a game in which the user has the sides `yours`, as in a ReviewSetup. Those get the user's
// rating once it is settled. Otherwise a side's Elo tag counts, which for Luft is its level.
ReviewSetup review_setup_for(const Services *services, unsigned yours);

// Joins the queue for good, so `job` must not move.
void review_job_init(ReviewJob *job, Services *services, SearchPriority priority,
                     void (*on_done)(void *context), void *context);

// The same, in another queue than the shared one.
void review_job_init_in(SearchQueue *queue, ReviewJob *job, Services *services,
                        SearchPriority priority, void (*on_done)(void *context), void *context);

// Takes over `review`, in place of any other.
void review_job_start(ReviewJob *job, Review *review);

// Reviews the main line, and searches only what no earlier review of the same moves has. If that
// leaves nothing, `on_done` is called at once. The notes are kept when it is done or dropped.
void review_job_review_game(ReviewJob *job, const Game *game, ReviewSetup setup);

// For the notes of this game, as it would be searched now.
uint64_t notebook_id_of_game(const Services *services, const Game *game);

// All that the profile and this window's reviews have under that id. The caller frees it.
Notebook review_notes(Services *services, uint64_t notebook_id);

// Whether another job is at work on the game with these notes.
bool review_job_has_rival(const ReviewJob *job, uint64_t notebook_id);

// Of the one move that leads to the node, worded for whoever made it.
void review_job_check_move(ReviewJob *job, const Game *game, NodeId node);
void review_job_drop(ReviewJob *job);
// The same, without keeping its notes.
void review_job_discard(ReviewJob *job);
bool review_job_is_running(const ReviewJob *job);

// Makes cards of the mistakes that `side` made in a game whose review is done.
void review_file_in_profile(Services *services, const Review *review, const Game *game, Color side);

// Cards that one feature hands to another.
struct CardSet {
    const Card *cards;
    int count;
};
