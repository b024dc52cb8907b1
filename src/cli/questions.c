#include "questions.h"

#include "rules/describe.h"
#include "rules/movegen.h"
#include "rules/notation.h"

#include <string.h>

typedef struct {
    int color; // -1 if none is named.
    PieceType type;
    Square square;
} Subject;

// Without a question mark, a possessive, or the plural of a word as long as a piece's name.
static StrView without_ending(StrView word) {
    word.length -= str_ends_with_nocase(word, "?");
    if (str_ends_with_nocase(word, "'s")) {
        word.length -= 2;
    } else if (word.length > strlen("pawn") && str_ends_with_nocase(word, "s")) {
        word.length--;
    }
    return word;
}

static Subject subject_of(StrView line, Color me) {
    Subject subject = {-1, TYPE_NONE, SQUARE_NONE};
    for (StrView word = str_next_word(&line); word.length > 0; word = str_next_word(&line)) {
        word = without_ending(word);
        if (piece_type_from_word(word) != TYPE_NONE) {
            subject.type = piece_type_from_word(word);
        }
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

static void add_line(Text *out, Phrase sentence) {
    text_printf(out, "%s\n", sentence.text);
}

// The pieces on `squares` are all of the given colour and type.
static Phrase whereabouts(Color color, PieceType type, Bitboard squares) {
    static const struct {
        const char *none;
        const char *one;
        const char *several;
    } MESSAGES[][2] = {
        {{N_("White has no pawn."), N_("White pawn on {squares}."),
          N_("White pawns on {squares}.")},
         {N_("Black has no pawn."), N_("Black pawn on {squares}."),
          N_("Black pawns on {squares}.")}},
        {{N_("White has no knight."), N_("White knight on {squares}."),
          N_("White knights on {squares}.")},
         {N_("Black has no knight."), N_("Black knight on {squares}."),
          N_("Black knights on {squares}.")}},
        {{N_("White has no bishop."), N_("White bishop on {squares}."),
          N_("White bishops on {squares}.")},
         {N_("Black has no bishop."), N_("Black bishop on {squares}."),
          N_("Black bishops on {squares}.")}},
        {{N_("White has no rook."), N_("White rook on {squares}."),
          N_("White rooks on {squares}.")},
         {N_("Black has no rook."), N_("Black rook on {squares}."),
          N_("Black rooks on {squares}.")}},
        {{N_("White has no queen."), N_("White queen on {squares}."),
          N_("White queens on {squares}.")},
         {N_("Black has no queen."), N_("Black queen on {squares}."),
          N_("Black queens on {squares}.")}},
        {{.one = N_("White king on {squares}.")}, {.one = N_("Black king on {squares}.")}},
    };
    if (squares == 0) {
        return say(MESSAGES[type][color].none);
    }
    const Phrase list = describe_squares(squares);
    return say(bitboard_has_several(squares) ? MESSAGES[type][color].several
                                             : MESSAGES[type][color].one,
               part_phrase("squares", &list));
}

static void describe_pieces(const Position *position, Subject subject, Text *out) {
    for (Color color = WHITE; color <= BLACK; color++) {
        for (int type = KING; type >= PAWN; type--) {
            const Bitboard squares = position_pieces(position, color, (PieceType)type);
            const bool is_asked =
                subject.type == TYPE_NONE ? squares != 0 : (int)subject.type == type;
            if (is_asked && (subject.color < 0 || subject.color == (int)color)) {
                add_line(out, whereabouts(color, (PieceType)type, squares));
            }
        }
    }
}

void question_describe_board(const Position *position, Text *out) {
    static const char *const TURNS[2][2] = {{N_("White to move."), N_("White to move, in check.")},
                                            {N_("Black to move."), N_("Black to move, in check.")}};
    describe_pieces(position, (Subject){-1, TYPE_NONE, SQUARE_NONE}, out);
    add_line(out, say(TURNS[position_side(position)][position->checkers != 0]));
}

static void describe_occupants(const Position *position, Bitboard squares, Text *out) {
    FOR_EACH_SQUARE (square, squares) {
        const Piece piece = position->board[square];
        add_line(out, whereabouts(piece_color(piece), piece_type(piece), bitboard_of(square)));
    }
    if (squares == 0) {
        add_line(out, say("Nothing."));
    }
}

static void describe_moves(const Position *position, Subject subject, Text *out) {
    FOR_EACH_SQUARE (from, subject.square != SQUARE_NONE ? bitboard_of(subject.square)
                                                         : position->colors[position->side]) {
        const Bitboard targets = move_targets(position, from);
        if (targets != 0 &&
            (subject.type == TYPE_NONE || subject.type == position_type_at(position, from))) {
            const Phrase list = describe_squares(targets);
            add_line(out, say("{Piece} can go to {squares}.",
                              part_piece("piece", NAMING_THE, position, from),
                              part_phrase("squares", &list)));
        }
    }
    if (out->length == 0) {
        add_line(out, say("There is no such move."));
    }
}

static Phrase describe_last_move(const Scene *scene) {
    const GameNode *node = game_node(scene->board.game, scene->board.node);
    if (node->parent == NODE_NONE) {
        return say("No move has been played.");
    }
    const Position *before = game_position(scene->board.game, node->parent);
    return describe_move(before, node->move, NULL, MOVE_BY_OTHER);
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
        add_line(out, describe_last_move(scene));
    } else if (!str_equals_nocase(first, "what") && !str_equals_nocase(first, "what's")) {
        return false;
    } else if (subject.square == SQUARE_NONE) {
        add_line(out, say("Name a square: what is on e4, or what attacks e4."));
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
