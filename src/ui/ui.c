#include "state.h"

#include "shell/menus.h"

enum { ANIMATION_STEP_MS = 12 };

// A window manager may ignore the least size that it is given.
enum { LEAST_PIXELS = 64 };

Ui *ui_create(App *app, UiServices services) {
    Ui *ui = memory_zeroed(1, sizeof *ui);
    *ui = (Ui){
        .app = app,
        .services = services,
        .width = UI_LEAST_WIDTH,
        .height = UI_LEAST_HEIGHT,
        .density = 1,
        .focused = NO_HIT,
        .tooltip_ms = INT64_MAX,
        .quick = {.due_ms = INT64_MAX},
        .pointer = {.x = -1, .y = -1, .pressed = NO_HIT, .grabbed = SQUARE_NONE},
        .board = {.lifted = SQUARE_NONE, .arrow_from = SQUARE_NONE, .cursor = square_at(4, 1)}};
    click_controller_clear(&ui->board.click);
    ui->panels.moves = move_list_create();
    return ui;
}

void ui_destroy(Ui *ui) {
    for (int i = 0; i < FIELD_KINDS; i++) {
        field_free(&ui->panels.fields[i]);
    }
    move_list_destroy(ui->panels.moves);
    frame_free(&ui->frame);
    free(ui);
}

void ui_look(Ui *ui) {
    app_scene(ui->app, &ui->scene);
    app_views(ui->app, &ui->views);
}

// PGN wraps its lines anywhere, so a comment keeps only those breaks that are an empty line.
static Text typed_answer(const Ui *ui) {
    const Field *field = &ui->panels.fields[FIELD_FOR_PROMPT];
    Text answer = {0};
    for (StrView rest = text_view(&field->text); rest.length > 0;) {
        text_add(&answer, answer.length > 0 ? "\n\n" : "");
        text_append(&answer, str_next_field(&rest, '\n'));
    }
    return answer;
}

static void keep_typed_comment(Ui *ui) {
    const Prompt *prompt = ui->scene.prompt;
    const Text *typed = &ui->panels.fields[FIELD_FOR_PROMPT].text;
    if (prompt != NULL && prompt_asks_for_comment(prompt) &&
        !str_equals(text_view(typed), text_chars(&prompt->initial))) {
        Text answer = typed_answer(ui);
        app_run(ui->app, with_text(prompt->buttons[0].action, text_chars(&answer)));
        text_free(&answer);
        ui_look(ui);
    }
}

void ui_run(Ui *ui, Action action) {
    details_keep(ui);
    // These come from outside the window, and would close the question.
    if (action.id == COMMAND_QUIT || action.id == COMMAND_OPEN || action.id == COMMAND_PASTE) {
        keep_typed_comment(ui);
    }
    app_run(ui->app, action);
    ui_look(ui);
}

static void answer_prompt(Ui *ui, int button) {
    const Prompt *prompt = ui->scene.prompt;
    Action action = prompt->buttons[button].action;
    Text answer = {0};
    if (prompt->has_field && button == 0) {
        answer = typed_answer(ui);
        action.text = text_chars(&answer);
    }
    // The game may have moved on, so that the answer no longer applies.
    ui_run(ui, app_is_enabled(ui->app, action.id) ? action : action_of(COMMAND_CLOSE));
    text_free(&answer);
}

// A refused move stays, selected, to be corrected or typed over; so do the moves after it.
static void keep_refused_moves(Field *field, TypedFault fault) {
    if (fault.end == 0) {
        field_select_all(field);
        return;
    }
    char *rest = str_duplicate(str_skip(text_view(&field->text), fault.rest));
    field_set(field, str_view(rest));
    field_select(field, fault.start - fault.rest, fault.end - fault.rest);
    free(rest);
}

