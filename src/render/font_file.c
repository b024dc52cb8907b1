#include "font_file.h"

#include "base/text.h"

// FreeType numbers a variable font's named weights from 1, above the bits of the face.
enum { ANY_SIZE = 12, NAMED_WEIGHT = 1 << 16 };

TTF_Font *font_file_open(StrView file, long face, int size) {
    return TTF_OpenFontIndexRW(SDL_RWFromConstMem(file.data, (int)file.length), 1, size, face);
}

// "InterSemiBold", as releases differ in their spaces and in where the family's name ends. Empty
// if there is no such face.
static Phrase name_of(StrView file, long face) {
    TTF_Font *font = font_file_open(file, face, ANY_SIZE);
    Phrase name = {0};
    if (font != NULL) {
        const Phrase words = phrase("%s %s", str_view(TTF_FontFaceFamilyName(font)).data,
                                    str_view(TTF_FontFaceStyleName(font)).data);
        StrView rest = str_view(words.text);
        for (StrView word = str_next_word(&rest); word.length > 0; word = str_next_word(&rest)) {
            if (!str_equals(word, "Regular") && !str_equals_nocase(word, "Variable") &&
                !str_equals_nocase(word, "var")) {
                phrase_add(&name, "%.*s", STR_ARG(word));
            }
        }
        TTF_CloseFont(font);
    }
    return name;
}

// -1 if none of the faces that lie `step` apart has the name.
static long find_named(StrView file, long step, const char *wanted) {
    for (long face = 0;; face += step) {
        const Phrase name = name_of(file, face);
        if (name.text[0] == '\0') {
            return -1;
        }
        if (str_equals_nocase(str_view(name.text), wanted)) {
            return face;
        }
    }
}

long font_file_find_weight(StrView file, bool is_bold) {
    const char *wanted = is_bold ? "InterSemiBold" : "Inter";
    long face = find_named(file, 1, wanted);
    if (face < 0) {
        face = find_named(file, NAMED_WEIGHT, wanted);
    }
    return face < 0 ? 0 : face;
}

static int height_at(const char *path, int size) {
    TTF_Font *font = TTF_OpenFont(path, size);
    if (font == NULL) {
        return 0;
    }
    const int height = TTF_FontHeight(font);
    TTF_CloseFont(font);
    return height;
}

bool font_file_is_bitmaps(const char *path) {
    const int height = height_at(path, LARGEST_BITMAPS);
    return height > 0 && height == height_at(path, LARGEST_BITMAPS / 2);
}
