#include "pieces.h"

#include "base/asset.h"
#include "base/message.h"
#include "base/number.h"
#include "masks.h"
#include "services/board_look.h"

#include <SDL_image.h>
#include <inttypes.h>

DECLARE_ASSET(icon);

enum { LARGEST_FILE = 8 << 20, LARGEST_SIDE = 4096, COPY_SIDE = 512, ICON_SIDE = 64 };

static bool is_blank(const SDL_Surface *picture) {
    const uint32_t *pixels = picture->pixels;
    for (int i = 0; i < picture->pitch / 4 * picture->h; i++) {
        if (pixels[i] >> 24 != 0) {
            return false;
        }
    }
    return true;
}

// The longer one; 0 unless it is a PNG of modest size. The header gives the width and the height
// at bytes 16 and 20, high byte first.
static int png_side(StrView file) {
    const uint8_t *bytes = (const uint8_t *)file.data;
    if (file.length <= 24 || !str_starts_with(file, "\x89PNG") ||
        (bytes[16] | bytes[17] | bytes[20] | bytes[21]) != 0) {
        return 0;
    }
    const int side = int_max(bytes[18] << 8 | bytes[19], bytes[22] << 8 | bytes[23]);
    return side <= LARGEST_SIDE ? side : 0;
}

static SDL_Surface *decode(StrView file, bool is_svg, int size) {
    if (!is_svg && png_side(file) == 0) {
        return NULL;
    }
    SDL_RWops *stream = SDL_RWFromConstMem(file.data, (int)file.length);
    if (stream == NULL) {
        return NULL;
    }
    SDL_Surface *decoded =
        is_svg ? IMG_LoadSizedSVG_RW(stream, size, size) : IMG_LoadPNG_RW(stream);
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

static void remove_copies(const char *copies, const char *stem) {
    NameList names;
    folder_list(copies, &names, NULL);
    for (int i = 0; i < names.count; i++) {
        if (str_starts_with(str_view(names.items[i]), stem)) {
            file_remove(path_join(copies, names.items[i]).text);
        }
    }
    name_list_free(&names);
}

// Twelve of the largest pictures take seconds to decode, so that is done once. Each piece has one
// copy, which is named after the content of its original.
static SDL_Surface *decode_by_copy(StrView file, const char *stem, const char *copies, int size) {
    const Path path = path_join(copies, phrase("%s-%016" PRIx64 ".png", stem, str_hash(file)).text);
    Text copy = {0};
    SDL_Surface *picture = file_read(path.text, LARGEST_FILE, &copy, NULL)
                               ? decode(text_view(&copy), false, size)
                               : NULL;
    text_free(&copy);
    SDL_Surface *small = picture == NULL ? decode(file, false, COPY_SIDE) : NULL;
    if (small != NULL) {
        remove_copies(copies, stem);
        if (folder_create(copies, NULL)) {
            IMG_SavePNG(small, path.text);
        }
        picture = picture_resample(small, size);
        SDL_FreeSurface(small);
    }
    return picture;
}

// wK.svg or wk.png, in either case.
static SDL_Surface *load_from_folder(const char *folder, const NameList *names, Piece piece,
                                     int size, const char *copies, Error *error) {
    const Phrase stem =
        phrase("%c%c", piece_color(piece) == WHITE ? 'w' : 'b', char_upper(piece_letter(piece)));
    error_from_phrase(error,
                      say("There is no {name}.svg or {name}.png.", part_phrase("name", &stem)));
    SDL_Surface *picture = NULL;
    for (int i = names->count - 1; i >= 0 && picture == NULL; i--) {
        const bool is_svg =
            str_equals_nocase(str_view(names->items[i]), phrase("%s.svg", stem.text).text);
        Text file = {0};
        if ((is_svg ||
             str_equals_nocase(str_view(names->items[i]), phrase("%s.png", stem.text).text)) &&
            file_read(path_join(folder, names->items[i]).text, LARGEST_FILE, &file, error)) {
            const StrView bytes = text_view(&file);
            const bool uses_copy =
                !is_svg && copies[0] != '\0' && png_side(bytes) > COPY_SIDE && size <= COPY_SIDE;
            picture = uses_copy ? decode_by_copy(bytes, stem.text, copies, size)
                                : decode(bytes, is_svg, size);
            error_from_phrase(error, say("{file} is not a picture that Luft can read.",
                                         part_text("file", names->items[i])));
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

static bool load_users_set(PieceSet *set, const char *folder, int size, const char *copies,
                           Error *error) {
    NameList names;
    bool loaded = folder_list(folder, &names, error);
    for (Piece piece = 0; loaded && piece < PIECE_COUNT; piece++) {
        set->pictures[piece] = load_from_folder(folder, &names, piece, size, copies, error);
        loaded = set->pictures[piece] != NULL;
    }
    name_list_free(&names);
    if (!loaded) {
        piece_set_free(set);
    }
    return loaded ||
           error_say(error, "Luft's own pieces are shown in place of those in {folder}. {cause}",
                     part_text("folder", path_name(folder)), part_error("cause", error));
}

bool piece_set_load(PieceSet *set, SDL_Renderer *renderer, int size, const char *folder,
                    const char *copies, Error *error) {
    const bool is_same_folder = set->size > 0 && strcmp(set->folder.text, folder) == 0;
    piece_set_free(set);
    const bool loaded = folder[0] == '\0' || load_users_set(set, folder, size, copies, error);
    for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
        if (set->pictures[piece] == NULL) {
            set->pictures[piece] = own_piece_picture(piece, size);
        }
        if (set->pictures[piece] != NULL) {
            set->textures[piece] = SDL_CreateTextureFromSurface(renderer, set->pictures[piece]);
        }
    }
    set->size = size;
    set->folder = path_from(folder);
    return loaded || is_same_folder; // The same complaint is not repeated at each resize.
}

SDL_Surface *own_piece_picture(Piece piece, int size) {
    return decode(piece_svg(piece), true, size);
}

SDL_Surface *window_icon(void) {
    return decode(asset_icon(), true, ICON_SIDE);
}
