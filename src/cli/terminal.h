// Drawing in a terminal.
#pragma once
#include "base/print.h"
#include "rules/position.h"

// In colour only on a terminal, and never under NO_COLOR.
void terminal_print_board(const Position *position, Color bottom, Move last);

// One line on standard error that overwrites itself; nothing unless that is a terminal.
// A negative `fraction` leaves out the bar.
void terminal_progress(double fraction, const char *text);
void terminal_progress_clear(void);

// Lines for a person. They wrap at words on a terminal, and stay whole for a script.
void terminal_say_to(FILE *stream, const char *text);
void terminal_say(Phrase sentence);

void terminal_write(const Text *text);
