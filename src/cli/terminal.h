// Drawing in a terminal.
#pragma once
#include "base/text.h"
#include "rules/position.h"

#include <stdio.h>

// In colour only on a terminal, and never under NO_COLOR.
void terminal_print_board(const Position *position, Color bottom, Move last);

// One line on standard error that overwrites itself; nothing unless that is a terminal.
// A negative `fraction` leaves out the bar.
void terminal_progress(double fraction, const char *text);
void terminal_progress_clear(void);

// A line of text that may hold a user's: none of it reaches the terminal as a control sequence.
void terminal_say(FILE *stream, const char *format, ...) PRINTF_LIKE(2, 3);

void terminal_write(const Text *text);
