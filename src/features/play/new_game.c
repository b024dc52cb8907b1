// The ways to a game: from the form, a position, a rematch, or one that was left unfinished.
#include "state.h"

#include "computer.h"
#include "platform/system.h"
#include "rules/movegen.h"

static Position with_odds(const Position *start, Odds odds, Color giver) {
    static const int FILES[] = {[ODDS_KNIGHT] = 1, [ODDS_ROOK] = 0, [ODDS_QUEEN] = 3};
    Position position = *start;
    if (odds != ODDS_NONE) {
        Setup setup = setup_from_position(start);
        setup.board[square_at(FILES[odds], giver == WHITE ? 0 : 7)] = PIECE_NONE;
        position_from_setup(&setup, &position, NULL);
    }
    return position;
}

// Odds are given only from the usual start.
bool play_offers_odds(const Play *play) {
    return play->start.key == position_start().key && !play->start.chess960 &&
           play->lead_in == NULL;
}

static Odds chosen_odds(const Play *play) {
    return play_offers_odds(play) ? (Odds)play->services->settings.values[SETTING_ODDS] : ODDS_NONE;
}

static void replace_game(Play *play, const Position *start) {
    play_leave_game(play);
    document_replace(&play->document, game_create(start));
}

// The board shows the side and the odds that the form has.
void play_follow_form(Play *play) {
    const int side = play->services->settings.values[SETTING_SIDE];
    const Position start =
        with_odds(&play->start, side != SIDE_RANDOM ? chosen_odds(play) : ODDS_NONE,
                  side == SIDE_BLACK ? WHITE : BLACK);
    if (start.key != keeper_position(play->document.keeper)->key) {
        document_replace(&play->document, game_create(&start));
    }
    if (side != play->side_shown) {
        play->activity.bottom = side == SIDE_BLACK ? BLACK : WHITE;
        play->side_shown = side;
    }
}

void play_look_for_games(Play *play) {
    play->can_resume = archive_has_unfinished(&play->document.archive);
    if (!file_info(play->left.copy.text).exists) {
        play->left.copy = (Path){""};
    }
}

void play_show_form(Play *play, const Position *start) {
    Stage *stage = &play->services->stage;
    const bool was_choosing = play->phase == PLAY_CHOOSING;
    const Ending ending = play->phase == PLAY_GAME ? play->live.ending : ENDING_NONE;
    play_leave_game(play);
    if (!was_choosing) {
        play->left = document_bookmark(&play->document);
        play->left_view = (LeftView){ending, game_result(document_game(&play->document)),
                                     play->rating_change, play->activity.bottom};
    }
    if (!was_choosing || stage->last_board != DESTINATION_PLAY) {
        play->came_from = stage->last_board;
    }
    play_restore_choices(play);
    play->start = *start;
    game_destroy(play->lead_in);
    play->lead_in = NULL;
    replace_game(play, &play->start);
    play->phase = PLAY_CHOOSING;
    play->side_shown = -1;
    play_follow_form(play);
    play_look_for_games(play);
    stage_go_to_owner(stage, DESTINATION_PLAY, TAB_MOVES);
}

// Takes over `game`, which has only the moves to start from.
static void start_after(Play *play, Game *game, const GamePlan *plan) {
    Services *services = play->services;
    Stage *stage = &services->stage;
    game_set_lead_in(game, game_node_count(game) - 1);
    play_leave_game(play);
    document_replace(&play->document, game);
    if (stage->in_view != &play->activity || stage_tab(stage) != TAB_INSIDE) {
        stage_go_to_owner(stage, DESTINATION_PLAY, TAB_MOVES);
    }
    play->left_was_helped = false;
    play_prepare_game(play);
    game_set_tag(game, "Event", "Casual game");
    game_set_tag(game, "Site", "Luft");
    game_set_tag(game, "Date", system_local_time(services_wall_seconds(services), "%Y.%m.%d").text);
    plan_write_odds(plan, game);
    live_begin(&play->live, plan);
    play->phase = PLAY_GAME;
    play_position_changed(play);
    play->activity.bottom = side_at_bottom(game, &services->settings);
}

