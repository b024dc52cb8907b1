#include "rules/describe.h"
#include "rules/movegen.h"
#include "rules/player_notation.h"

// A move's letters and digits, without the signs that add nothing: x : - = + # and the like.
typedef struct {
    char text[8];
    int length;
} Bare;

// One way to read them.
typedef struct {
    PieceType type; // TYPE_NONE when the origin square alone names the piece.
    Bitboard origins;
    Square to;
    PieceType promotion;
    bool wrong_case;
} Reading;

static bool strip(StrView text, Bare *out) {
    while (text.length > 0 && strchr("+#!? ", text.data[text.length - 1]) != NULL) {
        text.length--;
    }
    text.length -= str_ends_with_nocase(text, "e.p.") ? 4 : 0;
    out->length = 0;
    for (size_t i = 0; i < text.length; i++) {
        const char c = text.data[i];
        if (char_lower(c) != 'x' && (char_is_letter(c) || char_is_digit(c))) {
            if (out->length == (int)sizeof out->text) {
                return false;
            }
            out->text[out->length++] = c;
        } else if (i == 0 || c == '\0' || strchr("xX-:=/() +", c) == NULL) {
            return false;
        }
    }
    return out->length >= 2;
}

static bool is_castling(const Bare *bare) {
    for (int i = 0; i < bare->length; i++) {
        if (bare->text[i] != '0' && char_lower(bare->text[i]) != 'o') {
            return false;
        }
    }
    return bare->length <= 3;
}

static PieceType type_from_letter(const char *letters, char letter) {
    const char *found = strchr(letters, char_upper(letter));
    if (found != NULL) {
        return (PieceType)(KNIGHT + (found - letters) % PIECE_LETTERS);
    }
    return char_upper(letter) == 'P' ? PAWN : TYPE_NONE;
}

// With `named`, the first letter is taken as a piece; otherwise as a file.
static bool read_bare(const Bare *bare, const char *letters, bool named, Reading *out) {
    const char *first = bare->text;
    const char *end = first + bare->length;
    *out = (Reading){PAWN, ALL_SQUARES, SQUARE_NONE, TYPE_NONE,
                     named ? *first != char_upper(*first) : *first != char_lower(*first)};
    if (named && (out->type = type_from_letter(letters, *first++)) == TYPE_NONE) {
        return false;
    }
    if (!char_is_digit(end[-1])) {
        out->promotion = type_from_letter(letters, *--end);
        if (out->promotion < KNIGHT || out->promotion > QUEEN) {
            return false;
        }
    }
    if (end - first < 2 || (out->to = square_from_chars(end[-2], end[-1])) == SQUARE_NONE) {
        return false;
    }
    end -= 2;
    out->wrong_case |= *end != char_lower(*end);
    const bool has_file = first < end && square_from_chars(*first, '1') != SQUARE_NONE;
    if (has_file) {
        out->origins &= bitboard_file(char_lower(*first++) - 'a');
    } else if (out->type == PAWN && !named) {
        out->origins &= bitboard_file(square_file(out->to));
    }
    if (first < end && square_from_chars('a', *first) != SQUARE_NONE && (named || has_file)) {
        out->origins &= bitboard_rank(WHITE, *first++ - '1');
        if (!named) {
            out->type = TYPE_NONE;
        }
    }
    return first == end;
}

static Bitboard movers(const Position *position, const Reading *reading) {
    const Color us = position_side(position);
    return reading->origins &
           (reading->type == TYPE_NONE ? position->colors[us]
                                       : position_pieces(position, us, reading->type));
}

typedef struct {
    Move moves[2]; // The first and the last.
    int count;
    bool lacks_promotion;
} Matches;

static void match(const Position *position, const Reading *reading, Matches *out) {
    FOR_EACH_SQUARE (from, movers(position, reading)) {
        const Move move =
            move_between(position, from, reading->to,
                         reading->promotion != TYPE_NONE ? reading->promotion : QUEEN);
        // "Kg1" is never castling; "e1g1" and "Ke1g1" are.
        const bool fits = move != MOVE_NONE && (move_kind(move) != MOVE_CASTLE ||
                                                !bitboard_has_several(reading->origins));
        if (fits && move_promotion(move) == reading->promotion) {
            out->moves[int_min(out->count, 1)] = move;
            out->count++;
        }
        out->lacks_promotion |=
            fits && move_promotion(move) != TYPE_NONE && reading->promotion == TYPE_NONE;
    }
}

