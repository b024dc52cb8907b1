// A diagram as SVG. A file of its own has only plain shapes, no <text> and no <use>, so that every
// program draws it alike, SDL_image among them. A square is 100 units, and a8 starts at 0,0.
#include "svg.h"

#include <math.h>

enum { SQUARE = 100, MARGIN = 50, BOARD = 8 * SQUARE, SIDE = BOARD + 2 * MARGIN };

enum { CHECK_ALPHA = 190 };

#define INK "#23252b"

typedef struct {
    int x;
    int y;
} Corner;

Diagram diagram_at(const Game *game, NodeId node, Color bottom) {
    const Position *position = game_position(game, node);
    Diagram diagram = {.setup = setup_from_position(position), .bottom = bottom};
    diagram.last_move = node != NODE_ROOT ? game_node(game, node)->move : MOVE_NONE;
    if (position->checkers != 0) {
        diagram.checked = position_pieces(position, position_side(position), KING);
    }
    diagram.drawing_count = comment_drawings(&game_node(game, node)->comment, diagram.drawings);
    return diagram;
}

static Corner corner_of(Square square, Color bottom) {
    const Square seen = bottom == WHITE ? square : square ^ 63;
    return (Corner){square_file(seen) * SQUARE, (7 - square_rank(seen)) * SQUARE};
}

// Ends an element with `property`, which is "fill" or "stroke", in that colour.
static void end_in_color(Text *out, const char *property, uint32_t color, int alpha) {
    text_printf(out, " %s=\"#%06x\"", property, (unsigned)(color >> 8));
    if (alpha < 255) {
        text_printf(out, " %s-opacity=\"%.2f\"", property, alpha / 255.0);
    }
    text_add(out, "/>\n");
}

static void add_squares(const BoardColors *colors, Text *out) {
    text_printf(out, "<rect x=\"-3\" y=\"-3\" width=\"%d\" height=\"%d\" fill=\"" INK "\"/>\n",
                BOARD + 6, BOARD + 6);
    text_printf(out, "<rect width=\"%d\" height=\"%d\"", BOARD, BOARD);
    end_in_color(out, "fill", colors->squares[0], 255);
    text_add(out, "<path d=\"");
    FOR_EACH_SQUARE (square, DARK_SQUARES) {
        const Corner corner = corner_of(square, WHITE);
        text_printf(out, "M%d %dh%dv%dh-%dz", corner.x, corner.y, SQUARE, SQUARE, SQUARE);
    }
    text_add(out, "\"");
    end_in_color(out, "fill", colors->squares[1], 255);
}

// The strokes of each sign, 13 units wide and standing on y = 20.
#define BOWL "M0 13A6.5 7 0 0 0 13 13A6.5 7 0 0 0 0 13"
static const char *const LETTERS[8] = {(BOWL "M13 6V20"),
                                       (BOWL "M0 -1V20"),
                                       "M11.8 8.3A6.5 7 0 1 0 11.8 17.7",
                                       (BOWL "M13 -1V20"),
                                       "M0 13H13A6.5 7 0 1 0 11.5 17.5",
                                       "M11 -0.5Q5 -2 5 4V20M1 6.5H10.5",
                                       (BOWL "M13 6V20Q13 26 6.5 26Q3 26 1.5 24"),
                                       "M0.5 -1V20M0.5 12Q1.5 6 7 6Q12 6 12 12V20"};
static const char *const DIGITS[8] = {
    "M3 4L8 0V20",
    "M1 4.5Q2 0 6.5 0Q12 0 12 5.5Q12 8.5 8.5 12L1 20H12.5",
    "M1 3Q3 0 6.5 0C13.5 0 13.5 9.5 5.5 9.5C14.5 9.5 14.5 20 6.5 20Q2.5 20 0.5 17",
    "M10 20V0L0 14.5H13.5",
    "M11.5 0H2.5L1.5 9Q4 7.5 6.5 7.5C14.5 7.5 14.5 20 6.5 20Q2.5 20 1 17",
    "M11 1.5Q9.5 0 7 0Q0.5 0 0.5 13.8A6 6.2 0 0 0 12.5 13.8A6 6.2 0 0 0 0.5 13.8",
    "M0.5 0H12.5L4.5 20",
    ("M1.5 4.6A5 4.6 0 0 0 11.5 4.6A5 4.6 0 0 0 1.5 4.6"
     "M0.5 14.6A6 5.4 0 0 0 12.5 14.6A6 5.4 0 0 0 0.5 14.6")};

static void add_sign(Text *out, int x, int y, const char *strokes) {
    text_printf(out, "<path transform=\"translate(%d %d) scale(1.2)\" d=\"%s\"/>\n", x, y, strokes);
}

static void add_coordinates(Color bottom, Text *out) {
    text_add(out, "<g fill=\"none\" stroke=\"#454953\" stroke-width=\"2.4\" "
                  "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n");
    for (int i = 0; i < 8; i++) {
        const Corner corner = corner_of(square_at(i, i), bottom);
        add_sign(out, corner.x + 42, BOARD + 13, LETTERS[i]);
        add_sign(out, -33, corner.y + 38, DIGITS[i]);
    }
    text_add(out, "</g>\n");
}

// What lies between the file's <svg> and </svg>.
static void add_piece_shapes(Piece piece, Text *out) {
    const char *file = piece_svg(piece).data;
    const char *start = strchr(file, '>') + 1;
    text_append(out, (StrView){start, (size_t)(strrchr(file, '<') - start)});
}

