// The ways to a command that has no button: "⋯", a right click on a move, and the search.
#pragma once
#include "../pages/pages.h"

// Draw it last. It stays within `panel`, and takes every click.
void popup_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect panel);

void command_search_build(Canvas *canvas, const Scene *scene, const LearnView *learn,
                          PanelState *state, Rect area);

// Moves the highlight among the results that can be run.
void command_search_step(const Scene *scene, const LearnView *learn, PanelState *state, int step);

// The highlighted result; COMMAND_NONE if there is none.
Action command_search_choice(const Scene *scene, const LearnView *learn, const PanelState *state);
