// What the application needs from whatever runs it: a window, a terminal or a test.
#pragma once
#include "ai/ai.h"

typedef enum { SOUND_MOVE, SOUND_CAPTURE, SOUND_CHECK, SOUND_END, SOUND_COUNT } Sound;

typedef struct {
    // Give Luft's own two folders. In Services they are the person's, and the third is filled in.
    Path config_folder;
    Path data_folder;
    Path shared_folder;    // Has the people, and the databases, puzzles and lessons that all use.
    int person;            // Their number; 0 means the first.
    Path home_folder;      // Where the file chooser starts.
    const char *languages; // As system_languages() gives them; NULL leaves the language alone.
    uint64_t seed;
    int core_count; // Background reviews take all but one, and at least one.
    int memory_mib; // All that the machine has; 0 if it is not known.
    bool has_file_dialog;
    bool may_speak;       // Through speech-dispatcher, if the user turns that on.
    bool finds_engines;   // Among the installed programs.
    bool computer_pauses; // For a moment before moving, as a person would.
    Waker waker;          // Asks for a call of app_update().
    void *context;
    // Any of these may be NULL. The first two then give real threads and the real date.
    Ai *(*create_ai)(void *context, const EngineSpec *spec);
    int64_t (*wall_seconds)(void *context);
    void (*copy)(void *context, const char *text);
    void (*paste)(void *context, Text *out);
    bool (*open)(const char *target, Error *error);                       // As desktop_open().
    bool (*svg_to_png)(StrView svg, int pixels, Text *out, Error *error); // On any thread.
    void (*play_sound)(void *context, Sound sound);
    void (*announce)(void *context, const char *text, bool is_problem);
} Host;

static inline Ai *host_create_ai(const Host *host, const EngineSpec *spec) {
    return host->create_ai != NULL ? host->create_ai(host->context, spec)
                                   : ai_create(spec, host->waker);
}

// Where text with several games is put, to be listed like any file. The next such text replaces it.
static inline Path host_pasted_file(const char *data_folder) {
    return path_join(data_folder, "pasted.pgn");
}
