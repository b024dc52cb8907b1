#include "base/print.h"

#include "base/unicode.h"

void print_line(FILE *stream, const char *format, ...) {
    Text raw = {0};
    Text clean = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&raw, format, arguments);
    va_end(arguments);
    utf8_append_clean(&clean, text_view(&raw));
    fprintf(stream, "%s\n", text_chars(&clean));
    text_free(&raw);
    text_free(&clean);
}
