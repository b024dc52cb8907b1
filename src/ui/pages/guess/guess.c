// The panel beside a game whose moves are being guessed: the score, the guesses and the question.
#include "../pages.h"

#include "../../widgets/form.h"
#include "../../widgets/prose.h"
#include "../../widgets/result_card.h"
#include "rules/player_notation.h"

// In units.
enum {
    GUESS_ROW = 28,
    POINTS_WIDTH = 32,
    ROW_PADDING = 6,
    LEAST_LIST_HEIGHT = 2 * GUESS_ROW,
    LEAST_HEIGHT_FOR_SIDES = 280
};

static Rgba grade_color(const Theme *theme, Grade grade) {
    switch (grade) {
    case GRADE_SAME:
    case GRADE_BETTER:
    case GRADE_AS_GOOD:
        return theme->accent;
    case GRADE_PLAYABLE:
        return theme->verdicts[VERDICT_INACCURACY];
    case GRADE_WORSE:
        return theme->verdicts[VERDICT_MISTAKE];
    default:
        return theme->dim;
    }
}

static void draw_header(Canvas *canvas, const GuessView *view, Rect *area) {
    Rect row = take_top(canvas, area, ROW_HEIGHT);
    if (!view->is_finished) {
        row.w -= link_button(canvas, row, ALIGN_RIGHT, NULL, action_of(COMMAND_STOP_GUESSING)) +
                 px(canvas, GAP);
    }
    const Phrase title =
        view->count == 0 || view->is_finished
            ? say("Guess the moves")
            : say("Score: {points} of {most}", part_number("points", view->score.points),
                  part_number("most", view->score.most_points));
    draw_fitted(canvas, row, STYLE_STRONG, canvas->theme.text, ALIGN_LEFT, str_view(title.text));
    progress_bar(canvas, take_top(canvas, area, 2 * GAP), view->progress, canvas->theme.accent);
    take_top(canvas, area, GAP / 2);
}

// The game's move, the player's if it is another, the grade and the points.
static void draw_guess(Canvas *canvas, const GuessView *view, const Guess *guess, Rect row) {
    const Theme *theme = &canvas->theme;
    const Position *position = game_position_before(view->line, guess->ply);
    const Phrase move = phrase("%s %s", move_number_format(position).text,
                               san_label(position, game_node(view->line, guess->ply)->move).text);
    if (view->is_finished) {
        list_row(canvas, row, action_at(COMMAND_LEAVE_GUESSES, guess->ply));
        name_last_hit(canvas, tr("Show this move in the game"));
    }
    row = rect_inset(row, px(canvas, ROW_PADDING), 0);
    draw_text(canvas, take_right(canvas, &row, POINTS_WIDTH), STYLE_BODY,
              guess->points > 0 ? theme->text : theme->dim, ALIGN_RIGHT,
              phrase("%d", guess->points).text);
    const Rect played = {row.x, row.y, row.w * 7 / 20, row.h};
    const Rect guessed = {played.x + played.w, row.y, row.w * 4 / 20, row.h};
    const Rect grade = {guessed.x + guessed.w, row.y, row.w - played.w - guessed.w, row.h};
    draw_fitted(canvas, played, STYLE_BODY, theme->text, ALIGN_LEFT, str_view(move.text));
    if (guess->move != MOVE_NONE && guess->grade != GRADE_SAME) {
        draw_fitted(canvas, guessed, STYLE_BODY, theme->dim, ALIGN_LEFT,
                    str_view(san_label(position, guess->move).text));
    }
    draw_fitted(canvas, grade, STYLE_SMALL, grade_color(theme, guess->grade), ALIGN_RIGHT,
                str_view(grade_label(guess->grade)));
}

// The newest comes first, so that it is always in view.
static void draw_guesses(Canvas *canvas, const GuessView *view, Rect *page) {
    int first = 0;
    int end = 0;
    const Rect top = visible_rows(canvas, page, GUESS_ROW, view->count, &first, &end);
    for (int i = first; i < end; i++) {
        draw_guess(canvas, view, &view->guesses[view->is_finished ? i : view->count - 1 - i],
                   (Rect){top.x, top.y + i * top.h, top.w, top.h});
    }
}

static Button side_button(const GuessView *view, Color side) {
    const bool is_chosen = side == view->side && !view->is_finished;
    return (Button){side == WHITE ? tr("Guess for White") : tr("Guess for Black"),
                    action_at(COMMAND_GUESS_SIDE, side), is_chosen ? BUTTON_CHOSEN : BUTTON_PLAIN,
                    ICON_NONE};
}

static void draw_rules(Canvas *canvas, const GuessView *view, Rect *page) {
    button_grid(canvas, page, (Button[]){side_button(view, WHITE), side_button(view, BLACK)}, 2);
    take_top(canvas, page, GAP);
    small_print(canvas, page,
                tr("The game's move, or a better one, earns 10 points; one as good 8, and a "
                   "playable one 4. A hint halves them."));
}

static void draw_summary(Canvas *canvas, const Scene *scene, const GuessView *view, Rect *area) {
    Button back = button_for(COMMAND_LEAVE_GUESSES);
    back.look = BUTTON_PRIMARY;
    button_rows(canvas, area, (Button[]){button_for(COMMAND_KEEP_GUESSES), back}, 2);
    take_bottom(canvas, area, GAP);
    if (area->h >= px(canvas, LEAST_HEIGHT_FOR_SIDES)) {
        button_rows(canvas, area, (Button[]){side_button(view, WHITE), side_button(view, BLACK)},
                    2);
        take_bottom(canvas, area, GAP);
    }
    result_card(canvas, area,
                &(ResultCard){ICON_TRAIN, canvas->theme.accent, scene->status.title.text,
                              scene->status.body.text, status_text(canvas, scene).body_color});
}

static void draw_question(Canvas *canvas, const Scene *scene, const GuessView *view,
                          PanelState *state, Rect *area) {
    const Button helps[] = {button_with_icon(ICON_HINT, COMMAND_HINT),
                            button_for(COMMAND_SKIP_GUESS)};
    button_rows(canvas, area, helps, COUNT_OF(helps));
    take_bottom(canvas, area, GAP);
    move_field_build(canvas, state, take_bottom(canvas, area, button_units(canvas)));
    take_bottom(canvas, area, GAP);
    CardText text = status_text(canvas, scene);
    text.least_lines = canvas->is_compact ? 2 : 3;
    if (view->fresh != NULL) {
        text.title_color = grade_color(&canvas->theme, view->fresh->grade);
    }
    scrolling_card(canvas, area, area->h - px(canvas, LEAST_LIST_HEIGHT), text, state->scrolls,
                   SCROLL_STATUS);
}

void guess_build(Canvas *canvas, const Scene *scene, const GuessView *view, PanelState *state,
                 Rect area) {
    draw_header(canvas, view, &area);
    if (view->is_finished) {
        draw_summary(canvas, scene, view, &area);
    } else {
        draw_question(canvas, scene, view, state, &area);
    }
    take_bottom(canvas, &area, GAP);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_COVER, area);
    if (view->count == 0 && !view->is_finished) {
        draw_rules(canvas, view, &page);
    }
    draw_guesses(canvas, view, &page);
    scroll_end(canvas, state->scrolls, &page);
}
