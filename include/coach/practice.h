// A player's mistakes as cards to practise, and a summary of each reviewed game.
#pragma once
#include "base/memory.h"
#include "base/records.h"
#include "coach/review.h"
#include "game/date.h"

typedef enum { PHASE_OPENING, PHASE_MIDDLEGAME, PHASE_ENDGAME, PHASE_COUNT } Phase;

// A try that gives away no more than this many points of winning chances is right.
enum { PRACTICE_TOLERANCE = 4, DAY_S = 86400 };

typedef struct {
    Position position;
    uint64_t game_id;
    Move previous; // Only the squares of the move that led here; may be MOVE_NONE.
    Move played;
    Move best;
    Motif motif;
    Phase phase;
    char opening[64];
    Phrase explanation;
    int64_t due_s; // Seconds since 1970.
    int interval_days;
    int ease_percent;
} Card;

// One side of one reviewed game.
typedef struct {
    uint64_t id;
    bool is_imported; // From a file, rather than played in Luft.
    Date date;
    char opening[64];
    int accuracy;
    int half_points;              // 2 for a win; -1 without a result.
    int motif_costs[MOTIF_COUNT]; // Points of winning chances.
    int phase_costs[PHASE_COUNT];
} GameSummary;

// A zeroed value is empty.
typedef struct {
    ARRAY(Card) cards;
    ARRAY(GameSummary) games; // Oldest first.
    Text kept;                // The file's comments, and its lines that could not be read.
} Practice;

void practice_free(Practice *practice);

Phase phase_of(const Position *position);
const char *phase_name(Phase phase);

Card card_from_review(const Review *review, int index);

// The same for a game however it is annotated, and different for its two sides.
uint64_t practice_game_id(const Game *game, Color side);
bool practice_knows_game(const Practice *practice, uint64_t id);
void practice_change_id(Practice *practice, uint64_t old_id, uint64_t new_id);

// Puts it in its place by date.
void practice_insert_game(Practice *practice, const GameSummary *summary);

// Files a finished review of `game` for one side. A position that has a card gets no second one.
// Returns the number of new cards.
int practice_add_review(Practice *practice, const Review *review, const Game *game, Color side,
                        StrView opening, int64_t now_s);

// NULL if the position has no card.
Card *practice_find(const Practice *practice, const Position *position);

void practice_remove_card(Practice *practice, const Position *position);

// Removes the games from files, or all games, with their cards.
void practice_forget(Practice *practice, bool only_imported);

// Spaced repetition: a solved card comes back after 1 day, then 3, then ever longer; a failed one
// in ten minutes, and from then on sooner. Solving a card before it is due changes nothing.
void card_schedule(Card *card, bool solved, int64_t now_s);
int practice_due_count(const Practice *practice, int64_t now_s);

enum { PRACTICE_VERSION = 1 };

void practice_write(const Practice *practice, Text *out);

// `text` is the file without its version line.
RecordTally practice_read(StrView text, Practice *out);
