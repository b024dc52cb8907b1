// Where the user is. Each destination keeps its own board, so a card never displaces a game. The
// editor covers a board without replacing it, and a line being shown lies on top of all.
#pragma once
#include "services/activity.h"
#include "services/overlay.h"

typedef enum {
    DESTINATION_PLAY,
    DESTINATION_LEARN,
    DESTINATION_TRAIN,
    DESTINATION_ANALYSE,
    DESTINATION_LIBRARY,
    DESTINATION_PROGRESS,
    DESTINATION_SETTINGS,
    DESTINATION_HELP,
    DESTINATION_COUNT
} Destination;

// The views of the game on a board.
typedef enum { TAB_MOVES, TAB_LINES, TAB_EXPLORER, TAB_REVIEW, TAB_INSIDE, TAB_COUNT } Tab;

// Of Train, while it has no board.
typedef enum {
    TRAIN_TODAY,
    TRAIN_PUZZLES,
    TRAIN_MISTAKES,
    TRAIN_OPENINGS,
    TRAIN_TAB_COUNT
} TrainTab;

// What lies over the panel for a moment.
typedef enum {
    SHEET_NONE,
    SHEET_MENU,
    SHEET_SEARCH,
    SHEET_CHOOSER,
    SHEET_ENGINES,
    SHEET_SHARE,
    SHEET_DETAILS,
    SHEET_SYMBOLS,
    SHEET_ENCODING,
    SHEET_PEOPLE,
    SHEET_COUNT
} PanelSheet;

typedef struct {
    Activity *owner; // NULL while the destination has no board.
    Activity *cover;
    Tab tab;
} Room;

enum { HELP_AT_KEYS = -1 };

// Plays itself on the board.
typedef struct {
    Activity activity; // In use while it has a keeper.
    int64_t next_step_ms;
} ShownLine;

typedef struct {
    Room rooms[DESTINATION_COUNT];
    Destination destination;
    Destination last_board; // The same, unless the destination has no board.
    Activity *in_view;      // The one that was last told to enter, or NULL.
    Activity *side_line;    // Moves tried over the front activity's game, or NULL.
    ShownLine line;
    PanelSheet sheet;
    TrainTab train_tab;
    int overlay;
    int help_topic;       // Its index, or HELP_AT_KEYS.
    uint64_t advised_key; // Of the position in view while the engine's opinion of it shows, or 0.
    bool is_full_screen;
    bool is_hidden;
    bool wants_quit;
    int next_person; // Unless it is 0, the host is to start the application again as that person.
} Stage;

// Closes the sheet, and on the way to another destination the overlay and the line.
void stage_go(Stage *stage, Destination destination);

// Closes the cover too, and shows the tab.
void stage_go_to_owner(Stage *stage, Destination destination, Tab tab);

// NULL takes it away. The one that was there is closed.
void stage_set_owner(Stage *stage, Destination destination, Activity *owner);
void stage_set_cover(Stage *stage, Destination destination, Activity *cover);

// The same for the side line. It closes by itself when its board leaves the view.
void stage_set_side_line(Stage *stage, Activity *side_line);

bool stage_shows_board(const Stage *stage);

// On the board that is in view, or was last: what the user works with, and that or a line over it.
Activity *stage_front(const Stage *stage);
const Activity *stage_top(const Stage *stage);
Board stage_board(const Stage *stage);

// What takes moves and undoes them: the side line if there is one, or else the front activity.
const Activity *stage_played_on(const Stage *stage);

// That board's game, even if it is covered. NULL if it has none that is kept.
Document *stage_document(const Stage *stage);
Document *stage_document_at(const Stage *stage, Destination destination);

// DESTINATION_COUNT if no board has the game with that copy in "My games".
Destination stage_find_copy(const Stage *stage, const char *copy);

// NULL if it is on no board any more.
Document *stage_find_document(const Stage *stage, uint64_t serial);

// The document, if it is uncovered and holds a game to step through and annotate; otherwise NULL.
Document *stage_front_document(const Stage *stage);

// The bitboards bring the Inside tab with them, for as long as they show.
Tab stage_tab(const Stage *stage);
void stage_show_tab(Stage *stage, Tab tab);
void stage_show_sheet(Stage *stage, PanelSheet sheet);

// Whether that tab can be seen now.
bool stage_shows_tab(const Stage *stage, Tab tab);

// The tab itself, with its evaluation, rather than the bitboards alone.
bool stage_shows_inside(const Stage *stage);

// These two tell the activity in front.
Help stage_note_help(const Stage *stage);
void stage_note_rewrite(const Stage *stage);
