#include "board.h"

#include "../widgets/small_board.h"
#include "rules/movegen.h"
#include "rules/outcome.h"
#include "rules/player_notation.h"

// In units.
enum { BOARD_CORNER = 6, BOARD_RIM = 4 };

// A move's dot or ring has a contrast of 3 to 1 or more with its square, on every board.
enum { TARGET_ALPHA_ON_LIGHT = 135, TARGET_ALPHA_ON_DARK = 170 };

static void tint(Canvas *canvas, Square square, Rgba color, int alpha) {
    draw_fill(canvas, frame_square_rect(canvas->frame, square), 0, with_alpha(color, alpha));
}

static void ring(Canvas *canvas, Square square, int thickness_percent, Rgba color) {
    const Rect rect = frame_square_rect(canvas->frame, square);
    draw_outline(canvas, rect_inset(rect, rect.w / 60, rect.w / 60), rect.w,
                 rect.w * thickness_percent / 100, color);
}

static void frame_square(Canvas *canvas, Square square, Rgba color) {
    const Rect rect = frame_square_rect(canvas->frame, square);
    draw_outline(canvas, rect, 0, int_max(rect.w / 22, 2), color);
}

static void draw_squares(Canvas *canvas) {
    const Theme *theme = &canvas->theme;
    draw_fill(canvas, canvas->frame->board, 0, theme->squares[0]);
    FOR_EACH_SQUARE (square, DARK_SQUARES) {
        tint(canvas, square, theme->squares[1], 255);
    }
}

// Rounds the corners off. On a light background the light squares would have no edge without it.
static void draw_rim(Canvas *canvas, bool looks_back) {
    const Rect board = canvas->frame->board;
    const int corner = px(canvas, BOARD_CORNER);
    const int rim = px(canvas, BOARD_RIM);
    const int line = hairline(canvas);
    draw_outline(canvas, rect_inset(board, -rim, -rim), corner + rim, rim,
                 looks_back ? COLOR_LOOKING_BACK : canvas->theme.background);
    if (!looks_back) {
        draw_outline(canvas, rect_inset(board, -line, -line), corner + line, line,
                     canvas->theme.board_edge);
    }
}

// A check is a round glow; a checkmate fills the square.
static void draw_check(Canvas *canvas, const Position *position) {
    const Square king = position_king(position, position_side(position));
    if (outcome_is_checkmate(position)) {
        tint(canvas, king, COLOR_CHECK, 215);
        return;
    }
    const Rect rect = frame_square_rect(canvas->frame, king);
    for (int layer = 0; layer < 4; layer++) {
        const int inset = rect.w * layer / 22;
        draw_fill(canvas, rect_inset(rect, inset, inset), rect.w, with_alpha(COLOR_CHECK, 105));
    }
}

static void light(Canvas *canvas, Bitboard squares) {
    FOR_EACH_SQUARE (square, squares) {
        tint(canvas, square, COLOR_LAST_MOVE,
             bitboard_has(DARK_SQUARES, square) ? LAST_MOVE_ALPHA_ON_DARK
                                                : LAST_MOVE_ALPHA_ON_LIGHT);
        if (canvas->theme.has_borders) {
            frame_square(canvas, square, canvas->theme.ink);
        }
    }
}

static void draw_named_and_selected(Canvas *canvas, Bitboard named, Square selected) {
    FOR_EACH_SQUARE (square, named) {
        const Rect rect = frame_square_rect(canvas->frame, square);
        rimmed_outline(canvas, rect_inset(rect, rect.w / 40, rect.w / 40), rect.w / 9,
                       int_max(rect.w / 20, 2), COLOR_SELECTION);
    }
    if (selected != SQUARE_NONE) {
        tint(canvas, selected, COLOR_SELECTION, 185);
        frame_square(canvas, selected, COLOR_SELECTION);
        draw_outline(canvas, frame_square_rect(canvas->frame, selected), 0, hairline(canvas),
                     COLOR_MARK_RIM);
    }
}

