// The coach's sentences about tactics. They judge nothing: tactic.c and story.c choose what is
// told.
#pragma once
#include "spoils.h"
#include "story.h"
#include "tactic.h"
#include "voice.h"

// A text may name five moves. The move played and the better one are two of them.
enum { MOVES_IN_A_CAUSE = 3 };

// What the move has to do with the blow that it allows or misses.
typedef enum {
    LAPSE_NONE,
    LAPSE_IGNORES_THREAT,
    LAPSE_LEAVES_POST, // The piece that moved was guarding the blow's square.
    LAPSE_OPENS_LINE,
    LAPSE_SACRIFICES,
    LAPSE_FORGETS_RECAPTURE,
    LAPSE_WINS_LESS
} Lapse;

// "Nf6 loses your rook: Nc7+ forks your king and your rook on a8."
Phrase wording_tactic(const Inquiry *inquiry, const Tactic *tactic, Lapse lapse);

// "Black threatens to win a knight: ..."
Phrase wording_threat(Voice voice, const Proof *proof, const Sightings *seen);

// For a move whose fault nothing shows.
Phrase wording_chances(const Inquiry *inquiry);

// "a rook and two pawns"; empty if there are none.
Phrase wording_pieces(const int counts[KING], bool is_yours);

// "Nc7+ forks the king and the rook on a8", a main clause. It leaves out the capture that follows
// if that would make more than `most` moves, and sets `named` to how many it has.
Phrase story_in_notation(Voice voice, const Proof *proof, const Story *story, int most, int *named);

// The same in whole sentences, with pieces and squares.
Phrase story_in_plain_words(Voice voice, Mood mood, const Proof *proof, const Story *story);
