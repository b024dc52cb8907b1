#include "today.h"

#include "platform/system.h"

enum { PLAN_S = 600, LEAST_PLAN_S = 60, LEAST_PUZZLES_S = 135, REFRESH_S = 60 };

static int day_of(const Services *services) {
    return system_local_day(services_wall_seconds(services));
}

// Once the day is done, another plan is a whole one.
static int seconds_spent(const Services *services) {
    return profile_streak(services->profile, day_of(services)).is_done_today
               ? 0
               : profile_plan_seconds(services->profile, day_of(services));
}

static int seconds_of(const ExercisePart *part) {
    return part->count * part->seconds_each;
}

// A lesson and what is due have the first claim on the time, and puzzles fill the rest.
static ExercisePlan make_plan(Services *services) {
    static const struct {
        ExerciseKind kind;
        int most_s;
    } CLAIMS[] = {{KIND_MISTAKES, 200}, {KIND_OPENINGS, 160}, {KIND_ENDGAMES, 120}};
    ExercisePlan plan = {.title = say("Today"), .on_finish = COMMAND_TODAY_DONE};
    ExercisePart parts[KIND_COUNT];
    bool is_offered[KIND_COUNT] = {0};
    const int plan_s = int_max(PLAN_S - seconds_spent(services), LEAST_PLAN_S);
    const int puzzles_s = LEAST_PUZZLES_S * plan_s / PLAN_S;
    services_read_standing(services);
    is_offered[KIND_LESSONS] = exercise_offer(services, KIND_LESSONS, plan_s, &parts[KIND_LESSONS]);
    if (is_offered[KIND_LESSONS] && parts[KIND_LESSONS].stands_alone) {
        plan.parts[plan.part_count++] = parts[KIND_LESSONS];
        return plan;
    }
    int left_s = plan_s - puzzles_s - seconds_of(&parts[KIND_LESSONS]);
    for (int i = 0; i < COUNT_OF(CLAIMS) && left_s > 0; i++) {
        const ExerciseKind kind = CLAIMS[i].kind;
        is_offered[kind] =
            exercise_offer(services, kind, int_min(CLAIMS[i].most_s, left_s), &parts[kind]);
        left_s -= is_offered[kind] ? seconds_of(&parts[kind]) : 0;
    }
    is_offered[KIND_PUZZLES] = exercise_offer(services, KIND_PUZZLES,
                                              int_max(left_s, 0) + puzzles_s, &parts[KIND_PUZZLES]);
    for (ExerciseKind kind = 0; kind < KIND_COUNT; kind++) {
        if (is_offered[kind]) {
            plan.parts[plan.part_count++] = parts[kind];
        }
    }
    return plan;
}

void today_start(Today *today) {
    const ExercisePlan plan = make_plan(today->services);
    today->counted = 0;
    exercise_start(today->services, DESTINATION_TRAIN, &plan);
}

void today_finish(Today *today) {
    profile_note_plan_done(today->services->profile, day_of(today->services));
}

static void count_time(Today *today) {
    Services *services = today->services;
    const ExerciseView view = exercise_view(services->exercises);
    if (view.plan != NULL && view.plan->on_finish == COMMAND_TODAY_DONE &&
        exercise_state_is_over(view.state) && view.state != EXERCISE_TOLD &&
        view.index >= today->counted) {
        today->counted = view.index + 1;
        profile_add_plan_seconds(services->profile, day_of(services),
                                 view.plan->parts[view.part].seconds_each);
    }
}

static void make_preview(Today *today) {
    Services *services = today->services;
    ExercisePlan *plan = &today->preview;
    *plan = make_plan(services);
    for (ExercisePart *part = plan->parts; part < plan->parts + plan->part_count; part++) {
        exercise_part_release(part);
        part->source = NULL;
        part->context = NULL;
    }
    today->streak = profile_streak(services->profile, day_of(services));
    today->is_begun = seconds_spent(services) > 0;
    today->revision = profile_revision(services->profile);
    today->previewed_s = services_wall_seconds(services);
}

void today_settle(Today *today, bool shows_tab) {
    const Services *services = today->services;
    count_time(today);
    if (shows_tab &&
        (!today->has_preview || today->revision != profile_revision(services->profile) ||
         services_wall_seconds(services) >= today->previewed_s + REFRESH_S)) {
        make_preview(today);
    }
    today->has_preview = shows_tab;
}
