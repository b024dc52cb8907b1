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
    assert_contains(error.message, "there is no wP.svg");
    assert_true(pixels_hash(window) == in_part);
    fixture_finish(&f);
    painter_destroy(painter);
    SDL_DestroyWindow(window);

    SDL_Quit();
}

RUN_TESTS(CASE(it_paints_only_changes_and_loads_pieces_once))
