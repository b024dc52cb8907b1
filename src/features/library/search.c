// From the words, the filters and the order to the rows. A database is asked for all three. PGN's
// words are matched by its list, which knows its bad games and chapters too, and only the rest
// needs its index.
#include "state.h"

#include "services/preferences.h"

// A larger file is made searchable only when it is searched, and not for the preview's sake.
enum { MOST_GAMES_INDEXED_UNASKED = 20000 };

static bool needs_finder(const Library *library) {
    const Search *search = &library->search;
    return library->source == SOURCE_DATABASE ||
           (library->source != SOURCE_NONE &&
            (filter_has_parts(&search->filter) || search->order.column != SORT_NUMBER));
}

static bool awaits_finder(const Library *library) {
    const Search *search = &library->search;
    const Finder *finder = &search->finder;
    return search->is_wanted || (errand_is_running(&finder->errand) && finder->task == FIND_GAMES &&
                                 !atomic_load(&finder->is_superseded));
}

static bool is_matching(const Library *library) {
    return library_list(library) != NULL && list_state(library_list(library)).is_matching;
}

bool search_is_pending(const Library *library) {
    return awaits_finder(library) || is_matching(library);
}

// What cannot be read has no place in an order, so it comes last; and it passes no filter.
static FoundGames rows_of_list(const Library *library) {
    const Search *search = &library->search;
    const GameList *list = library_list(library);
    const ListState state = list_state(list);
    bool *is_left = memory_zeroed((size_t)state.games + 1, sizeof *is_left);
    for (int i = 0; i < state.matches; i++) {
        is_left[list_match(list, i)] = true;
    }
    FoundGames rows = {0};
    for (int i = 0; i < search->found.count; i++) {
        const FoundGame game = search->found.items[i];
        if (is_left[game.number - 1]) {
            is_left[game.number - 1] = false;
            ARRAY_PUSH(rows, game);
        }
    }
    const int others = filter_has_parts(&search->filter) ? 0 : state.games;
    for (int index = 0; index < others; index++) {
        if (is_left[index]) {
            ARRAY_PUSH(rows, (FoundGame){.number = index + 1});
        }
    }
    free(is_left);
    return rows;
}

// The finder's answer is narrowed only once the words have been matched.
static void show_list_rows(Library *library, bool keeps_place) {
    Search *search = &library->search;
    search->keeps_place = keeps_place;
    search->awaits_words = needs_finder(library) && is_matching(library);
    if (!search->awaits_words) {
        listing_set_rows(&library->listing, rows_of_list(library), keeps_place);
    }
}

void search_again(Library *library, bool keeps_place) {
    Search *search = &library->search;
    search->keeps_place = keeps_place && (search->keeps_place || !awaits_finder(library));
    search->awaits_words = false;
    search->is_wanted = needs_finder(library);
    search->problem = (Error){0};
    search->opens_first = false;
    ARRAY_FREE(search->found);
    preview_choose_again(library);
    if (errand_is_running(&search->finder.errand)) {
        atomic_store(&search->finder.is_superseded, true);
    }
    if (!search->is_wanted && library_list(library) != NULL) {
        show_list_rows(library, keeps_place);
    }
}

void search_restart(Library *library) {
    Search *search = &library->search;
    GameList *list = library_list(library);
    GameFile source = {0};
    if (list != NULL) {
        source = user_file(library->services, list_state(list).path);
        list_set_filter(list, search->filter.words);
    } else if (library->source == SOURCE_DATABASE) {
        source.path = library->database;
    }
    finder_reset(&search->finder, &source, library->source == SOURCE_DATABASE);
    listing_clear(&library->listing);
    library->listing.list = list;
    search->games = 0;
    search->is_left_over = true;
    search->revision = library->services->databases.revision;
    preview_forget(library);
    search_again(library, false);
}

void search_reveal(Library *library, GameNumber number) {
    library->listing.wanted_key = (uint64_t)number;
    library->search.must_reveal = library_is_in_view(library);
}

void search_clear(Library *library) {
    library->search.filter = (GameFilter){0};
    library->search.order = (GameOrder){0};
}

static void show_database_rows(Library *library) {
    Search *search = &library->search;
    Services *services = library->services;
    const char *path = library->database.text;
    const bool is_first = library->listing.database == NULL;
    listing_set_database(&library->listing, collection_open(path, COLLECTION_MUST_BE_FREE, NULL));
    listing_set_rows(&library->listing, search->finder.found, search->keeps_place);
    search->finder.found = (FoundGames){0};
    search->games = search->finder.games;
    if (search->must_reveal && library->listing.wanted_key != 0) {
        search->filter = (GameFilter){0};
        search_again(library, false);
    }
    search->must_reveal = false;
    if (is_first && !database_is_in_folder(services, path)) {
        recent_files_add(services, path);
        search->revision = services->databases.revision;
    }
}

