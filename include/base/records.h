// Stored text with one record a line, where a bad line must not cost the others.
#pragma once
#include "base/text.h"

typedef enum {
    RECORD_READ,
    RECORD_UNKNOWN, // Well formed, and perhaps from a later version. It is kept as it is.
    RECORD_BAD      // It is kept as a comment, so that it is reported only until the next save.
} RecordResult;

typedef struct {
    int read;
    int skipped;
    int first_skipped_line;
    Phrase first_skipped;
} RecordTally;

// Calls `read` for each line that is neither blank nor a comment ("#"). Appends comments and
// skipped lines to `kept`, for writing back.
RecordTally records_read(StrView text, RecordResult (*read)(StrView line, void *context),
                         void *context, Text *kept);
