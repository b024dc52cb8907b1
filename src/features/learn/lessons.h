// The lessons of Learn. Their files are read afresh for each use, so a teacher's change shows at
// once, and nothing is held meanwhile.
#pragma once
#include "page.h"

// Their context is the Learn.
extern const Command LESSON_COMMANDS[];

void lessons_add_tiles(Services *services, LearnView *view);

// They offer one to whoever is new to chess or has one under way.
void lessons_join_the_plan(Services *services);
