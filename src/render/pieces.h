// The twelve piece textures, decoded once for each size of board.
#pragma once
#include "platform/file.h"
#include "rules/piece.h"

#include <SDL.h>

typedef struct {
    int size;
    Path folder;
    SDL_Surface *pictures[PIECE_COUNT]; // Kept, to make small icons without decoding again.
    SDL_Texture *textures[PIECE_COUNT];
} PieceSet;

// An empty folder means Luft's own pieces, which also stand in, with an error, for a set that
// cannot be read. Small copies of very large pictures are kept in the folder `copies`, unless that
// is "".
bool piece_set_load(PieceSet *set, SDL_Renderer *renderer, int size, const char *folder,
                    const char *copies, Error *error);
void piece_set_free(PieceSet *set);

// The caller frees these. They may be NULL.
SDL_Surface *own_piece_picture(Piece piece, int size);
SDL_Surface *window_icon(void);
