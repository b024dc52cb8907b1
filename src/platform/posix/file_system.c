#include "../file_system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

const char PATH_SEPARATOR = '/';

bool path_is_separator(char c) {
    return c == '/';
}

Path path_resolve(const char *path) {
    char *real = realpath(path, NULL);
    const Path resolved = path_from(real != NULL ? real : path);
    free(real);
    return resolved;
}

Path folder_of_user(UserFolder which) {
    const char *home = getenv("HOME");
    if (home == NULL || home[0] == '\0') {
        const struct passwd *user = getpwuid(getuid());
        home = user != NULL ? user->pw_dir : ".";
    }
    if (which == FOLDER_HOME) {
        return path_from(home);
    }
    const char *base = getenv(which == FOLDER_CONFIG ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME");
    if (base != NULL && base[0] == '/') {
        return path_join(base, "luft");
    }
    return path_join(home, which == FOLDER_CONFIG ? ".config/luft" : ".local/share/luft");
}

FileInfo file_info(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (FileInfo){0};
    }
#ifdef __APPLE__
    const struct timespec modified = status.st_mtimespec;
#else
    const struct timespec modified = status.st_mtim;
#endif
    return (FileInfo){true, S_ISDIR(status.st_mode), status.st_size,
                      (int64_t)modified.tv_sec * 1000000000 + modified.tv_nsec};
}

bool file_remove(const char *path) {
    return remove(path) == 0;
}

FILE *native_open(const char *path, const char *mode) {
    return fopen(path, phrase("%se", mode).text);
}

// Luft makes folders only for the user's own data.
bool native_make_folder(const char *path) {
    return mkdir(path, 0700) == 0;
}

bool native_list(const char *path, bool dotted, NameList *out) {
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return false;
    }
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if ((entry->d_name[0] == '.') == dotted) {
            ARRAY_PUSH(*out, str_duplicate(str_view(entry->d_name)));
        }
    }
    closedir(folder);
    return true;
}

bool native_rename(const char *from, const char *to) {
    if (rename(from, to) != 0) {
        return false;
    }
    // The new name is part of the folder, which has to reach the disk too. Not every system can do
    // that.
    const int folder = open(path_parent(to).text, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return true;
}

// Some file systems cannot sync at all; refusing to save there would lose more than it protects.
bool native_sync(FILE *file) {
    return fsync(fileno(file)) == 0 || errno == EINVAL;
}

bool native_resize(FILE *file, int64_t size) {
    return ftruncate(fileno(file), size) == 0;
}

static Phrase name_of_descriptor(int descriptor) {
    return phrase("/proc/self/fd/%d", descriptor);
}

// -1 where the system, or this file system, has no files without a name.
static int open_nameless(const char *path) {
#ifdef O_TMPFILE
    if (access("/proc/self/fd", X_OK) == 0) {
        return open(path_parent(path).text, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    }
#endif
    (void)path;
    return -1;
}

FILE *native_open_draft(const char *path) {
    int descriptor = open_nameless(path);
    if (descriptor < 0) {
        descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    if (descriptor < 0) {
        return NULL;
    }
    flock(descriptor, LOCK_EX | LOCK_NB);
    return fdopen(descriptor, "wb");
}

bool native_name_draft(FILE **draft, const char *path) {
    return file_info(path).exists || linkat(AT_FDCWD, name_of_descriptor(fileno(*draft)).text,
                                            AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

bool native_take_after(FILE *draft, const char *target, bool *can_replace) {
    struct stat old;
    struct stat fresh;
    *can_replace = true;
    if (stat(target, &old) != 0 || fstat(fileno(draft), &fresh) != 0) {
        return true;
    }
    if (!S_ISREG(old.st_mode)) {
        errno = S_ISDIR(old.st_mode) ? EISDIR : EPERM;
        return false;
    }
    fchmod(fileno(draft), old.st_mode & 0777);
    *can_replace =
        old.st_nlink <= 1 && ((old.st_uid == fresh.st_uid && old.st_gid == fresh.st_gid) ||
                              fchown(fileno(draft), old.st_uid, old.st_gid) == 0);
    return access(target, W_OK) == 0;
}

// Returns the descriptor that holds the lock, or -1.
static int lock_if_unused(const char *path) {
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        close(descriptor);
        return -1;
    }
    return descriptor;
}

bool native_is_in_use(const char *path) {
    const int descriptor = lock_if_unused(path);
    if (descriptor >= 0) {
        close(descriptor);
    }
    return descriptor < 0;
}

void native_remove_if_unused(const char *path) {
    const int descriptor = lock_if_unused(path);
    if (descriptor >= 0) {
        unlink(path);
        close(descriptor);
    }
}

struct FileLock {
    int descriptor;
    Path path;
};

LockResult file_lock(const char *path, FileLock **out) {
    const Path name = path_hidden_sibling(path, ".lock");
    const int descriptor = open(name.text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return LOCK_FAILED;
    }
    LockResult result = LOCK_TAKEN;
    struct stat held;
    struct stat named;
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        result = errno == EWOULDBLOCK ? LOCK_BUSY : LOCK_FAILED;
    } else if (fstat(descriptor, &held) != 0 || stat(name.text, &named) != 0 ||
               held.st_ino != named.st_ino) {
        result = LOCK_BUSY; // The last owner removed the file between our open and our lock.
    }
    if (result != LOCK_TAKEN) {
        close(descriptor);
        return result;
    }
    *out = memory_zeroed(1, sizeof **out);
    **out = (FileLock){descriptor, name};
    return LOCK_TAKEN;
}

void file_unlock(FileLock *lock) {
    if (lock != NULL) {
        unlink(lock->path.text);
        close(lock->descriptor);
        free(lock);
    }
}
