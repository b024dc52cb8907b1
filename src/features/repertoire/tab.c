// Finding one's way through the Openings tab, and from there to a board.
#include "state.h"

#include "rules/movegen.h"
#include "rules/notation.h"
#include "rules/setup.h"
#include "services/find_game.h"
#include "services/open_game.h"
#include "services/preferences.h"
#include "services/seats.h"

bool openings_tab_shows(const void *context) {
    const Stage *stage = &((const Repertoires *)context)->services->stage;
    return stage->destination == DESTINATION_TRAIN && !stage_shows_board(stage) &&
           stage->train_tab == TRAIN_OPENINGS;
}

void openings_tab_set_line(Repertoires *all, Game *line) {
    game_destroy(all->view.line);
    all->view.line = line;
    all->view.selected = SQUARE_NONE;
}

static void play_on_tab(Repertoires *all, Move move) {
    game_play(all->view.line, move);
    all->view.selected = SQUARE_NONE;
}

static void go_to_usual_start(Repertoires *all) {
    const Position start = position_start();
    openings_tab_set_line(all, game_create(&start));
}

void openings_tab_open(Repertoires *all, Color side) {
    if (side != all->view.side) {
        all->view.side = side;
        go_to_usual_start(all);
    }
    command_call(all->services, action_at(COMMAND_TRAIN_TAB, TRAIN_OPENINGS));
}

Color repertoire_side_of_board(const Repertoires *all) {
    const Board board = stage_board(&all->services->stage);
    return board.serial == all->board_serial ? all->board_side : board.bottom;
}

static void show_repertoire(void *context, Action action) {
    Repertoires *all = context;
    const Color chosen = action.argument.index == BLACK ? BLACK : WHITE;
    openings_tab_open(all, action.kind == TAKES_INDEX ? chosen : all->view.side);
}

static void show_list(void *context, Action action) {
    ((Repertoires *)context)->view.list =
        (OpeningList)int_clamp(action.argument.index, 0, OPENING_LIST_COUNT - 1);
}

Game *line_of_opening(const Opening *opening) {
    const Position start = position_start();
    Game *line = game_create(&start);
    Spelling spelling = {ENGLISH_LETTERS, false};
    StrView rest = opening->moves;
    for (Move move; move_parse(game_position(line, game_cursor(line)), str_next_word(&rest),
                               &spelling, &move, NULL);) {
        game_play(line, move);
    }
    return line;
}

// Shows the move on the board, whose game is then known to be about that side.
static void show_departure(Repertoires *all, Color side) {
    Services *services = all->services;
    const Document *document = stage_front_document(&services->stage);
    kept_refresh(&all->kept);
    const Departure departure =
        repertoire_departure(all->kept.sides[side], document_game(document));
    all->board_serial = document_serial(document);
    all->board_side = side;
    keeper_show(document->keeper, departure.node);
    notify(services, departure_words(document_game(document), departure));
}

static void open_own_game(Repertoires *all, uint64_t id, Action action) {
    const OpenRequest request = request_for_reviewed_game(all->services, id);
    if (request.game == NULL) {
        notify_problem(all->services, say("This game is no longer in My games."));
    } else if (open_game(all->services, request, action)) {
        stage_front(&all->services->stage)->bottom = all->view.side;
        show_departure(all, all->view.side);
    }
}

static void choose_row(void *context, Action action) {
    Repertoires *all = context;
    RepertoireView *view = &all->view;
    if (action.argument.index < 0 || action.argument.index >= view->rows.count) {
        return;
    }
    const OpeningRow *row = &view->rows.items[action.argument.index];
    if (row->game_id != 0) {
        open_own_game(all, row->game_id, action);
    } else if (row->opening != NULL) {
        openings_tab_set_line(all, line_of_opening(row->opening));
    } else {
        if (row->place != PLACE_NONE) {
            openings_tab_set_line(all, repertoire_line_to(repertoire_on_show(all), row->place));
        }
        if (row->move != MOVE_NONE) {
            play_on_tab(all, row->move);
        }
        view->list = LIST_OF_MOVES;
    }
}

