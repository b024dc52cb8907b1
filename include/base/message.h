// Sentences for players. Each is one whole gettext message, whose named parts a translation may
// put in any order:
//
//     say("{player} resigned.", part_text("player", name))
//     say_plural("{count} game", "{count} games", count)
#pragma once
#include "base/text.h"

// Marks a text in a table for translation. Pass it through tr() when it is shown.
#define N_(text) text

// A message without parts, in the player's language.
const char *tr(const char *text);

typedef struct {
    const char *name;
    const char *text; // Borrowed; NULL if the value is in `brief`.
    char brief[24];
    uint64_t marks; // Passed on to the sentence.
} MessagePart;

static inline MessagePart part_text(const char *name, const char *text) {
    return (MessagePart){.name = name, .text = text};
}

// Keeps the phrase's marks.
static inline MessagePart part_phrase(const char *name, const Phrase *value) {
    return (MessagePart){.name = name, .text = value->text, .marks = value->marks};
}

MessagePart part_number(const char *name, int64_t number);

// Both give a Phrase. In the second, `{count}` is a part without being listed.
#define say(...) SAY_WITH(__VA_ARGS__, (MessagePart){0})
#define say_plural(one, many, ...) SAY_PLURAL_WITH(one, many, __VA_ARGS__, (MessagePart){0})

#define SAY_WITH(text, ...) message_fill(tr(text), (const MessagePart[]){__VA_ARGS__})
#define SAY_PLURAL_WITH(one, many, count, ...)                                                     \
    message_fill_plural(one, many, count, (const MessagePart[]){__VA_ARGS__})

// `parts` ends with one that has no name.
Phrase message_fill(const char *translated, const MessagePart *parts);
Phrase message_fill_plural(const char *one, const char *many, int64_t count,
                           const MessagePart *parts);

// One whole sentence after another.
Phrase message_join(Phrase first, Phrase second);
