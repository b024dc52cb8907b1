// What the readers of a lesson file share: its lines as fields, before they are understood.
#pragma once
#include "exercises/lesson.h"

typedef enum {
    KEY_SECTION,
    KEY_LESSON,
    KEY_ID,
    KEY_PICTURE,
    KEY_THEN,
    KEY_STEP,
    KEY_BOARD,
    KEY_AFTER,
    KEY_ARROWS,
    KEY_TELL,
    KEY_WORDS,
    KEY_ASK,
    KEY_GOAL,
    KEY_MOVES,
    KEY_HINT,
    KEY_RIGHT,
    KEY_WRONG,
    KEY_IF, // The only one that may come again.
    KEY_COUNT
} FieldKey;

typedef struct {
    FieldKey key;
    int line;          // 0 if the field is absent.
    const char *moves; // Between "if" and its colon.
    const char *value; // These two belong to the course.
} Field;

typedef struct {
    int line;
    Error error;
} Fault;

#define fault_at(fault, field, ...)                                                                \
    ((fault)->line = (field).line, error_from_phrase(&(fault)->error, __VA_ARGS__))

// The fields of one lesson's heading, or of one step. The first is "lesson" or "step".
typedef struct {
    const Field *items;
    int count;
} Block;

// Its value is empty if it is absent.
Field block_field(Block block, FieldKey key);

// `previous` is NULL for the first. Free `out` even after a fault.
bool step_read(Block block, const LessonStep *previous, LessonStep *out, Fault *fault);
void step_free(LessonStep *step);

// "e2e4 d5 red:d8h4": arrows and circles.
bool drawings_read(StrView text, Drawing *out, int most, int *count, Error *error);

// Rows of a small board, and then its arrows.
bool picture_read(StrView text, Thumbnail *out, Error *error);

// Shows the step's whole board, or the part with the pieces.
Thumbnail picture_of_step(const LessonStep *step);

// SQUARE_NONE unless the whole word names one.
Square square_named(StrView word);
