#include "cli/commands.h"

#include "../terminal.h"
#include "base/number.h"
#include "cli/match_score.h"
#include "game/pgn.h"
#include "match.h"
#include "platform/system.h"
#include "platform/thread.h"

#include <math.h>

typedef struct {
    MatchSetup setup;
    bool is_sequential;
    double sprt_elo[2];
    FILE *pgn;
    Monitor *monitor; // Guards the rest, and `pgn`.
    int started;
    int finished;
    MatchScore score;
} Match;

static double likelihood(const Match *match) {
    return match_likelihood_ratio(&match->score, match->sprt_elo[0], match->sprt_elo[1]);
}

static Phrase standing(const Match *match) {
    const MatchEstimate estimate = match_estimate(&match->score);
    const int *games = match->score.games;
    Phrase text =
        phrase("+%d =%d -%d, %.1f%%, Elo %+.0f (%+.0f to %+.0f), forfeits %d and %d", games[2],
               games[1], games[0], 100 * estimate.score, estimate.elo, estimate.elo_low,
               estimate.elo_high, match->score.forfeits[0], match->score.forfeits[1]);
    if (match->is_sequential) {
        phrase_add(&text, ", LLR %.2f", likelihood(match));
    }
    return text;
}

static void record_pair(Match *match, int pair, const MatchGame games[2]) {
    Text pgn = {0};
    for (int i = 0; i < 2; i++) {
        match->score.games[games[i].half_points]++;
        if (games[i].forfeiter >= 0) {
            match->score.forfeits[games[i].forfeiter]++;
            terminal_progress_clear();
            print_line(stderr, "game %d: forfeit: %s", 2 * pair + i + 1, games[i].cause.message);
        }
        game_set_tag(games[i].game, "Round", phrase("%d", 2 * pair + i + 1).text);
        pgn_write(games[i].game, &pgn);
    }
    if (match->pgn != NULL) {
        fputs(text_chars(&pgn), match->pgn);
        fflush(match->pgn);
    }
    text_free(&pgn);
    match->score.pairs[games[0].half_points + games[1].half_points]++;
    terminal_progress((double)++match->finished / match->setup.pairs, standing(match).text);
}

static void work(void *context) {
    Match *match = context;
    MatchTable table = {0};
    monitor_lock(match->monitor);
    while (match->started < match->setup.pairs && !system_is_interrupted() &&
           !(match->is_sequential && fabs(likelihood(match)) >= SPRT_BOUND)) {
        const int pair = match->started++;
        monitor_unlock(match->monitor);
        MatchGame games[2];
        match_play_pair(&match->setup, &table, pair, games);
        monitor_lock(match->monitor);
        if (!system_is_interrupted()) {
            record_pair(match, pair, games);
        }
        game_destroy(games[0].game);
        game_destroy(games[1].game);
    }
    monitor_unlock(match->monitor);
    match_clear_table(&table);
}

static bool read_sprt(const char *text, Match *match, Error *error) {
    StrView rest = str_view(text);
    match->is_sequential = text != NULL;
    return text == NULL ||
           (str_to_double(str_next_field(&rest, ','), &match->sprt_elo[0]) &&
            str_to_double(rest, &match->sprt_elo[1]) && match->sprt_elo[0] < match->sprt_elo[1]) ||
           error_set(error, "--sprt takes two rising Elo differences, such as 0,5");
}

// Nothing but wins, or losses, puts no bound on the difference.
static Phrase elo_json(double elo) {
    return isfinite(elo) ? phrase("%.1f", elo) : phrase("null");
}

static const char *sprt_decision(double ratio) {
    if (ratio >= SPRT_BOUND) {
        return "passed";
    }
    return ratio <= -SPRT_BOUND ? "failed" : "undecided";
}

static void print_result(const Match *match, bool as_json) {
    const MatchEstimate estimate = match_estimate(&match->score);
    const MatchScore *score = &match->score;
    const EngineSpec *specs = match->setup.rules.specs;
    const double ratio = match->is_sequential ? likelihood(match) : 0;
    const char *decision = sprt_decision(ratio);
    terminal_progress_clear();
    Text out = {0};
    if (as_json) {
        text_add(&out, "{\"engines\": [");
        text_add_json(&out, str_view(specs[0].name));
        text_add(&out, ", ");
        text_add_json(&out, str_view(specs[1].name));
        text_printf(&out,
                    "], \"wins\": %d, \"draws\": %d, \"losses\": %d, \"score\": %.4f, \"elo\": %s, "
                    "\"elo_low\": %s, \"elo_high\": %s, \"forfeits\": [%d, %d]%s}\n",
                    score->games[2], score->games[1], score->games[0], estimate.score,
                    elo_json(estimate.elo).text, elo_json(estimate.elo_low).text,
                    elo_json(estimate.elo_high).text, score->forfeits[0], score->forfeits[1],
                    match->is_sequential
                        ? phrase(", \"llr\": %.3f, \"sprt\": \"%s\"", ratio, decision).text
                        : "");
    } else {
        print_line(stdout, "%s against %s: %s%s%s", specs[0].name, specs[1].name,
                   standing(match).text, match->is_sequential ? ", SPRT " : "",
                   match->is_sequential ? decision : "");
    }
    terminal_write(&out);
    text_free(&out);
}

static void play_match(Match *match) {
    if (match->setup.pairs > match->setup.openings.count) {
        fprintf(stderr,
                "There are only %d openings. Games may repeat, which makes the error bars too "
                "narrow.\n",
                match->setup.openings.count);
    }
    match->monitor = monitor_create();
    system_catch_interrupt();
    thread_run_many(match->setup.concurrency, work, match);
    monitor_destroy(match->monitor);
}

int cli_match(Invocation *call) {
    MatchOptions common = {0};
    const char *pgn = NULL;
    const char *sprt = NULL;
    const char *json = NULL;
    const Option options[] = {
        MATCH_OPTION_ROWS(common, "50"),
        {"--pgn", "FILE", "append the games to this file", &pgn},
        {"--sprt", "ELO0,ELO1", "stop once one of the two differences is accepted", &sprt},
        {"--json", NULL, "print the result as a JSON object", &json},
        {0}};
    Match match = {.setup.pairs = 50};
    MatchSetup *setup = &match.setup;
    Error *error = &call->error;
    if (!invocation_parse(call, options) || !match_read_options(&common, setup, error) ||
        !read_sprt(sprt, &match, error)) {
        return call->status;
    }
    bool done = match_load_openings(common.openings, setup, error) &&
                match_read_engine(call->operands.items[0], &setup->rules.specs[0], error) &&
                match_read_engine(call->operands.items[1], &setup->rules.specs[1], error);
    match.pgn = done && pgn != NULL ? file_open(pgn, "ab", error) : NULL;
    done &= pgn == NULL || match.pgn != NULL;
    if (done) {
        play_match(&match);
        print_result(&match, json != NULL);
    }
    if (match.pgn != NULL && (ferror(match.pgn) | fclose(match.pgn)) != 0) {
        done = error_set(error, "%s: the games could not be written", pgn);
    }
    match_free_openings(&setup->openings);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
