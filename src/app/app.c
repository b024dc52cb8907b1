// Wiring: the life of the application, and the steps that follow every action.
#include "commands/handlers.h"

#include "base/number.h"

#include <time.h>

enum { DEMO_STEP_MS = 800 };

App *app_create(const Host *host, int64_t now_ms) {
    App *app = memory_zeroed(1, sizeof *app);
    app->host = *host;
    app->now_ms = now_ms;
    app->random = (Random){host->seed};
    app->view.overlay = OVERLAY_NONE;
    app->openings = openings_create();
    app->storage.archive = archive_make(host->data_folder.text);
    const Position start = position_start();
    table_welcome(app, &start);
    profile_load(app);
    study_resume(app);
    return app;
}

// At the end, where listing a large folder keeps nobody waiting.
static void clear_own_leftovers(const App *app) {
    const Archive *archive = &app->storage.archive;
    const Path *folders[] = {&app->host.config_folder, &app->host.data_folder, &archive->games,
                             &archive->latest};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        folder_clear_leftovers(folders[i]->text);
    }
}

void app_destroy(App *app) {
    errand_stop(&app->errands.dialog);
    errand_stop(&app->errands.probe);
    uncover_table(app);
    table_set(app, NULL, MODE_WELCOME);
    analyst_release(&app->analyst);
    study_clear(&app->study);
    library_destroy(app->library);
    name_list_free(&app->chooser.names);
    ARRAY_FREE(app->engine_sheet.options);
    ARRAY_FREE(app->errands.answer.options);
    prompt_close(app);
    process_finish(app->speaker, 200);
    clear_own_leftovers(app);
    openings_destroy(app->openings);
    practice_free(&app->practice);
    settings_free(&app->settings);
    free(app);
}

Mode app_mode(const App *app) {
    return app->is_editing ? MODE_EDIT : app->puzzle.game != NULL ? MODE_PUZZLE : app->table.mode;
}

bool app_is_playing(const App *app) {
    return app_mode(app) == MODE_PLAY && app->table.play.ending == ENDING_NONE;
}

const Game *board_game(const App *app) {
    return app->demo.game != NULL     ? app->demo.game
           : app->puzzle.game != NULL ? app->puzzle.game
                                      : app->table.game;
}

NodeId board_node(const App *app) {
    return board_game(app) == app->table.game ? app->table.shown : game_cursor(board_game(app));
}

const Position *board_position(const App *app) {
    return game_position(board_game(app), board_node(app));
}

int64_t app_wall_seconds(const App *app) {
    return app->host.wall_seconds != NULL ? app->host.wall_seconds(app->host.context)
                                          : (int64_t)time(NULL);
}

void show_page(App *app, Page page) {
    app->view.page = page;
    app->view.tab = page <= PAGE_INSIDE ? page : app->view.tab;
    app->view.overlay = page == PAGE_INSIDE ? app->view.overlay : OVERLAY_NONE;
}

void demo_stop(App *app) {
    if (app->demo.game != NULL) {
        game_destroy(app->demo.game);
        app->demo.game = NULL;
        app->board_serial = ++app->serial;
    }
}

void demo_start(App *app, const Position *from, const Line *line) {
    Game *game = game_create(from);
    for (int i = 0; i < line->length; i++) {
        game_play(game, line->moves[i]);
    }
    game_set_cursor(game, NODE_ROOT);
    demo_stop(app);
    app->demo = (Demo){game, app->now_ms + DEMO_STEP_MS / 2};
    app->board_serial = ++app->serial;
}

void uncover_table(App *app) {
    demo_stop(app);
    if (app->puzzle.game != NULL) {
        analyst_drop(app, JOB_CHECK);
        puzzle_release(&app->puzzle);
        app->board_serial = ++app->serial;
        face_the_player(app);
    }
    if (app->editor.diagram != NULL) {
        drop_diagram(&app->editor);
        face_the_player(app);
    }
    app->is_editing = false;
}

// After every action and update, whatever it was.
static void settle(App *app) {
    // However the coach's question went away, the game goes on.
    if (is_held(app) && app->analyst.check == NULL && app->prompt.serial == 0) {
        run_play_on(app, action_for(COMMAND_PLAY_ON, 0));
    }
    analyst_schedule(app);
    table_autosave(app);
}

// What only changes the view leaves a line on show, and a message in place.
static bool is_a_glance(CommandId id) {
    return (id >= COMMAND_FLIP && id <= COMMAND_INSIDE_TOGGLE) ||
           (id >= COMMAND_SET && id <= COMMAND_FULL_SCREEN) || id == COMMAND_COPY_FEN ||
           id == COMMAND_COPY_PGN || id == COMMAND_QUIT;
}

