#include "today.h"

#include "platform/system.h"

enum { PLAN_S = 600, LEAST_PUZZLES_S = 135 };

static int seconds_of(const ExercisePart *part) {
    return part->count * part->seconds_each;
}

// What is due has the first claim on the time, and puzzles fill the rest.
ExercisePlan today_plan(Services *services) {
    static const struct {
        ExerciseKind kind;
        int most_s;
    } CLAIMS[] = {
        {KIND_LESSONS, 300}, {KIND_MISTAKES, 200}, {KIND_OPENINGS, 160}, {KIND_ENDGAMES, 120}};
    ExercisePlan plan = {.title = say("Today"), .on_finish = COMMAND_TODAY_DONE};
    ExercisePart parts[KIND_COUNT];
    bool is_offered[KIND_COUNT] = {0};
    int left_s = PLAN_S - LEAST_PUZZLES_S;
    services_read_standing(services);
    for (int i = 0; i < COUNT_OF(CLAIMS) && left_s > 0; i++) {
        const ExerciseKind kind = CLAIMS[i].kind;
        is_offered[kind] =
            exercise_offer(services, kind, int_min(CLAIMS[i].most_s, left_s), &parts[kind]);
        if (is_offered[kind] && parts[kind].stands_alone) {
            plan.parts[plan.part_count++] = parts[kind];
            return plan;
        }
        left_s -= is_offered[kind] ? seconds_of(&parts[kind]) : 0;
    }
    is_offered[KIND_PUZZLES] = exercise_offer(
        services, KIND_PUZZLES, int_max(left_s, 0) + LEAST_PUZZLES_S, &parts[KIND_PUZZLES]);
    for (ExerciseKind kind = 0; kind < KIND_COUNT; kind++) {
        if (is_offered[kind]) {
            plan.parts[plan.part_count++] = parts[kind];
        }
    }
    return plan;
}

ExercisePlan today_preview(Services *services) {
    ExercisePlan plan = today_plan(services);
    for (ExercisePart *part = plan.parts; part < plan.parts + plan.part_count; part++) {
        exercise_part_release(part);
        part->source = NULL;
        part->context = NULL;
    }
    return plan;
}

static int today(const Services *services) {
    return system_local_day(services_wall_seconds(services));
}

Streak today_streak(Services *services) {
    return profile_streak(services->profile, today(services));
}

void today_note_done(Services *services) {
    profile_note_plan_done(services->profile, today(services));
}
