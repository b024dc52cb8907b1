// The undo stack. It holds a game, its cursor (the present, in a game being played) and the node on
// show, and is the only code that moves them. Edits are undone through it too. Main thread only.
#pragma once
#include "base/random.h"
#include "coach/review.h"
#include "game/comment.h"

typedef struct MoveKeeper MoveKeeper;

// Takes over `game`, and shows its start. `serial` tells this game from every other.
MoveKeeper *keeper_create(Game *game, uint64_t serial);
void keeper_destroy(MoveKeeper *keeper);

uint64_t keeper_serial(const MoveKeeper *keeper);
const Game *keeper_game(const MoveKeeper *keeper);

// For the tags and the clock times, which undo leaves alone.
Game *keeper_record(MoveKeeper *keeper);

NodeId keeper_shown(const MoveKeeper *keeper);
const GameNode *keeper_shown_node(const MoveKeeper *keeper);
const Position *keeper_position(const MoveKeeper *keeper);
bool keeper_shows_the_present(const MoveKeeper *keeper);

// Tells a node of the game with that serial from every other node of any game. Never 0.
static inline uint64_t node_key(uint64_t serial, NodeId node) {
    return random_from_pair(serial, (uint64_t)node).state | 1;
}

static inline uint64_t keeper_shown_key(const MoveKeeper *keeper) {
    return node_key(keeper_serial(keeper), keeper_shown(keeper));
}

// Does nothing if the node is not in the game, or no longer.
void keeper_show(MoveKeeper *keeper, NodeId node);

// Playing. Each of these shows the new present, and after it no earlier edit can be undone.
void keeper_play(MoveKeeper *keeper, Move move);
void keeper_go_to(MoveKeeper *keeper, NodeId node);
void keeper_end_at_present(MoveKeeper *keeper);

// Edits. This one follows the move if the game has it already, and otherwise adds a variation.
void keeper_try_move(MoveKeeper *keeper, Move move);
void keeper_set_comment(MoveKeeper *keeper, NodeId node, CommentSlot slot, StrView prose);
void keeper_set_judgement(MoveKeeper *keeper, int glyph);
void keeper_toggle_glyph(MoveKeeper *keeper, int glyph);
void keeper_toggle_diagram(MoveKeeper *keeper);
void keeper_clear_glyphs(MoveKeeper *keeper);
void keeper_promote(MoveKeeper *keeper);
void keeper_delete(MoveKeeper *keeper);

// As game_replace_move(); it shows the new move, and returns the first that was lost.
NodeId keeper_replace(MoveKeeper *keeper, NodeId node, Move move);

// Unlike other changes to the tags, this one is undone.
void keeper_set_result(MoveKeeper *keeper, Result result);

// These two are steps of undo only after another edit, which could not be undone past them.
void keeper_toggle_drawing(MoveKeeper *keeper, Drawing drawing);
void keeper_annotate(MoveKeeper *keeper, const Review *review);

// The edits between these two are one step of undo, which returns to the node that was on show.
void keeper_begin_step(MoveKeeper *keeper);
void keeper_end_step(MoveKeeper *keeper);

// Whether a move has been made or anything edited, rather than the game only looked through.
bool keeper_is_touched(const MoveKeeper *keeper);

bool keeper_can_undo_edit(const MoveKeeper *keeper);
bool keeper_can_redo_edit(const MoveKeeper *keeper);
void keeper_undo_edit(MoveKeeper *keeper);
void keeper_redo_edit(MoveKeeper *keeper);
