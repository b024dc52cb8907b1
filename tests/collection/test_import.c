#include "games.h"

static void assert_comes_back_whole(const char *pgn) {
    Collection *collection = collection_of(pgn);
    Game *given = game_of(pgn);
    Game *read = collection_read(collection, 1, NULL);
    assert_same_game(read, given);
    game_destroy(read);
    game_destroy(given);
    collection_close(collection);
}

TEST(every_tag_comment_and_variation_is_kept) {
    assert_comes_back_whole(
        "[White \"Ж \\\"x\\\"\"][Own_Tag-2 \"a\"][Own_Tag-2 \"b\"][Annotator \"\"]\n"
        "{Before} 1. e4 $1 $14 {After} ({Intro} 1. d4 d5 (1... Nf6 2. c4 (2. Nf3 $5)) 2. c4)"
        " {Afterword} (1. c4 -- 2. Nc3) 1... e5 (1... e5 {Again}) 2. -- {End} 1-0");
    assert_comes_back_whole("[FEN \"4k3/P7/8/8/3pP3/8/8/4K2R b K e3 0 40\"]\n"
                            "40... dxe3 41. O-O Kd7 42. a8=N *");
    assert_comes_back_whole("[Variant \"Chess960\"][FEN \"1rk4r/8/8/8/8/8/8/1RK4R w HBhb - 0 1\"]\n"
                            "1. O-O O-O-O *");
    assert_comes_back_whole("[White \"Caf\xE9\"]\n1. e4 {na\xEFve} *");
    assert_comes_back_whole("[Event \"No moves\"]\n*");
}

TEST(random_trees_are_kept) {
    Random random = {3};
    Collection *collection = collection_of("1. e4 *");
    for (int round = 0; round < 40; round++) {
        Game *game = made_up_game(&random, 10);
        for (int i = 0; i < 60; i++) {
            const NodeId id =
                game_attached_ancestor(game, random_below(&random, game_node_count(game)));
            const Move move = random_legal_move(game_position(game, id), &random);
            if (i % 10 == 9 && id != NODE_ROOT) {
                game_delete(game, id);
            } else if (move != MOVE_NONE) {
                const NodeId added = game_add(game, id, move);
                text_printf(&game_edit_node(game, added)->comment, "%.*d", i % 3, 0);
                if (i % 7 == 0) {
                    game_promote(game, added);
                }
            }
        }
        assert_true(collection_replace(collection, 1, game, NULL));
        Game *read = collection_read(collection, 1, NULL);
        assert_same_game(read, game);
        game_destroy(read);
        game_destroy(game);
    }
    collection_close(collection);
}

TEST(a_duplicate_has_the_same_players_date_round_result_and_main_line) {
    static const struct {
        const char *pgn;
        int added;
    } CASES[] = {
        {"[White \"A\"][Date \"2024.01.15\"] 1. e4 e5 1-0", 1},
        {"[White \"A\"][Date \"15 Jan 2024\"][Event \"X\"] 1. e4 {!} (1. d4) e5 1-0", 0},
        {"[White \"A\"][Black \"?\"][Round \"-\"][Date \"2024.01.15\"] 1. e4 e5 1-0", 0},
        {"[White \"B\"][Date \"2024.01.15\"] 1. e4 e5 1-0", 1},
        {"[Black \"A\"][Date \"2024.01.15\"] 1. e4 e5 1-0", 1},
        {"[White \"A\"][Black \"B\"][Date \"2024.01.15\"] 1. e4 e5 1-0", 1},
        {"[White \"A\"][Date \"2024.01.16\"] 1. e4 e5 1-0", 1},
        {"[White \"A\"][Date \"2024.01.15\"][Round \"2\"] 1. e4 e5 1-0", 1},
        {"[White \"A\"][Date \"2024.01.15\"] 1. e4 e5 0-1", 1},
        {"[White \"A\"][Date \"2024.01.15\"] 1. e4 e6 1-0", 1},
        {"[Date \"03.04.2024\"] 1. e4 *", 1},
        {"[Date \"05.04.2024\"] 1. e4 *", 1},
        {"[FEN \"k7/8/8/8/8/8/8/K7 w - - 0 1\"] *", 1},
        {"[FEN \"k7/8/8/8/8/8/8/1K6 w - - 0 1\"] *", 1},
    };
    Collection *collection = collection_open_temporary(NULL);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(import_text(collection, CASES[i].pgn), CASES[i].added);
        assert_int_equal(import_text(collection, CASES[i].pgn), 0);
    }
    collection_close(collection);
}

