// Opening the Explorer tab, choosing its source, and acting on what it shows.
#include "state.h"

#include "services/open_game.h"
#include "services/preferences.h"

static Stage *stage_of(const void *context) {
    return &((const Explorer *)context)->services->stage;
}

// A board that holds no game, such as an exercise's, gives way to Analyse's, unless that is
// covered.
static bool has_a_board(const void *context) {
    const Stage *stage = stage_of(context);
    return stage_front_document(stage) != NULL || stage->rooms[DESTINATION_ANALYSE].cover == NULL;
}

// Its key hides it again; the tab asks to stay.
static void toggle_tab(void *context, Action action) {
    Stage *stage = stage_of(context);
    if (stage_front_document(stage) == NULL) {
        stage_go_to_owner(stage, DESTINATION_ANALYSE, TAB_EXPLORER);
        return;
    }
    const bool hides = explorer_is_on_show(context) && !action.argument.stays;
    stage_show_tab(stage, hides ? TAB_MOVES : TAB_EXPLORER);
}

static void open_menu(void *context, Action action) {
    Explorer *explorer = context;
    explorer->menu =
        action.argument.index == EXPLORER_DATABASES ? EXPLORER_DATABASES : EXPLORER_BANDS;
    databases_refresh(explorer->services);
    stage_show_sheet(stage_of(context), SHEET_MENU);
}

static void drop_limits(ExplorerSource *source) {
    source->limits = (GameFilter){0};
    source->limits_label = (Phrase){0};
}

static void choose_kind(ExplorerSource *source, ExplorerKind kind) {
    source->kind = kind;
    source->player[0] = '\0';
    source->is_whole_name = false;
    source->color = EITHER_COLOR;
    drop_limits(source);
}

// As the settings have it. A player is chosen for one occasion, and left out.
static Phrase stored_form(const ExplorerSource *source) {
    if (source->kind != FROM_COUNTS) {
        return phrase("%s", source->kind == FROM_DATABASE ? source->database.text : "my games");
    }
    return source->band == BAND_ALL ? phrase("all ratings")
                                    : phrase("ratings from %d", band_floor(source->band));
}

static void remember_source(const Explorer *explorer) {
    settings_change_text(explorer->services, TEXT_EXPLORER_SOURCE,
                         stored_form(&explorer->source).text);
}

static void take_if_remembered(Explorer *explorer, ExplorerSource source) {
    const Path *stored = &explorer->services->settings.texts[TEXT_EXPLORER_SOURCE];
    if (strcmp(stored_form(&source).text, stored->text) == 0) {
        choose_kind(&source, source.kind);
        explorer->source = source;
        explorer->has_chosen_band = source.kind == FROM_COUNTS;
    }
}

void explorer_recall_source(Explorer *explorer) {
    const Databases *databases = &explorer->services->databases;
    take_if_remembered(explorer, (ExplorerSource){.kind = FROM_MY_GAMES});
    for (RatingBand band = 0; band < BAND_COUNT; band++) {
        take_if_remembered(explorer, (ExplorerSource){.kind = FROM_COUNTS, .band = band});
    }
    for (int i = 0; i < databases->files.count; i++) {
        take_if_remembered(explorer, (ExplorerSource){.kind = FROM_DATABASE,
                                                      .database = databases->files.items[i].path});
    }
}

void explorer_follow_moved_database(Explorer *explorer) {
    Services *services = explorer->services;
    const Path *from = &services->databases.last_move.from;
    const Path *to = &services->databases.last_move.to;
    ExplorerSource *source = &explorer->source;
    if (explorer->move_serial == services->databases.last_move.serial) {
        return;
    }
    explorer->move_serial = services->databases.last_move.serial;
    if (strcmp(services->settings.texts[TEXT_EXPLORER_SOURCE].text, from->text) == 0) {
        settings_change_text(services, TEXT_EXPLORER_SOURCE, to->text);
    }
    if (strcmp(source->database.text, from->text) == 0) {
        source->database = *to;
    }
    if (strcmp(explorer->opened.database.text, from->text) == 0 && to->text[0] != '\0') {
        explorer->opened.database = *to;
    }
    if (source->kind == FROM_DATABASE && source->database.text[0] == '\0') {
        choose_kind(source, FROM_COUNTS);
    }
}

