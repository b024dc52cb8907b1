#include "services/shown_line.h"

#include <assert.h>

void commands_add(CommandTable *table, const Command *rows, void *context) {
    for (const Command *row = rows; row->id != COMMAND_NONE; row++) {
        assert(table->rows[row->id] == NULL);
        table->rows[row->id] = row;
        table->contexts[row->id] = context;
    }
}

bool command_is_enabled(const Services *services, CommandId id) {
    const Command *row = services->commands.rows[id];
    if (row == NULL || ((row->flags & NEEDS_BOARD) && !stage_shows_board(&services->stage))) {
        return false;
    }
    return row->is_enabled == NULL || row->is_enabled(services->commands.contexts[id]);
}

bool command_call(Services *services, Action action) {
    if (!command_is_enabled(services, action.id)) {
        return false;
    }
    const Command *row = services->commands.rows[action.id];
    assert(action.kind == TAKES_NOTHING || action.kind == row->takes);
    row->run(services->commands.contexts[action.id], action);
    return true;
}

static void make_way(Services *services, unsigned flags) {
    Stage *stage = &services->stage;
    if ((stage->sheet == SHEET_MENU || stage->sheet == SHEET_SEARCH) && !(flags & KEEPS_MENU)) {
        stage_show_sheet(stage, SHEET_NONE);
    }
    if ((flags & SHOWS_BOARD) && !stage_shows_board(stage)) {
        stage_go(stage, stage->last_board);
    }
    if (flags & IS_A_GLANCE) {
        return;
    }
    notice_clear(&services->narrator);
    if (!(flags & KEEPS_QUESTION)) {
        prompt_close(&services->prompt);
    }
    if (!(flags & KEEPS_LINE)) {
        line_stop(&stage->line);
    }
    if (!(flags & (KEEPS_LINE | KEEPS_SIDE_LINE))) {
        stage_set_side_line(stage, NULL);
    }
}

bool command_run(Services *services, Action action) {
    if (!command_is_enabled(services, action.id)) {
        return false;
    }
    // The text may belong to the question that is about to close.
    char *text = action.text != NULL ? str_duplicate(str_view(action.text)) : NULL;
    make_way(services, services->commands.rows[action.id]->flags);
    command_call(services, with_text(action, text));
    free(text);
    return true;
}

const char *command_group_name(CommandGroup group) {
    static const char *const NAMES[GROUP_COUNT] = {
        "", N_("Go to"), N_("Game"), N_("Moves"), N_("Files"), N_("Coach"), N_("View")};
    return tr(NAMES[group]);
}
