// What the Library's menus offer. The window only draws the choices.
#include "state.h"

#include "game/labels.h"
#include "platform/system.h"
#include "rules/describe.h"
#include "rules/fen.h"

static MenuChoice *add(Library *library, const char *label, Action action) {
    LibraryMenu *menu = &library->menu;
    ARRAY_PUSH(menu->choices, (MenuChoice){.label = phrase("%s", label),
                                           .action = with_text(action, NULL),
                                           .text = phrase("%s", str_view(action.text).data),
                                           .has_text = action.text != NULL});
    return &menu->choices.items[menu->choices.count - 1];
}

static void add_command(Library *library, CommandId id) {
    const Command *command = library->services->commands.rows[id];
    add(library, tr(command->label), action_of(id))->shows_key = true;
}

// Without a label it reads as its chip would. Choosing what is set already takes that away.
static void add_value(Library *library, FilterKind kind, const char *label, const char *text) {
    const GameFilter *now = &library->search.filter;
    GameFilter then = *now;
    filter_set(&then, kind, text, NULL);
    const bool is_set = strcmp(filter_text(&then, kind).text, filter_text(now, kind).text) == 0;
    if (text[0] != '\0') {
        add(library, label != NULL ? label : filter_label(&then, kind).text,
            with_text(action_at(COMMAND_SET_FILTER, (int)kind), is_set ? "" : text))
            ->is_ticked = is_set;
    }
}

static void add_typed(Library *library, FilterKind kind, const char *label) {
    add(library, label, action_at(COMMAND_SET_FILTER, (int)kind));
}

// Of the game under the cursor; empty if there is none.
static Phrase field_at_cursor(Library *library, ListField field) {
    const int row = listing_cursor(&library->listing);
    const ListEntry *entry = row >= 0 ? listing_entry(&library->listing, row) : NULL;
    return entry != NULL ? phrase("%.*s", STR_ARG(list_field(entry, field))) : (Phrase){0};
}

static void offer_players(Library *library) {
    const Phrase names[] = {field_at_cursor(library, FIELD_WHITE),
                            field_at_cursor(library, FIELD_BLACK),
                            phrase("%s", library->services->settings.texts[TEXT_PLAYER_NAME].text)};
    add_typed(library, FILTER_PLAYER, tr("Type a name…"));
    for (int i = 0; i < COUNT_OF(names); i++) {
        bool is_new = names[i].text[0] != '\0';
        for (int earlier = 0; earlier < i; earlier++) {
            is_new &= strcmp(names[earlier].text, names[i].text) != 0;
        }
        if (is_new) {
            add_value(library, FILTER_PLAYER, NULL, phrase("\"%s\"", names[i].text).text);
        }
    }
}

// Each is added to those that are wanted, or taken from them.
static void offer_results(Library *library) {
    static const struct {
        Result result;
        ListOutcome outcome;
    } ROWS[] = {{RESULT_WHITE_WINS, OUTCOME_WHITE_WON},
                {RESULT_DRAW, OUTCOME_DRAW},
                {RESULT_BLACK_WINS, OUTCOME_BLACK_WON},
                {RESULT_NONE, OUTCOME_UNFINISHED}};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        const unsigned bit = 1U << ROWS[i].result;
        const GameFilter then = {.results = library->search.filter.results ^ bit};
        add(library, list_outcome_label(ROWS[i].outcome),
            with_text(action_at(COMMAND_SET_FILTER, FILTER_RESULT),
                      filter_text(&then, FILTER_RESULT).text))
            ->is_ticked = (then.results & bit) == 0;
    }
}

static void offer_ratings(Library *library) {
    static const char *const RANGES[] = {"-1400", "1400-1800", "1800-2200", "2200+", "2500+"};
    add_typed(library, FILTER_RATING, tr("Type a range…"));
    for (int i = 0; i < COUNT_OF(RANGES); i++) {
        add_value(library, FILTER_RATING, NULL, RANGES[i]);
    }
}

static void offer_dates(Library *library) {
    static const int YEARS_BACK[] = {0, 1, 4, 9};
    int year = 0;
    str_to_int(str_view(system_local_time(services_wall_seconds(library->services), "%Y").text), 1,
               INT16_MAX, &year);
    add_typed(library, FILTER_DATE, tr("Type a range…"));
    for (int i = 0; i < COUNT_OF(YEARS_BACK); i++) {
        add_value(library, FILTER_DATE, NULL, phrase("%d-", year - YEARS_BACK[i]).text);
    }
}

