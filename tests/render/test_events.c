// Keyboard layouts.
#include "../../src/render/events.h"
#include "support.h"

typedef struct {
    SDL_Scancode place;
    SDL_Keycode code;
    const char *text;
    Key by_place;
    Key with_ctrl;
} Case;

static const Case CASES[] = {
    {SDL_SCANCODE_F, U'а', "а", 'f', 'f'},            // Russian
    {SDL_SCANCODE_RIGHTBRACKET, U'ъ', "ъ", ']', ']'}, // Russian
    {SDL_SCANCODE_Y, 'f', "f", KEY_NONE, 'f'},        // Dvorak
    {SDL_SCANCODE_Q, '\'', "'", KEY_NONE, '\''},      // Dvorak
    {SDL_SCANCODE_W, 'z', "z", KEY_NONE, 'z'},        // AZERTY
    {SDL_SCANCODE_W, U'é', "é", KEY_NONE, KEY_NONE},  // BÉPO
};

static void check(const Case *key, Uint16 modifiers) {
    SDL_Keysym held = {0};
    UiEvent out;
    const SDL_Event down = {
        .key = {.type = SDL_KEYDOWN,
                .keysym = {.scancode = key->place, .sym = key->code, .mod = modifiers}}};
    SDL_Event text = {.type = SDL_TEXTINPUT};
    str_copy(text.text.text, sizeof text.text.text, str_view(key->text));
    event_translate(&down, 1, &held, &out);
    assert_int_equal(out.key, modifiers != 0 && key->with_ctrl != KEY_NONE
                                  ? KEY_CTRL | key->with_ctrl
                                  : KEY_NONE);
    assert_int_equal(event_translate(&text, 1, &held, &out), modifiers == 0);
    assert_int_equal(out.key, key->by_place);
    assert_string_equal(out.text, key->text);
}

TEST(only_other_alphabets_go_by_the_place_of_a_key) {
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        check(&CASES[i], 0);
        check(&CASES[i], KMOD_LCTRL);
    }
}

RUN_TESTS(CASE(only_other_alphabets_go_by_the_place_of_a_key))
