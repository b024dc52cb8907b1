// Brings what the interface remembers in line with a scene that has changed: the piece in the hand,
// the sliding piece, the focus and the fields.
#include "../state.h"

enum { SLIDE_MS = 150 };

static void start_slide(Ui *ui) {
    const Scene *scene = &ui->scene;
    const GameNode *node = game_node(scene->board.game, scene->board.node);
    const bool is_same_game = ui->seen.board_serial == scene->board.serial;
    const bool is_backwards =
        is_same_game && game_node(scene->board.game, ui->seen.node)->parent == scene->board.node;
    const bool is_forwards =
        node->parent != NODE_NONE &&
        game_position(scene->board.game, node->parent)->key == ui->seen.position.key;
    const Move move = is_backwards  ? game_node(scene->board.game, ui->seen.node)->move
                      : is_forwards ? node->move
                                    : MOVE_NONE;
    const bool slides =
        scene->settings->values[SETTING_ANIMATION] && !ui->pointer.dropped && move != MOVE_NULL;
    ui->board.slide = (Slide){slides ? move : MOVE_NONE, is_backwards, 0};
    ui->slide_started_ms = ui->now_ms;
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
    const bool has_changed = position->key != ui->seen.position.key;
    const int side = scene->board.may_move ? position->side : scene->board.premove_side;
    const bool has_ended = ui->seen.is_playing && !scene->board.is_live;
    const bool keeps_piece = click->selected != SQUARE_NONE && side >= 0 && !has_ended &&
                             bitboard_has(position->colors[side], click->selected) &&
                             (!has_changed || click->is_premove) && scene->prompt == NULL;
    if (!keeps_piece) {
        click_controller_clear(click);
    }
    click->is_premove = !scene->board.may_move;
    if (has_changed) {
        start_slide(ui);
    }
    ui->pointer.dropped = false;
    ui->board.slide.progress = (float)(ui->now_ms - ui->slide_started_ms) / SLIDE_MS;
    ui->board.slide.move = ui->board.slide.progress < 1 && scene->board.setup == NULL
                               ? ui->board.slide.move
                               : MOVE_NONE;
    ui->board.lifted =
        (scene->board.setup != NULL ? ui->pointer.grabbed != SQUARE_NONE : click->is_held)
            ? ui->board.lifted
            : SQUARE_NONE;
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

// Whatever has just opened gets the focus.
void follow_scene(Ui *ui) {
    const Scene *scene = &ui->scene;
    const uint64_t prompt_serial = scene->prompt != NULL ? scene->prompt->serial : 0;
    Field *fields = ui->panels.fields;
    follow_board(ui);
    follow_lists(ui);
    follow_menus(ui);
    details_follow(ui);
    if (prompt_serial != 0 && prompt_serial != ui->seen.prompt_serial) {
        prompt_fill_field(scene->prompt, &fields[FIELD_FOR_PROMPT]);
        // Someone in the middle of typing a move must not answer by accident.
        ui->focused =
            scene->prompt->has_field ? field_key(FIELD_FOR_PROMPT)
            : hit_key_equals(ui->focused, field_key(FIELD_FOR_MOVE)) || !scene->prompt->has_default
                ? NO_HIT
                : (HitKey){HIT_BUTTON, action_at(COMMAND_NONE, 0)};
    }
    ui->seen = (Seen){scene->board.serial,  scene->board.node, *scene_position(scene),
                      scene->board.is_live, prompt_serial,     scene->stage->destination,
                      scene->stage->sheet,  listing_of(ui)};
}
