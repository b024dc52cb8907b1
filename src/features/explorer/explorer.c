// Keeps the explorer's answer in step with the board. At most one question is being answered at a
// time; one that is superseded is cancelled, and the next begins once it has ended, so the main
// thread never waits for it.
#include "state.h"

// For this long the last answer stays on show.
enum { PATIENCE_MS = 250 };

static void *create(Services *services) {
    Explorer *explorer = memory_zeroed(1, sizeof *explorer);
    explorer->services = services;
    explorer->source.color = EITHER_COLOR;
    return explorer;
}

static void destroy(void *context) {
    Explorer *explorer = context;
    if (explorer->query != NULL) {
        atomic_store(&explorer->query->abandon, true);
        errand_stop(&explorer->errand);
        query_release(explorer->query);
    }
    ARRAY_FREE(explorer->opened.games);
    free(explorer->query);
    free(explorer->answer);
    free(explorer);
}

static bool is_on_show(const Stage *stage) {
    return stage_shows_tab(stage, TAB_EXPLORER) && stage_board(stage).setup == NULL;
}

static bool is_waiting(const void *context) {
    const Explorer *explorer = context;
    return explorer->wanted != 0 && !explorer_is_current(explorer);
}

// "My games" is read again each time that the tab comes into view, and when a game has ended. It
// cannot be at each change, as every move on the free board is one.
static uint64_t revision_of_source(const Explorer *explorer) {
    const Services *services = explorer->services;
    if (explorer->source.kind == FROM_DATABASE) {
        return services->databases.revision;
    }
    const Document *played = stage_document_at(&services->stage, DESTINATION_PLAY);
    const bool has_ended = played != NULL && game_result(document_game(played)) != RESULT_NONE;
    return explorer->source.kind == FROM_MY_GAMES && has_ended ? document_serial(played) : 0;
}

static bool is_being_imported(const Explorer *explorer) {
    return explorer->source.kind == FROM_DATABASE &&
           strcmp(explorer->services->databases.importing.text, explorer->source.database.text) ==
               0;
}

// Returns its hash.
static uint64_t write_question(const Explorer *explorer, ExplorerQuestion *out) {
    const Services *services = explorer->services;
    const ExplorerSource *source = &explorer->source;
    const Board board = stage_board(&services->stage);
    out->source = *source;
    out->rating = services->standing.rating.rating;
    out->user_name = services->settings.texts[TEXT_PLAYER_NAME];
    out->revision = revision_of_source(explorer);
    game_snapshot(board.game, board.node, &out->snapshot);
    const Position *position = board_position(&board);
    const uint64_t parts[] = {query_source_key(out),
                              position->key,
                              (uint64_t)position->fullmove,
                              position->chess960,
                              source->band,
                              str_hash(str_view(source->player)),
                              str_hash(str_view(source->limits_label.text)),
                              source->is_whole_name,
                              (uint64_t)source->color,
                              (uint64_t)out->rating,
                              is_being_imported(explorer)};
    return str_hash((StrView){(const char *)parts, sizeof parts}) | 1;
}

static void note_answer(Explorer *explorer) {
    explorer->answered = explorer->wanted;
    explorer->is_answer_in_view = true;
    explorer->shows_all_moves = false;
}

static bool answer_at_once(Explorer *explorer, const ExplorerQuestion *question) {
    ExplorerAnswer *answer = explorer->answer;
    if (!is_being_imported(explorer)) {
        return query_answer_at_once(question, answer);
    }
    query_begin_answer(question, answer);
    error_from_phrase(&answer->error,
                      say("This database can be explored once its import has finished."));
    return true;
}

static void start_errand(Explorer *explorer, const ExplorerQuestion *question) {
    Query *query = explorer->query;
    query->question = *question;
    atomic_store(&query->abandon, false);
    // The last answer's games could no longer be read, even if the board went back to it.
    explorer->answered = 0;
    explorer->asked = explorer->wanted;
    explorer->asked_source = query_source_key(question);
    errand_start(&explorer->errand, query_run, query, explorer->services->host.waker);
}

// `source` is the key of the one that is still needed, or 0.
static void cancel_errand(Explorer *explorer, uint64_t source) {
    atomic_store(&explorer->errand.cancel, true);
    if (source != explorer->asked_source) {
        atomic_store(&explorer->query->abandon, true);
    }
    explorer->asked = 0;
}

static void come_into_view(Explorer *explorer) {
    Services *services = explorer->services;
    services_read_standing(services);
    databases_refresh(services);
    if (explorer->query == NULL) {
        explorer->answer = memory_zeroed(1, sizeof *explorer->answer);
        explorer->query = memory_zeroed(1, sizeof *explorer->query);
        explorer->query->data_folder = services->host.data_folder;
        explorer->query->cancel = &explorer->errand.cancel;
        if (explorer->source.player[0] == '\0') {
            explorer_recall_source(explorer);
        }
    }
    if (!explorer->has_chosen_band) {
        explorer->source.band = band_of(services->standing.rating.rating);
    }
}

