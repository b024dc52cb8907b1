// The options that matches and tuning have in common.
#include "match.h"

#include "platform/system.h"

#include <limits.h>
#include <time.h>

// UCI has no way to tell an engine of a delay, and uneven clocks would measure the colours.
static bool read_clock(StrView text, TimeControl *out, Error *error) {
    ClockRules rules;
    if (!clock_rules_parse(text, SECOND_MS, &rules, error)) {
        return false;
    }
    if (!clock_rules_are_even(rules) || rules.sides[WHITE].delay_ms > 0) {
        return error_set(error, "A match gives both engines the same clock, with no delay, such "
                                "as 10+0.1.");
    }
    *out = rules.sides[WHITE];
    return true;
}

bool match_read_options(const MatchOptions *options, MatchSetup *setup, Error *error) {
    MatchRules *rules = &setup->rules;
    setup->concurrency = 1;
    setup->seed = 1;
    rules->adjudicates = options->play_out == NULL;
    rules->date = system_local_time(time(NULL), "%Y.%m.%d");
    const bool has_clock = options->clock != NULL || options->nodes == NULL;
    const StrView clock = str_view(options->clock != NULL ? options->clock : "2+0.02");
    return encoding_from_name(options->encoding, &setup->encoding, error) &&
           arguments_int("--pairs", options->pairs, 1, 10000000, &setup->pairs, error) &&
           arguments_int("--nodes", options->nodes, 1, INT_MAX, &rules->nodes, error) &&
           arguments_int("--concurrency", options->concurrency, 1, ENGINE_MAX_THREADS,
                         &setup->concurrency, error) &&
           arguments_int("--seed", options->seed, 0, INT_MAX, &setup->seed, error) &&
           (!has_clock || read_clock(clock, &rules->control, error));
}
