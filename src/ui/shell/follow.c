// Brings what the interface remembers in line with a scene that has changed: the piece in the hand,
// the sliding piece, the focus and the fields.
#include "../state.h"

enum { SLIDE_MS = 150 };

// The step forwards or back from the board of the last frame; without a move if there is none.
static Slide step_from(const Seen *seen, const Board *board) {
    if (seen->board_serial == board->serial &&
        game_node(board->game, seen->node)->parent == board->node) {
        return (Slide){.move = game_node(board->game, seen->node)->move, .is_backwards = true};
    }
    const GameNode *node = game_node(board->game, board->node);
    const bool is_forwards = node->parent != NODE_NONE &&
                             game_position(board->game, node->parent)->key == seen->position_key;
    return (Slide){.move = is_forwards ? node->move : MOVE_NONE};
}

static void follow_slide(Ui *ui, bool has_changed) {
    const Scene *scene = &ui->scene;
    Slide *slide = &ui->board.slide;
    if (has_changed) {
        *slide = step_from(&ui->seen, &scene->board);
        ui->slide_started_ms = ui->now_ms;
        if (!scene->settings->values[SETTING_ANIMATION] || ui->pointer.dropped ||
            slide->move == MOVE_NULL) {
            slide->move = MOVE_NONE;
        }
    }
    ui->pointer.dropped = false;
    slide->progress = (float)(ui->now_ms - ui->slide_started_ms) / SLIDE_MS;
    if (slide->progress >= 1 || scene->board.setup != NULL) {
        slide->move = MOVE_NONE;
    }
}

// The last move is lit already, so the sentence that only reports it marks nothing more.
static Bitboard squares_to_mark(const Scene *scene, const Views *views) {
    const Move last = scene->board.last_move;
    if (scene->prompt != NULL) {
        return scene->prompt->body.marks;
    }
    if (!scene->has_notice && board_reviewed_move(scene, views) != NULL) {
        return reviewed_move_text(views->review.move)->marks;
    }
    if (scene->has_notice || last == MOVE_NONE) {
        return scene->status.body.marks;
    }
    return scene->status.body.marks & ~bitboard_of(move_from(last)) &
           ~bitboard_of(move_landing(last));
}

// A piece picked up during the computer's turn stays in the hand when the turn comes.
static void follow_board(Ui *ui) {
    const Scene *scene = &ui->scene;
    const Position *position = scene_position(scene);
    ClickController *click = &ui->board.click;
    const bool has_changed = position->key != ui->seen.position_key;
    const int side = scene->board.may_move ? position->side : scene->board.premove_side;
    const bool has_ended = ui->seen.is_playing && !scene->board.is_live;
    const bool keeps_piece = click->selected != SQUARE_NONE && side >= 0 && !has_ended &&
                             bitboard_has(position->colors[side], click->selected) &&
                             (!has_changed || click->is_premove) && scene->prompt == NULL;
    if (!keeps_piece) {
        click_controller_clear(click);
    }
    click->is_premove = !scene->board.may_move;
    follow_slide(ui, has_changed);
    const bool is_held =
        scene->board.setup != NULL ? ui->pointer.grabbed != SQUARE_NONE : click->is_held;
    if (!is_held) {
        ui->board.lifted = SQUARE_NONE;
    }
    ui->board.named = squares_to_mark(scene, &ui->views);
    ui->panels.selected = click->selected;
    if (click->promoting != SQUARE_NONE) {
        ui->scene.status = (Narration){say("Promotion"),
                                       say("Click the piece that your pawn should become."), false};
    }
}

// Identifies the folder that the chooser lists.
static uint64_t listing_of(const Ui *ui) {
    return ui->scene.stage->sheet == SHEET_CHOOSER
               ? str_hash(str_view(ui->scene.chooser->folder.text))
               : 0;
}

static void follow_lists(Ui *ui) {
    const Stage *stage = ui->scene.stage;
    Field *fields = ui->panels.fields;
    const bool has_moved =
        stage->destination != ui->seen.destination || stage->sheet != ui->seen.sheet;
    if (has_moved && stage->sheet == SHEET_CHOOSER) {
        ui->focused = field_key(FIELD_FOR_PATH);
        field_set(&fields[FIELD_FOR_PATH], str_view(ui->scene.chooser->suggested_name.text));
        field_select_all(&fields[FIELD_FOR_PATH]);
    }
    if (listing_of(ui) != ui->seen.listing) {
        ui->panels.scrolls[SCROLL_CHOOSER].offset = 0;
    }
    library_follow(ui, has_moved);
}

static void follow_menus(Ui *ui) {
    const PanelSheet sheet = ui->scene.stage->sheet;
    PanelState *panels = &ui->panels;
    // The opponent has replied, and the menu would now be about that move.
    if (sheet == SHEET_MENU && panels->menu.is_for_a_move &&
        ui->scene.listed.shown != panels->menu.node) {
        ui_run(ui, action_of(COMMAND_MENU));
        panels->menu = (MenuState){0};
    }
    if (sheet == ui->seen.sheet) {
        return;
    }
    panels->scrolls[SCROLL_MENU].offset = panels->scrolls[SCROLL_SEARCH].offset = 0;
    if (sheet != SHEET_MENU) {
        panels->menu = (MenuState){0};
    }
    if (sheet == SHEET_SEARCH) {
        ui->focused = field_key(FIELD_FOR_COMMAND);
        field_set(&panels->fields[FIELD_FOR_COMMAND], str_view(""));
    }
}

static HitKey first_focus_of(const Prompt *prompt, HitKey before) {
    if (prompt->has_field) {
        return field_key(FIELD_FOR_PROMPT);
    }
    // Someone in the middle of typing a move must not answer by accident.
    if (!prompt->has_default || hit_key_equals(before, field_key(FIELD_FOR_MOVE))) {
        return NO_HIT;
    }
    return (HitKey){HIT_BUTTON, action_at(COMMAND_NONE, 0)};
}

// Whatever has just opened gets the focus.
void follow_scene(Ui *ui) {
    const Scene *scene = &ui->scene;
    const uint64_t prompt_serial = scene->prompt != NULL ? scene->prompt->serial : 0;
    Field *fields = ui->panels.fields;
    follow_board(ui);
    follow_lists(ui);
    follow_menus(ui);
    details_follow(ui);
    // Moves that were left in the field were meant for the board that has gone.
    if (scene->stage->destination != ui->seen.destination) {
        field_set(&fields[FIELD_FOR_MOVE], str_view(""));
    }
    if (prompt_serial != 0 && prompt_serial != ui->seen.prompt_serial) {
        prompt_fill_field(scene->prompt, &fields[FIELD_FOR_PROMPT]);
        ui->focused = first_focus_of(scene->prompt, ui->focused);
    }
    ui->seen = (Seen){.board_serial = scene->board.serial,
                      .node = scene->board.node,
                      .position_key = scene_position(scene)->key,
                      .is_playing = scene->board.is_live,
                      .prompt_serial = prompt_serial,
                      .destination = scene->stage->destination,
                      .sheet = scene->stage->sheet,
                      .listing = listing_of(ui)};
}
