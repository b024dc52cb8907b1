// A draft has no name while it is written, where the system allows that, so a kill leaves nothing.
// Finished, it is renamed over its target. If that would cut the target's other links or change its
// owner, it is copied into the target instead, and is itself the safe copy until that is done.
#include "base/number.h"
#include "file_system.h"
#include "platform/system.h"

#include <inttypes.h>

#define DRAFT_SUFFIX ".tmp"
#define SAFE_COPY_SUFFIX ".whole"
#define LOCK_SUFFIX ".lock"

bool file_draft_begin(FileDraft *draft, const char *path, Error *error) {
    *draft = (FileDraft){.target = path_resolve(path)};
    draft->temporary = path_hidden_sibling(
        draft->target.text, phrase(".%" PRIx64 DRAFT_SUFFIX, system_random_seed()).text);
    draft->stream = native_open_draft(draft->temporary.text);
    if (draft->stream != NULL &&
        native_take_after(draft->stream, draft->target.text, &draft->can_replace)) {
        return true;
    }
    file_failed(path, error);
    file_draft_abandon(draft);
    return false;
}

void file_draft_abandon(FileDraft *draft) {
    if (draft->stream != NULL) {
        fclose(draft->stream);
        draft->stream = NULL;
    }
    file_remove(draft->temporary.text);
}

static bool is_on_disk(FILE *file) {
    return fflush(file) == 0 && ferror(file) == 0 && native_sync(file);
}

// Grows the file first, so that a full disk shows before any of the old content is overwritten.
static bool reserve(FILE *file, int64_t size) {
    char blanks[4096];
    memset(blanks, ' ', sizeof blanks);
    if (fseeko(file, 0, SEEK_END) != 0) {
        return false;
    }
    for (int64_t missing = size - ftello(file); missing > 0 && ferror(file) == 0;
         missing -= sizeof blanks) {
        fwrite(blanks, 1, (size_t)int64_min(missing, sizeof blanks), file);
    }
    return fflush(file) == 0 && ferror(file) == 0 && file_seek(file, 0);
}

static bool copy_over(FILE *from, FILE *to) {
    char block[1 << 16];
    int64_t size = 0;
    for (size_t length; (length = fread(block, 1, sizeof block, from)) > 0;
         size += (int64_t)length) {
        fwrite(block, 1, length, to);
    }
    return ferror(from) == 0 && fflush(to) == 0 && native_resize(to, size) && is_on_disk(to);
}

// If it fails half way, the safe copy stays for file_clear_leftovers() to bring to light.
static bool copy_into_target(const FileDraft *draft, Error *error) {
    const Path safe_copy = path_hidden_sibling(draft->target.text, SAFE_COPY_SUFFIX);
    const int64_t old_size = file_info(draft->target.text).size;
    FILE *target = native_open(draft->target.text, "r+b");
    if (target != NULL) {
        setvbuf(target, NULL, _IONBF, 0);
    }
    bool done = target != NULL && reserve(target, file_info(draft->temporary.text).size) &&
                native_rename(draft->temporary.text, safe_copy.text);
    if (!done) {
        file_failed(draft->target.text, error);
    }
    FILE *source = done ? file_open(safe_copy.text, "rb", error) : NULL;
    if (source != NULL) {
        done = copy_over(source, target) || file_failed(draft->target.text, error);
        fclose(source);
    } else if (target != NULL) {
        native_resize(target, old_size);
    }
    if (target != NULL) {
        fclose(target);
    }
    if (done && source != NULL) {
        file_remove(safe_copy.text);
    }
    return done && source != NULL;
}

bool file_draft_finish(FileDraft *draft, Error *error) {
    bool done =
        (is_on_disk(draft->stream) && native_name_draft(&draft->stream, draft->temporary.text)) ||
        file_failed(draft->target.text, error);
    if (done && draft->can_replace) {
        done = file_rename(draft->temporary.text, draft->target.text, error);
    } else if (done) {
        done = copy_into_target(draft, error);
    }
    file_draft_abandon(draft);
    return done;
}

bool file_replace(const char *path, StrView content, Error *error) {
    FileDraft draft;
    if (!file_draft_begin(&draft, path, error)) {
        return false;
    }
    fwrite(content.data, 1, content.length, draft.stream);
    return file_draft_finish(&draft, error);
}

// ".NAME.1f2e.tmp" or ".NAME.lock"; with `of_file` NULL, for any NAME.
static bool is_leftover(StrView name, const char *of_file) {
    const bool is_draft = str_ends_with_nocase(name, DRAFT_SUFFIX);
    if (!is_draft && !str_ends_with_nocase(name, LOCK_SUFFIX)) {
        return false;
    }
    if (of_file == NULL) {
        return true;
    }
    const Path start = path_hidden_sibling(of_file, ".");
    const char *rest = str_skip(name, strlen(path_name(start.text))).data;
    const size_t digits = strspn(rest, "0123456789abcdef");
    return str_starts_with(name, path_name(start.text)) &&
           (is_draft ? digits >= 8 && strcmp(rest + digits, DRAFT_SUFFIX) == 0
                     : strcmp(rest, "lock") == 0);
}

static void remove_leftovers(const char *folder, const char *of_file) {
    NameList names = {0};
    native_list(folder, true, &names);
    for (int i = 0; i < names.count; i++) {
        if (is_leftover(str_view(names.items[i]), of_file)) {
            native_remove_if_unused(path_join(folder, names.items[i]).text);
        }
    }
    name_list_free(&names);
}

void folder_clear_leftovers(const char *path) {
    remove_leftovers(path, NULL);
}

Path file_clear_leftovers(const char *path) {
    const Path target = path_resolve(path);
    const Path folder = path_parent(target.text);
    const Path safe_copy = path_hidden_sibling(target.text, SAFE_COPY_SUFFIX);
    remove_leftovers(folder.text, target.text);
    if (!file_info(safe_copy.text).exists || native_is_in_use(safe_copy.text)) {
        return (Path){""};
    }
    Path visible = path_join(folder.text, phrase("recovered-%s", path_name(target.text)).text);
    for (int copy = 2; file_info(visible.text).exists; copy++) {
        visible =
            path_join(folder.text, phrase("recovered-%d-%s", copy, path_name(target.text)).text);
    }
    return native_rename(safe_copy.text, visible.text) ? visible : (Path){""};
}
