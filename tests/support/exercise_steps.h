// Steps for the scenarios of any kind of exercise.
#pragma once
#include "on_screen.h"

#define assert_exercise(f, wanted) assert_int_equal((f)->views.exercise.state, wanted)

// Lets the searches finish and the other side reply.
static inline void await_turn(Fixture *f) {
    fixture_settle(f);
    if (f->views.exercise.state == EXERCISE_REPLYING) {
        pass_time(f, SECOND_MS);
        fixture_settle(f);
    }
}

static inline void try_move(Fixture *f, const char *move) {
    send_move(f, move_of(shown_position(f), move));
    await_turn(f);
}
