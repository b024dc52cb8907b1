// Whatever is done to a database, it answers as a plain scan of the same games does.
#include "games.h"

enum { MOST_GAMES = 4000 };

typedef struct {
    Collection *collection;
    Random random;
    Game *games[MOST_GAMES]; // By number.
    bool is_deleted[MOST_GAMES];
    GameNumber end;
    Game *batch[MOST_GAMES];
    int batch_size;
    int given;
} Model;

static Game *new_game(Model *model) {
    return made_up_game(&model->random, random_below(&model->random, 14));
}

static const Game *next_of_batch(void *context) {
    Model *model = context;
    if (model->given == model->batch_size) {
        return NULL;
    }
    return model->batch[model->given++] = new_game(model);
}

static void add_games(Model *model, int count) {
    model->batch_size = count;
    model->given = 0;
    GameNumber first = 0;
    assert_true(collection_add(model->collection, next_of_batch, model, &first, NULL));
    assert_in_range(first, model->end, MOST_GAMES - count);
    memcpy(model->games + first, model->batch, (size_t)count * sizeof(Game *));
    model->end = first + count;
}

static GameNumber some_game(Model *model) {
    for (;;) {
        const GameNumber number = random_below(&model->random, model->end);
        if (model->games[number] != NULL && !model->is_deleted[number]) {
            return number;
        }
    }
}

static void replace_game(Model *model) {
    const GameNumber number = some_game(model);
    game_destroy(model->games[number]);
    model->games[number] = new_game(model);
    assert_true(collection_replace(model->collection, number, model->games[number], NULL));
}

// Some numbers come twice, and some are of no such game.
static void delete_or_restore(Model *model, int count, bool deletes) {
    FoundGames chosen = {0};
    for (int i = 0; i < count; i++) {
        const GameNumber number = random_below(&model->random, model->end);
        ARRAY_PUSH(chosen, (FoundGame){number, 0});
        model->is_deleted[number] = deletes;
    }
    assert_true(
        (deletes ? collection_delete : collection_restore)(model->collection, &chosen, NULL));
    ARRAY_FREE(chosen);
}

// NODE_NONE if the game does not count.
static NodeId first_visit(const Model *model, GameNumber number, const GameFilter *filter) {
    const Game *game = model->games[number];
    if (game == NULL || model->is_deleted[number] ||
        (filter->player[0] != '\0' && strstr(game_tag(game, "Black"), "nna") == NULL)) {
        return NODE_NONE;
    }
    NodeId id = NODE_ROOT;
    while (id != NODE_NONE && game_position(game, id)->key != filter->position.key) {
        id = game_node(game, id)->first_child;
    }
    return id;
}

static void assert_tally(const Model *model, const GameFilter *filter, const MoveTally *got) {
    MoveTally wanted = {0};
    for (GameNumber number = 1; number < model->end; number++) {
        const Game *game = model->games[number];
        const NodeId visit = first_visit(model, number, filter);
        const NodeId next = visit != NODE_NONE ? game_node(game, visit)->first_child : NODE_NONE;
        if (next != NODE_NONE && game_node(game, next)->move == got->move) {
            const int rating = game_rating(game, position_side(&filter->position));
            wanted.games++;
            wanted.results[game_result(game)]++;
            wanted.rated_games += rating > 0;
            wanted.rating_sum += rating;
            wanted.last_date = int_max(wanted.last_date, date_order(game_date(game)));
        }
    }
    assert_true(got->games > 0);
    assert_int_equal(got->games, wanted.games);
    assert_memory_equal(got->results, wanted.results, sizeof wanted.results);
    assert_int_equal(got->rated_games, wanted.rated_games);
    assert_int_equal(got->rating_sum, wanted.rating_sum);
    assert_int_equal(got->last_date, wanted.last_date);
}

static void assert_position(Model *model, const GameFilter *filter) {
    FoundGames found = {0};
    assert_true(collection_find(model->collection, filter, (GameOrder){0}, &found, NULL));
    int games = 0;
    int continued = 0;
    for (GameNumber number = 1; number < model->end; number++) {
        const NodeId visit = first_visit(model, number, filter);
        if (visit != NODE_NONE) {
            const GameNode *node = game_node(model->games[number], visit);
            assert_true(games < found.count);
            assert_int_equal(found.items[games].number, number);
            assert_int_equal(found.items[games++].ply, node->ply);
            continued += node->first_child != NODE_NONE;
        }
    }
    assert_int_equal(found.count, games);
    ARRAY_FREE(found);

    Exploration explored;
    assert_true(collection_explore(model->collection, filter, &explored, NULL));
    assert_int_equal(explored.games, games);
    for (int i = 0; i < explored.count; i++) {
        assert_tally(model, filter, &explored.moves[i]);
        assert_true(i == 0 || explored.moves[i].games <= explored.moves[i - 1].games);
        continued -= explored.moves[i].games;
    }
    assert_int_equal(continued, 0);
}

static void assert_agrees(Model *model) {
    int count = 0;
    for (GameNumber number = 1; number < model->end; number++) {
        count += model->games[number] != NULL && !model->is_deleted[number];
    }
    assert_int_equal(collection_count(model->collection), count);
    const GameNumber number = some_game(model);
    Game *read = collection_read(model->collection, number, NULL);
    assert_same_game(read, model->games[number]);
    game_destroy(read);
    Game *stranger = new_game(model);
    for (int ply = 0; ply < 9; ply++) {
        const Game *game = ply % 3 == 2 ? stranger : model->games[number];
        GameFilter filter = {.has_position = true,
                             .position = *game_position(game, game_main_line_at(game, ply))};
        assert_position(model, &filter);
        str_copy(filter.player, sizeof filter.player, str_view("NNA"));
        filter.side = AS_BLACK;
        assert_position(model, &filter);
    }
    game_destroy(stranger);
}

TEST(after_any_changes) {
    Model *model = memory_zeroed(1, sizeof *model);
    model->collection = collection_open_temporary(NULL);
    model->random = (Random){14};
    add_games(model, 900);
    for (int round = 0; round < 60; round++) {
        assert_agrees(model);
        const int count = random_below(&model->random, 8) == 0 ? 150 : 20;
        switch (random_below(&model->random, 4)) {
        case 0:
            add_games(model, random_below(&model->random, count));
            break;
        case 1:
            replace_game(model);
            break;
        default:
            delete_or_restore(model, count, random_below(&model->random, 2) == 0);
        }
    }
    for (GameNumber number = 0; number < model->end; number++) {
        game_destroy(model->games[number]);
    }
    collection_close(model->collection);
    free(model);
}

// The start alone then has more postings than are held in memory.
TEST(when_the_index_is_sorted_through_a_file) {
    enum { GAMES = 17000 };
    Text pgn = {0};
    for (int i = 0; i < GAMES; i++) {
        text_printf(&pgn, "[Round \"%d\"]\n\n%s *\n\n", i, i % 1000 == 1 ? "1. d4" : "1. e4");
    }
    Collection *collection = collection_of(text_chars(&pgn));
    GameFilter filter = filter_after("e4");
    FoundGames found = {0};
    assert_true(collection_find(collection, &filter, (GameOrder){0}, &found, NULL));
    assert_int_equal(found.count, GAMES - 17);
    filter = filter_after("d4");
    assert_string_equal(
        found_in(collection, &filter, (GameOrder){.is_descending = true, .limit = 2}).text,
        "16002@1 15002@1");
    ARRAY_FREE(found);
    text_free(&pgn);
    collection_close(collection);
}

RUN_TESTS(CASE(after_any_changes), CASE(when_the_index_is_sorted_through_a_file))