static void take_games(Library *library) {
    Search *search = &library->search;
    if (!search->finder.has_answer) {
        search->problem = search->finder.error;
        listing_set_rows(&library->listing, (FoundGames){0}, false);
        announce(library->services, search->problem.message, true);
    } else if (library->source == SOURCE_DATABASE) {
        show_database_rows(library);
    } else {
        search->found = finder_take_listed(&search->finder, library_list(library));
        show_list_rows(library, search->keeps_place);
    }
}

void search_update(Library *library) {
    Search *search = &library->search;
    Finder *finder = &search->finder;
    if (library_list(library) != NULL && !needs_finder(library)) {
        listing_follow_list(&library->listing);
    } else if (search->awaits_words) {
        show_list_rows(library, search->keeps_place);
    }
    if (errand_collect(&finder->errand) && !atomic_load(&finder->is_superseded)) {
        if (finder->task == FIND_GAMES) {
            take_games(library);
        } else {
            preview_answer(library, &finder->habits);
        }
    }
    if (library->listing.problem.message[0] != '\0') {
        search->problem = library->listing.problem;
        listing_clear(&library->listing);
    }
    if (search->opens_first && !search_is_pending(library)) {
        search->opens_first = false;
        if (library_shows_rows(library)) {
            command_call(library->services, action_of(COMMAND_OPEN_ENTRY));
        }
    }
}

static bool can_ask(const Library *library) {
    const GameList *list = library_list(library);
    if (list != NULL) {
        return !list_state(list).is_loading;
    }
    return !writer_is_busy(library) && !library_is_importing(library, library->database.text);
}

static bool asks_about(const Finder *finder, const PlayerHabits *player) {
    return player != NULL && strcmp(finder->filter.player, player->name) == 0 &&
           (finder->filter.side == AS_WHITE) == (player->color == WHITE);
}

void search_settle(Library *library) {
    Search *search = &library->search;
    Finder *finder = &search->finder;
    const Services *services = library->services;
    if (library->source == SOURCE_DATABASE && search->revision != services->databases.revision) {
        search->revision = services->databases.revision;
        preview_forget(library);
        search_again(library, true);
    }
    const PlayerHabits *player = preview_question(library);
    const GameList *list = library_list(library);
    if (errand_is_running(&finder->errand)) {
        if (finder->task == FIND_HABITS && !asks_about(finder, player)) {
            atomic_store(&finder->is_superseded, true);
        }
    } else if (search->is_wanted && can_ask(library)) {
        GameFilter filter = search->filter;
        if (list != NULL) {
            filter.words[0] = '\0';
        }
        search->is_wanted = false;
        finder_find_games(finder, &filter, search->order, services->host.waker);
    } else if (player != NULL && can_ask(library) &&
               (list == NULL || finder->index.collection != NULL ||
                list_state(list).games <= MOST_GAMES_INDEXED_UNASKED)) {
        const GameFilter limits = filter_limits(&search->filter);
        finder_find_habits(finder, player, &limits, services->host.waker);
    }
}

static void set_words(Library *library, const char *words) {
    GameFilter *filter = &library->search.filter;
    str_copy(filter->words, sizeof filter->words, str_view(words));
    if (library_list(library) != NULL) {
        list_set_filter(library_list(library), filter->words);
    }
}

static void search_words(void *context, Action action) {
    Library *library = context;
    set_words(library, action.text);
    library->search.is_left_over = false;
    library->listing.wanted_key = 0;
    preview_choose_again(library);
    if (library_list(library) == NULL) {
        search_again(library, false);
    } else if (!awaits_finder(library)) {
        library->search.opens_first = false;
        show_list_rows(library, false);
    }
}

