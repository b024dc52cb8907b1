// What the model of human moves adds to an explanation: a move that this player could find, and
// how hard it was to do better.
#pragma once
#include "coach/explain.h"
#include "tactic.h"

// The best line, or one that starts with a move nearly as good that more of these players find.
Finding advice_choose(const Inquiry *inquiry, const LikelyMoves *likely);

// "Better was Nd7." In plain words, "Better was to move your knight on f6 to d7."
Phrase advice_text(const Inquiry *inquiry, const Finding *suggested);

// Whether seeing the tactic is too much to ask at this rating.
bool advice_is_too_hard(const Inquiry *inquiry, const Tactic *tactic, const LikelyMoves *likely);

// For an explanation whose `percent_who_play_it` and `is_beyond_player` are set. May be empty.
Phrase advice_remark(const Explanation *why, Audience audience);
