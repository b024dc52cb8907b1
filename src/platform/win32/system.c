#include "platform/system.h"

#include "wide.h"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

static void prepare_stream(FILE *stream) {
    const HANDLE handle = (HANDLE)_get_osfhandle(_fileno(stream));
    DWORD mode = 0;
    if (!GetConsoleMode(handle, &mode)) {
        _setmode(_fileno(stream), _O_BINARY);
    } else if (stream != stdin) {
        SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

void system_start(int *argc, char ***argv) {
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), argc);
    *argv = memory_zeroed((size_t)*argc + 1, sizeof **argv);
    for (int i = 0; i < *argc; i++) {
        const int size = WideCharToMultiByte(CP_UTF8, 0, words[i], -1, NULL, 0, NULL, NULL);
        (*argv)[i] = memory_zeroed((size_t)size, 1);
        WideCharToMultiByte(CP_UTF8, 0, words[i], -1, (*argv)[i], size, NULL, NULL);
    }
    LocalFree(words);
    // The window has no console of its own, but --help should reach the one that started it.
    if (_fileno(stdout) < 0 && AttachConsole(ATTACH_PARENT_PROCESS)) {
        freopen("CONOUT$", "w", stdout);
        freopen("CONOUT$", "w", stderr);
    }
    SetConsoleOutputCP(CP_UTF8);
    prepare_stream(stdin);
    prepare_stream(stdout);
    prepare_stream(stderr);
}

Phrase system_languages(void) {
    Phrase languages = system_languages_in_environment();
    wchar_t names[256] = {0}; // Such as "de-AT", each with its terminator.
    ULONG size = COUNT_OF(names);
    if (languages.text[0] == '\0' &&
        GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &(ULONG){0}, names, &size)) {
        for (const wchar_t *name = names; *name != L'\0'; name += wcslen(name) + 1) {
            phrase_add(&languages, "%ls:", name);
        }
    }
    return languages;
}

int64_t system_now_ms(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return ticks.QuadPart / per_second.QuadPart * 1000 +
           ticks.QuadPart % per_second.QuadPart * 1000 / per_second.QuadPart;
}

void system_sleep_ms(int delay_ms) {
    Sleep((DWORD)delay_ms);
}

uint64_t system_random_seed(void) {
    LARGE_INTEGER ticks;
    FILETIME now;
    QueryPerformanceCounter(&ticks);
    GetSystemTimeAsFileTime(&now);
    return ((uint64_t)ticks.QuadPart + ((uint64_t)now.dwLowDateTime << 16)) ^
           (uint64_t)GetCurrentProcessId() << 44;
}

int system_core_count(void) {
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return (int)info.dwNumberOfProcessors;
}

bool system_is_terminal(FILE *stream) {
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &(DWORD){0}) != 0;
}

void *system_pages_allocate(size_t size) {
    return VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void system_pages_free(void *pages, size_t size) {
    (void)size;
    if (pages != NULL) {
        VirtualFree(pages, 0, MEM_RELEASE);
    }
}
