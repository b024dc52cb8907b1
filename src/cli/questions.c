#include "questions.h"

#include "rules/describe.h"
#include "rules/movegen.h"
#include "rules/notation.h"

typedef struct {
    int color; // -1 if none is named.
    PieceType type;
    Square square;
} Subject;

static Subject subject_of(StrView line, Color me) {
    Subject subject = {-1, TYPE_NONE, SQUARE_NONE};
    for (StrView word = str_next_word(&line); word.length > 0; word = str_next_word(&line)) {
        word.length -= str_ends_with_nocase(word, "?");
        word.length -= str_ends_with_nocase(word, "'s")
                           ? 2
                           : word.length > 4 && str_ends_with_nocase(word, "s");
        const PieceType type = piece_type_from_word(word);
        subject.type = type != TYPE_NONE ? type : subject.type;
        if (word.length == 2 && char_is_digit(word.data[1])) {
            subject.square = square_from_chars(word.data[0], word.data[1]);
        } else if (str_equals_nocase(word, "white") || str_equals_nocase(word, "black")) {
            subject.color = str_equals_nocase(word, "white") ? WHITE : BLACK;
        } else if (str_equals_nocase(word, "my")) {
            subject.color = (int)me;
        } else if (str_equals_nocase(word, "your") || str_equals_nocase(word, "their") ||
                   str_equals_nocase(word, "opponent") || str_equals_nocase(word, "luft")) {
            subject.color = (int)color_other(me);
        }
    }
    return subject;
}

static void describe_pieces(const Position *position, Subject subject, Text *out) {
    for (int i = 0; i < PIECE_COUNT; i++) {
        const Color color = i < 6 ? WHITE : BLACK;
        const PieceType type = (PieceType)(KING - i % 6);
        const Bitboard squares = position_pieces(position, color, type);
        if ((subject.color >= 0 && subject.color != (int)color) ||
            (subject.type != TYPE_NONE && subject.type != type)) {
            continue;
        }
        if (squares != 0) {
            text_printf(out, "%s %s%s on %s.\n", color_name(color), piece_type_name(type),
                        bitboard_has_several(squares) ? "s" : "", describe_squares(squares).text);
        } else if (subject.type != TYPE_NONE) {
            text_printf(out, "%s has no %s.\n", color_name(color), piece_type_name(type));
        }
    }
}

void question_describe_board(const Position *position, Text *out) {
    describe_pieces(position, (Subject){-1, TYPE_NONE, SQUARE_NONE}, out);
    text_printf(out, "%s to move%s.\n", color_name(position_side(position)),
                position->checkers != 0 ? ", in check" : "");
}

static void describe_occupants(const Position *position, Bitboard squares, Text *out) {
    FOR_EACH_SQUARE (square, squares) {
        text_printf(out, "%s %s.\n", color_name(piece_color(position->board[square])),
                    describe_piece(position, square).text);
    }
    text_add(out, squares == 0 ? "Nothing.\n" : "");
}

static void describe_moves(const Position *position, Subject subject, Text *out) {
    FOR_EACH_SQUARE (from, subject.square != SQUARE_NONE ? bitboard_of(subject.square)
                                                         : position->colors[position->side]) {
        const Bitboard targets = move_targets(position, from);
        if (targets != 0 &&
            (subject.type == TYPE_NONE || subject.type == position_type_at(position, from))) {
            text_printf(out, "The %s can go to %s.\n", describe_piece(position, from).text,
                        describe_squares(targets).text);
        }
    }
    text_add(out, out->length == 0 ? "There is no such move.\n" : "");
}

bool question_answer(StrView line, const Scene *scene, Color me, Text *out) {
    const Position *position = scene_position(scene);
    const Subject subject = subject_of(line, me);
    const StrView first = str_next_word(&line);
    if (str_equals_nocase(first, "where")) {
        describe_pieces(position, subject, out);
    } else if (str_equals_nocase(first, "moves")) {
        describe_moves(position, subject, out);
    } else if (str_equals_nocase(first, "last")) {
        const GameNode *node = game_node(scene->board_game, scene->board_node);
        const char *mover = color_name(color_other(position_side(position)));
        text_printf(out, "%s\n",
                    node->parent == NODE_NONE
                        ? "No move has been played."
                        : describe_move(game_position(scene->board_game, node->parent), node->move,
                                        mover, MOVE_BY_OTHER)
                              .text);
    } else if (!str_equals_nocase(first, "what") && !str_equals_nocase(first, "what's")) {
        return false;
    } else if (subject.square == SQUARE_NONE) {
        text_add(out, "Name a square: what is on e4, or what attacks e4.\n");
    } else if (str_contains_nocase(line, str_view("attack"))) {
        describe_occupants(
            position,
            position_attackers(position, WHITE, subject.square, position_occupied(position)) |
                position_attackers(position, BLACK, subject.square, position_occupied(position)),
            out);
    } else {
        describe_occupants(position, position_occupied(position) & bitboard_of(subject.square),
                           out);
    }
    return true;
}
