// Text as people store it: plain or packed (gz, zst, bz2, xz or zip), and UTF-16 if its mark says
// so. UTF-16 comes out as UTF-8, and any other bytes as they are. A file has one part, or as many
// as its archive has files of the wanted kinds. Memory use does not depend on its size.
#pragma once
#include "platform/encoding.h"

typedef struct TextStream TextStream;

// A NULL path is standard input. `suffixes` ends with NULL, and is borrowed, like `bytes`. The
// encoding counts only if it is UTF-16, for a file without a mark.
TextStream *text_stream_open(const char *path, const char *const *suffixes,
                             const Encoding *encoding, Error *error);
TextStream *text_stream_from_memory(StrView bytes, const Encoding *encoding);
void text_stream_close(TextStream *stream);

// Call it before the first part too. Returns false after the last.
bool text_stream_next_part(TextStream *stream);

// Appends a block. Returns false if that was the part's last.
bool text_stream_read(TextStream *stream, Text *out);

// Goes to a byte offset in the part, of which nothing has been read, knowing its form.
void text_stream_skip(TextStream *stream, int64_t offset, TextForm form);

// Replaces `out` with the next line, whichever way it ends, and without a byte order mark. Of a
// very long line it gives the start. Returns false at the end of the part.
bool text_stream_read_line(TextStream *stream, Text *out);

typedef struct {
    bool is_packed;
    TextForm form;         // Of the part, once something has been read.
    const char *part_name; // Empty unless the file is a zip or tar archive.
    double progress;       // From 0 to 1; negative if the size is unknown.
    const char *problem;   // Why reading has ended early, or empty.
    bool is_not_text;      // That is the problem.
} TextStreamState;

TextStreamState text_stream_state(const TextStream *stream);
