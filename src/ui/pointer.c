// The pointer: presses, drags, the wheel and its shape.
#include "state.h"

enum { SLIDER_STEP = 50, DOUBLE_CLICK_MS = 400 };

// A notch of the wheel scrolls by this part of the view, and by at least these pixels.
enum { WHEEL_PARTS = 7, LEAST_WHEEL_STEP = 24, MOST_NOTCHES = 20 };

// How far a press may slip and still be a click, and how far it goes before it lifts the piece.
enum { SLIPS_IN_A_SQUARE = 6, LIFTS_IN_A_SQUARE = 16 };

// A hand that means to keep still may slip this far.
static bool is_near_the_press(const Ui *ui) {
    const Pointer *pointer = &ui->pointer;
    const int reach = ui->frame.board.w / 8 / SLIPS_IN_A_SQUARE;
    return abs(pointer->x - pointer->press_x) <= reach &&
           abs(pointer->y - pointer->press_y) <= reach;
}

static void count_press(Ui *ui) {
    Pointer *pointer = &ui->pointer;
    const bool repeats = ui->now_ms - pointer->press_ms <= DOUBLE_CLICK_MS && is_near_the_press(ui);
    pointer->clicks = repeats ? pointer->clicks + 1 : 1;
    pointer->press_x = pointer->x;
    pointer->press_y = pointer->y;
    pointer->press_ms = ui->now_ms;
}

static void press_field(Ui *ui, Field *field, bool extends_selection) {
    field_point(field, ui->pointer.x, ui->pointer.y, extends_selection);
    if (ui->pointer.clicks == 2) {
        field_select_word(field);
    } else if (ui->pointer.clicks > 2) {
        field_select_all(field);
    }
}

static void drag_slider(Ui *ui) {
    const Hit *slider = find_hit(&ui->frame, ui->pointer.pressed);
    if (slider == NULL) {
        return;
    }
    const SettingId id = (SettingId)slider->action.argument.index;
    const SettingInfo *info = setting_info(id);
    const double value =
        info->low + slider_fraction_at(slider->rect, ui->pointer.x) * (info->high - info->low);
    ui_run(ui, action_set(id, (int)(value + SLIDER_STEP / 2.0) / SLIDER_STEP * SLIDER_STEP));
}

static void drag_scrollbar(Scroll *scroll, int y) {
    const double fraction =
        double_clamp((double)(y - scroll->view.y) / int_max(scroll->view.h, 1), 0, 1);
    scroll->offset = (int)(fraction * scroll->content) - scroll->view.h / 2;
    scroll_clamp(scroll);
}

static void drag_piece(Ui *ui) {
    const Pointer *pointer = &ui->pointer;
    const int distance = abs(pointer->x - pointer->press_x) + abs(pointer->y - pointer->press_y);
    if (distance <= ui->frame.board.w / 8 / LIFTS_IN_A_SQUARE) {
        return;
    }
    if (ui->scene.board.setup != NULL) {
        ui->board.lifted = pointer->grabbed;
    } else {
        ui->board.lifted = ui->board.click.is_held ? ui->board.click.selected : SQUARE_NONE;
    }
}

static void drag(Ui *ui) {
    const Pointer *pointer = &ui->pointer;
    const HitKind kind = pointer->pressed.kind;
    const int index = pointer->pressed.action.argument.index;
    if (kind == HIT_SLIDER) {
        drag_slider(ui);
    } else if (kind == HIT_FIELD && (pointer->clicks == 1 || !is_near_the_press(ui))) {
        field_point(&ui->panels.fields[index], pointer->x, pointer->y, true);
    } else if (kind == HIT_SCROLLBAR) {
        drag_scrollbar(&ui->panels.scrolls[index], pointer->y);
    } else if (kind == HIT_BOARD) {
        drag_piece(ui);
    }
}

static void open_move_menu(Ui *ui, Action show) {
    ui_run(ui, show);
    ui->panels.menu = (MenuState){.is_for_a_move = true,
                                  .node = show.argument.node,
                                  .point = {ui->pointer.x, ui->pointer.y, 0, 0}};
    ui_run(ui, action_of(COMMAND_MENU));
}

// As a Drawing has it: green, or with Shift red, with Ctrl blue and with both yellow.
static char arrow_color_for(Key modifiers) {
    if (modifiers & KEY_CTRL) {
        return modifiers & KEY_SHIFT ? 'Y' : 'B';
    }
    return modifiers & KEY_SHIFT ? 'R' : 'G';
}

// It rubs out, takes back what is in the hand, or begins an arrow.
static void right_press(Ui *ui, const UiEvent *event, HitKey key, Square square) {
    const Scene *scene = &ui->scene;
    if (key.action.id == COMMAND_SHOW_NODE) {
        open_move_menu(ui, key.action);
        return;
    }
    if (key.kind == HIT_BOARD && scene->board.setup != NULL) {
        ui_run(ui, action_at(COMMAND_EDIT_RUB_OUT, square));
        return;
    }
    const bool cancels =
        ui->board.click.selected != SQUARE_NONE || scene->board.premove != MOVE_NONE;
    click_controller_clear(&ui->board.click);
    if (cancels) {
        ui_run(ui, action_move(COMMAND_PREMOVE, MOVE_NONE));
    }
    const bool draws = key.kind == HIT_BOARD && !cancels && scene->enabled[COMMAND_DRAW_SHAPE];
    ui->board.arrow_from = draws ? square : SQUARE_NONE;
    ui->board.arrow_color = arrow_color_for(event->key);
}

