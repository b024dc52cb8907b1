// Steps for the scenarios of the endgame drills.
#pragma once
#include "endgame_named.h"
#include "exercise_steps.h"

static inline Action start_of(const char *id) {
    return action_at(COMMAND_START_ENDGAME, (int)(endgame_named(str_view(id)) - ENDGAMES));
}

static inline void start_drill(Fixture *f, const char *id) {
    run_action(f, start_of(id));
    fixture_settle(f);
}

// What its tile shows: 0 for untried, 1 for failed and 2 for solved.
static inline int progress_in(Fixture *f, const char *id) {
    if (f->views.exercise.plan != NULL) {
        run(f, COMMAND_STOP_PRACTICE);
    }
    run(f, COMMAND_GO_LEARN);
    for (int i = 0; i < f->views.learn->tiles.count; i++) {
        if (action_equals(f->views.learn->tiles.items[i].action, start_of(id))) {
            return f->views.learn->tiles.items[i].done;
        }
    }
    return -1;
}
