#include "store.h"

#include "platform/system.h"

enum { LARGEST_BYTES = 256 << 20, LOCK_WAIT_MS = 300 };

// 0 if the line is not this store's.
static int version_in(const Store *store, StrView line) {
    int version = 0;
    line = str_skip(line, str_starts_with(line, "\xEF\xBB\xBF") ? 3 : 0);
    if (str_equals(str_next_word(&line), "luft") && str_equals(str_next_word(&line), store->kind)) {
        str_to_int(str_trim(line), 1, 1000000, &version);
    }
    return version;
}

static bool accept(Store *store, StrView text, bool (*read)(StrView, void *, Error *),
                   void *context, Error *error) {
    const int version = version_in(store, str_next_field(&text, '\n'));
    store->is_protected = version > store->version;
    if (store->is_protected) {
        return error_set(
            error,
            "%s is from a later version of Luft. It is left as it is, and changes are not kept.",
            store->path.text);
    }
    Error cause = {"its first line is wrong"};
    if (version > 0 && read(text, context, &cause)) {
        return true;
    }
    Path aside;
    store->is_protected = !file_set_aside(store->path.text, &aside, NULL);
    return error_set(error, "The %s file is damaged: %s. It is kept as %s.", store->kind,
                     cause.message, store->is_protected ? store->path.text : aside.text);
}

bool store_refresh(Store *store, bool (*read)(StrView text, void *context, Error *error),
                   void *context, Error *error) {
    if (!file_info(store->path.text).exists) {
        store->is_protected = false;
        return true;
    }
    Text text = {0};
    bool good = file_read(store->path.text, LARGEST_BYTES, &text, error);
    store->is_protected |= !good;
    store->content_hash = good ? store->content_hash : 0;
    if (good && str_hash(text_view(&text)) != store->content_hash) {
        store->content_hash = str_hash(text_view(&text));
        good = accept(store, text_view(&text), read, context, error);
    }
    text_free(&text);
    return good;
}

void store_lock(Store *store) {
    folder_create(path_parent(store->path.text).text, NULL);
    for (int waited_ms = 0;
         file_lock(store->path.text, &store->lock) == LOCK_BUSY && waited_ms < LOCK_WAIT_MS;
         waited_ms += 2) {
        system_sleep_ms(2);
    }
}

bool store_save(Store *store, StrView body, Error *error) {
    Text text = {0};
    text_printf(&text, "luft %s %d\n", store->kind, store->version);
    text_append(&text, body);
    const uint64_t hash = str_hash(text_view(&text));
    const bool saved =
        store->is_protected
            ? error_set(error, "%s could not be read, so it is not replaced", store->path.text)
            : hash == store->content_hash ||
                  (folder_create(path_parent(store->path.text).text, error) &&
                   file_replace(store->path.text, text_view(&text), error));
    store->content_hash = saved ? hash : store->content_hash;
    text_free(&text);
    file_unlock(store->lock);
    store->lock = NULL;
    return saved;
}
