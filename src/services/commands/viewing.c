// Going from place to place, and what the board shows.
#include "rows.h"

#include "services/shown_line.h"

static Stage *stage_of(void *context) {
    return &((Services *)context)->stage;
}

static void flip(void *context, Action action) {
    (void)action;
    Activity *front = stage_front(stage_of(context));
    front->bottom = color_other(front->bottom);
}

// "None" is a step in the cycle, between the last and the first.
static void step_overlay(void *context, Action action) {
    Stage *stage = stage_of(context);
    const int step = action.id == COMMAND_NEXT_OVERLAY ? 1 : OVERLAY_COUNT;
    stage_show_sheet(stage, SHEET_NONE);
    stage->overlay = (stage->overlay + 1 + step) % (OVERLAY_COUNT + 1) - 1;
}

static void show_tab(void *context, Action action) {
    stage_show_tab(stage_of(context), action.id == COMMAND_INSIDE ? TAB_INSIDE : TAB_MOVES);
}

static void toggle_sheet(void *context, Action action) {
    Stage *stage = stage_of(context);
    const PanelSheet sheet = action.id == COMMAND_MENU ? SHEET_MENU : SHEET_SEARCH;
    stage_show_sheet(stage, stage->sheet == sheet ? SHEET_NONE : sheet);
}

// Its key leads back again; the rail asks to stay.
static void toggle_page(void *context, Action action) {
    Stage *stage = stage_of(context);
    const Destination page = action.id == COMMAND_HELP ? DESTINATION_HELP : DESTINATION_SETTINGS;
    const bool leaves =
        stage->destination == page && stage->sheet == SHEET_NONE && !action.argument.stays;
    if (action.id == COMMAND_HELP && !action.argument.stays) {
        stage->help_topic = HELP_AT_KEYS;
    }
    stage_go(stage, leaves ? stage->last_board : page);
}

static void show_help_topic(void *context, Action action) {
    Stage *stage = &((Services *)context)->stage;
    stage->help_topic = action.argument.index;
    stage_go(stage, DESTINATION_HELP);
}

static void toggle_full_screen(void *context, Action action) {
    (void)action;
    stage_of(context)->is_full_screen = !stage_of(context)->is_full_screen;
}

// Closes one thing, the topmost.
static void close_topmost(void *context, Action action) {
    (void)action;
    Services *services = context;
    Stage *stage = &services->stage;
    const Activity *front = stage_front(stage);
    if (prompt_is_open(&services->prompt)) {
        prompt_close(&services->prompt);
    } else if (stage->sheet != SHEET_NONE || stage->overlay != OVERLAY_NONE) {
        stage->sheet = SHEET_NONE;
        stage->overlay = OVERLAY_NONE;
    } else if (!stage_shows_board(stage)) {
        if (!command_call(services, action_of(COMMAND_LEAVE_SUBJECT)) &&
            !command_call(services, action_of(COMMAND_LEAVE_PANE))) {
            stage_go(stage, stage->last_board);
        }
    } else if (line_is_shown(&stage->line)) {
        line_stop(&stage->line);
    } else if (stage->side_line != NULL) {
        command_call(services, action_of(COMMAND_BACK_TO_GAME));
    } else if (command_call(services, action_of(COMMAND_STOP_AUTOPLAY))) {
        return;
    } else if (front->methods->escape == NULL || !front->methods->escape(front->context)) {
        command_call(services, action_of(COMMAND_CLEAR_ADVICE));
        services->narrator.warning = (Error){0};
    }
}

const Command VIEW_COMMANDS[] = {
    {COMMAND_FLIP, flip, .label = N_("Flip board"), .help = N_("Turn the board round"),
     .group = GROUP_VIEW, .key = 'f', .name = "flip", .flags = IS_A_GLANCE | SHOWS_BOARD},
    {COMMAND_NEXT_OVERLAY, step_overlay, .label = N_("Next bitboard"),
     .help = N_("Show the next bitboard on the board"), .group = GROUP_VIEW, .key = KEY_TAB,
     .flags = IS_A_GLANCE | SHOWS_BOARD},
    {COMMAND_PREVIOUS_OVERLAY, step_overlay, .label = N_("Previous bitboard"),
     .help = N_("Show the previous bitboard"), .group = GROUP_VIEW, .key = SHIFT(KEY_TAB),
     .flags = IS_A_GLANCE | SHOWS_BOARD},
    {COMMAND_INSIDE, show_tab, .label = N_("Inside"), .help = N_("See how the engine thinks"),
     .group = GROUP_VIEW, .key = 'i', .flags = IS_A_GLANCE | SHOWS_BOARD},
    {COMMAND_MOVES, show_tab, .label = N_("Moves"), .help = N_("Show the moves of the game"),
     .group = GROUP_VIEW, .key = 'g', .flags = SHOWS_BOARD},
    {COMMAND_MENU, toggle_sheet, .label = N_("More"), .help = N_("More things to do on this board"),
     .group = GROUP_VIEW, .key = 'm', .flags = KEEPS_MENU | KEEPS_LINE | SHOWS_BOARD},
    {COMMAND_SEARCH, toggle_sheet, .label = N_("Find a command"),
     .help = N_("Search everything that Luft can do"), .group = GROUP_VIEW, .key = CTRL('k'),
     .flags = KEEPS_MENU | KEEPS_LINE},
    {COMMAND_SETTINGS, toggle_page, .label = N_("Settings"),
     .help = N_("Theme, board, sounds, coach and engine"), .group = GROUP_GO, .key = CTRL(','),
     .takes = TAKES_STAY},
    {COMMAND_HELP, toggle_page, .label = N_("Help"),
     .help = N_("How to play with Luft, and its keys"), .group = GROUP_GO, .key = '?',
     .name = "help", .takes = TAKES_STAY},
    {COMMAND_HELP_TOPIC, show_help_topic, .label = N_("Topic"), .help = N_("Read about this"),
     .takes = TAKES_INDEX},
    {COMMAND_FULL_SCREEN, toggle_full_screen, .label = N_("Full screen"),
     .help = N_("Fill the screen, or stop"), .group = GROUP_VIEW, .key = KEY_F11,
     .flags = IS_A_GLANCE | WORKS_OVER_QUESTION},
    {COMMAND_CLOSE, close_topmost, .label = N_("Close"),
     .help = N_("Close the bitboard, the page or the question"), .group = GROUP_VIEW,
     .key = KEY_ESCAPE, .flags = KEEPS_QUESTION | KEEPS_LINE | KEEPS_MENU | WORKS_OVER_QUESTION},
    {0}};
