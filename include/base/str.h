// Borrowed pieces of text. Case and white space mean ASCII's, whatever the locale.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *data;
    size_t length;
} StrView;

// The arguments for "%.*s".
#define STR_ARG(view) (int)(view).length, (view).data

// NULL counts as empty.
static inline StrView str_view(const char *text) {
    return text != NULL ? (StrView){text, strlen(text)} : (StrView){"", 0};
}

static inline StrView str_skip(StrView text, size_t count) {
    count = count < text.length ? count : text.length;
    return (StrView){text.data + count, text.length - count};
}

static inline bool char_is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool char_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline char char_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c + 32 : c);
}

static inline char char_upper(char c) {
    return (char)(c >= 'a' && c <= 'z' ? c - 32 : c);
}

static inline bool char_is_letter(char c) {
    return char_lower(c) >= 'a' && char_lower(c) <= 'z';
}

bool str_equals(StrView text, const char *other);
bool str_equals_nocase(StrView text, const char *other);
bool str_is_ascii(StrView text);
bool str_starts_with(StrView text, const char *prefix);
bool str_ends_with_nocase(StrView text, const char *suffix);
bool str_contains_nocase(StrView text, StrView part);
StrView str_trim(StrView text);

// At most `length` bytes, never ending inside a UTF-8 character.
StrView str_prefix(StrView text, size_t length);

// These take the next piece off the front of `rest`. The word is empty when none is left.
StrView str_next_word(StrView *rest);
StrView str_next_field(StrView *rest, char separator);

// The whole text must be the number, and within the range. A decimal has a point, in any locale.
bool str_to_int64(StrView text, int64_t low, int64_t high, int64_t *out);
bool str_to_int(StrView text, int low, int high, int *out);
bool str_to_double(StrView text, double *out);

// Copies as much as fits, with a terminating zero.
void str_copy(char *out, size_t size, StrView text);

// The caller frees the result.
char *str_duplicate(StrView text);

uint64_t str_hash(StrView text);