static void choose_band(void *context, Action action) {
    Explorer *explorer = context;
    choose_kind(&explorer->source, FROM_COUNTS);
    explorer->source.band = (RatingBand)int_clamp(action.argument.index, 0, BAND_ALL);
    explorer->has_chosen_band = true;
    remember_source(explorer);
}

static void choose_my_games(void *context, Action action) {
    (void)action;
    choose_kind(&((Explorer *)context)->source, FROM_MY_GAMES);
    remember_source(context);
}

// A player who has been named is looked for in it too.
static void choose_database(void *context, Action action) {
    Explorer *explorer = context;
    const Databases *databases = &explorer->services->databases;
    if (action.argument.index < 0 || action.argument.index >= databases->files.count) {
        return;
    }
    if (explorer->source.player[0] == '\0') {
        choose_kind(&explorer->source, FROM_DATABASE);
    }
    explorer->source.kind = FROM_DATABASE;
    explorer->source.database = databases->files.items[action.argument.index].path;
    remember_source(explorer);
}

static bool has_players(const void *context) {
    return explorer_is_on_show(context) && ((const Explorer *)context)->source.kind != FROM_COUNTS;
}

// A new name is taken for an opponent's, who has the far side of the board.
static void choose_name(void *context, Action action) {
    ExplorerSource *source = &((Explorer *)context)->source;
    const StrView name = str_trim(str_view(action.text));
    if (name.length == 0) {
        choose_kind(source, source->kind);
    } else if (!str_equals(name, source->player)) {
        if (source->player[0] == '\0') {
            source->color = (int)color_other(stage_front(stage_of(context))->bottom);
        }
        str_copy(source->player, sizeof source->player, name);
        source->is_whole_name = false;
    }
}

static void choose_match(void *context, Action action) {
    Explorer *explorer = context;
    const PlayerRecord *record = &explorer->answer->player;
    const int index = action.argument.index;
    if (explorer_is_current(explorer) && index >= 0 && index < record->match_count) {
        str_copy(explorer->source.player, FILTER_TEXT_SIZE, str_view(record->matches[index]));
        explorer->source.is_whole_name = true;
    }
}

static bool has_a_player(const void *context) {
    const ExplorerSource *source = &((const Explorer *)context)->source;
    return has_players(context) && (source->kind == FROM_MY_GAMES || source->player[0] != '\0');
}

// The free board turns to the user's side. Choosing the user's own colour again takes in both.
static void choose_color(void *context, Action action) {
    ExplorerSource *source = &((Explorer *)context)->source;
    const Color color = action.argument.index == BLACK ? BLACK : WHITE;
    const bool is_user = source->player[0] == '\0';
    if (is_user && source->color == (int)color) {
        source->color = EITHER_COLOR;
        return;
    }
    source->color = (int)color;
    if (stage_of(context)->destination == DESTINATION_ANALYSE) {
        stage_front(stage_of(context))->bottom = is_user ? color : color_other(color);
    }
}

static bool has_limits(const void *context) {
    return explorer_is_on_show(context) &&
           ((const Explorer *)context)->source.limits_label.text[0] != '\0';
}

static void clear_limits(void *context, Action action) {
    (void)action;
    drop_limits(&((Explorer *)context)->source);
}

static void unfold_moves(void *context, Action action) {
    (void)action;
    ((Explorer *)context)->shows_all_moves = true;
}

// In a game being played, only a line's first move is the player's.
static void play_moves(Explorer *explorer, const Move *moves, int count) {
    Stage *stage = stage_of(explorer);
    if (!stage_board(stage).may_move) {
        notify_problem(explorer->services, say("It is not your move."));
        return;
    }
    const int plies = stage_board(stage).is_live ? 1 : count;
    for (int ply = 0; ply < plies; ply++) {
        command_call(explorer->services, action_move(COMMAND_MOVE, moves[ply]));
    }
    if (stage->destination == DESTINATION_ANALYSE) {
        document_overlook_change(stage_document(stage));
    }
}

static void play_move(void *context, Action action) {
    if (explorer_is_current(context)) {
        play_moves(context, &action.argument.move, 1);
    }
}

static void play_expected(void *context, Action action) {
    Explorer *explorer = context;
    const Estimate *estimate = &explorer->answer->estimate;
    const int index = action.argument.index;
    if (explorer_is_current(explorer) && index >= 0 && index < estimate->count) {
        play_moves(explorer, &estimate->moves[index], 1);
    }
}

