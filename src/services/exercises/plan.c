// The course of a whole run: from one exercise to the next, and from part to part.
#include "run.h"

#include "services/shown_line.h"

ExerciseRun *exercise_run_at(const Services *services, Destination destination) {
    ExerciseRun *run = services->exercises->runs[destination];
    return run != NULL && run->activity.keeper != NULL ? run : NULL;
}

ExerciseRun *exercise_run_in_view(const Services *services) {
    ExerciseRun *run = exercise_run_at(services, services->stage.destination);
    return run != NULL && services->stage.in_view == &run->activity ? run : NULL;
}

bool exercise_race_is_in_view(const Services *services) {
    const ExerciseRun *run = exercise_run_in_view(services);
    return run != NULL && run_is_a_race(run);
}

void *exercise_context_in_view(const Services *services, const ExerciseSource *source) {
    ExerciseRun *run = exercise_run_in_view(services);
    return run != NULL && run_part(run)->source == source ? run_part(run)->context : NULL;
}

void exercise_supply(Services *services, ExerciseKind kind, struct ExerciseSupply supply) {
    services->exercises->supplies[kind] = supply;
}

bool exercise_offer(Services *services, ExerciseKind kind, int seconds, ExercisePart *out) {
    const struct ExerciseSupply *supply = &services->exercises->supplies[kind];
    *out = (ExercisePart){.kind = kind};
    return supply->offer != NULL && supply->offer(supply->context, seconds, out);
}

void exercise_part_release(ExercisePart *part) {
    if (part->source->release != NULL) {
        part->source->release(part->context);
    }
}

static void release_parts(ExerciseRun *run) {
    run_drop_searches(run);
    for (int i = 0; i < run->plan.part_count; i++) {
        exercise_part_release(&run->plan.parts[i]);
    }
    run->plan.part_count = 0;
}

void run_release(ExerciseRun *run) {
    release_parts(run);
    keeper_destroy(run->activity.keeper);
    run->activity.keeper = NULL;
}

// A source may run out before its part's count, which is then corrected.
static bool pose_next(ExerciseRun *run) {
    run_drop_searches(run);
    for (;; run->part++) {
        ExercisePart *part = run_part(run);
        Exercise exercise = {0};
        if ((part->count == 0 || part->done < part->count) &&
            part->source->next(part->context, run, &exercise)) {
            run->exercise = exercise;
            run_pose(run);
            return true;
        }
        part->count = part->done;
        if (run->part + 1 == run->plan.part_count) {
            return false;
        }
        if (part->source->leave != NULL) {
            part->source->leave(part->context);
        }
    }
}

bool exercise_start(Services *services, Destination destination, const ExercisePlan *plan) {
    ExerciseRun **place = &services->exercises->runs[destination];
    if (*place == NULL) {
        *place = memory_zeroed(1, sizeof **place);
        run_init(*place, services, destination);
    }
    ExerciseRun *run = *place;
    Stage *stage = &services->stage;
    // A run that replaces the one in view leads back to the same place.
    if (stage->in_view != &run->activity) {
        run->came_from = stage->destination;
    }
    release_parts(run);
    run->plan = *plan;
    run->part = run->answered = 0;
    run->ends_ms = services->now_ms + plan->time_limit_ms;
    if (plan->part_count == 0 || !pose_next(run)) {
        stage_set_owner(stage, destination, NULL);
        run_release(run);
        return false;
    }
    stage_set_owner(stage, destination, &run->activity);
    stage_go_to_owner(stage, destination, TAB_MOVES);
    return true;
}

bool exercise_start_part(Services *services, Destination destination, const ExercisePart *part) {
    return exercise_start(services, destination,
                          &(ExercisePlan){.title = part->title, .parts = {*part}, .part_count = 1});
}

void exercise_stop(ExerciseRun *run) {
    Stage *stage = &run->services->stage;
    if (stage->destination == run->destination) {
        line_stop(&stage->line);
        stage_go(stage, run->came_from);
    }
    stage_set_owner(stage, run->destination, NULL);
    run_release(run);
}

Phrase exercise_score_in_words(int solved, int count) {
    return say("Practice done: {right} of {total} right at the first try.",
               part_number("right", solved), part_number("total", count));
}

void run_finish(ExerciseRun *run) {
    int solved = 0;
    int count = 0;
    for (int i = 0; i < run->plan.part_count; i++) {
        solved += run->plan.parts[i].solved;
        count += run->plan.parts[i].done;
    }
    const ExercisePart *last = run_part(run);
    // First, as summing up may lead elsewhere.
    Phrase remarks = {0};
    for (const ExercisePart *part = run->plan.parts; part <= last; part++) {
        if (part->source->remark != NULL) {
            remarks = message_join(remarks, part->source->remark(part->context));
        }
    }
    const Phrase summary = run->plan.part_count == 1 && last->source->sum_up != NULL
                               ? last->source->sum_up(last->context, solved, count)
                               : exercise_score_in_words(solved, count);
    const CommandId on_finish = 2 * run->answered >= count ? run->plan.on_finish : COMMAND_NONE;
    // Beside another exercise, the summary would stand in the place of its task.
    if (exercise_run_at(run->services, run->came_from) != NULL) {
        run->came_from = run->destination;
    }
    exercise_stop(run);
    notify(run->services, message_join(summary, remarks));
    if (on_finish != COMMAND_NONE) {
        command_call(run->services, action_of(on_finish));
    }
}

// Stopping is the usual end of puzzles, so they are summed up all the same.
void run_give_up(ExerciseRun *run) {
    ExercisePart *part = run_part(run);
    if (part->kind == KIND_PUZZLES && part->count == 0 && run->answered > 0) {
        part->done += run->is_recorded;
        run_finish(run);
    } else {
        exercise_stop(run);
    }
}

void run_step_back(ExerciseRun *run) {
    ExercisePart *part = run_part(run);
    part->done--;
    part->solved = int_min(part->solved, part->done);
    pose_next(run);
}

void exercise_next(ExerciseRun *run) {
    ExercisePart *part = run_part(run);
    if (run->state == EXERCISE_TOLD) {
        run_record(run, OUTCOME_SOLVED);
    } else if (!run->is_recorded && part->source->on_skip != NULL) {
        part->source->on_skip(part->context, run);
    }
    part->done++;
    if (!pose_next(run)) {
        run_finish(run);
    }
}
