#include "own_games.h"

#include "base/unicode.h"
#include "collection/collection.h"
#include "services/seats.h"

// As in the tags of a game against the computer.
static const char UNNAMED_USER[] = "You";

const char *own_games_name(const Path *user_name) {
    return user_name->text[0] != '\0' ? user_name->text : UNNAMED_USER;
}

typedef struct {
    PgnIndex *index;
    Settings *settings; // Only the user's name is set.
    Error *error;
    bool keeps_borrowed;
    GameNumber number;
    Game *game;
    int kept; // Of the index's games, in the copy.
    bool needs_copy;
    bool has_failed;
} Renaming;

static void rename_user(Renaming *renaming, Game *game, unsigned sides) {
    const char *name = own_games_name(&renaming->settings->texts[TEXT_PLAYER_NAME]);
    const char *tag = color_name(sides == 1U << WHITE ? WHITE : BLACK);
    if (sides != 0 && sides != BOTH_SIDES &&
        !utf8_names_match(str_view(game_tag(game, tag)), str_view(name))) {
        game_set_tag(game, tag, name);
        renaming->needs_copy = true;
    }
}

// It passes over other people's games, unless they are wanted.
static const Game *next_renamed(void *context) {
    Renaming *renaming = context;
    game_destroy(renaming->game);
    renaming->game = NULL;
    while (renaming->game == NULL && !renaming->has_failed &&
           renaming->number < renaming->index->games.count) {
        Game *game =
            collection_read(renaming->index->collection, ++renaming->number, renaming->error);
        const unsigned sides = game != NULL ? sides_of_user(game, renaming->settings, false) : 0;
        if (game == NULL) {
            renaming->has_failed = true;
        } else if (sides == 0 && game_tag(game, BORROWED_TAG)[0] != '\0' &&
                   !renaming->keeps_borrowed) {
            renaming->needs_copy = true;
            game_destroy(game);
        } else {
            rename_user(renaming, game, sides);
            renaming->game = game;
        }
    }
    return renaming->game;
}

static const Game *next_copied(void *context) {
    Renaming *renaming = context;
    const Game *game = next_renamed(renaming);
    IndexedGame *places = renaming->index->games.items;
    if (game != NULL) {
        places[renaming->kept++] = places[renaming->number - 1];
    }
    return game;
}

// Copying all the games at once is much quicker than replacing many of them one by one.
static bool copy_renamed(Renaming *renaming, const atomic_bool *cancel) {
    Collection *copy = collection_open_temporary(renaming->error);
    if (copy == NULL) {
        return false;
    }
    renaming->number = 0;
    collection_watch(copy, cancel);
    const bool is_copied =
        collection_add(copy, next_copied, renaming, NULL, renaming->error) && !renaming->has_failed;
    collection_close(renaming->index->collection);
    renaming->index->collection = copy;
    renaming->index->games.count = renaming->kept;
    return is_copied;
}

bool own_games_index(PgnIndex *out, const char *data_folder, const Path *user_name,
                     bool keeps_borrowed, const atomic_bool *cancel, Error *error) {
    if (!my_games_index(out, data_folder, cancel, error)) {
        return false;
    }
    Renaming renaming = {out, memory_zeroed(1, sizeof(Settings)), .error = error,
                         .keeps_borrowed = keeps_borrowed};
    renaming.settings->texts[TEXT_PLAYER_NAME] = *user_name;
    collection_watch(out->collection, cancel);
    while (next_renamed(&renaming) != NULL && !renaming.needs_copy) {
    }
    const bool done = renaming.needs_copy ? copy_renamed(&renaming, cancel) : !renaming.has_failed;
    game_destroy(renaming.game);
    free(renaming.settings);
    if (!done) {
        pgn_index_free(out);
    }
    return done;
}
