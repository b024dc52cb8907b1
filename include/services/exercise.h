// One runner for every kind of exercise. It owns a destination's board, plays the replies, and has
// the commands that all kinds share. What is asked, and what is right, it leaves to a source.
#pragma once
#include "services/feature.h"

typedef struct ExerciseRun ExerciseRun;

typedef enum {
    EXERCISE_ASKING,
    EXERCISE_CHECKING, // The source has yet to judge the player's move.
    EXERCISE_REPLYING, // The other side is about to move.
    EXERCISE_RIGHT,
    EXERCISE_WRONG, // The try stays on the board until the player tries again.
    EXERCISE_SHOWN, // It has ended with a move that the player asked to see.
    EXERCISE_TOLD   // It asks nothing, and counts as solved once the player goes on.
} ExerciseState;

static inline bool exercise_state_is_over(ExerciseState state) {
    return state == EXERCISE_RIGHT || state == EXERCISE_SHOWN || state == EXERCISE_TOLD;
}

enum { EXERCISE_MOST_OPTIONS = 3, EXERCISE_MOST_DRAWINGS = 12 };

// What a source puts on the board itself. It may change this at any time.
typedef struct {
    Color bottom;
    Drawing drawings[EXERCISE_MOST_DRAWINGS];
    int drawing_count;
    // The rest is for a bare board. It shows `setup`, which need not be legal, in place of the
    // exercise's position, and the source gets presses in place of moves.
    bool is_bare;
    Setup setup;
    Square selected; // Or SQUARE_NONE.
    Bitboard targets;
    Bitboard lit;
    Bitboard stars;
} ExerciseBoard;

typedef struct {
    Position start;
    Move previous; // Only the squares of the move that led to `start`; may be MOVE_NONE.
    Line lead_in;  // Played before the player is asked, the last move as a reply; may be empty.
    Phrase title;  // Empty for "White to move".
    Phrase question;
    Phrase caption;                           // Under the board; may be empty.
    CommandId options[EXERCISE_MOST_OPTIONS]; // The source's own commands, to be listed.
    // For the steps of a lesson. The pointers are borrowed, and may be NULL.
    const char *topic;
    const char *teaching; // Under the topic. It stays while the question gives way to verdicts.
    bool only_tells;
    bool is_elementary; // Its player may not know yet how moves are written, or what analysis is.
    const ExerciseBoard *board;
} Exercise;

typedef enum { OUTCOME_SOLVED, OUTCOME_FAILED, OUTCOME_HELPED } ExerciseOutcome;

// All after `answer` may be NULL.
typedef struct {
    // Describes the next exercise in a zeroed `out`, or returns false.
    bool (*next)(void *context, ExerciseRun *run, Exercise *out);
    // The move is on the board. Now or later, the source calls exercise_go_on(), exercise_solve()
    // or exercise_refuse().
    void (*judge)(void *context, ExerciseRun *run, Move move);
    // The right move at exercise_asked_position(), for a hint or to be shown; or MOVE_NONE.
    Help (*answer)(const void *context, const ExerciseRun *run);
    // Once for each exercise, as soon as it is known: at the first wrong try or help, or else at
    // the end. One that is skipped has none.
    void (*record)(void *context, ExerciseRun *run, ExerciseOutcome outcome);
    // In place of `record`, when the player goes on to the next without a try or help.
    void (*on_skip)(void *context, ExerciseRun *run);
    // Each time that the player's turn begins, also after a try has been taken back.
    void (*on_ask)(void *context, ExerciseRun *run);
    // Brings what exercise_check() has asked for.
    void (*on_checked)(void *context, ExerciseRun *run, const Review *review);
    // For work on a thread of its own: takes in what that has found, and tells if it goes on.
    void (*update)(void *context, ExerciseRun *run);
    bool (*is_busy)(const void *context);
    // What to say for a hint, in place of the coach's.
    Phrase (*hint)(void *context, ExerciseRun *run);
    // On a bare board these take the place of `judge` and `answer`. The second makes one move.
    void (*press)(void *context, ExerciseRun *run, Square square);
    void (*reveal)(void *context, ExerciseRun *run);
    // Puts the texts of the exercise in hand into a new language or notation.
    void (*reword)(void *context, Exercise *exercise);
    // When a run of this one part has come to its end: what to say in place of the score.
    Phrase (*sum_up)(void *context, int solved, int count);
    // At the end of any run that has this part: what to add to the score.
    Phrase (*remark)(void *context);
    // When the run goes on to its next part.
    void (*leave)(void *context);
    void (*release)(void *context);
} ExerciseSource;

typedef enum {
    KIND_LESSONS,
    KIND_MISTAKES,
    KIND_PUZZLES,
    KIND_OPENINGS,
    KIND_ENDGAMES,
    KIND_COUNT
} ExerciseKind;

