// What the command line asks for.
#include "launch.h"

#include "engine/tablebase.h"
#include "rules/fen.h"
#include "services/preferences.h"

typedef struct {
    int level;
    ClockRules clock;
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
         !clock_rules_parse(str_view(launch->clock), MINUTE_MS, &out->clock, error)) ||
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
static void start_after_file(Services *services, const char *path, Position *start) {
    Error error;
    const GameFile file = user_file(services, path);
    Game *game = game_file_first(&file, &error);
    if (game != NULL) {
        *start = *game_position(game, game_line_end(game, NODE_ROOT));
    } else {
        warn(services,
             say("{file}: {cause}", part_text("file", path), part_error("cause", &error)));
    }
    game_destroy(game);
}

// Only a level that follows the rating needs the profile this early.
static int usual_level(Services *services) {
    const bool needs_rating = services->settings.values[SETTING_MATCH_LEVEL];
    return settings_level(&services->settings,
                          needs_rating ? profile_rating(services->profile).rating : RATING_FIRST);
}

// The flags say everything about the game, so that the same command always gives the same one.
static GamePlan plan_from_flags(Services *services, const Launch *launch, const Request *request) {
    GamePlan plan = {.clock = request->clock};
    if (!str_equals_nocase(str_view(launch->play), "both")) {
        plan.seats[str_equals_nocase(str_view(launch->play), "white") ? BLACK : WHITE] =
            (Seat){.kind = SEAT_LUFT,
                   .level = launch->level != NULL ? request->level : usual_level(services)};
    }
    return plan;
}

static void preset_form(Settings *settings, const Launch *launch, const Request *request) {
    if (launch->level != NULL) {
        settings->values[SETTING_LEVEL] = request->level;
        settings->values[SETTING_OPPONENT] = OPPONENT_LUFT;
        settings->values[SETTING_PERSONALITY] = PERSONALITY_LUFT;
        settings->values[SETTING_MATCH_LEVEL] = 0;
    }
    if (launch->clock != NULL) {
        settings_set_clock(settings, request->clock);
    }
}

static void check_tablebases(Services *services) {
    const char *folders = services->settings.texts[TEXT_TABLEBASES].text;
    Error error;
    if (folders[0] != '\0' && !tablebase_check(folders, &(Phrase){0}, &error)) {
        services->refused_tablebases = path_from(folders);
        notify_problem(services,
                       message_join(say("The endgame tables are not used."), error_phrase(&error)));
    }
}

void launch_apply(Services *services, void *play, const Launch *launch) {
    Request request = {0};
    read_launch(launch, &request, NULL);
    if (launch->file != NULL && launch->encoding != NULL) {
        remember_encoding(services, &(GameFile){path_from(launch->file), request.encoding});
    }
    if (launch->play != NULL) {
        if (launch->file != NULL) {
            start_after_file(services, launch->file, &request.start);
        }
        const GamePlan plan = plan_from_flags(services, launch, &request);
        play_launch(play, &request.start, &plan);
    } else {
        preset_form(&services->settings, launch, &request);
        if (launch->file != NULL || launch->fen != NULL || !play_resume(play)) {
            play_launch(play, &request.start, NULL);
        }
        if (launch->file != NULL) {
            command_run(services, action_text(COMMAND_OPEN, launch->file));
        }
    }
    check_tablebases(services);
}
