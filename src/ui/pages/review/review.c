#include "../pages.h"

#include "game/glyph.h"
#include "rules/describe.h"
#include "rules/notation.h"

// The counts from the gravest down, as many as fit.
static Phrase tally_text(const Canvas *canvas, const Review *review, Color color, int width) {
    static const char *const PLURALS[] = {"", "inaccuracies", "mistakes", "blunders"};
    Phrase text = {0};
    for (Verdict verdict = VERDICT_BLUNDER; verdict > VERDICT_GOOD; verdict--) {
        const int count = review_count(review, color, verdict);
        const bool is_first = text.text[0] == '\0';
        const Phrase longer = phrase("%s%s%d %s", text.text, is_first ? "" : " · ", count,
                                     count == 1 ? verdict_name(verdict) : PLURALS[verdict]);
        if (count > 0 && !is_first &&
            text_width(canvas, font_of(canvas, STYLE_SMALL), str_view(longer.text)) > width) {
            break;
        }
        text = count > 0 ? longer : text;
    }
    return text.text[0] != '\0' ? text : phrase("no mistakes");
}

static void draw_accuracy(Canvas *canvas, const Scene *scene, Rect rect, Color color) {
    const Theme *theme = &canvas->theme;
    const Phrase name =
        scene->listed.your_sides == 1U << color
            ? phrase("You")
            : player_name(str_view(game_tag(scene->listed.game, color_name(color))), color);
    draw_surface(canvas, rect, theme->raised);
    Rect inside = rect_inset(rect, px(canvas, canvas->is_compact ? 8 : 14),
                             px(canvas, canvas->is_compact ? 3 : 8));
    Rect top = take_top(canvas, &inside, canvas->is_compact ? 22 : 30);
    top.w -= draw_text(canvas, top, canvas->is_compact ? STYLE_STRONG : STYLE_FIGURE, theme->text,
                       ALIGN_RIGHT,
                       phrase("%.0f%%", review_accuracy(scene->listed.review, color)).text) +
             px(canvas, 4);
    draw_text(canvas, top, STYLE_BODY, theme->text, ALIGN_LEFT, name.text);
    draw_text(canvas, inside, STYLE_SMALL, theme->dim, ALIGN_LEFT,
              tally_text(canvas, scene->listed.review, color, inside.w).text);
}

static Point graph_point(const Review *review, Rect plot, int index) {
    return (Point){(float)plot.x + (float)plot.w * (float)index / (float)review_move_count(review),
                   (float)(plot.y + plot.h * (1 - review_chances(review, index) / 100))};
}

// White's winning chances. A blunder's mark is larger than a mistake's.
static void draw_graph(Canvas *canvas, const Scene *scene, Rect plot) {
    const Review *review = scene->listed.review;
    const int count = review_move_count(review);
    const int judged = review_judged_count(review);
    const int stride = count / plot.w + 1;
    draw_fill(canvas, plot, 0, COLOR_BLACK_SIDE);
    ARRAY(Point) outline = {0};
    for (int i = 0; i <= judged && judged > 0; i += stride) {
        ARRAY_PUSH(outline, graph_point(review, plot, i));
    }
    if (outline.count > 1) {
        const float right = outline.items[outline.count - 1].x;
        ARRAY_PUSH(outline, (Point){right, (float)(plot.y + plot.h)});
        ARRAY_PUSH(outline, (Point){(float)plot.x, (float)(plot.y + plot.h)});
        draw_polygon(canvas, outline.items, outline.count, COLOR_WHITE_SIDE);
    }
    ARRAY_FREE(outline);
    draw_fill(canvas, (Rect){plot.x, plot.y + plot.h / 2, plot.w, hairline(canvas)}, 0,
              with_alpha(COLOR_PIECE_TILE, 190));
    const int shown = review_index_of(review, scene->listed.shown);
    if (shown >= 0) {
        draw_fill(canvas,
                  (Rect){plot.x + (plot.w - px(canvas, 2)) * (shown + 1) / count, plot.y,
                         px(canvas, 2), plot.h},
                  0, COLOR_SELECTION);
    }
    for (int i = 0; i < count; i += stride) {
        const int left = (int)((int64_t)plot.w * (2 * i + 1) / (2 * (int64_t)count));
        add_hit(
            canvas, HIT_BUTTON, action_show(review_move(review, i)->node),
            rect_intersection(plot, (Rect){plot.x + (i > 0 ? left : 0), plot.y, plot.w, plot.h}),
            false);
        const Verdict verdict = i < judged ? review_move(review, i)->verdict : VERDICT_GOOD;
        const Point point = graph_point(review, plot, i + 1);
        if (verdict >= VERDICT_MISTAKE) {
            draw_disc(canvas, (int)point.x, (int)point.y,
                      px(canvas, verdict == VERDICT_BLUNDER ? 6 : 4),
                      verdict == VERDICT_BLUNDER ? COLOR_CHECK : COLOR_WARNING);
        }
    }
}

