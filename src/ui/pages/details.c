// A game's names, event, date and result.
#include "pages.h"

#include "services/details.h"

void details_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_DETAILS, area);
    heading(canvas, &page, "Game details", "Esc closes this");
    for (int i = 0; i < COUNT_OF(DETAILS); i++) {
        take_top(canvas, &page, 6);
        Rect row = take_top(canvas, &page, ROW_HEIGHT);
        const char *value = game_tag(scene->listed.game, DETAILS[i].tag);
        const Result result = game_result(scene->listed.game);
        draw_text(canvas, take_left(canvas, &row, 112), STYLE_BODY, canvas->theme.text, ALIGN_LEFT,
                  DETAILS[i].label);
        button(canvas, row,
               DETAILS[i].kind == DETAIL_RESULT
                   ? (result != RESULT_NONE ? result_sign(result) : "Unfinished")
               : value[0] != '\0' && value[0] != '?' ? value
                                                     : "Not set",
               action_at(COMMAND_DETAIL, i), BUTTON_PLAIN);
    }
    take_top(canvas, &page, 4);
    scroll_end(canvas, state->scrolls, &page);
}
