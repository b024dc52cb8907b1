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
