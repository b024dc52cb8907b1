#include "base/message.h"

#include <assert.h>
#include <inttypes.h>
#include <libintl.h>
#include <stdio.h>

static const char DOMAIN_NAME[] = "luft";

const char *tr(const char *text) {
    // The empty message stands for a catalogue's header.
    return text[0] != '\0' ? dgettext(DOMAIN_NAME, text) : text;
}

MessagePart part_number(const char *name, int64_t number) {
    MessagePart part = {.name = name};
    snprintf(part.brief, sizeof part.brief, "%" PRId64, number);
    return part;
}

static const MessagePart *find_part(const MessagePart *parts, StrView name) {
    for (; parts->name != NULL; parts++) {
        if (str_equals(name, parts->name)) {
            return parts;
        }
    }
    return NULL;
}

static Phrase fill(const char *translated, const MessagePart *parts, const MessagePart *count) {
    Phrase sentence = {0};
    for (StrView rest = str_view(translated); rest.length > 0;) {
        const StrView plain = str_next_field(&rest, '{');
        phrase_add(&sentence, "%.*s", STR_ARG(plain));
        const StrView name = str_next_field(&rest, '}');
        const MessagePart *part = find_part(parts, name);
        if (part == NULL && str_equals(name, "count")) {
            part = count;
        }
        assert(part != NULL || name.length == 0);
        if (part != NULL) {
            phrase_add(&sentence, "%s", part->text != NULL ? part->text : part->brief);
            sentence.marks |= part->marks;
        }
    }
    return sentence;
}

Phrase message_fill(const char *translated, const MessagePart *parts) {
    return fill(translated, parts, NULL);
}

Phrase message_fill_plural(const char *one, const char *many, int64_t count,
                           const MessagePart *parts) {
    const MessagePart number = part_number("count", count);
    return fill(dngettext(DOMAIN_NAME, one, many, (unsigned long)count), parts, &number);
}

Phrase message_join(Phrase first, Phrase second) {
    const bool needs_space = first.text[0] != '\0' && second.text[0] != '\0';
    phrase_add(&first, "%s%s", needs_space ? " " : "", second.text);
    first.marks |= second.marks;
    return first;
}
