// The engine's lines, which it searches for as long as they are on show.
#include "state.h"

#include "rules/movegen.h"
#include "services/open_game.h"

enum { LEAST_HASH_MIB = 32 };

// While the opponent thinks, Inside shows that search instead.
static bool are_on_show(const Analysis *analysis) {
    const Stage *stage = &analysis->services->stage;
    const Board front = activity_board(stage_front(stage));
    const bool is_opponents_turn =
        front.is_live && !front.may_move && front.node == game_cursor(front.game);
    return stage_front(stage)->document != NULL &&
           (stage_shows_tab(stage, TAB_LINES) ||
            (stage_shows_inside(stage) && analysis->searches_inside && !is_opponents_turn));
}

static int lines_wanted(const Services *services) {
    return stage_tab(&services->stage) == TAB_LINES ? services->settings.values[SETTING_LINES] : 1;
}

static const EngineSpec *chosen_engine(const Settings *settings) {
    return settings_engine(settings, settings->texts[TEXT_ANALYSIS_ENGINE].text);
}

void lines_follow_board(Analysis *analysis) {
    Services *services = analysis->services;

    if (!are_on_show(analysis)) {
        return;
    }
    const EngineSpec *engine = chosen_engine(&services->settings);
    uint64_t subject = analysis->spot + (uint64_t)lines_wanted(services);
    if (engine != NULL) {
        subject += str_hash(str_view(engine->name)) + str_hash(str_view(engine->options));
    }
    if (subject != analysis->lines_subject) {
        analysis->lines_subject = subject;
        analysis->advice.lines = (AiReport){0};
    }
}

static uint64_t subject(const void *context) {
    const Analysis *analysis = context;
    const Board board = stage_board(&analysis->services->stage);
    const bool has_work = !analysis->advice.lines.is_final && are_on_show(analysis) &&
                          movegen_count(board_position(&board)) > 0;
    return has_work ? analysis->lines_subject : 0;
}

static const EngineSpec *next_request(void *context, AiRequest *out) {
    const Services *services = ((Analysis *)context)->services;
    const Settings *settings = &services->settings;
    *out = request_for_board(services);
    out->limits.lines = lines_wanted(services);
    out->threads = settings->values[SETTING_THREADS];
    out->hash_mib = int_max(settings->values[SETTING_HASH], LEAST_HASH_MIB);
    out->wants_progress = true;
    return chosen_engine(settings);
}

static void take_report(void *context, const AiReport *report) {
    ((Analysis *)context)->advice.lines = *report;
}

void lines_join_queue(Analysis *analysis) {
    search_queue_add(
        analysis->services->searches,
        (SearchCustomer){PRIORITY_ON_SHOW, subject, next_request, take_report, analysis});
}

// For a board whose position cannot be played on where it is.
static bool take_to_free_board(Analysis *analysis, Action action) {
    Services *services = analysis->services;
    const Board board = activity_board(stage_front(&services->stage));
    Position position = *board_position(&board);
    Error error;
    if (board.setup != NULL && !position_from_setup(board.setup, &position, &error)) {
        notify_error(services, &error);
        return false;
    }
    const Destination origin = services->stage.last_board;
    stage_note_help(&services->stage);
    if (!open_game(services, request_for_game(game_create(&position)), action)) {
        return false;
    }
    stage_set_cover(&services->stage, origin, NULL);
    analysis->activity.bottom = board.bottom;
    return true;
}

// While its moves are being guessed, a game must not be replaced by its position.
static bool may_see_lines(const void *context) {
    const Stage *stage = &((const Analysis *)context)->services->stage;
    return activity_board(stage_front(stage)).kind != ACTIVITY_GUESS;
}

// Its key hides them again; the tab asks to stay.
static void toggle_lines(void *context, Action action) {
    Analysis *analysis = context;
    Stage *stage = &analysis->services->stage;
    if (stage_front(stage)->document == NULL && !take_to_free_board(analysis, action)) {
        return;
    }
    const bool hides = stage_shows_tab(stage, TAB_LINES) && !action.argument.stays;
    stage_show_tab(stage, hides ? TAB_MOVES : TAB_LINES);
}

static bool has_lines(const void *context) {
    const Analysis *analysis = context;
    return stage_board(&analysis->services->stage).may_move && are_on_show(analysis) &&
           analysis->advice.lines.line_count > 0;
}

// In a game being played, only a line's first move is the player's.
static void play_line(void *context, Action action) {
    Analysis *analysis = context;
    Services *services = analysis->services;
    Stage *stage = &services->stage;
    const AiReport *report = &analysis->advice.lines;
    const Tab tab = stage_tab(stage);
    if (action.argument.line.index >= report->line_count) {
        return;
    }
    const Line line = report->lines[action.argument.line.index].line;
    if (stage_front_document(stage) == NULL && !take_to_free_board(analysis, action)) {
        return;
    }
    const int plies = stage_board(stage).is_live ? 1 : action.argument.line.last_ply + 1;
    for (int ply = 0; ply < int_min(plies, line.length); ply++) {
        command_call(services, action_move(COMMAND_MOVE, line.moves[ply]));
    }
    if (stage_tab(stage) != tab) {
        stage_show_tab(stage, tab);
    }
}

static void toggle_inside(void *context, Action action) {
    Analysis *analysis = context;
    Stage *stage = &analysis->services->stage;
    const int overlay = stage->overlay;
    stage_show_tab(stage, TAB_INSIDE);
    if (action.argument.index == INSIDE_WORTH) {
        analysis->shows_worth = !analysis->shows_worth;
    } else {
        analysis->searches_inside = !analysis->searches_inside;
        stage->overlay = overlay;
    }
}

const Command LINES_COMMANDS[] = {
    {COMMAND_LINES, toggle_lines, may_see_lines, .label = N_("Engine"),
     .help = N_("Show or hide the engine's best moves"), .group = GROUP_COACH, .key = 'l',
     .flags = SHOWS_BOARD, .takes = TAKES_STAY},
    {COMMAND_PLAY_BEST, play_line, has_lines, .label = N_("Play best move"),
     .help = N_("Play the engine's best move"), .group = GROUP_COACH, .key = ' '},
    {COMMAND_PLAY_LINE, play_line, has_lines, .label = N_("Play line"),
     .help = N_("Play the line up to this move"), .takes = TAKES_LINE},
    {COMMAND_INSIDE_TOGGLE, toggle_inside, .label = N_("Show"), .help = N_("Turn this on or off"),
     .flags = IS_A_GLANCE | SHOWS_BOARD, .takes = TAKES_INDEX},
    {0}};
