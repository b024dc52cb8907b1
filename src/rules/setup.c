#include "rules/setup.h"

#include "position_build.h"
#include "rules/describe.h"

#include <string.h>

Setup setup_empty(void) {
    Setup setup = {.en_passant = SQUARE_NONE, .fullmove = 1};
    memset(setup.board, PIECE_NONE, sizeof setup.board);
    return setup;
}

Setup setup_from_position(const Position *position) {
    Setup setup = {.side = position_side(position),
                   .castling_rooks = position->castling_rooks,
                   .en_passant = position->en_passant,
                   .halfmove_clock = position->halfmove_clock,
                   .fullmove = position->fullmove,
                   .chess960 = position->chess960};
    memcpy(setup.board, position->board, sizeof setup.board);
    return setup;
}

Bitboard setup_pieces(const Setup *setup, Piece piece) {
    Bitboard squares = 0;
    for (Square square = 0; square < 64; square++) {
        squares |= setup->board[square] == piece ? bitboard_of(square) : 0;
    }
    return squares;
}

static bool check_army(const Position *position, Color color, Error *error) {
    const MessagePart side = part_color("side", color);
    const Bitboard kings = position_pieces(position, color, KING);
    const Bitboard pawns = position_pieces(position, color, PAWN);
    if (kings == 0) {
        return error_say(error, "{side} has no king.", side);
    }
    if (bitboard_has_several(kings)) {
        return error_say(error, "{side} has more than one king.", side);
    }
    if (pawns & BACK_RANK_SQUARES) {
        return error_say(error,
                         "A pawn cannot stand on {square}, or anywhere on the first or last rank.",
                         part_square("square", bitboard_first(pawns & BACK_RANK_SQUARES)));
    }
    if (bitboard_count(pawns) > 8) {
        return error_say(error, "{side} has more than eight pawns.", side);
    }
    if (bitboard_count(position->colors[color]) > 16) {
        return error_say(error, "{side} has more than sixteen pieces.", side);
    }
    return true;
}

static bool check_kings(const Position *position, Error *error) {
    const Color us = position_side(position);
    const Color them = color_other(us);
    const Bitboard occupied = position_occupied(position);
    if (square_distance(position_king(position, us), position_king(position, them)) == 1) {
        return error_say(error, "The kings cannot stand next to each other.");
    }
    if (position_attackers(position, us, position_king(position, them), occupied) != 0) {
        return error_say(error, us == WHITE ? N_("Black is in check, but it is White's move.")
                                            : N_("White is in check, but it is Black's move."));
    }
    if (bitboard_count(position_attackers(position, them, position_king(position, us), occupied)) >
        2) {
        return error_say(
            error, "{side} is in check from more than two pieces, which no move can bring about.",
            part_color("side", us));
    }
    return true;
}

// At most one rook on each side of a king that is at home.
static Bitboard possible_rights(const Position *position, Color color, Bitboard claimed) {
    const Square king = position_king(position, color);
    const Bitboard home = bitboard_rank(color, 0);
    Bitboard rooks = claimed & home & position_pieces(position, color, ROOK);
    if (!position->chess960) {
        rooks &= square_file(king) == 4 ? FILE_A_SQUARES | FILE_H_SQUARES : 0;
    }
    if (!bitboard_has(home, king)) {
        return 0;
    }
    const Bitboard west = rooks & (bitboard_of(king) - 1);
    const Bitboard east = rooks ^ west;
    return (west != 0 ? bitboard_of(bitboard_first(west)) : 0) |
           (east != 0 ? bitboard_of(bitboard_last(east)) : 0);
}

static bool pawn_just_passed(const Position *position, Square target) {
    const Color us = position_side(position);
    return target != SQUARE_NONE && bitboard_has(bitboard_rank(us, 5), target) &&
           position->board[target] == PIECE_NONE &&
           position->board[target + pawn_step(us)] == PIECE_NONE &&
           position->board[target - pawn_step(us)] == piece_make(color_other(us), PAWN);
}

bool position_from_setup(const Setup *setup, Position *out, Error *error) {
    Position position = {.side = (uint8_t)setup->side,
                         .chess960 = setup->chess960,
                         .halfmove_clock = setup->halfmove_clock,
                         .fullmove = setup->fullmove > 0 ? setup->fullmove : 1};
    memset(position.board, PIECE_NONE, sizeof position.board);
    for (Square square = 0; square < 64; square++) {
        if (setup->board[square] != PIECE_NONE) {
            position_put(&position, setup->board[square], square);
        }
    }
    if (!check_army(&position, WHITE, error) || !check_army(&position, BLACK, error) ||
        !check_kings(&position, error)) {
        return false;
    }
    position.castling_rooks = possible_rights(&position, WHITE, setup->castling_rooks) |
                              possible_rights(&position, BLACK, setup->castling_rooks);
    position_seal(&position,
                  pawn_just_passed(&position, setup->en_passant) ? setup->en_passant : SQUARE_NONE);
    *out = position;
    return true;
}

static void place_on_free_file(Setup *setup, PieceType type, int skip) {
    for (int file = 0; file < 8; file++) {
        if (setup->board[file] == PIECE_NONE && skip-- == 0) {
            setup->board[file] = (uint8_t)piece_make(WHITE, type);
        }
    }
}

Position position_start_960(int number) {
    static const int KNIGHTS[10][2] = {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2},
                                       {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}};
    Setup setup = setup_empty();
    const Square light_bishop = number % 4 * 2 + 1;
    const Square dark_bishop = number / 4 % 4 * 2;
    setup.board[light_bishop] = (uint8_t)piece_make(WHITE, BISHOP);
    setup.board[dark_bishop] = (uint8_t)piece_make(WHITE, BISHOP);
    place_on_free_file(&setup, QUEEN, number / 16 % 6);
    place_on_free_file(&setup, KNIGHT, KNIGHTS[number / 96][1]);
    place_on_free_file(&setup, KNIGHT, KNIGHTS[number / 96][0]);
    place_on_free_file(&setup, ROOK, 0);
    place_on_free_file(&setup, KING, 0);
    place_on_free_file(&setup, ROOK, 0);
    for (int file = 0; file < 8; file++) {
        setup.board[square_at(file, 1)] = (uint8_t)piece_make(WHITE, PAWN);
        setup.board[square_at(file, 6)] = (uint8_t)piece_make(BLACK, PAWN);
        setup.board[square_at(file, 7)] = (uint8_t)piece_make(BLACK, piece_type(setup.board[file]));
    }
    setup.castling_rooks = BACK_RANK_SQUARES;
    setup.chess960 = true;
    Position position = {0};
    position_from_setup(&setup, &position, NULL);
    return position;
}

Position position_start(void) {
    Position position = position_start_960(CHESS960_STANDARD);
    position.chess960 = false;
    return position;
}
