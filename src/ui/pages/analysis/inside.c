// The Inside tab: bitboards, the search, the network and the score sheet.
#include "../pages.h"

#include "opponents/sheet.h"
#include "rules/describe.h"
#include "rules/notation.h"

#include <inttypes.h>

static void draw_bitboard(Canvas *canvas, const Scene *scene, Square selected, Rect *area) {
    const Theme *theme = &canvas->theme;
    const int overlay = scene->stage->overlay;
    if (overlay == OVERLAY_NONE) {
        const Rect row = {area->x, area->y, area->w, px(canvas, 36)};
        heading(canvas, area, "Bitboards", "");
        link_button(canvas, row, ALIGN_RIGHT, "Show them (Tab)", action_of(COMMAND_NEXT_OVERLAY));
        return;
    }
    const Bitboard bits = overlay_bits(overlay, scene_position(scene), selected);
    Rect title = take_top(canvas, area, 40);
    link_button(canvas, take_right(canvas, &title, 44), ALIGN_RIGHT, "Next",
                action_of(COMMAND_NEXT_OVERLAY));
    const int used =
        draw_text(canvas, title, STYLE_HEADING, theme->text, ALIGN_LEFT, overlay_name(overlay));
    const char *keys = "Tab next · Shift+Tab back · Esc close";
    if (used + text_width(canvas, font_of(canvas, STYLE_SMALL), str_view(keys)) + px(canvas, 12) <
        title.w) {
        draw_text(canvas, title, STYLE_SMALL, theme->dim, ALIGN_RIGHT, keys);
    }
    const Rect box = take_top(canvas, area, canvas->is_compact ? 40 : 52);
    const Rect inside = rect_inset(box, px(canvas, canvas->is_compact ? 10 : 16), 0);
    draw_surface(canvas, box, theme->background);
    // Drawn apart, or the font would turn the x between digits into a multiplication sign.
    const int prefix = draw_text(canvas, inside, canvas->is_compact ? STYLE_STRONG : STYLE_HEADING,
                                 theme->bits, ALIGN_LEFT, "0x");
    draw_text(canvas, (Rect){inside.x + prefix, inside.y, inside.w - prefix, inside.h},
              canvas->is_compact ? STYLE_STRONG : STYLE_HEADING, theme->bits, ALIGN_LEFT,
              phrase("%016" PRIX64, bits).text);
    draw_text(canvas, inside, STYLE_BODY, theme->dim, ALIGN_RIGHT,
              phrase("%d bit%s%s", bitboard_count(bits), bitboard_count(bits) == 1 ? "" : "s",
                     canvas->is_compact ? "" : " set")
                  .text);
    const Square square = frame_square_at(canvas->frame, canvas->pointer_x, canvas->pointer_y);
    const Phrase pointed =
        square == SQUARE_NONE
            ? phrase("%s", overlay == OVERLAY_MOVES && selected == SQUARE_NONE
                               ? "Click a piece to see its moves."
                               : "Point at a square. Bit 0 is a1, bit 63 is h8.")
            : phrase("%s is bit %d, which is %d · pixel %d, %d", square_name(square), square,
                     bitboard_has(bits, square), canvas->pointer_x, canvas->pointer_y);
    draw_text(canvas, take_top(canvas, area, 30), STYLE_SMALL, theme->dim, ALIGN_LEFT,
              pointed.text);
}

static void draw_sheet(Canvas *canvas, const Position *position, Rect *area) {
    const Sheet sheet = sheet_compute(position);
    for (int row = -1; row < SHEET_ROWS; row++) {
        Rect line = take_top(canvas, area, row < 0 ? 36 : 26);
        const Style style = row < 0 || row == SHEET_TOTAL ? STYLE_STRONG : STYLE_BODY;
        if (row != SHEET_TOTAL) {
            divider(canvas, line);
        }
        for (int color = BLACK; color >= WHITE; color--) {
            draw_text(canvas, take_right(canvas, &line, canvas->is_compact ? 60 : 96),
                      row < 0 ? STYLE_SMALL : style,
                      row == SHEET_TOTAL ? canvas->theme.text : canvas->theme.dim, ALIGN_RIGHT,
                      row < 0 ? color_name((Color)color)
                              : phrase("%g", sheet.rows[color][row]).text);
        }
        draw_text(canvas, line, style, canvas->theme.text, ALIGN_LEFT,
                  row < 0              ? "Score sheet"
                  : row == SHEET_TOTAL ? phrase("Total · score %g", sheet_score(&sheet)).text
                                       : sheet_row_label((SheetRow)row));
    }
}

static void draw_effort(Canvas *canvas, const AiReport *report, const Position *position,
                        Rect *area) {
    for (int i = 0; i < 4; i++) {
        Rect row = take_top(canvas, area, 24);
        if (i >= report->busiest_count) {
            continue;
        }
        const Candidate *candidate = &report->busiest[i];
        const double share =
            (double)candidate->nodes /
            (double)(report->nodes > candidate->nodes ? report->nodes : candidate->nodes + 1);
        draw_text(canvas, take_left(canvas, &row, 66), STYLE_BODY, canvas->theme.text, ALIGN_LEFT,
                  san_format(position, line_first(&candidate->line)).text);
        draw_text(canvas, take_right(canvas, &row, 44), STYLE_SMALL, canvas->theme.dim, ALIGN_RIGHT,
                  share < 0.005 ? "<1%" : phrase("%.0f%%", 100 * share).text);
        row = rect_inset(row, 0, px(canvas, 5));
        row.w = int_max((int)(row.w * share), px(canvas, 6));
        draw_fill(canvas, row, px(canvas, 4), i == 0 ? canvas->theme.accent : canvas->theme.line);
    }
}