void ui_submit_field(Ui *ui, FieldId id) {
    Field *field = &ui->panels.fields[id];
    if (id == FIELD_FOR_PROMPT && ui->scene.prompt != NULL && ui->scene.prompt->has_default) {
        answer_prompt(ui, 0);
    } else if (id >= FIELD_FOR_DETAIL && id <= FIELD_FOR_LAST_DETAIL) {
        details_submit(ui, id);
    } else if (id == FIELD_FOR_FILTER) {
        ui_run(ui, action_of(COMMAND_OPEN_ENTRY));
    } else if (id == FIELD_FOR_NAME) {
        ui_activate(ui, (HitKey){HIT_BUTTON, ui->views.library.pane == PANE_ONLINE
                                                 ? action_at(COMMAND_OPEN_SITE, SITE_LICHESS)
                                                 : action_of(COMMAND_START_IMPORT)});
    } else if (id == FIELD_FOR_PLAYER) {
        ui->focused = NO_HIT;
    } else if (id == FIELD_FOR_OPENING) {
        ui_run(ui, action_at(COMMAND_REPERTOIRE_ROW, 0));
    } else if (id == FIELD_FOR_COMMAND) {
        ui_run(ui, command_search_choice(&ui->scene, ui->views.learn, &ui->panels));
    } else if (id == FIELD_FOR_MOVE || id == FIELD_FOR_PATH) {
        ui_run(ui, action_text(id == FIELD_FOR_MOVE ? COMMAND_TYPE : COMMAND_BROWSE,
                               text_chars(&field->text)));
        if (id == FIELD_FOR_MOVE && ui->scene.has_notice && ui->scene.status.is_problem) {
            keep_refused_moves(field, ui->scene.typed_fault);
        } else {
            field_set(field, str_view(""));
            if (ui->quick.borrows_focus && hit_key_equals(ui->focused, field_key(FIELD_FOR_MOVE))) {
                ui->focused = NO_HIT;
            }
        }
    }
}

static void toggle_fold(Ui *ui, int argument) {
    const MoveListInput input = scene_moves(&ui->scene, true);
    const NodeId instead = move_list_toggle(ui->panels.moves, &input, argument);
    if (instead != NODE_NONE) {
        ui_run(ui, action_show(instead));
    }
}

void ui_activate(Ui *ui, HitKey key) {
    if (key.kind == HIT_FOLD) {
        toggle_fold(ui, key.action.argument.index);
    } else if (key.action.id == COMMAND_NONE && ui->scene.prompt != NULL &&
               key.action.argument.index < ui->scene.prompt->button_count) {
        answer_prompt(ui, key.action.argument.index);
    } else if (key.action.id == COMMAND_BROWSE && key.action.kind == TAKES_NOTHING) {
        ui_submit_field(ui, FIELD_FOR_PATH);
    } else if (key.action.id == COMMAND_START_IMPORT || key.action.id == COMMAND_OPEN_SITE) {
        ui_run(ui, with_text(key.action, text_chars(&ui->panels.fields[FIELD_FOR_NAME].text)));
    } else {
        ui_run(ui, key.action);
    }
}

void ui_update(Ui *ui, int64_t now_ms) {
    ui->now_ms = now_ms;
    app_update(ui->app, now_ms);
    picture_build(ui);
    quick_move_update(ui);
}

static void dispatch(Ui *ui, const UiEvent *event) {
    switch (event->kind) {
    case EVENT_RESIZE:
        ui->width = int_max(event->x, LEAST_PIXELS);
        ui->height = int_max(event->y, LEAST_PIXELS);
        ui->density = event->density > 0 ? event->density : 1;
        break;
    case EVENT_DROP_FILE:
        ui_run(ui, library_action_for_drop(ui, event->text));
        break;
    case EVENT_DROP_TEXT:
        ui_run(ui, action_text(COMMAND_PASTE, event->text));
        break;
    case EVENT_QUIT:
        ui_run(ui, action_of(COMMAND_QUIT));
        break;
    case EVENT_KEY:
    case EVENT_TEXT:
    case EVENT_COMPOSITION:
        keyboard_handle(ui, event);
        break;
    default:
        pointer_handle(ui, event);
    }
}

void ui_handle(Ui *ui, const UiEvent *event, int64_t now_ms) {
    // First, so that the event meets the position and the regions as they now are.
    if (event->kind != EVENT_MOTION && event->kind != EVENT_RESIZE) {
        ui_update(ui, now_ms);
    }
    ui->now_ms = now_ms;
    if (!quick_move_takes(ui, event)) {
        dispatch(ui, event);
    }
    ui_update(ui, now_ms);
}

const Frame *ui_frame(const Ui *ui) {
    return &ui->frame;
}

Rect ui_caret_rect(const Ui *ui) {
    return ui->focused.kind == HIT_FIELD
               ? ui->panels.fields[ui->focused.action.argument.index].caret_rect
               : (Rect){0};
}

int64_t ui_next_deadline(const Ui *ui) {
    const int64_t animation_ms =
        ui->board.slide.move != MOVE_NONE ? ui->now_ms + ANIMATION_STEP_MS : INT64_MAX;
    return int64_min(int64_min(app_next_deadline(ui->app), ui->quick.due_ms),
                     int64_min(animation_ms, ui->tooltip_ms));
}
