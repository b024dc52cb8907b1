#include "events.h"

#include "base/unicode.h"

// Command does Ctrl's work on a Mac.
#ifdef __APPLE__
enum { CONTROL_KEYS = KMOD_CTRL | KMOD_GUI };
#else
enum { CONTROL_KEYS = KMOD_CTRL };
#endif

static Key modifiers(Uint16 held) {
    return (held & CONTROL_KEYS ? KEY_CTRL : 0) | (held & KMOD_SHIFT ? KEY_SHIFT : 0);
}

// What an English keyboard has in the places where other alphabets have their letters.
static Key key_in_place(SDL_Scancode place) {
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) {
        return 'a' + (int)(place - SDL_SCANCODE_A);
    }
    switch (place) {
    case SDL_SCANCODE_LEFTBRACKET:
        return '[';
    case SDL_SCANCODE_RIGHTBRACKET:
        return ']';
    case SDL_SCANCODE_COMMA:
        return ',';
    default:
        return KEY_NONE;
    }
}

// Latin layouts go by what they type, wherever its key is.
static bool is_of_another_alphabet(uint32_t code) {
    enum {
        GREEK_START = 0x370,
        LATIN_ADDITIONAL_START = 0x1E00,
        KANA_START = 0x3040,
        PLANE_END = 0xFFFF
    };
    return (code >= GREEK_START && code < LATIN_ADDITIONAL_START) ||
           (code >= KANA_START && code < PLANE_END);
}

static Key translate_control_key(const SDL_Keysym *key) {
    const SDL_Keycode code = key->sym;
    if (code == SDLK_EQUALS || code == SDLK_PLUS || code == SDLK_KP_PLUS) {
        return KEY_CTRL | '+';
    }
    if (code == SDLK_KP_MINUS || code == SDLK_KP_0) {
        return KEY_CTRL | (code == SDLK_KP_0 ? '0' : '-');
    }
    Key plain = code < 0x80 ? code : KEY_NONE;
    if (is_of_another_alphabet((uint32_t)code)) {
        plain = key_in_place(key->scancode);
    }
    if (plain == 'z' && (key->mod & KMOD_SHIFT)) {
        return KEY_CTRL | 'y';
    }
    return plain != KEY_NONE ? plain | modifiers(key->mod) : KEY_NONE;
}

// Keys that type something arrive as text instead, which follows the keyboard's layout.
static Key translate_key(const SDL_Keysym *key) {
    static const struct {
        SDL_Keycode code;
        Key key;
    } NAMED[] = {{SDLK_LEFT, KEY_LEFT},
                 {SDLK_RIGHT, KEY_RIGHT},
                 {SDLK_UP, KEY_UP},
                 {SDLK_DOWN, KEY_DOWN},
                 {SDLK_HOME, KEY_HOME},
                 {SDLK_END, KEY_END},
                 {SDLK_PAGEUP, KEY_PAGE_UP},
                 {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
                 {SDLK_RETURN, KEY_ENTER},
                 {SDLK_KP_ENTER, KEY_ENTER},
                 {SDLK_ESCAPE, KEY_ESCAPE},
                 {SDLK_TAB, KEY_TAB},
                 {SDLK_BACKSPACE, KEY_BACKSPACE},
                 {SDLK_DELETE, KEY_DELETE},
                 {SDLK_F6, KEY_F6},
                 {SDLK_F11, KEY_F11}};
    // Alt belongs to the desktop, and with Ctrl it is AltGr, which types.
    if (key->mod & KMOD_ALT) {
        return KEY_NONE;
    }
    for (int i = 0; i < COUNT_OF(NAMED); i++) {
        if (key->sym == NAMED[i].code) {
            return NAMED[i].key | modifiers(key->mod);
        }
    }
    return key->mod & CONTROL_KEYS ? translate_control_key(key) : KEY_NONE;
}

// Under X11 a letter of another alphabet also arrives as text when Ctrl is held.
static bool translate_text(const char *text, const SDL_Keysym *key, UiEvent *out) {
    StrView rest = str_view(text);
    const bool goes_by_place =
        rest.length > 0 && is_of_another_alphabet(utf8_next(&rest)) && rest.length == 0;
    *out = (UiEvent){.kind = EVENT_TEXT,
                     .text = text,
                     .key = goes_by_place ? key_in_place(key->scancode) : KEY_NONE};
    return (key->mod & CONTROL_KEYS) == 0 || (key->mod & KMOD_ALT) != 0;
}

static UiEvent at(UiEventKind kind, int x, int y, float pixels_per_unit) {
    return (UiEvent){.kind = kind,
                     .x = (int)((float)x * pixels_per_unit),
                     .y = (int)((float)y * pixels_per_unit)};
}

bool event_translate(const SDL_Event *event, float pixels_per_unit, SDL_Keysym *held,
                     UiEvent *out) {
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
    case SDL_KEYUP:
        if (event->key.keysym.scancode == held->scancode) {
            *held = (SDL_Keysym){0};
        }
        return false;
    case SDL_KEYDOWN:
        *held = event->key.keysym;
        *out = (UiEvent){.kind = EVENT_KEY, .key = translate_key(&event->key.keysym)};
        return out->key != KEY_NONE;
    case SDL_TEXTINPUT:
        return translate_text(event->text.text, held, out);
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
