#include "cli/commands.h"

#include "../terminal.h"
#include "base/number.h"
#include "cli/match_score.h"
#include "game/pgn.h"
#include "match.h"
#include "platform/thread.h"
#include "rules/setup.h"

#include <limits.h>
#include <math.h>

typedef struct {
    MatchRules rules;
    OpeningList openings;
    int pairs;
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
            fprintf(stderr, "game %d: forfeit: %s\n", 2 * pair + i + 1, games[i].cause.message);
        }
        game_set_tag(games[i].game, "Round", phrase("%d", 2 * pair + i + 1).text);
        pgn_write(games[i].game, &pgn);
        game_destroy(games[i].game);
    }
    if (match->pgn != NULL) {
        fputs(text_chars(&pgn), match->pgn);
        fflush(match->pgn);
    }
    text_free(&pgn);
    match->score.pairs[games[0].half_points + games[1].half_points]++;
    terminal_progress((double)++match->finished / match->pairs, standing(match).text);
}

static void work(void *context) {
    Match *match = context;
    MatchTable table = {0};
    monitor_lock(match->monitor);
    while (match->started < match->pairs &&
           !(match->is_sequential && fabs(likelihood(match)) >= SPRT_BOUND)) {
        const int pair = match->started++;
        monitor_unlock(match->monitor);
        const Snapshot *opening = &match->openings.items[pair % match->openings.count];
        MatchGame games[2];
        games[0] = match_play_game(&match->rules, &table, opening, WHITE);
        games[1] = match_play_game(&match->rules, &table, opening, BLACK);
        monitor_lock(match->monitor);
        record_pair(match, pair, games);
    }
    monitor_unlock(match->monitor);
    uci_client_destroy(table.clients[0]);
    uci_client_destroy(table.clients[1]);
}

// A word, or text in double quotes.
static StrView next_part(StrView *rest, Text *out) {
    text_truncate(out, 0);
    *rest = str_trim(*rest);
    for (bool quoted = false; rest->length > 0 && (quoted || !char_is_space(rest->data[0]));
         *rest = str_skip(*rest, 1)) {
        quoted ^= rest->data[0] == '"';
        if (rest->data[0] != '"') {
            text_add_char(out, rest->data[0]);
        }
    }
    return text_view(out);
}

// A mistyped path or option would otherwise spoil a whole match.
static bool try_engine(const EngineSpec *spec, Error *error) {
    UciClient *client = uci_client_start(spec, (UciListener){0}, error);
    bool good = client != NULL;
    for (StrView rest = str_view(spec->options); good && rest.length > 0;) {
        StrView line = str_next_field(&rest, '\n');
        const StrView name = str_next_field(&line, '=');
        good = uci_client_has_option(client, name) ||
               error_set(error, "%s has no option %.*s", spec->name, STR_ARG(name));
    }
    uci_client_destroy(client);
    return good;
}

static bool read_engine(const char *description, EngineSpec *spec, Error *error) {
    Text part = {0};
    StrView rest = str_view(description);
    *spec = engine_spec_for(next_part(&rest, &part).data);
    Phrase name = phrase("%s", spec->name);
    Phrase arguments = {""};
    bool fits = true;
    for (StrView word = next_part(&rest, &part); word.length > 0; word = next_part(&rest, &part)) {
        phrase_add(&name, " %s", word.data);
        if (word.data[0] == '-' || strchr(word.data, '=') == NULL) {
            phrase_add(&arguments, " %s", word.data);
        } else {
            const StrView option = str_next_field(&word, '=');
            fits &= engine_spec_set_option(spec, option, word);
        }
    }
    text_free(&part);
    str_copy(spec->name, sizeof spec->name, str_view(name.text));
    if (arguments.text[0] != '\0') {
        str_copy(spec->arguments, sizeof spec->arguments, str_view(arguments.text));
    }
    return (fits || error_set(error, "%s has too many options", spec->name)) &&
           try_engine(spec, error);
}

static bool read_sprt(const char *text, Match *match, Error *error) {
    StrView rest = str_view(text);
    match->is_sequential = text != NULL;
    return text == NULL ||
           (str_to_double(str_next_field(&rest, ','), &match->sprt_elo[0]) &&
            str_to_double(rest, &match->sprt_elo[1]) && match->sprt_elo[0] < match->sprt_elo[1]) ||
           error_set(error, "--sprt takes two rising Elo differences, such as 0,5");
}

