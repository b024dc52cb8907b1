// What each system supplies to file.c. On failure these set errno.
#pragma once
#include "platform/file.h"

FILE *native_open(const char *path, const char *mode);
bool native_make_folder(const char *path);

// Either the names that begin with a dot, or those that the user sees.
bool native_list(const char *path, bool dotted, NameList *out);

// Lasts through a power cut once it returns.
bool native_rename(const char *from, const char *to);

// Pushes the file's content to the disk.
bool native_sync(FILE *file);

bool native_resize(FILE *file, int64_t size);

// A new file, which counts as in use while it is open. It may have no name until the second of
// these gives it that path, which may also close it and set it to NULL.
FILE *native_open_draft(const char *path);
bool native_name_draft(FILE **draft, const char *path);

// Fails if `target` exists and is read-only. Otherwise it gives `draft` the same permissions and
// owner, and says whether renaming it over the target would then change nothing but the content.
bool native_take_after(FILE *draft, const char *target, bool *can_replace);

// In use means held as a draft or a lock by a living process.
bool native_is_in_use(const char *path);
void native_remove_if_unused(const char *path);

// Names the path and errno's cause, and returns false.
bool file_failed(const char *path, Error *error);

// ".NAME" + `suffix`, in the folder of `path`.
Path path_hidden_sibling(const char *path, const char *suffix);
