// How long the window's thread takes for each event in a large database or file, without painting.
// Usage: benchmark_list FILE
#include "library_steps.h"

#include "base/number.h"
#include "platform/system.h"

typedef struct {
    int64_t started_ms;
    int64_t busy_ms;
    int64_t longest_ms;
    int events;
} Timing;

static void send_timed(Fixture *f, Timing *timing, UiEvent event) {
    const int64_t before_ms = system_now_ms();
    send_event(f, event);
    const int64_t taken_ms = system_now_ms() - before_ms;
    timing->busy_ms += taken_ms;
    timing->longest_ms = int64_max(timing->longest_ms, taken_ms);
    timing->events++;
}

// The pointer goes on moving until the rows have come.
static void finish(Fixture *f, Timing *timing, const char *name) {
    const LibraryView *view = &f->views.library;
    while (view->is_searching || (view->list != NULL && list_state(view->list).is_loading)) {
        system_sleep_ms(5);
        send_timed(f, timing, (UiEvent){EVENT_MOTION, .x = 600, .y = 400});
    }
    printf("%-8s %8d rows after %5d ms; an event takes %.1f ms, at most %d ms\n", name,
           listing_count(view->listing), (int)(system_now_ms() - timing->started_ms),
           (double)timing->busy_ms / int_max(timing->events, 1), (int)timing->longest_ms);
    fixture_wait(f);
    *timing = (Timing){.started_ms = system_now_ms()};
}

static void drag_scroll_bar(Fixture *f, Timing *timing) {
    const Frame *frame = ui_frame(f->ui);
    Rect bar = {0};
    for (int i = 0; i < frame->hits.count; i++) {
        if (frame->hits.items[i].kind == HIT_SCROLLBAR) {
            bar = frame->hits.items[i].rect;
        }
    }
    send_timed(f, timing, (UiEvent){EVENT_PRESS, .x = bar.x + 1, .y = bar.y});
    for (int y = bar.y; y < bar.y + bar.h; y++) {
        send_timed(f, timing, (UiEvent){EVENT_MOTION, .x = bar.x + 1, .y = y});
    }
    send_timed(f, timing, (UiEvent){.kind = EVENT_RELEASE});
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: benchmark_list FILE\n", stderr);
        return 2;
    }
    Fixture f = {0};
    start_library(&f);
    Timing timing = {.started_ms = system_now_ms()};
    send_timed(&f, &timing, (UiEvent){.kind = EVENT_DROP_FILE, .text = argv[1]});
    finish(&f, &timing, "open");
    drag_scroll_bar(&f, &timing);
    finish(&f, &timing, "scroll");
    run_action(&f, action_at(COMMAND_SORT, SORT_WHITE));
    finish(&f, &timing, "sort");
    for (const char *letter = "sicilian"; *letter != '\0'; letter++) {
        send_timed(&f, &timing, (UiEvent){.kind = EVENT_TEXT, .text = (char[]){*letter, '\0'}});
    }
    finish(&f, &timing, "type");
    fixture_finish(&f);
    return 0;
}
