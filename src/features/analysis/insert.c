// Putting the engine's lines into the game.
#include "state.h"

// A note reads "+0.35/24 Luft": White's score, the depth and the engine. A newer one from the same
// engine takes its place.
static StrView without_note(StrView prose, const char *engine) {
    const Phrase ending = phrase(" %s", engine);
    if (!str_ends_with_nocase(prose, ending.text)) {
        return prose;
    }
    const size_t end = prose.length - strlen(ending.text);
    size_t start = end;
    while (start > 0 && !char_is_space(prose.data[start - 1])) {
        start--;
    }
    StrView depth = {prose.data + start, end - start};
    const StrView score = str_next_field(&depth, '/');
    const bool is_note = score.length > 0 && strchr("+-#01", score.data[0]) != NULL &&
                         str_to_int(depth, 0, INT16_MAX, &(int){0});
    return is_note ? (StrView){prose.data, start} : prose;
}

static void write_note(MoveKeeper *keeper, Score white_score, int depth, const char *engine) {
    Text old = {0};
    Text prose = {0};
    comment_prose(&keeper_shown_node(keeper)->comment, &old);
    const StrView kept = without_note(text_view(&old), engine);
    const bool needs_space = kept.length > 0 && !char_is_space(kept.data[kept.length - 1]);
    text_printf(&prose, "%.*s%s%s/%d %s", STR_ARG(kept), needs_space ? " " : "",
                score_format(white_score).text, depth, engine);
    keeper_set_comment(keeper, keeper_shown(keeper), SLOT_COMMENT, text_view(&prose));
    text_free(&old);
    text_free(&prose);
}

static bool ends_in_an_exchange(Position position, const Line *line, int plies) {
    for (int ply = 0; ply < plies - 1; ply++) {
        position = position_after(&position, line->moves[ply]);
    }
    const Move last = line->moves[plies - 1];
    return plies < line->length && position_captured(&position, last) != TYPE_NONE &&
           move_to(line->moves[plies]) == move_to(last);
}

// The far end of a line is little more than a guess, and a long variation would start folded.
static int plies_worth_inserting(const Position *position, const Line *line) {
    enum { MOST_PLIES = 10, FEWEST_PLIES = 6 };
    int plies = int_min(line->length, MOST_PLIES);
    while (plies > FEWEST_PLIES && ends_in_an_exchange(*position, line, plies)) {
        plies--;
    }
    return plies;
}

// The moves are one step of undo. The note goes after the last, unless they only follow what the
// game has.
static void add_line(Services *services, const BestLines *best, int index, int plies,
                     bool always_notes) {
    MoveKeeper *keeper = stage_front_document(&services->stage)->keeper;
    const Line *line = &best->lines[index].line;
    const int known_nodes = game_node_count(keeper_game(keeper));
    const int sign = keeper_position(keeper)->side == WHITE ? 1 : -1;
    const EngineSpec *guest = analysis_engine(&services->settings);
    keeper_begin_step(keeper);
    command_call(services, action_move(COMMAND_MOVE, line_first(line)));
    for (int ply = 1; ply < plies; ply++) {
        keeper_try_move(keeper, line->moves[ply]);
    }
    if (always_notes || keeper_shown(keeper) >= known_nodes) {
        write_note(keeper, sign * best->lines[index].score, best->depths[index],
                   guest != NULL ? guest->name : OWN_ENGINE_NAME);
    }
    keeper_end_step(keeper);
}

// In a game being played, only a line's first move is the player's.
static void play_line(void *context, Action action) {
    Analysis *analysis = context;
    Services *services = analysis->services;
    Stage *stage = &services->stage;
    const bool inserts = action.id == COMMAND_INSERT_LINE;
    const int index = inserts ? action.argument.index : action.argument.line.index;
    const BestLines best = analysis->lines.best;
    const Tab tab = stage_tab(stage);
    if (index < 0 || index >= best.count ||
        (stage_front_document(stage) == NULL && !take_to_free_board(analysis, action))) {
        return;
    }
    const Line *line = &best.lines[index].line;
    const Board board = stage_board(stage);
    if (board.is_live || action.id == COMMAND_PLAY_BEST) {
        command_call(services, action_move(COMMAND_MOVE, line_first(line)));
    } else if (inserts) {
        add_line(services, &best, index, plies_worth_inserting(board_position(&board), line), true);
        keeper_show(stage_front_document(stage)->keeper, board.node);
    } else {
        add_line(services, &best, index, int_min(action.argument.line.last_ply + 1, line->length),
                 false);
    }
    if (stage_tab(stage) != tab) {
        stage_show_tab(stage, tab);
    }
}

static bool has_lines(const void *context) {
    const Analysis *analysis = context;
    return stage_board(&analysis->services->stage).may_move && lines_are_on_show(analysis) &&
           analysis->lines.best.count > 0;
}

static bool can_insert(const void *context) {
    return has_lines(context) &&
           !stage_board(&((const Analysis *)context)->services->stage).is_live;
}

const Command INSERTING_COMMANDS[] = {
    {COMMAND_PLAY_BEST, play_line, has_lines, .label = N_("Play best move"),
     .help = N_("Play the engine's best move"), .group = GROUP_COACH, .key = ' '},
    {COMMAND_PLAY_LINE, play_line, has_lines, .label = N_("Play line"),
     .help = N_("Play the line up to this move"), .takes = TAKES_LINE},
    {COMMAND_INSERT_LINE, play_line, can_insert, .label = N_("Insert best line"),
     .help = N_("Add the line to the game, with its score and depth"), .group = GROUP_COACH,
     .key = 'v', .takes = TAKES_INDEX},
    {0}};
