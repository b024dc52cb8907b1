#include "../../src/render/video.h"
#include "expect.h"

TEST(sdl2_compat_is_told_to_show_the_density_and_to_click_once) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_true(video_start(NULL));
    SDL_SetHint("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "1");
    assert_false(SDL_GetHintBoolean("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", SDL_TRUE));
    assert_false(SDL_GetHintBoolean("SDL_VIDEO_X11_XINPUT2", SDL_TRUE));
    SDL_Quit();
}

TEST(a_desktop_that_scales_by_itself_is_left_to_it_unless_the_user_asks) {
    const char *const drivers[] = {"wayland", "cocoa"};
    SDL_setenv("GDK_SCALE", "2", 1);
    for (int i = 0; i < COUNT_OF(drivers); i++) {
        assert_false(video_draws_in_software(drivers[i]));
        SDL_setenv("LUFT_SCALE", "", 1);
        assert_near(video_scale(drivers[i], 3840), 1);
        SDL_setenv("LUFT_SCALE", "1.25", 1);
        assert_near(video_scale(drivers[i], 1280), 1.25);
    }
    assert_true(video_draws_in_software("x11"));
    assert_near(video_scale("x11", 3840), 1.25);
    SDL_setenv("LUFT_SCALE", "", 1);
    assert_near(video_scale("x11", 1280), 1);
#ifndef _WIN32
    assert_near(video_scale("x11", 3840), 2);
#endif
}

TEST(x11_is_given_only_titles_that_it_shows) {
    assert_true(video_can_show_title("x11", "Besetzte Felder - Luft"));
    assert_false(video_can_show_title("x11", "Weiße Bauern - Luft"));
    assert_true(video_can_show_title("wayland", "Weiße Bauern - Luft"));
}

RUN_TESTS(CASE(sdl2_compat_is_told_to_show_the_density_and_to_click_once),
          CASE(a_desktop_that_scales_by_itself_is_left_to_it_unless_the_user_asks),
          CASE(x11_is_given_only_titles_that_it_shows))
