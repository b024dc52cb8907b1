// What the interface remembers between events.
#pragma once
#include "board/board.h"
#include "pages/pages.h"

// What was on show at the last frame, to notice what has changed since.
typedef struct {
    uint64_t board_serial;
    NodeId node;
    uint64_t position_key;
    bool is_playing;
    uint64_t prompt_serial;
    Destination destination;
    PanelSheet sheet;
    uint64_t listing; // Identifies the folder that the chooser lists.
} Seen;

typedef struct {
    int x;
    int y;
    int64_t moved_ms;
    HitKey pressed; // While the left button is down.
    int press_x;
    int press_y;
    int64_t press_ms;
    int clicks;      // 2 for the second press of a double click, and so on.
    Square grabbed;  // In the editor.
    bool dropped;    // The last move was dragged, so it need not slide.
    bool is_at_rest; // A tooltip may show.
} Pointer;

// Keys that may turn out to be a move.
typedef struct {
    char first; // Or '\0'.
    int64_t first_ms;
    int64_t due_ms;           // When it runs as a shortcut; INT64_MAX unless it is waiting.
    bool has_run;             // As a shortcut.
    uint64_t doubtful_prompt; // A comment whose key and first character may be a move.
    bool borrows_focus;       // The move field has the focus for this one move.
} QuickMove;

// Hashes of each typed detail: as it was read from the game, and as its field then held it.
typedef struct {
    uint64_t serial; // Of the game; 0 while the form is closed.
    uint64_t read[TYPED_DETAIL_COUNT];
    uint64_t filled[TYPED_DETAIL_COUNT];
    int focused; // Or -1.
} DetailsForm;

struct Ui {
    App *app;
    UiServices services;
    int width;
    int height;
    float density;
    int64_t now_ms;
    Scene scene;
    Views views;
    Frame frame;
    Seen seen;
    Pointer pointer;
    QuickMove quick;
    DetailsForm details;
    HitKey focused;
    bool shows_focus; // Only once the keyboard has moved it.
    BoardState board;
    int64_t slide_started_ms;
    int64_t tooltip_ms; // When one is due, or INT64_MAX.
    PanelState panels;
};

static const HitKey NO_HIT = {.kind = HIT_COVER};

// ui.c: reads the scene and the views afresh.
void ui_look(Ui *ui);

// Every action reaches the application through these.
void ui_run(Ui *ui, Action action);
void ui_activate(Ui *ui, HitKey key);
void ui_submit_field(Ui *ui, FieldId id);

// shell/picture.c, shell/follow.c and shell/tooltip.c
void picture_build(Ui *ui);
const Hit *find_hit(const Frame *frame, HitKey key);
void follow_scene(Ui *ui);
void tooltip_build(Ui *ui, Canvas *canvas);

// board_input.c
void board_press(Ui *ui, Square square);
void board_release(Ui *ui, Square square);
void board_promote(Ui *ui, PieceType type);
bool board_invites_a_press(const Ui *ui, Square square);

// pointer.c and keyboard.c
void pointer_handle(Ui *ui, const UiEvent *event);
void keyboard_handle(Ui *ui, const UiEvent *event);
void keyboard_run_shortcut(Ui *ui, Key key);
void keyboard_move_focus(Ui *ui, int step);

// The ASCII character that the event types or stands for, or '\0'.
char typed_character(const UiEvent *event);

// quick_move.c: sees every event first.
bool quick_move_takes(Ui *ui, const UiEvent *event);
void quick_move_update(Ui *ui);

// details_input.c
void details_follow(Ui *ui);
void details_keep(Ui *ui);
void details_submit(Ui *ui, FieldId id);

// library_input.c. `has_moved` says that another destination or sheet has come into view.
void library_see_text(Ui *ui, const UiEvent *event);
bool library_takes_key(Ui *ui, Key key);
void library_press_row(Ui *ui, int row, const UiEvent *event);
Action library_action_for_drop(const Ui *ui, const char *path);
void library_follow(Ui *ui, bool has_moved);

// field_input.c: returns whether the field had a use for the key or text.
bool field_input_takes(Ui *ui, FieldId id, const UiEvent *event);

// Gives the focus to that field, if it is on show, when a letter is typed outside any field.
void field_input_claim_letter(Ui *ui, FieldId id, const UiEvent *event);
