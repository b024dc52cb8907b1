#include "tabs.h"

#include "../../widgets/placard.h"

enum { HOURS_A_DAY = 24 };

static Phrase next_due(int64_t wait_s) {
    const int64_t minutes = (wait_s + SECONDS_A_MINUTE - 1) / SECONDS_A_MINUTE;
    const int64_t hours = (minutes + MINUTES_AN_HOUR / 2) / MINUTES_AN_HOUR;
    if (minutes < MINUTES_AN_HOUR) {
        return say_plural("The next comes back in {count} minute.",
                          "The next comes back in {count} minutes.", minutes);
    }
    if (hours < HOURS_A_DAY) {
        return say_plural("The next comes back in {count} hour.",
                          "The next comes back in {count} hours.", hours);
    }
    return say_plural("The next comes back in {count} day.", "The next comes back in {count} days.",
                      (hours + HOURS_A_DAY / 2) / HOURS_A_DAY);
}

static void draw_no_exercises(Canvas *canvas, const Scene *scene, Rect *page, int height) {
    const Button buttons[] = {{NULL, action_of(COMMAND_NEW), BUTTON_PRIMARY, ICON_NONE},
                              button_with_icon(ICON_OPEN, COMMAND_OPEN)};
    const char *body =
        scene->standing->counts.reviewed_games > 0
            ? tr("None of your mistakes has had a clear answer so far. Play another game, or open "
                 "a file of your own games.")
            : tr("Finish a game against Luft, or open a file of your own games. Your mistakes then "
                 "come back here as exercises.");
    placard_build(canvas, page, height,
                  &(Placard){ICON_TRAIN, tr("No exercises yet"), body, buttons, COUNT_OF(buttons)});
}

static void draw_due(Canvas *canvas, int due, Rect *page, int height) {
    const Button practise = {NULL, action_of(COMMAND_PRACTISE), BUTTON_PRIMARY, ICON_NONE};
    const Phrase title = say_plural("{count} exercise is due", "{count} exercises are due", due);
    placard_build(canvas, page, height,
                  &(Placard){ICON_TRAIN, title.text,
                             tr("Each is a position in which you once went wrong. The better you "
                                "know it, the less often it comes back."),
                             &practise, 1});
}

static void draw_all_done(Canvas *canvas, int cards, const TrainView *view, Rect *page,
                          int height) {
    const Button ahead = button_for(COMMAND_PRACTISE_AHEAD);
    const Phrase body =
        message_join(say_plural("You have {count} exercise.", "You have {count} exercises.", cards),
                     next_due(view->next_due_in_s));
    placard_build(canvas, page, height,
                  &(Placard){ICON_DONE, tr("All done for now"), body.text, &ahead, 1});
}

void mistakes_tab_build(Canvas *canvas, const Scene *scene, const TrainView *view, Rect *page,
                        int height) {
    const ProfileCounts *counts = &scene->standing->counts;
    if (counts->cards == 0) {
        draw_no_exercises(canvas, scene, page, height);
    } else if (counts->cards_due > 0) {
        draw_due(canvas, counts->cards_due, page, height);
    } else {
        draw_all_done(canvas, counts->cards, view, page, height);
    }
}
