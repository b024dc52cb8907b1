// What each system supplies to process.c.
#pragma once
#include "platform/process.h"

typedef struct Child Child;

Child *child_start(const char *path, const char *const *arguments, const char *folder,
                   Error *error);
int child_finish(Child *child, int grace_ms);
bool child_write(Child *child, StrView text);

// The number of bytes read: 0 if none came in time, -1 once the output is closed.
int child_read(Child *child, int wait_ms, char *out, size_t size);

// The folders to search, separated by `*separator`.
void child_search_path(Text *out, char *separator);

// `path`, completed to name a program that can be run; otherwise empty.
Path child_runnable(const char *path);
