// What the Engine tab and the sections of the Inside tab share. A section takes its room off the
// top of `area`.
#pragma once
#include "../../widgets/prose.h"
#include "../pages.h"

void bitboard_section_build(Canvas *canvas, const Scene *scene, Square selected, Rect *area);
void search_section_build(Canvas *canvas, const Scene *scene, const AnalysisView *view,
                          const LiveGame *live, Rect *area);

// It takes more than `most_height` only to give each line one row.
void engine_box_build(Canvas *canvas, const Scene *scene, const AnalysisView *view, Rect *area,
                      int most_height);
void score_sheet_build(Canvas *canvas, const Position *position, Rect *area);

// An engine's depth counts the moves of both sides apart; a player counts them in pairs.
static inline Phrase describe_depth(int depth) {
    return say_plural("Depth {depth}: about {count} move ahead.",
                      "Depth {depth}: about {count} moves ahead.", (depth + 1) / 2,
                      part_number("depth", depth));
}

static inline Score score_for_white(const Position *position, Score score) {
    return position->side == WHITE ? score : -score;
}
