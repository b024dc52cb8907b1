// Services of the desktop that SDL lacks.
#pragma once
#include "platform/file.h"

#include <stdatomic.h>

typedef enum { DIALOG_CHOSEN, DIALOG_CANCELLED, DIALOG_UNAVAILABLE } DialogResult;

// Shows the desktop's own file dialog and waits, so it belongs on a worker thread. Setting `cancel`
// closes it. `new_name` is the name to suggest for saving, or NULL for opening. `only_pgn` puts PGN
// files first in its filter.
DialogResult desktop_choose_file(const char *folder, const char *new_name, bool only_pgn,
                                 const atomic_bool *cancel, Path *out);

// Has the desktop show an "https://" address, or an existing file, in the user's program for it.
// Does not wait, and that program outlives Luft.
bool desktop_open(const char *target, Error *error);

// A font file that has the character, or an empty path.
Path desktop_font_for(uint32_t character);

// How much larger than 96 dots per inch the user wants things, where SDL cannot tell; at least 1.
double desktop_scale(void);