static void ask_for_filter(Library *library, FilterKind kind, const char *typed,
                           const char *problem) {
    static const char *const HINTS[FILTER_KINDS] = {
        [FILTER_PLAYER] = N_("Any part of a name. In quotation marks it must be the whole name."),
        [FILTER_RATING] = N_("Such as 1500-1800, 2000+ or -1200, for the player or for both."),
        [FILTER_DATE] = N_("Such as 2024, 1851-1938, 2025.03- or 2025.03.14, with the year first."),
        [FILTER_POSITION] = N_("Paste a position as FEN."),
        [FILTER_OPENING] = N_("Any part of its name, or its code."),
        [FILTER_EVENT] = N_("Any part of its name."),
        [FILTER_MATERIAL] = N_("Such as KRP v KR. Either side may have either half.")};
    if (HINTS[kind] != NULL) {
        prompt_for_text(library->services, filter_name(kind),
                        message_join(phrase("%s", problem), phrase("%s", tr(HINTS[kind]))).text,
                        typed, action_at(COMMAND_SET_FILTER, (int)kind));
    }
}

// A colour is some player's: the one who is being searched for, or else one to be asked for.
static void find_player_for_colour(Library *library) {
    GameFilter *filter = &library->search.filter;
    if (str_trim(str_view(filter->words)).length > 0) {
        filter_set(filter, FILTER_PLAYER, filter->words, NULL);
        set_words(library, "");
    } else {
        ask_for_filter(library, FILTER_PLAYER,
                       library->services->settings.texts[TEXT_PLAYER_NAME].text, "");
    }
}

static void set_filter(void *context, Action action) {
    Library *library = context;
    GameFilter *filter = &library->search.filter;
    const FilterKind kind = (FilterKind)action.argument.index;
    Error error;
    if (action.text == NULL) {
        ask_for_filter(library, kind, filter_text(filter, kind).text, "");
    } else if (filter_set(filter, kind, action.text, &error)) {
        library->search.is_left_over = false;
        if (kind == FILTER_COLOUR && filter->side != AS_EITHER && filter->player[0] == '\0') {
            find_player_for_colour(library);
        }
        search_again(library, false);
    } else {
        ask_for_filter(library, kind, action.text, error.message);
    }
}

// Without a kind of filter it clears all, and the words.
static void clear_filter(void *context, Action action) {
    Library *library = context;
    if (action.kind == TAKES_INDEX) {
        filter_set(&library->search.filter, (FilterKind)action.argument.index, "", NULL);
    } else {
        library->search.filter = (GameFilter){0};
        set_words(library, "");
    }
    search_again(library, false);
}

static bool is_narrowed(const void *context) {
    const GameFilter *filter = &((const Library *)context)->search.filter;
    return library_is_in_view(context) && (filter->words[0] != '\0' || filter_has_parts(filter));
}

static void find_position(void *context, Action action) {
    (void)action;
    Library *library = context;
    const Board board = stage_board(&library->services->stage);
    library->search.filter =
        (GameFilter){.has_position = true, .position = *board_position(&board)};
    set_words(library, "");
    search_again(library, false);
    command_call(library->services, action_of(COMMAND_GO_LIBRARY));
    library->pane = PANE_GAMES;
    library->search.is_left_over = false;
}

// A column is sorted one way, then the other, and then no longer.
static void sort(void *context, Action action) {
    Library *library = context;
    GameOrder *order = &library->search.order;
    const SortColumn column = (SortColumn)action.argument.index;
    const bool starts_high = column == SORT_DATE || column == SORT_RATING ||
                             column == SORT_WHITE_RATING || column == SORT_BLACK_RATING;
    if (order->column != column) {
        *order = (GameOrder){.column = column, .is_descending = starts_high};
    } else if (order->is_descending == starts_high && column != SORT_NUMBER) {
        order->is_descending = !starts_high;
    } else {
        *order = (GameOrder){0};
    }
    search_again(library, false);
}

const Command SEARCH_COMMANDS[] = {
    {COMMAND_FILTER, search_words, library_has_source, .label = N_("Filter"),
     .help = N_("Type a name, an event or an opening")},
    {COMMAND_SET_FILTER, set_filter, library_has_source, .label = N_("Filter"),
     .help = N_("List only some of the games"), .takes = TAKES_INDEX},
    {COMMAND_CLEAR_FILTER, clear_filter, is_narrowed, .label = N_("Clear the search"),
     .help = N_("List every game again"), .group = GROUP_FILES, .takes = TAKES_INDEX},
    {COMMAND_FIND_POSITION, find_position, .label = N_("Find this position"),
     .help = N_("List the games in the Library that reach it"), .group = GROUP_FILES,
     .key = CTRL('f'), .flags = NEEDS_BOARD | KEEPS_LINE},
    {COMMAND_SORT, sort, library_has_source, .label = N_("Sort"), .help = N_("Sort by this column"),
     .takes = TAKES_INDEX},
    {0}};
