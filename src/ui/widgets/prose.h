// Text in any style that takes as many lines as it needs, off the top of `area`.
#pragma once
#include "widgets.h"

int prose_line_height(const Canvas *canvas, Style style);
int prose_height(const Canvas *canvas, Style style, int width, const char *text);
void prose(Canvas *canvas, Rect *area, Style style, Rgba color, const char *text);

// A remark in small, dim letters.
void small_print(Canvas *canvas, Rect *area, const char *text);

// A title with a link at its right, or under it if both do not fit.
void linked_heading(Canvas *canvas, Rect *area, const char *title, const char *label,
                    Action action);
