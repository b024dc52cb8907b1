// The Analyse destination and the engine's advice, as their files share them.
#pragma once
#include "features/analysis.h"

// The engine's lines for the board in view.
typedef struct {
    KnownLines known;
    uint64_t subject;  // The place in the game, with the engine and the number of its lines.
    uint64_t key;      // Of the position, in `known`.
    BestLines best;    // Empty unless they are on show.
    int open;          // The one that shows whole however long it is, or -1.
    EngineSpec guest;  // Another engine, as it was last asked.
    bool holds_memory; // An engine still has the table of its last search.
} Lines;

typedef struct {
    bool is_on;
    uint64_t serial; // The game and the move that it has come to, at `since_ms`.
    NodeId node;
    int64_t since_ms;
    int reading_ms; // More time there, for the comment.
} Autoplay;

typedef struct {
    Services *services;
    Activity activity;
    Document document;
    Advice advice;
    uint64_t spot; // The position that `advice` is about.
    Lines lines;
    Autoplay autoplay;
    bool shows_worth;
    bool searches_inside;
} Analysis;

extern const Command ADVICE_COMMANDS[];
extern const Command LINES_COMMANDS[];
extern const Command INSERTING_COMMANDS[];
extern const Command AUTOPLAY_COMMANDS[];

// advice.c
void advice_join_queue(Analysis *analysis);
void advice_follow_board(Analysis *analysis);

// For the position on the board, without limits.
AiRequest request_for_board(const Services *services);

// lines.c
void lines_join_queue(Analysis *analysis);
void lines_follow_board(Analysis *analysis);
bool lines_are_on_show(const Analysis *analysis);
int lines_wanted(const Services *services);

// NULL for Luft's own.
const EngineSpec *analysis_engine(const Settings *settings);

// For a board whose position cannot be played on where it is.
bool take_to_free_board(Analysis *analysis, Action action);

// autoplay.c
void autoplay_follow_board(Analysis *analysis);
void autoplay_update(void *context);
int64_t autoplay_deadline(const void *context);

// resources.c
typedef struct {
    int threads;
    int hash_mib;
} Resources;

Resources resources_for_analysis(const Services *services);

// With those as its Threads and Hash, unless the user has set these for it.
EngineSpec engine_fitted_to_machine(const Services *services, const EngineSpec *spec);
