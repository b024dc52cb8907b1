#include "exercises/puzzle.h"

#include "rules/fen.h"
#include "rules/notation.h"

bool puzzle_has_theme(const Puzzle *puzzle, const char *theme) {
    StrView rest = str_view(puzzle->themes);
    for (StrView word = str_next_word(&rest); word.length > 0; word = str_next_word(&rest)) {
        if (str_equals(word, theme)) {
            return true;
        }
    }
    return false;
}

Position puzzle_position(const Puzzle *puzzle, int ply) {
    return position_after_line(&puzzle->start, &puzzle->line, ply);
}

void puzzle_write(const Puzzle *puzzle, Text *out) {
    Position position = puzzle->start;
    // A row has no column for the variant, so Chess960 shows in castling rights that name files.
    const Fen fen = position.chess960 ? fen_format_shredder(&position) : fen_format(&position);
    text_printf(out, "%s,%s,", puzzle->id, fen.text);
    for (int ply = 0; ply < puzzle->line.length; ply++) {
        const Move move = puzzle->line.moves[ply];
        text_printf(out, "%s%s", ply > 0 ? " " : "", uci_format(&position, move).text);
        position = position_after(&position, move);
    }
    text_printf(out, ",%d,%s\n", puzzle->rating, puzzle->themes);
}