static bool load_openings(const char *path, int seed, OpeningList *openings, Error *error) {
    if (path == NULL) {
        ARRAY_PUSH(*openings, (Snapshot){.start = position_start(), .position = position_start()});
    } else if (!match_read_openings(path, openings, error)) {
        return false;
    }
    Random random = {(uint64_t)seed};
    for (int i = openings->count - 1; i > 0; i--) {
        const int other = random_below(&random, i + 1);
        const Snapshot swapped = openings->items[i];
        openings->items[i] = openings->items[other];
        openings->items[other] = swapped;
    }
    return true;
}

static void print_result(const Match *match, bool as_json) {
    const MatchEstimate estimate = match_estimate(&match->score);
    const MatchScore *score = &match->score;
    const double ratio = match->is_sequential ? likelihood(match) : 0;
    const char *decision = ratio >= SPRT_BOUND    ? "passed"
                           : ratio <= -SPRT_BOUND ? "failed"
                                                  : "undecided";
    terminal_progress_clear();
    if (as_json) {
        printf("{\"wins\": %d, \"draws\": %d, \"losses\": %d, \"score\": %.4f, \"elo\": %.1f, "
               "\"elo_low\": %.1f, \"elo_high\": %.1f, \"forfeits\": [%d, %d]",
               score->games[2], score->games[1], score->games[0], estimate.score, estimate.elo,
               estimate.elo_low, estimate.elo_high, score->forfeits[0], score->forfeits[1]);
        printf("%s}\n", match->is_sequential
                            ? phrase(", \"llr\": %.3f, \"sprt\": \"%s\"", ratio, decision).text
                            : "");
    } else {
        printf("%s against %s: %s%s%s\n", match->rules.specs[0].name, match->rules.specs[1].name,
               standing(match).text, match->is_sequential ? ", SPRT " : "",
               match->is_sequential ? decision : "");
    }
}

static void play_match(Match *match, int concurrency) {
    Thread *workers[ENGINE_MAX_THREADS];
    match->monitor = monitor_create();
    for (int i = 0; i < concurrency; i++) {
        workers[i] = thread_start(work, match);
    }
    for (int i = 0; i < concurrency; i++) {
        thread_join(workers[i]);
    }
    monitor_destroy(match->monitor);
}

int cli_match(Invocation *call) {
    const char *openings = NULL, *pairs = NULL, *clock = NULL, *nodes = NULL, *concurrency = NULL,
               *pgn = NULL, *sprt = NULL, *seed = NULL, *play_out = NULL, *json = NULL;
    const Option options[] = {
        {"--openings", "FILE", "EPD or PGN; each opening is played with both colours", &openings},
        {"--pairs", "N", "pairs of games to play, at most (50)", &pairs},
        {"--clock", "S+I", "seconds, and seconds added for each move (2+0.02)", &clock},
        {"--nodes", "N", "nodes for each move, with no clock unless one is given", &nodes},
        {"--concurrency", "N", "games at once (1)", &concurrency},
        {"--pgn", "FILE", "append the games to this file", &pgn},
        {"--sprt", "ELO0,ELO1", "stop once one of the two differences is accepted", &sprt},
        {"--seed", "N", "for the order of the openings (1)", &seed},
        {"--play-out", NULL, "never adjudicate", &play_out},
        {"--json", NULL, "print the result as a JSON object", &json},
        {0}};
    Match match = {.pairs = 50, .rules.grace_ms = 100};
    int worker_count = 1;
    int seed_value = 1;
    Error *error = &call->error;
    if (!invocation_parse(call, options) ||
        !arguments_int("--pairs", pairs, 1, 10000000, &match.pairs, error) ||
        !arguments_int("--nodes", nodes, 1, INT_MAX, &match.rules.nodes, error) ||
        !arguments_int("--concurrency", concurrency, 1, ENGINE_MAX_THREADS, &worker_count, error) ||
        !arguments_int("--seed", seed, 0, INT_MAX, &seed_value, error) ||
        !read_sprt(sprt, &match, error) ||
        ((clock != NULL || nodes == NULL) &&
         !time_control_parse(str_view(clock != NULL ? clock : "2+0.02"), SECOND_MS,
                             &match.rules.control, error))) {
        return call->status;
    }
    match.rules.adjudicates = play_out == NULL;
    bool done = load_openings(openings, seed_value, &match.openings, error) &&
                read_engine(call->operands.items[0], &match.rules.specs[0], error) &&
                read_engine(call->operands.items[1], &match.rules.specs[1], error);
    match.pgn = done && pgn != NULL ? file_open(pgn, "ab", error) : NULL;
    done &= pgn == NULL || match.pgn != NULL;
    if (done) {
        play_match(&match, worker_count);
        print_result(&match, json != NULL);
    }
    if (match.pgn != NULL && (ferror(match.pgn) | fclose(match.pgn)) != 0) {
        done = error_set(error, "%s: the games could not be written", pgn);
    }
    ARRAY_FREE(match.openings);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
