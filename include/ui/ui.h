// The window's interface, without a window: events go in, and a Frame comes out.
#pragma once
#include "app/app.h"
#include "ui/frame.h"

typedef struct Ui Ui;

typedef struct {
    void *context;
    int (*text_width)(void *context, Font font, StrView text);
    void (*paste)(void *context, Text *out);       // May be NULL.
    void (*copy)(void *context, const char *text); // May be NULL.
} UiServices;

typedef enum {
    EVENT_MOTION,
    EVENT_PRESS,
    EVENT_RELEASE,
    EVENT_WHEEL,
    EVENT_KEY,
    EVENT_TEXT,
    EVENT_COMPOSITION, // An input method's unfinished text; `x` characters precede its caret.
    EVENT_RESIZE,
    EVENT_DROP_FILE,
    EVENT_DROP_TEXT,
    EVENT_QUIT // The desktop asks the window to close.
} UiEventKind;

typedef struct {
    UiEventKind kind;
    int x; // The pointer, which is negative once it has left; or the new size.
    int y;
    bool is_right_button;
    int wheel; // Notches, positive away from the user.
    // Keys that type nothing, and those with Ctrl. With a press, the modifiers. With a letter of
    // another alphabet, the character that an English keyboard has in its place.
    Key key;
    const char *text; // What was typed or dropped.
    float density;    // With a size: pixels for each of the desktop's units.
} UiEvent;

enum { UI_LEAST_WIDTH = 640, UI_LEAST_HEIGHT = 480 };

// Borrows `app`. The first event must be a size.
Ui *ui_create(App *app, UiServices services);
void ui_destroy(Ui *ui);

// Both bring the application and the frame up to date.
void ui_handle(Ui *ui, const UiEvent *event, int64_t now_ms);
void ui_update(Ui *ui, int64_t now_ms);

const Frame *ui_frame(const Ui *ui);

typedef enum { POINTER_ARROW, POINTER_HAND, POINTER_TEXT, POINTER_SHAPES } PointerShape;
PointerShape ui_pointer_shape(const Ui *ui);

// The caret of the field that has the focus, for an input method's window; empty if none has.
Rect ui_caret_rect(const Ui *ui);

// When ui_update() is next needed without an event; INT64_MAX for never.
int64_t ui_next_deadline(const Ui *ui);
