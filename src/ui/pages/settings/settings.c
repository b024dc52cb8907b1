// The settings in groups, and the groups in as many columns as there is room for.
#include "../pages.h"
#include "rows.h"

// In units.
enum { NARROWEST_COLUMN = 310, WIDEST_PAGE = 1500, GROUP_TITLE_HEIGHT = 26 };

enum { MOST_COLUMNS = 3, PREVIEW_FILES = 8, PREVIEW_RANKS = 2 };

// Only here does a first guess show, as it is here that it can be corrected.
static Phrase rating_text(Rating rating) {
    if (rating_is_settled(rating)) {
        return phrase("%d", rating.rating);
    }
    const bool is_guessed = rating.games > 0 || rating.rating != RATING_FIRST;
    return is_guessed ? say("Perhaps {rating}", part_number("rating", rating.rating))
                      : say("Not known yet");
}

static void draw_you(Canvas *canvas, const Scene *scene, Rect *group) {
    const char *name = scene->settings->texts[TEXT_PLAYER_NAME].text;
    const Rating rating = scene->standing->rating;
    value_row(canvas, group, COMMAND_PLAYER_NAME, name[0] != '\0' ? name : tr("Not set"),
              tr("It goes into the games that you play, and finds yours in files."));
    value_row(canvas, group, COMMAND_RATING, rating_text(rating).text,
              tr("A number for how well you play. Enter yours, or Luft finds it from five rated "
                 "games."));
    value_row(canvas, group, COMMAND_PEOPLE, tr("Add or switch"),
              tr("Everyone who uses this computer can have a profile of their own."));
}

// Every kind of piece, on squares of the chosen colours.
static void draw_preview(Canvas *canvas, Rect *group) {
    const Position start = position_start();
    const int size = group->w / PREVIEW_FILES;
    take_top(canvas, group, GAP);
    const Rect strip = take_top_pixels(group, PREVIEW_RANKS * size);
    const int left = strip.x + (strip.w - PREVIEW_FILES * size) / 2;
    for (int rank = 0; rank < PREVIEW_RANKS; rank++) {
        for (int file = 0; file < PREVIEW_FILES; file++) {
            const Rect square = {left + file * size, strip.y + strip.h - (rank + 1) * size, size,
                                 size};
            const PieceType type = piece_type(start.board[square_at(file, rank)]);
            draw_fill(canvas, square, 0, canvas->theme.squares[(file + rank + 1) % 2]);
            draw_piece(canvas, square, piece_make(file < PREVIEW_FILES / 2 ? WHITE : BLACK, type),
                       255);
        }
    }
}

static void draw_look(Canvas *canvas, const Scene *scene, Rect *group) {
    const Settings *settings = scene->settings;
    draw_preview(canvas, group);
    choices_row(canvas, group, settings, SETTING_BOARD, NULL);
    choices_row(canvas, group, settings, SETTING_THEME, NULL);
    path_row(canvas, group, COMMAND_PIECE_FOLDER, tr("Luft's own"),
             settings->texts[TEXT_PIECE_FOLDER].text,
             tr("A folder of SVG or PNG files: wK, bQ and so on."));
    stepper_row(canvas, group, settings, SETTING_ZOOM, action_of(COMMAND_ZOOM_OUT),
                action_of(COMMAND_ZOOM_IN), NULL);
    switch_row(canvas, group, settings, SETTING_ANIMATION, NULL);
}

static void draw_language(Canvas *canvas, const Scene *scene, Rect *group) {
    take_top(canvas, group, GAP);
    choice_grid(canvas, group, scene->settings, SETTING_LANGUAGE, LANGUAGE_OF_DESKTOP);
    notation_row(canvas, group, scene->settings,
                 tr("Saved games always have the English letters, which every program reads."));
}

static void draw_sound(Canvas *canvas, const Scene *scene, Rect *group) {
    switch_row(canvas, group, scene->settings, SETTING_SOUND, NULL);
    switch_row(canvas, group, scene->settings, SETTING_SPEECH,
               tr("Reads each move aloud. It needs the program speech-dispatcher."));
}

static void draw_coach(Canvas *canvas, const Scene *scene, Rect *group) {
    switch_row(canvas, group, scene->settings, SETTING_COACH,
               tr("After a very bad move, Luft says why and offers to take it back."));
    switch_row(canvas, group, scene->settings, SETTING_MAY_RESIGN,
               tr("Leave this off to practise giving checkmate."));
    switch_row(canvas, group, scene->settings, SETTING_BLINDFOLD,
               tr("Hides the pieces, so that you play from memory."));
}

