// A move typed without Enter first. A key that can begin a move waits a moment for the next
// one; if the two spell the start of a move they go to the move field, and otherwise it is a
// shortcut after all.
#include "state.h"

#include "input/move_keys.h"
#include "rules/player_notation.h"

enum {
    // A flip or an opened comment can be taken back, so these keys wait too briefly to notice.
    BRIEF_WAIT_MS = 170,
    // Others cannot: a hint, for one, makes the game unrated.
    LONG_WAIT_MS = 350,
    SUCCESSION_MS = 700
};

// In a live game a typed move is the player's next, wherever they are looking.
static Position position_to_type_in(const Ui *ui) {
    const Scene *scene = &ui->scene;
    if (!scene->board.is_live) {
        return *scene_position(scene);
    }
    const Position *present = game_position(scene->listed.game, game_cursor(scene->listed.game));
    const int human = seats_only_human(ui->views.play.live->seats);
    return human >= 0 && human != present->side ? position_with_turn(present, (Color)human)
                                                : *present;
}

static bool is_listening(const Ui *ui) {
    const Scene *scene = &ui->scene;
    return (scene->board.may_move || scene->board.is_live) && scene->prompt == NULL &&
           scene->shows_board && scene->stage->sheet == SHEET_NONE &&
           ui->focused.kind != HIT_FIELD && ui->board.click.promoting == SQUARE_NONE;
}

static void run_waiting_key(Ui *ui) {
    if (ui->quick.due_ms != INT64_MAX) {
        ui->quick.due_ms = INT64_MAX;
        ui->quick.has_run = true;
        keyboard_run_shortcut(ui, char_lower(ui->quick.first));
        picture_build(ui);
    }
}

void quick_move_update(Ui *ui) {
    if (ui->now_ms >= ui->quick.due_ms) {
        run_waiting_key(ui);
    }
}

// A page without a move field opens a question that has one.
static FieldId start_typing(Ui *ui, StrView text) {
    keyboard_run_shortcut(ui, KEY_ENTER);
    picture_build(ui);
    const FieldId id = ui->scene.prompt != NULL ? FIELD_FOR_PROMPT : FIELD_FOR_MOVE;
    field_set(&ui->panels.fields[id], str_view(""));
    field_type(&ui->panels.fields[id], text);
    ui->quick.borrows_focus = id == FIELD_FOR_MOVE;
    return id;
}

static bool takes_first_key(Ui *ui, char key) {
    if (key == '\0' || !is_listening(ui) || !keys_begin_a_move(key, '\0')) {
        return false;
    }
    const CommandId id = command_for_key(ui->scene.enabled, char_lower(key));
    const int wait_ms = id == COMMAND_FLIP || id == COMMAND_COMMENT ? BRIEF_WAIT_MS : LONG_WAIT_MS;
    const bool waits = id != COMMAND_NONE;
    ui->quick.first = key;
    ui->quick.has_run = false;
    ui->quick.first_ms = ui->now_ms;
    ui->quick.due_ms = waits ? ui->now_ms + wait_ms : INT64_MAX;
    return waits;
}

static bool takes_second_key(Ui *ui, char key) {
    QuickMove *quick = &ui->quick;
    if (key == '\0' || ui->now_ms - quick->first_ms > SUCCESSION_MS ||
        !keys_begin_a_move(quick->first, key)) {
        return false;
    }
    const CommandId id = command_for_key(ui->scene.enabled, char_lower(quick->first));
    // Its shortcut has run and cannot be taken back, so the key is spent.
    if (quick->has_run && id != COMMAND_FLIP && id != COMMAND_COMMENT) {
        return false;
    }
    if (id == COMMAND_COMMENT && ui->scene.prompt != NULL) {
        quick->doubtful_prompt = ui->scene.prompt->serial;
    }
    if (!is_listening(ui)) {
        return false;
    }
    if (id == COMMAND_FLIP && quick->has_run) {
        ui_run(ui, action_of(COMMAND_FLIP));
    }
    quick->due_ms = INT64_MAX;
    start_typing(ui, (StrView){(char[]){quick->first, key}, 2});
    return true;
}

// "c", a short pause and "4" may also begin the comment "4 pawns up". Only Enter tells which.
static bool takes_comment_as_move(Ui *ui, const UiEvent *event) {
    const Prompt *prompt = ui->scene.prompt;
    if (event->kind != EVENT_KEY || event->key != KEY_ENTER || prompt == NULL ||
        prompt->serial != ui->quick.doubtful_prompt || ui->focused.kind != HIT_FIELD) {
        return false;
    }
    const StrView added =
        str_skip(text_view(&ui->panels.fields[FIELD_FOR_PROMPT].text), prompt->initial.length);
    const Phrase text = phrase("%c%.*s", (char)command_info(COMMAND_COMMENT)->key, STR_ARG(added));
    const Position position = position_to_type_in(ui);
    Move move = MOVE_NONE;
    Error error;
    if (!typed_move_parse(&position, str_view(text.text), &move, &error)) {
        return false;
    }
    ui_run(ui, action_of(COMMAND_CLOSE));
    picture_build(ui);
    ui_submit_field(ui, start_typing(ui, str_view(text.text)));
    return true;
}

bool quick_move_takes(Ui *ui, const UiEvent *event) {
    QuickMove *quick = &ui->quick;
    if (event->kind == EVENT_MOTION || event->kind == EVENT_RELEASE ||
        event->kind == EVENT_RESIZE || event->kind == EVENT_COMPOSITION) {
        return false;
    }
    const char key = typed_character(event);
    quick->borrows_focus &= hit_key_equals(ui->focused, field_key(FIELD_FOR_MOVE));
    if (quick->borrows_focus && key != '\0') {
        // On a layout without Latin letters the move goes on as it began, by the places of keys.
        return field_input_takes(ui, FIELD_FOR_MOVE,
                                 &(UiEvent){.kind = EVENT_TEXT, .text = (char[]){key, '\0'}});
    }
    if (quick->first != '\0') {
        const bool is_a_move = takes_second_key(ui, key);
        run_waiting_key(ui);
        quick->first = '\0';
        if (is_a_move) {
            return true;
        }
    }
    return takes_comment_as_move(ui, event) || takes_first_key(ui, key);
}
