#include "match.h"

#include "../game_input.h"
#include "base/unicode.h"
#include "opponents/openings.h"
#include "rules/fen.h"

// Takes over the stream.
static bool read_pgn(TextStream *stream, const char *path, const Encoding *encoding,
                     OpeningList *out, Error *error) {
    GameInput input = {.name = path,
                       .reader = pgn_reader_from_stream(stream, encoding),
                       .has_chosen_encoding = true};
    const Position start = position_start();
    Game *game = game_create(&start);
    for (InputGame read; game_input_read(&input, game, &read);) {
        if (read.entry.is_good) {
            MatchOpening opening = {.start = *game_position(game, NODE_ROOT)};
            for (NodeId node = game_node(game, NODE_ROOT)->first_child; node != NODE_NONE;
                 node = game_node(game, node)->first_child) {
                ARRAY_PUSH(opening.moves, game_node(game, node)->move);
            }
            ARRAY_PUSH(*out, opening);
        } else {
            game_input_report(&input, &read, false, NULL);
        }
    }
    game_destroy(game);
    return game_input_close(&input) == EXIT_DONE ||
           error_set(error, "%s: the openings cannot be used", path);
}

static bool read_epd_part(TextStream *stream, const char *path, OpeningList *out, Error *error) {
    Text line = {0};
    Text clean = {0};
    bool good = true;
    for (int number = 1; good && text_stream_read_line(stream, &line); number++) {
        text_truncate(&clean, 0);
        utf8_append_clean(&clean, text_view(&line));
        const StrView text = str_trim(text_view(&clean));
        MatchOpening opening = {0};
        if (text.length > 0 && text.data[0] != '#') {
            good = fen_parse(text, false, &opening.start, error) ||
                   error_set(error, "%s:%d: %s", path, number, error->message);
            ARRAY_PUSH(*out, opening);
        }
    }
    text_free(&line);
    text_free(&clean);
    return good;
}

static bool read_epd(TextStream *stream, const char *path, OpeningList *out, Error *error) {
    bool good = read_epd_part(stream, path, out, error);
    while (good && text_stream_next_part(stream)) {
        good = read_epd_part(stream, path, out, error);
    }
    return good;
}

static bool read_file(const char *path, const Encoding *encoding, OpeningList *out, Error *error) {
    static const char *const SUFFIXES[] = {".pgn", ".epd", NULL};
    TextStream *stream = text_stream_open(path, SUFFIXES, encoding, error);
    if (stream == NULL) {
        return false;
    }
    const bool has_part = text_stream_next_part(stream);
    const char *part_name = text_stream_state(stream).part_name;
    if (has_part &&
        str_contains_nocase(str_view(part_name[0] != '\0' ? part_name : path_name(path)),
                            str_view(".pgn"))) {
        return read_pgn(stream, path, encoding, out, error);
    }
    bool good = !has_part || read_epd(stream, path, out, error);
    const char *problem = text_stream_state(stream).problem;
    if (problem[0] != '\0') {
        good = error_set(error, "%s: %s", path, problem);
    }
    text_stream_close(stream);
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

bool match_load_openings(const char *path, MatchSetup *setup, Error *error) {
    OpeningList *out = &setup->openings;
    Random random = {(uint64_t)setup->seed};
    if (path == NULL) {
        draw_from_book(setup->pairs, &random, out);
    } else if (!read_file(path, &setup->encoding, out, error)) {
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
