#include "file_system.h"

#include "base/message.h"
#include "platform/system.h"

#include <errno.h>

bool file_failed(const char *path, Error *error) {
    return error_say(error, "{path}: {cause}", part_text("path", path),
                     part_text("cause", system_error_label(errno)));
}

Path path_from(const char *text) {
    Path path = {""};
    if (strlen(text) < sizeof path.text) {
        str_copy(path.text, sizeof path.text, str_view(text));
    }
    return path;
}

Path path_join(const char *folder, const char *name) {
    const size_t length = strlen(folder);
    Text joined = {0};
    text_printf(&joined, "%s%s%s", folder,
                length > 0 && path_is_separator(folder[length - 1]) ? "" : "/", name);
    Path path = path_from(length > 0 ? text_chars(&joined) : "");
    text_free(&joined);
    for (char *c = path.text; *c != '\0'; c++) {
        if (path_is_separator(*c)) {
            *c = PATH_SEPARATOR;
        }
    }
    return path;
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !path_is_separator(name[-1])) {
        name--;
    }
    return name;
}

Path path_parent(const char *path) {
    Path parent = path_from(path);
    const size_t length = (size_t)(path_name(parent.text) - parent.text);
    if (length == 0) {
        return path_from(".");
    }
    const bool is_root = length == 1 || (length == 3 && parent.text[1] == ':');
    parent.text[is_root ? length : length - 1] = '\0';
    return parent;
}

Path path_hidden_sibling(const char *path, const char *suffix) {
    enum { LONGEST_NAME = 200 }; // It leaves room for the suffix within a name's 255 bytes.
    const StrView name = str_prefix(str_view(path_name(path)), LONGEST_NAME);
    return path_join(path_parent(path).text, phrase(".%.*s%s", STR_ARG(name), suffix).text);
}

bool folder_create(const char *path, Error *error) {
    if (file_info(path).is_folder) {
        return true;
    }
    const Path parent = path_parent(path);
    if (strlen(parent.text) < strlen(path) && !folder_create(parent.text, error)) {
        return false;
    }
    return native_make_folder(path) || (errno == EEXIST && file_info(path).is_folder) ||
           file_failed(path, error);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool folder_list(const char *path, NameList *out, Error *error) {
    *out = (NameList){0};
    if (!native_list(path, false, out)) {
        return file_failed(path, error);
    }
    if (out->count > 0) {
        qsort(out->items, (size_t)out->count, sizeof *out->items, compare_names);
    }
    return true;
}

void name_list_free(NameList *names) {
    for (int i = 0; i < names->count; i++) {
        free(names->items[i]);
    }
    ARRAY_FREE(*names);
}

FILE *file_open(const char *path, const char *mode, Error *error) {
    if (file_info(path).is_folder) {
        error_from_phrase(error,
                          say("{path}: this is a folder, not a file", part_text("path", path)));
        return NULL;
    }
    FILE *file = native_open(path, mode);
    if (file == NULL) {
        file_failed(path, error);
    }
    return file;
}

bool file_seek(FILE *file, int64_t offset) {
    return fseeko(file, offset, SEEK_SET) == 0;
}

bool file_read(const char *path, size_t limit, Text *out, Error *error) {
    FILE *file = file_open(path, "rb", error);
    if (file == NULL) {
        return false;
    }
    char block[16384];
    size_t total = 0;
    size_t length = 0;
    while (total <= limit && (length = fread(block, 1, sizeof block, file)) > 0) {
        text_append(out, (StrView){block, length});
        total += length;
    }
    const bool read = ferror(file) == 0 || file_failed(path, error);
    fclose(file);
    return read && (total <= limit ||
                    error_say(error, "{path}: the file is too large", part_text("path", path)));
}

bool file_read_line(FILE *file, Text *out) {
    enum { LONGEST_LINE = 16 << 20 }; // The rest of a longer one is dropped.
    text_truncate(out, 0);
    int c = getc(file);
    for (; c != EOF && c != '\n'; c = getc(file)) {
        if (out->length < LONGEST_LINE) {
            text_add_char(out, (char)c);
        }
    }
    return c != EOF || out->length > 0;
}

bool file_rename(const char *from, const char *to, Error *error) {
    return native_rename(from, to) || file_failed(to, error);
}

bool file_set_aside(const char *path, Path *new_path, Error *error) {
    const Path folder = path_parent(path);
    *new_path = path_join(folder.text, phrase("%s.damaged", path_name(path)).text);
    for (int copy = 2; file_info(new_path->text).exists; copy++) {
        *new_path = path_join(folder.text, phrase("%s.%d.damaged", path_name(path), copy).text);
    }
    return file_rename(path, new_path->text, error);
}