static void offer_positions(Library *library) {
    const Activity *owner = library->services->stage.rooms[DESTINATION_ANALYSE].owner;
    if (owner != NULL) {
        const Board board = activity_board(owner);
        const Material material = material_of(board_position(&board));
        add_value(library, FILTER_POSITION, tr("The position in Analyse"),
                  fen_format_shredder(board_position(&board)).text);
        add_value(library, FILTER_MATERIAL, tr("The material in Analyse"),
                  material_format(&material).text);
    }
    add_typed(library, FILTER_POSITION, tr("Paste a position…"));
    add_typed(library, FILTER_MATERIAL, tr("Type the material…"));
}

static void offer_openings(Library *library) {
    const Opening *opening = preview_opening(library);
    add_typed(library, FILTER_OPENING, tr("Type a name or a code…"));
    if (opening == NULL) {
        return;
    }
    StrView variation = opening->name;
    const StrView family = str_next_field(&variation, ':');
    add_value(library, FILTER_OPENING, NULL, opening_label(family).text);
    if (variation.length > 0) {
        add_value(library, FILTER_OPENING, NULL, opening_label(opening->name).text);
    }
    add_value(library, FILTER_OPENING, NULL, phrase("%.*s", STR_ARG(opening->eco)).text);
}

static void offer_filters(Library *library) {
    for (FilterKind kind = 0; kind < FILTER_KINDS; kind++) {
        if (kind != FILTER_MATERIAL) {
            add(library, filter_name(kind), action_at(COMMAND_LIBRARY_MENU, (int)kind))->is_ticked =
                filter_label(&library->search.filter, kind).text[0] != '\0';
        }
    }
}

static void offer_sources(Library *library) {
    const LibrarySources *sources = sources_of(library);
    for (int i = 0; i < sources->count; i++) {
        add(library, sources->items[i].name.text, sources->items[i].action)->is_ticked =
            sources->items[i].is_listed;
    }
    add_command(library, COMMAND_OPEN);
    add_command(library, COMMAND_ONLINE_GAMES);
    add_command(library, COMMAND_NEW_DATABASE);
}

static void offer_for_list(Library *library) {
    add(library, tr("Sort by…"), action_at(COMMAND_LIBRARY_MENU, MENU_OF_ORDERS));
    add_command(library, COMMAND_SELECT_ALL);
    add_command(library, COMMAND_EXPORT);
    if (library->source == SOURCE_DATABASE) {
        add(library, tr("Add the game from Analyse"), action_of(COMMAND_ADD_TO_DATABASE));
        add_command(library, COMMAND_RENAME_DATABASE);
        add_command(library, COMMAND_REMOVE_DATABASE);
    } else if (library->source == SOURCE_FILE) {
        add_command(library, COMMAND_IMPORT_OPEN_FILE);
        add_command(library, COMMAND_READ_AS);
    }
}

static void offer_for_game(Library *library) {
    const PlayerHabits *player = &preview_of(library)->player;
    const MessagePart name = part_text("name", player->name);
    add_command(library, COMMAND_EDIT_ENTRY);
    add_command(library, COMMAND_GUESS_ENTRY);
    if (command_is_enabled(library->services, COMMAND_PREPARE)) {
        add(library, say("Prepare with White against {name}", name).text,
            action_at(COMMAND_PREPARE, BLACK));
        add(library, say("Prepare with Black against {name}", name).text,
            action_at(COMMAND_PREPARE, WHITE));
    }
    add_command(library, COMMAND_EXPORT_SELECTION);
    if (library->source != SOURCE_FILE) {
        add_command(library, COMMAND_DELETE_ENTRY);
    }
}

static void offer_orders(Library *library) {
    static const struct {
        SortColumn column;
        const char *label;
    } ROWS[] = {
        {SORT_NUMBER, N_("Not sorted")}, {SORT_WHITE, N_("White")},   {SORT_BLACK, N_("Black")},
        {SORT_RATING, N_("Rating")},     {SORT_RESULT, N_("Result")}, {SORT_LENGTH, N_("Moves")},
        {SORT_OPENING, N_("Opening")},   {SORT_EVENT, N_("Event")},   {SORT_DATE, N_("Date")}};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        add(library, tr(ROWS[i].label), action_at(COMMAND_SORT, (int)ROWS[i].column))->is_ticked =
            library->search.order.column == ROWS[i].column;
    }
}

