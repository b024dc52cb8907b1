// The Analyse destination and the engine's advice, as their files share them.
#pragma once
#include "features/analysis.h"

typedef struct {
    Services *services;
    Activity activity;
    Document document;
    Advice advice;
    uint64_t spot;          // The position that `advice` is about.
    uint64_t lines_subject; // That, with the engine and the number of its lines.
    bool shows_worth;
    bool searches_inside;
} Analysis;

extern const Command ADVICE_COMMANDS[];
extern const Command LINES_COMMANDS[];

// advice.c
void advice_join_queue(Analysis *analysis);
void advice_follow_board(Analysis *analysis);

// For the position on the board, without limits.
AiRequest request_for_board(const Services *services);

// lines.c
void lines_join_queue(Analysis *analysis);
void lines_follow_board(Analysis *analysis);
