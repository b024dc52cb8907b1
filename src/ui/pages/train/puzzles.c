#include "tabs.h"

#include "../../widgets/figures.h"
#include "../../widgets/form.h"
#include "../../widgets/placard.h"

static void draw_start(Canvas *canvas, const PuzzlesView *view, Rect *page) {
    const Phrase rating = say("Your puzzle rating: {rating}", part_number("rating", view->rating));
    Phrase words = view->rating > 0 ? say("The puzzles grow harder as you solve them.")
                                    : say("Solve a few, and Luft finds your level.");
    if (view->due > 0) {
        words =
            message_join(words, say_plural("{count} that you missed has come back.",
                                           "{count} that you missed have come back.", view->due));
    }
    if (view->best_race > 0) {
        words = message_join(words, say("Your best in three minutes is {best}.",
                                        part_number("best", view->best_race)));
    }
    const Button buttons[] = {
        {NULL, action_at(COMMAND_PUZZLES, THEME_ANY), BUTTON_PRIMARY, ICON_TRAIN},
        button_with_icon(ICON_CLOCK, COMMAND_PUZZLE_RACE)};
    heading(canvas, page, view->rating > 0 ? rating.text : tr("Puzzles"), NULL);
    paragraph(canvas, page, canvas->theme.dim, words.text);
    take_top(canvas, page, GAP);
    button_grid(canvas, page, buttons, COUNT_OF(buttons));
}

static void draw_themes(Canvas *canvas, Rect *page) {
    enum { LEAST_WIDTH = 164 };
    const int gap = px(canvas, GAP);
    const int columns = int_max((page->w + gap) / (px(canvas, LEAST_WIDTH) + gap), 1);
    heading(canvas, page, tr("By theme"), NULL);
    Rect row = {0};
    for (int i = 0; i < THEME_COUNT - 1; i++) {
        if (i % columns == 0) {
            take_top_pixels(page, i > 0 ? gap : 0);
            row = take_top(canvas, page, button_units(canvas));
        }
        button(canvas, rect_cell(row, i % columns, columns, gap),
               puzzle_theme_label((PuzzleTheme)(i + 1)), action_at(COMMAND_PUZZLES, i + 1),
               BUTTON_PLAIN);
    }
}

static void draw_import(Canvas *canvas, const PuzzlesView *view, Rect *page) {
    const Phrase count = count_label(view->imported);
    Rect row = take_top(canvas, page, button_units(canvas));
    trailing_button(canvas, &row, button_for(COMMAND_STOP_PUZZLE_IMPORT));
    draw_fitted(canvas, row, STYLE_BODY, canvas->theme.text, ALIGN_LEFT,
                str_view(say("Importing: {puzzles} so far", part_phrase("puzzles", &count)).text));
    if (view->progress >= 0) {
        progress_bar(canvas, take_top(canvas, page, 2 * GAP), view->progress, canvas->theme.accent);
    }
}

static void draw_files(Canvas *canvas, const PuzzlesView *view, Rect *page) {
    const Button buttons[] = {button_with_icon(ICON_OPEN, COMMAND_SOLVE_FILE),
                              button_with_icon(ICON_ADD, COMMAND_IMPORT_PUZZLES)};
    heading(canvas, page, tr("From a file"), NULL);
    paragraph(canvas, page, canvas->theme.dim,
              tr("Any PGN file can be solved with its moves hidden. For millions more puzzles, "
                 "download them from database.lichess.org and import that file as it is."));
    take_top(canvas, page, GAP);
    if (view->is_importing) {
        draw_import(canvas, view, page);
    } else {
        button_grid(canvas, page, buttons, COUNT_OF(buttons));
    }
}

void puzzles_tab_build(Canvas *canvas, const PuzzlesView *view, Rect *page) {
    draw_start(canvas, view, page);
    take_top(canvas, page, 2 * gap_units(canvas));
    draw_themes(canvas, page);
    take_top(canvas, page, 2 * gap_units(canvas));
    draw_files(canvas, view, page);
}
