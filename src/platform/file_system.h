// What each system supplies to file.c. On failure these set errno.
#pragma once
#include "platform/file.h"

FILE *native_open(const char *path, const char *mode);
bool native_make_folder(const char *path);
bool native_list(const char *path, NameList *out);
bool native_rename(const char *from, const char *to);

// Pushes the file's content to the disk.
bool native_sync(FILE *file);

// Fails if `target` exists and is read-only; otherwise gives `file` the same permissions.
bool native_inherit_permissions(FILE *file, const char *target);

bool path_is_separator(char c);

// ".NAME" + `suffix`, in the folder of `path`.
Path path_hidden_sibling(const char *path, const char *suffix);