// Each highlight also has a shape of its own, so none depends on its colour.
static void draw_highlights(Canvas *canvas, const Scene *scene, const Views *views,
                            const BoardState *state) {
    const Position *position = scene_position(scene);
    const Move last = scene->board.last_move;
    const Move premove = scene->board.premove_side >= 0 ? scene->board.premove : MOVE_NONE;
    light(canvas, squares_of_move(last));
    if (premove != MOVE_NONE) {
        FOR_EACH_SQUARE (square, bitboard_of(move_from(premove)) | bitboard_of(move_to(premove))) {
            tint(canvas, square, COLOR_PREMOVE, 150);
        }
    }
    if (position->checkers != 0 && !scene->settings->values[SETTING_BLINDFOLD]) {
        draw_check(canvas, position);
    }
    draw_named_and_selected(canvas, state->named, state->click.selected);
    if (views->analysis.advice->hint_step > 0 && views->analysis.advice->hint != MOVE_NONE) {
        const Rect rect = frame_square_rect(canvas->frame, move_from(views->analysis.advice->hint));
        rimmed_outline(canvas, rect_inset(rect, rect.w / 60, rect.w / 60), rect.w, rect.w * 8 / 100,
                       COLOR_GOOD);
    }
    FOR_EACH_SQUARE (square, views->analysis.advice->hanging) {
        frame_square(canvas, square, COLOR_CHECK);
    }
}

static void draw_target(Canvas *canvas, Square square, bool captures) {
    const Rect rect = frame_square_rect(canvas->frame, square);
    if (rect_contains(rect, canvas->pointer_x, canvas->pointer_y)) {
        tint(canvas, square, canvas->theme.ink, 60);
    }
    const Rgba color =
        with_alpha(COLOR_SHADE, bitboard_has(DARK_SQUARES, square) ? TARGET_ALPHA_ON_DARK
                                                                   : TARGET_ALPHA_ON_LIGHT);
    if (captures) {
        ring(canvas, square, 7, color);
    } else {
        draw_disc(canvas, rect.x + rect.w / 2, rect.y + rect.h / 2, rect.w * 15 / 100, color);
    }
}

static void draw_targets(Canvas *canvas, const Scene *scene, const BoardState *state) {
    const Position *position = scene_position(scene);
    if (state->click.selected == SQUARE_NONE || !scene->board.may_move ||
        scene->settings->values[SETTING_BLINDFOLD]) {
        return;
    }
    const bool is_pawn = position_type_at(position, state->click.selected) == PAWN;
    FOR_EACH_SQUARE (square, move_targets(position, state->click.selected)) {
        const bool is_en_passant = is_pawn && square == position->en_passant;
        draw_target(canvas, square, is_en_passant || position->board[square] != PIECE_NONE);
        if (is_en_passant) {
            tint(canvas, square_at(square_file(square), square_rank(state->click.selected)),
                 COLOR_CHECK, 130);
        }
    }
}

static void draw_bare_highlights(Canvas *canvas, const ExerciseBoard *bare, Bitboard named) {
    light(canvas, bare->lit);
    draw_named_and_selected(canvas, named, bare->selected);
    board_stars_build(canvas, bare, false);
    FOR_EACH_SQUARE (square, bare->targets) {
        draw_target(canvas, square, bare->setup.board[square] != PIECE_NONE);
    }
}

static void draw_sliding(Canvas *canvas, const uint8_t *board, const Slide *slide, Square from,
                         Square to) {
    const Square end = slide->is_backwards ? from : to;
    const Rect start = frame_square_rect(canvas->frame, slide->is_backwards ? to : from);
    Rect rect = frame_square_rect(canvas->frame, end);
    const float left = (1 - slide->progress) * (1 - slide->progress);
    rect.x += (int)((float)(start.x - rect.x) * left);
    rect.y += (int)((float)(start.y - rect.y) * left);
    if (board[end] != PIECE_NONE) {
        draw_piece(canvas, rect, board[end], 255);
    }
}

static void draw_pieces(Canvas *canvas, const uint8_t *board, const BoardState *state) {
    const Slide *slide = &state->slide;
    const Move move = slide->move;
    const bool castles = move_kind(move) == MOVE_CASTLE;
    Bitboard in_flight = 0;
    if (move != MOVE_NONE) {
        in_flight |= bitboard_of(slide->is_backwards ? move_from(move) : move_landing(move));
    }
    if (castles) {
        in_flight |= bitboard_of(slide->is_backwards ? move_to(move) : move_rook_landing(move));
    }
    FOR_EACH_SQUARE (square, ~in_flight) {
        if (board[square] != PIECE_NONE) {
            draw_piece(canvas, frame_square_rect(canvas->frame, square), board[square],
                       square == state->lifted ? 70 : 255);
        }
    }
    if (castles) {
        draw_sliding(canvas, board, slide, move_to(move), move_rook_landing(move));
    }
    if (move != MOVE_NONE) {
        draw_sliding(canvas, board, slide, move_from(move), move_landing(move));
    }
}

