// What is kept of a reviewed game, to tell how its player is getting on.
#pragma once
#include "coach/practice.h"

// Whether the player allowed an idea or missed it. Luft 1.0.0 did not note which.
typedef enum { WAY_ALLOWED, WAY_MISSED, WAY_UNKNOWN, WAY_COUNT } Way;

// Whether a move was played in time trouble.
typedef enum { PRESSURE_UNKNOWN, PRESSURE_NONE, PRESSURE_HIGH, PRESSURE_COUNT } Pressure;

// An inaccuracy, a mistake or a blunder that counts against the player.
typedef struct {
    int ply; // From the game's start, this move included.
    int move_number;
    char san[12];
    Verdict verdict;
    int points;  // Of winning chances.
    Motif motif; // MOTIF_COUNT without a reason.
    Way way;
    Phase phase;
    Pressure pressure;
    bool throws_win; // It is where a won position went, in a game that was not won.
} Slip;

// Beginners average about ten marked moves a game. Of more than this, the costliest are kept.
enum { SUMMARY_MOST_SLIPS = 32 };

enum { NO_RESULT = -1, HALF_POINTS_LOST, HALF_POINTS_DRAWN, HALF_POINTS_WON };

// What Luft 1.0.0 did not keep of a game.
typedef struct {
    Color side;
    char opponent[64];
    int won_ply;     // Of the last move that kept a won position; 0 if none did.
    int hurried_ply; // Of the first move in time trouble; 0 if there was none.
    int calm_moves;  // Both are 0 in a game without clock times.
    int hurried_moves;
    int blunders; // All of them, also those that are no slips.
    bool is_lost_on_time;
    int slip_count;
    Slip slips[SUMMARY_MOST_SLIPS]; // In the order played.
} GameDetails;

// One side of one reviewed game.
typedef struct {
    uint64_t id;
    bool is_imported; // From a file, rather than played in Luft.
    Date date;
    char opening[64];
    int accuracy;
    int half_points;
    int phase_costs[PHASE_COUNT]; // Points of winning chances.
    int motif_costs[MOTIF_COUNT]; // Only from Luft 1.0.0, in place of the details.
    bool has_details;
    GameDetails details;
} GameSummary;

typedef ARRAY(GameSummary) SummaryList;

// False for a good move, for an oversight that has counted already, and for one that hardly anyone
// of the player's strength would avoid. The ply, the pressure and `throws_win` are left 0.
bool slip_from_move(const ReviewedMove *move, const Position *before, Slip *out);

// "17. Qxb7??" or "17... Qxb2?".
Phrase slip_format(const Slip *slip, Color side);

// Of a finished review. Its id is left 0.
GameSummary summary_from_review(const Review *review, const Game *game, Color side,
                                StrView opening);

// Whether the player had a won position in a game that has a result, and whether that was no win.
bool summary_had_a_win(const GameSummary *game);
bool summary_wastes_a_win(const GameSummary *game);
