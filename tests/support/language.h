// Runs a test in another language.
#pragma once
#include "platform/file.h"

// In the pseudo-language each message is accented, in [brackets] and 40% longer.
void use_pseudo_language(bool is_on);

// The same for "de", "es", "pseudo" or "sample". NULL returns to English. Moves get local letters.
void use_language(const char *name);

// The file of "pseudo" or "sample".
Path compiled_catalogue(const char *name);
