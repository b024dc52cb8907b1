#include "fen_text.h"

#include "base/unicode.h"

#include <ctype.h>
#include <stdlib.h>

static void undo_percent_escapes(StrView link, Text *out) {
    for (size_t i = 0; i < link.length; i++) {
        if (link.data[i] == '%' && i + 2 < link.length && isxdigit((uint8_t)link.data[i + 1]) &&
            isxdigit((uint8_t)link.data[i + 2])) {
            const char digits[] = {link.data[i + 1], link.data[i + 2], '\0'};
            text_add_char(out, (char)strtol(digits, NULL, 16));
            i += 2;
        } else {
            text_add_char(out, (char)(link.data[i] == '+' ? ' ' : link.data[i]));
        }
    }
}

static bool is_board_character(char c) {
    return c != '\0' && strchr("12345678pnbrqkPNBRQK/", c) != NULL;
}

// The board is the eight ranks before the first space or underscore that has so many before it.
static StrView fen_in_link(StrView link) {
    for (size_t gap = 0; gap < link.length; gap++) {
        if (link.data[gap] != ' ' && link.data[gap] != '_') {
            continue;
        }
        size_t start = gap;
        int ranks = 1;
        while (start > 0 && is_board_character(link.data[start - 1]) &&
               (link.data[start - 1] != '/' || ranks < 8)) {
            ranks += link.data[--start] == '/';
        }
        if (ranks == 8) {
            return (StrView){link.data + start, gap - start + strcspn(link.data + gap, "?&#/")};
        }
    }
    return link;
}

static bool is_link(StrView text) {
    const StrView first = str_next_word(&text);
    return memchr(first.data, '.', first.length) != NULL &&
           memchr(first.data, '/', first.length) != NULL;
}

void fen_text_tidy(StrView given, Text *out) {
    Text link = {0};
    given = str_trim(given);
    if (given.length >= 2 && given.data[0] == given.data[given.length - 1] &&
        (given.data[0] == '"' || given.data[0] == '\'')) {
        given = (StrView){given.data + 1, given.length - 2};
    }
    if (is_link(given)) {
        undo_percent_escapes(given, &link);
        given = fen_in_link(text_view(&link));
    }
    while (given.length > 0) {
        const uint32_t code = utf8_next(&given);
        if (code == '_' || unicode_is_blank(code)) {
            text_add_char(out, ' ');
        } else {
            utf8_append(out, unicode_is_dash(code) ? '-' : code);
        }
    }
    text_free(&link);
}
