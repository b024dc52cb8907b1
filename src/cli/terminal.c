#include "terminal.h"

#include "base/wrap.h"
#include "platform/system.h"
#include "rules/player_notation.h"

#include <stdlib.h>

// Of the terminal's 256 colours.
enum { LIGHT_SQUARE = 108, DARK_SQUARE = 65, LIT_SQUARE = 143, WHITE_INK = 231, BLACK_INK = 16 };

// A copied board loses its colours, so each side has its own figures and an empty square has a
// dot, which is drawn in the square's colour.
static void print_square(const Position *position, Square square, bool is_lit) {
    static const char *const FIGURES[2][6] = {{"♙", "♘", "♗", "♖", "♕", "♔"},
                                              {"♟", "♞", "♝", "♜", "♛", "♚"}};
    const Piece piece = position->board[square];
    int background = bitboard_has(DARK_SQUARES, square) ? DARK_SQUARE : LIGHT_SQUARE;
    if (is_lit) {
        background = LIT_SQUARE;
    }
    const char *figure = ".";
    int ink = background;
    if (piece != PIECE_NONE) {
        figure = FIGURES[piece_color(piece)][piece_type(piece)];
        ink = piece_color(piece) == WHITE ? WHITE_INK : BLACK_INK;
    }
    printf("\033[48;5;%dm\033[38;5;%dm %s ", background, ink, figure);
}

static char plain_letter(Piece piece) {
    if (piece == PIECE_NONE) {
        return piece_letter(piece);
    }
    const char letter = piece_letter_label(piece_type(piece));
    return (char)(piece_color(piece) == WHITE ? letter : char_lower(letter));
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
                printf(" %c ", plain_letter(position->board[square]));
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

void terminal_say_to(FILE *stream, const char *text) {
    const bool wraps = system_is_terminal(stream);
    Text wrapped = {0};
    for (StrView rest = str_view(text); rest.length > 0;) {
        StrView line = str_next_field(&rest, '\n');
        if (wraps) {
            text_truncate(&wrapped, 0);
            wrap_add_line(&wrapped, line, 0);
            line = str_trim(text_view(&wrapped));
        }
        print_line(stream, "%.*s", STR_ARG(line));
    }
    text_free(&wrapped);
}

void terminal_say(Phrase sentence) {
    terminal_say_to(stdout, sentence.text);
}

void terminal_write(const Text *text) {
    fwrite(text_chars(text), 1, text->length, stdout);
}
