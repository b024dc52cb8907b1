// Finds an endgame drill by its id.
#pragma once
#include "exercises/endgame.h"

// NULL if there is none.
static inline const Endgame *endgame_named(StrView id) {
    for (int i = 0; i < ENDGAME_COUNT; i++) {
        if (str_equals(id, ENDGAMES[i].id)) {
            return &ENDGAMES[i];
        }
    }
    return NULL;
}
