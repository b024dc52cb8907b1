// Keys, as commands name them.
#pragma once
#include "base/text.h"

// A printable key is its lower-case ASCII character.
typedef enum {
    KEY_NONE = 0,
    KEY_LEFT = 256,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_F6,
    KEY_F11,
    KEY_CTRL = 1024,
    KEY_SHIFT = 2048
} KeyCode;

typedef int Key;

#define CTRL(key) (KEY_CTRL | (key))
#define SHIFT(key) (KEY_SHIFT | (key))

// "Ctrl+Shift+C".
Phrase key_name(Key key);
Phrase key_english_name(Key key);
