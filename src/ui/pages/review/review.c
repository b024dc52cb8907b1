// The Review tab. The coach's card always shows whole; the rest gives way to it in a small window.
#include "review.h"

#include "game/glyph.h"

enum { KEY_MOMENTS = 3 };

// In units.
enum { MOMENTS_HEIGHT = 28, LEAST_LIST_HEIGHT = 84 };

static const char *invitation_of(const Scene *scene, bool has_moves) {
    if (scene->listed.is_live) {
        return tr(
            "When the game is over, Luft finds your mistakes here and says why each was one.");
    }
    if (has_moves) {
        return tr("Luft can find the mistakes in this game and say why each was one.");
    }
    return tr("Play a game, or open one, and Luft finds its mistakes here.");
}

static void draw_invitation(Canvas *canvas, const Scene *scene, Rect area) {
    const bool has_moves = game_node(scene->listed.game, NODE_ROOT)->first_child != NODE_NONE;
    take_top(canvas, &area, GAP);
    paragraph(canvas, &area, canvas->theme.dim, invitation_of(scene, has_moves));
    take_top(canvas, &area, 2 * GAP);
    if (scene->listed.is_live) {
        return;
    }
    const Rect row = take_top(canvas, &area, button_units(canvas));
    if (has_moves) {
        button(canvas, row, tr("Review this game"), action_staying(COMMAND_REVIEW), BUTTON_PRIMARY);
    } else {
        button(canvas, row, NULL, action_of(COMMAND_MY_GAMES), BUTTON_PRIMARY);
    }
}

static void draw_key_moments(Canvas *canvas, const Review *review, Rect row) {
    int moments[KEY_MOMENTS];
    const int count = review_key_moments(review, moments);
    for (int i = 0; i < count; i++) {
        const ReviewedMove *move = review_move(review, moments[i]);
        const Phrase label = phrase("%s%s", reviewed_move_label(review, moments[i]).text,
                                    glyph_sign(verdict_glyph(move->verdict)).text);
        button(canvas, rect_cell(row, i, KEY_MOMENTS, px(canvas, GAP)), label.text,
               action_show(move->node), BUTTON_PLAIN);
    }
}

static bool has_key_moments(const Review *review) {
    int moments[KEY_MOMENTS];
    return review_is_done(review) && review_key_moments(review, moments) > 0;
}

static Phrase practice_label(const ReviewView *view) {
    if (view->cards == view->mistakes) {
        return say_plural("Practise {count} mistake", "Practise {count} mistakes", view->cards);
    }
    return say_plural("Practise {some} of {count} mistake", "Practise {some} of {count} mistakes",
                      view->mistakes, part_number("some", view->cards));
}

static void draw_left_out(Canvas *canvas, const ReviewView *view, Rect *area) {
    const Phrase text = say_plural("Left out: {count} mistake that had no clear answer, was a "
                                   "repeat, or came when the game was lost.",
                                   "Left out: {count} mistakes that had no clear answer, were "
                                   "repeats, or came when the game was lost.",
                                   view->mistakes - view->cards);
    Rect room = take_bottom_pixels(area, prose_height(canvas, STYLE_SMALL, area->w, text.text));
    small_print(canvas, &room, text.text);
    take_bottom(canvas, area, GAP / 2);
}

static void draw_footer(Canvas *canvas, const ReviewView *view, Rect row) {
    if (review_is_done(view->review) && view->cards > 0) {
        button(canvas, row, practice_label(view).text, action_of(COMMAND_PRACTISE_GAME),
               BUTTON_PRIMARY);
    } else if (review_is_done(view->review)) {
        button(canvas, row, NULL, action_of(COMMAND_NEW), BUTTON_PLAIN);
    } else if (view->is_stopped) {
        button(canvas, row, tr("Finish the review"), action_staying(COMMAND_REVIEW),
               BUTTON_PRIMARY);
    } else {
        button(canvas, row, NULL, action_of(COMMAND_STOP_REVIEW), BUTTON_PLAIN);
    }
}

static int spacing(const Canvas *canvas) {
    return px(canvas, canvas->is_compact ? 6 : 12);
}

// Off the top of `area`, with a gap under it, unless that would leave less than `kept`.
static bool take_if_spare(const Canvas *canvas, Rect *area, int height, int kept, Rect *out) {
    if (area->h - height - spacing(canvas) < kept) {
        return false;
    }
    *out = take_top_pixels(area, height);
    take_top_pixels(area, spacing(canvas));
    return true;
}

static void draw_body(Canvas *canvas, const Scene *scene, const ReviewView *view, PanelState *state,
                      Rect area) {
    const int card = verdict_card_height(canvas, view, area.w);
    Rect rect;
    if (take_if_spare(canvas, &area, review_summary_height(canvas, scene, view, area.w), card,
                      &rect)) {
        review_summary_build(canvas, scene, view, rect);
    }
    if (take_if_spare(canvas, &area, px(canvas, canvas->is_compact ? 44 : 72), card, &rect)) {
        review_graph_build(canvas, view->review, scene->listed.shown, rect);
    }
    if (!canvas->is_compact && has_key_moments(view->review) &&
        take_if_spare(canvas, &area, px(canvas, MOMENTS_HEIGHT), card, &rect)) {
        draw_key_moments(canvas, view->review, rect);
    }
    if (take_if_spare(canvas, &area, card, px(canvas, LEAST_LIST_HEIGHT), &rect)) {
        verdict_card_build(canvas, scene, view, state->scrolls, rect);
        moves_build(canvas, scene, state, area, false);
    } else {
        verdict_card_build(canvas, scene, view, state->scrolls, area);
    }
}

void review_tab_build(Canvas *canvas, const Scene *scene, const ReviewView *view, PanelState *state,
                      Rect area) {
    if (view->review == NULL) {
        draw_invitation(canvas, scene, area);
        return;
    }
    take_top(canvas, &area, canvas->is_compact ? 0 : GAP / 2);
    const Rect footer = take_bottom(canvas, &area, button_units(canvas));
    take_bottom_pixels(&area, spacing(canvas));
    if (review_is_done(view->review) && view->cards < view->mistakes) {
        draw_left_out(canvas, view, &area);
    }
    step_buttons_build(canvas, &area);
    draw_body(canvas, scene, view, state, area);
    draw_footer(canvas, view, footer);
}
