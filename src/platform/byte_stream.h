// A file's bytes, unpacked on the way if it is gz, zst, bz2, xz or zip. It has one part, or as many
// as its archive has files of the wanted kinds.
#pragma once
#include "platform/file.h"

typedef struct ByteStream ByteStream;

// A NULL path is standard input. `suffixes` ends with NULL, and is borrowed, like `bytes`.
ByteStream *byte_stream_open(const char *path, const char *const *suffixes, Error *error);
ByteStream *byte_stream_from_memory(StrView bytes);
void byte_stream_close(ByteStream *stream);

// Call it before the first part too. Returns false after the last.
bool byte_stream_next_part(ByteStream *stream);

// Gives less than `size` only at the end of the part.
size_t byte_stream_read(ByteStream *stream, char *out, size_t size);

// From the start of the part, before anything is read.
void byte_stream_skip(ByteStream *stream, int64_t count);

typedef struct {
    bool is_packed;
    const char *part_name; // Empty unless the file is a zip or tar archive.
    double progress;       // From 0 to 1; negative if the size is unknown.
    const char *problem;   // Why reading has ended early, or empty.
} ByteStreamState;

ByteStreamState byte_stream_state(const ByteStream *stream);
