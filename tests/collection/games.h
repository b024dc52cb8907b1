// Games and databases for the tests of this layer.
#pragma once
#include "collection/import.h"
#include "rules/setup.h"
#include "support.h"

// Its first moves are few knight and pawn moves, so that games transpose and positions repeat.
static inline Game *made_up_game(Random *random, int plies) {
    static const char *const NAMES[] = {"Östling, Ж", "Anna", "Hannah", "O'Kelly 100%", "?"};
    static const char *const USUAL[] = {"g1f3", "f3g1", "b1c3", "e2e4", "d2d4",
                                        "g8f6", "f6g8", "b8c6", "e7e5", "d7d5"};
    enum { OPENING_PLIES = 6 };
    const Position start = position_start();
    Game *game = game_create(&start);
    for (int tries = 0; game_node_count(game) <= plies; tries++) {
        const Position *position = game_position(game, game_cursor(game));
        Move move = MOVE_NONE;
        if (game_node_count(game) <= OPENING_PLIES && tries < 100) {
            move_parse(position, str_view(USUAL[random_below(random, COUNT_OF(USUAL))]),
                       &(Spelling){ENGLISH_LETTERS, false}, &move, NULL);
        } else if ((move = random_legal_move(position, random)) == MOVE_NONE) {
            break;
        }
        if (move != MOVE_NONE) {
            game_play(game, move);
        }
    }
    game_set_tag(game, "White", NAMES[random_below(random, COUNT_OF(NAMES))]);
    game_set_tag(game, "Black", NAMES[random_below(random, COUNT_OF(NAMES))]);
    game_set_tag(game, "Round", phrase("%d", random_below(random, 1000000000)).text);
    game_set_tag(game, "Result", result_text((Result)random_below(random, 4)));
    const char *const optional[] = {"Date", "WhiteElo", "BlackElo"};
    for (int i = 0; i < COUNT_OF(optional); i++) {
        if (random_below(random, 4) > 0) {
            game_set_tag(game, optional[i], phrase("%d", 1900 + random_below(random, 120)).text);
        }
    }
    return game;
}

typedef struct {
    StrView text;
    PgnReader *reader;
    ImportProgress progress;
    Text problems;
} Source;

static inline PgnReader *source_next_file(void *context) {
    Source *source = context;
    if (source->reader != NULL) {
        return NULL;
    }
    return source->reader = pgn_reader_from_text(source->text);
}

static inline void source_report(void *context, const PgnEntry *entry, const char *part_name) {
    text_printf(&((Source *)context)->problems, "%s\n", pgn_entry_problem(entry, part_name).text);
}

static inline bool try_import(Collection *collection, Source *source, int threads, Error *error) {
    const ImportPlan plan = {source_next_file, source_report,     NULL,
                             source,           &source->progress, threads};
    const bool is_done = collection_import(collection, &plan, error);
    pgn_reader_destroy(source->reader);
    return is_done;
}

// Gives the number added.
static inline int import_text(Collection *collection, const char *pgn) {
    Source source = {.text = str_view(pgn)};
    assert_true(try_import(collection, &source, 2, NULL));
    assert_string_equal(text_chars(&source.problems), "");
    return atomic_load(&source.progress.added);
}

static inline Collection *collection_of(const char *pgn) {
    Collection *collection = collection_open_temporary(NULL);
    import_text(collection, pgn);
    return collection;
}

static inline Text made_up_pgn(uint64_t seed, int games, int plies) {
    Random random = {seed};
    Text pgn = {0};
    for (int i = 0; i < games; i++) {
        Game *game = made_up_game(&random, plies);
        pgn_write(game, &pgn);
        game_destroy(game);
    }
    return pgn;
}

// "1 3", or with a condition on the board "1@4 3@6".
static inline Phrase found_in(Collection *collection, const GameFilter *filter, GameOrder order) {
    FoundGames games = {0};
    assert_true(collection_find(collection, filter, order, &games, NULL));
    Phrase list = {0};
    for (int i = 0; i < games.count; i++) {
        phrase_add(&list, "%s%d", i > 0 ? " " : "", games.items[i].number);
        if (filter->has_position || filter->has_material) {
            phrase_add(&list, "@%d", games.items[i].ply);
        }
    }
    ARRAY_FREE(games);
    return list;
}

static inline GameFilter filter_after(const char *moves) {
    return (GameFilter){.has_position = true, .position = snapshot_of(START_FEN, moves).position};
}

static inline void assert_same_game(const Game *game, const Game *other) {
    Text texts[2] = {{0}, {0}};
    assert_non_null(game);
    pgn_write(game, &texts[0]);
    pgn_write(other, &texts[1]);
    assert_string_equal(text_chars(&texts[0]), text_chars(&texts[1]));
    text_free(&texts[0]);
    text_free(&texts[1]);
}
