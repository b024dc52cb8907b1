// The coach's card about the move on show.
#include "review.h"

#include "rules/describe.h"
#include "rules/notation.h"

// So that the buttons keep their place from one move to the next.
enum { LEAST_LINES = 3 };

typedef struct {
    Phrase title;
    Phrase body;
    Verdict verdict;
} VerdictText;

Phrase reviewed_move_label(const Review *review, int index) {
    const Position *before = review_position(review, index);
    return phrase("%d%s %s", before->fullmove, before->side == WHITE ? "." : "…",
                  san_format(before, review_move(review, index)->played).text);
}

static VerdictText text_of(const ReviewView *view) {
    static const char *const TITLES[] = {N_("{move} is good"), N_("{move} is an inaccuracy"),
                                         N_("{move} is a mistake"), N_("{move} is a blunder")};
    const ReviewedMove *move = view->move;
    if (move == NULL) {
        return (VerdictText){say("Step through the game"),
                             say("The graph shows who stands better: light for White, dark for "
                                 "Black. Each dot is a mistake. Click one to see it."),
                             VERDICT_GOOD};
    }
    const Phrase label =
        reviewed_move_label(view->review, review_index_of(view->review, move->node));
    const MessagePart played = part_phrase("move", &label);
    if (move->verdict != VERDICT_GOOD) {
        return (VerdictText){say(TITLES[move->verdict], played), move->explanation.text,
                             move->verdict};
    }
    return (VerdictText){move->played == move->best ? say("{move} is the best move", played)
                                                    : say(TITLES[VERDICT_GOOD], played),
                         describe_score(move->score), VERDICT_GOOD};
}

static int buttons_height(const Canvas *canvas) {
    return px(canvas, canvas->is_compact ? 30 : 34);
}

int verdict_card_height(const Canvas *canvas, const ReviewView *view, int width) {
    const Rect inside = review_card_inside(canvas, (Rect){.w = width});
    const VerdictText text = text_of(view);
    const int body = int_max(prose_height(canvas, STYLE_BODY, inside.w, text.body.text),
                             LEAST_LINES * prose_line_height(canvas, STYLE_BODY));
    return prose_height(canvas, STYLE_STRONG, inside.w, text.title.text) + px(canvas, GAP / 2) +
           body + px(canvas, GAP) + buttons_height(canvas) - inside.h;
}

static void draw_buttons(Canvas *canvas, const Scene *scene, Verdict verdict, Rect row) {
    const Button next = {verdict != VERDICT_GOOD ? tr_in("mistake", "Next") : NULL,
                         action_of(COMMAND_NEXT_MISTAKE), BUTTON_PLAIN, ICON_NEXT};
    Button show = button_for(COMMAND_SHOW_LINE);
    if (scene->board.kind == ACTIVITY_LINE) {
        show = (Button){tr("Back"), action_of(COMMAND_CLOSE), BUTTON_CHOSEN, ICON_NONE};
    }
    // A button has the colour of the card that it lies on, unless it is given the next one up.
    const Theme theme = canvas->theme;
    canvas->theme.raised = theme.hover;
    canvas->theme.hover = theme.has_borders ? theme.raised : theme.line;
    if (verdict != VERDICT_GOOD) {
        const Button buttons[] = {show, button_for(COMMAND_TRY_AGAIN), next};
        button_row(canvas, row, buttons, COUNT_OF(buttons));
    } else {
        button_row(canvas, row, &next, 1);
    }
    canvas->theme = theme;
}

void verdict_card_build(Canvas *canvas, const Scene *scene, const ReviewView *view, Scroll *scrolls,
                        Rect rect) {
    const Theme *theme = &canvas->theme;
    const VerdictText text = text_of(view);
    draw_surface(canvas, rect, theme->raised);
    Rect inside = review_card_inside(canvas, rect);
    const Rect buttons = take_bottom_pixels(&inside, buttons_height(canvas));
    take_bottom(canvas, &inside, GAP);
    Rect page = scroll_begin(canvas, scrolls, SCROLL_VERDICT, inside);
    prose(canvas, &page, STYLE_STRONG,
          view->move != NULL ? theme->verdicts[text.verdict] : theme->text, text.title.text);
    take_top(canvas, &page, GAP / 2);
    prose(canvas, &page, STYLE_BODY, text.verdict != VERDICT_GOOD ? theme->text : theme->dim,
          text.body.text);
    scroll_end(canvas, scrolls, &page);
    draw_buttons(canvas, scene, text.verdict, buttons);
}
