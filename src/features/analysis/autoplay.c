// Steps through the line on show by itself, until it ends or the user takes over.
#include "state.h"

#include "services/free_board.h"

enum { QUICKEST_MS = 500, READING_MS_PER_BYTE = 40, LONGEST_READING_MS = 8000 };

// Each value of the setting doubles it.
static int step_ms(const Settings *settings) {
    return QUICKEST_MS << settings->values[SETTING_AUTOPLAY];
}

// NULL unless the board in view has a game to step through that is not being played.
static MoveKeeper *keeper_in_view(const Analysis *analysis) {
    const Stage *stage = &analysis->services->stage;
    const Document *document = stage_front_document(stage);
    const bool is_free = document != NULL && stage_shows_board(stage) &&
                         stage_top(stage) == stage_front(stage) && !stage_board(stage).is_live;
    return is_free ? document->keeper : NULL;
}

// A comment gets time to be read.
static void wait_at(Analysis *analysis, const MoveKeeper *keeper) {
    Text prose = {0};
    comment_prose(&keeper_shown_node(keeper)->comment, &prose);
    const int length = int_min((int)prose.length, LONGEST_READING_MS / READING_MS_PER_BYTE);
    text_free(&prose);
    analysis->autoplay = (Autoplay){.is_on = keeper_shown_node(keeper)->first_child != NODE_NONE,
                                    .serial = keeper_serial(keeper),
                                    .node = keeper_shown(keeper),
                                    .since_ms = analysis->services->now_ms,
                                    .reading_ms = length * READING_MS_PER_BYTE};
}

static void step(Analysis *analysis, MoveKeeper *keeper) {
    keeper_show(keeper, keeper_shown_node(keeper)->first_child);
    notice_clear(&analysis->services->narrator);
    announce_move(analysis->services, keeper_game(keeper), keeper_shown(keeper),
                  move_by_color(keeper_game(keeper), keeper_shown(keeper)));
    wait_at(analysis, keeper);
}

void autoplay_follow_board(Analysis *analysis) {
    const Services *services = analysis->services;
    Autoplay *autoplay = &analysis->autoplay;
    const MoveKeeper *keeper = autoplay->is_on ? keeper_in_view(analysis) : NULL;
    const PanelSheet sheet = services->stage.sheet;
    autoplay->is_on = keeper != NULL && keeper_serial(keeper) == autoplay->serial &&
                      keeper_shown(keeper) == autoplay->node &&
                      keeper_shown_node(keeper)->first_child != NODE_NONE &&
                      !prompt_is_open(&services->prompt) && !services->stage.is_hidden &&
                      (sheet == SHEET_NONE || sheet == SHEET_SYMBOLS);
}

int64_t autoplay_deadline(const void *context) {
    const Analysis *analysis = context;
    const Autoplay *autoplay = &analysis->autoplay;
    return autoplay->is_on
               ? autoplay->since_ms + autoplay->reading_ms + step_ms(&analysis->services->settings)
               : INT64_MAX;
}

void autoplay_update(void *context) {
    Analysis *analysis = context;
    autoplay_follow_board(analysis);
    if (analysis->services->now_ms >= autoplay_deadline(analysis)) {
        step(analysis, keeper_in_view(analysis));
    }
}

static bool is_on(const void *context) {
    return ((const Analysis *)context)->autoplay.is_on;
}

static bool can_start(const void *context) {
    const MoveKeeper *keeper = keeper_in_view(context);
    return !is_on(context) && keeper != NULL &&
           game_node(keeper_game(keeper), NODE_ROOT)->first_child != NODE_NONE;
}

// At the end of a line it starts again from the beginning.
static void start(void *context, Action action) {
    (void)action;
    MoveKeeper *keeper = keeper_in_view(context);
    if (keeper_shown_node(keeper)->first_child == NODE_NONE) {
        keeper_show(keeper, NODE_ROOT);
        wait_at(context, keeper);
    } else {
        step(context, keeper);
    }
}

static void stop(void *context, Action action) {
    (void)action;
    ((Analysis *)context)->autoplay.is_on = false;
}

static void change_speed(void *context, Action action) {
    (void)action;
    Services *services = ((Analysis *)context)->services;
    const int count = setting_info(SETTING_AUTOPLAY)->high + 1;
    const int next = (services->settings.values[SETTING_AUTOPLAY] + 1) % count;
    command_call(services, action_set(SETTING_AUTOPLAY, next));
    notify(services, say("Autoplay waits {time} on each move.",
                         part_text("time", setting_choice(SETTING_AUTOPLAY, next))));
}

const Command AUTOPLAY_COMMANDS[] = {
    {COMMAND_AUTOPLAY, start, can_start, .label = N_("Autoplay"),
     .help = N_("Play through the moves"), .group = GROUP_MOVES, .key = 'a', .flags = NEEDS_BOARD},
    {COMMAND_STOP_AUTOPLAY, stop, is_on, .label = N_("Stop autoplay"),
     .help = N_("Stop at this move"), .group = GROUP_MOVES, .key = 'a', .flags = NEEDS_BOARD},
    {COMMAND_AUTOPLAY_SPEED, change_speed, .label = N_("Autoplay speed"),
     .help = N_("Change how long autoplay waits on each move"), .group = GROUP_MOVES},
    {0}};
