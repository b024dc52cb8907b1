// Setting up a position, and showing one that is not legal.
#pragma once
#include "services/feature.h"

extern const Feature EDITOR_FEATURE;

// The indices of COMMAND_EDIT_RESET and COMMAND_EDIT_DONE.
enum { RESET_TO_EMPTY, RESET_TO_START };
enum { DONE_TO_PLAY, DONE_TO_ANALYSE };

typedef struct {
    const Setup *setup;
    Piece brush;         // PIECE_NONE rubs out.
    const Game *diagram; // While a board is only being shown: the tags and text that came with it.
} EditorView;

EditorView editor_view(const void *context);
