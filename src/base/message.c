#include "base/message.h"

#include "base/catalogue.h"
#include "base/unicode.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <utf8proc.h>

// A part is never shortened to fewer bytes than this.
enum { SHORTEST_PART = 24 };

typedef struct {
    const MessagePart *parts;
    const MessagePart *count; // NULL unless the message is a plural.
    size_t part_limit;        // In bytes.
    Text text;
    uint64_t marks;
} Filling;

MessagePart part_number(const char *name, int64_t number) {
    MessagePart part = {.name = name};
    snprintf(part.brief, sizeof part.brief, "%" PRId64, number);
    return part;
}

MessagePart part_quote(const char *name, StrView word) {
    MessagePart part = {.name = name};
    Text shortened = {0};
    text_append_shortened(&shortened, word, sizeof part.brief - 1);
    str_copy(part.brief, sizeof part.brief, text_view(&shortened));
    text_free(&shortened);
    return part;
}

static const MessagePart *find_part(const Filling *filling, StrView name) {
    for (const MessagePart *part = filling->parts; part->name != NULL; part++) {
        if (str_equals_nocase(name, part->name)) {
            return part;
        }
    }
    return str_equals(name, "count") ? filling->count : NULL;
}

// A catalogue that lacks the case still has the plain form.
static Phrase inflect(const MessagePart *part, StrView grammatical_case) {
    const char *form = part->text;
    if (grammatical_case.length > 0) {
        form = tr_in(phrase("%.*s", STR_ARG(grammatical_case)).text, part->text);
    }
    StrView rest = str_view(form != part->text ? form : tr(part->text));
    const StrView before = str_next_field(&rest, '{');
    const bool has_square = str_next_field(&rest, '}').length > 0;
    return phrase("%.*s%s%.*s", STR_ARG(before), has_square ? part->brief : "", STR_ARG(rest));
}

static void append_value(Filling *filling, StrView value, bool is_capital) {
    if (is_capital && value.length > 0) {
        const utf8proc_int32_t first = (utf8proc_int32_t)utf8_next(&value);
        utf8_append(&filling->text, (uint32_t)utf8proc_totitle(first));
    }
    text_append_shortened(&filling->text, value, filling->part_limit);
}

static bool append_agreeing(Filling *filling, StrView slot) {
    const MessagePart *part = find_part(filling, str_next_field(&slot, '|'));
    if (part == NULL) {
        return false;
    }
    const StrView for_name = str_next_field(&slot, '|');
    text_append(&filling->text, part->is_color ? slot : for_name);
    return true;
}

// `slot` is what stands between the braces.
static bool append_part(Filling *filling, StrView slot) {
    if (slot.length > 0 && memchr(slot.data, '|', slot.length) != NULL) {
        return append_agreeing(filling, slot);
    }
    const StrView name = str_next_field(&slot, ':');
    const MessagePart *part = find_part(filling, name);
    if (part == NULL) {
        return false;
    }
    const bool is_capital = name.data[0] != char_lower(name.data[0]) && !part->is_name;
    if (part->is_noun) {
        append_value(filling, str_view(inflect(part, slot).text), is_capital);
    } else {
        append_value(filling, str_view(part->text != NULL ? part->text : part->brief), is_capital);
    }
    filling->marks |= part->marks;
    return true;
}

// False if the pattern names an unknown part.
static bool expand(Filling *filling, const char *pattern) {
    text_truncate(&filling->text, 0);
    filling->marks = 0;
    for (StrView rest = str_view(pattern); rest.length > 0;) {
        text_append(&filling->text, str_next_field(&rest, '{'));
        if (rest.length > 0 && !append_part(filling, str_next_field(&rest, '}'))) {
            return false;
        }
    }
    return true;
}

static Phrase fill(const char *translated, const char *english, const MessagePart *parts,
                   const MessagePart *count) {
    Filling filling = {.parts = parts, .count = count, .part_limit = SENTENCE_SIZE};
    const char *pattern = translated;
    if (!expand(&filling, pattern)) {
        pattern = english;
        const bool has_its_parts = expand(&filling, pattern);
        assert(has_its_parts);
        (void)has_its_parts;
    }
    while (filling.text.length >= SENTENCE_SIZE && filling.part_limit > SHORTEST_PART) {
        filling.part_limit -= filling.part_limit / 8;
        expand(&filling, pattern);
    }
    Phrase sentence = phrase("%s", text_chars(&filling.text));
    sentence.marks = filling.marks;
    text_free(&filling.text);
    return sentence;
}

Phrase message_fill(const char *text, const MessagePart *parts) {
    return fill(tr(text), text, parts, NULL);
}

Phrase message_fill_plural(const char *one, const char *many, int64_t count,
                           const MessagePart *parts) {
    const MessagePart number = part_number("count", count);
    return fill(catalogue_plural(one, many, count), count == 1 ? one : many, parts, &number);
}

void message_fill_error(Error *error, const char *text, const MessagePart *parts) {
    if (error != NULL) {
        error_from_phrase(error, message_fill(text, parts));
    }
}

Phrase message_join(Phrase first, Phrase second) {
    const bool needs_space = first.text[0] != '\0' && second.text[0] != '\0';
    const char *pattern = needs_space ? "{first} {second}" : "{first}{second}";
    const MessagePart parts[] = {part_phrase("first", &first), part_phrase("second", &second), {0}};
    return fill(pattern, pattern, parts, NULL);
}

void message_list_add(Phrase *list, Phrase item, bool is_last) {
    if (list->text[0] == '\0') {
        *list = item;
    } else if (is_last) {
        *list = say("{list} and {item}", part_phrase("list", list), part_phrase("item", &item));
    } else {
        *list = say("{list}, {item}", part_phrase("list", list), part_phrase("item", &item));
    }
}

Phrase error_phrase(const Error *error) {
    Phrase sentence = phrase("%s", error->message);
    sentence.marks = error->marks;
    return sentence;
}

bool error_from_phrase(Error *error, Phrase sentence) {
    if (error != NULL) {
        str_copy(error->message, sizeof error->message, str_view(sentence.text));
        error->marks = sentence.marks;
    }
    return false;
}
