// The choices for a new game.
#pragma once
#include "../../widgets/form.h"
#include "../pages.h"

// As under the board of a tall window. The choices then stand in two columns.
bool form_is_wide(const Canvas *canvas, Rect form);

// The side, the opponent, the clock and the odds, off the top of `form`.
void game_choices_build(Canvas *canvas, const Scene *scene, const PlayView *view, Rect *form);
