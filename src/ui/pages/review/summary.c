// The head of the Review tab. Half a game says nothing about the whole, so the figures wait until
// every move has been judged.
#include "../../widgets/figures.h"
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

static bool fits(const Canvas *canvas, const char *text, int width) {
    StrView rest = str_view(text);
    take_line(canvas, font_of(canvas, STYLE_SMALL), width, &rest);
    return rest.length == 0;
}

// An item that does not fit on the last line starts a new one.
static void add_item(const Canvas *canvas, Phrase *tally, Phrase item, int width) {
    const char *last_break = strrchr(tally->text, '\n');
    const char *last_line = last_break != NULL ? last_break + 1 : tally->text;
    if (tally->text[0] == '\0') {
        *tally = item;
    } else if (fits(canvas, phrase("%s · %s", last_line, item.text).text, width)) {
        phrase_add(tally, " · %s", item.text);
    } else {
        phrase_add(tally, "\n%s", item.text);
    }
}

// Great moves, and then the faults from the gravest down.
static Phrase tally_of(const Canvas *canvas, const Review *review, Color color, int width) {
    const int praised = review_praise_count(review, color);
    Phrase tally = {0};
    if (praised > 0) {
        tally = say_plural("{count} great move", "{count} great moves", praised);
    }
    bool has_faults = false;
    for (Verdict verdict = VERDICT_BLUNDER; verdict > VERDICT_GOOD; verdict--) {
        const int count = review_count(review, color, verdict);
        if (count > 0) {
            add_item(canvas, &tally, count_of(verdict, count), width);
            has_faults = true;
        }
    }
    if (!has_faults) {
        add_item(canvas, &tally, say("No mistakes"), width);
    }
    return tally;
}

// A name that would need a second line gives way to the colour.
static Phrase accuracy_label(const Canvas *canvas, const Scene *scene, Color color, int width) {
    if (scene->listed.your_sides == 1U << color) {
        return say("Your accuracy");
    }
    const char *name = game_tag(scene->listed.game, color_name(color));
    const Phrase named = say("{player}'s accuracy", part_text("player", name));
    if (tag_names_player(str_view(name), color) &&
        text_width(canvas, font_of(canvas, STYLE_SMALL), str_view(named.text)) <= width) {
        return named;
    }
    return color == WHITE ? say("White's accuracy") : say("Black's accuracy");
}

static Style figure_style(const Canvas *canvas) {
    return canvas->is_compact ? STYLE_HEADING : STYLE_FIGURE;
}

static Rect tile_of(const Canvas *canvas, Rect row, int column) {
    return rect_cell(row, column, 2, px(canvas, GAP));
}

static int tile_height(const Canvas *canvas, const Scene *scene, Color color, int row_width) {
    const Rect inside = review_card_inside(canvas, tile_of(canvas, (Rect){.w = row_width}, 0));
    const Phrase label = accuracy_label(canvas, scene, color, inside.w);
    const Phrase tally = tally_of(canvas, scene->listed.review, color, inside.w);
    return prose_height(canvas, STYLE_SMALL, inside.w, label.text) +
           prose_line_height(canvas, figure_style(canvas)) +
           prose_height(canvas, STYLE_SMALL, inside.w, tally.text) - inside.h;
}

static void draw_tile(Canvas *canvas, const Scene *scene, Rect tile, Color color) {
    const Review *review = scene->listed.review;
    const Phrase figure = percent_label((int)lround(review_accuracy(review, color)));
    Rect inside = review_card_inside(canvas, tile);
    draw_surface(canvas, tile, canvas->theme.raised);
    small_print(canvas, &inside, accuracy_label(canvas, scene, color, inside.w).text);
    prose(canvas, &inside, figure_style(canvas), canvas->theme.text, figure.text);
    small_print(canvas, &inside, tally_of(canvas, review, color, inside.w).text);
}

// A click on what a move did shows the move.
static MarkedProse story_of(const Canvas *canvas, const ReviewView *view) {
    const GameStory story = game_story(view->review, view->game);
    MarkedProse prose = {.style = canvas->is_compact ? STYLE_SMALL : STYLE_BODY,
                         .color = canvas->theme.text};
    for (int i = 0; i < story.count; i++) {
        const BeatText told = beat_text(&story.beats[i], view->review, view->game);
        const NodeId node = review_move(view->review, story.beats[i].index)->node;
        prose.text = message_join(prose.text, told.text);
        prose.accents[prose.accent_count++] = (Accent){told.event, action_show(node)};
    }
    return prose;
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
        const MarkedProse story = story_of(canvas, view);
        return marked_prose_height(canvas, &story, width) + px(canvas, GAP) +
               int_max(tile_height(canvas, scene, WHITE, width),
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
    const MarkedProse story = story_of(canvas, view);
    marked_prose(canvas, &rect, &story);
    take_top(canvas, &rect, GAP);
    // The player's own comes first.
    const Color first = scene->listed.your_sides == 1U << BLACK ? BLACK : WHITE;
    draw_tile(canvas, scene, tile_of(canvas, rect, 0), first);
    draw_tile(canvas, scene, tile_of(canvas, rect, 1), color_other(first));
}
