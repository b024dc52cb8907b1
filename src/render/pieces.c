#include "pieces.h"

#include "base/asset.h"
#include "masks.h"
#include "services/board_look.h"

#include <SDL_image.h>

DECLARE_ASSET(icon);

enum { LARGEST_FILE = 8 << 20, LARGEST_SIDE = 4096 };

static bool is_blank(const SDL_Surface *picture) {
    const uint32_t *pixels = picture->pixels;
    for (int i = 0; i < picture->pitch / 4 * picture->h; i++) {
        if (pixels[i] >> 24 != 0) {
            return false;
        }
    }
    return true;
}

// A PNG's header gives its width and height at bytes 16 and 20, high byte first.
static bool is_modest_png(StrView file) {
    const uint8_t *bytes = (const uint8_t *)file.data;
    return file.length > 24 && str_starts_with(file, "\x89PNG") &&
           (bytes[16] | bytes[17] | bytes[20] | bytes[21]) == 0 && bytes[18] << 8 <= LARGEST_SIDE &&
           bytes[22] << 8 <= LARGEST_SIDE;
}

static SDL_Surface *decode(StrView file, bool is_svg, int size) {
    SDL_RWops *stream = SDL_RWFromConstMem(file.data, (int)file.length);
    if (stream == NULL) {
        return NULL;
    }
    SDL_Surface *decoded = is_svg                ? IMG_LoadSizedSVG_RW(stream, size, size)
                           : is_modest_png(file) ? IMG_LoadPNG_RW(stream)
                                                 : NULL;
    SDL_RWclose(stream);
    SDL_Surface *picture =
        decoded != NULL ? SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(decoded);
    if (picture != NULL && (picture->w != size || picture->h != size || is_blank(picture))) {
        SDL_Surface *fitted = is_blank(picture) ? NULL : picture_resample(picture, size);
        SDL_FreeSurface(picture);
        picture = fitted;
    }
    return picture;
}

// wK.svg or wk.png, in either case.
static SDL_Surface *load_from_folder(const char *folder, const NameList *names, Piece piece,
                                     int size, Error *error) {
    const Phrase stem =
        phrase("%c%c", piece_color(piece) == WHITE ? 'w' : 'b', char_upper(piece_letter(piece)));
    error_format(error, "there is no %s.svg or %s.png", stem.text, stem.text);
    SDL_Surface *picture = NULL;
    for (int i = names->count - 1; i >= 0 && picture == NULL; i--) {
        const bool is_svg =
            str_equals_nocase(str_view(names->items[i]), phrase("%s.svg", stem.text).text);
        Text file = {0};
        if ((is_svg ||
             str_equals_nocase(str_view(names->items[i]), phrase("%s.png", stem.text).text)) &&
            file_read(path_join(folder, names->items[i]).text, LARGEST_FILE, &file, error)) {
            picture = decode(text_view(&file), is_svg, size);
            error_format(error, "%s is not a picture that Luft can read", names->items[i]);
        }
        text_free(&file);
    }
    return picture;
}

void piece_set_free(PieceSet *set) {
    for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
        SDL_FreeSurface(set->pictures[piece]);
        if (set->textures[piece] != NULL) {
            SDL_DestroyTexture(set->textures[piece]);
        }
    }
    *set = (PieceSet){0};
}

static bool load_users_set(PieceSet *set, const char *folder, int size, Error *error) {
    NameList names;
    bool loaded = folder_list(folder, &names, error);
    for (Piece piece = 0; loaded && piece < PIECE_COUNT; piece++) {
        set->pictures[piece] = load_from_folder(folder, &names, piece, size, error);
        loaded = set->pictures[piece] != NULL;
    }
    name_list_free(&names);
    if (!loaded) {
        piece_set_free(set);
    }
    return loaded || error_set(error, "Luft's own pieces are shown, because in %s %s.",
                               path_name(folder), error->message);
}

bool piece_set_load(PieceSet *set, SDL_Renderer *renderer, int size, const char *folder,
                    Error *error) {
    const bool is_same_folder = set->size > 0 && strcmp(set->folder.text, folder) == 0;
    piece_set_free(set);
    const bool loaded = folder[0] == '\0' || load_users_set(set, folder, size, error);
    for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
        set->pictures[piece] = set->pictures[piece] != NULL ? set->pictures[piece]
                                                            : decode(piece_svg(piece), true, size);
        set->textures[piece] = set->pictures[piece] != NULL
                                   ? SDL_CreateTextureFromSurface(renderer, set->pictures[piece])
                                   : NULL;
    }
    set->size = size;
    set->folder = path_from(folder);
    return loaded || is_same_folder; // The same complaint is not repeated at each resize.
}

SDL_Surface *window_icon(void) {
    return decode(asset_icon(), true, 64);
}
