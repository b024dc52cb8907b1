// The parts of the Explorer tab. Each takes its room off the top of `area`.
#pragma once
#include "../../widgets/figures.h"
#include "../../widgets/prose.h"
#include "../pages.h"

// sources.c
void explorer_sources_build(Canvas *canvas, const ExplorerView *view, PanelState *state,
                            Rect *area);

// The players whom part of a name fits, to choose from.
void explorer_matches_build(Canvas *canvas, const PlayerRecord *record, Rect *area);

// move_table.c
void explorer_moves_build(Canvas *canvas, const ExplorerAnswer *answer, bool shows_all,
                          const MoveList *own, Rect *area);
// This one, off the bottom.
void explorer_own_moves_build(Canvas *canvas, const Position *position, const MoveList *own,
                              Rect *area);
void explorer_estimate_build(Canvas *canvas, const ExplorerAnswer *answer, Rect *area);

// A player's share of the points, at the right of `cell`; a poor one stands out.
void explorer_score_build(Canvas *canvas, Rect cell, Performance performance, bool is_poor);
int explorer_score_width(const Canvas *canvas);

// lists.c
void explorer_weak_lines_build(Canvas *canvas, const ExplorerAnswer *answer, Rect *area);
void explorer_games_build(Canvas *canvas, const ExplorerAnswer *answer, int open_game, Rect *area);

static inline int explorer_row_units(const Canvas *canvas) {
    return canvas->is_compact ? 26 : 28;
}
