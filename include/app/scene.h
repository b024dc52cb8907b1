// What there is to show, as read-only views of the application. It lasts until the next call on
// App.
#pragma once
#include "ai/uci_client.h"
#include "app/commands.h"
#include "app/encodings.h"
#include "app/library.h"
#include "app/play.h"
#include "app/puzzle.h"
#include "rules/setup.h"

typedef enum { MODE_WELCOME, MODE_PLAY, MODE_ANALYSE, MODE_PUZZLE, MODE_EDIT } Mode;

// What the side panel shows. The first four are tabs.
typedef enum {
    PAGE_GAME,
    PAGE_ANALYSIS,
    PAGE_REVIEW,
    PAGE_INSIDE,
    PAGE_MENU,
    PAGE_HELP,
    PAGE_SETTINGS,
    PAGE_LIBRARY,
    PAGE_CHOOSER,
    PAGE_HABITS,
    PAGE_ENGINES,
    PAGE_DETAILS,
    PAGE_ENCODING,
    PAGE_COUNT
} Page;

// The first twelve are the piece boards, White's first.
enum {
    OVERLAY_NONE = -1,
    OVERLAY_OCCUPIED = 12,
    OVERLAY_WHITE_ATTACKS,
    OVERLAY_BLACK_ATTACKS,
    OVERLAY_CHECKERS,
    OVERLAY_PINNED,
    OVERLAY_MOVES,
    OVERLAY_COUNT
};

// COMMAND_COMMENT's argument. Zero stands for the comment on the move that is shown.
static inline int comment_argument(NodeId node, CommentSlot slot) {
    return 1 + node * SLOT_COUNT + (int)slot;
}

// COMMAND_INSIDE_TOGGLE's argument.
enum { INSIDE_WORTH, INSIDE_SEARCH };

typedef struct {
    Page page;
    Page tab; // The last tab, to come back to.
    int overlay;
    Color bottom;
    bool shows_worth;
    bool searches_inside;
    bool is_full_screen;
    bool is_hidden;
    bool wants_quit;
} View;

typedef struct {
    Phrase label;
    Action action;
} PromptButton;

// A question. The first button is the default if any is, and gets the text of the field if any.
typedef struct {
    uint64_t serial; // 0 while there is none.
    Phrase title;
    Phrase body;
    bool has_default;
    bool has_field;
    Text initial;
    int button_count;
    PromptButton buttons[4];
} Prompt;

// What the engine has said about the position on the board.
typedef struct {
    int hint_step; // 1 shows the piece, 2 the move.
    Move hint;
    bool wants_threat;
    bool knows_threat;
    Move threat;
    Bitboard hanging;
    AiReport lines;
} Advice;

typedef struct {
    Setup setup;
    Piece brush;   // PIECE_NONE rubs out.
    Game *diagram; // While the board is only being shown: the tags and the text that came with it.
} Editor;

// The built-in file chooser. Folders come first, and end in "/".
typedef struct {
    CommandId purpose;
    Path folder;
    NameList names;
    Error problem;
} Chooser;

static inline bool saves_the_game(CommandId purpose) {
    return purpose == COMMAND_SAVE_AS || purpose == COMMAND_ADD_TO_FILE;
}

static inline bool chooses_a_folder(CommandId purpose) {
    return purpose == COMMAND_PIECE_FOLDER || purpose == COMMAND_TABLEBASES;
}

// The engine whose options are being edited.
typedef struct {
    char name[64]; // Empty while the list of engines shows.
    bool is_loading;
    Error problem;
    ARRAY(UciOption) options;
} EngineSheet;

typedef struct {
    Phrase title;
    Phrase body;
    bool is_problem;
} Narration;

typedef struct {
    int64_t now_ms;
    const View *view;
    const Settings *settings;
    Mode mode;
    bool enabled[COMMAND_COUNT];
    Narration status;
    bool has_notice;      // The status's body is a message about the last action.
    const char *warning;  // About saving; "" when all is well.
    const Prompt *prompt; // NULL if there is none.

    // On the board: the game, a puzzle, or a line being shown.
    const Game *board_game;
    NodeId board_node;
    uint64_t board_serial; // Changes when `board_game` is another game.
    Move last_move;        // Only its squares count; may be MOVE_NONE.
    bool may_move;
    int premove_side; // -1 if no premove can be made.
    const Advice *advice;

    // In the move list.
    const Game *game;
    uint64_t game_serial; // Changes when `game` is another game.
    NodeId shown;
    bool encoding_is_assumed; // It has older text, and nobody has said in which encoding.
    const char *saved_file;   // Its file in "My games"; "" until it has one.
    const Opening *opening;
    const Play *play; // NULL unless a game is being played, or has just been.
    bool is_playing;
    bool is_computers_turn;
    const Review *review; // May be NULL.
    bool review_is_stopped;
    unsigned your_sides;

    const Puzzle *puzzle;
    const Editor *editor;
    const Library *library; // May be NULL.
    bool lists_my_games;
    const Chooser *chooser;
    const EngineSheet *engine_sheet;
    const EncodingSheet *encoding_sheet;
    const Practice *practice;
    int cards_due;
    int games_to_study;
} Scene;

static inline const Position *scene_position(const Scene *scene) {
    return game_position(scene->board_game, scene->board_node);
}

// "White pawns", "Pinned pieces".
Phrase overlay_name(int overlay);

// `selected` may be SQUARE_NONE.
Bitboard overlay_bits(int overlay, const Position *position, Square selected);
