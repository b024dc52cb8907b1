// The commands that start puzzles, and the import of a file of them.
#include "features/puzzles.h"

#include "game_source.h"
#include "puzzle_source.h"
#include "store/puzzle_record.h"

enum { RACE_MS = 3 * MINUTE_MS, REPORT_EVERY_MS = 250 };

typedef struct {
    SharedPool shared;
    PuzzlesView view;
    uint64_t view_revision; // The profile's, and the minute, that the view is of.
    int64_t view_minute;
    Errand errand; // While it runs, the rest is its own but for the report's atomic fields.
    Path source;
    Path target;
    PuzzleImport report;
    bool is_imported;
} Puzzles;

static Services *services_of(const void *context) {
    return ((const Puzzles *)context)->shared.services;
}

static bool offer(void *context, int seconds, ExercisePart *out) {
    *out = puzzles_for_today(&((Puzzles *)context)->shared, seconds);
    return true;
}

static void *create(Services *services) {
    Puzzles *puzzles = memory_zeroed(1, sizeof *puzzles);
    puzzles->shared.services = services;
    exercise_supply(services, KIND_PUZZLES, (struct ExerciseSupply){offer, puzzles});
    return puzzles;
}

static void destroy(void *context) {
    errand_stop(&((Puzzles *)context)->errand);
    free(context);
}

static bool is_importing(const void *context) {
    return errand_is_running(&((const Puzzles *)context)->errand);
}

static bool can_import(const void *context) {
    return !is_importing(context);
}

static void tell_of_import(const Puzzles *puzzles) {
    const PuzzleImport *report = &puzzles->report;
    Phrase words = puzzles->is_imported ? say_plural("{count} puzzle imported.",
                                                     "{count} puzzles imported.", report->added)
                                        : say("No puzzles were imported.");
    if (report->bad_rows > 0) {
        words = message_join(
            words, say_plural("{count} row could not be read: {problem}",
                              "{count} rows could not be read. The first: {problem}",
                              report->bad_rows, part_error("problem", &report->first_bad_row)));
    }
    if (report->bad_rows > 1) {
        words = message_join(words, say("The command “luft-cli puzzles FILE” lists them all."));
    }
    words = message_join(words, phrase("%s", report->problem.message));
    const bool is_clean =
        puzzles->is_imported && report->bad_rows == 0 && report->problem.message[0] == '\0';
    (is_clean ? notify : notify_problem)(services_of(puzzles), words);
}

static void update(void *context) {
    Puzzles *puzzles = context;
    if (errand_collect(&puzzles->errand)) {
        shared_pool_close(&puzzles->shared);
        puzzles->shared.is_importing = false;
        tell_of_import(puzzles);
    }
}

static bool shows_page(const Services *services) {
    return services->stage.destination == DESTINATION_TRAIN && !stage_shows_board(&services->stage);
}

static void settle(void *context) {
    Puzzles *puzzles = context;
    PuzzlesView *view = &puzzles->view;
    Services *services = services_of(context);
    if (!shows_page(services)) {
        return;
    }
    const uint64_t revision = profile_revision(services->profile);
    const int64_t minute = services_wall_seconds(services) * SECOND_MS / MINUTE_MS;
    if (revision != puzzles->view_revision || minute != puzzles->view_minute) {
        puzzles->view_revision = revision;
        puzzles->view_minute = minute;
        view->rating = puzzle_rating_to_show(services);
        view->best_race = profile_puzzle_standing(services->profile).best_race;
        view->due = profile_puzzles_due(services->profile, services_wall_seconds(services));
    }
}

static int64_t deadline(const void *context) {
    const Services *services = services_of(context);
    return is_importing(context) && shows_page(services) ? services->now_ms + REPORT_EVERY_MS
                                                         : INT64_MAX;
}

static void start_puzzles(void *context, Action action) {
    Services *services = services_of(context);
    const PuzzleTheme theme = (PuzzleTheme)int_clamp(action.argument.index, 0, THEME_COUNT - 1);
    services_read_standing(services);
    const ExercisePart part = puzzles_of_theme(&((Puzzles *)context)->shared, theme);
    if (!exercise_start_part(services, DESTINATION_TRAIN, &part)) {
        notify_problem(services, say("There is no puzzle with that theme."));
    }
}