bool app_run(App *app, Action action) {
    if (!app_is_enabled(app, action.id)) {
        return false;
    }
    // The text may belong to the prompt that is about to close.
    char *text = action.text != NULL ? str_duplicate(str_view(action.text)) : NULL;
    action.text = text;
    if (!is_a_glance(action.id)) {
        app->notice = (Narration){0};
        if (action.id != COMMAND_CLOSE) {
            prompt_close(app);
        }
        if (action.id != COMMAND_CLOSE && (action.id < COMMAND_FIRST || action.id > COMMAND_LAST)) {
            demo_stop(app);
        }
    }
    if (app_is_enabled(app, action.id)) {
        command_run(app, action);
    }
    free(text);
    settle(app);
    return true;
}

void app_update(App *app, int64_t now_ms) {
    app->now_ms = now_ms;
    if (app->demo.game != NULL && now_ms >= app->demo.next_step_ms) {
        app->demo.next_step_ms = game_redo(app->demo.game) ? now_ms + DEMO_STEP_MS : INT64_MAX;
    }
    table_update(app);
    analyst_poll(app);
    lists_update(app);
    chooser_update(app);
    engines_update(app);
    settle(app);
}

int64_t app_next_deadline(const App *app) {
    return int64_min(app->table.mode == MODE_PLAY
                         ? play_next_deadline(&app->table.play, app->now_ms)
                         : INT64_MAX,
                     app->demo.game != NULL ? app->demo.next_step_ms : INT64_MAX);
}

bool app_is_busy(const App *app) {
    const JobKind job = app->analyst.job;
    return is_computers_turn(app) || is_loading(app) || errand_is_running(&app->errands.probe) ||
           (job != JOB_NONE && job != JOB_LINES && job != JOB_STUDY);
}

void app_report(App *app, const char *problem) {
    notify(app, true, "%s", problem);
}

void app_set_hidden(App *app, bool is_hidden) {
    app->view.is_hidden = is_hidden;
    settle(app);
}

static Move last_move(const App *app) {
    const Move move = board_game(app) == app->puzzle.game && board_node(app) == NODE_ROOT
                          ? puzzle_card(&app->puzzle)->previous
                          : game_node(board_game(app), board_node(app))->move;
    return move != MOVE_NULL ? move : MOVE_NONE;
}

void app_scene(const App *app, Scene *out) {
    const Table *table = &app->table;
    const Storage *storage = &app->storage;
    *out = (Scene){
        .mode = app_mode(app),
        .now_ms = app->now_ms,
        .view = &app->view,
        .settings = &app->settings,
        .status = narrate(app),
        .has_notice = app->notice.body.text[0] != '\0',
        .warning = storage->game_warning.message[0] != '\0' ? storage->game_warning.message
                                                            : storage->store_warning.message,
        .prompt = app->prompt.serial != 0 ? &app->prompt : NULL,
        .board_game = board_game(app),
        .board_node = board_node(app),
        .board_serial = app->board_serial,
        .last_move = last_move(app),
        .may_move = can_move(app),
        .premove_side = can_premove(app) ? seats_only_human(table->play.seats) : -1,
        .advice = &app->analyst.advice,
        .game = table->game,
        .game_serial = table->serial,
        .shown = table->shown,
        .saved_file = storage->archive.file.text,
        .encoding_is_assumed = table->source.path.text[0] != '\0' &&
                               game_file_assumes_encoding(&table->source, &table->place),
        .opening = opening_at(app->openings, table->game, table->shown),
        .play = table->mode == MODE_PLAY ? &table->play : NULL,
        .is_playing = app_is_playing(app),
        .is_computers_turn = is_computers_turn(app),
        .review = table->review,
        .review_is_stopped = table->review_is_stopped,
        .your_sides = table_your_sides(app),
        .puzzle = &app->puzzle,
        .editor = &app->editor,
        .library = app->library,
        .lists_my_games = lists_my_games(app),
        .chooser = &app->chooser,
        .engine_sheet = &app->engine_sheet,
        .encoding_sheet = &app->encoding_sheet,
        .practice = &app->practice,
        .cards_due = practice_due_count(&app->practice, app_wall_seconds(app)),
        .games_to_study = app->study.lessons.count + (app->study.review != NULL),
    };
    for (CommandId id = 0; id < COMMAND_COUNT; id++) {
        out->enabled[id] = app_is_enabled(app, id);
    }
}
