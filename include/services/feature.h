// What a feature gives the application. Every function but the first gets what that one returned.
#pragma once
#include "services/services.h"

enum { MOST_COMMAND_LISTS = 14 };

// All after `commands` may be NULL.
typedef struct {
    void *(*create)(Services *services);
    void (*destroy)(void *context);
    const Command *commands[MOST_COMMAND_LISTS];
    // Takes in the time, and what its threads have found.
    void (*update)(void *context);
    // After every action and update, whoever's it was.
    void (*settle)(void *context);
    // The language or the notation has changed, so the texts that it keeps are out of date.
    void (*reword)(void *context);
    // When update() is next needed; INT64_MAX for never.
    int64_t (*deadline)(const void *context);
    // Whether the user is waiting for it.
    bool (*is_busy)(const void *context);
} Feature;

// The commands for any board, the view and the settings. Its context is the Services.
extern const Feature SHARED_FEATURE;
