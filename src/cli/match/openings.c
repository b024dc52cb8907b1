#include "match.h"

#include "../game_input.h"
#include "base/arguments.h"
#include "opponents/openings.h"
#include "rules/fen.h"

static bool read_pgn(const char *path, OpeningList *out, Error *error) {
    GameInput input;
    if (!game_input_open(&input, path, error)) {
        return false;
    }
    const Position start = position_start();
    Game *game = game_create(&start);
    for (PgnEntry entry; game_input_read(&input, game, &entry);) {
        if (entry.is_good) {
            MatchOpening opening = {.start = *game_position(game, NODE_ROOT)};
            for (NodeId node = game_node(game, NODE_ROOT)->first_child; node != NODE_NONE;
                 node = game_node(game, node)->first_child) {
                ARRAY_PUSH(opening.moves, game_node(game, node)->move);
            }
            ARRAY_PUSH(*out, opening);
        } else {
            game_input_report(&input, &entry, false, NULL);
        }
    }
    game_destroy(game);
    return game_input_close(&input) == EXIT_DONE ||
           error_set(error, "%s: the openings cannot be used", path);
}

static bool read_epd(const char *path, OpeningList *out, Error *error) {
    FILE *file = file_open(path, "rb", error);
    if (file == NULL) {
        return false;
    }
    Text line = {0};
    bool good = true;
    for (int number = 1; good && file_read_line(file, &line); number++) {
        const StrView whole = str_trim(
            str_skip(text_view(&line), str_starts_with(text_view(&line), "\xEF\xBB\xBF") ? 3 : 0));
        Position position;
        if (whole.length == 0) {
            continue;
        }
        good = fen_parse(whole, false, &position, error) ||
               error_set(error, "%s:%d: %s", path, number, error->message);
        if (good) {
            ARRAY_PUSH(*out, (MatchOpening){.start = position});
        }
    }
    text_free(&line);
    fclose(file);
    return good &&
           (out->count > 0 || error_set(error, "%s: there is no position in this file", path));
}

// Walks through the book, each of which ends in another position.
static void draw_from_book(int wanted, Random *random, OpeningList *out) {
    enum { TRIES = 5000, LEAST_PLIES = 4, MOST_PLIES = 12 };
    Openings *book = openings_create();
    ARRAY(uint64_t) ends = {0};
    for (int tried = 0; tried < TRIES && out->count < wanted; tried++) {
        MatchOpening opening = {.start = position_start()};
        Position position = opening.start;
        const int plies = LEAST_PLIES + random_below(random, MOST_PLIES - LEAST_PLIES + 1);
        for (Move move; opening.moves.count < plies &&
                        (move = openings_pick(book, &position, random)) != MOVE_NONE;) {
            ARRAY_PUSH(opening.moves, move);
            position = position_after(&position, move);
        }
        bool is_new = true;
        for (int i = 0; i < ends.count; i++) {
            is_new &= ends.items[i] != position.key;
        }
        if (is_new) {
            ARRAY_PUSH(ends, position.key);
            ARRAY_PUSH(*out, opening);
        } else {
            ARRAY_FREE(opening.moves);
        }
    }
    ARRAY_FREE(ends);
    openings_destroy(book);
}

bool match_load_openings(const char *path, int wanted, int seed, OpeningList *out, Error *error) {
    Random random = {(uint64_t)seed};
    if (path == NULL) {
        draw_from_book(wanted, &random, out);
    } else if (!(str_ends_with_nocase(str_view(path), ".pgn") ? read_pgn : read_epd)(path, out,
                                                                                     error)) {
        return false;
    }
    for (int i = out->count - 1; i > 0; i--) {
        const int other = random_below(&random, i + 1);
        const MatchOpening swapped = out->items[i];
        out->items[i] = out->items[other];
        out->items[other] = swapped;
    }
    return true;
}

void match_free_openings(OpeningList *openings) {
    for (int i = 0; i < openings->count; i++) {
        ARRAY_FREE(openings->items[i].moves);
    }
    ARRAY_FREE(*openings);
}
