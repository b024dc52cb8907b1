// SDL's events as the interface's.
#pragma once
#include "ui/ui.h"

#include <SDL.h>

// `pixels_per_unit` scales the pointer's position. Returns false for an event of no interest.
// `out->text` points into `event`.
bool event_translate(const SDL_Event *event, float pixels_per_unit, UiEvent *out);
