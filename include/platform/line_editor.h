// Reads the lines that a person types. Main thread only.
#pragma once
#include "base/text.h"

// Replaces `out` with the next line of standard input, and returns false at its end. The prompt
// shows only if that is a terminal. There the arrow keys edit the line and recall earlier ones:
// through libedit if it is installed, and on Windows through the console.
bool line_editor_read(const char *prompt, Text *out);