static void draw_engine(Canvas *canvas, const Scene *scene, Rect *group) {
    const Settings *settings = scene->settings;
    const int threads = settings->values[SETTING_THREADS];
    const int hash = settings->values[SETTING_HASH];
    choices_row(canvas, group, settings, SETTING_LINES,
                tr("How many of its best moves the Engine tab shows."));
    stepper_row(canvas, group, settings, SETTING_THREADS, action_set(SETTING_THREADS, threads - 1),
                action_set(SETTING_THREADS, threads + 1),
                tr("How many processor cores it may think with."));
    stepper_row(canvas, group, settings, SETTING_HASH, action_set(SETTING_HASH, hash / 2),
                action_set(SETTING_HASH, hash * 2),
                tr("For positions that it has seen. More helps in a long analysis."));
    switch_row(canvas, group, settings, SETTING_FIT_ANALYSIS,
               tr("Analysis takes all cores but one and more memory, unless you have changed "
                  "those two numbers."));
    value_row(canvas, group, COMMAND_ENGINES, tr("Manage"),
              tr("Other programs, for playing or for analysis."));
}

static void draw_files(Canvas *canvas, const Scene *scene, Rect *group) {
    const Path *paths = scene->settings->texts;
    path_row(canvas, group, COMMAND_BOOK, tr("Luft's own"), paths[TEXT_BOOK].text,
             tr("The first moves that Luft knows by heart, from a Polyglot file."));
    path_row(canvas, group, COMMAND_TABLEBASES, tr_in("endgame tables", "None"),
             paths[TEXT_TABLEBASES].text,
             scene->tablebases_are_refused
                 ? tr("Not in use: this folder is missing or damaged. Choose it again to see why.")
                 : tr("A folder of Syzygy files, for perfect play with few pieces left."));
}

typedef struct {
    const char *title;
    void (*draw_rows)(Canvas *canvas, const Scene *scene, Rect *group);
} Group;

static const Group GROUPS[] = {
    {N_("About you"), draw_you},         {N_("Board and look"), draw_look},
    {N_("Language"), draw_language},     {N_("Coach and play"), draw_coach},
    {N_("Engine"), draw_engine},         {N_("Files"), draw_files},
    {N_("Sound and speech"), draw_sound}};

// Returns its height.
static int draw_group(Canvas *canvas, const Scene *scene, const Group *group, Rect column) {
    const int padding = px(canvas, canvas->is_compact ? 14 : 20);
    Rect inside = rect_inset(column, padding, padding - px(canvas, 4));
    draw_text(canvas, take_top(canvas, &inside, GROUP_TITLE_HEIGHT), STYLE_HEADING,
              canvas->theme.text, ALIGN_LEFT, tr(group->title));
    group->draw_rows(canvas, scene, &inside);
    return inside.y + padding - column.y;
}

// Its surface lies under its rows, so they are first laid out where nothing shows.
static int group_height(const Canvas *canvas, const Scene *scene, const Group *group, Rect column) {
    Frame unseen = {0};
    Canvas trial = *canvas;
    trial.frame = &unseen;
    trial.clip = (Rect){0};
    const int height = draw_group(&trial, scene, group, column);
    frame_free(&unseen);
    return height;
}

static Rect *shortest_of(Rect *columns, int count) {
    Rect *shortest = columns;
    for (int i = 1; i < count; i++) {
        if (columns[i].y < shortest->y) {
            shortest = &columns[i];
        }
    }
    return shortest;
}

void settings_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area) {
    const int gap = px(canvas, gap_units(canvas));
    area = rect_inset(area, int_max((area.w - px(canvas, WIDEST_PAGE)) / 2, px(canvas, GAP)), 0);
    draw_text(canvas, take_top(canvas, &area, canvas->is_compact ? 38 : 44), STYLE_FIGURE,
              canvas->theme.text, ALIGN_LEFT, tr("Settings"));
    take_top(canvas, &area, canvas->is_compact ? 0 : GAP);
    Rect page = scroll_begin(canvas, state->scrolls, SCROLL_SETTINGS, area);
    const int count =
        int_clamp((page.w + gap) / (px(canvas, NARROWEST_COLUMN) + gap), 1, MOST_COLUMNS);
    Rect columns[MOST_COLUMNS] = {0};
    for (int i = 0; i < count; i++) {
        columns[i] = rect_cell(page, i, count, gap);
    }
    int bottom = page.y;
    for (int i = 0; i < COUNT_OF(GROUPS); i++) {
        Rect *column = shortest_of(columns, count);
        const Rect place =
            take_top_pixels(column, group_height(canvas, scene, &GROUPS[i], *column));
        draw_surface(canvas, place, canvas->theme.panel);
        draw_group(canvas, scene, &GROUPS[i], place);
        bottom = int_max(bottom, column->y);
        take_top_pixels(column, gap);
    }
    take_top_pixels(&page, bottom - page.y);
    scroll_end(canvas, state->scrolls, &page);
}