Phrase repertoire_title(const char *name, Color color) {
    if (strcmp(name, color_label(color)) == 0) {
        return phrase("%s", name);
    }
    return color == WHITE ? say("{name} as White", part_text("name", name))
                          : say("{name} as Black", part_text("name", name));
}

static void offer_habits(Library *library) {
    const PlayerHabits *shown = &preview_of(library)->player;
    for (ListField field = FIELD_WHITE; field <= FIELD_BLACK; field++) {
        const Phrase name = field_at_cursor(library, field);
        for (Color color = WHITE; color <= BLACK && name.text[0] != '\0'; color++) {
            add(library, repertoire_title(name.text, color).text,
                with_text(action_at(COMMAND_PREVIEW_PLAYER, (int)color), name.text))
                ->is_ticked = color == shown->color && strcmp(name.text, shown->name) == 0;
        }
    }
}

static void offer_colours(Library *library) {
    add_value(library, FILTER_COLOUR, tr("As White"), color_name(WHITE));
    add_value(library, FILTER_COLOUR, tr("As Black"), color_name(BLACK));
}

static void offer_events(Library *library) {
    add_typed(library, FILTER_EVENT, tr("Type a name…"));
    add_value(library, FILTER_EVENT, NULL, field_at_cursor(library, FIELD_EVENT).text);
}

// It takes a LibraryMenuKind.
static void open_menu(void *context, Action action) {
    static void (*const OFFERS[MENU_KINDS])(Library * library) = {
        [FILTER_PLAYER] = offer_players,     [FILTER_COLOUR] = offer_colours,
        [FILTER_RESULT] = offer_results,     [FILTER_RATING] = offer_ratings,
        [FILTER_DATE] = offer_dates,         [FILTER_POSITION] = offer_positions,
        [FILTER_OPENING] = offer_openings,   [FILTER_EVENT] = offer_events,
        [FILTER_MATERIAL] = offer_positions, [MENU_OF_FILTERS] = offer_filters,
        [MENU_OF_SOURCES] = offer_sources,   [MENU_OF_LIST] = offer_for_list,
        [MENU_OF_GAME] = offer_for_game,     [MENU_OF_ORDERS] = offer_orders,
        [MENU_OF_PLAYERS] = offer_habits};
    Library *library = context;
    library->menu.opener = action;
    library->menu.choices.count = 0;
    OFFERS[action.argument.index](library);
    stage_show_sheet(&library->services->stage, SHEET_MENU);
}

void menu_offer_databases(Library *library, const Document *document) {
    const Databases *databases = &library->services->databases;
    const SaveOptions options = {.document = document_serial(document)};
    databases_refresh(library->services);
    library->menu.opener = action_of(COMMAND_MENU);
    library->menu.choices.count = 0;
    library->menu.is_over_board = !library_is_in_view(library);
    for (int i = 0; i < databases->files.count; i++) {
        const DatabaseFile *file = &databases->files.items[i];
        add(library, say("Add to {name}", part_phrase("name", &file->name)).text,
            with_text(action_save(COMMAND_SAVE_TO_DATABASE, options), file->path.text));
    }
    add(library, tr("New database…"), action_save(COMMAND_NEW_DATABASE, options));
    stage_show_sheet(&library->services->stage, SHEET_MENU);
}

static bool shows_menu(const void *context) {
    const Library *library = context;
    return (library_is_in_view(library) || library->menu.is_over_board) &&
           library->services->stage.sheet == SHEET_MENU;
}

// A menu that comes from another takes its place.
static void choose(void *context, Action action) {
    Library *library = context;
    LibraryMenu *menu = &library->menu;
    if (action.argument.index < menu->choices.count) {
        const MenuChoice choice = menu->choices.items[action.argument.index];
        const Action opener = menu->opener;
        command_run(library->services,
                    with_text(choice.action, choice.has_text ? choice.text.text : NULL));
        menu->opener = opener;
    }
}

const Command MENU_COMMANDS[] = {
    {COMMAND_LIBRARY_MENU, open_menu, library_is_in_view, .label = N_("More"),
     .help = N_("Show the choices"), .takes = TAKES_INDEX},
    {COMMAND_LIBRARY_CHOICE, choose, shows_menu, .label = N_("Choose"), .help = N_("Choose this"),
     .flags = KEEPS_MENU, .takes = TAKES_INDEX},
    {0}};