static void start_game(Play *play, Position start, const GamePlan *plan) {
    start = with_odds(&start, plan->odds, plan->odds_giver);
    start_after(play, game_create(&start), plan);
}

static void start_from_form(Play *play, const GamePlan *plan) {
    if (play->lead_in != NULL) {
        start_after(play, game_clone(play->lead_in), plan);
    } else {
        start_game(play, play->start, plan);
    }
    play_restore_choices(play);
}

static Seat seat_for_engine(const Settings *settings, const char *name) {
    Seat seat = {.kind = settings_engine(settings, name) != NULL ? SEAT_ENGINE : SEAT_LUFT,
                 .level = LEVEL_FULL};
    str_copy(seat.engine, sizeof seat.engine, str_view(name));
    return seat;
}

static bool has_chosen_engine(const Settings *settings) {
    return settings_engine(settings, settings->texts[TEXT_OPPONENT_ENGINE].text) != NULL;
}

static GamePlan plan_from_form(const Play *play, Color mine) {
    const Settings *settings = &play->services->settings;
    const int opponent = settings->values[SETTING_OPPONENT];
    const char *stand_in = settings->texts[TEXT_STAND_IN].text;
    const Color other = color_other(mine);
    GamePlan plan = {
        .clock = settings_clock(settings), .odds = chosen_odds(play), .odds_giver = other};
    if (opponent == OPPONENT_ENGINE && has_chosen_engine(settings)) {
        plan.seats[other] = seat_for_engine(settings, settings->texts[TEXT_OPPONENT_ENGINE].text);
        if (stand_in[0] != '\0') {
            plan.seats[mine] = seat_for_engine(settings, stand_in);
        }
    } else if (opponent != OPPONENT_FRIEND) {
        plan.seats[other] =
            (Seat){.kind = SEAT_LUFT,
                   .personality = (Personality)settings->values[SETTING_PERSONALITY],
                   .level = play_next_level(play)};
    }
    return plan;
}

static Color chosen_side(Play *play) {
    const int side = play->services->settings.values[SETTING_SIDE];
    if (side == SIDE_RANDOM) {
        return (Color)random_below(&play->services->random, 2);
    }
    return side == SIDE_WHITE ? WHITE : BLACK;
}

// Whoever moves a piece beside the form plays that colour.
void play_start_by_moving(Play *play) {
    const Color mover = position_side(&play->start);
    const Color bottom = play->activity.bottom;
    const bool is_friendly = play->services->settings.values[SETTING_OPPONENT] == OPPONENT_FRIEND;
    GamePlan plan = plan_from_form(play, is_friendly ? chosen_side(play) : mover);
    plan.seats[mover] = (Seat){.kind = SEAT_HUMAN};
    start_from_form(play, &plan);
    play->activity.bottom = bottom;
}

void play_launch(void *context, const Position *start, const GamePlan *plan) {
    play_show_form(context, start);
    if (plan != NULL) {
        start_game(context, *start, plan);
    }
}

// A game from "My games" goes on being played if it was unfinished.
static void open_request(Play *play, const OpenRequest *request) {
    play_leave_game(play);
    stage_go_to_owner(&play->services->stage, DESTINATION_PLAY, TAB_MOVES);
    document_open(&play->document, request);
    play_prepare_game(play);
    if (play->document.archive.file.text[0] != '\0' && live_restore(&play->live)) {
        play->phase = PLAY_GAME;
        if (play->left_was_helped && keeper_position(play->live.keeper)->key == play->left_key) {
            game_mark_assisted(play->live.game);
        }
        play->left_was_helped = false;
        play_position_changed(play);
    }
    play->activity.bottom = side_at_bottom(request->game, &play->services->settings);
}

static void open_in_play(void *context, Action action) {
    open_request(context, action.argument.game);
}

bool play_resume(void *context) {
    Play *play = context;
    Archive *archive = &play->document.archive;
    Game *game = archive_resume(archive, &play->services->narrator.warning);
    if (game != NULL) {
        open_request(play, &(OpenRequest){.game = game, .from.copy = archive->file});
    }
    return game != NULL;
}

