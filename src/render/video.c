#include "video.h"

#include "base/number.h"
#include "platform/desktop.h"

enum { USUAL_DOTS_PER_INCH = 96, WIDEST_UNSCALED_SCREEN = 1700 };

bool video_start(Error *error) {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Luft");
    // These two are for SDL 3 under sdl2-compat, which would hide a Wayland screen's density and
    // overrules a plain hint. Through XInput2, a quick click comes twice.
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    SDL_SetHint("SDL_VIDEO_X11_XINPUT2", "0");
    // Left to itself, SDL would settle for a driver that shows nothing.
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    const StrView driver = str_view(SDL_GetCurrentVideoDriver());
    if (started && (SDL_getenv("SDL_VIDEODRIVER") != NULL ||
                    (!str_equals(driver, "offscreen") && !str_equals(driver, "dummy")))) {
        return true;
    }
    return error_set(
        error,
        "there is no display to open a window on. To play in this terminal, run: luft-cli play");
}

static bool scales_by_itself(const char *driver) {
    return strcmp(driver, "wayland") == 0 || strcmp(driver, "cocoa") == 0;
}

bool video_draws_in_software(const char *driver) {
    return !scales_by_itself(driver);
}

bool video_can_show_title(const char *driver, const char *title) {
    return strcmp(driver, "x11") != 0 || str_is_ascii(str_view(title));
}

// Asking takes time, and only a large screen is ever scaled.
float video_scale(const char *driver, int screen_width) {
    double chosen = 1;
    if (str_to_double(str_view(SDL_getenv("LUFT_SCALE")), &chosen)) {
        return (float)double_clamp(chosen, 1, 4);
    }
    const bool asks = strcmp(driver, "windows") == 0 ||
                      (!scales_by_itself(driver) && screen_width > WIDEST_UNSCALED_SCREEN);
    return asks ? (float)desktop_scale() : 1;
}

float video_scale_now(SDL_Window *window, float before) {
    float dots = 0;
    if (strcmp(SDL_GetCurrentVideoDriver(), "windows") != 0 || SDL_getenv("LUFT_SCALE") != NULL ||
        SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window), NULL, &dots, NULL) != 0) {
        return before;
    }
    return dots > USUAL_DOTS_PER_INCH ? dots / USUAL_DOTS_PER_INCH : 1;
}
