// Answers the explorer's questions. A Query is for one thread at a time, and keeps its database
// open from one question to the next.
#pragma once
#include "features/explorer.h"

// All that an answer depends on.
typedef struct {
    ExplorerSource source;
    Snapshot snapshot;
    int rating;        // The user's.
    Path user_name;    // May be empty.
    uint64_t revision; // When it changes, the source is opened again.
} ExplorerQuestion;

typedef struct {
    Path data_folder;
    const atomic_bool *cancel; // The answer is no longer wanted.
    atomic_bool abandon;       // Nor is the source, so a slow opening of it can stop too.
    ExplorerQuestion question;
    ExplorerAnswer answer;
    uint64_t open_source; // query_source_key() of what is open, or 0.
    Collection *database;
    PgnIndex my_games;
    Engine *engine; // For estimates; made when the first is needed.
} Query;

// Never 0. It is the same for questions that need the same games to be open.
uint64_t query_source_key(const ExplorerQuestion *question);

// Makes `out` an answer to the question that has found nothing.
void query_begin_answer(const ExplorerQuestion *question, ExplorerAnswer *out);

// Quick. Returns whether the built-in counts are the whole answer, and if so has written it.
bool query_answer_at_once(const ExplorerQuestion *question, ExplorerAnswer *out);

// Slow; for an Errand. It answers `question`, unless it is cancelled.
void query_run(void *context);

// Closes what is open, and leaves the Query ready for another question.
void query_release(Query *query);