static bool is_choosing(const void *context) {
    const Play *play = context;
    return play->phase == PLAY_CHOOSING && play->services->stage.in_view == &play->activity;
}

static bool has_left_a_game(const Play *play) {
    return play->left.copy.text[0] != '\0' || play->left.source.text[0] != '\0';
}

static bool can_leave_form(const void *context) {
    const Play *play = context;
    return is_choosing(play) && (has_left_a_game(play) || play->came_from != DESTINATION_PLAY);
}

// For the game that was left, once it is open again.
static void restore_view(Play *play) {
    const LeftView *view = &play->left_view;
    const NodeId shown = keeper_shown(play->document.keeper);
    play->activity.bottom = view->bottom;
    if (view->ending != ENDING_NONE &&
        live_restore_ended(&play->live, view->ending, view->result)) {
        play->phase = PLAY_GAME;
        play->rating_change = view->rating_change;
        keeper_show(play->document.keeper, shown);
    }
}

bool play_leave_form(Play *play) {
    if (!can_leave_form(play)) {
        return false;
    }
    Services *services = play->services;
    const Destination came_from = play->came_from;
    play->came_from = DESTINATION_PLAY;
    play_restore_choices(play);
    const Destination holder = stage_find_copy(&services->stage, play->left.copy.text);
    if (holder != DESTINATION_COUNT) {
        play->left = (Bookmark){0};
        stage_go(&services->stage, holder);
        return true;
    }
    if (has_left_a_game(play)) {
        Error error;
        const OpenRequest request = request_for_bookmark(services, &play->left, &error);
        play->left = (Bookmark){0};
        if (request.game == NULL) {
            notify_problem(services, say("That game could not be read again: {cause}",
                                         part_error("cause", &error)));
            return true;
        }
        if (open_game_at(services, DESTINATION_PLAY, request, action_of(COMMAND_LEAVE_FORM))) {
            restore_view(play);
        }
    }
    stage_go(&services->stage, came_from);
    return true;
}

static void leave_form(void *context, Action action) {
    (void)action;
    play_leave_form(context);
}

static void go_to_play(void *context, Action action) {
    (void)action;
    stage_go(&((Play *)context)->services->stage, DESTINATION_PLAY);
}

static void offer_form(Play *play, Position start, Action action) {
    if (rescue_allows(play->services, &play->document, action)) {
        play_show_form(play, &start);
    }
}

static void new_game(void *context, Action action) {
    offer_form(context, position_start(), action);
}

// Whoever calls it has asked about the old game, with an action that can be run again.
static void set_up_game(void *context, Action action) {
    play_show_form(context, action.argument.position);
}

// The same, at the cursor of a game whose moves up to there are to open the new one.
static void set_up_line(void *context, Action action) {
    Play *play = context;
    const Game *line = action.argument.game->game;
    play_show_form(play, game_position(line, game_cursor(line)));
    if (game_cursor(line) != NODE_ROOT) {
        play->lead_in = game_line_to(line, game_cursor(line));
    }
    play_choose_for_a_line(play, action.argument.game->side);
    play_follow_form(play);
}

static bool can_play_from_here(const void *context) {
    const Board board = stage_board(&((const Play *)context)->services->stage);
    return board.setup == NULL && board.kind != ACTIVITY_NEW_GAME &&
           movegen_count(board_position(&board)) > 0;
}

static void play_from_here(void *context, Action action) {
    const Board board = stage_board(&((Play *)context)->services->stage);
    offer_form(context, *board_position(&board), action);
}

static void chess960(void *context, Action action) {
    Play *play = context;
    const StrView text = str_trim(str_view(action.text));
    int number = random_below(&play->services->random, CHESS960_COUNT);
    const bool is_bad = text.length > 0 && !str_to_int(text, 0, CHESS960_COUNT - 1, &number);
    if (action.text == NULL || is_bad) {
        prompt_for_text(play->services,
                        is_bad ? tr("That is not one of the 960 positions") : tr("Chess960"),
                        tr("The pieces behind the pawns are shuffled. Give a number from 0 to 959, "
                           "or leave it empty for a random one."),
                        "", action);
    } else if (rescue_allows(play->services, &play->document, action)) {
        const Position start = position_start_960(number);
        play_show_form(play, &start);
        notify(play->services, say("Chess960 position {number}. To castle, move the king onto the "
                                   "rook.",
                                   part_number("number", number)));
    }
}

