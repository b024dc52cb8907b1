// For the programs' own code, as libraries do not print.
#pragma once
#include "base/text.h"

#include <stdio.h>

// A line that may hold a user's text. None of that reaches a terminal as a control sequence.
void print_line(FILE *stream, const char *format, ...) PRINTF_LIKE(2, 3);
