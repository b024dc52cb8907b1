// A game being played: who sits where, the clocks, the computer's turn, and how it ends. All that
// lasts is written into the game's tags, so the saved PGN is the whole state.
#pragma once
#include "game/clock.h"
#include "services/host.h"
#include "services/move_keeper.h"
#include "services/seats.h"

typedef struct {
    Seat seats[2];
    ClockRules clock;
    Odds odds;
    Color odds_giver;
} GamePlan;

// The first five are those of Status.
typedef enum {
    ENDING_CHECKMATE,
    ENDING_STALEMATE,
    ENDING_MATERIAL,
    ENDING_REPETITION,
    ENDING_MOVE_COUNT,
    ENDING_NONE,
    ENDING_RESIGNATION,
    ENDING_TIME,
    ENDING_AGREEMENT
} Ending;

// The computer's side of the game.
typedef struct {
    Ai *players[2];
    bool is_asked;
    bool has_failed;
    bool has_answer;
    int64_t asked_ms;
    int64_t due_ms; // When the answer is played.
    AiReport report;
    Position searched; // What the report is about.
    Score scores[2];   // At each side's last move.
    bool has_score[2]; // Not after a book move, a restart or a jump in the game.
    int hopeless_moves[2];
    bool draw_is_offered;
} ComputerTurn;

typedef struct {
    MoveKeeper *keeper; // Borrowed.
    Game *game;         // The keeper's, for its tags and clock times.
    const Host *host;
    const Settings *settings;
    uint64_t seed;
    Seat seats[2];
    GameClock clock;
    Ending ending;
    bool is_paused;
    bool is_held; // While the coach looks at a move.
    Move premove; // Only its squares count.
    ComputerTurn computer;
} LiveGame;

// `live` must have its first five fields set, and the rest zero.
void live_begin(LiveGame *live, const GamePlan *plan);

// Returns false if the game is over, was not played in Luft, or was by a later version.
bool live_restore(LiveGame *live);
void live_release(LiveGame *live);

// Reads the seats, the clocks and the odds from a game's tags.
bool plan_from_tags(const Game *game, GamePlan *out);
void plan_write_odds(const GamePlan *plan, Game *game);

Color live_turn(const LiveGame *live);
bool live_human_may_move(const LiveGame *live);

// Each of these changes the game; follow it with live_sync().
void live_move(LiveGame *live, Move move, int64_t now_ms);
bool live_can_undo(const LiveGame *live);
void live_undo(LiveGame *live);
void live_redo(LiveGame *live);
void live_switch_sides(LiveGame *live);
void live_end(LiveGame *live, Ending ending, Result result, int64_t now_ms);

// ENDING_NONE unless a draw can be claimed.
Ending live_claimable(const LiveGame *live);

// Whether the computer would agree to a draw, by its last look at the game; never without one.
bool live_accepts_draw(const LiveGame *live, Color computer);

// Brings the ending, the clocks, the tags and the computer's search in line with the cursor.
void live_sync(LiveGame *live, int64_t now_ms);

// Stops the clock and the search, and notes the exact times for coming back.
void live_suspend(LiveGame *live, int64_t now_ms);

typedef enum {
    LIVE_NOTHING,
    LIVE_MOVE,
    LIVE_MOVE_DECLINING_DRAW,
    LIVE_ENDED,
    LIVE_FAILED
} LiveEvent;

// Settles the clock and polls the computer. A move is in `computer.report.choice`, not yet played.
LiveEvent live_update(LiveGame *live, int64_t now_ms, bool is_watched);
void live_hurry(LiveGame *live);
int64_t live_next_deadline(const LiveGame *live, int64_t now_ms);
