// UTF-8 to and from the UTF-16 that Windows wants.
#pragma once
#include "platform/file.h"

#include <windows.h>

typedef struct {
    wchar_t text[PATH_SIZE];
} Wide;

// Both give an empty text for one that does not fit.
static inline Wide to_wide(const char *text) {
    Wide wide = {L""};
    if (MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, PATH_SIZE) == 0) {
        wide.text[0] = L'\0';
    }
    return wide;
}

static inline Path from_wide(const wchar_t *text) {
    Path path = {""};
    if (text == NULL ||
        WideCharToMultiByte(CP_UTF8, 0, text, -1, path.text, PATH_SIZE, NULL, NULL) == 0) {
        path.text[0] = '\0';
    }
    return path;
}

static inline Path environment_value(const wchar_t *name) {
    return from_wide(_wgetenv(name));
}
