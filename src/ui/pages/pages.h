// The parts of the picture. Each is given its room, the scene and its own state; never the App.
#pragma once
#include "../moves/move_list.h"
#include "../shell/layout.h"
#include "../widgets/field.h"
#include "../widgets/widgets.h"
#include "services/details.h"

enum { SECONDS_A_MINUTE = 60, MINUTES_AN_HOUR = 60 };

// Each page scrolls by itself. The move list has a place for each tab that shows it.
enum {
    SCROLL_MOVES,
    SCROLL_INSIDE = SCROLL_MOVES + TAB_COUNT,
    SCROLL_EXPLORER,
    SCROLL_WELCOME,
    SCROLL_COVER,
    SCROLL_MENU,
    SCROLL_SEARCH,
    SCROLL_HELP,
    SCROLL_SETTINGS,
    SCROLL_LIBRARY,
    SCROLL_SOURCES,
    SCROLL_LIBRARY_PANE,
    SCROLL_CHOOSER,
    SCROLL_LEARN,
    SCROLL_EXERCISE,
    SCROLL_TRAIN,
    SCROLL_PROGRESS = SCROLL_TRAIN + TRAIN_TAB_COUNT,
    SCROLL_SUBJECT_GAMES,
    SCROLL_ENGINES,
    SCROLL_OPENING,
    SCROLL_OPENING_LIST,
    SCROLL_VERDICT,
    SCROLL_REVIEW_HEAD,
    SCROLL_SHARE,
    SCROLL_DETAILS,
    SCROLL_ENCODING,
    SCROLL_PEOPLE,
    SCROLL_STATUS,
    SCROLL_COUNT
};

typedef struct {
    bool is_for_a_move; // Then it opens at `point`; otherwise it is the menu of "⋯".
    Rect point;
    NodeId node;
    int highlight; // Among the search's results.
    bool reveals_highlight;
} MenuState;

// The Library's table, and what the page showed at the last frame.
typedef struct {
    int row_height;
    uint64_t cursor_serial;
    LibraryPane pane;
    uint64_t form_serial;
    uint64_t source;
} TableState;

typedef struct {
    Scroll scrolls[SCROLL_COUNT];
    Field fields[FIELD_KINDS];
    MoveListState *moves;
    MenuState menu;
    bool detail_is_refused[TYPED_DETAIL_COUNT];
    TableState table;
    Square selected;
    int help_topic;        // The one that SCROLL_HELP is for.
    uint64_t explored;     // Identifies what SCROLL_EXPLORER is for.
    uint64_t opening_list; // And SCROLL_OPENING_LIST.
    int revealed_tile;     // In Learn.
} PanelState;

// Whether a sheet has taken the page's place. A menu only lies over it.
static inline bool scene_shows_sheet(const Scene *scene) {
    return scene->stage->sheet != SHEET_NONE && scene->stage->sheet != SHEET_MENU;
}

// Whether it is a board for trying out moves, with no players to name.
bool scene_is_free_board(const Scene *scene);

void players_build(Canvas *canvas, const Scene *scene, const Views *views, const Layout *layout);
void side_panel_build(Canvas *canvas, const Scene *scene, const Views *views, PanelState *state,
                      Rect panel);

bool prompt_asks_for_comment(const Prompt *prompt);

// For a question that has just opened.
void prompt_fill_field(const Prompt *prompt, Field *field);

// Its buttons carry COMMAND_NONE and their index, as their actions have text.
void prompt_build(Canvas *canvas, const Prompt *prompt, PanelState *state, Rect panel);

// The shell's parts, which choose among the pages.
void full_page_build(Canvas *canvas, const Scene *scene, const Views *views, PanelState *state,
                     Rect page);
void destinations_build(Canvas *canvas, const Scene *scene, const Layout *layout);

// A page gets its own feature's view, if it has one.
void new_game_form_build(Canvas *canvas, const Scene *scene, const PlayView *view,
                         PanelState *state, Rect area);
void moves_tab_build(Canvas *canvas, const Scene *scene, const PlayView *view, PanelState *state,
                     Rect area);
void engine_tab_build(Canvas *canvas, const Scene *scene, const AnalysisView *view,
                      PanelState *state, Rect area);
// `own` has the moves that the user's repertoire has on the board.
void explorer_tab_build(Canvas *canvas, const Scene *scene, const ExplorerView *view,
                        const MoveList *own, PanelState *state, Rect area);
