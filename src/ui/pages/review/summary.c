// The head of the Review tab. Half a game says nothing about the whole, so the figures wait until
// every move has been judged.
#include "review.h"

#include <math.h>

// In units.
enum { BAR_ROW = 20 };

static Phrase count_of(Verdict verdict, int count) {
    switch (verdict) {
    case VERDICT_BLUNDER:
        return say_plural("{count} blunder", "{count} blunders", count);
    case VERDICT_MISTAKE:
        return say_plural("{count} mistake", "{count} mistakes", count);
    default:
        return say_plural("{count} inaccuracy", "{count} inaccuracies", count);
    }
}

// From the gravest down. A small window leaves out the inaccuracies if there is worse.
static Phrase tally_of(const Canvas *canvas, const Review *review, Color color) {
    Phrase counts[VERDICT_BLUNDER];
    int kinds = 0;
    for (Verdict verdict = VERDICT_BLUNDER; verdict > VERDICT_GOOD; verdict--) {
        const int count = review_count(review, color, verdict);
        const bool is_left_out = canvas->is_compact && verdict == VERDICT_INACCURACY && kinds > 0;
        if (count > 0 && !is_left_out) {
            counts[kinds++] = count_of(verdict, count);
        }
    }
    if (kinds == 0) {
        return say("No mistakes");
    }
    Phrase list = {0};
    for (int i = 0; i < kinds; i++) {
        message_list_add(&list, counts[i], i == kinds - 1);
    }
    return list;
}

// A name that would need a second line gives way to the colour.
static Phrase accuracy_label(const Canvas *canvas, const Scene *scene, Color color, int width) {
    if (scene->listed.your_sides == 1U << color) {
        return say("Your accuracy");
    }
    const char *name = game_tag(scene->listed.game, color == WHITE ? "White" : "Black");
    const Phrase named = say("{player}'s accuracy", part_text("player", name));
    if (name[0] != '\0' && strcmp(name, "?") != 0 &&
        text_width(canvas, font_of(canvas, STYLE_SMALL), str_view(named.text)) <= width) {
        return named;
    }
    return color == WHITE ? say("White's accuracy") : say("Black's accuracy");
}

static Style figure_style(const Canvas *canvas) {
    return canvas->is_compact ? STYLE_HEADING : STYLE_FIGURE;
}

static Rect tile_of(const Canvas *canvas, Rect row, Color color) {
    return rect_cell(row, (int)color, 2, px(canvas, GAP));
}

static int tile_height(const Canvas *canvas, const Scene *scene, Color color, int row_width) {
    const Rect inside = review_card_inside(canvas, tile_of(canvas, (Rect){.w = row_width}, color));
    const Phrase label = accuracy_label(canvas, scene, color, inside.w);
    const Phrase tally = tally_of(canvas, scene->listed.review, color);
    return prose_height(canvas, STYLE_SMALL, inside.w, label.text) +
           prose_line_height(canvas, figure_style(canvas)) +
           prose_height(canvas, STYLE_SMALL, inside.w, tally.text) - inside.h;
}

static void draw_tile(Canvas *canvas, const Scene *scene, Rect tile, Color color) {
    const Review *review = scene->listed.review;
    const Phrase figure =
        say("{percent}%", part_number("percent", lround(review_accuracy(review, color))));
    Rect inside = review_card_inside(canvas, tile);
    draw_surface(canvas, tile, canvas->theme.raised);
    small_print(canvas, &inside, accuracy_label(canvas, scene, color, inside.w).text);
    prose(canvas, &inside, figure_style(canvas), canvas->theme.text, figure.text);
    small_print(canvas, &inside, tally_of(canvas, review, color).text);
}

static Phrase progress_text(const ReviewView *view) {
    const MessagePart done = part_number("done", review_judged_count(view->review));
    const int count = review_move_count(view->review);
    if (view->is_stopped) {
        return say_plural("Stopped after {done} of {count} move.",
                          "Stopped after {done} of {count} moves.", count, done);
    }
    return say_plural("Looked at {done} of {count} move.", "Looked at {done} of {count} moves.",
                      count, done);
}

static void draw_progress(Canvas *canvas, const ReviewView *view, Rect rect) {
    Rect inside = review_card_inside(canvas, rect);
    draw_surface(canvas, rect, canvas->theme.raised);
    prose(canvas, &inside, STYLE_BODY, canvas->theme.text, progress_text(view).text);
    progress_bar(canvas, take_top(canvas, &inside, BAR_ROW),
                 (double)review_judged_count(view->review) / review_move_count(view->review),
                 view->is_stopped ? canvas->theme.dim : canvas->theme.accent);
}

int review_summary_height(const Canvas *canvas, const Scene *scene, const ReviewView *view,
                          int width) {
    if (review_is_done(view->review)) {
        return int_max(tile_height(canvas, scene, WHITE, width),
                       tile_height(canvas, scene, BLACK, width));
    }
    const Rect inside = review_card_inside(canvas, (Rect){.w = width});
    return prose_height(canvas, STYLE_BODY, inside.w, progress_text(view).text) +
           px(canvas, BAR_ROW) - inside.h;
}

void review_summary_build(Canvas *canvas, const Scene *scene, const ReviewView *view, Rect rect) {
    if (!review_is_done(view->review)) {
        draw_progress(canvas, view, rect);
        return;
    }
    for (Color color = WHITE; color <= BLACK; color++) {
        draw_tile(canvas, scene, tile_of(canvas, rect, color), color);
    }
}
