#include "rules/player_notation.h"

#include "base/memory.h"
#include "base/message.h"
#include "base/unicode.h"

#include <stdatomic.h>

static const char *const FIGURINES[PIECE_LETTERS] = {"♘", "♗", "♖", "♕", "♔"};

static _Atomic NotationStyle style_in_use;

void notation_use(NotationStyle style) {
    atomic_store(&style_in_use, style);
}

NotationStyle notation_in_use(void) {
    return atomic_load(&style_in_use);
}

static const char *local_letters(void) {
    // TRANSLATORS: Five capitals from A to Z, for the knight, bishop, rook, queen and king.
    const char *letters = tr_in("piece letters", "NBRQK");
    const bool is_usable = strlen(letters) == PIECE_LETTERS &&
                           strspn(letters, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == PIECE_LETTERS;
    return is_usable ? letters : ENGLISH_LETTERS;
}

static const char *letters_of(NotationStyle style) {
    return style == NOTATION_ENGLISH ? ENGLISH_LETTERS : local_letters();
}

char piece_letter_in(NotationStyle style, PieceType type) {
    // TRANSLATORS: One capital from A to Z, for a pawn on the terminal's plain board and in a
    // search by material.
    const char *pawn = tr_in("pawn's letter", "P");
    if (type != PAWN) {
        return letters_of(style)[type - KNIGHT];
    }
    return (char)(style != NOTATION_ENGLISH && strlen(pawn) == 1 ? pawn[0] : 'P');
}

char piece_letter_label(PieceType type) {
    return piece_letter_in(notation_in_use(), type);
}

// `index` counts from the knight.
static StrView sign_of(NotationStyle style, size_t index) {
    return style == NOTATION_FIGURINES ? str_view(FIGURINES[index])
                                       : (StrView){letters_of(style) + index, 1};
}

MoveText san_label_in(NotationStyle style, const char *san) {
    static const char LETTERS[] = ENGLISH_LETTERS;
    MoveText label = {""};
    size_t length = 0;
    for (const char *c = san; *c != '\0'; c++) {
        const char *letter = strchr(LETTERS, *c);
        const StrView sign =
            letter != NULL ? sign_of(style, (size_t)(letter - LETTERS)) : (StrView){c, 1};
        if (length + sign.length < sizeof label.text) {
            memcpy(label.text + length, sign.data, sign.length);
            length += sign.length;
        }
    }
    return label;
}

MoveText san_label(const Position *position, Move move) {
    return san_label_in(notation_in_use(), san_format(position, move).text);
}

Phrase line_label(const Position *position, const Line *line, int plies) {
    return notation_label(str_view(line_format(position, line, plies).text));
}

// Letters beyond ASCII count, but not quotation marks, dashes and the like.
static StrView take_word(StrView *rest) {
    enum { FIRST_ACCENTED = 0xC0, FIRST_PUNCTUATION = 0x2000 };
    StrView word = {rest->data, 0};
    for (StrView next = *rest; next.length > 0; *rest = next) {
        const uint32_t code = utf8_next(&next);
        const bool is_in_word = code < 0x80
                                    ? char_is_letter((char)code) || char_is_digit((char)code)
                                    : code >= FIRST_ACCENTED && code < FIRST_PUNCTUATION;
        if (!is_in_word) {
            break;
        }
        word.length = (size_t)(next.data - word.data);
    }
    return word;
}

// What follows a piece's letter: "f3", "xf3", "ad1".
static bool is_rest_of_move(StrView rest) {
    const size_t longest = strlen("a1xb2");
    if (rest.length < 2 || rest.length > longest ||
        !square_is_on_board(rest.data[rest.length - 2] - 'a', rest.data[rest.length - 1] - '1')) {
        return false;
    }
    return strspn(phrase("%.*s", STR_ARG(rest)).text, "abcdefgh12345678x") == rest.length;
}

// `lone` has a bit for each of the letters that also stands for its piece on its own.
static Phrase respell(StrView text, const char *letters, unsigned lone) {
    const char *start = text.data;
    Text out = {0};
    while (text.length > 0) {
        StrView word = take_word(&text);
        const char *letter = word.length > 0 ? strchr(letters, word.data[0]) : NULL;
        if (letter != NULL) {
            const size_t index = (size_t)(letter - letters);
            const bool is_promotion = word.data > start && word.data[-1] == '=';
            const bool is_lone = word.length == 1 && (is_promotion || (lone >> index & 1) != 0);
            if (is_lone || is_rest_of_move(str_skip(word, 1))) {
                text_append(&out, sign_of(notation_in_use(), index));
                word = str_skip(word, 1);
            }
        }
        text_append(&out, word);
        if (text.length > 0) {
            utf8_append(&out, utf8_next(&text));
        }
    }
    const Phrase respelled = phrase("%s", text_chars(&out));
    text_free(&out);
    return respelled;
}

Phrase notation_label(StrView text) {
    return respell(text, ENGLISH_LETTERS, 0);
}

static unsigned letters_explained_in(StrView english) {
    unsigned lone = 0;
    for (StrView rest = english; rest.length > 0;) {
        const StrView word = str_next_word(&rest);
        for (PieceType type = KNIGHT; type <= KING && word.length == 1; type++) {
            if (word.data[0] == ENGLISH_LETTERS[type - KNIGHT] &&
                str_contains_nocase(english, str_view(piece_type_name(type)))) {
                lone |= 1U << (type - KNIGHT);
            }
        }
    }
    return lone;
}

Phrase tr_with_moves(const char *text) {
    const char *translated = tr(text);
    return respell(str_view(translated), translated != text ? local_letters() : ENGLISH_LETTERS,
                   letters_explained_in(str_view(text)));
}

PieceType figurine_type(uint32_t code) {
    static const PieceType TYPES[] = {KING, QUEEN, ROOK, BISHOP, KNIGHT, PAWN};
    const uint32_t index = code - FIRST_WHITE_FIGURINE;
    return index < PIECE_COUNT ? TYPES[index % COUNT_OF(TYPES)] : TYPE_NONE;
}

Phrase figurines_to_letters(StrView text) {
    Text out = {0};
    text = str_prefix(text, SENTENCE_SIZE);
    while (text.length > 0) {
        const char *start = text.data;
        const PieceType type = figurine_type(utf8_next(&text));
        if (type == TYPE_NONE) {
            text_append(&out, (StrView){start, (size_t)(text.data - start)});
        } else if (type != PAWN) {
            text_add_char(&out, piece_letter_label(type));
        }
    }
    const Phrase lettered = phrase("%s", text_chars(&out));
    text_free(&out);
    return lettered;
}

TypedLetters typed_letters(void) {
    const bool is_english = notation_in_use() == NOTATION_ENGLISH;
    TypedLetters letters = {""};
    memcpy(letters.text, is_english ? ENGLISH_LETTERS : local_letters(), PIECE_LETTERS);
    memcpy(letters.text + PIECE_LETTERS, is_english ? local_letters() : ENGLISH_LETTERS,
           PIECE_LETTERS);
    return letters;
}

TypedLetters typed_letters_swapped(const char *letters) {
    TypedLetters swapped = {""};
    memcpy(swapped.text, letters + PIECE_LETTERS, PIECE_LETTERS);
    memcpy(swapped.text + PIECE_LETTERS, letters, PIECE_LETTERS);
    return swapped;
}

bool typed_move_parse(const Position *position, StrView text, Move *out, Error *error) {
    return move_parse(position, str_view(move_from_words(position, text).text),
                      &(Spelling){typed_letters().text, false}, out, error);
}

bool typed_move_is_plausible(StrView text) {
    return move_text_is_plausible(text) || move_text_is_plausible_in(typed_letters().text, text);
}

// Where one letter stands for a king and for a rook, only the rook can be meant.
PieceType promotion_from_key(char key) {
    const TypedLetters letters = typed_letters();
    for (int i = 0; letters.text[i] != '\0'; i++) {
        const PieceType type = (PieceType)(KNIGHT + i % PIECE_LETTERS);
        if (letters.text[i] == char_upper(key) && type != KING) {
            return type;
        }
    }
    return TYPE_NONE;
}
