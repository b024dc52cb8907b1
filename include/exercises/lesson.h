// Lessons, as read from the files that docs/learn.md describes. Their texts are never NULL, and are
// yet to be translated.
#pragma once
#include "base/memory.h"
#include "exercises/star_hunt.h"
#include "exercises/thumbnail.h"

enum { LESSON_FORMAT = 1, LESSON_MOST_STEPS = 30, STEP_MOST_DRAWINGS = 12 };

typedef enum {
    GOAL_NONE, // The step only tells something.
    GOAL_CLICK,
    GOAL_STARS,
    GOAL_SAFE_STARS,
    // The rest need a legal position, and have `lines`.
    GOAL_ANY_MOVE,
    GOAL_CHECK,
    GOAL_CHECKMATE,
    GOAL_PLAY, // Only the lines count.
    GOAL_FIND  // So does any move that is as good.
} LessonGoal;

typedef struct {
    Move move; // In the position where the player is first asked.
    const char *words;
} WrongMove;

typedef struct {
    const char *title;
    const char *tell;
    const char *words; // Those that `tell` explains, with commas between.
    const char *ask;
    const char *hint;
    const char *right;
    const char *wrong;
    LessonGoal goal;
    Setup setup;
    bool is_bare;     // Only `setup` counts, which need not be legal.
    Bitboard squares; // To be clicked, or with a star.
    int most_moves;   // For the stars; 0 for any number.
    Position start;
    Line lead_in;
    ARRAY(Line) lines; // From the end of the lead-in. The first is the one that is shown.
    ARRAY(WrongMove) wrong_moves;
    Color bottom;
    Drawing drawings[STEP_MOST_DRAWINGS];
    int drawing_count;
} LessonStep;

typedef struct {
    const char *id; // Its file's name and its own, under which progress is kept.
    const char *section;
    const char *title;
    Thumbnail picture;
    bool leads_to_a_game;
    ARRAY(LessonStep) steps;
} Lesson;

// A zeroed Course is empty.
typedef struct {
    ARRAY(Lesson) lessons;  // Those of one section stand together.
    ARRAY(char *) problems; // Translated, as "FILE:LINE: cause".
    ARRAY(char *) texts;
} Course;

// A lesson with a fault is left out, and the others are kept.
void course_read(Course *course, const char *file_name, StrView text);
void course_read_built_in(Course *course);

// Every *.lessons file in it, by name. The folder need not exist.
void course_read_folder(Course *course, const char *folder);
void course_free(Course *course);

// A file for a teacher to start from.
StrView course_example(void);

Position step_asked_position(const LessonStep *step);
StarHunt step_hunt(const LessonStep *step);
