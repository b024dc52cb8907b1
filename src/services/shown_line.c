#include "services/shown_line.h"

#include "services/free_board.h"

enum { STEP_MS = 800 };

static void describe(const void *context, Board *board) {
    (void)context;
    board->kind = ACTIVITY_LINE;
}

static Narration status(const void *context) {
    const MoveKeeper *keeper = ((const ShownLine *)context)->activity.keeper;
    return (Narration){.title = say("Showing the line · Esc returns"),
                       .body = move_by_color(keeper_game(keeper), keeper_shown(keeper))};
}

static const ActivityMethods METHODS = {.board = describe, .status = status};

void line_start(Services *services, const Position *from, const Line *line) {
    ShownLine *shown = &services->stage.line;
    Game *game = game_create(from);
    for (int i = 0; i < line->length; i++) {
        game_play(game, line->moves[i]);
    }
    line_stop(shown);
    shown->activity = (Activity){.methods = &METHODS,
                                 .context = shown,
                                 .keeper = keeper_create(game, services_serial(services))};
    shown->next_step_ms = services->now_ms + STEP_MS / 2;
}

void line_stop(ShownLine *line) {
    keeper_destroy(line->activity.keeper);
    line->activity.keeper = NULL;
}

void line_update(ShownLine *line, int64_t now_ms) {
    if (!line_is_shown(line) || now_ms < line->next_step_ms) {
        return;
    }
    const NodeId next = keeper_shown_node(line->activity.keeper)->first_child;
    keeper_show(line->activity.keeper, next);
    line->next_step_ms = next != NODE_NONE ? now_ms + STEP_MS : INT64_MAX;
}
