// A game's names, event, date and result.
#include "pages.h"

#include "../widgets/form.h"

// In units.
enum { TITLE_HEIGHT = 34, ROW_GAP = 4 };

static void draw_result(Canvas *canvas, const Game *game, int index, Rect place) {
    static const char *const RESULTS[] = {[RESULT_NONE] = N_("Unfinished"),
                                          [RESULT_WHITE_WINS] = N_("White won"),
                                          [RESULT_BLACK_WINS] = N_("Black won"),
                                          [RESULT_DRAW] = N_("Drawn")};
    button(canvas, place, "", action_at(COMMAND_DETAIL, index), BUTTON_PLAIN);
    Rect inside = rect_inset(place, px(canvas, canvas->is_compact ? 12 : 16), 0);
    draw_icon(canvas, take_right(canvas, &inside, ICON_SMALL_SIZE), ICON_NEXT,
              px(canvas, ICON_SMALL_SIZE), canvas->theme.dim);
    draw_caption(canvas, inside, canvas->theme.text, str_view(tr(RESULTS[game_result(game)])));
}

static void draw_detail(Canvas *canvas, const Game *game, PanelState *state, int index,
                        Rect *page) {
    const Theme *theme = &canvas->theme;
    const Detail *detail = &DETAILS[index];
    const Rect row = take_top(canvas, page, button_units(canvas));
    const int label_width = row.w * 3 / 8;
    draw_caption(canvas, (Rect){row.x, row.y, label_width - px(canvas, GAP), row.h}, theme->dim,
                 str_view(tr(detail->label)));
    const Rect place = {row.x + label_width, row.y, row.w - label_width, row.h};
    if (detail->kind == DETAIL_RESULT) {
        draw_result(canvas, game, index, place);
        return;
    }
    const FieldId id = FIELD_FOR_DETAIL + index;
    field_draw(canvas, place, state->fields, id,
               detail->kind == DETAIL_DATE ? tr("Year.month.day") : "");
    const char *refusal = detail_refusal(detail, str_trim(text_view(&state->fields[id].text)));
    if (state->detail_is_refused[index] && refusal != NULL) {
        const Rgba color = theme->verdicts[VERDICT_MISTAKE];
        draw_outline(canvas, place, px(canvas, CORNER), px(canvas, 2), color);
        take_top(canvas, page, ROW_GAP);
        prose(canvas, page, STYLE_SMALL, color, refusal);
    }
}

void details_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    Rect title = take_top(canvas, &area, TITLE_HEIGHT);
    const Rect corner = take_right(canvas, &title, TITLE_HEIGHT);
    draw_text(canvas, title, STYLE_HEADING, canvas->theme.text, ALIGN_LEFT,
              command_label(COMMAND_DETAILS));
    const Phrase *origin = &scene->listed.origin;
    const bool has_origin = origin->text[0] != '\0';
    const Rect foot = take_bottom(canvas, &area, has_origin ? button_units(canvas) : 0);
    take_bottom(canvas, &area, has_origin ? GAP : 0);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_DETAILS, area);
    small_print(canvas, &page,
                has_origin
                    ? say("Tab or Enter goes to the next. Save puts your changes into {name}.",
                          part_phrase("name", origin))
                          .text
                    : tr("Tab or Enter goes to the next. Everything is kept as you go."));
    for (int i = 0; i < COUNT_OF(DETAILS); i++) {
        take_top(canvas, &page, canvas->is_compact ? ROW_GAP : GAP);
        draw_detail(canvas, scene->listed.game, state, i, &page);
    }
    take_top(canvas, &page, ROW_GAP);
    scroll_end(canvas, state->scrolls, &page);
    if (has_origin) {
        button(canvas, foot, tr("Save"), action_of(COMMAND_SAVE), BUTTON_PRIMARY);
    }
    icon_button(canvas, corner, (Button){NULL, action_of(COMMAND_CLOSE), BUTTON_BARE, ICON_CLOSE});
}
