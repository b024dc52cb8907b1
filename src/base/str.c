#include "base/str.h"

#include "base/memory.h"

bool str_equals(StrView text, const char *other) {
    return text.length == strlen(other) && str_starts_with(text, other);
}

static bool same_letters(const char *a, const char *b, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (char_lower(a[i]) != char_lower(b[i])) {
            return false;
        }
    }
    return true;
}

bool str_equals_nocase(StrView text, const char *other) {
    size_t same = 0;
    while (same < text.length && other[same] != '\0' &&
           char_lower(text.data[same]) == char_lower(other[same])) {
        same++;
    }
    return same == text.length && other[same] == '\0';
}

bool str_is_ascii(StrView text) {
    uint8_t bits = 0;
    for (size_t i = 0; i < text.length; i++) {
        bits |= (uint8_t)text.data[i];
    }
    return bits < 0x80;
}

bool str_starts_with(StrView text, const char *prefix) {
    const size_t length = strlen(prefix);
    return length == 0 || (text.length >= length && memcmp(text.data, prefix, length) == 0);
}

bool str_ends_with_nocase(StrView text, const char *suffix) {
    const size_t length = strlen(suffix);
    return text.length >= length && same_letters(text.data + text.length - length, suffix, length);
}

bool str_contains_nocase(StrView text, StrView part) {
    for (size_t i = 0; i + part.length <= text.length; i++) {
        if (same_letters(text.data + i, part.data, part.length)) {
            return true;
        }
    }
    return false;
}

StrView str_trim(StrView text) {
    while (text.length > 0 && char_is_space(text.data[0])) {
        text = str_skip(text, 1);
    }
    while (text.length > 0 && char_is_space(text.data[text.length - 1])) {
        text.length--;
    }
    return text;
}

StrView str_prefix(StrView text, size_t length) {
    if (text.length <= length) {
        return text;
    }
    while (length > 0 && (text.data[length] & 0xC0) == 0x80) {
        length--;
    }
    return (StrView){text.data, length};
}

StrView str_next_word(StrView *rest) {
    while (rest->length > 0 && char_is_space(rest->data[0])) {
        *rest = str_skip(*rest, 1);
    }
    StrView word = {rest->data, 0};
    while (word.length < rest->length && !char_is_space(rest->data[word.length])) {
        word.length++;
    }
    *rest = str_skip(*rest, word.length);
    return word;
}

StrView str_next_field(StrView *rest, char separator) {
    StrView field = {rest->data, 0};
    while (field.length < rest->length && rest->data[field.length] != separator) {
        field.length++;
    }
    *rest = str_skip(*rest, field.length + 1);
    return field;
}

static bool take_minus(StrView *text) {
    const bool minus = str_starts_with(*text, "-");
    *text = str_skip(*text, minus || str_starts_with(*text, "+"));
    return minus;
}

bool str_to_int64(StrView text, int64_t low, int64_t high, int64_t *out) {
    const bool minus = take_minus(&text);
    int64_t value = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!char_is_digit(text.data[i]) || value > (INT64_MAX - (text.data[i] - '0')) / 10) {
            return false;
        }
        value = value * 10 + (text.data[i] - '0');
    }
    if (minus) {
        value = -value;
    }
    if (text.length == 0 || value < low || value > high) {
        return false;
    }
    *out = value;
    return true;
}

bool str_to_int(StrView text, int low, int high, int *out) {
    int64_t value = 0;
    if (!str_to_int64(text, low, high, &value)) {
        return false;
    }
    *out = (int)value;
    return true;
}

bool str_to_double(StrView text, double *out) {
    const bool minus = take_minus(&text);
    double digits = 0;
    double divisor = 0; // Zero until the point.
    bool any = false;
    for (size_t i = 0; i < text.length; i++) {
        if (text.data[i] == '.' && divisor == 0) {
            divisor = 1;
        } else if (char_is_digit(text.data[i]) && i < 30) {
            digits = digits * 10 + (text.data[i] - '0');
            divisor *= 10;
            any = true;
        } else {
            return false;
        }
    }
    if (any) {
        *out = (minus ? -digits : digits) / (divisor > 0 ? divisor : 1);
    }
    return any;
}

void str_copy(char *out, size_t size, StrView text) {
    text = str_prefix(text, size - 1);
    if (text.length > 0) {
        memmove(out, text.data, text.length);
    }
    out[text.length] = '\0';
}

char *str_duplicate(StrView text) {
    char *copy = memory_resize(NULL, text.length + 1);
    str_copy(copy, text.length + 1, text);
    return copy;
}

// FNV-1a. Stored in files, so it must never change.
uint64_t str_hash(StrView text) {
    uint64_t hash = 0xCBF29CE484222325;
    for (size_t i = 0; i < text.length; i++) {
        hash = (hash ^ (uint8_t)text.data[i]) * 0x100000001B3;
    }
    return hash;
}
