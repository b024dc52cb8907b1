#include "base/error.h"

#include "base/text.h"

void error_format(Error *error, const char *format, ...) {
    if (error == NULL) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    const Phrase sentence = phrase_from_list(format, arguments);
    va_end(arguments);
    str_copy(error->message, sizeof error->message, str_view(sentence.text));
    error->marks = 0;
}
