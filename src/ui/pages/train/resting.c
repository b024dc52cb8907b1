// Train, while no exercise is on its board.
#include "../pages.h"

void train_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    const ProfileCounts *counts = &scene->standing->counts;
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_TRAIN, area);
    heading(canvas, &page, tr("Train"), "");
    paragraph(canvas, &page, canvas->theme.dim,
              counts->cards == 0 ? tr("There is nothing to practise yet. Finish a game against "
                                      "Luft, and your mistakes come back here as exercises.")
                                 : say_plural("{count} exercise is due.",
                                              "{count} exercises are due.", counts->cards_due)
                                       .text);
    take_top(canvas, &page, GAP);
    button(canvas, take_top(canvas, &page, button_units(canvas)), NULL,
           action_of(counts->cards_due > 0 ? COMMAND_PRACTISE : COMMAND_PRACTISE_AHEAD),
           BUTTON_PRIMARY);
    scroll_end(canvas, state->scrolls, &page);
}