// For each piece type, and then for a move that names only its squares.
static const struct {
    const char *missing;
    const char *missing_there;
    const char *out_of_reach[2]; // By colour.
} LACKS[] = {
    {N_("{side} has no pawn."),
     N_("{side} has no pawn there."),
     {N_("No white pawn can reach {square}."), N_("No black pawn can reach {square}.")}},
    {N_("{side} has no knight."),
     N_("{side} has no knight there."),
     {N_("No white knight can reach {square}."), N_("No black knight can reach {square}.")}},
    {N_("{side} has no bishop."),
     N_("{side} has no bishop there."),
     {N_("No white bishop can reach {square}."), N_("No black bishop can reach {square}.")}},
    {N_("{side} has no rook."),
     N_("{side} has no rook there."),
     {N_("No white rook can reach {square}."), N_("No black rook can reach {square}.")}},
    {N_("{side} has no queen."),
     N_("{side} has no queen there."),
     {N_("No white queen can reach {square}."), N_("No black queen can reach {square}.")}},
    {N_("{side} has no king."),
     N_("{side} has no king there."),
     {N_("No white king can reach {square}."), N_("No black king can reach {square}.")}},
    {N_("{side} has no piece."),
     N_("{side} has no piece there."),
     {N_("No white piece can reach {square}."), N_("No black piece can reach {square}.")}},
};

static bool refuse(StrView text, Phrase reason, Error *error) {
    return error_say(error, "{move} is not legal. {reason}", part_quote("move", text),
                     part_phrase("reason", &reason));
}

static Phrase why_not(const Position *position, const Reading *reading) {
    const Color us = position_side(position);
    const Bitboard candidates = movers(position, reading);
    // "b6" names only where to go, so "no pawn there" would seem to speak of that square.
    const bool names_only_target =
        reading->type == PAWN && reading->origins == bitboard_file(square_file(reading->to));
    if (candidates == 0 && names_only_target) {
        return say(LACKS[PAWN].out_of_reach[us], part_square("square", reading->to));
    }
    if (candidates == 0) {
        return say(reading->origins == ALL_SQUARES ? LACKS[reading->type].missing
                                                   : LACKS[reading->type].missing_there,
                   part_color("side", us));
    }
    if (reading->promotion != TYPE_NONE) {
        Reading plain = *reading;
        Matches matches = {0};
        plain.promotion = TYPE_NONE;
        match(position, &plain, &matches);
        if (matches.count > 0) {
            return say("Only a pawn that reaches the last rank is promoted.");
        }
    }
    Square likeliest = bitboard_has_several(candidates) ? SQUARE_NONE : bitboard_first(candidates);
    FOR_EACH_SQUARE (from, candidates) {
        if (bitboard_has(attacks_of(position->board[from], from, 0), reading->to)) {
            likeliest = from;
        }
    }
    if (likeliest == SQUARE_NONE) {
        return say(LACKS[reading->type].out_of_reach[us], part_square("square", reading->to));
    }
    return describe_refusal(position, likeliest, reading->to);
}

static bool parse_castling(const Position *position, StrView text, bool is_short, Move *out,
                           Error *error) {
    const Square king = position_king(position, position_side(position));
    FOR_EACH_SQUARE (rook, position->castling_rooks) {
        if ((rook > king) == is_short &&
            move_is_legal(position, move_make(king, rook, MOVE_CASTLE))) {
            *out = move_make(king, rook, MOVE_CASTLE);
            return true;
        }
    }
    return error != NULL && refuse(text, describe_castling_refusal(position, is_short), error);
}

