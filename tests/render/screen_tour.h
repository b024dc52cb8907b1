// A test that goes from screen to screen in the pseudo-language, with the real font. It fails at
// its end, with all the faults that it has met.
#pragma once
#include "scenario.h"

typedef void (*Steps)(Fixture *f);

void take_tour(Steps steps);

// The pseudo-language, or the one that TOUR_LANGUAGE names.
void use_language_of_tour(void);

#define TOUR(name)                                                                                 \
    static void name##_steps(Fixture *f);                                                          \
    TEST(name) {                                                                                   \
        take_tour(name##_steps);                                                                   \
    }                                                                                              \
    static void name##_steps(Fixture *f)

// In place of start_app() and fixture_finish(). A tour may do both many times.
void tour_start(Fixture *f, Launch launch);
void tour_finish(Fixture *f);
void let_it_think(Fixture *f);

// Whether a question or a menu lies over the rest.
bool has_popup(const Frame *frame);

// At 640x480, 800x1200 and 1280x800, scrolled to its end, and with its tooltips.
void check_screen(Fixture *f, const char *screen);

// The screen that `reach` starts the application on, and all that one command or one click leads to
// from there. A new screen is thus checked without a new test.
void check_each_command(Fixture *f, Steps reach, const char *name);
void check_each_button(Fixture *f, Steps reach, const char *name);
