// Reads the options that choose and order games.
#include "db.h"

#include "game/pgn.h"

static bool read_text(const char *name, const char *value, char *out, Error *error) {
    if (value != NULL && strlen(value) >= FILTER_TEXT_SIZE) {
        return error_set(error, "%s takes at most %d bytes", name, FILTER_TEXT_SIZE - 1);
    }
    str_copy(out, FILTER_TEXT_SIZE, str_view(value));
    return true;
}

static bool read_date(const char *name, const char *value, Date *out, Error *error) {
    const DateResult result = value != NULL ? date_parse(str_view(value), out) : DATE_READ;
    if (result == DATE_AMBIGUOUS) {
        return error_set(error,
                         "%s: the day and month of \"%s\" could be either way round; put the "
                         "year first, as in 2024.03.15",
                         name, value);
    }
    return result == DATE_READ ||
           error_set(error, "%s: \"%s\" is not a date such as 2024, 2024.03 or 2024.03.15", name,
                     value);
}

static bool read_side(const QueryOptions *options, PlayerSide *out, Error *error) {
    if (options->side == NULL) {
        return true;
    }
    const bool is_white = str_equals_nocase(str_view(options->side), "white");
    if (!is_white && !str_equals_nocase(str_view(options->side), "black")) {
        return error_set(error, "--side is white or black, not \"%s\"", options->side);
    }
    *out = is_white ? AS_WHITE : AS_BLACK;
    return options->player != NULL || error_set(error, "--side needs --player");
}

static bool read_result(const char *value, unsigned *out, Error *error) {
    Result result = RESULT_NONE;
    if (value == NULL) {
        return true;
    }
    if (!pgn_parse_result(str_view(value), &result)) {
        return error_set(error, "--result is 1-0, 0-1, 1/2-1/2 or *, not \"%s\"", value);
    }
    *out = 1U << result;
    return true;
}

static bool read_column(const char *value, SortColumn *out, Error *error) {
    static const char *const NAMES[] = {
        [SORT_WHITE] = "white",     [SORT_BLACK] = "black",  [SORT_RESULT] = "result",
        [SORT_OPENING] = "opening", [SORT_EVENT] = "event",  [SORT_DATE] = "date",
        [SORT_RATING] = "rating",   [SORT_LENGTH] = "length"};
    for (int column = 0; column < COUNT_OF(NAMES) && value != NULL; column++) {
        if (NAMES[column] != NULL && str_equals_nocase(str_view(value), NAMES[column])) {
            *out = (SortColumn)column;
            return true;
        }
    }
    return value == NULL || error_set(error, "--sort has no column \"%s\"", value);
}

static bool read_tags(const QueryOptions *options, GameFilter *out, Error *error) {
    return read_text("--player", options->player, out->player, error) &&
           read_text("--event", options->event, out->event, error) &&
           read_text("--opening", options->opening, out->opening, error) &&
           read_side(options, &out->side, error) &&
           read_date("--since", options->since, &out->since, error) &&
           read_date("--until", options->until, &out->until, error) &&
           arguments_int("--min-rating", options->min_rating, 0, GAME_MAX_RATING, &out->min_rating,
                         error) &&
           arguments_int("--max-rating", options->max_rating, 1, GAME_MAX_RATING, &out->max_rating,
                         error) &&
           read_result(options->result, &out->results, error);
}

int query_from_options(const QueryOptions *options, Query *out, Error *error) {
    const PositionInput *position = &options->position;
    *out = (Query){.filter = {.has_position = position->fen != NULL || position->moves != NULL,
                              .has_material = options->material != NULL},
                   .order.is_descending = options->reverse != NULL};
    GameFilter *filter = &out->filter;
    if (!read_tags(options, filter, error) ||
        !read_column(options->sort, &out->order.column, error) ||
        !arguments_int("--limit", options->limit, 1, COLLECTION_MAX_GAMES, &out->order.limit,
                       error) ||
        (filter->has_material &&
         !material_parse(str_view(options->material), &filter->material, error))) {
        return EXIT_BAD_USAGE;
    }
    Snapshot snapshot;
    if (!position_input_read(position, &snapshot, error)) {
        return EXIT_BAD_INPUT;
    }
    filter->position = snapshot.position;
    return EXIT_DONE;
}
