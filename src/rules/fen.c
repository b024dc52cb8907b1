#include "rules/fen.h"

#include "base/message.h"
#include "fen_text.h"

#include <stdio.h>

enum { COUNTER_MAX = 1000000 };

static bool parse_rank(StrView text, int rank, Setup *setup, Error *error) {
    int file = 0;
    for (size_t i = 0; i < text.length && file <= 8; i++) {
        const char c = text.data[i];
        if (c >= '1' && c <= '8') {
            file += c - '0';
        } else if (piece_from_letter(c) == PIECE_NONE) {
            const char shown[] = {(char)(c > ' ' && c <= '~' ? c : '?'), '\0'};
            return error_say(error,
                             "Rank {rank} of the FEN has \"{letter}\", which is neither a piece "
                             "nor a number from 1 to 8.",
                             part_number("rank", rank + 1), part_text("letter", shown));
        } else if (file++ < 8) {
            setup->board[square_at(file - 1, rank)] = (uint8_t)piece_from_letter(c);
        }
    }
    return file == 8 ||
           error_say(error,
                     file < 8 ? N_("Rank {rank} of the FEN has fewer than eight squares.")
                              : N_("Rank {rank} of the FEN has more than eight squares."),
                     part_number("rank", rank + 1));
}

static bool parse_board(StrView text, Setup *setup, Error *error) {
    int ranks = 1;
    for (size_t i = 0; i < text.length; i++) {
        ranks += text.data[i] == '/';
    }
    if (ranks != 8) {
        return error_say(error,
                         "A FEN starts with eight ranks separated by \"/\"; this has {number}.",
                         part_number("number", text.length > 0 ? ranks : 0));
    }
    for (int rank = 7; rank >= 0; rank--) {
        if (!parse_rank(str_next_field(&text, '/'), rank, setup, error)) {
            return false;
        }
    }
    return true;
}

// What K (`east`) or Q means in X-FEN. Empty if there is no such rook.
static Bitboard outermost_rook(const Setup *setup, Color color, bool east) {
    const Bitboard king = setup_pieces(setup, piece_make(color, KING)) & bitboard_rank(color, 0);
    const Bitboard rooks = setup_pieces(setup, piece_make(color, ROOK)) & bitboard_rank(color, 0) &
                           (east ? ~(king - 1) : king - 1);
    if (king == 0 || rooks == 0) {
        return 0;
    }
    return bitboard_of(east ? bitboard_last(rooks) : bitboard_first(rooks));
}

static bool rights_imply_chess960(const Setup *setup) {
    const Bitboard king = setup_pieces(setup, piece_make(WHITE, KING));
    const Bitboard all =
        setup->castling_rooks | king | setup_pieces(setup, piece_make(BLACK, KING));
    const bool mirrored = setup->castling_rooks != 0 && all == __builtin_bswap64(all) &&
                          __builtin_bswap64(king) == setup_pieces(setup, piece_make(BLACK, KING));
    return mirrored && (king != bitboard_of(square_from_chars('e', '1')) ||
                        (setup->castling_rooks & ~(FILE_A_SQUARES | FILE_H_SQUARES)) != 0);
}

static bool parse_castling(StrView text, Setup *setup, Error *error) {
    for (size_t i = 0; i < text.length && !str_equals(text, "-"); i++) {
        const char letter = char_lower(text.data[i]);
        const Color color = letter == text.data[i] ? BLACK : WHITE;
        if (letter == 'k' || letter == 'q') {
            setup->castling_rooks |= outermost_rook(setup, color, letter == 'k');
        } else if (letter >= 'a' && letter <= 'h') {
            setup->castling_rooks |= bitboard_file(letter - 'a') & bitboard_rank(color, 0);
            setup->chess960 = true;
        } else {
            return error_say(error,
                             "The FEN's castling rights must be \"-\" or letters such as KQkq.");
        }
    }
    setup->chess960 |= rights_imply_chess960(setup);
    return true;
}

static bool parse_en_passant(StrView text, Setup *setup, Error *error) {
    if (text.length == 0 || str_equals(text, "-")) {
        return true;
    }
    setup->en_passant =
        text.length == 2 ? square_from_chars(text.data[0], text.data[1]) : SQUARE_NONE;
    return square_rank(setup->en_passant) == 2 || square_rank(setup->en_passant) == 5 ||
           error_say(error, "The FEN's en passant field must be \"-\" or a square on rank 3 or 6.");
}

static bool parse_counter(StrView text, int *out, Error *error) {
    return text.length == 0 || str_to_int(text, 0, COUNTER_MAX, out) ||
           error_say(error, "The FEN's move counters must be numbers from 0 to {limit}.",
                     part_number("limit", COUNTER_MAX));
}