static void start_race(void *context, Action action) {
    (void)action;
    services_read_standing(services_of(context));
    const ExercisePart part = puzzles_for_a_race(&((Puzzles *)context)->shared);
    exercise_start(
        services_of(context), DESTINATION_TRAIN,
        &(ExercisePlan){
            .title = part.title, .parts = {part}, .part_count = 1, .time_limit_ms = RACE_MS});
}

// Its index is the game to begin with; given none, it asks if the file was left half-way.
static void solve_file(void *context, Action action) {
    Services *services = services_of(context);
    if (action.text == NULL) {
        choose_file(services, CHOOSE_GAMES_TO_OPEN, action);
        return;
    }
    const int left_at = profile_place_in_file(services->profile, action.text);
    if (action.argument.index == 0 && left_at > 1) {
        prompt_open(services, tr("Go on where you left off?"),
                    say("You were at game {number} of {file}.", part_number("number", left_at),
                        part_text("file", path_name(action.text)))
                        .text);
        prompt_add(services, tr("Go on"), with_text(action_at(action.id, left_at), action.text));
        prompt_add(services, tr("From the start"), with_text(action_at(action.id, 1), action.text));
        prompt_add_refusal(services, tr("Cancel"));
        return;
    }
    ExercisePart part;
    Error error;
    if (games_to_solve(services, action.text, action.argument.index, &part, &error)) {
        exercise_start_part(services, DESTINATION_TRAIN, &part);
    } else {
        notify_error(services, &error);
    }
}

static void import_on_its_thread(void *context) {
    Puzzles *puzzles = context;
    puzzles->is_imported = puzzle_pool_import(puzzles->target.text, puzzles->source.text,
                                              &puzzles->errand.cancel, &puzzles->report);
}

static void import(void *context, Action action) {
    Puzzles *puzzles = context;
    Services *services = services_of(context);
    if (action.text == NULL && !action.argument.is_confirmed &&
        file_info(puzzle_file(services).text).exists) {
        prompt_open(services, tr("Replace the imported puzzles?"),
                    tr("The new file takes the place of the last. Your rating, and the puzzles "
                       "that you missed, stay."));
        prompt_add(services, tr("Choose a file"), action_confirmed(action.id));
        prompt_add_refusal(services, tr("Cancel"));
    } else if (action.text == NULL) {
        choose_file(services, CHOOSE_ANY_FILE, action_confirmed(action.id));
    } else {
        puzzles->source = path_from(action.text);
        puzzles->target = puzzle_file(services);
        memset(&puzzles->report, 0, sizeof puzzles->report);
        shared_pool_close(&puzzles->shared);
        puzzles->shared.is_importing = true;
        errand_start(&puzzles->errand, import_on_its_thread, puzzles, services->host.waker);
    }
}

static void stop_import(void *context, Action action) {
    (void)action;
    ((Puzzles *)context)->errand.cancel = true;
}

static const Command COMMANDS[] = {
    {COMMAND_PUZZLES, start_puzzles, .label = N_("Solve puzzles"),
     .help = N_("Tactics at your level, with a rating"), .group = GROUP_COACH,
     .takes = TAKES_INDEX},
    {COMMAND_PUZZLE_RACE, start_race, .label = N_("Three-minute run"),
     .help = N_("Solve as many puzzles as you can in three minutes"), .group = GROUP_COACH},
    {COMMAND_SOLVE_FILE, solve_file, .label = N_("Solve a PGN file"),
     .help = N_("Find the moves of the positions or games in a file"), .group = GROUP_FILES,
     .takes = TAKES_INDEX},
    {COMMAND_IMPORT_PUZZLES, import, can_import, .label = N_("Import puzzles"),
     .help = N_("Add the puzzles of Lichess's download"), .group = GROUP_FILES,
     .takes = TAKES_CONSENT},
    {COMMAND_STOP_PUZZLE_IMPORT, stop_import, is_importing, .label = N_("Stop"),
     .help = N_("Stop importing puzzles")},
    {0}};

const Feature PUZZLES_FEATURE = {.create = create,
                                 .destroy = destroy,
                                 .commands = {COMMANDS},
                                 .update = update,
                                 .settle = settle,
                                 .deadline = deadline,
                                 .is_busy = is_importing};

PuzzlesView puzzles_view(const void *context) {
    const Puzzles *puzzles = context;
    PuzzlesView view = puzzles->view;
    view.is_importing = is_importing(context);
    view.imported = puzzles->report.added;
    view.progress = puzzles->report.permille / 1000.0;
    return view;
}
