#include "tabs.h"

#include "../../widgets/placard.h"

static Phrase introduction(const TrainView *view) {
    const int minutes = int_max(plan_minutes_left(view->plan), 1);
    Phrase words = say_plural("About {count} minute, chosen for you.",
                              "About {count} minutes, chosen for you.", minutes);
    if (view->streak.is_done_today) {
        words = say("There will be a new plan tomorrow.");
    } else if (view->is_begun) {
        words =
            say_plural("About {count} minute is left.", "About {count} minutes are left.", minutes);
    }
    return view->streak.days < 2
               ? words
               : message_join(words, say_plural("You have trained {count} day in a row.",
                                                "You have trained {count} days in a row.",
                                                view->streak.days));
}

static const char *start_label(const TrainView *view) {
    if (view->streak.is_done_today) {
        return tr("Train some more");
    }
    return view->is_begun ? tr("Continue") : tr_in("training", "Start");
}

// A bare number would count lessons, and an endgame's title has its number.
static Phrase figure_of(const ExercisePart *part) {
    if (part->kind == KIND_LESSONS) {
        return say_plural("{count} step", "{count} steps", part->count);
    }
    return part->kind == KIND_ENDGAMES ? (Phrase){0} : phrase("%d", part->count);
}

void today_tab_build(Canvas *canvas, const TrainView *view, Rect *page) {
    const bool is_done = view->streak.is_done_today;
    const Button start = {start_label(view), action_of(COMMAND_TODAY),
                          is_done ? BUTTON_PLAIN : BUTTON_PRIMARY, ICON_NONE};
    take_top(canvas, page, canvas->is_compact ? 0 : 3 * GAP);
    placard_build(canvas, page, 0,
                  &(Placard){is_done ? ICON_DONE : ICON_TRAIN,
                             is_done ? tr("Done for today") : tr("Today's training"),
                             introduction(view).text, &start, 1});
    take_top(canvas, page, gap_units(canvas));
    for (int i = 0; i < view->plan->part_count && !is_done; i++) {
        const ExercisePart *part = &view->plan->parts[i];
        exercise_part_build(canvas, page, part, figure_of(part).text, true);
        take_top(canvas, page, GAP);
    }
}
