// Files and folders by UTF-8 path. Errors name the path and the cause.
#pragma once
#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>

enum { PATH_SIZE = 1024 };

typedef struct {
    char text[PATH_SIZE];
} Path;

// The system's own. Windows takes "/" for a separator too.
extern const char PATH_SEPARATOR;
bool path_is_separator(char c);

// A path too long to hold becomes empty, so that it names no file rather than the wrong one.
Path path_from(const char *text);

// With the system's own separators throughout, as from path_resolve(), so that the two compare.
Path path_join(const char *folder, const char *name);

Path path_parent(const char *path);
const char *path_name(const char *path);

// Absolute, with symbolic links followed, if the file exists; otherwise as given.
Path path_resolve(const char *path);

typedef enum { FOLDER_CONFIG, FOLDER_DATA, FOLDER_HOME } UserFolder;

// Luft's own folder for settings or data, or the user's home. It may not exist yet.
Path folder_of_user(UserFolder which);

// Creates the folder and any missing parents.
bool folder_create(const char *path, Error *error);

typedef struct {
    bool exists;
    bool is_folder;
    int64_t size;
    int64_t modified_ns;
} FileInfo;

FileInfo file_info(const char *path);

typedef ARRAY(char *) NameList;

// The names in a folder, sorted, without hidden ones. Release them with name_list_free().
bool folder_list(const char *path, NameList *out, Error *error);
void name_list_free(NameList *names);

// As fopen() with a binary mode. Child processes do not inherit the file.
FILE *file_open(const char *path, const char *mode, Error *error);
bool file_seek(FILE *file, int64_t offset);

// Appends the whole file to `out`, or refuses one of more than `limit` bytes.
bool file_read(const char *path, size_t limit, Text *out, Error *error);

// Replaces `out` with the next line, without its line feed. Returns false at the end of the file.
bool file_read_line(FILE *file, Text *out);

bool file_rename(const char *from, const char *to, Error *error);
bool file_remove(const char *path);

// Renames a damaged file to a free name ending in ".damaged", and gives that name.
bool file_set_aside(const char *path, Path *new_path, Error *error);

// Replacing a file atomically: write to `stream`, then finish. Whatever happens, even a power cut,
// the path holds either all of the old content or all of the new. Only a file with several links or
// another owner is written in place, with a whole copy beside it meanwhile.
typedef struct {
    FILE *stream;
    Path target;
    Path temporary;
    bool can_replace;
} FileDraft;

bool file_draft_begin(FileDraft *draft, const char *path, Error *error);
bool file_draft_finish(FileDraft *draft, Error *error);
void file_draft_abandon(FileDraft *draft);
bool file_replace(const char *path, StrView content, Error *error);

// Removes the drafts and locks that killed processes have left: all in one of Luft's own folders,
// or those of one file. If that file was being written in place, the second gives its whole copy a
// visible name and returns that; otherwise an empty path.
void folder_clear_leftovers(const char *path);
Path file_clear_leftovers(const char *path);

// A claim on a file name that ends with its process, however that ends.
typedef struct FileLock FileLock;

typedef enum { LOCK_TAKEN, LOCK_BUSY, LOCK_FAILED } LockResult;

// Never waits. Creates a hidden file beside `path`, which file_unlock() removes.
LockResult file_lock(const char *path, FileLock **out);
void file_unlock(FileLock *lock);
