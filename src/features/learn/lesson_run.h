// One lesson as a source of exercises, a step each.
#pragma once
#include "exercises/lesson.h"
#include "services/exercise.h"

// Takes over the course. The part's exercises are the lesson's steps from `first_step` on.
ExercisePart lesson_part(Course *course, int lesson, int first_step);

// The lesson's text in the player's language. The squares that it names are marked.
Phrase lesson_words(const char *text);

// Why a move does not reach the goal of its step. It needs no search.
Refusal lesson_refusal(const LessonStep *step, const Position *before, Move move);
