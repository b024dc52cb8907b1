// The lessons of Learn. Their files are read afresh for each use, so a teacher's change shows at
// once, and nothing is held meanwhile.
#pragma once
#include "exercises/lesson.h"
#include "page.h"

// Their context is the Learn.
extern const Command LESSON_COMMANDS[];

void lessons_add_tiles(Services *services, LearnView *view);

// They fill the time of someone who has yet to learn the rules. Others who are new, or have a
// lesson under way, get one for half of it at most.
void lessons_join_the_plan(Services *services);

// Whoever works through lessons on the rules, and has shown nothing else of their strength, gets
// the level and the help of "I am new to chess". Returns words that say so, or none.
Phrase lessons_notice_a_newcomer(Services *services, const Course *course);
