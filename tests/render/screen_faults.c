#include "screen_faults.h"

#include <string.h>

enum { LEAST_COVERING_ALPHA = 200 };

static bool has_any(StrView text, const char *bytes) {
    for (size_t i = 0; i < text.length; i++) {
        if (strchr(bytes, text.data[i]) != NULL) {
            return true;
        }
    }
    return false;
}

static bool ends_in_dots(StrView text) {
    const size_t dots = strlen("…");
    return text.length > dots && str_equals(str_skip(text, text.length - dots), "…");
}

static bool is_in_word(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
           (unsigned char)c >= 0x80;
}

// How much of the start of `text` is that name, whole or cut short; 0 if none.
static size_t match_name(StrView text, StrView name) {
    if (ends_in_dots(text) && text.length - strlen("…") <= name.length) {
        return memcmp(text.data, name.data, text.length - strlen("…")) == 0 ? text.length : 0;
    }
    if (name.length > text.length || memcmp(text.data, name.data, name.length) != 0) {
        return 0;
    }
    const StrView rest = str_skip(text, name.length);
    return rest.length == 0 || !is_in_word(rest.data[0]) ? name.length : 0;
}

static size_t name_length(StrView text, ScreenRules rules) {
    size_t longest = 0;
    for (const char *const *name = rules.names; *name != NULL; name++) {
        const size_t length = match_name(text, str_view(*name));
        if (length > longest) {
            longest = length;
        }
    }
    return longest;
}

// The pseudo-language accents all of these letters. A word with a digit is a move, a square, a key
// or a number, and a single letter is a coordinate, a key or a side of castling.
static bool is_english(StrView word) {
    return word.length > 1 && has_any(word, "aeiouAEIOUcnsy") && !has_any(word, "0123456789");
}

static bool is_path(StrView chunk) {
    return has_any(chunk, "/\\_") || str_contains_nocase(chunk, str_view(".pgn")) ||
           str_ends_with_nocase(chunk, ".svg") || str_ends_with_nocase(chunk, ".html");
}

static bool is_translated(StrView text, ScreenRules rules) {
    while (text.length > 0) {
        StrView word = {text.data, 0};
        while (word.length < text.length && is_in_word(text.data[word.length])) {
            word.length++;
        }
        StrView rest = text;
        const StrView chunk = str_next_word(&rest);
        const size_t name = name_length(text, rules);
        if (name > 0) {
            text = str_skip(text, name);
        } else if (is_path(chunk)) {
            text = rest;
        } else if (is_english(word)) {
            return false;
        } else {
            text = str_skip(text, word.length > 0 ? word.length : 1);
        }
    }
    return true;
}

static bool has_bytes(StrView text, StrView part) {
    return text.length > 0 && strstr(text.data, phrase("%.*s", STR_ARG(part)).text) != NULL;
}

// What follows the last " · " in a line such as "Against Bob · Italian Game".
static StrView last_item(StrView text) {
    const size_t mark = strlen("· ");
    for (size_t i = text.length; i >= mark; i--) {
        if (memcmp(text.data + i - mark, "· ", mark) == 0) {
            return str_skip(text, i);
        }
    }
    return text;
}

// In a real language, dots are in order where the catalogue has them after the same word.
static bool has_dots_of_its_own(StrView text, ScreenRules rules) {
    StrView last = {0};
    for (StrView rest = text; rest.length > 0;) {
        last = str_next_word(&rest);
    }
    return has_bytes(rules.catalogue, last) || is_path(last) ||
           name_length(last, rules) == last.length || !is_english(last);
}

// A whole message in the pseudo-language ends in a bracket, whatever comes before it.
static bool is_cut_short(StrView text, ScreenRules rules) {
    static const char *const OWN_SIGNS[] = {"[", "á", "é", "í", "ó", "ú"};
    if (!ends_in_dots(text)) {
        return false;
    }
    if (has_bytes(rules.openings, last_item((StrView){text.data, text.length - strlen("…")}))) {
        return false;
    }
    if (rules.catalogue.length > 0) {
        return !has_dots_of_its_own(text, rules);
    }
    for (int i = 0; i < COUNT_OF(OWN_SIGNS); i++) {
        if (str_contains_nocase(text, str_view(OWN_SIGNS[i]))) {
            return true;
        }
    }
    return false;
}

// A text's rectangle has room above and under its letters, which neighbours may share.
static Rect visible_part(const Draw *draw) {
    const int spare = draw->kind == DRAW_TEXT ? draw->font.size / 4 + 1 : 0;
    return rect_intersection(rect_inset(draw->rect, 0, spare), draw->clip);
}

static bool holds(Rect outer, Rect inner) {
    const Rect both = rect_intersection(outer, inner);
    return both.w == inner.w && both.h == inner.h;
}

static bool meets(Rect a, Rect b) {
    return !rect_is_empty(rect_intersection(a, b));
}

static bool is_surface_for(const Draw *fill, const Draw *text) {
    return fill->kind == DRAW_FILL && (fill->color & 0xFF) >= LEAST_COVERING_ALPHA &&
           fill->rect.h >= text->font.size && fill->rect.w >= text->font.size &&
           meets(visible_part(fill), visible_part(text));
}

// Its surface is the topmost one that it touches.
static bool stays_on_its_surface(const Frame *frame, int index) {
    const Draw *text = &frame->draws.items[index];
    if (visible_part(text).w < text->rect.w) {
        return false;
    }
    for (int i = index - 1; i >= 0; i--) {
        if (is_surface_for(&frame->draws.items[i], text)) {
            return holds(frame->draws.items[i].rect, visible_part(text));
        }
    }
    return true;
}

// What lies over it, or NULL.
static const Draw *overlap_of(const Frame *frame, int index, bool has_popup) {
    const Draw *text = &frame->draws.items[index];
    for (int i = index + 1; i < frame->draws.count; i++) {
        const Draw *later = &frame->draws.items[i];
        if (is_surface_for(later, text)) {
            return has_popup ? NULL : later;
        }
        if (later->kind == DRAW_TEXT && meets(visible_part(later), visible_part(text))) {
            return later;
        }
    }
    return NULL;
}

// A long path is broken wherever its line ends, so the next line may begin with the rest of it.
static StrView without_rest_of_path(const Frame *frame, int index) {
    StrView text = frame_data(frame, &frame->draws.items[index]);
    const Draw *before = &frame->draws.items[index > 0 ? index - 1 : 0];
    StrView last = {0};
    for (StrView rest = frame_data(frame, before); before->kind == DRAW_TEXT && rest.length > 0;) {
        last = str_next_word(&rest);
    }
    if (has_any(last, "/\\")) {
        str_next_word(&text);
    }
    return text;
}

static const char *fault_of(const Frame *frame, int index, ScreenRules rules) {
    const Draw *draw = &frame->draws.items[index];
    const StrView text = frame_data(frame, draw);
    if (rules.catalogue.length == 0 && !is_translated(without_rest_of_path(frame, index), rules)) {
        return "not translated";
    }
    if (is_cut_short(text, rules)) {
        return "cut short";
    }
    if (!stays_on_its_surface(frame, index)) {
        return "leaves its panel";
    }
    return overlap_of(frame, index, rules.has_popup) != NULL ? "overlaps" : NULL;
}

void screen_faults(const Frame *frame, ScreenRules rules, Text *out) {
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->kind != DRAW_TEXT || rect_is_empty(visible_part(draw))) {
            continue;
        }
        const char *fault = fault_of(frame, i, rules);
        if (fault != NULL) {
            text_printf(out, "%s: %.*s\n", fault, STR_ARG(frame_data(frame, draw)));
        }
    }
}
