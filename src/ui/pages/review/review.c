// The Review tab. The coach's card always shows whole. Short of room, the notes and the move list
// go first; then the graph shrinks; then what is above the card scrolls.
#include "review.h"

#include "game/glyph.h"

// In units.
enum {
    MOMENTS_HEIGHT = 28,
    LEAST_LIST_HEIGHT = 84,
    GRAPH_HEIGHT = 72,
    LEAST_GRAPH_HEIGHT = 36,
    TWO_COLUMNS_WIDTH = 620 // As under the board in a tall window.
};

static const char *invitation_of(const Scene *scene, bool has_moves) {
    if (scene->listed.is_live) {
        return tr(
            "When the game is over, Luft finds your mistakes here and explains most of them.");
    }
    if (has_moves) {
        return tr("Luft can find the mistakes in this game and explain most of them.");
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
        const Phrase label =
            phrase("%s%s", move_with_number(review_position(review, moments[i]), move->played).text,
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

// Empty if every mistake can be practised.
static Phrase left_out_note(const ReviewView *view) {
    if (!review_is_done(view->review) || view->cards == view->mistakes) {
        return (Phrase){0};
    }
    return say_plural("Left out: {count} mistake that had no clear answer, was a "
                      "repeat, or came when the game was lost.",
                      "Left out: {count} mistakes that had no clear answer, were "
                      "repeats, or came when the game was lost.",
                      view->mistakes - view->cards);
}

static void draw_footer(Canvas *canvas, const ReviewView *view, Rect row) {
    if (review_is_done(view->review) && view->cards > 0) {
        button(canvas, row, practice_label(view).text, action_of(COMMAND_PRACTISE_GAME),
               BUTTON_PRIMARY);
        if (view->cards < view->mistakes) {
            name_last_hit(canvas, tr("The other mistakes make no good exercise"));
        }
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

// With a gap after it, out of `spare` pixels. Returns false if they do not suffice.
static bool spend(const Canvas *canvas, int *spare, int height) {
    if (height == 0 || *spare < height + spacing(canvas)) {
        return false;
    }
    *spare -= height + spacing(canvas);
    return true;
}

static Rect take_spaced(const Canvas *canvas, Rect *area, int height) {
    const Rect rect = take_top_pixels(area, height);
    take_top_pixels(area, spacing(canvas));
    return rect;
}

static int head_height(const Canvas *canvas, const Scene *scene, const ReviewView *view, int width,
                       int graph) {
    return review_summary_height(canvas, scene, view, width) + spacing(canvas) + graph;
}

// The summary and the graph, which gets the room that is left.
static void draw_head(Canvas *canvas, const Scene *scene, const ReviewView *view, Scroll *scrolls,
                      Rect rect) {
    const int summary = review_summary_height(canvas, scene, view, rect.w);
    const int graph = rect.h - summary - spacing(canvas);
    const int least = px(canvas, LEAST_GRAPH_HEIGHT);
    Rect page = graph < least ? scroll_begin(canvas, scrolls, SCROLL_REVIEW_HEAD, rect) : rect;
    review_summary_build(canvas, scene, view, take_spaced(canvas, &page, summary));
    review_graph_build(canvas, view->review, scene->listed.shown,
                       take_top_pixels(&page, int_max(graph, least)));
    if (graph < least) {
        scroll_end(canvas, scrolls, &page);
    }
}

static const char *why_not_note(void) {
    return tr("Play any move on the board to ask why not.");
}

// With their label; 0 if there are none.
static int moments_height(const Canvas *canvas, const ReviewView *view) {
    return has_key_moments(view->review)
               ? prose_line_height(canvas, STYLE_SMALL) + px(canvas, GAP / 2 + MOMENTS_HEIGHT)
               : 0;
}

// What lies under the card. `spare` is what there would be with a card of the usual height, so that
// these parts do not come and go from move to move.
static void draw_extras(Canvas *canvas, const Scene *scene, const ReviewView *view,
                        PanelState *state, Rect area, int spare) {
    if (spend(canvas, &spare, moments_height(canvas, view))) {
        Rect rect = take_spaced(canvas, &area, moments_height(canvas, view));
        draw_key_moments(canvas, view->review, take_bottom(canvas, &rect, MOMENTS_HEIGHT));
        small_print(canvas, &rect, tr("Key moments"));
    }
    if (spend(canvas, &spare, px(canvas, LEAST_LIST_HEIGHT))) {
        area.h -= area.h % px(canvas, MOVE_ROW_WITHOUT_NOTES);
        moves_build(canvas, scene, state, area, false);
    }
}

// The card, and under it what there is room for.
static void draw_coach(Canvas *canvas, const Scene *scene, const ReviewView *view,
                       PanelState *state, Rect area) {
    const int card = int_min(verdict_card_height(canvas, view, area.w), area.h);
    const int note = prose_height(canvas, STYLE_SMALL, area.w, why_not_note());
    int spare = area.h - int_max(card, verdict_card_usual_height(canvas));
    int left = area.h - card;
    verdict_card_build(canvas, scene, view, state->scrolls, take_spaced(canvas, &area, card));
    if (spend(canvas, &left, note)) {
        Rect row = take_spaced(canvas, &area, note);
        small_print(canvas, &row, why_not_note());
        spend(canvas, &spare, note);
        draw_extras(canvas, scene, view, state, area, spare);
    }
}

// As much as the head would like, unless the card, its note and the key moments need the room.
static int room_for_head(const Canvas *canvas, const Scene *scene, const ReviewView *view,
                         Rect area) {
    const int card = verdict_card_height(canvas, view, area.w);
    const int note = prose_height(canvas, STYLE_SMALL, area.w, why_not_note());
    const int least = head_height(canvas, scene, view, area.w, px(canvas, LEAST_GRAPH_HEIGHT));
    const int most = least + px(canvas, GRAPH_HEIGHT - LEAST_GRAPH_HEIGHT);
    const int roomy = area.h - int_max(card, verdict_card_usual_height(canvas)) - note -
                      moments_height(canvas, view) - 4 * spacing(canvas);
    return int_min(int_clamp(roomy, least, most), area.h - card - spacing(canvas));
}

static void draw_body(Canvas *canvas, const Scene *scene, const ReviewView *view, PanelState *state,
                      Rect area) {
    if (area.w >= px(canvas, TWO_COLUMNS_WIDTH)) {
        draw_head(canvas, scene, view, state->scrolls, rect_cell(area, 0, 2, px(canvas, 2 * GAP)));
        draw_coach(canvas, scene, view, state, rect_cell(area, 1, 2, px(canvas, 2 * GAP)));
        return;
    }
    const int head = room_for_head(canvas, scene, view, area);
    if (head >= px(canvas, LEAST_GRAPH_HEIGHT)) {
        draw_head(canvas, scene, view, state->scrolls, take_spaced(canvas, &area, head));
    }
    draw_coach(canvas, scene, view, state, area);
}

// Off the bottom of `area`, unless the card and the least of the rest need the room.
static void draw_left_out(Canvas *canvas, const Scene *scene, const ReviewView *view, Rect *area) {
    const Phrase text = left_out_note(view);
    const bool has_columns = area->w >= px(canvas, TWO_COLUMNS_WIDTH);
    const int width = has_columns ? rect_cell(*area, 0, 2, px(canvas, 2 * GAP)).w : area->w;
    const int head = head_height(canvas, scene, view, width, px(canvas, LEAST_GRAPH_HEIGHT));
    const int coach = verdict_card_height(canvas, view, width) +
                      prose_height(canvas, STYLE_SMALL, width, why_not_note()) +
                      moments_height(canvas, view) + 3 * spacing(canvas);
    const int body = has_columns ? int_max(head, coach) : head + spacing(canvas) + coach;
    const int note = prose_height(canvas, STYLE_SMALL, area->w, text.text);
    int spare = area->h - px(canvas, button_units(canvas) + GAP) - body;
    if (spend(canvas, &spare, note)) {
        Rect row = take_bottom_pixels(area, note);
        small_print(canvas, &row, text.text);
        take_bottom_pixels(area, spacing(canvas));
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
    draw_left_out(canvas, scene, view, &area);
    step_buttons_build(canvas, &area);
    draw_body(canvas, scene, view, state, area);
    draw_footer(canvas, view, footer);
}
