#include "base/catalogue.h"

#include "base/message.h"

#include <stdatomic.h>

// A .mo file has two tables, of the sorted keys and of their translations. Each row is a text's
// length and its place. The forms of a plural follow one another, each with its terminator.
enum { COUNT_AT = 8, KEYS_AT = 12, TRANSLATIONS_AT = 16, HEADER_SIZE = 28, ROW_SIZE = 8 };

static const uint32_t MAGIC = 0x950412DE;

// Between the context and the text in a key.
static const char CONTEXT_SEPARATOR = '\004';

// A sentence can be worded anywhere, on any thread, so the language is not handed down to each.
static _Atomic(const Catalogue *) in_use;

static uint32_t number_at(const char *data, size_t place) {
    const uint8_t *bytes = (const uint8_t *)data + place;
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static StrView text_at(const char *data, size_t table_at, size_t row) {
    const size_t place = number_at(data, table_at) + row * ROW_SIZE;
    return (StrView){data + number_at(data, place + 4), number_at(data, place)};
}

static bool table_is_sound(StrView data, size_t table_at) {
    const uint64_t start = number_at(data.data, table_at);
    const uint64_t end = start + (uint64_t)number_at(data.data, COUNT_AT) * ROW_SIZE;
    bool is_sound = end <= data.length;
    for (size_t place = start; is_sound && place < end; place += ROW_SIZE) {
        const uint64_t terminator =
            (uint64_t)number_at(data.data, place) + number_at(data.data, place + 4);
        is_sound = terminator < data.length && data.data[terminator] == '\0';
    }
    return is_sound;
}

bool catalogue_is_sound(StrView data) {
    return data.length >= HEADER_SIZE && number_at(data.data, 0) == MAGIC &&
           table_is_sound(data, KEYS_AT) && table_is_sound(data, TRANSLATIONS_AT);
}

void catalogue_use(const Catalogue *catalogue) {
    atomic_store(&in_use, catalogue);
}

const Catalogue *catalogue_in_use(void) {
    return atomic_load(&in_use);
}

const char *catalogue_language(void) {
    const Catalogue *catalogue = catalogue_in_use();
    return catalogue != NULL ? catalogue->language : "en";
}

// Empty if there is none. The empty key stands for the catalogue's header.
static StrView translation_of(const Catalogue *catalogue, const char *key) {
    size_t low = 0;
    size_t high = catalogue != NULL && key[0] != '\0' ? number_at(catalogue->data, COUNT_AT) : 0;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        const int order = strcmp(key, text_at(catalogue->data, KEYS_AT, middle).data);
        if (order == 0) {
            return text_at(catalogue->data, TRANSLATIONS_AT, middle);
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return str_view("");
}

const char *tr(const char *text) {
    const StrView found = translation_of(catalogue_in_use(), text);
    if (found.length > 0) {
        return found.data;
    }
    const char *end_of_context = strchr(text, CONTEXT_SEPARATOR);
    return end_of_context != NULL ? end_of_context + 1 : text;
}

const char *tr_in(const char *context, const char *text) {
    const Catalogue *catalogue = catalogue_in_use();
    if (catalogue == NULL) {
        return text;
    }
    const StrView found =
        translation_of(catalogue, phrase("%s%c%s", context, CONTEXT_SEPARATOR, text).text);
    return found.length > 0 ? found.data : text;
}

const char *catalogue_plural(const char *one, const char *many, int64_t count) {
    const Catalogue *catalogue = catalogue_in_use();
    StrView forms = translation_of(catalogue, one);
    const int form = catalogue != NULL && catalogue->plural_form != NULL
                         ? catalogue->plural_form(count)
                         : count != 1;
    for (int skipped = 0; skipped < form; skipped++) {
        str_next_field(&forms, '\0');
    }
    if (forms.length > 0) {
        return forms.data;
    }
    return count == 1 ? one : many;
}
