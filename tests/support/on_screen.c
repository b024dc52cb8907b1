#include "on_screen.h"

void set_window_size(Fixture *f, int width, int height) {
    send_event(f, (UiEvent){.kind = EVENT_RESIZE, .x = width, .y = height});
}

static const Draw *find_line(const Fixture *f, const char *text) {
    const Frame *frame = ui_frame(f->ui);
    for (int i = frame->draws.count - 1; i >= 0; i--) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->kind == DRAW_TEXT && str_equals(frame_data(frame, draw), text)) {
            return draw;
        }
    }
    return NULL;
}

bool shows_line(const Fixture *f, const char *text) {
    return find_line(f, text) != NULL;
}

static Text all_lines(const Fixture *f, const char *separator) {
    const Frame *frame = ui_frame(f->ui);
    Text all = {0};
    for (int i = 0; i < frame->draws.count; i++) {
        if (frame->draws.items[i].kind == DRAW_TEXT) {
            text_append(&all, frame_data(frame, &frame->draws.items[i]));
            text_add(&all, separator);
        }
    }
    return all;
}

Phrase line_or_all(const Fixture *f, const char *text) {
    Text all = all_lines(f, "|");
    const Phrase found = phrase("%s", shows_line(f, text) ? text : text_chars(&all));
    text_free(&all);
    return found;
}

bool shows_words(const Fixture *f, const char *words) {
    Text all = all_lines(f, " ");
    const bool is_there = strstr(text_chars(&all), words) != NULL;
    text_free(&all);
    return is_there;
}

int count_buttons(const Fixture *f, CommandId id) {
    const Frame *frame = ui_frame(f->ui);
    int count = 0;
    for (int i = 0; i < frame->hits.count; i++) {
        count += frame->hits.items[i].kind == HIT_BUTTON && frame->hits.items[i].action.id == id;
    }
    return count;
}

void click_line(Fixture *f, const char *text) {
    assert_line(f, text);
    const Rect rect = find_line(f, text)->rect;
    click_at(f, rect.x + rect.w / 2, rect.y + rect.h / 2);
}
