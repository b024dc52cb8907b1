// What a move allows or misses in mate or material, held against the defences that a player would
// ask about.
#pragma once
#include "coach/inquiry.h"
#include "coach/motif.h"

// A defence that people would try, and that loses all the same.
typedef struct {
    Move tried; // MOVE_NONE if there is none to tell.
    Move answer;
    Position position; // Before it.
    Square prize; // What the answer goes on to win, as it stands after the defence; or SQUARE_NONE.
    bool is_recapture;
    bool leads_to_mate;
} Refutation;

typedef struct {
    bool is_missed;
    bool holds;
    Score score;        // The winner's.
    int mate_moves;     // 0 unless the search found a mate, which the proof may stop short of.
    int points;         // Lost; or missed, beyond what the move played wins.
    Proof proof;        // No longer than it needs to be.
    Sightings seen;     // In that proof.
    Sightings all_seen; // In the line before it was simplified.
    Refutation refutation;
    bool wins_on_the_way; // To a long mate, by a named tactic.
    Proof on_the_way;
} Tactic;

// The move that leads to the start of its lines; MOVE_NONE if they start before the move played.
static inline Move tactic_lead_in(const Inquiry *inquiry, const Tactic *tactic) {
    return tactic->is_missed ? MOVE_NONE : inquiry->played;
}

// For a line that starts where the tactic's own does.
static inline void tactic_replay(const Inquiry *inquiry, const Tactic *tactic, const Line *line,
                                 Proof *out) {
    proof_replay(out, &inquiry->snapshot.position, tactic_lead_in(inquiry, tactic), line);
}

// Fills in both.
void tactics_find(const Inquiry *inquiry, Tactic *allowed, Tactic *missed);

// The one to tell, or NULL if neither holds.
const Tactic *tactic_to_tell(const Tactic *allowed, const Tactic *missed);

// Whether it is of one pawn that is not taken at once, or of material at the end of a long line.
// There is often another defence, and other engines dispute about one such claim in five.
bool tactic_is_doubtful(const Tactic *tactic);

// The points to claim. Where the text names no amount, because another defence may lose something
// else, they are no more than the score bears out.
int tactic_sure_points(const Inquiry *inquiry, const Tactic *tactic);

// Whether the material accounts for little of what the move lost, so that another reason may be
// the real one.
bool tactic_is_slight(const Inquiry *inquiry, const Tactic *tactic);
