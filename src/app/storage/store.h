// A small text file whose first line gives its kind and version, shared between windows: refresh it
// before each change and save it after, and neither window undoes the other's work.
#pragma once
#include "platform/file.h"

typedef struct {
    Path path;
    const char *kind; // The first line is "luft KIND VERSION".
    int version;
    uint64_t content_hash; // Of what was last read or written.
    bool is_protected;     // It could be neither read nor set aside, so it must not be replaced.
    FileLock *lock;
} Store;

// Calls `read` with the text after the first line, if the file has changed. A damaged file is set
// aside; one from a later version is left alone. Returns false with a message for the user.
bool store_refresh(Store *store, bool (*read)(StrView text, void *context, Error *error),
                   void *context, Error *error);

// Keeps other windows out from now until store_save().
void store_lock(Store *store);
bool store_save(Store *store, StrView body, Error *error);
