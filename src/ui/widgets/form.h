// The parts of a form. Each takes as much off the top of `area` as its texts need.
#pragma once
#include "prose.h"

// In as few rows as their labels allow.
int button_grid_height(const Canvas *canvas, int width, const Button *buttons, int count);
void button_grid(Canvas *canvas, Rect *area, const Button *buttons, int count);

// One button for each value of a setting from `first` on.
void choice_grid(Canvas *canvas, Rect *area, const Settings *settings, SettingId id, int first);

// On one line of `rect` if it fits there, and otherwise on two in small letters. Returns the width.
int draw_caption(Canvas *canvas, Rect rect, Rgba color, StrView text);

// A card off the bottom of `area`, at most `most_height` high. What does not fit scrolls.
void scrolling_card(Canvas *canvas, Rect *area, int most_height, CardText text, Scroll *scrolls,
                    int index);
