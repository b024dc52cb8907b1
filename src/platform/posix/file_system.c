#include "../file_system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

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
    return (FileInfo){true, S_ISDIR(status.st_mode), status.st_size,
                      (int64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec};
}

bool file_remove(const char *path) {
    return remove(path) == 0;
}

FILE *native_open(const char *path, const char *mode) {
    return fopen(path, phrase("%se", mode).text);
}

bool native_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool native_list(const char *path, NameList *out) {
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return false;
    }
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if (entry->d_name[0] != '.') {
            ARRAY_PUSH(*out, str_duplicate(str_view(entry->d_name)));
        }
    }
    closedir(folder);
    return true;
}

bool native_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

// Some file systems cannot sync at all; refusing to save there would lose more than it protects.
bool native_sync(FILE *file) {
    return fsync(fileno(file)) == 0 || errno == EINVAL;
}

bool native_inherit_permissions(FILE *file, const char *target) {
    struct stat status;
    if (stat(target, &status) != 0) {
        return true;
    }
    if (!S_ISREG(status.st_mode)) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : EPERM;
        return false;
    }
    fchmod(fileno(file), status.st_mode & 0777);
    return access(target, W_OK) == 0;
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
