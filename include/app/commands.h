// Everything a user can ask for. Buttons, keys, tooltips, the menu, the help page and the terminal
// game all read this one table.
#pragma once
#include "base/text.h"

// A printable key is its lower-case ASCII character.
typedef enum {
    KEY_NONE = 0,
    KEY_LEFT = 256,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_F6,
    KEY_F11,
    KEY_CTRL = 1024,
    KEY_SHIFT = 2048
} KeyCode;

typedef int Key;

typedef enum {
    COMMAND_NONE,
    // Playing.
    COMMAND_NEW,
    COMMAND_START,
    COMMAND_RESUME,
    COMMAND_GO_BACK,
    COMMAND_MOVE,
    COMMAND_TYPE,
    COMMAND_PREMOVE,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_DRAW,
    COMMAND_RESIGN,
    COMMAND_PAUSE,
    COMMAND_MOVE_NOW,
    COMMAND_REMATCH,
    COMMAND_SWITCH_SIDES,
    COMMAND_PLAY_FROM_HERE,
    COMMAND_CHESS960,
    COMMAND_CLOCK,
    // Looking through a game, and annotating it.
    COMMAND_FIRST,
    COMMAND_BACK,
    COMMAND_FORWARD,
    COMMAND_LAST,
    COMMAND_NEXT_VARIATION,
    COMMAND_PREVIOUS_VARIATION,
    COMMAND_SHOW_NODE,
    COMMAND_COMMENT,
    COMMAND_GLYPH,
    COMMAND_PROMOTE,
    COMMAND_DELETE,
    COMMAND_DRAW_SHAPE,
    COMMAND_DETAILS,
    COMMAND_DETAIL,
    // Files.
    COMMAND_OPEN,
    COMMAND_SAVE,
    COMMAND_SAVE_AS,
    COMMAND_ADD_TO_FILE,
    COMMAND_DISCARD,
    COMMAND_READ_AS,
    COMMAND_CHOOSE_ENCODING,
    COMMAND_COPY_PGN,
    COMMAND_COPY_FEN,
    COMMAND_PASTE,
    COMMAND_MY_GAMES,
    COMMAND_LIST,
    COMMAND_OPEN_ENTRY,
    COMMAND_OPEN_VERSION,
    COMMAND_DELETE_ENTRY,
    COMMAND_FILTER,
    COMMAND_STOP_LOADING,
    COMMAND_BROWSE,
    // The coach.
    COMMAND_HINT,
    COMMAND_THREATS,
    COMMAND_LINES,
    COMMAND_PLAY_BEST,
    COMMAND_PLAY_LINE,
    COMMAND_REVIEW,
    COMMAND_STOP_REVIEW,
    COMMAND_NEXT_MISTAKE,
    COMMAND_PREVIOUS_MISTAKE,
    COMMAND_SHOW_LINE,
    COMMAND_PLAY_ON,
    COMMAND_TRY_AGAIN,
    COMMAND_PRACTISE,
    COMMAND_PRACTISE_GAME,
    COMMAND_NEXT_CARD,
    COMMAND_SHOW_ANSWER,
    COMMAND_REMOVE_CARD,
    COMMAND_HABITS,
    COMMAND_FORGET,
    COMMAND_PLAYER_NAME,
    COMMAND_STOP_STUDY,
    // The position editor.
    COMMAND_EDIT,
    COMMAND_EDIT_BRUSH,
    COMMAND_EDIT_SQUARE,
    COMMAND_EDIT_SIDE,
    COMMAND_EDIT_CASTLING,
    COMMAND_EDIT_RESET,
    COMMAND_EDIT_DONE,
    COMMAND_LEAVE,
    // Other engines and the user's own files.
    COMMAND_ENGINES,
    COMMAND_ADD_ENGINE,
    COMMAND_REMOVE_ENGINE,
    COMMAND_ENGINE_OPTIONS,
    COMMAND_ENGINE_OPTION,
    COMMAND_NEXT_ENGINE,
    COMMAND_PIECE_FOLDER,
    COMMAND_BOOK,
    COMMAND_TABLEBASES,
    // The view.
    COMMAND_FLIP,
    COMMAND_NEXT_OVERLAY,
    COMMAND_PREVIOUS_OVERLAY,
    COMMAND_INSIDE,
    COMMAND_INSIDE_TOGGLE,
    COMMAND_PAGE,
    COMMAND_MENU,
    COMMAND_SETTINGS,
    COMMAND_SET,
    COMMAND_MUTE,
    COMMAND_BLINDFOLD,
    COMMAND_ZOOM_IN,
    COMMAND_ZOOM_OUT,
    COMMAND_ZOOM_RESET,
    COMMAND_FULL_SCREEN,
    COMMAND_HELP,
    COMMAND_CLOSE,
    COMMAND_QUIT,
    COMMAND_COUNT,
} CommandId;

// A command that needs text and is given NULL asks for it.
typedef struct {
    CommandId id;
    int argument;
    const char *text;
} Action;

// With COMMAND_EDIT_SQUARE's argument, empties the square whatever the brush.
enum { ARGUMENT_RUB_OUT = 4096 };

// Skips a command's question.
enum { ARGUMENT_CONFIRMED = 1 };

static inline Action action_for(CommandId id, int argument) {
    return (Action){id, argument, NULL};
}

// COMMAND_SET's argument. The value must be below 2^24.
static inline Action action_set(int setting, int value) {
    return action_for(COMMAND_SET, value << 6 | setting);
}

typedef enum {
    GROUP_NONE,
    GROUP_GAME,
    GROUP_MOVES,
    GROUP_FILES,
    GROUP_COACH,
    GROUP_VIEW,
} CommandGroup;

typedef struct {
    const char *name; // What to type in the terminal game; NULL if it is not offered there.
    const char *label;
    const char *help;
    Key key;
    CommandGroup group; // GROUP_NONE is in neither the menu nor the help.
} CommandInfo;

const CommandInfo *command_info(CommandId id);
const char *command_group_name(CommandGroup group);
CommandId command_for_key(Key key);
CommandId command_named(StrView name);

// "Ctrl+Shift+C".
Phrase key_name(Key key);
