// A command with its argument. A button, a question's answer and a typed line each hold one.
#pragma once
#include "collection/filter.h"
#include "game/comment.h"
#include "game/game.h"
#include "services/command_id.h"
#include "services/settings.h"

typedef struct OpenRequest OpenRequest;
typedef struct SavedGame SavedGame;
typedef struct CardSet CardSet;

// Somebody whose games with one colour are to be explored.
typedef struct {
    const char *database;     // Its path; "" for "My games".
    const char *name;         // All of it.
    Color color;              // That player's.
    const GameFilter *limits; // Only the games that pass it; may be NULL. It names no player.
    const char *limits_label; // The same in words.
} PlayerChoice;

// Which member of an Argument counts. Any command may also be given none, which reads as zero.
typedef enum {
    TAKES_NOTHING,
    TAKES_CONSENT,
    TAKES_STAY,
    TAKES_RESET,
    TAKES_INDEX,
    TAKES_MOVE,
    TAKES_NODE,
    TAKES_SQUARES,
    TAKES_SETTING,
    TAKES_CLOCK,
    TAKES_COMMENT,
    TAKES_DRAWING,
    TAKES_LINE,
    TAKES_SAVE,
    // These are borrowed for the call, so no button or question may hold one.
    TAKES_POSITION,
    TAKES_GAME,
    TAKES_SAVED_GAME,
    TAKES_CARDS,
    TAKES_PLAYER,
} ArgumentKind;

typedef enum { SAVE_ASK, SAVE_APPEND, SAVE_REPLACE } SaveChoice;

typedef struct {
    uint64_t document; // Its serial; 0 for the game on the board.
    SaveChoice choice; // For a file that has games already.
    bool may_convert;
    bool is_read_rightly;
} SaveOptions;

typedef union {
    uint64_t bytes[2]; // All of it, for zeroing and comparing.
    bool is_confirmed; // The command's question has been answered.
    bool stays;        // It shows its page, and does not close it if it shows already.
    bool resets;       // It goes back to what Luft has built in.
    int index;         // A row of a list, or a value of the enumeration that the command names.
    Move move;
    NodeId node;
    struct {
        Square from;
        Square to;
    } squares;
    struct {
        SettingId id;
        int value;
    } setting;
    struct {
        int minutes;
        int increment_s;
    } clock;
    struct {
        NodeId node;
        CommentSlot slot;
    } comment;
    Drawing drawing;
    struct {
        int index;
        int last_ply;
    } line;
    SaveOptions save;
    const Position *position;
    const OpenRequest *game;
    const SavedGame *saved;
    const CardSet *cards;
    const PlayerChoice *player;
} Argument;

// A command that needs text and is given NULL asks for it.
typedef struct {
    CommandId id;
    ArgumentKind kind;
    Argument argument;
    const char *text;
} Action;

static inline Action action_of(CommandId id) {
    return (Action){.id = id};
}

static inline Action with_text(Action action, const char *text) {
    action.text = text;
    return action;
}

static inline Action action_text(CommandId id, const char *text) {
    return with_text(action_of(id), text);
}

Action action_confirmed(CommandId id);
Action action_staying(CommandId id);
Action action_reset(CommandId id);
Action action_at(CommandId id, int index);
Action action_move(CommandId id, Move move);
Action action_show(NodeId node);
Action action_squares(CommandId id, Square from, Square to);
Action action_set(SettingId id, int value);
Action action_clock(int minutes, int increment_s);
Action action_comment(NodeId node, CommentSlot slot);
Action action_draw(Drawing drawing);
Action action_play_line(int index, int last_ply);
Action action_save(CommandId id, SaveOptions options);
Action action_position(CommandId id, const Position *position);
Action action_explore_player(const PlayerChoice *player);

// Leaves their texts aside.
bool action_equals(Action a, Action b);