// So many exercises from one source.
typedef struct {
    const ExerciseSource *source;
    void *context;
    Phrase title;
    Phrase detail;    // May be empty.
    int count;        // 0 for as many as the source gives.
    int seconds_each; // Roughly; 0 if it cannot be told.
    int done;         // The runner counts these two.
    int solved;
    ExerciseKind kind;
    bool stands_alone; // In the day's plan: the player is not yet ready for the other kinds.
} ExercisePart;

typedef struct {
    Phrase title;
    ExercisePart parts[KIND_COUNT];
    int part_count;
    // With a limit it is a race: one try each, no help, and the next exercise comes by itself.
    int64_t time_limit_ms;
    CommandId on_finish; // Called at the end, unless most were skipped; may be COMMAND_NONE.
} ExercisePlan;

// Takes over the parts, replaces any run at that destination, and goes there. Returns false, and
// leaves the destination without a board, if no source has an exercise.
bool exercise_start(Services *services, Destination destination, const ExercisePlan *plan);
bool exercise_start_part(Services *services, Destination destination, const ExercisePart *part);

// NULL unless one is under way there, or in view.
ExerciseRun *exercise_run_at(const Services *services, Destination destination);
ExerciseRun *exercise_run_in_view(const Services *services);

// No help is given then.
bool exercise_race_is_in_view(const Services *services);

// The context of the part in view if it is from that source, or else NULL.
void *exercise_context_in_view(const Services *services, const ExerciseSource *source);

// After the last, it stops and sums up.
void exercise_next(ExerciseRun *run);

// Ends the run, and if it is in view goes back to where it was started from.
void exercise_stop(ExerciseRun *run);

// A feature's share of the day's plan. `offer` describes a part that takes about that long, or
// returns false if it has nothing for today.
struct ExerciseSupply {
    bool (*offer)(void *context, int seconds, ExercisePart *out);
    void *context;
};

void exercise_supply(Services *services, ExerciseKind kind, struct ExerciseSupply supply);
bool exercise_offer(Services *services, ExerciseKind kind, int seconds, ExercisePart *out);
void exercise_part_release(ExercisePart *part);

// For a source: its verdicts. Empty words give a plain "Right".

void exercise_go_on(ExerciseRun *run, Move reply, Phrase words);

// On a bare board: the player goes on, and nobody replies.
void exercise_ask_again(ExerciseRun *run, Phrase words);

// While the exercise is over, this changes only the words.
void exercise_solve(ExerciseRun *run, Phrase words);

typedef struct {
    Phrase words;
    Line line;        // From the position after the try; may be empty.
    bool has_arrow;   // For the line's first move.
    bool is_forgiven; // The move is good, though not the one wanted, and does not count as wrong.
    bool starts_over; // No move is right any more, so another try is from the beginning.
} Refusal;

void exercise_refuse(ExerciseRun *run, const Refusal *refusal);

// In the coach's words, from a review that exercise_check() has brought.
Refusal refusal_by_coach(const ExerciseRun *run, const Review *review);

// Has the coach judge the move on the board.
void exercise_check(ExerciseRun *run);

// Takes the move being judged off the board, and plays another in its place.
void exercise_replace_move(ExerciseRun *run, Move move);

// The exercise counts as failed, even if the try is then forgiven.
void exercise_note_slip(ExerciseRun *run);

// What a run says at its end, unless its source sums up.
Phrase exercise_score_in_words(int solved, int count);

void exercise_set_caption(ExerciseRun *run, Phrase caption);

// For a source: what there is to know.

Services *exercise_services(const ExerciseRun *run);
ExerciseState exercise_state(const ExerciseRun *run);

// Within its part. In a lesson it can also go down, as the player may step back.
int exercise_index(const ExerciseRun *run);

// Its cursor is the position on the board.
const Game *exercise_game(const ExerciseRun *run);

// Where the player is asked, or was last; and the moves since the first time, leaving out a try.
const Position *exercise_asked_position(const ExerciseRun *run);
int exercise_asked_ply(const ExerciseRun *run);

// Whether the player has had neither help nor a wrong try at that position.
bool exercise_turn_is_clean(const ExerciseRun *run);

// Whether the move being judged is the answer, played because the player asked to see it.
bool exercise_is_revealing(const ExerciseRun *run);

// Says `in_notation` with {move}, or `in_words` with {piece} and {square}, as suits the player.
Phrase exercise_tell_move(const Services *services, const Position *position, Move move,
                          const char *in_notation, const char *in_words);

// The same where `in_words` names the move. Castling is more than a king's move, so it has a
// sentence of its own.
Phrase exercise_name_move(const Services *services, const Position *position, Move move,
                          const char *in_notation, const char *in_words, const char *for_castling);

// For the window.

typedef struct {
    const ExercisePlan *plan; // NULL unless an exercise is on the board; then the rest is zero.
    const Exercise *exercise;
    ExerciseState state;
    Color side;
    Move arrow; // The reply that punishes a wrong try, or MOVE_NONE.
    int part;
    int index; // These three are over all parts.
    int count; // 0 if it has no end.
    int solved;
    int64_t time_left_ms; // In a race.
} ExerciseView;

extern const Feature EXERCISE_FEATURE;

ExerciseView exercise_view(const void *context);
