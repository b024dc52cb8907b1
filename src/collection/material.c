#include "collection/filter.h"

#include "base/message.h"
#include "base/typed_words.h"
#include "base/unicode.h"
#include "rules/player_notation.h"

enum { MOST_MEN = 15 };

Material material_of(const Position *position) {
    Material material;
    for (Color color = WHITE; color <= BLACK; color++) {
        for (PieceType type = PAWN; type < KING; type++) {
            material.counts[color][type] =
                (uint8_t)bitboard_count(position_pieces(position, color, type));
        }
    }
    return material;
}

typedef struct {
    char letters[TYPE_NONE + 1]; // By PieceType.
    Material material;
    Color side;
    int men[2]; // Kings too, where they are written.
    int times;  // The digit before the next letter.
} Reading;

static bool take_piece(Reading *reading, char letter) {
    const char *found = strchr(reading->letters, char_upper(letter));
    if (found == NULL) {
        return false;
    }
    const PieceType type = (PieceType)(found - reading->letters);
    // A second king starts the other side, as in "KRKN".
    if (type == KING && reading->side == WHITE && reading->men[WHITE] > 0) {
        reading->side = BLACK;
    }
    const int times = int_max(reading->times, 1);
    if (type != KING) {
        reading->material.counts[reading->side][type] += (uint8_t)times;
    }
    reading->times = 0;
    reading->men[reading->side] += times;
    return reading->men[reading->side] <= MOST_MEN + 1;
}

static bool take_character(Reading *reading, StrView *rest) {
    const uint32_t code = utf8_next(rest);
    if (code == 'v' || code == 'V' || code == '-' || code == ':' || code == '/' ||
        unicode_is_dash(code)) {
        *rest = str_skip(*rest, rest->length > 0 && char_lower(rest->data[0]) == 's');
        const bool is_first = reading->side == WHITE && reading->times == 0;
        reading->side = BLACK;
        return is_first;
    }
    if (code >= '1' && code <= '9' && reading->times == 0) {
        reading->times = (int)(code - '0');
        return true;
    }
    return unicode_is_blank(code) || code == '+' || code == ',' || code == '.' ||
           (code > 0 && code < 0x80 && take_piece(reading, (char)code));
}

static bool read_material(StrView text, NotationStyle style, Material *out) {
    Reading reading = {0};
    for (PieceType type = PAWN; type <= KING; type++) {
        reading.letters[type] = piece_letter_in(style, type);
    }
    for (StrView word = str_next_word(&text); word.length > 0; word = str_next_word(&text)) {
        if (str_equals_nocase(typed_word_in_english(word), "versus")) {
            word = str_view("v");
        }
        while (word.length > 0) {
            if (!take_character(&reading, &word)) {
                return false;
            }
        }
    }
    if (reading.times != 0 || reading.men[WHITE] == 0 || reading.men[BLACK] == 0) {
        return false;
    }
    *out = reading.material;
    return true;
}

bool material_parse(StrView text, Material *out, Error *error) {
    const NotationStyle style = notation_in_use();
    const NotationStyle other = style == NOTATION_ENGLISH ? NOTATION_LOCAL : NOTATION_ENGLISH;
    return read_material(text, style, out) || read_material(text, other, out) ||
           error_say(error, "{text} does not name the pieces of two sides, as KRP v KR does.",
                     part_quote("text", text));
}

Phrase material_format(const Material *material) {
    Phrase text = {0};
    for (Color color = WHITE; color <= BLACK; color++) {
        phrase_add(&text, "%s%c", color == WHITE ? "" : " v ", piece_letter_label(KING));
        for (int type = QUEEN; type >= PAWN; type--) {
            for (int i = 0; i < material->counts[color][type]; i++) {
                phrase_add(&text, "%c", piece_letter_label((PieceType)type));
            }
        }
    }
    return text;
}
