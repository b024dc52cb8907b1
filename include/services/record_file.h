// A small text file whose first line gives its kind and version, shared between windows: refresh it
// before each change and save it after, and neither window undoes the other's work.
#pragma once
#include "base/records.h"
#include "platform/file.h"

typedef struct {
    Path path;
    const char *kind; // The first line is "luft KIND VERSION".
    int version;
    uint64_t content_hash; // Of what was last read or written.
    bool is_protected;     // It could be neither read nor set aside, so it must not be replaced.
    FileLock *lock;
} RecordFile;

// With a NULL context it only counts.
typedef RecordTally RecordReader(StrView text, void *context);

// If the file has changed, calls `read` with its text, in which the version line is blank and every
// line ends in a line feed. A file with nothing readable in it is set aside; one from a later
// version is left alone. Returns false with a message for the user, also if only some lines were
// skipped.
bool record_file_refresh(RecordFile *file, RecordReader *read, void *context, Error *error);

// Keeps other windows out from now until record_file_save().
void record_file_lock(RecordFile *file);
bool record_file_save(RecordFile *file, StrView body, Error *error);
