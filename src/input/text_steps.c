#include "input/text_steps.h"

#include "base/unicode.h"

#include <utf8proc.h>

// A pile of accents counts as several graphemes past this size, so that no step reads far.
enum { GRAPHEME_MOST_BYTES = 96, LOOK_BACK_BYTES = 512 };

typedef enum { KIND_BLANK, KIND_LETTER, KIND_SIGN } Kind;

static bool is_ascii(char byte) {
    return (unsigned char)byte < 0x80;
}

static bool continues_a_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

size_t grapheme_after(StrView text, size_t place) {
    StrView rest = str_skip(text, place);
    if (rest.length == 0) {
        return text.length;
    }
    utf8proc_int32_t state = 0;
    utf8proc_int32_t previous = (utf8proc_int32_t)utf8_next(&rest);
    size_t end = text.length - rest.length;
    while (rest.length > 0 && end - place < GRAPHEME_MOST_BYTES) {
        const utf8proc_int32_t next = (utf8proc_int32_t)utf8_next(&rest);
        if (utf8proc_grapheme_break_stateful(previous, next, &state)) {
            break;
        }
        previous = next;
        end = text.length - rest.length;
    }
    return end;
}

// Graphemes can only be told apart reading forwards. Two ASCII characters never share one.
static size_t known_boundary(StrView text, size_t place) {
    const size_t limit =
        place > LOOK_BACK_BYTES ? (place / LOOK_BACK_BYTES - 1) * LOOK_BACK_BYTES : 0;
    while (place > limit && !(is_ascii(text.data[place]) && is_ascii(text.data[place - 1]))) {
        place--;
    }
    for (int i = 0; i < 3 && place > 0 && continues_a_character(text.data[place]); i++) {
        place--;
    }
    return place;
}

size_t grapheme_floor(StrView text, size_t place) {
    if (place >= text.length) {
        return text.length;
    }
    size_t start = known_boundary(text, place);
    for (size_t next = grapheme_after(text, start); next <= place;
         next = grapheme_after(text, next)) {
        start = next;
    }
    return start;
}

size_t grapheme_ceiling(StrView text, size_t place) {
    const size_t start = grapheme_floor(text, place);
    return start == place ? place : grapheme_after(text, start);
}

size_t grapheme_before(StrView text, size_t place) {
    return place > 0 ? grapheme_floor(text, place - 1) : 0;
}

static Kind kind_at(StrView text, size_t place) {
    StrView rest = str_skip(text, place);
    const uint32_t code = utf8_next(&rest);
    const utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code);
    if (unicode_is_blank(code)) {
        return KIND_BLANK;
    }
    const bool is_alphanumeric =
        category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
    return is_alphanumeric || code == '\'' || code == U'’' ? KIND_LETTER : KIND_SIGN;
}

static size_t skip_forwards(StrView text, size_t place, Kind kind) {
    while (place < text.length && kind_at(text, place) == kind) {
        place = grapheme_after(text, place);
    }
    return place;
}

// By characters, which can be read backwards. Accents count as letters.
static size_t skip_backwards(StrView text, size_t place, Kind kind) {
    while (place > 0) {
        const size_t previous = utf8_drop_last((StrView){text.data, place}).length;
        if (kind_at(text, previous) == kind) {
            place = previous;
        } else if (kind_at(text, grapheme_before(text, place)) == kind) {
            place = grapheme_before(text, place);
        } else {
            break;
        }
    }
    return grapheme_floor(text, place);
}

size_t word_after(StrView text, size_t place) {
    place = skip_forwards(text, place, KIND_BLANK);
    return place < text.length ? skip_forwards(text, place, kind_at(text, place)) : place;
}

size_t word_before(StrView text, size_t place) {
    place = skip_backwards(text, place, KIND_BLANK);
    return place > 0 ? skip_backwards(text, place, kind_at(text, grapheme_before(text, place))) : 0;
}

void word_around(StrView text, size_t place, size_t *start, size_t *end) {
    *start = *end = place;
    if (text.length == 0) {
        return;
    }
    // A click on the last half of a word's last letter puts the caret after the word.
    const bool looks_back =
        place == text.length || (place > 0 && kind_at(text, place) != KIND_LETTER &&
                                 kind_at(text, grapheme_before(text, place)) == KIND_LETTER);
    const Kind kind = kind_at(text, looks_back ? grapheme_before(text, place) : place);
    *start = skip_backwards(text, place, kind);
    *end = skip_forwards(text, place, kind);
}
