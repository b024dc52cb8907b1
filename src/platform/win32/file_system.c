#include "../file_system.h"

#include "wide.h"

#include <errno.h>
#include <io.h>

static int errno_for(DWORD cause) {
    switch (cause) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
        return ENOSPC;
    default:
        return EACCES;
    }
}

static bool succeeded(BOOL result) {
    if (!result) {
        errno = errno_for(GetLastError());
    }
    return result != 0;
}

const char PATH_SEPARATOR = '\\';

bool path_is_separator(char c) {
    return c == '/' || c == '\\';
}

Path path_resolve(const char *path) {
    Wide full;
    const DWORD length = GetFullPathNameW(to_wide(path).text, PATH_SIZE, full.text, NULL);
    Path resolved = length > 0 && length < PATH_SIZE ? from_wide(full.text) : path_from(path);
    const size_t end = strlen(resolved.text);
    if (end > 3 && path_is_separator(resolved.text[end - 1])) {
        resolved.text[end - 1] = '\0';
    }
    return resolved;
}

Path folder_of_user(UserFolder which) {
    const Path base = environment_value(which == FOLDER_HOME ? L"USERPROFILE" : L"APPDATA");
    return path_join(base.text[0] != '\0' ? base.text : ".", which == FOLDER_HOME ? "" : "Luft");
}

FileInfo file_info(const char *path) {
    WIN32_FILE_ATTRIBUTE_DATA data;
    if (!GetFileAttributesExW(to_wide(path).text, GetFileExInfoStandard, &data)) {
        return (FileInfo){0};
    }
    const int64_t ticks_since_1970 =
        ((int64_t)data.ftLastWriteTime.dwHighDateTime << 32 | data.ftLastWriteTime.dwLowDateTime) -
        116444736000000000;
    return (FileInfo){true, (data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0,
                      (int64_t)data.nFileSizeHigh << 32 | data.nFileSizeLow,
                      (int64_t)((uint64_t)ticks_since_1970 * 100)};
}

bool file_remove(const char *path) {
    return DeleteFileW(to_wide(path).text) || RemoveDirectoryW(to_wide(path).text);
}

FILE *native_open(const char *path, const char *mode) {
    return _wfopen(to_wide(path).text, to_wide(phrase("%sN", mode).text).text);
}

bool native_make_folder(const char *path) {
    return succeeded(CreateDirectoryW(to_wide(path).text, NULL));
}

bool native_list(const char *path, bool dotted, NameList *out) {
    WIN32_FIND_DATAW entry;
    const HANDLE search = FindFirstFileW(to_wide(path_join(path, "*").text).text, &entry);
    if (!succeeded(search != INVALID_HANDLE_VALUE)) {
        return false;
    }
    do {
        const bool has_dot = entry.cFileName[0] == L'.';
        if (dotted ? has_dot : !has_dot && (entry.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) == 0) {
            ARRAY_PUSH(*out, str_duplicate(str_view(from_wide(entry.cFileName).text)));
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

// A file cannot be replaced while anything reads it, as a virus scanner briefly does.
bool native_rename(const char *from, const char *to) {
    for (int tries = 0; tries < 10; tries++) {
        if (succeeded(MoveFileExW(to_wide(from).text, to_wide(to).text,
                                  MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) ||
            errno != EACCES) {
            return !file_info(from).exists && file_info(to).exists;
        }
        Sleep(10);
    }
    return false;
}

bool native_sync(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

bool native_resize(FILE *file, int64_t size) {
    return _chsize_s(_fileno(file), size) == 0;
}

FILE *native_open_draft(const char *path) {
    return native_open(path, "wb");
}

// An open file cannot be renamed here.
bool native_name_draft(FILE **draft, const char *path) {
    (void)path;
    const bool is_closed = fclose(*draft) == 0;
    *draft = NULL;
    return is_closed;
}

static HANDLE open_to_ask(const char *path, DWORD access, DWORD sharing) {
    return CreateFileW(to_wide(path).text, access, sharing, NULL, OPEN_EXISTING, 0, NULL);
}

bool native_take_after(FILE *draft, const char *target, bool *can_replace) {
    (void)draft;
    const HANDLE handle =
        open_to_ask(target, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE);
    BY_HANDLE_FILE_INFORMATION information;
    *can_replace = true;
    if (handle != INVALID_HANDLE_VALUE) {
        *can_replace =
            !GetFileInformationByHandle(handle, &information) || information.nNumberOfLinks <= 1;
        CloseHandle(handle);
    }
    return !file_info(target).exists || _waccess(to_wide(target).text, 2) == 0;
}

bool native_is_in_use(const char *path) {
    const HANDLE handle = open_to_ask(path, GENERIC_READ, 0);
    if (handle != INVALID_HANDLE_VALUE) {
        CloseHandle(handle);
    }
    return handle == INVALID_HANDLE_VALUE;
}

// Windows itself refuses to delete an open file.
void native_remove_if_unused(const char *path) {
    DeleteFileW(to_wide(path).text);
}

struct FileLock {
    HANDLE handle;
};

LockResult file_lock(const char *path, FileLock **out) {
    const HANDLE handle =
        CreateFileW(to_wide(path_hidden_sibling(path, ".lock").text).text, GENERIC_WRITE, 0, NULL,
                    OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION ? LOCK_BUSY : LOCK_FAILED;
    }
    *out = memory_zeroed(1, sizeof **out);
    (*out)->handle = handle;
    return LOCK_TAKEN;
}

void file_unlock(FileLock *lock) {
    if (lock != NULL) {
        CloseHandle(lock->handle);
        free(lock);
    }
}
