// The commands. What is to be shared is copied when the user asks, so the board may move on while
// they choose a name, and a thread can write the file.
#include "features/share.h"

#include "collection/opening_at.h"
#include "game/diagram_request.h"
#include "game/labels.h"
#include "game/pgn.h"
#include "services/preferences.h"

enum { PNG_PIXELS = 1800 };

typedef struct {
    CommandId command; // Says which kind of file; COMMAND_NONE while there is nothing to write.
    Diagram diagram;
    Game *game; // NULL for a diagram.
    PageStyle style;
    bool (*svg_to_png)(StrView svg, int pixels, Text *out, Error *error);
    Path path;
    bool is_written;
    Error error;
} Export;

typedef struct {
    Services *services;
    Errand writer; // While it runs, `export` is its own.
    Export export;
    Path last_page;
} Share;

static void clear_export(Export *export) {
    game_destroy(export->game);
    *export = (Export){0};
}

static void *create(Services *services) {
    Share *share = memory_zeroed(1, sizeof *share);
    share->services = services;
    return share;
}

// A file that is being written is finished first.
static void destroy(void *context) {
    Share *share = context;
    errand_stop(&share->writer);
    clear_export(&share->export);
    free(share);
}

static bool is_for_diagram(CommandId command) {
    return command == COMMAND_SHARE_PNG || command == COMMAND_SHARE_SVG;
}

static const char *suffix_for(CommandId command) {
    switch (command) {
    case COMMAND_SHARE_PNG:
        return ".png";
    case COMMAND_SHARE_SVG:
        return ".svg";
    case COMMAND_SHARE_PAGE:
        return ".html";
    default:
        return ".pgn";
    }
}

static Diagram diagram_on_board(const Board *board) {
    if (board->setup == NULL) {
        Diagram diagram = diagram_at(board->game, board->node, board->bottom);
        diagram.last_move = board->last_move;
        return diagram;
    }
    Diagram diagram = {.setup = *board->setup, .bottom = board->bottom, .last_move = MOVE_NONE};
    if (board->setup_comment != NULL) {
        diagram.drawing_count = comment_drawings(board->setup_comment, diagram.drawings);
    }
    return diagram;
}

// The board with the game itself, under any line that is being shown.
static Board front_board(const Share *share) {
    return activity_board(stage_front(&share->services->stage));
}

// In a game that is being played, the moves after the cursor have been undone.
static Game *copy_of_game(const Share *share) {
    const Board board = front_board(share);
    Game *game = game_clone(board.game);
    if (board.is_live) {
        game_cut_at_cursor(game);
    }
    return game;
}

static void capture(Share *share, CommandId command) {
    const Services *services = share->services;
    const Board board = stage_board(&services->stage);
    Export *export = &share->export;
    clear_export(export);
    export->command = command;
    export->style = (PageStyle){board_colors(&services->settings), board.bottom, NULL};
    export->svg_to_png = services->host.svg_to_png;
    if (is_for_diagram(command)) {
        export->diagram = diagram_on_board(&board);
    } else {
        export->game = copy_of_game(share);
        export->style.opening =
            opening_at(services->openings, export->game, game_line_end(export->game, NODE_ROOT));
    }
}

// Diagrams of one game differ by the move, as in "Ann - Bob 12b.png".
static Phrase suggested_name(const Share *share, CommandId command) {
    const Board board = stage_board(&share->services->stage);
    Phrase name = file_stem_for(front_board(share).game);
    if (name.text[0] == '\0') {
        name = phrase("%s", is_for_diagram(command) ? tr_in("name of a file", "diagram")
                                                    : tr_in("name of a file", "game"));
    }
    if (is_for_diagram(command) && board.setup == NULL && board.node != NODE_ROOT) {
        const Position *before = game_position_before(board.game, board.node);
        phrase_add(&name, " %d%c", before->fullmove, before->side == WHITE ? 'w' : 'b');
    }
    phrase_add(&name, "%s", suffix_for(command));
    return name;
}

// For the reader of a page. Once the game is cleaned, nothing says that Luft wrote these tags.
static void put_labels_in_tags(Game *game) {
    static const char *const TAGS[] = {"White", "Black", "Event"};
    for (int i = 0; i < COUNT_OF(TAGS) && game_is_played_here(game); i++) {
        const char *label = own_tag_label(str_view(game_tag(game, TAGS[i])));
        if (label != NULL) {
            game_set_tag(game, TAGS[i], label);
        }
    }
    // The event's label names the place.
    if (strcmp(game_tag(game, "Event"), tr("Played in Luft")) == 0 &&
        strcmp(game_tag(game, "Site"), "Luft") == 0) {
        game_set_tag(game, "Site", "");
    }
}