// A piece, and then its square. For another promotion than a queen there is the board in Analyse.
static void press_square(void *context, Action action) {
    Repertoires *all = context;
    RepertoireView *view = &all->view;
    const Position *position = line_position(all);
    if (action.argument.index < 0 || action.argument.index >= 64) {
        return;
    }
    const Square square = action.argument.index;
    const Move move = view->selected != SQUARE_NONE
                          ? move_between(position, view->selected, square, QUEEN)
                          : MOVE_NONE;
    if (move != MOVE_NONE) {
        play_on_tab(all, move);
        view->list = LIST_OF_MOVES;
    } else {
        view->selected =
            bitboard_has(position->colors[position->side], square) ? square : SQUARE_NONE;
    }
}

static bool can_go_back(const void *context) {
    const Repertoires *all = context;
    return openings_tab_shows(all) && (game_cursor(all->view.line) != NODE_ROOT ||
                                       line_position(all)->key != position_start().key);
}

static void go_back(void *context, Action action) {
    Repertoires *all = context;
    all->view.selected = SQUARE_NONE;
    if (action.id == COMMAND_REPERTOIRE_START || !game_undo(all->view.line)) {
        go_to_usual_start(all);
    }
}

// The move that was stepped back over, or else the repertoire's first; MOVE_NONE without either.
static Move next_move(const Repertoires *all) {
    const Repertoire *repertoire = repertoire_on_show(all);
    const NodeId undone = game_node(all->view.line, game_cursor(all->view.line))->first_child;
    if (undone != NODE_NONE) {
        return game_node(all->view.line, undone)->move;
    }
    const PlaceId place = repertoire_find(repertoire, line_position(all));
    return repertoire_goes_on(repertoire, place)
               ? repertoire_step(repertoire, repertoire_place(repertoire, place)->first_step)->move
               : MOVE_NONE;
}

static bool can_go_forward(const void *context) {
    return openings_tab_shows(context) && repertoire_on_show(context) != NULL &&
           next_move(context) != MOVE_NONE;
}

static void go_forward(void *context, Action action) {
    (void)action;
    Repertoires *all = context;
    play_on_tab(all, next_move(all));
}

static void find_opening(void *context, Action action) {
    Repertoires *all = context;
    if (action.text == NULL) {
        prompt_for_text(all->services, tr("Find an opening"),
                        tr("Type part of its name, or its code. Leave it empty to see them all."),
                        all->view.search.text, action);
        return;
    }
    all->view.search = phrase("%.*s", STR_ARG(str_trim(str_view(action.text))));
    all->view.list = LIST_OF_NAMES;
    openings_tab_open(all, all->view.side);
}

static bool has_line_in_view(const void *context) {
    return openings_tab_shows(context) ||
           rehearsal_is_in_view(((const Repertoires *)context)->services);
}

// The tab's line, or the one being rehearsed. The caller owns it.
static Game *line_in_view(const Repertoires *all, Color *side) {
    const Board board = stage_board(&all->services->stage);
    const bool is_tab = openings_tab_shows(all);
    *side = is_tab ? all->view.side : rehearsal_side(all->services);
    return is_tab ? game_line_to(all->view.line, game_cursor(all->view.line))
                  : game_line_to(board.game, board.node);
}

// The repertoire from the line's start, with the line in it. Its cursor is at the line's end.
static Game *game_around(const Repertoire *repertoire, const Game *line) {
    const Position *start = game_position(line, NODE_ROOT);
    const PlaceId place = repertoire_find(repertoire, start);
    Game *game = place != PLACE_NONE ? repertoire_game_from(repertoire, place) : game_create(start);
    NodeId node = NODE_ROOT;
    for (NodeId id = NODE_ROOT + 1; id < game_node_count(line); id++) {
        const Move move = game_node(line, id)->move;
        node = game_find(game, node, move) != NODE_NONE ? game_find(game, node, move)
                                                        : game_add(game, node, move);
    }
    game_set_cursor(game, node);
    return game;
}

static void open_on_board(void *context, Action action) {
    Repertoires *all = context;
    Services *services = all->services;
    Color side = WHITE;
    Game *line = line_in_view(all, &side);
    if (!openings_tab_shows(all)) {
        stage_note_help(&services->stage);
    }
    kept_refresh(&all->kept);
    Game *game = game_around(all->kept.sides[side], line);
    const NodeId node = game_cursor(game);
    game_destroy(line);
    if (open_game_at(services, DESTINATION_ANALYSE, request_for_game(game), action)) {
        const Document *document = stage_front_document(&services->stage);
        all->board_serial = document_serial(document);
        all->board_side = side;
        keeper_show(document->keeper, node);
        command_call(services, action_staying(COMMAND_EXPLORER));
    }
}

