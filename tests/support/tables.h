// Endgame tables for the tests, made here. The format lets a table give one result for all of its
// positions, which takes 80 bytes. They may lie, so that a test can tell their word from the
// search's.
#pragma once
#include "support.h"

// For a king and `piece` against a king: the stronger side always wins, or it is always a draw.
static inline void put_table(const Path *folder, char piece, bool wins) {
    enum { CONSTANT = 0x80, WHITE_KING = 6, BLACK_KING = 14 };
    static const uint8_t MARKS[2][4] = {{0xD7, 0x66, 0x0C, 0xA5}, {0x71, 0xE8, 0x23, 0x5D}};
    static const char PIECES[] = " PNBRQ";
    const int men[] = {(int)(strchr(PIECES, piece) - PIECES), WHITE_KING, BLACK_KING};
    const int parts = piece == 'P' ? 4 : 1; // One for each file of half the board.
    for (int is_results = 0; is_results < 2; is_results++) {
        uint8_t bytes[80] = {0};
        memcpy(bytes, MARKS[is_results], sizeof MARKS[0]);
        bytes[4] = piece == 'P' ? 0x33 : 0x31;
        for (int i = 0; i < 3 * parts; i++) {
            bytes[6 + i + i / 3] = (uint8_t)(men[i % 3] * 0x11); // For either side to move.
        }
        uint8_t *value = bytes + 6 + (ptrdiff_t)4 * parts;
        for (int i = 0; i < parts * (1 + is_results); i++) {
            *value++ = CONSTANT;
            *value++ = !is_results ? 0 : !wins ? 2 : i % 2 == 0 ? 4 : 0;
        }
        put_file(folder, phrase("K%cvK.rtb%c", piece, is_results ? 'w' : 'z').text,
                 (StrView){(const char *)bytes, sizeof bytes});
    }
}