static void play_weak_line(void *context, Action action) {
    Explorer *explorer = context;
    const PlayerRecord *record = &explorer->answer->player;
    const int index = action.argument.index;
    if (explorer_is_current(explorer) && index >= 0 && index < record->weak_count) {
        const Line *line = &record->weak_lines[index].line;
        play_moves(explorer, line->moves, line->length);
    }
}

// Its argument is only borrowed. So if the user is first asked about the game on the free board,
// the answer runs it again without one, for the player who has by then been chosen.
static void explore_player(void *context, Action action) {
    Explorer *explorer = context;
    ExplorerSource *source = &explorer->source;
    const PlayerChoice *player = action.argument.player;
    if (action.kind == TAKES_PLAYER && player->name[0] != '\0') {
        const bool is_in_my_games = str_view(player->database).length == 0;
        choose_kind(source, is_in_my_games ? FROM_MY_GAMES : FROM_DATABASE);
        if (!is_in_my_games) {
            source->database = path_resolve(player->database);
        }
        str_copy(source->player, sizeof source->player, str_view(player->name));
        source->is_whole_name = true;
        source->color = (int)player->color;
        if (player->limits != NULL) {
            source->limits = *player->limits;
            source->limits_label = phrase("%s", player->limits_label);
        }
    }
    const Position start = position_start();
    if (open_game_at(explorer->services, DESTINATION_ANALYSE, request_for_game(game_create(&start)),
                     action_of(action.id))) {
        stage_show_tab(stage_of(context), TAB_EXPLORER);
        stage_front(stage_of(context))->bottom = source->color == WHITE ? BLACK : WHITE;
    }
}

const Command EXPLORER_COMMANDS[] = {
    {COMMAND_EXPLORER, toggle_tab, has_a_board, .label = N_("Explorer"),
     .help = N_("Show or hide what people play in this position"), .group = GROUP_COACH, .key = 'w',
     .flags = SHOWS_BOARD, .takes = TAKES_STAY},
    {COMMAND_EXPLORER_MENU, open_menu, explorer_is_on_show, .label = N_("Source"),
     .help = N_("Choose whose games to explore"), .takes = TAKES_INDEX},
    {COMMAND_EXPLORE_BAND, choose_band, explorer_is_on_show, .label = N_("Rating"),
     .help = N_("Explore the games of players with these ratings"), .takes = TAKES_INDEX},
    {COMMAND_EXPLORE_MY_GAMES, choose_my_games, explorer_is_on_show, .label = N_("My games"),
     .help = N_("Explore your own games")},
    {COMMAND_EXPLORE_DATABASE, choose_database, explorer_is_on_show, .label = N_("Database"),
     .help = N_("Explore the games of this database"), .takes = TAKES_INDEX},
    {COMMAND_EXPLORE_NAME, choose_name, has_players, .label = N_("Player"),
     .help = N_("Explore the games of one player")},
    {COMMAND_EXPLORE_MATCH, choose_match, has_players, .label = N_("Player"),
     .help = N_("Explore only this player's games"), .takes = TAKES_INDEX},
    {COMMAND_EXPLORE_COLOR, choose_color, has_a_player, .label = N_("Colour"),
     .help = N_("Explore only the games with this colour"), .takes = TAKES_INDEX},
    {COMMAND_EXPLORE_UNFILTERED, clear_limits, has_limits, .label = N_("Clear the filters"),
     .help = N_("Explore all of this player's games")},
    {COMMAND_UNFOLD_EXPLORED, unfold_moves, explorer_is_on_show, .label = N_("More moves"),
     .help = N_("Show the rarer moves too"), .flags = IS_A_GLANCE},
    {COMMAND_PLAY_EXPLORED, play_move, explorer_is_on_show, .label = N_("Move"),
     .help = N_("Play this move"), .takes = TAKES_MOVE},
    {COMMAND_PLAY_EXPECTED, play_expected, explorer_is_on_show, .label = N_("Move"),
     .help = N_("Play this move"), .takes = TAKES_INDEX},
    {COMMAND_PLAY_WEAK_LINE, play_weak_line, explorer_is_on_show, .label = N_("Play line"),
     .help = N_("Play this line"), .takes = TAKES_INDEX},

    {COMMAND_EXPLORE_PLAYER, explore_player, .takes = TAKES_PLAYER},
    {0}};
