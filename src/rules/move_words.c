#include "rules/notation.h"

#include "base/memory.h"
#include "base/typed_words.h"
#include "rules/movegen.h"
#include "rules/player_notation.h"

PieceType piece_type_from_word(StrView word) {
    PieceType type = PAWN;
    while (type < TYPE_NONE && !str_equals_nocase(word, piece_type_name(type))) {
        type++;
    }
    return type;
}

static bool mentions(StrView text, const char *word) {
    return str_contains_nocase(text, str_view(word));
}

static bool is_castling_word(StrView word) {
    static const char *const WORDS[] = {
        "castle",  "castles",   "castling",  "short",     "long",  "side",
        "rook",    "i",         "on",        "to",        "the",   "with",
        "king",    "kings",     "king's",    "kingside",  "queen", "queens",
        "queen's", "queenside", "king-side", "queen-side"};
    while (word.length > 0 && strchr(".,!?+#", word.data[word.length - 1]) != NULL) {
        word.length--;
    }
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (str_equals_nocase(word, WORDS[i])) {
            return true;
        }
    }
    return false;
}

// Many beginners call the rook a castle, so any other word, such as a square, rules castling out.
static bool asks_to_castle(StrView text) {
    StrView rest = text;
    for (StrView word = str_next_word(&rest); word.length > 0; word = str_next_word(&rest)) {
        if (!is_castling_word(word)) {
            return false;
        }
    }
    return mentions(text, "castl");
}

// "castle to g1" could mean the rook or castling, if the king can castle onto that square.
static bool could_mean_castling(const Position *position, StrView text) {
    const Square king = position_king(position, position_side(position));
    FOR_EACH_SQUARE (rook, position->castling_rooks & position->colors[position->side]) {
        const Move castling = move_make(king, rook, MOVE_CASTLE);
        if (mentions(text, square_name(move_landing(castling))) &&
            move_is_legal(position, castling)) {
            return true;
        }
    }
    return false;
}

static Phrase castling_from_words(const Position *position, StrView text) {
    const bool is_short = mentions(text, "short") || mentions(text, "king");
    const bool is_long = mentions(text, "long") || mentions(text, "queen");
    Spelling spelling = {ENGLISH_LETTERS, false};
    Move move = MOVE_NONE;
    const bool can_only_go_long = !move_parse(position, str_view("O-O"), &spelling, &move, NULL) &&
                                  move_parse(position, str_view("O-O-O"), &spelling, &move, NULL);
    return phrase("%s", is_long || (!is_short && can_only_go_long) ? "O-O-O" : "O-O");
}

Phrase move_from_words(const Position *position, StrView typed) {
    const Phrase english = typed_words_in_english(typed);
    const StrView text = str_view(english.text);
    if (asks_to_castle(text)) {
        return castling_from_words(position, text);
    }
    if (mentions(text, "castle") && could_mean_castling(position, text)) {
        return figurines_to_letters(typed);
    }
    Phrase out = {0};
    bool has_square = false;
    bool names_piece = false;
    StrView rest = text;
    for (StrView word = str_next_word(&rest); word.length > 0; word = str_next_word(&rest)) {
        const PieceType type =
            str_equals_nocase(word, "castle") ? ROOK : piece_type_from_word(word);
        const bool is_filler = str_equals_nocase(word, "to") || str_equals_nocase(word, "from") ||
                               str_equals_nocase(word, "on") || str_equals_nocase(word, "takes");
        if (type != TYPE_NONE) {
            // A German pawn's letter is the English bishop's.
            phrase_add(&out, "%s%c", has_square ? "=" : "",
                       type == PAWN ? 'P' : piece_letter_label(type));
            names_piece = true;
        } else if (!is_filler) {
            phrase_add(&out, "%.*s", STR_ARG(word));
            has_square = true;
        }
    }
    return names_piece || mentions(text, " to ") || mentions(text, " takes ")
               ? out
               : figurines_to_letters(typed);
}
