// A game being played: who sits where, the clocks, the computer's turn, and how it ends. All that
// lasts is written into the game's tags, so the saved PGN is the whole state.
#pragma once
#include "app/host.h"
#include "app/settings.h"
#include "game/clock.h"

typedef enum { SEAT_HUMAN, SEAT_LUFT, SEAT_ENGINE } SeatKind;

typedef struct {
    SeatKind kind;
    Personality personality;
    int level;
    char engine[64];
} Seat;

typedef struct {
    Seat seats[2];
    TimeControl control;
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
    Game *game; // Borrowed.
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
} Play;

// `play` must have its first four fields set, and the rest zero.
void play_begin(Play *play, const GamePlan *plan);

// Returns false if the game was not played in Luft, or by a later version.
bool play_restore(Play *play);
void play_release(Play *play);

// Reads the seats and time control from a game's tags.
bool plan_from_tags(const Game *game, GamePlan *out);

// "Luft", "Classic", "stockfish"; for a person, "You" against the computer, otherwise the colour.
Phrase seat_name(const Seat seats[2], Color color);

// The side of the only person playing, or -1.
int seats_only_human(const Seat seats[2]);

Color play_turn(const Play *play);
bool play_human_may_move(const Play *play);

// Undo, hints and the like make a game count for no rating.
void play_mark_assisted(Play *play);
bool play_is_assisted(const Play *play);

// Each of these changes the game; follow it with play_sync().
void play_move(Play *play, Move move, int64_t now_ms);
bool play_can_undo(const Play *play);
void play_undo(Play *play);
void play_redo(Play *play);
void play_switch_sides(Play *play);
void play_end(Play *play, Ending ending, Result result, int64_t now_ms);

// ENDING_NONE unless a draw can be claimed.
Ending play_claimable(const Play *play);

// Whether the computer would agree to a draw, by its last look at the game; never without one.
bool play_accepts_draw(const Play *play, Color computer);

// Brings the ending, the clocks, the tags and the computer's search in line with the cursor.
void play_sync(Play *play, int64_t now_ms);

// Stops the clock and the search, and notes the exact times for coming back.
void play_suspend(Play *play, int64_t now_ms);

typedef enum {
    PLAY_NOTHING,
    PLAY_MOVE,
    PLAY_MOVE_DECLINING_DRAW,
    PLAY_ENDED,
    PLAY_FAILED
} PlayEvent;

// Settles the clock and polls the computer. A move is in `computer.report.choice`, not yet played.
PlayEvent play_update(Play *play, int64_t now_ms, bool is_watched);
void play_hurry(Play *play);
int64_t play_next_deadline(const Play *play, int64_t now_ms);
