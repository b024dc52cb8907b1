// Everything that a user can ask for is a row, exported by its owner. Buttons, keys, tooltips, the
// lists of commands and the terminal game all read these rows.
#pragma once
#include "services/action.h"
#include "services/keys.h"

typedef struct Services Services;

typedef enum {
    GROUP_NONE, // In no list of commands.
    GROUP_GO,
    GROUP_GAME,
    GROUP_MOVES,
    GROUP_FILES,
    GROUP_COACH,
    GROUP_VIEW,
    GROUP_COUNT
} CommandGroup;

typedef enum {
    // It changes only the view, so a message, a question and a line on show stay.
    IS_A_GLANCE = 1 << 0,
    KEEPS_LINE = 1 << 1,
    KEEPS_QUESTION = 1 << 2,
    KEEPS_MENU = 1 << 3,
    // Its key works while a question is open.
    WORKS_OVER_QUESTION = 1 << 4,
    // Its key must not reach the game from a form or a text that covers it.
    CHANGES_THE_GAME = 1 << 5,
    // On a page without a board it is not enabled.
    NEEDS_BOARD = 1 << 6,
    // On a page without a board it brings the last board back first.
    SHOWS_BOARD = 1 << 7,
    // KEEPS_LINE implies it.
    KEEPS_SIDE_LINE = 1 << 8,
} CommandFlag;

// Both functions get their feature's context. A list of rows ends with COMMAND_NONE.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the order is that in which a row reads.
typedef struct {
    CommandId id;
    void (*run)(void *context, Action action);
    bool (*is_enabled)(const void *context); // NULL for always.
    const char *label;                       // These two are yet to be translated.
    const char *help;
    CommandGroup group;
    Key key;
    Key other_key;
    const char *name; // What to type in the terminal game; NULL if it is not offered there.
    unsigned flags;
    ArgumentKind takes;
} Command;

typedef struct {
    const Command *rows[COMMAND_COUNT];
    void *contexts[COMMAND_COUNT];
} CommandTable;

void commands_add(CommandTable *table, const Command *rows, void *context);
bool command_is_enabled(const Services *services, CommandId id);

// For the user: first puts away the message, the question, the menu and the line on show, as far as
// the flags allow. Returns false, and does nothing, if the command is not enabled.
bool command_run(Services *services, Action action);

// For one feature that wants another's help: only the handler runs.
bool command_call(Services *services, Action action);

const char *command_group_name(CommandGroup group);
