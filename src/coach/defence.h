// The engine's best defence may give up material by choice, and may be one that nobody would
// think of. This tries the natural defences in its place.
#pragma once
#include "tactic.h"

// Where one of them is about as good and loses less, it takes its place in the tactic's proof,
// which may then win less or nothing. One that fails becomes the tactic's refutation.
void defences_try(const Inquiry *inquiry, Tactic *tactic);

// Has the line searched afresh and longer, and takes the new one if that wins less.
void defences_ask_again(const Inquiry *inquiry, Tactic *tactic);

// Searches again from the point at which the material has been won, in case it comes back.
void defences_look_further(const Inquiry *inquiry, Tactic *tactic);
