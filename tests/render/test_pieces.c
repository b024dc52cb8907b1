// The user's own pieces.
#include "../../src/render/pieces.h"
#include "expect.h"

#include <SDL_image.h>

static const uint32_t RED = 0xFFFF0000;
static const uint32_t GREEN = 0xFF00FF00;
static const uint32_t BLUE = 0xFF0000FF;

static void put_picture(const char *folder, const char *name, int side, uint32_t color) {
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(picture, NULL, color);
    assert_int_equal(IMG_SavePNG(picture, path_join(folder, name).text), 0);
    SDL_FreeSurface(picture);
}

static uint32_t color_of_white_king(const char *folder, const char *copies) {
    enum { SIZE = 8 };
    PieceSet set = {0};
    assert_true(piece_set_load(&set, NULL, SIZE, folder, copies, NULL));
    const SDL_Surface *king = set.pictures[piece_make(WHITE, KING)];
    assert_int_equal(king->w, SIZE);
    const uint32_t color = *(const uint32_t *)king->pixels;
    piece_set_free(&set);
    return color;
}

static Phrase only_name_in(const char *folder) {
    NameList names;
    assert_true(folder_list(folder, &names, NULL));
    assert_int_equal(names.count, 1);
    const Phrase name = phrase("%s", names.items[0]);
    name_list_free(&names);
    return name;
}

TEST(a_very_large_picture_is_decoded_once_until_it_changes) {
    enum { LARGE = 1024 };
    const Path folder = scratch_folder();
    const Path copies = path_join(folder.text, "copies");
    for (int i = 0; i < PIECE_COUNT; i++) {
        put_picture(folder.text, phrase("%c%c.png", "wb"[i % 2], "KQRBNP"[i / 2]).text, 16, RED);
    }
    put_picture(folder.text, "wK.png", LARGE, RED);
    assert_int_equal(color_of_white_king(folder.text, copies.text), RED);

    put_picture(copies.text, only_name_in(copies.text).text, 16, GREEN);
    assert_int_equal(color_of_white_king(folder.text, copies.text), GREEN);

    put_picture(folder.text, "wK.png", LARGE, BLUE);
    assert_int_equal(color_of_white_king(folder.text, copies.text), BLUE);
    put_file(&copies, only_name_in(copies.text).text, str_view("damaged"));
    assert_int_equal(color_of_white_king(folder.text, copies.text), BLUE);

    const Path in_the_way = put_file(&folder, "no folder", str_view(""));
    assert_int_equal(color_of_white_king(folder.text, in_the_way.text), BLUE);
    remove_tree(folder.text);
}

RUN_TESTS(CASE(a_very_large_picture_is_decoded_once_until_it_changes))
