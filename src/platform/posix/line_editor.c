// libedit is loaded only for a terminal, so that nothing else pays for it and Luft runs without it.
#include "platform/line_editor.h"

#include "base/memory.h"
#include "platform/file.h"
#include "platform/system.h"
#include "unicode_locale.h"

#include <dlfcn.h>

// Debian's name, that of other distributions, and macOS's.
static const char *const LIBRARY_FILES[] = {"libedit.so.2", "libedit.so.0", "libedit.3.dylib"};

typedef struct {
    char *(*readline)(const char *prompt);
    int (*add_history)(const char *line);
} Libedit;

// It is never unloaded: it keeps the history, and finding it again costs nothing.
static bool libedit_load(Libedit *out) {
    void *library = NULL;
    for (int i = 0; i < COUNT_OF(LIBRARY_FILES) && library == NULL; i++) {
        library = dlopen(LIBRARY_FILES[i], RTLD_NOW);
    }
    if (library == NULL) {
        return false;
    }
    out->readline = (__typeof__(out->readline))dlsym(library, "readline");
    out->add_history = (__typeof__(out->add_history))dlsym(library, "add_history");
    return out->readline != NULL && out->add_history != NULL;
}

// libedit drops what its locale cannot spell, and Luft reads UTF-8 in every locale.
static bool libedit_read(const Libedit *library, const char *prompt, Text *out) {
    const UnicodeLocale locale = unicode_locale_begin();
    char *line = library->readline(prompt);
    const bool has_line = line != NULL;
    text_truncate(out, 0);
    text_append(out, str_view(line));
    if (str_trim(text_view(out)).length > 0) {
        library->add_history(line);
    }
    free(line);
    unicode_locale_end(locale);
    return has_line;
}

bool line_editor_read(const char *prompt, Text *out) {
    Libedit library;
    const bool is_typed = system_is_terminal(stdin);
    if (is_typed && system_is_terminal(stdout) && libedit_load(&library)) {
        return libedit_read(&library, prompt, out);
    }
    fputs(is_typed ? prompt : "", stdout);
    fflush(stdout);
    return file_read_line(stdin, out);
}
