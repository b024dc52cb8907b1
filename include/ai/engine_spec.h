// How to start another UCI engine.
#pragma once
#include "platform/file.h"

typedef struct {
    char name[64];
    Path program;
    char arguments[1024]; // One a line.
    char options[2048];   // "Name=value", one a line.
    bool starts_here; // Otherwise in its own folder, where engines keep their networks and books.
} EngineSpec;

typedef ARRAY(EngineSpec) EngineList;

#define OWN_ENGINE_NAME "Luft"

// Named after the program's file.
EngineSpec engine_spec_for(const char *program);

// Returns false if there is no room.
bool engine_spec_add_argument(EngineSpec *spec, StrView argument);

// Takes the next option off `rest`, which starts as the whole of a spec's `options`.
bool engine_spec_next_option(StrView *rest, StrView *name, StrView *value);

// `data` is NULL if the option is left at the engine's default.
StrView engine_spec_option(const EngineSpec *spec, StrView name);

// An empty value restores the default. Returns false if there is no room.
bool engine_spec_set_option(EngineSpec *spec, StrView name, StrView value);

// NULL if no engine has that name.
EngineSpec *engine_list_find(const EngineList *list, const char *name);

// Engines are known by name, so one that is taken, or is Luft's own, gets a number.
void engine_list_add(EngineList *list, EngineSpec spec);

// Adds the well-known engines that are installed, unless they are listed or their program is among
// the lines of `dismissed`. It starts none of them.
void engine_list_discover(EngineList *list, StrView dismissed);
