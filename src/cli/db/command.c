#include "cli/commands.h"

#include "../game_input.h"
#include "db.h"

static const struct {
    const char *name;
    bool (*answer)(Collection *collection, const Query *query, bool as_json, Error *error);
} QUESTIONS[] = {{"explore", db_explore}, {"games", db_games}, {"export", db_export}};

// The first of `count` options that was given, or NULL.
static const char *first_given(const Option *options, int count) {
    for (int i = 0; i < count; i++) {
        if (*options[i].value != NULL) {
            return options[i].name;
        }
    }
    return NULL;
}

static int ask(Invocation *call, const QueryOptions *options, bool as_json) {
    const char *const *operands = call->operands.items;
    int index = 0;
    while (index < COUNT_OF(QUESTIONS) && strcmp(QUESTIONS[index].name, operands[1]) != 0) {
        index++;
    }
    if (index == COUNT_OF(QUESTIONS)) {
        error_format(&call->error, "\"%s\" is not import, explore, games or export", operands[1]);
        return EXIT_BAD_USAGE;
    }
    if (call->operands.count > 2) {
        error_format(&call->error, "\"%s\" was not expected", operands[2]);
        return EXIT_BAD_USAGE;
    }
    Query query;
    const int status = query_from_options(options, &query, &call->error);
    if (status != EXIT_DONE) {
        return status;
    }
    Collection *collection = collection_open(operands[0], COLLECTION_MUST_EXIST, &call->error);
    const bool is_done =
        collection != NULL && QUESTIONS[index].answer(collection, &query, as_json, &call->error);
    collection_close(collection);
    return is_done ? EXIT_DONE : EXIT_BAD_INPUT;
}

int cli_db(Invocation *call) {
    enum { FIRST_OF_IMPORT = 1, FIRST_OF_QUERY = 3 };
    const char *json = NULL;
    const char *encoding = NULL;
    const char *threads = NULL;
    QueryOptions query = {0};
    const Option options[] = {
        {"--json", NULL, "print JSON, one object a line", &json},
        ENCODING_OPTION(encoding),
        {"--threads", "N", "for importing (every core)", &threads},
        POSITION_OPTIONS(query.position),
        {"--player", "TEXT", "part of a player's name", &query.player},
        {"--side", "SIDE", "that player's colour: white or black", &query.side},
        {"--since", "DATE", "the first year, month or day, such as 2019 or 2019.05", &query.since},
        {"--until", "DATE", "the last", &query.until},
        {"--min-rating", "N", "of that player, or else of both", &query.min_rating},
        {"--max-rating", "N", "likewise", &query.max_rating},
        {"--result", "RESULT", "1-0, 0-1, 1/2-1/2 or *", &query.result},
        {"--event", "TEXT", "part of the event's name", &query.event},
        {"--opening", "TEXT", "part of the opening's name or ECO code", &query.opening},
        {"--material", "PIECES", "such as \"KRP v KR\", with either colour", &query.material},
        {"--sort", "COLUMN", "white, black, result, opening, event, date, rating or length",
         &query.sort},
        {"--reverse", NULL, "give the games in the opposite order", &query.reverse},
        {"--limit", "N", "give no more games than this", &query.limit},
        {0}};
    if (!invocation_parse(call, options)) {
        return call->status;
    }
    const char *action = call->operands.items[1];
    const bool imports = strcmp(action, "import") == 0;
    const char *stray =
        imports ? first_given(options + FIRST_OF_QUERY, COUNT_OF(options) - 1 - FIRST_OF_QUERY)
                : first_given(options + FIRST_OF_IMPORT, FIRST_OF_QUERY - FIRST_OF_IMPORT);
    if (stray != NULL) {
        error_format(&call->error, "%s does not go with %s", stray, action);
        return EXIT_BAD_USAGE;
    }
    return imports ? db_import(call, encoding, threads, json != NULL)
                   : ask(call, &query, json != NULL);
}
