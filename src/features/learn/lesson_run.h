// Lessons as a source of exercises, a step each.
#pragma once
#include "exercises/lesson.h"
#include "services/exercise.h"

enum { STEP_SECONDS = 25 };

// Where a step is in a course.
typedef struct {
    int lesson;
    int step;
} StepPlace;

typedef ARRAY(StepPlace) StepPlaces;

// Those up to the one that leads to a game teach the rules.
int first_past_the_rules(const Course *course);

// Takes over the course and the places, of which there must be one or more.
ExercisePart lesson_part(Services *services, Course *course, StepPlaces places);

// The lesson's text in the player's language. The squares that it names are marked.
Phrase lesson_words(const char *text);

// Why a move does not reach the goal of its step. It needs no search.
Refusal lesson_refusal(const LessonStep *step, const Position *before, Move move);
