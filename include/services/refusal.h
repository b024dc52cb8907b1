// Refusals of a try that need no search.
#pragma once
#include "services/exercise.h"

// The reply gets an arrow.
Refusal refusal_with_reply(Phrase words, Move reply);

// Why the position after a try is not checkmate. It must not be.
Refusal refusal_for_no_mate(const Position *after);
