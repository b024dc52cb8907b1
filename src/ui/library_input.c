// The keys, clicks and drops that mean something of their own in the Library.
#include "state.h"

static bool is_on_page(const Ui *ui) {
    return ui->scene.stage->destination == DESTINATION_LIBRARY &&
           ui->scene.stage->sheet == SHEET_NONE && ui->scene.prompt == NULL;
}

static void focus_cursor(Ui *ui) {
    ui->focused = (HitKey){
        HIT_BUTTON, action_at(COMMAND_SELECT_ROW, listing_cursor(ui->views.library.listing))};
}

// -1 if the key does not move the cursor.
static int row_after(const Ui *ui, Key key) {
    const Listing *listing = ui->views.library.listing;
    const int page = int_max(
        ui->panels.scrolls[SCROLL_LIBRARY].view.h / int_max(ui->panels.table.row_height, 1) - 1, 1);
    const int last = listing_count(listing) - 1;
    const struct {
        Key key;
        int rows;
    } STEPS[] = {{KEY_UP, -1},          {KEY_DOWN, 1},     {KEY_PAGE_UP, -page},
                 {KEY_PAGE_DOWN, page}, {KEY_HOME, -last}, {KEY_END, last}};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        if (key == STEPS[i].key) {
            return int_clamp(listing_cursor(listing) + STEPS[i].rows, 0, last);
        }
    }
    return -1;
}

static bool rows_take(Ui *ui, Key key) {
    const int cursor = listing_cursor(ui->views.library.listing);
    const int row = row_after(ui, key & ~KEY_SHIFT);
    if (key == KEY_UP && cursor == 0) {
        ui->focused = field_key(FIELD_FOR_FILTER);
        return true;
    }
    if (row >= 0) {
        ui_run(ui, action_at(key & KEY_SHIFT ? COMMAND_EXTEND_SELECTION : COMMAND_SELECT_ROW, row));
        focus_cursor(ui);
    } else if (key == KEY_LEFT || key == KEY_RIGHT) {
        ui_run(ui, action_at(COMMAND_STEP_PREVIEW, key == KEY_LEFT ? -1 : 1));
    } else if (key == KEY_ENTER || key == ' ') {
        ui_run(ui, action_of(COMMAND_OPEN_ENTRY));
    } else if (key == KEY_DELETE) {
        ui_run(ui, action_of(COMMAND_DELETE_ENTRY));
    } else {
        return false;
    }
    return true;
}

// In a filter's menu, typing takes the row that asks for a text.
static void begin_typed_filter(Ui *ui) {
    const LibraryMenu *menu = ui->views.library.menu;
    for (int i = 0; i < menu->choices.count; i++) {
        if (menu->choices.items[i].action.id == COMMAND_SET_FILTER &&
            !menu->choices.items[i].has_text) {
            ui_run(ui, action_at(COMMAND_LIBRARY_CHOICE, i));
            picture_build(ui);
            field_select_all(&ui->panels.fields[FIELD_FOR_PROMPT]);
            return;
        }
    }
}

// A letter is for the page's field, wherever the focus is, rather than a shortcut for some board.
void library_see_text(Ui *ui, const UiEvent *event) {
    const FieldId id = ui->views.library.pane == PANE_GAMES ? FIELD_FOR_FILTER : FIELD_FOR_NAME;
    const char typed = event->text[0];
    if (ui->scene.enabled[COMMAND_LIBRARY_CHOICE] && ui->scene.prompt == NULL && typed != ' ') {
        begin_typed_filter(ui);
    } else if (is_on_page(ui)) {
        field_input_claim_letter(ui, id, event);
    }
}

// The arrows go between the search field and the games, past the chips and the headings.
bool library_takes_key(Ui *ui, Key key) {
    if (!is_on_page(ui) || ui->views.library.pane != PANE_GAMES) {
        return false;
    }
    const bool has_rows = listing_count(ui->views.library.listing) > 0;
    if (has_rows && ui->focused.action.id == COMMAND_SELECT_ROW) {
        return rows_take(ui, key);
    }
    const bool is_typing = hit_key_equals(ui->focused, field_key(FIELD_FOR_FILTER));
    const bool has_no_focus = find_hit(&ui->frame, ui->focused) == NULL;
    if (key == KEY_DOWN && has_rows && (is_typing || has_no_focus)) {
        const Listing *listing = ui->views.library.listing;
        if (listing_selected_count(listing) == 1) {
            ui_run(ui, action_at(COMMAND_SELECT_ROW, listing_cursor(listing)));
        }
        focus_cursor(ui);
        ui->shows_focus = true;
        return true;
    }
    return (key == KEY_DOWN && is_typing) ||
           (has_rows && has_no_focus && key != KEY_UP && rows_take(ui, key));
}

