// What a font file holds. SDL_ttf must have been started.
#pragma once
#include "base/str.h"

#include <SDL_ttf.h>

// The file must outlast the font. NULL if it has no such face.
TTF_Font *font_file_open(StrView file, long face, int size);

// Where Inter's regular or semi-bold weight is: in a collection, among the named weights of a
// variable font, or else at 0.
long font_file_find_weight(StrView file, bool is_bold);

// SDL_ttf takes the size of a font of bitmaps as a place in its list of sizes; this is the last.
enum { LARGEST_BITMAPS = 1000 };

// Whether it has only pictures of fixed sizes, as most emoji fonts do.
bool font_file_is_bitmaps(const char *path);