TEST(a_deleted_game_can_be_imported_again_and_then_does_not_come_back_twice) {
    Collection *collection = collection_of("1. e4 *");
    const FoundGames first = {&(FoundGame){1, 0}, 1, 1};
    assert_true(collection_delete(collection, &first, NULL));
    assert_null(collection_read(collection, 1, NULL));
    assert_int_equal(import_text(collection, "1. e4 *"), 1);
    assert_true(collection_restore(collection, &first, NULL));
    assert_string_equal(found_in(collection, &(GameFilter){0}, (GameOrder){0}).text, "2");
    collection_close(collection);
}

TEST(games_and_reports_keep_their_order_on_many_threads) {
    enum { GAMES = 2000, BAD_EVERY = 300 };
    Text pgn = {0};
    Text problems = {0};
    for (int i = 1; i <= GAMES; i++) {
        text_printf(&pgn, "[Round \"%d\"]\n1. %s *\n", i, i % BAD_EVERY == 0 ? "Nf9" : "e4");
        if (i % BAD_EVERY == 0) {
            text_printf(&problems, ":%d: game %d: Nf9 is not a move\n", 2 * i, i);
        }
    }
    text_add(&pgn, "[Round \"1\"]\n1. e4 *\n");
    Collection *collection = collection_open_temporary(NULL);
    Source source = {.text = text_view(&pgn)};
    assert_true(try_import(collection, &source, 5, NULL));
    assert_string_equal(text_chars(&source.problems), text_chars(&problems));
    assert_int_equal(atomic_load(&source.progress.unreadable), GAMES / BAD_EVERY);
    assert_int_equal(atomic_load(&source.progress.duplicates), 1);
    assert_int_equal(atomic_load(&source.progress.added), collection_count(collection));
    for (int i = 1; i <= GAMES; i++) {
        if (i % BAD_EVERY != 0) {
            Game *game = collection_read(collection, i - i / BAD_EVERY, NULL);
            assert_string_equal(game_tag(game, "Round"), phrase("%d", i).text);
            game_destroy(game);
        }
    }
    text_free(&pgn);
    text_free(&problems);
    text_free(&source.problems);
    collection_close(collection);
}

typedef struct {
    Source source;
    atomic_bool cancel;
    bool waits_for_index;
} Cancelling;

static void cancel_on_the_way(void *context) {
    Cancelling *cancelling = context;
    if (cancelling->waits_for_index == atomic_load(&cancelling->source.progress.is_indexing)) {
        atomic_store(&cancelling->cancel, true);
    }
}

TEST(a_cancelled_import_adds_nothing) {
    Text pgn = made_up_pgn(5, 700, 4);
    for (int late = 0; late < 2; late++) {
        Collection *collection = collection_of("[White \"Zoe\"] 1. e4 *");
        Cancelling cancelling = {.source.text = text_view(&pgn), .waits_for_index = late};
        const ImportPlan plan = {source_next_file,
                                 source_report,
                                 cancel_on_the_way,
                                 &cancelling,
                                 &cancelling.source.progress,
                                 2};
        collection_watch(collection, &cancelling.cancel);
        Error error = {"?", 0};
        assert_false(collection_import(collection, &plan, &error));
        assert_string_equal(error.message, "");
        assert_int_equal(atomic_load(&cancelling.source.progress.added) == 700, late);
        pgn_reader_destroy(cancelling.source.reader);
        assert_false(
            collection_find(collection, &(GameFilter){0}, (GameOrder){0}, &(FoundGames){0}, NULL));

        collection_watch(collection, NULL);
        assert_string_equal(found_in(collection, &(GameFilter){0}, (GameOrder){0}).text, "1");
        assert_int_equal(import_text(collection, text_chars(&pgn)), 700);
        GameHeader game;
        assert_true(collection_summarise(collection, 2, &game, NULL));
        assert_true(game.players[WHITE][0] != '\0' || game.players[BLACK][0] != '\0');
        collection_close(collection);
    }
    text_free(&pgn);
}

TEST(a_game_too_long_to_be_read_again_replaces_nothing) {
    Collection *collection = collection_of("1. e4 *");
    Game *game = game_of("[White \"Ann\"] *");
    NodeId last = NODE_ROOT;
    for (int ply = 0; ply <= GAME_MAX_MOVES; ply++) {
        last = game_add(game, last, MOVE_NULL);
    }
    Error error;
    assert_false(collection_replace(collection, 1, game, &error));
    assert_contains(error.message, "moves");
    game_destroy(game);
    game = collection_read(collection, 1, NULL);
    assert_non_null(game);
    game_destroy(game);
    collection_close(collection);
}

RUN_TESTS(CASE(every_tag_comment_and_variation_is_kept), CASE(random_trees_are_kept),
          CASE(a_duplicate_has_the_same_players_date_round_result_and_main_line),
          CASE(a_deleted_game_can_be_imported_again_and_then_does_not_come_back_twice),
          CASE(games_and_reports_keep_their_order_on_many_threads),
          CASE(a_cancelled_import_adds_nothing),
          CASE(a_game_too_long_to_be_read_again_replaces_nothing))
