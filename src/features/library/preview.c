// The game under the cursor, and how one of its players begins. The game is read on a thread, as in
// a packed file that means unpacking all that comes before it.
#include "state.h"

#include "base/unicode.h"
#include "collection/opening_at.h"
#include "game/labels.h"
#include "rules/fen.h"
#include "services/preferences.h"

// While the errand runs, these belong to its thread.
typedef struct {
    GameFile file;
    bool is_database;
    PgnPlace place;
    Game *game;
} Reading;

struct Previewer {
    Preview preview;
    FoundGame shown; // Its number is 0 for none.
    bool is_stale;   // Its game has yet to be read.
    bool is_diagram;
    Game *game;
    NodeId node;
    bool has_stepped;
    bool knows_habits;
    uint64_t limits; // The hash of the filters that it was found under.
    Errand errand;
    Reading reading;
};

Previewer *previewer_create(void) {
    return memory_zeroed(1, sizeof(Previewer));
}

void previewer_destroy(Previewer *previewer) {
    errand_stop(&previewer->errand);
    game_destroy(previewer->reading.game);
    game_destroy(previewer->game);
    free(previewer);
}

void preview_choose_again(Library *library) {
    library->previewer->shown = (FoundGame){0};
}

void preview_forget(Library *library) {
    Previewer *previewer = library->previewer;
    if (previewer->reading.is_database) {
        errand_stop(&previewer->errand);
    }
    preview_choose_again(library);
    previewer->knows_habits = false;
}

const Preview *preview_of(const Library *library) {
    return &library->previewer->preview;
}

bool preview_is_busy(const Library *library) {
    return errand_is_running(&library->previewer->errand);
}

static void read_game(void *context) {
    Reading *reading = context;
    if (reading->is_database) {
        Collection *database =
            collection_open(reading->file.path.text, COLLECTION_MUST_BE_FREE, NULL);
        reading->game =
            database != NULL ? collection_read(database, reading->place.number, NULL) : NULL;
        collection_close(database);
    } else {
        reading->game = game_file_read(&reading->file, &reading->place, true, NULL);
    }
}

static void show_node(Previewer *previewer, NodeId node) {
    const GameNode *shown = game_node(previewer->game, node);
    previewer->node = node;
    previewer->preview.setup = setup_from_position(&shown->position);
    previewer->preview.last_move = shown->move != MOVE_NULL ? shown->move : MOVE_NONE;
    if (previewer->is_diagram) {
        fen_parse_setup(str_view(game_tag(previewer->game, "FEN")), false,
                        &previewer->preview.setup, NULL);
    }
}

// Where the filter's position or material is first met, and otherwise the end.
void preview_update(Library *library) {
    Previewer *previewer = library->previewer;
    if (!errand_collect(&previewer->errand) || previewer->is_stale ||
        previewer->shown.number == 0) {
        return;
    }
    const GameFilter *filter = &library->search.filter;
    game_destroy(previewer->game);
    previewer->game = previewer->reading.game;
    previewer->reading.game = NULL;
    previewer->preview.has_board = previewer->game != NULL;
    previewer->preview.has_moves = previewer->game != NULL && game_node_count(previewer->game) > 1;
    if (previewer->game != NULL) {
        const bool is_found = filter->has_position || filter->has_material;
        show_node(previewer, game_main_line_at(previewer->game,
                                               is_found ? previewer->shown.ply : GAME_MAX_MOVES));
    }
}

static bool names_user(const Library *library, StrView name) {
    const char *user = library->services->settings.texts[TEXT_PLAYER_NAME].text;
    return utf8_names_match(name, str_view(user)) ||
           (library->source == SOURCE_MY_GAMES && str_equals(name, tr("You")));
}

// In a game between friends the tags hold the colours, which name nobody.
static void choose_player(Library *library, StrView name, Color color) {
    Previewer *previewer = library->previewer;
    PlayerHabits *player = &previewer->preview.player;
    if (str_equals(name, color_name(WHITE)) || str_equals(name, color_name(BLACK)) ||
        str_equals(name, color_label(WHITE)) || str_equals(name, color_label(BLACK))) {
        name = str_view("");
    }
    if (!str_equals(name, player->name) || color != player->color) {
        *player = (PlayerHabits){.color = color, .is_user = names_user(library, name)};
        str_copy(player->name, sizeof player->name, name);
        previewer->knows_habits = false;
    }
}

static int words_in_name(const char *words, StrView name) {
    Text folded_words = {0};
    Text folded_name = {0};
    utf8_append_folded(&folded_words, str_view(words));
    utf8_append_folded(&folded_name, name);
    append_other_spellings(&folded_name, name);
    int count = 0;
    StrView rest = text_view(&folded_words);
    for (StrView word = str_next_word(&rest); word.length > 0; word = str_next_word(&rest)) {
        count += str_contains_nocase(text_view(&folded_name), word);
    }
    text_free(&folded_words);
    text_free(&folded_name);
    return count;
}

// The player who is being searched for; or else the user's opponent; or else White.
static Color side_of_interest(const Library *library, const ListEntry *entry) {
    const GameFilter *filter = &library->search.filter;
    if (filter->player[0] != '\0' && filter->side != AS_EITHER) {
        return filter->side == AS_WHITE ? WHITE : BLACK;
    }
    const char *words = filter->player[0] != '\0' ? filter->player : filter->words;
    const StrView white = list_field(entry, FIELD_WHITE);
    const int lead =
        words_in_name(words, white) - words_in_name(words, list_field(entry, FIELD_BLACK));
    if (lead != 0) {
        return lead > 0 ? WHITE : BLACK;
    }
    return white.length == 0 || names_user(library, white) ? BLACK : WHITE;
}

