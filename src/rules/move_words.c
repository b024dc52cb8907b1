#include "rules/notation.h"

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

static Phrase castling_from_words(const Position *position, StrView text) {
    const bool is_short = mentions(text, "short") || mentions(text, "king");
    const bool is_long = mentions(text, "long") || mentions(text, "queen");
    Spelling spelling = {ENGLISH_LETTERS, false};
    Move move = MOVE_NONE;
    const bool can_only_go_long = !move_parse(position, str_view("O-O"), &spelling, &move, NULL) &&
                                  move_parse(position, str_view("O-O-O"), &spelling, &move, NULL);
    return phrase("%s", is_long || (!is_short && can_only_go_long) ? "O-O-O" : "O-O");
}

Phrase move_from_words(const Position *position, StrView text) {
    if (mentions(text, "castle")) {
        return castling_from_words(position, text);
    }
    Phrase out = {0};
    bool has_square = false;
    bool names_piece = false;
    StrView rest = text;
    for (StrView word = str_next_word(&rest); word.length > 0; word = str_next_word(&rest)) {
        const PieceType type = piece_type_from_word(word);
        const bool is_filler = str_equals_nocase(word, "to") || str_equals_nocase(word, "from") ||
                               str_equals_nocase(word, "on") || str_equals_nocase(word, "takes");
        if (type != TYPE_NONE) {
            phrase_add(&out, "%s%c", has_square ? "=" : "", piece_letter(piece_make(WHITE, type)));
            names_piece = true;
        } else if (!is_filler) {
            phrase_add(&out, "%.*s", STR_ARG(word));
            has_square = true;
        }
    }
    return names_piece || mentions(text, " to ") || mentions(text, " takes ")
               ? out
               : phrase("%.*s", STR_ARG(text));
}
