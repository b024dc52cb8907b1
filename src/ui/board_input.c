// Presses on squares, from the pointer or the keyboard, on their way to the click controller.
#include "state.h"

#include "board/board.h"
#include "rules/describe.h"
#include "rules/movegen.h"

// For a premove it is the player's pieces that move, although it is not their turn.
static Position position_to_click(const Scene *scene) {
    return scene->board.may_move
               ? *scene_position(scene)
               : position_with_turn(scene_position(scene), (Color)scene->board.premove_side);
}

static void act_on(Ui *ui, Click click) {
    const Scene *scene = &ui->scene;
    if (click.kind == CLICK_MOVE) {
        ui_run(ui, action_move(scene->board.may_move ? COMMAND_MOVE : COMMAND_PREMOVE, click.move));
    } else if (click.kind == CLICK_REFUSED) {
        app_report(ui->app, describe_refusal(scene_position(scene), move_from(click.move),
                                             move_to(click.move)));
    }
}

// A click on a board that shows something else brings the game back.
static void return_to_the_game(Ui *ui) {
    const Scene *scene = &ui->scene;
    if (scene->listed.kind == ACTIVITY_EXERCISE) {
        if (ui->views.exercise.state == EXERCISE_WRONG) {
            ui_run(ui, action_of(COMMAND_RETRY_EXERCISE));
        }
    } else if (scene->board.kind == ACTIVITY_LINE) {
        ui_run(ui, action_show(scene->listed.shown));
    } else {
        ui_run(ui, action_of(COMMAND_LAST));
    }
}

static bool can_pick_up(const Scene *scene, Square square) {
    const int side =
        scene->board.may_move ? scene_position(scene)->side : scene->board.premove_side;
    return side >= 0 && square != SQUARE_NONE &&
           bitboard_has(scene_position(scene)->colors[side], square);
}

// In a live game or an exercise, the press is also the first half of the next move.
static void return_and_pick_up(Ui *ui, Square square) {
    return_to_the_game(ui);
    picture_build(ui);
    if ((ui->scene.listed.is_live || ui->scene.listed.kind == ACTIVITY_EXERCISE) &&
        can_pick_up(&ui->scene, square)) {
        const Position position = position_to_click(&ui->scene);
        click_controller_press(&ui->board.click, &position, square);
    }
}

// A message about the last click goes; a piece that cannot be moved says why.
static void explain_press(Ui *ui, Click click, Square square) {
    const Scene *scene = &ui->scene;
    const Position *position = scene_position(scene);
    const LiveGame *live = ui->views.play.live;
    if (scene->has_notice && scene->status.is_problem) {
        app_dismiss_notice(ui->app);
    }
    if (!scene->board.may_move || position->board[square] == PIECE_NONE ||
        scene->settings->values[SETTING_BLINDFOLD] ||
        (live != NULL && live->ending != ENDING_NONE)) {
        return;
    }
    if (click.kind == CLICK_NOTHING) {
        app_report(ui->app, position->side == WHITE
                                ? say("That is Black's piece. It is White's move.")
                                : say("That is White's piece. It is Black's move."));
    } else if (click.kind == CLICK_SELECTED && move_targets(position, square) == 0) {
        app_report(ui->app, describe_stuck_piece(position, square));
    }
}

// A review shows the position after its move. A press on a piece of the side that made the move, or
// on the square that it left, begins another move in its place.
static bool begins_an_alternative(const Ui *ui, Square square) {
    const ReviewedMove *move = board_reviewed_move(&ui->scene, &ui->views);
    return move != NULL && ui->board.click.selected == SQUARE_NONE &&
           (square == move_from(move->played) ||
            bitboard_has(scene_position(&ui->scene)->colors[move->mover], square));
}

static void step_back_and_pick_up(Ui *ui, Square square) {
    const Move played = ui->views.review.move->played;
    ui_run(ui, action_of(COMMAND_BACK));
    picture_build(ui);
    const Position *position = scene_position(&ui->scene);
    if (can_pick_up(&ui->scene, square)) {
        click_controller_press(&ui->board.click, position, square);
    } else if (square == move_landing(played)) {
        // The piece is selected but not held, as letting go here would play the same move again.
        click_controller_press(&ui->board.click, position, move_from(played));
        click_controller_release(&ui->board.click, position, move_from(played));
    }
}

// NULL unless the board is an exercise's bare one.
static const ExerciseBoard *bare_board(const Ui *ui) {
    return ui->scene.board.setup != NULL ? board_of_exercise(&ui->scene, &ui->views) : NULL;
}

