// The coach's sentences. They judge nothing: explain.c and story.c choose what is told.
#pragma once
#include "base/message.h"
#include "coach/motif.h"
#include "rules/score.h"

// "Nf6 loses your rook: Nc7+ forks the king and the rook on a8." The proof starts after `played`.
Phrase wording_allowed(const Position *before, Move played, const Proof *proof,
                       const Sightings *seen, bool is_yours);

// "h3 misses a back-rank mate in 2: Re8+ Rxe8, Rxe8#." The proof starts before `played`.
Phrase wording_missed(Move played, const Proof *proof, const Sightings *seen);

// "Black threatens to win a knight: ..."
Phrase wording_threat(const Proof *proof, const Sightings *seen);

// For a move whose fault no line shows. The scores are the mover's.
Phrase wording_allows_unseen_mate(const Position *before, Move played);
Phrase wording_misses_unseen_mate(const Position *before, Move played);
Phrase wording_chances(const Position *before, Move played, Score from, Score to, bool is_yours);

Phrase wording_stalemate(const Position *before, Move played);

// Why the recapture at `ply` of the proof does not help.
Phrase wording_recapture(const Proof *proof, int ply, bool allows_mate);

typedef enum { ADVANTAGE_UNTOLD, ADVANTAGE_CAPTURE, ADVANTAGE_OTHER_TAKER } Advantage;

// "Better was gxh6, which takes the knight."
Phrase wording_advice(const Position *before, Move best, Advantage advantage);

// "Nc7+ forks the king and the rook on a8", for a proof that wins material.
Phrase wording_story(const Proof *proof, const Sightings *seen);

// The plies from `first` up to `end`, numbered: "12...Nxb4 13.Qf7#".
Phrase wording_moves(const Proof *proof, int first, int end);