// Nearly every move in a file is like "e4", "exd5", "Nxf3" or "Nbd7", and can be read without
// weighing alternatives. Returns MOVE_NONE for the rest.
static Move parse_common(const Position *position, StrView text, const Spelling *spelling) {
    if (text.length < 2 || text.length > 4 || spelling->ignores_case) {
        return MOVE_NONE;
    }
    const char first = text.data[0];
    const int file = text.data[text.length - 2] - 'a';
    const int rank = text.data[text.length - 1] - '1';
    const bool names_file = text.length == 4 && text.data[1] != 'x';
    if (!square_is_on_board(file, rank) ||
        (names_file && (first > 'Z' || !square_is_on_board(text.data[1] - 'a', 0)))) {
        return MOVE_NONE;
    }
    const Color us = position_side(position);
    const Square to = square_at(file, rank);
    const Bitboard occupied = position_occupied(position);
    PieceType type = PAWN;
    for (PieceType named = KNIGHT; named <= KING; named++) {
        type += named * (first == spelling->letters[named - KNIGHT]);
    }
    Bitboard origins = 0;
    Bitboard targets = ~position->colors[us];
    if (text.length == 2) {
        const Bitboard behind = bitboard_forward(color_other(us), bitboard_of(to));
        origins = (behind | bitboard_forward(color_other(us), behind & ~occupied)) &
                  position_pieces(position, us, PAWN);
        targets = ~occupied & (origins == behind ? ~BACK_RANK_SQUARES : bitboard_rank(us, 3));
    } else if (type != PAWN) {
        // The empty board's attacks stay in the processor's cache, which the others do not.
        const Bitboard diagonal = attacks_bishop(to, 0);
        const Bitboard straight = attacks_rook(to, 0);
        const Bitboard reach[] = {0,        attacks_knight(to),  diagonal,
                                  straight, diagonal | straight, attacks_king(to)};
        FOR_EACH_SQUARE (from, reach[type] & position_pieces(position, us, type)) {
            origins |= (Bitboard)((bitboard_between(from, to) & occupied) == 0) << from;
        }
        origins &= names_file ? bitboard_file(text.data[1] - 'a') : ~(Bitboard)0;
    } else if (first >= 'a' && first <= 'h') {
        origins = attacks_pawn(color_other(us), to) & bitboard_file(first - 'a') &
                  position_pieces(position, us, PAWN);
        targets = position->colors[color_other(us)] & ~BACK_RANK_SQUARES;
    }
    if (origins == 0 || bitboard_has_several(origins)) {
        return MOVE_NONE;
    }
    const Move move = move_make(bitboard_first(origins), to, MOVE_NORMAL);
    // On `targets` only the king's safety could forbid the move.
    const bool is_plainly_legal =
        bitboard_has(targets, to) &&
        (position->checkers |
         (origins & (position->pinned | position_pieces(position, us, KING)))) == 0;
    return is_plainly_legal || move_is_legal(position, move) ? move : MOVE_NONE;
}

// There is at least one match, or one that lacks only its promotion.
static bool only_match(const Position *position, StrView text, const Matches *matches, Move *out,
                       Error *error) {
    if (matches->count > 1) {
        return error_say(error, "{move} could be {first} or {second}.", part_quote("move", text),
                         part_text("first", san_label(position, matches->moves[0]).text),
                         part_text("second", san_label(position, matches->moves[1]).text));
    }
    if (matches->count == 0) {
        return error_say(error, "{move} does not say what the pawn becomes: add Q, R, B or N.",
                         part_quote("move", text));
    }
    *out = matches->moves[0];
    return true;
}

// "ed" or "cdQ": a pawn's capture, named by its two files.
static bool is_short_capture(const Bare *bare) {
    const Square from = square_from_chars(bare->text[0], '1');
    const Square to = square_from_chars(bare->text[1], '1');
    return from != SQUARE_NONE && to != SQUARE_NONE && abs(from - to) == 1 &&
           (bare->length == 2 || (bare->length == 3 && char_is_letter(bare->text[2])));
}

static bool parse_short_capture(const Position *position, StrView text, const Bare *bare,
                                const char *letters, Move *out, Error *error) {
    Reading reading = {.type = PAWN,
                       .origins = bitboard_file(char_lower(bare->text[0]) - 'a'),
                       .promotion = bare->length == 3 ? type_from_letter(letters, bare->text[2])
                                                      : TYPE_NONE};
    Matches matches = {0};
    FOR_EACH_SQUARE (to, bitboard_file(char_lower(bare->text[1]) - 'a')) {
        reading.to = to;
        if (bare->length == 2 || (reading.promotion >= KNIGHT && reading.promotion <= QUEEN)) {
            match(position, &reading, &matches);
        }
    }
    if (matches.count == 0 && !matches.lacks_promotion) {
        return refuse(text, say("No pawn can make that capture."), error);
    }
    return only_match(position, text, &matches, out, error);
}

