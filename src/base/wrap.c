#include "base/wrap.h"

#include "base/unicode.h"

#include <utf8proc.h>

static int columns_of(StrView text) {
    int columns = 0;
    while (text.length > 0) {
        columns += utf8proc_charwidth((utf8proc_int32_t)utf8_next(&text));
    }
    return columns;
}

static StrView last_line(const Text *text) {
    const char *line_end = strrchr(text_chars(text), '\n');
    return line_end != NULL ? str_view(line_end + 1) : text_view(text);
}

void wrap_add_line(Text *out, StrView words, int indent) {
    int column = columns_of(last_line(out));
    bool is_first = true;
    for (StrView word = str_next_word(&words); word.length > 0; word = str_next_word(&words)) {
        const int width = columns_of(word);
        if (!is_first && column + 1 + width > WRAP_COLUMNS) {
            text_printf(out, "\n%*s", indent, "");
            column = indent;
        } else if (!is_first) {
            text_add_char(out, ' ');
            column++;
        }
        text_append(out, word);
        column += width;
        is_first = false;
    }
    text_add_char(out, '\n');
}
