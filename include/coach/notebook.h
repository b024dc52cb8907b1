// The coach searches nothing itself. It looks each question up in a notebook, which remembers the
// first that it cannot answer. Once that answer has been added, the coach thinks again from the
// start. So its reasoning reads as if every search were at hand, and a notebook that is kept
// gives the same review without searching.
#pragma once
#include "base/memory.h"
#include "rules/score.h"
#include "rules/snapshot.h"

// A search's result, for the side to move.
typedef struct {
    Score score;
    Line line;
} Finding;

typedef enum { QUESTION_BEST_LINE, QUESTION_LIKELY_MOVES } QuestionKind;

// The position has a legal move, besides `without`.
typedef struct {
    QuestionKind kind;
    Snapshot snapshot;
    int percent;  // For the best line: of the nodes that a review gives each position.
    Move without; // For the best line: a move to leave out, or MOVE_NONE.
    int rating;   // For the likely moves: of the people meant.
} Question;

enum { LIKELY_MOVES_MAX = 12 };

// What people play in a position, likeliest first.
typedef struct {
    int count;
    Move moves[LIKELY_MOVES_MAX];
    uint8_t percents[LIKELY_MOVES_MAX];
} LikelyMoves;

// 0 for a move that is not among them.
int likely_percent(const LikelyMoves *likely, Move move);

// The part that the question asks for. If that is empty, the coach learns nothing from it.
typedef struct {
    Finding finding;
    LikelyMoves likely;
} Answer;

typedef struct {
    uint64_t question; // Its hash.
    Answer answer;
} Note;

// A zeroed one is empty. It serves one game, as it tells positions apart by their move number and
// not by their history.
typedef struct {
    ARRAY(Note) notes;
    bool is_waiting; // For the answer to `question`. What was concluded since then is of no use.
    Question question;
} Notebook;

void notebook_free(Notebook *notebook);

// The answer is empty while the notebook waits. A note whose moves are not legal counts as missing.
Answer notebook_ask(Notebook *notebook, const Question *question);

// Answers the question that it waits for. The moves must be legal.
void notebook_add(Notebook *notebook, const Answer *answer);

// Copies the notes of `from`, in place of any on the same questions.
void notebook_merge(Notebook *notebook, const Notebook *from);
