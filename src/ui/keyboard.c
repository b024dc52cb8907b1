// A key goes to the first of these that wants it: the promotion picker, the focus, the command
// table.
#include "state.h"

#include "rules/player_notation.h"
#include "shell/menus.h"

// What one press of an arrow adds to the level.
enum { SLIDER_KEY_STEP = 100 };

// A key that types something, without Ctrl.
static bool is_character(Key key) {
    return key < KEY_LEFT;
}

static bool is_form(const Scene *scene) {
    const ActivityKind kind = scene->listed.kind;
    const bool shows_form =
        kind == ACTIVITY_EDITOR || (kind == ACTIVITY_NEW_GAME && scene->tab == TAB_MOVES);
    return scene->prompt != NULL || scene->stage->sheet != SHEET_NONE || !scene->shows_board ||
           shows_form;
}

void keyboard_move_focus(Ui *ui, int step) {
    const Frame *frame = &ui->frame;
    const Hit *current = find_hit(frame, ui->focused);
    int index = step > 0 ? -1 : 0;
    if (current != NULL) {
        index = (int)(current - frame->hits.items);
    }
    for (int tries = 0; tries < frame->hits.count; tries++) {
        index = (index + step + frame->hits.count) % frame->hits.count;
        const Hit *hit = &frame->hits.items[index];
        if (hit->takes_focus && find_hit(frame, hit_key(hit)) == hit) {
            ui->focused = hit_key(hit);
            ui->shows_focus = true;
            if (hit->scroll >= 0) {
                scroll_reveal(&ui->panels.scrolls[hit->scroll], hit->rect);
                scroll_clamp(&ui->panels.scrolls[hit->scroll]);
            }
            return;
        }
    }
}

// A button that sets a value is replaced by another once pressed; the focus stays at that place.
static void press_focused_button(Ui *ui, const Hit *hit) {
    const Rect place = hit->rect;
    ui_activate(ui, ui->focused);
    picture_build(ui);
    if (ui->focused.action.id != COMMAND_SET || find_hit(&ui->frame, ui->focused) != NULL) {
        return;
    }
    for (int i = 0; i < ui->frame.hits.count; i++) {
        const Hit *other = &ui->frame.hits.items[i];
        if (other->takes_focus && !rect_is_empty(rect_intersection(other->rect, place))) {
            ui->focused = hit_key(other);
            return;
        }
    }
}

static bool picker_takes(Ui *ui, Key key) {
    if (ui->board.click.promoting == SQUARE_NONE) {
        return false;
    }
    PieceType type = TYPE_NONE;
    if (key == KEY_ENTER && ui->focused.kind != HIT_BOARD) {
        type = QUEEN;
    } else if (is_character(key)) {
        type = promotion_from_key((char)key);
    }
    if (type != TYPE_NONE) {
        board_promote(ui, type);
    }
    return type != TYPE_NONE;
}

// The field keeps the focus, so that typing can go on.
static bool search_takes(Ui *ui, Key key) {
    if (ui->scene.stage->sheet != SHEET_SEARCH || ui->scene.prompt != NULL ||
        (key != KEY_UP && key != KEY_DOWN)) {
        return false;
    }
    ui->focused = field_key(FIELD_FOR_COMMAND);
    command_search_step(&ui->scene, ui->views.learn, &ui->panels, key == KEY_UP ? -1 : 1);
    return true;
}

static bool board_takes(Ui *ui, Key key) {
    if (key == KEY_ENTER || key == ' ') {
        board_press(ui, ui->board.cursor);
        board_release(ui, ui->board.cursor);
        return true;
    }
    const int towards = ui->frame.bottom == WHITE ? 1 : -1;
    const int across = (key == KEY_RIGHT) - (key == KEY_LEFT);
    const int up = (key == KEY_UP) - (key == KEY_DOWN);
    const int file = square_file(ui->board.cursor) + towards * across;
    const int rank = square_rank(ui->board.cursor) + towards * up;
    if (square_is_on_board(file, rank)) {
        ui->board.cursor = square_at(file, rank);
    }
    return across != 0 || up != 0;
}

