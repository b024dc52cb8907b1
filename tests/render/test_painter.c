#include "../../src/render/signs.h"
#include "render/painter.h"
#include "ui_fixture.h"

static bool paint(Painter *painter, Fixture *f, const char *folder, Error *error) {
    pass_time(f, 1000);
    painter_load_pieces(painter, ui_frame(f->ui), folder, error);
    return painter_paint(painter, ui_frame(f->ui));
}

static uint64_t pixels_hash(SDL_Window *window) {
    const SDL_Surface *surface = SDL_GetWindowSurface(window);
    return str_hash((StrView){surface->pixels, (size_t)surface->pitch * (size_t)surface->h});
}

TEST(it_paints_only_changes_and_loads_pieces_once) {
    SDL_SetMainReady();
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    painter_prepare();
    SDL_Window *window = SDL_CreateWindow("", 0, 0, 1280, 800, 0);
    Painter *painter = painter_create(window, NULL);
    Fixture f = {0};
    Error error = {0};
    fixture_start(&f, (Launch){.play = "both"});
    assert_true(paint(painter, &f, "", &error));
    assert_false(paint(painter, &f, "", &error));
    click_squares(&f, "e2 e4 g8");
    assert_true(paint(painter, &f, "", &error));
    assert_int_equal(painter_piece_loads(painter), 1);
    const uint64_t in_part = pixels_hash(window);
    paint(painter, &f, f.folder.text, &error);
    assert_contains(error.message, "There is no wP.svg");
    assert_true(pixels_hash(window) == in_part);
    fixture_finish(&f);
    painter_destroy(painter);
    SDL_DestroyWindow(window);

    SDL_Quit();
}

// Those close to the colour.
static int count_pixels(SDL_Window *window, Rect rect, uint32_t rgb) {
    const SDL_Surface *surface = SDL_GetWindowSurface(window);
    const uint32_t *pixels = surface->pixels;
    int count = 0;
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        for (int x = rect.x; x < rect.x + rect.w; x++) {
            count += (pixels[y * surface->pitch / 4 + x] & 0xF0F0F0) == (rgb & 0xF0F0F0);
        }
    }
    return count;
}

TEST(every_icon_is_painted_in_its_colour) {
    enum { SIZE = 40 };
    SDL_SetMainReady();
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    painter_prepare();
    SDL_Window *window = SDL_CreateWindow("", 0, 0, SIZE, SIZE, 0);
    Painter *painter = painter_create(window, NULL);
    Frame frame = {.window = {0, 0, SIZE, SIZE}, .largest_icon = 48};
    uint64_t previous = 0;
    for (Icon icon = ICON_NONE + 1; icon < ICON_COUNT; icon++) {
        const Rect all = frame.window;
        frame_clear(&frame);
        frame_add(&frame, (Draw){.kind = DRAW_FILL, .rect = all, .clip = all, .color = 0xFF},
                  str_view(""));
        frame_add(
            &frame,
            (Draw){.kind = DRAW_ICON, .rect = all, .clip = all, .color = 0x00FF00FF, .icon = icon},
            str_view(""));
        assert_true(painter_paint(painter, &frame));
        const int solid = count_pixels(window, all, 0x00FF00);
        assert_in_range(solid, 10, SIZE * SIZE / 2);
        assert_true(solid + count_pixels(window, all, 0) < SIZE * SIZE); // Its edges are smooth.
        assert_true(pixels_hash(window) != previous);
        previous = pixels_hash(window);
    }
    frame_free(&frame);
    painter_destroy(painter);
    SDL_DestroyWindow(window);
    SDL_Quit();
}

TEST(each_sign_that_the_font_lacks_has_a_picture_of_its_own_within_its_width) {
    enum { SIZE = 40, LEFT = 4 };
    const uint32_t codes[] = {0x2A72, 0x2A71, 0x2213, 0x2A00, 0x2A01, 0x27F3, 0x2313,
                              0x21C6, 0x2654, 0x2655, 0x2656, 0x2657, 0x2658};
    const Font font = {24, false};
    uint64_t previous = 0;
    for (int i = 0; i < COUNT_OF(codes); i++) {
        SDL_Surface *surface =
            SDL_CreateRGBSurfaceWithFormat(0, SIZE, SIZE, 32, SDL_PIXELFORMAT_ARGB8888);
        assert_true(sign_is_drawn(codes[i]));
        sign_draw(surface, codes[i], font, LEFT, 30);
        const uint32_t *pixels = surface->pixels;
        const int bearing = codes[i] >> 8 != 0x26; // The queen is as wide as her place.
        int inked = 0;
        for (int at = 0; at < SIZE * SIZE; at++) {
            const bool is_inside =
                at % SIZE >= LEFT + bearing && at % SIZE < LEFT + sign_width(font) - bearing;
            assert_true(is_inside || pixels[at] >> 24 == 0);
            inked += pixels[at] >> 24 > 127;
        }
        assert_in_range(inked, 40, 300);
        const uint64_t hash = str_hash((StrView){surface->pixels, sizeof *pixels * SIZE * SIZE});
        assert_true(hash != previous);
        previous = hash;
        SDL_FreeSurface(surface);
    }
}

RUN_TESTS(CASE(each_sign_that_the_font_lacks_has_a_picture_of_its_own_within_its_width),
          CASE(every_icon_is_painted_in_its_colour),
          CASE(it_paints_only_changes_and_loads_pieces_once))
