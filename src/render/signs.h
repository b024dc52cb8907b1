// The annotation symbols and figurines that Inter lacks. They are drawn from strokes and from
// Luft's own pieces, so that they look the same whichever fonts the system has.
#pragma once
#include "ui/frame.h"

#include <SDL.h>

bool sign_is_drawn(uint32_t code);
int sign_width(Font font);

// In white, on an ARGB surface that is clear there.
void sign_draw(SDL_Surface *surface, uint32_t code, Font font, int left, int baseline);
