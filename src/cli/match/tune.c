// Tunes an engine's numeric options by playing it against itself.
#include "cli/commands.h"

#include "../terminal.h"
#include "cli/spsa.h"
#include "match.h"
#include "platform/system.h"
#include "platform/thread.h"

#include <limits.h>
#include <math.h>

typedef struct {
    MatchSetup setup;
    Monitor *monitor; // Guards the rest.
    Spsa spsa;
    int started;
    int finished;
    Error failure; // Empty until an engine fails, which ends the tuning.
} Tuning;

static bool read_parameter(const UciOption *option, SpsaParameter *out) {
    StrView range = str_view(option->choices);
    str_copy(out->name, sizeof out->name, str_view(option->name));
    return str_equals(str_view(option->type), "spin") &&
           str_to_int(str_next_word(&range), INT_MIN, INT_MAX, &out->low) &&
           str_equals(str_next_word(&range), "to") &&
           str_to_int(str_next_word(&range), out->low, INT_MAX, &out->high) &&
           str_to_double(str_view(option->default_value), &out->value);
}

static bool read_first_value(const EngineSpec *spec, SpsaParameter *parameter, Error *error) {
    const StrView given = engine_spec_option(spec, str_view(parameter->name));
    int value = 0;
    if (given.data == NULL) {
        return true;
    }
    if (!str_to_int(given, parameter->low, parameter->high, &value)) {
        return error_set(error, "%s takes a whole number from %d to %d, not \"%.*s\"",
                         parameter->name, parameter->low, parameter->high, STR_ARG(given));
    }
    parameter->value = value;
    return true;
}

static bool find_parameters(const EngineSpec *spec, const char *prefix, Spsa *spsa, Error *error) {
    UciClient *client = uci_client_start(spec, (UciListener){0}, error);
    if (client == NULL) {
        return false;
    }
    int count = 0;
    const UciOption *options = uci_client_options(client, &count);
    for (int i = 0; i < count; i++) {
        const UciOption option = options[i];
        SpsaParameter parameter;
        if (str_starts_with(str_view(option.name), prefix) && read_parameter(&option, &parameter)) {
            ARRAY_PUSH(spsa->parameters, parameter);
        }
    }
    uci_client_destroy(client);
    for (int i = 0; i < spsa->parameters.count; i++) {
        if (!read_first_value(spec, &spsa->parameters.items[i], error)) {
            return false;
        }
    }
    return spsa->parameters.count > 0 ||
           error_set(error, "%s has no numeric option that starts with %s", spec->name, prefix);
}

static void describe_trial(const Spsa *spsa, int trial, MatchTable *table) {
    for (int player = 0; player < 2; player++) {
        text_truncate(&table->options[player], 0);
        for (int i = 0; i < spsa->parameters.count; i++) {
            text_printf(&table->options[player], "%s=%d\n", spsa->parameters.items[i].name,
                        spsa_trial_value(spsa, trial, i, player));
        }
    }
}

static void work(void *context) {
    Tuning *tuning = context;
    MatchTable table = {0};
    monitor_lock(tuning->monitor);
    while (tuning->started < tuning->spsa.trials && tuning->failure.message[0] == '\0' &&
           !system_is_interrupted()) {
        const int trial = tuning->started++;
        describe_trial(&tuning->spsa, trial, &table);
        monitor_unlock(tuning->monitor);
        MatchGame games[2];
        match_play_pair(&tuning->setup, &table, trial, games);
        monitor_lock(tuning->monitor);
        const MatchGame *failed = games[0].forfeiter >= 0 ? &games[0] : &games[1];
        if (failed->forfeiter < 0) {
            spsa_learn(&tuning->spsa, trial, games[0].half_points + games[1].half_points - 2);
            tuning->finished++;
            terminal_progress((double)tuning->finished / tuning->spsa.trials,
                              phrase("pair %d of %d", tuning->finished, tuning->spsa.trials).text);
        } else if (!system_is_interrupted()) {
            tuning->failure = failed->cause;
        }
        game_destroy(games[0].game);
        game_destroy(games[1].game);
    }
    monitor_unlock(tuning->monitor);
    match_clear_table(&table);
}

static void print_values(const Tuning *tuning) {
    terminal_progress_clear();
    fprintf(stderr, "After %d %s of games:\n", tuning->finished,
            tuning->finished == 1 ? "pair" : "pairs");
    for (int i = 0; i < tuning->spsa.parameters.count; i++) {
        const SpsaParameter *parameter = &tuning->spsa.parameters.items[i];
        printf("%s=%ld\n", parameter->name, lround(parameter->value));
    }
}

int cli_tune(Invocation *call) {
    MatchOptions common = {0};
    const char *prefix = "Tune_";
    const char *rate = NULL;
    const Option options[] = {
        MATCH_OPTION_ROWS(common, "1000"),
        {"--options", "PREFIX", "tune the numeric options that start with this (Tune_)", &prefix},
        {"--rate", "N", "thousandths of a nudge that a win moves each value, at the end (3)",
         &rate},
        {0}};
    Tuning tuning = {.setup.pairs = 1000};
    MatchSetup *setup = &tuning.setup;
    int thousandths = 3;
    Error *error = &call->error;
    if (!invocation_parse(call, options) || !match_read_options(&common, setup, error) ||
        !arguments_int("--rate", rate, 1, 1000, &thousandths, error)) {
        return call->status;
    }
    tuning.spsa =
        (Spsa){.seed = (uint64_t)setup->seed, .trials = setup->pairs, .rate = thousandths / 1000.0};
    bool done = match_load_openings(common.openings, setup, error) &&
                match_read_engine(call->operands.items[0], &setup->rules.specs[0], error) &&
                find_parameters(&setup->rules.specs[0], prefix, &tuning.spsa, error);
    if (done) {
        setup->rules.specs[1] = setup->rules.specs[0];
        tuning.monitor = monitor_create();
        system_catch_interrupt();
        thread_run_many(setup->concurrency, work, &tuning);
        monitor_destroy(tuning.monitor);
        print_values(&tuning);
        *error = tuning.failure;
        done = error->message[0] == '\0';
    }
    ARRAY_FREE(tuning.spsa.parameters);
    match_free_openings(&setup->openings);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