static void press(Ui *ui, const UiEvent *event, HitKey key, Square square) {
    // Beside a menu, a press only closes it.
    if (key.kind == HIT_COVER && key.action.id != COMMAND_NONE) {
        ui_run(ui, key.action);
        return;
    }
    if (key.action.id == COMMAND_SELECT_ROW) {
        count_press(ui);
        ui->shows_focus = false;
        library_press_row(ui, key.action.argument.index, event);
        return;
    }
    if (event->is_right_button) {
        right_press(ui, event, key, square);
        return;
    }
    ui->pointer.pressed = key;
    count_press(ui);
    ui->shows_focus = false;
    if (ui->scene.prompt == NULL || key.kind == HIT_FIELD) {
        ui->focused = key.kind == HIT_FIELD ? key : NO_HIT;
    }
    if (key.kind == HIT_BOARD) {
        board_press(ui, square);
        if (ui->pointer.clicks > 1) {
            click_controller_keep_selection(&ui->board.click);
        }
    } else if (key.kind == HIT_SQUARE) {
        ui_run(ui, key.action);
    } else {
        if (ui->board.click.promoting != SQUARE_NONE) {
            click_controller_clear(&ui->board.click);
        }
        if (key.kind == HIT_FIELD) {
            press_field(ui, &ui->panels.fields[key.action.argument.index],
                        (event->key & KEY_SHIFT) != 0);
        } else {
            drag(ui);
        }
    }
}

static void release(Ui *ui, const UiEvent *event, HitKey key, Square square) {
    if (event->is_right_button) {
        if (ui->board.arrow_from != SQUARE_NONE && key.kind == HIT_BOARD) {
            ui_run(ui, action_draw((Drawing){ui->board.arrow_from, square, ui->board.arrow_color}));
        }
        ui->board.arrow_from = SQUARE_NONE;
        return;
    }
    const HitKey pressed = ui->pointer.pressed;
    ui->pointer.pressed = NO_HIT;
    if (pressed.kind == HIT_BOARD && is_near_the_press(ui)) {
        board_release(ui, frame_square_at(&ui->frame, ui->pointer.press_x, ui->pointer.press_y));
    } else if (pressed.kind == HIT_BOARD) {
        board_release(ui, key.kind == HIT_BOARD ? square : SQUARE_NONE);
    } else if (pressed.kind == HIT_SQUARE) {
        if (key.kind == HIT_SQUARE && !hit_key_equals(pressed, key) &&
            ui->views.repertoire->selected == pressed.action.argument.index) {
            ui_run(ui, key.action);
        }
    } else if ((pressed.kind == HIT_BUTTON || pressed.kind == HIT_FOLD) &&
               hit_key_equals(pressed, key)) {
        ui_activate(ui, key);
    }
}

// Over a list that has more to show, the wheel scrolls it; anywhere else it steps through the game.
static void turn_wheel(Ui *ui, const Hit *hit, int notches) {
    if (hit != NULL && hit->kind == HIT_FIELD &&
        ui->panels.fields[hit->action.argument.index].view.wraps) {
        field_scroll(&ui->panels.fields[hit->action.argument.index], -notches);
        return;
    }
    Scroll *scroll = hit != NULL && hit->scroll >= 0 ? &ui->panels.scrolls[hit->scroll] : NULL;
    if (scroll != NULL && scroll->content > scroll->view.h) {
        scroll->offset -= notches * int_max(scroll->view.h / WHEEL_PARTS, LEAST_WHEEL_STEP);
        scroll_clamp(scroll);
        return;
    }
    if (ui->scene.prompt != NULL || ui->scene.stage->sheet != SHEET_NONE) {
        return;
    }
    for (int i = 0; i < abs(notches); i++) {
        ui_run(ui, action_of(notches > 0 ? COMMAND_BACK : COMMAND_FORWARD));
    }
}

static bool is_button_down(const Pointer *pointer) {
    return pointer->pressed.kind != NO_HIT.kind;
}

void pointer_handle(Ui *ui, const UiEvent *event) {
    Pointer *pointer = &ui->pointer;
    // Leaving the window gives no place, so what is being dragged stays where it is.
    if (event->kind == EVENT_MOTION && event->x < 0 && event->y < 0 && is_button_down(pointer)) {
        return;
    }
    if (event->kind != EVENT_WHEEL) {
        pointer->x = event->x;
        pointer->y = event->y;
    }
    pointer->moved_ms = ui->now_ms;
    pointer->is_at_rest = event->kind == EVENT_MOTION && !is_button_down(pointer);
    const Hit *hit = frame_hit_at(&ui->frame, pointer->x, pointer->y);
    const Square square = frame_square_at(&ui->frame, pointer->x, pointer->y);
    if (event->kind == EVENT_PRESS) {
        press(ui, event, hit_key(hit), square);
    } else if (event->kind == EVENT_RELEASE) {
        release(ui, event, hit_key(hit), square);
    } else if (event->kind == EVENT_WHEEL) {
        turn_wheel(ui, hit, int_clamp(event->wheel, -MOST_NOTCHES, MOST_NOTCHES));
    } else {
        drag(ui);
    }
}

PointerShape ui_pointer_shape(const Ui *ui) {
    const Pointer *pointer = &ui->pointer;
    const HitKind under = hit_key(frame_hit_at(&ui->frame, pointer->x, pointer->y)).kind;
    // What is being dragged keeps its shape wherever the pointer goes.
    const HitKind kind = is_button_down(pointer) ? pointer->pressed.kind : under;
    if (kind == HIT_FIELD) {
        return POINTER_TEXT;
    }
    const bool is_on_piece =
        kind == HIT_BOARD &&
        (ui->board.lifted != SQUARE_NONE ||
         board_invites_a_press(ui, frame_square_at(&ui->frame, pointer->x, pointer->y)));
    return is_on_piece || kind == HIT_BUTTON || kind == HIT_SLIDER ? POINTER_HAND : POINTER_ARROW;
}