// Of an EPD line's operations, only those that hold the counters matter here.
static bool parse_operations(StrView text, Setup *setup, Error *error) {
    while (text.length > 0) {
        StrView operand = str_next_field(&text, ';');
        const StrView name = str_next_word(&operand);
        if ((str_equals_nocase(name, "hmvc") &&
             !parse_counter(str_trim(operand), &setup->halfmove_clock, error)) ||
            (str_equals_nocase(name, "fmvn") &&
             !parse_counter(str_trim(operand), &setup->fullmove, error))) {
            return false;
        }
    }
    return true;
}

static bool starts_with_operation(StrView text) {
    const StrView word = str_next_word(&text);
    return word.length >= 2 && char_is_letter(word.data[0]);
}

static bool parse_fields(StrView line, Setup *setup, Error *error) {
    StrView operations = line;
    StrView text = str_next_field(&operations, ';');
    if (!parse_board(str_next_word(&text), setup, error)) {
        return false;
    }
    const StrView side = str_next_word(&text);
    if (!str_equals_nocase(side, "w") && !str_equals_nocase(side, "b")) {
        return error_say(error, "After its board, a FEN names the side to move: w or b.");
    }
    setup->side = str_equals_nocase(side, "w") ? WHITE : BLACK;
    if (!parse_castling(str_next_word(&text), setup, error) ||
        !parse_en_passant(str_next_word(&text), setup, error)) {
        return false;
    }
    if (!starts_with_operation(text) &&
        (!parse_counter(str_next_word(&text), &setup->halfmove_clock, error) ||
         !parse_counter(str_next_word(&text), &setup->fullmove, error))) {
        return false;
    }
    if (str_trim(text).length > 0 && !starts_with_operation(text)) {
        return error_say(error, "A FEN has six fields; this has more.");
    }
    return parse_operations(text, setup, error) && parse_operations(operations, setup, error);
}

bool fen_parse_setup(StrView text, bool chess960, Setup *out, Error *error) {
    Text tidy = {0};
    fen_text_tidy(text, &tidy);
    *out = setup_empty();
    out->chess960 = chess960;
    const bool parsed = parse_fields(text_view(&tidy), out, error);
    text_free(&tidy);
    return parsed;
}

bool fen_parse(StrView text, bool chess960, Position *out, Error *error) {
    Setup setup;
    return fen_parse_setup(text, chess960, &setup, error) &&
           position_from_setup(&setup, out, error);
}

bool fen_is_likely(StrView text) {
    Text tidy = {0};
    fen_text_tidy(str_prefix(text, 2000), &tidy);
    const StrView first = str_next_word(&(StrView){text_chars(&tidy), tidy.length});
    int slashes = 0;
    for (size_t i = 0; i < first.length; i++) {
        slashes += first.data[i] == '/';
    }
    const bool is_likely = slashes >= 3 &&
                           (char_is_letter(first.data[0]) || char_is_digit(first.data[0])) &&
                           memchr(first.data, ':', first.length) == NULL;
    text_free(&tidy);
    return is_likely;
}

static char *write_board(const Position *position, char *out) {
    for (int rank = 7; rank >= 0; rank--) {
        for (int file = 0; file < 8; file++) {
            const Piece piece = position->board[square_at(file, rank)];
            if (piece != PIECE_NONE) {
                *out++ = piece_letter(piece);
            } else if (file > 0 && char_is_digit(out[-1])) {
                out[-1]++;
            } else {
                *out++ = '1';
            }
        }
        *out++ = rank > 0 ? '/' : ' ';
    }
    return out;
}

static char *write_rights(const Position *position, Color color, bool file_letters, char *out) {
    const Setup setup = setup_from_position(position);
    for (int file = 7; file >= 0; file--) {
        const Square rook = square_relative(color, file);
        if (!bitboard_has(position->castling_rooks, rook)) {
            continue;
        }
        const bool east = rook > position_king(position, color);
        const bool by_file =
            file_letters || outermost_rook(&setup, color, east) != bitboard_of(rook);
        const char wing = east ? 'k' : 'q';
        const char letter = (char)(by_file ? 'a' + file : wing);
        *out++ = (char)(color == WHITE ? char_upper(letter) : letter);
    }
    return out;
}

static Fen format(const Position *position, bool file_letters) {
    Fen fen;
    char *out = write_board(position, fen.text);
    *out++ = position->side == WHITE ? 'w' : 'b';
    *out++ = ' ';
    out = write_rights(position, BLACK, file_letters,
                       write_rights(position, WHITE, file_letters, out));
    snprintf(out, (size_t)(fen.text + sizeof fen.text - out), "%s %s %d %d",
             position->castling_rooks == 0 ? "-" : "", square_name(position->en_passant),
             position->halfmove_clock, position->fullmove);
    return fen;
}

Fen fen_format(const Position *position) {
    return format(position, false);
}

Fen fen_format_shredder(const Position *position) {
    return format(position, position->chess960);
}
