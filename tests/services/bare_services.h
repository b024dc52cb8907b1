// The services without any feature: boards that only count what they are told.
#pragma once
#include "support.h"

#include "services/services.h"

typedef struct {
    Activity activity;
    int entered;
    int left;
    int closed;
} CountingBoard;

typedef struct {
    Path folder;
    Services *services;
    Stage *stage;
    CountingBoard boards[3]; // The first is Play's, and in view.
    int sounds[SOUND_COUNT];
    int announcements;
    Phrase announcement;
    bool is_problem;
    atomic_int wakes;
} Bench;

static inline void describe_board(const void *context, Board *board) {
    (void)context;
    board->kind = ACTIVITY_ANALYSIS;
}

static inline Narration board_status(const void *context) {
    (void)context;
    return (Narration){.title = phrase("title"), .body = phrase("body")};
}

static inline void count_enter(void *context) {
    ((CountingBoard *)context)->entered++;
}

static inline void count_leave(void *context) {
    ((CountingBoard *)context)->left++;
}

static inline void count_close(void *context) {
    ((CountingBoard *)context)->closed++;
}

static inline void count_sound(void *context, Sound sound) {
    ((Bench *)context)->sounds[sound]++;
}

static inline void count_wake(void *context) {
    atomic_fetch_add(&((Bench *)context)->wakes, 1);
}

static inline void note_announcement(void *context, const char *text, bool is_problem) {
    Bench *bench = context;
    bench->announcements++;
    bench->announcement = phrase("%s", text);
    bench->is_problem = is_problem;
}

static inline void bench_start(Bench *bench) {
    static const ActivityMethods METHODS = {.board = describe_board,
                                            .status = board_status,
                                            .enter = count_enter,
                                            .leave = count_leave,
                                            .close = count_close};
    bench->folder = scratch_folder();
    const Host host = {.config_folder = path_join(bench->folder.text, "config"),
                       .data_folder = path_join(bench->folder.text, "data"),
                       .home_folder = bench->folder,
                       .waker = {count_wake, bench},
                       .context = bench,
                       .play_sound = count_sound,
                       .announce = note_announcement};
    bench->services = services_create(&host, 0);
    bench->stage = &bench->services->stage;
    for (int i = 0; i < COUNT_OF(bench->boards); i++) {
        bench->boards[i].activity = (Activity){
            .methods = &METHODS,
            .context = &bench->boards[i],
            .keeper = keeper_create(game_of("1. e4 -- *"), services_serial(bench->services))};
    }
    stage_set_owner(bench->stage, DESTINATION_PLAY, &bench->boards[0].activity);
}

static inline void bench_finish(Bench *bench) {
    for (int i = 0; i < COUNT_OF(bench->boards); i++) {
        keeper_destroy(bench->boards[i].activity.keeper);
    }
    services_destroy(bench->services);
    remove_tree(bench->folder.text);
}

// The body gets `b`, started.
#define WITH_SERVICES(name)                                                                        \
    static void name##_steps(Bench *b);                                                            \
    TEST(name) {                                                                                   \
        Bench bench = {0};                                                                         \
        bench_start(&bench);                                                                       \
        name##_steps(&bench);                                                                      \
        bench_finish(&bench);                                                                      \
    }                                                                                              \
    static void name##_steps(Bench *b)
