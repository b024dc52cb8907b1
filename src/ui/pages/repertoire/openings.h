// The parts of Train's Openings tab.
#pragma once
#include "../pages.h"

void opening_lists_build(Canvas *canvas, const RepertoireView *view, PanelState *state, Rect area);