void library_press_row(Ui *ui, int row, const UiEvent *event) {
    const Listing *listing = ui->views.library.listing;
    if (event->is_right_button) {
        if (!listing_is_selected(listing, row)) {
            ui_run(ui, action_at(COMMAND_SELECT_ROW, row));
        }
        ui_run(ui, action_at(COMMAND_LIBRARY_MENU, MENU_OF_GAME));
        ui->panels.menu = (MenuState){.point = {ui->pointer.x, ui->pointer.y, 0, 0}};
    } else if (event->key & (KEY_CTRL | KEY_SHIFT)) {
        ui_run(ui, action_at(event->key & KEY_CTRL ? COMMAND_TOGGLE_ROW : COMMAND_EXTEND_SELECTION,
                             row));
    } else if (ui->pointer.clicks > 1 && row == listing_cursor(listing)) {
        ui_run(ui, action_of(COMMAND_OPEN_ENTRY));
        return;
    } else {
        ui_run(ui, action_at(COMMAND_SELECT_ROW, row));
    }
    focus_cursor(ui);
}

Action library_action_for_drop(const Ui *ui, const char *path) {
    const LibraryView *view = &ui->views.library;
    const bool imports =
        view->pane == PANE_IMPORT || view->pane == PANE_ONLINE || view->source == SOURCE_DATABASE;
    return is_on_page(ui) && imports ? with_text(action_staying(COMMAND_IMPORT), path)
                                     : action_text(COMMAND_OPEN, path);
}

static void follow_pane(Ui *ui) {
    const LibraryView *view = &ui->views.library;
    Field *name = &ui->panels.fields[FIELD_FOR_NAME];
    ui->panels.scrolls[SCROLL_LIBRARY_PANE].offset = 0;
    if (view->pane == PANE_IMPORT) {
        field_set(name, str_view(view->form->new_name.text));
    } else if (view->pane == PANE_ONLINE) {
        // A name with a space or a comma is no site's user name.
        const char *user = ui->scene.settings->texts[TEXT_PLAYER_NAME].text;
        field_set(name, str_view(strpbrk(user, " ,") == NULL ? user : ""));
    }
    field_select_all(name);
}

static HitKey first_focus(const LibraryView *view) {
    if (view->pane == PANE_GAMES) {
        return field_key(FIELD_FOR_FILTER);
    }
    if (view->pane == PANE_REPORT) {
        return (HitKey){HIT_BUTTON, action_of(COMMAND_LEAVE_PANE)};
    }
    return view->pane == PANE_IMPORT && view->form->target.text[0] != '\0'
               ? (HitKey){HIT_BUTTON, action_of(COMMAND_START_IMPORT)}
               : field_key(FIELD_FOR_NAME);
}

void library_follow(Ui *ui, bool has_moved) {
    const LibraryView *view = &ui->views.library;
    TableState *table = &ui->panels.table;
    Field *words = &ui->panels.fields[FIELD_FOR_FILTER];
    if (view->filter->words[0] == '\0' && words->text.length > 0) {
        field_set(words, str_view(""));
    }
    const uint64_t form_serial = view->pane == PANE_IMPORT ? view->form->serial : 0;
    const bool is_new_pane = view->pane != table->pane || form_serial != table->form_serial;
    const uint64_t source = str_hash(str_view(view->path));
    const bool has_changed = is_new_pane || source != table->source;
    if (is_new_pane) {
        follow_pane(ui);
    }
    table->pane = view->pane;
    table->form_serial = form_serial;
    table->source = source;
    if (!is_on_page(ui)) {
        return;
    }
    if (has_changed || (has_moved && ui->seen.sheet != SHEET_MENU)) {
        ui->focused = first_focus(view);
    } else if (has_moved && ui->shows_focus && ui->focused.action.id != COMMAND_SELECT_ROW) {
        ui->focused = (HitKey){HIT_BUTTON, view->menu->opener};
    } else if (ui->focused.action.id == COMMAND_SELECT_ROW && listing_count(view->listing) > 0) {
        focus_cursor(ui);
    }
}
