#include "events.h"

static Key modifiers(Uint16 held) {
    return (held & KMOD_CTRL ? KEY_CTRL : 0) | (held & KMOD_SHIFT ? KEY_SHIFT : 0);
}

// Keys that type something arrive as text instead, which follows the keyboard's layout.
static Key translate_key(const SDL_Keysym *key) {
    static const SDL_Keycode NAMED[] = {SDLK_LEFT,   SDLK_RIGHT,  SDLK_UP,     SDLK_DOWN,
                                        SDLK_HOME,   SDLK_END,    SDLK_PAGEUP, SDLK_PAGEDOWN,
                                        SDLK_RETURN, SDLK_ESCAPE, SDLK_TAB,    SDLK_BACKSPACE,
                                        SDLK_DELETE, SDLK_F6,     SDLK_F11};
    const SDL_Keycode code = key->sym == SDLK_KP_ENTER ? SDLK_RETURN : key->sym;
    // Alt belongs to the desktop, and with Ctrl it is AltGr, which types.
    if (key->mod & KMOD_ALT) {
        return KEY_NONE;
    }
    for (int i = 0; i < COUNT_OF(NAMED); i++) {
        if (code == NAMED[i]) {
            return (KEY_LEFT + i) | modifiers(key->mod);
        }
    }
    if ((key->mod & KMOD_CTRL) == 0) {
        return KEY_NONE;
    }
    if (code == SDLK_EQUALS || code == SDLK_PLUS || code == SDLK_KP_PLUS) {
        return KEY_CTRL | '+';
    }
    if (code == SDLK_KP_MINUS || code == SDLK_KP_0) {
        return KEY_CTRL | (code == SDLK_KP_0 ? '0' : '-');
    }
    // Where the layout has no Latin letters, a key goes by its place.
    const bool is_letter_key = key->scancode >= SDL_SCANCODE_A && key->scancode <= SDL_SCANCODE_Z;
    const Key plain = code < 128      ? code
                      : is_letter_key ? 'a' + (int)(key->scancode - SDL_SCANCODE_A)
                                      : KEY_NONE;
    return plain == KEY_NONE                         ? KEY_NONE
           : plain == 'z' && (key->mod & KMOD_SHIFT) ? KEY_CTRL | 'y'
                                                     : plain | modifiers(key->mod);
}

static UiEvent at(UiEventKind kind, int x, int y, float pixels_per_unit) {
    return (UiEvent){.kind = kind,
                     .x = (int)((float)x * pixels_per_unit),
                     .y = (int)((float)y * pixels_per_unit)};
}

bool event_translate(const SDL_Event *event, float pixels_per_unit, UiEvent *out) {
    switch (event->type) {
    case SDL_MOUSEMOTION:
        *out = at(EVENT_MOTION, event->motion.x, event->motion.y, pixels_per_unit);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *out = at(event->type == SDL_MOUSEBUTTONDOWN ? EVENT_PRESS : EVENT_RELEASE, event->button.x,
                  event->button.y, pixels_per_unit);
        out->is_right_button = event->button.button == SDL_BUTTON_RIGHT;
        out->key = modifiers((Uint16)SDL_GetModState());
        return out->is_right_button || event->button.button == SDL_BUTTON_LEFT;
    case SDL_MOUSEWHEEL:
        *out = (UiEvent){.kind = EVENT_WHEEL, .wheel = event->wheel.y};
        return out->wheel != 0;
    case SDL_KEYDOWN:
        *out = (UiEvent){.kind = EVENT_KEY, .key = translate_key(&event->key.keysym)};
        return out->key != KEY_NONE;
    case SDL_TEXTINPUT:
        *out = (UiEvent){.kind = EVENT_TEXT, .text = event->text.text};
        return true;
    case SDL_TEXTEDITING:
        *out =
            (UiEvent){.kind = EVENT_COMPOSITION, .text = event->edit.text, .x = event->edit.start};
        return true;
    case SDL_TEXTEDITING_EXT:
        *out = (UiEvent){
            .kind = EVENT_COMPOSITION, .text = event->editExt.text, .x = event->editExt.start};
        return true;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        *out = (UiEvent){.kind = event->type == SDL_DROPFILE ? EVENT_DROP_FILE : EVENT_DROP_TEXT,
                         .text = event->drop.file};
        return true;
    case SDL_WINDOWEVENT:
        *out = at(EVENT_MOTION, -1, -1, 1);
        return event->window.event == SDL_WINDOWEVENT_LEAVE;
    default:
        return false;
    }
}