static bool can_play_line(const void *context) {
    const Repertoires *all = context;
    if (openings_tab_shows(all)) {
        return movegen_count(line_position(all)) > 0;
    }
    const Board board = stage_board(&all->services->stage);
    return rehearsal_is_in_view(all->services) &&
           exercise_state_is_over(exercise_state(exercise_run_in_view(all->services))) &&
           movegen_count(board_position(&board)) > 0;
}

static void play_line(void *context, Action action) {
    Services *services = ((Repertoires *)context)->services;
    if (!rescue_allows(services, stage_document_at(&services->stage, DESTINATION_PLAY), action)) {
        return;
    }
    Color side = WHITE;
    Game *line = line_in_view(context, &side);
    command_call(services, (Action){.id = COMMAND_SET_UP_LINE,
                                    .kind = TAKES_GAME,
                                    .argument.game = &(OpenRequest){.game = line, .side = side}});
    game_destroy(line);
}

// In a game that is being played it would be help.
static bool shows_a_played_game(const void *context) {
    const Stage *stage = &((const Repertoires *)context)->services->stage;
    return stage_front_document(stage) != NULL && !stage_board(stage).is_live &&
           game_node_count(document_game(stage_front_document(stage))) > 1;
}

static void find_departure(void *context, Action action) {
    (void)action;
    Repertoires *all = context;
    const Services *services = all->services;
    const unsigned sides = sides_of_user(document_game(stage_front_document(&services->stage)),
                                         &services->settings, false);
    const Color own = sides == 1U << WHITE ? WHITE : BLACK;
    show_departure(all,
                   sides != 0 && sides != BOTH_SIDES ? own : stage_board(&services->stage).bottom);
}

const Command REPERTOIRE_TAB_COMMANDS[] = {
    {COMMAND_REPERTOIRE, show_repertoire, .label = N_("Your repertoire"),
     .help = N_("The openings that you play with each colour"), .group = GROUP_COACH,
     .takes = TAKES_INDEX},
    {COMMAND_REPERTOIRE_LIST, show_list, openings_tab_shows, .label = N_("List"),
     .help = N_("Show this list"), .takes = TAKES_INDEX},
    {COMMAND_REPERTOIRE_ROW, choose_row, openings_tab_shows, .label = N_("Go there"),
     .help = N_("Show this position"), .takes = TAKES_INDEX},
    {COMMAND_REPERTOIRE_SQUARE, press_square, openings_tab_shows, .takes = TAKES_INDEX},
    {COMMAND_REPERTOIRE_BACK, go_back, can_go_back, .label = N_("A move back"),
     .help = N_("Go one move back in your repertoire"), .group = GROUP_COACH, .key = KEY_LEFT},
    {COMMAND_REPERTOIRE_FORWARD, go_forward, can_go_forward, .label = N_("A move on"),
     .help = N_("Go one move on in your repertoire"), .group = GROUP_COACH, .key = KEY_RIGHT},
    {COMMAND_REPERTOIRE_START, go_back, can_go_back, .label = N_("To the start"),
     .help = N_("Go back to the start of your repertoire"), .group = GROUP_COACH, .key = KEY_HOME},
    {COMMAND_FIND_OPENING, find_opening, .label = N_("Find an opening"),
     .help = N_("Look for an opening by its name, to play it or add it to your repertoire"),
     .group = GROUP_COACH},
    {COMMAND_OPEN_REPERTOIRE, open_on_board, has_line_in_view,
     .label = N_("See it in your repertoire"),
     .help = N_("See all your lines in Analyse, with the explorer, and try other moves")},
    {COMMAND_PLAY_OPENING, play_line, can_play_line, .label = N_("Play from here"),
     .help = N_("Start a game against Luft from this position")},
    {COMMAND_FIND_DEPARTURE, find_departure, shows_a_played_game, .label = N_("Check the opening"),
     .help = N_("Go to the move with which this game left your repertoire"), .group = GROUP_COACH,
     .flags = NEEDS_BOARD},
    {0}};
