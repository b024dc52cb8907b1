#include "terminal.h"

#include "platform/system.h"

#include <stdlib.h>

static void print_square(const Position *position, Square square, bool is_lit) {
    static const char *const FIGURES[] = {"♟", "♞", "♝", "♜", "♛", "♚", " "};
    const Piece piece = position->board[square];
    const int background = is_lit ? 143 : bitboard_has(DARK_SQUARES, square) ? 65 : 108;
    printf("\033[48;5;%dm\033[38;5;%dm %s ", background, piece_color(piece) == WHITE ? 231 : 16,
           FIGURES[piece_type(piece)]);
}

void terminal_print_board(const Position *position, Color bottom, Move last) {
    const bool in_colour = system_is_terminal(stdout) && str_view(getenv("NO_COLOR")).length == 0 &&
                           !str_equals(str_view(getenv("TERM")), "dumb");
    const int turn = bottom == WHITE ? 0 : 7;
    for (int row = 7; row >= 0; row--) {
        printf(" %d ", (row ^ turn) + 1);
        for (int column = 0; column < 8; column++) {
            const Square square = square_at(column ^ turn, row ^ turn);
            if (in_colour) {
                print_square(position, square,
                             last != MOVE_NONE &&
                                 (square == move_from(last) || square == move_landing(last)));
            } else {
                printf(" %c ", piece_letter(position->board[square]));
            }
        }
        puts(in_colour ? "\033[0m" : "");
    }
    puts(bottom == WHITE ? "    a  b  c  d  e  f  g  h" : "    h  g  f  e  d  c  b  a");
}

void terminal_progress(double fraction, const char *text) {
    if (!system_is_terminal(stderr)) {
        return;
    }
    char bar[] = "[....................] ";
    for (int i = 0; i < 20 && i < fraction * 20 - 0.5; i++) {
        bar[1 + i] = '#';
    }
    fprintf(stderr, "\r%s%s\033[K", fraction >= 0 ? bar : "", text);
}

void terminal_progress_clear(void) {
    terminal_progress(-1, "");
}

void terminal_write(const Text *text) {
    fwrite(text_chars(text), 1, text->length, stdout);
}
