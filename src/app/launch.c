// What the command line asks for.
#include "commands/handlers.h"

#include "engine/tablebase.h"
#include "rules/fen.h"

typedef struct {
    int level;
    TimeControl control;
    Position start;
    Encoding encoding;
} Request;

static int read_launch(const Launch *launch, Request *out, Error *error) {
    const StrView play = str_view(launch->play);
    out->start = position_start();
    if (launch->play != NULL && !str_equals_nocase(play, "white") &&
        !str_equals_nocase(play, "black") && !str_equals_nocase(play, "both")) {
        error_format(error, "--play takes white, black or both, not \"%s\"", launch->play);
        return EXIT_BAD_USAGE;
    }
    if (!encoding_from_name(launch->encoding, &out->encoding, error) ||
        (launch->level != NULL && !level_parse(str_view(launch->level), &out->level, error)) ||
        (launch->clock != NULL &&
         !time_control_parse(str_view(launch->clock), MINUTE_MS, &out->control, error)) ||
        (launch->file != NULL && launch->fen != NULL &&
         !error_set(error, "give a file or --fen, not both"))) {
        return EXIT_BAD_USAGE;
    }
    return launch->fen == NULL || fen_parse(str_view(launch->fen), false, &out->start, error)
               ? EXIT_DONE
               : EXIT_BAD_INPUT;
}

int launch_check(const Launch *launch, Error *error) {
    Request request = {0};
    return read_launch(launch, &request, error);
}

// A file with --play means: play on from where its first game ends.
static void start_after_file(App *app, const char *path, Position *start) {
    Error error;
    const GameFile file = user_file(app, path);
    Game *game = game_file_first(&file, &error);
    if (game != NULL) {
        *start = *game_position(game, game_line_end(game, NODE_ROOT));
    } else {
        error_format(&app->storage.store_warning, "%s: %s", path, error.message);
    }
    game_destroy(game);
}

// The flags say everything about the game, so that the same command always gives the same one.
static GamePlan plan_from_flags(const App *app, const Launch *launch, const Request *request) {
    GamePlan plan = {.control = request->control};
    if (!str_equals_nocase(str_view(launch->play), "both")) {
        plan.seats[str_equals_nocase(str_view(launch->play), "white") ? BLACK : WHITE] = (Seat){
            .kind = SEAT_LUFT,
            .level = launch->level != NULL ? request->level : settings_level(&app->settings)};
    }
    return plan;
}

static void preset_form(App *app, const Launch *launch, const Request *request) {
    int *values = app->settings.values;
    if (launch->level != NULL) {
        values[SETTING_LEVEL] = request->level;
        values[SETTING_OPPONENT] = OPPONENT_LUFT;
        values[SETTING_PERSONALITY] = PERSONALITY_LUFT;
        values[SETTING_MATCH_LEVEL] = 0;
    }
    if (launch->clock != NULL) {
        values[SETTING_CLOCK_BASE] = (int)request->control.base_ms;
        values[SETTING_CLOCK_INCREMENT] = (int)request->control.increment_ms;
    }
}

static void check_tablebases(App *app) {
    const char *folders = app->settings.texts[TEXT_TABLEBASES].text;
    Error error;
    if (folders[0] != '\0' && !tablebase_check(folders, &(Phrase){0}, &error)) {
        notify(app, true, "The endgame tables are not used. %s", error.message);
    }
}

void app_launch(App *app, const Launch *launch) {
    Request request = {0};
    read_launch(launch, &request, NULL);
    if (launch->file != NULL && launch->encoding != NULL) {
        remember_encoding(app, &(GameFile){path_from(launch->file), request.encoding});
    }
    if (launch->play != NULL) {
        if (launch->file != NULL) {
            start_after_file(app, launch->file, &request.start);
        }
        const GamePlan plan = plan_from_flags(app, launch, &request);
        table_welcome(app, &request.start);
        table_start(app, &plan);
    } else {
        preset_form(app, launch, &request);
        if (launch->file != NULL) {
            app_run(app, (Action){COMMAND_OPEN, 0, launch->file});
        } else if (launch->fen != NULL || !table_resume(app)) {
            table_welcome(app, &request.start);
        }
    }
    check_tablebases(app);
    app_update(app, app->now_ms);
}
