// A repertoire from a PGN file or a Lichess study, and to one.
#include "state.h"

#include "rules/setup.h"
#include "services/preferences.h"

// The window waits while they are read.
enum { MOST_GAMES = 10000 };

// The side that the file's first chapter has at the bottom, if it says.
static Color likely_side(const Repertoires *all, const GameFile *file) {
    Game *game = game_file_first(file, NULL);
    const StrView orientation = str_view(game != NULL ? game_tag(game, "Orientation") : "");
    const Color side = str_equals_nocase(orientation, "black") ? BLACK : all->view.side;
    game_destroy(game);
    return side;
}

// Returns false if nothing is to be kept. `problem` may also say what is left out.
static bool read_games(PgnReader *reader, const char *name, Repertoire *repertoire,
                       RepertoireIntake *intake, Phrase *problem) {
    const Position start = position_start();
    Game *game = game_create(&start);
    int good = 0;
    int bad = 0;
    bool has_moves = false;
    for (PgnEntry entry;
         good + bad <= MOST_GAMES && !intake->is_full && pgn_read(reader, game, &entry);) {
        if (entry.is_good) {
            repertoire_add_game(repertoire, game, intake);
            good++;
            has_moves |= game_node_count(game) > 1;
        } else if (bad++ == 0) {
            *problem = pgn_entry_problem(&entry, name);
        }
    }
    game_destroy(game);
    const MessagePart file = part_text("file", name);
    const char *fault = pgn_reader_state(reader).stream.problem;
    if (intake->is_full || good + bad > MOST_GAMES) {
        *problem = say("{file} has too many moves for a repertoire, so nothing was added.", file);
        return false;
    }
    if (fault[0] != '\0') {
        *problem =
            say("{file} could not be read to its end: {cause}", file, part_text("cause", fault));
    } else if (bad > 0) {
        *problem = say_plural("{count} game is left out: {cause}",
                              "{count} games are left out. The first: {cause}", bad,
                              part_phrase("cause", problem));
    } else if (good == 0) {
        *problem = say("There is no game in {file}.", file);
    } else if (!has_moves) {
        *problem = say("The games in {file} have no moves.", file);
    }
    return has_moves;
}

static void import_from(Repertoires *all, const GameFile *file, Color side) {
    Services *services = all->services;
    Error error;
    PgnReader *reader = pgn_reader_open(file->path.text, &file->encoding, &error);
    if (reader == NULL) {
        notify_error(services, &error);
        return;
    }
    Repertoire *repertoire = kept_begin(&all->kept, side);
    RepertoireIntake intake = {0};
    Phrase problem = {0};
    if (!read_games(reader, path_name(file->path.text), repertoire, &intake, &problem)) {
        repertoire_destroy(repertoire);
        notify_problem(services, problem);
    } else if (kept_commit(&all->kept, repertoire)) {
        all->view.list = LIST_OF_MOVES;
        openings_tab_open(all, side);
        repertoire_tell_intake(services, side, &intake, problem);
    }
    pgn_reader_destroy(reader);
}

static void import_lines(void *context, Action action) {
    Repertoires *all = context;
    if (action.text == NULL) {
        choose_file(all->services, CHOOSE_GAMES_TO_OPEN, action);
        return;
    }
    const GameFile file = user_file(all->services, action.text);
    if (action.argument.index == ADD_ASK) {
        repertoire_ask_side(
            all->services,
            say("Add {file} to your repertoire", part_text("file", path_name(action.text))).text,
            likely_side(all, &file), action);
    } else {
        import_from(all, &file, action.argument.index == ADD_AS_WHITE ? WHITE : BLACK);
    }
}

static bool has_lines(const Repertoire *repertoire) {
    return repertoire != NULL && repertoire->order.count > 1;
}

static bool shown_side_has_lines(const void *context) {
    return has_lines(repertoire_on_show(context));
}

static bool white_has_lines(const void *context) {
    return has_lines(((const Repertoires *)context)->kept.sides[WHITE]);
}

static bool black_has_lines(const void *context) {
    return has_lines(((const Repertoires *)context)->kept.sides[BLACK]);
}

static void write_to(Repertoires *all, Color side, const char *path) {
    Text pgn = {0};
    Error error;
    kept_refresh(&all->kept);
    repertoire_write_pgn(all->kept.sides[side], &pgn);
    if (file_replace(path, text_view(&pgn), &error)) {
        notify(all->services, say("Saved as {file}.", part_text("file", path_name(path))));
    } else {
        notify_error(all->services, &error);
    }
    text_free(&pgn);
}

static void export_side(void *context, Action action) {
    Repertoires *all = context;
    Services *services = all->services;
    const Color side = action.id == COMMAND_EXPORT_WHITE_REPERTOIRE ? WHITE : BLACK;
    if (action.text == NULL) {
        const char *stem = side == WHITE ? tr_in("name of a file", "White repertoire")
                                         : tr_in("name of a file", "Black repertoire");
        choose_new_file(services, phrase("%s.pgn", stem).text, action_of(action.id));
        return;
    }
    const Path target = game_file_with_suffix(action.text);
    const MessagePart file = part_text("file", path_name(target.text));
    if (database_has_suffix(target.text) || game_file_has_packed_name(target.text)) {
        notify_problem(services,
                       say("Games are exported as plain PGN, so {file} cannot hold them.", file));
    } else if (file_info(target.text).size > 0 && !action.argument.is_confirmed) {
        prompt_open_without_default(services, say("{file} exists", file).text,
                                    tr("Replace it? Everything that is in it now will be lost."));
        prompt_add(services, tr("Replace"), with_text(action_confirmed(action.id), target.text));
        prompt_add(services, tr("Another name"), action_of(action.id));
        prompt_add_refusal(services, tr("Cancel"));
    } else {
        write_to(all, side, target.text);
    }
}

// Each colour has a command, as the tab may show the other by the time that a file has been chosen.
static void export_shown_side(void *context, Action action) {
    const Repertoires *all = context;
    const CommandId id =
        all->view.side == WHITE ? COMMAND_EXPORT_WHITE_REPERTOIRE : COMMAND_EXPORT_BLACK_REPERTOIRE;
    command_call(all->services, action_text(id, action.text));
}

const Command REPERTOIRE_FILE_COMMANDS[] = {
    {COMMAND_IMPORT_REPERTOIRE, import_lines, .label = N_("Import a repertoire"),
     .help = N_("Add the lines of a PGN file or a Lichess study to your repertoire"),
     .group = GROUP_FILES, .takes = TAKES_INDEX},
    {COMMAND_EXPORT_REPERTOIRE, export_shown_side, shown_side_has_lines,
     .label = N_("Export the repertoire"), .help = N_("Save its lines and comments as a PGN file"),
     .group = GROUP_FILES},
    {COMMAND_EXPORT_WHITE_REPERTOIRE, export_side, white_has_lines,
     .label = N_("Export the repertoire"), .help = N_("Save its lines and comments as a PGN file"),
     .takes = TAKES_CONSENT},
    {COMMAND_EXPORT_BLACK_REPERTOIRE, export_side, black_has_lines,
     .label = N_("Export the repertoire"), .help = N_("Save its lines and comments as a PGN file"),
     .takes = TAKES_CONSENT},
    {0}};