void review_tab_build(Canvas *canvas, const Scene *scene, const ReviewView *view, PanelState *state,
                      Rect area);
void exercise_build(Canvas *canvas, const Scene *scene, const ExerciseView *view, PanelState *state,
                    Rect area);
void guess_build(Canvas *canvas, const Scene *scene, const GuessView *view, PanelState *state,
                 Rect area);
void editor_build(Canvas *canvas, const Scene *scene, const EditorView *view, PanelState *state,
                  Rect area);
void diagram_build(Canvas *canvas, const Scene *scene, const EditorView *view, PanelState *state,
                   Rect area);
void library_build(Canvas *canvas, const Scene *scene, const LibraryView *view, PanelState *state,
                   Rect area);
void library_menu_build(Canvas *canvas, const Scene *scene, const LibraryView *view,
                        PanelState *state, Rect page);
void encodings_build(Canvas *canvas, const LibraryView *view, PanelState *state, Rect area);
void engines_sheet_build(Canvas *canvas, const Scene *scene, const EngineSheet *view,
                         PanelState *state, Rect area);
void progress_build(Canvas *canvas, const Scene *scene, const ProgressView *view, PanelState *state,
                    Rect area);
void train_build(Canvas *canvas, const Scene *scene, const Views *views, PanelState *state,
                 Rect area);
void openings_tab_build(Canvas *canvas, const RepertoireView *view, PanelState *state, Rect area);
void learn_build(Canvas *canvas, const LearnView *view, PanelState *state, Rect area);
void help_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area);
void settings_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area);
void details_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area);
void symbols_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area);
void people_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area);
void share_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area);
void chooser_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect area);

void inside_tab_build(Canvas *canvas, const Scene *scene, const AnalysisView *view,
                      const PlayView *play, PanelState *state, Rect area);

// The engine's best lines in brief, off the top of another tab's `area`; or the link that brings
// them back.
void engine_strip_build(Canvas *canvas, const Scene *scene, const AnalysisView *view, Rect *area);

// Over the panel, the position after the engine's move that has the pointer or the focus; if any.
void line_preview_build(Canvas *canvas, const Scene *scene, const AnalysisView *view, Rect panel);

// The explorer's open menu, over all else; and the move of its row that the user is pointing at.
void explorer_menu_build(Canvas *canvas, const ExplorerView *view, PanelState *state, Rect panel);
Move explorer_pointed_move(const Canvas *canvas, const ExplorerView *view);

// Appends the numbered moves that lead to the game's cursor.
void write_moves_to_cursor(const Game *game, Text *out);

void exercise_bars_build(Canvas *canvas, const ExerciseView *view, const Layout *layout);

// A row for one part of a plan, off the top of `page`.
void exercise_part_build(Canvas *canvas, Rect *page, const ExercisePart *part, const char *figure,
                         bool is_current);

// Says that the usual encoding was assumed, off the top of `area`.
void encoding_note_build(Canvas *canvas, Rect *area);

// How many games have yet to give their exercises, with Stop, off the bottom of `area`; if any.
void queued_games_build(Canvas *canvas, const Scene *scene, Rect *area);

// Takes the step buttons off the bottom of `area`.
void step_buttons_build(Canvas *canvas, Rect *area);
CardText status_text(const Canvas *canvas, const Scene *scene);
void status_card_build(Canvas *canvas, const Scene *scene, Rect *area);
void move_field_build(Canvas *canvas, PanelState *state, Rect rect);
MoveListInput scene_moves(const Scene *scene, bool with_notes);
void moves_build(Canvas *canvas, const Scene *scene, PanelState *state, Rect view, bool with_notes);

static inline const char *side_label(Color color) {
    return color == WHITE ? tr("White") : tr("Black");
}

// Whether a White or Black tag says more than "?" or the colour.
static inline bool tag_names_player(StrView tag, Color color) {
    return tag.length > 0 && !str_equals(tag, "?") && !str_equals(tag, color_name(color));
}

// What is left of the plan, to the nearest minute; 0 only if nothing is, or it cannot be told.
int plan_minutes_left(const ExercisePlan *plan);

// The tag, or the colour if it names nobody.
static inline Phrase player_name(StrView tag, Color color) {
    return tag_names_player(tag, color) ? phrase("%.*s", STR_ARG(tag))
                                        : phrase("%s", side_label(color));
}
