#include "byte_stream.h"

#include "base/message.h"
#include "base/number.h"
#include "gunzip.h"
#include "libarchive.h"
#include "platform/system.h"

#include <errno.h>

enum { BLOCK = 1 << 16, MARK_BYTES = 6 };

struct ByteStream {
    FILE *file;
    StrView unread; // Comes before the file: the bytes that were read to tell its kind, or all.
    char block[BLOCK];
    int64_t size;
    int64_t offset;
    const char *const *suffixes;
    int parts;
    bool has_no_more_parts;
    bool is_packed;
    Gunzip *gunzip; // For a gz file, it stands between the file and libarchive.
    Libarchive library;
    struct archive *archive;
    Phrase part_name;
    Error problem;
};

static bool has_packer_mark(StrView start) {
    // gz, zst, zst as its parallel packer starts it, bz2, xz and zip.
    static const char *const MARKS[] = {"\x1F\x8B", "\x28\xB5\x2F\xFD", "\x50\x2A\x4D\x18",
                                        "BZh",      "\xFD\x37zXZ",      "PK\3\4",
                                        "PK\5\6"};
    for (int i = 0; i < COUNT_OF(MARKS); i++) {
        if (str_starts_with(start, MARKS[i])) {
            return true;
        }
    }
    return false;
}

static size_t read_plain(void *context, char *out, size_t size) {
    ByteStream *stream = context;
    size_t length = size < stream->unread.length ? size : stream->unread.length;
    memmove(out, stream->unread.data, length);
    stream->unread = str_skip(stream->unread, length);
    if (stream->file != NULL) {
        length += fread(out + length, 1, size - length, stream->file);
        if (ferror(stream->file) != 0) {
            error_from_phrase(&stream->problem,
                              say("the file could not be read to its end: {cause}",
                                  part_text("cause", system_error_label(errno))));
        }
    }
    stream->offset += (int64_t)length;
    return length;
}

static la_ssize_t feed_archive(struct archive *archive, void *context, const void **block) {
    (void)archive;
    ByteStream *stream = context;
    *block = stream->block;
    return (la_ssize_t)(stream->gunzip != NULL ? gunzip_read(stream->gunzip, stream->block, BLOCK)
                                               : read_plain(stream, stream->block, BLOCK));
}

static const char *const DAMAGED = N_("the archive is cut short or damaged");

static bool archive_failed(ByteStream *stream) {
    const StrView cause = str_trim(str_view(stream->library.archive_error_string(stream->archive)));
    return cause.length > 0
               ? error_say(&stream->problem, "the archive is cut short or damaged ({cause})",
                           part_text("cause", phrase("%.*s", STR_ARG(cause)).text))
               : error_say(&stream->problem, DAMAGED);
}

// A gz file's checksum comes last, after any padding that libarchive has left unread.
static bool ends_well(ByteStream *stream) {
    if (stream->gunzip == NULL) {
        return true;
    }
    while (gunzip_read(stream->gunzip, stream->block, BLOCK) > 0) {
    }
    return !gunzip_has_failed(stream->gunzip) || error_say(&stream->problem, DAMAGED);
}

static bool open_archive(ByteStream *stream) {
    Libarchive *library = &stream->library;
    if (!libarchive_load(library, &stream->problem)) {
        return false;
    }
    struct archive *archive = stream->archive = library->archive_read_new();
    // Built without one of these, libarchive would start a program in its place.
    if (library->archive_read_support_filter_gzip(archive) != ARCHIVE_OK ||
        library->archive_read_support_filter_zstd(archive) != ARCHIVE_OK ||
        library->archive_read_support_filter_bzip2(archive) != ARCHIVE_OK ||
        library->archive_read_support_filter_xz(archive) != ARCHIVE_OK) {
        return error_say(&stream->problem, "this system's libarchive lacks gz, zst, bz2 or xz");
    }
    library->archive_read_support_format_zip_streamable(archive);
    library->archive_read_support_format_tar(archive);
    library->archive_read_support_format_raw(archive);
    library->archive_read_support_format_empty(archive);
    return library->archive_read_open(archive, stream, NULL, feed_archive, NULL) == ARCHIVE_OK ||
           archive_failed(stream);
}

ByteStream *byte_stream_from_memory(StrView bytes) {
    ByteStream *stream = memory_zeroed(1, sizeof *stream);
    stream->unread = bytes;
    stream->size = (int64_t)bytes.length;
    return stream;
}