static void start_reading(Library *library, const ListEntry *entry, int index) {
    Previewer *previewer = library->previewer;
    const GameList *list = library_list(library);
    game_destroy(previewer->reading.game);
    previewer->reading =
        (Reading){.file = user_file(library->services, list != NULL ? list_path_of(list, index).text
                                                                    : library->database.text),
                  .is_database = list == NULL,
                  .place = entry->place};
    previewer->is_stale = false;
    previewer->is_diagram = entry->is_diagram;
    errand_start(&previewer->errand, read_game, &previewer->reading, library->services->host.waker);
}

void preview_settle(Library *library) {
    Previewer *previewer = library->previewer;
    Listing *listing = &library->listing;
    const int row = listing_cursor(listing);
    const uint64_t limits = str_hash(str_view(filter_limits_label(&library->search.filter).text));
    if (limits != previewer->limits) {
        previewer->limits = limits;
        previewer->knows_habits = false;
    }
    if (row < 0) {
        previewer->shown = (FoundGame){0};
        previewer->preview = (Preview){0};
    }
    const ListEntry *entry = library_shows_rows(library) ? listing_entry(listing, row) : NULL;
    if (entry == NULL) {
        return;
    }
    const FoundGame game = listing->rows.items[row];
    if (game.number != previewer->shown.number || game.ply != previewer->shown.ply) {
        const Color side = side_of_interest(library, entry);
        choose_player(library, list_field(entry, side == WHITE ? FIELD_WHITE : FIELD_BLACK), side);
        previewer->shown = game;
        previewer->is_stale = true;
        previewer->has_stepped = false;
    }
    if (previewer->is_stale && !preview_is_busy(library) && !writer_is_busy(library)) {
        start_reading(library, entry, game.number - 1);
    }
}

const Opening *preview_opening(const Library *library) {
    const Game *game = library->previewer->game;
    return library->previewer->preview.has_board
               ? opening_at(library->services->openings, game, game_line_end(game, NODE_ROOT))
               : NULL;
}

int preview_ply(const Library *library) {
    const Previewer *previewer = library->previewer;
    const Listing *listing = &library->listing;
    const FoundGame game = listing->rows.items[listing_cursor(listing)];
    return previewer->has_stepped && previewer->shown.number == game.number
               ? game_node(previewer->game, previewer->node)->ply
               : game.ply;
}

const PlayerHabits *preview_question(const Library *library) {
    const Previewer *previewer = library->previewer;
    const PlayerHabits *player = &previewer->preview.player;
    const bool is_open = !previewer->knows_habits && player->name[0] != '\0';
    return is_open && library_shows_rows(library) ? player : NULL;
}

void preview_answer(Library *library, const PlayerHabits *habits) {
    Previewer *previewer = library->previewer;
    PlayerHabits *player = &previewer->preview.player;
    if (strcmp(player->name, habits->name) == 0 && player->color == habits->color) {
        *player = *habits;
        previewer->knows_habits = true;
    }
}

static bool has_game(const void *context) {
    const Previewer *previewer = ((const Library *)context)->previewer;
    return library_shows_rows(context) && previewer->preview.has_board && !previewer->is_stale &&
           !preview_is_busy(context);
}

// It takes the number of plies, which is negative for going back.
static void step(void *context, Action action) {
    Previewer *previewer = ((Library *)context)->previewer;
    const int ply = game_node(previewer->game, previewer->node)->ply + action.argument.index;
    show_node(previewer, game_main_line_at(previewer->game, ply > 0 ? ply : 0));
    previewer->has_stepped = true;
}

// It takes a colour, and has the name as its text.
static void show_player(void *context, Action action) {
    choose_player(context, str_view(action.text), action.argument.index == BLACK ? BLACK : WHITE);
}

// The explorer knows only databases and My games.
static bool can_prepare(const void *context) {
    const Library *library = context;
    return library_shows_rows(library) && library->source != SOURCE_FILE &&
           preview_of(library)->player.name[0] != '\0' && !preview_of(library)->player.is_user;
}

// It takes the player's colour; without one, that which is on show.
static void prepare(void *context, Action action) {
    Library *library = context;
    const PlayerHabits player = preview_of(library)->player;
    const GameFilter limits = filter_limits(&library->search.filter);
    const Phrase label = filter_limits_label(&limits);
    const PlayerChoice choice = {
        library->source == SOURCE_DATABASE ? library->database.text : "", player.name,
        action.kind == TAKES_INDEX ? (Color)action.argument.index : player.color, &limits,
        label.text};
    command_call(library->services, action_explore_player(&choice));
}

const Command PREVIEW_COMMANDS[] = {
    {COMMAND_STEP_PREVIEW, step, has_game, .label = N_("Step"),
     .help = N_("Step through this game"), .flags = IS_A_GLANCE, .takes = TAKES_INDEX},
    {COMMAND_PREVIEW_PLAYER, show_player, library_shows_rows, .label = N_("First moves"),
     .help = N_("Show how this player begins"), .takes = TAKES_INDEX},
    {COMMAND_PREPARE, prepare, can_prepare, .label = N_("Prepare against this player"),
     .help = N_("Explore what this player plays with that colour"), .group = GROUP_COACH,
     .takes = TAKES_INDEX},
    {0}};
