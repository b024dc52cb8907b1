// Prints what a database holds.
#include "db.h"

#include "../game_input.h"
#include "../terminal.h"
#include "rules/notation.h"

static void write_move_json(const Position *position, const MoveTally *tally, Text *out) {
    text_printf(out,
                "{\"uci\": \"%s\", \"san\": \"%s\", \"games\": %d, \"white\": %d, \"draws\": %d, "
                "\"black\": %d",
                uci_format(position, tally->move).text, san_format(position, tally->move).text,
                tally->games, tally->results[RESULT_WHITE_WINS], tally->results[RESULT_DRAW],
                tally->results[RESULT_BLACK_WINS]);
    const Phrase rating = phrase("%d", move_tally_mean_rating(tally));
    const Phrase date = phrase("\"%s\"", date_format(date_from_order(tally->last_date)).text);
    text_printf(out, ", \"rating\": %s, \"last_date\": %s}",
                tally->rated_games > 0 ? rating.text : "null",
                tally->last_date > 0 ? date.text : "null");
}

static void write_move_line(const Position *position, const MoveTally *tally, Text *out) {
    const Phrase rating = phrase("%d", move_tally_mean_rating(tally));
    const Phrase date = date_format(date_from_order(tally->last_date));
    text_printf(out, "%-7s %9d %9d %9d %9d %7s  %s\n", san_format(position, tally->move).text,
                tally->games, tally->results[RESULT_WHITE_WINS], tally->results[RESULT_DRAW],
                tally->results[RESULT_BLACK_WINS], tally->rated_games > 0 ? rating.text : "-",
                tally->last_date > 0 ? date.text : "-");
}

bool db_explore(Collection *collection, const Query *query, bool as_json, Error *error) {
    GameFilter filter = query->filter;
    filter.has_position = true;
    Exploration found;
    if (!collection_explore(collection, &filter, &found, error)) {
        return false;
    }
    Text out = {0};
    if (as_json) {
        text_printf(&out, "{\"games\": %d, \"moves\": [", found.games);
        for (int i = 0; i < found.count; i++) {
            text_add(&out, i > 0 ? ", " : "");
            write_move_json(&filter.position, &found.moves[i], &out);
        }
        text_add(&out, "]}\n");
    } else {
        text_printf(&out, "%d game%s\n", found.games, found.games == 1 ? "" : "s");
        if (found.count > 0) {
            text_add(&out, "Move        Games       1-0     Draws       0-1  Rating  Last\n");
        }
        for (int i = 0; i < found.count; i++) {
            write_move_line(&filter.position, &found.moves[i], &out);
        }
    }
    terminal_write(&out);
    text_free(&out);
    return true;
}

typedef bool (*GamePrinter)(Collection *collection, FoundGame found, Error *error);

static bool print_whole(Collection *collection, FoundGame found, bool as_json, Error *error) {
    Game *game = collection_read(collection, found.number, error);
    if (game == NULL) {
        return false;
    }
    Text out = {0};
    if (as_json) {
        text_printf(&out, "{\"game\": %d, \"tags\": ", found.number);
        game_tags_to_json(game, &out);
        text_printf(&out, ", \"ply\": %d}\n", found.ply);
    } else {
        pgn_write(game, &out);
    }
    terminal_write(&out);
    text_free(&out);
    game_destroy(game);
    return true;
}

static bool print_json(Collection *collection, FoundGame found, Error *error) {
    return print_whole(collection, found, true, error);
}

static bool print_pgn(Collection *collection, FoundGame found, Error *error) {
    return print_whole(collection, found, false, error);
}

static Phrase player_of(const GameHeader *game, Color color) {
    Phrase player = phrase("%s", game->players[color][0] != '\0' ? game->players[color] : "?");
    if (game->ratings[color] > 0) {
        phrase_add(&player, " (%d)", game->ratings[color]);
    }
    return player;
}

static bool print_summary(Collection *collection, FoundGame found, Error *error) {
    GameHeader game;
    if (!collection_summarise(collection, found.number, &game, error)) {
        return false;
    }
    print_line(stdout, "%7d  %s  %-7s  %s - %s%s%s%s%s", found.number, date_format(game.date).text,
               result_text(game.result), player_of(&game, WHITE).text, player_of(&game, BLACK).text,
               game.event[0] != '\0' ? "; " : "", game.event, game.opening[0] != '\0' ? "; " : "",
               game.opening);
    return true;
}

// A damaged game is an error, but those after it are printed all the same.
static bool print_each(Collection *collection, const Query *query, GamePrinter print,
                       Error *error) {
    FoundGames games = {0};
    bool has_damage = false;
    bool is_fine = collection_find(collection, &query->filter, query->order, &games, error);
    for (int i = 0; is_fine && i < games.count && ferror(stdout) == 0; i++) {
        is_fine = print(collection, games.items[i], error);
        if (!is_fine && collection_is_damaged(collection, games.items[i].number)) {
            print_line(stderr, "Game %d is damaged, and left out.", games.items[i].number);
            is_fine = has_damage = true;
        }
    }
    if (is_fine && games.count == 0) {
        print_line(stderr, "No game matches.");
    }
    ARRAY_FREE(games);
    return is_fine && !has_damage;
}

bool db_games(Collection *collection, const Query *query, bool as_json, Error *error) {
    return print_each(collection, query, as_json ? print_json : print_summary, error);
}

bool db_export(Collection *collection, const Query *query, bool as_json, Error *error) {
    (void)as_json;
    return print_each(collection, query, print_pgn, error);
}
