// The panel beside an exercise of any kind, and the lines above and below its board.
#include "pages.h"

#include "../widgets/form.h"
#include "../widgets/prose.h"

enum { NAME_UNITS = 17 };

static bool is_a_race(const ExerciseView *view) {
    return view->plan->time_limit_ms > 0;
}

static bool is_a_lesson(const ExerciseView *view) {
    return view->plan->parts[view->part].kind == KIND_LESSONS;
}

static Phrase place_in_words(const ExerciseView *view) {
    if (is_a_race(view)) {
        const int64_t seconds = (view->time_left_ms + SECOND_MS - 1) / SECOND_MS;
        const Phrase time =
            phrase("%d:%02d", (int)(seconds / SECONDS_A_MINUTE), (int)(seconds % SECONDS_A_MINUTE));
        return say_plural("{time} · {count} solved", "{time} · {count} solved", view->solved,
                          part_phrase("time", &time));
    }
    if (view->count == 0 && view->solved > 0) {
        return say_plural("Exercise {number} · {count} solved",
                          "Exercise {number} · {count} solved", view->solved,
                          part_number("number", view->index + 1));
    }
    if (view->count == 0) {
        return say("Exercise {number}", part_number("number", view->index + 1));
    }
    return say(is_a_lesson(view) && view->plan->part_count == 1
                   ? N_("Step {number} of {total}")
                   : N_("Exercise {number} of {total}"),
               part_number("number", view->index + 1), part_number("total", view->count));
}

static void draw_header(Canvas *canvas, const ExerciseView *view, Rect *area) {
    Rect row = take_top(canvas, area, ROW_HEIGHT);
    row.w -= link_button(canvas, row, ALIGN_RIGHT, NULL, action_of(COMMAND_STOP_PRACTICE)) +
             px(canvas, GAP);
    draw_fitted(canvas, row, STYLE_STRONG, canvas->theme.text, ALIGN_LEFT,
                str_view(place_in_words(view).text));
    if (is_a_race(view) || view->count > 0) {
        progress_bar(canvas, take_top(canvas, area, 2 * GAP),
                     is_a_race(view)
                         ? (double)view->time_left_ms / (double)view->plan->time_limit_ms
                         : (double)(view->index + exercise_state_is_over(view->state)) /
                               view->count,
                     canvas->theme.accent);
    }
    take_top(canvas, area, GAP);
}

static Style topic_style(const Canvas *canvas) {
    return canvas->is_compact ? STYLE_STRONG : STYLE_HEADING;
}

static int teaching_height(const Canvas *canvas, const Exercise *exercise, int width) {
    return prose_height(canvas, topic_style(canvas), width, exercise->topic) +
           paragraph_height(canvas, width, str_view(exercise->teaching)) +
           px(canvas, GAP / 2 + gap_units(canvas));
}

static void draw_teaching(Canvas *canvas, const Exercise *exercise, Rect *page) {
    prose(canvas, page, topic_style(canvas), canvas->theme.text, exercise->topic);
    take_top(canvas, page, GAP / 2);
    paragraph(canvas, page, canvas->theme.text, exercise->teaching);
    take_top(canvas, page, gap_units(canvas));
}

// Short of room, the teaching makes way for a hint or for what is said of a try.
static void draw_status(Canvas *canvas, const Scene *scene, const ExerciseView *view, int room,
                        Rect *page) {
    const Exercise *exercise = view->exercise;
    CardText text = status_text(canvas, scene);
    text.least_lines = exercise->topic != NULL ? 0 : 2;
    if (view->state == EXERCISE_RIGHT) {
        text.title_color = canvas->theme.accent;
    }
    const int height = card_height(canvas, page->w, text);
    const bool has_news = scene->status.body.text[0] != '\0';
    if (exercise->topic != NULL &&
        (!has_news || teaching_height(canvas, exercise, page->w) + height <= room)) {
        draw_teaching(canvas, exercise, page);
    }
    if (has_news || !exercise->only_tells) {
        card(canvas, take_top_pixels(page, height), text);
        take_top(canvas, page, gap_units(canvas));
    }
}

