// The tabs of Train's page. Each draws into a page that scrolls.
#pragma once
#include "../pages.h"

void today_tab_build(Canvas *canvas, const TrainView *view, Rect *page);
void puzzles_tab_build(Canvas *canvas, const PuzzlesView *view, Rect *page);

// `height` is that of the part of the page that shows.
void mistakes_tab_build(Canvas *canvas, const Scene *scene, const TrainView *view, Rect *page,
                        int height);
