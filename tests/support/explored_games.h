// A small database in which Anna has clear habits, for the explorer's tests.
#pragma once
#include "platform/system.h"
#include "scenario.h"

typedef struct {
    int copies;
    const char *white;
    const char *black;
    const char *moves; // With the result.
} GameKind;

// As Black against 1.e4 she scores 6 of 8 with 1...e5, and 1 of 6 with 1...c5 2.c3.
static const GameKind ANNAS_GAMES[] = {{5, "Bob", "Anna", "1. e4 e5 2. Nf3 Nc6 0-1"},
                                       {2, "Bob", "Anna", "1. e4 e5 2. Nf3 Nf6 1/2-1/2"},
                                       {1, "Bob", "Anna", "1. e4 e5 2. Bc4 Nf6 1-0"},
                                       {5, "Bob", "Anna", "1. e4 c5 2. c3 d5 1-0"},
                                       {1, "Bob", "Anna", "1. e4 c5 2. c3 Nf6 0-1"},
                                       {1, "Bob", "Anna", "1. e4 c5 2. Nf3 d6 1/2-1/2"},
                                       {2, "Bob", "Anna", "1. d4 d5 1-0"},
                                       {3, "Anna", "Bob", "1. c4 e5 1-0"},
                                       {1, "Bob", "Anna Bob", "1. Nf3 Nc6 2. e4 e5 3. d4 1-0"}};

typedef struct {
    int kind;
    int made;
    int number;
    Game *game;
} GameMaker;

// Each is a day later than the one before.
static inline const Game *next_made_game(void *context) {
    GameMaker *maker = context;
    game_destroy(maker->game);
    maker->game = NULL;
    if (maker->made == ANNAS_GAMES[maker->kind].copies) {
        maker->kind++;
        maker->made = 0;
    }
    if (maker->kind < COUNT_OF(ANNAS_GAMES)) {
        const GameKind *kind = &ANNAS_GAMES[maker->kind];
        maker->made++;
        maker->number++;
        maker->game = game_of(phrase("[Event \"Club\"] [Date \"2024.05.%02d\"] [White \"%s\"] "
                                     "[Black \"%s\"] [WhiteElo \"1500\"] [BlackElo \"1700\"] %s",
                                     maker->number, kind->white, kind->black, kind->moves)
                                  .text);
    }
    return maker->game;
}

// Among the user's databases, as "Club".
static inline Path make_annas_database(const Fixture *f) {
    const Path folder = databases_folder(path_join(f->folder.text, "data").text);
    assert_true(folder_create(folder.text, NULL));
    const Path path = path_join(folder.text, "Club" COLLECTION_SUFFIX);
    Error error;
    Collection *collection = collection_open(path.text, COLLECTION_MAY_CREATE, &error);
    assert_non_null(collection);
    assert_true(collection_add(collection, next_made_game, &(GameMaker){0}, NULL, &error));
    collection_close(collection);
    return path;
}

// Unlike fixture_wait(), it does not wait for a computer that is thinking.
static inline void wait_for_explorer(Fixture *f) {
    for (pass_time(f, 0); is_enabled(f, COMMAND_PLAY_EXPLORED) && !f->views.explorer.is_current;
         pass_time(f, 0)) {
        system_sleep_ms(1);
    }
}

static inline void prepare_against(Fixture *f, const Path *database, const char *name,
                                   Color color) {
    run_action(f, action_explore_player(&(PlayerChoice){database->text, name, .color = color}));
    wait_for_explorer(f);
}
