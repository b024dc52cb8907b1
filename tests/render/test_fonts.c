// Fonts as other systems have them. A test is skipped where its font is not installed.
#include "../../src/render/font_file.h"
#include "../../src/render/fonts.h"
#include "base/number.h"
#include "expect.h"
#include "platform/desktop.h"

#define SMILE "\U0001F600"
#define FAMILY "\U0001F468\u200D\U0001F469\u200D\U0001F467"
#define BLACK_PAWN "\u265F"

enum { INK = 0x202020 };

static const Font FONT = {16, false};

// Of the pixels that can be seen, in per cent.
static int share_in_ink(Fonts *fonts, const char *text) {
    SDL_Surface *surface = fonts_render(fonts, FONT, str_view(text), INK, 40, 24);
    const uint32_t *pixels = surface->pixels;
    int seen = 0;
    int inked = 0;
    for (int i = 0; i < surface->w * surface->h; i++) {
        seen += pixels[i] >> 24 > 127;
        inked += pixels[i] >> 24 > 127 && (pixels[i] & 0xFFFFFF) == INK;
    }
    SDL_FreeSurface(surface);
    assert_in_range(seen, 10, 400);
    return 100 * inked / int_max(seen, 1);
}

TEST(letters_and_signs_are_in_the_ink) {
    Fonts *fonts = fonts_create();
    assert_int_equal(share_in_ink(fonts, "a\u2A72"), 100);
    assert_false(fonts_may_have_pictures(str_view("Weiß – “gut”…")));
    assert_true(fonts_may_have_pictures(str_view("a" SMILE)));
    fonts_destroy(fonts);
}

TEST(an_emoji_is_as_large_as_a_letter_and_keeps_its_colours) {
    if (strcmp(path_name(desktop_font_for(0x1F600).text), "NotoColorEmoji.ttf") != 0) {
        skip();
    }
    Fonts *fonts = fonts_create();
    const int width = fonts_measure(fonts, FONT, str_view(SMILE));
    assert_in_range(width, FONT.size, FONT.size * 3 / 2);
    assert_int_equal(fonts_measure(fonts, FONT, str_view(SMILE FAMILY SMILE)), 3 * width);
    assert_int_equal(fonts_measure(fonts, FONT, str_view(SMILE " a")),
                     width + fonts_measure(fonts, FONT, str_view(" a")));
    assert_in_range(share_in_ink(fonts, SMILE), 0, 10);
    assert_int_equal(share_in_ink(fonts, BLACK_PAWN), 100);
    fonts_destroy(fonts);
}

static void add_number(Text *out, uint32_t number) {
    const uint32_t high_first = SDL_SwapBE32(number);
    text_append(out, (StrView){(const char *)&high_first, sizeof high_first});
}

// A collection lists where its fonts start, and their tables' offsets count from its own start.
static void make_collection(const Text *files, int count, Text *out) {
    enum { HEADER = 12, TABLE_COUNT_AT = 5, ENTRY = 16, OFFSET_AT = 8 };
    text_add(out, "ttcf");
    add_number(out, 0x10000);
    add_number(out, (uint32_t)count);
    size_t start = HEADER + 4 * (size_t)count;
    for (int i = 0; i < count; start += files[i++].length) {
        add_number(out, (uint32_t)start);
    }
    for (int i = 0; i < count; i++) {
        start = out->length;
        text_append(out, text_view(&files[i]));
        for (size_t table = 0; table < (uint8_t)files[i].data[TABLE_COUNT_AT]; table++) {
            char *place = out->data + start + HEADER + table * ENTRY + OFFSET_AT;
            uint32_t offset = 0;
            memcpy(&offset, place, sizeof offset);
            offset = SDL_SwapBE32(SDL_SwapBE32(offset) + (uint32_t)start);
            memcpy(place, &offset, sizeof offset);
        }
    }
}

static Text installed(const char *name) {
    Text file = {0};
    if (!file_read(path_join("/usr/share/fonts", name).text, 32 << 20, &file, NULL)) {
        skip();
    }
    return file;
}

TEST(both_weights_are_found_in_a_collection) {
    const char *const names[] = {"Inter-Italic", "Inter-SemiBoldItalic", "Inter-SemiBold",
                                 "Inter-Regular"};
    Text files[COUNT_OF(names)];
    for (int i = 0; i < COUNT_OF(names); i++) {
        files[i] = installed(phrase("opentype/inter/%s.otf", names[i]).text);
    }
    Text collection = {0};
    make_collection(files, COUNT_OF(files), &collection);
    TTF_Init();
    assert_int_equal(font_file_find_weight(text_view(&collection), true), 2);
    assert_int_equal(font_file_find_weight(text_view(&collection), false), 3);
    TTF_Quit();
    text_free(&collection);
    for (int i = 0; i < COUNT_OF(files); i++) {
        text_free(&files[i]);
    }
}

TEST(both_weights_are_found_in_a_variable_font) {
    Text file = installed("truetype/inter-vf/Inter-roman.var.ttf");
    int widths[2] = {0};
    TTF_Init();
    for (int is_bold = 0; is_bold < 2; is_bold++) {
        TTF_Font *font =
            font_file_open(text_view(&file), font_file_find_weight(text_view(&file), is_bold), 40);
        TTF_SizeUTF8(font, "Checkmate", &widths[is_bold], NULL);
        TTF_CloseFont(font);
    }
    TTF_Quit();
    text_free(&file);
    assert_in_range(widths[true] - widths[false], 2, 20);
}

RUN_TESTS(CASE(letters_and_signs_are_in_the_ink),
          CASE(an_emoji_is_as_large_as_a_letter_and_keeps_its_colours),
          CASE(both_weights_are_found_in_a_collection),
          CASE(both_weights_are_found_in_a_variable_font))
