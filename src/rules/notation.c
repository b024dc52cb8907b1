#include "rules/notation.h"

#include "rules/movegen.h"
#include "rules/outcome.h"

static char *write_square(char *out, Square square) {
    memcpy(out, square_name(square), 2);
    return out + 2;
}

static char *write_origin(const Position *position, Move move, char *out) {
    const Square from = move_from(move);
    const Piece piece = position->board[from];
    Bitboard rivals = 0;
    FOR_EACH_SQUARE (other, position->pieces[piece] ^ bitboard_of(from)) {
        rivals |= move_is_legal(position, move_make(other, move_to(move), MOVE_NORMAL))
                      ? bitboard_of(other)
                      : 0;
    }
    const bool shares_file = (rivals & bitboard_file(square_file(from))) != 0;
    const bool shares_rank = (rivals & bitboard_rank(WHITE, square_rank(from))) != 0;
    *out++ = char_upper(piece_letter(piece));
    if (rivals != 0 && (!shares_file || shares_rank)) {
        *out++ = square_name(from)[0];
    }
    if (shares_file) {
        *out++ = square_name(from)[1];
    }
    return out;
}

MoveText san_format(const Position *position, Move move) {
    if (move == MOVE_NULL || move == MOVE_NONE) {
        return (MoveText){"--"};
    }
    MoveText san = {""};
    char *out = san.text;
    if (move_kind(move) == MOVE_CASTLE) {
        san = move_to(move) > move_from(move) ? (MoveText){"O-O"} : (MoveText){"O-O-O"};
        out += strlen(out);
    } else {
        const bool captures = position_captured(position, move) != TYPE_NONE;
        if (position_type_at(position, move_from(move)) != PAWN) {
            out = write_origin(position, move, out);
        } else if (captures) {
            *out++ = square_name(move_from(move))[0];
        }
        if (captures) {
            *out++ = 'x';
        }
        out = write_square(out, move_to(move));
        if (move_promotion(move) != TYPE_NONE) {
            *out++ = '=';
            *out++ = piece_letter(piece_make(WHITE, move_promotion(move)));
        }
    }
    const Position after = position_after(position, move);
    if (after.checkers != 0) {
        *out = outcome_is_checkmate(&after) ? '#' : '+';
    }
    return san;
}

MoveText uci_format(const Position *position, Move move) {
    if (move == MOVE_NULL || move == MOVE_NONE) {
        return (MoveText){"0000"};
    }
    MoveText uci = {""};
    char *out = write_square(write_square(uci.text, move_from(move)),
                             position->chess960 ? move_to(move) : move_landing(move));
    if (move_promotion(move) != TYPE_NONE) {
        *out = piece_letter(piece_make(BLACK, move_promotion(move)));
    }
    return uci;
}

Move uci_parse(const Position *position, StrView text) {
    if (text.length != 4 && text.length != 5) {
        return MOVE_NONE;
    }
    const Square from = square_from_chars(text.data[0], text.data[1]);
    const Square to = square_from_chars(text.data[2], text.data[3]);
    const PieceType promotion =
        text.length == 5 ? piece_type(piece_from_letter(text.data[4])) : TYPE_NONE;
    const Move move = from != SQUARE_NONE && to != SQUARE_NONE
                          ? move_between(position, from, to, promotion)
                          : MOVE_NONE;
    return (move_promotion(move) != TYPE_NONE) == (text.length == 5) ? move : MOVE_NONE;
}

Phrase move_number_format(const Position *position) {
    return phrase("%d%s", position->fullmove, position->side == WHITE ? "." : "...");
}

Phrase line_format(const Position *position, const Line *line, int plies) {
    Phrase out = {0};
    Position current = *position;
    for (int i = 0; i < line->length && i < plies; i++) {
        if (i == 0 || current.side == WHITE) {
            phrase_add(&out, "%s%s", i > 0 ? " " : "", move_number_format(&current).text);
        }
        phrase_add(&out, " %s", san_format(&current, line->moves[i]).text);
        current = position_after(&current, line->moves[i]);
    }
    return out;
}
