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
    GameNumber number;
    Game *game;
    bool has_renamed;
    bool has_failed;
} Renaming;

static const Game *next_renamed(void *context) {
    Renaming *renaming = context;
    game_destroy(renaming->game);
    renaming->game = NULL;
    if (renaming->number == renaming->index->games.count) {
        return NULL;
    }
    Game *game = collection_read(renaming->index->collection, ++renaming->number, renaming->error);
    const unsigned sides = game != NULL ? sides_of_user(game, renaming->settings, false) : 0;
    const char *name = own_games_name(&renaming->settings->texts[TEXT_PLAYER_NAME]);
    const char *tag = color_name(sides == 1U << WHITE ? WHITE : BLACK);
    if (sides != 0 && sides != BOTH_SIDES &&
        !utf8_names_match(str_view(game_tag(game, tag)), str_view(name))) {
        game_set_tag(game, tag, name);
        renaming->has_renamed = true;
    }
    renaming->has_failed = game == NULL;
    renaming->game = game;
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
    const bool is_copied = collection_add(copy, next_renamed, renaming, NULL, renaming->error) &&
                           !renaming->has_failed;
    collection_close(renaming->index->collection);
    renaming->index->collection = copy;
    return is_copied;
}

bool own_games_index(PgnIndex *out, const char *data_folder, const Path *user_name,
                     const atomic_bool *cancel, Error *error) {
    if (!my_games_index(out, data_folder, cancel, error)) {
        return false;
    }
    Renaming renaming = {out, memory_zeroed(1, sizeof(Settings)), .error = error};
    renaming.settings->texts[TEXT_PLAYER_NAME] = *user_name;
    collection_watch(out->collection, cancel);
    while (next_renamed(&renaming) != NULL && !renaming.has_renamed) {
    }
    const bool done = renaming.has_renamed ? copy_renamed(&renaming, cancel) : !renaming.has_failed;
    game_destroy(renaming.game);
    free(renaming.settings);
    if (!done) {
        pgn_index_free(out);
    }
    return done;
}
