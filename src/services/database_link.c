#include "services/database_link.h"

#include "base/unicode.h"
#include "collection/collection.h"
#include "services/open_game.h"

#include <inttypes.h>
#include <stdlib.h>

// The tag reads "17 339bd9583a103f0b Club": the game's number, its hash, and the database's name.
void link_write(Game *copy, const Path *database, const PgnPlace *place) {
    Text value = {0};
    text_printf(&value, "%d %016" PRIx64 " ", place->number, place->hash);
    utf8_append_clean(&value, str_view(database_name(database->text).text));
    game_set_tag(copy, DATABASE_TAG, text_chars(&value));
    text_free(&value);
}

static bool holds_game(const Path *path, const PgnPlace *place) {
    Collection *database = collection_open(path->text, COLLECTION_MUST_BE_FREE, NULL);
    Game *game = database != NULL ? collection_read(database, place->number, NULL) : NULL;
    const bool holds = game != NULL && database_place(game, place->number).hash == place->hash;
    game_destroy(game);
    collection_close(database);
    return holds;
}

bool link_follow(Services *services, const Game *copy, Path *database, PgnPlace *place) {
    enum { HEXADECIMAL = 16, BY_GAME = 1, BY_NAME = 2 };
    StrView name = str_view(game_tag(copy, DATABASE_TAG));
    PgnPlace linked = {0};
    if (!str_to_int(str_next_field(&name, ' '), 1, COLLECTION_MAX_GAMES, &linked.number)) {
        return false;
    }
    linked.hash = strtoull(phrase("%.*s", STR_ARG(name)).text, NULL, HEXADECIMAL);
    str_next_field(&name, ' ');
    databases_refresh(services);
    int best = 0;
    for (int i = 0; i < services->databases.files.count && best < BY_NAME + BY_GAME; i++) {
        const Path *path = &services->databases.files.items[i].path;
        const int fit = (str_equals(name, database_name(path->text).text) ? BY_NAME : 0) +
                        (holds_game(path, &linked) ? BY_GAME : 0);
        if (fit > best) {
            best = fit;
            *database = *path;
            *place = linked;
        }
    }
    return best > 0;
}

Game *game_for_database(const Game *game) {
    Game *bare = game_clone(game);
    for (const char *const *tag = COPY_TAGS; *tag != NULL; tag++) {
        game_set_tag(bare, *tag, "");
    }
    return bare;
}

bool game_is_as_stored(const Game *game, const PgnPlace *place) {
    Game *bare = game_for_database(game);
    const bool is_same = database_place(bare, place->number).hash == place->hash;
    game_destroy(bare);
    return is_same;
}

// Another database may hold the same game, with a copy of its own.
OpenRequest request_for_linked_copy(Services *services, const Bookmark *stored) {
    OpenRequest request = {.from = *stored};
    request.from.copy = find_changed_copy(services, &stored->place);
    Game *copy =
        request.from.copy.text[0] != '\0' ? archive_read(request.from.copy.text, NULL) : NULL;
    Path database;
    PgnPlace place;
    if (copy != NULL && link_follow(services, copy, &database, &place) &&
        strcmp(database.text, stored->database.text) == 0 && place.number == stored->place.number &&
        place.hash == stored->place.hash) {
        request.game = copy;
    } else {
        game_destroy(copy);
    }
    return request;
}
