// What features share. They reach one another only by running commands. Main thread only.
#pragma once
#include "base/random.h"
#include "services/chooser.h"
#include "services/commands.h"
#include "services/databases.h"
#include "services/narrator.h"
#include "services/people.h"
#include "services/prompt.h"
#include "services/record_file.h"
#include "services/rescue.h"
#include "services/search_queue.h"
#include "services/stage.h"
#include "store/plan.h"

// The profile's headline figures, as last read.
typedef struct {
    bool is_known; // Not until the first frame is up; before that, leave the profile closed.
    uint64_t revision;
    Rating rating;
    ProfileCounts counts;
    Due others_due; // Than cards.
    int queued_games;
} Standing;

// How this window is getting on with the queued games.
typedef struct {
    bool is_paused;
    int64_t seconds_left; // Negative until it can be told.
} Backlog;

struct Services {
    Host host;
    int64_t now_ms;
    Random random;
    uint64_t last_serial;
    Settings settings; // Changed through services/preferences.h.
    RecordFile settings_file;
    Path refused_tablebases; // The setting, if its folder failed the check at the start.
    People people;           // As last read.
    FileLock *person_hold;
    Profile *profile;
    Standing standing;
    Backlog backlog;
    Openings *openings;
    SearchQueue *searches;
    struct ReviewJob *review_jobs; // The first in a list of all.
    struct Exercises *exercises;
    CommandTable commands;
    Stage stage;
    Narrator narrator;
    Prompt prompt;
    Chooser chooser;
    Rescue rescue;
    Databases databases;
    bool is_saving; // A question or a dialog about saving some board's game is open.
};

// Reads the settings.
Services *services_create(const Host *host, int64_t now_ms);
void services_destroy(Services *services);

// A number that is never 0 and never comes again.
uint64_t services_serial(Services *services);
int64_t services_wall_seconds(const Services *services);

// Opens the profile if need be, and reads it if it has changed or an exercise has fallen due.
void services_read_standing(Services *services);
