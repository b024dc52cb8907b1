// A short list of actions that opens from a button or at the pointer.
#pragma once
#include "widgets.h"

typedef struct {
    Icon icon;
    const char *label; // Translated.
    Key key;           // May be KEY_NONE.
    bool is_enabled;
    Action action;
} MenuRow;

typedef struct {
    const MenuRow *rows;
    int count;
    Rect anchor;    // What it opens from; a point has no width or height.
    Rect bounds;    // It stays inside this, and scrolls if it must.
    Action dismiss; // Carried by a HIT_COVER over the rest of the window.
} PopupMenu;

// Draw it last, as it takes every click. It uses `scrolls[index]`, and returns where it is.
Rect popup_menu(Canvas *canvas, const PopupMenu *menu, Scroll *scrolls, int index);
