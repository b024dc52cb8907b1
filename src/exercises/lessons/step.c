// Makes a step of its fields, and refuses one that could not be played to its end.
#include "fields.h"

#include "rules/fen.h"
#include "rules/movegen.h"
#include "rules/notation.h"
#include "rules/outcome.h"

Position step_asked_position(const LessonStep *step) {
    return position_after_line(&step->start, &step->lead_in, step->lead_in.length);
}

StarHunt step_hunt(const LessonStep *step) {
    return (StarHunt){.setup = step->setup,
                      .stars = step->squares,
                      .must_stay_safe = step->goal == GOAL_SAFE_STARS,
                      .most_moves = step->most_moves};
}

void step_free(LessonStep *step) {
    ARRAY_FREE(step->lines);
    ARRAY_FREE(step->wrong_moves);
}

static bool has_stars(LessonGoal goal) {
    return goal == GOAL_STARS || goal == GOAL_SAFE_STARS;
}

static bool needs_legal_position(LessonGoal goal) {
    return goal != GOAL_NONE && goal != GOAL_CLICK && !has_stars(goal);
}

static bool is_move_number(StrView word) {
    return char_is_digit(word.data[0]) && word.data[word.length - 1] == '.';
}

static bool move_read(const Position *position, StrView word, Move *out, Error *error) {
    Error why;
    return move_parse(position, word, &(Spelling){ENGLISH_LETTERS, false}, out, &why) ||
           error_say(error, "“{move}” cannot be played. {cause}", part_quote("move", word),
                     part_error("cause", &why));
}

static bool line_read(Position position, StrView text, Line *out, Error *error) {
    for (StrView word; (word = str_next_word(&text)).length > 0;) {
        if (is_move_number(word)) {
            continue;
        }
        if (out->length == LINE_MAX_PLIES) {
            return error_say(error, "That is too many moves for one step.");
        }
        if (!move_read(&position, word, &out->moves[out->length], error)) {
            return false;
        }
        position = position_after(&position, out->moves[out->length++]);
    }
    return true;
}

static bool lines_read(LessonStep *step, StrView text, Error *error) {
    do {
        Line line = {0};
        if (!line_read(step_asked_position(step), str_next_field(&text, ','), &line, error)) {
            return false;
        }
        if (line.length % 2 == 0) {
            return error_say(error, "A line of moves must begin and end with the player's.");
        }
        ARRAY_PUSH(step->lines, line);
    } while (text.length > 0);
    return true;
}

static bool list_moves_that_serve(LessonStep *step, Error *error) {
    const Position position = step_asked_position(step);
    MoveList list;
    movegen_all(&position, &list);
    for (int i = 0; i < list.count; i++) {
        const Position after = position_after(&position, list.moves[i]);
        if (step->goal == GOAL_ANY_MOVE || outcome_is_checkmate(&after) ||
            (step->goal == GOAL_CHECK && after.checkers != 0)) {
            ARRAY_PUSH(step->lines, (Line){1, {list.moves[i]}});
        }
    }
    return step->lines.count > 0 || error_say(error, "No move reaches this goal.");
}

static bool squares_read(LessonStep *step, StrView text, Error *error) {
    for (StrView word; (word = str_next_word(&text)).length > 0;) {
        if (square_named(word) == SQUARE_NONE) {
            return error_say(error, "“{word}” is not a square.", part_quote("word", word));
        }
        step->squares |= bitboard_of(square_named(word));
    }
    if (step->squares == 0) {
        return error_say(error, "This goal needs one square or more, such as e4.");
    }
    const StarHunt hunt = step_hunt(step);
    switch (step->goal == GOAL_CLICK ? WAY_IS_OPEN : hunt_solve(&hunt, &(Move){MOVE_NONE})) {
    case WAY_IS_SHUT:
        return error_say(error, "The stars cannot all be reached.");
    case WAY_IS_TOO_LONG:
        return error_say(error, "Luft finds no way to all the stars. Try with fewer pieces.");
    default:
        return true;
    }
}

// Takes the goal's name off `text`.
static bool goal_named(StrView *text, LessonGoal *out, Error *error) {
    static const char *const NAMES[] = {"",      "click",     "stars", "safe-stars", "any-move",
                                        "check", "checkmate", "play",  "find"};
    const StrView name = str_next_word(text);
    for (int goal = 0; goal < COUNT_OF(NAMES); goal++) {
        if (str_equals(name, NAMES[goal])) {
            *out = (LessonGoal)goal;
            return true;
        }
    }
    return error_say(error, "“{word}” is not a goal. These are: {goals}.", part_quote("word", name),
                     part_text("goals", "click, stars, safe-stars, any-move, check, checkmate, "
                                        "play, find"));
}

static bool goal_read(LessonStep *step, StrView details, Error *error) {
    switch (step->goal) {
    case GOAL_NONE:
        return true;
    case GOAL_CLICK:
    case GOAL_STARS:
    case GOAL_SAFE_STARS:
        return squares_read(step, details, error);
    case GOAL_PLAY:
    case GOAL_FIND:
        return lines_read(step, details, error);
    default:
        if (str_trim(details).length > 0) {
            return error_say(error, "Nothing may follow the name of this goal.");
        }
        return list_moves_that_serve(step, error);
    }
}