static Phrase numbered(const Review *review, int index) {
    const Position *before = review_position(review, index);
    return phrase("%d%s %s", before->fullmove, before->side == WHITE ? "." : "…",
                  san_format(before, review_move(review, index)->played).text);
}

static void draw_key_moments(Canvas *canvas, const Review *review, Rect row) {
    int moments[3];
    const int count = review_key_moments(review, moments);
    if (!canvas->is_compact || count == 0) {
        draw_text(canvas, take_left(canvas, &row, count > 0 ? 100 : 240), STYLE_BODY,
                  canvas->theme.dim, ALIGN_LEFT,
                  count > 0 ? "Key moments" : "Neither side went wrong.");
    }
    for (int i = 0; i < count; i++) {
        const ReviewedMove *move = review_move(review, moments[i]);
        button(canvas, rect_cell(row, i, 3, px(canvas, 6)),
               phrase("%s%s", numbered(review, moments[i]).text,
                      glyph_sign(verdict_glyph(move->verdict)).text)
                   .text,
               action_show(move->node), BUTTON_PLAIN);
    }
}

static void draw_verdict(Canvas *canvas, const Scene *scene, const ReviewView *view, Rect *area) {
    const Theme *theme = &canvas->theme;
    const ReviewedMove *move = view->move;
    const bool is_bad = move != NULL && move->verdict != VERDICT_GOOD;
    Phrase title = phrase("Step through the game");
    Phrase body = phrase("Click the graph, or jump between the mistakes.");
    if (move != NULL) {
        const int index = review_index_of(scene->listed.review, move->node);
        const Phrase verdict = phrase("%s %s", move->verdict == VERDICT_INACCURACY ? "an" : "a",
                                      verdict_name(move->verdict));
        title = phrase("%s is %s", numbered(scene->listed.review, index).text,
                       is_bad                       ? verdict.text
                       : move->played == move->best ? "the best move"
                                                    : "good");
        body = is_bad ? move->explanation.text : describe_score(move->score);
    }
    const CardText text = {title.text,
                           body.text,
                           theme->verdicts[is_bad ? move->verdict : VERDICT_GOOD],
                           is_bad ? theme->text : theme->dim,
                           2,
                           26};
    Rect links = card(canvas, take_top_pixels(area, card_height(canvas, area->w, text)), text);
    const int gap = px(canvas, canvas->is_compact ? 12 : 24);
    const bool is_showing = scene->board.game != scene->listed.game;
    if (is_bad) {
        Rect left = links;
        left.x += link_button(canvas, left, ALIGN_LEFT, is_showing ? "Back" : NULL,
                              action_of(is_showing ? COMMAND_CLOSE : COMMAND_SHOW_LINE)) +
                  gap;
        link_button(canvas, left, ALIGN_LEFT, NULL, action_of(COMMAND_TRY_AGAIN));
    }
    link_button(canvas, links, ALIGN_RIGHT,
                canvas->is_compact && is_bad ? "Next ›" : "Next mistake ›",
                action_of(COMMAND_NEXT_MISTAKE));
}

