#include "features/share.h"
#include "render/png.h"
#include "support.h"

#include <SDL_image.h>
#include <zlib.h>

// As 0xRRGGBBAA, at a point in the diagram's own units, of which a pixel is one.
static uint32_t color_at(const SDL_Surface *picture, int x, int y) {
    enum { MARGIN = 50 };
    return ((const uint32_t *)picture->pixels)[(y + MARGIN) * (picture->pitch / 4) + x + MARGIN];
}

TEST(a_diagram_becomes_a_picture_for_print) {
    Game *game = game_of("{[%cal Ra4h4]} *");
    const Diagram diagram = diagram_at(game, NODE_ROOT, WHITE);
    Text svg = {0};
    Text png = {0};
    diagram_write_svg(&diagram, &(BoardColors){{0xEEEEEEFF, 0x888888FF}, 0}, &svg);
    assert_true(png_from_svg(text_view(&svg), 900, &png, NULL));

    const uint8_t *resolution = (const uint8_t *)png.data + 37;
    assert_memory_equal(resolution, "pHYs", 4);
    const uint32_t checksum = SDL_SwapBE32((uint32_t)crc32(0, resolution, 13));
    assert_memory_equal(resolution + 13, &checksum, 4);

    SDL_Surface *decoded = IMG_Load_RW(SDL_RWFromConstMem(png.data, (int)png.length), 1);
    assert_non_null(decoded);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_RGBA8888, 0);
    assert_true(picture->w == 900 && picture->h == 900);
    assert_int_equal(color_at(picture, -45, -45), 0xFFFFFFFF);
    assert_int_equal(color_at(picture, 50, 250), 0xEEEEEEFF);
    assert_int_equal(color_at(picture, 50, 350), 0x888888FF);
    assert_int_equal(color_at(picture, 50, 750), 0xFBF8F1FF);  // White's rook,
    assert_int_equal(color_at(picture, 50, 50), 0x34373FFF);   // and Black's.
    assert_int_equal(color_at(picture, -23, 750), 0x454953FF); // The stem of the 1.
    const uint32_t arrow = color_at(picture, 450, 450);
    assert_true(arrow >> 24 > (arrow >> 16 & 255) + 64);

    SDL_FreeSurface(picture);
    SDL_FreeSurface(decoded);
    text_free(&svg);
    text_free(&png);
    game_destroy(game);
}

TEST(what_is_no_drawing_is_refused) {
    Text png = {0};
    Error error;
    assert_false(png_from_svg(str_view(""), 900, &png, &error));
    assert_contains(error.message, "could not be made");
    assert_int_equal(png.length, 0);
}

RUN_TESTS(CASE(a_diagram_becomes_a_picture_for_print), CASE(what_is_no_drawing_is_refused))
