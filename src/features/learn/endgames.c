#include "endgames.h"

struct Endgames {
    Services *services;
};

const Command ENDGAME_COMMANDS[] = {{0}};

Endgames *endgames_create(Services *services) {
    Endgames *endgames = memory_zeroed(1, sizeof *endgames);
    endgames->services = services;
    return endgames;
}

void endgames_destroy(Endgames *endgames) {
    free(endgames);
}

void endgames_add_tiles(Endgames *endgames, LearnView *view) {
    (void)endgames;
    (void)view;
}