// Whoever types "cc3" in Spanish means the knight, and not the pawn's move "c3".
static bool repeats_local_letter(const Bare *bare, const char *letters) {
    return strlen(letters) > PIECE_LETTERS && bare->length == 3 &&
           char_lower(bare->text[0]) == bare->text[1] &&
           type_from_letter(letters, bare->text[0]) != TYPE_NONE &&
           type_from_letter(ENGLISH_LETTERS, bare->text[0]) == TYPE_NONE;
}

static bool parse_any(const Position *position, StrView text, Spelling *spelling, Move *out,
                      Error *error) {
    Bare bare;
    Reading readings[2];
    int count = 0;
    text = str_trim(text);
    if (strip(text, &bare)) {
        if (is_castling(&bare)) {
            return parse_castling(position, text, bare.length == 2, out, error);
        }
        if (is_short_capture(&bare)) {
            return parse_short_capture(position, text, &bare, spelling->letters, out, error);
        }
        const bool only_named = repeats_local_letter(&bare, spelling->letters);
        const bool upper = only_named || bare.text[0] != char_lower(bare.text[0]);
        count += read_bare(&bare, spelling->letters, upper, &readings[count]);
        count += !only_named && read_bare(&bare, spelling->letters, !upper, &readings[count]);
    }
    if (count == 0) {
        return error_say(error, "{move} is not a move", part_quote("move", text));
    }
    Matches matches = {0};
    bool wrong_case = false;
    for (int i = 0; i < count && (matches.count == 0 || spelling->ignores_case || wrong_case);
         i++) {
        match(position, &readings[i], &matches);
        wrong_case = matches.count > 0 && readings[i].wrong_case;
    }
    if (matches.count > 0 || matches.lacks_promotion) {
        spelling->ignores_case |= matches.count == 1 && wrong_case;
        return only_match(position, text, &matches, out, error);
    }
    return error != NULL && refuse(text, why_not(position, &readings[0]), error);
}

// In Spanish, R is the king. The move is refused all the same: guessing would teach a habit that
// plays the wrong piece as soon as both can reach the square.
static void blame_other_alphabet(const Position *position, StrView text, const char *letters,
                                 Error *error) {
    const TypedLetters swapped = typed_letters_swapped(letters);
    Move meant = MOVE_NONE;
    if (!parse_any(position, text, &(Spelling){swapped.text, false}, &meant, NULL)) {
        return;
    }
    const PieceType type = move_promotion(meant) != TYPE_NONE
                               ? move_promotion(meant)
                               : position_type_at(position, move_from(meant));
    if (type == PAWN || type_from_letter(letters, swapped.text[type - KNIGHT]) == type) {
        return;
    }
    const char *letter = &swapped.text[type - KNIGHT];
    const Phrase right = figurines_to_letters(str_view(san_label(position, meant).text));
    error_from_phrase(
        error, say("In {move}, {letter} stands for {piece}. Did you mean {other}?",
                   part_quote("move", str_trim(text)), part_quote("letter", (StrView){letter, 1}),
                   part_piece_type("piece", NAMING_THE, type_from_letter(letters, *letter)),
                   part_phrase("other", &right)));
}

bool move_parse(const Position *position, StrView text, Spelling *spelling, Move *out,
                Error *error) {
    const Move common = parse_common(position, text, spelling);
    if (common != MOVE_NONE) {
        *out = common;
    }
    if (common != MOVE_NONE || parse_any(position, text, spelling, out, error)) {
        return true;
    }
    if (error != NULL && strlen(spelling->letters) > PIECE_LETTERS) {
        blame_other_alphabet(position, text, spelling->letters, error);
    }
    return false;
}

bool move_text_is_plausible_in(const char *letters, StrView text) {
    Bare bare;
    Reading reading;
    return strip(text, &bare) && (read_bare(&bare, letters, true, &reading) ||
                                  read_bare(&bare, letters, false, &reading));
}

bool move_text_is_plausible(StrView text) {
    Bare bare;
    Reading reading;
    if (!strip(text, &bare)) {
        return false;
    }
    for (int i = 0; i < bare.length; i++) {
        if (strchr("SLTslt", bare.text[i]) != NULL) {
            bare.text[i] = 'N';
        }
    }
    return is_castling(&bare) || read_bare(&bare, ENGLISH_LETTERS, true, &reading) ||
           read_bare(&bare, ENGLISH_LETTERS, false, &reading);
}

bool move_text_is_short_capture(StrView text) {
    Bare bare;
    return strip(text, &bare) && is_short_capture(&bare);
}
