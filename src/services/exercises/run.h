// What the runner's files share.
#pragma once
#include "services/exercise.h"
#include "services/review_job.h"

struct ExerciseRun {
    Services *services;
    Destination destination;
    Destination came_from;
    Activity activity; // In use while it has a keeper.
    ExercisePlan plan;
    int part;
    int answered;    // Exercises that were not just skipped.
    int64_t ends_ms; // Of a race.

    Exercise exercise;
    ExerciseState state;
    NodeId first_asked; // NODE_NONE until the lead-in has been played.
    NodeId asked;
    Phrase asking; // The words at `asked`.
    Phrase message;
    Refusal refusal;
    Move reply;
    int64_t due_ms; // For the reply, or in a race for the next exercise.
    bool is_recorded;
    bool is_turn_clean;
    bool is_revealing;

    ReviewJob check;
};

struct Exercises {
    Services *services;
    ExerciseRun *runs[DESTINATION_COUNT]; // Each is made when it is first needed.
    struct ExerciseSupply supplies[KIND_COUNT];
};

static inline ExercisePart *run_part(ExerciseRun *run) {
    return &run->plan.parts[run->part];
}

static inline const ExercisePart *run_const_part(const ExerciseRun *run) {
    return &run->plan.parts[run->part];
}

static inline bool run_is_a_race(const ExerciseRun *run) {
    return run->plan.time_limit_ms > 0;
}

static inline bool run_is_bare(const ExerciseRun *run) {
    return run->exercise.board != NULL && run->exercise.board->is_bare;
}

// The player's.
static inline Color run_side(const ExerciseRun *run) {
    const Exercise *exercise = &run->exercise;
    return exercise->board != NULL ? exercise->board->bottom
                                   : (Color)((exercise->start.side + exercise->lead_in.length) % 2);
}

// The course of one exercise, in turn.c. `run` must not move.
void run_init(ExerciseRun *run, Services *services, Destination destination);
void run_pose(ExerciseRun *run);
void run_drop_searches(ExerciseRun *run);
void run_play_reply(ExerciseRun *run);

// Takes a wrong try back, or begins an exercise again that is over.
void run_retry(ExerciseRun *run);
Help run_answer(const ExerciseRun *run);
void run_reveal(ExerciseRun *run);
void run_show_line(ExerciseRun *run);
void run_press(ExerciseRun *run, Square square);
void run_hint(ExerciseRun *run);
void run_record(ExerciseRun *run, ExerciseOutcome outcome);

// The course of the whole, in plan.c.
void run_release(ExerciseRun *run);
void run_finish(ExerciseRun *run);
void run_give_up(ExerciseRun *run);
void run_step_back(ExerciseRun *run);