static bool holds_own_piece(const ExerciseBoard *bare, Square square) {
    const Piece piece = bare->setup.board[square];
    return piece != PIECE_NONE && piece_color(piece) == bare->setup.side;
}

// A piece that the press has selected can be dragged. After a wrong try the press takes that back,
// and also selects its piece, even one that has just gone back to another square.
static void press_bare_board(Ui *ui, Square square) {
    if (!ui->scene.enabled[COMMAND_PRESS_SQUARE]) {
        const Bitboard tried = bare_board(ui)->lit;
        return_to_the_game(ui);
        if (!ui->scene.enabled[COMMAND_PRESS_SQUARE]) {
            return;
        }
        if (!holds_own_piece(bare_board(ui), square)) {
            if (bitboard_has(tried, square)) {
                const Square from = bitboard_first(tried ^ bitboard_of(square));
                ui_run(ui, action_at(COMMAND_PRESS_SQUARE, from));
            }
            return;
        }
    }
    ui_run(ui, action_at(COMMAND_PRESS_SQUARE, square));
    ui->pointer.grabbed = bare_board(ui)->selected == square ? square : SQUARE_NONE;
}

void board_press(Ui *ui, Square square) {
    const Scene *scene = &ui->scene;
    if (bare_board(ui) != NULL) {
        press_bare_board(ui, square);
    } else if (scene->board.setup != NULL) {
        ui->pointer.grabbed = scene->board.kind == ACTIVITY_EDITOR ? square : SQUARE_NONE;
    } else if (begins_an_alternative(ui, square)) {
        step_back_and_pick_up(ui, square);
    } else if (!scene->board.may_move && scene->board.premove_side < 0) {
        return_and_pick_up(ui, square);
    } else {
        if (scene->board.premove_side >= 0 && scene->board.premove != MOVE_NONE) {
            ui_run(ui, action_move(COMMAND_PREMOVE, MOVE_NONE));
        }
        const Position position = position_to_click(scene);
        const Click click = click_controller_press(&ui->board.click, &position, square);
        explain_press(ui, click, square);
        act_on(ui, click);
    }
}

void board_release(Ui *ui, Square square) {
    const Scene *scene = &ui->scene;
    const Square grabbed = ui->pointer.grabbed;
    ui->pointer.grabbed = SQUARE_NONE;
    if (bare_board(ui) != NULL) {
        if (grabbed != SQUARE_NONE && square != grabbed) {
            ui_run(ui, action_at(COMMAND_PRESS_SQUARE, square));
        }
    } else if (scene->board.setup != NULL) {
        if (grabbed != SQUARE_NONE && square != SQUARE_NONE &&
            (grabbed == square || scene->board.setup->board[grabbed] != PIECE_NONE)) {
            ui_run(ui, action_squares(COMMAND_EDIT_SQUARE, grabbed, square));
        }
    } else if (ui->board.click.is_held) {
        const Position position = position_to_click(scene);
        const Click click = click_controller_release(&ui->board.click, &position, square);
        ui->pointer.dropped = click.kind == CLICK_MOVE;
        act_on(ui, click);
    }
}

void board_promote(Ui *ui, PieceType type) {
    act_on(ui, click_controller_promote(&ui->board.click, scene_position(&ui->scene), type));
}

bool board_invites_a_press(const Ui *ui, Square square) {
    const Scene *scene = &ui->scene;
    const ClickController *click = &ui->board.click;
    if (square == SQUARE_NONE ||
        (scene->board.setup == NULL && scene->settings->values[SETTING_BLINDFOLD])) {
        return false;
    }
    const ExerciseBoard *bare = bare_board(ui);
    if (bare != NULL) {
        return scene->enabled[COMMAND_PRESS_SQUARE] &&
               (bitboard_has(bare->targets, square) || holds_own_piece(bare, square));
    }
    if (scene->board.setup != NULL) {
        return scene->board.kind == ACTIVITY_EDITOR &&
               scene->board.setup->board[square] != PIECE_NONE;
    }
    if (click->promoting != SQUARE_NONE) {
        return promotion_choice_at(click->promoting, square) != TYPE_NONE;
    }
    if (begins_an_alternative(ui, square)) {
        return true;
    }
    if (!scene->board.may_move) {
        return can_pick_up(scene, square);
    }
    const Position *position = scene_position(scene);
    return (can_pick_up(scene, square) && move_targets(position, square) != 0) ||
           (click->selected != SQUARE_NONE &&
            bitboard_has(move_targets(position, click->selected), square));
}