static void draw_option(Canvas *canvas, Rect *page, Icon icon, const char *label, CommandId id) {
    Rect row = list_row(canvas, take_top(canvas, page, button_units(canvas)), action_of(id));
    name_last_hit(canvas, label);
    draw_icon(canvas, take_left(canvas, &row, ICON_USUAL_SIZE), icon, px(canvas, ICON_SMALL_SIZE),
              canvas->theme.dim);
    take_left(canvas, &row, GAP);
    draw_fitted(canvas, row, STYLE_BODY, canvas->theme.text, ALIGN_LEFT, str_view(label));
}

static void draw_options(Canvas *canvas, const ExerciseView *view, Rect *page) {
    if (canvas->enabled[COMMAND_PREVIOUS_STEP]) {
        draw_option(canvas, page, ICON_BACK, tr("Previous step"), COMMAND_PREVIOUS_STEP);
    }
    const ExerciseBoard *own = view->exercise->board;
    if ((own == NULL || !own->is_bare) && !view->exercise->only_tells &&
        !view->exercise->is_elementary) {
        draw_option(canvas, page, ICON_ANALYSE, tr("Analyse this position"), COMMAND_LINES);
    }
    for (int i = 0; i < EXERCISE_MOST_OPTIONS; i++) {
        const CommandId id = view->exercise->options[i];
        if (id != COMMAND_NONE && canvas->enabled[id]) {
            draw_option(canvas, page, id == COMMAND_REMOVE_CARD ? ICON_DELETE : ICON_NEXT,
                        command_label(id), id);
        }
    }
}

static void draw_moves(Canvas *canvas, const Scene *scene, Rect *page) {
    Text moves = {0};
    write_moves_to_cursor(scene->listed.game, &moves);
    if (moves.length > 0) {
        take_top(canvas, page, GAP);
        paragraph(canvas, page, canvas->theme.dim, text_chars(&moves));
    }
    text_free(&moves);
}

void exercise_part_build(Canvas *canvas, Rect *page, const ExercisePart *part, const char *figure,
                         bool is_current) {
    enum { HEIGHT = 60, COMPACT_HEIGHT = 50, PADDING = 12 };
    static const Icon ICONS[KIND_COUNT] = {[KIND_LESSONS] = ICON_LEARN,
                                           [KIND_MISTAKES] = ICON_UNDO,
                                           [KIND_PUZZLES] = ICON_TRAIN,
                                           [KIND_OPENINGS] = ICON_LIBRARY,
                                           [KIND_ENDGAMES] = ICON_PLAY};
    const Theme *theme = &canvas->theme;
    const bool is_done = part->count > 0 && part->done >= part->count;
    Rect row = take_top(canvas, page, canvas->is_compact ? COMPACT_HEIGHT : HEIGHT);
    if (is_current) {
        draw_surface(canvas, row, theme->raised);
    }
    row = rect_inset(row, px(canvas, PADDING), (row.h - px(canvas, 44)) / 2);
    draw_icon(canvas, take_left(canvas, &row, ICON_USUAL_SIZE),
              is_done ? ICON_DONE : ICONS[part->kind], px(canvas, ICON_SMALL_SIZE),
              is_done || is_current ? theme->accent : theme->dim);
    take_left(canvas, &row, PADDING);
    row.w -= draw_text(canvas, row, STYLE_BODY, theme->dim, ALIGN_RIGHT, figure) + px(canvas, GAP);
    const bool has_detail = part->detail.text[0] != '\0';
    draw_fitted(canvas, has_detail ? take_top_pixels(&row, row.h / 2) : row, STYLE_STRONG,
                theme->text, ALIGN_LEFT, str_view(part->title.text));
    if (has_detail) {
        draw_caption(canvas, row, theme->dim, str_view(part->detail.text));
    }
}

static void draw_parts(Canvas *canvas, const ExerciseView *view, Rect *page) {
    for (int i = 0; i < view->plan->part_count; i++) {
        const ExercisePart *part = &view->plan->parts[i];
        const int done = part->done + (i == view->part && exercise_state_is_over(view->state));
        const Phrase figure =
            say("{done} of {total}", part_number("done", done), part_number("total", part->count));
        exercise_part_build(canvas, page, part, figure.text, i == view->part);
    }
    take_top(canvas, page, GAP);
}

