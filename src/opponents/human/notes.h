// What the files that describe a position to the model share.
#pragma once
#include "opponents/human_features.h"

// Each call of note() owns the next field and the next block of rows.
typedef struct {
    uint16_t *fields;
    int count;
    int rows;
} Notes;

// `value` is clamped into the block.
static inline void note(Notes *notes, int value, int size) {
    notes->fields[notes->count++] = (uint16_t)(notes->rows + int_clamp(value, 0, size - 1));
    notes->rows += size;
}

// One row for each combination of two values.
static inline void note_pair(Notes *notes, int first, int first_size, int second, int second_size) {
    note(notes,
         int_clamp(first, 0, first_size - 1) * second_size + int_clamp(second, 0, second_size - 1),
         first_size * second_size);
}

// One row for each combination of the conditions.
static inline void note_all(Notes *notes, const bool *conditions, int count) {
    int value = 0;
    for (int i = 0; i < count; i++) {
        value = 2 * value + conditions[i];
    }
    note(notes, value, 1 << count);
}

#define NOTE_ALL(notes, ...)                                                                       \
    note_all(notes, (const bool[]){__VA_ARGS__}, (int)sizeof((bool[]){__VA_ARGS__}))

enum { TYPES = 6, SIZES = 16, SIGNED_SIZES = 2 * SIZES - 1, WORTHS = 5, DISTANCES = 9 };

// From 0 to SIZES - 1, in steps that widen.
static inline int size_class(int centipawns) {
    static const int EDGES[SIZES - 1] = {1,   6,   12,  20,  30,  42,  58,  80,
                                         110, 150, 210, 290, 400, 600, 1500};
    int size = 0;
    for (int i = 0; i < SIZES - 1; i++) {
        size += centipawns >= EDGES[i];
    }
    return size;
}

static inline int signed_class(int centipawns) {
    return SIZES - 1 + (centipawns < 0 ? -size_class(-centipawns) : size_class(centipawns));
}

// The most valuable piece on `squares`: 0 for none, then pawn, minor piece, rook, queen.
static inline int worth_class(const Position *position, Bitboard squares) {
    static const int WORTH[] = {1, 2, 2, 3, 4, 0, 0};
    int worth = 0;
    FOR_EACH_SQUARE (square, squares) {
        worth = int_max(worth, WORTH[position_type_at(position, square)]);
    }
    return worth;
}

// From where an earlier move ended; the last class if there was none.
static inline int distance_class(Move earlier, Square square) {
    return earlier == MOVE_NONE ? DISTANCES - 1 : square_distance(move_landing(earlier), square);
}

// What is true of the position whichever move is played.
typedef struct {
    const Position *position;
    Color us;
    Color them;
    // By how many plies ago, from 1. MOVE_NONE is before the history begins, or a null move.
    Move played[SNAPSHOT_MIN_PLIES + 1];
    Position earlier[SNAPSHOT_MIN_PLIES + 1]; // Where each of those was played.
    Bitboard hanging[2];
    Bitboard hung_last_turn; // Our pieces that were hanging as we last moved.
    Bitboard attacked[2];    // By each colour.
    Score standing;          // The static evaluation.
} Situation;

// The shallow searches, by plies.
typedef enum { SEARCH_ONE, SEARCH_THREE, SEARCH_DEEP, SEARCH_COUNT } SearchKind;

// A score, and the move that a side would play if the other passed. The score is for the player.
typedef struct {
    bool is_known;
    Score score;
    Move move;
} Threat;

// What the engine finds out about the candidates, by their place among them.
typedef struct {
    HumanEffort effort;
    MoveList moves;
    MoveScore scores[SEARCH_COUNT][HUMAN_MOST_CANDIDATES];
    Threat follow_ups[HUMAN_MOST_CANDIDATES];
    Threat theirs; // What the last move threatens.
    Threat plan;   // What our own last move threatened.
} Findings;

void situation_init(Situation *situation, const Snapshot *snapshot);

// For the side to move, without a search.
Score static_score(const Position *position);

bool findings_search(Findings *findings, Engine *engine, const Snapshot *snapshot,
                     const Situation *situation, const SearchHooks *hooks);

void note_position(Notes *notes, const Situation *situation);
void note_position_findings(Notes *notes, const Situation *situation, const Findings *findings);
void note_at_a_glance(Notes *notes, const Situation *situation, Move move);
void note_surroundings(Notes *notes, const Situation *situation, Move move);
void note_findings(Notes *notes, const Situation *situation, const Findings *findings, int place);
