#include "tabs.h"

#include "../../widgets/placard.h"

enum { SECONDS_A_MINUTE = 60 };

static Phrase introduction(const TrainView *view) {
    int seconds = 0;
    for (int i = 0; i < view->plan->part_count; i++) {
        seconds += view->plan->parts[i].count * view->plan->parts[i].seconds_each;
    }
    const Phrase words =
        view->streak.is_done_today
            ? say("Come back tomorrow, or go on now if you like.")
            : say_plural("About {count} minute, chosen for you.",
                         "About {count} minutes, chosen for you.",
                         int_max((seconds + SECONDS_A_MINUTE / 2) / SECONDS_A_MINUTE, 1));
    return view->streak.days < 2
               ? words
               : message_join(words, say_plural("You have trained {count} day in a row.",
                                                "You have trained {count} days in a row.",
                                                view->streak.days));
}

void today_tab_build(Canvas *canvas, const TrainView *view, Rect *page) {
    const bool is_done = view->streak.is_done_today;
    const Button start = {is_done ? tr("Train some more") : tr("Start"), action_of(COMMAND_TODAY),
                          is_done ? BUTTON_PLAIN : BUTTON_PRIMARY, ICON_NONE};
    take_top(canvas, page, canvas->is_compact ? 0 : 3 * GAP);
    placard_build(canvas, page, 0,
                  &(Placard){is_done ? ICON_DONE : ICON_TRAIN,
                             is_done ? tr("Done for today") : tr("Today's training"),
                             introduction(view).text, &start, 1});
    take_top(canvas, page, gap_units(canvas));
    for (int i = 0; i < view->plan->part_count; i++) {
        const ExercisePart *part = &view->plan->parts[i];
        exercise_part_build(canvas, page, part, phrase("%d", part->count).text, true);
        take_top(canvas, page, GAP);
    }
}
