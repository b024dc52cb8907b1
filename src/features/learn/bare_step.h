// A step on a bare board: squares to click, or stars to collect.
#pragma once
#include "lesson_run.h"

typedef struct {
    const LessonStep *step;
    ExerciseBoard *board;
    StarHunt hunt; // Without a wrong try, which only `board` shows. Squares to click are its stars.
} BareStep;

void bare_step_begin(BareStep *bare, const LessonStep *step, ExerciseBoard *board);

// Puts the hunt on the board, and so takes back a wrong try.
void bare_step_show(BareStep *bare);
void bare_step_press(BareStep *bare, ExerciseRun *run, Square square);

// While the step is not over: an arrow for the next move, or a circle on a square to click.
// Returns false if no way is known.
bool bare_step_answer(const BareStep *bare, Drawing *out);
void bare_step_reveal(BareStep *bare, ExerciseRun *run);
