// Which positions of a game get a diagram on its page.
#pragma once
#include "features/share.h"

typedef struct {
    bool *has_diagram; // By NodeId. The caller frees it.
    int count;
    bool is_short; // It wants more than PAGE_MOST_DIAGRAMS. The main line has had first choice.
} DiagramPlan;

DiagramPlan plan_diagrams(const Game *game);
