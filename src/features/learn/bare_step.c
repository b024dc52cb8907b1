#include "bare_step.h"

#include "rules/describe.h"

_Static_assert((int)STEP_MOST_DRAWINGS <= EXERCISE_MOST_DRAWINGS, "a step's arrows fit the board");

void bare_step_begin(BareStep *bare, const LessonStep *step, ExerciseBoard *board) {
    *bare = (BareStep){step, board, step_hunt(step)};
    bare_step_show(bare);
}

static void put_on_board(BareStep *bare, const StarHunt *hunt, Move last_move) {
    ExerciseBoard *board = bare->board;
    const bool is_clicked = bare->step->goal == GOAL_CLICK;
    board->setup = hunt->setup;
    board->stars = is_clicked ? bare->step->squares & ~hunt->stars : hunt->stars;
    board->lit = last_move != MOVE_NONE
                     ? bitboard_of(move_from(last_move)) | bitboard_of(move_to(last_move))
                     : 0;
    board->selected = SQUARE_NONE;
    board->targets = 0;
    // Arrows that warn of danger stay; others are about the first move.
    const bool has_moved =
        memcmp(hunt->setup.board, bare->step->setup.board, sizeof hunt->setup.board) != 0;
    memcpy(board->drawings, bare->step->drawings, sizeof bare->step->drawings);
    board->drawing_count = !has_moved || hunt->must_stay_safe ? bare->step->drawing_count : 0;
}

void bare_step_show(BareStep *bare) {
    put_on_board(bare, &bare->hunt, MOVE_NONE);
}

static void go_on(BareStep *bare, ExerciseRun *run) {
    const int left = bitboard_count(bare->hunt.stars);
    if (left == 0) {
        exercise_solve(run, lesson_words(bare->step->right));
    } else if (bare->step->goal == GOAL_CLICK) {
        exercise_ask_again(run, say_plural("{count} more to find.", "{count} more to find.", left));
    } else if (exercise_is_revealing(run)) {
        exercise_ask_again(run, say("That was the next move. Go on from here, or ask again."));
    } else {
        exercise_ask_again(run,
                           say_plural("{count} star is left.", "{count} stars are left.", left));
    }
}

static void click(BareStep *bare, ExerciseRun *run, Square square) {
    if (bitboard_has(bare->hunt.stars, square)) {
        bare->hunt.stars ^= bitboard_of(square);
        bare_step_show(bare);
        make_sound(exercise_services(run), SOUND_MOVE);
        go_on(bare, run);
    } else if (!bitboard_has(bare->step->squares, square)) {
        const Phrase named = say("That is {square}.", part_square("square", square));
        notify_problem(exercise_services(run),
                       message_join(named, phrase("%s", tr(bare->step->wrong))));
    }
}

static void move(BareStep *bare, ExerciseRun *run, Move played) {
    const Square to = move_to(played);
    const StarHunt after = hunt_after(&bare->hunt, played);
    const Square attacker = after.must_stay_safe ? hunt_attacker(&after, to) : SQUARE_NONE;
    make_sound(exercise_services(run),
               bare->hunt.setup.board[to] != PIECE_NONE ? SOUND_CAPTURE : SOUND_MOVE);
    put_on_board(bare, &after, played);
    Phrase fault = {0};
    if (attacker != SQUARE_NONE) {
        bare->board->drawings[0] = (Drawing){attacker, to, 'R'};
        bare->board->drawing_count = 1;
        fault = say("The piece on {square} could capture yours there.",
                    part_square("square", attacker));
    } else if (hunt_solve(&after, &(Move){MOVE_NONE}) == WAY_IS_SHUT) {
        fault = after.most_moves > 0
                    ? say_plural("That way takes more than {count} move.",
                                 "That way takes more than {count} moves.", after.most_moves)
                    : say("After that move, you can no longer reach every star.");
    } else {
        bare->hunt = after;
        go_on(bare, run);
        return;
    }
    exercise_refuse(run, &(Refusal){.words = message_join(fault, lesson_words(bare->step->wrong))});
}

void bare_step_press(BareStep *bare, ExerciseRun *run, Square square) {
    ExerciseBoard *board = bare->board;
    const Setup *setup = &bare->hunt.setup;
    const Piece piece = setup->board[square];
    if (bare->step->goal == GOAL_CLICK) {
        click(bare, run, square);
    } else if (bitboard_has(board->targets, square)) {
        move(bare, run, move_make(board->selected, square, MOVE_NORMAL));
    } else if (piece != PIECE_NONE && piece_color(piece) == setup->side) {
        board->selected = square;
        board->targets = hunt_targets(&bare->hunt, square);
    } else if (board->selected != SQUARE_NONE) {
        notify_problem(exercise_services(run), hunt_refusal(&bare->hunt, board->selected, square));
    } else {
        notify(exercise_services(run), setup->side == WHITE
                                           ? say("First click the white piece that is to move.")
                                           : say("First click the black piece that is to move."));
    }
}

bool bare_step_answer(const BareStep *bare, Drawing *out) {
    if (bare->step->goal == GOAL_CLICK) {
        const Square square = bitboard_first(bare->hunt.stars);
        *out = (Drawing){square, square, 'G'};
        return true;
    }
    Move first = MOVE_NONE;
    hunt_solve(&bare->hunt, &first);
    *out = (Drawing){move_from(first), move_to(first), 'G'};
    return first != MOVE_NONE;
}

void bare_step_reveal(BareStep *bare, ExerciseRun *run) {
    Drawing answer;
    if (!bare_step_answer(bare, &answer)) {
        exercise_solve(run, say("There are too many ways from here for Luft to find one."));
    } else if (bare->step->goal == GOAL_CLICK) {
        click(bare, run, answer.to);
    } else {
        move(bare, run, move_make(answer.from, answer.to, MOVE_NORMAL));
    }
}
