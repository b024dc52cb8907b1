// The score sheet: an evaluation that a person can add up by hand.
#pragma once
#include "rules/position.h"

typedef enum {
    SHEET_IN_PLAY,
    SHEET_VALUE,
    SHEET_COLUMNS,
    SHEET_RANKS,
    SHEET_DOUBLED,
    SHEET_ISOLATED,
    SHEET_BLOCKED,
    SHEET_MOBILITY,
    SHEET_TOTAL,
    SHEET_ROWS
} SheetRow;

// Every entry is a multiple of a quarter, so the sums are exact.
typedef struct {
    double rows[2][SHEET_ROWS];
} Sheet;

Sheet sheet_compute(const Position *position);

// White's total minus Black's.
static inline double sheet_score(const Sheet *sheet) {
    return sheet->rows[WHITE][SHEET_TOTAL] - sheet->rows[BLACK][SHEET_TOTAL];
}

// "in_play", and "Pieces in play".
const char *sheet_row_key(SheetRow row);
const char *sheet_row_label(SheetRow row);

// Where each piece of `color` could go if that side were to move, without the capture of a king.
void sheet_targets(const Position *position, Color color, Bitboard targets[64]);