static void draw_footer(Canvas *canvas, const Scene *scene, const ReviewView *view, Rect row) {
    const Review *review = scene->listed.review;
    const int mistakes = view->cards;
    const bool are_yours = scene->listed.your_sides == 1 || scene->listed.your_sides == 2;
    if (!review_is_done(review)) {
        button(canvas, take_right(canvas, &row, 88), view->is_stopped ? "Go on" : NULL,
               action_of(view->is_stopped ? COMMAND_REVIEW : COMMAND_STOP_REVIEW), BUTTON_PLAIN);
        take_right(canvas, &row, 12);
        progress_bar(canvas, row, (double)review_judged_count(review) / review_move_count(review),
                     canvas->theme.accent);
    } else if (mistakes > 0) {
        button(canvas, row,
               phrase("Practise %s %s", are_yours ? "your" : "the",
                      mistakes == 1 ? "mistake" : phrase("%d mistakes", mistakes).text)
                   .text,
               action_of(COMMAND_PRACTISE_GAME), BUTTON_PRIMARY);
    } else {
        button(canvas, row, NULL, action_of(COMMAND_NEW), BUTTON_PLAIN);
    }
}

static void draw_invitation(Canvas *canvas, const Scene *scene, Rect area) {
    const bool is_playing = scene->listed.is_live;
    const bool has_moves = game_node(scene->listed.game, NODE_ROOT)->first_child != NODE_NONE;
    heading(canvas, &area, "Review", "");
    paragraph(
        canvas, &area, canvas->theme.dim,
        is_playing
            ? "When the game is over, Luft finds your mistakes here and says why each was one."
        : has_moves ? "Luft can find the mistakes in this game and say why each was one."
                    : "Play a game, or open one, and Luft finds its mistakes here.");
    take_top(canvas, &area, 2 * GAP);
    if (!is_playing) {
        button(canvas, take_top(canvas, &area, button_units(canvas)),
               has_moves ? "Review this game" : NULL,
               has_moves ? action_confirmed(COMMAND_REVIEW) : action_of(COMMAND_MY_GAMES),
               BUTTON_PRIMARY);
    }
}

void review_build(Canvas *canvas, const Scene *scene, const ReviewView *view, PanelState *state,
                  Rect area) {
    if (scene->listed.review == NULL) {
        draw_invitation(canvas, scene, area);
        return;
    }
    const int gap = canvas->is_compact ? 6 : 12;
    take_top(canvas, &area, canvas->is_compact ? 0 : GAP);
    const Rect cards = take_top(canvas, &area, canvas->is_compact ? 46 : 68);
    for (Color color = WHITE; color <= BLACK; color++) {
        draw_accuracy(canvas, scene, rect_cell(cards, (int)color, 2, px(canvas, gap)), color);
    }
    take_top(canvas, &area, gap);
    draw_graph(canvas, scene, take_top(canvas, &area, canvas->is_compact ? 52 : 96));
    take_top(canvas, &area, gap);
    if (review_is_done(scene->listed.review)) {
        draw_key_moments(canvas, scene->listed.review, take_top(canvas, &area, 28));
    } else {
        draw_text(canvas, take_top(canvas, &area, 28), STYLE_BODY, canvas->theme.dim, ALIGN_LEFT,
                  phrase("Looked at %d of %d moves", review_judged_count(scene->listed.review),
                         review_move_count(scene->listed.review))
                      .text);
    }
    take_top(canvas, &area, gap);
    draw_verdict(canvas, scene, view, &area);
    take_top(canvas, &area, gap);
    const Rect footer = take_bottom(canvas, &area, button_units(canvas));
    take_bottom(canvas, &area, gap);
    if (area.h > px(canvas, 40)) {
        step_buttons_build(canvas, &area);
    }
    moves_build(canvas, scene, state, area, false);
    draw_footer(canvas, scene, view, footer);
}