static void draw_promotion_picker(Canvas *canvas, Square target, Color color) {
    draw_fill(canvas, canvas->frame->board, px(canvas, BOARD_CORNER), with_alpha(COLOR_SHADE, 120));
    for (int i = 0; i < PROMOTION_CHOICES; i++) {
        const Rect rect = frame_square_rect(canvas->frame, promotion_choice_square(target, i));
        const char letter = piece_letter_label(promotion_choice_type(i));
        const Font font = {int_max(rect.w * 17 / 100, 9), true};
        draw_fill(canvas, rect_inset(rect, 1, 1), px(canvas, CORNER),
                  rect_contains(rect, canvas->pointer_x, canvas->pointer_y) ? COLOR_LAST_MOVE
                                                                            : COLOR_WHITE_SIDE);
        draw_piece(canvas, rect, piece_make(color, promotion_choice_type(i)), 255);
        draw_text_in(canvas, (Rect){rect.x + rect.w / 16, rect.y + 1, rect.w, font.size * 3 / 2},
                     font, COLOR_SHADE, ALIGN_LEFT, (StrView){&letter, 1});
    }
}

static Bitboard square_if_any(Square square) {
    return square != SQUARE_NONE ? bitboard_of(square) : 0;
}

static Bitboard tinted_squares(const Scene *scene, const ExerciseBoard *own,
                               const BoardState *state) {
    if (scene->board.setup != NULL) {
        return own != NULL ? own->lit | square_if_any(own->selected) : 0;
    }
    const Position *position = scene_position(scene);
    const Move premove = scene->board.premove_side >= 0 ? scene->board.premove : MOVE_NONE;
    const Square mated = outcome_is_checkmate(position)
                             ? position_king(position, position_side(position))
                             : SQUARE_NONE;
    return squares_of_move(scene->board.last_move) | squares_of_move(premove) |
           square_if_any(state->click.selected) | square_if_any(mated);
}

void board_build(Canvas *canvas, const Scene *scene, const Views *views, const BoardState *state) {
    const bool is_editing = scene->board.setup != NULL;
    const uint8_t *board = is_editing ? scene->board.setup->board : scene_position(scene)->board;
    const bool shows_pieces = is_editing || !scene->settings->values[SETTING_BLINDFOLD];
    const ExerciseBoard *own = board_of_exercise(scene, views);
    add_hit(canvas, HIT_BOARD, action_of(COMMAND_NONE), canvas->frame->board, true);
    draw_squares(canvas);
    if (scene_looks_back(scene)) {
        draw_fill(canvas, canvas->frame->board, 0, with_alpha(COLOR_CAPTURE_TRAY, 110));
    }
    if (!is_editing) {
        draw_highlights(canvas, scene, views, state);
        draw_targets(canvas, scene, state);
    } else if (own != NULL) {
        draw_bare_highlights(canvas, own, state->named);
    }
    board_coordinates(canvas, canvas->frame->board, canvas->frame->bottom,
                      tinted_squares(scene, own, state));
    if (shows_pieces) {
        draw_pieces(canvas, board, state);
    }
    if (!is_editing) {
        board_overlay_build(canvas, scene, views, state->click.selected);
    }
    draw_rim(canvas, scene_looks_back(scene));
    if (!is_editing) {
        if (shows_pieces && scene->stage->overlay == OVERLAY_NONE) {
            board_ending_build(canvas, scene, views);
        }
        board_marks_build(canvas, scene, views, state);
    } else if (scene->board.setup_comment != NULL) {
        board_drawings_build(canvas, scene->board.setup_comment);
    }
    if (own != NULL) {
        board_stars_build(canvas, own, true);
        board_exercise_drawings_build(canvas, own);
    }
    if (state->click.promoting != SQUARE_NONE) {
        draw_promotion_picker(canvas, state->click.promoting, position_side(scene_position(scene)));
    }
    if (canvas->shows_focus && canvas->focused.kind == HIT_BOARD) {
        const Rect rect = frame_square_rect(canvas->frame, state->cursor);
        draw_outline(canvas, rect, 0, px(canvas, 5), COLOR_PAPER);
        draw_outline(canvas, rect, 0, px(canvas, 3), COLOR_SHADE);
    }
}
