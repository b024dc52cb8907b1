// The runner as a feature: its time, its commands and its view.
#include "run.h"

#include "services/shown_line.h"

typedef struct Exercises Exercises;

static void *create(Services *services) {
    services->exercises = memory_zeroed(1, sizeof *services->exercises);
    services->exercises->services = services;
    return services->exercises;
}

static void destroy(void *context) {
    Exercises *exercises = context;
    for (Destination destination = 0; destination < DESTINATION_COUNT; destination++) {
        if (exercises->runs[destination] != NULL) {
            run_release(exercises->runs[destination]);
            free(exercises->runs[destination]);
        }
    }
    free(exercises);
}

static ExerciseRun *in_view(const void *context) {
    return exercise_run_in_view(((const Exercises *)context)->services);
}

static bool waits_for_its_time(const ExerciseRun *run) {
    return run->state == EXERCISE_REPLYING ||
           (run_is_a_race(run) && run->state != EXERCISE_ASKING && run->state != EXERCISE_CHECKING);
}

static void take_step(ExerciseRun *run) {
    if (run->state == EXERCISE_REPLYING) {
        run_play_reply(run);
    } else if (run->refusal.is_forgiven) {
        run_retry(run);
    } else {
        exercise_next(run);
    }
}

// A reply waits until its board is in view, but a race's time does not.
static void update(void *context) {
    const Services *services = ((Exercises *)context)->services;
    for (Destination destination = 0; destination < DESTINATION_COUNT; destination++) {
        ExerciseRun *run = exercise_run_at(services, destination);
        if (run != NULL && run_part(run)->source->update != NULL) {
            run_part(run)->source->update(run_part(run)->context, run);
        }
        if (run != NULL && run_is_a_race(run) && services->now_ms >= run->ends_ms) {
            run_part(run)->done += run->is_recorded;
            run_finish(run);
        }
    }
    ExerciseRun *run = in_view(context);
    if (run != NULL && waits_for_its_time(run) && services->now_ms >= run->due_ms) {
        take_step(run);
    }
}

static int64_t deadline(const void *context) {
    const Services *services = ((const Exercises *)context)->services;
    const ExerciseRun *shown = in_view(context);
    int64_t next_ms = shown != NULL && waits_for_its_time(shown) ? shown->due_ms : INT64_MAX;
    for (Destination destination = 0; destination < DESTINATION_COUNT; destination++) {
        const ExerciseRun *run = exercise_run_at(services, destination);
        if (run != NULL && run_is_a_race(run)) {
            const int64_t to_next_second = (run->ends_ms - services->now_ms - 1) % SECOND_MS + 1;
            next_ms =
                int64_min(next_ms, run == shown ? services->now_ms + to_next_second : run->ends_ms);
        }
    }
    return next_ms;
}

static bool is_busy(const void *context) {
    const ExerciseRun *run = in_view(context);
    const ExercisePart *part = run != NULL ? run_const_part(run) : NULL;
    return part != NULL && part->source->is_busy != NULL && part->source->is_busy(part->context);
}

static bool shows_one(const void *context) {
    return in_view(context) != NULL;
}

static bool can_retry(const void *context) {
    return shows_one(context) && activity_board(&in_view(context)->activity).can_undo;
}

static bool is_unsolved(const ExerciseRun *run) {
    return run->state == EXERCISE_ASKING || run->state == EXERCISE_WRONG;
}

static bool can_reveal(const void *context) {
    const ExerciseRun *run = in_view(context);
    return run != NULL && !run_is_a_race(run) &&
           (run_is_bare(run) ? is_unsolved(run) : run_answer(run).move != MOVE_NONE);
}

// The coach's hint needs no help from here, but for a wrong try that must first be taken back.
static bool gives_the_hint(const void *context) {
    const ExerciseRun *run = in_view(context);
    if (run == NULL || run_is_a_race(run)) {
        return false;
    }
    return run_const_part(run)->source->hint != NULL ? is_unsolved(run)
                                                     : run->state == EXERCISE_WRONG;
}

static bool takes_presses(const void *context) {
    const ExerciseRun *run = in_view(context);
    return run != NULL && run_is_bare(run) && run->state == EXERCISE_ASKING;
}