static void add_highlights(const Diagram *diagram, Text *out) {
    const Move move = diagram->last_move;
    const bool is_shown = move != MOVE_NONE && move != MOVE_NULL;
    FOR_EACH_SQUARE (
        square, is_shown ? bitboard_of(move_from(move)) | bitboard_of(move_landing(move)) : 0) {
        const Corner corner = corner_of(square, diagram->bottom);
        text_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", corner.x, corner.y,
                    SQUARE, SQUARE);
        end_in_color(out, "fill", COLOR_LAST_MOVE,
                     bitboard_has(DARK_SQUARES, square) ? LAST_MOVE_ALPHA_ON_DARK
                                                        : LAST_MOVE_ALPHA_ON_LIGHT);
    }
    FOR_EACH_SQUARE (square, diagram->checked) {
        const Corner corner = corner_of(square, diagram->bottom);
        text_printf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"47\"", corner.x + SQUARE / 2,
                    corner.y + SQUARE / 2);
        end_in_color(out, "fill", COLOR_CHECK, CHECK_ALPHA);
    }
}

// The arrow is drawn pointing right from the middle of its first square, and then turned.
static void add_drawing(Drawing drawing, Color bottom, Text *out) {
    const Corner from = corner_of(drawing.from, bottom);
    const Corner to = corner_of(drawing.to, bottom);
    const int x = from.x + SQUARE / 2;
    const int y = from.y + SQUARE / 2;
    if (drawing.from == drawing.to) {
        text_printf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"43\" fill=\"none\" stroke-width=\"7\"", x,
                    y);
        end_in_color(out, "stroke", drawing_color(drawing.color), DRAWING_ALPHA);
        return;
    }
    const double degrees_per_radian = 57.29578;
    const int head = 42;
    text_printf(out,
                "<path transform=\"translate(%d %d) rotate(%.2f)\" "
                "d=\"M25 8.5H%.0fv15.5l%d -24l-%d -24v15.5H25z\"",
                x, y, atan2(to.y - from.y, to.x - from.x) * degrees_per_radian,
                hypot(to.x - from.x, to.y - from.y) - head, head, head);
    end_in_color(out, "fill", drawing_color(drawing.color), DRAWING_ALPHA);
}

// The drawings, and a disc in the colour of the side to move, at that side's edge.
static void add_marks(const Diagram *diagram, Text *out) {
    for (int i = 0; i < diagram->drawing_count; i++) {
        add_drawing(diagram->drawings[i], diagram->bottom, out);
    }
    const Color side = diagram->setup.side;
    text_printf(out,
                "<circle cx=\"%d\" cy=\"%d\" r=\"14\" fill=\"%s\" stroke=\"" INK
                "\" stroke-width=\"3\"/>\n",
                BOARD + 27, side == diagram->bottom ? BOARD - 14 : 14,
                side == WHITE ? "#fff" : INK);
}

static void add_view_box(Text *out) {
    text_printf(out, " viewBox=\"%d %d %d %d\"", -MARGIN, -MARGIN, SIDE, SIDE);
}

void diagram_write_svg(const Diagram *diagram, const BoardColors *colors, Text *out) {
    text_printf(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\"",
                SIDE / 2, SIDE / 2);
    add_view_box(out);
    text_printf(out, ">\n<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
                -MARGIN, -MARGIN, SIDE, SIDE);
    add_squares(colors, out);
    add_coordinates(diagram->bottom, out);
    add_highlights(diagram, out);
    FOR_EACH_SQUARE (square, ALL_SQUARES) {
        if (diagram->setup.board[square] != PIECE_NONE) {
            const Corner corner = corner_of(square, diagram->bottom);
            text_printf(out, "<g transform=\"translate(%d %d)\">", corner.x, corner.y);
            add_piece_shapes(diagram->setup.board[square], out);
            text_add(out, "</g>\n");
        }
    }
    add_marks(diagram, out);
    text_add(out, "</svg>\n");
}

// "wK".
static void add_piece_id(Piece piece, Text *out) {
    text_add_char(out, piece_color(piece) == WHITE ? 'w' : 'b');
    text_add_char(out, char_upper(piece_letter(piece)));
}

void svg_add_definitions(const BoardColors *colors, Text *out) {
    text_add(out, "<svg width=\"0\" height=\"0\" aria-hidden=\"true\"><defs>\n");
    for (Color bottom = WHITE; bottom <= BLACK; bottom++) {
        text_printf(out, "<g id=\"for-%s\">\n", color_lower_name(bottom));
        add_squares(colors, out);
        add_coordinates(bottom, out);
        text_add(out, "</g>\n");
    }
    for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
        text_add(out, "<g id=\"");
        add_piece_id(piece, out);
        text_add(out, "\">");
        add_piece_shapes(piece, out);
        text_add(out, "</g>\n");
    }
    text_add(out, "</defs></svg>\n");
}

void svg_add_diagram(const Diagram *diagram, const char *fen, Text *out) {
    text_printf(out, "<svg role=\"img\" aria-label=\"%s\"", fen);
    add_view_box(out);
    text_printf(out, "><use href=\"#for-%s\"/>\n", color_lower_name(diagram->bottom));
    add_highlights(diagram, out);
    FOR_EACH_SQUARE (square, ALL_SQUARES) {
        if (diagram->setup.board[square] != PIECE_NONE) {
            const Corner corner = corner_of(square, diagram->bottom);
            text_add(out, "<use href=\"#");
            add_piece_id(diagram->setup.board[square], out);
            text_printf(out, "\" x=\"%d\" y=\"%d\"/>", corner.x, corner.y);
        }
    }
    add_marks(diagram, out);
    text_add(out, "</svg>");
}
