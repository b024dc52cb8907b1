// A canvas for one widget at a time, on which each byte is half as wide as its font is high.
#pragma once
#include "../../src/ui/widgets/canvas.h"
#include "drawn.h"

// COMMAND_UNDO, COMMAND_REDO and COMMAND_HINT are enabled.
static const bool ENABLED[COMMAND_COUNT] = {
    [COMMAND_NONE] = true, [COMMAND_UNDO] = true, [COMMAND_REDO] = true, [COMMAND_HINT] = true};

static const Rgba INK = 0x123456FF;

static inline int half_as_wide(void *context, Font font, StrView text) {
    (void)context;
    return (int)text.length * font.size / 2;
}

// Each call wipes the one canvas that there is.
static inline Canvas *blank_canvas(void) {
    static const Settings FIRST_THEME;
    static Frame frame;
    static Canvas canvas;
    frame_clear(&frame);
    frame.window = (Rect){0, 0, 3000, 3000};
    canvas = (Canvas){.frame = &frame,
                      .services = {.text_width = half_as_wide},
                      .theme = theme_for(&FIRST_THEME),
                      .scale = 1,
                      .clip = frame.window,
                      .scroll = -1,
                      .enabled = ENABLED,
                      .pointer_x = -1,
                      .hovered = hit_key(NULL),
                      .focused = hit_key(NULL)};
    return &canvas;
}

static inline Rect hit_rect(const Canvas *canvas, int index) {
    assert_true(index < canvas->frame->hits.count);
    return canvas->frame->hits.items[index].rect;
}

#define assert_texts(canvas, texts) assert_string_equal(texts_drawn((canvas)->frame).text, texts)
