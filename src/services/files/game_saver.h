// Writes one game into a user's file. Every other byte of the file stays as it is, and so does each
// text of the game that was not edited. New text takes on the file's encoding and line ends.
#pragma once
#include "services/game_file.h"

typedef enum { WRITE_WHOLE_FILE, WRITE_AT_END, WRITE_IN_PLACE } WriteMode;

typedef struct {
    WriteMode mode;
    GameFile target; // A file that gets its first older text here takes on the source's encoding.
    GameFile source; // Where the game came from, if anywhere.
    PgnPlace place;  // In the source; afterwards, in the target.
    const char *const *omitted_tags; // Ends with NULL.
    bool may_convert;                // The user agrees that the whole target becomes UTF-8.
    bool is_read_rightly;            // The user says that the game's text looks right.
    bool has_converted;
    Phrase misfit; // The text that made that necessary.
} GameSave;

typedef enum {
    SAVE_DONE,
    SAVE_FAILED,
    SAVE_NEEDS_CONVERSION,
    SAVE_RESTS_ON_ASSUMPTION // The game's text would be converted from an encoding that nobody
                             // chose.
} SaveResult;

// Unless the result is SAVE_DONE, the game has not been written.
SaveResult game_save(GameSave *save, const Game *game, Error *error);
