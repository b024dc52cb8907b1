// A line that plays itself on the board, over whatever is there.
#pragma once
#include "services/services.h"

void line_start(Services *services, const Position *from, const Line *line);
void line_stop(ShownLine *line);
void line_update(ShownLine *line, int64_t now_ms);

static inline bool line_is_shown(const ShownLine *line) {
    return line->activity.keeper != NULL;
}
