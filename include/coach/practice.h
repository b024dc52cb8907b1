// A player's mistakes as cards to practise.
#pragma once
#include "base/memory.h"
#include "coach/review.h"
#include "game/date.h"

typedef enum { PHASE_OPENING, PHASE_MIDDLEGAME, PHASE_ENDGAME, PHASE_COUNT } Phase;

// A try that gives away no more than this many points of winning chances is right.
enum { PRACTICE_TOLERANCE = 4, DAY_S = 86400 };

// The bounds of a schedule. The ease is in percent.
enum { FIRST_EASE = 250, LEAST_EASE = 130, LONGEST_DAYS = 3650 };

// What the review knew of a card's move. It is put into words only when it is shown.
typedef struct {
    Snapshot snapshot; // It ends in the card's position.
    Finding best;
    Finding reply;
    Audience audience;
    uint64_t notebook_id; // As in ReviewSetup: where the further searches are.
} CardEvidence;

typedef struct {
    Position position;
    uint64_t game_id;
    Move previous; // Only the squares of the move that led here; may be MOVE_NONE.
    Move played;
    Move best;
    Move suggested; // A good move that this player could find; it may be the best.
    Motif motif;
    Phase phase;
    char opening[64];
    CardEvidence evidence;
    // A card from Luft 1.0.0 has these words in place of evidence, and so an empty best line.
    Phrase explanation;
    Phrase reason;
    int64_t due_s; // Seconds since 1970.
    int interval_days;
    int ease_percent;
} Card;

Phase phase_of(const Position *position);
const char *phase_name(Phase phase);

// The inverses of phase_name() and motif_name(); PHASE_COUNT or MOTIF_COUNT for any other text.
Phase phase_named(StrView name);
Motif motif_named(StrView name);

Card card_from_review(const Review *review, int index);

// Whether a move is worth a card: it has a new reason that this player could have seen, and the
// game was not lost anyway. `best` is the mover's score before it.
bool move_deserves_card(const ReviewedMove *move, Score best);
bool card_is_deserved(const Review *review, int index);

// Why the move played was bad, as its review would say now. Of no use if the notebook is left
// waiting. A card from 1.0.0 asks nothing, and gives only its `text` and `cause`.
Explanation card_explain(const Card *card, Notebook *notebook);

// Spaced repetition: a solved card comes back after 1 day, then 3, then ever longer; a failed one
// in ten minutes, and from then on sooner. Solving a card before it is due changes nothing.
void card_schedule(Card *card, bool solved, int64_t now_s);
