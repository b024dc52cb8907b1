// A position as the human model's inputs. Each field holds one row number of a table of weights.
// The trainer writes these to files, so any change to them means training the model again.
#pragma once
#include "engine/engine.h"

enum {
    HUMAN_MOST_CANDIDATES = 12,
    HUMAN_PLAYER_INPUTS = 18,
    HUMAN_MOST_PIECES = 32,
    // A glance sees the first fields and rows, which need no search.
    HUMAN_GLANCE_POSITION_FIELDS = 71,
    HUMAN_GLANCE_POSITION_ROWS = 1201,
    HUMAN_GLANCE_MOVE_FIELDS = 24,
    HUMAN_GLANCE_MOVE_ROWS = 1473,
    HUMAN_POSITION_FIELDS = 79,
    HUMAN_POSITION_ROWS = 1477,
    HUMAN_MOVE_FIELDS = 82,
    HUMAN_MOVE_ROWS = 3902,
};

// The searches of HUMAN_THOROUGH cost several times all the rest, so most training does without.
typedef enum { HUMAN_QUICK, HUMAN_THOROUGH } HumanEffort;

typedef struct {
    int index; // In the list of moves.
    uint16_t fields[HUMAN_MOVE_FIELDS];
} HumanCandidate;

typedef struct {
    uint16_t position[HUMAN_POSITION_FIELDS];
    // Of the engine's network, the side to move's first. NETWORK_INPUTS stands for no piece.
    uint16_t network_inputs[2][HUMAN_MOST_PIECES];
    int move_count;
    float glance[MOVES_MAX]; // The logarithm of each move's chance at a glance.
    int candidate_count;
    HumanCandidate candidates[HUMAN_MOST_CANDIDATES]; // The likeliest at a glance first.
} HumanFeatures;

typedef struct {
    uint16_t position[HUMAN_GLANCE_POSITION_FIELDS];
    uint16_t moves[MOVES_MAX][HUMAN_GLANCE_MOVE_FIELDS];
} HumanGlance;

// Only `rating` is needed; the rest then describes a rapid game with time in hand.
typedef struct {
    int rating;
    bool is_on_old_scale; // Lichess before 2017.
    int game_seconds;     // The clock at the start plus forty increments; 0 if unknown.
    double seconds_left;  // By human_seconds_left(); 0 if unknown.
} HumanPlayer;

// How much time a player feels there is: the clock and ten increments, and at least a second.
static inline double human_seconds_left(int64_t clock_ms, int64_t increment_ms) {
    return double_clamp(((double)clock_ms + 10 * (double)increment_ms) / 1000, 1, 1e6);
}

// Each is between -4 and 4.
void human_player_inputs(const HumanPlayer *player, float out[HUMAN_PLAYER_INPUTS]);

// `moves` is not empty, here and below.
void human_glance(const Snapshot *snapshot, const MoveList *moves, HumanGlance *out);

// Returns false if `hooks` stopped it.
bool human_features(Engine *engine, const Snapshot *snapshot, const MoveList *moves,
                    HumanEffort effort, const SearchHooks *hooks, HumanFeatures *out);

// The logarithm of the chance, at a glance, that the move is none of the candidates.
float human_glance_at_the_rest(const HumanFeatures *features);
