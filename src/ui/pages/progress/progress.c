// The Progress page: tiles, side by side where the window is wide enough.
#include "charts.h"

#include "../../widgets/placard.h"

enum { CHART_GAMES = 40 };

// In units.
enum { TITLE_HEIGHT = 30, CHART_HEIGHT = 150, LEAST_TILE_WIDTH = 400, PAGE_TITLE_HEIGHT = 44 };

typedef enum { CONTENT_NONE, CONTENT_PRACTISE, CONTENT_CHART, CONTENT_HABITS } TileContent;

typedef struct {
    const char *title;
    Phrase figure; // At the right of the title.
    Phrase note;
    TileContent content;
    HabitKind habits;
} Tile;

static Tile rating_tile(Rating rating) {
    Tile tile = {.title = tr("Your rating")};
    if (!rating_is_settled(rating)) {
        tile.note = say_plural(
            "A rating measures your strength. Yours shows after {count} more game against Luft "
            "without hints or moves taken back.",
            "A rating measures your strength. Yours shows after {count} more games against Luft "
            "without hints or moves taken back.",
            rating_games_to_settle(rating));
        return tile;
    }
    tile.figure = phrase("%d", rating.rating);
    tile.note = rating.games == 0 ? say("As you gave it.")
                                  : say_plural("After {count} rated game.",
                                               "After {count} rated games.", rating.games);
    tile.note = message_join(
        tile.note, say("It moves with each game against Luft that you play without help."));
    return tile;
}

static Tile exercises_tile(const ProfileCounts *counts) {
    Tile tile = {.title = tr("Exercises")};
    if (counts->cards == 0) {
        tile.note = say("None of your mistakes has had a clear answer so far.");
        return tile;
    }
    tile.figure = phrase("%d", counts->cards);
    tile.content = CONTENT_PRACTISE;
    tile.note = counts->cards_due == 0
                    ? say("None is due now.")
                    : say_plural("{count} is due now.", "{count} are due now.", counts->cards_due);
    return tile;
}

static int charted_count(const ProgressView *view) {
    return int_min(view->games.count, CHART_GAMES);
}

static const GameSummary *charted_games(const ProgressView *view) {
    return view->games.items + view->games.count - charted_count(view);
}

static Tile accuracy_tile(const ProgressView *view) {
    const int count = charted_count(view);
    int sum = 0;
    for (int i = 0; i < count; i++) {
        sum += charted_games(view)[i].accuracy;
    }
    return (Tile){.title = tr("Accuracy"),
                  // xgettext:no-c-format
                  .figure = say("{percent}%", part_number("percent", (sum + count / 2) / count)),
                  .note = say_plural(
                      "How close your moves came to the best ones, in {count} game.",
                      "How close your moves came to the best ones, in your last {count} games.",
                      count),
                  .content = CONTENT_CHART};
}

static Tile habits_tile(const ProgressView *view, HabitKind kind) {
    static const struct {
        const char *title;
        const char *note;
        const char *note_if_empty;
    } TEXTS[] = {
        [HABIT_MOTIF] = {N_("What costs you most"),
                         N_("Each kind's share of the winning chances that you gave away."),
                         N_("No kind of mistake stands out so far.")},
        [HABIT_PHASE] = {N_("When it goes wrong"),
                         N_("Each stage's share of the winning chances that you gave away."),
                         N_("You have given nothing away so far.")},
        [HABIT_OPENING] = {N_("Your openings"), N_("The ones that you play most."),
                           N_("None of these games began with an opening that has a name.")}};
    const bool is_empty = habit_count(&view->habits, kind) == 0;
    return (Tile){.title = tr(TEXTS[kind].title),
                  .note = say(is_empty ? TEXTS[kind].note_if_empty : TEXTS[kind].note),
                  .content = is_empty ? CONTENT_NONE : CONTENT_HABITS,
                  .habits = kind};
}

static Rect inside_of(const Canvas *canvas, Rect tile) {
    return rect_inset(tile, px(canvas, canvas->is_compact ? 14 : 20),
                      px(canvas, canvas->is_compact ? 10 : 14));
}

static int content_height(const Canvas *canvas, const ProgressView *view, const Tile *tile) {
    switch (tile->content) {
    case CONTENT_CHART:
        return px(canvas, GAP) + px(canvas, CHART_HEIGHT);
    case CONTENT_HABITS:
        return px(canvas, GAP) +
               habit_count(&view->habits, tile->habits) * px(canvas, HABIT_ROW_UNITS);
    case CONTENT_PRACTISE:
        return px(canvas, button_units(canvas) + GAP / 2 - LINE_HEIGHT);
    default:
        return 0;
    }
}

static int tile_height(const Canvas *canvas, const ProgressView *view, const Tile *tile,
                       int width) {
    const Rect inside = inside_of(canvas, (Rect){0, 0, width, 0});
    return px(canvas, TITLE_HEIGHT) +
           paragraph_height(canvas, inside.w, str_view(tile->note.text)) +
           content_height(canvas, view, tile) - inside.h;
}