static bool make_content(Export *export, Text *out) {
    if (export->command == COMMAND_SHARE_PNG) {
        Text svg = {0};
        diagram_write_svg(&export->diagram, &export->style.colors, &svg);
        const bool is_made = export->svg_to_png(text_view(&svg), PNG_PIXELS, out, &export->error);
        text_free(&svg);
        return is_made;
    }
    if (export->command == COMMAND_SHARE_SVG) {
        diagram_write_svg(&export->diagram, &export->style.colors, out);
        return true;
    }
    if (export->command == COMMAND_SHARE_PAGE) {
        put_labels_in_tags(export->game);
    }
    share_clean(export->game);
    if (export->command == COMMAND_SHARE_PAGE) {
        page_write(export->game, &export->style, out);
    } else {
        pgn_write(export->game, out);
    }
    return true;
}

static void write_export(void *context) {
    Export *export = context;
    Text content = {0};
    export->is_written = make_content(export, &content) &&
                         file_replace(export->path.text, text_view(&content), &export->error);
    text_free(&content);
}

// Other programs go by the suffix, so a name without the right one gets it.
static Path with_suffix(const char *path, CommandId command) {
    const char *suffix = suffix_for(command);
    if (str_ends_with_nocase(str_view(path), suffix) ||
        (command == COMMAND_SHARE_PAGE && str_ends_with_nocase(str_view(path), ".htm"))) {
        return path_from(path);
    }
    Text whole = {0};
    text_printf(&whole, "%s%s", path, suffix);
    const Path result = path_from(text_chars(&whole));
    text_free(&whole);
    return result;
}

static void ask_to_replace(Services *services, CommandId command, const char *path) {
    prompt_open_without_default(services,
                                say("{file} exists", part_text("file", path_name(path))).text,
                                tr("Replace it? Everything that is in it now will be lost."));
    prompt_add(services, tr("Replace"), with_text(action_confirmed(command), path));
    prompt_add(services, tr("Another name"), action_of(command));
    prompt_add_refusal(services, tr("Cancel"));
}

static void save(void *context, Action action) {
    Share *share = context;
    Services *services = share->services;
    // The desktop's dialog may be open for something else, and then nothing must change.
    if (errand_is_running(&services->chooser.dialog)) {
        notify_problem(services, say("Finish with the open file dialog first."));
        return;
    }
    if (action.text == NULL || share->export.command != action.id) {
        capture(share, action.id);
    }
    if (action.text == NULL) {
        choose_new_file(services, suggested_name(share, action.id).text, action_of(action.id));
        return;
    }
    const Path path = with_suffix(action.text, action.id);
    if (path.text[0] == '\0' || action.text[0] == '\0') {
        notify_problem(services, say("Nothing was saved: that name is too long."));
    } else if (file_info(path.text).exists && !action.argument.is_confirmed) {
        ask_to_replace(services, action.id, path.text);
    } else {
        share->export.path = path;
        errand_start(&share->writer, write_export, &share->export, services->host.waker);
    }
}

static void offer_to_open(Share *share) {
    Services *services = share->services;
    if (services->host.open == NULL || prompt_is_open(&services->prompt)) {
        return;
    }
    prompt_open(services, tr("Open the page to print it?"),
                say("{file} opens in your browser, which can print it or save it as a PDF.",
                    part_text("file", path_name(share->last_page.text)))
                    .text);
    prompt_add(services, tr("Open"), action_of(COMMAND_OPEN_SHARED_PAGE));
    prompt_add_refusal(services, tr("Not now"));
}

static void update(void *context) {
    Share *share = context;
    Services *services = share->services;
    if (!errand_collect(&share->writer)) {
        return;
    }
    Export *export = &share->export;
    if (export->is_written) {
        const Path path = path_resolve(export->path.text);
        settings_change_text(services, TEXT_LAST_FOLDER, path_parent(path.text).text);
        notify(services, say("Saved to {file}.", part_text("file", path_name(export->path.text))));
        if (export->command == COMMAND_SHARE_PAGE) {
            share->last_page = path;
            offer_to_open(share);
        }
    } else {
        notify_problem(services,
                       say("Nothing was saved. {cause}", part_error("cause", &export->error)));
    }
    clear_export(export);
}

static bool is_writing(const void *context) {
    return errand_is_running(&((const Share *)context)->writer);
}

// Lets go of the copy when the user has backed out.
static void settle(void *context) {
    Share *share = context;
    if (!is_writing(share) && share->export.command != COMMAND_NONE &&
        !chooser_is_open(share->services) && !prompt_is_open(&share->services->prompt)) {
        clear_export(&share->export);
    }
}

static void show_sheet(void *context, Action action) {
    (void)action;
    Stage *stage = &((Share *)context)->services->stage;
    stage_show_sheet(stage, stage->sheet == SHEET_SHARE ? SHEET_NONE : SHEET_SHARE);
}

