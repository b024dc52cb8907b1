// `luft-cli db`, as its files share it.
#pragma once
#include "../position_input.h"
#include "base/subcommand.h"
#include "collection/collection.h"

// The options as they were typed; NULL where they were not.
typedef struct {
    PositionInput position;
    const char *player;
    const char *side;
    const char *since;
    const char *until;
    const char *min_rating;
    const char *max_rating;
    const char *result;
    const char *event;
    const char *opening;
    const char *material;
    const char *sort;
    const char *reverse;
    const char *limit;
} QueryOptions;

typedef struct {
    GameFilter filter; // Its position is the start, unless it has one.
    GameOrder order;
} Query;

// Returns the exit status.
int query_from_options(const QueryOptions *options, Query *out, Error *error);

int db_import(Invocation *call, const char *encoding, const char *threads, bool as_json);
bool db_explore(Collection *collection, const Query *query, bool as_json, Error *error);
bool db_games(Collection *collection, const Query *query, bool as_json, Error *error);
bool db_export(Collection *collection, const Query *query, bool as_json, Error *error);