// Off the bottom of `area`.
static void draw_actions(Canvas *canvas, const ExerciseView *view, PanelState *state, Rect *area) {
    Button next = button_for(COMMAND_NEXT_EXERCISE);
    Button retry = button_with_icon(ICON_UNDO, COMMAND_RETRY_EXERCISE);
    const Button line = button_for(COMMAND_SHOW_EXERCISE_LINE);
    const bool is_bare = view->exercise->board != NULL && view->exercise->board->is_bare;
    if (view->exercise->only_tells || (exercise_state_is_over(view->state) && !is_a_race(view))) {
        next.look = BUTTON_PRIMARY;
        next.label = view->index + 1 == view->count ? tr("Finish") : NULL;
        if (view->exercise->only_tells) {
            button_rows(canvas, area, &next, 1);
        } else if (is_bare) {
            button_rows(canvas, area, (Button[]){retry, next}, 2);
        } else {
            button_rows(canvas, area, (Button[]){retry, line, next}, 3);
        }
        take_bottom(canvas, area, GAP);
        return;
    }
    next.label = tr("Skip");
    const Button helps[] = {button_with_icon(ICON_HINT, COMMAND_HINT),
                            button_for(COMMAND_SHOW_ANSWER), next};
    if (is_a_race(view)) {
        button_rows(canvas, area, &next, 1);
    } else {
        button_rows(canvas, area, helps, COUNT_OF(helps));
    }
    take_bottom(canvas, area, GAP);
    // The teaching needs the room; Enter still asks for a move.
    if (view->state != EXERCISE_WRONG &&
        (is_bare || view->exercise->is_elementary || (is_a_lesson(view) && canvas->is_compact))) {
        return;
    }
    const Rect row = take_bottom(canvas, area, button_units(canvas));
    take_bottom(canvas, area, GAP);
    if (view->state == EXERCISE_WRONG && !is_a_race(view)) {
        retry.look = BUTTON_PRIMARY;
        button_row(canvas, row, (Button[]){retry, line},
                   canvas->enabled[COMMAND_SHOW_EXERCISE_LINE] ? 2 : 1);
    } else {
        move_field_build(canvas, state, row);
    }
}

void exercise_build(Canvas *canvas, const Scene *scene, const ExerciseView *view, PanelState *state,
                    Rect area) {
    draw_header(canvas, view, &area);
    draw_actions(canvas, view, state, &area);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_EXERCISE, area);
    draw_status(canvas, scene, view, area.h, &page);
    if (view->plan->part_count > 1) {
        draw_parts(canvas, view, &page);
    }
    if (!is_a_race(view)) {
        draw_options(canvas, view, &page);
    }
    if (!is_a_race(view) && !is_a_lesson(view)) {
        draw_moves(canvas, scene, &page);
    }
    scroll_end(canvas, state->scrolls, &page);
}

static void draw_bar(Canvas *canvas, Rect row, const char *name, const char *detail) {
    const int width =
        px(canvas, 10) + draw_text_in(canvas, row, (Font){px(canvas, NAME_UNITS), true},
                                      canvas->theme.text, ALIGN_LEFT, str_view(name));
    draw_caption(canvas, (Rect){row.x + width, row.y + hairline(canvas), row.w - width, row.h},
                 canvas->theme.dim, str_view(detail));
}

int plan_minutes_left(const ExercisePlan *plan) {
    int seconds = 0;
    for (const ExercisePart *part = plan->parts; part < plan->parts + plan->part_count; part++) {
        seconds += int_max(part->count - part->done, 0) * part->seconds_each;
    }
    return seconds > 0 ? int_max((seconds + SECONDS_A_MINUTE / 2) / SECONDS_A_MINUTE, 1) : 0;
}

// Empty if it cannot be told.
static Phrase time_left(const ExerciseView *view) {
    const int minutes = plan_minutes_left(view->plan);
    return view->plan->part_count == 1 || minutes == 0
               ? (Phrase){0}
               : say_plural("about {count} minute left", "about {count} minutes left", minutes);
}

void exercise_bars_build(Canvas *canvas, const ExerciseView *view, const Layout *layout) {
    draw_bar(canvas, layout->bars[0], view->plan->title.text, time_left(view).text);
    draw_bar(canvas, layout->bars[1], side_label(view->side), view->exercise->caption.text);
}
