// The Analyse destination as a feature, and as the owner of its free board.
#include "state.h"

#include "services/free_board.h"
#include "services/open_game.h"
#include "services/seats.h"

static MoveKeeper *keeper_of(const void *context) {
    return ((const Analysis *)context)->document.keeper;
}

static void describe(const void *context, Board *board) {
    free_board_describe(keeper_of(context), board);
}

static Narration status(const void *context) {
    return free_board_status(keeper_of(context));
}

static void on_move(void *context, Move move) {
    free_board_move(((Analysis *)context)->services, keeper_of(context), move);
}

static void undo(void *context) {
    free_board_undo(((Analysis *)context)->services, keeper_of(context));
}

static void redo(void *context) {
    free_board_redo(((Analysis *)context)->services, keeper_of(context));
}

static const ActivityMethods METHODS = {
    .board = describe, .status = status, .on_move = on_move, .undo = undo, .redo = redo};

static void *create(Services *services) {
    Analysis *analysis = memory_zeroed(1, sizeof *analysis);
    analysis->services = services;
    analysis->activity =
        (Activity){.methods = &METHODS, .context = analysis, .document = &analysis->document};
    document_init(&analysis->document, services);
    stage_set_owner(&services->stage, DESTINATION_ANALYSE, &analysis->activity);
    advice_join_queue(analysis);
    lines_join_queue(analysis);
    return analysis;
}

static void destroy(void *context) {
    document_release(&((Analysis *)context)->document);
    known_lines_free(&((Analysis *)context)->lines.known);
    free(context);
}

static bool shows_advice(const Analysis *analysis) {
    const Stage *stage = &analysis->services->stage;
    const bool is_asked = analysis->advice.hint_step > 0 || analysis->advice.wants_threat;
    const bool shows_evaluation =
        stage_shows_tab(stage, TAB_LINES) || stage_shows_tab(stage, TAB_INSIDE);
    // The bitboards alone give nothing away, unless they lie on a board that is not being played.
    const bool is_bitboards_only = stage_shows_tab(stage, TAB_INSIDE) &&
                                   !stage_shows_inside(stage) && stage_board(stage).is_live;
    return is_asked || lines_are_on_show(analysis) || (shows_evaluation && !is_bitboards_only);
}

static void follow_board(void *context) {
    Analysis *analysis = context;
    Stage *stage = &analysis->services->stage;
    const Board board = stage_board(stage);
    autoplay_follow_board(analysis);
    advice_follow_board(analysis);
    lines_follow_board(analysis);
    stage->advised_key =
        board.setup == NULL && shows_advice(analysis) ? board_position(&board)->key : 0;
}

static void go_to_analyse(void *context, Action action) {
    (void)action;
    stage_go(&((Analysis *)context)->services->stage, DESTINATION_ANALYSE);
}

static void open_in_analysis(void *context, Action action) {
    Analysis *analysis = context;
    document_open(&analysis->document, action.argument.game);
    analysis->activity.bottom =
        side_at_bottom(document_game(&analysis->document), &analysis->services->settings);
}

static void new_analysis(void *context, Action action) {
    const Position start = position_start();
    open_game(((Analysis *)context)->services, request_for_game(game_create(&start)), action);
}

static const Command COMMANDS[] = {
    {COMMAND_GO_ANALYSE, go_to_analyse, .label = N_("Analyse"),
     .help = N_("Try out moves for both sides, with the engine's help"), .group = GROUP_GO,
     .key = CTRL('4')},
    {COMMAND_NEW_ANALYSIS, new_analysis, .label = N_("New analysis"),
     .help = N_("Analyse from the start; what is on that board is kept"), .group = GROUP_GAME},
    {COMMAND_OPEN_IN_ANALYSIS, open_in_analysis, .takes = TAKES_GAME},
    {0}};

const Feature ANALYSIS_FEATURE = {
    .create = create,
    .destroy = destroy,
    .commands = {COMMANDS, ADVICE_COMMANDS, LINES_COMMANDS, INSERTING_COMMANDS, AUTOPLAY_COMMANDS},
    .update = autoplay_update,
    .settle = follow_board,
    .deadline = autoplay_deadline,
};

AnalysisView analysis_view(const void *context) {
    const Analysis *analysis = context;
    return (AnalysisView){.advice = &analysis->advice,
                          .lines = &analysis->lines.best,
                          .lines_wanted = lines_wanted(analysis->services),
                          .open_line = analysis->lines.open,
                          .shows_worth = analysis->shows_worth,
                          .searches_inside = analysis->searches_inside};
}
