// Runs a test in another language, through real gettext. No other thread may be at work meanwhile.
#pragma once
#include <stdbool.h>

// In the pseudo-language each message is accented, in [brackets] and 40% longer. The test is
// skipped on a system that has no gettext.
void use_pseudo_language(bool is_on);

// The same for "pseudo" or a catalogue in tests/cases/messages. NULL returns to English.
void use_language(const char *name);
