// Asking for a file: through the desktop's own dialog where there is one, otherwise on a sheet.
#pragma once
#include "platform/desktop.h"
#include "services/action.h"
#include "services/errand.h"

typedef struct Services Services;

typedef enum {
    CHOOSE_ANY_FILE,
    CHOOSE_FOLDER,
    CHOOSE_GAMES_TO_OPEN,
    CHOOSE_GAMES_TO_ADD_TO,
    CHOOSE_NAME_TO_SAVE_AS,
    CHOOSE_NEW_FILE // Of any kind; see choose_new_file().
} ChooserKind;

typedef struct {
    Action purpose;
    ChooserKind kind;
    Path folder;
    NameList names;        // Folders come first, and end in "/".
    Phrase suggested_name; // For a new file; otherwise empty.
    Error problem;
    // While the dialog runs, `kind` and `folder` stay as they are and these are its own.
    Errand dialog;
    Path chosen;
    DialogResult result;
} Chooser;

static inline bool chooser_saves(const Chooser *chooser) {
    return chooser->kind == CHOOSE_GAMES_TO_ADD_TO || chooser->kind == CHOOSE_NAME_TO_SAVE_AS ||
           chooser->kind == CHOOSE_NEW_FILE;
}

// Ends by running `purpose` with the path as its text. That command needs a label, to be named if
// it has become disabled by then.
void choose_file(Services *services, ChooserKind kind, Action purpose);

// The same for a file to write. It suggests `name`, and lists the files with that name's suffix.
void choose_new_file(Services *services, const char *name, Action purpose);

// Whether every system allows it, and no command would take it for an option.
bool file_name_is_plain(StrView name);

// A plain name without a suffix, after the players or else the chapter; empty if it has neither.
Phrase file_stem_for(const Game *game);
bool chooser_is_open(const Services *services);
void chooser_update(Services *services);
void chooser_release(Chooser *chooser);
