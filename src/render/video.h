// SDL's video, and what differs between its drivers.
#pragma once
#include "base/error.h"

#include <SDL.h>

// Fails if there is no display.
bool video_start(Error *error);

// The name is SDL's. Drawing in software straight into the window starts faster and takes a fifth
// of OpenGL's memory, but Wayland and macOS have no such path, nor would it scale.
bool video_draws_in_software(const char *driver);

// How much larger than 96 dots per inch things should be, beyond what the driver does itself. It
// may start a program.
float video_scale(const char *driver, int screen_width);

// Windows has a scale for each screen, which can change at any time. Elsewhere it stays `before`.
float video_scale_now(SDL_Window *window, float before);

// Under X11's default locale SDL drops a title that is not ASCII, and the one before it stays.
bool video_can_show_title(const char *driver, const char *title);
