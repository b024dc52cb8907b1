// The folders that tests write in. What may be removed is decided with the C library alone, so that
// a fault in Luft's own path functions, which are under test, cannot widen it.
#include "support.h"

#include "platform/system.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#ifndef _WIN32
#include <ftw.h>
#endif

#ifdef _WIN32
#define FULL_PATH(path) _fullpath(NULL, path, 0)
#else
#define FULL_PATH(path) realpath(path, NULL)
#endif

static ARRAY(char *) own_folders;

static bool is_in_own_folder(const char *path) {
    char *full = FULL_PATH(path);
    bool is_inside = false;
    for (int i = own_folders.count - 1; i >= 0 && full != NULL && !is_inside; i--) {
        const size_t length = strlen(own_folders.items[i]);
        is_inside = strncmp(full, own_folders.items[i], length) == 0 &&
                    (full[length] == '\0' || full[length] == PATH_SEPARATOR);
    }
    free(full);
    return is_inside;
}

#ifdef _WIN32

// The C library there does not read names as UTF-8, so Luft does the work and each step is checked.
static bool make_folder(const char *path) {
    return !file_info(path).exists && folder_create(path, NULL);
}

bool try_remove_tree(const char *path) {
    if (!is_in_own_folder(path)) {
        return false;
    }
    NameList names = {0};
    if (!file_remove(path) && file_info(path).is_folder) {
        folder_list(path, &names, NULL);
    }
    bool is_allowed = true;
    for (int i = 0; i < names.count && is_allowed; i++) {
        is_allowed = try_remove_tree(path_join(path, names.items[i]).text);
    }
    name_list_free(&names);
    file_remove(path);
    return is_allowed;
}

#else

enum { MOST_OPEN_FOLDERS = 16 };

static bool make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    (void)remove(path);
    return 0;
}

bool try_remove_tree(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0) {
        return errno == ENOENT;
    }
    // A link lies in one place and leads to another, and only the second would be checked.
    if (S_ISLNK(status.st_mode) || !is_in_own_folder(path)) {
        return false;
    }
    nftw(path, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    return true;
}

#endif

Path scratch_folder(void) {
    const char *base = getenv("LUFT_SCRATCH");
    Path path;
    (void)snprintf(path.text, sizeof path.text, "%s/prüfung-棋-%llx",
                   base != NULL && base[0] != '\0' ? base : ".",
                   (unsigned long long)system_random_seed());
    assert_true(make_folder(path.text));
    char *full = FULL_PATH(path.text);
    assert_non_null(full);
    ARRAY_PUSH(own_folders, full);
    return path_resolve(path.text);
}

void remove_tree(const char *path) {
    if (!try_remove_tree(path)) {
        fail_msg("%s is not in a scratch folder of this test", path);
    }
}
