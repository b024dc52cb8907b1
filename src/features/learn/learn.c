// The Learn destination as a feature. Its page is listed only while it is on show or searched.
#include "endgames.h"
#include "lessons.h"

#include "services/exercise.h"
#include "store/lessons.h"

static void *create(Services *services) {
    Learn *learn = memory_zeroed(1, sizeof *learn);
    learn->services = services;
    learn->view.next = -1;
    endgames_join_the_plan(services);
    lessons_join_the_plan(services);
    return learn;
}

static void clear_page(Learn *learn) {
    LearnView *view = &learn->view;
    for (int i = 0; i < view->tiles.count; i++) {
        free(view->tiles.items[i].section);
        free(view->tiles.items[i].title);
    }
    ARRAY_FREE(view->tiles);
    text_free(&view->problems);
    *view = (LearnView){.next = -1};
    learn->is_listed = false;
}

static void destroy(void *context) {
    Learn *learn = context;
    clear_page(learn);
    free(learn);
}

LearnTile *learn_add_tile(LearnView *view, const char *section, const char *title, Action action) {
    ARRAY_PUSH(view->tiles, (LearnTile){.section = str_duplicate(str_view(section)),
                                        .title = str_duplicate(str_view(title)),
                                        .action = action});
    return &view->tiles.items[view->tiles.count - 1];
}

// A club player who has begun no lesson is not sent to one.
static bool is_past_the_lessons(Services *services) {
    enum { CLUB_PLAYER = 1300 };
    return profile_rating(services->profile).rating >= CLUB_PLAYER &&
           profile_latest_lesson(services->profile).text[0] == '\0';
}

static void list_page(Learn *learn) {
    LearnView *view = &learn->view;
    clear_page(learn);
    learn->is_listed = true;
    learn->revision = profile_revision(learn->services->profile);
    services_read_standing(learn->services);
    lessons_add_tiles(learn->services, view);
    const int needed = endgames_add_tiles(learn->services, view);
    if (needed >= 0 && is_past_the_lessons(learn->services)) {
        view->next = needed;
    }
    for (int i = 0; i < view->tiles.count && view->next < 0; i++) {
        if (view->tiles.items[i].done < view->tiles.items[i].total) {
            view->next = i;
        }
    }
}

static bool shows_the_page(const void *context) {
    const Stage *stage = &((const Learn *)context)->services->stage;
    return stage->destination == DESTINATION_LEARN && !stage_shows_board(stage);
}

static void settle(void *context) {
    Learn *learn = context;
    if (!shows_the_page(learn) && learn->services->stage.sheet != SHEET_SEARCH) {
        clear_page(learn);
    } else if (!learn->is_listed || learn->revision != profile_revision(learn->services->profile)) {
        list_page(learn);
    }
}

// From elsewhere it finds a lesson as it was left. From the lesson it leads to the page.
static void go_to_learn(void *context, Action action) {
    (void)action;
    Learn *learn = context;
    Stage *stage = &learn->services->stage;
    ExerciseRun *run = exercise_run_at(learn->services, DESTINATION_LEARN);
    if (run != NULL && stage->destination == DESTINATION_LEARN) {
        exercise_stop(run);
    }
    learn->is_listed = false;
    stage_go(stage, DESTINATION_LEARN);
}

static bool can_continue(const void *context) {
    return shows_the_page(context) && ((const Learn *)context)->view.next >= 0;
}

static void continue_learning(void *context, Action action) {
    (void)action;
    const Learn *learn = context;
    command_call(learn->services, learn->view.tiles.items[learn->view.next].action);
}

static const Command COMMANDS[] = {{COMMAND_GO_LEARN, go_to_learn, .label = N_("Learn"),
                                    .help = N_("Lessons from the first rule on, and endgames"),
                                    .group = GROUP_GO, .key = CTRL('2')},
                                   {COMMAND_CONTINUE_LEARNING, continue_learning, can_continue,
                                    .label = N_("Continue"),
                                    .help = N_("Go on with what comes next in Learn")},
                                   {0}};

const Feature LEARN_FEATURE = {.create = create,
                               .destroy = destroy,
                               .commands = {COMMANDS, LESSON_COMMANDS, ENDGAME_COMMANDS},
                               .settle = settle};

const LearnView *learn_view(const void *context) {
    return &((const Learn *)context)->view;
}
