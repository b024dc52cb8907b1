// The functions of libarchive that Luft calls. The library brings ICU and libxml2 with it, which
// would slow every start, so where it is a shared one it is loaded only for a packed file.
#pragma once
#include "base/error.h"

#include <archive.h>
#include <archive_entry.h>

// clang-format off
#define LIBARCHIVE_FUNCTIONS(ROW) \
    ROW(archive_entry_is_data_encrypted) \
    ROW(archive_entry_pathname) \
    ROW(archive_error_string) \
    ROW(archive_format) \
    ROW(archive_read_data) \
    ROW(archive_read_free) \
    ROW(archive_read_new) \
    ROW(archive_read_next_header) \
    ROW(archive_read_open) \
    ROW(archive_read_support_filter_bzip2) \
    ROW(archive_read_support_filter_gzip) \
    ROW(archive_read_support_filter_xz) \
    ROW(archive_read_support_filter_zstd) \
    ROW(archive_read_support_format_empty) \
    ROW(archive_read_support_format_raw) \
    ROW(archive_read_support_format_tar) \
    ROW(archive_read_support_format_zip_streamable)
// clang-format on

typedef struct {
#define LIBARCHIVE_FIELD(name) __typeof__(name) *(name);
    LIBARCHIVE_FUNCTIONS(LIBARCHIVE_FIELD)
} Libarchive;

bool libarchive_load(Libarchive *out, Error *error);

// Reads the next file's header. `*name` is in UTF-8 where the archive says how it is spelt, and
// NULL if it cannot be had.
int libarchive_next_file(const Libarchive *library, struct archive *archive,
                         struct archive_entry **entry, const char **name);
