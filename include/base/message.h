// Sentences for players. Each is one whole gettext message, whose named parts a translation may
// put in any order. docs/contributing.md says how to write one.
//
//     say("{player} resigned.", part_text("player", name))
//     say_plural("{count} game", "{count} games", count)
#pragma once
#include "base/text.h"

// Marks a text in a table for translation. Pass it through tr() or say() when it is shown.
#define N_(text) text

// The same for a text with several meanings. Only tr() can show it.
#define N_IN(context, text) context "\004" text

// Marks a noun phrase, which is translated once for each grammatical case. See MessagePart.
#define NOUN(text) text

// A message without parts, in the player's language.
const char *tr(const char *text);

// The same, for a text that has several meanings: tr_in("game result", "Draw").
const char *tr_in(const char *context, const char *text);

// A message writes `{piece}` for the part "piece", or `{Piece}` to start it with a capital.
typedef struct {
    const char *name;
    const char *text; // Borrowed; NULL if the value is in `brief`.
    char brief[48];
    uint64_t marks; // Passed on to the sentence.
    // `text` is an untranslated NOUN(), in which `brief` fills `{square}`. A translation chooses
    // its case, as in `{piece:dative}`.
    bool is_noun;
    // White or Black, which may be a plural. A translation writes `{player|if a name|if a colour}`.
    bool is_color;
    bool is_name; // It keeps its own spelling at the start of a sentence.
} MessagePart;

static inline MessagePart part_text(const char *name, const char *text) {
    return (MessagePart){.name = name, .text = text};
}

// These two keep the marks.
static inline MessagePart part_phrase(const char *name, const Phrase *value) {
    return (MessagePart){.name = name, .text = value->text, .marks = value->marks};
}

static inline MessagePart part_error(const char *name, const Error *error) {
    return (MessagePart){.name = name, .text = error->message, .marks = error->marks};
}

MessagePart part_number(const char *name, int64_t number);

// For quoting a word that was typed or read. The part holds a copy, shortened to fit `brief`.
MessagePart part_quote(const char *name, StrView word);

// Both give a Phrase. In the second, `{count}` is a part without being listed. If the sentence
// would not fit, its longest parts are shortened with "…". A translation that names an unknown
// part gives way to the English.
#define say(...) SAY_WITH(__VA_ARGS__, (MessagePart){0})
#define say_plural(one, many, ...) SAY_PLURAL_WITH(one, many, __VA_ARGS__, (MessagePart){0})

// Like error_set(), for an error that a player can meet: `return error_say(error, "...", parts)`.
#define error_say(error, ...) (ERROR_SAY_WITH(error, __VA_ARGS__, (MessagePart){0}), false)

#define SAY_WITH(text, ...) message_fill(text, (const MessagePart[]){__VA_ARGS__})
#define SAY_PLURAL_WITH(one, many, count, ...)                                                     \
    message_fill_plural(one, many, count, (const MessagePart[]){__VA_ARGS__})
#define ERROR_SAY_WITH(error, text, ...)                                                           \
    message_fill_error(error, text, (const MessagePart[]){__VA_ARGS__})

// The texts are the English ones, and `parts` ends with one that has no name.
Phrase message_fill(const char *text, const MessagePart *parts);
Phrase message_fill_plural(const char *one, const char *many, int64_t count,
                           const MessagePart *parts);
void message_fill_error(Error *error, const char *text, const MessagePart *parts);

// One whole sentence after another.
Phrase message_join(Phrase first, Phrase second);

// Adds to a list such as "a, b and c". `list` starts empty.
void message_list_add(Phrase *list, Phrase item, bool is_last);

// Both keep the marks. The second is always false, and `error` may be NULL.
Phrase error_phrase(const Error *error);
bool error_from_phrase(Error *error, Phrase sentence);