// The opponent's search while it thinks, and its last one afterwards, unless the position itself
// is being searched.
static void draw_search(Canvas *canvas, const Scene *scene, const AnalysisView *view,
                        const LiveGame *live, Rect *area) {
    const bool is_own = view->searches_inside && !(live != NULL && live->computer.is_asked);
    const AiReport *report = is_own || live == NULL ? &view->advice->lines : &live->computer.report;
    const Position *position =
        is_own || live == NULL ? scene_position(scene) : &live->computer.searched;
    const Rect title = {area->x, area->y, area->w, px(canvas, 36)};
    heading(canvas, area,
            is_own || live == NULL || report->line_count == 0 ? "Search" : "The opponent's search",
            "");
    link_button(canvas, title, ALIGN_RIGHT,
                view->searches_inside ? "Stop"
                : canvas->is_compact  ? "Search here"
                                      : "Search this position",
                action_at(COMMAND_INSIDE_TOGGLE, INSIDE_SEARCH));
    if (report->line_count == 0 || report->choice.is_from_book) {
        paragraph(canvas, area, canvas->theme.dim,
                  report->choice.is_from_book ? "That move came from the opening book."
                                              : "It shows here while the computer thinks.");
        return;
    }
    const double thousands = (double)report->nodes / (double)int64_max(report->time_ms, 1);
    Phrase figures = thousands >= 1000
                         ? phrase("depth %d · %.1f M nodes/s", report->depth, thousands / 1000)
                         : phrase("depth %d · %.0f k nodes/s", report->depth, thousands);
    phrase_add(&figures, " · %s",
               report->trying != MOVE_NONE
                   ? phrase("trying %s", san_format(position, report->trying).text).text
                   : "effort by move");
    draw_text(canvas, take_top(canvas, area, 22), STYLE_SMALL, canvas->theme.dim, ALIGN_LEFT,
              figures.text);
    const Score score = position->side == WHITE ? report->lines[0].score : -report->lines[0].score;
    draw_text(canvas, take_top(canvas, area, 26), STYLE_BODY, canvas->theme.text, ALIGN_LEFT,
              phrase("%s   %s", score_label(score).text,
                     line_format(position, &report->lines[0].line, 12).text)
                  .text);
    draw_effort(canvas, report, position, area);
}

static void draw_network(Canvas *canvas, const Scene *scene, const AnalysisView *view, Rect *area) {
    const Position *position = scene_position(scene);
    const Score score = network_centipawns(
        network_evaluate(network_embedded(), position->pieces, position_side(position)));
    const Rect title = {area->x, area->y, area->w, px(canvas, 36)};
    heading(
        canvas, area,
        phrase("Network · %s", score_format(position->side == WHITE ? score : -score).text).text,
        "");
    link_button(canvas, title, ALIGN_RIGHT,
                view->shows_worth && scene->stage->overlay == OVERLAY_NONE ? "Hide the values"
                                                                           : "Value each piece",
                action_at(COMMAND_INSIDE_TOGGLE, INSIDE_WORTH));
}

static void draw_piece_moves(Canvas *canvas, const Position *position, Rect *area) {
    for (Color color = WHITE; color <= BLACK; color++) {
        Bitboard targets[64];
        sheet_targets(position, color, targets);
        heading(canvas, area, phrase("%s's moves", color_name(color)).text,
                color == position->side ? "to move" : "if it were to move");
        for (int type = KING; type >= PAWN; type--) {
            FOR_EACH_SQUARE (square, position_pieces(position, color, (PieceType)type)) {
                Rect text = *area;
                draw_text(canvas,
                          (Rect){area->x, area->y, px(canvas, 104), px(canvas, LINE_HEIGHT)},
                          STYLE_BODY, canvas->theme.text, ALIGN_LEFT,
                          describe_piece(position, square).text);
                take_left(canvas, &text, 104);
                paragraph(canvas, &text, canvas->theme.dim,
                          targets[square] != 0 ? describe_squares(targets[square]).text : "none");
                take_top_pixels(area, text.y - area->y);
            }
        }
    }
}

void inside_build(Canvas *canvas, const Scene *scene, const AnalysisView *view,
                  const LiveGame *live, PanelState *state, Rect area) {
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_INSIDE, area);
    draw_bitboard(canvas, scene, state->selected, &page);
    if (scene->listed.is_live && scene->listed.your_sides != 0 &&
        !game_is_assisted(scene->listed.game)) {
        const Rect title = {page.x, page.y, page.w, px(canvas, 36)};
        heading(canvas, &page, "Evaluation and search", "");
        link_button(canvas, title, ALIGN_RIGHT, "Show", action_of(COMMAND_INSIDE));
        paragraph(canvas, &page, canvas->theme.dim, "Once you see them, this game is not rated.");
    } else {
        draw_network(canvas, scene, view, &page);
        draw_search(canvas, scene, view, live, &page);
    }
    take_top(canvas, &page, 4);
    draw_sheet(canvas, scene_position(scene), &page);
    take_top(canvas, &page, GAP);
    draw_piece_moves(canvas, scene_position(scene), &page);
    scroll_end(canvas, state->scrolls, &page);
}
