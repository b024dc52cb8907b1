// Keys for the field that has the focus.
#include "state.h"

static void report_refusal(Ui *ui, bool fits) {
    if (!fits) {
        app_report(ui->app, field_refusal());
    }
}

static void copy_selection(Ui *ui, Field *field, bool cuts) {
    const StrView selection = field_selection(field);
    if (selection.length == 0 || ui->services.copy == NULL) {
        return;
    }
    char *text = str_duplicate(selection);
    ui->services.copy(ui->services.context, text);
    free(text);
    if (cuts) {
        field_press(field, KEY_DELETE);
    }
}

// One line drops the white space that comes with a name or a path; a comment keeps it.
static void paste(Ui *ui, Field *field) {
    Text pasted = {0};
    if (ui->services.paste != NULL) {
        ui->services.paste(ui->services.context, &pasted);
    }
    const StrView text = field->view.wraps ? text_view(&pasted) : str_trim(text_view(&pasted));
    if (text.length > 0) {
        report_refusal(ui, field_paste(field, text));
    }
    text_free(&pasted);
}

// An empty move field lets the arrows step through the game, and a paste bring a whole one. Undo
// is the game's only while nothing has been typed.
static bool is_for_the_game(const Field *field, FieldId id, Key key) {
    const Key plain = key & ~(KEY_CTRL | KEY_SHIFT);
    if (id != FIELD_FOR_MOVE || field->text.length > 0 || plain == KEY_BACKSPACE ||
        plain == KEY_DELETE) {
        return false;
    }
    const bool is_undo = key == (KEY_CTRL | 'z') || key == (KEY_CTRL | 'y');
    return !is_undo || field->history.changes.count == 0;
}

// On a free board, moves that go on from the one on show are pasted into the field.
static bool pastes_next_moves(const Ui *ui, Key key) {
    const Board *board = &ui->scene.board;
    if (key != (KEY_CTRL | 'v') || board->kind != ACTIVITY_ANALYSIS || board->node == NODE_ROOT ||
        ui->services.paste == NULL) {
        return false;
    }
    Text pasted = {0};
    ui->services.paste(ui->services.context, &pasted);
    const bool goes_on = typed_moves_start_in(board_position(board), text_view(&pasted));
    text_free(&pasted);
    return goes_on;
}

static bool edit(Ui *ui, FieldId id, const UiEvent *event) {
    Field *field = &ui->panels.fields[id];
    const Key key = event->key;
    if (event->kind == EVENT_COMPOSITION) {
        field_compose(field, str_view(event->text), event->x);
    } else if (event->kind == EVENT_TEXT) {
        report_refusal(ui, field_type(field, str_view(event->text)));
    } else if (is_for_the_game(field, id, key) && !pastes_next_moves(ui, key)) {
        return false;
    } else if (key == (KEY_SHIFT | KEY_ENTER)) {
        report_refusal(ui, field_type(field, str_view("\n")));
    } else if (key == (KEY_CTRL | 'c') || key == (KEY_CTRL | 'x')) {
        copy_selection(ui, field, key == (KEY_CTRL | 'x'));
    } else if (key == (KEY_CTRL | 'v')) {
        paste(ui, field);
    } else {
        return field_press(field, key);
    }
    return true;
}

void field_input_claim_letter(Ui *ui, FieldId id, const UiEvent *event) {
    const char typed = event->text[0];
    const bool is_letter =
        char_is_letter(typed) || char_is_digit(typed) || !str_is_ascii(str_view(event->text));
    const bool is_uncovered = ui->scene.stage->sheet == SHEET_NONE && ui->scene.prompt == NULL;
    const bool is_typing =
        ui->focused.kind == HIT_FIELD && find_hit(&ui->frame, ui->focused) != NULL;
    if (is_letter && is_uncovered && !is_typing && find_hit(&ui->frame, field_key(id)) != NULL) {
        ui->focused = field_key(id);
        field_select_all(&ui->panels.fields[id]);
    }
}

bool field_input_takes(Ui *ui, FieldId id, const UiEvent *event) {
    const Field *field = &ui->panels.fields[id];
    if (event->kind == EVENT_KEY &&
        (event->key == KEY_ENTER ||
         (event->key == (KEY_SHIFT | KEY_ENTER) && !field->view.wraps))) {
        ui_submit_field(ui, id);
        return true;
    }
    const bool narrows_a_list = id == FIELD_FOR_FILTER || id == FIELD_FOR_COMMAND ||
                                id == FIELD_FOR_PLAYER || id == FIELD_FOR_OPENING;
    const uint64_t before = narrows_a_list ? str_hash(text_view(&field->text)) : 0;
    const bool taken = edit(ui, id, event);
    if (!narrows_a_list || str_hash(text_view(&field->text)) == before) {
        return taken;
    }
    if (id == FIELD_FOR_COMMAND) {
        ui->panels.menu = (MenuState){.reveals_highlight = true};
    } else if (id == FIELD_FOR_PLAYER) {
        ui_run(ui, action_text(COMMAND_EXPLORE_NAME, text_chars(&field->text)));
    } else if (id == FIELD_FOR_OPENING) {
        ui_run(ui, action_text(COMMAND_FIND_OPENING, text_chars(&field->text)));
    } else if (ui->scene.prompt == NULL) {
        ui_run(ui, action_text(COMMAND_FILTER, text_chars(&field->text)));
    }
    return taken;
}
