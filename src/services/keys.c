#include "services/keys.h"

#include "base/message.h"

// Empty for a key that goes by its character.
static const char *english_name(int code) {
    static const char *const NAMES[] = {N_("Left"),   N_("Right"), N_("Up"),      N_("Down"),
                                        N_("Home"),   N_("End"),   N_("Page Up"), N_("Page Down"),
                                        N_("Enter"),  N_("Esc"),   N_("Tab"),     N_("Backspace"),
                                        N_("Delete"), "F6",        "F11"};
    switch (code) {
    case ' ':
        return N_("Space");
    case '+':
        return N_("Plus");
    case '-':
        return N_("Minus");
    default:
        return code >= KEY_LEFT ? NAMES[code - KEY_LEFT] : "";
    }
}

static Phrase name_alone(Key key, bool is_translated) {
    const int code = key & ~(KEY_CTRL | KEY_SHIFT);
    const char *name = english_name(code);
    if (name[0] == '\0') {
        return code != KEY_NONE ? phrase("%c", char_upper((char)code)) : (Phrase){0};
    }
    // The key is not the verb: "Entf" in German, but "Löschen" on a button.
    if (is_translated && code == KEY_DELETE) {
        return phrase("%s", tr_in("key", "Delete"));
    }
    return phrase("%s", is_translated ? tr(name) : name);
}

Phrase key_name(Key key) {
    Phrase name = name_alone(key, true);
    if (key & KEY_SHIFT) {
        name = say("Shift+{key}", part_text("key", name.text));
    }
    return key & KEY_CTRL ? say("Ctrl+{key}", part_text("key", name.text)) : name;
}

Phrase key_english_name(Key key) {
    return phrase("%s%s%s", key & KEY_CTRL ? "Ctrl+" : "", key & KEY_SHIFT ? "Shift+" : "",
                  name_alone(key, false).text);
}