ByteStream *byte_stream_open(const char *path, const char *const *suffixes, Error *error) {
    FILE *file = path != NULL ? file_open(path, "rb", error) : stdin;
    if (file == NULL) {
        return NULL;
    }
    ByteStream *stream = memory_zeroed(1, sizeof *stream);
    stream->file = file;
    stream->size = path != NULL ? file_info(path).size : 0;
    stream->suffixes = suffixes;
    stream->unread = (StrView){stream->block, fread(stream->block, 1, MARK_BYTES, file)};
    stream->is_packed = has_packer_mark(stream->unread);
    if (str_starts_with(stream->unread, "\x1F\x8B")) {
        stream->gunzip = gunzip_create(read_plain, stream);
    }
    return stream;
}

void byte_stream_close(ByteStream *stream) {
    if (stream->archive != NULL) {
        stream->library.archive_read_free(stream->archive);
    }
    if (stream->file != NULL && stream->file != stdin) {
        fclose(stream->file);
    }
    gunzip_destroy(stream->gunzip);
    free(stream);
}

// A Mac puts a hidden companion beside each file in a zip.
static bool is_wanted(const ByteStream *stream, const char *name) {
    for (const char *const *suffix = stream->suffixes; *suffix != NULL; suffix++) {
        if (str_ends_with_nocase(str_view(name), *suffix)) {
            return path_name(name)[0] != '.';
        }
    }
    return false;
}

static bool next_member(ByteStream *stream) {
    const Libarchive *library = &stream->library;
    for (;;) {
        struct archive_entry *entry = NULL;
        const char *name = NULL;
        const int status = libarchive_next_file(library, stream->archive, &entry, &name);
        if (status == ARCHIVE_EOF) {
            return ends_well(stream) && stream->parts == 0 &&
                   error_say(&stream->problem, "this archive holds no {suffix} file",
                             part_text("suffix", stream->suffixes[0]));
        }
        if (status < ARCHIVE_WARN) {
            return archive_failed(stream);
        }
        if (library->archive_format(stream->archive) == ARCHIVE_FORMAT_RAW) {
            return true;
        }
        // A name that the system cannot spell tells nothing of the file's kind.
        if (name == NULL || is_wanted(stream, name)) {
            stream->part_name = phrase("%s", name != NULL ? name : "?");
            return !library->archive_entry_is_data_encrypted(entry) ||
                   error_say(&stream->problem, "this archive has a password; unpack it first");
        }
    }
}

bool byte_stream_next_part(ByteStream *stream) {
    bool has_one = stream->parts == 0;
    if (stream->is_packed) {
        has_one = !stream->has_no_more_parts && stream->problem.message[0] == '\0' &&
                  (stream->archive != NULL || open_archive(stream)) && next_member(stream);
    }
    stream->parts++;
    stream->has_no_more_parts = !has_one;
    return has_one;
}

size_t byte_stream_read(ByteStream *stream, char *out, size_t size) {
    if (!stream->is_packed) {
        return read_plain(stream, out, size);
    }
    size_t length = 0;
    while (length < size && stream->problem.message[0] == '\0') {
        // Asked for much at once, libarchive would drop all of it at a fault.
        const size_t wanted = (size_t)int64_min((int64_t)(size - length), 4096);
        const la_ssize_t more =
            stream->library.archive_read_data(stream->archive, out + length, wanted);
        if (more < 0) {
            archive_failed(stream);
        } else if (more == 0 &&
                   stream->library.archive_format(stream->archive) == ARCHIVE_FORMAT_RAW) {
            ends_well(stream);
        }
        if (more <= 0) {
            break;
        }
        length += (size_t)more;
    }
    return length;
}

void byte_stream_skip(ByteStream *stream, int64_t count) {
    if (!stream->is_packed && stream->file != NULL && file_seek(stream->file, count)) {
        stream->unread = str_view("");
        stream->offset = count;
        return;
    }
    char block[BLOCK];
    for (size_t length = 1; count > 0 && length > 0; count -= (int64_t)length) {
        length = byte_stream_read(stream, block, (size_t)int64_min(count, BLOCK));
    }
}

ByteStreamState byte_stream_state(const ByteStream *stream) {
    return (ByteStreamState){stream->is_packed, stream->part_name.text,
                             stream->size > 0 ? (double)stream->offset / (double)stream->size : -1,
                             stream->problem.message};
}
