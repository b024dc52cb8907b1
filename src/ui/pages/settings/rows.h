// The kinds of row that settings have. Each takes its room off the top of `group`. A `note`
// explains the setting, or is NULL; all texts are translated.
#pragma once
#include "../../widgets/form.h"

void switch_row(Canvas *canvas, Rect *group, const Settings *settings, SettingId id,
                const char *note);
void choices_row(Canvas *canvas, Rect *group, const Settings *settings, SettingId id,
                 const char *note);
void stepper_row(Canvas *canvas, Rect *group, const Settings *settings, SettingId id, Action less,
                 Action more, const char *note);

// Labelled as the command is. Its button shows `value`.
void value_row(Canvas *canvas, Rect *group, CommandId id, const char *value, const char *note);

// The choice between `usual` and a file or folder. `path` is empty while there is none.
void path_row(Canvas *canvas, Rect *group, CommandId id, const char *usual, const char *path,
              const char *note);

// A sample move in each notation, and just one for two that look the same.
void notation_row(Canvas *canvas, Rect *group, const Settings *settings, const char *note);
