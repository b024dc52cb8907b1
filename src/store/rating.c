#include "tables.h"

#include <math.h>

enum {
    SETTLING_GAMES = 5,
    FIRST_STEPS = 640, // Divided by two more than the games played, it is the most a game can move.
    LEAST_STEP = 32,
    GAMES_A_STATEMENT_IS_WORTH = 8
};

static Rating rating_get(Database *database) {
    Rating rating = {.rating = RATING_FIRST};
    Rows rows = database_query(database, "SELECT rating, games, is_stated FROM rating");
    while (rows_next(&rows)) {
        rating = (Rating){rows_within(&rows, 0, RATING_LOWEST, RATING_HIGHEST),
                          rows_count(&rows, 1), rows_int(&rows, 2) != 0};
    }
    return rating;
}

void rating_set(Database *database, Rating rating) {
    database_run(database,
                 "REPLACE INTO rating (rowid, rating, games, is_stated) VALUES (1, ?, ?, ?)",
                 sql_int(rating.rating), sql_int(rating.games), sql_int(rating.is_stated));
}

Rating profile_rating(Profile *profile) {
    const Rating rating = rating_get(profile_read(profile));
    profile_end(profile);
    return rating;
}

bool rating_is_settled(Rating rating) {
    return rating.is_stated || rating.games >= SETTLING_GAMES;
}

int rating_games_to_settle(Rating rating) {
    return rating_is_settled(rating) ? 0 : SETTLING_GAMES - rating.games;
}

void profile_set_starting_rating(Profile *profile, int rating, bool is_stated) {
    Database *database = profile_write(profile);
    if (rating_get(database).games == 0) {
        rating_set(database,
                   (Rating){int_clamp(rating, RATING_LOWEST, RATING_HIGHEST), 0, is_stated});
    }
    profile_end(profile);
}

void profile_set_rating(Profile *profile, int rating) {
    Database *database = profile_write(profile);
    rating_set(database, (Rating){int_clamp(rating, RATING_LOWEST, RATING_HIGHEST),
                                  rating_get(database).games, true});
    profile_end(profile);
}

// Elo's rule, with long steps at first so that a newcomer's level is found within a few games.
static Rating rating_after(Rating before, int level, double score) {
    const int known_games = before.games + (before.is_stated ? GAMES_A_STATEMENT_IS_WORTH : 0);
    const double step = fmax(LEAST_STEP, FIRST_STEPS / (known_games + 2.0));
    const double expected = 1 / (1 + pow(10, (level - before.rating) / 400.0));
    const int rating = before.rating + (int)lround(step * (score - expected));
    return (Rating){int_clamp(rating, RATING_LOWEST, RATING_HIGHEST), before.games + 1,
                    before.is_stated};
}

int profile_rate_game(Profile *profile, int level, double score) {
    Database *database = profile_write(profile);
    const Rating before = rating_get(database);
    const Rating after = rating_after(before, level, score);
    rating_set(database, after);
    return profile_end(profile) ? after.rating - before.rating : 0;
}
