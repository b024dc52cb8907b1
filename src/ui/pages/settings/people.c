// The sheet that lists the people who share the computer.
#include "../pages.h"

// In units.
enum { PERSON_ROW = 44 };

// One renames one's own profile, and removes another's.
static void draw_person(Canvas *canvas, const Person *person, bool is_current, Rect row) {
    const Theme *theme = &canvas->theme;
    const Rect corner =
        rect_inset(take_right(canvas, &row, PERSON_ROW), px(canvas, GAP / 2), px(canvas, GAP / 2));
    take_right(canvas, &row, GAP);
    row = list_row(canvas, row, action_at(COMMAND_SWITCH_PERSON, person->number));
    draw_icon(canvas, take_left(canvas, &row, ICON_USUAL_SIZE), is_current ? ICON_DONE : ICON_NONE,
              px(canvas, ICON_SMALL_SIZE), theme->accent);
    take_left(canvas, &row, GAP);
    draw_text(canvas, row, STYLE_BODY, is_current ? theme->accent : theme->text, ALIGN_LEFT,
              person->name);
    if (is_current) {
        icon_button(canvas, corner,
                    (Button){NULL, action_of(COMMAND_RENAME_PERSON), BUTTON_BARE, ICON_EDIT});
    } else if (person->number != PERSON_FIRST) {
        icon_button(canvas, corner,
                    (Button){NULL, action_at(COMMAND_REMOVE_PERSON, person->number), BUTTON_BARE,
                             ICON_DELETE});
    }
}

void people_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    const People *people = scene->people;
    const Button buttons[] = {button_with_icon(ICON_ADD, COMMAND_ADD_PERSON),
                              button_for(COMMAND_CLOSE)};
    button_rows(canvas, &area, buttons, COUNT_OF(buttons));
    take_bottom(canvas, &area, GAP);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_PEOPLE, area);
    heading(canvas, &page, tr("Who is playing?"), "");
    paragraph(canvas, &page, canvas->theme.dim,
              people->count > 1
                  ? tr("Click a name to switch. An unfinished game waits until you are back.")
                  : tr("Everyone who uses this computer can have their own rating, games and "
                       "exercises."));
    take_top(canvas, &page, GAP);
    for (int i = 0; i < people->count; i++) {
        draw_person(canvas, &people->items[i], people->items[i].number == scene->host->person,
                    take_top(canvas, &page, PERSON_ROW));
    }
    scroll_end(canvas, state->scrolls, &page);
}
