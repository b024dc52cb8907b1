// Learn: lessons and endgames, as tiles in sections.
#pragma once
#include "exercises/thumbnail.h"
#include "services/feature.h"

extern const Feature LEARN_FEATURE;

// The texts are translated, and belong to the page.
typedef struct {
    char *section; // Tiles that follow one another with the same section stand under one heading.
    char *title;
    Thumbnail picture;
    int done;
    int total;
    Action action;
    uint64_t lesson_key; // Finds a lesson again in files that have changed.
} LearnTile;

// It is empty unless it is on show, or the search for a command is.
typedef struct {
    ARRAY(LearnTile) tiles;
    int next;      // The tile that "Continue" starts, or -1.
    Text problems; // In the user's own lesson files, one a line.
} LearnView;

const LearnView *learn_view(const void *context);
