// The parts of the Review tab.
#pragma once
#include "../../widgets/marked_prose.h"
#include "../pages.h"

// summary.c: the story and each side's accuracy once the review is done, and until then how far it
// has come.
int review_summary_height(const Canvas *canvas, const Scene *scene, const ReviewView *view,
                          int width);
void review_summary_build(Canvas *canvas, const Scene *scene, const ReviewView *view, Rect rect);

// graph.c: White's winning chances, move by move. A click shows the move.
void review_graph_build(Canvas *canvas, const Review *review, NodeId shown, Rect plot);

// verdict.c: what the coach says of the move on show. The card fills `rect`, and its text scrolls
// if that is less than its height.
int verdict_card_height(const Canvas *canvas, const ReviewView *view, int width);
void verdict_card_build(Canvas *canvas, const Scene *scene, const ReviewView *view, Scroll *scrolls,
                        Rect rect);

// For planning the room around it.
int verdict_card_usual_height(const Canvas *canvas);

static inline Rect review_card_inside(const Canvas *canvas, Rect rect) {
    return rect_inset(rect, px(canvas, canvas->is_compact ? 10 : 16),
                      px(canvas, canvas->is_compact ? 7 : 13));
}
