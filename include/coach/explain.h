// Why a move was bad: facts that another engine can check, and a few sentences that claim no more.
#pragma once
#include "base/text.h"
#include "coach/inquiry.h"
#include "coach/motif.h"

typedef struct {
    Motif motif;
    bool is_missed; // The mover overlooked it, rather than allowed it.
} MotifUse;

// docs/command-line.md says what each means.
typedef enum {
    CLAIM_LOSES,
    CLAIM_MISSES,
    CLAIM_ALLOWS_MATE,
    CLAIM_MISSES_MATE,
    CLAIM_STALEMATE,
    CLAIM_DRAWS,
    CLAIM_FEATURE
} ClaimType;

typedef struct {
    ClaimType type;
    int points;       // Lost or missed.
    Position with;    // The feature that is blamed.
    Position without; // The same, mended.
} Claim;

typedef struct {
    int claim_count; // With none there is no reason.
    Claim claims[3];
    Motif reason;
    bool is_mainly_missed;
    Square
        prize; // Where the piece that is lost or missed stands at its line's start; or SQUARE_NONE.
    int motif_count;
    MotifUse motifs[8];      // Tactical ones only.
    Line punishment;         // From the position after the move.
    Line better;             // The best line, from the position before it.
    Line suggested;          // Likewise. It starts with a good move that this player could find.
    int percent_who_play_it; // Of players at this rating.
    bool is_beyond_player;   // Hardly anyone at this rating would do better, so it is not drilled.
    bool is_repeated;        // The oversight has been told at an earlier move.
    Phrase cause;            // What is wrong, without giving the better move away; may be empty.
    Phrase advice;           // The better move, and what it does.
    Phrase remark;           // Such as how common the mistake is; may be empty.
    Phrase text;             // Those three together.
} Explanation;

static inline bool explanation_has_reason(const Explanation *explanation) {
    return explanation->claim_count > 0;
}

// Sets `text` from its three parts.
void explanation_join_text(Explanation *why);

// Of no use if the inquiry's notebook is left waiting.
Explanation explain_move(const Inquiry *inquiry);

// What the first move of `best` does, in a sentence that does not name the move: "That takes the
// knight out of danger." Empty if it does nothing that can be told simply.
Phrase explain_hint(const Position *position, const Finding *best, Audience audience);

// What the side not to move would do if it could move now: `threat` was found after a null move.
// Empty if that wins nothing.
Phrase explain_threat(const Position *position, const Finding *threat, Audience audience);
