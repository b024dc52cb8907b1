// The row that counts down the games that wait for their review.
#include "../pages.h"

#include "../../widgets/placard.h"

// From the last of these on, the time is told in hours.
enum { MOST_MINUTES = 90 };

static Phrase time_left(int64_t seconds) {
    const int64_t minutes = (seconds + SECONDS_A_MINUTE / 2) / SECONDS_A_MINUTE;
    if (seconds < SECONDS_A_MINUTE) {
        return say("under a minute");
    }
    if (minutes < MOST_MINUTES) {
        return say_plural("about {count} minute", "about {count} minutes", minutes);
    }
    return say_plural("about {count} hour", "about {count} hours",
                      (minutes + MINUTES_AN_HOUR / 2) / MINUTES_AN_HOUR);
}

static Phrase backlog_text(const Backlog *backlog, int games) {
    if (backlog->is_paused) {
        return say_plural("Reviews paused: {count} game to go",
                          "Reviews paused: {count} games to go", games);
    }
    if (backlog->seconds_left < 0) {
        return say_plural("Reviewing: {count} game to go", "Reviewing: {count} games to go", games);
    }
    const Phrase time = time_left(backlog->seconds_left);
    return say_plural("Reviewing: {count} game to go, {time}",
                      "Reviewing: {count} games to go, {time}", games, part_phrase("time", &time));
}

void queued_games_build(Canvas *canvas, const Scene *scene, Rect *area) {
    const int games = scene->standing->queued_games;
    if (games == 0) {
        return;
    }
    Rect row = take_bottom(canvas, area, button_units(canvas));
    take_bottom(canvas, area, GAP);
    trailing_button(canvas, &row, button_for(COMMAND_STOP_MAKING_CARDS));
    icon_button(canvas, take_right(canvas, &row, button_units(canvas)),
                scene->backlog->is_paused ? button_with_icon(ICON_RESUME, COMMAND_RESUME_REVIEWS)
                                          : button_with_icon(ICON_PAUSE, COMMAND_PAUSE_REVIEWS));
    take_right(canvas, &row, GAP);
    draw_icon(canvas, take_left(canvas, &row, ICON_USUAL_SIZE), ICON_CLOCK,
              px(canvas, ICON_SMALL_SIZE), canvas->theme.accent);
    take_left(canvas, &row, GAP);
    draw_fitted(canvas, row, STYLE_BODY, canvas->theme.dim, ALIGN_LEFT,
                str_view(backlog_text(scene->backlog, games).text));
}
