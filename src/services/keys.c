#include "services/keys.h"

#include "base/message.h"

static Phrase name_alone(int code) {
    static const char *const NAMES[] = {N_("Left"),   N_("Right"), N_("Up"),      N_("Down"),
                                        N_("Home"),   N_("End"),   N_("Page Up"), N_("Page Down"),
                                        N_("Enter"),  N_("Esc"),   N_("Tab"),     N_("Backspace"),
                                        N_("Delete"), "F6",        "F11"};
    switch (code) {
    case KEY_NONE:
        return (Phrase){0};
    case ' ':
        return say("Space");
    case '+':
        return say("Plus");
    case '-':
        return say("Minus");
    default:
        return code >= KEY_LEFT ? phrase("%s", tr(NAMES[code - KEY_LEFT]))
                                : phrase("%c", char_upper((char)code));
    }
}

Phrase key_name(Key key) {
    Phrase name = name_alone(key & ~(KEY_CTRL | KEY_SHIFT));
    if (key & KEY_SHIFT) {
        name = say("Shift+{key}", part_text("key", name.text));
    }
    return key & KEY_CTRL ? say("Ctrl+{key}", part_text("key", name.text)) : name;
}