// The note shares its line with the button.
static void draw_practise(Canvas *canvas, const Scene *scene, const Tile *tile, Rect area) {
    Button practise = {NULL, action_of(COMMAND_PRACTISE), BUTTON_PRIMARY, ICON_NONE};
    if (scene->standing->counts.cards_due == 0) {
        practise = button_for(COMMAND_PRACTISE_AHEAD);
    }
    take_top(canvas, &area, GAP / 2);
    Rect row = take_top(canvas, &area, button_units(canvas));
    trailing_button(canvas, &row, practise);
    draw_fitted(canvas, row, STYLE_BODY, canvas->theme.dim, ALIGN_LEFT, str_view(tile->note.text));
}

static void draw_tile(Canvas *canvas, const Scene *scene, const ProgressView *view,
                      const Tile *tile, Rect rect) {
    const Theme *theme = &canvas->theme;
    draw_surface(canvas, rect, theme->panel);
    Rect area = inside_of(canvas, rect);
    Rect top = take_top(canvas, &area, TITLE_HEIGHT);
    top.w -= draw_text(canvas, top, STYLE_FIGURE, theme->text, ALIGN_RIGHT, tile->figure.text);
    draw_fitted(canvas, top, STYLE_STRONG, theme->text, ALIGN_LEFT, str_view(tile->title));
    if (tile->content == CONTENT_PRACTISE) {
        draw_practise(canvas, scene, tile, area);
        return;
    }
    paragraph(canvas, &area, theme->dim, tile->note.text);
    take_top(canvas, &area, GAP);
    if (tile->content == CONTENT_CHART) {
        accuracy_chart_build(canvas, charted_games(view), charted_count(view), area);
    } else if (tile->content == CONTENT_HABITS) {
        habit_rows_build(canvas, &view->habits, tile->habits, area);
    }
}

// Tiles in one row are equally high.
static void draw_tiles(Canvas *canvas, const Scene *scene, const ProgressView *view, Rect *page) {
    const Tile tiles[] = {rating_tile(scene->standing->rating),
                          exercises_tile(&scene->standing->counts),
                          accuracy_tile(view),
                          habits_tile(view, HABIT_PHASE),
                          habits_tile(view, HABIT_MOTIF),
                          habits_tile(view, HABIT_OPENING)};
    const int gap = px(canvas, gap_units(canvas));
    const int columns = page->w >= 2 * px(canvas, LEAST_TILE_WIDTH) + gap ? 2 : 1;
    for (int first = 0; first < COUNT_OF(tiles); first += columns) {
        int height = 0;
        for (int i = 0; i < columns; i++) {
            const int width = rect_cell(*page, i, columns, gap).w;
            height = int_max(height, tile_height(canvas, view, &tiles[first + i], width));
        }
        take_top_pixels(page, first > 0 ? gap : 0);
        const Rect row = take_top_pixels(page, height);
        for (int i = 0; i < columns; i++) {
            draw_tile(canvas, scene, view, &tiles[first + i], rect_cell(row, i, columns, gap));
        }
    }
}

static void draw_no_games(Canvas *canvas, const Scene *scene, const ProgressView *view, Rect *page,
                          int height) {
    const Button buttons[] = {{NULL, action_of(COMMAND_NEW), BUTTON_PRIMARY, ICON_NONE},
                              button_with_icon(ICON_OPEN, COMMAND_OPEN)};
    const Tile rating = rating_tile(scene->standing->rating);
    const Rect top = take_top_pixels(page, tile_height(canvas, view, &rating, page->w));
    draw_tile(canvas, scene, view, &rating, top);
    take_top(canvas, page, 2 * GAP);
    placard_build(
        canvas, page, height - top.h - px(canvas, 2 * GAP),
        &(Placard){ICON_PROGRESS, tr("No games to learn from yet"),
                   tr("Finish a game against Luft, or open a file of your own games. This "
                      "page then shows how well you play, and what costs you most."),
                   buttons, COUNT_OF(buttons)});
}

void progress_build(Canvas *canvas, const Scene *scene, const ProgressView *view, PanelState *state,
                    Rect area) {
    area = rect_inset(area, px(canvas, GAP), 0);
    Rect top = take_top(canvas, &area, PAGE_TITLE_HEIGHT);
    take_top(canvas, &area, canvas->is_compact ? 0 : GAP);
    if (view->games.count > 0) {
        top.w -= link_button(canvas, top, ALIGN_RIGHT, NULL, action_of(COMMAND_FORGET));
    }
    draw_text(canvas, top, STYLE_FIGURE, canvas->theme.text, ALIGN_LEFT, tr("Progress"));
    if (scene->standing->queued_games > 0) {
        Rect strip = take_bottom(canvas, &area, button_units(canvas) + 2 * GAP);
        take_bottom(canvas, &area, GAP);
        draw_surface(canvas, strip, canvas->theme.panel);
        strip = rect_inset(strip, px(canvas, 2 * GAP), px(canvas, GAP));
        queued_games_build(canvas, scene, &strip);
    }
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_PROGRESS, area);
    if (view->games.count > 0) {
        draw_tiles(canvas, scene, view, &page);
    } else {
        draw_no_games(canvas, scene, view, &page, area.h);
    }
    scroll_end(canvas, state->scrolls, &page);
}