static bool focus_takes(Ui *ui, const UiEvent *event, Key key) {
    const Hit *hit = find_hit(&ui->frame, ui->focused);
    if (hit == NULL) {
        return false;
    }
    if (hit->kind == HIT_FIELD) {
        return field_input_takes(ui, (FieldId)hit->action.argument.index, event);
    }
    if (hit->kind == HIT_BOARD) {
        return board_takes(ui, key);
    }
    const bool slides = hit->kind == HIT_SLIDER && (key == KEY_LEFT || key == KEY_RIGHT);
    const bool presses =
        (hit->kind == HIT_BUTTON || hit->kind == HIT_FOLD) && (key == KEY_ENTER || key == ' ');
    if (slides) {
        ui_run(ui, action_set((SettingId)hit->action.argument.index,
                              ui->views.play.level +
                                  (key == KEY_LEFT ? -SLIDER_KEY_STEP : SLIDER_KEY_STEP)));
    } else if (presses) {
        press_focused_button(ui, hit);
    }
    return slides || presses;
}

// Escape lets go of one thing at a time.
static bool escape_takes(Ui *ui) {
    const bool has_selection = ui->board.click.selected != SQUARE_NONE;
    const bool has_focus = !is_form(&ui->scene) && ui->scene.stage->overlay == OVERLAY_NONE &&
                           find_hit(&ui->frame, ui->focused) != NULL;
    click_controller_clear(&ui->board.click);
    if (!has_selection) {
        ui->focused = NO_HIT;
        ui->shows_focus = false;
        field_set(&ui->panels.fields[FIELD_FOR_MOVE], str_view(""));
    }
    return has_selection || has_focus;
}

static bool scroll_takes(Ui *ui, Key key) {
    if (key != KEY_PAGE_UP && key != KEY_PAGE_DOWN) {
        return false;
    }
    for (int i = 0; i < ui->frame.hits.count; i++) {
        const Hit *hit = &ui->frame.hits.items[i];
        if (hit->kind == HIT_SCROLL && hit->scroll != SCROLL_SOURCES) {
            Scroll *scroll = &ui->panels.scrolls[hit->scroll];
            scroll->offset += (key == KEY_PAGE_UP ? -1 : 1) * scroll->view.h * 9 / 10;
            scroll_clamp(scroll);
            return true;
        }
    }
    return false;
}

void keyboard_run_shortcut(Ui *ui, Key key) {
    const Scene *scene = &ui->scene;
    const CommandId id = command_for_key(scene->enabled, key);
    if (id == COMMAND_NONE) {
        return;
    }
    const unsigned flags = command_info(id)->flags;
    const bool is_covered =
        scene_shows_sheet(scene) || (scene->prompt != NULL && scene->prompt->has_field);
    const bool is_typed_under_menu = scene->stage->sheet == SHEET_MENU && is_character(key);
    // Among lessons and exercises, a letter is more likely part of a word than meant for the game.
    const Destination place = scene->stage->destination;
    const bool is_for_hidden_board = (place == DESTINATION_LEARN || place == DESTINATION_TRAIN) &&
                                     is_character(key) && !scene->shows_board &&
                                     (flags & SHOWS_BOARD);
    if (is_typed_under_menu || is_for_hidden_board || (is_covered && (flags & CHANGES_THE_GAME))) {
        return;
    }
    if (id == COMMAND_TYPE && find_hit(&ui->frame, field_key(FIELD_FOR_MOVE)) != NULL) {
        ui->focused = field_key(FIELD_FOR_MOVE);
    } else if (scene->prompt == NULL || (flags & WORKS_OVER_QUESTION)) {
        ui_run(ui, action_of(id));
    }
}

