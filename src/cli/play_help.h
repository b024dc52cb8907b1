// What can be typed in the terminal game.
#pragma once
#include "base/text.h"

// Appends the whole help, in lines that fit a terminal.
void play_help_write(Text *out);
