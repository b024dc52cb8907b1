// How to start another UCI engine.
#pragma once
#include "platform/file.h"

typedef struct {
    char name[64];
    Path program;
    char arguments[128]; // Separated by spaces.
    char options[2048];  // "Name=value", one a line.
} EngineSpec;

typedef ARRAY(EngineSpec) EngineList;

// Named after the program's file.
EngineSpec engine_spec_for(const char *program);

// `data` is NULL if the option is left at the engine's default.
StrView engine_spec_option(const EngineSpec *spec, StrView name);

// An empty value restores the default. Returns false if there is no room.
bool engine_spec_set_option(EngineSpec *spec, StrView name, StrView value);

// Adds the well-known engines that are installed and not yet listed. It starts none of them.
void engine_list_discover(EngineList *list);
