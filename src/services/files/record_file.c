#include "services/record_file.h"

#include "base/message.h"
#include "platform/system.h"
#include "platform/text_stream.h"

enum { LARGEST_BYTES = 256 << 20, LOCK_WAIT_MS = 300 };

// 0 if the line is not this file's.
static int version_in(const RecordFile *file, StrView line) {
    int version = 0;
    if (str_equals_nocase(str_next_word(&line), "luft") &&
        str_equals_nocase(str_next_word(&line), file->kind)) {
        str_to_int(str_next_word(&line), 1, 1000000, &version);
    }
    return version;
}

// Returns the version, or 0 if no line gives it.
static int unify_lines(const RecordFile *file, StrView bytes, Text *out) {
    TextStream *stream = text_stream_from_memory(bytes, &(Encoding){""});
    Text line = {0};
    int version = 0;
    text_stream_next_part(stream);
    while (text_stream_read_line(stream, &line)) {
        const int given = version == 0 ? version_in(file, text_view(&line)) : 0;
        version += given;
        text_append(out, given == 0 ? text_view(&line) : str_view(""));
        text_add(out, "\n");
    }
    text_free(&line);
    text_stream_close(stream);
    return version;
}

static bool set_aside(RecordFile *file, Error *error) {
    Path aside;
    file->is_protected = !file_set_aside(file->path.text, &aside, NULL);
    return error_say(error, "Nothing in {name} can be read. It is kept as {file}.",
                     part_text("name", path_name(file->path.text)),
                     part_text("file", file->is_protected ? file->path.text : aside.text));
}

static bool tell_of_skipped(const RecordFile *file, const RecordTally *tally, Error *error) {
    Phrase text = say("Line {line} of {file}, “{text}”, cannot be read. It is skipped and kept; "
                      "the rest has loaded.",
                      part_number("line", tally->first_skipped_line),
                      part_text("file", path_name(file->path.text)),
                      part_text("text", tally->first_skipped.text));
    if (tally->skipped > 1) {
        text = message_join(text, say_plural("The same goes for {count} more line.",
                                             "The same goes for {count} more lines.",
                                             tally->skipped - 1));
    }
    return error_from_phrase(error, text);
}

static bool accept(RecordFile *file, StrView bytes, RecordReader *read, void *context,
                   Error *error) {
    Text text = {0};
    const int version = unify_lines(file, bytes, &text);
    file->is_protected = version > file->version;
    const bool is_usable = version > 0 || read(text_view(&text), NULL).read > 0;
    const RecordTally tally =
        file->is_protected || !is_usable ? (RecordTally){0} : read(text_view(&text), context);
    text_free(&text);
    if (file->is_protected) {
        return error_say(error,
                         "{file} is from a later version of Luft. It is left as it is, and changes "
                         "are not kept.",
                         part_text("file", file->path.text));
    }
    if (!is_usable) {
        return set_aside(file, error);
    }
    return tally.skipped == 0 || tell_of_skipped(file, &tally, error);
}

bool record_file_refresh(RecordFile *file, RecordReader *read, void *context, Error *error) {
    if (!file_info(file->path.text).exists) {
        file->is_protected = false;
        return true;
    }
    Text text = {0};
    bool good = file_read(file->path.text, LARGEST_BYTES, &text, error);
    if (!good) {
        file->is_protected = true;
        file->content_hash = 0;
    } else if (str_hash(text_view(&text)) != file->content_hash) {
        file->content_hash = str_hash(text_view(&text));
        good = accept(file, text_view(&text), read, context, error);
    }
    text_free(&text);
    return good;
}

void record_file_lock(RecordFile *file) {
    folder_create(path_parent(file->path.text).text, NULL);
    for (int waited_ms = 0;
         file_lock(file->path.text, &file->lock) == LOCK_BUSY && waited_ms < LOCK_WAIT_MS;
         waited_ms += 2) {
        system_sleep_ms(2);
    }
}

static bool write_if_changed(RecordFile *file, StrView text, Error *error) {
    if (file->is_protected) {
        return error_say(error, "{file} could not be read, so it is not replaced.",
                         part_text("file", file->path.text));
    }
    const uint64_t hash = str_hash(text);
    if (hash != file->content_hash && !(folder_create(path_parent(file->path.text).text, error) &&
                                        file_replace(file->path.text, text, error))) {
        return false;
    }
    file->content_hash = hash;
    return true;
}

bool record_file_save(RecordFile *file, StrView body, Error *error) {
    Text text = {0};
    text_printf(&text, "luft %s %d\n", file->kind, file->version);
    text_append(&text, body);
    const bool saved = write_if_changed(file, text_view(&text), error);
    text_free(&text);
    file_unlock(file->lock);
    file->lock = NULL;
    return saved;
}
