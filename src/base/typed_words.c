#include "base/typed_words.h"

#include "base/memory.h"
#include "base/message.h"
#include "base/unicode.h"

// Goes into the template under the context "typed word".
#define TYPED(word) word

static const char *const WORDS[] = {
    // TRANSLATORS: For each "typed word", list all the forms that a player may type, the usual one
    // first, with spaces between them. No form may belong to two words. These are for moves.
    TYPED("pawn"), TYPED("knight"), TYPED("bishop"), TYPED("rook"), TYPED("queen"), TYPED("king"),
    TYPED("from"), TYPED("to"), TYPED("on"), TYPED("takes"), TYPED("castling"), TYPED("short"),
    TYPED("long"),
    // TRANSLATORS: These are for the terminal game's questions, such as "where are my knights".
    TYPED("where"), TYPED("what"), TYPED("attacks"), TYPED("moves"), TYPED("last"), TYPED("white"),
    TYPED("black"), TYPED("my"), TYPED("your"), TYPED("yes"), TYPED("no"),
    // TRANSLATORS: These are the terminal game's commands. Its help has room for nine letters.
    TYPED("board"), TYPED("time"), TYPED("quit"), TYPED("undo"), TYPED("redo"), TYPED("comment"),
    TYPED("save"), TYPED("flip"), TYPED("help"), TYPED("review"), TYPED("new"), TYPED("rematch"),
    TYPED("draw"), TYPED("resign"), TYPED("pause"), TYPED("switch"), TYPED("hint"),
    TYPED("threats"),
    // TRANSLATORS: This stands between the sides in a search by material, as "v" does.
    TYPED("versus"),
    // TRANSLATORS: The search for a command finds these by any form. The first is in the title.
    TYPED("fork"), TYPED("skewer")};

static const char *forms_of(const char *english) {
    return tr_in("typed word", english);
}

static StrView without_question_marks(StrView word) {
    word = str_skip(word, str_starts_with(word, "¿") ? strlen("¿") : 0);
    word.length -= str_ends_with_nocase(word, "?");
    return word;
}

StrView typed_word_in_english(StrView word) {
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        const char *forms = forms_of(WORDS[i]);
        for (StrView rest = str_view(forms != WORDS[i] ? forms : ""); rest.length > 0;) {
            if (utf8_names_match(str_next_word(&rest), without_question_marks(word))) {
                return str_view(WORDS[i]);
            }
        }
    }
    return word;
}

Phrase typed_words_in_english(StrView text) {
    Phrase english = {0};
    text = str_prefix(text, SENTENCE_SIZE);
    for (StrView word = str_next_word(&text); word.length > 0; word = str_next_word(&text)) {
        const StrView meaning = typed_word_in_english(word);
        phrase_add(&english, "%s%.*s", english.text[0] != '\0' ? " " : "", STR_ARG(meaning));
    }
    return english;
}

StrView typed_word_label(const char *english) {
    StrView forms = str_view(forms_of(english));
    return str_next_word(&forms);
}
