#include "opponents/sheet.h"

#include "base/message.h"
#include "rules/movegen.h"

#include <string.h>

static const char *const ROW_NAMES[SHEET_ROWS][2] = {{"in_play", N_("Pieces in play")},
                                                     {"value", N_("Their value")},
                                                     {"columns", N_("Columns")},
                                                     {"ranks", N_("Ranks")},
                                                     {"doubled", N_("Doubled pawns")},
                                                     {"isolated", N_("Isolated pawns")},
                                                     {"blocked", N_("Blocked pieces")},
                                                     {"mobility", N_("Mobility")},
                                                     {"total", N_("Total")}};

const char *sheet_row_key(SheetRow row) {
    return ROW_NAMES[row][0];
}

const char *sheet_row_label(SheetRow row) {
    return tr(ROW_NAMES[row][1]);
}

void sheet_targets(const Position *position, Color color, Bitboard targets[64]) {
    const Position turned = position_with_turn(position, color);
    MoveList list;
    movegen_all(&turned, &list);
    memset(targets, 0, 64 * sizeof *targets);
    for (int i = 0; i < list.count; i++) {
        targets[move_from(list.moves[i])] |=
            bitboard_of(move_to(list.moves[i])) & ~position_type(position, KING);
    }
}

static void add_pawn_faults(Bitboard pawns, double rows[SHEET_ROWS]) {
    for (int file = 0; file < 8; file++) {
        const int count = bitboard_count(pawns & bitboard_file(file));
        const Bitboard neighbours =
            bitboard_west(bitboard_file(file)) | bitboard_east(bitboard_file(file));
        rows[SHEET_DOUBLED] -= count > 1 ? count - 1 : 0;
        rows[SHEET_ISOLATED] -= (pawns & neighbours) == 0 ? count : 0;
    }
}

Sheet sheet_compute(const Position *position) {
    static const double VALUES[] = {1, 3, 3, 3.5, 4.5, 0};
    static const double COLUMNS[] = {1, 1.25, 1.5, 1.5, 1.5, 1.5, 1.25, 1};
    Sheet sheet = {0};
    for (Color color = WHITE; color <= BLACK; color++) {
        double *rows = sheet.rows[color];
        Bitboard targets[64];
        sheet_targets(position, color, targets);
        FOR_EACH_SQUARE (square, position->colors[color]) {
            rows[SHEET_COLUMNS] += COLUMNS[square_file(square)];
            if (targets[square] == 0) {
                rows[SHEET_BLOCKED]--;
            } else {
                rows[SHEET_IN_PLAY]++;
                rows[SHEET_VALUE] += VALUES[position_type_at(position, square)];
                rows[SHEET_RANKS] += square_rank(square_relative(color, square));
                rows[SHEET_MOBILITY] += bitboard_count(targets[square]);
            }
        }
        add_pawn_faults(position_pieces(position, color, PAWN), rows);
        for (int row = 0; row < SHEET_TOTAL; row++) {
            rows[SHEET_TOTAL] += rows[row];
        }
    }
    return sheet;
}
