// Lets a library see UTF-8 on this thread for a while, whatever the user's locale.
#pragma once
#include <locale.h>

#ifdef __APPLE__
#include <xlocale.h>
#define UNICODE_LOCALE "UTF-8"
#else
#define UNICODE_LOCALE "C.UTF-8"
#endif

typedef struct {
    locale_t unicode; // 0 if the system has none; then nothing changes.
    locale_t before;
} UnicodeLocale;

static inline UnicodeLocale unicode_locale_begin(void) {
    locale_t unicode = newlocale(LC_CTYPE_MASK, UNICODE_LOCALE, (locale_t)0);
    return (UnicodeLocale){unicode, uselocale(unicode)};
}

static inline void unicode_locale_end(UnicodeLocale locale) {
    uselocale(locale.before);
    if (locale.unicode != (locale_t)0) {
        freelocale(locale.unicode);
    }
}