static Setup setup_after(const LessonStep *step) {
    if (step->is_bare) {
        return step->setup;
    }
    const Position asked = step_asked_position(step);
    const Line line = step->lines.count > 0 ? step->lines.items[0] : (Line){0};
    const Position end = position_after_line(&asked, &line, line.length);
    return setup_from_position(&end);
}

// A FEN may end after the pieces, and then White moves.
static bool setup_read(StrView text, Setup *out, Error *error) {
    if (str_equals(text, "start")) {
        const Position start = position_start();
        *out = setup_from_position(&start);
        return true;
    }
    const bool has_turn = memchr(text.data, ' ', text.length) != NULL;
    return fen_parse_setup(str_view(phrase("%.*s%s", STR_ARG(text), has_turn ? "" : " w - -").text),
                           false, out, error);
}

static bool board_read(Block block, const LessonStep *previous, LessonStep *step, Fault *fault) {
    const Field board = block_field(block, KEY_BOARD);
    const Field after = block_field(block, KEY_AFTER);
    Error why;
    if (board.line == 0 && previous == NULL) {
        return fault_at(fault, block.items[0], say("The first step needs a “board”."));
    }
    if (board.line == 0) {
        step->setup = setup_after(previous);
        step->bottom = previous->bottom;
    } else if (!setup_read(str_view(board.value), &step->setup, &why)) {
        return fault_at(fault, board, error_phrase(&why));
    }
    const bool is_legal = position_from_setup(&step->setup, &step->start, &why);
    if (!is_legal && (needs_legal_position(step->goal) || after.line != 0)) {
        return fault_at(fault, board.line != 0 ? board : block.items[0], error_phrase(&why));
    }
    if (!line_read(step->start, str_view(after.value), &step->lead_in, &why)) {
        return fault_at(fault, after, error_phrase(&why));
    }
    step->is_bare = !is_legal || step->goal == GOAL_CLICK || has_stars(step->goal);
    if (is_legal) {
        const Position asked = step_asked_position(step);
        step->setup = setup_from_position(&asked);
    }
    if (has_stars(step->goal) || needs_legal_position(step->goal)) {
        step->bottom = step->setup.side;
    }
    return true;
}

static bool wrong_moves_read(LessonStep *step, const Field *field, Error *error) {
    if (step->lines.count == 0) {
        return error_say(error, "An “if” needs a goal that asks for a move in a legal position.");
    }
    const Position position = step_asked_position(step);
    StrView rest = str_view(field->moves);
    for (StrView word; (word = str_next_word(&rest)).length > 0;) {
        WrongMove wrong = {.words = field->value};
        if (!move_read(&position, word, &wrong.move, error)) {
            return false;
        }
        for (int i = 0; i < step->lines.count; i++) {
            if (line_first(&step->lines.items[i]) == wrong.move) {
                return error_say(error, "“{move}” reaches the goal, so it cannot be a wrong try.",
                                 part_quote("move", word));
            }
        }
        ARRAY_PUSH(step->wrong_moves, wrong);
    }
    return true;
}

static bool most_moves_read(Field field, LessonStep *step, Fault *fault) {
    enum { MOST_MOVES = 99 };
    if (field.line == 0) {
        return true;
    }
    if (!has_stars(step->goal)) {
        return fault_at(fault, field, say("Only a goal with stars can have “moves”."));
    }
    return str_to_int(str_view(field.value), 1, MOST_MOVES, &step->most_moves) ||
           fault_at(fault, field,
                    say("“moves” is a number from 1 to {most}.", part_number("most", MOST_MOVES)));
}

bool step_read(Block block, const LessonStep *previous, LessonStep *out, Fault *fault) {
    const Field goal = block_field(block, KEY_GOAL);
    const Field arrows = block_field(block, KEY_ARROWS);
    *out = (LessonStep){.title = block.items[0].value,
                        .tell = block_field(block, KEY_TELL).value,
                        .words = block_field(block, KEY_WORDS).value,
                        .ask = block_field(block, KEY_ASK).value,
                        .hint = block_field(block, KEY_HINT).value,
                        .right = block_field(block, KEY_RIGHT).value,
                        .wrong = block_field(block, KEY_WRONG).value};
    StrView details = str_view(goal.value);
    Error why;
    if (!goal_named(&details, &out->goal, &why)) {
        return fault_at(fault, goal, error_phrase(&why));
    }
    if ((out->goal == GOAL_NONE) != (out->ask[0] == '\0') ||
        (out->goal == GOAL_NONE && out->tell[0] == '\0')) {
        return fault_at(fault, block.items[0],
                        say("A step needs both an “ask” and a “goal”, or else only a “tell”."));
    }
    if (!board_read(block, previous, out, fault) ||
        !most_moves_read(block_field(block, KEY_MOVES), out, fault)) {
        return false;
    }
    if (!goal_read(out, details, &why)) {
        return fault_at(fault, goal, error_phrase(&why));
    }
    if (!drawings_read(str_view(arrows.value), out->drawings, STEP_MOST_DRAWINGS,
                       &out->drawing_count, &why)) {
        return fault_at(fault, arrows, error_phrase(&why));
    }
    for (const Field *field = block.items; field < block.items + block.count; field++) {
        if (field->key == KEY_IF && !wrong_moves_read(out, field, &why)) {
            return fault_at(fault, *field, error_phrase(&why));
        }
    }
    return true;
}
