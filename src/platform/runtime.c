// The part of platform/system.h that the C library provides alike on every system.
#include "platform/system.h"

#include "base/message.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

// A signal handler can reach nothing but a global.
static atomic_bool is_interrupted;

static void note_interrupt(int number) {
    atomic_store(&is_interrupted, true);
    signal(number, SIG_DFL);
}

void system_catch_interrupt(void) {
    signal(SIGINT, note_interrupt);
    signal(SIGTERM, note_interrupt);
}

bool system_is_interrupted(void) {
    return atomic_load(&is_interrupted);
}

int system_local_day(int64_t seconds) {
    enum { LEAP_DAYS_BEFORE_1970 = 477 };
    const time_t when = (time_t)seconds;
    const struct tm *parts = localtime(&when);
    if (parts == NULL) {
        return 0;
    }
    const int last_year = parts->tm_year + 1899;
    return (last_year - 1969) * 365 + last_year / 4 - last_year / 100 + last_year / 400 -
           LEAP_DAYS_BEFORE_1970 + parts->tm_yday;
}

Phrase system_local_time(int64_t seconds, const char *format) {
    const time_t when = (time_t)seconds;
    const struct tm *parts = localtime(&when);
    Phrase text = {.text = "0"};
    if (parts != NULL) {
        strftime(text.text, sizeof text.text, format, parts);
    }
    return text;
}

Phrase system_languages_in_environment(void) {
    StrView locale = str_view(getenv("LC_ALL"));
    if (locale.length == 0) {
        locale = str_view(getenv("LC_MESSAGES"));
    }
    if (locale.length == 0) {
        locale = str_view(getenv("LANG"));
    }
    // Scripts ask for English like this, whatever else is set.
    if (str_equals(locale, "C") || str_equals(locale, "POSIX")) {
        return phrase("en");
    }
    const StrView list = str_view(getenv("LANGUAGE"));
    return phrase("%.*s%s%.*s", STR_ARG(list), list.length > 0 ? ":" : "", STR_ARG(locale));
}

const char *system_error_label(int number) {
    switch (number) {
    case ENOENT:
        return tr("No such file or directory");
    case EACCES:
        return tr("Permission denied");
    case EPERM:
        return tr("Operation not permitted");
    case EEXIST:
        return tr("File exists");
    case EISDIR:
        return tr("Is a directory");
    case ENOTDIR:
        return tr("Not a directory");
    case ENOSPC:
        return tr("No space left on device");
    case EROFS:
        return tr("Read-only file system");
    case EFBIG:
        return tr("File too large");
    case ENAMETOOLONG:
        return tr("File name too long");
    case EIO:
        return tr("Input/output error");
    default:
        return strerror(number);
    }
}