static void copy_pgn(void *context, Action action) {
    (void)action;
    Services *services = ((Share *)context)->services;
    Game *game = copy_of_game(context);
    Text pgn = {0};
    share_clean(game);
    pgn_write(game, &pgn);
    if (services->host.copy != NULL) {
        services->host.copy(services->host.context, text_chars(&pgn));
    }
    notify(services, say("The game is copied, without Luft's own tags."));
    text_free(&pgn);
    game_destroy(game);
}

// A side line hides the move that it would change.
static bool can_ask_for_diagram(const void *context) {
    const Stage *stage = &((const Share *)context)->services->stage;
    return stage_front_document(stage) != NULL && stage->side_line == NULL;
}

static void ask_for_diagram(void *context, Action action) {
    (void)action;
    Services *services = ((Share *)context)->services;
    MoveKeeper *keeper = stage_front_document(&services->stage)->keeper;
    keeper_toggle_diagram(keeper);
    notify(services, node_asks_for_diagram(keeper_shown_node(keeper))
                         ? say("The page to print gets a diagram of this position.")
                         : say("This position no longer asks for a diagram."));
}

static void open_page(void *context, Action action) {
    (void)action;
    Share *share = context;
    Error error;
    if (!share->services->host.open(share->last_page.text, &error)) {
        notify_error(share->services, &error);
    }
}

static bool has_game(const void *context) {
    const Share *share = context;
    return stage_shows_board(&share->services->stage) && front_board(share).setup == NULL;
}

// Once begun, saving goes on wherever the user has gone since.
static bool can_save(const Share *share, CommandId command) {
    if (is_writing(share)) {
        return false;
    }
    return share->export.command == command ||
           (is_for_diagram(command) ? stage_shows_board(&share->services->stage) : has_game(share));
}

static bool can_save_png(const void *context) {
    return ((const Share *)context)->services->host.svg_to_png != NULL &&
           can_save(context, COMMAND_SHARE_PNG);
}

static bool can_save_svg(const void *context) {
    return can_save(context, COMMAND_SHARE_SVG);
}

static bool can_save_page(const void *context) {
    return can_save(context, COMMAND_SHARE_PAGE);
}

static bool can_save_pgn(const void *context) {
    return can_save(context, COMMAND_SHARE_PGN);
}

static bool can_open_page(const void *context) {
    const Share *share = context;
    return share->services->host.open != NULL && share->last_page.text[0] != '\0';
}

static const Command COMMANDS[] = {
    {COMMAND_SHARE, show_sheet, .label = N_("Share"),
     .help = N_("Save a diagram, a page to print or plain PGN"), .group = GROUP_FILES,
     .flags = SHOWS_BOARD | KEEPS_LINE},
    {COMMAND_SHARE_PNG, save, can_save_png, .label = N_("Save diagram as PNG"),
     .help = N_("A picture for messages and documents"), .group = GROUP_FILES, .flags = KEEPS_LINE,
     .takes = TAKES_CONSENT},
    {COMMAND_SHARE_SVG, save, can_save_svg, .label = N_("Save diagram as SVG"),
     .help = N_("A drawing that is sharp at any size"), .group = GROUP_FILES, .flags = KEEPS_LINE,
     .takes = TAKES_CONSENT},
    {COMMAND_SHARE_PAGE, save, can_save_page, .label = N_("Save a page to print"),
     .help = N_("Moves, notes and diagrams in one HTML file"), .group = GROUP_FILES,
     .flags = KEEPS_LINE, .takes = TAKES_CONSENT},
    {COMMAND_ASK_FOR_DIAGRAM, ask_for_diagram, can_ask_for_diagram, .label = N_("Diagram here"),
     .help = N_("Show this position on the page to print"), .group = GROUP_MOVES,
     .flags = NEEDS_BOARD},
    {COMMAND_SHARE_PGN, save, can_save_pgn, .label = N_("Save clean PGN"),
     .help = N_("A file without Luft's own tags and takebacks"), .group = GROUP_FILES,
     .flags = KEEPS_LINE, .takes = TAKES_CONSENT},
    {COMMAND_COPY_CLEAN_PGN, copy_pgn, has_game, .label = N_("Copy clean PGN"),
     .help = N_("Text to paste into a website or another program"), .group = GROUP_FILES,
     .flags = KEEPS_LINE},
    {COMMAND_OPEN_SHARED_PAGE, open_page, can_open_page, .label = N_("Open the page to print"),
     .help = N_("Show the last saved page in your browser"), .group = GROUP_FILES,
     .flags = KEEPS_LINE},
    {0}};

const Feature SHARE_FEATURE = {.create = create,
                               .destroy = destroy,
                               .commands = {COMMANDS},
                               .update = update,
                               .settle = settle,
                               .is_busy = is_writing};
