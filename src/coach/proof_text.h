// What a proof shows, in words.
#pragma once
#include "base/text.h"
#include "coach/motif.h"

// "a back-rank mate in 2: Re8+ Rxe8, Rxe8#".
Phrase proof_mate_text(const Proof *proof, const Sightings *seen);

// "your rook: Nc7+ forks the king and the rook on a8".
Phrase proof_win_text(const Proof *proof, const Sightings *seen, bool is_yours);

// The plies from `first` up to `end`, numbered: "12...Nxb4 13.Qf7#".
Phrase proof_moves_text(const Proof *proof, int first, int end);
