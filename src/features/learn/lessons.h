// The lessons of Learn. Their files are read afresh for each use, so a teacher's change shows at
// once, and nothing is held meanwhile.
#pragma once
#include "page.h"

// Their context is the Learn.
extern const Command LESSON_COMMANDS[];

void lessons_add_tiles(Services *services, LearnView *view);

// They fill the time of someone who has yet to learn the rules. Others who are new, or have a
// lesson under way, get one for half of it at most.
void lessons_join_the_plan(Services *services);
