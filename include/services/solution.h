// Judges an exercise that has a known line. The line's moves are right at once. Any other is shown
// to the coach, and if it is as good, the solution follows it from there.
#pragma once
#include "services/exercise.h"

// What a move outside the line must do, beyond satisfying the coach.
typedef struct {
    // Roughly what the line is known to reach. It counts where the coach's short search has missed
    // the line's move, and so may think too little of the position. 0 if it is not known.
    Score known_score;
    // That score is a review's, even if it is 0, and a move that the review would call good is
    // right.
    bool is_from_review;
    bool forbids_slower_mate; // The player has been told the number of moves.
} SolutionTerms;

typedef struct {
    Position start; // Where the player is first asked.
    Line line;      // The player moves first and last.
    Line given;     // What `line` was at first.
    bool mates;
    SolutionTerms terms; // The caller may set them.
} Solution;

// The whole line is asked for. A last move of the other side is left out.
Solution solution_of_line(const Position *start, const Line *line);

// Of an engine's line only so much is asked for as mates or wins material, or else its first move.
Solution solution_of_best_line(const Position *start, const Line *line);

// For a source's on_ask: an exercise that is begun again has its first solution.
void solution_on_ask(Solution *solution, const ExerciseRun *run);

// The rest of the line, from the position at which the player is asked.
Help solution_answer(const Solution *solution, const ExerciseRun *run);

// The points that the player has gained on the board at the line's end.
int solution_gain(const Solution *solution);

// What the line comes to: "Checkmate.", "That wins a rook."; or empty.
Phrase solution_outcome(const Solution *solution);

// Each returns true if the move ends the exercise, and leaves exercise_solve() to the caller.
// Otherwise it has replied, refused, or asked for a check.
bool solution_judge(Solution *solution, ExerciseRun *run, Move move);
bool solution_judge_checked(Solution *solution, ExerciseRun *run, const Review *review);

// The two halves of that second function, which change nothing.
bool solution_accepts(const Solution *solution, const ExerciseRun *run, const Review *review);
Refusal solution_refusal(const Solution *solution, const ExerciseRun *run, const Review *review);

// For a first move that is right, where no line is known: the review's becomes the solution.
bool solution_take_from_review(Solution *solution, ExerciseRun *run, const Review *review);

// For a move that the caller knows to be right, and the engine's line that starts with it.
bool solution_follow(Solution *solution, ExerciseRun *run, const Line *line);
