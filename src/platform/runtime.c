// The part of platform/system.h that the C library provides alike on every system.
#include "platform/system.h"

#include <signal.h>
#include <stdatomic.h>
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
