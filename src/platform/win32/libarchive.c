// On Windows the library is part of the program.
#include "../libarchive.h"

bool libarchive_load(Libarchive *out, Error *error) {
    (void)error;
#define LINK(name) out->name = name;
    LIBARCHIVE_FUNCTIONS(LINK)
    return true;
}

int libarchive_next_file(const Libarchive *library, struct archive *archive,
                         struct archive_entry **entry, const char **name) {
    const int status = library->archive_read_next_header(archive, entry);
    *name =
        status == ARCHIVE_OK || status == ARCHIVE_WARN ? archive_entry_pathname_utf8(*entry) : NULL;
    return status;
}
