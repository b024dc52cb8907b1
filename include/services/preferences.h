// Keeps the settings in step with their file, which other windows change too.
#pragma once
#include "services/services.h"

RecordFile settings_file_in(const char *folder);
void settings_load(Services *services);

// Change what the first returns, then call the second.
Settings *settings_begin(Services *services);
void settings_commit(Services *services);

void settings_change(Services *services, SettingId id, int value);
void settings_change_text(Services *services, TextSettingId id, const char *text);

// A file with the encoding that the user has chosen for it, if any.
GameFile user_file(const Services *services, const char *path);
void remember_encoding(Services *services, const GameFile *file);
