#include "input/move_keys.h"

#include "base/str.h"
#include "rules/player_notation.h"

static bool is_one_of(char key, const char *keys) {
    return key != '\0' && strchr(keys, char_lower(key)) != NULL;
}

bool keys_begin_a_move(char first, char second) {
    const bool is_open = second == '\0';
    if (first != '\0' && strchr(typed_letters().text, char_upper(first)) != NULL) {
        return is_open || is_one_of(second, "abcdefgh12345678x");
    }
    if (is_one_of(first, "acdefgh")) {
        // A pawn's capture may be just its two files, which are neighbours.
        const int apart = char_lower(second) - char_lower(first);
        return is_open || is_one_of(second, "12345678x") ||
               (is_one_of(second, "abcdefgh") && (apart == 1 || apart == -1));
    }
    return is_one_of(first, "o0") && (is_open || is_one_of(second, "-o0"));
}
