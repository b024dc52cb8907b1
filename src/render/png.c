#include "render/png.h"

#include "base/memory.h"
#include "base/message.h"

#include <SDL_image.h>

// Every PNG file starts with a signature and a header of this many bytes together.
enum { HEADER_BYTES = 33 };

// A pHYs chunk with its checksum: 11,811 pixels a metre both ways. SDL_image writes none, and
// without it a word processor takes the picture for three times as large.
static const char RESOLUTION[] = "\0\0\0\x09pHYs\0\0\x2E\x23\0\0\x2E\x23\x01\x78\xA5\x3F\x76";

static bool encode(SDL_Surface *picture, Text *out) {
    const int room = 2 * picture->pitch * picture->h + 4096;
    char *file = memory_zeroed((size_t)room, 1);
    SDL_RWops *stream = SDL_RWFromMem(file, room);
    const bool is_encoded = stream != NULL && IMG_SavePNG_RW(picture, stream, 0) == 0;
    if (is_encoded) {
        text_append(out, (StrView){file, HEADER_BYTES});
        text_append(out, (StrView){RESOLUTION, sizeof RESOLUTION - 1});
        text_append(out, str_skip((StrView){file, (size_t)SDL_RWtell(stream)}, HEADER_BYTES));
    }
    if (stream != NULL) {
        SDL_RWclose(stream);
    }
    free(file);
    return is_encoded;
}

bool png_from_svg(StrView svg, int pixels, Text *out, Error *error) {
    SDL_RWops *stream = SDL_RWFromConstMem(svg.data, (int)svg.length);
    SDL_Surface *picture = NULL;
    if (stream != NULL) {
        picture = IMG_LoadSizedSVG_RW(stream, pixels, pixels);
        SDL_RWclose(stream);
    }
    const bool is_made = picture != NULL && encode(picture, out);
    SDL_FreeSurface(picture);
    return is_made || error_say(error, "The picture could not be made: {cause}",
                                part_text("cause", SDL_GetError()));
}
