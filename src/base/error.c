#include "base/error.h"

#include "base/str.h"

#include <stdarg.h>
#include <stdio.h>

void error_format(Error *error, const char *format, ...) {
    if (error == NULL) {
        return;
    }
    char message[2 * sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    str_copy(error->message, sizeof error->message, str_view(message));
}
