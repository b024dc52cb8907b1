// One game, kept as a tree of moves with a cursor. The path from the root to the cursor is the undo
// stack: every node holds its whole position, so nothing is ever reversed by hand.
#pragma once
#include "base/text.h"
#include "rules/snapshot.h"

typedef struct Game Game;

// A node keeps its number for the life of the game, even once it is deleted from the tree.
typedef int NodeId;
enum { NODE_NONE = -1, NODE_ROOT = 0 };

enum {
    GAME_MAX_MOVES = 100000,
    GAME_MAX_DEPTH = 1000,
    GAME_MAX_TAGS = 1000,
    GAME_MAX_BYTES = 16 << 20
};

typedef struct {
    Position position; // After the move.
    Move move;
    int ply; // Moves from the root.
    NodeId parent;
    NodeId first_child; // The main continuation; its siblings are the variations.
    NodeId last_child;
    NodeId next_sibling;
    Text comment;   // After the move; at the root, before the game.
    Text intro;     // Before the first move of a variation.
    Text afterword; // After the variation that this move begins; it is about the main line.
    Text glyphs;    // One byte for each numeric annotation glyph.
} GameNode;

typedef enum { SLOT_COMMENT, SLOT_INTRO, SLOT_AFTERWORD, SLOT_COUNT } CommentSlot;

static inline const Text *comment_in_slot(const GameNode *node, CommentSlot slot) {
    const Text *const comments[SLOT_COUNT] = {&node->comment, &node->intro, &node->afterword};
    return comments[slot];
}

typedef struct {
    char *name;
    char *value;
} Tag;

typedef enum { RESULT_NONE, RESULT_WHITE_WINS, RESULT_BLACK_WINS, RESULT_DRAW } Result;

// Copies `start`. The caller owns the result and releases it with game_destroy().
Game *game_create(const Position *start);
void game_destroy(Game *game);

// A copy with the same NodeIds, tags and cursor. The caller owns it.
Game *game_clone(const Game *game);

// A game of only the moves that lead to `last`, in which a node's number is its ply. It has no tags
// or comments, and its cursor is at the end. The caller owns it.
Game *game_line_to(const Game *game, NodeId last);

// Makes the links, comments and glyphs those of `earlier`, a clone of this game from before or
// after. Tags stay. Nodes that `earlier` lacks count as deleted, and the cursor backs out of them.
void game_restore_moves(Game *game, const Game *earlier);

// Empties the game for reuse.
void game_reset(Game *game, const Position *start);

// Pointers to nodes last until a node is added.
const GameNode *game_node(const Game *game, NodeId id);
GameNode *game_edit_node(Game *game, NodeId id);

static inline Text *game_edit_comment(Game *game, NodeId id, CommentSlot slot) {
    return (Text *)comment_in_slot(game_edit_node(game, id), slot);
}

// Goes up with every change except a move of the cursor.
uint64_t game_revision(const Game *game);

// One more than the highest NodeId.
int game_node_count(const Game *game);

static inline const Position *game_position(const Game *game, NodeId id) {
    return &game_node(game, id)->position;
}

static inline const Position *game_position_before(const Game *game, NodeId id) {
    return game_position(game, game_node(game, id)->parent);
}

NodeId game_cursor(const Game *game);
void game_set_cursor(Game *game, NodeId id);

// Plays a legal move at the cursor and makes it the main continuation. What followed before stays
// as a variation.
void game_play(Game *game, Move move);

// game_play() for a game in play: the continuation that it displaces is marked as taken back, and
// the one that it takes is not.
void game_play_live(Game *game, Move move);

// Whether the line that begins with `first` was taken back in play. The mark is the command
// [%takenback 1] in that move's comment, so it is saved with the game. Promoting the line drops it.
bool game_is_taken_back(const Game *game, NodeId first);
void game_mark_taken_back(Game *game, NodeId first, bool is_taken_back);

// Steps the cursor back one move. Returns false at the start of the game.
bool game_undo(Game *game);

// Adds a legal move as the last variation, even if it is there already.
NodeId game_add(Game *game, NodeId parent, Move move);

// The first child with that move, or NODE_NONE.
NodeId game_find(const Game *game, NodeId parent, Move move);

// Moves the variation that holds `id` one level up. Returns false on the main line.
bool game_promote(Game *game, NodeId id);

// Ends the main line at the cursor, so that undone moves do not look like the game's end. PGN has
// variations only as alternatives to a move, so the last move is repeated and they hang from its
// old self, marked as taken back. At the start, where nothing can hold a variation, they become a
// comment.
void game_cut_at_cursor(Game *game);
#define TAKEN_BACK_WORDS "Taken back: " // Before the moves in that comment.

// Takes the node, which is not the root, and all after it out of the tree.
void game_delete(Game *game, NodeId id);

// The node itself, or if it has been deleted, the nearest one before it that has not.
NodeId game_attached_ancestor(const Game *game, NodeId id);

// The last node reached from `id` by main continuations.
NodeId game_line_end(const Game *game, NodeId id);

// The node at `ply` on the main line, or the last if it is shorter.
NodeId game_main_line_at(const Game *game, int ply);
bool game_is_main_line(const Game *game, NodeId id);
bool game_leads_to(const Game *game, NodeId ancestor, NodeId id);

void game_snapshot(const Game *game, NodeId id, Snapshot *out);

// How often the node's position has stood on the board on the way to it.
int game_occurrences(const Game *game, NodeId id);

// Names match in any case. A missing tag reads as "", and setting "" removes it.
const char *game_tag(const Game *game, const char *name);
void game_set_tag(Game *game, const char *name, const char *value);

// Empty where PGN says that it is not known: by question marks, as in "????.??.??", or by a dash.
StrView game_known_tag(const Game *game, const char *name);

// Whether it was played in Luft, which names the kind of each player in a tag of its own.
bool game_is_played_here(const Game *game);

enum { GAME_MAX_RATING = 4000 };

// By the WhiteElo or BlackElo tag; 0 if that holds no rating.
int game_rating(const Game *game, Color color);

// Appends, even an empty value or a second tag of the same name.
void game_add_tag(Game *game, StrView name, StrView value);
const Tag *game_tags(const Game *game, int *count);

// By its index in that list, in which the later ones move up.
void game_remove_tag(Game *game, int index);

// The name of a study's chapter, which older exports give only as the event; "" for a game between
// named players.
const char *game_chapter(const Game *game);

// By the Result tag.
Result game_result(const Game *game);

// "*", "1-0", "0-1" or "1/2-1/2".
const char *result_text(Result result);

// The same for the screen, with "½–½".
static inline const char *result_sign(Result result) {
    return result == RESULT_DRAW ? "½–½" : result_text(result);
}

static inline Result result_win_for(Color color) {
    return color == WHITE ? RESULT_WHITE_WINS : RESULT_BLACK_WINS;
}
