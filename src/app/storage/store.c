#include "store.h"

#include "platform/system.h"
#include "platform/text_stream.h"

enum { LARGEST_BYTES = 256 << 20, LOCK_WAIT_MS = 300 };

// 0 if the line is not this store's.
static int version_in(const Store *store, StrView line) {
    int version = 0;
    if (str_equals_nocase(str_next_word(&line), "luft") &&
        str_equals_nocase(str_next_word(&line), store->kind)) {
        str_to_int(str_next_word(&line), 1, 1000000, &version);
    }
    return version;
}

// Returns the version, or 0 if no line gives it.
static int unify_lines(const Store *store, StrView bytes, Text *out) {
    TextStream *stream = text_stream_from_memory(bytes, &(Encoding){""});
    Text line = {0};
    int version = 0;
    text_stream_next_part(stream);
    while (text_stream_read_line(stream, &line)) {
        const int given = version == 0 ? version_in(store, text_view(&line)) : 0;
        version += given;
        text_append(out, given == 0 ? text_view(&line) : str_view(""));
        text_add(out, "\n");
    }
    text_free(&line);
    text_stream_close(stream);
    return version;
}

static bool set_aside(Store *store, Error *error) {
    Path aside;
    store->is_protected = !file_set_aside(store->path.text, &aside, NULL);
    return error_set(error, "Nothing in the %s file can be read. It is kept as %s.", store->kind,
                     store->is_protected ? store->path.text : aside.text);
}

static bool accept(Store *store, StrView bytes, StoreReader *read, void *context, Error *error) {
    Text text = {0};
    const int version = unify_lines(store, bytes, &text);
    store->is_protected = version > store->version;
    const bool is_usable = version > 0 || read(text_view(&text), NULL).read > 0;
    const RecordTally tally =
        store->is_protected || !is_usable ? (RecordTally){0} : read(text_view(&text), context);
    text_free(&text);
    if (store->is_protected) {
        return error_set(
            error,
            "%s is from a later version of Luft. It is left as it is, and changes are not kept.",
            store->path.text);
    }
    if (!is_usable) {
        return set_aside(store, error);
    }
    const Phrase more =
        tally.skipped > 1 ? phrase(", like %d more", tally.skipped - 1) : (Phrase){0};
    return tally.skipped == 0 || error_set(error,
                                           "Line %d of %s, “%s”, cannot be read%s. It is skipped "
                                           "and kept; the rest has loaded.",
                                           tally.first_skipped_line, path_name(store->path.text),
                                           tally.first_skipped.text, more.text);
}

bool store_refresh(Store *store, StoreReader *read, void *context, Error *error) {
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
