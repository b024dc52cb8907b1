// What the files of the profile share.
#pragma once
#include "store/database.h"
#include "store/profile.h"

struct Profile {
    Path config_folder;
    Path data_folder;
    Database *database; // NULL until it is needed.
    bool is_in_memory;
    bool was_busy; // It is in memory only because the file was in use, so a write tries that again.
    bool is_writing;
    bool is_queue_stuck; // A game could not be claimed or taken off it, and nothing has been
                         // written since.
    int64_t claimant;    // Tells this window's claims in the queue from those of others.
    uint64_t revision;
    uint64_t database_revision;
    ARRAY(Error) problems;
};

extern const Schema PROFILE_SCHEMA;

// Each begins a transaction, which profile_end() ends. That reports any fault, and then gives
// false.
Database *profile_read(Profile *profile);
Database *profile_write(Profile *profile);
bool profile_end(Profile *profile);

void profile_report(Profile *profile, Phrase problem);

// Copies what Luft 1.0.0 stored into a new database. The context is the Profile.
void migration_run(Database *database, void *context);

// The rest work within the caller's transaction. An insertion returns false if it is there already.
bool cards_insert(Database *database, const Card *card);
bool cards_find(Database *database, const Position *position, Card *out);
bool games_insert(Database *database, const GameSummary *game);
SummaryList games_read(Database *database, int most); // The latest, oldest first.
bool queue_insert(Database *database, const Profile *profile, const QueuedGame *game);
void rating_set(Database *database, Rating rating);

// `number` is that of the game's row.
void details_insert(Database *database, int64_t number, const GameDetails *details,
                    const Game *game);
bool details_read(Database *database, int64_t number, GameDetails *out);
// Takes in a change to the tags of the game with that id.
void details_retag(Database *database, int64_t id, const Game *game, Color side);

// From the stored names. Any other text gives White, WAY_UNKNOWN and PRESSURE_UNKNOWN.
Color side_named(StrView name);
Way way_named(StrView name);
Pressure pressure_named(StrView name);
