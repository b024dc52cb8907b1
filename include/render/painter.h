// Paints frames into a window, and only where they differ.
#pragma once
#include "ui/frame.h"

#include <SDL.h>

typedef struct Painter Painter;

// Call before the video subsystem creates a window: chooses the cheapest way to draw on this
// desktop.
void painter_prepare(void);

Painter *painter_create(SDL_Window *window, Error *error);
void painter_destroy(Painter *painter);

// The size to lay out for, which on a dense screen is more than the window's.
void painter_size(const Painter *painter, int *width, int *height);
int painter_text_width(Painter *painter, Font font, StrView text);

// Where small copies of the user's very large pieces may be kept from run to run.
void painter_keep_copies_in(Painter *painter, const char *folder);

// Makes sure that the pieces fit the frame's board. The error is for the player.
bool painter_load_pieces(Painter *painter, const Frame *frame, const char *folder, Error *error);

// The window's content has been lost, so the next paint must be a whole one.
void painter_forget(Painter *painter);

// Returns whether anything had to be painted.
bool painter_paint(Painter *painter, const Frame *frame);

// How often the twelve textures have been made.
int painter_piece_loads(const Painter *painter);
