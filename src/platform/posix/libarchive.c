#include "../libarchive.h"

#include "base/message.h"
#include "unicode_locale.h"

#include <dlfcn.h>

// It is never unloaded: loading it again costs more than it frees.
bool libarchive_load(Libarchive *out, Error *error) {
    void *library = dlopen(LIBARCHIVE_FILE, RTLD_NOW);
    bool is_whole = library != NULL;
#define LOAD(name)                                                                                 \
    out->name = is_whole ? (__typeof__(name) *)dlsym(library, #name) : NULL;                       \
    is_whole = out->name != NULL;
    LIBARCHIVE_FUNCTIONS(LOAD)
    return is_whole || error_say(error, "packed files need {library}, which is not installed",
                                 part_text("library", LIBARCHIVE_FILE));
}

// libarchive gives names in the locale's encoding, and Luft's own locale is plain ASCII.
int libarchive_next_file(const Libarchive *library, struct archive *archive,
                         struct archive_entry **entry, const char **name) {
    const UnicodeLocale locale = unicode_locale_begin();
    const int status = library->archive_read_next_header(archive, entry);
    *name = status == ARCHIVE_OK || status == ARCHIVE_WARN ? library->archive_entry_pathname(*entry)
                                                           : NULL;
    unicode_locale_end(locale);
    return status;
}
