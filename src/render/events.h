// SDL's events as the interface's.
#pragma once
#include "ui/ui.h"

#include <SDL.h>

// `pixels_per_unit` scales the pointer's position. Returns false for an event of no interest.
// `out->text` points into `event`. `held` starts zeroed, and remembers the key that is down for the
// text that follows it.
bool event_translate(const SDL_Event *event, float pixels_per_unit, SDL_Keysym *held, UiEvent *out);
