// A player's mistakes as cards to practise.
#pragma once
#include "base/memory.h"
#include "coach/review.h"
#include "game/date.h"

typedef enum { PHASE_OPENING, PHASE_MIDDLEGAME, PHASE_ENDGAME, PHASE_COUNT } Phase;

// A try that gives away no more than this many points of winning chances is right.
enum { PRACTICE_TOLERANCE = 4, DAY_S = 86400 };

// What was searched for a card's move. It is put into words only when it is shown.
typedef struct {
    Finding best;
    Finding reply;
    Line doubt; // As in Explanation; empty if there was none.
    Finding answer_to_doubt;
    bool is_yours;
} CardEvidence;

typedef struct {
    Position position;
    uint64_t game_id;
    Move previous; // Only the squares of the move that led here; may be MOVE_NONE.
    Move played;
    Move best;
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

// Whether a move is worth a card: the lines prove a reason, and the game was not lost anyway.
bool card_is_deserved(const Review *review, int index);

// Why the move played was bad. Only the first goes on to name the better move.
Phrase card_explanation(const Card *card);
Phrase card_reason(const Card *card);

// Spaced repetition: a solved card comes back after 1 day, then 3, then ever longer; a failed one
// in ten minutes, and from then on sooner. Solving a card before it is due changes nothing.
void card_schedule(Card *card, bool solved, int64_t now_s);
