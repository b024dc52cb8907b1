// The engine's lines, which it searches for as long as they are on show.
#include "state.h"

#include "rules/movegen.h"
#include "services/exercise.h"
#include "services/open_game.h"

// Above the explorer the search is not what the user came for, so it ends.
enum { EXPLORER_LINES = 2, EXPLORER_DEPTH = 22 };

// Never in a game being played, where the engine has to be asked for.
static bool are_above_explorer(const Services *services) {
    const Board front = activity_board(stage_front(&services->stage));
    return stage_shows_tab(&services->stage, TAB_EXPLORER) && !front.is_live &&
           services->settings.values[SETTING_EXPLORER_LINES];
}

// While the opponent thinks, Inside shows that search instead.
bool lines_are_on_show(const Analysis *analysis) {
    const Stage *stage = &analysis->services->stage;
    const Board front = activity_board(stage_front(stage));
    const bool is_opponents_turn =
        front.is_live && !front.may_move && front.node == game_cursor(front.game);
    return stage_front(stage)->document != NULL &&
           (stage_shows_tab(stage, TAB_LINES) || are_above_explorer(analysis->services) ||
            (stage_shows_inside(stage) && analysis->searches_inside && !is_opponents_turn));
}

int lines_wanted(const Services *services) {
    const int chosen = services->settings.values[SETTING_LINES];
    const Tab tab = stage_tab(&services->stage);
    if (tab == TAB_EXPLORER) {
        return int_min(chosen, EXPLORER_LINES);
    }
    return tab == TAB_LINES ? chosen : 1;
}

// 0 for no limit.
static int depth_wanted(const Services *services) {
    return are_above_explorer(services) ? EXPLORER_DEPTH : 0;
}

const EngineSpec *analysis_engine(const Settings *settings) {
    return settings_engine(settings, settings->texts[TEXT_ANALYSIS_ENGINE].text);
}

// All that its results depend on, besides the position.
static uint64_t engine_identity(const Settings *settings) {
    const EngineSpec *engine = analysis_engine(settings);
    if (engine == NULL) {
        return str_hash(str_view(settings->texts[TEXT_TABLEBASES].text));
    }
    const char *const parts[] = {engine->name, engine->program.text, engine->arguments,
                                 engine->options};
    uint64_t identity = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        identity = random_from_pair(identity, str_hash(str_view(parts[i]))).state;
    }
    return identity;
}

// An analysis keeps its table while the user looks at something else, but a game gets it back.
static void release_memory(Analysis *analysis) {
    Services *services = analysis->services;
    if (analysis->lines.holds_memory && services->stage.destination == DESTINATION_PLAY &&
        stage_tab(&services->stage) == TAB_MOVES) {
        analysis->lines.holds_memory = false;
        search_queue_dismiss_own(services->searches);
        search_queue_dismiss_guest(services->searches);
    }
}

void lines_follow_board(Analysis *analysis) {
    Services *services = analysis->services;
    Lines *lines = &analysis->lines;
    if (!lines_are_on_show(analysis)) {
        lines->best.count = 0;
        release_memory(analysis);
        return;
    }
    const uint64_t engine = engine_identity(&services->settings);
    const uint64_t limits =
        random_from_pair((uint64_t)lines_wanted(services), (uint64_t)depth_wanted(services)).state;
    const uint64_t subject = analysis->spot + engine + limits;
    if (subject != lines->subject) {
        const Board board = stage_board(&services->stage);
        Snapshot snapshot;
        game_snapshot(board.game, board.node, &snapshot);
        lines->subject = subject;
        lines->key = known_lines_key(&snapshot, engine);
        lines->open = -1;
        analysis->advice.lines = (AiReport){0};
    }
    lines->best = known_lines_recall(&lines->known, lines->key, lines_wanted(services));
}

static uint64_t subject(const void *context) {
    const Analysis *analysis = context;
    const Board board = stage_board(&analysis->services->stage);
    if (analysis->advice.lines.is_final || !lines_are_on_show(analysis)) {
        return 0;
    }
    const BestLines *best = &analysis->lines.best;
    const int count =
        int_min(movegen_count(board_position(&board)), lines_wanted(analysis->services));
    const bool is_done =
        count == 0 || (are_above_explorer(analysis->services) && best->count >= count &&
                       best->depths[count - 1] >= EXPLORER_DEPTH);
    return is_done ? 0 : analysis->lines.subject;
}

static const EngineSpec *next_request(void *context, AiRequest *out) {
    Analysis *analysis = context;
    const Services *services = analysis->services;
    const Resources resources = resources_for_analysis(services);
    const EngineSpec *guest = analysis_engine(&services->settings);
    *out = request_for_board(services);
    out->limits.lines = lines_wanted(services);
    out->limits.depth = depth_wanted(services);
    out->threads = resources.threads;
    out->hash_mib = resources.hash_mib;
    out->wants_progress = true;
    analysis->lines.holds_memory = true;
    if (guest == NULL) {
        return NULL;
    }
    analysis->lines.guest = engine_fitted_to_machine(services, guest);
    return &analysis->lines.guest;
}

static void take_report(void *context, const AiReport *report) {
    Analysis *analysis = context;
    analysis->advice.lines = *report;
    known_lines_add(&analysis->lines.known, analysis->lines.key, report);
}

void lines_join_queue(Analysis *analysis) {
    search_queue_add(
        analysis->services->searches,
        (SearchCustomer){PRIORITY_ON_SHOW, subject, next_request, take_report, analysis});
}

bool take_to_free_board(Analysis *analysis, Action action) {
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
    const Services *services = ((const Analysis *)context)->services;
    return activity_board(stage_front(&services->stage)).kind != ACTIVITY_GUESS &&
           !exercise_race_is_in_view(services);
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

static void open_line(void *context, Action action) {
    Lines *lines = &((Analysis *)context)->lines;
    lines->open = lines->open == action.argument.index ? -1 : action.argument.index;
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
    {COMMAND_OPEN_LINE, open_line, .label = N_("Whole line"), .help = N_("Show the whole line"),
     .flags = IS_A_GLANCE | NEEDS_BOARD, .takes = TAKES_INDEX},
    {COMMAND_INSIDE_TOGGLE, toggle_inside, .label = N_("Show"), .help = N_("Turn this on or off"),
     .flags = IS_A_GLANCE | SHOWS_BOARD, .takes = TAKES_INDEX},
    {0}};
