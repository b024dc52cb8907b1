// The evaluation that a person can add up by hand, and the moves that it counts.
#include "analysis.h"

#include "base/count_label.h"
#include "opponents/sheet.h"
#include "rules/describe.h"

// In units.
enum { SHEET_ROW = 26 };

// Takes the two sides' columns off the right of `row`.
static void draw_columns(Canvas *canvas, Rect *row, Style style, Rgba color, const char *white,
                         const char *black) {
    const int width = canvas->is_compact ? 60 : 96;
    draw_text(canvas, take_right(canvas, row, width), style, color, ALIGN_RIGHT, black);
    draw_text(canvas, take_right(canvas, row, width), style, color, ALIGN_RIGHT, white);
}

// `luft-cli sheet` keeps to the row's key, which is "columns".
static const char *label_of(SheetRow row) {
    return row == SHEET_COLUMNS ? tr_in("of the board", "Files") : sheet_row_label(row);
}

static void draw_row(Canvas *canvas, const Sheet *sheet, SheetRow index, Rect *area) {
    const bool is_total = index == SHEET_TOTAL;
    const Style style = is_total ? STYLE_STRONG : STYLE_BODY;
    const StrView label = str_view(label_of(index));
    Rect row = take_top(canvas, area, SHEET_ROW);
    if (!is_total) {
        divider(canvas, row);
    }
    draw_columns(canvas, &row, style, is_total ? canvas->theme.text : canvas->theme.dim,
                 brief_decimal_label(sheet->rows[WHITE][index]).text,
                 brief_decimal_label(sheet->rows[BLACK][index]).text);
    draw_fitted(canvas, row, style, canvas->theme.text, ALIGN_LEFT, label);
}

static void draw_table(Canvas *canvas, const Position *position, Rect *area) {
    const Sheet sheet = sheet_compute(position);
    heading(canvas, area, tr_in("table of points, not the opponent", "Score sheet"), "");
    small_print(canvas, area,
                tr("A simpler way to judge a position, which you can add up by hand."));
    Rect names = take_top(canvas, area, SHEET_ROW);
    divider(canvas, names);
    draw_columns(canvas, &names, STYLE_SMALL, canvas->theme.dim, color_label(WHITE),
                 color_label(BLACK));
    for (SheetRow row = 0; row < SHEET_ROWS; row++) {
        draw_row(canvas, &sheet, row, area);
    }
    small_print(canvas, area,
                say("White's total less Black's gives the score: {score}.",
                    part_text("score", brief_decimal_label(sheet_score(&sheet)).text))
                    .text);
    small_print(canvas, area, tr("A piece is in play if it can move, and otherwise blocked."));
}

static void draw_piece_moves(Canvas *canvas, const Position *position, Square square,
                             Bitboard targets, Rect *area) {
    const MessagePart piece = part_piece("piece", NAMING_BARE, position, square);
    const Phrase squares = describe_squares(targets);
    if (targets != 0) {
        paragraph(canvas, area, canvas->theme.text,
                  say("{Piece}: {squares}", piece, part_phrase("squares", &squares)).text);
    } else {
        paragraph(canvas, area, canvas->theme.dim, say("{Piece}: no move", piece).text);
    }
}

static void draw_moves_of(Canvas *canvas, const Position *position, Color color, Rect *area) {
    Bitboard targets[64];
    sheet_targets(position, color, targets);
    take_top(canvas, area, GAP);
    heading(canvas, area, color == WHITE ? tr("White's moves") : tr("Black's moves"), "");
    if (color != position->side) {
        small_print(canvas, area, tr("If it were that side's turn."));
    }
    for (int type = KING; type >= PAWN; type--) {
        FOR_EACH_SQUARE (square, position_pieces(position, color, (PieceType)type)) {
            draw_piece_moves(canvas, position, square, targets[square], area);
        }
    }
}

void score_sheet_build(Canvas *canvas, const Position *position, Rect *area) {
    draw_table(canvas, position, area);
    draw_moves_of(canvas, position, WHITE, area);
    draw_moves_of(canvas, position, BLACK, area);
}
