// The row of tabs at the top of a panel.
#pragma once
#include "buttons.h"

typedef struct {
    const char *label; // Translated.
    Action action;
    bool is_open;
} PanelTab;

// Short of room, the gaps and then the text shrink.
void tab_row(Canvas *canvas, Rect row, const PanelTab *tabs, int count);

// Whether that is enough to show every label whole.
bool tab_row_fits(const Canvas *canvas, int width, const PanelTab *tabs, int count);
