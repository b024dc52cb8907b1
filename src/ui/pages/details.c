// A game's names, event, date and result.
#include "pages.h"

#include "../widgets/form.h"
#include "services/details.h"

// In units.
enum { TITLE_HEIGHT = 34, ROW_GAP = 4, VALUE_PADDING = 10 };

// NULL if the game does not say.
static const char *value_of(const Game *game, const Detail *detail) {
    static const char *const RESULTS[] = {[RESULT_NONE] = N_("Unfinished"),
                                          [RESULT_WHITE_WINS] = N_("White won"),
                                          [RESULT_BLACK_WINS] = N_("Black won"),
                                          [RESULT_DRAW] = N_("Drawn")};
    if (detail->kind == DETAIL_RESULT) {
        return tr(RESULTS[game_result(game)]);
    }
    const char *value = game_tag(game, detail->tag);
    return value[strspn(value, "?.")] != '\0' ? value : NULL;
}

static void draw_detail(Canvas *canvas, const Game *game, int index, Rect row) {
    const Theme *theme = &canvas->theme;
    const Detail *detail = &DETAILS[index];
    const char *value = value_of(game, detail);
    const int label_width = row.w * 3 / 8;
    draw_caption(canvas, (Rect){row.x, row.y, label_width - px(canvas, GAP), row.h}, theme->dim,
                 str_view(tr(detail->label)));
    const Rect place = {row.x + label_width, row.y, row.w - label_width, row.h};
    button(canvas, place, "", action_at(COMMAND_DETAIL, index), BUTTON_PLAIN);
    Rect inside = rect_inset(place, px(canvas, VALUE_PADDING), 0);
    draw_icon(canvas, take_right(canvas, &inside, ICON_SMALL_SIZE),
              detail->kind == DETAIL_RESULT ? ICON_NEXT : ICON_EDIT, px(canvas, ICON_SMALL_SIZE),
              theme->dim);
    take_right(canvas, &inside, GAP / 2);
    draw_caption(canvas, inside, value != NULL ? theme->text : theme->dim,
                 str_view(value != NULL ? value : tr("Not set")));
}

void details_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    Rect title = take_top(canvas, &area, TITLE_HEIGHT);
    const Rect corner = take_right(canvas, &title, TITLE_HEIGHT);
    draw_text(canvas, title, STYLE_HEADING, canvas->theme.text, ALIGN_LEFT,
              tr(command_info(COMMAND_DETAILS)->label));
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_DETAILS, area);
    small_print(canvas, &page, tr("Click a value to change it."));
    for (int i = 0; i < COUNT_OF(DETAILS); i++) {
        take_top(canvas, &page, canvas->is_compact ? ROW_GAP : GAP);
        draw_detail(canvas, scene->listed.game, i, take_top(canvas, &page, button_units(canvas)));
    }
    take_top(canvas, &page, ROW_GAP);
    scroll_end(canvas, state->scrolls, &page);
    icon_button(canvas, corner, (Button){NULL, action_of(COMMAND_CLOSE), BUTTON_BARE, ICON_CLOSE});
}