// Out of view it holds no file open, so that the library can rename or delete any.
static void leave_view(Explorer *explorer) {
    explorer->wanted = explorer->answered = 0;
    explorer->is_answer_in_view = false;
    if (errand_is_running(&explorer->errand)) {
        cancel_errand(explorer, 0);
    } else if (explorer->query != NULL) {
        query_release(explorer->query);
    }
}

static void follow_board(Explorer *explorer) {
    const bool was_waiting = is_waiting(explorer);
    ExplorerQuestion question;
    explorer->wanted = write_question(explorer, &question);
    if (errand_is_running(&explorer->errand) && explorer->asked != explorer->wanted) {
        cancel_errand(explorer, query_source_key(&question));
    }
    if (explorer_is_current(explorer)) {
        return;
    }
    if (!was_waiting) {
        explorer->waiting_since_ms = explorer->services->now_ms;
    }
    if (explorer->asked != explorer->wanted || !errand_is_running(&explorer->errand)) {
        if (answer_at_once(explorer, &question)) {
            note_answer(explorer);
        } else if (!errand_is_running(&explorer->errand)) {
            start_errand(explorer, &question);
        }
    }
}

static bool lists_move(const ExplorerAnswer *answer, Move move) {
    for (int i = 0; i < answer->exploration.count; i++) {
        if (answer->exploration.moves[i].move == move) {
            return true;
        }
    }
    return false;
}

// A listed move that is made on the board is looked up, as if it had been clicked. Any other is the
// user's own idea, and worth keeping.
static void overlook_listed_move(Explorer *explorer) {
    Stage *stage = &explorer->services->stage;
    Document *document = stage_document_at(stage, DESTINATION_ANALYSE);
    const Game *game = document_game(document);
    const GameNode *node = keeper_shown_node(document->keeper);
    const bool is_one_new_move = game_node_count(game) == explorer->known_nodes + 1 &&
                                 keeper_shown(document->keeper) == explorer->known_nodes &&
                                 node->parent != NODE_NONE;
    explorer->known_nodes = game_node_count(game);
    if (is_one_new_move && stage->destination == DESTINATION_ANALYSE &&
        explorer_is_current(explorer) &&
        game_position(game, node->parent)->key == explorer->answer->position.key &&
        node->comment.length + node->glyphs.length == 0 &&
        lists_move(explorer->answer, node->move)) {
        document_overlook_change(document);
    }
}

static void settle(void *context) {
    Explorer *explorer = context;
    Stage *stage = &explorer->services->stage;
    explorer_follow_moved_database(explorer);
    overlook_listed_move(explorer);
    if (stage->sheet != SHEET_MENU) {
        explorer->menu = EXPLORER_NO_MENU;
    }
    if (!is_on_show(stage)) {
        leave_view(explorer);
        return;
    }
    if (explorer->wanted == 0) {
        come_into_view(explorer);
    }
    follow_board(explorer);
    const Board board = stage_board(stage);
    stage->advised_key = board_position(&board)->key;
}

static void update(void *context) {
    Explorer *explorer = context;
    if (errand_collect(&explorer->errand) && explorer->asked != 0) {
        *explorer->answer = explorer->query->answer;
        note_answer(explorer);
    }
}

static bool is_slow(const Explorer *explorer) {
    return is_waiting(explorer) &&
           explorer->services->now_ms >= explorer->waiting_since_ms + PATIENCE_MS;
}

static int64_t deadline(const void *context) {
    const Explorer *explorer = context;
    return is_waiting(explorer) && !is_slow(explorer) ? explorer->waiting_since_ms + PATIENCE_MS
                                                      : INT64_MAX;
}

const Feature EXPLORER_FEATURE = {.create = create,
                                  .destroy = destroy,
                                  .commands = {EXPLORER_COMMANDS, EXPLORED_GAME_COMMANDS},
                                  .update = update,
                                  .settle = settle,
                                  .deadline = deadline,
                                  .is_busy = is_waiting};

ExplorerView explorer_view(const void *context) {
    const Explorer *explorer = context;
    const bool shows_answer = explorer->is_answer_in_view && !is_slow(explorer);
    return (ExplorerView){.source = &explorer->source,
                          .answer = shows_answer ? explorer->answer : NULL,
                          .is_current = explorer_is_current(explorer),
                          .is_slow = is_slow(explorer),
                          .shows_all_moves = explorer->shows_all_moves,
                          .menu = explorer->menu,
                          .databases = &explorer->services->databases,
                          .open_game = shows_answer ? explorer_open_game(explorer) : -1,
                          .opened = explorer_opened_place(explorer)};
}