char typed_character(const UiEvent *event) {
    if (event->kind != EVENT_TEXT) {
        return '\0';
    }
    const StrView text = str_view(event->text);
    return (char)(text.length == 1 && str_is_ascii(text) ? text.data[0] : event->key);
}

// Outside a field, Shift makes no difference to the arrows, Enter and the like.
static Key key_of(const UiEvent *event) {
    if (event->kind == EVENT_KEY) {
        const Key plain = event->key & ~(KEY_CTRL | KEY_SHIFT);
        const bool ignores_shift = !is_character(plain) && plain != KEY_TAB && plain != KEY_F6;
        return ignores_shift ? event->key & ~KEY_SHIFT : event->key;
    }
    return char_lower(typed_character(event));
}

// Enter presses an exercise's main button, unless it is meant for another.
static bool exercise_takes(Ui *ui, Key key) {
    const Scene *scene = &ui->scene;
    const ExerciseState state = ui->views.exercise.state;
    const Hit *focus = find_hit(&ui->frame, ui->focused);
    const CommandId id = state == EXERCISE_WRONG ? COMMAND_RETRY_EXERCISE : COMMAND_NEXT_EXERCISE;
    const bool presses = key == KEY_ENTER && scene->enabled[id] &&
                         (state == EXERCISE_WRONG || exercise_state_is_over(state)) &&
                         !is_form(scene) && scene->stage->overlay == OVERLAY_NONE &&
                         (focus == NULL || (focus->kind == HIT_BOARD && state != EXERCISE_WRONG));
    if (presses) {
        ui_run(ui, action_of(id));
    }
    return presses;
}

static bool shows_a_day_to_do(const Ui *ui) {
    return ui->scene.stage->destination == DESTINATION_TRAIN && !ui->scene.shows_board &&
           ui->views.train.tab == TRAIN_TODAY && !ui->views.train.streak.is_done_today;
}

// On Learn's page and Today's it goes on likewise. Where there are only squares to press, it asks
// for no move.
static bool learn_takes(Ui *ui, Key key) {
    const Scene *scene = &ui->scene;
    if (key != KEY_ENTER || scene->prompt != NULL || scene->stage->sheet != SHEET_NONE ||
        scene->stage->overlay != OVERLAY_NONE) {
        return false;
    }
    if (scene->enabled[COMMAND_CONTINUE_LEARNING]) {
        ui_run(ui, action_of(COMMAND_CONTINUE_LEARNING));
        return true;
    }
    if (shows_a_day_to_do(ui)) {
        ui_run(ui, action_of(COMMAND_TODAY));
        return true;
    }
    return scene->enabled[COMMAND_PRESS_SQUARE];
}

void keyboard_handle(Ui *ui, const UiEvent *event) {
    const Key key = key_of(event);
    const Key plain = key & ~KEY_SHIFT;
    const bool in_form = is_form(&ui->scene);
    ui->pointer.is_at_rest = false;
    if (event->kind == EVENT_TEXT) {
        library_see_text(ui, event);
        field_input_claim_letter(ui, FIELD_FOR_OPENING, event);
    }
    if (plain == KEY_F6 || (plain == KEY_TAB && in_form)) {
        keyboard_move_focus(ui, key & KEY_SHIFT ? -1 : 1);
    } else if (picker_takes(ui, key) || (key == KEY_ESCAPE && escape_takes(ui)) ||
               library_takes_key(ui, event->kind == EVENT_KEY ? event->key : key) ||
               search_takes(ui, key) || exercise_takes(ui, key) || focus_takes(ui, event, key) ||
               learn_takes(ui, key) || scroll_takes(ui, key)) {
        return;
    } else if (in_form && (key == KEY_UP || key == KEY_DOWN)) {
        keyboard_move_focus(ui, key == KEY_UP ? -1 : 1);
    } else {
        keyboard_run_shortcut(ui, key);
    }
}