static void start(void *context, Action action) {
    (void)action;
    Play *play = context;
    const Settings *settings = &play->services->settings;
    if (settings->values[SETTING_OPPONENT] == OPPONENT_ENGINE && !has_chosen_engine(settings)) {
        notify_problem(play->services, say("Add an engine first, or choose another opponent."));
        return;
    }
    const GamePlan plan = plan_from_form(play, chosen_side(play));
    start_from_form(play, &plan);
}

static bool can_resume(const void *context) {
    return is_choosing(context) && ((const Play *)context)->can_resume;
}

static void resume(void *context, Action action) {
    (void)action;
    Play *play = context;
    if (!play_resume(play)) {
        play->can_resume = false;
        notify_problem(play->services, say("That game is open in another window."));
    }
}

static bool can_rematch(const void *context) {
    const Document *document = stage_front_document(&((const Play *)context)->services->stage);
    return document != NULL && plan_from_tags(document_game(document), &(GamePlan){0});
}

// Each player keeps their time and their odds.
static void rematch(void *context, Action action) {
    Play *play = context;
    Services *services = play->services;
    if (!rescue_allows(services, &play->document, action)) {
        return;
    }
    const Game *game = document_game(stage_front_document(&services->stage));
    GamePlan old;
    plan_from_tags(game, &old);
    GamePlan plan = {{old.seats[BLACK], old.seats[WHITE]},
                     {{old.clock.sides[BLACK], old.clock.sides[WHITE]}},
                     old.odds,
                     color_other(old.odds_giver)};
    if (services->settings.values[SETTING_MATCH_LEVEL]) {
        plan.seats[WHITE].level = plan.seats[BLACK].level = play_next_level(play);
    }
    if (plan.odds != ODDS_NONE) {
        start_game(play, position_start(), &plan);
    } else {
        start_after(play, game_line_to(game, game_main_line_at(game, game_lead_in(game))), &plan);
    }
}

const Command NEW_GAME_COMMANDS[] = {
    {COMMAND_GO_PLAY, go_to_play, .label = N_("Play"), .help = N_("Play a game"), .group = GROUP_GO,
     .key = CTRL('1')},
    {COMMAND_NEW, new_game, .label = N_("New game"),
     .help = N_("Start another game; this one is kept"), .group = GROUP_GAME, .key = CTRL('n'),
     .name = "new"},
    {COMMAND_START, start, is_choosing, .label = N_("Play"), .help = N_("Start the game")},
    {COMMAND_RESUME, resume, can_resume, .label = N_("Continue your game"),
     .help = N_("Go back to the unfinished game")},
    {COMMAND_LEAVE_FORM, leave_form, can_leave_form, .label = N_("Back"),
     .help = N_("Go back to the game that was on the board; Esc does too")},
    {COMMAND_REMATCH, rematch, can_rematch, .label = N_("Rematch"),
     .help = N_("Play again with the other colour"), .group = GROUP_GAME, .name = "rematch"},
    {COMMAND_PLAY_FROM_HERE, play_from_here, can_play_from_here, .label = N_("Play from here"),
     .help = N_("Start a game from the position on the board"), .group = GROUP_GAME,
     .flags = KEEPS_LINE},
    {COMMAND_CHESS960, chess960, .label = N_("Chess960"),
     .help = N_("Shuffle the pieces, at random or by number"), .group = GROUP_GAME},
    {COMMAND_SET_UP_GAME, set_up_game, .takes = TAKES_POSITION},
    {COMMAND_SET_UP_LINE, set_up_line, .takes = TAKES_GAME},
    {COMMAND_OPEN_IN_PLAY, open_in_play, .takes = TAKES_GAME},
    {0}};
