// The coach's card about the move on the board. It is as tall as the review's tallest, so that its
// buttons keep their place from one move to the next.
#include "review.h"

#include "rules/describe.h"
#include "rules/player_notation.h"

enum { LEAST_LINES = 3, USUAL_LINES = 5 };

typedef struct {
    Phrase title;
    Rgba title_color;
    MarkedProse cause;
    MarkedProse advice;
    Phrase remark;
} VerdictText;

static MarkedProse body(Phrase text, Rgba color) {
    return (MarkedProse){.text = text, .style = STYLE_BODY, .color = color};
}

static VerdictText plain_text(const Theme *theme, Phrase title, Phrase text) {
    return (VerdictText){title, theme->text, .cause = body(text, theme->dim)};
}

static VerdictText mistake_text(const Theme *theme, const ReviewView *view) {
    const ReviewedMove *move = view->move;
    const Explanation *why = &move->explanation;
    VerdictText text = {reviewed_move_title(move, view->before),
                        why->is_beyond_player ? theme->text : theme->verdicts[move->verdict],
                        body(why->cause, theme->text), body(why->advice, theme->text),
                        message_join(why->remark, view->clock_remark)};
    const Move suggested = reviewed_move_suggestion(move);
    if (suggested != MOVE_NONE) {
        text.advice.accents[text.advice.accent_count++].words =
            phrase("%s", san_label(view->before, suggested).text);
    }
    return text;
}

static VerdictText text_of(const Theme *theme, const ReviewView *view) {
    const ReviewedMove *move = view->move;
    if (move == NULL && view->is_off_game) {
        return plain_text(theme, say("Why not this move?"), say("Luft is looking into it."));
    }
    if (move == NULL) {
        return plain_text(
            theme, say("Step through the game"),
            say("The graph shows who stands better: light for White, dark for "
                "Black. Each dot is a mistake or a great move. Click one to see it."));
    }
    if (move->verdict != VERDICT_GOOD) {
        return mistake_text(theme, view);
    }
    const bool is_praised = move->praise.kind != PRAISE_NONE;
    return (VerdictText){reviewed_move_title(move, view->before), theme->verdicts[VERDICT_GOOD],
                         .cause = is_praised ? body(move->praise.text, theme->text)
                                             : body(describe_score(move->score), theme->dim)};
}

static int buttons_height(const Canvas *canvas) {
    return px(canvas, canvas->is_compact ? 30 : 34);
}

// Above each paragraph that there is.
static int gap_before(const Canvas *canvas, const Phrase *text) {
    return text->text[0] != '\0' ? px(canvas, canvas->is_compact ? GAP / 4 : GAP / 2) : 0;
}

static int height_around(const Canvas *canvas, int text_height) {
    return text_height + px(canvas, GAP) + buttons_height(canvas) -
           review_card_inside(canvas, (Rect){0}).h;
}

int verdict_card_usual_height(const Canvas *canvas) {
    return height_around(canvas, (USUAL_LINES + 1) * prose_line_height(canvas, STYLE_BODY));
}

static int height_for_text(const Canvas *canvas, const ReviewView *view, int width) {
    const int room = review_card_inside(canvas, (Rect){.w = width}).w;
    const VerdictText text = text_of(&canvas->theme, view);
    const int below =
        gap_before(canvas, &text.cause.text) + marked_prose_height(canvas, &text.cause, room) +
        gap_before(canvas, &text.advice.text) + marked_prose_height(canvas, &text.advice, room) +
        gap_before(canvas, &text.remark) +
        prose_height(canvas, STYLE_SMALL, room, text.remark.text);
    const int least = LEAST_LINES * prose_line_height(canvas, STYLE_BODY) + px(canvas, GAP);
    return height_around(canvas, prose_height(canvas, STYLE_STRONG, room, text.title.text) +
                                     int_max(below, least));
}

int verdict_card_height(const Canvas *canvas, const ReviewView *view, int width) {
    int height = height_for_text(canvas, view, width);
    for (int i = 0; review_is_done(view->review) && i < review_move_count(view->review); i++) {
        if (review_move(view->review, i)->verdict != VERDICT_GOOD) {
            const ReviewView other = review_view_at(view, i);
            height = int_max(height, height_for_text(canvas, &other, width));
        }
    }
    return height;
}

// Returns how many.
static int choose_buttons(const Scene *scene, const ReviewView *view, Button out[3]) {
    const bool is_mistake = view->move != NULL && view->move->verdict != VERDICT_GOOD;
    int count = 0;
    if (is_mistake && scene->board.kind == ACTIVITY_LINE) {
        out[count++] = (Button){tr("Back"), action_of(COMMAND_CLOSE), BUTTON_CHOSEN, ICON_NONE};
    } else if (is_mistake) {
        out[count++] = button_for(COMMAND_SHOW_LINE);
    }
    if (view->is_off_game) {
        out[count++] = button_for(COMMAND_BACK_TO_GAME);
        return count;
    }
    if (is_mistake) {
        out[count++] = button_for(COMMAND_TRY_AGAIN);
    }
    out[count++] = (Button){is_mistake ? tr_in("mistake", "Next") : NULL,
                            action_of(COMMAND_NEXT_MISTAKE), BUTTON_PLAIN, ICON_NEXT};
    return count;
}

static void draw_buttons(Canvas *canvas, const Scene *scene, const ReviewView *view, Rect row) {
    Button buttons[3];
    const int count = choose_buttons(scene, view, buttons);
    // A button has the colour of the card that it lies on, unless it is given the next one up.
    const Theme theme = canvas->theme;
    canvas->theme.raised = theme.hover;
    canvas->theme.hover = theme.has_borders ? theme.raised : theme.line;
    button_row(canvas, row, buttons, count);
    canvas->theme = theme;
}

void verdict_card_build(Canvas *canvas, const Scene *scene, const ReviewView *view, Scroll *scrolls,
                        Rect rect) {
    const VerdictText text = text_of(&canvas->theme, view);
    draw_surface(canvas, rect, canvas->theme.raised);
    Rect inside = review_card_inside(canvas, rect);
    const Rect buttons = take_bottom_pixels(&inside, buttons_height(canvas));
    take_bottom(canvas, &inside, GAP);
    Rect page = scroll_begin(canvas, scrolls, SCROLL_VERDICT, inside);
    prose(canvas, &page, STYLE_STRONG, text.title_color, text.title.text);
    take_top_pixels(&page, gap_before(canvas, &text.cause.text));
    marked_prose(canvas, &page, &text.cause);
    take_top_pixels(&page, gap_before(canvas, &text.advice.text));
    marked_prose(canvas, &page, &text.advice);
    take_top_pixels(&page, gap_before(canvas, &text.remark));
    small_print(canvas, &page, text.remark.text);
    scroll_end(canvas, scrolls, &page);
    draw_buttons(canvas, scene, view, buttons);
}