static bool can_step_back(const void *context) {
    const ExerciseRun *run = in_view(context);
    return run != NULL && run_const_part(run)->kind == KIND_LESSONS && exercise_index(run) > 0;
}

static void hint(void *context, Action action) {
    (void)action;
    run_hint(in_view(context));
}

static void press(void *context, Action action) {
    if (action.argument.index >= 0 && action.argument.index < 64) {
        run_press(in_view(context), action.argument.index);
    }
}

static void step_back(void *context, Action action) {
    (void)action;
    run_step_back(in_view(context));
}

static bool has_line(const void *context) {
    const ExerciseRun *run = in_view(context);
    return run != NULL && !run_is_a_race(run) && !run_is_bare(run) &&
           (exercise_state_is_over(run->state)
                ? game_cursor(exercise_game(run)) != run->first_asked
                : run->state == EXERCISE_WRONG && run->refusal.line.length > 0);
}

static void next(void *context, Action action) {
    (void)action;
    exercise_next(in_view(context));
}

static void retry(void *context, Action action) {
    (void)action;
    run_retry(in_view(context));
}

static void reveal(void *context, Action action) {
    (void)action;
    run_reveal(in_view(context));
}

static void show_line(void *context, Action action) {
    (void)action;
    run_show_line(in_view(context));
}

static void stop(void *context, Action action) {
    (void)action;
    run_give_up(in_view(context));
}

static const Command COMMANDS[] = {
    {COMMAND_NEXT_EXERCISE, next, shows_one, .label = N_("Next"),
     .help = N_("Go on to the next exercise"), .group = GROUP_COACH, .key = 'n'},
    {COMMAND_PREVIOUS_STEP, step_back, can_step_back, .label = N_("Previous step"),
     .help = N_("Go back a step in the lesson"), .group = GROUP_COACH},
    {COMMAND_EXERCISE_HINT, hint, gives_the_hint, .takes = TAKES_NOTHING},
    {COMMAND_PRESS_SQUARE, press, takes_presses, .takes = TAKES_INDEX},
    {COMMAND_RETRY_EXERCISE, retry, can_retry, .label = N_("Try again"),
     .help = N_("Take your try back, or start this exercise again"), .group = GROUP_COACH,
     .key = 't'},
    {COMMAND_SHOW_ANSWER, reveal, can_reveal, .label = N_("Show the answer"),
     .help = N_("Give up, and see the right move"), .group = GROUP_COACH, .key = 'a'},
    {COMMAND_SHOW_EXERCISE_LINE, show_line, has_line, .label = N_("Show the line"),
     .help = N_("Play out on the board why your try was wrong, or the whole solution"),
     .group = GROUP_COACH, .key = 's'},
    {COMMAND_STOP_PRACTICE, stop, shows_one, .label = N_("Stop"),
     .help = N_("Stop practising for now")},
    {0}};

static void reword(void *context) {
    Exercises *exercises = context;
    for (int i = 0; i < DESTINATION_COUNT; i++) {
        ExerciseRun *run = exercise_run_at(exercises->services, (Destination)i);
        if (run != NULL && run_part(run)->source->reword != NULL) {
            run_part(run)->source->reword(run_part(run)->context, &run->exercise);
        }
    }
}

const Feature EXERCISE_FEATURE = {.create = create,
                                  .destroy = destroy,
                                  .commands = {COMMANDS},
                                  .update = update,
                                  .reword = reword,
                                  .deadline = deadline,
                                  .is_busy = is_busy};

ExerciseView exercise_view(const void *context) {
    const Services *services = ((const Exercises *)context)->services;
    const ExerciseRun *run = exercise_run_at(services, services->stage.last_board);
    if (run == NULL) {
        return (ExerciseView){0};
    }
    ExerciseView view = {.plan = &run->plan,
                         .exercise = &run->exercise,
                         .state = run->state,
                         .side = run_side(run),
                         .arrow =
                             run->refusal.has_arrow ? line_first(&run->refusal.line) : MOVE_NONE,
                         .part = run->part,
                         .time_left_ms = run_is_a_race(run) ? run->ends_ms - services->now_ms : 0};
    for (int i = 0; i < run->plan.part_count; i++) {
        view.index += run->plan.parts[i].done;
        view.count += run->plan.parts[i].count;
        view.solved += run->plan.parts[i].solved;
    }
    return view;
}
