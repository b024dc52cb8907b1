// The fields of the form for a game's details. What is typed goes into the game when its field is
// left, or before any command: so no key is needed to keep it.
#include "state.h"

_Static_assert(FIELD_FOR_LAST_DETAIL - FIELD_FOR_DETAIL + 1 == TYPED_DETAIL_COUNT,
               "each typed detail has a field");

static Field *field_of(Ui *ui, int index) {
    return &ui->panels.fields[FIELD_FOR_DETAIL + index];
}

static bool is_changed(Ui *ui, int index) {
    return str_hash(text_view(&field_of(ui, index)->text)) != ui->details.filled[index];
}

static bool has_focus(const Ui *ui, int index) {
    return hit_key_equals(ui->focused, field_key(FIELD_FOR_DETAIL + index));
}

static const char *refusal_of(Ui *ui, int index) {
    return detail_refusal(&DETAILS[index], str_trim(text_view(&field_of(ui, index)->text)));
}

static void fill(Ui *ui, int index) {
    const StrView value = str_view(detail_value(ui->scene.listed.game, &DETAILS[index]));
    field_set(field_of(ui, index), value);
    ui->details.filled[index] = str_hash(text_view(&field_of(ui, index)->text));
    ui->details.read[index] = str_hash(value);
}

static void keep(Ui *ui, int index) {
    if (is_changed(ui, index) && refusal_of(ui, index) == NULL) {
        app_run(ui->app, with_text(action_at(COMMAND_DETAIL, index),
                                   text_chars(&field_of(ui, index)->text)));
        ui_look(ui);
        fill(ui, index);
    }
}

void details_keep(Ui *ui) {
    for (int i = 0; i < TYPED_DETAIL_COUNT && ui->details.serial == ui->scene.listed.serial; i++) {
        keep(ui, i);
    }
}

static void close_form(Ui *ui) {
    for (int i = 0; i < TYPED_DETAIL_COUNT && ui->details.serial == ui->scene.listed.serial; i++) {
        if (is_changed(ui, i) && refusal_of(ui, i) != NULL) {
            app_report(ui->app, say("{detail} is left as it was: Luft could not read “{text}”.",
                                    part_text("detail", tr(DETAILS[i].label)),
                                    part_quote("text", text_view(&field_of(ui, i)->text))));
            ui_look(ui);
        }
    }
    ui->details.serial = 0;
}

void details_follow(Ui *ui) {
    DetailsForm *form = &ui->details;
    if (ui->scene.stage->sheet != SHEET_DETAILS) {
        close_form(ui);
        return;
    }
    const bool is_new = form->serial != ui->scene.listed.serial;
    if (form->serial == 0) {
        ui->focused = field_key(FIELD_FOR_DETAIL);
        ui->panels.scrolls[SCROLL_DETAILS].offset = 0;
    }
    form->serial = ui->scene.listed.serial;
    int focused = -1;
    for (int i = 0; i < TYPED_DETAIL_COUNT; i++) {
        const char *value = detail_value(ui->scene.listed.game, &DETAILS[i]);
        if (is_new || str_hash(str_view(value)) != form->read[i]) {
            fill(ui, i);
        }
        if (has_focus(ui, i)) {
            focused = i;
        } else {
            keep(ui, i);
        }
        ui->panels.detail_is_refused[i] = is_changed(ui, i) && refusal_of(ui, i) != NULL &&
                                          (!has_focus(ui, i) || ui->panels.detail_is_refused[i]);
    }
    // A value that the keyboard comes to is typed over.
    if (focused >= 0 && (is_new || focused != form->focused) &&
        ui->pointer.pressed.kind != HIT_FIELD) {
        field_select_all(field_of(ui, focused));
    }
    form->focused = focused;
}

void details_submit(Ui *ui, FieldId id) {
    const int index = (int)id - FIELD_FOR_DETAIL;
    if (is_changed(ui, index) && refusal_of(ui, index) != NULL) {
        ui->panels.detail_is_refused[index] = true;
        field_select_all(field_of(ui, index));
    } else {
        keyboard_move_focus(ui, 1);
    }
}
