// The parts of the picture. Each is given its room, the scene and its own state; never the App.
#pragma once
#include "../moves/move_list.h"
#include "../shell/layout.h"
#include "../widgets/field.h"
#include "../widgets/widgets.h"
#include "input/click_controller.h"

// Each page scrolls by itself; these follow them.
enum { SCROLL_WELCOME = PAGE_COUNT, SCROLL_COVER, SCROLL_COUNT };

typedef struct {
    Scroll scrolls[SCROLL_COUNT];
    Field fields[FIELD_KINDS];
    MoveListState *moves;
    Square selected;
} PanelState;

// A piece on its way.
typedef struct {
    Move move; // MOVE_NONE while nothing slides.
    bool is_backwards;
    float progress;
} Slide;

typedef struct {
    ClickController click;
    Slide slide;
    Square lifted;     // Follows the pointer, or SQUARE_NONE.
    Square arrow_from; // While the right button is down.
    int arrow_color;
    Square cursor;  // For the keyboard.
    Bitboard named; // The squares that the message on show speaks of.
} BoardState;

void board_build(Canvas *canvas, const Scene *scene, const BoardState *state);

// Arrows, circles and the review's badge; and the overlays that put a figure on every square.
void board_marks_build(Canvas *canvas, const Scene *scene, const BoardState *state);
void board_drawings_build(Canvas *canvas, const Text *comment);
void board_overlay_build(Canvas *canvas, const Scene *scene, Square selected);

// From the middle of one square to that of another; a circle if they are the same. A broken shaft
// marks a threat, whatever its colour.
void board_arrow(Canvas *canvas, Square from, Square to, Rgba color, bool is_broken);

// A disc at the square's top right corner. Returns where it is, to draw a sign in.
Rect board_badge(Canvas *canvas, Square square, Rgba color);

// Who has won and why, if the game ends at the position on the board.
void board_ending_build(Canvas *canvas, const Scene *scene);

// Whether the board shows an earlier position of a game that is still going on.
static inline bool scene_looks_back(const Scene *scene) {
    return scene->is_playing && scene->board_game == scene->game &&
           scene->board_node != game_cursor(scene->game) && scene->mode == MODE_PLAY;
}

void players_build(Canvas *canvas, const Scene *scene, const Layout *layout);
void side_panel_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect panel);

// For a question that has just opened.
void prompt_fill_field(const Prompt *prompt, Field *field);

// Its buttons carry COMMAND_NONE and their index, as their actions have text.
void prompt_build(Canvas *canvas, const Prompt *prompt, PanelState *state, Rect panel);

typedef void PageBuilder(Canvas *canvas, const Scene *scene, PanelState *state, Rect area);
PageBuilder welcome_build, game_build, puzzle_build, editor_build, analysis_build, review_build,
    inside_build, menu_build, settings_build, library_build, chooser_build, habits_build,
    engines_build, details_build, diagram_build, encodings_build;

// Says that the usual encoding was assumed, in a line off the top of `area`.
void encoding_note_build(Canvas *canvas, Rect *area);

// Takes the step buttons off the bottom of `area`.
void step_buttons_build(Canvas *canvas, Rect *area);
CardText status_text(const Canvas *canvas, const Scene *scene);
void status_card_build(Canvas *canvas, const Scene *scene, Rect *area);
void move_field_build(Canvas *canvas, PanelState *state, Rect rect);
MoveListInput scene_moves(const Scene *scene, bool with_notes);
void moves_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect view, bool with_notes);

// The review of the move on the board, or NULL.
const ReviewedMove *scene_reviewed_move(const Scene *scene);

static inline const char *side_label(Color color) {
    return color == WHITE ? tr("White") : tr("Black");
}

// A White or Black tag, or the colour if it names nobody.
static inline Phrase player_name(StrView tag, Color color) {
    return tag.length > 0 && !str_equals(tag, "?") ? phrase("%.*s", STR_ARG(tag))
                                                   : phrase("%s", side_label(color));
}
