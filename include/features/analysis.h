// Analyse: a free board. Also what the engine says about any board: hints, threats and lines.
#pragma once
#include "features/known_lines.h"
#include "services/feature.h"

extern const Feature ANALYSIS_FEATURE;

// About the position on the board.
typedef struct {
    int hint_step; // 1 shows the piece, 2 the move.
    Move hint;
    Finding hint_finding; // Empty if the move was known without a search.
    bool wants_threat;
    bool knows_threat;
    Move threat;
    Bitboard hanging;
    AiReport lines; // The running search's last report.
} Advice;

// COMMAND_INSIDE_TOGGLE's index.
enum { INSIDE_WORTH, INSIDE_SEARCH };

typedef struct {
    const Advice *advice;
    const BestLines *lines; // The deepest that are known; empty unless they are on show.
    int lines_wanted;
    int open_line; // The one to show whole, or -1.
    bool shows_worth;
    bool searches_inside;
} AnalysisView;

AnalysisView analysis_view(const void *context);
