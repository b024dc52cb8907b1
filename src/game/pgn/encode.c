#include "encode.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/unicode.h"
#include "game/comment.h"

// How many of the original's words are compared with each word, so that the work has a bound.
enum { MOST_COMPARED = 2000 };

// A word of the original that is not ASCII, and so might not come back the same through the codec.
typedef struct {
    StrView bytes;
    Text text;
} Word;

typedef struct {
    ARRAY(Word) words;
    int next; // The one after the last that was found.
} Vocabulary;

void encode_original(const PgnStyle *style, StrView bytes, Text *out) {
    if (style->reread != NULL) {
        codec_read_value(style->reread, bytes, out);
    } else {
        text_append(out, bytes);
    }
}

// A word also ends where a command such as [%clk 0:01:00] begins or ends, as editing puts spaces
// there.
static size_t word_length(StrView text, bool *is_in_command) {
    size_t length = 0;
    *is_in_command |= str_starts_with(text, "[%");
    while (length < text.length && !char_is_space(text.data[length]) &&
           (length == 0 || !str_starts_with(str_skip(text, length), "[%"))) {
        if (text.data[length++] == ']' && *is_in_command) {
            *is_in_command = false;
            break;
        }
    }
    return length;
}

static void learn_words(Vocabulary *vocabulary, StrView rest, Codec *older) {
    bool is_in_command = false;
    Text decoded = {0};
    for (rest = str_trim(rest); rest.length > 0; rest = str_trim(rest)) {
        Word word = {.bytes = {rest.data, word_length(rest, &is_in_command)}};
        rest = str_skip(rest, word.bytes.length);
        if (str_is_ascii(word.bytes)) {
            continue;
        }
        text_truncate(&decoded, 0);
        if (older != NULL) {
            codec_decode(older, word.bytes, &decoded);
        } else {
            text_append(&decoded, word.bytes);
        }
        comment_append(&word.text, text_view(&decoded));
        Word *last = vocabulary->words.count > 0
                         ? &vocabulary->words.items[vocabulary->words.count - 1]
                         : NULL;
        if (word.text.length > 0) {
            ARRAY_PUSH(vocabulary->words, word);
        } else if (last != NULL && last->bytes.data + last->bytes.length + 1 == word.bytes.data) {
            // Bytes that read as a mere space go with the word before them.
            last->bytes.length += 1 + word.bytes.length;
        }
    }
    text_free(&decoded);
}

// Bytes of the older encoding that happen to be valid UTF-8 would be read as that.
static bool reads_back(Codec *older, StrView bytes) {
    if (str_is_ascii(bytes) || !utf8_is_valid(bytes)) {
        return true;
    }
    Text text = {0};
    codec_decode(older, bytes, &text);
    const bool is_same = str_equals(bytes, text_chars(&text));
    text_free(&text);
    return is_same;
}

static bool starts_with_word(StrView text, const Word *word) {
    const StrView after = str_skip(text, word->text.length);
    return str_starts_with(text, text_chars(&word->text)) &&
           (after.length == 0 || char_is_space(after.data[0]) || after.data[0] == '[');
}

static const Word *find_word(Vocabulary *vocabulary, StrView text) {
    const int count = vocabulary->words.count;
    for (int i = 0; i < int_min(count, MOST_COMPARED); i++) {
        const int index = (vocabulary->next + i) % count;
        if (starts_with_word(text, &vocabulary->words.items[index])) {
            vocabulary->next = index + 1;
            return &vocabulary->words.items[index];
        }
    }
    return NULL;
}

bool encode_edited(const PgnStyle *style, StrView text, const Original *original, Text *out) {
    if (original == NULL && !style->writes_older) {
        text_append(out, text);
        return true;
    }
    const StrView content = original != NULL ? text_view(&original->content) : str_view("");
    const bool was_older = !utf8_is_valid(content);
    // One value has one encoding, so a value that has shown its own keeps it.
    const bool is_older =
        style->reread == NULL && (str_is_ascii(content) ? style->writes_older : was_older);
    Vocabulary vocabulary = {0};
    learn_words(&vocabulary, content, was_older ? style->older : NULL);
    const size_t start = out->length;
    bool fits = true;
    bool is_in_command = false;
    while (text.length > 0) {
        const Word *word = char_is_space(text.data[0]) ? NULL : find_word(&vocabulary, text);
        const size_t length = word != NULL
                                  ? word->text.length
                                  : (size_t)int_max((int)word_length(text, &is_in_command), 1);
        if (word != NULL && was_older && style->reread != NULL) {
            codec_decode(style->reread, word->bytes, out);
        } else if (word != NULL) {
            text_append(out, word->bytes);
        } else if (is_older) {
            fits &= codec_encode(style->older, (StrView){text.data, length}, out);
        } else {
            text_append(out, (StrView){text.data, length});
        }
        text = str_skip(text, length);
    }
    for (int i = 0; i < vocabulary.words.count; i++) {
        text_free(&vocabulary.words.items[i].text);
    }
    ARRAY_FREE(vocabulary.words);
    return fits && (!is_older || reads_back(style->older, str_skip(text_view(out), start)));
}
