// The two repertoires in step with the profile, which other windows change too.
#pragma once
#include "exercises/repertoire.h"
#include "services/services.h"

typedef struct {
    Services *services;
    Repertoire *sides[2]; // NULL until they are first read.
    bool is_whole;        // The last reading met no fault.
    uint64_t revision;    // The profile's, when it was last looked at.
    int64_t edition;
    uint64_t serial; // Changes whenever they have been read again.
    // The last change, to be undone; or NULL.
    Repertoire *before;
    Repertoire *after;
} KeptRepertoires;

void kept_release(KeptRepertoires *kept);

// Reads them again if they have changed, which ends the life of the old ones.
void kept_refresh(KeptRepertoires *kept);

// Gives a copy to change, and then to hand to kept_commit() or repertoire_destroy().
Repertoire *kept_begin(KeptRepertoires *kept, Color side);

// Stores only what differs. Returns false, having told the user, if that fails.
bool kept_commit(KeptRepertoires *kept, Repertoire *changed);
bool kept_undo(KeptRepertoires *kept);
void kept_forget_change(KeptRepertoires *kept);
